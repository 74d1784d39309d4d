// Proves, from the tiles and markers alone, that a dungeon's graph tells the truth.
#pragma once

#include <utility>
#include <vector>

#include "warren/model/validate.hpp"
#include "warren/query/detail/audit/leftovers.hpp"
#include "warren/query/detail/audit/swimming.hpp"
#include "warren/query/detail/audit/tiles.hpp"
#include "warren/query/detail/audit/walk.hpp"

namespace warren {

namespace detail {

inline std::vector<Fault> audit_tiles(const Dungeon& dungeon, Survey::Scope scope) {
  if (auto ok = validate(dungeon); !ok) return {{.message = ok.error().message}};
  Survey survey(dungeon, scope);
  claim_doors(dungeon, survey);
  claim_rooms(dungeon, survey);
  claim_links(dungeon.graph, survey);
  claim_pockets(dungeon.graph, survey);
  walk_rooms(dungeon, survey);
  walk_links(dungeon.graph, survey);
  if (!dungeon.window && survey.of_all()) find_cut_off_rooms(dungeon.graph, survey);
  audit_marker_places(dungeon, survey);
  // Before `populate` there are no markers, and the graph alone says what is where.
  if (survey.of_all() || dungeon.find(MarkerKind::start) != nullptr ||
      dungeon.find(MarkerKind::goal) != nullptr)
    audit_marker_list(dungeon, survey);
  sweep_tiles(dungeon, survey);
  if (survey.of_all()) Swimmer(dungeon, survey).run();
  return std::move(survey.faults);
}

}  // namespace detail

// The first hundred faults, or none if all of this holds:
//
// - Walls enclose all walkable tiles, diagonals included, but for the dungeon's `openings`.
// - With every door shut no two rooms join, even diagonally, and floor outside any room is the
//   corridor of exactly one link.
// - No water, lava or pit joins rooms that a lock or a one-way link keeps apart.
// - Each link's doors join just its two rooms, by orthogonal steps, and links connect all rooms.
// - Each door is drawn as its link's kind, or as one of the game's own tiles. Each door tile has a
//   link, but for stairs on the start or a goal marker, which lead out of the dungeon.
// - No door is in a corner, and doors of different links never touch, even diagonally.
// - With blocking markers in place, orthogonal steps reach all other floor, every door, and a
//   marker for the start, each goal, and each key, item, lever and switch in the graph. Inside
//   rooms, diagonal steps count if `moves` is 8. A room with pockets may have floor out of reach.
// - In a level from an editor, nothing that may be a wall, a lock or a way was left unread.
//
// A window onto an endless dungeon may have doors on its border, and rooms that connect outside it.
// A hole in a wall is one fault, and the floor that it joins up is not examined further.
// About linear time; 4 bytes a tile, and 12 for each tile of the largest room's bounds.
inline std::vector<Fault> audit(const Dungeon& dungeon) {
  std::vector<Fault> faults = detail::audit_tiles(dungeon, detail::Survey::Scope::all);
  for (const auto& [kind, at, message] : dungeon.graph.doubts) {
    const bool unread = kind == DoubtKind::unread_way || kind == DoubtKind::unread_barrier;
    if (unread && faults.size() < detail::Survey::most_faults)
      faults.push_back({FaultKind::unread, at, message});
  }
  return faults;
}

}  // namespace warren
