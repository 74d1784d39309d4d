// Links between rooms that are already there: the shortcuts that the player opens behind them, and
// the gates that an item turns into new ways through old rooms.
#pragma once

#include "warren/recipes/detail/temple/draft.hpp"

namespace warren::detail::story {

// The ends of a shortcut are at least this many moves apart without it.
inline constexpr int worth_a_shortcut = 5;

class WayMaker {
 public:
  WayMaker(Draft& draft, Random<>& random)
      : draft_(draft), random_(random), used_(draft.scenes.size()) {
    for (const LinkId latch : draft.latches) use(latch);
  }

  // From a chapter back to where the player has been, and best from its prize.
  void add_shortcut(int chapter, RoomId prize) {
    Cheapest<Port> choice;
    const bool boss_key = draft_.outline->chapters[chapter].prize == Prize::boss_key;
    for (const RoomId room : draft_.members[chapter]) {
      const Scene& from = draft_.scenes[room];
      if (room != prize && (!from.open || from.links == 1)) continue;
      const auto consider = [&](const Port& port) {
        const RoomId other = draft_.board.room_in(port.next);
        if (other == no_room || used_[room] || (used_[other] && other != draft_.hub)) return;
        const Scene& to = draft_.scenes[other];
        const int home = descends() ? draft_.scenes[draft_.members[chapter][0]].zone : 0;
        const bool earlier =
            (to.chapter < chapter && !descends()) || (to.zone == home && from.zone != home);
        if (!to.open || !earlier || (boss_key && room == prize && other == draft_.at_boss)) return;
        const int moves = draft_.moves_between(room, other, 10);
        if (moves >= worth_a_shortcut)
          choice.offer(port, random_.between(0, 2) - moves - (room == prize ? 4 : 0) -
                                 (other == draft_.hub ? 3 : 0));
      };
      draft_.each_port(room, consider);
      const Cell above = from.cell - draft_.board.layer();
      if (above >= 0 && takes_stairs(room) && takes_stairs(draft_.board.room_in(above)))
        consider({room, from.cell, above});
    }
    if (!choice) return;
    draft_.latch(draft_.join(choice.best.cell, choice.best.next));
    use(draft_.newest_link());
  }

  // The item lies in `room`, at the end of `chapter`. It gets three or four gates in all.
  void add_gates(Name item, int chapter, RoomId room) {
    int gates = to_int(std::count(draft_.graph.needs.begin(), draft_.graph.needs.end(), item));
    const int wanted = random_.between(3, 4);
    gates += join_by_gate({&room, 1}, item, chapter, 3) ? 1 : 0;
    for (int earlier = chapter; earlier >= 0 && earlier + (descends() ? 1 : 3) > chapter;
         --earlier) {
      const View<const RoomId> rooms = draft_.members[earlier];
      if (gates <= wanted && join_by_gate(rooms, item, chapter, worth_a_shortcut)) ++gates;
      if (gates < wanted && gate_dead_end(rooms, item)) ++gates;
    }
    const List<Chapter>& chapters = draft_.outline->chapters;
    if (draft_.outline->story == Story::wings) return gate_wings(item, gates);
    // It goes on being of use, in every chapter of the next act.
    for (auto later = to_size(chapter + 1);
         later < chapters.size() && chapters[later].act == chapters[chapter].act + 1; ++later) {
      do {
        gate_door(draft_.members[later], item);
      } while (++gates < 3);
    }
  }

  // For an item that is won at once. Every chapter tests it, in the rooms that it was needed for:
  // those that hang from the first ring, which has the rooms from `first` to before `end`, or
  // later.
  void add_trials(Name item, RoomId first, RoomId end) {
    for (const List<RoomId>& members : draft_.members) {
      List<RoomId> rooms = members;
      rooms.erase_if([&](RoomId room) {
        while (room >= end && draft_.scenes[room].chapter == 0) room = draft_.scenes[room].parent;
        return room < first;
      });
      for (const int least : {4, 3})
        join_by_gate(rooms, item, draft_.scenes[members[0]].chapter, least, true);
      for (std::size_t i = 0; i < 1 + rooms.size() / 8; ++i) gate_door(rooms, item);
    }
  }

 private:
  [[nodiscard]] bool descends() const { return draft_.outline->story == Story::descent; }

  // No wing may need it, or they could not be done in any order.
  void gate_wings(Name item, int gates) {
    const int last = to_int(draft_.members.size()) - 1;
    for (const int least : {4, 3}) {
      for (const List<RoomId>& rooms : draft_.members) {
        if (gates < 4 && (gate_dead_end(rooms, item) || join_by_gate(rooms, item, last, least)))
          ++gates;
      }
    }
  }

  void use(LinkId link) {
    used_[draft_.graph.links[link].from] = used_[draft_.graph.links[link].to] = true;
  }

  [[nodiscard]] bool takes_stairs(RoomId room) const {
    return room != no_room && !draft_.scenes[room].stairs &&
           draft_.graph.rooms[room].role == Name::normal && !draft_.graph.rooms[room].forced;
  }

  // To a room of `chapter` or, unless `within`, an earlier one.
  bool join_by_gate(View<const RoomId> rooms, Name item, int chapter, int least,
                    bool within = false) {
    Cheapest<Port> choice;
    for (const RoomId room : rooms) {
      if (rooms.size() > 1 && (!draft_.scenes[room].open || used_[room])) continue;
      draft_.each_port(room, [&](const Port& port) {
        const RoomId other = draft_.board.room_in(port.next);
        if (other == no_room || !draft_.scenes[other].open ||
            draft_.scenes[other].chapter > chapter ||
            ((within || descends()) && draft_.scenes[other].chapter != chapter))
          return;
        const int moves = draft_.moves_between(room, other, 8);
        if (moves >= least)
          choice.offer(port, random_.between(0, 2) - moves + (used_[other] ? 4 : 0));
      });
    }
    if (!choice) return false;
    draft_.graph.add_need(draft_.join(choice.best.cell, choice.best.next), item);
    use(draft_.newest_link());
    return true;
  }

  bool gate_dead_end(View<const RoomId> rooms, Name item) {
    for (const RoomId room : rooms) {
      if (!draft_.is_bare_dead_end(room)) continue;
      draft_.graph.add_need(draft_.only_link(room), item);
      draft_.scenes[room].open = false;
      return true;
    }
    return false;
  }

  // Any plain door of a chapter that the item was needed for, but best one to a dead end.
  void gate_door(View<const RoomId> rooms, Name item) {
    Cheapest<LinkId> choice;
    for (const RoomId room : rooms) {
      for (auto exit = draft_.exits.first(room); exit != Exits::end;
           exit = draft_.exits.next(exit)) {
        const bool within =
            draft_.scenes[draft_.exits.beyond(exit)].chapter == draft_.scenes[room].chapter;
        if (within && draft_.is_plain(Exits::link(exit)))
          choice.offer(Exits::link(exit),
                       (draft_.scenes[room].links == 1 ? 0 : 3) + random_.between(0, 5));
      }
    }
    if (choice) draft_.graph.add_need(choice.best, item);
  }

  Draft& draft_;
  Random<>& random_;
  List<bool> used_;  // By room: whether a new way ends there.
};

}  // namespace warren::detail::story
