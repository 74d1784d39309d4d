// A room's cells, while they are turned from what the designer drew into a template.
//
//   outside.hpp   finds what lies beyond the walls;
//   doors.hpp     takes each door out through the wall that it is on or beside;
//   walls.hpp     makes a doorway of each gap, and closes the wall round the rest.
#pragma once

#include "warren/import/detail/editor_file.hpp"
#include "warren/io/detail/imported_rooms.hpp"

namespace warren::detail::shaping {

// A door object, or a block of door tiles.
struct DoorMark {
  Rect area = {};
  bool leads_out = false;  // It is a `doorway`, and so cannot be a door within the room.
  TemplateDoorways way = {};
  const EditorObject* object = nullptr;
  Rect cut = {};  // Where it came out in the outer face. Empty for a door within the room.

  [[nodiscard]] bool is_like(const DoorMark& other) const {
    return way.socket == other.way.socket && way.use == other.way.use &&
           way.required == other.way.required;
  }
};

// What is wrong with a room, and the door at fault if one is.
struct PlanFlaw {
  Point at = {};
  std::string problem = {};
  const DoorMark* mark = nullptr;
};

inline constexpr const char* unlike_doors =
    "it shares a doorway with a door that has other properties";

inline constexpr const char* missing_walls =
    "say in the mapping which tiles or objects are wall, or give a piece that has none the "
    "property "
    "`feature`";

// A line of cells along a wall, as wide as a door.
struct Row {
  Point first = {};
  Side side = Side::north;  // The way out.
  int width = 1;

  // The outermost of `area`.
  static Row of(Rect area, Side side) {
    const Point first = {side == Side::east ? area.right() - 1 : area.x,
                         side == Side::south ? area.bottom() - 1 : area.y};
    return {first, side, direction(side).x == 0 ? area.width : area.height};
  }

  [[nodiscard]] Row out(int steps) const { return {first + direction(side) * steps, side, width}; }
  [[nodiscard]] Point cell(int i) const { return first + along(side) * i; }
  [[nodiscard]] Rect area() const { return rect_at(first).joined(rect_at(cell(width - 1))); }
  [[nodiscard]] std::array<Point, 2> jambs() const { return {cell(-1), cell(width)}; }
};

struct RoomPlan {
  static constexpr int margin = 3;       // Of empty cells, for walls that the drawing lacks.
  static constexpr int widest_neck = 4;  // That is taken for one however small its room is.

  struct Cell {
    bool told = false;  // Something other than the mapping's `otherwise` says what it is.
    bool has_spot = false;
    // In the outer face of a doorway:
    int mark = -1;         // Its door object.
    int depth = 0;         // How far in that door stands. So much is walled up if there is no door.
    bool widened = false;  // That door is drawn narrower than the gap that it stands for.
  };

  const Legend& legend;
  Grid<Tile> tiles = {};
  Grid<Tile> drawn = {};  // Art shows where the dungeon has this tile.
  Grid<Cell> cells = {};
  std::vector<DoorMark> marks = {};
  std::int64_t work = 0;  // Cells looked at on behalf of marks.
  Size floor = {};        // Of the box round all floor but that in the outer face.
  std::vector<PlanFlaw> warnings = {};

  void measure_floor() {
    Rect box;
    for (const Point at : points_in(tiles.size())) {
      if (is_inner_floor(at)) box = box.empty() ? rect_at(at) : box.joined(rect_at(at));
    }
    floor = box.size();
  }

  [[nodiscard]] bool outside(Point at) const { return tiles.get(at) == Tile::edge; }
  [[nodiscard]] bool open(Point at) const { return legend.walkable(tiles.get(at)); }
  [[nodiscard]] bool solid(Point at) const { return !outside(at) && !open(at); }
  // Wall, or anything else that stops both feet and eyes.
  [[nodiscard]] bool wall_like(Point at) const {
    return solid(at) && !legend.transparent(tiles[at]);
  }
  [[nodiscard]] bool is_gap(Point at, Side side) const {
    return open(at) && outside(at + direction(side));
  }
  [[nodiscard]] bool faces_out(Point at) const {
    bool out = false;
    for (const Side side : all_sides) out = out || outside(at + direction(side));
    return out && !outside(at);
  }
  [[nodiscard]] bool is_inner_floor(Point at) const {
    return open(at) && tiles[at] != Tile::door && !faces_out(at);
  }

  // How many of a row's cells pass one of the tests above.
  [[nodiscard]] int count(Row row, bool (RoomPlan::*test)(Point) const) const {
    int found = 0;
    for (int i = 0; i < row.width; ++i) found += (this->*test)(row.cell(i)) ? 1 : 0;
    return found;
  }
  [[nodiscard]] bool has_jambs(Row row) const {
    return solid(row.jambs()[0]) && solid(row.jambs()[1]);
  }
  // Floor just as wide as the row.
  [[nodiscard]] bool is_neck(Row row) const {
    return has_jambs(row) && count(row, &RoomPlan::open) == row.width;
  }
  // Whether a row is too wide for a neck: it runs from wall to wall of the room, or of a large
  // wing.
  [[nodiscard]] bool spans_room(Row row) const {
    for (const Row each : {row, row.out(-1)}) {
      if (is_inner_floor(each.jambs()[0]) || is_inner_floor(each.jambs()[1])) return false;
    }
    const int whole = direction(row.side).x == 0 ? floor.width : floor.height;
    return row.width >= whole || (row.width > widest_neck && 2 * row.width >= whole);
  }
  // The whole gap that `at` is in.
  [[nodiscard]] Row gap_through(Point at, Side side) const {
    Row row = {at, side};
    while (is_gap(row.cell(-1), side)) row.first = row.cell(-1);
    while (is_gap(row.cell(row.width), side)) ++row.width;
    return row;
  }
};

}  // namespace warren::detail::shaping
