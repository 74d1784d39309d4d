// What a designer wrote on an object in Tiled or LDtk, for the marker that came of it.
#pragma once

#include <optional>
#include <string_view>

#include "warren/templates/detail/room_art.hpp"

namespace warren {

// The value as text, such as "3" or "true", which lasts as long as the set. None if the marker's
// spot has no property of that name, in that letter case. The dungeon must have been made from this
// set. Linear in the room's properties.
//
// A list has an entry on each line, a reference gives its object's name, and the member `hp` of the
// class `stats` is "stats.hp".
inline std::optional<std::string_view> marker_property(const Dungeon& dungeon,
                                                       const TemplateSet& set, const Marker& marker,
                                                       std::string_view name) {
  if (marker.room >= dungeon.graph.rooms.size()) return std::nullopt;
  const Room& room = dungeon.graph.rooms[marker.room];
  const detail::RoomArt* const art = detail::art_of(dungeon.graph, room, set);
  if (art == nullptr) return std::nullopt;
  for (const detail::SpotProperty& property : art->properties) {
    if (detail::tile_of(room, property.at) != marker.at.point()) continue;
    if (const detail::PropertyValue* const found = detail::part_named(property.value, name))
      return found->words ? *found->words : found->text;
  }
  return std::nullopt;
}

}  // namespace warren
