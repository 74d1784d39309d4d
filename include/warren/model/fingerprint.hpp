// Equality and a portable hash. Both go by meaning: the order in which names were interned, and
// where a list lies in its shared array, make no difference. So both survive a trip through a file.
#pragma once

#include <cstdint>

#include "warren/core/detail/linkage.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/layout.hpp"

namespace warren {

// These three hash everything in it, equally on every platform. Linear time, no allocation.
WARREN_API std::uint64_t fingerprint(const Dungeon& dungeon);
WARREN_API std::uint64_t fingerprint(const Layout& layout);
WARREN_API std::uint64_t fingerprint(const Graph& graph);

// These three are exact, and go by meaning as the fingerprint does. Linear time and memory.
WARREN_API bool operator==(const Dungeon& a, const Dungeon& b);
WARREN_API bool operator==(const Layout& a, const Layout& b);
WARREN_API bool operator==(const Graph& a, const Graph& b);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/model/detail/fingerprint.hpp"
#endif
