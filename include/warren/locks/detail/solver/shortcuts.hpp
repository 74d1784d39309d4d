// The rules of locks, the solver's shortcuts, and under which of the former each of the latter
// holds.
//
// A shortcut is used only on a puzzle whose every rule it names. So a new rule turns them all off,
// until each has been thought through, named here, and compared with brute force by the tests.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace warren::detail {

// A rule counts only where it still has a say: an `unless` on an item that is nowhere does not.
enum class Rule : std::uint8_t {
  key,
  cost,   // Of more than one key.
  need,   // Of one of an item.
  count,  // Of several.
  any_of,
  unless,
  toggle,
  one_way,
  forced,
  warp,
};

enum class Shortcut : std::uint8_t {
  boiling_down,
  levers_as_items,
  tree_proof,
  key_count,
  plain_plays,
  lone_doors,
  peeling,
  greedy_and_lazy,
  gifts_first,
  idle_items_first,
  closets,
  keys_for_all_doors,
  first_key_pays,
  quick_looks,
};

template <class Enum>
class Flags {
 public:
  constexpr Flags(std::initializer_list<Enum> all = {}) {
    for (const Enum each : all) set(each);
  }
  constexpr bool operator[](Enum flag) const { return (bits_ & bit(flag)) != 0; }
  constexpr void set(Enum flag, bool wanted = true) { bits_ |= wanted ? bit(flag) : 0; }
  [[nodiscard]] constexpr bool within(Flags other) const { return (bits_ & ~other.bits_) == 0; }

 private:
  static constexpr std::uint32_t bit(Enum flag) { return 1U << static_cast<unsigned>(flag); }
  std::uint32_t bits_ = 0;
};

constexpr Flags<Rule> rules_under_which_it_holds(Shortcut shortcut) {
  using enum Rule;
  switch (shortcut) {
    // puzzle_graph.hpp and cell_graph.hpp. No link that an item shuts is contracted, and no goal or
    // forced room is merged. Without this there is no verdict.
    case Shortcut::boiling_down:
    // toggles.hpp. Only for a lever that cannot be left shut beyond a drop, a warp or an `unless`.
    case Shortcut::levers_as_items:
      return {key, cost, need, count, any_of, unless, toggle, one_way, forced, warp};
    // tree_proof.hpp. It gives each link one list of single items, and links must stay open.
    case Shortcut::tree_proof: return {key, cost, need, toggle, one_way, forced, warp};
    // surplus_proof.hpp. It reasons from what the player surely has, as if more did no harm. That
    // is untrue with `unless`, so it first finds a way round each link for every item that may be
    // held.
    case Shortcut::key_count:
      return {key, cost, need, count, any_of, unless, toggle, one_way, forced, warp};
    // long_puzzles.hpp. A walk is planned before it is made, so no gift on it may shut a link.
    case Shortcut::plain_plays:
      return {key, cost, need, count, any_of, toggle, one_way, forced, warp};
    // long_puzzles.hpp. It heeds only keys, and each other rule can only hinder the player.
    case Shortcut::lone_doors:
    // relevance.hpp. To lose, it keeps what wastes a key, strands the player or shuts a link.
    case Shortcut::peeling:
    // player.hpp. To hold more does no harm but by `unless`, and such an item is always a choice.
    case Shortcut::greedy_and_lazy:
    // The rest prune the moves of those two players, in move_finder.hpp. A gift must shut nothing,
    // and lie behind a link that stays two-way.
    case Shortcut::gifts_first:
    // An item that shuts nothing, and opens only what is for ever in reach already.
    case Shortcut::idle_items_first:
    // Dead ends that hold only keys, behind a two-way door with no toggle and no `unless`.
    case Shortcut::closets:
    // Counted over all doors of the kind, in sight or not.
    case Shortcut::keys_for_all_doors:
    // Where a toggle or an `unless` can part two keys, the search is run again with each paying.
    case Shortcut::first_key_pays:
    // search.hpp. A short search and some random walks, which find only real traps.
    case Shortcut::quick_looks:
      return {key, cost, need, count, any_of, unless, toggle, one_way, forced, warp};
  }
  return {};
}

// How the tests reach, on a tiny graph, what the solver comes to only on a large one.
struct Tuning {
  Flags<Shortcut> without = {};
  std::size_t many_doors = 256;  // With so many, a puzzle is long: see long_puzzles.hpp.
};

}  // namespace warren::detail
