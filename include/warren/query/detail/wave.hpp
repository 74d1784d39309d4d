// Breadth-first search without branches, on a copy of the map that has a closed border.
#pragma once

#include <cstring>

#include "warren/query/map.hpp"

namespace warren::detail {

// Where a point lies in an array that has one more cell on every side.
constexpr std::size_t padded_index(Size size, Point at) {
  return to_size(at.y + 1) * to_size(size.width + 2) + to_size(at.x + 1);
}
constexpr std::size_t padded_area(Size size) {
  return to_size(size.width + 2) * to_size(size.height + 2);
}

// A set of sides or of corners has a bit for each, in reading order.
constexpr std::size_t four_bits(std::size_t a, std::size_t b, std::size_t c, std::size_t d) {
  return a + 2 * b + 4 * (c + 2 * d);
}

// The corners of the cell at `walkable` that have no wall beside them.
inline std::size_t clear_corners(const std::uint8_t* walkable, std::size_t down) {
  return (*(walkable - down) * 3U | walkable[down] * 12U) & (walkable[-1] * 5U | walkable[1] * 10U);
}

// Zeroes the flags of a set of corners.
inline void close_corners(std::uint8_t* here, std::size_t down, std::size_t set) {
  std::uint8_t* const above = here - down;
  std::uint8_t* const below = here + down;
  above[-1] = above[-1] > (set & 1);
  above[1] = above[1] > (set & 2);
  below[-1] = below[-1] > (set & 4);
  below[1] = below[1] > (set & 8);
}

// Four neighbours, and for each set of them their offsets packed to the front.
class Fan {
 public:
  Fan() = default;
  explicit Fan(const std::array<std::size_t, 4>& offsets) {
    for (std::size_t set = 0; set < 16; ++set) {
      for (std::size_t i = 0; i < 4; ++i) {
        packed_[set][counts_[set]] = to_u32(offsets[i]);
        counts_[set] += set >> i & 1;
      }
    }
  }

  // Always writes four places, as one vector, but returns the end of those in `set`.
  std::uint32_t* append(std::uint32_t* tail, std::size_t cell, std::size_t set) const {
    std::array<std::uint32_t, 4> cells = {};
    for (std::size_t i = 0; i < 4; ++i) cells[i] = packed_[set][i] + to_u32(cell);
    const std::size_t count = counts_[set];
    std::memcpy(tail, cells.data(), sizeof cells);
    return tail + count;
  }

 private:
  std::array<std::array<std::uint32_t, 4>, 16> packed_ = {};
  std::array<std::size_t, 16> counts_ = {};
};

class Wave {
 public:
  template <TileMap Map>
  void begin(const Map& map, Size size, Neighbours neighbours) {
    if (size.width != size_.width) {
      const std::size_t down = to_size(size.width + 2);
      sides_ = Fan({0 - down, 0 - std::size_t{1}, 1, down});
      corners_ = Fan({0 - down - 1, 1 - down, down - 1, down + 1});
    }
    size_ = size;
    sources_ = 0;
    fresh_.assign(padded_area(size), 0);
    queue_.resize(padded_area(size) + 4);  // Fan::append writes past the tail.
    for (int y = 0; y < size.height; ++y) {
      std::uint8_t* const row = &fresh_[padded_index(size, {0, y})];
      // Compilers vectorise a loop of fixed length into a local. The last piece may overlap.
      ById<std::uint8_t, 16> piece = {};
      for (int x = 0; size.width >= 16 && x < size.width; x += 16) {
        const int left = lesser(x, size.width - 16);
        for (int i = 0; i < 16; ++i) piece[i] = walkable_at(map, {left + i, y});
        std::memcpy(row + left, piece.data(), 16);
      }
      for (int x = 0; size.width < 16 && x < size.width; ++x) row[x] = walkable_at(map, {x, y});
    }
    walkable_.reserve(fresh_.size());
    if (neighbours == Neighbours::eight_skirting) walkable_ = fresh_;
  }

  void add_source(Point at) {
    if (!size_.contains(at)) return;
    const std::size_t cell = padded_index(size_, at);
    queue_[sources_] = to_u32(cell);
    sources_ += std::exchange(fresh_[cell], std::uint8_t{0});
  }

  // Writes the steps from the nearest source to each padded cell that is reached.
  template <Neighbours Kind>
  void spread(std::uint32_t* distances) {
    const std::size_t down = to_size(size_.width + 2);
    std::uint8_t* const fresh = fresh_.data();
    const std::uint8_t* const walkable = walkable_.data();
    const std::uint32_t* head = queue_.data();
    std::uint32_t* tail = queue_.data() + sources_;
    const Fan sides = sides_;  // Copies on the stack need no register to point at them.
    const Fan corners = corners_;
    for (std::uint32_t distance = 0; head != tail; ++distance) {
      // No load should wait for the address of a store. So a cell's loads all come before its
      // stores, its own place is loaded a turn early, and its corners are queued a turn late.
      std::size_t next = *head;
      std::size_t last = 0;
      std::size_t last_corners = 0;
      for (const std::uint32_t* const end = tail; head != end;) {
        const std::size_t cell = next;
        next = *++head;
        std::uint8_t* const here = fresh + cell;
        std::uint8_t* const above = here - down;
        std::uint8_t* const below = here + down;
        const std::size_t by_side = four_bits(*above, here[-1], here[1], *below);
        std::size_t by_corner = 0;
        if constexpr (Kind != Neighbours::four) {
          by_corner = four_bits(above[-1], above[1], below[-1], below[1]);
        }
        if constexpr (Kind == Neighbours::eight_skirting) {
          by_corner &= clear_corners(walkable + cell, down);
          close_corners(here, down, by_corner);
        }
        if constexpr (Kind == Neighbours::eight) {
          std::memset(above - 1, 0, 3);
          std::memset(below - 1, 0, 3);
          here[-1] = here[1] = 0;
        } else {
          *above = here[-1] = here[1] = *below = 0;
        }
        distances[cell] = distance;
        if constexpr (Kind != Neighbours::four) {
          tail = corners.append(tail, last, last_corners);
          last = cell;
          last_corners = by_corner;
        }
        tail = sides.append(tail, cell, by_side);
      }
      if constexpr (Kind != Neighbours::four) tail = corners.append(tail, last, last_corners);
    }
  }

 private:
  friend class PricedWave;

  Size size_;
  Fan sides_;
  Fan corners_;
  std::size_t sources_ = 0;
  List<std::uint8_t> fresh_;     // 1 where walkable and not yet queued.
  List<std::uint8_t> walkable_;  // Filled only for eight_skirting.
  List<std::uint32_t> queue_;
};

}  // namespace warren::detail
