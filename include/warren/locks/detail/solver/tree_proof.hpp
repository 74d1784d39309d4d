// A proof of safety in linear time, for puzzles shaped like a tree. It is sufficient, not
// necessary: where it fails, the solver goes on. It needs no certificate, since it finds the tree
// for itself.
//
// Take the tree in which each region hangs from the passage that first reached it. The player is
// safe if they can always get back to its root, and always find a key for any door in sight:
//
// 1. Tree passages are two-way. One with a toggle has a lever on its near side, and another on its
//    far side if any lever beyond it could shut it.
// 2. Any other passage doubles a tree passage, or leads back to an ancestor and cannot first be
//    taken from there: it is one-way, or needs an item that lies only beyond it.
// 3. Each door can be matched to its own keys, in a region that is on the way to the door or that
//    opens from one without any key.
//
// Nothing is asked of a passage into a goal, except that the tree's own can be opened.
#pragma once

#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

class TreeProof {
 public:
  explicit TreeProof(const PuzzleGraph& puzzle)
      : puzzle_(puzzle),
        nodes_(puzzle.regions.size()),
        item_region_(puzzle.items.size(), nothing) {}

  // A goal must have been reached.
  bool holds() {
    constexpr std::size_t most_kinds = 16;  // Each costs a pass.
    if (!puzzle_.allows(Shortcut::tree_proof) || puzzle_.keys_held.size() > most_kinds ||
        puzzle_.toggles.size() > 64 || !grow())
      return false;
    for (std::uint32_t id = 0; id < puzzle_.passages.size(); ++id) {
      if (puzzle_.passages[id].live && owner(id) == nothing) return false;
    }
    for (std::uint32_t kind = 0; kind < puzzle_.keys_held.size(); ++kind) {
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
    std::uint64_t levers = 0;  // A bit for each toggle.
    std::uint64_t levers_below = 0;
    std::uint32_t home = 0;  // The highest region from which it is reached without a key.
    int debt = 0;
  };

  [[nodiscard]] bool leads_to(std::uint32_t above, std::uint32_t below) const {
    return nodes_[below].first - nodes_[above].first < nodes_[above].size;
  }

  // Builds the tree, and tests rule 1.
  bool grow() {
    const List<std::uint32_t>& order = puzzle_.order;
    for (const Lever& lever : puzzle_.levers)
      nodes_[puzzle_.region_of[lever.room]].levers |= std::uint64_t{1} << lever.toggle;
    for (std::size_t i = order.size(); i-- > 1;) {
      const Region& region = puzzle_.regions[order[i]];
      if (region.via == nothing) return false;  // Only a warp leads there.
      const Passage& via = puzzle_.passages[region.via];
      Node& node = nodes_[order[i]];
      node.parent = via.from ^ via.to ^ order[i];
      const std::uint64_t toggle = via.toggle == nothing ? 0 : std::uint64_t{1} << via.toggle;
      if ((via.one_way && !region.goal) || (toggle & ~nodes_[node.parent].levers) != 0 ||
          (toggle & node.levers_below & ~node.levers) != 0) {
        return false;
      }
      nodes_[node.parent].size += node.size;
      nodes_[node.parent].levers_below |= node.levers_below | node.levers;
    }
    for (const Pickup& pickup : puzzle_.pickups) {
      if (pickup.item == nothing) continue;
      std::uint32_t& region = item_region_[pickup.item];
      region = region == nothing ? puzzle_.region_of[pickup.room] : several;
    }
    for (const std::uint32_t id : order) nodes_[id].home = id;
    for (std::size_t i = 1; i < order.size(); ++i) {
      Node& node = nodes_[order[i]];
      Node& parent = nodes_[node.parent];
      node.first = parent.first + parent.numbered;
      parent.numbered += node.size;
      const Passage& via = puzzle_.passages[puzzle_.regions[order[i]].via];
      bool free = via.door == nothing;
      for (const std::uint32_t item : puzzle_.bits(via.needs)) {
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
    const Passage& passage = puzzle_.passages[id];
    const std::uint32_t from = passage.from;
    const std::uint32_t to = passage.to;
    if (from == to || puzzle_.regions[to].via == id) return from;
    if (puzzle_.regions[from].via == id) return to;
    if (puzzle_.regions[from].goal || puzzle_.regions[to].goal) return several;
    const std::uint32_t deep = leads_to(to, from) ? from : to;
    const std::uint32_t high = from ^ to ^ deep;
    if (passage.toggle != nothing || !leads_to(high, deep)) return nothing;
    if (passage.one_way) return deep == from ? deep : nothing;
    for (const std::uint32_t item : puzzle_.bits(passage.needs)) {
      if (item_region_[item] != several && leads_to(deep, item_region_[item])) return deep;
    }
    const bool doubles = nodes_[deep].parent == high &&
                         puzzle_.passages[puzzle_.regions[deep].via].toggle == nothing;
    return doubles ? high : nothing;
  }

  // Rule 3: what a subtree's keys cannot pay passes up to its parent, and spare keys do not.
  bool keys_suffice(std::uint32_t kind) {
    for (Node& node : nodes_) node.debt = 0;
    for (std::uint32_t id = 0; id < puzzle_.passages.size(); ++id) {
      const Passage& passage = puzzle_.passages[id];
      if (passage.door == nothing || puzzle_.doors[passage.door].kind != kind) continue;
      if (const std::uint32_t region = owner(id); region != several)
        nodes_[region].debt += puzzle_.doors[passage.door].cost;
    }
    for (const Pickup& pickup : puzzle_.pickups) {
      if (pickup.kind == kind) --nodes_[nodes_[puzzle_.region_of[pickup.room]].home].debt;
    }
    for (std::size_t i = puzzle_.order.size(); i-- > 1;) {
      const Node& node = nodes_[puzzle_.order[i]];
      nodes_[node.parent].debt += greater(0, node.debt);
    }
    return nodes_[puzzle_.order[0]].debt <= puzzle_.keys_held[kind];
  }

  static constexpr std::uint32_t several = nothing - 1;

  const PuzzleGraph& puzzle_;
  List<Node> nodes_;
  List<std::uint32_t> item_region_;  // By item: where its one copy lies, or `several`.
};

}  // namespace warren::detail
