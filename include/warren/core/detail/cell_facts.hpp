// What a grid knows of its cells besides their values: nothing, unless they are tiles.
#pragma once

namespace warren::detail {

template <class T>
struct CellFacts {};

}  // namespace warren::detail
