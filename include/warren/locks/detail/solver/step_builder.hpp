// Walks a player from room to room, and writes down the steps.
#pragma once

#include <algorithm>

#include "warren/locks/detail/solver/relevance.hpp"
#include "warren/locks/detail/solver/toggles.hpp"
#include "warren/locks/state.hpp"

namespace warren::detail {

// A room, and the state of every toggle.
struct Spot {
  RoomId room;
  const std::uint64_t* toggles;
};

class StepBuilder {
 public:
  // With this many toggles or fewer, each room has a mark for every state of them.
  static constexpr std::size_t few_toggles = 2;
  // Words of toggles that one walk may look at, beyond four for each room.
  static constexpr std::size_t most_words = 1U << 20;

  // `scopes` are needed only with more than a few toggles.
  StepBuilder(const Graph& graph, const PuzzleGraph& puzzle, const ToggleScopes& scopes)
      : graph_(graph),
        puzzle_(puzzle),
        scopes_(scopes),
        exits_(graph),
        width_(puzzle.toggles.size() / 64 + 1),
        first_passage_(graph.links.size(), nothing),
        firsts_(graph.rooms.size(), {nothing, nothing}),
        visited_(few() ? graph.rooms.size() << puzzle.toggles.size() : 0),
        room_(puzzle.first_room),
        toggles_(puzzle.toggles_on.words),
        items_(puzzle.item_of_bit.size()),
        opened_(puzzle.doors.size()),
        taken_(puzzle.pickups.size()),
        keys_(puzzle.keys_held) {
    toggles_.resize(width_);
    visits_.reserve(64);
    rows_.reserve(64);
    for (std::uint32_t id = to_u32(puzzle.passages.size()); id-- > 0;) {
      std::uint32_t& first = first_passage_[puzzle.passages[id].link];
      if (first == nothing || puzzle.passages[id].live) first = id;
    }
    for (std::uint32_t id = to_u32(puzzle.pickups.size()); id-- > 0;)
      firsts_[puzzle.pickups[id].room].pickup = id;
    for (std::uint32_t id = to_u32(puzzle.levers.size()); id-- > 0;)
      firsts_[puzzle.levers[id].room].lever = id;
  }

  std::vector<Step> steps;
  bool gave_up = false;  // The toggles had too many states.

  [[nodiscard]] Spot here() const { return {room_, toggles_.data()}; }
  [[nodiscard]] std::uint32_t region(Spot spot) const { return puzzle_.region_of[spot.room]; }
  [[nodiscard]] bool at_goal(Spot spot) const { return puzzle_.regions[region(spot)].goal; }

  // For a safe puzzle, where no move loses: walks to the nearest thing that could be of use, and
  // does it. Solving again part way along gives the rest of the same walk, so hints never lead in
  // circles. False if there is nothing left to do.
  bool do_nearest(const Relevance& relevance) {
    const auto useful = [&](std::uint32_t id) { return relevance.of(puzzle_.pickups[id]); };
    const auto worth_it = [&](std::uint32_t passage) { return relevance.of_passage(passage); };
    // A gift that does harm changes the map, so no walk goes on past one.
    const auto notable = [&](std::uint32_t id) {
      const Pickup& pickup = puzzle_.pickups[id];
      return useful(id) || (puzzle_.is_gift(pickup) && puzzle_.harms(pickup));
    };
    const auto something_here = [&](Spot spot) {
      return at_goal(spot) || pickup_at(spot, notable) != nothing ||
             door_at(spot, worth_it) != nothing;
    };
    const std::size_t before = steps.size();
    if (at_goal(here()) || !walk([](Spot) { return true; }, something_here)) return false;
    if (at_goal(here())) return true;
    if (const std::uint32_t pickup = pickup_at(here(), useful); pickup != nothing) {
      take(pickup);
    } else if (const std::uint32_t door = door_at(here(), worth_it); door != nothing) {
      unlock(door);
    }
    return steps.size() > before;
  }

  template <class Wanted>
  [[nodiscard]] std::uint32_t pickup_at(Spot spot, Wanted wanted) const {
    const List<Pickup>& all = puzzle_.pickups;
    for (std::uint32_t id = firsts_[spot.room].pickup; id < all.size() && all[id].room == spot.room;
         ++id) {
      const bool enough =
          all[id].item != nothing && puzzle_.has_enough(all[id].item, items_.words.data());
      if (!taken_[id] && !enough && wanted(id)) return id;
    }
    return nothing;
  }

  // A door that could be unlocked from here now. `wanted` is asked about its passages.
  template <class Wanted>
  [[nodiscard]] std::uint32_t door_at(Spot spot, Wanted wanted) const {
    for (auto exit = exits_.first(spot.room); exit != Exits::end; exit = exits_.next(exit)) {
      if (!has_shut_door(Exits::link(exit))) continue;
      const std::uint32_t passage = allowed(exit, spot.toggles);
      if (passage == nothing) continue;
      const std::uint32_t door = puzzle_.passages[passage].door;
      if (keys_[puzzle_.doors[door].kind] >= puzzle_.doors[door].cost && wanted(passage))
        return door;
    }
    return nothing;
  }

  void take(std::uint32_t id) {
    const Pickup& pickup = puzzle_.pickups[id];
    receive(id);
    const Action action = pickup.is_lever          ? Action::flip
                          : pickup.kind != nothing ? Action::take_key
                                                   : Action::take_item;
    steps.push_back({action, no_link, pickup.name, pickup.room});
  }

  void unlock(std::uint32_t door) {
    const auto [passage, kind, cost] = puzzle_.doors[door];
    const LinkId link = puzzle_.passages[passage].link;
    opened_.set(door);
    keys_[kind] -= cost;
    steps.push_back({Action::unlock, link, graph_.links[link].key, room_});
  }

  // Goes by the fewest steps to a spot that is a `target`, through spots that are `open`. The cost
  // is that of the spots nearer than it.
  template <class Open, class Target>
  bool walk(Open open, Target target) {
    visits_.clear();
    rows_.clear();
    few() ? visited_.clear() : table_.reset(1 + width_);
    next_ = toggles_;
    visit({room_, nothing, no_link, nothing});
    for (std::uint32_t i = 0; i < visits_.size() && !gave_up; ++i) {
      const Spot spot = {visits_[i].room, &rows_[i * width_]};
      if (target(spot)) {
        record(i);
        return true;
      }
      if (open(spot)) visit_neighbours(i);
      gave_up = rows_.size() > most_words + 4 * graph_.rooms.size();
    }
    return false;
  }

 private:
  struct Visit {
    RoomId room;
    std::uint32_t previous;  // In `visits_`.
    LinkId link;             // no_link after a flip or a warp.
    std::uint32_t flipped;
  };
  struct Firsts {
    std::uint32_t pickup;
    std::uint32_t lever;
  };

  [[nodiscard]] bool few() const { return puzzle_.toggles.size() <= few_toggles; }

  // A link's live passages share one door.
  [[nodiscard]] bool has_shut_door(LinkId link) const {
    if (first_passage_[link] == nothing) return false;
    const std::uint32_t door = puzzle_.passages[first_passage_[link]].door;
    return door != nothing && !opened_[door];
  }

  // The link's first passage that all but a key allows, or nothing.
  [[nodiscard]] std::uint32_t allowed(std::uint32_t exit, const std::uint64_t* toggles) const {
    const List<Passage>& all = puzzle_.passages;
    for (std::uint32_t id = first_passage_[Exits::link(exit)];
         id < all.size() && all[id].link == Exits::link(exit); ++id) {
      const Passage& passage = all[id];
      if (puzzle_.leads_on(2 * id + exit % 2) &&
          puzzle_.items_allow(passage, items_.words.data()) &&
          (passage.toggle == nothing || has_bit(toggles, passage.toggle) == passage.on)) {
        return id;
      }
    }
    return nothing;
  }

  void receive(std::uint32_t id) {
    const Pickup& pickup = puzzle_.pickups[id];
    taken_.set(id);
    pickup.kind != nothing ? void(++keys_[pickup.kind])
                           : puzzle_.add_one(pickup.item, items_.words.data());
  }

  // With the toggles of `next_`.
  void visit(const Visit& visit) {
    if (few()) {
      if (!visited_.add(to_size(visit.room) << puzzle_.toggles.size() | to_size(next_[0]))) return;
    } else {
      const std::uint32_t region = puzzle_.region_of[visit.room];
      key_.assign(1, visit.room);
      for (std::size_t i = 0; i < width_; ++i) {
        key_.push_back(next_[i] & (scopes_.matter_in(region)[i] | scopes_.levers_in(region)[i]));
      }
      if (!table_.add(key_.data())) return;
    }
    visits_.push_back(visit);
    for (const std::uint64_t word : next_) rows_.push_back(word);
  }

  void visit_neighbours(std::uint32_t index) {
    const RoomId room = visits_[index].room;
    const LinkId came_by = visits_[index].link;
    for (std::size_t i = 0; i < width_; ++i) next_[i] = rows_[index * width_ + i];
    for (auto exit = exits_.first(room); exit != Exits::end; exit = exits_.next(exit)) {
      const LinkId link = Exits::link(exit);
      if (link == came_by) continue;
      if (first_passage_[link] != nothing &&
          (has_shut_door(link) || allowed(exit, next_.data()) == nothing))
        continue;
      visit({exits_.beyond(exit), index, link, nothing});
    }
    const List<Lever>& levers = puzzle_.levers;
    for (std::uint32_t id = firsts_[room].lever; id < levers.size() && levers[id].room == room;
         ++id) {
      const std::uint32_t toggle = levers[id].toggle;
      next_[toggle / 64] ^= std::uint64_t{1} << toggle % 64;
      visit({room, index, no_link, toggle});
      next_[toggle / 64] ^= std::uint64_t{1} << toggle % 64;
    }
    if (puzzle_.warp_room != no_room) visit({puzzle_.warp_room, index, no_link, nothing});
  }

  void record(std::uint32_t index) {
    room_ = visits_[index].room;
    for (std::size_t i = 0; i < width_; ++i) toggles_[i] = rows_[index * width_ + i];
    const std::size_t first = steps.size();
    if (first == 0 && index > 0) steps.reserve(64);
    for (; visits_[index].previous != nothing; index = visits_[index].previous) {
      const auto [room, previous, link, flipped] = visits_[index];
      if (flipped != nothing) {
        steps.push_back({Action::flip, no_link, puzzle_.toggles[flipped], room});
        continue;
      }
      steps.push_back({link != no_link ? Action::go : Action::warp, link, {}, room});
      const auto gift = [&](std::uint32_t id) { return puzzle_.is_gift(puzzle_.pickups[id]); };
      for (std::uint32_t id = 0;
           graph_.rooms[room].forced && (id = pickup_at({room, nullptr}, gift)) != nothing;)
        receive(id);
    }
    std::reverse(steps.data() + first, steps.data() + steps.size());
  }

  const Graph& graph_;
  const PuzzleGraph& puzzle_;
  const ToggleScopes& scopes_;
  Exits exits_;
  std::size_t width_;
  List<std::uint32_t> first_passage_;  // By link: a live one if it has any; nothing if free.
  List<Firsts> firsts_;                // By room.
  // One walk.
  Marks visited_;
  RowTable table_;
  List<Visit> visits_;
  List<std::uint64_t> rows_;  // Each visit's toggles.
  List<std::uint64_t> next_;
  List<std::uint64_t> key_;
  // The player.
  RoomId room_;
  List<std::uint64_t> toggles_;
  Bits items_;
  Bits opened_;
  Bits taken_;
  List<int> keys_;
};

}  // namespace warren::detail
