// Each row is joined from end to end, and has a drop to the next:
//
//     $ - S - . - .      S: the start
//                 v
//     . - . - . - .
//     v   v
//     . - . - G - $      G: the goal, $: treasure
#pragma once

#include "warren/model/pacing.hpp"
#include "warren/recipes/detail/side/stages.hpp"
#include "warren/recipes/platformer.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/slot_stamping.hpp"

namespace warren {
namespace detail::side {

template <RandomEngine Engine>
Layout lay_out_run(const PlatformerOptions& options, Size slot, Seed seed) {
  Random<Engine> random(stream(seed, Stream::layout));
  const auto [width, height] = options.slots;
  Layout layout = {.size = {width * slot.width, height * slot.height}, .slot_size = slot};
  Graph& graph = layout.graph;
  const auto room_at = [&](int x, int y) { return to_u32(y * options.slots.width + x); };
  for (const Point cell : points_in(options.slots)) add_slot_room(layout, {&cell, 1}, 0);
  const auto join = [&](Point cell, Side side) {
    const Point next = cell + direction(side);
    const bool down = side == Side::south;
    add_slot_link(layout,
                  {.from = room_at(cell.x, cell.y),
                   .to = room_at(next.x, next.y),
                   .kind = down ? LinkKind::drop : LinkKind::arch,
                   .one_way = down},
                  cell, side);
  };

  List<RoomId> ends;  // Of the side branches.
  int enter = height == 1 ? 0 : random.between(0, width - 1);
  graph.start = room_at(enter, 0);
  for (int y = 0; y < height; ++y) {
    // The further of two draws, so that most rows are a run and not a step.
    int leave = height == 1 ? width - 1 : enter;
    for (int draw = 0; draw < 2 && height > 1 && width > 1; ++draw) {
      const int other = (enter + random.between(1, width - 1)) % width;
      if (gap(other, enter) > gap(leave, enter)) leave = other;
    }
    if (y == 0 && height > 1 && width > 2 && gap(enter, leave) == width - 1)
      leave += leave == 0 ? 1 : -1;
    const Interval way = {lesser(enter, leave), greater(enter, leave)};
    for (int x = 0; x < width; ++x) {
      if (x + 1 < width) x < enter ? join({x + 1, y}, Side::west) : join({x, y}, Side::east);
      const bool end = !way.contains(x) && (x == 0 || x == width - 1);
      if (end) ends.push_back(room_at(x, y));
      // Never a second hole straight under the first.
      const bool entered = (graph.rooms[room_at(x, y)].door_mask & side_bit(Side::north)) != 0;
      if (y + 1 < height &&
          (x == leave || (!way.contains(x) && !entered && random.chance(options.loops))))
        join({x, y}, Side::south);
    }
    enter = leave;
  }
  graph.goals.push_back(room_at(enter, height - 1));
  random.shuffle(ends);
  for (const RoomId room : ends) {
    if (random.chance(options.treasure) || (room == ends[0] && options.treasure > 0))
      graph.rooms[room].role = Name::treasure;
  }
  pace_rooms(graph);
  return layout;
}

// A drop that had to have a ladder leads both ways.
inline void open_laddered_drops(Dungeon& dungeon) {
  for (Link& link : dungeon.graph.links) {
    const std::span<const Door> doors = dungeon.graph.doors_of(link);
    bool ladder = false;
    for (const Door& door : doors) ladder = ladder || dungeon.tile(door.at) >= Tile::first_custom;
    if (!ladder) continue;
    link.kind = LinkKind::arch;
    link.one_way = false;
    for (const Door& door : doors) {
      if (dungeon.tile(door.at) == Tile::drop) cell_at(dungeon.floors, door.at) = Tile::arch;
    }
  }
}

}  // namespace detail::side

template <RandomEngine Engine>
Result<Dungeon> platformer(const PlatformerOptions& options, Seed seed) {
  using namespace detail;
  seed = level_seed(options.content.run, seed);
  const Result<side::Body> body = side::body_for_recipe(options.figures, options.templates);
  if (!body) return body.error();
  const TemplateSet set = side::upright(options.templates ? options.templates : side_templates());
  const bool shuts = side::may_shut(set, options.content);
  Result<void> ok = in_range("slots", {"the width of slots", options.slots.width, range::screens},
                             "x", {"the height of slots", options.slots.height, range::screens});
  if (ok)
    ok = in_range(
        {{"loops", options.loops, range::percent}, {"treasure", options.treasure, range::percent}});
  if (ok && options.slots.area() == 1)
    ok = fail(ErrorCode::does_not_fit,
              {"one screen cannot hold both the start and the goal", set_to("slots", Size{2, 1})});
  if (ok) ok = side::suits_side_view(options.content);
  if (ok) ok = in_range(options.content);
  if (ok) ok = templates_cover(set, false, false);
  if (ok) ok = slots_in_range(options.slots, set.slot_size(), 1);
  if (ok) ok = side::rooms_serve(set, *body, {options.mend, !shuts});
  if (!ok) return ok.error();

  Result<Dungeon> dungeon =
      stamp_valid<Engine>(side::lay_out_run<Engine>(options, set.slot_size(), seed), set, seed);
  if (!dungeon) return dungeon;
  ok = side::finish<Engine>(*dungeon, {body->figures()}, {options.mend, shuts}, options.content,
                            seed);
  if (!ok) return ok.error();
  side::open_laddered_drops(*dungeon);
  return dungeon;
}

}  // namespace warren
