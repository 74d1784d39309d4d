// Locked doors that have one number in `link`, and no corridor between them. They are the two ends
// of one lock, whose corridor an edit has made into rooms; or else one is a copy, and a lock of its
// own.
#pragma once

#include <map>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/import/detail/level/floor_plan.hpp"

namespace warren::detail {

// The places that the gates which pass the test join up.
template <class Test>
DisjointSets places_joined_by(const LevelPlan& plan, Test test) {
  DisjointSets sets(plan.places.size());
  for (const LevelGate& gate : plan.gates) {
    if (test(gate)) sets.join(plan.place_at(gate.near_tile), plan.place_at(gate.far_tile));
  }
  return sets;
}

// `apart` are the gates that have no corridor, and `is_room` tells the places that are surely no
// part of one. With a room between them, doors are two locks. The ends of an exported link are one,
// where the player must come to one of them first. Anything else is doubted.
inline void settle_split_locks(Importing& importing, DrawnLevel& level, const LevelPlan& plan,
                               const std::vector<LevelGate*>& apart,
                               const std::vector<bool>& is_room) {
  std::map<int, std::vector<LevelGate*>> by_link;
  for (LevelGate* gate : apart) {
    if (gate->link() >= 0 && gate->object->lock.locked() && !gate->jumps())
      by_link[gate->link()].push_back(gate);
  }
  std::erase_if(by_link, [](const auto& entry) { return entry.second.size() < 2; });
  if (by_link.size() > 100)
    return importing.refuse(
        {level.path, ": more than 100 numbers of links are on doors that lie apart"});
  const auto sides = [&](const LevelGate& gate) {
    return std::array{plan.place_at(gate.near_tile), plan.place_at(gate.far_tile)};
  };
  std::size_t start = no_place;
  for (const DrawnMarker& drawn : level.markers) {
    if (drawn.marker.kind == MarkerKind::start) start = plan.place_at(drawn.marker.at);
  }
  for (const auto& entry : by_link) {
    const std::vector<LevelGate*>& gates = entry.second;
    DisjointSets between = places_joined_by(plan, [&](const LevelGate& gate) {
      return gate.link() != entry.first && !is_room[sides(gate)[0]] && !is_room[sides(gate)[1]];
    });
    std::map<std::uint32_t, const LevelGate*> met;
    const LevelGate* unclear = nullptr;
    for (LevelGate* gate : gates) {
      gate->shares_link = true;
      if (gate->object->from.empty() || gate->object->lock.key.empty()) continue;
      // A hole may have made the corridor a part of its room.
      if (sides(*gate)[0] == sides(*gate)[1]) unclear = gate;
      for (const std::size_t side : sides(*gate)) {
        if (!is_room[side] && met.emplace(between.find(side), gate).first->second != gate)
          unclear = gate;
      }
    }
    if (unclear == nullptr) continue;
    DisjointSets parts =
        places_joined_by(plan, [&](const LevelGate& gate) { return gate.link() != entry.first; });
    const auto is_behind = [&](const LevelGate& gate) {
      return start != no_place && parts.find(sides(gate)[0]) != parts.find(start) &&
             parts.find(sides(gate)[1]) != parts.find(start);
    };
    if (gates.size() == 2 && is_behind(*gates[0]) != is_behind(*gates[1]) &&
        (plan.are_ends(*gates[0], *gates[1]) || plan.are_ends(*gates[1], *gates[0]))) {
      gates[is_behind(*gates[0]) ? 0 : 1]->paid = true;
      continue;
    }
    level.doubt(DoubtKind::unread_way, unclear->doors[0].at,
                {"doors with the link ", entry.first, " may be one lock or several; one is"},
                "; keep one object for each lock, and give each its own number");
  }
}

}  // namespace warren::detail
