// What in a set of rooms would trap the player in side view, before any seed runs.
#pragma once

#include <span>
#include <vector>

#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/model/gravity.hpp"
#include "warren/templates/template_set.hpp"

namespace warren {

// The first for each room that has any. Each is tried upright, with every door that it can have and
// every way that its chance tiles can fall, up to 1,024 in all: about 20 microseconds each for a
// screen. With `drops`, as in a `platformer`, the player only ever falls in through a ceiling.
WARREN_API Result<std::vector<RoomTrap>> find_room_traps(const TemplateSet& set,
                                                         const Figures& figures,
                                                         bool drops = false);

// As `template_sheet`, but each room only as it is drawn, with gravity and with the mends of these
// traps. A room that has one has its tile as `at`.
WARREN_API Result<Dungeon> mended_sheet(const TemplateSet& set, const Figures& figures,
                                        std::span<const RoomTrap> traps);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/mending/room_traps.hpp"
#endif
