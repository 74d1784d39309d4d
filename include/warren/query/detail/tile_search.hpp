// How steps are priced, and the cheapest-first search behind paths and weighted distance maps.
#pragma once

#include "warren/query/map.hpp"

namespace warren::detail {

// The indexes into all_directions, sides first.
inline constexpr std::array<std::uint8_t, 8> sides_first = {0, 2, 4, 6, 1, 3, 5, 7};

constexpr StepOptions priced(StepOptions steps) {
  return {steps.neighbours, greater(steps.straight, 1), greater(steps.diagonal, 1)};
}

constexpr int capped(std::int64_t cost) { return to_int(lesser<std::int64_t>(cost, max_distance)); }

template <TileMap Map>
std::int64_t cost_at(const Map& map, Point at) {
  if constexpr (HasCosts<Map>) {
    const auto cost = map.cost(at);
    if (cost < 1) return 1;
    return to_int(lesser<std::uint64_t>(static_cast<std::uint64_t>(cost), max_distance));
  } else {
    return 1;
  }
}

// Dijkstra's search, or A* when given an estimate. The heap holds each tile at most once, so its
// memory is known beforehand; and it is our own, so ties fall alike on every platform.
class TileSearch {
 public:
  // Constant time but for the first call: tiles of earlier searches are told by their round.
  void begin(Size size) {
    if (++round_ == 0 || visits_.size() != size) {
      visits_.reset(size);
      round_ = 1;
    }
    heap_.clear();
    heap_.reserve(to_size(size.area()));
  }

  // `left(point)` is at most the cost still to pay, and falls by at most the cost of a step.
  template <class Estimate>
  void offer(Point at, int cost, std::uint8_t came, const Estimate& left) {
    Visit& visit = visits_[at];
    if (visit.round != round_) {
      visit.place = to_u32(heap_.size());
      heap_.push_back({});
    } else if (cost >= visit.cost || visit.place == settled) {
      return;
    }
    visit = {cost, visit.place, round_, came};
    // Of equal totals the one nearest the goal goes first, so open floor is crossed in one line.
    const std::uint64_t rest = to_u32(left(at));
    rise({(to_u32(cost) + rest) << 32 | rest, at}, visit.place);
  }

  // Calls `done(point, cost)` on tiles, cheapest first, until it returns true. Says if it did.
  template <TileMap Map, class Estimate, class Done>
  bool run(const Map& map, StepOptions steps, const Estimate& left, const Done& done) {
    while (!heap_.empty()) {
      const Point at = take();
      const int cost = visits_[at].cost;
      if (done(at, cost)) return true;
      const auto step = [&](std::uint8_t way, int price) {
        const Point to = at + all_directions[way];
        if (!can_stand(map, to)) return false;
        offer(to, capped(cost + price * cost_at(map, to)), way, left);
        return true;
      };
      unsigned open = 0;
      for (std::uint8_t way = 0; way < 8; way += 2) {
        if (step(way, steps.straight)) open |= 0x101U << way;
      }
      if (steps.neighbours == Neighbours::four) continue;
      for (std::uint8_t way = 1; way < 8; way += 2) {
        const bool clear = (open >> (way - 1) & 5U) == 5U;
        if (clear || steps.neighbours == Neighbours::eight) step(way, steps.diagonal);
      }
    }
    return false;
  }

  // The tile from which `at`, which was reached and is not a source, was entered.
  [[nodiscard]] Point before(Point at) const { return at - all_directions[visits_[at].came]; }

 private:
  static constexpr std::uint32_t settled = UINT32_MAX;

  struct Visit {
    int cost = 0;
    std::uint32_t place = 0;  // In the heap, or `settled`.
    std::uint16_t round = 0;
    std::uint8_t came = 0;
  };
  struct Entry {
    std::uint64_t key = 0;
    Point at = {};
  };

  void put(Entry entry, std::size_t place) {
    heap_[place] = entry;
    visits_[entry.at].place = to_u32(place);
  }

  void rise(Entry entry, std::size_t place) {
    for (; place > 0 && entry.key < heap_[(place - 1) / 2].key; place = (place - 1) / 2) {
      put(heap_[(place - 1) / 2], place);
    }
    put(entry, place);
  }

  // The hole sinks all the way before the last entry fills it, which spares a branch a level.
  Point take() {
    const Point first = heap_[0].at;
    const std::size_t last = heap_.size() - 1;
    std::size_t hole = 0;
    for (std::size_t child = 1; child < last; child = 2 * hole + 1) {
      child += to_size(heap_[child + 1].key < heap_[child].key);
      put(heap_[child], hole);
      hole = child;
    }
    if (hole != last) rise(heap_[last], hole);
    heap_.pop_back();
    visits_[first].place = settled;
    return first;
  }

  Grid<Visit> visits_;
  List<Entry> heap_;
  std::uint16_t round_ = 0;
};

}  // namespace warren::detail
