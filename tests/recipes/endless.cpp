#include <doctest/doctest.h>

#include <string>

#include <warren/model/detail/exits.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

// All that there is to know of one room of a window, with no trace of where in the window it lies.
std::string room_text(const Dungeon& window, RoomId id) {
  const Room& room = window.graph.rooms[id];
  const Rect box = room.bounds.grown(1);
  const Names& names = window.graph.names;
  std::string text =
      detail::say({names[room.role], names[room.template_name], room.depth, " ", room.intensity,
                   " ", room.door_mask, " ", static_cast<int>(room.shutter)});
  for (int y = box.y; y < box.bottom(); ++y) {
    for (int x = box.x; x < box.right(); ++x) text += window.legend.symbol(window.tile({x, y}));
  }
  for (const Marker& marker : window.markers) {
    if (marker.room != id) continue;
    text += detail::say(
        {static_cast<int>(marker.kind), names[marker.name], marker.at.point() - box.corner()});
  }
  return text;
}

constexpr std::array<Coordinates, 5> places = {{{-2, -1},
                                                {1, 2},
                                                {-1'000'000'000'001, 4'000'000'003},
                                                {INT64_MAX - 3, INT64_MIN},
                                                {INT64_MIN, INT64_MAX - 2}}};

}  // namespace

TEST_CASE("a room is the same in any window, or alone, and neighbours agree on their doors") {
  for (int seed = 0; seed < support::seed_count(25); ++seed) {
    CAPTURE(seed);
    const Coordinates at = places.at(static_cast<std::size_t>(seed) % places.size());
    EndlessOptions options = {at, {4, 3}, seed % 4 * 30, nullptr, {&support::dense_spawns(), 30}};
    const Dungeon window = support::sound(endless(options, seed));
    options.slots = {1, 1};
    for (RoomId id = 12; id-- > 0;) {
      options.at = {at.x + id % 4, at.y + id / 4};
      REQUIRE(room_text(support::sound(endless(options, seed)), 0) == room_text(window, id));
      const Room& room = window.graph.rooms[id];
      for (const RoomId other : {id % 4 < 3 ? id + 1 : no_room, id < 8 ? id + 4 : no_room}) {
        if (other == no_room) continue;
        const Side side = other == id + 1 ? Side::east : Side::south;
        const Room& next = window.graph.rooms[other];
        REQUIRE(((room.door_mask & side_bit(side)) != 0) ==
                ((next.door_mask & side_bit(opposite(side))) != 0));
        REQUIRE((room.role != Name::normal || room.template_name != next.template_name));
      }
    }
  }
}

TEST_CASE("every room connects to every other: any window of whole 4x4 blocks is connected") {
  for (int seed = 0; seed < support::seed_count(100) / 5; ++seed) {
    const std::int64_t far_off = (seed - 10) * (std::int64_t{1} << seed % 40);
    const Dungeon window =
        support::sound(endless({.at = {4 * far_off, -8}, .slots = {12, 8}, .loops = 0}, seed));
    REQUIRE(detail::grow_tree(window.graph).order.size() == 96);
    REQUIRE(window.graph.links.size() == 6 * 15 + 7);
  }
}

TEST_CASE("only the window that shows slot 0,0 has a start") {
  CHECK(endless({.at = {-1, -1}}, 1)->find(MarkerKind::start)->room == 7);
  CHECK(endless({.at = {1, 0}}, 1)->find(MarkerKind::start) == nullptr);
  CHECK(support::refused(endless({.at = {INT64_MAX, 0}}, 1), "the x of at"));
  CHECK(support::refused(endless({.slots = {0, 0}}, 1), "slots is 0"));
}
