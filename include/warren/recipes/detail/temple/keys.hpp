// Small keys and their doors, one chapter at a time. Any key fits any door, so every door is paid
// for:
//
// - A door has a key of its own that can be had whenever the door is in sight.
// - Or it is the second door into one place, and its key lies inside.
// - Or it guards a room that winning does not take, with a key in it. To open it costs nothing in
// the end.
//
// The last two leave the player with more doors than keys, and no order can leave them short.
#pragma once

#include "warren/recipes/detail/temple/patterns.hpp"

namespace warren::detail::story {

class Keymaker {
 public:
  Keymaker(Draft& draft, Random<>& random) : draft_(draft), graph_(draft.graph), random_(random) {}

  // Locks both ways into the first ring, with one key outside. False if that has no place.
  bool bar_both_ways(const Ring& ring) {
    List<RoomId> outside;
    for (RoomId room = 0; room < ring.first_room; ++room) outside.push_back(room);
    const RoomId closet = add_dead_end(draft_, outside, random_);
    if (closet == no_room) return false;
    draft_.put(closet, ThingKind::key, Name::small_key);
    draft_.scenes[closet].open = false;
    draft_.needed.push_back(closet);
    lock(ring.link(0));
    lock(ring.link(ring.length));
    barred_ = ring;
    return true;
  }

  // About one door for every seven rooms. `nested` is a closed ring of this chapter, or has no
  // length.
  void lock_chapter(int chapter, const Ring& ring, const Ring& nested) {
    const View<const RoomId> rooms = draft_.members[chapter];
    owed_ += 14 * to_int(rooms.size());
    chapter_ = chapter;
    keys_.clear();
    if (is_barred()) keys_.push_back({ring.room(0), false});
    bool guarded = graph_.links[ring.prize_door].key != Name::none;
    if (guarded) owed_ -= 100;
    if ((owed_ > 0 || chapter == 0) && draft_.is_plain(ring.prize_door) &&
        (chapter == 0 || random_.chance(70))) {
      guarded = true;
      lock(ring.prize_door);
      keys_.push_back({ring.room(ring.prize), true});
    }
    if (owed_ > 0 && nested.length > 0 && is_inside(nested.first_room)) bar_side_ring(nested);
    if (owed_ > 0) bar_short_arc(ring);
    if (owed_ > 30) add_keyed_way();
    for (bool lends = guarded; owed_ > 30 && lock_dead_end(lends && random_.chance(70));)
      lends = false;
    for (const Key& key : keys_) hide_key(key);
  }

 private:
  struct Key {
    RoomId door;  // A room at its door.
    bool needed;
  };

  void lock(LinkId id) {
    Link& link = graph_.links[id];
    link.key = Name::small_key;
    draft_.scenes[link.from].by_key_door = draft_.scenes[link.to].by_key_door = true;
    owed_ -= 100;
  }

  [[nodiscard]] bool is_barred() const { return chapter_ == 0 && barred_.length > 0; }

  // Whether all of this chapter's keys can be had from there. If its ring is barred, that is so
  // only of the ring's rooms and those that hang from them.
  [[nodiscard]] bool is_inside(RoomId room) const {
    if (!is_barred()) return true;
    while (room >= barred_.room(barred_.length)) room = draft_.scenes[room].parent;
    return room >= barred_.first_room;
  }

  [[nodiscard]] bool has_key(RoomId room) const {
    bool found = false;
    for (std::size_t i = graph_.things.size(); i-- > 0 && draft_.scenes[room].holds && !found;)
      found = graph_.things[i].room == room && graph_.things[i].kind == ThingKind::key;
    return found;
  }

  // Two doors to one treasure, and a key inside for the one that is left.
  void bar_side_ring(const Ring& nested) {
    const LinkId in = nested.link(0);
    const LinkId out = nested.link(nested.length);
    if (has_key(graph_.links[in].from) || has_key(graph_.links[out].to)) return;
    lock(in);
    lock(out);
    const RoomId middle = nested.room(nested.length / 2);
    draft_.scenes[nested.room(nested.prize)].reward = false;
    draft_.put(middle, ThingKind::key, Name::small_key);
    graph_.rooms[middle].role = Name::treasure;
    keys_.push_back({graph_.links[in].from, false});
  }

  // A key saves the player the long way round. That way has no door, so no zone is cut in two.
  void bar_short_arc(const Ring& ring) {
    const bool both_open = ring.motif == Motif::two_paths || ring.motif == Motif::dangerous_route;
    const bool first_is_short = 2 * ring.prize < ring.length - 1;
    const LinkId id = ring.link(first_is_short ? ring.prize : ring.prize + 1);
    const Link& link = graph_.links[id];
    const bool one_zone = draft_.scenes[graph_.links[ring.link(0)].from].zone ==
                          draft_.scenes[graph_.links[ring.link(ring.length)].to].zone;
    if (!both_open || !one_zone || ring.length < 5 || is_barred() || !draft_.is_plain(id)) return;
    lock(id);
    keys_.push_back({link.from, false});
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
        if (moves > 3) choice.offer(port, random_.between(0, 1) - moves);
      });
    }
    if (!choice) return;
    lock(draft_.join(choice.best.cell, choice.best.next));
    keys_.push_back({choice.best.room, false});
  }

  // One that `lends` has its key inside.
  bool lock_dead_end(bool lends) {
    Cheapest<RoomId> choice;
    for (const RoomId room : draft_.members[chapter_]) {
      const Scene& scene = draft_.scenes[room];
      if (scene.links != 1 || !scene.open || scene.holds || room == graph_.start ||
          !is_inside(room))
        continue;
      if (draft_.is_plain(draft_.only_link(room)) && !has_key(scene.parent))
        choice.offer(room,
                     (draft_.scenes[scene.parent].by_key_door ? 4 : 0) + random_.between(0, 3));
    }
    if (!choice) return false;
    lock(draft_.only_link(choice.best));
    draft_.scenes[choice.best].open = false;
    graph_.rooms[choice.best].role = Name::treasure;
    if (lends) {
      draft_.put(choice.best, ThingKind::key, Name::small_key);
    } else {
      keys_.push_back({draft_.scenes[choice.best].parent, false});
    }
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
    draft_.put(choice.best, ThingKind::key, Name::small_key);
    if (key.needed) draft_.needed.push_back(choice.best);
  }

  Draft& draft_;
  Graph& graph_;
  Random<>& random_;
  int owed_ = 0;  // Doors, in hundredths.
  int chapter_ = 0;
  Ring barred_;  // The first ring, if both ways into it are locked.
  List<Key> keys_;
};

}  // namespace warren::detail::story
