// Finds the cells that seem to be floor, but lie beyond a room's walls: they are empty, or floor
// was painted over the whole map.
//
//    ###.###ooo     A flood comes in from the map's edge (o). It stops at any line of floor that
//    has
//    #.....#ooo     wall at both ends, so it enters no doorway. Nor does it enter a *bay* (b),
//    which
//    #.....####     is told from the room afterwards, by being open along one whole side.
//    #..####..#
//    ####bb####
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/import/detail/rooms/room_plan.hpp"

namespace warren::detail::shaping {

class OutsideFinder {
 public:
  explicit OutsideFinder(RoomPlan& plan) : plan_(plan), marked_(plan.tiles.size()) {
    for (const Point at : points_in(marked_.size()))
      marked_[at] = plan.tiles[at] == Tile::door ? Marked::door : Marked::no;
    for (const DoorMark& mark : plan.marks) {
      marked_.fill(mark.area.clipped(marked_.bounds()),
                   mark.leads_out ? Marked::doorway : Marked::door);
    }
  }

  // With `pockets`, empty cells that the walls shut in stay floor. `diagonal` is for moves of 8.
  void clear(bool pockets, bool diagonal) {
    const bool flooded = flood_in();
    const List<Part> parts = find_parts(true, true);
    for (const Part& part : parts) {
      if (may_go(part, parts) && is_outside(part, flooded)) erase(part.cells);
    }
    if (pockets) return;
    const List<Part> whole = find_parts(false, diagonal);
    for (const Part& part : whole) {
      if (may_go(part, whole) && !part.told && !part.has_spot && !part.by_door) erase(part.cells);
    }
  }

 private:
  enum class Marked : std::uint8_t { no, door, doorway };

  // Cells that no wall divides.
  struct Part {
    List<Point> cells = {};
    int floor = 0;
    int by_door = 0;  // Sides of its cells that touch one.
    int mouth = 0;    // The most that face out one way.
    bool by_doorway = false;
    bool told = false;
    bool has_spot = false;
    bool bay = false;

    [[nodiscard]] bool is_wide_open() const { return bay || std::int64_t{mouth} * mouth > floor; }
    // To be the room itself.
    [[nodiscard]] std::pair<bool, int> claim() const {
      return {by_door > 0 && !bay, is_wide_open() ? floor : 4 * floor};
    }
    // With no door to go by, either could be the room. Both stay, so that the user hears of it.
    [[nodiscard]] bool rivals(const Part& room) const {
      return mouth > 0 && floor > 0 && !is_wide_open() && by_door == 0 && room.by_door == 0;
    }
  };

  void erase(View<const Point> cells) {
    for (const Point at : cells) plan_.tiles[at] = plan_.drawn[at] = Tile::edge;
  }

  // Whether each cell is in a line of floor, along `step`, that ends at something solid both ways.
  [[nodiscard]] Grid<bool> spanned(Point step) const {
    Grid<bool> found(plan_.tiles.size());
    for (const Point first : points_in(found.size())) {
      if (!plan_.open(first) || !plan_.solid(first - step)) continue;
      Point end = first;
      while (plan_.open(end)) end = end + step;
      if (plan_.solid(end)) found.fill(rect_at(first).joined(rect_at(end - step)), true);
    }
    return found;
  }

  // Whether it took any floor.
  bool flood_in() {
    const Grid<bool> across = spanned({1, 0});
    const Grid<bool> down = spanned({0, 1});
    Grid<bool> door(plan_.tiles.size());  // Door objects in a gap that has only one jamb.
    for (const DoorMark& mark : plan_.marks) {
      for (const Side side : all_sides) {
        const Row row = Row::of(mark.area, side);
        if ((plan_.solid(row.jambs()[0]) || plan_.solid(row.jambs()[1])) &&
            (direction(side).x == 0 ? across : down).get(row.out(-1).first))
          door.fill(row.area(), true);
      }
    }
    List<Point> reached;
    for (const Point at : points_in(plan_.tiles.size())) {
      if (plan_.outside(at)) reached.push_back(at);
    }
    const std::size_t empty = reached.size();
    flood(reached, [&](Point next, Point from) {
      if (!plan_.open(next) || plan_.tiles[next] == Tile::door || door[next]) return false;
      if (next.x == from.x ? across[next] : down[next]) return false;
      erase({&next, 1});
      return true;
    });
    return reached.size() > empty;
  }

  // Doors either divide the parts, or join them even through a wall.
  [[nodiscard]] List<Part> find_parts(bool doors_divide, bool diagonal) {
    Grid<bool> seen(plan_.tiles.size());
    const auto enters = [&](Point at) {
      if (plan_.outside(at)) return false;
      const bool passes = marked_[at] == Marked::no ? plan_.tiles[at] != Tile::wall : !doors_divide;
      return passes && !std::exchange(seen[at], true);
    };
    List<Part> parts;
    main_ = 0;
    for (const Point first : points_in(seen.size())) {
      if (!enters(first)) continue;
      Part part = {List<Point>(1, first)};
      breadth_first(part.cells, [&](Point at) {
        for (const Point step : all_directions) {
          if ((diagonal || step.x * step.y == 0) && enters(at + step))
            part.cells.push_back(at + step);
        }
      });
      describe(part);
      if (!parts.empty() && part.claim() > parts[main_].claim()) main_ = parts.size();
      parts.push_back(std::move(part));
    }
    return parts;
  }
  [[nodiscard]] bool may_go(const Part& part, const List<Part>& parts) const {
    return &part != &parts[main_] && !part.rivals(parts[main_]);
  }

  void describe(Part& part) const {
    Rect box = rect_at(part.cells[0]);
    ById<int, 4> facing = {};
    for (const Point at : part.cells) {
      box = box.joined(rect_at(at));
      part.floor += plan_.open(at) ? 1 : 0;
      part.told = part.told || plan_.cells[at].told;
      part.has_spot = part.has_spot || plan_.cells[at].has_spot;
      for (const Side side : all_sides) {
        const Point next = at + direction(side);
        facing[side] += plan_.outside(next) ? 1 : 0;
        part.by_door += marked_[next] != Marked::no ? 1 : 0;
        part.by_doorway = part.by_doorway || marked_[next] == Marked::doorway;
      }
    }
    for (const Side side : all_sides) {
      part.mouth = greater(part.mouth, facing[side]);
      part.bay = part.bay || facing[side] >= Row::of(box, side).width;
    }
  }

  // Floor beyond a door is a neck if it is no wider. If it is painted, it may be a porch.
  static bool is_outside(const Part& part, bool flooded) {
    if (part.mouth == 0 || part.has_spot) return false;
    if (part.by_door == 0) return part.bay || !part.told || part.floor == 0;
    return part.bay && part.mouth > part.by_door && (!part.told || flooded || part.by_doorway);
  }

  RoomPlan& plan_;
  Grid<Marked> marked_;
  std::size_t main_ = 0;  // Of the parts last found: the room itself.
};

}  // namespace warren::detail::shaping
