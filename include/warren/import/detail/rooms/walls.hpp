// Makes a doorway of each gap in a room's outer face, and gives the room an unbroken wall.
//
//     #.#       #+#
//    ##D##     #####      A neck is walled up as far as its door, and dug again if that is used.
//    #...#     #...#
//    #:::#     #:::#
//              #####      Whatever else touches the outside gets a wall beyond it.
#pragma once

#include "warren/import/detail/rooms/room_plan.hpp"

namespace warren::detail::shaping {

class WallBuilder {
 public:
  struct Rules {
    bool seal_necks = false;  // Even those that have no door at their inner end.
    int door_width = 0;       // The most; 0 for any.
    bool corridor = false;    // Its doorways are always used, and are part of its floor.
  };

  WallBuilder(RoomPlan& plan, Rules rules) : plan_(plan), rules_(rules) {}

  bool thick = false;     // Some doorway has wall behind it.
  bool all_door = false;  // It is a piece of corridor, too short to have floor between its doors.

  // Afterwards a doorway is Tile::door, or the wall under a mark that lists it.
  std::optional<PlanFlaw> build() {
    if (auto flaw = find_gaps()) return flaw;
    if (auto flaw = find_buried_door()) return flaw;
    warn_of_open_sides();
    for (Gap& gap : gaps_) {
      if (auto flaw = find_mark(gap)) return flaw;
      gap.cramped = !rules_.corridor && is_cramped(gap.row);
    }
    in_gap_.fill(in_gap_.bounds(), false);
    for (const Gap& gap : gaps_) {
      if (!rules_.corridor) seal(gap);
    }
    for (Gap& gap : gaps_) {
      if (!rules_.corridor && !gap.cramped) narrow_to_floor(gap.row);
    }
    for (Gap& gap : gaps_) frame(gap);
    for (const Point at : points_in(plan_.tiles.size())) {
      if (!plan_.outside(at) && plan_.tiles[at] != Tile::wall && !in_gap_[at]) wall_round(at);
    }
    for (const Gap& gap : gaps_) finish(gap);
    return find_walled_up_door();
  }

 private:
  struct Gap {
    Row row;
    int mark = -1;
    int depth = 1;
    bool cramped = false;  // See is_cramped.
  };

  // A gap that lacks a jamb faces two ways. It leads the way that has the room behind it.
  [[nodiscard]] bool leads_in(Row row) const {
    if (plan_.open(row.jambs()[0]) || plan_.open(row.jambs()[1])) return false;
    const Row behind = row.out(-1);
    return plan_.has_jambs(row) ||
           (plan_.count(behind, &RoomPlan::outside) == 0 && !plan_.outside(behind.jambs()[0]) &&
            !plan_.outside(behind.jambs()[1]));
  }

  std::optional<PlanFlaw> find_gaps() {
    for (const Point at : points_in(plan_.tiles.size())) {
      for (const Side side : all_sides) {
        if (!plan_.is_gap(at, side) || plan_.is_gap(at - along(side), side)) continue;
        const Row row = plan_.gap_through(at, side);
        if (!leads_in(row)) continue;
        gaps_.push_back({row});
        in_gap_.fill(row.area(), true);
      }
    }
    for (const Point at : points_in(plan_.tiles.size())) {
      if (!plan_.open(at) || !plan_.faces_out(at) || in_gap_[at]) continue;
      const int mark = plan_.cells[at].mark;
      if (mark < 0 && plan_.tiles[at] != Tile::door)
        return PlanFlaw{at, say({"the wall is open round a corner; ", missing_walls})};
      return PlanFlaw{at, "a doorway must be in a straight wall, and not in a corner",
                      mark < 0 ? nullptr : &plan_.marks[to_size(mark)]};
    }
    return std::nullopt;
  }

  // One that was cut out to the outer face, which another door then built further out.
  [[nodiscard]] std::optional<PlanFlaw> find_buried_door() const {
    for (const DoorMark& mark : plan_.marks) {
      bool kept = mark.cut.empty();
      for (const Point at : points_in(mark.cut)) kept = kept || in_gap_[at];
      if (!kept) return PlanFlaw{{}, "it makes no doorway, as another door is in its way", &mark};
    }
    return std::nullopt;
  }

  // One that stayed within the room, in a neck that was then sealed.
  [[nodiscard]] std::optional<PlanFlaw> find_walled_up_door() const {
    for (const DoorMark& mark : plan_.marks) {
      bool kept = !mark.cut.empty();
      for (const Point at : points_in(mark.area)) kept = kept || plan_.tiles.get(at) != Tile::wall;
      if (!kept) return PlanFlaw{{}, "it makes no doorway, and would be walled up", &mark};
    }
    return std::nullopt;
  }

  // Where doors are drawn, a side with no wall is more likely a wall that nothing has explained.
  void warn_of_open_sides() {
    const bool has_doors = is_among(Tile::door, plan_.tiles.cells());
    if (!has_doors || rules_.corridor || rules_.door_width > 0) return;
    for (const Gap& gap : gaps_) {
      int door = 0;
      int drawn = 0;
      for (const Point at : points_in(gap.row.area())) {
        door += plan_.tiles[at] == Tile::door ? 1 : 0;
        drawn += plan_.tiles[at] == Tile::door && !plan_.cells[at].widened ? 1 : 0;
      }
      const bool meant = gap.row.width > RoomPlan::widest_neck ? drawn == gap.row.width : door > 0;
      if (meant || !plan_.spans_room(gap.row)) continue;
      plan_.warnings.push_back(
          {gap.row.first, say({"the ", side_words[to_size(gap.row.side)],
                               " side has no wall, so it is one doorway ", gap.row.width,
                               " wide; draw the wall or say in the mapping what is wall, or if ",
                               "that is meant, draw a door across all of it"})});
    }
  }

  // Doors that lie side by side are one.
  std::optional<PlanFlaw> find_mark(Gap& gap) const {
    for (const Point at : points_in(gap.row.area())) {
      const RoomPlan::Cell cell = plan_.cells[at];
      gap.depth = greater(gap.depth, cell.depth);
      if (gap.mark < 0) gap.mark = cell.mark;
      if (cell.mark < 0) continue;
      const DoorMark& mark = plan_.marks[to_size(cell.mark)];
      if (!mark.is_like(plan_.marks[to_size(gap.mark)])) return PlanFlaw{at, unlike_doors, &mark};
    }
    return std::nullopt;
  }

  // Whether the gap must stay floor, because the room's own is not behind all of it.
  bool is_cramped(Row gap) {
    int floor = 0;
    bool drawn_open = true;
    for (int i = 0; i < gap.width; ++i) {
      const Point behind = gap.out(-1).cell(i);
      floor += plan_.open(behind) && !in_gap_[behind] ? 1 : 0;
      drawn_open = drawn_open && plan_.legend.walkable(plan_.drawn[gap.cell(i)]);
    }
    if (floor > 0) return floor < gap.width && drawn_open;
    Row row = gap.out(-1);
    while (plan_.count(row, &RoomPlan::wall_like) == row.width) row = row.out(-1);
    bool is_all = false;
    for (const Point at : points_in(row.area()))
      is_all = is_all || plan_.outside(at) || in_gap_[at];
    all_door = all_door || (is_all && drawn_open);
    return is_all && drawn_open;
  }

  // A neck that never widens is a corridor, and the only floor that there is.
  void seal(const Gap& gap) {
    const auto is_wall = [&](Row row) {
      return plan_.count(row, &RoomPlan::wall_like) == row.width && plan_.has_jambs(row);
    };
    Row end = gap.row.out(-1);
    int length = 1;
    for (; is_wall(end) || plan_.is_neck(end); end = end.out(-1)) ++length;
    const bool widens = plan_.count(end, &RoomPlan::open) > 0 && !plan_.faces_out(end.first);
    const int depth = !widens ? 1 : rules_.seal_necks ? length : gap.depth;
    for (int i = 1; i < length; ++i) {
      const Row row = gap.row.out(-i);
      bool stays = i >= depth && !is_wall(row);
      for (const Point at : points_in(row.area())) stays = stays || plan_.cells[at].has_spot;
      if (stays) break;
      for (const Point at : points_in(row.area())) {
        if (plan_.wall_like(at)) plan_.drawn[at] = Tile::wall;
        plan_.tiles[at] = Tile::wall;
      }
    }
  }

  // The first tile past the wall, going in from a doorway's cell.
  [[nodiscard]] Point behind(Point at, Side side) const {
    do {
      at = at - direction(side);
    } while (plan_.wall_like(at));
    return at;
  }

  // The middle of a gap that is wider than `door_width`.
  [[nodiscard]] Row as_asked(Row row) const {
    const int spare = row.width - rules_.door_width;
    if (rules_.door_width == 0 || spare <= 0) return row;
    return {row.cell(spare / 2), row.side, rules_.door_width};
  }

  // Keeps the longest part of a doorway that leads to floor, and not to a pit or along a wall.
  void narrow_to_floor(Row& row) {
    Row best = {row.first, row.side, 0};
    Point bad;
    for (int i = 0, run = 0; i < row.width; ++i) {
      run = plan_.open(behind(row.cell(i), row.side)) ? run + 1 : 0;
      if (run == 0) bad = row.cell(i);
      if (run > best.width) best = {row.cell(i + 1 - run), row.side, run};
    }
    if (best.width == 0 || best.area().clipped(as_asked(row).area()) == as_asked(row).area())
      return;
    const Tile met = plan_.tiles.get(behind(bad, row.side));
    plan_.warnings.push_back(
        {bad, say({"this tile of a doorway has ",
                   plan_.legend.name(met == Tile::edge ? Tile::wall : met),
                   " behind it, so the doorway is ", best.width, " wide, not ", row.width})});
    plan_.tiles.fill(row.area(), Tile::wall);
    row = best;
    plan_.tiles.fill(row.area(), Tile::door);
  }

  // Gives it its width, and wall to each side. If there is no place for that, it moves out a tile.
  void frame(Gap& gap) {
    Row& row = gap.row;
    if (as_asked(row).width < row.width) {
      if (!gap.cramped) plan_.tiles.fill(row.area(), Tile::wall);
      row = as_asked(row);
    }
    bool moves = gap.cramped;
    for (const Point jamb : row.jambs())
      moves = moves || (!plan_.outside(jamb) && plan_.tiles[jamb] != Tile::wall);
    for (const Point at : points_in(moves ? row.area() : Rect{})) {
      if (plan_.drawn[at] == Tile::door) plan_.drawn[at] = Tile::floor;
      const bool was_open = plan_.legend.walkable(plan_.drawn[at]);
      plan_.tiles[at] = was_open ? plan_.drawn[at] : gap.cramped ? Tile::floor : Tile::wall;
      if (!was_open && !gap.cramped) plan_.drawn[at] = Tile::wall;
    }
    if (moves) row = row.out(1);
    for (const Point jamb : row.jambs()) plan_.tiles[jamb] = Tile::wall;
    plan_.tiles.fill(row.area(), Tile::door);
    in_gap_.fill(row.area(), true);
    for (int i = 0; i < row.width; ++i) {
      const Point in = direction(opposite(row.side));
      for (Point at = row.cell(i) + in; plan_.tiles[at] == Tile::wall && !plan_.outside(at + in);
           at = at + in) {
        wall_round(at);
        thick = true;
      }
    }
  }

  void wall_round(Point at) {
    for (const Point step : all_directions) {
      if (plan_.outside(at + step) && plan_.tiles.contains(at + step))
        plan_.tiles[at + step] = Tile::wall;
    }
  }

  void finish(const Gap& gap) {
    for (const Point at : points_in(gap.row.area())) {
      Tile& drawn = plan_.drawn[at];
      if (plan_.legend.walkable(drawn)) drawn = Tile::door;
      if (gap.mark < 0) continue;
      plan_.marks[to_size(gap.mark)].way.at.push_back(at);
      if (drawn != Tile::edge) plan_.tiles[at] = drawn;
    }
  }

  RoomPlan& plan_;
  Rules rules_;
  List<Gap> gaps_;
  Grid<bool> in_gap_ = Grid<bool>(plan_.tiles.size());
};

}  // namespace warren::detail::shaping
