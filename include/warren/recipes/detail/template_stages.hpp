// The steps that recipes with templates end with.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/populate/detail/populate.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/slot_stamping.hpp"
#include "warren/templates/stamp.hpp"

namespace warren::detail {

// `rooms` is how many every seed has, which bounds the rerolls.
inline Result<void> count_rerolls(Graph& graph, View<const int> rerolls, int rooms) {
  if (auto ok = in_range({{"the number of rerolls", to_int(rerolls.size()), 0, UINT16_MAX}}); !ok)
    return ok;
  for (const int room : rerolls) {
    if (const Bounded given = {"a room in rerolls", room, 0, rooms - 1}; !given.holds()) {
      List<int> nearest;
      for (const int each : rerolls) nearest.push_back(lesser(greater(each, 0), rooms - 1));
      return given.refusal("rerolls", listed(nearest.data(), nearest.size()));
    }
    ++graph.rooms[to_size(room)].rerolls;
  }
  return {};
}

// Rerolls, templates and markers.
template <RandomEngine Engine>
Result<Dungeon> stamp_and_populate(Layout&& layout, const TemplateSet& set, View<const int> rerolls,
                                   int rooms, const PopulateOptions& content, Seed seed,
                                   View<const Pin> pins = {}) {
  if (auto ok = in_range(content, rooms); !ok) return ok.error();
  if (auto ok = count_rerolls(layout.graph, rerolls, rooms); !ok) return ok.error();
  Result<Dungeon> dungeon = stamp_valid<Engine>(std::move(layout), set, seed, pins);
  if (dungeon) populate_valid<Engine>(*dungeon, content, seed);
  return dungeon;
}

}  // namespace warren::detail
