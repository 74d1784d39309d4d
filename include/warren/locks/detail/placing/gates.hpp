// Gives each section's gate a lock, and hides what opens it.
//
// A small key lies where the player must be able to get it by the time that they see its door, so
// there is always a key for every door in sight, in whatever order they are opened. Items are never
// used up, so they can lie in any section that opens earlier, and they are what makes a side wing
// worth its key.
#pragma once

#include "warren/locks/detail/placing/puzzle.hpp"
#include "warren/locks/detail/placing/sections.hpp"

namespace warren::detail {

inline void put_thing(Graph& graph, Sections& sections, Thing thing) {
  graph.things.push_back(thing);  // Put in order at the end of the stage.
  ++sections.places[thing.room].things;
}

// The room of `section` to hide the opener of a door that leaves room `door`: an empty one, off the
// way to the door, at a dead end, and deeper than the door, so that the player meets the lock
// first.
template <RandomEngine Engine>
RoomId hiding_place(const Sections& sections, const Section& section, RoomId door,
                    Random<Engine>& random) {
  const int door_depth = sections.tree.nodes[door].depth;
  std::int64_t best_score = INT64_MIN;
  RoomId best = no_room;
  for (const RoomId room : sections.rooms_of(section)) {
    const Place& place = sections.places[room];
    if (!place.holds) continue;
    const int depth = sections.tree.nodes[room].depth;
    const bool on_the_way = sections.places[door].order - place.order < place.size;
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
void choose_gates(Graph& graph, Sections& sections, const Puzzle& puzzle, Random<Engine>& random) {
  List<std::uint32_t> open;
  open.reserve(sections.all.size());
  for (const bool on_path : {true, false}) {
    const std::size_t first = open.size();
    for (std::uint32_t id = 1; id < sections.all.size(); ++id) {
      const Section& section = sections.all[id];
      if (section.gate == Gate::none &&
          sections.places[sections.entrance(section)].on_path == on_path) {
        open.push_back(id);
      }
    }
    random.shuffle(View(open.data() + first, open.size() - first));
  }
  const std::size_t items = puzzle.items.size();
  for (std::size_t i = 0; i < open.size(); ++i) {
    sections.all[open[i]].gate = i < items                                  ? Gate::item
                                 : i < items + to_size(puzzle.toggle_gates) ? Gate::toggle
                                                                            : Gate::small_key;
  }
  int next = 0;
  for (Section& section : sections.all) {
    if (section.gate == Gate::boss_key) section.item = Name::boss_key;
    if (section.gate != Gate::item) continue;
    section.item = graph.names.intern(puzzle.items[next]);
    if (next++ < puzzle.held) graph.held.push_back(section.item);
  }
}

// Hides each gate's opener, in the order of the sections.
template <RandomEngine Engine>
class Openers {
 public:
  Openers(Graph& graph, Sections& sections, Random<Engine>& random)
      : graph_(graph), sections_(sections), random_(random) {}

  // The first `held` items are not placed. The boss key goes in `boss_key_section`, unless that is
  // 0.
  void place(int held, std::uint32_t boss_key_section) {
    bool on = false;
    for (std::uint32_t id = 1; id < sections_.all.size(); ++id) {
      Section& section = sections_.all[id];
      const LinkId link = sections_.tree.nodes[sections_.entrance(section)].link;
      graph_.links[link].kind = LinkKind::door;
      if (section.gate == Gate::small_key) {
        graph_.links[link].key = Name::small_key;
        hide(section, wing_within_reach(section), ThingKind::key, Name::small_key);
      } else if (section.gate == Gate::toggle) {
        graph_.links[link].toggle = Name::crystal;
        graph_.links[link].on = on = !on;
        section.opener = lever_in(section.parent, sections_.parent(sections_.entrance(section)));
      } else {
        graph_.add_need(link, section.item);
        if (section.gate == Gate::boss_key && boss_key_section != 0)
          idle_.push_back(boss_key_section);
        if (section.gate == Gate::boss_key || held-- <= 0) {
          hide(section, any_wing(section), ThingKind::item, section.item);
        }
      }
      if (section.end == id + 1 && !sections_.places[sections_.entrance(section)].on_path)
        idle_.push_back(id);
    }
    add_far_levers();
    for (const std::uint32_t id : idle_) reward(sections_.all[id]);
  }

 private:
  void hide(Section& gated, std::uint32_t where, ThingKind kind, Name name) {
    const RoomId door = sections_.parent(sections_.entrance(gated));
    gated.opener = hiding_place(sections_, sections_.all[where], door, random_);
    put_thing(graph_, sections_, {gated.opener, kind, name});
  }

  std::uint32_t any_wing(const Section& gated) {
    if (idle_.empty()) return gated.parent;
    const std::uint32_t wing = idle_.back();
    idle_.pop_back();
    return wing;
  }

  // A wing serves for a small key only if it costs no key and opens from the door's own section.
  std::uint32_t wing_within_reach(const Section& gated) {
    if (idle_.empty()) return gated.parent;
    const Section& wing = sections_.all[idle_.back()];
    const bool free =
        wing.gate != Gate::small_key && wing.parent == gated.parent &&
        (wing.opener == no_room || sections_.places[wing.opener].section == wing.parent);
    return free ? any_wing(gated) : gated.parent;
  }

  RoomId lever_in(std::uint32_t section, RoomId door) {
    levers_.resize(sections_.all.size(), no_room);
    if (levers_[section] == no_room) {
      levers_[section] = hiding_place(sections_, sections_.all[section], door, random_);
      put_thing(graph_, sections_, {levers_[section], ThingKind::lever, Name::crystal});
    }
    return levers_[section];
  }

  // A lever anywhere beyond a gate could shut it behind the player, so the section just inside such
  // a gate gets a lever too.
  void add_far_levers() {
    std::size_t next_lever = levers_.size();
    for (std::uint32_t id = to_u32(levers_.size()); id-- > 1;) {
      const Section& section = sections_.all[id];
      if (section.gate == Gate::toggle && next_lever < section.end)
        lever_in(id, sections_.entrance(section));
      if (levers_[id] != no_room) next_lever = id;
    }
  }

  // A wing that holds nothing needed ends in a treasure room.
  void reward(const Section& wing) {
    const RoomId last = sections_.rooms_of(wing).back();
    if (graph_.rooms[last].role == Name::normal) graph_.rooms[last].role = Name::treasure;
  }

  Graph& graph_;
  Sections& sections_;
  Random<Engine>& random_;
  List<std::uint32_t> idle_;  // Side wings, already open, that hold nothing yet.
  List<RoomId> levers_;       // By section.
};

}  // namespace warren::detail
