// Finds a short way with few bends, by A*. Its memory follows the search and not the map.
#pragma once

#include <algorithm>

#include "warren/core/detail/sort.hpp"
#include "warren/core/geometry.hpp"

namespace warren::detail {

class WayFinder {
 public:
  static constexpr int barred = -1;  // The price of a place that cannot be entered.
  static constexpr int bend = 3;     // The price of a turn.

  // Begins a new search.
  void clear() {
    nodes_.clear();
    open_.clear();
  }

  // A place that the way may begin at, going toward `heading`. `source` tells it from the others.
  void start(Point at, Side heading, int cost, std::uint32_t source) {
    Node& node = nodes_[visit(at)];
    if (cost < node.cost) node = {at, node.slot, no_parent, source, cost, 0, heading};
  }

  // `price(at)` is what entering a place costs, from 1, or `barred`. `guess(at)` is about what the
  // rest of the way costs, and `ends(at)` whether it may end there. Each place takes one from
  // `budget`. The result is the start's source; `corners` gets the start, each bend and the end.
  template <class Price, class Guess, class Ends>
  std::optional<std::uint32_t> find(Price price, Guess guess, Ends ends, int& budget,
                                    List<Point>& corners) {
    for (std::uint32_t id = 0; id < nodes_.size(); ++id) offer(id, guess(nodes_[id].at));
    while (!open_.empty() && budget > 0) {
      std::pop_heap(open_.begin(), open_.end());
      const std::uint32_t id = to_u32(open_.back());
      open_.pop_back();
      if (std::exchange(nodes_[id].done, true)) continue;
      --budget;
      const Node from = nodes_[id];
      if (ends(from.at)) return trace(id, corners);
      for (const Side side : all_sides) {
        if (side == opposite(from.heading) && from.parent != no_parent) continue;
        const Point at = from.at + direction(side);
        const std::uint32_t next = visit(at);
        Node& node = nodes_[next];
        if (node.cost == INT32_MAX && node.price == 0) node.price = price(at);
        const int cost = from.cost + node.price + (side == from.heading ? 0 : bend);
        if (node.price <= 0 || node.done || cost >= node.cost) continue;
        node = {at, node.slot, id, from.source, cost, node.price, side};
        offer(next, guess(at));
      }
    }
    return std::nullopt;
  }

 private:
  static constexpr std::uint32_t no_parent = UINT32_MAX;

  struct Node {
    Point at;
    std::uint32_t slot = 0;
    std::uint32_t parent = no_parent;
    std::uint32_t source = 0;
    int cost = INT32_MAX;
    int price = 0;  // 0 until it is asked for, and at a start.
    Side heading = Side::north;
    bool done = false;
  };

  // Of equals the newest goes first, so that the search runs ahead and does not spread.
  void offer(std::uint32_t id, int guess) {
    open_.push_back(std::uint64_t{~to_u32(nodes_[id].cost + guess)} << 32 | id);
    std::push_heap(open_.begin(), open_.end());
  }

  // The slot of the table that has this place, or should. A slot counts only if its node points
  // back at it, so the table is never cleared.
  [[nodiscard]] std::uint32_t slot_of(Point at, std::size_t nodes) const {
    const std::uint32_t mask = to_u32(table_.size() - 1);
    std::uint32_t slot = (to_u32(at.x) * 0x9e3779b1U + to_u32(at.y) * 0x85ebca77U) >> 9 & mask;
    while (holds(slot, nodes) && nodes_[table_[slot]].at != at) slot = (slot + 1) & mask;
    return slot;
  }
  [[nodiscard]] bool holds(std::uint32_t slot, std::size_t nodes) const {
    return table_[slot] < nodes && nodes_[table_[slot]].slot == slot;
  }

  std::uint32_t visit(Point at) {
    if (2 * nodes_.size() >= table_.size()) {
      table_.assign(greater<std::size_t>(1024, 4 * table_.size()), UINT32_MAX);
      for (std::uint32_t id = 0; id < nodes_.size(); ++id)
        table_[nodes_[id].slot = slot_of(nodes_[id].at, id)] = id;
    }
    const std::uint32_t slot = slot_of(at, nodes_.size());
    if (holds(slot, nodes_.size())) return table_[slot];
    nodes_.push_back({at, slot});
    return table_[slot] = to_u32(nodes_.size() - 1);
  }

  std::uint32_t trace(std::uint32_t id, List<Point>& corners) const {
    corners.assign(1, nodes_[id].at);
    for (; nodes_[id].parent != no_parent; id = nodes_[id].parent) {
      const Node& before = nodes_[nodes_[id].parent];
      if (before.parent == no_parent || before.heading != nodes_[id].heading)
        corners.push_back(before.at);
    }
    std::reverse(corners.begin(), corners.end());
    return nodes_[id].source;
  }

  List<Node> nodes_;
  List<std::uint32_t> table_;
  List<std::uint64_t> open_;
};

}  // namespace warren::detail
