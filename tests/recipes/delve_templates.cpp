// A delve heeds the words of its templates, and says when it cannot use one.
#include <doctest/doctest.h>

#include <array>
#include <map>
#include <memory>
#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"
#include "support/users_files.hpp"

namespace delve_templates {

using namespace warren;
using support::refused;
using support::sound;
using support::value_of;

const std::string cell = "\n##+##\n#...#\n+...+\n#...#\n##+##\n";

std::shared_ptr<const TemplateSet> set_of(const std::string& text) {
  return std::make_shared<TemplateSet>(value_of(read_templates(text)));
}

std::string hall_of(Size size) {
  Random<> random(0);
  return "room big shape free\n" + support::bare_drawing(size, {1, 1}, random);
}

int rooms_named(const Dungeon& dungeon, const char* name, int floor) {
  int count = 0;
  for (const Room& room : dungeon.graph.rooms)
    count += room.at.floor == floor && dungeon.graph.names[room.template_name] == name ? 1 : 0;
  return count;
}

TEST_CASE("hard rooms, vaults and features lie deeper than easy ones") {
  const auto set = set_of(
      "spot e prop easy\nspot h prop hard\n"
      "room easy shape free difficulty 0" +
      cell + "room hard shape free difficulty 100" + cell +
      "room easy_vault shape free difficulty 0 roles vault" + cell +
      "room hard_vault shape free difficulty 100 roles vault" + cell +
      "room well feature difficulty 0\ne\nroom pyre feature difficulty 100\nh\n");
  std::map<std::string, std::array<int, 4>> counts;
  for (int seed = 0; seed < 8; ++seed) {
    const Dungeon dungeon = sound(delve(
        {.size = Size{50, 36}, .floors = 4, .vaults = 4, .features = 6, .templates = set}, seed));
    for (const Room& room : dungeon.graph.rooms)
      ++counts[std::string(dungeon.graph.names[room.template_name])]
              [detail::to_size(room.at.floor)];
    for (const Marker& marker : dungeon.markers)
      ++counts[std::string(dungeon.graph.names[marker.name]) + "_prop"]
              [detail::to_size(marker.at.floor)];
  }
  for (const std::string kind : {"", "_vault", "_prop"}) {
    CAPTURE(kind);
    CHECK(counts["easy" + kind][0] > 2 * counts["hard" + kind][0]);
    CHECK(counts["hard" + kind][3] > 2 * counts["easy" + kind][3]);
  }
}

TEST_CASE("the built-in rooms give the same delve when they are named") {
  CHECK(value_of(delve({.templates = set_of(std::string(free_template_text))}, 5)) ==
        value_of(delve({}, 5)));
}

TEST_CASE("a feature that names roles goes only in rooms of those") {
  for (const std::string role : {"boss", "start", "normal"}) {
    const auto set = set_of("spot a prop altar\nroom altar feature roles " + role + "\na\n");
    for (int seed = 0; seed < support::seed_count(4); ++seed) {
      const Dungeon dungeon =
          sound(delve({.features = role == "normal" ? 40 : 1, .templates = set}, seed));
      int altars = 0;
      for (const Marker& marker : dungeon.markers) {
        if (dungeon.graph.names[marker.name] != "altar") continue;
        REQUIRE(dungeon.graph.names[dungeon.graph.rooms[marker.room].role] == role);
        ++altars;
      }
      CHECK(altars == (role == "normal" ? 40 : 1));
    }
  }
  const auto shop = set_of("room stall feature roles shop\n%.\n");
  CHECK(refused(delve({.features = 1, .templates = shop}, 1), "set features to 0"));
}

TEST_CASE("a feature in the goal's room leaves the lair clear, and the exit where it was asked") {
  const auto set = set_of("room idol feature roles boss\n---\n---\n--%\n");
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    const Dungeon dungeon = sound(
        delve({.exit = Point{40, 25}, .lair = 5, .terrain = {.cover = 0}, .templates = set}, seed));
    CHECK(dungeon.find(MarkerKind::goal)->at.point() == Point{40, 25});
    const Grid<RoomId> rooms = room_map(dungeon, 0);
    bool clear = false;
    for (int corner = 0; corner < 80 * 50 && !clear; ++corner) {
      clear = true;
      for (int i = 0; i < 25 && clear; ++i)
        clear = rooms.get({corner % 80 + i % 5, corner / 80 + i / 5}, no_room) ==
                dungeon.graph.goals[0];
    }
    CHECK(clear);
  }
}

TEST_CASE("a room is entered by its entrance, and never by its exit") {
  const auto set = set_of(
      "doorway I entrance\ndoorway O exit\n"
      "room lane shape free\n#####\nI...O\n#####\n"
      "room safe shape free roles vault\n#####\nI...O\n#####\n");
  int lanes = 0;
  for (int seed = 0; seed < support::seed_count(5); ++seed) {
    const Dungeon dungeon =
        sound(delve({.vaults = 3, .terrain = {.lakes = 0}, .templates = set}, seed));
    for (const Room& room : dungeon.graph.rooms) {
      if (room.template_name == Name::none) continue;
      CHECK(is_threshold(dungeon.floors[0][room.bounds.corner() - Point{1, 0}]));
      ++lanes;
    }
  }
  CHECK(lanes > 20);
}

TEST_CASE("a room of up to 60 tiles a side is used") {
  const Dungeon dungeon = sound(delve(
      {.size = Size{140, 140}, .kinds = {"template"}, .templates = set_of(hall_of({40, 40}))}, 1));
  CHECK(rooms_named(dungeon, "big", 0) > 0);
}

TEST_CASE("kinds that can make no room are refused, and a room that cannot be used is named") {
  for (const std::string& text :
       {"room safe shape free roles vault" + cell, hall_of({62, 7}), hall_of({55, 55}),
        std::string("doorway R required\nroom both shape free\n#####\nR...R\n#####\n")}) {
    CAPTURE(text);
    const auto set = set_of(text);
    CHECK(
        refused(delve({.kinds = {"template"}, .templates = set}, 1), "must have the role normal"));
    CHECK(refused(delve({.floors = 2, .deep_kinds = {"template", "box:0"}, .templates = set}, 1),
                  "set deep_kinds to box"));
    CHECK(delve({.templates = set}, 1));
  }
  CHECK(
      refused(delve({.kinds = {"box:0"}}, 1), "gives no kind of room a weight; set kinds to box"));
  CHECK(refused(delve({.kinds = {}}, 1), "set kinds to box"));
  const auto warnings = value_of(
      review(DelveOptions{.templates = set_of(std::string(free_template_text) + hall_of({62, 7}) +
                                              "room den shape free roles boss" + cell)}));
  REQUIRE(warnings.size() == 2);
  CHECK(warnings[0] == "room \"big\" will never appear, as it is over 60 tiles a side");
  CHECK(warnings[1].ends_with("only rooms of the roles normal and vault"));
}

TEST_CASE("by default there is a vault for each 3,700 tiles inside the outer wall") {
  for (const int width : {149, 150}) {
    const Graph graph = value_of(delve({.size = Size{width, 52}}, 1)).graph;
    int vaults = 0;
    for (const Room& room : graph.rooms) vaults += graph.names[room.role] == "vault" ? 1 : 0;
    CHECK(vaults == (width - 2) * 50 / 3'700);
  }
}

}  // namespace delve_templates
