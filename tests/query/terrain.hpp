// Maps for the tests of queries.
#pragma once

#include <string_view>
#include <vector>

#include "support/plain_queries.hpp"
#include "warren/warren.hpp"

namespace terrain {

// '#' is a wall, a digit is a cost, and all else costs 1.
inline plain::Terrain drawn(const std::vector<std::string_view>& rows) {
  plain::Terrain cells({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  for (const warren::Point at : plain::points_of(cells.size())) {
    const char c = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
    cells[at] = c == '#' ? 0 : c >= '1' && c <= '9' ? c - '0' : 1;
  }
  return cells;
}

// From empty and one tile wide upward, and from open floor to mostly wall.
inline plain::Terrain noise(warren::Random<>& random, int most_side, int most_cost = 1) {
  plain::Terrain cells({random.between(0, most_side), random.between(0, most_side)});
  const int walls = random.between(0, 55);
  for (int& cell : cells.cells()) cell = random.chance(walls) ? 0 : random.between(1, most_cost);
  return cells;
}

// On the map or just off it.
inline warren::Point somewhere(warren::Random<>& random, warren::Size size) {
  return {random.between(-1, size.width), random.between(-1, size.height)};
}

inline auto walls(const plain::Terrain& cells) {
  return warren::map_of(cells, [](int cost) { return cost != 0; });
}

inline auto costs(const plain::Terrain& cells) {
  return warren::with_costs(walls(cells), [&cells](warren::Point at) { return cells[at]; });
}

inline constexpr std::array<warren::Neighbours, 3> all_neighbours = {
    warren::Neighbours::four, warren::Neighbours::eight, warren::Neighbours::eight_skirting};

}  // namespace terrain
