#include "warren/warren.hpp"

#include "recipes/tile_born.hpp"

namespace tile_born {

struct Passages {
  int tiles = 0;
  int steps = 0;  // Pairs of walkable tiles side by side.
  int turns = 0;
  int dead_ends = 0;  // Besides any with a marker.
};

Passages passages_of(const Dungeon& dungeon) {
  const Grid<Tile>& tiles = dungeon.floors[0];
  Passages found;
  for (int y = 1; y < tiles.height() - 1; ++y) {
    for (int x = 1; x < tiles.width() - 1; ++x) {
      if (!is_walkable(tiles[{x, y}])) continue;
      const auto open = [&](int dx, int dy) {
        return is_walkable(tiles[{x + dx, y + dy}]) ? 1 : 0;
      };
      const int across = open(-1, 0) + open(1, 0);
      const int down = open(0, -1) + open(0, 1);
      ++found.tiles;
      found.steps += open(1, 0) + open(0, 1);
      found.turns += across == 1 && down == 1 ? 1 : 0;
      if (across + down != 1) continue;
      const auto here = [&](const Marker& marker) { return marker.at == Position{x, y, 0}; };
      found.dead_ends += std::none_of(dungeon.markers.begin(), dungeon.markers.end(), here) ? 1 : 0;
    }
  }
  return found;
}

TEST_CASE("maze: perfect unless braided, and with no dead end once fully braided or trimmed") {
  for (int seed = 0; seed < support::seed_count(120); ++seed) {
    Random<> random(seed);
    MazeOptions options = {.size = awkward_size(random, 5)};
    options.maze.winding = random.between(0, 100);
    options.maze.braid = seed % 3 * 50;
    options.trim = seed / 3 % 3 * 50;
    if (random.chance(30)) options.content = clutter();
    CAPTURE(seed);
    const Dungeon dungeon = sound(maze(options, seed));
    const Passages found = passages_of(dungeon);
    if (options.maze.braid == 0) CHECK(found.steps == found.tiles - 1);
    if (options.maze.braid == 100 || options.trim == 100) CHECK(found.dead_ends == 0);
    if (options.maze.braid + options.trim > 0) continue;
    CHECK(found.tiles == 2 * ((options.size.width - 1) / 2) * ((options.size.height - 1) / 2) - 1);
  }
}

TEST_CASE("maze: no cell is a longer walk from the start than the goal") {
  for (int seed = 0; seed < 10; ++seed) {
    const Dungeon dungeon = *maze({.size = {31, 21}, .maze = {.braid = 10 * seed}}, seed);
    const auto steps = distance_map(dungeon.floors[0], dungeon.markers[0].at.point());
    for (int i = 0; i < 150; ++i) {
      CHECK(steps[{i % 15 * 2 + 1, i / 15 * 2 + 1}] <= steps[dungeon.markers[1].at.point()]);
    }
  }
}

TEST_CASE("maze: winding adds turns") {
  const auto turns = [](int winding) { return passages_of(*maze({.maze = {winding}}, 1)).turns; };
  CHECK(2 * turns(0) < turns(50));
  CHECK(turns(50) < turns(100));
}

TEST_CASE("maze: with rooms it is sound and exact, up to as many rooms and gates as fit") {
  for (int seed = 0; seed < support::seed_count(200); ++seed) {
    Random<> random(seed);
    MazeOptions options = {.least_side = random.between(3, 6), .loops = seed % 101};
    options.most_side = options.least_side + random.between(1, 12);
    const int plot = options.least_side / 2 + 2;
    options.size = awkward_size(random, 2 * plot + 1);
    const int most = ((options.size.width + 1) / 2 / plot) * ((options.size.height + 1) / 2 / plot);
    options.rooms = seed % 8 == 0 ? most : random.between(1, std::min(most, 16));
    options.maze = {seed * 7 % 101, seed % 3 * 40};
    options.trim = seed / 3 % 3 * 50;
    options.puzzle = any_locks(options.rooms, random);
    if (random.chance(30)) options.content = clutter();
    CAPTURE(seed);
    const Graph graph = sound(maze(options, seed)).graph;
    require_locks(graph, options.puzzle);
    int rooms = 0;
    for (const Room& room : graph.rooms) {
      if (room.role == Name::junction) continue;
      ++rooms;
      CHECK(std::min(room.bounds.width, room.bounds.height) >= options.least_side);
      CHECK(std::max(room.bounds.width, room.bounds.height) <= options.most_side);
    }
    CHECK(rooms == options.rooms);
    CHECK(graph.rooms[graph.goals[0]].role == Name::boss);
    if (options.loops == 0) CHECK(graph.links.size() == graph.rooms.size() - 1);
  }
}

TEST_CASE("maze: the recipe is its public stages, and locks wall up the loops that they drop") {
  const LockOptions puzzle = {.locks = 4, .boss_key = true};
  std::size_t dropped = 0;
  for (int seed = 0; seed < 5; ++seed) {
    const Dungeon open = *carve_maze_round(*place_maze_rooms({{79, 49}, 12}, seed), {}, 100, seed);
    CHECK(open.graph.links.size() >= open.graph.rooms.size());
    LoopReport loops;
    const Dungeon locked = *lock_dungeon(open, puzzle, seed, &loops);
    for (const Link& link : loops.removed) {
      CHECK(locked.tile(open.graph.doors_of(link)[0].at) == Tile::wall);
    }
    dropped += loops.removed.size();
    const auto staged = populate(*trim_dead_ends(locked, 70, seed), clutter(), seed);
    const auto whole =
        maze({.trim = 70, .rooms = 12, .loops = 100, .puzzle = puzzle, .content = clutter()}, seed);
    CHECK(*staged == *whole);
  }
  CHECK(dropped > 0);
}

TEST_CASE("locking tiles gives what locking their layout does") {
  const LockOptions puzzle = {.locks = 4, .boss_key = true, .drops = 30};
  for (int seed = 0; seed < support::seed_count(20); ++seed) {
    const Layout layout = *place_bsp({.corridor_width = 1 + seed % 3, .loops = 100}, seed);
    CAPTURE(seed);
    CHECK(*lock_dungeon(*carve(layout, seed), puzzle, seed) ==
          *carve(*place_locks(layout, puzzle, seed), seed));
  }
}

TEST_CASE("maze: bad options and layouts are named") {
  CHECK(refused(maze({.size = {4, 50}}, 1), "the least is 5x5"));
  CHECK(refused(maze({.size = {INT32_MAX, INT32_MAX}, .rooms = 3}, 1), "too large"));
  CHECK(refused(maze({.size = {INT32_MIN, 9}, .rooms = 1}, 1), "the least is 7x7"));
  CHECK(refused(maze({.maze = {.braid = 101}}, 1), "braid is"));
  CHECK(refused(maze({.size = {21, 21}, .rooms = 10}, 1), "the most is 9"));
  CHECK(refused(maze({.rooms = 2, .least_side = 4, .most_side = 4}, 1), "must be from 5"));
  CHECK(refused(maze({.puzzle = {.locks = 2}}, 1), "set rooms to 2"));
  CHECK(refused(maze({.loops = 20}, 1), "braid"));
  CHECK(refused(maze({.rooms = 5, .puzzle = {.locks = 6}}, 1), "the most is 5"));
  CHECK(refused(lock_dungeon(*maze({.rooms = 5}, 1), {.locks = 1}, 1), "populated already"));
  CHECK(refused(trim_dead_ends({}, 50, 1), "no floors"));

  const auto with = [](Rect second) {
    Layout layout{.size = {21, 21}};
    add_room(layout, {1, 1, 5, 5});
    layout.graph.goals.push_back(add_room(layout, second));
    return carve_maze_round(layout, {}, 0, 1);
  };
  sound(populate(*with({9, 1, 5, 5}), {}, 1));
  CHECK(refused(with({7, 7, 5, 5}), "3 tiles apart"));
  CHECK(refused(with({10, 1, 5, 5}), "odd"));
  CHECK(refused(with({9, 1, 5, 19}), "right across"));
  CHECK(refused(with({19, 1, 5, 5}), "do not fit"));
}

}  // namespace tile_born
