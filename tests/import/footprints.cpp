// Footprints, facings, waves and themes, through every file and into play.
#include <doctest/doctest.h>

#include <map>
#include <string>
#include <vector>

#include <warren/import/level.hpp>
#include <warren/import/templates.hpp>
#include <warren/io/ascii.hpp>
#include <warren/io/detail/json/rooms.hpp>
#include <warren/io/json.hpp>
#include <warren/io/ldtk.hpp>
#include <warren/io/state_json.hpp>
#include <warren/io/tiled.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace marker_footprints {

using namespace warren;
using support::sound;
using support::value_of;

const std::string bare = R"({"start": 0, "goals": [1],
  "rooms": [{"id": 0, "at": [1, 4, 0], "bounds": [1, 1, 5, 4]},
            {"id": 1, "at": [12, 4, 0], "bounds": [11, 1, 3, 4]}],
  "links": [{"from": 0, "to": 1, "doors": [[6, 3, 0], [10, 3, 0]]}],
  "markers": [{"kind": "start", "room": 0, "at": [1, 4, 0]},
              {"kind": "goal", "room": 1, "at": [12, 4, 0]}],
  "legend": {"#": {"name": "wall", "walkable": false}, ".": {"name": "floor", "walkable": true},
             "+": {"name": "door", "walkable": true}},
  "floors": [{"width": 15, "height": 6, "rows": ["###############",
                                                 "#.....#####...#",
                                                 "#.....#####...#",
                                                 "#.....+...+...#",
                                                 "#.....#####...#",
                                                 "###############"]}]})";

Document furnished() {
  Document level = value_of(read_json(bare));
  Dungeon& dungeon = level.dungeon;
  dungeon.graph.rooms[0].theme = dungeon.graph.names.intern("den");
  const auto add = [&](const char* name, Marker marker) {
    marker.name = dungeon.graph.names.intern(name);
    dungeon.markers.push_back(marker);
  };
  add("table", {.blocks = true, .room = 0, .at = {1, 2}, .size = {2, 2}, .facing = Side::east});
  add("bones", {.kind = MarkerKind::loot, .room = 0, .at = {7, 3}, .size = {2, 1}});
  add("torch", {.room = 0, .at = {8, 2}, .facing = Side::south});
  add("wyrm", {.kind = MarkerKind::monster, .room = 1, .at = {12, 1}, .size = {2, 3}, .wave = 2});
  add("skull", {.room = 1, .at = {9, 3}});
  add("banner", {.room = 1, .at = {8, 4}, .size = {2, 1}, .facing = Side::north});
  sound(dungeon);
  return level;
}

std::vector<std::string> told(const Dungeon& dungeon) {
  const Names& names = dungeon.graph.names;
  std::vector<std::string> lines;
  lines.reserve(dungeon.graph.rooms.size() + dungeon.markers.size());
  for (const Room& room : dungeon.graph.rooms) lines.emplace_back(names[room.theme]);
  for (const Marker& each : dungeon.markers) {
    lines.push_back(detail::say({names[each.name], " ", each.room, " ", each.at.point(), " ",
                                 each.size, " ", each.facing ? detail::to_int(*each.facing) : -1,
                                 " ", int{each.wave}, each.blocks ? " blocks" : ""}));
  }
  return lines;
}

ImportOptions from(const std::string& path, const std::string& text,
                   const std::string& mapping = "") {
  return {.files = [=](const std::string& asked, std::size_t) -> Result<std::string> {
    if (asked == path) return text;
    if (asked == "warren-mapping.json" && !mapping.empty()) return mapping;
    return Error{ErrorCode::file, "no such file"};
  }};
}

std::string with(std::string text, const std::string& old, const std::string& now) {
  REQUIRE(text.find(old) != text.npos);
  return text.replace(text.find(old), old.size(), now);
}

TEST_CASE("JSON holds a marker's details and a room's theme, in version 3") {
  const Document level = furnished();
  const std::string json = value_of(to_json(level));
  CHECK(json.find(R"("blocks": true, "size": [2, 2], "facing": "east"})") != json.npos);
  CHECK(fingerprint(value_of(read_json(json)).dungeon) == fingerprint(level.dungeon));
  const auto version = [](const std::string& text) {
    const std::string again = value_of(to_json(value_of(read_json(text))));
    return again.at(again.find("\"version\": ") + 11);
  };
  CHECK(version(bare) == '1');
  CHECK(version(with(bare, R"("id": 1)", R"("id": 1, "theme": "den")")) == '3');
  for (const std::string marker : {R"("size": [1, 2])", R"("facing": "north")", R"("wave": 1)"}) {
    CHECK(version(with(bare, R"("markers": [)",
                       R"("markers": [{"kind": "monster", "room": 0, "at": [2, 2, 0], )" + marker +
                           "},")) == '3');
  }
  const auto problem = [&](const std::string& old, const std::string& now) {
    const Result<Document> read = read_json(with(json, old, now));
    return read ? "" : read.error().message;
  };
  CHECK(problem("[2, 2]", "[2, 5]") == "markers[2].size: 2x5 runs off the map");
  CHECK(problem("[2, 2]", "[0, 2]").starts_with("markers[2].size[0]: "));
  CHECK(problem(R"("facing": "east")", R"("facing": "up")").starts_with("markers[2].facing: "));
  CHECK(problem(R"("wave": 2)", R"("wave": 256)").starts_with("markers[5].wave: "));
  CHECK(problem(R"("goal",)", R"("goal", "size": [2, 1],)").starts_with("markers[1].size: only"));
}

TEST_CASE("a saved game outlives furnishing") {
  const Graph before = value_of(read_json(bare)).dungeon.graph;
  Graph after = furnished().dungeon.graph;
  after.rooms[0].at = {2, 4};
  CHECK(read_state(after, value_of(to_json(before, first_state(before)))));
}

TEST_CASE("ASCII shows whole footprints, and what blocks over what lies flat") {
  Document level = furnished();
  level.dungeon.markers.push_back(
      {.kind = MarkerKind::loot, .room = 0, .at = {2, 1}, .size = {3, 2}});
  CHECK(value_of(to_ascii(level, {.legend = false})) ==
        "###############\n"
        "#.$$$.#####.mm#\n"
        "#&&$$.##&##.mm#\n"
        "#&&...+$$&+.mm#\n"
        "#@....##&&#.*.#\n"
        "###############\n");
}

TEST_CASE("a walker bumps into any tile of a footprint") {
  const Document level = furnished();
  Walker walker(level.dungeon);
  CHECK_FALSE(walker.walk(Side::north).moved);
  CHECK(walker.walk(Side::east).moved);
  CHECK_FALSE(walker.walk(Side::north).moved);
  CHECK(walker.walk(Side::east).moved);
  CHECK(walker.walk(Side::north).moved);
}

TEST_CASE("no wall is dug behind any tile of a footprint") {
  Dungeon dungeon = value_of(zelda({}, 1));
  const std::vector<DiggableWall> walls = diggable_walls(dungeon, 0);
  REQUIRE_FALSE(walls.empty());
  const DiggableWall wall = walls[0];
  dungeon.markers.push_back(
      {.room = wall.from, .at = detail::stepped(wall.at, direction(wall.faces) * -2)});
  dungeon.markers.back().size = wall.faces == Side::east ? Size{3, 1} : Size{1, 3};
  CHECK_FALSE(detail::is_among(wall, diggable_walls(dungeon, 0)));
}

TEST_CASE("a new layout of a furnished graph has no themes") {
  Graph graph = value_of(flow({}, 1)).graph;
  for (Room& room : graph.rooms) room.theme = graph.names.intern("den");
  for (const Room& room : value_of(flow({.graph = graph}, 2)).graph.rooms)
    CHECK(room.theme == Name::none);
}

TEST_CASE("joined zones keep their themes and footprints") {
  Dungeon zone = value_of(read_json(bare)).dungeon;
  zone.graph.rooms[0].theme = zone.graph.names.intern("den");
  zone.markers = {
      {.room = 0, .at = {2, 1}, .own_kind = zone.graph.names.intern("rug"), .size = {3, 2}}};
  Dungeon other = value_of(read_json(bare)).dungeon;
  other.graph.rooms[1].theme = other.graph.names.intern("crypt");
  other.markers.clear();
  const Dungeon map = value_of(join_zones({{other}, {zone}}, 0, 1));
  CHECK(map.graph.names[map.graph.rooms[1].theme] == "crypt");
  CHECK(map.graph.names[map.graph.rooms[2].theme] == "den");
  REQUIRE(map.markers.size() == 1);
  CHECK(map.markers[0].size == Size{3, 2});
}

TEST_CASE("a furnished level reads back whole from each editor's file") {
  const Document level = furnished();
  const std::map<std::string, std::string> files = {
      {"a.tmx", value_of(to_tmx(level))},
      {"b.tmx", value_of(to_tmx(level, {.portable = false}))},
      {"a.tmj", value_of(to_tmj(level))},
      {"a.ldtk", value_of(to_ldtk(level))}};
  for (const auto& file : files) {
    INFO(file.first);
    const Document back = value_of(import_level(file.first, from(file.first, file.second)));
    CHECK(told(back.dungeon) == told(level.dungeon));
    sound(back.dungeon);
    CHECK(back.dungeon.graph.doubts.empty());
    CHECK(back.warnings.empty());
  }
}

TEST_CASE("a footprint that bars a corridor is doubted when it is read back") {
  Document level = furnished();
  level.dungeon.markers[3].blocks = true;
  const Document back = value_of(import_level("a.tmx", from("a.tmx", value_of(to_tmx(level)))));
  CHECK_FALSE(back.dungeon.graph.doubts.empty());
}

// A room of 9x7 with a bed of 3x2 at 2,2.
std::string drawn_with(const std::string& properties) {
  std::string cells;
  for (int i = 0; i < 63; ++i)
    cells += std::string(i > 0 ? "," : "") + (i < 9 || i > 53 || i % 9 % 8 == 0 ? "1" : "2");
  return "<map orientation='orthogonal' width='9' height='7' tilewidth='16' tileheight='16'>"
         "<properties><property name='mirror' value='true'/><property name='rotate' value='true'/>"
         "<property name='doors_anywhere' value='true'/></properties>"
         "<tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='2'>"
         "<image source='t.png' width='32' height='16'/><tile id='0' type='wall'/>"
         "<tile id='1' type='floor'/></tileset><layer name='Ground' width='9' height='7'>"
         "<data encoding='csv'>" +
         cells +
         "</data></layer><objectgroup name='Things'>"
         "<object type='prop' name='bed' x='32' y='32' width='48' height='32'><properties>"
         "<property name='owner' value='Ada'/><property name='facing' value='east'/>"
         "<property name='wave' value='3'/>" +
         properties + "</properties></object></objectgroup></map>";
}
const std::string asks = "<property name='footprint' type='bool' value='true'/>";

TEST_CASE("an object's size and facing are Warren's only on request") {
  const auto bed_of = [](const std::string& properties, const std::string& mapping = "") {
    return told(value_of(import_level("a.tmx", from("a.tmx", drawn_with(properties), mapping)))
                    .dungeon)
        .back();
  };
  CHECK(bed_of("") == "bed 0 3,3 1x1 -1 0");
  CHECK(bed_of("<property name='footprint' value='muddy'/>") == "bed 0 3,3 1x1 -1 0");
  CHECK(bed_of(asks) == "bed 0 2,2 3x2 1 3");
  CHECK(bed_of("", R"({"objects": {"prop": {"is": "prop", "footprint": true}}})") ==
        "bed 0 2,2 3x2 1 3");
  CHECK(bed_of("", R"({"objects": {"prop": {"is": "prop", "facing": "west"}}})") ==
        "bed 0 3,3 1x1 3 0");
  CHECK_FALSE(
      import_level("a.tmx", from("a.tmx", with(drawn_with(asks), "width='48'", "width='128'"))));
  CHECK_FALSE(import_level("a.tmx", from("a.tmx", with(drawn_with(asks), "'prop'", "'key'"))));
}

TEST_CASE("a spot from an editor turns with its room, and keeps its properties") {
  const TemplateSet plain = value_of(import_templates({"a.tmx"}, from("a.tmx", drawn_with(""))));
  const Dungeon small = value_of(stamp_template(plain, "a", 1));
  CHECK(told(small).back() == "bed 0 3,3 1x1 -1 0");
  CHECK(marker_property(small, plain, small.markers[0], "facing").value_or("") == "east");

  const TemplateSet set = value_of(import_templates({"a.tmx"}, from("a.tmx", drawn_with(asks))));
  const std::vector<std::string> poses = {"2,2 3x2 1", "4,2 3x2 3", "2,3 3x2 1", "4,3 3x2 3",
                                          "2,2 2x3 2", "3,2 2x3 2", "2,4 2x3 0", "3,4 2x3 0"};
  for (std::size_t pose = 0; pose < poses.size(); ++pose) {
    Dungeon room = value_of(stamp_template(set, "a", detail::to_int(pose), 1));
    room.graph.goals = {0};
    CHECK(told(room).back() == "bed 0 " + poses[pose] + " 0");
    CHECK(marker_property(room, set, room.markers[0], "owner").value_or("") == "Ada");
    const std::string map = value_of(to_tmx({room}, {.templates = set}));
    CHECK(map.find("Ada") != map.npos);
    CHECK(map.find("\"own_wave\"") != map.npos);
  }
}

TEST_CASE("a config embeds the footprints of rooms from an editor") {
  detail::ImportedRooms rooms;
  detail::ImportedRoom& room = rooms.rooms.emplace_back();
  room.sketch = {{.name = "a"}, Grid<Tile>({5, 5}, Tile::floor)};
  room.sketch.spots = {{.at = {{1, 1}}, .name = "bed", .size = {1, 2}, .facing = Side::west}};
  room.properties.emplace_back();
  const TemplateSpots spot =
      value_of(detail::read_rooms("a", detail::json_of_rooms(rooms))).rooms[0].sketch.spots[0];
  CHECK(spot.size == Size{1, 2});
  CHECK(spot.facing == Side::west);
}

}  // namespace marker_footprints
