#pragma once

#include "warren/layout/detail/grow_slots.hpp"
#include "warren/layout/detail/slot_limits.hpp"
#include "warren/layout/slots.hpp"
#include "warren/model/detail/slot_tiles.hpp"
#include "warren/model/pacing.hpp"

namespace warren {
namespace detail {

// The part of the grid that so many rooms could reach.
inline Size reach_of(Size grid, int rooms) {
  return {lesser(grid.width, rooms), lesser(grid.height, rooms)};
}

// Each option is in its own range. The rooms and the grid are mended together, since either alone
// may undo the other.
inline Result<void> rooms_fit_slots(const SlotLayoutOptions& options) {
  const int floors = options.floors;
  const int least = floors > 1 ? 2 * floors : 1;
  int rooms = greater(options.rooms, least);
  Size grid = options.slots;
  const bool cramped = grid.area() * floors < least;
  while (cramped && grid.area() * floors < rooms)
    ++(grid.width > grid.height ? grid.height : grid.width);
  const Size reach = reach_of(grid, to_int(lesser<std::int64_t>(rooms, grid.area() * floors)));
  const Size allowed = grid_within_limits(reach, options.slot_size, floors);
  if (allowed != reach) grid = allowed;
  rooms = to_int(lesser<std::int64_t>(rooms, grid.area() * floors));
  if (rooms == options.rooms && grid == options.slots) return {};

  Advice advice;
  advice.change("rooms", options.rooms, rooms);
  advice.change("slots", options.slots, grid);
  if (cramped) {
    return fail(ErrorCode::does_not_fit,
                {floors, " floors need two slots each, and slots is 1x1", advice});
  }
  if (options.rooms < least) {
    return fail(ErrorCode::does_not_fit,
                {floors, " floors need at least ", least, " rooms, not ", options.rooms, advice});
  }
  if (grid == options.slots) {
    return fail(ErrorCode::does_not_fit,
                {options.rooms, " rooms do not fit on ", grid, " slots", the_most("rooms", rooms)});
  }
  return fail(ErrorCode::too_large,
              {options.rooms, " rooms of ", options.slot_size,
               " tiles each could make too large a map on ", options.slots, " slots", advice});
}

inline Result<void> in_range(const SlotLayoutOptions& options) {
  Result<void> ok = in_range({{"rooms", options.rooms, range::rooms}});
  if (ok) ok = grid_in_range(options.slots);
  if (ok) {
    ok = in_range({{"floors", options.floors, range::floors},
                   {"loops", options.loops, range::percent},
                   {"sprawl", options.sprawl, range::percent}});
  }
  if (ok) ok = slot_size_in_range(options.slot_size);
  return ok ? rooms_fit_slots(options) : ok;
}

// Adds one floor's rooms and links. Each room's first link goes to an older neighbour: a tree.
template <RandomEngine Engine>
void add_slot_floor(Layout& layout, const List<Slot>& grown, Point crop, int floor, int loops,
                    Random<Engine>& random) {
  const RoomId base = to_u32(layout.graph.rooms.size());
  for (RoomId room = 0; room < grown.size(); ++room) {
    const Point cell = grown[room].cell - crop;
    add_slot_room(layout, {&cell, 1}, floor);
    std::array<Side, 4> older = {};
    std::size_t count = 0;
    for (const Side side : all_sides) {
      older[count] = side;
      count += grown[room].neighbour(side) < room ? 1U : 0U;
    }
    const std::size_t parent = count > 1 && loops < 100 ? random.below(to_u32(count)) : 0;
    for (std::size_t i = 0; i < count; ++i) {
      if (i != parent && loops < 100 && !random.chance(loops)) continue;
      const Link link = {.from = base + grown[room].neighbour(older[i]), .to = base + room};
      add_slot_link(layout, link, cell + direction(older[i]), opposite(older[i]));
    }
  }
}

// The room farthest from a floor's first, as the crow flies: where the stairs go on down.
inline RoomId farthest_slot(const List<Slot>& grown) {
  RoomId best = 0;
  const auto away = [&](RoomId room) { return manhattan(grown[room].cell, grown[0].cell); };
  for (RoomId room = 1; room < grown.size(); ++room) best = away(room) >= away(best) ? room : best;
  return best;
}

// Stairs take the middle of both rooms, whose `at` steps aside.
inline void add_stairs(Graph& graph, RoomId upper, RoomId lower) {
  const std::array<Door, 2> ends = {{{graph.rooms[upper].at}, {graph.rooms[lower].at}}};
  graph.add_link({.from = upper, .to = lower, .kind = LinkKind::stairs}, ends);
  for (const RoomId room : {upper, lower}) ++graph.rooms[room].at.y;
}

// Fills an empty layout.
template <RandomEngine Engine>
Result<void> fill_slots(Layout& layout, const SlotLayoutOptions& options, Seed seed) {
  if (auto ok = in_range(options); !ok) return ok;
  const Size grid = options.slots;
  Point first = {grid.width / 2, options.south_entrance ? grid.height - 1 : grid.height / 2};
  Rect used = rect_at(first);
  List<List<Slot>> floors;
  floors.reserve(to_size(options.floors));
  for (int floor = 0; floor < options.floors; ++floor) {
    Random<Engine> random(stream(seed, Stream::layout).split(floor));
    if (floor > 0) first = floors.back()[farthest_slot(floors.back())].cell;
    const int count = (options.rooms + floor) / options.floors;
    floors.push_back(grow_slots(grid, first, count, options.sprawl, random));
    for (const Slot& slot : floors.back()) used = used.joined(rect_at(slot.cell));
  }

  layout.size = slot_tiles(used, options.slot_size).size();
  layout.floors = options.floors;
  layout.slot_size = options.slot_size;
  Graph& graph = layout.graph;
  const std::size_t rooms = to_size(options.rooms);
  graph.rooms.reserve(rooms);
  graph.slots.reserve(rooms);
  graph.links.reserve(2 * rooms);
  graph.doors.reserve(4 * rooms);
  RoomId stairs = no_room;
  for (int floor = 0; floor < options.floors; ++floor) {
    Random<Engine> random(stream(seed, Stream::corridors).split(floor));
    const List<Slot>& grown = floors[floor];
    const RoomId base = to_u32(graph.rooms.size());
    add_slot_floor(layout, grown, used.corner(), floor, options.loops, random);
    if (floor > 0) add_stairs(graph, stairs, base);
    if (floor + 1 < options.floors) stairs = base + farthest_slot(grown);
  }
  pace_rooms(graph);
  return {};
}

}  // namespace detail

template <RandomEngine Engine>
Result<Layout> place_slots(const SlotLayoutOptions& options, Seed seed) {
  Layout layout;
  if (auto ok = detail::fill_slots<Engine>(layout, options, seed); !ok) return ok.error();
  return layout;
}

}  // namespace warren
