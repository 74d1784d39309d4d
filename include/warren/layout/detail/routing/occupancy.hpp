// Which tiles of a map are spoken for, at a bit each. The map has no edges: it grows as it is drawn
// on.
#pragma once

#include <bit>

#include "warren/core/detail/list.hpp"
#include "warren/core/geometry.hpp"

namespace warren::detail {

// A set of tiles.
class TileSet {
 public:
  TileSet() = default;
  // With space for `area`.
  explicit TileSet(Rect area)
      : area_(area), wide_(to_size(area.width / 64 + 2)), words_(wide_ * to_size(area.height)) {}

  [[nodiscard]] Rect area() const { return area_; }
  [[nodiscard]] bool has(Point at) const { return area_.contains(at) && has_inside(at); }
  // For a tile that is known to lie in its area.
  [[nodiscard]] bool has_inside(Point at) const {
    return (words_[index(at)] >> ((at.x - area_.x) & 63) & 1) != 0;
  }

  [[nodiscard]] bool meets(Rect box) const {
    box = box.clipped(area_);
    for (Point at = box.corner(); at.x < box.right(); at.x += 64) {
      const std::uint64_t wanted = low_bits(box.right() - at.x);
      for (at.y = box.y; at.y < box.bottom(); ++at.y) {
        if ((bits(at) & wanted) != 0) return true;
      }
    }
    return false;
  }

  // Whether it shares a tile with `shape`, moved by `corner`.
  [[nodiscard]] bool meets(const TileSet& shape, Point corner) const {
    const Rect box = rect_at(corner, shape.area_.size()).clipped(area_);
    for (Point at = box.corner(); at.x < box.right(); at.x += 64) {
      const std::uint64_t wanted = low_bits(box.right() - at.x);
      for (at.y = box.y; at.y < box.bottom(); ++at.y) {
        if ((bits(at) & shape.bits(at - corner) & wanted) != 0) return true;
      }
    }
    return false;
  }

  // How many tiles from `at` toward `side` are not in it, up to `most`, which is under 64. The rim
  // of its area must be in it, and `at` within that area.
  [[nodiscard]] int gap_toward(Point at, Side side, int most) const {
    if (side == Side::east) return std::countr_zero(bits(at) | std::uint64_t{1} << most);
    if (side == Side::west) {
      const int back = lesser(most, at.x - area_.x);
      return lesser(most, std::countl_zero(bits({at.x - back, at.y}) << (63 - back)));
    }
    const std::uint64_t bit = std::uint64_t{1} << ((at.x - area_.x) & 63);
    const std::ptrdiff_t step = direction(side).y * to_int(wide_);
    int length = 0;
    for (const std::uint64_t* word = &words_[index(at)]; length < most && (*word & bit) == 0;
         word += step)
      ++length;
    return length;
  }

  // These two take a shape as rows of bits, which must lie within its area.
  [[nodiscard]] bool meets(View<const std::uint64_t> rows, Point corner) const {
    const std::uint64_t* word = words_.data() + index(corner);
    const int shift = (corner.x - area_.x) & 63;
    for (const std::uint64_t row : rows) {
      if (((word[0] >> shift | word[1] << 1 << (63 - shift)) & row) != 0) return true;
      word += wide_;
    }
    return false;
  }
  void add(View<const std::uint64_t> rows, Point corner) {
    change(rect_at(corner, {64, to_int(rows.size())}), true,
           [&](Point at) { return rows[at.y - corner.y]; });
  }

  void add(Rect box) {
    make_space(box);
    change(box, true, [](Point) { return UINT64_MAX; });
  }
  void remove(Rect box) {
    change(box, false, [](Point) { return UINT64_MAX; });
  }
  // A shape's area begins at 0,0.
  void add(const TileSet& shape, Point corner) {
    make_space(rect_at(corner, shape.area_.size()));
    change(rect_at(corner, shape.area_.size()), true,
           [&](Point at) { return shape.bits(at - corner); });
  }
  void remove(const TileSet& shape, Point corner) {
    change(rect_at(corner, shape.area_.size()), false,
           [&](Point at) { return shape.bits(at - corner); });
  }

 private:
  static std::uint64_t low_bits(int count) { return UINT64_MAX >> (64 - lesser(count, 64)); }

  [[nodiscard]] std::size_t index(Point at) const {
    return to_size(at.y - area_.y) * wide_ + to_size(at.x - area_.x) / 64;
  }

  // 64 tiles eastward from `at`. Each row has a word to spare for this.
  [[nodiscard]] std::uint64_t bits(Point at) const {
    const std::uint64_t* const word = words_.data() + index(at);
    const int shift = (at.x - area_.x) & 63;
    return word[0] >> shift | word[1] << 1 << (63 - shift);
  }

  template <class Source>
  void change(Rect box, bool value, Source source) {
    for (Point at = box.corner(); at.x < box.right(); at.x += 64) {
      const std::uint64_t wanted = low_bits(box.right() - at.x);
      const int shift = (at.x - area_.x) & 63;
      for (at.y = box.y; at.y < box.bottom(); ++at.y) {
        const std::uint64_t given = source(at) & wanted;
        const std::uint64_t low = given << shift;
        const std::uint64_t high = given >> 1 >> (63 - shift);
        std::uint64_t* const word = words_.data() + index(at);
        word[0] = value ? word[0] | low : word[0] & ~low;
        word[1] = value ? word[1] | high : word[1] & ~high;
      }
    }
  }

  void make_space(Rect box) {
    if (box.empty() || area_.contains(box)) return;
    // It grows only on the sides that need it, or a long thin map would grow as wide.
    const Rect both = area_.empty() ? box : box.joined(area_);
    const auto margin = [&](bool passed, int length) {
      return passed || area_.empty() ? 64 + length / 2 : 0;
    };
    const int west = margin(box.x < area_.x, both.width);
    const int north = margin(box.y < area_.y, both.height);
    TileSet larger({both.x - west, both.y - north,
                    west + both.width + margin(box.right() > area_.right(), both.width),
                    north + both.height + margin(box.bottom() > area_.bottom(), both.height)});
    for (int y = area_.y; y < area_.bottom(); ++y) {
      for (int x = area_.x; x < area_.right(); x += 64) {
        const std::uint64_t some = bits({x, y});
        if (some == 0) continue;
        larger.change(Rect{x, y, 64, 1}.clipped(area_), true, [some](Point) { return some; });
      }
    }
    *this = std::move(larger);
  }

  Rect area_;
  std::size_t wide_ = 0;
  List<std::uint64_t> words_;
};

// Rooms never overlap, not even in their walls. A corridor needs no walls of its own: it may run
// along a room's, and one tile parts it from another corridor.
class Occupancy {
 public:
  [[nodiscard]] bool is_empty(Rect box) const { return !taken_.meets(box); }
  [[nodiscard]] bool takes_room(const TileSet& shape, Point corner) const {
    return !taken_.meets(shape, corner);
  }
  [[nodiscard]] bool takes_corridor(Rect floor) const {
    if (floor.empty()) return true;
    if (floor.height <= 4 * block) return is_clear(floor);
    // A column is slow to read, so of a long one only the blocks that have been drawn on are.
    const Rect blocks = blocks_of(floor.grown(1)).clipped(drawn_on_.area());
    for (int y = blocks.y; y < blocks.bottom(); ++y) {
      if (drawn_on_.meets({blocks.x, y, blocks.width, 1}) &&
          !is_clear(floor.clipped({floor.x, y * block - 1, floor.width, block + 2})))
        return false;
    }
    return true;
  }

  void add_room(const TileSet& shape, Point corner) {
    taken_.add(shape, corner);
    drawn_on_.add(blocks_of(rect_at(corner, shape.area().size())));
  }
  void remove_room(const TileSet& shape, Point corner) { taken_.remove(shape, corner); }
  void add_corridor(Rect floor) {
    taken_.add(floor);
    corridors_.add(floor);
    drawn_on_.add(blocks_of(floor));
  }
  void remove_corridor(Rect floor) {
    taken_.remove(floor);
    corridors_.remove(floor);
  }

 private:
  static constexpr int block = 64;  // Tiles a side.

  static Rect blocks_of(Rect box) {
    return rect_at({box.x >> 6, box.y >> 6})
        .joined(rect_at({(box.right() - 1) >> 6, (box.bottom() - 1) >> 6}));
  }
  [[nodiscard]] bool is_clear(Rect floor) const {
    return !taken_.meets(floor) && !corridors_.meets(floor.grown(1));
  }

  TileSet taken_;
  TileSet corridors_;
  TileSet drawn_on_;  // At a bit for each block. It is never cleared.
};

}  // namespace warren::detail
