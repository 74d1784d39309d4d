// Gives each room of a slot layout a template that allows its doors.
#pragma once

#include "warren/templates/detail/stamper.hpp"

namespace warren::detail {

struct Stamping {
  Need need;
  Point corner;
  const Pose* pose = nullptr;
  bool pinned = false;
};

// A room that must have a certain template. Some pose of that must allow the room's doors.
struct Pin {
  RoomId room;
  std::uint32_t design;
};

inline List<Stamping> list_needs(const Graph& graph, const TemplateData& data) {
  List<Stamping> all(graph.rooms.size());
  for (RoomId id = 0; id < all.size(); ++id) {
    const Room& room = graph.rooms[id];
    const View<const Slot> slots = graph.slots_of(room);
    Need& need = all[id].need;
    need = {data.role_number(graph.names[room.role]), 0, room.door_mask, room.intensity};
    all[id].corner = room.bounds.grown(1).corner();
    if (slots.size() == 1) continue;
    const Point first = slot_at(room.bounds.corner(), data.slot_size);
    ById<const Slot*, 4> by_cell = {};
    std::uint32_t cells = 0;
    for (const Slot& slot : slots) {
      const int index = slot.cell.x - first.x + 2 * (slot.cell.y - first.y);
      by_cell[index] = &slot;
      cells |= 1U << index;
    }
    need.footprint = footprint_of(cells);
    need.layout = 0;
    footprints[need.footprint].each_side([&](Point cell, Side side, std::uint32_t bit) {
      if (by_cell[cell.x + 2 * cell.y]->neighbour(side) != no_room) need.layout |= bit;
    });
  }
  for (const Link& link : graph.links) {
    if (link.kind != LinkKind::stairs) continue;
    for (const RoomId room : {link.from, link.to}) all[room].need.layout |= stairs_bit;
  }
  return all;
}

// Every room chooses as if none were rerolled, and then the rerolled ones choose again. So a reroll
// cannot reach another room through a cap or through the rule against repeats.
template <RandomEngine Engine>
Result<void> choose_poses(const Layout& layout, const TemplateData& data, List<Stamping>& all,
                          View<const Pin> pins, Seed seed) {
  const Graph& graph = layout.graph;
  const SlotOwners owners(layout);
  List<int> used(data.rooms.size());
  for (const auto [room, design] : pins) {
    const View<const Pose> poses = data.poses_of(design);
    Random<Engine> random(seed.split(room).split(graph.rooms[room].rerolls));
    std::size_t at = random.below(to_u32(poses.size()));
    while ((all[room].need.layout & ~poses[at].allows) != 0) at = (at + 1) % poses.size();
    all[room].pose = &poses[at];
    all[room].pinned = true;
    ++used[design];
  }
  for (const bool again : {false, true}) {
    for (RoomId id = 0; id < all.size(); ++id) {
      const Room& room = graph.rooms[id];
      if (all[id].pinned || (again && room.rerolls == 0)) continue;
      std::array<std::uint32_t, 16> beside = {};
      std::size_t count = 0;
      for (const Slot& slot : graph.slots_of(room)) {
        for (const Side side : all_sides) {
          const RoomId other = owners.at(slot.cell + direction(side), room.at.floor);
          if (other == no_room || other == id || all[other].pose == nullptr) continue;
          beside[count++] = all[other].pose->design;
        }
      }
      if (again) --used[beside[count++] = all[id].pose->design];  // A reroll should show a change.
      Random<Engine> random(seed.split(id).split(again ? room.rerolls : 0));
      const Need& need = all[id].need;
      all[id].pose = choose_pose(data, need, View(beside.data(), count), used, random);
      if (all[id].pose == nullptr) {
        const Footprint& footprint = footprints[need.footprint];
        return fail(ErrorCode::does_not_fit,
                    {"no template of shape ", footprint.name, " for role ", graph.names[room.role],
                     " allows the doors ", layout_name(footprint, need.layout), " of room ", id});
      }
      ++used[all[id].pose->design];
    }
  }
  return {};
}

// A layout's doors are one tile in the middle of a side. This moves them to where the set has them.
inline void move_doors(Graph& graph, const TemplateData& data) {
  const Size slot = data.slot_size;
  if (data.across == DoorSpan{slot.width / 2, 1} && data.down == DoorSpan{slot.height / 2, 1})
    return;
  std::vector<Door> doors;
  doors.reserve(graph.doors.size() * to_size(greater(data.across.width, data.down.width)));
  for (Link& link : graph.links) {
    const std::size_t first = doors.size();
    for (const Door& door : graph.doors_of(link)) {
      const Point at = door.at.point();
      const Point cell = slot_at(at, slot);
      const Side side = at == slot_door(cell, door.faces, slot) ? door.faces : opposite(door.faces);
      const Rect tiles = link.kind == LinkKind::stairs ? rect_at(at) : data.door_tiles(cell, side);
      for (int i = 0; i < greater(tiles.width, tiles.height); ++i)
        doors.push_back({on_floor(tiles.corner() + along(side) * i, door.at.floor), door.faces});
    }
    link.doors = {to_u32(first), to_u32(doors.size() - first)};
  }
  graph.doors = std::move(doors);
}

// The layout must be valid, and on the set's slot grid.
template <RandomEngine Engine>
Result<Dungeon> stamp_valid(Layout&& layout, const TemplateSet& set, Seed seed,
                            View<const Pin> pins = {}) {
  const TemplateData& data = data_of(set);
  seed = stream(seed, Stream::templates);
  List<Stamping> all = list_needs(layout.graph, data);
  if (auto ok = choose_poses<Engine>(layout, data, all, pins, seed); !ok) return ok.error();
  move_doors(layout.graph, data);
  Dungeon dungeon{
      .graph = std::move(layout.graph), .legend = data.legend, .slot_size = data.slot_size};
  dungeon.floors.reserve(to_size(layout.floors));
  for (int floor = 0; floor < layout.floors; ++floor) dungeon.floors.emplace_back(layout.size);
  dungeon.markers.reserve(8 * all.size());
  const Graph& graph = dungeon.graph;
  for (RoomId id = 0; id < all.size(); ++id) {
    Random<Engine> random(seed.split(id).split(-1 - graph.rooms[id].rerolls));
    stamp_pose(dungeon, id, data, *all[id].pose, all[id].corner, all[id].need.layout, random);
  }
  for (const Link& link : graph.links) {
    for (const Door& door : graph.doors_of(link)) {
      cell_at(dungeon.floors, door.at) = threshold_of(graph, link, door);
    }
  }
  tell_floors_the_legend(dungeon);
  return dungeon;
}

}  // namespace warren::detail
