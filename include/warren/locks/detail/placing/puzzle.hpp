// LockOptions with nothing unset, and whether they fit a layout.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/locks/options.hpp"

namespace warren::detail {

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

// `written` is the items as the option has them, which may say more of each.
inline Result<void> add_items(Puzzle& puzzle, const char* option,
                              const std::vector<std::string>& items,
                              const std::vector<std::string>& written,
                              std::size_t most = most_items) {
  if (items.size() > most) {
    return fail(ErrorCode::bad_option, {option, " has ", items.size(), " names, and holds ", most,
                                        take_last(option, written, most)});
  }
  const std::size_t first = puzzle.items.size();
  for (const std::string& item : items) {
    if (item.empty() || item == "boss_key" || item.starts_with(shortcut_prefix)) {
      return fail(ErrorCode::bad_option,
                  {"an item is named \"", item, "\"; a name cannot be empty, be \"boss_key\" or ",
                   "begin with \"", shortcut_prefix, "\"", take_out(option, written, item)});
    }
    const std::size_t at = index_of(item, puzzle.items);
    if (at == puzzle.items.size()) {
      puzzle.items.push_back(item);
    } else if (at >= first) {
      return fail(ErrorCode::bad_option,
                  {"the item \"", item, "\" is listed twice",
                   take_out(option, written, item, to_size(&item - items.data()))});
    }
  }
  return {};
}

// The result points into `options`.
inline Result<Puzzle> puzzle_of(const LockOptions& options) {
  Puzzle puzzle = {.locks = options.locks.value_or(0),
                   .boss_key = options.boss_key.value_or(false),
                   .items = {},
                   .held = to_int(options.held.size()),
                   .toggle_gates = options.toggle_gates.value_or(0),
                   .side_rooms = options.side_rooms.value_or(0),
                   .shortcuts = options.shortcuts.value_or(0),
                   .drops = options.drops.value_or(0)};
  Result<void> ok = in_range({{"locks", puzzle.locks, range::gates},
                              {"toggle_gates", puzzle.toggle_gates, range::gates},
                              {"side_rooms", puzzle.side_rooms, range::percent},
                              {"shortcuts", puzzle.shortcuts, range::percent},
                              {"drops", puzzle.drops, range::percent}});
  if (ok) ok = add_items(puzzle, "held", options.held, options.held);
  if (ok) ok = add_items(puzzle, "items", options.items, options.items);
  if (!ok) return ok.error();
  return puzzle;
}

// What to give up so that the gates take just so many doors: locks first, and the boss key last.
inline Advice fewer_gates(const Puzzle& puzzle, int doors) {
  Advice advice;
  const auto keep = [&doors](int wanted) {
    const int kept = lesser(wanted, doors);
    doors -= kept;
    return kept;
  };
  if (puzzle.boss_key && keep(1) == 0) advice.set("boss_key", "false");
  const int held = keep(puzzle.held);
  if (held < puzzle.held) advice.set("held", listed(puzzle.items.data(), to_size(held)), "\"");
  const int placed = to_int(puzzle.items.size()) - puzzle.held;
  const int items = keep(placed);
  // An item in both lists counts as held, and would count again if it were left in the other.
  if (items < placed || held < puzzle.held)
    advice.set("items", listed(puzzle.items.data() + puzzle.held, to_size(items)), "\"");
  advice.change("toggle_gates", puzzle.toggle_gates, keep(puzzle.toggle_gates));
  advice.change("locks", puzzle.locks, keep(puzzle.locks));
  return advice;
}

// `links` counts those of a spanning tree that could be locked.
inline Result<void> puzzle_fits(const Puzzle& puzzle, int links, int rooms,
                                const char* which = " rooms") {
  if (puzzle.gates() <= links) return {};
  const int others = puzzle.gates() - puzzle.locks;
  if (others > links) {
    return fail(
        ErrorCode::does_not_fit,
        {"the gates take ", puzzle.gates(), puzzle.gates() == 1 ? " door" : " doors",
         ", too many for ", rooms, which, "; the most is ", links, fewer_gates(puzzle, links)});
  }
  return fail(ErrorCode::does_not_fit,
              {puzzle.locks, " locks do not fit in ", rooms, which,
               others > 0 ? " beside the other gates" : "", the_most("locks", links - others)});
}

}  // namespace warren::detail
