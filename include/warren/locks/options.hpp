// What to ask of the lock stage, and what it reports.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/core/list.hpp"
#include "warren/core/message.hpp"
#include "warren/model/records.hpp"

namespace warren {

// A field left unset takes the recipe's default. That is none or 0 everywhere but in `zelda`.
// Each lock, item, held item, toggle gate and the boss key takes one link of a spanning tree.
struct LockOptions {
  std::optional<int> locks = {};      // Exactly this many doors that take a "small" key; 0 or more.
  std::optional<bool> boss_key = {};  // Whether the goal's door needs the item "boss_key".
  // One gate for each name, which needs that item. The items lie in the dungeon, in this order.
  std::vector<std::string> items = {};
  // Items that the player arrives with. Each gets a gate, and is not placed.
  std::vector<std::string> held = {};
  // Gates that follow the toggle "crystal", open by turns when it is on and off; 0 or more.
  std::optional<int> toggle_gates = {};
  // Percent of spare dead ends that become treasure rooms, locked with a "silver" key; 0 to 100.
  std::optional<int> side_rooms = {};
  // A loop that would undo a lock can be kept if it leads back toward the start. These are the
  // percent of such loops that become shortcuts, opened from the far side, and one-way drops; each
  // 0 to 100. Where they add to more than 100, shortcuts come first.
  std::optional<int> shortcuts = {};
  std::optional<int> drops = {};
};

// The item that opens a shortcut is named this, and a number.
inline constexpr std::string_view shortcut_prefix = "shortcut_";

// What became of each loop that would have undone a lock. Ids are those of the result.
struct LoopReport {
  std::vector<LinkId> shortcuts = {};
  std::vector<LinkId> drops = {};
  std::vector<LinkId> gated = {};  // Beside an item's gate, and now needing the same item.
  std::vector<Link> removed = {};  // As they were.
};

namespace detail {

// The options with nothing unset, and the items in one list.
struct Puzzle {
  int locks = 0;
  bool boss_key = false;
  List<std::string_view> items;  // Those that are held come first.
  int held = 0;
  int toggle_gates = 0;
  int side_rooms = 0;
  int shortcuts = 0;
  int drops = 0;

  [[nodiscard]] int gates() const {
    return locks + (boss_key ? 1 : 0) + to_int(items.size()) + toggle_gates;
  }
  [[nodiscard]] bool empty() const { return gates() + side_rooms == 0; }
};

inline constexpr int most_items = 256;

inline Result<void> add_items(Puzzle& puzzle, const std::vector<std::string>& items) {
  if (auto ok = in_range({{"the number of items", to_int(items.size()), 0, most_items}}); !ok) {
    return ok;
  }
  const std::size_t first = puzzle.items.size();
  for (const std::string& item : items) {
    if (item.empty() || item == "boss_key" || item.starts_with(shortcut_prefix)) {
      return fail(ErrorCode::bad_option,
                  {"an item is named \"", item, "\"; a name cannot be empty, be \"boss_key\" or ",
                   "begin with \"", shortcut_prefix, "\""});
    }
    std::size_t at = 0;
    while (at < puzzle.items.size() && puzzle.items[at] != item) ++at;
    if (at == puzzle.items.size()) {
      puzzle.items.push_back(item);
    } else if (at >= first) {
      return fail(ErrorCode::bad_option, {"the item \"", item, "\" is listed twice"});
    }
  }
  return {};
}

// The result points into `options`.
inline Result<Puzzle> settle(const LockOptions& options) {
  Puzzle puzzle = {.locks = options.locks.value_or(0),
                   .boss_key = options.boss_key.value_or(false),
                   .items = {},
                   .held = to_int(options.held.size()),
                   .toggle_gates = options.toggle_gates.value_or(0),
                   .side_rooms = options.side_rooms.value_or(0),
                   .shortcuts = options.shortcuts.value_or(0),
                   .drops = options.drops.value_or(0)};
  Result<void> ok = in_range({{"locks", puzzle.locks, 0, max_rooms},
                              {"toggle_gates", puzzle.toggle_gates, 0, max_rooms},
                              {"side_rooms", puzzle.side_rooms, 0, 100},
                              {"shortcuts", puzzle.shortcuts, 0, 100},
                              {"drops", puzzle.drops, 0, 100}});
  if (ok) ok = add_items(puzzle, options.held);
  if (ok) ok = add_items(puzzle, options.items);
  if (!ok) return ok.error();
  return puzzle;
}

// `links` counts those of a spanning tree that could be locked.
inline Result<void> puzzle_fits(const Puzzle& puzzle, int links, int rooms,
                                const char* which = " rooms") {
  if (puzzle.gates() <= links) return {};
  const int others = puzzle.gates() - puzzle.locks;
  if (others > links) {
    return fail(ErrorCode::does_not_fit,
                {"the boss key, items and toggle gates take ", others, " doors, too many for ",
                 rooms, which, "; the most is ", links});
  }
  return fail(ErrorCode::does_not_fit,
              {puzzle.locks, " locks do not fit in ", rooms, which,
               others > 0 ? " beside the other gates" : "", "; the most is ", links - others});
}

}  // namespace detail
}  // namespace warren
