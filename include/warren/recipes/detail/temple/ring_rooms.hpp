// Makes rooms of the cells that were found for a ring, and of those that lead to its prize.
#pragma once

#include "warren/recipes/detail/temple/patterns.hpp"

namespace warren::detail::story {

inline Ring add_ring(Draft& draft, const RingCells& found, Motif motif, int chapter, bool gated) {
  const RoomId room = to_u32(draft.scenes.size());
  const LinkId link = to_u32(draft.graph.links.size());
  Pattern pattern = {draft.graph.names.intern(draft.outline->motifs.name(motif))};
  pattern.rooms.reserve(found.cells.size() + 2);
  pattern.rooms.push_back(found.from.room);
  Cell last = found.from.cell;
  for (const Cell cell : found.cells) {
    pattern.rooms.push_back(draft.add_room({cell, chapter, 0, pattern.rooms.back()}));
    draft.join(std::exchange(last, cell), cell);
  }
  draft.join(last, found.to.cell);
  pattern.rooms.push_back(found.to.room);
  draft.graph.patterns.push_back(std::move(pattern));
  return {motif, room, link, to_int(found.cells.size()), found.prize, gated};
}

// Once its links have their locks. The rooms that were added after it follow their parents.
inline void set_zones(Draft& draft, const Ring& ring) {
  int tail = ring.length;  // From here on it is one with the room that it leads to.
  while (tail > 0 && draft.is_plain(ring.link(tail))) --tail;
  for (int at = 0; ring.room(at) < draft.scenes.size(); ++at) {
    Scene& scene = draft.scenes[ring.room(at)];
    const bool on_ring = at < ring.length;
    const LinkId in =
        on_ring ? ring.link(at) : draft.graph.link_between(ring.room(at), scene.parent);
    scene.zone = on_ring && at >= tail ? draft.scenes[draft.graph.links[ring.last_link()].to].zone
                 : draft.is_plain(in)  ? draft.scenes[scene.parent].zone
                                       : draft.zones++;
  }
}

// The one or two cells that lead off a ring to its prize; the second is 0 if there is just one. The
// last is best beside older rooms, since a new way may then lead out of it.
inline std::array<Cell, 2> way_to_prize(const Draft& draft, const Ring& ring, Interval rooms,
                                        Random<>& random) {
  const Board& board = draft.board;
  const auto cost = [&](Cell end) {
    int sum = 2 * board.price(end) + random.between(0, 2);
    for (const int step : board.steps) {
      const RoomId beside = board.room_in(end + step);
      if (beside != no_room && draft.scenes[beside].open) sum -= beside < ring.first_room ? 5 : 1;
    }
    return sum;
  };
  Cheapest<std::array<Cell, 2>> choice;
  for (const int out : board.steps) {
    const Cell first = draft.scenes[ring.room(ring.prize)].cell + out;
    if (!board.is_free(first)) continue;
    if (rooms.least == 1) choice.offer({first, 0}, cost(first) + (rooms.most == 2 ? 12 : 0));
    for (const int on : board.steps) {
      if (rooms.most == 2 && board.is_free(first + on))
        choice.offer({first, first + on}, 2 * board.price(first) + cost(first + on));
    }
  }
  return choice.best;
}

// An item lies behind a miniboss, and the boss key behind a hard room if `spare` can pay for one.
inline Thing add_prize(Draft& draft, const Chapter& plan, Ring& ring, int& spare,
                       Random<>& random) {
  const bool item = plan.prize == Prize::item;
  const bool guarded = plan.miniboss || (plan.prize == Prize::boss_key && spare >= 4);
  const auto way = way_to_prize(draft, ring, {plan.prize_rooms(), guarded ? 2 : 1}, random);
  const RoomId fork = ring.room(ring.prize);
  RoomId room = draft.extend({fork, draft.scenes[fork].cell, way[0]});
  ring.prize_door = draft.newest_link();
  draft.passes.push_back(ring.prize_door);
  draft.scenes[room].open = false;
  if (way[1] != 0) {
    if (plan.miniboss) draft.graph.rooms[room].role = draft.graph.names.intern("miniboss");
    spare -= 2 - plan.prize_rooms();
    draft.scenes[room].heat = 50;
    room = draft.extend({room, way[0], way[1]});
    draft.passes.push_back(draft.newest_link());
  }
  const Name name = item ? draft.graph.names.intern(draft.outline->items[plan.act])
                    : plan.prize == Prize::seal ? draft.new_token()
                                                : Name::boss_key;
  draft.graph.rooms[room].role = Name::treasure;
  draft.put(room, ThingKind::item, name);
  draft.needed.push_back(room);
  return draft.graph.things.back();
}

}  // namespace warren::detail::story
