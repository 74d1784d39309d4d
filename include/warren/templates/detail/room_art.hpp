// Finds the art of a room in a dungeon, and where its cells lie.
#pragma once

#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail {

// Null unless the room was made from a template of this set that has any.
inline const RoomArt* art_of(const Graph& graph, const Room& room, const TemplateSet& set) {
  const RoomTemplate* const design = set.find(graph.names[room.template_name]);
  if (design == nullptr) return nullptr;
  const RoomArt* const art = data_of(set).art.of(to_size(design - set.rooms().data()));
  if (art == nullptr) return nullptr;
  return room.bounds.grown(1).size() == turned(art->drawn.size(), room.turn) ? art : nullptr;
}

// The tile that a point of the room's drawing went to. The point may lie outside the drawing.
inline Point tile_of(const Room& room, Point drawn) {
  const Rect box = room.bounds.grown(1);
  const Point at = (room.turn & 4) != 0 ? Point{drawn.y, drawn.x} : drawn;
  return {(room.turn & 1) != 0 ? box.right() - 1 - at.x : box.x + at.x,
          (room.turn & 2) != 0 ? box.bottom() - 1 - at.y : box.y + at.y};
}

// Where the marker of the property's spot is.
inline Point tile_of(const Room& room, const SpotProperty& property) {
  return tile_of(room, property.at + leading_tile(property.size, room.turn));
}

// The value or its member, by a name such as "stats.hp". Null if there is none.
inline const PropertyValue* part_named(const PropertyValue& value, std::string_view name) {
  if (name == value.name) return &value;
  if (!name.starts_with(value.name) || name[value.name.size()] != '.') return nullptr;
  for (const PropertyValue& part : value.parts) {
    if (const PropertyValue* const found = part_named(part, name.substr(value.name.size() + 1)))
      return found;
  }
  return nullptr;
}

}  // namespace warren::detail
