// Dijkstra's search in linear time, for when steps have just two prices. Tiles leave in order of
// distance, so a plain queue for each price stays sorted and no heap is needed.
#pragma once

#include <cstring>

#include "warren/query/detail/tile_search.hpp"
#include "warren/query/detail/wave.hpp"

namespace warren::detail {

class PricedWave {
 public:
  // A straight step must never lose to a later diagonal one, and no sum may reach the cap.
  static bool suits(Size size, StepOptions steps) {
    return steps.straight <= steps.diagonal && size.area() * steps.diagonal <= max_distance;
  }

  // Takes the place of wave.spread(). `distances` has all its bits set.
  void spread(Wave& wave, StepOptions steps, std::uint32_t* distances) {
    const std::size_t down = to_size(wave.size_.width + 2);
    const std::size_t room = wave.queue_.size();
    unoffered_ = wave.fresh_;
    lists_.resize(3 * room);
    std::uint8_t* const fresh = wave.fresh_.data();
    std::uint8_t* const unoffered = unoffered_.data();
    const std::uint8_t* const walkable = wave.walkable_.data();
    Queue straight = {wave.queue_.data(), lists_.data(), 0, wave.sources_};
    Queue diagonal = {&lists_[room], &lists_[2 * room], 0, 0};
    std::memset(straight.distances, 0, wave.sources_ * sizeof *distances);

    const auto fix_distance = [&](std::size_t cell, std::uint32_t distance) {
      distances[cell] = distance;
      std::uint8_t* const here = fresh + cell;
      const std::size_t by_side = four_bits(*(here - down), here[-1], here[1], here[down]);
      *(here - down) = here[-1] = here[0] = here[1] = here[down] = 0;
      straight.append(wave.sides_, cell, by_side, distance + to_u32(steps.straight));
      if (steps.neighbours == Neighbours::four) return;
      const auto open = [&](std::size_t corner) {
        return to_size(fresh[corner] & unoffered[corner]);
      };
      std::size_t by_corner = four_bits(open(cell - down - 1), open(cell - down + 1),
                                        open(cell + down - 1), open(cell + down + 1));
      if (steps.neighbours == Neighbours::eight_skirting)
        by_corner &= clear_corners(walkable + cell, down);
      close_corners(unoffered + cell, down, by_corner);
      diagonal.append(wave.corners_, cell, by_corner, distance + to_u32(steps.diagonal));
    };
    while (straight.head != straight.tail || diagonal.head != diagonal.tail) {
      const std::uint32_t by_side = straight.least();
      const std::uint32_t by_corner = diagonal.least();
      const std::size_t cell = by_side <= by_corner ? straight.take() : diagonal.take();
      if (distances[cell] == UINT32_MAX) fix_distance(cell, lesser(by_side, by_corner));
    }
  }

 private:
  // A tile joins each queue at most once, since its first offer there is its best.
  struct Queue {
    std::uint32_t* cells;
    std::uint32_t* distances;
    std::size_t head;
    std::size_t tail;

    [[nodiscard]] std::uint32_t least() const {
      return head == tail ? UINT32_MAX : distances[head];
    }
    std::size_t take() { return cells[head++]; }
    void append(const Fan& fan, std::size_t cell, std::size_t set, std::uint32_t distance) {
      for (std::size_t i = 0; i < 4; ++i) distances[tail + i] = distance;
      tail = to_size(fan.append(cells + tail, cell, set) - cells);
    }
  };

  List<std::uint8_t> unoffered_;  // 1 where not yet in the diagonal queue.
  List<std::uint32_t> lists_;
};

}  // namespace warren::detail
