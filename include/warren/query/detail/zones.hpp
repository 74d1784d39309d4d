// Which rooms no lock keeps apart, and which tiles a swimmer or a flier can cross.
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail {

inline bool is_plain(const Link& link) { return !link.locked() && !link.one_way; }

// By room: the least room that it is freely joined to. If `strict`, each goal and forced room
// stands alone, since a way round one changes the game too.
inline List<RoomId> free_zones(const Graph& graph, bool strict) {
  List<bool> alone(graph.rooms.size());
  for (RoomId id = 0; id < alone.size(); ++id) alone[id] = strict && graph.rooms[id].forced;
  for (const RoomId goal : graph.goals) alone[goal] = strict;
  DisjointSets sets(graph.rooms.size());
  for (const Link& link : graph.links) {
    if (is_plain(link) && !alone[link.from] && !alone[link.to]) sets.join(link.from, link.to);
  }
  List<RoomId> zones(graph.rooms.size());
  for (RoomId id = 0; id < zones.size(); ++id) zones[id] = sets.find(id);
  return zones;
}

// A fact about each kind of tile, to be looked up.
class TileTest {
 public:
  static TileTest walkable(const Legend& legend) {
    TileTest test;
    for (std::size_t value = 0; value < to_size(Tile::pit); ++value)
      test.passes_[value] = is_walkable(static_cast<Tile>(value));
    for (std::size_t i = 0; i < lesser<std::size_t>(legend.custom.size(), 128); ++i)
      test.passes_[custom_tile(i)] = legend.custom[i].walkable;
    return test;
  }

  // Water, pits, lava, and any solid tile of the game's own that sight crosses.
  static TileTest liquid(const Legend& legend) {
    TileTest test;
    test.passes_[Tile::water] = test.passes_[Tile::pit] = true;
    for (std::size_t i = 0; i < lesser<std::size_t>(legend.custom.size(), 128); ++i) {
      const CustomTile& tile = legend.custom[i];
      test.passes_[custom_tile(i)] =
          !tile.walkable && (tile.transparent.value_or(false) || tile.name == "lava");
    }
    return test;
  }

  bool operator()(Tile tile) const { return passes_[tile]; }

 private:
  ById<bool, 256> passes_ = {};
};

}  // namespace warren::detail
