// Looks for a trap by playing badly at random. Where a proof has just failed, the cells in which it
// could not rule out a stuck player show what to aim for: spend the keys that lie there on doors
// elsewhere, keep clear of the gates that it supposed shut, and then drop into them.
#pragma once

#include "warren/locks/detail/solver/move_finder.hpp"

namespace warren::detail {

class RandomWalk {
 public:
  RandomWalk(const CellGraph& cells, View<const std::uint32_t> suspects, const Marks& shunned)
      : cells_(cells), puzzle_(cells.puzzle), shunned_(shunned), suspect_(puzzle_.regions.size()) {
    for (const std::uint32_t cell : suspects) suspect_[cells.region(cell)] = true;
  }

  // The same `number` gives the same walk. Every other one ignores the suspects.
  void begin(std::uint64_t number) {
    luck_ = number;
    aimed_ = number % 2 == 0;
  }

  Move choose(const Player& player, View<const Move> moves) {
    bool keys_left = false;
    for (const std::uint32_t id : player.stage().pickups) {
      keys_left = keys_left ||
                  (puzzle_.pickups[id].kind != nothing && player.has_passed(id) && is_suspect(id));
    }
    std::uint64_t total = 0;
    Move chosen = moves[0];
    for (const Move move : moves) {
      const std::uint64_t odds = odds_of(move, keys_left);
      total += odds;
      luck_ = scramble(luck_ + golden_ratio);
      if (luck_ % total < odds) chosen = move;
    }
    return chosen;
  }

 private:
  [[nodiscard]] bool is_suspect(std::uint32_t pickup) const {
    return suspect_[puzzle_.region_of[puzzle_.pickups[pickup].room]];
  }

  [[nodiscard]] std::uint64_t odds_of(Move move, bool keys_left) const {
    constexpr std::uint64_t usual = 1'024;
    constexpr std::uint64_t keen = 32 * usual;
    if (!aimed_) return move.kind == Move::Kind::leave ? 4 * usual : usual;
    switch (move.kind) {
      case Move::Kind::leave:
        return suspect_[cells_.region(move.target)] && !keys_left ? keen : usual / 8;
      case Move::Kind::take:
        if (const std::uint32_t item = puzzle_.pickups[move.target].item; item != nothing)
          return shunned_[puzzle_.items[item].first_bit] ? 1 : usual;
        break;
      case Move::Kind::unlock:
        if (shunned_[cells_.door_bit(move.target)]) return 1;
        break;
      case Move::Kind::borrow: break;
    }
    return move.key < Move::from_earlier_stage && is_suspect(move.key) ? keen : usual;
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  const Marks& shunned_;  // By gate.
  List<bool> suspect_;    // By region.
  std::uint64_t luck_ = 0;
  bool aimed_ = false;
};

}  // namespace warren::detail
