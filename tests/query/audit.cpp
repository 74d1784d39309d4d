#include <doctest/doctest.h>

#include <algorithm>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;

namespace {

//  ##### #####
//  #...###...#      Rooms 0 and 1, with a key in room 0,
//  #...+.+...#      and rooms 2 and 3 below them.
//  #...###...#
//  ##+## ##+##
//  ##+## ##+##
//  #...# #...#
Dungeon four_rooms() {
  Layout layout{.size = {11, 10}};
  for (const Point corner : {Point{1, 1}, {7, 1}, {1, 6}, {7, 6}})
    add_room(layout, rect_at(corner, {3, 3}));
  Graph& graph = layout.graph;
  const auto link = [&](RoomId from, RoomId to, Position a, Position b, Side side) {
    return graph.add_link({.from = from, .to = to}, std::array<Door, 2>{{{a, side}, {b, side}}});
  };
  layout.corridors.push_back({link(0, 1, {4, 2}, {6, 2}, Side::east), {5, 2, 1, 1}});
  link(0, 2, {2, 4}, {2, 5}, Side::south);
  link(1, 3, {8, 4}, {8, 5}, Side::south);
  graph.goals = {3};
  graph.add_thing({0, ThingKind::key, Name::small_key});
  return support::sound(populate(*carve(layout, 0), {}, 0));
}

void dig(Dungeon& dungeon, std::initializer_list<Point> tiles, Tile tile = Tile::floor) {
  for (const Point at : tiles) dungeon.floors[0][at] = tile;
}

void put_pots(Dungeon& dungeon, RoomId room, std::initializer_list<Point> tiles) {
  for (const Point at : tiles)
    dungeon.markers.push_back({.blocks = true, .room = room, .at = on_floor(at, 0)});
}

template <class Change>
bool finds(FaultKind kind, Point where, Change change) {
  Dungeon dungeon = four_rooms();
  change(dungeon);
  const std::vector<Fault> faults = audit(dungeon);
  for (const Fault& fault : faults) {
    if (fault.kind == kind && fault.at.point() == where) return true;
  }
  for (const Fault& fault : faults) MESSAGE(fault.message);
  return false;
}

}  // namespace

TEST_CASE("the audit finds a gap in the walls, even at a corner") {
  CHECK(finds(FaultKind::open_wall, {0, 2}, [](Dungeon& d) { dig(d, {{0, 2}}); }));
  CHECK(finds(FaultKind::open_wall, {4, 9}, [](Dungeon& d) { dig(d, {{4, 9}}, Tile::edge); }));
}

TEST_CASE("the audit finds rooms that join round their doors, even diagonally") {
  CHECK(finds(FaultKind::rooms_joined, {3, 4}, [](Dungeon& d) { dig(d, {{3, 4}, {3, 5}}); }));
  CHECK(finds(FaultKind::rooms_joined, {4, 6}, [](Dungeon& d) {
    dig(d, {{4, 6}, {5, 7}, {6, 8}});
  }));
}

TEST_CASE("the audit finds floor that is no link's corridor, or is two links'") {
  CHECK(finds(FaultKind::stray_floor, {5, 7}, [](Dungeon& d) { dig(d, {{5, 7}}); }));
  CHECK(finds(FaultKind::stray_floor, {5, 6}, [](Dungeon& d) {
    dig(d, {{5, 3}, {5, 4}, {5, 5}, {5, 6}, {5, 7}, {4, 7}, {6, 7}});
    d.graph.add_link({.from = 2, .to = 3}, std::array<Door, 2>{{{{4, 7}}, {{6, 7}}}});
  }));
}

TEST_CASE("the audit finds a link that the tiles do not bear out, and a door with no link") {
  CHECK(finds(FaultKind::bad_link, {4, 2}, [](Dungeon& d) { dig(d, {{5, 2}}, Tile::wall); }));
  CHECK(finds(FaultKind::bad_link, {2, 5}, [](Dungeon& d) { dig(d, {{2, 5}}, Tile::wall); }));
  CHECK(finds(FaultKind::bad_link, {4, 2}, [](Dungeon& d) { d.graph.links[0].to = 3; }));
  CHECK(finds(FaultKind::bad_link, {4, 2}, [](Dungeon& d) {
    d.graph.links[0] = {1, 0, {}, {}, {}, {0, 2}};
  }));
  CHECK(finds(FaultKind::bad_link, {2, 7},
              [](Dungeon& d) { d.graph.add_link({.from = 2, .to = 3}); }));
  CHECK(finds(FaultKind::bad_link, {8, 4}, [](Dungeon& d) { d.graph.links.pop_back(); }));
  CHECK(finds(FaultKind::bad_link, {4, 2}, [](Dungeon& d) {  // Only a diagonal step gets through.
    dig(d, {{5, 2}}, Tile::wall);
    dig(d, {{5, 1}});
  }));
}

TEST_CASE("the audit finds a door in a corner, and doors that touch") {
  const auto add_door = [](Dungeon& d, Position a, Position b) {
    dig(d, {a.point(), b.point()}, Tile::door);
    d.graph.add_link({.from = 0, .to = 2}, std::array<Door, 2>{{{a}, {b}}});
  };
  CHECK(finds(FaultKind::door_in_corner, {4, 4}, [&](Dungeon& d) { add_door(d, {4, 4}, {4, 5}); }));
  CHECK(finds(FaultKind::doors_touch, {3, 4}, [&](Dungeon& d) { add_door(d, {3, 4}, {3, 5}); }));
  CHECK(finds(FaultKind::doors_touch, {3, 6}, [&](Dungeon& d) { add_door(d, {3, 6}, {3, 6}); }));
}

TEST_CASE("the audit finds floor, doors, rooms and markers that cannot be reached") {
  CHECK(finds(FaultKind::out_of_reach, {1, 8}, [](Dungeon& d) {
    put_pots(d, 2, {{1, 7}, {2, 8}});
  }));
  CHECK(finds(FaultKind::out_of_reach, {1, 8}, [](Dungeon& d) {
    dig(d, {{1, 7}, {2, 8}}, Tile::pit);
  }));
  CHECK(finds(FaultKind::bad_link, {2, 4}, [](Dungeon& d) { put_pots(d, 2, {{2, 6}}); }));
  CHECK(finds(FaultKind::out_of_reach, {2, 5}, [](Dungeon& d) { put_pots(d, 2, {{2, 5}}); }));
  CHECK(finds(FaultKind::out_of_reach, {1, 1}, [](Dungeon& d) {
    d.markers[2].at = {1, 1};
    put_pots(d, 0, {{1, 2}, {2, 1}});
  }));
  CHECK(finds(FaultKind::out_of_reach, {8, 7}, [](Dungeon& d) {
    d.graph.links.pop_back();
    dig(d, {{8, 4}, {8, 5}}, Tile::wall);
  }));
}

TEST_CASE("the audit finds markers that differ from the graph") {
  CHECK(finds(FaultKind::bad_marker, {2, 2}, [](Dungeon& d) { d.markers.pop_back(); }));
  CHECK(finds(FaultKind::bad_marker, {2, 2}, [](Dungeon& d) { d.graph.things.clear(); }));
  CHECK(finds(FaultKind::bad_marker, {9, 1}, [](Dungeon& d) { d.markers[2].at = {9, 1}; }));
  CHECK(finds(FaultKind::bad_marker, {8, 7}, [](Dungeon& d) { d.graph.goals = {2}; }));
  CHECK(finds(FaultKind::bad_marker, {2, 7},
              [](Dungeon& d) { d.graph.rooms[2].shutter = Shutter::floor_switch; }));
  CHECK(finds(FaultKind::malformed, {}, [](Dungeon& d) { d.markers[0].at.floor = 1; }));
}

TEST_CASE("the audit finds stairs that do not line up") {
  Dungeon dungeon = support::sound(slots({.floors = 2}, 1));
  Door& foot = dungeon.graph.doors[dungeon.graph.links.back().doors.first + 1];
  std::swap(dungeon.floors[1][foot.at.point()], dungeon.floors[1][{foot.at.x + 1, foot.at.y}]);
  ++foot.at.x;
  const std::vector<Fault> faults = audit(dungeon);
  REQUIRE(faults.size() == 1);
  CHECK(faults[0].message.starts_with("the two ends of stairs"));
}

TEST_CASE("any door walled up, and any wall of a generated dungeon turned to rock, is found") {
  const Dungeon good = support::sound(bsp({.size = {30, 20}}, 3));
  for (std::size_t i = 0; i < good.floors[0].cells().size(); ++i) {
    Dungeon broken = good;
    Tile& tile = broken.floors[0].cells()[i];
    if (tile != Tile::door && tile != Tile::wall) continue;
    tile = tile == Tile::door ? Tile::wall : Tile::edge;
    REQUIRE_FALSE(audit(broken).empty());
  }
}

TEST_CASE("the room map gives each floor tile's room, and none for doors and corridors") {
  const Dungeon dungeon = four_rooms();
  const Grid<RoomId> rooms = room_map(dungeon);
  CHECK(std::count(rooms.cells().begin(), rooms.cells().end(), 3) == 9);
  CHECK(rooms[{9, 1}] == 1);
  for (const Point at : {Point{4, 2}, {5, 2}, {0, 0}}) CHECK(rooms[at] == no_room);
  CHECK(dungeon.walkable({4, 2}));
  CHECK_FALSE(dungeon.walkable({-1, 2}));
  CHECK_FALSE(dungeon.walkable({2, 2, 1}));
}

TEST_CASE("a prop may hang on its room's wall, but not lie in rock or on another's wall") {
  Dungeon dungeon = four_rooms();
  put_pots(dungeon, 0, {{0, 2}});
  CHECK(audit(dungeon).empty());
  for (const Point at : {Point{5, 0}, {10, 2}}) {
    CHECK(finds(FaultKind::bad_marker, at, [&](Dungeon& map) { put_pots(map, 0, {at}); }));
  }
}

TEST_CASE("the audit finds each link whose door is not drawn, or is drawn as another kind") {
  const Dungeon good = support::sound(zelda({.floors = 2}, 7));
  Dungeon bare = good;
  for (const Door& door : good.graph.doors) {
    bare.floors[detail::to_size(door.at.floor)][door.at.point()] = Tile::floor;
  }
  const std::vector<Fault> faults = audit(bare);
  REQUIRE(faults.size() == good.graph.links.size());
  for (const Fault& fault : faults) CHECK(fault.kind == FaultKind::bad_link);

  for (const Tile tile : {Tile::floor, Tile::secret_door, Tile::stairs_down}) {
    CHECK(finds(FaultKind::bad_link, {6, 2}, [&](Dungeon& d) { dig(d, {{6, 2}}, tile); }));
  }
  Dungeon own = four_rooms();
  own.legend.custom.push_back({"portcullis", 'H', true});
  dig(own, {{6, 2}}, custom_tile(0));
  CHECK(audit(own).empty());
}

TEST_CASE("stairs on the start or a goal lead out of the dungeon, and other stairs need a link") {
  for (const auto& made : {zelda({}, 7), bsp({}, 7), caves({}, 7), maze({}, 7)}) {
    Dungeon dungeon = support::sound(made);
    const Point goal = dungeon.find(MarkerKind::goal)->at.point();
    dig(dungeon, {dungeon.find(MarkerKind::start)->at.point()}, Tile::stairs_up);
    dig(dungeon, {goal}, Tile::stairs_down);
    CHECK(audit(dungeon).empty());
    dig(dungeon, {goal}, Tile::door);
    CHECK(audit(dungeon).size() == 1);
  }
  CHECK(finds(FaultKind::bad_link, {9, 8}, [](Dungeon& d) {
    dig(d, {{9, 8}}, Tile::stairs_down);
  }));
}

TEST_CASE("one hole in a wall is one fault, at the hole") {
  struct Sample {
    Result<Dungeon> made;
    bool has_passages;  // Between two of those, the tiles do not show which is the hole.
  };
  for (const auto& [made, has_passages] : {Sample{bsp({.size = {40, 30}, .loops = 100}, 3), false},
                                           {rooms({.size = {40, 30}, .rooms = 9}, 1), false},
                                           {zelda({.rooms = 5}, 2), false},
                                           {maze({.size = {31, 21}, .rooms = 5}, 4), true},
                                           {mixed({.size = {44, 30}}, 5), true}}) {
    Dungeon dungeon = support::sound(made);
    for (Point at; at.y < dungeon.floors[0].height(); ++at.y) {
      for (at.x = 0; at.x < dungeon.floors[0].width(); ++at.x) {
        if (dungeon.floors[0][at] != Tile::wall) continue;
        for (const Tile tile : {Tile::floor, Tile::edge}) {
          dig(dungeon, {at}, tile);
          const std::vector<Fault> faults = audit(dungeon);
          if (faults.empty()) continue;  // An alcove, or a wall that encloses nothing.
          INFO(at.x, ",", at.y, ": ", faults[0].message, "; ", faults.back().message);
          CHECK(faults.size() == 1);
          const int off = chebyshev(faults[0].at.point(), at);
          // A dead end that lacks its last wall looks just like floor dug one tile too far.
          const bool on_rock = dungeon.tile(faults[0].at) == Tile::edge;
          if (!has_passages || tile == Tile::edge)
            CHECK(off <= (tile == Tile::floor && on_rock ? 1 : 0));
        }
        dig(dungeon, {at}, Tile::wall);
      }
    }
  }
}

TEST_CASE("a patch of floor out of reach is one fault, and a missing item is called an item") {
  Dungeon dungeon = four_rooms();
  dig(dungeon, {{7, 7}, {8, 7}, {9, 7}}, Tile::pit);
  dungeon.markers[1].at = dungeon.graph.rooms[3].at = {8, 6};
  dungeon.graph.add_thing({1, ThingKind::item, dungeon.graph.names.intern("raft")});
  const std::vector<Fault> faults = audit(dungeon);
  REQUIRE(faults.size() == 2);
  CHECK(faults[0].message.starts_with("an item that"));
  CHECK(faults[1].at == Position{7, 8});
}
