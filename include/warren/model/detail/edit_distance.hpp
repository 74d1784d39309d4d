// How near a misspelt name is to another.
#pragma once

#include "warren/model/names.hpp"

namespace warren::detail {

// Letters to add, drop, change or swap with the next, blind to letter case.
inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return lower_case(a[i - 1]) == lower_case(b[j - 1]);
  };
  const std::size_t row = b.size() + 1;
  std::vector<std::size_t> table((a.size() + 1) * row);
  for (std::size_t at = 0; at < table.size(); ++at) {
    const std::size_t i = at / row;
    const std::size_t j = at % row;
    table[at] = i + j;
    if (i == 0 || j == 0) continue;
    table[at] = lesser(table[at - row - 1] + (same(i, j) ? 0 : 1),
                       lesser(table[at - row], table[at - 1]) + 1);
    if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j)) {
      table[at] = lesser(table[at], table[at - 2 * row - 2] + 1);
    }
  }
  return table.back();
}

}  // namespace warren::detail
