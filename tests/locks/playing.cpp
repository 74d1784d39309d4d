#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;

TEST_CASE("a barrier is the first thing in the way, from either side") {
  const Graph graph = support::value_of(
      make_graph({.start = "hall",
                  .goals = {"lair"},
                  .rooms = {{"hall", {"small", "small"}, {"rope"}, {"crystal"}}, {"lair"}},
                  .links = {{"hall", "lair", "small", {"rope"}, "crystal", true, true}}}));
  State state = first_state(graph);
  const auto after = [&](const Step& step) {
    REQUIRE(play(graph, state, step));
    return barrier(graph, state, 0, 0);
  };
  CHECK(after({Action::take_key, no_link, Name::small_key}) == Barrier::item);
  CHECK(after({Action::take_key, no_link, Name::small_key}) == Barrier::item);
  CHECK(after({Action::take_item, no_link, graph.names.find("rope")}) == Barrier::toggle);
  CHECK(after({Action::flip, no_link, Name::crystal}) == Barrier::key);
  CHECK(after({Action::unlock, 0}) == Barrier::none);
  CHECK(state.keys == std::vector{Name::small_key});
  CHECK(barrier(graph, state, 0, 1) == Barrier::wrong_side);
  CHECK(after({Action::flip, no_link, Name::crystal}) == Barrier::toggle);
  CHECK(support::refused(play(graph, state, {Action::go, 0}), "toggle"));
}

TEST_CASE("play and replay agree on random steps, and a refused step changes nothing") {
  const auto sorted = [](State state) {
    for (auto* names : {&state.keys, &state.items, &state.toggles}) {
      std::sort(names->begin(), names->end());
    }
    for (auto* ids : {&state.unlocked, &state.taken}) std::sort(ids->begin(), ids->end());
    return state;
  };
  std::size_t unlocked = 0;
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    const Graph graph = zelda({.rooms = 12, .puzzle = {.toggle_gates = 1}}, seed)->graph;
    Random<> random(seed);
    State state = first_state(graph);
    for (int tries = 0; tries < 3000 && state.room != graph.goals[0]; ++tries) {
      const Step step = {static_cast<Action>(random.below(5)),
                         random.below(static_cast<LinkId>(graph.links.size()) + 1),
                         random.pick(graph.things).name};
      const State before = state;
      const auto expected = replay(graph, {&step, 1}, {.from = before});
      REQUIRE(static_cast<bool>(play(graph, state, step)) == static_cast<bool>(expected));
      REQUIRE((expected ? sorted(state) == *expected : state == before));
    }
    unlocked += state.unlocked.size();
  }
  CHECK(unlocked > 0);
}

TEST_CASE("the link map names the link of every threshold, and of nothing else") {
  const Dungeon dungeon = support::value_of(zelda({.floors = 2}, 3));
  for (int floor = 0; floor < 2; ++floor) {
    const Grid<LinkId> links = link_map(dungeon, floor);
    for (Position at = {0, 0, floor}; at.y < links.height(); ++at.y) {
      for (at.x = 0; at.x < links.width(); ++at.x) {
        const LinkId id = links[at.point()];
        REQUIRE((id != no_link) == is_threshold(dungeon.tile(at)));
        if (id == no_link) continue;
        const auto doors = dungeon.graph.doors_of(dungeon.graph.links[id]);
        REQUIRE((doors.front().at == at || doors.back().at == at));
      }
    }
  }
}

TEST_CASE("a game finds the link to a neighbour, and which markers are gone") {
  const Dungeon dungeon = *zelda({}, 7);
  const Graph& graph = dungeon.graph;
  const auto gone = [&](const State& state) {
    std::size_t count = 0;
    for (const Marker& marker : dungeon.markers)
      count += is_taken(dungeon, state, marker) ? 1U : 0U;
    return count;
  };
  State state = first_state(graph);
  const std::vector<Step> solution = solve(graph)->solution;
  for (const Step& step : solution) {
    if (step.action == Action::go) REQUIRE(graph.link_between(step.room, state.room) == step.link);
    REQUIRE(play(graph, state, step));
    REQUIRE(gone(state) == state.taken.size());
  }
  CHECK(gone(state) > 4);
  CHECK(graph.link_between(graph.start, graph.goals.front()) == no_link);
}

TEST_CASE("of like keys in a room, the one that is touched is the one that goes") {
  int crowded = 0;
  for (int seed = 0; seed < 20; ++seed) {
    Dungeon dungeon = *zelda({.rooms = 8, .puzzle = {.locks = 6}}, seed);
    std::vector<Marker>& markers = dungeon.markers;
    const auto first = std::adjacent_find(markers.begin(), markers.end(), [](auto a, auto b) {
      return a.kind == MarkerKind::key && a.kind == b.kind && a.room == b.room && a.name == b.name;
    });
    if (first == markers.end()) continue;
    ++crowded;
    State state = {.room = dungeon.graph.goals[0]};
    CHECK(support::refused(touch(dungeon, state, first[1]), "another room"));
    CHECK(support::refused(touch(dungeon, state, markers[0]), "no key"));
    state.room = first->room;
    REQUIRE(touch(dungeon, state, first[1]));
    CHECK(is_taken(dungeon, state, first[1]));
    CHECK_FALSE(is_taken(dungeon, state, first[0]));
    CHECK(support::refused(touch(dungeon, state, first[1]), "taken already"));
    CHECK(state.keys.size() == 1);

    first[1].at = first[0].at;  // A room with no free tile stacks them.
    state = {.room = first->room};
    for (int left = 2; left > 0; --left) {
      CHECK_FALSE(is_taken(dungeon, state, *first));
      CHECK(touch(dungeon, state, *first));
    }
    CHECK(is_taken(dungeon, state, *first));
  }
  CHECK(crowded > 5);
}

TEST_CASE("touching a lever flips it, and it stays") {
  const Dungeon dungeon = *zelda({}, 7);
  const Marker& lever = *dungeon.find(MarkerKind::lever);
  State state = {.room = lever.room};
  for (const std::size_t on : {1U, 0U}) {
    REQUIRE(touch(dungeon, state, lever));
    CHECK(state.toggles.size() == on);
    CHECK_FALSE(is_taken(dungeon, state, lever));
  }
}

TEST_CASE("a link or a name that a look-up did not find is no crash and no silent pass") {
  const Graph graph = zelda({}, 7)->graph;
  State state = first_state(graph);
  CHECK(barrier(graph, state, no_link, state.room) == Barrier::wrong_side);
  state.items.push_back(graph.names.find("hookshoot"));
  CHECK(support::refused(solve(graph, {.from = state}), "a name"));
}

TEST_CASE("a drop that is not one-way is refused, and not solved as a door") {
  const auto graph = make_graph({"a", {"b"}, {{"a"}, {"b"}}, {{.from = "a", .to = "b"}}});
  Graph with_drop = *graph;
  with_drop.links[0].kind = LinkKind::drop;
  CHECK(solve(with_drop).error().message == "link 0 is a drop, so it must have one_way set");
}
