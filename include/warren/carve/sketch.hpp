// A side-view level that is drawn as text. docs/side-view.md has the format.
#pragma once

#include <string_view>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// `#` is solid, `.` air, `=` a platform, `H` a ladder, `^` spikes, `S` the start and `G` a goal.
// Lines before the drawing may define keys, items, levers, doors, abilities and own moves. The
// dungeon is one room, with these figures as its gravity. An error gives `name`, the line and the
// column. Linear time.
WARREN_API Result<Dungeon> read_sketch(std::string_view text, const Figures& figures,
                                       std::string_view name = "sketch");

// The words of a sketch's line, after `ability`: "wings air_jumps 1", or "boots gap 7 gap_max 8".
WARREN_API Result<Ability> read_ability(std::string_view text);
// The same after `move`: "3,4 9,2", or "3,4 9,2 hook" for one that needs an item.
WARREN_API Result<OwnMove> read_own_move(std::string_view text);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/carve/detail/sketch.hpp"
#endif
