// Draws that give the same values on every platform, which the standard's distributions do not.
// Make one draw to an expression: the order in which arguments are evaluated varies too.
#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

#include "warren/core/assert.hpp"
#include "warren/core/detail/numbers.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/seed.hpp"

namespace warren {

// A stream of draws from one seed. A copy goes on to give the same draws.
template <RandomEngine Engine = DefaultEngine>
class Random {
 public:
  // For independent streams, give each its own Seed::split.
  explicit Random(Seed seed) : engine_(seeded(seed.value)) {}

  // 32 uniform bits, from one call of the engine.
  std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }

  // 64 uniform bits, from two.
  std::uint64_t bits64() {
    const std::uint64_t high = bits();
    return high << 32 | bits();
  }

  // Exactly uniform in [0, bound), by Lemire's multiply-and-shift. `bound` must not be zero.
  std::uint32_t below(std::uint32_t bound) {
    WARREN_ASSERT(bound > 0);
    std::uint64_t product = std::uint64_t{bits()} * bound;
    if (detail::to_u32(product) < bound) {
      const std::uint32_t biased = (~bound + 1) % bound;
      while (detail::to_u32(product) < biased) product = std::uint64_t{bits()} * bound;
    }
    return detail::to_u32(product >> 32);
  }

  // Uniform from `least` to `most`, both included.
  int between(int least, int most) {
    WARREN_ASSERT(least <= most);
    const std::uint32_t count = detail::to_u32(most) - detail::to_u32(least) + 1;
    return detail::to_int(detail::to_u32(least) + (count == 0 ? bits() : below(count)));
  }

  // True so many times in 100. It draws even at 0 and 100.
  bool chance(int percent) { return detail::to_int(below(100)) < percent; }

  // One element of a vector, array or span, which must not be empty.
  template <class List>
  auto& pick(List& list) {
    return list[below(detail::to_u32(std::size(list)))];
  }

  // Fisher-Yates.
  template <class List>
  void shuffle(List&& list) {
    for (std::uint32_t left = detail::to_u32(std::size(list)); left > 1; --left) {
      const std::uint32_t other = below(left);
      std::swap(list[left - 1], list[other]);
    }
  }

 private:
  // An engine may take only 32 bits of seed. The cast makes that the same on every platform.
  static Engine seeded(std::uint64_t value) {
    if constexpr (requires { Engine{value}; }) {
      return Engine(value);
    } else {
      return Engine(static_cast<std::uint32_t>(value));
    }
  }

  Engine engine_;
};

namespace detail {

// Several small choices from one 32-bit draw, for hot loops. The bias is the product of the bounds
// over 2^32, so keep that product small, or use it only where evenness is a matter of looks.
class Dice {
 public:
  explicit Dice(std::uint32_t bits) : bits_(bits) {}

  int below(int bound) {
    const std::uint64_t product = std::uint64_t{bits_} * to_u32(bound);
    bits_ = to_u32(product);
    return to_int(product >> 32);
  }
  int between(int least, int most) { return least + below(most - least + 1); }

 private:
  std::uint32_t bits_;
};

}  // namespace detail
}  // namespace warren
