// A lock with a door at each end of its corridor, once an edit has made that corridor into rooms. A
// link cannot stand for both doors then, and two links must not take the key twice.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/import/detail/level/floor_plan.hpp"

namespace warren::detail {

// The places that the gates which pass the test join up.
template <class Test>
DisjointSets places_joined_by(const LevelPlan& plan, Test test) {
  DisjointSets sets(plan.places.size());
  for (const LevelGate& gate : plan.gates) {
    if (test(gate))
      sets.join(to_u32(plan.place_at(gate.near_tile)), to_u32(plan.place_at(gate.far_tile)));
  }
  return sets;
}

// `apart` are the gates that have no corridor. Of two with one lock, it marks the one that the
// player can get round, or else the one that lies behind the other.
inline void settle_split_locks(Importing& importing, const DrawnLevel& level, const LevelPlan& plan,
                               const std::vector<LevelGate*>& apart, const std::string& path) {
  std::map<int, std::vector<LevelGate*>> by_link;
  for (LevelGate* gate : apart) {
    if (gate->link() >= 0 && gate->object->lock.locked() && !gate->jumps())
      by_link[gate->link()].push_back(gate);
  }
  std::erase_if(by_link, [](const auto& entry) { return entry.second.size() < 2; });
  if (by_link.size() > 100)
    return importing.refuse({path, ": more than 100 numbers of links are on doors that lie apart"});
  DisjointSets zones = places_joined_by(plan, [](const LevelGate& gate) { return gate.plain(); });
  const auto set_of = [&](DisjointSets& sets, Position at) {
    return sets.find(to_u32(plan.place_at(at)));
  };
  std::optional<Position> start;
  for (const DrawnMarker& drawn : level.markers) {
    if (drawn.marker.kind == MarkerKind::start && plan.place_at(drawn.marker.at) != no_place)
      start = drawn.marker.at;
  }
  for (const auto& entry : by_link) {
    DisjointSets parts =
        places_joined_by(plan, [&](const LevelGate& gate) { return gate.link() != entry.first; });
    const auto ahead = [&](const LevelGate* gate) {
      return !start || set_of(parts, gate->near_tile) == set_of(parts, *start) ||
             set_of(parts, gate->far_tile) == set_of(parts, *start);
    };
    std::vector<LevelGate*> paying;
    for (LevelGate* gate : entry.second) {
      gate->bypassed = set_of(zones, gate->near_tile) == set_of(zones, gate->far_tile);
      if (!gate->bypassed) paying.push_back(gate);
    }
    const bool any_ahead = std::any_of(paying.begin(), paying.end(), ahead);
    for (LevelGate* gate : entry.second) gate->paid = gate->bypassed || (any_ahead && !ahead(gate));
    std::erase_if(paying, [](const LevelGate* gate) { return gate->paid; });
    if (paying.size() == 2) {
      // Where nothing lies between the two, it makes no difference which takes the key.
      for (const Position side : {paying[0]->near_tile, paying[0]->far_tile}) {
        const auto is_between = [&](Position at) {
          return plan.place_at(at) != no_place && set_of(parts, at) == set_of(parts, side);
        };
        const bool bare =
            std::none_of(level.markers.begin(), level.markers.end(), [&](const DrawnMarker& each) {
              return each.marker.kind <= MarkerKind::lever && is_between(each.marker.at);
            });
        paying[1]->paid |=
            bare && (is_between(paying[1]->near_tile) || is_between(paying[1]->far_tile));
      }
    }
    if (paying.size() < 2 || paying[1]->paid || paying[0]->object->lock.key.empty()) continue;
    importing.warn({path, ": the doors at ", paying[0]->doors[0].at.point(), " and ",
                    paying[1]->doors[0].at.point(), " share link ", entry.first,
                    " but no corridor, so each is taken to need a key of its own"});
  }
}

}  // namespace warren::detail
