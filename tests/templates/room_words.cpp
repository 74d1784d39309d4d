// What each of the template format's words for doorways and content does.
#include <doctest/doctest.h>

#include <algorithm>
#include <set>
#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;
using support::refused;
using support::value_of;

namespace {

// The error, or else all faults and then all warnings.
std::string complaints_of(const std::string& text) {
  const auto set = read_templates(text, "f");
  if (!set) return "error " + set.error().message;
  const TemplateReport report = audit_templates(*set);
  std::string all;
  for (const TemplateFault& fault : report.faults) all += "fault " + fault.message;
  for (const TemplateFault& warning : report.warnings) all += "warning " + warning.message;
  return all;
}

void complains(const std::string& text, const std::string& opening, const std::string& words) {
  const std::string said = complaints_of(text);
  CAPTURE(said);
  CHECK(said.starts_with(opening));
  CHECK(said.find(words) != std::string::npos);
}

Dungeon room_of(const std::string& text, int seed = 1) {
  const TemplateSet set = value_of(read_templates(text));
  return value_of(stamp_template(set, set.rooms()[0].name, seed));
}

std::string row_of(const Dungeon& room, int y) {
  std::string row;
  for (const Tile tile : room.floors[0].row(y)) row += room.legend.symbol(tile);
  return row;
}

}  // namespace

TEST_CASE("a doorway has a width, a socket, a use and may be required") {
  const TemplateSet set =
      value_of(read_templates("Doorway a SOCKET Sewer entrance required\nroom it shape free\n"
                              "#+++##\n#....#\na....#\na....#\n######\n"));
  const std::vector<Doorway>& ways = set.rooms()[0].doorways;
  REQUIRE(ways.size() == 2);
  CHECK((ways[0].at == Point{1, 0} && ways[0].side == Side::north && ways[0].width == 3));
  CHECK((ways[1].at == Point{0, 2} && ways[1].side == Side::west && ways[1].width == 2));
  CHECK((ways[1].socket == "sewer" && ways[1].use == DoorwayUse::entrance && ways[1].required));
  CHECK((ways[0].socket.empty() && !ways[0].required));
}

TEST_CASE("doors anywhere gives the stretches of wall that have floor behind them") {
  const TemplateSet set = value_of(
      read_templates("room it shape free doors anywhere\n######\n#..~.#\n#....#\n######\n"));
  std::multiset<int> north;
  for (const Doorway& way : set.rooms()[0].doorways) {
    CHECK(way.anywhere);
    if (way.side == Side::north) north.insert(way.width);
  }
  CHECK(north == std::multiset<int>{1, 2});
  CHECK(set.rooms()[0].doorways.size() == 5);
}

TEST_CASE("a refused room is told its place, and the word that would make it legal") {
  const std::string corner = "######\n#..#.#\n+...##\n######\n";
  complains("room it shape free\n" + corner, "fault f:3:5: ", "`moves 8`");
  CHECK(complaints_of("moves 8\nroom it shape free\n" + corner).empty());
  const std::string cell = "#######\n+..~c.#\n#..~..#\n#######\n";
  complains("spot c loot\nroom it shape free\n" + cell, "fault f:4:5: ", "`pockets`");
  CHECK(complaints_of("spot c loot\nroom it shape free pockets\n" + cell).empty());
  complains("spot c key\nroom it shape free pockets\n" + cell, "fault f:4:5: ", "in a pocket");
  complains("spot m monster\nroom it shape free\nm.\n.%\n", "error f:3:1: ", "`feature`");
  CHECK(complaints_of("spot m monster\nroom it feature\nm.\n.%\n").empty());
  complains("room it feature\n%%%\n%.%\n%%%\n", "fault f:3:2: ", "`pockets`");
  complains("room it\n###\n+.#\n###\n", "error f:1:1: ", "`shape free`");
  complains("room it shape free\n###\n#.#\n###\n", "warning f:1:1: ", "`doors anywhere`");
  complains("room it shape free\n+##\n#.#\n###\n", "error f:2:1: ", "not in a corner");
  complains("room it shape free\n#+#\n #.#\n ###\n", "warning f:3:2: ", "'-'");
  complains("spot n npc\n", "error f:1:8: ", "`kind npc`");
  complains("room it shape free roles vault pockets\n#+#\n#.#\n###\n",
            "warning f:1:32: ", "as a role");
  complains("moves 8\nmoves 4\n", "error f:2:7: ", "already");
  complains("together x\n", "error f:1:10: ", "a chance or a spot");
  complains("spot m monster bat on pit\nroom it feature\nm\n", "error f:3:1: ", "not on floor");
}

TEST_CASE("sockets that can never meet are a fault") {
  const auto pair = [](const std::string& first, const std::string& second,
                       const std::string& row = "#B##") {
    return "doorway A " + first + "\ndoorway B " + second +
           "\nroom a shape free uses 1\n#A#\n#.#\n###\nroom b shape free uses 1\n" + row +
           "\n#..#\n####\n";
  };
  CHECK(complaints_of(pair("socket x", "socket x")).empty());
  CHECK(complaints_of(pair("socket x exit", "socket X entrance")).empty());
  complains(pair("socket x", "socket y"), "fault f:4:2: ", "can never meet");
  complains(pair("socket x exit", "socket x exit"), "fault f:4:2: ", "matching entrance");
  complains(pair("socket x", "socket x", "#BB#"), "fault f:4:2: ", "1 wide");
  complains("doorway A socket x\nroom a shape free\n#A#\n#.#\n###\n", "warning f:3:2: ", "a copy");
}

TEST_CASE("an inner door is a tile of the legend, unless the game has its own") {
  const std::string drawing = "room it shape free\n#+###\n#.+.#\n#####\n";
  const Dungeon room = room_of(drawing);
  CHECK(room.legend.name(room.tile({2, 1, 0})) == "inner_door");
  CHECK((room.walkable({2, 1, 0}) && room.graph.links.empty()));
  CHECK(row_of(room_of("tile D inner_door walkable opaque\n" + drawing), 1) == "#.D.#");
  CHECK(row_of(room_of("tile / ramp walkable\n" + drawing), 1) == "#.0.#");
  complains("tile D inner_door solid\n" + drawing, "error f:2:1: ", "walkable");
}

TEST_CASE("chance tiles come together, or as one of several") {
  const auto rows = [](const std::string& rule) {
    std::set<std::string> seen;
    for (int seed = 0; seed < 100; ++seed) {
      const std::string text = "chance a 50 block\nchance b 50 water\n" + rule;
      seen.insert(row_of(room_of(text + "\nroom it feature\naab\n", seed), 2).substr(2, 3));
    }
    return seen;
  };
  CHECK(rows("").size() == 8);
  CHECK(rows("together a b") == std::set<std::string>{"...", "%%~"});
  CHECK(rows("one_of a b") == std::set<std::string>{"%%.", "..~"});
  CHECK(rows("one_of a") == std::set<std::string>{"%..", ".%.", "%.~", ".%~"});
  complains("chance a 50 block\nchance b 40 water\ntogether a b\nroom it feature\nab\n",
            "error f:5:2: ", "the same chance");
}

TEST_CASE("wall markers, the game's own kinds and loot in pockets outlast populate") {
  Dungeon room = room_of(
      "kind npc\nspot n npc\nspot t prop torch on wall\nspot c loot\nroom it shape free pockets\n"
      "#t#########\n+n......~c#\n###########\n");
  room.graph.goals = {0};
  const SpawnTables tables =
      value_of(SpawnTables::make({{.kind = MarkerKind::loot, .spawns = {{"gem"}}}}));
  room = value_of(populate(std::move(room), {&tables}, 1));
  CHECK(audit(room).empty());
  std::set<std::string> seen;
  for (const Marker& marker : room.markers) {
    if (marker.kind <= MarkerKind::goal) continue;
    seen.insert(std::string(room.graph.names[marker.own_kind]) + "/" +
                std::string(room.graph.names[marker.name]) + std::to_string(marker.at.x));
  }
  CHECK(seen == std::set<std::string>{"/gem9", "/torch1", "npc/1"});
  CHECK(room.tile({1, 0, 0}) == Tile::wall);
  room.graph.rooms[0].pockets = false;
  CHECK_FALSE(audit(room).empty());
}

TEST_CASE("the audit goes by the dungeon's moves") {
  Dungeon room = room_of("moves 8\nroom it shape free\n######\n#..#.#\n+...##\n######\n");
  room.graph.goals = {0};
  room = value_of(populate(std::move(room), {}, 1));
  CHECK(audit(room).empty());
  room.moves = 4;
  CHECK_FALSE(audit(room).empty());
}

TEST_CASE("sight goes by a tile's traits") {
  const Dungeon room = room_of(
      "tile 1 reeds walkable opaque\ntile 2 lava solid transparent\ntile 3 ice walkable\n"
      "tile 4 rock solid\nroom it feature\n1234\n");
  std::string clear;
  for (int x = 2; x < 6; ++x) clear += map_of(room).transparent({x, 2}) ? 'y' : 'n';
  CHECK(clear == "nyyn");
}

TEST_CASE("a free shape turns and mirrors, and its sheet shows each pose") {
  const TemplateSet set =
      value_of(read_templates("room it shape free mirror rotate\n#####\n#~..#\n+...#\n#####\n"));
  REQUIRE(set.rooms()[0].poses == 8);
  std::set<std::string> forms;
  for (int pose = 0; pose < 8; ++pose)
    forms.insert(support::picture(value_of(stamp_template(set, "it", pose, 1)).floors[0]));
  CHECK(forms.size() == 8);
  CHECK(refused(stamp_template(set, "it", 8, 1), "pose"));
  const Dungeon sheet = value_of(template_sheet(set, 1));
  CHECK(sheet.graph.label(0) == "it");
  CHECK(std::ranges::count(sheet.floors[0].cells(), Tile::door) == 8);
}

TEST_CASE("a set made in code is the same as one read from text, and has the same checks") {
  TemplateSketch sketch = {{.name = "it", .shape = "free"}, Grid<Tile>({6, 4}, Tile::wall)};
  sketch.tiles.fill({1, 1, 4, 2}, Tile::floor);
  sketch.doorways = {{.at = {{1, 0}, {2, 0}}}};
  sketch.spots = {{.at = {{4, 2}}, .kind = MarkerKind::monster}};
  sketch.chances = {{{{4, 1}}, Tile::water, {50}}};
  const TemplateSet set = value_of(make_templates({sketch}));
  CHECK(set.rooms()[0].doorways.at(0).width == 2);
  for (int seed = 0; seed < 8; ++seed) {
    CHECK(value_of(stamp_template(set, "it", seed)) ==
          room_of("spot m monster\nchance w 50 water\nroom it shape free\n"
                  "#++###\n#...w#\n#...m#\n######\n",
                  seed));
  }
  const auto changed = [&](auto change) {
    TemplateSketch other = sketch;
    change(other);
    return make_templates({other});
  };
  CHECK(refused(changed([](auto& s) { s.doorways[0].at = {{0, 0}}; }), "tile 0,0: in room \"it\""));
  CHECK(refused(changed([](auto& s) { s.spots[0].at = {{9, 9}}; }), "tile 9,9: "));
  CHECK(refused(changed([](auto& s) { s.spots[0].at = {{4, 1}}; }), "more than one"));
  CHECK(refused(changed([](auto& s) { s.spots[0].kind = MarkerKind::goal; }), "a spot is for"));
  CHECK(refused(changed([](auto& s) { s.chances[0].tile = custom_tile(0); }), "ground"));
  CHECK(refused(changed([](auto& s) { s.room.shape = "3x3"; }), "needs a shape"));
  CHECK(refused(changed([](auto& s) { s.room.weight = 0; }), "weight"));
  CHECK(refused(changed([](auto& s) { s.tiles = {}; }), "width"));
  CHECK(refused(make_templates({sketch, sketch}), "two rooms"));
  CHECK(refused(make_templates({sketch}, {.moves = 6}), "4 or 8"));
}

TEST_CASE("the built-in free shapes are many, and sound in every pose") {
  const TemplateSet& set = free_templates();
  CHECK(complaints_of(std::string(free_template_text)).empty());
  CHECK(std::ranges::count(set.rooms(), false, &RoomTemplate::feature) >= 40);
  int hubs = 0;
  for (const RoomTemplate& design : set.rooms()) {
    CAPTURE(design.name);
    hubs += design.doorways.size() >= 8 && !design.doors_anywhere ? 1 : 0;
    for (int pose = 0; pose < design.poses; ++pose) {
      Dungeon room = value_of(stamp_template(set, design.name, pose, pose));
      room.graph.goals = {0};
      CHECK(audit(value_of(populate(std::move(room), {&support::dense_spawns()}, pose))).empty());
    }
  }
  CHECK(hubs >= 3);
}
