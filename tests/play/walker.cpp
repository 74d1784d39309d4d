#include <doctest/doctest.h>

#include <type_traits>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/recipes.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

template <class D>
concept ResumesWalker = requires {
  Walker::resume(std::declval<D>(), State());
};
static_assert(std::is_constructible_v<Walker, Dungeon&> && ResumesWalker<Dungeon&>);
static_assert(!std::is_constructible_v<Walker, Dungeon> && !ResumesWalker<Dungeon>);

// Five rooms that all join cannot be laid flat. One is forced.
Graph crossing_graph_to_walk() {
  GraphSketch sketch = {.start = "a", .goals = {"end"}};
  for (const char* id : {"a", "b", "c", "d", "e"}) {
    for (const RoomSketch& before : sketch.rooms) sketch.links.push_back({before.id, id});
    sketch.rooms.push_back({id});
  }
  sketch.rooms[2].items = {"rope"};
  sketch.rooms[2].forced = true;
  sketch.rooms.push_back({"end"});
  sketch.links.push_back({.from = "e", .to = "end", .needs = {"rope"}});
  return support::value_of(make_graph(sketch));
}

template <class Visit>
void each_dungeon_to_walk(int seeds, Visit visit) {
  std::vector<support::Recipe> recipes = support::all_recipes();
  recipes.insert(
      recipes.end(),
      {{"temple", [](int, Seed seed) { return temple({.floors = 2}, seed); }},
       {"flow", [](int, Seed seed) { return flow({}, seed); }},
       {"portals",
        [](int, Seed seed) {
          return flow({.graph = crossing_graph_to_walk(), .layout = {.portals = true, .tries = 1}},
                      seed);
        }},
       {"delve", [](int, Seed seed) { return delve({.floors = 2, .puzzle = {.locks = 2}}, seed); }},
       {"crowded", [](int, Seed seed) {
          return zelda({.floors = 2, .content = {.spawns = support::dense_spawns()}}, seed);
        }}});
  for (const support::Recipe& recipe : recipes) {
    for (int seed = 0; seed < support::seed_count(seeds); ++seed) {
      INFO(std::string(recipe.name), ", seed ", seed);
      const Dungeon dungeon = support::value_of(recipe.make(1, seed));
      if (!dungeon.window) visit(dungeon);
    }
  }
}

// Keeps off all links but `link`. Stops on entering another room.
void stroll_to(const Dungeon& dungeon, Walker& walker, Position end, LinkId link = no_link) {
  const Position from = walker.at();
  Grid<LinkId> links = link_map(dungeon, from.floor);
  Grid<bool> levers(links.size());
  for (const Marker& marker : dungeon.markers) {
    if (marker.at.floor != from.floor) continue;
    if (marker.blocks) links[marker.at.point()] = no_link - 1;
    if (marker.kind == MarkerKind::lever) levers[marker.at.point()] = true;
  }
  const auto open = [&](Point at) {
    return at == from.point() || at == end.point() ||
           (dungeon.walkable(on_floor(at, from.floor)) &&
            (links[at] == no_link || links[at] == link));
  };
  const auto map =
      with_costs(map_of(links.size(), open), [&](Point at) { return levers[at] ? 1000 : 1; });
  std::vector<Point> way = find_path(map, from.point(), end.point()).tiles();
  for (const Side side : all_sides) {  // Off and on again.
    const Point beside = from.point() + direction(side);
    if (way.size() == 1 && open(beside)) way = {way[0], beside, way[0]};
  }
  REQUIRE(way.size() > 1);
  const RoomId room = walker.state().room;
  for (std::size_t i = 1; i < way.size() && walker.state().room == room; ++i) {
    const Point by = way[i] - way[i - 1];
    REQUIRE(walker.walk(by).moved);
    if (!levers[way[i]] || (way[i] == end.point() && link == no_link)) continue;
    // It was only in the way, so flip it back, but not by a step on to stairs.
    const Point off =
        links[way[i - 1]] == no_link || i + 1 == way.size() ? by * -1 : way[i + 1] - way[i];
    REQUIRE((walker.walk(off).moved && walker.walk(off * -1).moved));
  }
}

void follow_on_foot(const Dungeon& dungeon, Walker& walker, const Step& step) {
  const Graph& graph = dungeon.graph;
  if (step.link == no_link) {
    for (const Marker& marker : dungeon.markers) {
      const bool thing = marker.kind >= MarkerKind::key && marker.kind <= MarkerKind::lever;
      if (thing && marker.room == step.room && marker.name == step.name &&
          !is_taken(dungeon, walker.state(), marker))
        return stroll_to(dungeon, walker, marker.at);
    }
    return;  // It lay on the way to something else.
  }
  const Link& link = graph.links[step.link];
  const auto doors = graph.doors_of(link);
  const Position door = (link.from == walker.state().room ? doors.front() : doors.back()).at;
  if (step.action == Action::unlock && link.jumps()) return;  // The `go` does both.
  const bool to_door = step.action == Action::unlock || link.jumps();
  stroll_to(dungeon, walker, to_door ? door : graph.rooms[step.room].at, step.link);
  REQUIRE(walker.state().room == step.room);
}

// k is a key that blocks, and * a pot. The corridor's link takes the key.
//
//   ############
//   #k.#####...#
//   #.S+...+..G#
//   #*.#####...#
//   ############
Dungeon two_rooms_to_walk() {
  Dungeon dungeon = {.floors = {Grid<Tile>({12, 5}, Tile::wall)}};
  for (const Rect area : {Rect{1, 1, 2, 3}, Rect{4, 2, 3, 1}, Rect{8, 1, 3, 3}})
    dungeon.floors[0].fill(area, Tile::floor);
  const std::vector<Door> doors = {{{3, 2}, Side::east}, {{7, 2}, Side::east}};
  for (const Door& door : doors) dungeon.floors[0][door.at.point()] = Tile::door;
  Graph& graph = dungeon.graph;
  graph.add_room({.bounds = {1, 1, 2, 3}, .at = {2, 2}});
  graph.goals = {graph.add_room({.bounds = {8, 1, 3, 3}, .at = {9, 2}})};
  graph.add_link({0, 1, Name::small_key}, doors);
  graph.add_thing({0, ThingKind::key, Name::small_key});
  dungeon.markers = {{MarkerKind::start, false, Name::none, 0, {2, 2}},
                     {MarkerKind::goal, false, Name::none, 1, {10, 2}},
                     {MarkerKind::key, true, Name::small_key, 0, {1, 1}},
                     {MarkerKind::prop, true, Name::none, 0, {1, 3}}};
  return dungeon;
}

}  // namespace

TEST_CASE("a walker who follows the solver wins, and not before the goal's tile") {
  each_dungeon_to_walk(3, [](const Dungeon& dungeon) {
    Walker walker(dungeon);
    REQUIRE_FALSE(walker.won());
    for (const Step& step : support::value_of(solve(dungeon.graph)).solution)
      follow_on_foot(dungeon, walker, step);
    const Position goal = dungeon.find(MarkerKind::goal)->at;
    REQUIRE(walker.won() == (walker.at() == goal));
    stroll_to(dungeon, walker, goal);
    CHECK(walker.won());
  });
}

TEST_CASE("a walker at random never passes a shut link, and can be resumed anywhere") {
  int stopped = 0;
  int passed = 0;
  each_dungeon_to_walk(1, [&](Dungeon dungeon) {
    const Graph& graph = dungeon.graph;
    std::vector<Grid<RoomId>> rooms(dungeon.floors.size());
    for (std::size_t i = 0; i < rooms.size(); ++i) rooms[i] = room_map(dungeon, int(i));
    dungeon.moves = 8;
    Walker walker(dungeon);
    State told = walker.state();
    Random<> random(7);
    Point by;
    for (int turn = 0; turn < 5'000; ++turn) {
      if (turn % 500 == 0)
        walker = support::value_of(Walker::resume(dungeon, walker.state(), walker.at()));
      if (random.chance(40)) by = all_directions[random.below(8)];
      const Position before = walker.at();
      const Stride stride = walker.walk(by);
      for (const Step& step : stride.steps) {
        REQUIRE(play(graph, told, step));
        passed += step.action == Action::go ? 1 : 0;
      }
      const Position at = walker.at();
      const RoomId room = rooms[std::size_t(at.floor)][at.point()];
      REQUIRE((dungeon.walkable(at) && stride.moved == (at != before)));
      REQUIRE((walker.state().room == told.room && (room == no_room || room == told.room)));
      REQUIRE((walker.state().keys == told.keys && walker.state().items == told.items));
      if (stride.link == no_link) continue;
      REQUIRE(stride.barrier == barrier(graph, told, stride.link, told.room));
      REQUIRE((!stride.moved || graph.links[stride.link].jumps()));
      ++stopped;
    }
  });
  CHECK(stopped > 10);
  CHECK(passed > 100);
}

TEST_CASE("a walker unlocks at the door, may turn back, and goes on reaching the room") {
  const Dungeon dungeon = two_rooms_to_walk();
  Walker walker(dungeon);
  const Stride shut = walker.walk(Side::east);
  CHECK((!shut.moved && shut.steps.empty() && shut.link == 0 && shut.barrier == Barrier::key));
  CHECK(walker.walk(Side::west).moved);
  CHECK_FALSE(walker.walk(Side::south).moved);
  const Stride bump = walker.walk(Side::north);
  CHECK_FALSE(bump.moved);
  CHECK(bump.steps == std::vector<Step>{{Action::take_key, no_link, Name::small_key, 0}});
  for (const Side side : {Side::north, Side::east, Side::south}) CHECK(walker.walk(side).moved);
  CHECK(walker.walk(Side::east).steps == std::vector<Step>{{Action::unlock, 0, Name::none, 0}});
  for (const Side side : {Side::east, Side::west, Side::west, Side::east, Side::east, Side::east})
    CHECK(walker.walk(side).steps.empty());

  walker = support::value_of(Walker::resume(dungeon, walker.state(), Position{7, 2}));
  CHECK(walker.walk(Side::east).steps == std::vector<Step>{{Action::go, 0, Name::none, 1}});
  CHECK((walker.walk(Side::east).moved && !walker.won()));
  CHECK((walker.walk(Side::east).moved && walker.won()));
  REQUIRE(walker.play({Action::warp}));
  CHECK((walker.at() == Position{2, 2} && !walker.won()));
}

TEST_CASE("a walker takes one tile at a time, and diagonals only where the dungeon has them") {
  Dungeon dungeon = two_rooms_to_walk();
  for (const int moves : {4, 8}) {
    dungeon.moves = moves;
    Walker walker(dungeon);
    CHECK_FALSE(walker.walk(Point{0, 0}).moved);
    CHECK_FALSE(walker.walk(Point{2, 0}).moved);
    CHECK(walker.walk(Side::south).moved);
    CHECK(walker.walk(Point{-1, -1}).moved == (moves == 8));
  }
}

TEST_CASE("neither a save nor a hole in the wall takes a walker round a lock") {
  Dungeon dungeon = two_rooms_to_walk();
  CHECK(support::refused(Walker::resume(dungeon, {.room = 2}), "no room 2"));
  for (const Position at : {Position{9, 2}, Position{0, 0}, Position{2, 2, 1}})
    CHECK(support::refused(Walker::resume(dungeon, {}, at), "is not in room 0"));
  Walker walker = support::value_of(Walker::resume(dungeon, {}, Position{6, 2}));
  CHECK(walker.walk(Side::east).barrier == Barrier::key);

  dungeon.floors[0].fill({3, 1, 5, 1}, Tile::arch);
  walker = Walker(dungeon);
  walker.walk(Side::north);
  for (int x = 3; x < 8; ++x) CHECK(walker.walk(Side::east).moved);
  const Stride hole = walker.walk(Side::east);
  CHECK((!hole.moved && hole.link == no_link && hole.barrier == Barrier::wrong_side));
}
