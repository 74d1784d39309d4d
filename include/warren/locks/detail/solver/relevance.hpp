// Which passages, keys and items have any bearing, found by peeling dead ends that hold nothing.
#pragma once

#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

class Relevance {
 public:
  // What could help to win.
  static Relevance to_winning(const PuzzleGraph& puzzle) { return {puzzle, false, {}}; }

  // What could help to win or to lose: also pits, and any door that can waste a key of use.
  static Relevance to_losing(const PuzzleGraph& puzzle, Budget& budget) {
    Relevance found(puzzle, true, {});
    for (bool grew = true; grew;) {
      Relevance next(puzzle, true, found.doors_of_kind_);
      grew = next.doors_of_kind_ != found.doors_of_kind_;
      found = static_cast<Relevance&&>(next);
      budget.work += to_int(puzzle.passages.size());
      if (budget.spent()) return everything(puzzle);
    }
    return found;
  }

  static Relevance everything(const PuzzleGraph& puzzle) { return Relevance(puzzle); }

  [[nodiscard]] bool of_passage(std::uint32_t id) const { return !peeled_[id]; }
  [[nodiscard]] bool of(const Pickup& pickup) const {
    return pickup.kind != nothing ? doors_of_kind_[pickup.kind] > 0
                                  : uses_of_item_[pickup.item] > 0;
  }

 private:
  explicit Relevance(const PuzzleGraph& puzzle)
      : peeled_(puzzle.passages.size()),
        doors_of_kind_(puzzle.keys_held.size()),
        uses_of_item_(puzzle.items.size()) {
    for (const Passage& passage : puzzle.passages) {
      if (passage.live) count(puzzle, passage, 1);
    }
  }

  // Doors of a kind with a count in `kept` stay.
  Relevance(const PuzzleGraph& puzzle, bool losing, View<const int> kept) : Relevance(puzzle) {
    for (std::size_t item = 0; losing && item < puzzle.items.size(); ++item) {
      uses_of_item_[item] += puzzle.items[item].harmful ? 1 : 0;
    }
    if (!puzzle.allows(Shortcut::peeling)) return;
    const auto peel = [&](std::uint32_t id) {
      const Passage& passage = puzzle.passages[id];
      const bool wastes =
          passage.door != nothing && !kept.empty() && kept[puzzle.doors[passage.door].kind] > 0;
      const bool strands =
          passage.from != passage.to && (passage.one_way || passage.unless.count > 0);
      if (peeled_[id] || !passage.live || wastes || (losing && strands)) return false;
      count(puzzle, passage, -1);
      return peeled_[id] = true;
    };
    List<int> ties(puzzle.regions.size());  // Its passages, and two for any reason to go there.
    // Each round can leave more keys and items with no use. The first few catch side rooms and
    // their keys, and to stop early is only to keep too much.
    for (int round = 0, changed = 1; round < 4 && changed > 0; ++round) {
      changed = 0;
      for (std::size_t id = 0; id < ties.size(); ++id) {
        const Region& region = puzzle.regions[id];
        ties[id] = region.goal || region.has_lever || region.via == nothing ? 2 : 0;
      }
      for (const Pickup& pickup : puzzle.pickups)
        ties[puzzle.region_of[pickup.room]] += of(pickup) ? 2 : 0;
      for (std::uint32_t id = 0; id < puzzle.passages.size(); ++id) {
        const Passage& passage = puzzle.passages[id];
        if (passage.from == passage.to && peel(id)) ++changed;
        if (!passage.live || peeled_[id]) continue;
        ++ties[passage.from];
        ++ties[passage.to];
      }
      for (std::size_t i = puzzle.order.size(); i-- > 1;) {
        const std::uint32_t id = puzzle.order[i];
        if (ties[id] != 1 || !peel(puzzle.regions[id].via)) continue;
        const Passage& via = puzzle.passages[puzzle.regions[id].via];
        --ties[via.from ^ via.to ^ id];
        ++changed;
      }
    }
  }

  void count(const PuzzleGraph& puzzle, const Passage& passage, int change) {
    if (passage.door != nothing) doors_of_kind_[puzzle.doors[passage.door].kind] += change;
    for (const std::uint32_t bit : puzzle.bits(passage.needs))
      uses_of_item_[puzzle.item_of_bit[bit]] += change;
  }

  List<bool> peeled_;
  List<int> doors_of_kind_;
  List<int> uses_of_item_;
};

}  // namespace warren::detail
