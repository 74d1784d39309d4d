// The flood fill behind find_regions and room_map. It keeps the tiles that have no label yet at a
// bit each, so it finds the ends of a row's run of them without looking at each.
#pragma once

#include <bit>

#include "warren/core/grid.hpp"

namespace warren::detail {

class Unlabelled {
 public:
  struct Filled {
    Rect bounds;
    int tiles = 0;
  };

  // Asks `has(tile)` once of each, in reading order.
  template <class Has>
  Unlabelled(Size size, Has has)
      : width_(size.width),
        wide_(to_size(size.width) / 64 + 1),
        words_(wide_ * to_size(size.height + 2)) {
    for (int y = 0; y < size.height; ++y) {
      for (int first = 0; first < size.width; first += 64) {
        const int end = lesser(first + 64, size.width);
        std::uint64_t bits = 0;
        const auto two = [&](int x) {
          const std::uint64_t one = has(Point{x, y});
          return one + 2 * std::uint64_t{has(Point{x + 1, y})};
        };
        int x = first;
        for (; x + 4 <= end; x += 4) {  // So that each need not wait for the one before.
          const std::uint64_t low = two(x);
          bits |= (low + 4 * two(x + 2)) << (x - first);
        }
        for (; x < end; ++x) bits |= std::uint64_t{has(Point{x, y})} << (x - first);
        word({first, y}) = bits;
      }
    }
    runs_.reserve(64);
  }

  [[nodiscard]] bool has(Point at) { return (word(at) >> (at.x & 63) & 1) != 0; }
  void remove(Point at) { word(at) &= ~(std::uint64_t{1} << (at.x & 63)); }

  // The column of the first from `at` eastward. If none is before `end`, it is that or more.
  [[nodiscard]] int next(Point at, int end) {
    for (; at.x < end; at.x = (at.x | 63) + 1) {
      if (const std::uint64_t bits = word(at) >> (at.x & 63); bits != 0)
        return at.x + std::countr_zero(bits);
    }
    return end;
  }

  // Labels all that are joined to `first`, which must be one of them. `reach` is 1 if runs that
  // touch only at a corner join, and otherwise 0.
  template <class Label>
  Filled fill(Grid<Label>& labels, Point first, Label label, int reach) {
    Filled filled = {rect_at(first)};
    for (take_run(first); !runs_.empty();) {
      const Rect run = runs_.back();
      runs_.pop_back();
      paint(&labels[run.corner()], run.width, label);
      filled = {filled.bounds.joined(run), filled.tiles + run.width};
      const int end = lesser(run.right() + reach, width_);
      const auto spread = [&](int y) {
        for (int x = next({greater(run.x - reach, 0), y}, end); x < end;)
          x = next({take_run({x, y}), y}, end);
      };
      spread(run.y - 1);
      spread(run.y + 1);
    }
    return filled;
  }

 private:
  std::uint64_t& word(Point at) { return words_[to_size(at.y + 1) * wide_ + to_size(at.x) / 64]; }

  // From both ends and by fours, so that most runs take the same branches.
  template <class Label>
  static void paint(Label* cells, int count, Label label) {
    if (count < 4) {
      cells[0] = cells[count / 2] = cells[count - 1] = label;
      return;
    }
    for (Label *low = cells, *high = cells + count; low < high; low += 4, high -= 4) {
      low[0] = low[1] = low[2] = low[3] = label;
      high[-4] = high[-3] = high[-2] = high[-1] = label;
    }
  }

  // Moves the run that holds `at` to `runs_`, and returns the column after it.
  int take_run(Point at) {
    int right = at.x;
    for (bool more = true; more;) {
      std::uint64_t& bits = word({right, at.y});
      // The carry clears the run, and stops on the bit after it.
      const std::uint64_t carried = bits + (std::uint64_t{1} << (right & 63));
      more = carried < bits;
      right = (right & ~63) + std::countr_zero(carried & ~bits);
      bits &= carried;
    }
    int left = at.x;
    while (left > 0 && has({left - 1, at.y})) {
      std::uint64_t& bits = word({left - 1, at.y});
      const int last = (left - 1) & 63;
      const int count = std::countl_one(bits << (63 - last));
      bits ^= UINT64_MAX >> (64 - count) << (last + 1 - count);
      left -= count;
    }
    runs_.push_back({left, at.y, right - left, 1});
    return right;
  }

  int width_;
  std::size_t wide_;           // Words to a row, with at least one bit to spare.
  List<std::uint64_t> words_;  // With an empty row above and below.
  List<Rect> runs_;            // Taken, and yet to be labelled.
};

}  // namespace warren::detail
