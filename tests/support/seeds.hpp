// How many seeds a property test runs: a quick share, or as many as WARREN_SEEDS asks for.
// WARREN_MOST_SEEDS lowers each that is above it.
#pragma once

#include <algorithm>
#include <climits>
#include <cstdlib>

namespace support {

inline int seed_count(int quick) {
  const auto number = [](const char* name, int usual) {
    const char* asked = std::getenv(name);  // NOLINT(concurrency-mt-unsafe)
    return asked != nullptr ? static_cast<int>(std::strtol(asked, nullptr, 10)) : usual;
  };
  return std::min(number("WARREN_SEEDS", quick), number("WARREN_MOST_SEEDS", INT_MAX));
}

}  // namespace support
