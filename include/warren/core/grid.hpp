// A row-major rectangle of cells in one allocation.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>

#include "warren/core/assert.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/core/geometry.hpp"

namespace warren {
namespace detail {

// What a grid knows of its cells besides their values: nothing, unless they are tiles.
template <class T>
struct CellFacts {};

}  // namespace detail

// A value for each tile, row by row. To index it off the grid is misuse, which WARREN_ASSERT
// guards.
template <std::copyable T>
class Grid {
 public:
  Grid() = default;
  // Every cell is T{}. Neither side may be negative.
  explicit Grid(Size size) : Grid(size, T{}) {}
  // Every cell is `value`.
  Grid(Size size, const T& value) : size_(size), cells_(cell_count(size), value) {}

  // A copy takes linear time.
  Grid(const Grid&) = default;
  // A grid that was moved from is empty.
  Grid(Grid&& other) noexcept { *this = static_cast<Grid&&>(other); }
  Grid& operator=(const Grid&) = default;
  // Constant time. It leaves `other` empty.
  Grid& operator=(Grid&& other) noexcept {
    size_ = std::exchange(other.size_, {});
    cells_ = static_cast<detail::List<T>&&>(other.cells_);
    facts_ = other.facts_;
    return *this;
  }
  ~Grid() = default;

  // These three count cells.
  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] int width() const { return size_.width; }
  [[nodiscard]] int height() const { return size_.height; }
  // All of it, from 0,0.
  [[nodiscard]] Rect bounds() const { return rect_at({}, size_); }
  // Whether `p` is on the grid.
  [[nodiscard]] bool contains(Point p) const { return size_.contains(p); }

  // Where `p`, which must be on the grid, lies in cells().
  [[nodiscard]] std::size_t index(Point p) const {
    WARREN_ASSERT(contains(p));
    return detail::to_size(p.y) * detail::to_size(size_.width) + detail::to_size(p.x);
  }
  // These two take a point on the grid. For any other, see `get`.
  T& operator[](Point p) { return cells_[index(p)]; }
  const T& operator[](Point p) const { return cells_[index(p)]; }

  // The cell at `p`, or `outside` if that is off the grid.
  [[nodiscard]] T get(Point p, const T& outside = T{}) const {
    return contains(p) ? (*this)[p] : outside;
  }
  // `p` must be on the grid. With this, a grid of tiles is a Canvas.
  void set(Point p, const T& value) { (*this)[p] = value; }

  // Fills the part of `area` that is on the grid.
  void fill(Rect area, T value) {
    area = area.clipped(bounds());
    if (area.empty()) return;
    for (int y = area.y; y < area.bottom(); ++y) {
      T* first = &(*this)[{area.x, y}];
      for (int x = 0; x < area.width; ++x) first[x] = value;
    }
  }

  // Changes the size and fills every cell. Allocates only to grow past any earlier size.
  void reset(Size size, const T& value = T{}) {
    cells_.assign(cell_count(size), value);
    size_ = size;
    facts_ = {};
  }

  // These two give every cell, top row first, with no gap between rows.
  [[nodiscard]] std::span<T> cells() { return {cells_.data(), cells_.size()}; }
  [[nodiscard]] std::span<const T> cells() const { return {cells_.data(), cells_.size()}; }
  // These two give one row, west to east. It must be on the grid.
  [[nodiscard]] std::span<T> row(int y) { return {&(*this)[{0, y}], detail::to_size(width())}; }
  [[nodiscard]] std::span<const T> row(int y) const {
    return {&(*this)[{0, y}], detail::to_size(width())};
  }

  // By size and cells. Linear time.
  friend bool operator==(const Grid& a, const Grid& b) {
    return a.size_ == b.size_ && a.cells_ == b.cells_;
  }

 private:
  friend detail::CellFacts<T>& facts_of(Grid& grid) { return grid.facts_; }
  friend const detail::CellFacts<T>& facts_of(const Grid& grid) { return grid.facts_; }

  static std::size_t cell_count(Size size) {
    WARREN_ASSERT(size.width >= 0 && size.height >= 0);
    return detail::to_size(size.area());
  }

  Size size_;
  detail::List<T> cells_;
  detail::CellFacts<T> facts_ = {};
};

}  // namespace warren
