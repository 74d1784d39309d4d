// Verdicts in about linear time, for puzzles of hundreds of doors. There each state of the search
// costs as much as the whole map, so even a line of play with no choice in it is quadratic.
//
// Two plain plays show most traps: a careful one that wins, and a wasteful one that is left with no
// way to. Where doors come one at a time, counting shows that the keys run out.
#pragma once

#include "warren/locks/detail/solver/step_builder.hpp"

namespace warren::detail {

// Whether doing the nearest thing of use, again and again, wins.
inline bool play_carefully(const Relevance& useful, StepBuilder& walker) {
  while (walker.do_nearest(useful)) {
  }
  return walker.at_goal(walker.here());
}

// Takes everything and opens every door, region by region, and first those that lead to nothing of
// use. It keeps out of the goals, and stops where it cannot go on so.
inline void play_wastefully(const PuzzleGraph& puzzle, const Relevance& useful,
                            StepBuilder& walker) {
  List<List<std::uint32_t>> pickups(puzzle.regions.size());
  for (std::uint32_t id = 0; id < puzzle.pickups.size(); ++id)
    pickups[puzzle.region_of[puzzle.pickups[id].room]].push_back(id);
  const auto open = [&](Spot spot) { return !walker.at_goal(spot); };
  const auto fetch = [&](std::uint32_t id) {
    if (!walker.walk(open, [&](Spot spot) { return spot.room == puzzle.pickups[id].room; }))
      return false;
    if (walker.pickup_at(walker.here(), [&](std::uint32_t each) { return each == id; }) == id)
      walker.take(id);
    return true;
  };
  List<bool> opened(puzzle.doors.size());
  const auto unlock = [&](std::uint32_t door) {
    const auto is_it = [&](std::uint32_t passage) { return puzzle.passages[passage].door == door; };
    if (!walker.walk(open,
                     [&](Spot spot) { return open(spot) && walker.door_at(spot, is_it) == door; }))
      return false;
    walker.unlock(door);
    return opened[door] = true;
  };
  const Exits& exits = puzzle.exits;
  for (const std::uint32_t region : puzzle.order) {
    if (puzzle.regions[region].goal) continue;
    for (const std::uint32_t id : pickups[region]) {
      if (!fetch(id)) return;
    }
    for (const bool needless : {true, false}) {
      for (auto exit = exits.first(region); exit != Exits::end; exit = exits.next(exit)) {
        const std::uint32_t id = Exits::link(exit);
        const std::uint32_t door = puzzle.passages[id].door;
        const bool leads_on = useful.of_passage(id) && puzzle.regions[exits.beyond(exit)].via == id;
        if (door == nothing || opened[door] || !puzzle.leads_on(exit) || leads_on == needless)
          continue;
        if (!unlock(door)) return;
      }
    }
  }
}

// Follows a player whom nothing hinders but the key doors of use, for as long as just one of those
// is in sight. If the keys run out, no play wins: then it gives the regions that may be in reach.
// Otherwise the list is empty.
inline List<bool> keys_run_out(const PuzzleGraph& puzzle, const Relevance& useful) {
  List<bool> reached(puzzle.regions.size());
  List<List<std::uint32_t>> keys_in(puzzle.regions.size());
  for (const Pickup& pickup : puzzle.pickups) {
    if (pickup.kind != nothing) keys_in[puzzle.region_of[pickup.room]].push_back(pickup.kind);
  }
  List<int> hand = puzzle.keys_held;
  List<std::uint32_t> pending;
  const auto reach = [&](std::uint32_t region) {
    if (region != nothing && !std::exchange(reached[region], true)) pending.push_back(region);
  };
  const Exits& exits = puzzle.exits;
  const auto door_at = [&](std::uint32_t exit) { return puzzle.passages[Exits::link(exit)].door; };
  std::vector<std::uint32_t> in_sight;  // Exits.
  reach(puzzle.first_region());
  for (reach(puzzle.warp_region()); !pending.empty();) {
    const std::uint32_t region = pending.back();
    pending.pop_back();
    if (puzzle.regions[region].goal) return {};
    for (const std::uint32_t kind : keys_in[region]) ++hand[kind];
    for (auto exit = exits.first(region); exit != Exits::end; exit = exits.next(exit)) {
      if (!puzzle.leads_on(exit)) continue;
      const bool hinders = door_at(exit) != nothing && useful.of_passage(Exits::link(exit));
      hinders ? in_sight.push_back(exit) : reach(exits.beyond(exit));
    }
    if (!pending.empty()) continue;
    std::erase_if(in_sight, [&](std::uint32_t exit) { return reached[exits.beyond(exit)]; });
    for (const std::uint32_t exit : in_sight) {
      const KeyDoor& door = puzzle.doors[door_at(exit)];
      if (hand[door.kind] < door.cost) continue;
      if (in_sight.size() > 1) return {};
      hand[door.kind] -= door.cost;
      reach(exits.beyond(exit));
    }
  }
  return reached;
}

}  // namespace warren::detail
