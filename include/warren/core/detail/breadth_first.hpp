// The one breadth-first walk. Its queue is also its result: all that was reached, nearest first.
//
//   order:  [ visited ... | waiting ... ]  <- a visit adds what it finds
#pragma once

#include <type_traits>

#include "warren/core/geometry.hpp"

namespace warren::detail {

// Calls `visit(node)` for each in `order` from `first` on, and for each that those calls add. It is
// for `visit` to add none twice. If it returns true the walk stops, and returns true.
template <class Order, class Visit>
bool breadth_first(Order& order, Visit visit, std::size_t first = 0) {
  for (std::size_t i = first; i < order.size(); ++i) {
    const auto node = order[i];  // A copy, since `order` may grow.
    if constexpr (std::is_void_v<decltype(visit(node))>) {
      visit(node);
    } else if (visit(node)) {
      return true;
    }
  }
  return false;
}

// The same over tiles, by steps to the north, east, south and west in that order. A tile is added
// if `enters(next, from)`, which must then mark it, so as not to be true again.
template <class Order, class Enters>
void flood(Order& order, Enters enters, std::size_t first = 0) {
  const auto spread = [&](Point from) {
    for (const Side side : all_sides) {
      if (const Point next = from + direction(side); enters(next, from)) order.push_back(next);
    }
  };
  breadth_first(order, spread, first);
}

}  // namespace warren::detail
