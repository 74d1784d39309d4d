// flow: the graph is kept, and its wishes and locks cannot trap the player.
#include <doctest/doctest.h>

#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <warren/config/generator.hpp>
#include <warren/io/json.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/lock_counts.hpp"
#include "support/planar_graphs.hpp"
#include "support/seeds.hpp"

namespace flowing {

using namespace warren;
using support::refused;
using support::value_of;

Dungeon winnable(const Result<Dungeon>& made) {
  Dungeon dungeon = value_of(made);
  const auto faults = audit(dungeon);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  REQUIRE(value_of(solve(dungeon.graph)).verdict == Verdict::safe);
  return dungeon;
}

std::shared_ptr<const TemplateSet> outlines() {
  return std::make_shared<TemplateSet>(support::plain_outlines());
}

GraphSketch corridor_of(const RoomSketch& middle) {
  return {
      "a", {"z"}, {{"a", {"small"}}, middle, {"z"}}, {{"a", middle.id}, {middle.id, "z", "small"}}};
}

TEST_CASE("the sample has a hub, two loops and a lock") {
  for (int seed = 0; seed < support::seed_count(4); ++seed) {
    const Dungeon dungeon = winnable(flow({.content = {&support::dense_spawns(), 30}}, seed));
    CHECK(value_of(measure(dungeon.graph)).loops == 2);
    CHECK(dungeon.graph.names.find("hub") != Name::none);
    CHECK(dungeon.find(MarkerKind::key) != nullptr);
  }
}

TEST_CASE("a graph that is not safe is refused with its losing moves, unless unchecked") {
  GraphSketch sketch = corridor_of({"b"});
  sketch.rooms.push_back({"closet"});
  sketch.links.push_back({"b", "closet", "small"});
  FlowOptions options = {value_of(make_graph(sketch))};
  CHECK(
      refused(flow(options, 1), "unlock link 2 (b to closet); mend it, or set unchecked to true"));
  options.unchecked = true;
  CHECK(value_of(solve(value_of(flow(options, 1)).graph)).verdict == Verdict::trap);
  sketch.rooms[0].keys.clear();
  CHECK(refused(flow({value_of(make_graph(sketch))}, 1), "play stops at link 1 (b to z)"));
}

TEST_CASE("a room repeats, or is there by chance, and the lock beyond it stays") {
  const FlowOptions options = {
      value_of(make_graph(corridor_of(
          {.id = "b", .templates = {"aisle", "step"}, .repeat = {2, 4}, .chance = 70}))),
      outlines()};
  std::set<std::size_t> counts;
  for (int seed = 0; seed < 30; ++seed) {
    const Graph graph = winnable(flow(options, seed)).graph;
    counts.insert(graph.rooms.size());
    CHECK(graph.links.size() == graph.rooms.size() - 1);
    CHECK(graph.label(graph.goals[0]) == "z");
    CHECK(value_of(measure(graph)).solution == static_cast<int>(graph.links.size()));
    for (const Link& link : graph.links) CHECK(link.locked() == (link.to == graph.goals[0]));
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      const std::string_view design = graph.names[graph.rooms[id].template_name];
      if (graph.label(id)[0] == 'b') CHECK((design == "aisle" || design == "step"));
    }
  }
  CHECK(counts == std::set<std::size_t>{2, 4, 5, 6});
}

TEST_CASE("a wish that could change the verdict is refused") {
  CHECK(refused(
      flow({value_of(make_graph(corridor_of({.id = "b", .items = {"rope"}, .chance = 50})))}, 1),
      "what it holds could change the verdict"));
  GraphSketch sketch = corridor_of({.id = "b", .chance = 50});
  sketch.links[0].one_way = true;
  sketch.rooms[0].forced = true;
  CHECK(refused(flow({value_of(make_graph(sketch))}, 1), "must be two-way and have no lock"));
}

TEST_CASE("locks are added to a graph that has none, and every loop is kept") {
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const int rooms = random.between(12, 18);
    FlowOptions options = {support::planar_graph({rooms, random.between(1, 7)}, random),
                           outlines()};
    options.layout.tries = 1;
    options.puzzle = {.locks = 2,
                      .boss_key = seed % 2 == 0,
                      .items = {"rope"},
                      .toggle_gates = seed % 3,
                      .side_rooms = 50,
                      .drops = 20 * (seed % 5)};
    const auto made = flow(options, seed);
    REQUIRE(made.error() == flow(options, seed + 1).error());
    if (!made) continue;
    const Graph graph = winnable(made).graph;
    REQUIRE(graph.links.size() == options.graph.links.size());
    for (LinkId id = 0; id < graph.links.size(); ++id)
      CHECK(graph.links[id].other(options.graph.links[id].from) == options.graph.links[id].to);
    support::check_locks(graph, options.puzzle);
    Graph keyless = graph;
    std::erase_if(keyless.things, [](const Thing& thing) { return thing.name == Name::small_key; });
    CHECK(value_of(solve(keyless)).verdict == Verdict::unsolvable);
  }
  CHECK(
      refused(flow({.graph = value_of(make_graph(corridor_of({"b"}))), .puzzle = {.locks = 1}}, 1),
              "no locks"));
  winnable(flow({.puzzle = {.locks = 2, .boss_key = true}}, 1));
}

TEST_CASE("a loop into the goal adds no gate, and is no way round one") {
  const Graph square = value_of(
      make_graph({"gate",
                  {"throne"},
                  {{"gate"}, {"west"}, {"east"}, {"throne"}},
                  {{"gate", "west"}, {"gate", "east"}, {"west", "throne"}, {"east", "throne"}}}));
  for (const LockOptions& puzzle :
       {LockOptions{.locks = 2}, LockOptions{.locks = 3}, LockOptions{.toggle_gates = 3},
        LockOptions{.items = {"a", "b", "c"}}, LockOptions{.locks = 1, .boss_key = true}}) {
    for (int seed = 0; seed < 4; ++seed) {
      Graph graph =
          winnable(flow({.graph = square, .templates = outlines(), .puzzle = puzzle}, seed)).graph;
      support::check_locks(graph, puzzle);
      std::erase_if(graph.things, [&](const Thing& thing) {
        return !graph.names[thing.name].starts_with("shortcut_");
      });
      if (!puzzle.toggle_gates) CHECK(value_of(solve(graph)).verdict == Verdict::unsolvable);
    }
  }
}

TEST_CASE("an intensity that was set by hand outlasts the locks") {
  Graph graph = value_of(make_graph({"a", {"z"}, {{"a"}, {"b"}, {"z"}}, {{"a", "b"}, {"b", "z"}}}));
  graph.rooms[1].intensity = 91;
  CHECK(winnable(flow({graph, outlines(), {}, false, {.locks = 1}}, 1)).graph.rooms[1].intensity ==
        91);
}

// A wall, and then so many pairs of rooms. If the set has sockets, each pair must come together.
FlowOptions pairs_of_rooms(int pairs, bool sockets) {
  GraphSketch sketch = {
      "a", {"z"}, {{"a"}, {.id = "wall", .templates = {"pass"}, .repeat = {1, 9}}}};
  for (int i = 0; i < pairs; ++i) {
    for (const char* id : {"porch", "shed"})
      sketch.rooms.push_back({.id = id + std::to_string(i), .templates = {"porch"}, .chance = 50});
    sketch.rooms.push_back({.id = "way" + std::to_string(i), .templates = {"pass"}});
  }
  sketch.rooms.push_back({"z"});
  for (std::size_t i = 1; i < sketch.rooms.size(); ++i)
    sketch.links.push_back({sketch.rooms[i - 1].id, sketch.rooms[i].id});
  const std::string text =
      detail::say({"doorway A socket stone\ndoorway B socket ", sockets ? "wood" : "stone", R"(
room end shape free rotate
#####
#...A
#####
room pass shape free rotate
#####
A...A
#####
room porch shape free rotate
#####
A...B
#####
)"});
  return {value_of(make_graph(sketch)),
          std::make_shared<TemplateSet>(value_of(read_templates(text)))};
}

int rooms_named(const Graph& graph, const std::string& start) {
  int count = 0;
  for (RoomId id = 0; id < graph.rooms.size(); ++id)
    count += graph.label(id).starts_with(start) ? 1 : 0;
  return count;
}

TEST_CASE("only the wishes that cannot be met are drawn again") {
  const FlowOptions choosy = pairs_of_rooms(4, true);
  const FlowOptions easy = pairs_of_rooms(4, false);
  std::set<int> mended;
  for (int seed = 0; seed < support::seed_count(10); ++seed) {
    CAPTURE(seed);
    const Graph graph = winnable(flow(choosy, seed)).graph;
    const Graph drawn = value_of(flow(easy, seed)).graph;
    CHECK_FALSE(graph.stand_in);
    CHECK(rooms_named(graph, "wall") == rooms_named(drawn, "wall"));
    for (const std::string pair : {"0", "1", "2", "3"}) {
      const int porch = rooms_named(graph, "porch" + pair);
      CHECK(rooms_named(graph, "shed" + pair) == porch);
      if (rooms_named(drawn, "porch" + pair) == rooms_named(drawn, "shed" + pair)) {
        CHECK(rooms_named(drawn, "porch" + pair) == porch);
      } else {
        mended.insert(porch);
      }
    }
  }
  CHECK(mended == std::set<int>{0, 1});

  FlowOptions never = pairs_of_rooms(1, true);
  never.graph.wishes[1].chance = 100;
  CHECK(refused(flow(never, 1), "with the fewest rooms that `chance` and `repeat` allow, "));
}

TEST_CASE("the graph may be a file or inline, and a saved level carries it") {
  const std::string graph = R"({"start": "in", "goals": [7], "links": [{"from": "in", "to": "mid"},
      {"from": "mid", "to": 7, "kind": "secret"}],
      "rooms": [{"id": "in"}, {"id": "mid", "template": "moat", "repeat": [1, 2]}, {"id": 7}]})";
  const FileReader files = [&](const std::string& path, std::size_t) {
    return Result<std::string>(path == "g.json" ? graph : "[]");
  };
  const Document from_file = value_of(
      value_of(Generator::from_json(R"({"recipe": "flow", "graph": "g.json"})", {.files = files}))
          .generate(3));
  const Document inside = value_of(
      value_of(Generator::from_json(R"({"recipe": "flow", "graph": )" + graph + "}")).generate(3));
  CHECK(from_file.dungeon == inside.dungeon);
  const Graph& made = inside.dungeon.graph;
  CHECK(made.names[made.rooms[1].template_name] == "moat");
  CHECK(made.links[1].kind == LinkKind::secret);
  const Document saved = value_of(read_json(value_of(to_json(from_file))));
  CHECK(saved.dungeon == inside.dungeon);
  CHECK(value_of(value_of(Generator::from_document(saved)).generate(3)).dungeon == saved.dungeon);
  CHECK(refused(Generator::from_json(R"({"recipe": "flow", "graph": "x.json"})", {.files = files}),
                "x.json: "));
}

}  // namespace flowing
