// Small keys and their doors, one chapter at a time. Any key fits any door, so no order of opening
// them may leave the player short. Every door is paid for in one of three ways:
//
//     key ... -door-             It has a key of its own, to be had whenever it is in sight.
//     -door- key -door-          It is the second door into one place, and its key lies inside.
//     -door- key in a dead end   Winning does not take that room, and it gives the key back.
//
// The last two leave the player with more doors in sight than keys.
#pragma once

#include "warren/recipes/detail/temple/patterns.hpp"

namespace warren::detail::story {

class Keymaker {
 public:
  Keymaker(Draft& draft, Random<>& random) : draft_(draft), graph_(draft.graph), random_(random) {}

  // Now and then, both ways into it, with one key in a new room outside. Says if it did.
  bool lock_first_ring(const Ring& ring) {
    const bool suits = ring.motif <= Motif::dangerous_route || ring.motif == Motif::two_keys;
    const bool plain = draft_.is_plain(ring.first_link) && draft_.is_plain(ring.last_link());
    if (!suits || !plain || !random_.chance(draft_.outline->story == Story::wings ? 100 : 70))
      return false;
    const RoomId closet = add_closet(draft_, 0, ring.first_room, random_);
    if (closet == no_room) return false;
    put_key(closet);
    draft_.needed.push_back(closet);
    lock(ring.first_link);
    lock(ring.last_link());
    locked_ring_ = ring;
    return true;
  }

  // For a first ring that the player cannot leave until they have its prize.
  void keep_inside(const Ring& ring) {
    locked_ring_ = ring;
    shut_in_ = true;
  }

  // No count of keys may prove a designer's idol or lever safe, and a search doubles with each
  // door.
  [[nodiscard]] int doors_left() const {
    if (!draft_.outline->motifs.has_own_shutters()) return draft_.outline->rooms;
    int left = 6;
    for (const Link& link : graph_.links) left -= link.key == Name::small_key ? 1 : 0;
    return left;
  }

  // About one door for every seven rooms. `side_ring` is closed to new rooms, or has no length.
  void lock_chapter(int chapter, const Ring& ring, const Ring& side_ring) {
    doors_due_ += 14 * to_int(draft_.members[chapter].size());
    doors_due_ = lesser(doors_due_, 100 * doors_left());
    chapter_ = chapter;
    to_hide_.clear();
    if (ring_locked() && !shut_in_) to_hide_.push_back({ring.room(0)});
    // Small rings leave few doors to spare, so one that has a way round it comes first.
    if (has_small_rings() && chapter > 0 && doors_due_ > 0 &&
        (draft_.outline->story != Story::wings || chapter % 2 == 0))
      add_keyed_way();
    lock_prize_door(ring);
    if (doors_due_ > 0 && side_ring.length > 0 && is_inside(side_ring.first_room))
      lock_side_ring(side_ring);
    if (doors_due_ > 0 && draft_.outline->story != Story::central_switch) lock_short_way(ring);
    if (doors_due_ > 30) add_keyed_way();
    bool key_inside =
        graph_.links[ring.prize_door].key != Name::none && draft_.outline->may_lose_rooms;
    while (doors_due_ > 30 && lock_dead_end(key_inside && random_.chance(70))) key_inside = false;
    for (const Key& key : to_hide_) hide_key(key);
  }

 private:
  struct Key {
    RoomId door;          // A room at its door.
    bool needed = false;  // To win.
  };

  void lock(LinkId id) {
    Link& link = graph_.links[id];
    link.key = Name::small_key;
    draft_.scenes[link.from].by_key_door = draft_.scenes[link.to].by_key_door = true;
    doors_due_ -= 100;
  }

  void put_key(RoomId room) { draft_.put(room, ThingKind::key, Name::small_key); }

  [[nodiscard]] bool has_small_rings() const {
    const Story story = draft_.outline->story;
    return story == Story::wings || story == Story::descent || story == Story::pursuit;
  }
  [[nodiscard]] bool ring_locked() const { return chapter_ == 0 && locked_ring_.length > 0; }

  // Whether all of this chapter's keys can be had from there. If its ring is locked, that is so
  // only of the ring's rooms and those that hang from them.
  [[nodiscard]] bool is_inside(RoomId room) const {
    if (!ring_locked()) return true;
    while (room >= locked_ring_.room(locked_ring_.length)) room = draft_.scenes[room].parent;
    return room >= locked_ring_.first_room;
  }

  [[nodiscard]] bool has_key(RoomId room) const {
    bool found = false;
    for (std::size_t i = graph_.things.size(); i-- > 0 && draft_.scenes[room].holds && !found;)
      found = graph_.things[i].room == room && graph_.things[i].kind == ThingKind::key;
    return found;
  }

  void lock_prize_door(const Ring& ring) {
    if (graph_.links[ring.prize_door].key != Name::none) doors_due_ -= 100;  // By its pattern.
    const bool as_drawn = draft_.outline->motifs.drawing(ring.motif) != nullptr;
    if (as_drawn || !draft_.is_plain(ring.prize_door)) return;
    if (chapter_ > 0 && (doors_due_ <= 0 || !random_.chance(70))) return;
    lock(ring.prize_door);
    to_hide_.push_back({ring.room(ring.prize), true});
  }

  // Two doors to one treasure, and a key inside for the one that is left.
  void lock_side_ring(const Ring& side_ring) {
    const LinkId in = side_ring.first_link;
    const LinkId out = side_ring.last_link();
    if (has_key(graph_.links[in].from) || has_key(graph_.links[out].to)) return;
    lock(in);
    lock(out);
    const RoomId middle = side_ring.room(side_ring.length / 2);
    draft_.scenes[side_ring.room(side_ring.prize)].reward = false;
    put_key(middle);
    graph_.rooms[middle].role = Name::treasure;
    to_hide_.push_back({graph_.links[in].from});
  }

  // A key saves the player the long way round. That way has no door, so no zone is cut in two.
  void lock_short_way(const Ring& ring) {
    const bool both_open = ring.motif == Motif::two_paths || ring.motif == Motif::dangerous_route;
    const bool first_is_short = 2 * ring.prize < ring.length - 1;
    const LinkId id = ring.link(first_is_short ? ring.prize : ring.prize + 1);
    const Link& link = graph_.links[id];
    const bool one_zone = draft_.scenes[graph_.links[ring.first_link].from].zone ==
                          draft_.scenes[graph_.links[ring.last_link()].to].zone;
    if (!both_open || !one_zone || ring.length < 5 || ring_locked() || !draft_.is_plain(id)) return;
    lock(id);
    to_hide_.push_back({link.from});
  }

  // A door between two rooms that are some way apart, for the player who has a key to spare.
  void add_keyed_way() {
    Cheapest<Port> choice;
    const auto suits = [&](RoomId room) {
      const Scene& scene = draft_.scenes[room];
      return scene.open && scene.chapter == chapter_ && scene.links > 1 && is_inside(room) &&
             !has_key(room);
    };
    for (const RoomId room : draft_.members[chapter_]) {
      if (!suits(room)) continue;
      draft_.each_port(room, [&](const Port& port) {
        const RoomId other = draft_.board.room_in(port.next);
        if (other == no_room || other < room || !suits(other) ||
            draft_.scenes[other].zone != draft_.scenes[room].zone)
          return;
        const int moves = draft_.moves_between(room, other, 8);
        if (moves > (has_small_rings() ? 2 : 3)) choice.offer(port, random_.between(0, 1) - moves);
      });
    }
    if (!choice) return;
    lock(draft_.join(choice.best.cell, choice.best.next));
    to_hide_.push_back({choice.best.room});
  }

  bool lock_dead_end(bool key_inside) {
    Cheapest<RoomId> choice;
    for (const RoomId room : draft_.members[chapter_]) {
      const RoomId parent = draft_.scenes[room].parent;
      if (draft_.is_bare_dead_end(room) && is_inside(room) && !has_key(parent))
        choice.offer(room, (draft_.scenes[parent].by_key_door ? 4 : 0) + random_.between(0, 3));
    }
    if (!choice) return false;
    lock(draft_.only_link(choice.best));
    draft_.scenes[choice.best].open = false;
    graph_.rooms[choice.best].role = Name::treasure;
    key_inside ? put_key(choice.best) : to_hide_.push_back({draft_.scenes[choice.best].parent});
    return true;
  }

  // At the end of some way, and well away from its door.
  void hide_key(const Key& key) {
    Cheapest<RoomId> choice;
    for (const RoomId room : draft_.members[chapter_]) {
      const Scene& scene = draft_.scenes[room];
      if (!scene.open || !is_inside(room)) continue;
      const bool end = scene.links == 1 || scene.reward;
      const int apart = lesser(5, draft_.board.distance(scene.cell, draft_.scenes[key.door].cell));
      const bool bare = room == graph_.start || room == draft_.hub;
      choice.offer(room, (scene.by_key_door ? 40 : 0) + (scene.holds ? 20 : 0) + (bare ? 30 : 0) +
                             (end ? 0 : 10) + 2 * (5 - apart) + random_.between(0, 3));
    }
    put_key(choice.best);
    if (key.needed) draft_.needed.push_back(choice.best);
  }

  Draft& draft_;
  Graph& graph_;
  Random<>& random_;
  int doors_due_ = 0;  // In hundredths.
  int chapter_ = 0;
  Ring locked_ring_;  // The first ring, if its keys must all lie inside it.
  bool shut_in_ = false;
  List<Key> to_hide_;
};

}  // namespace warren::detail::story
