// Takes each door that a designer placed out to the room's outer face, and leaves a gap there.
//
//    #######    ###+###      A door may be in the wall, in a neck, on the floor beside either,
//    #######    #######      or one tile further in. One that has floor before and behind, and no
//    ##.D.##    ##...##      neck to the outside, is a door within the room. A side that lacks its
//    wall
//                            is no neck, so it draws no door away from the other walls.
#pragma once

#include <tuple>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/import/detail/rooms/room_plan.hpp"

namespace warren::detail::shaping {

class DoorCutter {
 public:
  explicit DoorCutter(RoomPlan& plan) : plan_(plan) {}

  // It stops early, with no flaw, once the plan's work is past `most_work`.
  std::optional<PlanFlaw> cut(std::int64_t most_work) {
    List<Rect> inner;
    for (std::size_t i = 0; i < plan_.marks.size() && plan_.work <= most_work; ++i) {
      const DoorMark& mark = plan_.marks[i];
      const Rect area = onto_room(mark.area);
      if (area.empty()) return PlanFlaw{mark.area.corner(), "it lies outside the room", &mark};
      const char* const problem =
          cut_outer_face(area, to_int(i)) ? nullptr : cut_through(area, to_int(i), mark.leads_out);
      if (clashes_) return PlanFlaw{area.corner(), unlike_doors, &mark};
      if (problem != nullptr && mark.leads_out) return PlanFlaw{area.corner(), problem, &mark};
      if (problem != nullptr) inner.push_back(area);
    }
    for (const Rect area : blocks_of_door_tiles()) {
      if (plan_.work <= most_work) cut_through(area, -1, false);
    }
    for (const Rect area : inner) {
      plan_.tiles.fill(area, Tile::door);
      plan_.drawn.fill(area, Tile::door);
    }
    return std::nullopt;
  }

 private:
  // One way from a door to the outside.
  struct Way {
    Row door;  // Its innermost row.
    int depth = 0;
    int floor = 0;  // Rows of it between the door and the wall.
    bool walled = false;
    bool edgewise = false;
    bool widened = false;    // To the gap before it,
    bool open_side = false;  // which is a whole side of the room.

    [[nodiscard]] auto cost() const {
      const bool last_resort = open_side && door.width > RoomPlan::widest_neck;
      return std::tuple(last_resort, walled, floor, edgewise);
    }
  };

  [[nodiscard]] bool has_any(Rect area, bool floor) const {
    for (const Point at : points_in(area)) {
      if (floor ? plan_.open(at) : !plan_.outside(at)) return true;
    }
    return false;
  }

  // A door just outside the room steps onto the gap beside it, or else onto the wall.
  [[nodiscard]] Rect onto_room(Rect given) const {
    const Rect within = plan_.tiles.bounds().grown(-RoomPlan::margin);
    if (has_any(given, false)) return given.clipped(within);
    for (const bool floor : {true, false}) {
      for (const Side side : all_sides) {
        const Rect area = rect_at(given.corner() + direction(side), given.size()).clipped(within);
        if (has_any(area, floor)) return area;
      }
    }
    return {};
  }

  bool cut_outer_face(Rect area, int mark) {
    bool any = false;
    for (const Point at : points_in(area)) {
      if (!plan_.faces_out(at)) continue;
      open(at, mark, 1);
      any = true;
    }
    return any;
  }

  void open(Point at, int mark, int depth, bool widened = false) {
    RoomPlan::Cell& cell = plan_.cells[at];
    if (mark >= 0) {
      DoorMark& door = plan_.marks[to_size(mark)];
      clashes_ = clashes_ || (cell.mark >= 0 && !door.is_like(plan_.marks[to_size(cell.mark)]));
      door.cut = door.cut.empty() ? rect_at(at) : door.cut.joined(rect_at(at));
      cell.mark = mark;
    }
    cell.widened = widened && (cell.widened || plan_.tiles[at] != Tile::door);
    cell.depth = greater(cell.depth, depth);
    plan_.tiles[at] = Tile::door;
  }

  // Those that are rectangles, and not wholly in the outer face.
  [[nodiscard]] List<Rect> blocks_of_door_tiles() const {
    List<Rect> blocks;
    Grid<bool> seen(plan_.tiles.size());
    const auto enters = [&](Point at, Point) {
      return plan_.tiles[at] == Tile::door && plan_.cells[at].depth == 0 && !plan_.faces_out(at) &&
             !std::exchange(seen[at], true);
    };
    for (const Point first : points_in(seen.size())) {
      if (!enters(first, first)) continue;
      List<Point> cells(1, first);
      flood(cells, enters);
      Rect box = rect_at(first);
      for (const Point at : cells) box = box.joined(rect_at(at));
      if (to_size(box.size().area()) == cells.size()) blocks.push_back(box);
    }
    return blocks;
  }

  // Whether it has floor on two opposite sides, and none on the others.
  [[nodiscard]] bool is_between_floors(Rect area) const {
    for (const Side side : {Side::north, Side::west}) {
      const Row row = Row::of(area, side);
      if (plan_.has_jambs(row) && plan_.count(row.out(1), &RoomPlan::open) > 0 &&
          plan_.count(Row::of(area, opposite(side)).out(1), &RoomPlan::open) > 0)
        return true;
    }
    return false;
  }

  // Why it cannot be done, or null.
  const char* cut_through(Rect area, int mark, bool leads_out) {
    const bool may_be_inner = !leads_out && is_between_floors(area);
    std::optional<Way> best;
    bool tied = false;
    for (const Side side : all_sides) {
      const std::optional<Way> way = way_out(area, side);
      if (!way || (may_be_inner && way->walled)) continue;
      if (best && way->cost() == best->cost()) tied = true;
      if (best && way->cost() >= best->cost()) continue;
      best = way;
      tied = false;
    }
    if (!best) {
      return "a doorway must be in the outer wall or at most one tile from it, with floor behind "
             "it";
    }
    if (tied) return "this doorway is as near to one wall as to another";
    const Row outer = best->door.out(best->depth - 1);
    for (const Point at : points_in(area.joined(best->door.area()).joined(outer.area()))) {
      if (plan_.tiles[at] != Tile::door || plan_.faces_out(at)) continue;
      plan_.tiles[at] = plan_.drawn[at] = Tile::floor;
    }
    // Where the outer face is uneven, it is built out to the furthest.
    for (const Point at : points_in(best->door.area().joined(outer.area()))) {
      if (plan_.outside(at)) plan_.tiles[at] = Tile::wall;
    }
    for (const Point at : points_in(outer.area())) open(at, mark, best->depth, best->widened);
    return nullptr;
  }

  std::optional<Way> way_out(Rect area, Side side) {
    const int own = Row::of(area, clockwise(side)).width;
    Way way = {Row::of(area, side).out(1 - own)};
    way.edgewise = way.door.width < own;
    // Before a gap, the door is as wide as that.
    Point end = Row::of(area, side).area().center();
    while (plan_.open(end + direction(side))) end = end + direction(side);
    if (plan_.is_gap(end, side)) {
      const Row gap = plan_.gap_through(end, side);
      way.widened = gap.width > way.door.width;
      way.door = gap.out(dot(way.door.first - gap.first, direction(side)));
      way.open_side = way.widened && plan_.spans_room(way.door);
    }
    plan_.work += manhattan(end, way.door.first);
    // Like a wall, an open side takes only a door that is at most one tile from it.
    if (way.open_side && dot(end - way.door.first, direction(side)) > own + 1) return std::nullopt;
    if (!has_floor_behind(way.door)) return std::nullopt;
    for (bool in_wall = false;; ++way.depth) {
      const Row row = way.door.out(way.depth);
      plan_.work += row.width;
      const int outside = plan_.count(row, &RoomPlan::outside);
      const int wall = plan_.count(row, &RoomPlan::wall_like);
      if (outside == row.width) return way;
      if (wall + outside == row.width) {
        if (plan_.open(row.jambs()[0]) && plan_.open(row.jambs()[1])) return std::nullopt;
        in_wall = way.walled = true;
      } else if (plan_.is_neck(row) || (outside == 0 && plan_.faces_out(row.first))) {
        in_wall = true;
      } else if (way.depth >= own) {
        const bool floor = plan_.count(row, &RoomPlan::open) == row.width;
        if (in_wall || !floor || ++way.floor > 1) return std::nullopt;
      }
    }
  }

  // Straight behind, or at the far side of the wall that the door is in.
  bool has_floor_behind(Row door) {
    const bool in_wall = plan_.count(door, &RoomPlan::wall_like) == door.width ||
                         (plan_.is_neck(door) && plan_.tiles[door.first] == Tile::door);
    Row row = door.out(-1);
    for (; in_wall && plan_.count(row, &RoomPlan::wall_like) == row.width; row = row.out(-1)) {
      plan_.work += row.width;
      if (!plan_.has_jambs(row)) return false;
    }
    return plan_.count(row, &RoomPlan::open) > 0;
  }

  RoomPlan& plan_;
  bool clashes_ = false;  // A door has come out on one that is unlike it.
};

}  // namespace warren::detail::shaping
