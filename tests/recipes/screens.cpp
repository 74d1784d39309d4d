// Slot recipes with wide and off-centre doors, and rooms that must appear.
#include <doctest/doctest.h>

#include <algorithm>
#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

using namespace warren;
using support::refused;
using support::value_of;

namespace {

const std::string wide_screens = R"(
spot m monster
doorway R required
room court mirror
#######++#######
#~~............#
#~.......m.....#
#..............#
+..............+
+..............+
#..............#
#...m......%...#
#..............#
#..............#
#######++#######
room bridge weight 50
#######RR#######
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#~~~~~~..~~~~~~#
#######RR#######
)";

const std::string ground_level = "###+###\n#.....#\n#.....#\n#.....#\n+.....+\n###+###\n";

int rooms_with(const Dungeon& dungeon, Name Room::*field, const char* name) {
  return static_cast<int>(std::ranges::count_if(dungeon.graph.rooms, [&](const Room& room) {
    return dungeon.graph.names[room.*field] == name;
  }));
}

}  // namespace

TEST_CASE("zelda with 16x11 rooms and two-tile doors is sound, on two floors too") {
  const TemplateSet set = value_of(read_templates(wide_screens));
  int bridges = 0;
  for (int seed = 0; seed < support::seed_count(30); ++seed) {
    for (const int floors : {1, 2}) {
      CAPTURE(seed);
      const Dungeon dungeon = support::sound(zelda(
          {.floors = floors, .templates = &set, .content = {&support::dense_spawns()}}, seed));
      for (const Link& link : dungeon.graph.links)
        REQUIRE(link.doors.count == (link.kind == LinkKind::stairs ? 2 : 4));
      for (const Room& room : dungeon.graph.rooms) {
        if (dungeon.graph.names[room.template_name] != "bridge") continue;
        REQUIRE(room.door_mask == (side_bit(Side::north) | side_bit(Side::south)));
        ++bridges;
      }
    }
  }
  CHECK(bridges > 0);
}

TEST_CASE("doors may be off the middle if they line up, and poses that would not are dropped") {
  const TemplateSet set = value_of(read_templates("room ledge mirror\n" + ground_level));
  CHECK(set.rooms()[0].poses == 2);
  const Dungeon window = support::sound(endless({.slots = {4, 4}, .templates = &set}, 1));
  for (const Door& door : window.graph.doors)
    CHECK((direction(door.faces).x == 0 || door.at.y % 6 == 4));

  const std::string level = "room hall\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n###+###\n";
  CHECK(refused(read_templates("room ledge\n" + ground_level + level, "f"),
                "f:12:1: in room \"hall\", this doorway, at row 4 of its slot, does not line up "
                "with the one at row 5 in room \"ledge\" (f:6:1)"));
  CHECK(refused(read_templates("room a\n#+###\n+...#\n#...#\n#...#\n#####\n"), "could touch"));
  const TemplateSet fixed = value_of(read_templates("room ledge rotate\n" + ground_level));
  CHECK(audit_templates(fixed).warnings.size() == 1);
}

TEST_CASE("a set whose doorways are required must still cover every layout") {
  const TemplateSet set =
      value_of(read_templates("doorway R required\nroom a\n##R##\n#...#\n+...+\n#...#\n##+##\n"));
  CHECK_FALSE(audit_templates(set).usable());
  CHECK(refused(zelda({.templates = &set}, 1), "allows the doors east, south"));
  CHECK(refused(endless({.templates = &set}, 1), "allows the doors east, south"));
}

TEST_CASE("the rooms that zelda is asked for appear on every seed, and change no lock") {
  const TemplateSet set =
      value_of(read_templates("room plain\n" + ground_level + "room quest uses 1\n" + ground_level +
                              "room books roles library\n" + ground_level));
  for (int seed = 0; seed < support::seed_count(60); ++seed) {
    CAPTURE(seed);
    const int floors = 1 + seed % 3;
    ZeldaOptions options = {
        .rooms = 3 + 2 * floors + seed % 5 * 4, .floors = floors, .templates = &set};
    const Dungeon bare = value_of(zelda(options, seed));
    options.specials = {{"library"}, {"Shop", Placement::nearest}};
    options.pins = {"quest"};
    const Dungeon dungeon = support::sound(zelda(options, seed));
    CHECK(rooms_with(dungeon, &Room::template_name, "quest") == 1);
    CHECK(rooms_with(dungeon, &Room::role, "library") == 1);
    CHECK(rooms_with(dungeon, &Room::role, "shop") == 1);
    CHECK(rooms_with(dungeon, &Room::template_name, "books") == 1);
    CHECK(dungeon.graph.things.size() == bare.graph.things.size());
    CHECK(dungeon.graph.links.size() == bare.graph.links.size());
  }
  const auto with = [&](std::vector<std::string> pins, int rooms = 25) {
    return zelda({.rooms = rooms, .templates = &set, .pins = std::move(pins)}, 1);
  };
  CHECK(refused(with({"qest"}), "names no template"));
  CHECK(refused(with({"quest", "quest"}), "`uses`"));
  CHECK(refused(with({"quest", "books"}, 3), "set rooms to 4"));
  CHECK(refused(zelda({.specials = {{.role = "shop", .key = "gold"}}}, 1), "has a key"));
}
