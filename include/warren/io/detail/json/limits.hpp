// What a dungeon file can hold. The writer refuses what the reader would.
#pragma once

#include <algorithm>
#include <initializer_list>

#include "warren/io/detail/json/fields.hpp"
#include "warren/model/detail/conditions.hpp"

namespace warren::detail {

// Far past any map, yet small enough that sums of coordinates cannot overflow.
inline constexpr int farthest_in_json = 100'000'000;
inline constexpr std::size_t max_room_slots = 64;

constexpr bool within_json(std::initializer_list<int> numbers) {
  bool all = true;
  for (const int number : numbers)
    all = all && number >= -farthest_in_json && number <= farthest_in_json;
  return all;
}

// For a dungeon that passes validate_for_writing.
inline Result<void> validate_for_json(const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  std::int64_t tiles = 0;
  for (const Grid<Tile>& floor : dungeon.floors) {
    if (auto ok = size_in_range(floor.size(), {1, 1}, "tile"); !ok) return ok;
    tiles += floor.size().area();
  }
  if (auto ok = in_range({{"the number of floors", to_int(dungeon.floors.size()), 0, max_floors},
                          {"the number of tiles", tiles, 0, max_tiles},
                          {"the width of slot_size", dungeon.slot_size.width, 0, max_side},
                          {"the height of slot_size", dungeon.slot_size.height, 0, max_side}});
      !ok) {
    return ok;
  }
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    const auto [x, y, width, height] = room.bounds;
    bool fits = within_json({x, y, width, height, room.at.x, room.at.y, room.at.floor});
    for (const Slot& slot : graph.slots_of(room))
      fits = fits && within_json({slot.cell.x, slot.cell.y});
    if (!fits || room.slots.count > max_room_slots || room.door_mask > 15) {
      return malformed(
          {"room ", graph.label(id), " has a place, slots or a door mask out of range"});
    }
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    for (const Door& door : graph.doors_of(graph.links[id])) {
      if (within_json({door.at.x, door.at.y, door.at.floor})) continue;
      return malformed({"link ", id, " has a door out of range"});
    }
  }
  return validate_fields(graph);
}

// The least version that reads the dungeon rightly.
inline int version_for(const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  if (!graph.doubts.empty() || graph.stand_in || !graph.out_of_range.empty()) return 3;
  if (dungeon.gravity || graph.story != Name::none) return 3;
  if (!graph.attachments.empty() || graph.weight != 1 || graph.picked) return 3;
  for (const RoomWish& wish : graph.wishes) {
    if (wish.has_place()) return 3;
  }
  for (const Link& link : graph.links) {
    if (link.templates.count > 0 || link.template_name != Name::none) return 3;
  }
  for (const Room& room : graph.rooms) {
    if (room.theme != Name::none) return 3;
  }
  if (std::any_of(dungeon.markers.begin(), dungeon.markers.end(), has_details)) return 3;
  const auto has_fields = [](const auto& record) { return record.fields != FieldsId::none; };
  if (!graph.fields.empty() && (std::any_of(graph.rooms.begin(), graph.rooms.end(), has_fields) ||
                                std::any_of(graph.links.begin(), graph.links.end(), has_fields)))
    return 3;
  bool later = dungeon.moves != 4 || !graph.wishes.empty() || !graph.patterns.empty() ||
               !dungeon.openings.empty();
  for (const Room& room : graph.rooms)
    later = later || room.forced || room.pockets || room.saved_turn() != 0 ||
            room.shape > RoomShape::cave;
  for (const Marker& marker : dungeon.markers) later = later || marker.own_kind != Name::none;
  for (const CustomTile& tile : dungeon.legend.custom)
    later = later || tile.transparent.has_value();
  for (const Link& link : graph.links) {
    later = later || link.cost != 1 || link.terms.count > 0 || link.kind == LinkKind::portal;
    each_counted(graph.needs_of(link), [&](Name, int count) { later = later || count > 1; });
  }
  if (const auto& window = dungeon.window) {
    later = later || !exact_in_json(window->x) || !exact_in_json(window->y);
    for (const Slot& slot : graph.slots) {
      later = later || !exact_in_json(window->x + slot.cell.x) ||
              !exact_in_json(window->y + slot.cell.y);
    }
  }
  return later ? 2 : 1;
}

}  // namespace warren::detail
