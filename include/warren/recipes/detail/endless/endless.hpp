#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/layout/detail/slot_limits.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/detail/endless/grid.hpp"
#include "warren/recipes/endless.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/slot_stamping.hpp"

namespace warren {
namespace detail {

inline Result<void> window_fits(Size slots, Size slot_size) {
  if (auto ok = slot_size_in_range(slot_size); !ok) return ok;
  const Size allowed = shrunk(grid_within_limits(slots, slot_size, 1), slots, max_rooms);
  if (allowed == slots) return {};
  return fail(ErrorCode::too_large, {"slots ", slots, " of ", slot_size,
                                     " tiles each make too large a map", set_to("slots", allowed)});
}

// Slots are coloured like a chessboard. The white ones choose freely, and the black ones avoid
// their four white neighbours, so no template repeats beside itself and no choice reaches further.
template <RandomEngine Engine>
const Pose& endless_pose(const EndlessGrid<Engine>& grid, const TemplateData& data, Coordinates at,
                         const Room& room) {
  std::array<std::uint32_t, 4> beside = {};
  const std::size_t count = ((at.x ^ at.y) & 1) != 0 ? 4 : 0;
  for (std::size_t i = 0; i < count; ++i) {
    const Coordinates next = moved(at, direction(all_sides[i]));
    beside[i] = endless_pose(grid, data, next, grid.room(next)).design;
  }
  const Need need = {data.role_number(fixed_names[room.role]), 0, room.door_mask, room.intensity};
  Random<Engine> random(grid.seed_of(at, EndlessGrid<Engine>::Use::design));
  return *choose_pose(data, need, View(beside.data(), count), {}, random);
}

// The window's rooms, row by row, and the links that lie wholly inside it.
template <RandomEngine Engine>
Graph endless_graph(const EndlessGrid<Engine>& grid, const EndlessOptions& options,
                    Size slot_size) {
  Layout layout{.slot_size = slot_size};
  Graph& graph = layout.graph;
  const std::size_t rooms = to_size(options.slots.area());
  graph.rooms.reserve(rooms);
  graph.slots.reserve(rooms);
  graph.links.reserve(2 * rooms);
  graph.doors.reserve(4 * rooms);
  for (const Point cell : points_in(options.slots)) {
    const RoomId id = add_slot_room(layout, {&cell, 1}, 0);
    const Room plan = grid.room(moved(options.at, cell));
    Room& room = graph.rooms[id];
    room.role = plan.role;
    room.depth = plan.depth;
    room.intensity = plan.intensity;
    room.door_mask = plan.door_mask;
    if (plan.role == Name::start) graph.start = id;
    for (const Side side : {Side::north, Side::west}) {
      const Point other = cell + direction(side);
      if ((plan.door_mask & side_bit(side)) == 0 || !options.slots.contains(other)) continue;
      const RoomId from = to_u32(other.y * options.slots.width + other.x);
      add_slot_link(layout, {.from = from, .to = id}, other, opposite(side));
    }
  }
  return std::move(graph);
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> endless(const EndlessOptions& options, Seed seed) {
  seed = detail::level_seed(options.content.run, seed);
  using Use = typename detail::EndlessGrid<Engine>::Use;
  const TemplateSet& set = options.templates ? options.templates : default_templates();
  const Size slots = options.slots;
  Result<void> ok = detail::grid_in_range(slots);
  if (ok) ok = detail::in_range({{"loops", options.loops, detail::range::percent}});
  if (ok) ok = detail::templates_cover(set, false, false);
  if (ok) ok = detail::window_fits(slots, set.slot_size());
  if (ok) {
    ok = detail::in_range(
        "at", {"the x of at", options.at.x, INT64_MIN, INT64_MAX - (slots.width - 1)}, ",",
        {"the y of at", options.at.y, INT64_MIN, INT64_MAX - (slots.height - 1)});
  }
  if (ok) ok = detail::in_range(options.content);
  if (ok) ok = detail::nothing_required(options.content);
  if (!ok) return ok.error();

  const Size slot = set.slot_size();
  const detail::EndlessGrid<Engine> grid(seed, options.loops);
  Dungeon dungeon{.graph = detail::endless_graph(grid, options, slot),
                  .legend = set.legend(),
                  .slot_size = slot,
                  .window = options.at};
  detail::move_doors(dungeon.graph, data_of(set));
  Grid<Tile>& tiles =
      dungeon.floors.emplace_back(detail::slot_tiles(rect_at({}, slots), slot).size());
  const Graph& graph = dungeon.graph;
  dungeon.markers.reserve(8 * graph.rooms.size());
  const auto place_of = [&](RoomId id) { return detail::moved(options.at, graph.slots[id].cell); };
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    Random<Engine> random(grid.seed_of(place_of(id), Use::tiles));
    detail::stamp_pose(dungeon, id, data_of(set),
                       detail::endless_pose(grid, data_of(set), place_of(id), room),
                       room.bounds.grown(1).corner(), room.door_mask, random);
    for (const Side side : all_sides) {
      if ((room.door_mask & side_bit(side)) == 0) continue;
      tiles.fill(data_of(set).door_tiles(graph.slots[id].cell, side), Tile::door);
    }
  }
  detail::populate_rooms<Engine>(dungeon, options.content, seed, [&](RoomId id) {
    return grid.seed_of(place_of(id), Use::spawns);
  });
  return dungeon;
}

}  // namespace warren
