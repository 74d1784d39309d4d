// A whole set of templates on one map, for a picture.
#pragma once

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// Every pose of every template, faulty ones too, as rooms in reading order. The first of each has
// the template's name as its id. Drawn doorways are open and lead nowhere, so it is for looking at
// and not for playing. Linear in the tiles.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> template_sheet(const TemplateSet& set, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/template_sheet.hpp"
#endif
