// Examines one drawing of a room: its walls and doorways, and whether all of it can be reached
// whatever its chance tiles do.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/carve/room_template.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/model/detail/footprint.hpp"
#include "warren/model/detail/slot_tiles.hpp"

namespace warren::detail {

struct Flaw {
  Point at;
  const char* problem;
};

class Drawing {
 public:
  Drawing(const Grid<GlyphId>& cells, View<const Glyph> glyphs, const Legend& legend)
      : cells_(cells), glyphs_(glyphs), legend_(legend) {}

  // The outer wall must be whole, and a doorway must lie in it and lead straight in.
  std::optional<Flaw> find_doorways(std::vector<Doorway>& doorways) const {
    for (Point at; at.y < cells_.height(); ++at.y) {
      for (at.x = 0; at.x < cells_.width(); ++at.x) {
        const GlyphId id = cells_[at];
        if (id == outside_glyph || id == wall_glyph) continue;
        if (id != doorway_glyph) {
          for (const Point step : all_directions) {
            if (is(at + step, outside_glyph)) return Flaw{at, "the outer wall must be '#' or '+'"};
          }
          continue;
        }
        const std::size_t before = doorways.size();
        for (const Side side : all_sides) {
          const Point along = direction(clockwise(side));
          if (is(at + direction(side), outside_glyph) && is(at + along, wall_glyph) &&
              is(at - along, wall_glyph)) {
            doorways.push_back({at, side});
          }
        }
        if (doorways.size() == before + 1) continue;
        return Flaw{at, "a doorway must be in the outer wall, with '#' to each side"};
      }
    }
    return std::nullopt;
  }

  // The free tile nearest the centre, with space round it if that can be had.
  [[nodiscard]] std::optional<Point> middle() const {
    std::optional<Point> best;
    int best_cost = INT32_MAX;
    for (Point at; at.y < cells_.height(); ++at.y) {
      for (at.x = 0; at.x < cells_.width(); ++at.x) {
        if (!sure(at) || glyph(at).spot) continue;
        const int cost = manhattan(at, cells_.bounds().center()) + (roomy(at) ? 0 : 2) +
                         (cells_[at] == floor_glyph ? 0 : 1000);
        if (cost >= best_cost) continue;
        best_cost = cost;
        best = at;
      }
    }
    return best;
  }

  // Whether `at` and all round it are sure to be walkable.
  [[nodiscard]] bool roomy(Point at) const {
    bool all = sure(at);
    for (const Point step : all_directions) all = all && sure(at + step);
    return all;
  }

  // Every sure tile must be reached over sure tiles. All else that a player may need to get to must
  // lie beside one.
  [[nodiscard]] std::optional<Flaw> find_cut_off(Point middle, View<const Doorway> doorways) const {
    Grid<std::uint8_t> reached(cells_.size());
    reached[middle] = 1;
    for (List<Point> pending(1, middle); !pending.empty();) {
      const Point at = pending.back();
      pending.pop_back();
      for (const Side side : all_sides) {
        const Point next = at + direction(side);
        if (!sure(next) || reached[next] != 0) continue;
        reached[next] = 1;
        pending.push_back(next);
      }
    }
    for (const Doorway& way : doorways) {
      if (reached.get(way.at - direction(way.side)) != 0) continue;
      return Flaw{way.at, "this doorway can be cut off from the middle of the room"};
    }
    for (const bool spots : {true, false}) {
      for (Point at; at.y < cells_.height(); ++at.y) {
        for (at.x = 0; at.x < cells_.width(); ++at.x) {
          const Glyph& each = glyph(at);
          if (each.spot != spots) continue;
          bool near_floor = !legend_.walkable(each.tile) && !legend_.walkable(each.otherwise);
          for (const Side side : all_sides) near_floor |= reached.get(at + direction(side)) != 0;
          if (near_floor || reached[at] != 0) continue;
          return Flaw{at, spots ? "this spot can be cut off from the middle of the room"
                                : "this floor can be cut off from the middle of the room"};
        }
      }
    }
    return std::nullopt;
  }

  // The first named spawn that stamping may leave out. `start` is where the player might begin.
  [[nodiscard]] std::optional<Flaw> find_crowded_spot(View<const Doorway> doorways,
                                                      std::optional<Point> start) const {
    const auto named_within = [&](Point of, int reach, const char* problem) -> std::optional<Flaw> {
      for (int y = of.y - reach; y <= of.y + reach; ++y) {
        for (int x = of.x - reach; x <= of.x + reach; ++x) {
          if (!glyph({x, y}).name.empty()) return Flaw{{x, y}, problem};
        }
      }
      return std::nullopt;
    };
    for (const Doorway& way : doorways) {
      const char* problem = "this spot is left empty when the doorway within two tiles is in use";
      if (const auto flaw = named_within(way.at, door_clearance, problem)) return flaw;
    }
    if (!start) return std::nullopt;
    return named_within(*start, start_clearance,
                        "this spot is left empty, being within three tiles of the start");
  }

 private:
  [[nodiscard]] bool is(Point at, GlyphId id) const { return cells_.get(at, outside_glyph) == id; }
  [[nodiscard]] const Glyph& glyph(Point at) const {
    return glyphs_[cells_.get(at, outside_glyph)];
  }
  [[nodiscard]] bool sure(Point at) const {
    const Glyph& each = glyph(at);
    return legend_.walkable(each.tile) && legend_.walkable(each.otherwise) && !each.blocks;
  }

  const Grid<GlyphId>& cells_;
  View<const Glyph> glyphs_;
  const Legend& legend_;
};

// `turn` is three bits: 1 mirrors left to right, 2 top to bottom, and 4 first swaps x and y.
inline Grid<GlyphId> turned(const Grid<GlyphId>& cells, std::uint32_t turn) {
  const bool swap = (turn & 4) != 0;
  Grid<GlyphId> result(swap ? Size{cells.height(), cells.width()} : cells.size());
  for (int y = 0; y < result.height(); ++y) {
    for (int x = 0; x < result.width(); ++x) {
      const Point from = {(turn & 1) != 0 ? result.width() - 1 - x : x,
                          (turn & 2) != 0 ? result.height() - 1 - y : y};
      result[{x, y}] = cells[swap ? Point{from.y, from.x} : from];
    }
  }
  return result;
}

// Bit `turn` is set for each turn that a template allows. A quarter turn needs square slots.
constexpr std::uint32_t allowed_turns(bool mirror, bool rotate, bool square) {
  if (rotate && square) return mirror ? 0xff : 0x69;
  return mirror ? 0x0f : rotate ? 0x09 : 0x01;
}

// The cells of a 2x2 block whose slots are drawn, for footprint_of.
inline std::uint32_t drawn_cells(const Grid<GlyphId>& cells, Size slot) {
  std::uint32_t drawn = 0;
  for (int i = 0; i < 4; ++i) {
    if (cells.get(slot_center({i % 2, i / 2}, slot), outside_glyph) != outside_glyph)
      drawn |= 1U << i;
  }
  return drawn;
}

// A slot must be drawn whole or left out whole, and doors must meet those of the next room.
inline std::optional<Flaw> fit_to_slots(const Grid<GlyphId>& cells, Size slot,
                                        View<const Doorway> doorways) {
  const Footprint footprint = {drawn_cells(cells, slot)};
  for (Point at; at.y < cells.height(); ++at.y) {
    for (at.x = 0; at.x < cells.width(); ++at.x) {
      if (footprint.covers(slot_at(at, slot)) == (cells[at] != outside_glyph)) continue;
      return Flaw{at, "'-' must fill just the one slot that an L lacks"};
    }
  }
  for (const Doorway& way : doorways) {
    if (way.at == slot_door(slot_at(way.at, slot), way.side, slot)) continue;
    return Flaw{way.at,
                "a doorway must be in the middle of its slot's side, to meet the next room's; "
                "a room to pin in a mixed map can have shape free"};
  }
  return std::nullopt;
}

}  // namespace warren::detail
