// A temple's stories, held items, campaigns and own patterns.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/reference_solver.hpp"
#include "support/seeds.hpp"

namespace temple_stories {

using namespace warren;
using support::refused;
using support::value_of;

Verdict verdict_of(const Graph& graph) { return value_of(solve(graph, {.steps = false})).verdict; }

Graph proved(const Result<Dungeon>& made) {
  Dungeon dungeon = value_of(made);
  const auto faults = audit(dungeon);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  REQUIRE(verdict_of(dungeon.graph) == Verdict::safe);
  return std::move(dungeon.graph);
}

Graph told(std::string_view story, int seed) {
  return proved(temple({.rooms = 36, .stories = {std::string(story)}}, seed));
}

// The items and levers on the solver's way, in order, but for latches.
std::vector<std::string> things_taken(const Graph& graph) {
  std::vector<std::string> names;
  const SolveReport report = value_of(solve(graph));
  for (const Step& step : report.solution) {
    const bool item =
        step.action == Action::take_item &&
        purpose_of(graph, {step.room, ThingKind::item, step.name}).purpose != Purpose::latch;
    if (item || step.action == Action::flip) names.emplace_back(graph.names[step.name]);
  }
  return names;
}

// Whether a player who passes every lock, but no drop backwards, gets from one room to the other.
bool leads(Graph graph, RoomId from, RoomId to) {
  for (Link& link : graph.links) link = {.from = link.from, .to = link.to, .one_way = link.one_way};
  graph.start = from;
  graph.goals = {to};
  return verdict_of(graph) != Verdict::unsolvable;
}

TEST_CASE("each story is safe and sound over varied options") {
  for (int seed = 0; seed < support::seed_count(24); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const std::string story(story_names[static_cast<std::size_t>(seed) % story_names.size()]);
    TempleOptions options = {.rooms = random.between(22, 50), .stories = {story}};
    if (random.chance(25)) options.items.emplace_back("bombs");
    if (random.chance(25)) options.floors = 2;
    if (options.items.size() > 1 || options.floors > 1) options.rooms += 12;
    if (random.chance(30)) options.held = {"flippers", "bow"};
    options.entrance_side = random.pick(all_sides);
    const Graph graph = proved(temple(options, seed));
    REQUIRE(graph.names[graph.story] == story);
    REQUIRE(std::ssize(graph.rooms) == options.rooms);
    if (options.rooms <= 24) REQUIRE(support::reference_solve(graph).verdict == Verdict::safe);
  }
}

TEST_CASE("a wing that is latched halfway shows no door whose key is in a locked wing") {
  const auto wings = [](int rooms, int seed) {
    CAPTURE(seed);
    proved(temple({.rooms = rooms,
                   .items = {"hookshot", "flippers"},
                   .patterns = {"foreshadowing", "two_paths"},
                   .stories = {"wings"}},
                  seed));
  };
  // On these, the best place for such a wing is from within the locked one to the hub.
  for (const int seed : {3645, 5216, 9744}) wings(45, seed);
  for (const int seed : {6915, 8588, 12853}) wings(70, seed);
}

TEST_CASE("each story is as the manual tells it") {
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    CAPTURE(seed);
    const Graph wings = told("wings", seed);
    std::size_t most_seals = 0;
    for (const Link& link : wings.links)
      most_seals = std::max(most_seals, wings.needs_of(link).size());
    REQUIRE(most_seals >= 3);

    REQUIRE(things_taken(told("item_first", seed)).front() == "hookshot");
    REQUIRE(std::ranges::count(things_taken(told("switch", seed)), "crystal") >= 2);

    const Graph descent = told("descent", seed);
    REQUIRE(!leads(descent, descent.goals[0], descent.start));

    const Dungeon pursuit = value_of(temple({.stories = {"pursuit"}}, seed));
    REQUIRE(std::ranges::count_if(pursuit.markers, [&](const Marker& marker) {
              return pursuit.graph.names[marker.name] == "pursuer";
            }) == 1);
  }
}

TEST_CASE("each held item is needed to win") {
  const MissionOptions options = {.held = {"bombs", "bow", "raft", "lamp"}, .stories = {"any"}};
  for (int seed = 0; seed < support::seed_count(60); ++seed) {
    CAPTURE(seed);
    const Graph graph = value_of(mission(options, seed));
    REQUIRE(graph.held.size() == 4);
    for (const Name lacking : graph.held) {
      Graph poorer = graph;
      std::erase(poorer.held, lacking);
      REQUIRE(verdict_of(poorer) == Verdict::unsolvable);
    }
  }
  CHECK(refused(temple({.held = {"hookshot"}}, 1), "in both held and items"));
}

TEST_CASE("with no needed secrets, a player who finds none still wins") {
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    CAPTURE(seed);
    Graph graph = proved(temple({.rooms = 45, .stories = {"any"}, .needed_secrets = false}, seed));
    std::erase_if(graph.links, [](const Link& link) { return link.kind == LinkKind::secret; });
    REQUIRE(verdict_of(graph) == Verdict::safe);
  }
  CHECK(refused(temple({.patterns = {"false_goal"}, .needed_secrets = false}, 1), "secret door"));
}

TEST_CASE("nor does a switch leave a loop that is entered only by a secret door") {
  for (int seed = 0; seed < support::seed_count(40); ++seed) {
    CAPTURE(seed);
    Graph graph = value_of(mission({.rooms = 45,
                                    .floors = 1 + seed % 2,
                                    .patterns = {"hidden_shortcut", "two_paths"},
                                    .stories = {"switch"},
                                    .needed_secrets = false},
                                   seed));
    std::erase_if(graph.links, [](const Link& link) { return link.kind == LinkKind::secret; });
    REQUIRE(verdict_of(graph) == Verdict::safe);
  }
}

TEST_CASE("a campaign's temples grow, change their story and hold what was won") {
  for (int seed = 0; seed < support::seed_count(1); ++seed) {
    std::set<std::string> won;
    std::string last_story;
    for (int level = 1; level <= 8; ++level) {
      CAPTURE(level);
      const Graph graph = proved(temple({.content = {.run = RunLevel{level, 8}}}, seed));
      REQUIRE(std::ssize(graph.rooms) == 26 + 4 * level);
      REQUIRE(graph.names[graph.story] != last_story);
      last_story = graph.names[graph.story];
      std::set<std::string> held;
      for (const Name item : graph.held) held.emplace(graph.names[item]);
      REQUIRE(held == won);
      for (const Thing& thing : graph.things) {
        if (purpose_of(graph, thing).purpose == Purpose::item) won.emplace(graph.names[thing.name]);
      }
      REQUIRE(std::ssize(won) == level);
    }
  }
}

TEST_CASE("a campaign's first temple refuses the lists that its last would, with their mend") {
  const auto mend = [](TempleOptions options, int temples) {
    options.content.run = RunLevel{1, temples};
    const std::vector<OptionChange> advice = temple(options, 1).error().advice;
    REQUIRE(advice.size() == 1);
    return advice[0].option + "=" + advice[0].value;
  };
  CHECK(mend({.items = {"bow", "bombs", "bow"}}, 3) == "items=bow,bombs");
  CHECK(mend({.items = {"bow", "rope:floor"}}, 2) == "items=bow");
  CHECK(mend({.items = {"bow", "bombs"}, .held = {"bombs", "rope"}}, 2) == "held=rope");
  CHECK(mend({.held = {"rope", "torch"}}, 32) == "held=rope");
}

TEST_CASE("large rooms serve for more than the hub") {
  const auto large = [](int percent) {
    const Graph graph = proved(temple({.rooms = 50, .large_rooms = percent}, 3));
    return std::ranges::count_if(graph.rooms,
                                 [&](const Room& room) { return graph.slots_of(room).size() > 1; });
  };
  CHECK(large(0) == 1);
  CHECK(large(60) > 3);
}

// Many can be lost.
std::string random_drawing(Random<>& random) {
  const std::vector<std::string> plain = {"A", "B", "calm", "fierce", "treasure", "secret"};
  const std::vector<std::string> doors = {"-", "-", "-", "-", "-", "-", "-", ">", "?", "<"};
  const std::vector<std::pair<std::string, std::string>> locks = {
      {"key", "[key]"}, {"a", "[a]"}, {"lever", "[on]"}, {"idol", "[idol]"}, {"latch", "[latch]"}};
  std::vector<std::string> rooms = {"G", random.pick(plain), random.pick(plain)};
  std::vector<std::string> wanted;
  for (const auto& [room, lock] : locks) {
    if (!random.chance(30)) continue;
    rooms.push_back(room);
    wanted.push_back(lock);
  }
  random.shuffle(rooms);
  rooms.emplace_back("S");
  std::vector<std::string> ways(rooms.size());
  for (std::string& way : ways) way = random.pick(doors);
  for (const std::string& lock : wanted) random.pick(ways) += lock;
  std::string drawing = "S";
  for (std::size_t i = 0; i < rooms.size(); ++i) drawing.append(ways[i]).append(rooms[i]);
  return drawing;
}

TEST_CASE("a pattern that is accepted gives safe temples, and has its loop in them") {
  int accepted = 0;
  const int seeds = support::seed_count(40);
  for (int seed = 0; seed < seeds; ++seed) {
    Random<> random(seed);
    const std::string drawing = random_drawing(random);
    CAPTURE(drawing);
    const Result<PatternSet> set = read_patterns("pattern mine " + drawing);
    if (!set) continue;
    ++accepted;
    const Graph graph = proved(temple({.rooms = 34, .pattern_file = *set}, seed));
    REQUIRE(graph.names[graph.patterns[0].name] == "mine");
  }
  CHECK(accepted >= seeds / 5);
}

TEST_CASE("a pattern that can be lost is refused with its place and its moves") {
  const auto set =
      read_patterns("pattern fine S-A-G-S\npattern pit S>A-G[key]S, G-key>A", "own.txt");
  CHECK(refused(set, "own.txt:2"));
  CHECK(refused(read_patterns("pattern pit S-key>A-G[key][latch]B<S"), "pit"));
}

TEST_CASE("a copy of Warren's patterns gives Warren's temples") {
  const PatternSet copy = value_of(read_patterns(built_in_pattern_text));
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    REQUIRE(fingerprint(value_of(temple({.pattern_file = copy}, seed))) ==
            fingerprint(value_of(temple({}, seed))));
  }
}

TEST_CASE("each of Warren's patterns serves under another name") {
  std::string text(built_in_pattern_text);
  for (auto at = text.find("\npattern "); at != std::string::npos;
       at = text.find("\npattern ", at + 1))
    text.insert(at + 9, "my_");
  const PatternSet renamed = value_of(read_patterns(text));
  for (const std::string_view name : pattern_names) {
    const std::string own = std::string("my_").append(name);
    const Graph graph = proved(temple({.patterns = {own}, .pattern_file = renamed}, 1));
    REQUIRE(graph.names[graph.patterns[0].name] == own);
  }
}

}  // namespace temple_stories
