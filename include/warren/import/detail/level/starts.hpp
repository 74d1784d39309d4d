// Several starts, as for several players, count as one if a player can simply walk between them.
#pragma once

#include "warren/import/detail/level/floor_plan.hpp"
#include "warren/import/detail/level/side_fitting.hpp"

namespace warren::detail {

// Moves each start that the first can stand for from the markers to `other_starts`. The markers
// begin with the starts.
inline void merge_starts(DrawnLevel& level, const LevelPlan& plan) {
  Dungeon& dungeon = level.document.dungeon;
  std::vector<Marker>& markers = dungeon.markers;
  if (markers.size() < 2 || markers[1].kind != MarkerKind::start) return;
  const Position first = markers[0].at;
  Grid<bool> blocked(tiles_on(dungeon, first.floor).size());
  for (const Marker& marker : markers) {
    if (marker.blocks && marker.kind != MarkerKind::start && marker.at.floor == first.floor)
      blocked.fill(marker.area(), true);
  }
  const auto suspects = level.suspects.find(first.floor);
  const auto is_clear = [&](Point at) {
    if (blocked[at] || plan.place_at(on_floor(at, first.floor)) != plan.place_at(first))
      return false;
    // Side view judges its suspects from the first start alone, so none may lie between.
    return !dungeon.gravity ||
           (at.y == first.y && (suspects == level.suspects.end() || suspects->second[at] == 0));
  };
  const Regions parts = find_regions(map_of(blocked.size(), is_clear),
                                     {dungeon.moves == 8 ? Neighbours::eight : Neighbours::four});
  const auto is_twin = [&](const Marker& other) {
    const Point at = other.at.point();
    return other.kind == MarkerKind::start &&
           (other.at == first ||
            (other.at.floor == first.floor && is_clear(at) && parts[at] == parts[first.point()] &&
             (!dungeon.gravity || share_ground(dungeon, first, other.at))));
  };
  for (auto other = markers.begin() + 1; other != markers.end(); ++other) {
    if (is_twin(*other)) level.other_starts.push_back(other->at);
  }
  markers.erase(std::remove_if(markers.begin() + 1, markers.end(), is_twin), markers.end());
}

}  // namespace warren::detail
