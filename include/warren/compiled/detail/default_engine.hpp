#pragma once

#include <cstring>

#include "warren/core/detail/pcg.hpp"
#include "warren/core/engine.hpp"

#ifdef WARREN_COMPILED
warren::DefaultEngine::DefaultEngine(std::uint64_t seed) {
  const pcg32 engine(seed);
  static_assert(sizeof engine == sizeof bytes_ && std::is_trivially_copyable_v<pcg32>);
  std::memcpy(bytes_.data(), &engine, sizeof engine);
}

std::uint32_t warren::DefaultEngine::operator()() {
  pcg32 engine;
  std::memcpy(static_cast<void*>(&engine), bytes_.data(), sizeof engine);
  const std::uint32_t bits = engine();
  std::memcpy(bytes_.data(), &engine, sizeof engine);
  return bits;
}
#endif
