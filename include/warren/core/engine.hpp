// What a random engine must be, and the default one.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>

#ifndef WARREN_COMPILED
#include "warren/core/detail/pcg.hpp"
#endif

namespace warren {

// Made from a 64-bit seed, and gives 32 or 64 uniform bits a call: pcg32 or std::mt19937_64, say.
template <class E>
concept RandomEngine = std::constructible_from<E, std::uint64_t> && requires(E engine) {
  { engine() } -> std::unsigned_integral;
} &&(E::min)() == 0 && ((E::max)() == UINT32_MAX || (E::max)() == UINT64_MAX);

#ifndef WARREN_COMPILED
using DefaultEngine = pcg32;
#else
// Still pcg32, but out of sight, since its header would be a third of a file's compile time.
class DefaultEngine {
 public:
  using result_type = std::uint32_t;  // 32 uniform bits.

  // It gives what pcg32 does with that seed.
  explicit DefaultEngine(std::uint64_t seed);
  // The next draw.
  std::uint32_t operator()();
  // These two bound a draw, both ends included.
  static constexpr std::uint32_t(min)() { return 0; }
  static constexpr std::uint32_t(max)() { return UINT32_MAX; }

 private:
  std::array<std::uint64_t, 2> bytes_ = {};
};
#endif

}  // namespace warren
