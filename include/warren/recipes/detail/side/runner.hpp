// A player who does what the solver says by sure moves alone, and keeps the route.
#pragma once

#include <algorithm>

#include "warren/locks/play.hpp"
#include "warren/model/detail/exits.hpp"
#include "warren/recipes/detail/side/parts.hpp"

namespace warren::detail::side {

// Dijkstra's search over numbered things. Memory is kept from one search to the next.
class Cheapest {
 public:
  void begin(std::size_t count, std::uint32_t first) {
    costs_.resize(count, INT32_MAX);
    for (const std::uint32_t each : offered_) costs_[each] = INT32_MAX;
    offered_.clear();
    heap_.clear();
    offer(first, 0);
  }

  // Whether it is the best way there so far.
  bool offer(std::uint32_t to, int cost) {
    if (cost >= costs_[to]) return false;
    if (std::exchange(costs_[to], cost) == INT32_MAX) offered_.push_back(to);
    heap_.push_back(~(std::uint64_t{to_u32(cost)} << 32 | to));
    std::push_heap(heap_.begin(), heap_.end());
    return true;
  }

  // `nothing` at the end.
  std::uint32_t next() {
    while (!heap_.empty()) {
      std::pop_heap(heap_.begin(), heap_.end());
      const std::uint64_t entry = ~heap_.back();
      heap_.pop_back();
      if (to_int(entry >> 32) == costs_[to_u32(entry)]) return to_u32(entry);
    }
    return nothing;
  }

  [[nodiscard]] int cost(std::uint32_t of) const { return costs_[of]; }

 private:
  List<int> costs_;
  List<std::uint32_t> offered_;
  List<std::uint64_t> heap_;
};

class Runner {
 public:
  Runner(const Graph& graph, Ways& ways, const Landmarks& marks, State from, int cell)
      : state(std::move(from)),
        graph_(graph),
        exits_(graph),
        ways_(ways),
        marks_(marks),
        cell_(cell) {
    for (const Gate& gate : ways.gates.all) {
      for (std::size_t side = 0; side < 2; ++side) {
        if (!gate.crossings[side].empty())
          leaps_.push_back({gate.cells[side], gate.cells[1 - side], &gate, side});
      }
    }
    for (const OwnMove& move : ways.gravity.moves)
      leaps_.push_back({ways.place_under(move.from), ways.place_under(move.to), nullptr,
                        ways.bit_of(move.needs)});
    sort(leaps_, [](const Leap& a, const Leap& b) { return a.from < b.from; });
  }

  // Does each deed among steps in `parts`, and calls `stop()` before and after each. False if sure
  // moves do not lead to one, or if `stop` is true.
  template <class Stop>
  bool follow(const Parts& parts, std::span<const Step> planned, Stop stop) {
    State plan = parts.state;
    if (stop()) return false;
    for (const Step& step : planned) {
      const RoomId before = plan.room;
      if (!play(parts.graph, plan, step)) return false;
      if (step.action != Action::go && (!make(parts, step, before, plan) || stop())) return false;
    }
    return true;
  }

  // Goes the cheapest way to a place that passes the test. A jump costs as much as eight tiles.
  template <class Arrived>
  bool run_to(Arrived arrived) {
    const Abilities held = abilities();
    SureMoves moves(ways_.stage.map, ways_.body_with(held));
    came_.resize(to_size(ways_.stage.map.cells()));
    search_.begin(came_.size(), to_u32(cell_));
    for (std::uint32_t next = search_.next(); next != nothing; next = search_.next()) {
      const int cell = to_int(next);
      if (arrived(cell)) return arrive(cell), true;
      const Point at = ways_.stage.map.point(cell);
      const auto offer = [&](int to, Came came) {
        const Point end = ways_.stage.map.point(to);
        // A drift over an edge is as hard as a jump.
        const bool hard = came.kind >= SideMoveKind::jump ||
                          (came.kind == SideMoveKind::fall && gap(at.x, end.x) > 1);
        const int cost = manhattan(at, end) + (hard && came.leap == nullptr ? 8 : 0) +
                         (came.kind == SideMoveKind::air_jump ? 4 : 0);
        if (search_.offer(to_u32(to), search_.cost(next) + cost)) came_[to] = came;
      };
      for (const auto& [to, kind, rise] : moves.from(cell)) offer(to, {cell, kind, rise, nullptr});
      const Leap* leap =
          std::lower_bound(leaps_.begin(), leaps_.end(), cell,
                           [](const Leap& each, int from) { return each.from < from; });
      for (; leap != leaps_.end() && leap->from == cell; ++leap) {
        if (leap->gate == nullptr ? (leap->side & ~std::size_t{held}) == 0
                                  : passes(*leap->gate, leap->side))
          offer(leap->to, {cell, SideMoveKind::own, 0, leap});
      }
    }
    return false;
  }

  // Goes to the nearest, and jumps for it if it hangs.
  bool touch(View<const Spot> spots) {
    const Spot* met = nullptr;
    const auto at_one = [&](int cell) {
      for (const Spot& spot : spots) met = spot.cell == cell ? &spot : met;
      return met != nullptr;
    };
    if (!run_to(at_one)) return false;
    if (met->rise > 0) route.push_back({SideMoveKind::jump, at(), at(), met->rise});
    return true;
  }

  [[nodiscard]] Position at() const { return ways_.stage.position(cell_); }

  State state;  // In the dungeon's own graph, as are the steps.
  std::vector<Step> steps;
  std::vector<SideMove> route;

 private:
  // A crossing, or an own move, whose `side` is the abilities that it needs.
  struct Leap {
    int from;
    int to;
    const Gate* gate;
    std::size_t side;
  };
  struct Came {
    int from;
    SideMoveKind kind;
    int rise;
    const Leap* leap;
  };

  [[nodiscard]] Abilities abilities() const {
    Abilities held = 0;
    for (const Name item : state.items) held |= ways_.bit_of(graph_.names[item]);
    return held;
  }

  [[nodiscard]] bool passes(const Gate& gate, std::size_t side) const {
    const Link& link = graph_.links[gate.link];
    return barrier(graph_, state, gate.link, side == 0 ? link.from : link.to) == Barrier::none;
  }

  bool make(const Parts& parts, Step step, RoomId part, const State& plan) {
    if (step.action == Action::warp) {
      cell_ = ways_.place_under(marks_.start);
      steps.push_back({.action = Action::warp, .room = state.room = graph_.start});
      return cell_ != 0;
    }
    if (step.action == Action::unlock) {
      const Gate& gate = *parts.gates[step.link];
      const auto at_door = [&](int cell) {
        return ((cell == gate.cells[0] && !gate.crossings[0].empty()) ||
                (cell == gate.cells[1] && !gate.crossings[1].empty())) &&
               parts.room_of(ways_.footings.of(cell)) == part;
      };
      if (!run_to(at_door)) return false;
      state.unlocked.push_back(step.link = gate.link);
    } else {
      std::uint32_t thing = plan.taken.empty() ? 0 : plan.taken.back();
      for (const Thing& lying : parts.graph.things_in(part)) {
        if (step.action == Action::flip && lying.kind == ThingKind::lever &&
            lying.name == step.name)
          thing = to_u32(&lying - parts.graph.things.data());
      }
      thing = parts.things[thing];
      if (!touch({&marks_.things[thing], 1})) return false;
      if (step.action != Action::flip) state.taken.push_back(thing);
    }
    state.keys = plan.keys;
    state.items = plan.items;
    state.toggles = plan.toggles;
    step.room = state.room;
    steps.push_back(step);
    return true;
  }

  void arrive(int end) {
    List<int> back;
    for (int cell = end; cell != cell_; cell = came_[cell].from) back.push_back(cell);
    for (; !back.empty(); back.pop_back()) {
      const Came came = came_[back.back()];
      const Gate* const gate = came.leap == nullptr ? nullptr : came.leap->gate;
      if (gate == nullptr) {
        route.push_back({came.kind, at(), ways_.stage.position(back.back()), came.rise});
      } else {
        for (const SideMove& move : gate->crossings[came.leap->side]) route.push_back(move);
      }
      cell_ = back.back();
      enter(ways_.gates.room_at(cell_));
    }
  }

  // Adds the steps through the fewest links to a room that a move has ended in.
  void enter(RoomId room) {
    if (room == state.room || room == no_room) return;
    struct Entered {
      Step step;
      std::size_t before;
    };
    List<Entered> order(1, {{.room = state.room}, 0});
    seen_.resize(graph_.rooms.size());
    seen_[state.room] = ++searches_;
    for (std::size_t i = 0; i < order.size() && seen_[room] != searches_; ++i) {
      const RoomId from = order[i].step.room;
      for (auto exit = exits_.first(from); exit != Exits::end && seen_[room] != searches_;
           exit = exits_.next(exit)) {
        const RoomId beyond = exits_.beyond(exit);
        if (barrier(graph_, state, Exits::link(exit), from) == Barrier::none &&
            std::exchange(seen_[beyond], searches_) != searches_)
          order.push_back({{.link = Exits::link(exit), .room = beyond}, i});
      }
    }
    const auto first = static_cast<std::ptrdiff_t>(steps.size());
    for (std::size_t i = seen_[room] == searches_ ? order.size() - 1 : 0; i > 0;
         i = order[i].before)
      steps.push_back(order[i].step);
    std::reverse(steps.begin() + first, steps.end());
    state.room = room;
  }

  const Graph& graph_;
  Exits exits_;
  Ways& ways_;
  const Landmarks& marks_;
  int cell_;
  List<Leap> leaps_;  // In order of `from`.
  Cheapest search_;
  List<Came> came_;  // By cell.
  List<std::uint32_t> seen_;
  std::uint32_t searches_ = 0;
};

}  // namespace warren::detail::side
