// Breadth-first search without branches, on a copy of the map that has a closed border.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "warren/query/map.hpp"

namespace warren::detail {

// Where a point lies in an array that has one more cell on every side.
constexpr std::size_t padded_index(Size size, Point at) {
  return to_size(at.y + 1) * to_size(size.width + 2) + to_size(at.x + 1);
}
constexpr std::size_t padded_area(Size size) {
  return to_size(size.width + 2) * to_size(size.height + 2);
}

class Wave {
 public:
  template <TileMap Map>
  void begin(const Map& map, Size size, Neighbours neighbours) {
    size_ = size;
    sources_ = 0;
    fresh_.assign(padded_area(size), 0);
    queue_.resize(padded_area(size));
    for (int y = 0; y < size.height; ++y) {
      std::uint8_t* const row = &fresh_[padded_index(size, {0, y})];
      for (int x = 0; x < size.width; ++x) row[x] = walkable_at(map, {x, y});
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
  void spread(int* distances) {
    const std::size_t down = to_size(size_.width + 2);
    std::uint8_t* const fresh = fresh_.data();
    const std::uint8_t* const walkable = walkable_.data();
    const std::uint32_t* head = queue_.data();
    std::uint32_t* tail = queue_.data() + sources_;
    // Every neighbour is written to the queue, but the tail moves past only a fresh one.
    const auto enter = [&](std::size_t cell) {
      *tail = to_u32(cell);
      tail += fresh[cell];
      fresh[cell] = 0;
    };
    const auto skirt = [&](std::size_t cell, std::size_t side, std::size_t other_side) {
      const unsigned taken = fresh[cell] & walkable[side] & walkable[other_side];
      *tail = to_u32(cell);
      tail += taken;
      fresh[cell] = static_cast<std::uint8_t>(fresh[cell] ^ taken);
    };
    for (int distance = 0; head != tail; ++distance) {
      for (const std::uint32_t* const end = tail; head != end; ++head) {
        const std::size_t cell = *head;
        distances[cell] = distance;
        enter(cell - down);
        enter(cell - 1);
        enter(cell + 1);
        enter(cell + down);
        if constexpr (Kind == Neighbours::eight) {
          enter(cell - down - 1);
          enter(cell - down + 1);
          enter(cell + down - 1);
          enter(cell + down + 1);
        } else if constexpr (Kind == Neighbours::eight_skirting) {
          skirt(cell - down - 1, cell - down, cell - 1);
          skirt(cell - down + 1, cell - down, cell + 1);
          skirt(cell + down - 1, cell + down, cell - 1);
          skirt(cell + down + 1, cell + down, cell + 1);
        }
      }
    }
  }

 private:
  Size size_;
  std::size_t sources_ = 0;
  std::vector<std::uint8_t> fresh_;     // 1 where walkable and not yet queued.
  std::vector<std::uint8_t> walkable_;  // Filled only for eight_skirting.
  std::vector<std::uint32_t> queue_;
};

}  // namespace warren::detail
