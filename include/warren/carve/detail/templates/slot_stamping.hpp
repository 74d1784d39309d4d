// Gives each room of a slot layout a template that allows its doors.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "warren/carve/detail/templates/stamper.hpp"
#include "warren/carve/read_templates.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

struct Stamping {
  Need need;
  Point corner;
  const Pose* pose = nullptr;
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
    std::array<const Slot*, 4> by_cell = {};
    std::uint32_t cells = 0;
    for (const Slot& slot : slots) {
      const int index = slot.cell.x - first.x + 2 * (slot.cell.y - first.y);
      by_cell[to_size(index)] = &slot;
      cells |= 1U << index;
    }
    need.footprint = footprint_of(cells);
    need.layout = 0;
    footprints[need.footprint].each_side([&](Point cell, Side side, std::uint32_t bit) {
      if (by_cell[to_size(cell.x + 2 * cell.y)]->neighbour(side) != no_room) need.layout |= bit;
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
                          Seed seed) {
  const Graph& graph = layout.graph;
  const SlotOwners owners(layout);
  List<int> used(data.rooms.size());
  for (const bool again : {false, true}) {
    for (RoomId id = 0; id < all.size(); ++id) {
      const Room& room = graph.rooms[id];
      if (again && room.rerolls == 0) continue;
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

// The layout must be valid, and on the set's slot grid.
template <RandomEngine Engine>
Result<Dungeon> stamp_valid(Layout&& layout, const TemplateSet& set, Seed seed) {
  const TemplateData& data = data_of(set);
  seed = stream(seed, Stream::templates);
  List<Stamping> all = list_needs(layout.graph, data);
  if (auto ok = choose_poses<Engine>(layout, data, all, seed); !ok) return ok.error();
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
      dungeon.floors[to_size(door.at.floor)][door.at.point()] = threshold_of(graph, link, door);
    }
  }
  return dungeon;
}

}  // namespace warren::detail
