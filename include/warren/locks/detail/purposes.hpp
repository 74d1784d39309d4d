#pragma once

#include "warren/locks/options.hpp"
#include "warren/locks/purposes.hpp"

namespace warren {
namespace detail {

// Of an item that Warren named.
inline Purpose purpose_of_token(const Graph& graph, const Thing& thing,
                                const std::vector<LinkId>& opens) {
  bool latch = opens.size() == 1;
  bool half = false;
  for (const LinkId id : opens) {
    const Link& link = graph.links[id];
    int tokens = 0;
    Name last = Name::none;
    for (const Name item : graph.needs_of(link)) {
      if (!graph.names[item].starts_with(token_prefix)) continue;
      ++tokens;
      last = item;
    }
    bool to_boss = false;
    for (const RoomId goal : graph.goals)
      to_boss = to_boss || goal == link.to || graph.link_between(goal, link.to) != no_link;
    // A latch lies at its door, and comes last in what that needs. So may a seal, in its treasure
    // room, but then the door leads on and not back.
    const Room& room = graph.rooms[thing.room];
    latch = latch && link.from == thing.room && last == thing.name &&
            (room.role != Name::treasure || graph.rooms[link.to].tier <= room.tier);
    half = half || (tokens > 1 && !to_boss);
  }
  return latch ? Purpose::latch : half ? Purpose::half_seal : Purpose::seal;
}

}  // namespace detail

WARREN_API ThingPurpose purpose_of(const Graph& graph, const Thing& thing) {
  ThingPurpose found;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    bool opens = thing.kind == ThingKind::item
                     ? detail::is_among(thing.name, graph.needs_of(link))
                     : thing.name == (thing.kind == ThingKind::key ? link.key : link.toggle);
    bool shuts = false;
    for (const Term term : graph.terms_of(link)) {
      if (thing.kind == ThingKind::item && term.item == thing.name)
        (term.alternative == Term::unless ? shuts : opens) = true;
    }
    if (opens) found.opens.push_back(id);
    if (shuts) found.shuts.push_back(id);
  }
  const std::string_view name = graph.names[thing.name];
  found.purpose = thing.kind == ThingKind::key        ? Purpose::key
                  : thing.kind == ThingKind::lever    ? Purpose::lever
                  : thing.name == Name::boss_key      ? Purpose::boss_key
                  : name.starts_with(shortcut_prefix) ? Purpose::latch
                  : !name.starts_with(token_prefix)   ? Purpose::item
                  : !found.shuts.empty()              ? Purpose::idol
                                         : detail::purpose_of_token(graph, thing, found.opens);
  return found;
}

}  // namespace warren
