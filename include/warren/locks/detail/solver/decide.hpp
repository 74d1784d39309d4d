// One solve from first to last: the proofs, then the searches, then the steps.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/locks/detail/solver/follow_line.hpp"
#include "warren/locks/detail/solver/long_puzzles.hpp"
#include "warren/locks/detail/solver/puzzle_builder.hpp"
#include "warren/locks/detail/solver/search.hpp"
#include "warren/locks/detail/solver/tree_proof.hpp"
#include "warren/model/detail/branches.hpp"

namespace warren::detail {

// A puzzle with what is known of its toggles.
struct PreparedPuzzle {
  PuzzleGraph puzzle;
  ToggleScopes scopes;
  bool has_scopes = false;

  PreparedPuzzle(const Graph& graph, const State& from, bool warp, Tuning tuning = {})
      : puzzle(PuzzleBuilder(graph, from, warp, tuning).build()) {
    if (puzzle.toggles.size() <= StepBuilder::few_toggles || !find_scopes() ||
        !puzzle.allows(Shortcut::levers_as_items))
      return;
    make_levers_items(puzzle, scopes);
    scopes = ToggleScopes(puzzle);
  }

  bool find_scopes() {
    if (!has_scopes && ToggleScopes::affordable(puzzle)) {
      scopes = ToggleScopes(puzzle);
      has_scopes = true;
    }
    return has_scopes;
  }

  [[nodiscard]] bool can_walk() const {
    return has_scopes || puzzle.toggles.size() <= StepBuilder::few_toggles;
  }
  [[nodiscard]] bool is_long(Shortcut by) const {
    return puzzle.doors.size() >= puzzle.tuning.many_doors && puzzle.allows(by) && can_walk();
  }
  [[nodiscard]] bool is_won() const { return puzzle.regions[puzzle.first_region()].goal; }
  [[nodiscard]] bool goal_in_reach() const {
    for (const std::uint32_t id : puzzle.order) {
      if (puzzle.regions[id].goal) return true;
    }
    return false;
  }
};

// False only if no play wins. Where the budget runs out, the player is given the benefit.
inline bool may_win(const Graph& graph, const State& from, bool warp, Tuning tuning,
                    Budget& budget) {
  PreparedPuzzle prepared(graph, from, warp, tuning);
  const PuzzleGraph& puzzle = prepared.puzzle;
  budget.work += 8 * to_int(graph.rooms.size() + graph.links.size());
  if (!prepared.goal_in_reach()) return false;
  if (prepared.is_won() || !prepared.find_scopes()) return true;
  const Relevance useful = Relevance::to_winning(puzzle);
  if (prepared.is_long(Shortcut::lone_doors) && !keys_run_out(puzzle, useful).empty()) return false;
  if (prepared.is_long(Shortcut::plain_plays)) {
    if (StepBuilder walker(graph, puzzle, prepared.scopes); play_carefully(useful, walker))
      return true;
  }
  const CellGraph cells(puzzle, prepared.scopes);
  return !cells.complete() || Search(cells, budget).find_win(useful) != Search::Outcome::none;
}

class Decision {
 public:
  // Unless `lists_rooms`, the report says nothing of what is out of reach.
  Decision(const Graph& graph, const SolveOptions& options, bool lists_rooms = true,
           Tuning tuning = {})
      : graph_(graph),
        options_(options),
        lists_rooms_(lists_rooms),
        from_(options.from ? *options.from : first_state(graph)),
        prepared_(graph, from_, options.warp_to_start, tuning),
        puzzle_(prepared_.puzzle),
        budget_{options.budget} {}

  SolveReport run() && {
    if (!puzzle_.allows(Shortcut::boiling_down))
      return {.limit = "the graph has a rule that the solver does not know"};
    const bool in_reach = prepared_.goal_in_reach();
    if (in_reach && (prepared_.is_won() || TreeProof(puzzle_).holds())) {
      report_.verdict = Verdict::safe;
      list_rooms([](std::uint32_t) { return true; });
    } else if ((in_reach || lists_rooms_) && !runs_out_of_keys() && !is_a_plain_trap()) {
      decide_by_cells();
    }
    if (!in_reach) {
      report_.verdict = Verdict::unsolvable;
      report_.limit.clear();
    }
    if (report_.verdict == Verdict::unsolvable && !searched_)
      list_blocked([](std::uint32_t) { return true; });
    if (report_.verdict == Verdict::safe && options_.steps) walk_safely();
    report_.states = lesser(budget_.used(), options_.budget);
    heed_doubts();
    return std::move(report_);
  }

 private:
  using Outcome = Search::Outcome;

  // Every verdict passes through here, so this is the one place that withholds one.
  void heed_doubts() {
    if (report_.verdict == Verdict::safe && !graph_.attachments.empty()) {
      report_.limit = why_variants_may_differ(graph_);
      if (!report_.limit.empty()) report_.verdict = Verdict::unknown;
    }
    for (const Doubt& doubt : graph_.doubts) {
      report_.doubts.push_back(doubt);
      if (report_.verdict != Verdict::safe && doubt.kind != DoubtKind::unread_way) continue;
      report_.verdict = Verdict::unknown;
      report_.trap.clear();
      report_.blocked.clear();
    }
  }

  bool runs_out_of_keys() {
    if (!prepared_.is_long(Shortcut::lone_doors)) return false;
    const List<bool> reached = keys_run_out(puzzle_, Relevance::to_winning(puzzle_));
    if (reached.empty()) return false;
    report_.verdict = Verdict::unsolvable;
    searched_ = true;
    list_rooms([&](std::uint32_t region) { return reached[region]; });
    list_blocked([&](std::uint32_t region) { return reached[region]; });
    return true;
  }

  bool is_a_plain_trap() {
    if (!prepared_.is_long(Shortcut::plain_plays)) return false;
    const Relevance useful = Relevance::to_winning(puzzle_);
    StepBuilder careful(graph_, puzzle_, prepared_.scopes);
    StepBuilder wasteful(graph_, puzzle_, prepared_.scopes);
    if (!play_carefully(useful, careful)) return false;
    play_wastefully(puzzle_, useful, wasteful);
    budget_.work += 64 * to_int(careful.steps.size() + wasteful.steps.size());
    if (may_win_after(wasteful.steps, wasteful.steps.size())) return false;
    report_.verdict = Verdict::trap;
    list_rooms([](std::uint32_t) { return true; });
    if (!options_.steps) return true;
    report_.solution = std::move(careful.steps);
    report_.trap = std::move(wasteful.steps);
    cut_at_losing_step(report_.trap);
    return true;
  }

  void decide_by_cells() {
    if (prepared_.find_scopes()) {
      if (const CellGraph cells(puzzle_, prepared_.scopes); cells.complete()) return decide(cells);
    }
    report_.limit = too_many_toggles();
    list_rooms([](std::uint32_t) { return true; });
  }

  void decide(const CellGraph& cells) {
    SurplusProof proof(cells, budget_);
    const bool proved = proof.holds(
        0, Bits(cells.gate_bits()), puzzle_.keys_held, [](std::uint32_t) { return false; }, 0);
    if (proved) report_.verdict = Verdict::safe;
    if (proved && (proof.reached_all() || !lists_rooms_)) {
      return list_rooms([&](std::uint32_t region) { return cells.a_cell_of(region) != nothing; });
    }
    Search search(cells, budget_);
    if (!proved) search_both_ways(cells, search);
    if (!lists_rooms_) return;
    // What is out of reach is worth only a little of the budget.
    const bool exact = !budget_.spent() && search.find_every_region(2'000) != Outcome::cut_short;
    const auto reached = [&](std::uint32_t region) { return search.has_reached(region); };
    list_rooms([&](std::uint32_t region) {
      return exact ? reached(region) : cells.a_cell_of(region) != nothing;
    });
    searched_ = report_.verdict == Verdict::unsolvable;
    if (searched_) list_blocked(reached);
  }

  void search_both_ways(const CellGraph& cells, Search& search) {
    const Relevance useful = Relevance::to_winning(puzzle_);
    const Outcome win = search.find_win(useful);
    List<Move> winning = search.line;
    const Outcome stuck = win == Outcome::found ? search.find_stuck() : win;
    if (stuck == Outcome::cut_short) {
      report_.limit = out_of_budget(cells, cells.stages[search.hardest_stage()]);
    } else {
      report_.verdict = win == Outcome::none      ? Verdict::unsolvable
                        : stuck == Outcome::found ? Verdict::trap
                                                  : Verdict::safe;
    }
    if (!options_.steps || win != Outcome::found || report_.verdict == Verdict::safe) return;
    if (stuck == Outcome::found) {
      report_.trap = steps_of(cells, search.line, nullptr);
      cut_at_losing_step(report_.trap);
    }
    search.trim_win(winning, useful);
    report_.solution = steps_of(cells, winning, &useful);
  }

  std::vector<Step> steps_of(const CellGraph& cells, View<const Move> line,
                             const Relevance* winning) {
    StepBuilder walker(graph_, puzzle_, prepared_.scopes);
    follow_line(cells, line, winning, walker);
    return finished(walker);
  }

  void walk_safely() {
    if (!prepared_.can_walk()) {
      report_.limit = too_many_toggles();
      return;
    }
    StepBuilder walker(graph_, puzzle_, prepared_.scopes);
    play_carefully(Relevance::to_winning(puzzle_), walker);
    report_.solution = finished(walker);
  }

  std::vector<Step> finished(StepBuilder& walker) {
    if (!walker.gave_up) return std::move(walker.steps);
    report_.limit = too_many_toggles();
    return {};
  }

  bool may_win_after(const std::vector<Step>& steps, std::size_t count) {
    StateTables tables(graph_, from_);
    RoomId room = from_.room;
    for (std::size_t i = 0; i < count; ++i) make_step(graph_, steps[i], room, tables);
    return may_win(graph_, tables.state(room), options_.warp_to_start, puzzle_.tuning, budget_);
  }

  // Ends the steps with the first after which no play wins, as far as the budget can prove that.
  void cut_at_losing_step(std::vector<Step>& steps) {
    List<std::size_t> ends;  // After each step that might not be undone.
    for (std::size_t i = 0; i < steps.size(); ++i) {
      const Step& step = steps[i];
      const bool walks_back = step.action == Action::go && !graph_.links[step.link].one_way &&
                              !graph_.rooms[step.room].forced;
      if (!walks_back && step.action != Action::take_key) ends.push_back(i + 1);
    }
    if (ends.empty()) return;
    std::size_t losing = ends.size() - 1;
    for (std::size_t first = 0; first < losing;) {
      const std::size_t middle = (first + losing) / 2;
      if (may_win_after(steps, ends[middle])) {
        first = middle + 1;
      } else {
        losing = middle;
      }
    }
    steps.resize(ends[losing]);
  }

  template <class Reached>
  [[nodiscard]] bool is_seen(RoomId room, Reached reached) const {
    return puzzle_.regions[puzzle_.region_of[room]].reached && reached(puzzle_.region_of[room]);
  }

  template <class Reached>
  void list_rooms(Reached reached) {
    for (RoomId room = 0; lists_rooms_ && room < graph_.rooms.size(); ++room) {
      if (!is_seen(room, reached)) report_.unreachable.push_back(room);
    }
  }

  template <class Reached>
  void list_blocked(Reached reached) {
    for (LinkId id = 0; lists_rooms_ && id < graph_.links.size(); ++id) {
      const Link& link = graph_.links[id];
      const bool from = is_seen(link.from, reached);
      if (link.locked() && from != is_seen(link.to, reached) && (from || !link.one_way))
        report_.blocked.push_back(id);
    }
  }

  [[nodiscard]] std::string too_many_toggles() const {
    return say(
        {"the graph's ", puzzle_.toggles.size(),
         " toggles have more states than the solver keeps (about a million over ",
         "all rooms), whatever the budget; a toggle costs nothing in the rooms where its lever ",
         "must be passed before its links"});
  }

  [[nodiscard]] std::string out_of_budget(const CellGraph& cells, const Stage& stage) const {
    int one_way = 0;
    int toggled = 0;
    int fragile = 0;
    for (const std::uint32_t id : stage.passages) {
      const Passage& passage = puzzle_.passages[id];
      one_way += passage.one_way ? 1 : 0;
      toggled += passage.toggle != nothing ? 1 : 0;
      fragile += passage.unless.count > 0 ? 1 : 0;
    }
    RoomId room = 0;
    const auto in_stage = [&](std::uint32_t id) {
      return id != nothing && &cells.stages[id] == &stage;
    };
    while (!in_stage(cells.stage_of_region(puzzle_.region_of[room]))) ++room;
    std::string text = say({"the search used up its budget of ", options_.budget,
                            " states on the orders of play in the part round room ",
                            graph_.label(room), ", which has"});
    const char* between = " ";
    const auto add = [&](std::size_t count, const char* one, const char* several) {
      if (count > 0)
        text += say({std::exchange(between, ", "), count, " ", count == 1 ? one : several});
    };
    add(stage.doors.size(), "key door", "key doors");
    add(stage.pickups.size(), "key or item", "keys and items");
    add(to_size(one_way), "one-way link", "one-way links");
    add(to_size(toggled), "link with a toggle", "links with toggles");
    add(to_size(fragile), "link that an item shuts", "links that items shut");
    return between[0] == ',' ? text : text + " no locks";
  }

  const Graph& graph_;
  const SolveOptions& options_;
  bool lists_rooms_;
  State from_;
  PreparedPuzzle prepared_;
  const PuzzleGraph& puzzle_;
  Budget budget_;
  SolveReport report_;
  bool searched_ = false;
};

}  // namespace warren::detail
