// How many seeds a property test runs: a quick share, or as many as WARREN_SEEDS asks for.
// WARREN_MOST_SEEDS lowers each that is above it.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <vector>

namespace support {

inline int seed_count(int quick) {
  const auto number = [](const char* name, int usual) {
    const char* asked = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    return asked != nullptr ? static_cast<int>(std::strtol(asked, nullptr, 10)) : usual;
  };
  return std::min(number("WARREN_SEEDS", quick), number("WARREN_MOST_SEEDS", INT_MAX));
}

// That many from 0, after those that once showed a fault.
inline std::vector<int> seeds_with(std::vector<int> known, int quick) {
  for (int seed = 0; seed < seed_count(quick); ++seed) known.push_back(seed);
  return known;
}

}  // namespace support
