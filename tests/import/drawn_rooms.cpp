// Rooms load as games draw them: with thick walls, empty floor, and doors wherever they look right.
#include <doctest/doctest.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include <warren/import/templates.hpp>
#include <warren/io/detail/tiled/art.hpp>
#include <warren/templates/detail/pose.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;

namespace {

using RoomRows = std::vector<std::string>;
using RoomFiles = std::map<std::string, std::string>;

// ' ' is an empty cell. D is a `doorway` object on wall, d one on floor and e one on an empty cell.
// O and o are `door` objects on wall and floor, and m is a monster.
std::string room_as_tmx(const RoomRows& rows, const std::string& flags = "") {
  const std::string size =
      "width='" + std::to_string(rows[0].size()) + "' height='" + std::to_string(rows.size()) + "'";
  std::string cells;
  std::string objects;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    for (std::size_t x = 0; x < rows[y].size(); ++x) {
      const char c = rows[y][x];
      const std::size_t at = std::string_view(" #.+:%DdeOom").find(c);
      cells += std::string(cells.empty() ? "" : ",") + "012345120122"[at];
      if (at < 6) continue;
      objects += std::string("<object type='") +
                 (at < 9     ? "doorway"
                  : c == 'm' ? "monster"
                             : "door") +
                 "' x='" + std::to_string(16 * x + 8) + "' y='" + std::to_string(16 * y + 8) +
                 "'/>";
    }
  }
  return "<map orientation='orthogonal' " + size + " tilewidth='16' tileheight='16'><properties>" +
         flags +
         "</properties><tileset firstgid='1' name='t' tilewidth='16' tileheight='16' tilecount='5'>"
         "<image source='t.png' width='80' height='16'/><tile id='0' type='wall'/>"
         "<tile id='1' type='floor'/><tile id='2' type='door'/><tile id='3' type='pit'/>"
         "<tile id='4' type='block'/></tileset><layer name='Ground' " +
         size + "><data encoding='csv'>" + cells + "</data></layer><objectgroup name='Things'>" +
         objects + "</objectgroup></map>";
}

std::string room_flag(const std::string& name, const std::string& value = "true") {
  return "<property name='" + name + "' value='" + value + "'/>";
}

Result<TemplateSet> import_drawn(const RoomFiles& rooms, bool empty_is_floor = false,
                                 std::string_view shape = "free") {
  const auto files = [&](const std::string& path, std::size_t) -> Result<std::string> {
    if (path == "warren-mapping.json" && empty_is_floor)
      return std::string(R"({"otherwise": "floor"})");
    if (rooms.contains(path)) return rooms.at(path);
    return Error{ErrorCode::file, "no such file"};
  };
  std::vector<std::string> paths;
  for (const auto& room : rooms) paths.push_back(room.first);
  return import_templates(paths, {.files = files}, shape);
}

// The first room with no door in use, but with '+' where each doorway has its outer face.
RoomRows sealed_room(const TemplateSet& set) {
  REQUIRE(audit_templates(set).faults.empty());
  const RoomTemplate& room = set.rooms()[0];
  const Dungeon alone = support::value_of(stamp_template(set, room.name, 1));
  RoomRows rows;
  for (int y = 0; y < room.size.height; ++y) {
    rows.emplace_back();
    for (const Tile tile : alone.floors[0].row(y)) rows.back() += alone.legend.symbol(tile);
  }
  for (const Doorway& way : room.doorways) {
    for (const Point at : detail::points_in(detail::tiles_of(way)))
      rows[detail::to_size(at.y)][detail::to_size(at.x)] = '+';
  }
  return rows;
}

void check_reading(const RoomRows& drawn, const RoomRows& wanted, bool empty_is_floor = false,
                   const std::string& flags = "") {
  const auto text = [](const RoomRows& rows) {
    std::string all;
    for (const std::string& row : rows) all += "\n" + row;
    return all;
  };
  INFO(text(drawn));
  const auto set = import_drawn({{"a.tmx", room_as_tmx(drawn, flags)}}, empty_is_floor);
  CHECK(text(sealed_room(support::value_of(set))) == text(wanted));
}

TemplateSet editor_case(const std::string& file, const std::string& mapping = "") {
  const std::string folder = WARREN_SOURCE_DIR "/tests/editor-cases/";
  return support::value_of(
      import_templates({folder + file}, {.mapping = mapping.empty() ? "" : folder + mapping}));
}

Graph chain_of_three() {
  return support::value_of(make_graph({.start = "a",
                                       .goals = {"c"},
                                       .rooms = {{"a"}, {"b", {"small"}}, {"c"}},
                                       .links = {{"a", "b"}, {"b", "c", "small"}}}));
}

// A box with walls of any thickness, and a door in each side, each drawn in one of the ways.
RoomRows random_drawn_room(Random<>& random, bool empty_is_floor, bool has_doors) {
  const int margin = random.between(0, 2);
  const char outside = !empty_is_floor && random.chance(40) ? '.' : ' ';
  const char floor = empty_is_floor ? ' ' : '.';
  std::array<int, 4> thick = {};
  for (int& each : thick) each = random.between(has_doors ? 1 : 2, 4);
  const Rect inner = {margin + thick[3], margin + thick[0], random.between(7, 11),
                      random.between(7, 9)};
  const Rect walls = {margin, margin, inner.width + thick[1] + thick[3],
                      inner.height + thick[0] + thick[2]};
  Grid<char> cells(walls.grown(margin).size(), outside);
  cells.fill(walls, '#');
  cells.fill(inner, floor);
  for (const Side side : has_doors ? std::span<const Side>(all_sides) : std::span<const Side>()) {
    const Point out = direction(side);
    Point at = inner.center() + detail::along(side) * random.between(-1, 1);
    while (inner.contains(at + out)) at = at + out;
    const int depth = thick[detail::to_size(side)];
    const bool neck = random.chance(40);
    for (int i = 1; neck && i <= depth; ++i) cells[at + out * i] = floor;
    const int place = random.between(-1, depth);
    const char object = place > 0 && !neck ? (random.chance(50) ? 'D' : 'O')
                        : empty_is_floor   ? 'e'
                                           : (random.chance(50) ? 'd' : 'o');
    cells[at + out * place] = random.chance(30) ? '+' : object;
  }
  RoomRows rows;
  for (int y = 0; y < cells.height(); ++y)
    rows.emplace_back(cells.row(y).begin(), cells.row(y).end());
  return rows;
}

}  // namespace

TEST_CASE("each room among the editor cases has the doorways that were drawn") {
  const auto check = [](const TemplateSet& set, std::size_t doorways, int width) {
    REQUIRE(set.rooms().size() == 1);
    CHECK(audit_templates(set).usable());
    CHECK(audit_templates(set).warnings.empty());
    CHECK(set.rooms()[0].doorways.size() == doorways);
    for (const Doorway& way : set.rooms()[0].doorways) CHECK(way.width == width);
    for (std::uint64_t seed = 0; seed < 10; ++seed)
      support::sound(flow({.graph = chain_of_three(), .templates = set}, seed));
  };
  check(editor_case("empty-both-ways-room.ldtk", "empty-both-ways-room.mapping.json"), 4, 1);
  check(editor_case("pit-at-edge.tmx"), 3, 1);
  check(editor_case("thick-walls.tmx"), 4, 1);
  check(editor_case("doors-as-points.tmx"), 4, 1);
  check(editor_case("doors-in-necks.tmx"), 2, 1);
  check(editor_case("doors-as-gaps.ldtk"), 2, 2);
  check(editor_case("doors-as-tiles.tmx", "doors-as-tiles.mapping.json"), 2, 2);

  const TemplateSet anywhere = editor_case("thick-walls-anywhere.tmx");
  CHECK(sealed_room(anywhere) == RoomRows{"##+++++++##", "###########", "+#.......#+",
                                          "+#.......#+", "+#.......#+", "+#.......#+",
                                          "###########", "##+++++++##"});
  support::sound(flow({.templates = anywhere}, 1));
}

TEST_CASE("a door cuts out through any wall, and leaves it whole when unused") {
  const RoomRows whole = {"###+###", "#######", "#######", "#.....#",
                          "#.....#", "#.....#", "#######"};
  for (std::size_t y = 0; y < 5; ++y) {
    for (const char door : std::string(y < 3 ? "DO+" : "do+")) {
      RoomRows drawn = whole;
      drawn[0][3] = '#';
      drawn[y][3] = door;
      drawn.insert(drawn.end() - 1, 2, "#.....#");
      RoomRows wanted = whole;
      wanted.insert(wanted.end() - 1, 2, "#.....#");
      check_reading(drawn, wanted);
    }
  }
  // It lies just outside.
  check_reading({"  e  ", "#####", "#...#", "#####"}, {"##+##", "#...#", "#####"});
  // It lacks a jamb.
  check_reading({"#####", "d...#", " ####"}, {"#####", "+...#", "#####"});
  // The outer face is uneven.
  check_reading({"  #   ", "######", "##++##", "#....#", "######"},
                {" #++# ", "######", "######", "#....#", "######"});
}

TEST_CASE("a neck is walled up as far as its door") {
  const RoomRows sealed = {" #+# ", " ### ", "#####", "#...#", "#...#", "#####"};
  for (const char* inner_end : {"##d##", "##o##", "##+##", "##D##"})
    check_reading({" #.# ", " #.# ", inner_end, "#...#", "#...#", "#####"}, sealed);
  check_reading({" #.# ", " #.# ", "##.##", "#.d.#", "#...#", "#####"}, sealed);
  const RoomRows open = {" #+# ", " #.# ", "##.##", "#...#", "#...#", "#####"};
  for (const char* outer_end : {" #d# ", " #.# ", " #+# "}) {
    const RoomRows drawn = {outer_end, " #.# ", "##.##", "#...#", "#...#", "#####"};
    check_reading(drawn, open);
    check_reading(drawn, sealed, false, room_flag("seal_necks"));
  }
  // A point before a wide neck stands for all of it. A spot keeps its floor.
  check_reading({"##..##", "##..##", "#.d..#", "#....#", "######"},
                {"##++##", "######", "#....#", "#....#", "######"});
  check_reading({"##.##", "##.##", "##m##", "#.d.#", "#...#", "#####"},
                {"##+##", "#####", "##.##", "#...#", "#...#", "#####"});
}

TEST_CASE("a door between two floors stays within its room") {
  check_reading({"#######", "....O.#", "#...#.#", "#######"},
                {"#######", "+.../.#", "#...#.#", "#######"});
  check_reading({"#######", "....+.#", "#...###", "#######"},
                {"#######", "+.../.#", "#...###", "#######"});
}

TEST_CASE("floor stops at the walls, whether it is empty or painted") {
  const RoomRows wanted = {"###+###   ", "#.....#   ", "#.....##+#",
                           "+........#", "#..####..#", "####  ####"};
  for (const char floor : {' ', '.'}) {
    for (const std::size_t margin : {0U, 2U}) {
      RoomRows drawn(margin, std::string(10 + 2 * margin, floor));
      for (std::string row : wanted) {
        for (char& c : row) c = c == '#' ? c : floor;
        drawn.push_back(std::string(margin, floor) + row + std::string(margin, floor));
      }
      drawn.insert(drawn.end(), margin, std::string(10 + 2 * margin, floor));
      check_reading(drawn, wanted, floor == ' ');
    }
  }
  // A door may open on a bay, and a hollow in the wall is no floor.
  check_reading({"####   ####", "#  #   #  #", "#  ##e##  #", "#         #", "# ###     #",
                 "# # #     #", "###########"},
                {"####   ####", "#..#   #..#", "#..##+##..#", "#.........#", "#.###.....#",
                 "#.# #.....#", "###########"},
                true);
  // The room is the part that has the door, though the gap between its walls is larger.
  check_reading({"#D###########", "#  #        #", "#  #        #", "#############"},
                {"#+###########", "#..#        #", "#..#        #", "#############"}, true);
  // An empty bay is no room, though it is larger. But one with a narrow mouth might be.
  RoomRows horns = {"#####      #####", "# ##        ## #", "# ##        ## #", "# ##        ## #",
                    "# ############ #", "#              #", "####### ########"};
  check_reading(horns,
                {"#####      #####", "#.##        ##.#", "#.##        ##.#", "#.##        ##.#",
                 "#.############.#", "#..............#", "#######+########"},
                true);
  horns[0] = "#######  #######";
  CHECK(!audit_templates(support::value_of(import_drawn({{"a.tmx", room_as_tmx(horns)}}, true)))
             .usable());
  // Walls that meet only at their corners are filled in.
  check_reading({" # # ", "#   #", "#   #", " ### "}, {"##+##", "#...#", "#...#", "#####"}, true);
}

TEST_CASE("what is no floor may lie on a room's edge") {
  check_reading({"##.##", "#...#", "#...#", "#:::#"},
                {"##+##", "#...#", "#...#", "#:::#", "#####"});
  check_reading({"#:.:#", "#...#", "#####"}, {"##+##", "#:.:#", "#...#", "#####"});

  // On the slot grid, the room keeps its size.
  const RoomRows plain = {"###.###", "#.....#", "#.....#", ".......",
                          "#.....#", "#.....#", "###.###"};
  RoomRows pit = plain;
  pit[5] = "#::.::#";
  pit[6] = "#::.::#";
  const TemplateSet set = support::value_of(
      import_drawn({{"a.tmx", room_as_tmx(pit)}, {"b.tmx", room_as_tmx(plain)}}, false, "1x1"));
  CHECK(sealed_room(set) ==
        RoomRows{"###+###", "#.....#", "#.....#", "+.....+", "#.....#", "#::.::#", "###+###"});
  CHECK(audit_templates(set).warnings.size() == 1);
  support::sound(zelda({.templates = set}, 1));
}

TEST_CASE("a piece of corridor does not stop its set, even on the slot grid") {
  const RoomFiles rooms = {
      {"a.tmx", room_as_tmx({"#..#"})},
      {"b.tmx", room_as_tmx({"##..##", "#....#", "......", "......", "#....#", "##..##"})}};
  const TemplateSet set = support::value_of(import_drawn(rooms, false, "1x1"));
  CHECK(sealed_room(set) == RoomRows{"#++#", "#..#", "#++#"});
  check_reading({"##", ".#", "..", "#.", "##"}, {"### ", "+.##", "+..+", "##.+", " ###"});
  check_reading({"#..#", "####"}, {"#++#", "#..#", "####"});
  check_reading({"####", "##.#", "#..#"}, {"####", "##.#", "#..#", "#++#"});
  support::sound(zelda({.templates = set}, 1));
}

TEST_CASE("a room meets the others though its doorways are of another width") {
  const RoomRows narrow = {"###.###", "#.....#", "#.....#", ".......",
                           "#.....#", "#.....#", "###.###"};
  const RoomRows wide = {"##...##", "##...##", "#.....#", "#.....#", "#.....#", "#######"};
  RoomFiles rooms = {{"a.tmx", room_as_tmx(wide, room_flag("roles", "boss"))},
                     {"b.tmx", room_as_tmx(narrow)},
                     {"c.tmx", room_as_tmx(narrow)}};
  const TemplateSet set = support::value_of(import_drawn(rooms));
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const Dungeon level = support::sound(flow({.graph = chain_of_three(), .templates = set}, seed));
    CHECK(level.graph.names[level.graph.rooms[2].template_name] == "a");
  }
  check_reading(wide, {"###+###", "#######", "#.....#", "#.....#", "#.....#", "#######"}, false,
                room_flag("door_width", "1") + room_flag("seal_necks"));
}

TEST_CASE("one error names every room that cannot be used, and the line that skips them") {
  const auto set = import_drawn(
      {{"blank.tmx", room_as_tmx({"  ", "  "})},
       {"corner.tmx", room_as_tmx({"D####", "#...#", "#####"})},
       {"far.tmx",
        room_as_tmx({"#######", "#.....#", "#.....#", "#..d..#", "#.....#", "#.....#", "#######"})},
       {"good.tmx", room_as_tmx({"##.##", "#...#", "#####"})},
       {"open.tmx", room_as_tmx({"...", "..."})},
       {"split.tmx", room_as_tmx({"#.#####", "#..#.m#", "#######"})}});
  REQUIRE(!set);
  const std::string& message = set.error().message;
  for (const char* part :
       {"4 rooms cannot be used",
        "corner.tmx: the object \"doorway\" at 0,0: a doorway must be in a straight wall",
        "far.tmx: the object \"doorway\" at 3,3: a doorway must be in the outer wall",
        "open.tmx: no walls enclose its floor",
        "split.tmx: ", R"({"levels": {"skip": ["corner", "far", "open", "split"]}})"})
    CHECK_MESSAGE(message.find(part) != message.npos, message);

  const TemplateSet good =
      support::value_of(import_drawn({{"blank.tmx", room_as_tmx({"  ", "  "})},
                                      {"good.tmx", room_as_tmx({"## ##", "#   #", "#####"})}},
                                     true));
  CHECK(good.rooms().size() == 1);
  REQUIRE(audit_templates(good).warnings.size() == 1);
  CHECK(audit_templates(good).warnings[0].message ==
        "blank.tmx: nothing is drawn in it, so it is left out");
}

TEST_CASE("rooms with walls of any thickness and doors of any style give sound levels") {
  const Graph loop = support::value_of(make_graph(
      {.start = "a",
       .goals = {"f"},
       .rooms = {{"a"}, {"b"}, {"c"}, {"d", {"small"}}, {"e"}, {"f"}},
       .links = {
           {"a", "b"}, {"b", "c"}, {"c", "d"}, {"d", "e"}, {"e", "b"}, {"b", "f", "small"}}}));
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    Random<> random(Seed{seed});
    const bool empty_is_floor = random.chance(50);
    RoomFiles rooms;
    std::string all;
    for (const char* name : {"a.tmx", "b.tmx", "c.tmx"}) {
      const bool anywhere = random.chance(20);
      const RoomRows rows = random_drawn_room(random, empty_is_floor, !anywhere);
      for (const std::string& row : rows) all += "\n|" + row;
      rooms[name] =
          room_as_tmx(rows, room_flag("rotate") + room_flag("mirror") + room_flag("seal_necks") +
                                (anywhere ? room_flag("doors_anywhere") : ""));
    }
    INFO("seed ", seed, all);
    const TemplateSet set = support::value_of(import_drawn(rooms, empty_is_floor));
    for (const RoomTemplate& room : set.rooms()) {
      // Each side takes a door, and with none in use the floor is a plain box.
      std::set<Side> sides;
      for (const Doorway& way : room.doorways) sides.insert(way.side);
      CHECK(room.doorways.size() == 4);
      CHECK(sides.size() == 4);
      const Grid<Tile> tiles = support::value_of(stamp_template(set, room.name, 1)).floors[0];
      Rect box = rect_at(tiles.bounds().center());
      std::int64_t floor = 0;
      for (const Point at : detail::points_in(tiles.size())) {
        if (tiles[at] == Tile::wall) continue;
        box = box.joined(rect_at(at));
        ++floor;
      }
      CHECK(floor == box.size().area());
    }
    support::sound(flow(
        {.graph = loop, .templates = set, .content = {.spawns = support::dense_spawns()}}, seed));
  }
}

TEST_CASE("with no graph, flow takes a sample that the rooms have doorways enough for") {
  const Dungeon loop = support::sound(flow({.templates = editor_case("thick-walls.tmx")}, 1));
  CHECK(loop.graph.links.size() == loop.graph.rooms.size());
  const Dungeon line = support::sound(flow({.templates = editor_case("doors-in-necks.tmx")}, 1));
  CHECK(line.graph.links.size() + 1 == line.graph.rooms.size());
}

TEST_CASE("a corridor's art is stretched and turned with its piece") {
  const std::string flags = room_flag("corridor") + room_flag("rotate");
  const TemplateSet set = support::value_of(import_drawn(
      {{"room.tmx", room_as_tmx({"#######", "#.....#", "#.....#", "#.....#", "#.....#", "#######"},
                                room_flag("doors_anywhere"))},
       {"ledge.tmx", room_as_tmx({"##.#", "#:.#", "##.#"}, flags)},
       {"short.tmx", room_as_tmx({"#d#", "#d#"}, flags + room_flag("stretch", "0"))}}));
  REQUIRE(set.corridors().size() == 2);
  CHECK(set.corridors()[1].size == Size{3, 2});
  CHECK(set.corridors()[1].stretch == 0);
  const Graph graph = support::value_of(make_graph({.start = "a",
                                                    .goals = {"c"},
                                                    .rooms = {{"a"}, {"b"}, {"c"}},
                                                    .links = {{"a", "b"}, {"b", "c"}}}));
  int pits = 0;
  for (int seed = 0; seed < 20; ++seed) {
    const Dungeon dungeon = support::sound(flow({.graph = graph, .templates = set}, seed));
    const Grid<Tile>& tiles = dungeon.floors[0];
    const detail::MapArt art =
        support::value_of(detail::ArtPlacer(dungeon, set, tiles.size()).place());
    const Grid<detail::ArtCell>& cells = art.layers.at(0).floors[0];
    for (const Point at : detail::points_in(tiles.size())) {
      const Tile tile = tiles[at];
      pits += tile == Tile::pit ? 1 : 0;
      REQUIRE(bool(cells[at]) == (tile != Tile::edge && tile != Tile::door));
      if (cells[at])
        REQUIRE(cells[at].id() == (tile == Tile::wall ? 0 : tile == Tile::pit ? 3 : 1));
    }
    for (const Link& link : dungeon.graph.links) {
      const Door door = dungeon.graph.doors_of(link)[0];
      CHECK(cells[door.at.point() + direction(door.faces)].turn() == link.turn);
    }
  }
  CHECK(pits > 20);
}
