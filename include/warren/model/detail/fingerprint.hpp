#pragma once

#include "warren/model/detail/word_stream.hpp"
#include "warren/model/fingerprint.hpp"

namespace warren {

WARREN_API std::uint64_t fingerprint(const Dungeon& dungeon) { return detail::hash_of(dungeon); }

WARREN_API std::uint64_t fingerprint(const Layout& layout) { return detail::hash_of(layout); }

WARREN_API std::uint64_t fingerprint(const Graph& graph) { return detail::hash_of(graph); }

WARREN_API bool operator==(const Dungeon& a, const Dungeon& b) {
  return detail::words_of(a) == detail::words_of(b);
}

WARREN_API bool operator==(const Layout& a, const Layout& b) {
  return detail::words_of(a) == detail::words_of(b);
}

WARREN_API bool operator==(const Graph& a, const Graph& b) {
  return detail::words_of(a) == detail::words_of(b);
}

}  // namespace warren
