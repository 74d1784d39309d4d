// A graph boiled down to its puzzle, so that the solver's cost follows the locks and not the rooms.
//
// Rooms that reach each other freely become one region. What could never be reached or opened, even
// if keys were never used up, is left out. What remains to be done is a row of bits: one for each
// door still locked, each key still lying, and each item still wanted.
#pragma once

#include <cstdint>
#include <utility>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/locks/replay.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

inline constexpr std::uint32_t nothing = UINT32_MAX;

struct Region {
  std::uint32_t via = nothing;  // The passage by which it was first reached.
  std::uint32_t first_thing = nothing;
  std::uint32_t levers = 0;  // A bit for each toggle that can be flipped here.
  bool goal = false;
  bool reached = false;
};

// A link that is not free to walk both ways, or that enters a goal.
struct Passage {
  std::uint32_t from = 0;  // Regions.
  std::uint32_t to = 0;
  LinkId link = no_link;
  bool one_way = false;
  bool live = false;             // It can be walked if keys are never used up.
  std::uint32_t door = nothing;  // Its bit, if it still takes a key,
  std::uint32_t kind = 0;        // and that key's kind.
  std::uint32_t toggle = 0;      // The toggle's bit, if that can be flipped,
  std::uint32_t on = 0;          // and what that bit must be.
  Range needs = {};              // The bits of the items not yet held, in Chart::needs.
};

// A key or item that some live passage has a use for.
struct Pickup {
  RoomId room = no_room;
  std::uint32_t bit = 0;         // All copies of an item share one.
  std::uint32_t kind = nothing;  // Of key; nothing for an item.
  Name name = Name::none;
};

class Bits {
 public:
  Bits() = default;
  explicit Bits(std::size_t count) : words(count / 64 + 1) {}
  bool operator[](std::uint32_t bit) const { return (words[bit / 64] >> bit % 64 & 1) != 0; }
  void set(std::uint32_t bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }

  List<std::uint64_t> words;
};

struct PuzzleGraph {
  static constexpr std::size_t most_toggles = 32;  // Beyond this, `toggles` has no bits to give.

  List<std::uint32_t> region_of;  // By room.
  List<Region> regions;
  List<std::uint32_t> order;  // The regions reached, in an order that a player could take.
  List<Passage> passages;
  Exits exits;  // Of regions, by passage.
  List<std::uint32_t> needs;
  List<Pickup> pickups;  // In order of room.
  List<int> keys_held;   // By kind.
  List<Name> toggles;    // By bit.
  std::uint32_t toggles_on = 0;
  std::uint32_t bits = 0;
  RoomId first_room = 0;
  RoomId warp_room = no_room;

  [[nodiscard]] View<const std::uint32_t> needs_of(const Passage& passage) const {
    return {needs.data() + passage.needs.first, passage.needs.count};
  }

  // Whether all but a key allows it to be walked.
  [[nodiscard]] bool allows(const Passage& passage, bool backward, const Bits& done,
                            std::uint32_t on) const {
    if (!passage.live || (backward && passage.one_way) || (on & passage.toggle) != passage.on) {
      return false;
    }
    for (const std::uint32_t item : needs_of(passage)) {
      if (!done[item]) return false;
    }
    return true;
  }
  static bool shut(const Passage& passage, const Bits& done) {
    return passage.door != nothing && !done[passage.door];
  }
};

class PuzzleBuilder {
 public:
  PuzzleBuilder(const Graph& graph, const SolveOptions& options)
      : graph_(graph),
        pack_(graph, options.from ? *options.from : first_state(graph)),
        uses_(3 * graph.names.size()) {
    chart_.first_room = options.from ? options.from->room : graph.start;
    if (options.warp_to_start) chart_.warp_room = graph.start;
  }

  PuzzleGraph draw() && {
    contract();
    spread();
    number();
    return std::move(chart_);
  }

 private:
  // What is known of one kind of key, one item or one toggle.
  struct Use {
    bool found = false;
    std::uint32_t waiting = nothing;  // The first exit held up for it.
    std::uint32_t number = nothing;   // The kind's index, the item's bit or the toggle's index.
  };
  struct Wait {
    std::uint32_t next = nothing;
    std::uint32_t needs_met = 0;
  };

  Use& use(ThingKind kind, Name name) { return uses_[3 * to_size(name) + to_size(kind)]; }
  bool holds(ThingKind kind, Name name) { return pack_.count(kind, name) > 0; }
  bool takes_key(LinkId id) {
    return graph_.links[id].key != Name::none && pack_.unlocked(id) == 0;
  }
  bool lies(std::size_t thing) {
    return graph_.things[thing].kind == ThingKind::lever || pack_.taken(thing) == 0;
  }

  void contract() {
    List<std::uint32_t>& region_of = chart_.region_of;
    region_of.resize(graph_.rooms.size());
    for (const RoomId goal : graph_.goals) region_of[goal] = 1;
    DisjointSets sets(graph_.rooms.size());
    chart_.passages.reserve(lesser<std::size_t>(graph_.links.size(), 32));
    for (LinkId id = 0; id < graph_.links.size(); ++id) {
      const Link& link = graph_.links[id];
      bool free = !link.one_way && link.toggle == Name::none && !takes_key(id) &&
                  region_of[link.from] + region_of[link.to] == 0;
      for (const Name item : graph_.needs_of(link)) free = free && holds(ThingKind::item, item);
      if (free) {
        sets.join(link.from, link.to);
      } else {
        chart_.passages.push_back({link.from, link.to, id, link.one_way});
      }
    }
    chart_.regions.reserve(lesser(graph_.rooms.size(), chart_.passages.size() + 1));
    for (RoomId room = 0; room < region_of.size(); ++room) {
      const RoomId least = sets.find(room);
      if (least == room) chart_.regions.push_back({.goal = region_of[room] == 1});
      region_of[room] = least == room ? to_u32(chart_.regions.size() - 1) : region_of[least];
    }
    for (Passage& passage : chart_.passages) {
      passage.from = region_of[passage.from];
      passage.to = region_of[passage.to];
    }
    chart_.exits = Exits(chart_.regions.size(), chart_.passages);
  }

  // A flood in which nothing is used up or lost. An exit that is held up waits on the one thing
  // that it lacks next, so the whole is linear. The chains of exits and of things share `waits_`.
  void spread() {
    const std::uint32_t things = to_u32(2 * chart_.passages.size());
    waits_.resize(things + graph_.things.size());
    for (std::uint32_t i = 0; i < graph_.things.size(); ++i) {
      Region& region = chart_.regions[chart_.region_of[graph_.things[i].room]];
      if (lies(i)) waits_[things + i].next = std::exchange(region.first_thing, i);
    }
    chart_.order.reserve(chart_.regions.size());
    reach(chart_.region_of[chart_.first_room], nothing);
    if (chart_.warp_room != no_room && !chart_.regions[chart_.order[0]].goal) {
      reach(chart_.region_of[chart_.warp_room], nothing);
    }
    for (std::size_t i = 0; i < chart_.order.size(); ++i) {  // NOLINT(modernize-loop-convert)
      const std::uint32_t id = chart_.order[i];
      if (chart_.regions[id].goal) continue;
      for (auto at = chart_.regions[id].first_thing; at != nothing; at = waits_[things + at].next) {
        Use& thing = use(graph_.things[at].kind, graph_.things[at].name);
        thing.found = true;
        while (thing.waiting != nothing) {
          attempt(std::exchange(thing.waiting, waits_[thing.waiting].next));
        }
      }
      for (auto exit = chart_.exits.first(id); exit != Exits::end; exit = chart_.exits.next(exit)) {
        attempt(exit);
      }
    }
  }

  void reach(std::uint32_t id, std::uint32_t via) {
    Region& region = chart_.regions[id];
    if (region.reached) return;
    region.reached = true;
    region.via = via;
    chart_.order.push_back(id);
  }

  void attempt(std::uint32_t exit) {
    Passage& passage = chart_.passages[Exits::link(exit)];
    if (passage.one_way && Exits::backward(exit)) return;
    const Link& link = graph_.links[passage.link];
    const auto lacks = [&](ThingKind kind, Name name, bool has) {
      if (has || use(kind, name).found) return false;
      waits_[exit].next = std::exchange(use(kind, name).waiting, exit);
      return true;
    };
    for (std::uint32_t& met = waits_[exit].needs_met; met < link.needs.count; ++met) {
      const Name item = graph_.needs_of(link)[met];
      if (lacks(ThingKind::item, item, holds(ThingKind::item, item))) return;
    }
    if (takes_key(passage.link) &&
        lacks(ThingKind::key, link.key, holds(ThingKind::key, link.key))) {
      return;
    }
    if (link.toggle != Name::none &&
        lacks(ThingKind::lever, link.toggle, holds(ThingKind::lever, link.toggle) == link.on)) {
      return;
    }
    // Within a region only a door matters, because it can waste a key.
    passage.live = passage.from != passage.to || takes_key(passage.link);
    reach(chart_.exits.beyond(exit), Exits::link(exit));
  }

  void number() {
    chart_.needs.reserve(graph_.needs.size());
    chart_.pickups.reserve(graph_.things.size());
    for (Passage& passage : chart_.passages) {
      if (passage.live) number(passage, graph_.links[passage.link]);
    }
    for (std::uint32_t i = 0; i < graph_.things.size(); ++i) {
      const Thing& thing = graph_.things[i];
      const std::uint32_t number = use(thing.kind, thing.name).number;
      Region& region = chart_.regions[chart_.region_of[thing.room]];
      if (number == nothing || !lies(i) || !region.reached || region.goal) continue;
      if (thing.kind == ThingKind::lever) {
        region.levers |= 1U << number % PuzzleGraph::most_toggles;
      } else if (thing.kind == ThingKind::key) {
        chart_.pickups.push_back({thing.room, chart_.bits++, number, thing.name});
      } else {
        chart_.pickups.push_back({thing.room, number, nothing, thing.name});
      }
    }
  }

  void number(Passage& passage, const Link& link) {
    if (takes_key(passage.link)) {
      Use& kind = use(ThingKind::key, link.key);
      if (kind.number == nothing) {
        kind.number = to_u32(chart_.keys_held.size());
        chart_.keys_held.push_back(pack_.count(ThingKind::key, link.key));
      }
      passage.door = chart_.bits++;
      passage.kind = kind.number;
    }
    passage.needs.first = to_u32(chart_.needs.size());
    for (const Name name : graph_.needs_of(link)) {
      if (holds(ThingKind::item, name)) continue;
      Use& item = use(ThingKind::item, name);
      if (item.number == nothing) item.number = chart_.bits++;
      chart_.needs.push_back(item.number);
      ++passage.needs.count;
    }
    Use& toggle = use(ThingKind::lever, link.toggle);
    if (!toggle.found) return;  // No toggle, or one that stays as the link wants it.
    if (toggle.number == nothing) {
      toggle.number = to_u32(chart_.toggles.size());
      chart_.toggles.push_back(link.toggle);
    }
    passage.toggle = 1U << toggle.number % PuzzleGraph::most_toggles;
    passage.on = link.on ? passage.toggle : 0;
    if (holds(ThingKind::lever, link.toggle)) chart_.toggles_on |= passage.toggle;
  }

  const Graph& graph_;
  StateTables pack_;
  List<Use> uses_;
  List<Wait> waits_;
  PuzzleGraph chart_;
};

}  // namespace warren::detail
