// A proof of safety in linear time, for puzzles shaped like a tree. It is sufficient, not
// necessary: where it fails, the solver searches. It needs no certificate, since it finds the tree
// for itself.
//
// Take the tree in which each region hangs from the passage that first reached it. The player is
// safe if they can always get back to its root, and always find a key for any door in sight:
//
// 1. Tree passages are two-way. One with a toggle has a lever on its near side, and another on its
//    far side if any lever beyond it could shut it.
// 2. Any other passage doubles a tree passage, or leads back to an ancestor and cannot first be
//    taken from there: it is one-way, or needs an item that lies only beyond it.
// 3. Each door can be matched to its own key, in a region that is on the way to the door or that
//    opens from one without any key.
//
// Nothing is asked of a passage into a goal, except that the tree's own can be opened.
#pragma once

#include <cstdint>

#include "warren/core/detail/list.hpp"
#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

class Proof {
 public:
  explicit Proof(const PuzzleGraph& chart)
      : chart_(chart), nodes_(chart.regions.size()), item_region_(chart.bits, nothing) {}

  // A goal must have been reached.
  bool holds() {
    constexpr std::size_t most_kinds = 16;  // Each costs a pass.
    if (chart_.keys_held.size() > most_kinds || !grow()) return false;
    for (std::uint32_t id = 0; id < chart_.passages.size(); ++id) {
      if (chart_.passages[id].live && owner(id) == nothing) return false;
    }
    for (std::uint32_t kind = 0; kind < chart_.keys_held.size(); ++kind) {
      if (!keys_suffice(kind)) return false;
    }
    return true;
  }

 private:
  struct Node {
    std::uint32_t parent = nothing;
    std::uint32_t first = 0;  // Its subtree is `size` numbers from this one on.
    std::uint32_t size = 1;
    std::uint32_t numbered = 1;
    std::uint32_t levers_below = 0;
    std::uint32_t home = 0;  // The highest region from which it is reached without a key.
    int debt = 0;
  };

  [[nodiscard]] bool leads_to(std::uint32_t above, std::uint32_t below) const {
    return nodes_[below].first - nodes_[above].first < nodes_[above].size;
  }

  // Builds the tree, and tests rule 1.
  bool grow() {
    const List<std::uint32_t>& order = chart_.order;
    for (std::size_t i = order.size(); i-- > 1;) {
      const Region& region = chart_.regions[order[i]];
      if (region.via == nothing) return false;  // Only a warp leads there.
      const Passage& via = chart_.passages[region.via];
      Node& node = nodes_[order[i]];
      node.parent = via.from ^ via.to ^ order[i];
      if ((via.one_way && !region.goal) ||
          (via.toggle & ~chart_.regions[node.parent].levers) != 0 ||
          (via.toggle & node.levers_below & ~region.levers) != 0) {
        return false;
      }
      nodes_[node.parent].size += node.size;
      nodes_[node.parent].levers_below |= node.levers_below | region.levers;
    }
    for (const Pickup& pickup : chart_.pickups) {
      std::uint32_t& region = item_region_[pickup.bit];
      region = region == nothing ? chart_.region_of[pickup.room] : several;
    }
    for (const std::uint32_t id : order) nodes_[id].home = id;
    for (std::size_t i = 1; i < order.size(); ++i) {
      Node& node = nodes_[order[i]];
      Node& parent = nodes_[node.parent];
      node.first = parent.first + parent.numbered;
      parent.numbered += node.size;
      const Passage& via = chart_.passages[chart_.regions[order[i]].via];
      bool free = via.door == nothing;
      for (const std::uint32_t item : chart_.needs_of(via)) {
        const std::uint32_t region = item_region_[item];
        free = free && region != several && leads_to(nodes_[region].home, parent.home);
      }
      if (free) node.home = parent.home;
    }
    return true;
  }

  // The region that the player has surely been in before they can unlock a passage, `several` if it
  // needs no key of its own, or nothing if the passage breaks rule 2.
  [[nodiscard]] std::uint32_t owner(std::uint32_t id) const {
    const Passage& passage = chart_.passages[id];
    const std::uint32_t from = passage.from;
    const std::uint32_t to = passage.to;
    if (from == to || chart_.regions[to].via == id) return from;
    if (chart_.regions[from].via == id) return to;
    if (chart_.regions[from].goal || chart_.regions[to].goal) return several;
    const std::uint32_t deep = leads_to(to, from) ? from : to;
    const std::uint32_t high = from ^ to ^ deep;
    if (passage.toggle != 0 || !leads_to(high, deep)) return nothing;
    if (passage.one_way) return deep == from ? deep : nothing;
    for (const std::uint32_t item : chart_.needs_of(passage)) {
      if (item_region_[item] != several && leads_to(deep, item_region_[item])) return deep;
    }
    const bool doubles =
        nodes_[deep].parent == high && chart_.passages[chart_.regions[deep].via].toggle == 0;
    return doubles ? high : nothing;
  }

  // Rule 3: what a subtree's keys cannot pay passes up to its parent, and spare keys do not.
  bool keys_suffice(std::uint32_t kind) {
    for (Node& node : nodes_) node.debt = 0;
    for (std::uint32_t id = 0; id < chart_.passages.size(); ++id) {
      const Passage& passage = chart_.passages[id];
      if (passage.door == nothing || passage.kind != kind) continue;
      if (const std::uint32_t region = owner(id); region != several) ++nodes_[region].debt;
    }
    for (const Pickup& pickup : chart_.pickups) {
      if (pickup.kind == kind) --nodes_[nodes_[chart_.region_of[pickup.room]].home].debt;
    }
    for (std::size_t i = chart_.order.size(); i-- > 1;) {
      const Node& node = nodes_[chart_.order[i]];
      nodes_[node.parent].debt += greater(0, node.debt);
    }
    return nodes_[chart_.order[0]].debt <= chart_.keys_held[kind];
  }

  static constexpr std::uint32_t several = nothing - 1;

  const PuzzleGraph& chart_;
  List<Node> nodes_;
  List<std::uint32_t> item_region_;  // By bit: where its one copy lies, or `several`.
};

}  // namespace warren::detail
