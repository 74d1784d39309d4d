#pragma once

#include "warren/core/detail/retry.hpp"
#include "warren/recipes/detail/side/stages.hpp"
#include "warren/recipes/detail/side/world.hpp"
#include "warren/recipes/metroidvania.hpp"
#include "warren/templates/detail/coverage.hpp"
#include "warren/templates/detail/slot_stamping.hpp"

namespace warren {
namespace detail::side {

inline Result<void> world_fits(const MetroidvaniaOptions& options, int regions, Size slot) {
  Result<void> ok =
      in_range_given({"rooms", options.rooms, range::world_rooms.from(greater(6, 3 * regions))},
                     {regions - 1, " items"});
  if (ok)
    ok = in_range_given({"locks", options.locks.value_or(0), 0, regions},
                        {regions - 1, " items and the boss"});
  int side = 4;
  while (side * side < options.rooms) ++side;
  return ok ? slots_in_range({6 * side, 4 * side}, slot, 1) : ok;
}

// Fills the slot between the doors of each ability's link.
inline void stamp_gates(Dungeon& dungeon, View<const Power> powers, SideTiles tiles) {
  const Graph& graph = dungeon.graph;
  for (const Link& link : graph.links) {
    for (const Power& power : powers) {
      if (!power.piece || link.needs.count == 0 ||
          graph.names[graph.needs_of(link)[0]] != power.name)
        continue;
      const Door& door = graph.doors_of(link)[0];
      const Point cell = slot_at(door.at.point() + direction(door.faces), dungeon.slot_size);
      const Point corner = slot_tiles(rect_at(cell), dungeon.slot_size).corner();
      for (const Point at : points_in(dungeon.slot_size)) {
        const Stuff stuff = power.piece->cells[at];
        dungeon.floors[0][corner + at] = stuff == Stuff::solid ? Tile::wall
                                         : stuff == Stuff::air ? Tile::floor
                                                               : tiles.spikes;
      }
    }
  }
}

}  // namespace detail::side

template <RandomEngine Engine>
Result<Dungeon> metroidvania(const MetroidvaniaOptions& options, Seed seed) {
  using namespace detail;
  seed = level_seed(options.content.run, seed);
  const Result<side::Body> body = side::body_for_recipe(options.figures, options.templates);
  if (!body) return body.error();
  const TemplateSet set = side::upright(options.templates ? options.templates : side_templates());
  const TemplateData& data = data_of(set);
  Result<void> ok = in_range({{"rooms", options.rooms, range::world_rooms},
                              {"loops", options.loops, range::percent},
                              {"shortcuts", options.shortcuts, range::percent},
                              {"large_rooms", options.large_rooms, range::percent},
                              {"long_gap", options.long_gap.value_or(1), range::gap}});
  if (ok) ok = side::suits_side_view(options.content);
  if (ok) ok = in_range(options.content);
  if (ok) ok = templates_cover(set, false, false);
  if (ok) ok = side::rooms_serve(set, *body, {options.mend});
  if (!ok) return ok.error();
  const Result<List<side::Power>> powers = side::powers_of(options, *body, data);
  if (!powers) return powers.error();
  const int regions = to_int(powers->size()) + 1;
  if (ok = side::world_fits(options, regions, data.slot_size); !ok) return ok.error();

  const auto has = [&](std::size_t shape) {
    return find_gap(data, "normal", shape, false).layouts.empty();
  };
  const side::WorldPlan plan = {
      options, *powers, data.slot_size, options.locks.value_or(regions / 2), has(1), has(2)};
  int rounds = 0;
  const auto round = [&](Seed own) {
    return side::World<Engine>(plan, stream(own, Stream::layout)).grow(++rounds <= most_rounds / 2);
  };
  Result<Retried<Layout>> layout =
      try_own_seed<Layout>(seed, round, [&] { return try_fixed_seeds(round); });
  if (!layout) return layout.error();
  layout->value.graph.stand_in = layout->stand_in;

  Result<Dungeon> dungeon = stamp_valid<Engine>(std::move(layout->value), set, seed);
  if (!dungeon) return dungeon;
  side::stamp_gates(*dungeon, *powers, *side::side_tiles(dungeon->legend));
  Gravity gravity = {body->figures()};
  for (const side::Power& power : *powers) {
    if (power.piece) gravity.abilities.push_back({power.name, power.changes});
  }
  ok = side::finish<Engine>(*dungeon, std::move(gravity), {options.mend, true}, options.content,
                            seed);
  if (!ok) return ok.error();
  return dungeon;
}

}  // namespace warren
