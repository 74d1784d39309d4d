// What a designer wrote on an object in Tiled or LDtk, for the marker that came of it.
#pragma once

#include <optional>
#include <string_view>

#include "warren/templates/template_set.hpp"

namespace warren {

// The value as text, such as "3" or "true", which lasts as long as the set. None if the marker's
// spot has no property of that name, in that letter case. The dungeon must have been made from this
// set. Linear in the room's properties.
//
// A list has an entry on each line, a reference gives its object's name, and the member `hp` of the
// class `stats` is "stats.hp".
WARREN_API std::optional<std::string_view> marker_property(const Dungeon& dungeon,
                                                           const TemplateSet& set,
                                                           const Marker& marker,
                                                           std::string_view name);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/templates/detail/marker_property.hpp"
#endif
