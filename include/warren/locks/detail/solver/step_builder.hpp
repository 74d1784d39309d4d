// Turns the solver's findings into steps, room by room.
#pragma once

#include <bit>
#include <cstdint>
#include <utility>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/locks/detail/solver/search.hpp"

namespace warren::detail {

class StepBuilder {
 public:
  StepBuilder(const Graph& graph, const PuzzleGraph& chart)
      : graph_(graph),
        chart_(chart),
        exits_(graph),
        shift_(to_u32(chart.toggles.size())),
        passage_of_(graph.links.size(), nothing),
        first_pickup_(graph.rooms.size(), to_u32(chart.pickups.size())),
        stamps_(graph.rooms.size() << shift_) {
    for (std::uint32_t id = 0; id < chart.passages.size(); ++id) {
      passage_of_[chart.passages[id].link] = id;
    }
    for (std::uint32_t id = to_u32(chart.pickups.size()); id-- > 0;) {
      first_pickup_[chart.pickups[id].room] = id;
    }
  }

  // For a safe puzzle, where no move loses: always do the nearest thing that could be of use.
  // Solving again part way along gives the rest of the same walk, so hints never lead in circles.
  std::vector<Step> win_safe() {
    begin();
    const Bits useful = useful_bits();
    const auto wanted = [&](const Pickup& pickup) { return useful[pickup.bit]; };
    const auto worth_it = [&](const Passage& door) { return useful[door.door]; };
    const auto anywhere = [](std::uint32_t) { return true; };
    while (!at_goal(here_)) {
      walk(anywhere, [&](std::uint32_t spot) {
        return at_goal(spot) || pickup_at(spot, wanted) != nullptr ||
               door_at(spot, worth_it) != nullptr;
      });
      if (at_goal(here_)) break;
      const Pickup* const pickup = pickup_at(here_, wanted);
      pickup != nullptr ? take(*pickup) : unlock(*door_at(here_, worth_it));
    }
    return std::move(steps_);
  }

  // Makes the moves of a line, and then walks into the goal if `to_goal`.
  std::vector<Step> follow(const Line& line, bool to_goal) {
    begin();
    ReachableSet stance(chart_);
    const auto cell = [&](std::uint32_t spot) {
      return stance.cell(chart_.region_of[room(spot)], toggles(spot));
    };
    const auto inside = [&](std::uint32_t spot) { return stance.contains(cell(spot)); };
    const auto fetch = [&](auto wanted) {
      const auto lies_here = [&](std::uint32_t spot) {
        return inside(spot) && pickup_at(spot, wanted) != nullptr;
      };
      if (!walk(inside, lies_here)) return false;
      take(*pickup_at(here_, wanted));
      return true;
    };
    const auto settle = [&](bool stop_at_goal) {
      do {
        stance.find(cell(here_), done_);
      } while (!(stop_at_goal && stance.sees_goal()) && fetch([&](const Pickup& pickup) {
        return ReachableSet::grabs(line.greed, pickup);
      }));
    };
    for (const Move move : line.moves) {
      settle(false);
      if (move.kind == Move::Kind::leave) {
        walk(inside, [&](std::uint32_t spot) { return cell(spot) == move.target; });
      } else if (move.kind == Move::Kind::take) {
        fetch([&](const Pickup& pickup) { return &pickup == &chart_.pickups[move.target]; });
      } else {
        const Passage& door = chart_.passages[move.target];
        const auto is_it = [&](const Passage& passage) { return &passage == &door; };
        walk(inside,
             [&](std::uint32_t spot) { return inside(spot) && door_at(spot, is_it) != nullptr; });
        unlock(door);
      }
    }
    if (to_goal) {
      settle(true);
      walk(inside, [&](std::uint32_t spot) { return at_goal(spot); });
    }
    return std::move(steps_);
  }

 private:
  // A spot is a room together with the state of every toggle.
  struct Visit {
    std::uint32_t spot;
    std::uint32_t previous;  // In `visits_`.
    LinkId link;             // no_link after a flip or a warp.
  };

  [[nodiscard]] RoomId room(std::uint32_t spot) const { return spot >> shift_; }
  [[nodiscard]] std::uint32_t toggles(std::uint32_t spot) const { return spot & ~(~0U << shift_); }
  [[nodiscard]] bool at_goal(std::uint32_t spot) const {
    return chart_.regions[chart_.region_of[room(spot)]].goal;
  }

  void begin() {
    here_ = chart_.first_room << shift_ | chart_.toggles_on;
    done_ = Bits(chart_.bits);
    keys_ = chart_.keys_held;
    steps_.clear();
  }

  template <class Wanted>
  [[nodiscard]] const Pickup* pickup_at(std::uint32_t spot, Wanted wanted) const {
    const List<Pickup>& all = chart_.pickups;
    for (std::size_t i = first_pickup_[room(spot)]; i < all.size() && all[i].room == room(spot);
         ++i) {
      if (!done_[all[i].bit] && wanted(all[i])) return &all[i];
    }
    return nullptr;
  }

  // A door that could be unlocked from here now.
  template <class Wanted>
  [[nodiscard]] const Passage* door_at(std::uint32_t spot, Wanted wanted) const {
    for (auto exit = exits_.first(room(spot)); exit != Exits::end; exit = exits_.next(exit)) {
      if (passage_of_[Exits::link(exit)] == nothing) continue;
      const Passage& door = chart_.passages[passage_of_[Exits::link(exit)]];
      if (PuzzleGraph::shut(door, done_) && keys_[door.kind] > 0 && wanted(door) &&
          chart_.allows(door, Exits::backward(exit), done_, toggles(spot))) {
        return &door;
      }
    }
    return nullptr;
  }

  void take(const Pickup& pickup) {
    done_.set(pickup.bit);
    if (pickup.kind != nothing) ++keys_[pickup.kind];
    const Action action = pickup.kind != nothing ? Action::take_key : Action::take_item;
    steps_.push_back({action, no_link, pickup.name, pickup.room});
  }

  void unlock(const Passage& door) {
    done_.set(door.door);
    --keys_[door.kind];
    steps_.push_back({Action::unlock, door.link, graph_.links[door.link].key, room(here_)});
  }

  // Goes by the fewest steps to a spot that is a `target`, through spots that are `open`. The cost
  // is that of the spots nearer than it.
  template <class Open, class Target>
  bool walk(Open open, Target target) {
    visits_.assign(1, {here_, nothing, no_link});
    stamps_[here_] = ++stamp_;
    for (std::uint32_t i = 0; i < visits_.size(); ++i) {
      if (target(visits_[i].spot)) {
        record(i);
        return true;
      }
      if (open(visits_[i].spot)) visit_neighbours(i);
    }
    return false;
  }

  void visit_neighbours(std::uint32_t index) {
    const std::uint32_t spot = visits_[index].spot;
    const std::uint32_t on = toggles(spot);
    const auto visit = [&](std::uint32_t next, LinkId link) {
      if (std::exchange(stamps_[next], stamp_) != stamp_) visits_.push_back({next, index, link});
    };
    for (auto exit = exits_.first(room(spot)); exit != Exits::end; exit = exits_.next(exit)) {
      if (const std::uint32_t id = passage_of_[Exits::link(exit)]; id != nothing) {
        const Passage& passage = chart_.passages[id];
        if (PuzzleGraph::shut(passage, done_) ||
            !chart_.allows(passage, Exits::backward(exit), done_, on)) {
          continue;
        }
      }
      visit(exits_.beyond(exit) << shift_ | on, Exits::link(exit));
    }
    if (chart_.regions[chart_.region_of[room(spot)]].levers != 0) {
      for (const Thing& thing : graph_.things_in(room(spot))) {
        for (std::uint32_t bit = 0; thing.kind == ThingKind::lever && bit < shift_; ++bit) {
          if (chart_.toggles[bit] == thing.name) visit(spot ^ 1U << bit, no_link);
        }
      }
    }
    if (chart_.warp_room != no_room) visit(chart_.warp_room << shift_ | on, no_link);
  }

  void record(std::uint32_t index) {
    here_ = visits_[index].spot;
    const auto first = static_cast<std::ptrdiff_t>(steps_.size());
    for (; visits_[index].previous != nothing; index = visits_[index].previous) {
      const Visit& visit = visits_[index];
      const std::uint32_t flipped = toggles(visit.spot ^ visits_[visit.previous].spot);
      Step step = {
          visit.link != no_link ? Action::go : Action::warp, visit.link, {}, room(visit.spot)};
      if (flipped != 0) {
        step.action = Action::flip;
        step.name = chart_.toggles[to_size(std::countr_zero(flipped))];
      }
      steps_.push_back(step);
    }
    reverse(steps_.data() + first, steps_.data() + steps_.size());
  }

  // Leaves out doors into dead ends that hold nothing useful, then keys and items that open only
  // such doors. A few rounds of that catch side rooms; the rest is harmless.
  [[nodiscard]] Bits useful_bits() const {
    List<int> worth(chart_.regions.size(), 2);  // A dead end with nothing in it scores 1.
    Bits useful;
    for (int round = 0; round < 4; ++round) {
      useful = Bits(chart_.bits);
      Bits kinds(chart_.keys_held.size());
      List<int> next(worth.size());
      for (const Passage& passage : chart_.passages) {
        if (!passage.live || passage.from == passage.to) continue;
        if (worth[passage.from] < 2 || worth[passage.to] < 2) continue;
        ++next[passage.from];
        ++next[passage.to];
        for (const std::uint32_t item : chart_.needs_of(passage)) useful.set(item);
        if (passage.door == nothing) continue;
        useful.set(passage.door);
        kinds.set(passage.kind);
      }
      for (const Pickup& pickup : chart_.pickups) {
        if (pickup.kind != nothing && kinds[pickup.kind]) useful.set(pickup.bit);
        if (useful[pickup.bit]) next[chart_.region_of[pickup.room]] = 2;
      }
      for (std::size_t id = 0; id < next.size(); ++id) {
        const Region& region = chart_.regions[id];
        if (region.goal || region.levers != 0 || region.via == nothing) next[id] = 2;
      }
      worth = std::move(next);
    }
    return useful;
  }

  const Graph& graph_;
  const PuzzleGraph& chart_;
  Exits exits_;
  std::uint32_t shift_;
  List<std::uint32_t> passage_of_;    // By link; nothing for a free one.
  List<std::uint32_t> first_pickup_;  // By room.
  List<std::uint32_t> stamps_;        // By spot.
  std::uint32_t stamp_ = 0;
  List<Visit> visits_;
  // The player.
  std::uint32_t here_ = 0;
  Bits done_;
  List<int> keys_;
  std::vector<Step> steps_;
};

}  // namespace warren::detail
