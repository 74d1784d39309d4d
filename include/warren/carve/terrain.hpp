// Lakes, lava, chasms and rivers, with shores and bridges; and patches of grass or rubble.
#pragma once

#include "warren/carve/terrain_options.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// For any sound dungeon that has its locks, but is not yet populated. A lake cuts across rooms and
// the walls between them. It never cuts the map, and never joins two parts that a lock keeps apart.
// Rooms made from templates, and the boss's, are left dry. The graph is kept, but a link under a
// lake becomes an arch, with doors of the tile `bridge`. Linear in the area and the lakes.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> add_terrain(Dungeon dungeon, const TerrainOptions& options, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/terrain.hpp"
#endif
