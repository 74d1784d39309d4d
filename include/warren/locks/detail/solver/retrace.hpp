// Shows that play can lead to a state, by finding such play. It is sufficient, not necessary.
//
// A flood by moves that can be undone covers places that all reach each other, so the player can do
// in them whatever the state says was done, in the order of the flood, and end in any. When it runs
// dry they make one move that cannot be undone, and flood again from there.
#pragma once

#include "warren/locks/detail/solver/puzzle_builder.hpp"

namespace warren::detail {

class Retracer {
 public:
  // `puzzle` is the graph's from `origin`, with its levers still levers. Both states must be valid.
  Retracer(const Graph& graph, const PuzzleGraph& puzzle, const State& origin, const State& state)
      : graph_(graph),
        puzzle_(puzzle),
        state_(state),
        has_(graph, origin),
        wanted_(graph, state),
        first_things_(puzzle.regions.size(), nothing),
        next_things_(state.taken.size()) {}

  // About linear time: it gives up after a few dozen floods. It can be called once. The order of
  // the doors matters where keys are short, and `play` lists them as they were unlocked.
  bool finds_the_play(bool in_order) {
    in_order_ = in_order;
    constexpr std::size_t most_toggles = 4;
    if (puzzle_.toggles.size() > most_toggles) return false;
    for (std::uint32_t i = 0; i < state_.taken.size(); ++i) {
      const RoomId room = graph_.things[state_.taken[i]].room;
      next_things_[i] = std::exchange(first_things_[puzzle_.region_of[room]], i);
    }
    floods_.resize(puzzle_.regions.size() << puzzle_.toggles.size());
    work_left_ = 64 * to_int(puzzle_.passages.size() + puzzle_.regions.size());
    const std::uint32_t end = place(puzzle_.region_of[state_.room], toggles_in(wanted_));
    for (auto from = place(puzzle_.first_region(), toggles_in(has_)); from != nothing;
         from = leap()) {
      flood(from);
      set_toggles(end);
      if (floods_[end] == flood_ && has_ == wanted_) return true;
    }
    return false;
  }

 private:
  // A place is a region with a state of the toggles.
  struct Way {
    std::uint32_t place;
    std::uint32_t exit;
  };
  [[nodiscard]] std::uint32_t place(std::uint32_t region, std::uint32_t toggles) const {
    return region << puzzle_.toggles.size() | toggles;
  }
  [[nodiscard]] std::uint32_t region_of(std::uint32_t at) const {
    return at >> puzzle_.toggles.size();
  }
  [[nodiscard]] std::uint32_t moved(std::uint32_t at, std::uint32_t region) const {
    return place(region, at - place(region_of(at), 0));
  }
  std::uint32_t toggles_in(StateTables& tables) const {
    std::uint32_t toggles = 0;
    for (std::uint32_t i = 0; i < puzzle_.toggles.size(); ++i)
      toggles |= to_u32(tables.count(ThingKind::lever, puzzle_.toggles[i])) << i;
    return toggles;
  }
  void set_toggles(std::uint32_t at) {
    for (std::uint32_t i = 0; i < puzzle_.toggles.size(); ++i)
      has_.set_count(ThingKind::lever, puzzle_.toggles[i], to_int(at >> i & 1));
  }

  void flood(std::uint32_t from) {
    ++flood_;
    barred_.clear();
    leaps_.clear();
    for (enter(from); work_left_ > 0 && (!pending_.empty() || std::exchange(gained_, false));) {
      if (pending_.empty()) {
        std::swap(barred_, retried_);
        barred_.clear();
        for (const Way way : retried_) attempt(way);
        continue;
      }
      const std::uint32_t at = pending_.back();
      pending_.pop_back();
      const Exits& exits = puzzle_.exits;
      for (auto exit = exits.first(region_of(at)); exit != Exits::end; exit = exits.next(exit)) {
        if (puzzle_.leads_on(exit)) attempt({at, exit});
      }
    }
  }

  void enter(std::uint32_t at) {
    if (std::exchange(floods_[at], flood_) == flood_) return;
    pending_.push_back(at);
    const std::uint32_t region = region_of(at);
    for (auto i = std::exchange(first_things_[region], nothing); i != nothing;
         i = next_things_[i]) {
      const Thing& thing = graph_.things[state_.taken[i]];
      gained_ |= thing.kind != ThingKind::lever && use_lying(graph_, thing, has_);
    }
    if (!puzzle_.regions[region].has_lever) return;
    for (const Lever& lever : puzzle_.levers) {
      --work_left_;
      if (puzzle_.region_of[lever.room] == region) enter(at ^ 1U << lever.toggle);
    }
  }

  // Play ends in a goal, and a forced room must give nothing that the state lacks.
  bool may_enter(RoomId room) {
    if (puzzle_.regions[puzzle_.region_of[room]].goal) return false;
    if (!graph_.rooms[room].forced) return true;
    for (const Thing& thing : graph_.things_in(room)) {
      if (thing.kind != ThingKind::lever &&
          wanted_.taken(to_size(&thing - graph_.things.data())) == 0)
        return false;
    }
    return true;
  }

  // Unlocks it, if the state has it so.
  bool can_pass(Way way) {
    const Passage& passage = puzzle_.passages[Exits::link(way.exit)];
    const LinkId id = passage.link;
    if (passage.door != nothing && wanted_.unlocked(id) == 0) return false;
    const Link& link = graph_.links[id];
    RoomId room = Exits::backward(way.exit) ? link.to : link.from;
    set_toggles(way.place);
    const Barrier barrier = barrier_from(graph_, id, room, has_);
    const std::vector<LinkId>& doors = state_.unlocked;
    while (next_door_ < doors.size() && has_.unlocked(doors[next_door_]) > 0) ++next_door_;
    const bool unlocks = barrier == Barrier::key && (!in_order_ || doors[next_door_] == id) &&
                         use_link(graph_, {Action::unlock, id}, room, has_) == nullptr;
    gained_ |= unlocks;
    return (unlocks || barrier == Barrier::none) && may_enter(link.other(room));
  }

  void attempt(Way way) {
    --work_left_;
    const Passage& passage = puzzle_.passages[Exits::link(way.exit)];
    const std::uint32_t to = moved(way.place, puzzle_.exits.beyond(way.exit));
    if (floods_[to] == flood_ && passage.door == nothing) return;
    if (!can_pass(way)) {
      barred_.push_back(way);
    } else if (passage.one_way || passage.unless.count > 0) {
      leaps_.push_back(way);
    } else {
      enter(to);
    }
  }

  // To where the player has not been for longest. Nothing if there is no such move.
  std::uint32_t leap() {
    std::uint32_t best = nothing;
    for (const Way way : leaps_) {
      const std::uint32_t to = moved(way.place, puzzle_.exits.beyond(way.exit));
      if (floods_[to] < (best == nothing ? flood_ : floods_[best]) && can_pass(way)) best = to;
    }
    return work_left_ > 0 ? best : nothing;
  }

  const Graph& graph_;
  const PuzzleGraph& puzzle_;
  const State& state_;
  StateTables has_;
  StateTables wanted_;
  // What the state has taken, as chains of indexes into its list.
  List<std::uint32_t> first_things_;  // By region.
  List<std::uint32_t> next_things_;

  List<std::uint32_t> floods_;  // By place: the last that covered it.
  std::uint32_t flood_ = 0;
  List<std::uint32_t> pending_;
  List<Way> barred_;
  List<Way> retried_;
  List<Way> leaps_;
  bool gained_ = false;  // Since the barred ways were last tried.
  bool in_order_ = false;
  std::size_t next_door_ = 0;  // In the state's list.
  int work_left_ = 0;
};

inline bool play_leads_to(const Graph& graph, const PuzzleGraph& puzzle, const State& origin,
                          const State& state) {
  return Retracer(graph, puzzle, origin, state).finds_the_play(true) ||
         Retracer(graph, puzzle, origin, state).finds_the_play(false);
}

}  // namespace warren::detail
