// A graph boiled down to its puzzle, so that the solver's cost follows the locks and not the rooms.
//
// Rooms that reach each other freely are one region. What the player has already, and what could
// never be reached or opened even if keys were never used up, is left out.
#pragma once

#include "warren/locks/detail/solver/bits.hpp"
#include "warren/locks/detail/solver/shortcuts.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

struct Region {
  std::uint32_t via = nothing;  // The passage by which it was first reached.
  bool goal = false;
  bool reached = false;
  bool forced = false;  // One room, whose pickups are taken on entering.
  bool has_lever = false;
};

// A link that is not free to walk both ways, or that enters a goal or a forced room. A link with
// alternatives is one passage for each, and they lie together.
struct Passage {
  std::uint32_t from = 0;  // Regions.
  std::uint32_t to = 0;
  LinkId link = no_link;
  bool one_way = false;
  bool live = false;               // It can be walked if keys are never used up.
  bool on = false;                 // What its toggle must be.
  std::uint32_t toggle = nothing;  // Nothing too for one that cannot be flipped.
  std::uint32_t door = nothing;    // If it still takes keys.
  Range needs = {};                // Item bits, in PuzzleGraph::conditions.
  Range unless = {};
};

struct KeyDoor {
  std::uint32_t passage = 0;  // Its first.
  std::uint32_t kind = 0;
  int cost = 1;
};

// Some live passage asks about it. Its bit number n says that more than n were taken.
struct Item {
  std::uint32_t first_bit = 0;
  std::uint32_t bits = 0;
  bool harmful = false;  // It shuts a passage.
};

// A key or an item that still lies there, and that some live passage asks about.
struct Pickup {
  RoomId room = no_room;
  std::uint32_t kind = nothing;  // Of key.
  std::uint32_t item = nothing;
  Name name = Name::none;
  bool is_lever = false;  // One that stands in for an item: see toggles.hpp.
};

struct Lever {
  RoomId room = no_room;
  std::uint32_t toggle = 0;
};

struct PuzzleGraph {
  List<std::uint32_t> region_of;  // By room.
  List<Region> regions;
  List<std::uint32_t> order;  // The regions reached, in an order that a player could take.
  List<Passage> passages;
  Exits exits;  // Of regions, by passage.
  List<std::uint32_t> conditions;
  List<KeyDoor> doors;
  List<Item> items;
  List<std::uint32_t> item_of_bit;
  List<Pickup> pickups;  // In order of room.
  List<Lever> levers;    // In order of room.
  List<int> keys_held;   // By kind.
  List<Name> toggles;
  Bits toggles_on;
  RoomId first_room = 0;
  RoomId warp_room = no_room;
  Flags<Rule> rules;
  Tuning tuning;

  [[nodiscard]] bool allows(Shortcut shortcut) const {
    return rules.within(rules_under_which_it_holds(shortcut)) && !tuning.without[shortcut];
  }

  [[nodiscard]] View<const std::uint32_t> bits(Range range) const {
    return {conditions.data() + range.first, range.count};
  }
  [[nodiscard]] std::uint32_t first_region() const { return order[0]; }
  [[nodiscard]] std::uint32_t warp_region() const {
    return warp_room == no_room ? nothing : region_of[warp_room];
  }
  [[nodiscard]] bool is_gift(const Pickup& pickup) const {
    return regions[region_of[pickup.room]].forced && !pickup.is_lever;
  }
  [[nodiscard]] bool harms(const Pickup& pickup) const {
    return pickup.item != nothing && items[pickup.item].harmful;
  }

  // Whether an exit of a region can ever be walked.
  [[nodiscard]] bool leads_on(std::uint32_t exit) const {
    const Passage& passage = passages[Exits::link(exit)];
    return passage.live && !(passage.one_way && Exits::backward(exit));
  }

  // `held` begins with the item bits.
  [[nodiscard]] bool items_allow(const Passage& passage, const std::uint64_t* held) const {
    for (const std::uint32_t bit : bits(passage.needs)) {
      if (!has_bit(held, bit)) return false;
    }
    for (const std::uint32_t bit : bits(passage.unless)) {
      if (has_bit(held, bit)) return false;
    }
    return true;
  }

  // Whether one more would make no difference.
  [[nodiscard]] bool has_enough(std::uint32_t item, const std::uint64_t* held) const {
    return has_bit(held, items[item].first_bit + items[item].bits - 1);
  }
  void add_one(std::uint32_t item, std::uint64_t* held) const {
    if (has_enough(item, held)) return;
    std::uint32_t bit = items[item].first_bit;
    while (has_bit(held, bit)) ++bit;
    put_bit(held, bit);
  }

  std::uint32_t add_item(std::uint32_t count, bool harmful) {
    const std::uint32_t item = to_u32(items.size());
    items.push_back({to_u32(item_of_bit.size()), count, harmful});
    item_of_bit.resize(item_of_bit.size() + count, item);
    return item;
  }
};

}  // namespace warren::detail
