// In side view, what may be solid may spoil a jump, and may also be ground to stand on. So the
// level is judged again with each kind of suspect solid, and with all of them.
#pragma once

#include <map>

#include "warren/import/detail/level/drawn.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren::detail {

// Calls `blame(cause, tile, kind of doubt)`.
template <class Blame>
void try_suspects_as_solid(const DrawnLevel& level, Blame blame) {
  constexpr std::size_t most_trials = 8;  // Further kinds are blamed untried.
  struct Kind {
    std::uint32_t cause = 0;
    std::vector<Position> tiles = {};
  };
  std::map<std::string_view, Kind> kinds;
  std::vector<Position> all;
  for (const auto& [floor, suspects] : level.suspects) {
    for (const Point at : points_in(suspects.size())) {
      const std::uint32_t cause = suspects[at];
      if (cause == 0 || level.underfoot.contains(cause)) continue;
      all.push_back(on_floor(at, floor));
      kinds.try_emplace(level.causes[cause - 1].first, Kind{cause})
          .first->second.tiles.push_back(all.back());
    }
  }
  if (kinds.empty()) return;
  Dungeon trial = level.document.dungeon;
  trial.graph.doubts.clear();
  const auto verdict_with = [&](const std::vector<Position>& solid) {
    trial.markers = level.document.dungeon.markers;
    trial.markers.reserve(trial.markers.size() + solid.size());
    for (const Position at : solid) {
      Marker block = {.kind = MarkerKind::prop, .room = 0, .at = at};
      block.blocks = true;
      trial.markers.push_back(block);
    }
    const Result<SolveReport> report = solve(trial, {.steps = false});
    return report ? std::optional(report->verdict) : std::nullopt;
  };
  const std::optional<Verdict> plain = verdict_with({});
  // An own move that is added later may make the level safe, and no trial has seen that.
  const bool safe = plain == Verdict::safe;
  const DoubtKind if_it_matters = safe ? DoubtKind::unread_barrier : DoubtKind::unread_way;
  std::size_t trials = 0;
  bool found = false;
  for (const auto& [what, kind] : kinds) {
    if (++trials <= most_trials && verdict_with(kind.tiles) == plain) continue;
    blame(kind.cause, kind.tiles[0], if_it_matters);
    found = true;
  }
  const bool together = !found && kinds.size() > 1 && verdict_with(all) != plain;
  if (safe && !together) return;
  for (const auto& [what, kind] : kinds)
    blame(kind.cause, kind.tiles[0], together ? if_it_matters : DoubtKind::unread_barrier);
}

}  // namespace warren::detail
