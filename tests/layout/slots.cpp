#include <doctest/doctest.h>

#include <array>
#include <map>

#include <warren/layout/detail/branch_plan.hpp>
#include <warren/layout/detail/grow_slots.hpp>
#include <warren/model/detail/exits.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/plain_slots.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::value_of;

TEST_CASE("the frontier gives each shape as often as picking at random and rejecting does") {
  std::map<std::uint32_t, std::array<double, 2>> counts;
  Random<> random(1);
  for (int i = 0; i < 30'000; ++i) {
    const auto grown = detail::grow_slots({4, 3}, {2, 1}, 5, 0, random);
    const std::array both = {std::vector(grown.begin(), grown.end()),
                             support::plain_slots({4, 3}, {2, 1}, 5, random)};
    for (std::size_t way = 0; way < 2; ++way) {
      std::uint32_t shape = 0;
      for (const Slot& slot : both.at(way)) shape |= 1U << (slot.cell.y * 4 + slot.cell.x);
      ++counts[shape].at(way);
    }
  }
  double chi_squared = 0;
  for (const auto& [shape, n] : counts)
    chi_squared += (n[0] - n[1]) * (n[0] - n[1]) / (n[0] + n[1]);
  const auto freedom = static_cast<double>(counts.size() - 1);
  CHECK(freedom > 50);
  CHECK(chi_squared < 1.5 * freedom);  // Three standard deviations.
}

TEST_CASE("grown slots know just the neighbours that a look at all pairs finds") {
  Random<> random(2);
  for (int i = 0; i < 300; ++i) {
    const Size grid = {1 + i % 9, 1 + i % 7};
    const int count = random.between(1, grid.width * grid.height);
    const auto grown = detail::grow_slots(grid, {i % grid.width, 0}, count, i % 101, random);
    std::vector<Slot> plain;
    plain.reserve(grown.size());
    for (const Slot& slot : grown) {
      REQUIRE(grid.contains(slot.cell));
      plain.push_back({.cell = slot.cell});
    }
    support::link_all_pairs(plain);
    REQUIRE(std::vector(grown.begin(), grown.end()) == plain);
  }
}

TEST_CASE("neighbours get matching doors: all of them by default, and a tree at loops 0") {
  for (int seed = 0; seed < 50; ++seed) {
    const Graph graph = value_of(place_slots({.rooms = 30}, seed)).graph;
    std::vector<Slot> plain;
    plain.reserve(graph.slots.size());
    for (const Slot& slot : graph.slots) plain.push_back({.cell = slot.cell});
    support::link_all_pairs(plain);
    REQUIRE(graph.slots == plain);

    const Graph tree = value_of(place_slots({.rooms = 30, .loops = 0}, seed)).graph;
    REQUIRE(tree.links.size() == 29);
    for (RoomId room = 0; room < 30; ++room) {
      for (const Side side : all_sides) {
        const RoomId other = tree.neighbour(room, side);
        REQUIRE((other != no_room) == ((tree.rooms[room].door_mask & side_bit(side)) != 0));
        if (other != no_room) REQUIRE(tree.neighbour(other, opposite(side)) == room);
      }
    }
  }
}

TEST_CASE("a branching floor has its rooms and dead ends at every count that it accepts") {
  for (int seed = 0; seed < support::seed_count(1500); ++seed) {
    CAPTURE(seed);
    const int ends = 2 + seed % 11;
    const int rooms = ends + detail::least_spine(ends) + seed / 11 % 4 * (seed % 5);
    const Layout layout = value_of(place_branches({rooms, ends, seed % 101, seed % 3 * 50}, seed));
    REQUIRE(static_cast<int>(layout.graph.rooms.size()) == rooms);
    REQUIRE(validate(layout));
    REQUIRE(detail::on_slot_grid(layout));
    REQUIRE(layout.size.width <= 13 * 13);
    REQUIRE(layout.size.height <= 13 * 9);
    const auto found = detail::dead_ends(layout.graph);
    REQUIRE(static_cast<int>(found.size()) >= ends);
    for (const auto end : found) REQUIRE(layout.graph.rooms[end.room].slots.count == 1);
  }
  CHECK(support::refused(place_branches({.rooms = 7, .dead_ends = 5}, 1), "from 8 to"));
}

TEST_CASE("a branching floor that fills its grid goes on past the edge") {
  Layout layout{.slot_size = default_slot_size};
  detail::BranchPlan<DefaultEngine>(layout, 13, 20, 0, 1).grow(150, 5);
  detail::crop_to_slots(layout);
  CHECK(layout.graph.rooms.size() == 150);
  CHECK(detail::grow_tree(layout.graph).order.size() == 150);
  CHECK(detail::on_slot_grid(layout));
}

TEST_CASE("slot_at gives the screen of a room's floor and of its walls") {
  const Layout layout = value_of(place_slots({.rooms = 20, .slot_size = {7, 10}}, 3));
  for (const Room& room : layout.graph.rooms) {
    const Point cell = layout.graph.slots_of(room).front().cell;
    CHECK(slot_at(room.bounds.grown(1).corner(), layout.slot_size) == cell);
    CHECK(slot_at({room.bounds.right(), room.bounds.bottom()}, layout.slot_size) == cell);
  }
}
