// The last touches to a draft: what its dead ends hold, its latches' names, and its pacing.
#pragma once

#include "warren/core/detail/sort.hpp"
#include "warren/model/detail/pace_tree.hpp"
#include "warren/recipes/detail/temple/new_ways.hpp"

namespace warren::detail::story {

// Whatever would be an empty dead end is a treasure room, and now and then a secret one.
inline void reward_dead_ends(Draft& draft, Random<>& random) {
  for (RoomId id = 0; id < draft.scenes.size(); ++id) {
    const Scene& scene = draft.scenes[id];
    Room& room = draft.graph.rooms[id];
    if ((scene.links > 1 && !scene.reward) || scene.holds || room.role != Name::normal) continue;
    const bool secret =
        scene.links == 1 && draft.is_plain(draft.only_link(id)) && random.chance(35);
    room.role = secret ? Name::secret : Name::treasure;
    if (secret) draft.graph.links[draft.only_link(id)].kind = LinkKind::secret;
  }
}

// One that saves little walking is there for its pattern, and is not called a shortcut.
inline void name_latches(Draft& draft) {
  int shortcuts = 0;
  for (const LinkId latch : draft.latches) {
    const Link& link = draft.graph.links[latch];
    const bool saves =
        draft.moves_between(link.from, link.to, worth_a_shortcut, latch) == worth_a_shortcut;
    const Name name =
        saves ? draft.graph.names.intern(say({shortcut_prefix, ++shortcuts})) : draft.new_token();
    draft.graph.needs[link.needs.first + link.needs.count - 1] = name;
    draft.put(link.from, ThingKind::item, name);
  }
}

// A room's tier is that of the room before it, or more if a lock lies between.
inline int tier_of(const Draft& draft, RoomId id) {
  const Scene& scene = draft.scenes[id];
  if (scene.parent == no_room) return 0;
  const Graph& graph = draft.graph;
  const List<Chapter>& chapters = draft.outline->chapters;
  const int first = draft.outline->story == Story::wings ? 0 : 2 * scene.chapter;
  int tier = greater(first, graph.rooms[scene.parent].tier);
  auto exit = draft.exits.first(id);
  while (draft.exits.next(exit) != Exits::end) exit = draft.exits.next(exit);
  const Link& link = graph.links[Exits::link(exit)];
  if (link.locked() && draft.scenes[scene.parent].chapter == scene.chapter)
    tier = greater(tier, first + 1);
  for (const Name need : graph.needs_of(link)) {
    if (need == Name::boss_key || Exits::link(exit) == draft.boss_door)
      return 2 * to_int(chapters.size());
    for (std::size_t i = to_size(scene.chapter); i < chapters.size(); ++i) {
      if (chapters[i].prize == Prize::item &&
          draft.outline->items[chapters[i].act] == graph.names[need])
        tier = greater(tier, 2 * to_int(i + 1));
    }
  }
  return tier;
}

inline void pace(Draft& draft) {
  Graph& graph = draft.graph;
  const Tree tree = grow_tree(graph);
  const int chapters = to_int(draft.outline->chapters.size());
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Scene& scene = draft.scenes[id];
    Room& room = graph.rooms[id];
    room.depth = tree.nodes[id].depth;
    room.tier = tier_of(draft, id);
    const int usual =
        id == draft.hub ? 10 : intensity_at(100 * scene.chapter / chapters, room.depth) + 5;
    room.intensity = static_cast<std::uint8_t>(clamped(usual + scene.heat, 5, 95));
  }
  draft.needed.push_back(graph.goals[0]);
  for (RoomId room : draft.needed) {
    for (; room != no_room && !graph.rooms[room].critical; room = draft.scenes[room].parent)
      graph.rooms[room].critical = true;
  }
  mark_ends(graph);
}

// Each held item is needed on a link that the player has to take, and gates one more door. Then
// some of each new item's gates need an old one too. None of this can bar the way.
inline void gate_by_held(Draft& draft, Random<>& random) {
  Graph& graph = draft.graph;
  for (const std::string& item : draft.outline->held)
    graph.held.push_back(graph.names.intern(item));
  if (graph.held.empty()) return;
  // The first links lead to the hub, and a loop may have gone round them since.
  const int rooms = draft.outline->rooms;
  draft.passes.erase_if([&](LinkId id) {
    return id < draft.hub &&
           draft.moves_between(graph.links[id].from, graph.links[id].to, rooms, id) < rooms;
  });
  const auto gate_best = [&](View<const LinkId> links, Name item, auto cost) {
    Cheapest<LinkId> choice;
    for (const LinkId link : links)
      choice.offer(link, cost(graph.links[link]) + random.between(0, 3));
    if (choice) graph.add_need(choice.best, item);
    return choice.best;
  };
  List<LinkId> plain;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (draft.is_plain(id) && !is_among(id, draft.passes)) plain.push_back(id);
  }
  for (std::size_t i = graph.held.size();
       i-- > 0;) {  // The newest first, as it should see most use.
    gate_best(draft.passes, graph.held[i], [](const Link& link) {
      return 8 * to_int(link.needs.count) + (link.locked() ? 4 : 0);
    });
    if (plain.size() < graph.links.size() / 3) continue;
    const LinkId gated = gate_best(plain, graph.held[i], [&](const Link& link) {
      return draft.scenes[link.to].links == 1 ? 0 : 2;
    });
    plain.erase_if([&](LinkId id) { return id == gated; });
  }
  for (const std::string& item : draft.outline->items) {
    List<LinkId> gates;
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      if (graph.links[id].needs.count == 1 &&
          graph.names[graph.needs_of(graph.links[id])[0]] == item)
        gates.push_back(id);
    }
    gate_best(gates, random.pick(graph.held),
              [&](const Link& link) { return -4 * draft.scenes[link.to].chapter; });
  }
}

inline void finish(Draft& draft, Random<>& random) {
  reward_dead_ends(draft, random);
  name_latches(draft);
  pace(draft);
  gate_by_held(draft, random);
  if (draft.outline->told)
    draft.graph.story = draft.graph.names.intern(story_names[to_size(draft.outline->story)]);
  sort(draft.graph.things, [](const Thing& a, const Thing& b) {
    return a.room != b.room ? a.room < b.room : a.kind < b.kind;
  });
}

}  // namespace warren::detail::story
