#include <doctest/doctest.h>

#include <algorithm>

#include <warren/layout/detail/connecting.hpp>
#include <warren/layout/detail/partition.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::value_of;

namespace {

Dungeon built(const Layout& layout) {
  return support::sound(populate(value_of(carve(layout, 0)), {}, 0));
}

}  // namespace

TEST_CASE("the leaves of a partition tile the map, and each holds one room of bsp") {
  for (int seed = 0; seed < 200; ++seed) {
    const PartitionOptions options = {{8 + seed % 90, 8 + seed % 53}, 8, seed % 30};
    const Layout layout = value_of(place_bsp({options.size, 8, options.most_leaf}, seed));
    Grid<int> cover(options.size);
    std::int64_t area = 0;
    RoomId room = 0;
    for (const Piece& piece : value_of(partition(options, seed))) {
      if (!piece.leaf()) continue;
      REQUIRE(piece.area.width >= 8);
      REQUIRE(piece.area.height >= 8);
      REQUIRE(piece.area.contains(layout.graph.rooms.at(room++).bounds.grown(1)));
      cover.fill(piece.area, 1);
      area += piece.area.size().area();
    }
    REQUIRE(area == options.size.area());
    REQUIRE(cover == Grid<int>(options.size, 1));
    REQUIRE(room == layout.graph.rooms.size());
    REQUIRE(static_cast<int>(room) >= detail::fewest_leaves(options));
  }
}

TEST_CASE("rooms keep to their size and aspect") {
  const RoomStyle style = {.least_side = 4, .most_side = 9, .aspect = 150};
  for (const Room& room : value_of(place_bsp({.size = {300, 300}, .room = style}, 1)).graph.rooms) {
    const auto [least, most] = std::minmax(room.bounds.width, room.bounds.height);
    REQUIRE(least >= 4);
    REQUIRE(most <= 9);
    REQUIRE(most * 100 <= least * 150);
  }
}

TEST_CASE("loops 0 is a tree, more asks for more, and each loop saves a walk of three links") {
  const auto by_bsp = [](int loops, int seed) { return place_bsp({.loops = loops}, seed); };
  const auto by_scatter = [](int loops, int seed) {
    return place_scattered({.rooms = 30, .loops = loops}, seed);
  };
  for (const auto place : {+by_bsp, +by_scatter}) {
    std::size_t last = 0;
    for (const int loops : {0, 20, 50, 100}) {
      std::size_t total = 0;
      for (int seed = 0; seed < 20; ++seed) {
        const Graph graph = value_of(place(loops, seed)).graph;
        total += graph.links.size() + 1 - graph.rooms.size();
        for (std::size_t i = 0; i < graph.links.size(); ++i) {
          Graph without = graph;
          without.links.erase(without.links.begin() + static_cast<std::ptrdiff_t>(i));
          REQUIRE_FALSE(
              detail::Nearness(without).within(graph.links[i].from, graph.links[i].to, 2));
        }
      }
      CHECK((loops == 0 ? total == 0 : total > last));
      last = total;
    }
  }
}

TEST_CASE("a corridor is straight, bent, or routed round what is in the way") {
  Layout layout{.size = {23, 13}};
  const RoomId west = add_room(layout, {1, 1, 3, 3});
  const RoomId middle = add_room(layout, {9, 1, 3, 5});
  const RoomId east = add_room(layout, {17, 1, 3, 3});
  const RoomId south = add_room(layout, {19, 9, 3, 3});
  for (const auto& [from, to] : {std::pair{west, middle}, {west, east}, {east, south}}) {
    REQUIRE(add_corridor(layout, from, to));
  }
  pace_rooms(layout.graph);
  CHECK(support::picture(built(layout).floors[0]) == R"(
#####   #####   #####  |
#...#####...#   #...###|
#...+...+...#   #...+.#|
#...#####...#   #...#.#|
##+##   #...#   ##+##.#|
 #.#    #...#    #.##.#|
 #.###############.##.#|
 #.................#..#|
 ###################+##|
                  #...#|
                  #...#|
                  #...#|
                  #####|
)");
  CHECK(support::refused(add_corridor(layout, middle, south),
                         "no corridor 1 wide fits between rooms 1 and 3"));
  CHECK(support::refused(add_corridor(layout, west, 9), "not two rooms"));
}

TEST_CASE("rooms thrown down anywhere are joined soundly, or refused whatever the seed") {
  int joined = 0;
  const int count = support::seed_count(300);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    Layout layout{.size = {60, 40}};
    for (int tries = 0; tries < 25; ++tries) {
      Rect floor;
      floor.width = random.between(3, 9);
      floor.height = random.between(3, 7);
      floor.x = random.between(1, 59 - floor.width);
      floor.y = random.between(1, 39 - floor.height);
      bool clear = true;
      for (const Room& room : layout.graph.rooms)
        clear = clear && !room.bounds.grown(1).overlaps(floor);
      if (clear) add_room(layout, floor);
    }
    const ConnectOptions options = {1 + seed % 4 / 3, seed % 101};
    const auto connected = connect_rooms(layout, options, seed);
    REQUIRE(bool(connected) == bool(connect_rooms(layout, options, seed + 1)));
    if (!connected) continue;
    built(*connected);
    ++joined;
  }
  CHECK(joined > count * 9 / 10);
}

TEST_CASE("rooms placed by hand that touch, or leave the map, are refused") {
  Layout layout{.size = {20, 10}};
  add_room(layout, {1, 1, 4, 4});
  add_room(layout, {5, 2, 4, 4});
  CHECK(support::refused(connect_rooms(layout, {}, 1), "the room at 5,2 touches another"));
  add_room(layout, {16, 1, 4, 4});
  CHECK(support::refused(connect_rooms(layout, {}, 1), "room 2 and its walls do not fit"));
}
