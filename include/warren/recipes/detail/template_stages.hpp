// The steps that recipes with templates end with.
#pragma once

#include <utility>

#include "warren/carve/default_templates.hpp"
#include "warren/carve/templates.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/populate/populate.hpp"

namespace warren::detail {

// Rerolls, templates and markers. `rooms` is how many every seed has, which bounds the rerolls.
template <RandomEngine Engine>
Result<Dungeon> stamp_and_populate(Layout&& layout, const TemplateSet& set, View<const int> rerolls,
                                   int rooms, const PopulateOptions& content, Seed seed,
                                   View<const Pin> pins = {}) {
  if (auto ok = in_range(content); !ok) return ok.error();
  if (auto ok = in_range({{"the number of rerolls", to_int(rerolls.size()), 0, UINT16_MAX}}); !ok) {
    return ok.error();
  }
  for (const int room : rerolls) {
    if (auto ok = in_range({{"a room in rerolls", room, 0, rooms - 1}}); !ok) return ok.error();
    ++layout.graph.rooms[to_size(room)].rerolls;
  }
  Result<Dungeon> dungeon = stamp_valid<Engine>(std::move(layout), set, seed, pins);
  if (dungeon) populate_valid<Engine>(*dungeon, content, seed);
  return dungeon;
}

}  // namespace warren::detail
