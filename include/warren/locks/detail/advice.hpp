// Finds likely slips in a graph.
#pragma once

#include "warren/locks/detail/solver/decide.hpp"
#include "warren/locks/solve.hpp"

namespace warren::detail {

inline constexpr std::size_t most_warnings_of_a_kind = 20;

// Two opposite one-way links that take the same kind of key.
inline void warn_of_twin_doors(const Graph& graph, std::vector<std::string>& warnings) {
  List<LinkId> doors;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (graph.links[id].one_way && graph.links[id].key != Name::none) doors.push_back(id);
  }
  const auto place = [&](LinkId id) {
    const Link& link = graph.links[id];
    return std::array{lesser(link.from, link.to), greater(link.from, link.to), to_u32(link.key),
                      link.from};
  };
  sort(doors, [&](LinkId a, LinkId b) { return place(a) < place(b); });
  const std::size_t most = warnings.size() + most_warnings_of_a_kind;
  for (std::size_t i = 1; i < doors.size() && warnings.size() < most; ++i) {
    const Link& a = graph.links[doors[i - 1]];
    const Link& b = graph.links[doors[i]];
    if (a.from != b.to || a.to != b.from || a.from == a.to || a.key != b.key) continue;
    warnings.push_back(
        say({"links ", lesser(doors[i - 1], doors[i]), " and ", greater(doors[i - 1], doors[i]),
             " run opposite ways between ", graph.label(a.from), " and ", graph.label(a.to),
             ", and each takes its own key; one locked door is one link without one_way"}));
  }
}

// Calls `visit(kind, name)` for each key, item or toggle that could open a link.
template <class Visit>
void each_opener(const Graph& graph, const Link& link, Visit visit) {
  if (link.key != Name::none) visit(ThingKind::key, link.key);
  for (const Name item : graph.needs_of(link)) visit(ThingKind::item, item);
  for (const Term term : graph.terms_of(link)) {
    if (term.alternative != Term::unless) visit(ThingKind::item, term.item);
  }
  if (link.toggle != Name::none) visit(ThingKind::lever, link.toggle);
}

// A mark for each name and ThingKind, three to a name.
inline Marks things_that_links_name(const Graph& graph) {
  Marks named(3 * graph.names.size());
  const auto note = [&](ThingKind kind, Name name) { named.add(thing_index(kind, name)); };
  for (const Link& link : graph.links) {
    each_opener(graph, link, note);
    for (const Term term : unless_of(graph, link)) note(ThingKind::item, term.item);
  }
  return named;
}

inline void warn_of_idle_things(const Graph& graph, std::vector<std::string>& warnings) {
  constexpr ById<const char*, 3> nouns = {"key", "item", "lever"};
  Marks named = things_that_links_name(graph);
  const std::size_t most = warnings.size() + most_warnings_of_a_kind;
  for (const auto [room, kind, name] : graph.things) {
    if (!named.add(thing_index(kind, name)) || warnings.size() == most) continue;
    warnings.push_back(say({"no link names the ", nouns[kind], " ", graph.names[name],
                            ", which is in room ", graph.label(room)}));
  }
}

}  // namespace warren::detail
