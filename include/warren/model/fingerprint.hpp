// Equality and a portable hash. Both go by meaning: the order in which names were interned, and
// where a list lies in its shared array, make no difference. So both survive a trip through a file.
#pragma once

#include <cstdint>

#include "warren/core/seed.hpp"
#include "warren/model/detail/word_stream.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// A hash of everything in it, equal on every platform. Linear time, no allocation.
inline std::uint64_t fingerprint(const Dungeon& dungeon) { return detail::hash_of(dungeon); }
inline std::uint64_t fingerprint(const Layout& layout) { return detail::hash_of(layout); }
inline std::uint64_t fingerprint(const Graph& graph) { return detail::hash_of(graph); }

// Exact. Linear time and memory.
inline bool operator==(const Dungeon& a, const Dungeon& b) {
  return detail::words_of(a) == detail::words_of(b);
}
inline bool operator==(const Layout& a, const Layout& b) {
  return detail::words_of(a) == detail::words_of(b);
}
inline bool operator==(const Graph& a, const Graph& b) {
  return detail::words_of(a) == detail::words_of(b);
}

}  // namespace warren
