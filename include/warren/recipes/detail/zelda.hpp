#pragma once

#include "warren/layout/detail/slot_limits.hpp"
#include "warren/layout/slots.hpp"
#include "warren/recipes/detail/required_rooms.hpp"
#include "warren/recipes/detail/stages.hpp"
#include "warren/recipes/detail/template_stages.hpp"
#include "warren/recipes/zelda.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren {
namespace detail {

inline SlotLayoutOptions zelda_layout(const ZeldaOptions& options, Size slot_size) {
  const int per_floor =
      clamped(options.rooms, 1, max_rooms) / clamped(options.floors, 1, max_floors);
  int side = 6;
  while (side * side < 2 * per_floor) ++side;
  return {options.rooms,  options.slots.value_or(Size{side, side}),
          options.floors, options.loops,
          options.sprawl, true,
          slot_size};
}

// A grid that was left unset grows with the rooms, so they are the cause if it grows too large.
inline Result<void> zelda_rooms_fit(const ZeldaOptions& options, Size slot_size) {
  const auto with = [&](int rooms) {
    return in_range(zelda_layout({.rooms = rooms, .floors = options.floors}, slot_size));
  };
  if (options.slots || with(options.rooms).error().code != ErrorCode::too_large) return {};
  const int least = 2 * options.floors;
  if (!with(least)) return {};  // No number of rooms helps, so place_slots names a grid that does.
  const int most =
      most_that_fits(least, options.rooms, [&](int rooms) { return bool(with(rooms)); });
  return too_many_rooms(options.rooms, slot_size, most);
}

inline Result<Puzzle> zelda_puzzle(const ZeldaOptions& options) {
  const LockOptions& asked = options.puzzle;
  Result<Puzzle> puzzle = puzzle_of(asked);
  if (!puzzle) return puzzle;
  const int rooms = clamped(options.rooms, 1, max_rooms);
  const int doors = rooms - clamped(options.floors, 1, max_floors);
  // Beyond this many gates, keys may have to share a room.
  const auto spare = [&] { return greater(0, (doors - 2) / 2 - puzzle->gates()); };
  puzzle->boss_key = asked.boss_key.value_or(doors > 1);
  if (!asked.locks) puzzle->locks = lesser(greater(1, rooms / 6), spare());
  if (options.hookshot && puzzle->items.empty() && rooms >= 14 && spare() > 0) {
    puzzle->items.push_back("hookshot");
  }
  if (!asked.toggle_gates) puzzle->toggle_gates = lesser(lesser(rooms / 20, 4), spare());
  puzzle->side_rooms = asked.side_rooms.value_or(60);
  puzzle->shortcuts = asked.shortcuts.value_or(50);
  puzzle->drops = asked.drops.value_or(30);
  return puzzle;
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> zelda(const ZeldaOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  const auto puzzle = detail::zelda_puzzle(options);
  if (!puzzle) return puzzle.error();
  const TemplateSet& set = options.templates ? options.templates : default_templates();
  Result<void> ok = detail::templates_cover(set, options.floors > 1, false);
  const detail::RequiredRooms asked = {options.specials, options.pins};
  if (ok) ok = detail::required_rooms_fit(asked, set, options.rooms, options.floors, options.slots);
  if (ok) ok = detail::zelda_rooms_fit(options, set.slot_size());
  if (!ok) return ok.error();
  auto layout = place_slots<Engine>(detail::zelda_layout(options, set.slot_size()), seed);
  if (!layout) return layout.error();
  if (ok = detail::lock_if_asked<Engine>(*layout, *puzzle, seed); !ok) return ok.error();
  const auto pins = detail::hand_out_rooms<Engine>(layout->graph, asked, set, seed);
  return detail::stamp_and_populate<Engine>(std::move(*layout), set, options.rerolls, options.rooms,
                                            options.content, seed, pins);
}

}  // namespace warren
