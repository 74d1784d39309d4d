// Reads the properties of a room, and those of its spots.
#pragma once

#include "warren/import/detail/properties.hpp"
#include "warren/import/detail/rooms/art.hpp"

namespace warren::detail {

inline void read_room_fields(PropertyReader& has, const std::string& name, ImportedRoom& into) {
  constexpr auto shapes = words("1x1", "2x1", "1x2", "2x2", "L", "free");
  RoomTemplate& room = into.sketch.room;
  room.name = as_utf8(has.text("name").empty() ? name : has.text("name"));
  const auto shape = has.choice("shape", shapes);
  into.gives_shape = shape.has_value();
  if (shape) room.shape = shapes[*shape];
  std::vector<std::string> roles;
  for (const char* key : {"roles", "role"}) {
    for (const std::string_view role : split_at(has.text(key), " ,\n")) {
      if (!role.empty()) roles.push_back(as_utf8(role));
    }
  }
  into.gives_roles = !roles.empty();
  if (into.gives_roles) room.roles = std::move(roles);
  room.weight = has.number("weight", 1, 1, 1000);
  room.difficulty = has.number("difficulty", -1, -1, 100);
  room.uses = has.number("uses", 0, 0, max_rooms);
  room.mirror = has.flag("mirror");
  room.rotate = has.flag("rotate");
  room.doors_anywhere = has.flag("doors_anywhere");
  room.pockets = has.flag("pockets");
  room.upright = has.flag("upright");
  room.corridor = has.flag("corridor");
  if (room.corridor) room.stretch = has.number("stretch", 1, 0, TemplateBuilder::longest_side);
  has.text("stretch");  // A mapping may give it to every level.
}

inline TemplateSpots read_room_spot(const DrawnTemplate& source, PropertyReader& has,
                                    const EditorObject& object, const std::string& type) {
  const bool vital = type == "key" || type == "item" || type == "lever" || type == "switch";
  const bool own = !vital && type != "monster" && type != "loot" && type != "prop";
  const std::string_view own_kind = has.text("own_kind");
  // A class that the mapping gave a kind, such as "Chest", names the spot.
  const std::string_view name = vital ? ""
                                : object.name.empty() && folded(object.type) != type
                                    ? trimmed(object.type)
                                    : trimmed(object.name);
  TemplateSpots spot = {.at = {object.at - source.area.corner()},
                        .kind = type == "switch"    ? MarkerKind::floor_switch
                                : vital             ? MarkerKind::key
                                : type == "monster" ? MarkerKind::monster
                                : type == "loot"    ? MarkerKind::loot
                                                    : MarkerKind::prop,
                        .name = as_utf8(name),
                        .blocks = has.flag("blocks"),
                        .own_kind = as_utf8(own ? trimmed(object.type) : own_kind)};
  spot.odds.chance = has.number("chance", 100, 0, 100);
  spot.value = has.number("value", 0);
  spot.odds.together = has.number("together", 0);
  spot.odds.one_of = has.number("one_of", 0);
  const bool has_footprint = has.is_true("footprint");
  spot.facing = has.facing(has_footprint);
  if (has_footprint && object.area.size() != Size{1, 1}) {
    spot.at = {object.area.corner() - source.area.corner()};
    spot.size = object.area.size();
  }
  has.text("room");  // The export has its own.
  return spot;
}

}  // namespace warren::detail
