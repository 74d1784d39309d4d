// flow, asked for anything: it gives a sound level with just the locks asked for on every seed, or
// on every seed the same error, whose advice leads to one.
#include "support/flow_requests.hpp"

#include <doctest/doctest.h>

#include <regex>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/lock_counts.hpp"
#include "support/seeds.hpp"

namespace flow_requests {

using namespace warren;
using support::FlowRequest;

// What a designer draws when told to: a hall with plain wall to spare, and doorways of every kind
// that the random rooms have.
bool draw_a_hall(FlowRequest& request) {
  if (request.rooms.find("room great_hall") != std::string::npos) return false;
  if (request.rooms.empty()) request.rooms = detail::say({support::room_words, free_template_text});
  const std::string wall = "#Y#YY#YYY#Y#YY#YYY" + std::string(20, '#');
  request.rooms += "\nroom great_hall shape free doors anywhere rotate mirror\n" + wall + "\n";
  for (int y = 0; y < 20; ++y) request.rooms += "#" + std::string(wall.size() - 2, '.') + "#\n";
  request.rooms += wall + "\n";
  request.read_rooms();
  for (RoomWish& wish : request.options.graph.wishes) {
    if (!wish.templates.empty()) wish.templates.emplace_back("great_hall");
  }
  return true;
}

bool take_out_links(Graph& graph, const std::string& message) {
  static const std::regex named(R"(link (\d+) \()");
  for (std::sregex_iterator each(message.begin(), message.end(), named), end; each != end; ++each)
    graph.links.at(std::stoul((*each)[1])).from = no_room;
  return std::erase_if(graph.links, [](const Link& link) { return link.from == no_room; }) > 0;
}

bool set_options(FlowOptions& options, const std::vector<OptionChange>& advice) {
  for (const auto& [name, value] : advice) {
    if (name == "portals" || name == "unchecked") {
      (name == "portals" ? options.layout.portals : options.unchecked) = value == "true";
    } else if (name == "items" || name == "held") {
      (name == "items" ? options.puzzle.items : options.puzzle.held).resize(value.empty() ? 0 : 1);
    } else if (name == "door_width") {
      options.layout.door_width = std::stoi(value);
    } else if (name == "boss_key") {
      options.puzzle.boss_key = value == "true";
    } else {
      REQUIRE((name == "locks" || name == "toggle_gates"));
      (name == "locks" ? options.puzzle.locks : options.puzzle.toggle_gates) = std::stoi(value);
    }
  }
  return !advice.empty();
}

// False if the message has no advice that is yet to be taken. Of two ways out, a designer who
// `redraws` changes the graph or the rooms, and any other an option.
bool follow(const Error& error, FlowRequest& request, bool redraws) {
  const std::string& message = error.message;
  const auto says = [&](const char* words) { return message.find(words) != std::string::npos; };
  FlowOptions& options = request.options;

  if (says("raise their `uses`")) {
    request.rooms = std::regex_replace(request.rooms, std::regex(" uses 1"), "");
    request.read_rooms();
    return true;
  }
  if (!redraws && set_options(options, error.advice)) return true;
  if (says("would cross other links") && !says("`chance`"))
    return take_out_links(options.graph, message);
  if (says("draw one that does") || says("draw a doorway") || says("draw more doorways"))
    return draw_a_hall(request);
  return set_options(options, error.advice);
}

struct Tally {
  int refused = 0;  // Requests, as first made.
  int levels = 0;
  int stand_ins = 0;
};

void see_through(FlowRequest request, int seeds, Random<>& random, Tally& tally) {
  const bool redraws = random.chance(50);
  const Seed first = random.bits();
  std::set<std::string> seen;
  std::string story;
  for (Result<Dungeon> made = flow(request.options, first); !made;
       made = flow(request.options, first)) {
    story += made.error().message + "\n";
    INFO(story);
    REQUIRE(flow(request.options, first.split(seen.size())).error() == made.error());
    REQUIRE(seen.insert(made.error().message).second);
    REQUIRE(follow(made.error(), request, redraws));
  }
  tally.refused += seen.empty() ? 0 : 1;
  for (int seed = 0; seed < seeds; ++seed) {
    const Dungeon dungeon = support::value_of(flow(request.options, first.split(seed)));
    const auto faults = audit(dungeon);
    REQUIRE_MESSAGE(faults.empty(), faults.front().message);
    if (!request.options.unchecked)
      REQUIRE(support::value_of(solve(dungeon.graph)).verdict == Verdict::safe);
    support::check_locks(dungeon.graph, request.options.puzzle);
    ++tally.levels;
    tally.stand_ins += dungeon.graph.stand_in ? 1 : 0;
  }
}

TEST_CASE("a random request for a flow gets its level, or advice that leads to one") {
  const int count = support::seed_count(16);
  Tally tally;
  for (int number = 0; number < count; ++number) {
    CAPTURE(number);
    Random<> random(number);
    const FlowRequest request = support::random_flow_request(count > 100 ? 80 : 16, random);
    see_through(request, 2, random, tally);
  }
  INFO(tally.refused, " were refused at first, and ", tally.stand_ins, " levels stood in");
  CHECK(tally.refused >= count / 8);
  CHECK(tally.refused <= count - count / 8);
  CHECK(100 * tally.stand_ins <= tally.levels);
}

}  // namespace flow_requests
