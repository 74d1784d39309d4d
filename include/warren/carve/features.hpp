// Ponds, shrines, camps and the like, dropped into rooms and caves.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// Adds exactly `count` of the set's features to each floor of a sound dungeon that is not yet
// populated. Their spots become markers for `populate`. One that names roles goes only in rooms of
// those, and any other anywhere but in the boss's. None goes in a room made from a template. Linear
// in the area and the features.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> add_features(Dungeon dungeon, const TemplateSet& set, int count, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/features.hpp"
#endif
