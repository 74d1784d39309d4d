// Gives each zone's gate a lock, and hides what opens it.
//
// A small key lies where the player must be able to get it by the time that they see its door, so
// there is always a key for every door in sight, in whatever order they are opened. Items are never
// used up, so they can lie in any zone that opens earlier, and they are what makes a side wing
// worth its key.
#pragma once

#include <cstdint>

#include "warren/core/list.hpp"
#include "warren/locks/options.hpp"
#include "warren/locks/zones.hpp"

namespace warren::detail {

inline void put_thing(Graph& graph, Zones& zones, Thing thing) {
  graph.things.push_back(thing);  // Put in order at the end of the stage.
  ++zones.places[thing.room].things;
}

// The room of `zone` to hide the opener of a door that leaves room `door`: an empty one, off the
// way to the door, at a dead end, and deeper than the door, so that the player meets the lock
// first.
template <RandomEngine Engine>
RoomId hiding_place(const Zones& zones, const Zone& zone, RoomId door, Random<Engine>& random) {
  const int door_depth = zones.tree.nodes[door].depth;
  std::int64_t best_score = INT64_MIN;
  RoomId best = no_room;
  for (const RoomId room : zones.rooms_of(zone)) {
    const Place& place = zones.places[room];
    if (!place.holds) continue;
    const int depth = zones.tree.nodes[room].depth;
    const bool on_the_way = zones.places[door].order - place.order < place.size;
    const std::int64_t score = -1000 * std::int64_t{place.things} - (depth == 0 ? 1500 : 0) -
                               (place.secret ? 1'000'000'000 : 0) - (on_the_way ? 120 : 0) +
                               (place.size == 1 ? 90 : 0) +
                               15 * clamped(depth - door_depth, -3, 3) + (random.bits() >> 27);
    if (score <= best_score) continue;
    best_score = score;
    best = room;
  }
  return best;
}

// Items and toggles go first to gates on the way to the goal, where the player cannot miss them.
template <RandomEngine Engine>
void choose_gates(Graph& graph, Zones& zones, const Puzzle& puzzle, Random<Engine>& random) {
  List<std::uint32_t> open;
  open.reserve(zones.all.size());
  for (const bool on_path : {true, false}) {
    const std::size_t first = open.size();
    for (std::uint32_t id = 1; id < zones.all.size(); ++id) {
      const Zone& zone = zones.all[id];
      if (zone.gate == Gate::none && zones.places[zones.entrance(zone)].on_path == on_path) {
        open.push_back(id);
      }
    }
    random.shuffle(View(open.data() + first, open.size() - first));
  }
  const std::size_t items = puzzle.items.size();
  for (std::size_t i = 0; i < open.size(); ++i) {
    zones.all[open[i]].gate = i < items                                  ? Gate::item
                              : i < items + to_size(puzzle.toggle_gates) ? Gate::toggle
                                                                         : Gate::small_key;
  }
  int next = 0;
  for (Zone& zone : zones.all) {
    if (zone.gate == Gate::boss_key) zone.item = Name::boss_key;
    if (zone.gate != Gate::item) continue;
    zone.item = graph.names.intern(puzzle.items[to_size(next)]);
    if (next++ < puzzle.held) graph.held.push_back(zone.item);
  }
}

// Hides each gate's opener, in the order of the zones.
template <RandomEngine Engine>
class Openers {
 public:
  Openers(Graph& graph, Zones& zones, Random<Engine>& random)
      : graph_(graph), zones_(zones), random_(random) {}

  // The first `held` items are not placed. The boss key goes in `boss_key_zone`, unless that is 0.
  void place(int held, std::uint32_t boss_key_zone) {
    bool on = false;
    for (std::uint32_t id = 1; id < zones_.all.size(); ++id) {
      Zone& zone = zones_.all[id];
      const LinkId link = zones_.tree.nodes[zones_.entrance(zone)].link;
      graph_.links[link].kind = LinkKind::door;
      if (zone.gate == Gate::small_key) {
        graph_.links[link].key = Name::small_key;
        hide(zone, wing_within_reach(zone), ThingKind::key, Name::small_key);
      } else if (zone.gate == Gate::toggle) {
        graph_.links[link].toggle = Name::crystal;
        graph_.links[link].on = on = !on;
        zone.opener = lever_in(zone.parent, zones_.parent(zones_.entrance(zone)));
      } else {
        graph_.add_need(link, zone.item);
        if (zone.gate == Gate::boss_key && boss_key_zone != 0) idle_.push_back(boss_key_zone);
        if (zone.gate == Gate::boss_key || held-- <= 0) {
          hide(zone, any_wing(zone), ThingKind::item, zone.item);
        }
      }
      if (zone.end == id + 1 && !zones_.places[zones_.entrance(zone)].on_path) idle_.push_back(id);
    }
    add_far_levers();
    for (const std::uint32_t id : idle_) reward(zones_.all[id]);
  }

 private:
  void hide(Zone& gated, std::uint32_t where, ThingKind kind, Name name) {
    const RoomId door = zones_.parent(zones_.entrance(gated));
    gated.opener = hiding_place(zones_, zones_.all[where], door, random_);
    put_thing(graph_, zones_, {gated.opener, kind, name});
  }

  std::uint32_t any_wing(const Zone& gated) {
    if (idle_.empty()) return gated.parent;
    const std::uint32_t wing = idle_.back();
    idle_.pop_back();
    return wing;
  }

  // A wing serves for a small key only if it costs no key and opens from the door's own zone.
  std::uint32_t wing_within_reach(const Zone& gated) {
    if (idle_.empty()) return gated.parent;
    const Zone& wing = zones_.all[idle_.back()];
    const bool free = wing.gate != Gate::small_key && wing.parent == gated.parent &&
                      (wing.opener == no_room || zones_.places[wing.opener].zone == wing.parent);
    return free ? any_wing(gated) : gated.parent;
  }

  RoomId lever_in(std::uint32_t zone, RoomId door) {
    levers_.resize(zones_.all.size(), no_room);
    if (levers_[zone] == no_room) {
      levers_[zone] = hiding_place(zones_, zones_.all[zone], door, random_);
      put_thing(graph_, zones_, {levers_[zone], ThingKind::lever, Name::crystal});
    }
    return levers_[zone];
  }

  // A lever anywhere beyond a gate could shut it behind the player, so the zone just inside such a
  // gate gets a lever too.
  void add_far_levers() {
    std::size_t next_lever = levers_.size();
    for (std::uint32_t id = to_u32(levers_.size()); id-- > 1;) {
      const Zone& zone = zones_.all[id];
      if (zone.gate == Gate::toggle && next_lever < zone.end) lever_in(id, zones_.entrance(zone));
      if (levers_[id] != no_room) next_lever = id;
    }
  }

  // A wing that holds nothing needed ends in a treasure room.
  void reward(const Zone& wing) {
    const RoomId last = zones_.rooms_of(wing).back();
    if (graph_.rooms[last].role == Name::normal) graph_.rooms[last].role = Name::treasure;
  }

  Graph& graph_;
  Zones& zones_;
  Random<Engine>& random_;
  List<std::uint32_t> idle_;  // Side wings, already open, that hold nothing yet.
  List<RoomId> levers_;       // By zone.
};

}  // namespace warren::detail
