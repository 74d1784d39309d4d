// The shapes of rooms on a slot grid, and their door layouts as bit masks.
#pragma once

#include "warren/core/geometry.hpp"

namespace warren::detail {

// The cells of a 2x2 block, and their bits:   1 2
//                                             4 8
inline constexpr std::array<Point, 4> block_cells = {{{0, 0}, {1, 0}, {0, 1}, {1, 1}}};
constexpr std::uint32_t cell_bit(Point cell) { return 1U << (cell.x + 2 * cell.y); }

// Which of those cells a room covers.
struct Footprint {
  std::uint32_t cells = 1;
  std::string_view name = {};

  [[nodiscard]] constexpr bool covers(Point cell) const {
    return Size{2, 2}.contains(cell) && (cells & cell_bit(cell)) != 0;
  }

  // Calls `visit(cell, side, bit)` for each side that faces out, where a door could be.
  template <class Visit>
  constexpr void each_side(Visit visit) const {
    std::uint32_t bit = 1;
    for (const Point cell : block_cells) {
      for (const Side side : all_sides) {
        if (!covers(cell) || covers(cell + direction(side))) continue;
        visit(cell, side, bit);
        bit <<= 1;
      }
    }
  }

  [[nodiscard]] constexpr std::uint32_t all_doors() const {
    std::uint32_t all = 0;
    each_side([&](Point, Side, std::uint32_t bit) { all |= bit; });
    return all;
  }
};

// An L is named for the corner that it lacks.
inline constexpr std::array<Footprint, 8> footprints = {{{1, "1x1"},
                                                         {3, "2x1"},
                                                         {5, "1x2"},
                                                         {15, "2x2"},
                                                         {14, "L-nw"},
                                                         {13, "L-ne"},
                                                         {11, "L-sw"},
                                                         {7, "L-se"}}};

// An index into `footprints`, or its size if there is none with these cells.
constexpr std::size_t footprint_of(std::uint32_t cells) {
  std::size_t index = 0;
  while (index < footprints.size() && footprints[index].cells != cells) ++index;
  return index;
}

// A door layout has a bit for each outer side, at most 8, and this one for stairs in the middle.
inline constexpr std::uint32_t stairs_bit = 256;

// Such as "north+west", or for a large room "north(1,0)+west(0,1)".
inline std::string layout_name(const Footprint& footprint, std::uint32_t layout) {
  constexpr ById<const char*, 4> sides = {"north", "east", "south", "west"};
  std::string name;
  footprint.each_side([&](Point cell, Side side, std::uint32_t bit) {
    if ((layout & bit) == 0) return;
    name += name.empty() ? "" : "+";
    name += sides[side];
    if (footprint.cells == 1) return;
    name += cell.x == 0 ? "(0," : "(1,";
    name += cell.y == 0 ? "0)" : "1)";
  });
  if ((layout & stairs_bit) != 0) name += name.empty() ? "stairs" : "+stairs";
  return name.empty() ? "none" : name;
}

}  // namespace warren::detail
