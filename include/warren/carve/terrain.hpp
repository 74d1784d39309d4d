// What is added to a dungeon that has its tiles: lakes, rivers and grass; ponds, shrines and camps.
#pragma once

#include "warren/carve/terrain_options.hpp"
#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// For any sound dungeon that has its locks, but is not yet populated. A lake cuts across rooms and
// the walls between them. It never cuts the map, and never joins two parts that a lock keeps apart.
// Rooms made from templates, and the boss's, are left dry. The graph is kept, but a link under a
// lake becomes an arch, with doors of the tile `bridge`. Linear in the area and the lakes.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> add_terrain(Dungeon dungeon, const TerrainOptions& options, Seed seed);

// Adds exactly `count` of the set's features to each floor of a sound dungeon that is not yet
// populated. Their spots become markers for `populate`. One that names roles goes only in rooms of
// those, and any other anywhere but in the boss's. None goes in a room made from a template. Linear
// in the area and the features.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> add_features(Dungeon dungeon, const TemplateSet& set, int count, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/place_exactly.hpp"
#endif
