#include <doctest/doctest.h>

#include <algorithm>
#include <map>

#include <warren/warren.hpp>

#include "support/seeds.hpp"

using namespace warren;

namespace {

int loops_of_pattern(const Graph& graph, std::string_view name) {
  int count = 0;
  for (const Pattern& loop : graph.patterns) count += graph.names[loop.name] == name ? 1 : 0;
  return count;
}

bool lies_in_pattern(const Graph& graph, RoomId room, std::string_view name) {
  return std::any_of(graph.patterns.begin(), graph.patterns.end(), [&](const Pattern& loop) {
    return graph.names[loop.name] == name &&
           std::count(loop.rooms.begin(), loop.rooms.end(), room) > 0;
  });
}

// The links that a player with every other item can pass only with this one, or only without it.
ThingPurpose links_that_heed(const Graph& graph, Name item) {
  State with;
  with.items = graph.held;
  for (const Thing& thing : graph.things) {
    if (thing.kind == ThingKind::item) with.items.push_back(thing.name);
  }
  std::sort(with.items.begin(), with.items.end());
  State without = with;
  std::erase(without.items, item);
  ThingPurpose found;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Barrier has = barrier(graph, with, id, graph.links[id].from);
    const Barrier lacks = barrier(graph, without, id, graph.links[id].from);
    if (has != lacks) (lacks == Barrier::item ? found.opens : found.shuts).push_back(id);
  }
  return found;
}

}  // namespace

TEST_CASE("each thing's purpose is the part that it plays in its temple's patterns") {
  std::map<Purpose, int> in_all;
  for (const int seed : support::seeds_with({403, 405, 480}, 40)) {  // Latches in treasure rooms.
    CAPTURE(seed);
    MissionOptions options = {.rooms = 40 + seed % 30, .stories = {"any"}};
    if (seed % 2 == 1) options.held = {"bombs"};
    const Graph graph = *mission(options, seed);
    CAPTURE(graph.names[graph.story]);
    std::map<Purpose, int> counts;
    for (const Thing& thing : graph.things) {
      const std::string_view name = graph.names[thing.name];
      CAPTURE(name);
      const ThingPurpose found = purpose_of(graph, thing);
      ++counts[found.purpose];
      ++in_all[found.purpose];
      REQUIRE(!found.opens.empty());
      CHECK((found.purpose == Purpose::key) == (thing.kind == ThingKind::key));
      CHECK((found.purpose == Purpose::lever) == (thing.kind == ThingKind::lever));
      CHECK((found.purpose == Purpose::item) == (name == "hookshot"));
      CHECK((found.purpose == Purpose::boss_key) == (name == "boss_key"));
      if (thing.kind != ThingKind::item) {
        for (const LinkId id : found.opens) {
          const Link& link = graph.links[id];
          CHECK(thing.name == (thing.kind == ThingKind::key ? link.key : link.toggle));
        }
        continue;
      }
      const ThingPurpose heed = links_that_heed(graph, thing.name);
      CHECK(std::includes(found.opens.begin(), found.opens.end(), heed.opens.begin(),
                          heed.opens.end()));
      CHECK(found.shuts == heed.shuts);
      if (found.purpose == Purpose::half_seal)  // It may lie in a side room, but its door does not.
        CHECK(lies_in_pattern(graph, graph.links[found.opens[0]].from, "two_keys"));
      if (found.purpose == Purpose::idol)
        CHECK(lies_in_pattern(graph, thing.room, "altered_return"));
      if (found.purpose == Purpose::latch) {
        CHECK(found.opens.size() == 1);
        CHECK(graph.links[found.opens[0]].from == thing.room);
      }
      // Nobody wins without a seal.
      Graph robbed = graph;
      std::erase(robbed.things, thing);
      if (found.purpose == Purpose::seal) CHECK(solve(robbed)->verdict == Verdict::unsolvable);
    }
    CHECK(counts[Purpose::half_seal] == 2 * loops_of_pattern(graph, "two_keys"));
    CHECK(counts[Purpose::idol] == loops_of_pattern(graph, "altered_return"));
    CHECK(counts[Purpose::latch] >= loops_of_pattern(graph, "blocked_retreat") +
                                        loops_of_pattern(graph, "false_goal") +
                                        loops_of_pattern(graph, "foreshadowing"));
    if (graph.names[graph.story] == "wings") CHECK(counts[Purpose::seal] >= 2);
  }
  CHECK(in_all.size() == 8);
}
