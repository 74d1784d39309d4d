// A doorway in the outer face of a thick wall is dug through only when it has a door.
#include <doctest/doctest.h>

#include <warren/core/detail/points.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;

namespace {

constexpr const char* thick_rooms = R"(
room keep mirror
######+######
#############
#############
##.........##
##.........##
+#.........#+
##.........##
##.........##
##.........##
#############
######+######

room cell doors anywhere
#############
#############
###.......###
###.......###
###.......###
###.......###
###.......###
###.......###
#############
#############
#############
)";

// In each room from a template, the only floor besides its own is straight behind its doors. It
// counts those rooms.
int check_passages(const Dungeon& level, const TemplateSet& set) {
  int seen = 0;
  for (const Room& room : level.graph.rooms) {
    const RoomTemplate* const design = set.find(level.graph.names[room.template_name]);
    if (design == nullptr) continue;
    ++seen;
    int wanted = design->name == "keep" ? 9 * 6 : 7 * 6;
    int floor = 0;
    const Rect box = room.bounds.grown(1);
    for (const Point at : detail::points_in(box)) {
      const bool open = level.walkable(on_floor(at, room.at.floor));
      if (room.bounds.contains(at)) {
        floor += open ? 1 : 0;
      } else if (is_threshold(level.tile(on_floor(at, room.at.floor)))) {
        const bool across = at.y == box.y || at.y == box.bottom() - 1;
        const bool first = (at.y == box.y) != ((room.turn & 2) != 0);
        wanted += design->name == "keep" ? (across && first ? 2 : 1) : (across && first ? 1 : 2);
      }
    }
    CHECK(floor == wanted);
  }
  return seen;
}

}  // namespace

TEST_CASE("every recipe that takes templates digs through their thick walls") {
  const TemplateSet set = support::value_of(read_templates(thick_rooms));
  REQUIRE(audit_templates(set).usable());
  std::vector<int> depths;
  for (const Doorway& way : set.rooms()[0].doorways) depths.push_back(way.depth);
  CHECK(depths == std::vector{3, 2, 2, 2});
  int in_delves = 0;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    CHECK(check_passages(support::sound(flow({.templates = set, .layout = {.tries = 1}}, seed)),
                         set) > 0);
    CHECK(check_passages(support::sound(zelda({.floors = 2, .templates = set}, seed)), set) > 0);
    CHECK(check_passages(support::sound(endless({.templates = set}, seed)), set) > 0);
    in_delves += check_passages(support::sound(delve({.templates = set}, seed)), set);
    CHECK(check_passages(support::sound(mixed({.pins = {"keep", "cell"}, .templates = set}, seed)),
                         set) > 0);
  }
  CHECK(in_delves > 12);
}

TEST_CASE("a doorway is not dug along a wall within its room") {
  const auto set = read_templates("room a shape free\n###+###\n#..#..#\n#.....#\n#######");
  CHECK(!audit_templates(support::value_of(set)).usable());
}
