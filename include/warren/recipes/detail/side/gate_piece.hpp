// The screen between two rooms that takes an ability to cross. It is the same from both sides.
//
//     ####...........####     A flight rises and then falls. Whoever passes under a baffle (B) is
//     ...B....###....B...     falling, and has to land before they can rise again. So no jump from
//     ##.B....###....B.##     the rooms beyond helps, whatever those hold.
//     ##......###......##
//     ##......###......##
#pragma once

#include "warren/carve/detail/mending/mender.hpp"
#include "warren/query/detail/jumps/possible.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail::side {

enum class Obstacle : std::uint8_t { none, chasm, wall };

class GatePiece {
 public:
  // The smallest that `before` cannot possibly cross, if the slot has room for one.
  static std::optional<GatePiece> against(Obstacle obstacle, const Body& before,
                                          const TemplateData& data) {
    const int least = obstacle == Obstacle::wall ? before.jump_max + 1 : before.gap_max + 1;
    for (int size = least; size < greater(data.slot_size.width, data.slot_size.height); ++size) {
      GatePiece piece(data);
      if (!piece.draw(obstacle, size, before)) break;
      if (!piece.leaks(before) && piece.is_whole(before, false)) return piece;
    }
    return {};
  }

  [[nodiscard]] bool is_crossed_by(const Body& after) const { return is_whole(after, true); }

  Grid<Stuff> cells;

 private:
  explicit GatePiece(const TemplateData& data)
      : cells(data.slot_size, Stuff::solid),
        top_(data.down.first),
        sill_(top_ + data.down.width - 1) {}

  // Rows `top` to `feet` of a column, and of its mirror image.
  void dig(int x, int top, int feet) {
    for (const int column : {x, cells.width() - 1 - x})
      cells.fill({column, top, 1, feet - top + 1}, Stuff::air);
  }

  bool draw(Obstacle obstacle, int size, const Body& body) {
    const int low = cells.height() - 2;  // The feet, under the baffle.
    const int lip = lesser(sill_, low - 2);
    const int roof = greater(1, lesser(top_, lip - body.height) - 1);
    if (lip - body.height < 1) return false;
    int x = 0;
    dig(x++, top_, sill_);
    int feet = sill_;
    for (const int level : {sill_, lip, low}) {
      for (bool first = x == 1; first || feet != level; first = false) {
        feet += clamped(level - feet, -body.jump, body.jump);
        dig(x++, roof, feet);
      }
    }
    dig(x++, low - body.height, low);
    const int chamber = x;
    for (; 2 * x < cells.width(); ++x) dig(x, 1, low);

    if (obstacle == Obstacle::wall) {
      beyond_ = (cells.width() - 3) / 2;
      if (beyond_ < chamber + 2 || low - size - body.height < 1) return false;
      cells.fill({beyond_, low + 1 - size, cells.width() - 2 * beyond_, size}, Stuff::solid);
    } else {
      const int bank = (cells.width() - size) / 2;
      const int steps = body.jump == 1 ? 2 : 1;
      if (bank < chamber + steps + 1) return false;
      beyond_ = bank + size;
      cells.fill({chamber + 1, low, cells.width() - 2 * chamber - 2, 1}, Stuff::solid);
      cells.fill({chamber + steps, low - 1, cells.width() - 2 * (chamber + steps), 1},
                 Stuff::solid);
      cells.fill({bank, low - 1, size, 1}, Stuff::air);
      cells.fill({bank, low, size, 1}, Stuff::spikes);
    }
    // The corners of the chamber are rounded off, for looks.
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}}) {
      for (const int column : {chamber + corner.x, cells.width() - 1 - chamber - corner.x}) {
        if (corner.y + body.height + 4 < low) cells[{column, 1 + corner.y}] = Stuff::solid;
      }
    }
    return true;
  }

  void copy_to(Terrain& map, int height) const {
    map.reset(cells.size(), height);
    for (const Point at : points_in(cells.size())) map.draw(map.cell(at), cells[at]);
    map.settle();
  }

  // From any place on one side, or from the air in its doorway, to any place that is beyond.
  [[nodiscard]] bool leaks(const Body& body) const {
    Terrain map;
    copy_to(map, body.height);
    Flood flood(map);
    Flood::Flight flight;
    const int near_side = cells.width() - beyond_;
    bool leak = false;
    for (const Point at : points_in(cells.size())) {
      const bool before = at.x < lesser(beyond_, near_side + 1);
      const bool after = at.x >= greater(beyond_, near_side - 1) + (beyond_ < near_side ? 1 : 0);
      const bool in_doorway = at.x == 0 || at.x == cells.width() - 1;
      if ((!before && !after) || !(in_doorway ? map.fits(map.cell(at)) : map.stands(map.cell(at))))
        continue;
      flood.fly(body, {map.cell(at), 1, in_doorway ? Launch::From::air : Launch::From::ground},
                flight);
      for (const int cell : flight.landings) {
        const int x = map.point(cell).x;
        leak = leak || (before ? x >= beyond_ : x < greater(beyond_, near_side));
      }
    }
    return leak;
  }

  // Whether each doorway is surely reached from all the places on its side, or from all of them.
  [[nodiscard]] bool is_whole(const Body& body, bool across) const {
    Terrain map;
    copy_to(map, body.height);
    Footings footings;
    footings.survey(map);
    SureMoves moves(map, body);
    List<Edge> edges;
    add_sure_edges(footings, moves, edges);
    const Network network(footings.all.size(), edges, Network::By::to);
    List<std::uint32_t> marks(footings.all.size());
    for (const bool west : {true, false}) {
      List<Node> order(1, footings.of(map.cell({west ? 0 : cells.width() - 1, sill_})));
      if (order[0] == nothing) return false;
      network.spread(order, marks, west ? 1 : 2);
      for (Node node = 0; node < footings.all.size(); ++node) {
        const int first = map.point(footings.all[node].first).x;
        const bool its_side = west ? 2 * (first + footings.all[node].count) < cells.width()
                                   : 2 * first > cells.width();
        if ((across || its_side) && marks[node] != (west ? 1U : 2U)) return false;
      }
    }
    return true;
  }

  int top_;
  int sill_;
  int beyond_ = 0;  // The first column, from the west, that takes the ability to stand in.
};

}  // namespace warren::detail::side
