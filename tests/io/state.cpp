#include "io/samples.hpp"
#include "warren/io/file.hpp"
#include "warren/io/state_json.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

TEST_CASE("a saved state suits the same dungeon read from a file, at every step") {
  int refused = 0;
  for (int seed = 0; seed < 8; ++seed) {
    const Document made = {must(zelda({}, seed))};
    const Graph& graph = made.dungeon.graph;
    const Graph loaded = samples::read(must(to_json(made))).dungeon.graph;
    State state = first_state(graph);
    for (const Step& step : must(solve(graph)).solution) {
      REQUIRE(play(graph, state, step));
      const std::string saved = must(to_json(graph, state));
      CHECK(must(read_state(graph, saved)) == state);
      const State carried = must(read_state(loaded, saved));
      CHECK(must(to_json(loaded, carried)) == saved);
      CHECK(must(solve(loaded, {.from = carried})).verdict == Verdict::safe);

      // The state itself has the other table's names. It is right, or else refused.
      const auto direct = solve(loaded, {.from = state});
      refused += direct ? 0 : 1;
      CHECK((direct ? direct->verdict == Verdict::safe : has(direct.error().message, "name")));
    }
  }
  CHECK(refused > 0);
}

TEST_CASE("a game that was saved with 1.1 goes on") {
  const std::string folder = WARREN_SOURCE_DIR "/tests/saved/v2/";
  const Graph graph = samples::read(must(read_file(folder + "dungeon-temple.json"))).dungeon.graph;
  const State state = must(read_state(graph, must(read_file(folder + "state.json"))));
  CHECK(state.items == std::vector{graph.names.find("whip")});
  CHECK(state.unlocked == std::vector<LinkId>{7});
  CHECK(state.taken.size() == 2);
  CHECK(must(solve(graph, {.from = state})).verdict == Verdict::safe);
}

TEST_CASE("a game that was saved with 1.2 goes on") {
  const std::string folder = WARREN_SOURCE_DIR "/tests/saved/v3/";
  const Graph graph = samples::read(must(read_file(folder + "dungeon-temple.json"))).dungeon.graph;
  const State state = must(read_state(graph, must(read_file(folder + "state.json"))));
  CHECK(state.items.size() > graph.held.size());
  CHECK(state.unlocked.size() == 1);
  CHECK(must(solve(graph, {.from = state})).verdict == Verdict::safe);
}

TEST_CASE("a save tells like doors and like keys apart, and survives an edit of the graph") {
  const char* const rooms = R"("start": "hall", "goals": ["lair"], "rooms": [{"id": "lair"},
      {"id": "hall", "keys": ["small", "small"]})";
  const char* const doors = R"({"from": "hall", "to": "lair", "key": "small"},
      {"from": "lair", "to": "hall", "key": "small"}]})";
  const Graph graph =
      samples::read(fmt::format(R"({{{}], "links": [{})", rooms, doors)).dungeon.graph;
  const std::string saved = must(to_json(graph, State{.room = 1, .unlocked = {1}, .taken = {1}}));
  CHECK(has(saved, R"({"room": "hall", "key": "small", "nth": 2})"));

  const Graph edited =
      samples::read(
          fmt::format(R"({{{}, {{"id": "shed"}}], "links": [{{"from": "hall", "to": "shed"}}, {})",
                      rooms, doors))
          .dungeon.graph;
  CHECK(must(read_state(edited, saved)) == State{.room = 1, .unlocked = {2}, .taken = {1}});
}

TEST_CASE("a save suits no other seed, but still suits its own once a wall is dug") {
  Dungeon own = must(delve({}, 0));
  const std::string saved = must(to_json(own.graph, first_state(own.graph)));
  for (int seed = 1; seed < 20; ++seed) {
    const Result<State> state = read_state(must(delve({}, seed)).graph, saved);
    CHECK((!state && has(state.error().message, "saved in another dungeon")));
  }
  REQUIRE(dig_wall(own, diggable_walls(own).at(0)));
  CHECK(must(read_state(own.graph, saved)) == first_state(own.graph));
}

TEST_CASE("a save suits no dungeon with other locks, other places for named rooms, or no places") {
  const auto is_refused = [](const Graph& saved_in, const Graph& read_in) {
    const std::string saved = must(to_json(saved_in, first_state(saved_in)));
    REQUIRE(read_state(saved_in, saved));
    return has(read_state(read_in, saved).error().message, "saved in another dungeon");
  };
  CHECK(is_refused(must(delve({}, 3)).graph,
                   must(delve({.puzzle = {.locks = 3, .boss_key = true}}, 3)).graph));
  CHECK(is_refused(must(flow({}, 1)).graph, must(flow({}, 2)).graph));
  CHECK(is_refused(must(mission({}, 1)), must(mission({}, 2))));
}

TEST_CASE("what a save names but the dungeon lacks is refused at its place") {
  const Graph graph = must(zelda({}, 7)).graph;
  const auto refusal = [&](std::string_view fields) {
    return read_state(graph, fmt::format(R"({{"format": "warren-state", {}}})", fields))
        .error()
        .message;
  };
  CHECK(refusal(R"("room": 99)") == "room: the dungeon has no room \"99\"");
  CHECK(refusal(R"("room": 0, "items": ["raft"])") == "items[0]: the dungeon has no \"raft\"");
  CHECK(refusal(R"("room": 0, "taken": [{"room": 0, "key": "small"}])") ==
        "taken[0]: the dungeon has no such key");
  CHECK(has(refusal(R"("room": 0, "version": 3)"), "newer"));
  CHECK(has(refusal(R"("room": 0, "key": [])"), "\"keys\"?"));
  CHECK(has(read_state(graph, "{}").error().message, "\"format\" is missing"));
}
