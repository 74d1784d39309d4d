#pragma once

#include "warren/populate/detail/populate.hpp"
#include "warren/recipes/delve.hpp"
#include "warren/recipes/detail/delve/decide.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> delve(const DelveOptions& options, Seed seed) {
  using namespace detail;
  seed = level_seed(options.content.run, seed);
  Result<digging::Plan> plan =
      digging::plan_of(options, options.templates ? options.templates : free_templates());
  if (!plan) return plan.error();
  Result<Dungeon> dungeon =
      digging::build_delve(*plan, Random<Engine>(stream(seed, Stream::delve)).bits64());
  if (!dungeon) return dungeon;
  sort(dungeon->markers, [](const Marker& a, const Marker& b) { return a.room < b.room; });
  populate_valid<Engine>(*dungeon, options.content, seed);
  for (const Marker& end : View(dungeon->markers.data(), 2)) {
    if (!is_among(end.at, dungeon->openings))
      cell_at(dungeon->floors, end.at) =
          end.kind == MarkerKind::start ? Tile::stairs_up : Tile::stairs_down;
  }
  return dungeon;
}

}  // namespace warren
