// The tiles of a rectangle, for a range `for`. A timed kernel writes its two loops out instead, so
// that the compiler sees the rows.
#pragma once

#include "warren/core/geometry.hpp"

namespace warren::detail {

// Row by row from the top. It is its own iterator.
struct Points {
  Rect area;
  Point at = area.corner();

  [[nodiscard]] Points begin() const { return *this; }
  [[nodiscard]] int end() const { return area.empty() ? area.y : area.bottom(); }
  bool operator!=(int row) const { return at.y != row; }
  Point operator*() const { return at; }
  void operator++() { at = at.x + 1 < area.right() ? at + Point{1, 0} : Point{area.x, at.y + 1}; }
};

inline Points points_in(Rect area) { return {area}; }
inline Points points_in(Size size) { return {rect_at({}, size)}; }

// Whether every tile of it passes the test.
template <class Test>
bool all_over(Rect area, Test test) {
  for (const Point at : points_in(area)) {
    if (!test(at)) return false;
  }
  return true;
}

}  // namespace warren::detail
