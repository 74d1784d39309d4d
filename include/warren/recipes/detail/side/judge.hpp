// The verdict on a level that has gravity. It holds for every ordinary physics with its figures.
//
//   unsolvable   not even the possible moves win
//   trap         sure moves lead somewhere from which not even the possible ones win
//   safe         the possible moves cannot lose, and no doubtful one matters
//   unknown      otherwise
#pragma once

#include "warren/locks/detail/validate_state.hpp"
#include "warren/locks/solve.hpp"
#include "warren/recipes/detail/side/doubts.hpp"
#include "warren/recipes/detail/side/unread.hpp"

namespace warren::detail::side {

class Judge {
 public:
  Judge(const Dungeon& dungeon, const SolveOptions& options)
      : dungeon_(dungeon),
        graph_(dungeon.graph),
        options_(options),
        state_(options.from ? *options.from : State{.room = graph_.start, .items = graph_.held}),
        ways_(dungeon),
        marks_(dungeon, ways_) {}

  Result<SolveReport> run() {
    if (auto ok = find_places(); !ok) return ok.error();
    if (auto found = doubt_ground()) {
      report_.doubts = unread(dungeon_, ways_, marks_);
      report_.doubts.push_back(std::move(*found));
      return std::move(report_);
    }
    Finds finds(graph_);
    const Abilities held = note_holdings(finds);
    List<Node> starts(1, ways_.footings.of(cell_));
    if (warp() != nothing && warp() != starts[0]) starts.push_back(warp());
    const Reach reach(graph_, ways_, marks_.things, starts, finds, held);
    report_.doubts = unread(dungeon_, ways_, marks_);
    const Parts parts(graph_, ways_, marks_, reach, state_, Parts::Of::possible_moves);
    const Result<SolveReport> possibly = solve_parts(parts);
    if (!possibly) return possibly.error();
    report_.states = possibly->states;
    report_.limit = possibly->limit;
    report_.verdict = possibly->verdict;
    for (const LinkId link : possibly->blocked) {
      if (parts.gates[link] != nullptr) report_.blocked.push_back(parts.gates[link]->link);
    }
    if (report_.verdict == Verdict::unsolvable && report_.blocked.empty()) find_nearest(reach);
    if (report_.verdict == Verdict::safe) find_doubt(reach);
    if (report_.verdict == Verdict::trap) confirm_trap(parts, *possibly, reach);
    if (possibly->verdict != Verdict::unsolvable && options_.steps &&
        !find_route(parts, possibly->solution)) {
      const Parts sure(graph_, ways_, marks_, reach, state_, Parts::Of::sure_moves);
      if (const Result<SolveReport> surely = solve_parts(sure)) find_route(sure, surely->solution);
    }
    const bool lost = report_.verdict == Verdict::trap || report_.verdict == Verdict::unsolvable;
    if (lost && ways_.under_hole != 0) {
      const Position at = ways_.stage.position(ways_.under_hole);
      report_.doubts.push_back({DoubtKind::unread_way, at,
                                say({"the player may jump back up the drop above ",
                                     ways_.stage.words(at), "; deepen it, or make it two-way"})});
    }
    for (const Doubt& doubt : report_.doubts) {
      if (report_.verdict == Verdict::safe || doubt.kind <= DoubtKind::unread_way)
        report_.verdict = Verdict::unknown;
    }
    return std::move(report_);
  }

 private:
  Result<void> find_places() {
    const auto grounded = [&](Position at, const char* what) -> Result<void> {
      if (is_on_map(dungeon_, at) && ways_.is_grounded(at)) return {};
      return malformed({what, ", at ", ways_.stage.words(at),
                        ", has no safe ground or ladder, or no room for the body"});
    };
    const bool moved = options_.from && options_.from->room != graph_.start;
    const Position at = options_.at.value_or(moved ? graph_.rooms[state_.room].at : marks_.start);
    const bool in_gate = options_.at && is_on_map(dungeon_, at) &&
                         ways_.gates.around(ways_.stage.cell(at)) != nothing;
    Result<void> ok;
    if (!in_gate) ok = grounded(at, options_.at || moved ? "the player" : "the start");
    if (ok && options_.warp_to_start) ok = grounded(marks_.start, "the start");
    for (const OwnMove& move : ways_.gravity.moves) {
      if (ok) ok = grounded(move.from, "the beginning of an own move");
      if (ok) ok = grounded(move.to, "the end of an own move");
    }
    if (!ok) return ok;
    cell_ = in_gate ? ways_.stage.cell(at) : ways_.place_under(at);
    if (!in_gate) ways_.drop_at(at);
    if (options_.warp_to_start) ways_.drop_at(marks_.start);
    return {};
  }

  // A player in a doorway that is surely passed both ways first steps out, into their room if they
  // can.
  bool leave_gate(std::uint32_t index) {
    const Gate& gate = ways_.gates.all[index];
    if (!is_open(gate) || gate.crossings[0].empty() || gate.crossings[1].empty() ||
        gate.holds_at != 0 || !is_among(cell_, gate.inner))
      return false;
    SureMoves moves(ways_.stage.map, ways_.body);
    const std::size_t own = graph_.links[gate.link].from == state_.room ? 0 : 1;
    for (const std::size_t side : {own, 1 - own}) {
      way_out_ = ways_.gates.way_out(index, moves, ways_.keeps_jump(), cell_, side);
      if (way_out_.empty()) continue;
      cell_ = gate.cells[side];
      break;
    }
    return !way_out_.empty();
  }

  [[nodiscard]] bool is_open(const Gate& gate) const {
    return barrier(graph_, state_, gate.link, graph_.links[gate.link].from) == Barrier::none;
  }

  // With any of these, not even a route can be trusted.
  std::optional<Doubt> doubt_ground() {
    const Terrain& map = ways_.stage.map;
    const std::uint32_t within = ways_.gates.around(cell_);
    const bool unsteady =
        within != nothing
            ? !leave_gate(within)
            : map.on_lid(cell_) && is_open(ways_.gates.all[ways_.gates.around(cell_ + map.down())]);
    if (unsteady) {
      const Position at = ways_.stage.position(cell_);
      return Doubt{DoubtKind::unread_way, at,
                   say({"the player is ", within != nothing ? "in a doorway" : "over an open door",
                        ", at ", ways_.stage.words(at), "; judge from the ground of a room"})};
    }
    if (auto found = doubt_touching_doors(graph_, ways_)) return found;
    return doubt_footholds(graph_, ways_, marks_,
                           options_.warp_to_start ? ways_.place_under(marks_.start) : 0);
  }

  Abilities note_holdings(Finds& finds) const {
    Abilities held = 0;
    for (const Name key : state_.keys) finds.add(ThingKind::key, key);
    for (const LinkId link : state_.unlocked) finds.add(ThingKind::key, graph_.links[link].key);
    for (const Name toggle : state_.toggles) finds.add(ThingKind::lever, toggle);
    for (const Name item : state_.items) {
      finds.add(ThingKind::item, item);
      held |= ways_.bit_of(graph_.names[item]);
    }
    return held;
  }

  [[nodiscard]] Node warp() const {
    return options_.warp_to_start ? ways_.footings.of(ways_.place_under(marks_.start)) : nothing;
  }

  [[nodiscard]] Result<SolveReport> solve_parts(const Parts& parts) const {
    return solve(parts.graph, {options_.warp_to_start, options_.budget, true, parts.state});
  }

  void doubt(Misgiving misgiving) {
    report_.verdict = Verdict::unknown;
    report_.doubts.push_back(std::move(misgiving.doubt));
    report_.doubtful = misgiving.jump;
  }

  void find_nearest(const Reach& reach) {
    report_.nearest = ways_.stage.position(cell_);
    int least = INT32_MAX;
    const auto consider = [&](int cell) {
      for (const Spot& goal : marks_.goals) {
        const int distance =
            manhattan(ways_.stage.map.point(cell), ways_.stage.map.point(goal.cell));
        if (distance >= least) continue;
        least = distance;
        report_.nearest = ways_.stage.position(cell);
      }
    };
    for (const Reach::With& with : reach.all) {
      for (const Node node : with.order) {
        if (!ways_.is_footing(node)) continue;
        const Footing footing = ways_.footings.all[node];
        for (int i = 0; i < footing.count; ++i) consider(footing.first + i * footing.step);
      }
    }
  }

  void find_doubt(const Reach& reach) {
    for (const Reach::With& with : reach.all) {
      if (auto found = Doubter(ways_, marks_, with).find(warp())) return doubt(std::move(*found));
    }
  }

  // The solver's way to lose may take a doubtful move, where another way takes none.
  void confirm_trap(const Parts& parts, const SolveReport& possibly, const Reach& reach) {
    List<Edge> edges;
    for (const Reach::With& with : reach.all) {
      for (const Edge& edge : ways_.under(with.held).possible) edges.push_back(edge);
    }
    for (const Gate& gate : ways_.gates.all) {
      for (std::size_t side = 0; side < 2; ++side) {
        if (gate.entered[side]) edges.push_back({gate.ends[side], gate.ends[1 - side], 0, 0});
      }
    }
    List<Node> hopeful;
    for (const Spot& goal : marks_.goals) hopeful.push_back(goal.node);
    List<std::uint32_t> hope(ways_.nodes);
    Network(ways_.nodes, edges, Network::By::to).spread(hopeful, hope, 1);

    const auto strands = [&](Runner& runner, auto is_lost) {
      if (report_.stuck || !runner.run_to(is_lost)) return report_.stuck.has_value();
      report_.stuck = runner.at();
      report_.trap = runner.steps;
      return true;
    };
    const auto hopeless = [&](int cell) {
      return warp() == nothing && hope[ways_.footings.of(cell)] == 0;
    };
    Runner winner(graph_, ways_, marks_, state_, cell_);
    winner.follow(parts, possibly.solution, [&] { return strands(winner, hopeless); });
    const RoomId end = possibly.trap.empty() ? parts.state.room : possibly.trap.back().room;
    Runner loser(graph_, ways_, marks_, state_, cell_);
    if (!report_.stuck && !possibly.trap.empty() &&
        loser.follow(parts, possibly.trap, [] { return false; }))
      strands(loser, [&](int cell) { return parts.room_of(ways_.footings.of(cell)) == end; });
    if (report_.stuck) return;
    for (const Reach::With& with : reach.all) {
      for (const Node node : with.order) {
        if (parts.room_of(node) == end) return doubt(Doubter(ways_, marks_, with).of_way_to(node));
      }
    }
    report_.verdict = Verdict::unknown;
  }

  bool find_route(const Parts& parts, std::span<const Step> plan) {
    Runner runner(graph_, ways_, marks_, state_, cell_);
    runner.route.assign(way_out_.begin(), way_out_.end());
    if (!runner.follow(parts, plan, [] { return false; }) || !runner.touch(marks_.goals))
      return false;
    report_.solution = std::move(runner.steps);
    report_.route = std::move(runner.route);
    return true;
  }

  const Dungeon& dungeon_;
  const Graph& graph_;
  const SolveOptions& options_;
  State state_;
  Ways ways_;
  Landmarks marks_;
  int cell_ = 0;            // Where the player is.
  List<SideMove> way_out_;  // To there, from a doorway.
  SolveReport report_;
};

inline Result<SolveReport> judge(const Dungeon& dungeon, const SolveOptions& options) {
  Result<void> ok = validate(dungeon);
  if (ok) ok = validate_play(dungeon.graph, options);
  if (ok) ok = Stage::takes(dungeon);
  if (!ok) return ok.error();
  Result<SolveReport> report = Judge(dungeon, options).run();
  if (report && options.lost_rooms)
    report->lost_rooms = LostRooms{.limit = "lost rooms are not looked for in side view"};
  return report;
}

}  // namespace warren::detail::side
