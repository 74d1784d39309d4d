// Carving from templates: each room of a slot layout gets one that allows its doors.
#pragma once

#include <string_view>

#include "warren/core/engine.hpp"
#include "warren/core/result.hpp"
#include "warren/model/layout.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// In place of `carve`, for a layout whose slot_size is the set's. Unused doorways are walled up,
// and spots become markers for `populate`. A room whose role has no template that fits takes a
// normal one. No template repeats beside itself unless no other fits. Linear in the tiles, and in
// the rooms times the templates that fit each.
//
// It also takes what `lay_out` gives, whose rooms name their templates already.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> stamp_rooms(Layout layout, const TemplateSet& set, Seed seed);

// One template in one of its poses, as a dungeon of one room with the template's first role. Its
// doorways are walled up, and its spots are markers. It has no goal, and is not populated.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, int pose, Seed seed);

// The same, as it is drawn.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> stamp_template(const TemplateSet& set, std::string_view name, Seed seed);

// Every pose of every template, faulty ones too, as rooms in reading order. The first of each has
// the template's name as its id. Drawn doorways are open and lead nowhere, so it is for looking at
// and not for playing. Linear in the tiles.
template <RandomEngine Engine = DefaultEngine>
Result<Dungeon> template_sheet(const TemplateSet& set, Seed seed);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/stamp.hpp"
#endif
