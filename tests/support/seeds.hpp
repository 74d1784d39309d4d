// How many seeds a property test runs: a quick share, or as many as WARREN_SEEDS asks for.
#pragma once

#include <cstdlib>

namespace support {

inline int seed_count(int quick) {
  const char* asked = std::getenv("WARREN_SEEDS");  // NOLINT(concurrency-mt-unsafe)
  return asked != nullptr ? static_cast<int>(std::strtol(asked, nullptr, 10)) : quick;
}

}  // namespace support
