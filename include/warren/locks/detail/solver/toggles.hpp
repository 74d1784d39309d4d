// Keeps each toggle local to the part of the map that it affects.
//
// A toggle's state *matters* in a region if one of its links can be reached from there without
// passing one of its levers. Elsewhere the solver forgets it, so a row of levers costs no more than
// one. And a lever that only opens links, and that cannot be left shut for good, is just an item.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/locks/detail/solver/puzzle_graph.hpp"

namespace warren::detail {

class ToggleScopes {
 public:
  // A row of toggles, in words. Never 0.
  [[nodiscard]] std::size_t width() const { return width_; }
  // Rows by region.
  [[nodiscard]] const std::uint64_t* matter_in(std::uint32_t region) const {
    return &matter_[region * width_];
  }
  [[nodiscard]] const std::uint64_t* levers_in(std::uint32_t region) const {
    return &levers_[region * width_];
  }

  // Whether finding them is cheap enough: it takes one flood for each toggle.
  static bool affordable(const PuzzleGraph& puzzle) {
    return std::uint64_t{puzzle.toggles.size()} *
               (puzzle.regions.size() + puzzle.passages.size()) <=
           1U << 26;
  }

  ToggleScopes() = default;
  explicit ToggleScopes(const PuzzleGraph& puzzle)
      : width_(puzzle.toggles.size() / 64 + 1),
        matter_(puzzle.regions.size() * width_),
        levers_(matter_.size()) {
    for (const Lever& lever : puzzle.levers)
      put_bit(&levers_[puzzle.region_of[lever.room] * width_], lever.toggle);
    const Exits& exits = puzzle.exits;
    List<std::uint32_t> pending;
    for (const Passage& passage : puzzle.passages) {
      const std::uint32_t toggle = passage.toggle;
      if (toggle == nothing) continue;
      const auto add = [&](std::uint32_t region) {
        if (puzzle.regions[region].goal || has_bit(levers_in(region), toggle) ||
            has_bit(matter_in(region), toggle))
          return;
        put_bit(&matter_[region * width_], toggle);
        pending.push_back(region);
      };
      pending.clear();
      add(passage.from);
      if (!passage.one_way) add(passage.to);
      breadth_first(pending, [&](std::uint32_t region) {
        for (auto exit = exits.first(region); exit != Exits::end; exit = exits.next(exit)) {
          if (puzzle.leads_on(exit ^ 1)) add(exits.beyond(exit));
        }
        if (region != puzzle.warp_region()) return;
        for (const std::uint32_t anywhere : puzzle.order) add(anywhere);
      });
    }
  }

 private:
  std::size_t width_ = 1;
  List<std::uint64_t> matter_;
  List<std::uint64_t> levers_;
};

// Whether a player who has shut a toggle's links can walk on, to where that still matters, by a
// move that cannot be undone. `pending` holds the regions of its levers.
inline bool can_be_left_shut(const PuzzleGraph& puzzle, const ToggleScopes& scopes,
                             std::uint32_t toggle, List<std::uint32_t>& pending, Marks& seen) {
  const auto matters = [&](std::uint32_t region) {
    return has_bit(scopes.matter_in(region), toggle);
  };
  if (puzzle.warp_room != no_room && matters(puzzle.warp_region())) return true;
  const Exits& exits = puzzle.exits;
  for (seen.clear(); !pending.empty();) {
    const std::uint32_t region = pending.back();
    pending.pop_back();
    for (auto exit = exits.first(region); exit != Exits::end; exit = exits.next(exit)) {
      const Passage& passage = puzzle.passages[Exits::link(exit)];
      if (!puzzle.leads_on(exit) || passage.toggle == toggle || !matters(exits.beyond(exit)))
        continue;
      if (passage.one_way || passage.unless.count > 0) return true;
      if (seen.add(exits.beyond(exit))) pending.push_back(exits.beyond(exit));
    }
  }
  return false;
}

// Takes such levers out of the toggles. Each becomes a pickup, unless its links are open already.
inline void make_levers_items(PuzzleGraph& puzzle, const ToggleScopes& scopes) {
  struct Fate {
    List<std::uint32_t> regions;  // Of its levers.
    bool wanted_on = false;
    bool wanted_off = false;
    bool stays = true;
    std::uint32_t item = nothing;
  };
  List<Fate> fates(puzzle.toggles.size());
  for (const Passage& passage : puzzle.passages) {
    if (passage.toggle != nothing)
      (passage.on ? fates[passage.toggle].wanted_on : fates[passage.toggle].wanted_off) = true;
  }
  for (const Lever& lever : puzzle.levers)
    fates[lever.toggle].regions.push_back(puzzle.region_of[lever.room]);
  Marks seen(puzzle.regions.size());
  for (std::uint32_t toggle = 0; toggle < fates.size(); ++toggle) {
    Fate& fate = fates[toggle];
    fate.stays = (fate.wanted_on && fate.wanted_off) ||
                 can_be_left_shut(puzzle, scopes, toggle, fate.regions, seen);
    if (!fate.stays && puzzle.toggles_on[toggle] != fate.wanted_on)
      fate.item = puzzle.add_item(1, false);
  }

  for (Passage& passage : puzzle.passages) {
    if (passage.toggle == nothing || fates[passage.toggle].stays) continue;
    const std::uint32_t item = fates[std::exchange(passage.toggle, nothing)].item;
    if (item == nothing) continue;
    const Range old = std::exchange(
        passage.needs, Range{to_u32(puzzle.conditions.size()), passage.needs.count + 1});
    for (std::uint32_t i = 0; i < old.count; ++i)
      puzzle.conditions.push_back(puzzle.conditions[old.first + i]);
    puzzle.conditions.push_back(puzzle.items[item].first_bit);
  }
  for (Region& region : puzzle.regions) region.has_lever = false;
  for (const Lever lever : std::exchange(puzzle.levers, {})) {
    const Fate& fate = fates[lever.toggle];
    if (fate.stays) {
      puzzle.levers.push_back(lever);
      puzzle.regions[puzzle.region_of[lever.room]].has_lever = true;
    } else if (fate.item != nothing) {
      puzzle.pickups.push_back(
          {lever.room, nothing, fate.item, puzzle.toggles[lever.toggle], true});
    }
  }
  sort(puzzle.pickups, [](const Pickup& a, const Pickup& b) { return a.room < b.room; });
}

}  // namespace warren::detail
