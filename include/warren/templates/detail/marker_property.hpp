#pragma once

#include "warren/templates/detail/room_art.hpp"
#include "warren/templates/marker_property.hpp"

namespace warren {

WARREN_API std::optional<std::string_view> marker_property(const Dungeon& dungeon,
                                                           const TemplateSet& set,
                                                           const Marker& marker,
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
