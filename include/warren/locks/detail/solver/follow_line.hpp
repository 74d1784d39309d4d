// Turns the search's moves into steps.
#pragma once

#include "warren/locks/detail/solver/player.hpp"
#include "warren/locks/detail/solver/step_builder.hpp"

namespace warren::detail {

// The pickups that a player really has to take along a line. A lazy one's keys are deemed taken
// after the fact, and any like key of the same neighbourhood may stand for one.
inline List<bool> pickups_along(const CellGraph& cells, Player& player, View<const Move> line,
                                bool lazy) {
  const PuzzleGraph& puzzle = cells.puzzle;
  List<bool> taken(puzzle.pickups.size());
  List<bool> was_passed(puzzle.pickups.size());
  List<std::uint32_t> passed;
  player.begin(lazy);
  for (std::size_t i = 0;; ++i) {
    player.settle([&](std::uint32_t id) { taken[id] = true; });
    if (i == line.size()) return taken;
    for (const std::uint32_t id : player.pickups_in_reach()) {
      const Pickup& pickup = puzzle.pickups[id];
      if (pickup.kind != nothing && !puzzle.is_gift(pickup) && !std::exchange(was_passed[id], true))
        passed.push_back(id);
    }
    const Move move = line[i];
    const auto region = [&](std::uint32_t id) { return puzzle.region_of[puzzle.pickups[id].room]; };
    for (std::size_t j = passed.size(); move.key != nothing && j-- > 0;) {
      const std::uint32_t id = passed[j];
      const std::uint32_t kind =
          move.kind == Move::Kind::unlock ? puzzle.doors[move.target].kind : move.target;
      const bool earlier = cells.stage_of_region(region(id)) != cells.stage_of(player.cell);
      if (taken[id] || puzzle.pickups[id].kind != kind ||
          earlier != (move.key == Move::from_earlier_stage))
        continue;
      if (!earlier && player.neighbourhood(region(id)) != player.neighbourhood(region(move.key)))
        continue;
      taken[id] = true;
      passed.erase(j);
      break;
    }
    player.make(move);
  }
}

// Makes the moves of a line. A winning one, which is a greedy player's, goes on into the goal, and
// takes only what `relevance` finds of use.
inline void follow_line(const CellGraph& cells, View<const Move> line, const Relevance* relevance,
                        StepBuilder& walker) {
  const PuzzleGraph& puzzle = cells.puzzle;
  const bool winning = relevance != nullptr;
  Budget unlimited;
  Player player(cells, unlimited);
  const List<bool> taken = pickups_along(cells, player, line, !winning);
  const auto cell_of = [&](Spot spot) { return cells.find(walker.region(spot), spot.toggles); };
  const auto inside = [&](Spot spot) { return player.contains(cell_of(spot)); };
  const auto fetch = [&](auto wanted) {
    const auto lies_here = [&](Spot spot) {
      return walker.pickup_at(spot, wanted) != nothing && inside(spot);
    };
    if (!walker.walk(inside, lies_here)) return false;
    const std::uint32_t id = walker.pickup_at(walker.here(), wanted);
    walker.take(id);
    if (puzzle.pickups[id].item != nothing) player.take(id);
    return true;
  };
  const auto walk_to_goal = [&] {
    return walker.walk(inside, [&](Spot spot) { return walker.at_goal(spot); });
  };
  const auto is_wanted = [&](std::uint32_t id) {
    return taken[id] && (!winning || relevance->of(puzzle.pickups[id]));
  };

  // Here the player only tells which cells are inside, so its keys do not matter.
  player.begin(false);
  for (std::size_t i = 0; i < line.size() + (winning ? 1 : 0); ++i) {
    do {
      player.find_set();
      if (i == line.size() && walk_to_goal()) return;
    } while (fetch(is_wanted));
    if (i == line.size()) return;
    const Move move = line[i];
    if (move.kind == Move::Kind::take) {
      if (move.cell != nothing) {
        walker.walk(inside, [&](Spot spot) {
          return spot.room == puzzle.pickups[move.target].room && cell_of(spot) == move.cell;
        });
        player.cell = move.cell;
      }
      fetch([&](std::uint32_t id) { return id == move.target; });
    } else if (move.kind == Move::Kind::leave) {
      walker.walk(inside, [&](Spot spot) { return cell_of(spot) == move.target; });
      player.make(move);
    } else if (move.kind == Move::Kind::unlock) {
      const auto is_it = [&](std::uint32_t passage) {
        return puzzle.passages[passage].door == move.target;
      };
      walker.walk(inside, [&](Spot spot) {
        return walker.door_at(spot, is_it) != nothing && inside(spot);
      });
      walker.unlock(move.target);
      player.make({Move::Kind::unlock, move.target});
    }
  }
}

}  // namespace warren::detail
