// A map at one bit a tile, set where it is open, so that one word does the work of 64 tiles.
#pragma once

#include <cstring>

#include "warren/model/tile.hpp"

namespace warren::detail {

// At least 3x3. The outermost tiles, and the bits that pad each row to whole words, stay clear. So
// a shift may carry from one row into the next, and the rows can be treated as one run of words.
class BitMap {
 public:
  explicit BitMap(Size size)
      : size_(size),
        stride_(to_size(divide_up(size.width, 64))),
        words_(stride_ * to_size(size.height) + 2 * spare) {}

  [[nodiscard]] Size size() const { return size_; }
  [[nodiscard]] Rect inner() const { return rect_at({}, size_).grown(-1); }
  [[nodiscard]] std::size_t stride() const { return stride_; }

  [[nodiscard]] std::uint64_t* row(int y) { return &words_[spare + stride_ * to_size(y)]; }
  [[nodiscard]] const std::uint64_t* row(int y) const {
    return &words_[spare + stride_ * to_size(y)];
  }

  [[nodiscard]] bool is_open(Point at) const { return (row(at.y)[at.x >> 6] & bit(at.x)) != 0; }

  // Returns 1 if the tile was rock, else 0.
  int dig(Point at) {
    std::uint64_t& word = row(at.y)[at.x >> 6];
    const int fresh = (word & bit(at.x)) == 0 ? 1 : 0;
    word |= bit(at.x);
    return fresh;
  }

  // Turns columns `first` up to `end` of a row to rock.
  void fill_in(int y, int first, int end) {
    std::uint64_t* word = row(y) + (first >> 6);
    std::uint64_t kept = bit(first) - 1;
    for (; word != row(y) + (end >> 6); kept = 0) *word++ &= kept;
    *word &= kept | ~(bit(end) - 1);
  }

  // Restores the clear border after whole words were written to the inner rows.
  void seal() {
    const std::size_t stride = stride_;
    const std::uint64_t last = bit(size_.width - 1) - 1;
    std::uint64_t* const end = row(size_.height - 1);
    for (std::uint64_t* words = row(1); words != end; words += stride) {
      words[0] &= ~std::uint64_t{1};
      words[stride - 1] &= last;
    }
    end[0] = 0;
  }

 private:
  static constexpr std::size_t spare = 2;  // Clear words at each end, for loops to overrun into.
  static constexpr std::uint64_t bit(int x) { return std::uint64_t{1} << (x & 63); }

  Size size_;
  std::size_t stride_;
  List<std::uint64_t> words_;
};

// A byte for each bit of each value. It is a template so that only its users compile it.
template <std::size_t Bits>
inline constexpr auto bytes_of_bits = [] {
  std::array<std::array<std::uint8_t, Bits>, 1U << Bits> table = {};
  for (std::size_t value = 0; value < table.size(); ++value) {
    for (std::size_t i = 0; i < Bits; ++i) table[value][i] = (value >> i) & 1U;
  }
  return table;
}();

// Floor where the map is open, with a wall round it. A tile's value is the sum of two bits, "open"
// and "open or beside open", and eight tiles are added at once.
template <std::size_t Bits = 8>
void draw_tiles(Grid<Tile>& tiles, const BitMap& map) {
  static_assert(to_int(Tile::wall) == 1 && to_int(Tile::floor) == 2);
  const auto spread = [](std::uint64_t bits) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, bytes_of_bits<Bits>[bits & 0xff].data(), Bits);
    return bytes;
  };
  const Size size = map.size();
  tiles.reset(size);
  Tile* out = tiles.cells().data();
  const std::size_t stride = map.stride();
  const std::uint64_t* here = map.row(0);
  for (int y = 0; y < size.height; ++y) {
    const std::uint64_t* above = y > 0 ? here - stride : here;
    const std::uint64_t* below = y + 1 < size.height ? here + stride : here;
    std::uint64_t west = 0;
    std::uint64_t middle = *above | *here | *below;
    for (int left = size.width; left > 0; left -= 64) {
      std::uint64_t open = *here;
      const std::uint64_t east = *++above | *++here | *++below;
      std::uint64_t touched = west >> 63 | middle << 1 | middle | middle >> 1 | east << 63;
      west = middle;
      middle = east;
      const auto write_eight = [&] {
        const std::uint64_t eight = spread(open) + spread(touched);
        std::memcpy(out, &eight, 8);
        out += 8;
        open >>= 8;
        touched >>= 8;
      };
      const auto write_32 = [&] {
        write_eight();
        write_eight();
        write_eight();
        write_eight();
      };
      if (left >= 64) {
        write_32();
        write_32();
        continue;
      }
      int count = left;
      for (; count >= 8; count -= 8) write_eight();
      for (; count > 0; --count, open >>= 1, touched >>= 1) {
        *out++ = static_cast<Tile>((open & 1U) + (touched & 1U));
      }
    }
  }
}

template <std::size_t Bits = 8>
Grid<Tile> tiles_of(const BitMap& map) {
  Grid<Tile> tiles;
  draw_tiles<Bits>(tiles, map);
  return tiles;
}

}  // namespace warren::detail
