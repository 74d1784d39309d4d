// A player in the search: where they stand and what they have, up to moves that can be undone.
//
// Cells that reach each other are as good as one, so a position is a strongly connected set of
// them. What is left are the moves that cannot be undone: to unlock, to take, and to leave the set.
//
// To lose, a player wants as few keys as will get them there. So a *lazy* one only notes the keys
// that they pass, and a door is paid with one that they are deemed to have taken at the time. That
// spares the search a choice for every key. A *plain* player makes each of those choices.
#pragma once

#include "warren/locks/detail/solver/cell_graph.hpp"

namespace warren::detail {

struct Move {
  enum class Kind : std::uint8_t { take, unlock, leave, borrow };
  static constexpr std::uint32_t from_earlier_stage = nothing - 1;

  Kind kind = Kind::leave;
  std::uint32_t target = 0;  // A pickup, a door, a cell or a kind of key.
  // For unlock and borrow: a key that was passed, and is now deemed taken.
  std::uint32_t key = nothing;
  // For taking an item that shuts links: where the player stands, since the set may then fall
  // apart.
  std::uint32_t cell = nothing;

  friend bool operator==(Move, Move) = default;
};

class Player {
 public:
  Player(const CellGraph& cells, Budget& budget)
      : plain(!cells.puzzle.allows(Shortcut::greedy_and_lazy)),
        cells_(cells),
        puzzle_(cells.puzzle),
        budget_(budget),
        components_(cells.size()),
        in_reach_(puzzle_.regions.size()),
        plain_(puzzle_.regions.size()) {}

  void begin(bool lazily) {
    lazy = lazily;
    cell = 0;
    gates = Bits(cells_.gate_bits());
    marks_ = Bits(2 * cells_.most_pickups());
    hand = puzzle_.keys_held;
    passed.assign(hand.size(), 0);
  }

  // A state as words.
  [[nodiscard]] std::size_t width() const {
    return 1 + hand.size() + gates.words.size() + marks_.words.size();
  }
  void save(std::uint64_t* row) const {
    *row++ = cell;
    for (std::size_t i = 0; i < hand.size(); ++i)
      *row++ = std::uint64_t{to_u32(hand[i])} << 32 | to_u32(passed[i]);
    for (const std::uint64_t word : gates.words) *row++ = word;
    for (const std::uint64_t word : marks_.words) *row++ = word;
  }
  void load(const std::uint64_t* row) {
    cell = to_u32(*row++);
    for (std::size_t i = 0; i < hand.size(); ++i, ++row) {
      hand[i] = to_int(*row >> 32);
      passed[i] = to_int(*row & UINT32_MAX);
    }
    for (std::uint64_t& word : gates.words) word = *row++;
    for (std::uint64_t& word : marks_.words) word = *row++;
  }

  [[nodiscard]] const Stage& stage() const { return cells_.stages[cells_.stage_of(cell)]; }
  // Where nothing can be left behind, to be lazy gains nothing.
  [[nodiscard]] bool takes_all() const { return !plain && (!lazy || !stage().strands); }

  // These two are for pickups of the present stage.
  [[nodiscard]] bool has_taken(std::uint32_t pickup) const {
    const std::uint32_t item = puzzle_.pickups[pickup].item;
    return marks_[2 * cells_.place_of(pickup)] ||
           (item != nothing && puzzle_.has_enough(item, gates.words.data()));
  }
  [[nodiscard]] bool has_passed(std::uint32_t key) const {
    return marks_[2 * cells_.place_of(key) + 1];
  }

  // Whether the player may be deemed to have taken it, and cannot be sure to come by it again.
  // Unless `every_key` is tried as payment, one in reach may have paid in place of another.
  [[nodiscard]] bool may_have_carried_off(std::uint32_t pickup, bool every_key) const {
    return stage().splits && has_passed(pickup) &&
           (!every_key || !reaches(puzzle_.region_of[puzzle_.pickups[pickup].room]));
  }

  // These describe the set that settle() or find_set() found last.
  [[nodiscard]] View<const std::uint32_t> set() const { return components_.members(component_); }
  [[nodiscard]] bool contains(std::uint32_t other) const {
    return other != nothing && components_.of(other) == component_;
  }
  [[nodiscard]] bool reaches(std::uint32_t region) const { return in_reach_[region]; }
  // In order.
  [[nodiscard]] View<const std::uint32_t> pickups_in_reach() const { return pickups_; }

  // Regions with the same number will always be in reach together.
  std::uint32_t neighbourhood(std::uint32_t region) {
    if (!stage().splits) return component_of(cells_.a_cell_of(region));
    if (!std::exchange(plain_found_, true)) join_plain_passages();
    return plain_root(region);
  }

  // Whether an arc can be walked with no lasting effect but on where the player is in the stage.
  [[nodiscard]] bool is_free(Arc arc) const {
    return cells_.is_open(arc, gates.words.data()) &&
           cells_.stage_of(arc.to) == cells_.stage_of(cell) && !awaits(cells_.region(arc.to));
  }
  [[nodiscard]] bool awaits(std::uint32_t region) const {
    return puzzle_.regions[region].forced && !gates[cells_.entered_bit(region)];
  }

  void find_set() {
    if (labelled_stage_ != cells_.stage_of(cell) || labelled_gates_ != gates) {
      components_.clear();
      labelled_stage_ = cells_.stage_of(cell);
      labelled_gates_ = gates;
      plain_found_ = false;
    }
    component_ = component_of(cell);
    in_reach_.clear();
    pickups_.clear();
    for (const std::uint32_t member : set()) {
      cell = lesser(cell, member);
      if (!in_reach_.add(cells_.region(member))) continue;
      for (const std::uint32_t pickup : cells_.pickups_in(cells_.region(member)))
        pickups_.push_back(pickup);
    }
    sort(pickups_);
    budget_.work += to_int(set().size() + 2 * pickups_.size() + width());
  }

  // Finds the set, and takes what is no choice. An item can widen the set, and bring more in reach.
  // `on_taking(pickup)` comes before each.
  template <class OnTaking>
  void settle(OnTaking on_taking) {
    for (bool widened = true; widened;) {
      find_set();
      widened = false;
      if (!takes_all()) break;
      for (const std::uint32_t id : pickups_) {
        if (has_taken(id) || puzzle_.harms(puzzle_.pickups[id])) continue;
        on_taking(id);
        take(id);
        widened = widened || puzzle_.pickups[id].item != nothing;
      }
    }
    if (!takes_all() && !plain) note_keys();
  }

  void take(std::uint32_t id) {
    const Pickup& pickup = puzzle_.pickups[id];
    if (pickup.kind != nothing) ++hand[pickup.kind];
    if (pickup.item != nothing) puzzle_.add_one(pickup.item, gates.words.data());
    // Copies of an item that is wanted once need no marks, so states with either are the same.
    if (pickup.kind != nothing || puzzle_.items[pickup.item].bits > 1)
      marks_.set(2 * cells_.place_of(id));
    marks_.set(2 * cells_.place_of(id) + 1, false);
  }

  void make(Move move) {
    if (move.cell != nothing) cell = move.cell;
    if (move.kind == Move::Kind::take) return take(move.target);
    if (move.kind == Move::Kind::leave) return enter(move.target);
    const bool unlocks = move.kind == Move::Kind::unlock;
    const std::uint32_t kind = unlocks ? puzzle_.doors[move.target].kind : move.target;
    if (move.key == Move::from_earlier_stage) {
      --passed[kind];
      ++hand[kind];
    } else if (move.key != nothing) {
      take(move.key);
    }
    if (!unlocks) return;
    hand[kind] -= puzzle_.doors[move.target].cost;
    gates.set(cells_.door_bit(move.target));
  }

  const bool plain;
  bool lazy = false;
  std::uint32_t cell = 0;  // The least of the set, once that is found.
  Bits gates;
  List<int> hand;    // Keys, by kind.
  List<int> passed;  // Keys that a lazy player could have brought from earlier stages, by kind.

 private:
  std::uint32_t component_of(std::uint32_t from) {
    return components_.label(
        from, [](std::uint32_t) { return 0U; },
        [&](std::uint32_t at, std::uint32_t& index) {
          for (const View<const Arc> arcs = cells_.arcs(at); index < arcs.size();) {
            budget_.work += 2;
            if (is_free(arcs[index++])) return arcs[index - 1].to;
          }
          return nothing;
        });
  }

  std::uint32_t plain_root(std::uint32_t region) {
    while (plain_[region] != 0) region = plain_[region] - 1;
    return region;
  }

  // Those that no toggle or item can ever shut again. `plain_` holds each region's parent, plus
  // one.
  void join_plain_passages() {
    for (; !joined_.empty(); joined_.pop_back()) plain_[joined_.back()] = 0;
    for (const std::uint32_t id : stage().passages) {
      const Passage& passage = puzzle_.passages[id];
      const auto apart = [&](std::uint32_t region) {
        return puzzle_.regions[region].goal || awaits(region);
      };
      if (passage.one_way || passage.toggle != nothing || passage.unless.count > 0 ||
          apart(passage.from) || apart(passage.to) ||
          !cells_.is_open({0, id}, gates.words.data())) {
        continue;
      }
      const std::uint32_t a = plain_root(passage.from);
      const std::uint32_t b = plain_root(passage.to);
      if (a == b) continue;
      plain_[greater(a, b)] = lesser(a, b) + 1;
      joined_.push_back(greater(a, b));
    }
    budget_.work += 2 * to_int(stage().passages.size());
  }

  // Of like keys in one neighbourhood it is the first that count as taken, so that it makes no
  // difference in which order they were found.
  void note_keys() {
    lying_.clear();
    for (const std::uint32_t id : pickups_) {
      const Pickup& pickup = puzzle_.pickups[id];
      if (pickup.kind == nothing || puzzle_.is_gift(pickup)) continue;
      for (std::uint32_t& earlier : lying_) {
        if (!has_taken(id)) break;
        const Pickup& other = puzzle_.pickups[earlier];
        if (other.kind != pickup.kind || neighbourhood(puzzle_.region_of[other.room]) !=
                                             neighbourhood(puzzle_.region_of[pickup.room]))
          continue;
        mark(earlier, true);
        mark(id, false);
        lying_.erase(to_size(&earlier - lying_.data()));
        break;
      }
      if (has_taken(id)) continue;
      mark(id, false);
      lying_.push_back(id);
      budget_.work += to_int(lying_.size());
    }
  }

  void mark(std::uint32_t key, bool taken) {
    marks_.set(2 * cells_.place_of(key), taken);
    marks_.set(2 * cells_.place_of(key) + 1, !taken);
  }

  void enter(std::uint32_t to) {
    if (cells_.stage_of(to) != cells_.stage_of(cell)) {
      for (const std::uint32_t id : stage().pickups) {
        if (has_passed(id)) ++passed[puzzle_.pickups[id].kind];
        marks_.set(2 * cells_.place_of(id), false);
        marks_.set(2 * cells_.place_of(id) + 1, false);
      }
      for (std::uint32_t i = 0; i < stage().gate_bits; ++i)
        gates.set(to_u32(puzzle_.item_of_bit.size()) + i, false);
    }
    cell = to;
    const std::uint32_t region = cells_.region(to);
    if (!awaits(region)) return;
    gates.set(cells_.entered_bit(region));
    for (const std::uint32_t id : cells_.pickups_in(region)) {
      if (puzzle_.is_gift(puzzle_.pickups[id])) take(id);
    }
  }

  const CellGraph& cells_;
  const PuzzleGraph& puzzle_;
  Budget& budget_;
  Bits marks_;  // For each pickup of the stage: whether it is taken, and whether it was passed.
  // The labels hold for as long as the gates do, so a walk down a chain floods it only once.
  Components components_;
  std::uint32_t labelled_stage_ = nothing;
  Bits labelled_gates_;
  std::uint32_t component_ = 0;
  Marks in_reach_;
  List<std::uint32_t> pickups_;
  List<std::uint32_t> lying_;
  List<std::uint32_t> plain_;
  List<std::uint32_t> joined_;
  bool plain_found_ = false;
};

}  // namespace warren::detail
