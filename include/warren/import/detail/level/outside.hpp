// Tells a level's inside from its outside, where both were left empty in the editor.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/query/regions.hpp"

namespace warren::detail {

// The parts of one floor that walls keep apart. One is lived in if it has floor that was drawn, or
// anything that the player comes for.
struct WalledParts {
  Regions regions;
  List<bool> lived_in;

  WalledParts(const DrawnLevel& level, int floor) {
    const Dungeon& dungeon = level.document.dungeon;
    const Grid<Tile>& tiles = tiles_on(dungeon, floor);
    regions = find_regions(map_of(tiles.size(), [&](Point at) { return tiles[at] > Tile::wall; }),
                           {dungeon.moves == 8 ? Neighbours::eight : Neighbours::four});
    lived_in.resize(regions.list.size());
    const auto live = [&](Position at) {
      if (at.floor == floor && dungeon.walkable(at)) lived_in[regions[at.point()]] = true;
    };
    for (const Point at : points_in(tiles.size())) {
      if (level.told[to_size(floor)][at]) live(on_floor(at, floor));
    }
    for (const DrawnMarker& each : level.markers) {
      if (each.marker.kind <= MarkerKind::lever) live(each.marker.at);
    }
    for (const DrawnRoom& each : level.rooms)
      live(on_floor(each.room.bounds.center(), each.room.at.floor));
    for (const DrawnDoor& each : level.doors) live(each.at());
    for (std::size_t i = 0; dungeon.gravity && i < dungeon.gravity->moves.size(); ++i) {
      live(dungeon.gravity->moves[i].from);
      live(dungeon.gravity->moves[i].to);
    }
    for (const DrawnPassage& each : level.passages) {
      live(each.from.at);
      live(each.to.at);
    }
  }

  [[nodiscard]] bool is_lived_in(Point at) const {
    return regions[at] != no_region && lived_in[regions[at]];
  }
};

inline bool touches_void(const Grid<Tile>& tiles, Point at) {
  return std::any_of(all_directions.begin(), all_directions.end(),
                     [&](Point step) { return tiles.get(at + step) == Tile::edge; });
}

// Floor that only `otherwise` made is nothing, in a part where nobody lives. With `only_outside`,
// a part that walls enclose is left, as a door may yet be cut into it. A floor is never emptied.
inline void clear_empty_parts(DrawnLevel& level, bool only_outside) {
  Dungeon& dungeon = level.document.dungeon;
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    Grid<Tile>& tiles = tiles_on(dungeon, floor);
    const WalledParts parts(level, floor);
    List<bool> cleared(parts.lived_in.size());
    for (const Point at : points_in(tiles.size())) {
      const int part = parts.regions[at];
      if (part != no_region && !parts.lived_in[part] && !cleared[part])
        cleared[part] = !only_outside || touches_void(tiles, at);
    }
    if (std::all_of(cleared.begin(), cleared.end(), [](bool each) { return each; })) continue;
    for (const Point at : points_in(tiles.size())) {
      if (parts.regions[at] == no_region || !cleared[parts.regions[at]] ||
          level.told[to_size(floor)][at])
        continue;
      // Where walls meet only at a corner, the cell behind that closes it.
      const bool closes =
          std::any_of(all_directions.begin(), all_directions.end(), [&](Point step) {
            return parts.regions[at + step] != no_region && !cleared[parts.regions[at + step]];
          });
      tiles[at] = closes ? Tile::wall : Tile::edge;
    }
  }
}

// A gap in the outer wall is no hole, if the player comes in or leaves by it.
inline void add_openings(DrawnLevel& level) {
  Dungeon& dungeon = level.document.dungeon;
  std::vector<Position> gaps;
  std::map<int, Grid<bool>> seen;
  const auto look_round = [&](Position middle) {
    const Grid<Tile>& tiles = tiles_on(dungeon, middle.floor);
    for (const Point at : points_in(rect_at(middle.point()).grown(1))) {
      if (dungeon.walkable(on_floor(at, middle.floor)) && touches_void(tiles, at) &&
          !std::exchange(seen.try_emplace(middle.floor, tiles.size()).first->second[at], true))
        gaps.push_back(on_floor(at, middle.floor));
    }
  };
  for (const DrawnMarker& each : level.markers) {
    if (each.marker.kind <= MarkerKind::goal) look_round(each.marker.at);
  }
  for (const DrawnPassage& each : level.passages) look_round(each.from.at);
  breadth_first(gaps, look_round);
  dungeon.openings.insert(dungeon.openings.end(), gaps.begin(), gaps.end());
}

}  // namespace warren::detail
