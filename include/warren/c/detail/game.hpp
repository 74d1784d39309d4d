// A game in progress: a Walker and a Solver, with their results put into words.
#pragma once

#include <memory>

#include "warren/c/detail/reports.hpp"
#include "warren/io/lock_labels.hpp"
#include "warren/locks/hints.hpp"
#include "warren/locks/play.hpp"
#include "warren/play/walker.hpp"
#include "warren/query/audit.hpp"
#include "warren/recipes/detail/as_built.hpp"

namespace warren::detail::c {

class GameHandle final : public Handle {
 public:
  static constexpr Kind own_kind = Kind::game;

  GameHandle(std::shared_ptr<const FlatDungeon> flat, Walker walker, SolveOptions options)
      : Handle(own_kind),
        dungeon(flat->document.dungeon),
        flat_(std::move(flat)),
        graph_(dungeon.graph),
        options_(std::move(options)),
        walker_(std::move(walker)),
        by_rooms_(state().room != graph_.start) {}

  const Dungeon& dungeon;

  [[nodiscard]] const State& state() const { return walker_.state(); }

  [[nodiscard]] bool in_goal_room() const { return is_among(state().room, graph_.goals); }

  WarrenStatus status() {
    const auto lines = [&](std::size_t slot, const std::vector<Name>& names) {
      return lend(slot, item_lines(graph_, std::span<const Name>(names)));
    };
    const Position at = walker_.at();
    return {lines(0, state().keys),
            lines(1, state().items),
            lines(2, state().toggles),
            to_int(state().room),
            at.x,
            at.y,
            at.floor,
            won()};
  }

  Result<WarrenHint> hint() {
    if (!solver_) {
      options_.from = state();
      const bool proved = dungeon.gravity && jumps_follow_graph();
      in_doubt_ = dungeon.gravity && !proved;
      Result<Solver> made = Solver::make(proved ? graph_ : graph_as_built(dungeon), options_);
      if (!made) return made.error();
      solver_ = std::move(*made);
    }
    const Result<Hint> found = solver_->hint(state());
    if (!found) return found.error();
    const char* const verdict =
        word_of(verdict_words, in_doubt_ ? Verdict::unknown : found->verdict);
    const char* const last = in_goal_room() && !won() ? "walk to the goal" : "";
    if (!found->step || !found->errand) return WarrenHint{verdict, "", "", last, last, -1, -1};
    const Step& step = *found->step;
    return WarrenHint{verdict,
                      word_of(action_words, step.action),
                      flat_->text(step.name),
                      lend(0, explain(graph_, step)),
                      lend(1, explain(graph_, *found->errand)),
                      to_int(step.link),
                      to_int(step.room)};
  }

  Result<void> make(const Step& step) {
    if (step.action == Action::warp && !options_.warp_to_start)
      return malformed({"a warp needs the option warp_to_start"});
    Result<void> ok = leads_up_a_hole(step) ? go_up(step.link) : walker_.play(step);
    if (ok && step.action == Action::go) go_by_rooms();
    return ok;
  }

  Result<void> touch(const Marker& marker) {
    State next = state();
    if (auto ok = warren::touch(dungeon, next, marker); !ok) return ok;
    return resume(std::move(next), walker_.at());
  }

  void go_by_rooms() { by_rooms_ = true; }

  WarrenMove walk(Side side) {
    by_rooms_ = false;
    const Stride stride = walker_.walk(side);
    std::vector<std::string> news;
    for (const Step& step : stride.steps) {
      if (step.action != Action::go) news.push_back(explain(graph_, step));
    }
    if (stride.barrier != Barrier::none) news.push_back(why_shut(stride.link));
    return {lend(0, fmt::format("{}", fmt::join(news, "; "))), stride.moved};
  }

 private:
  const char* lend(std::size_t slot, std::string text) {
    return (lent_[slot] = std::move(text)).c_str();
  }

  Result<void> resume(State next, std::optional<Position> at) {
    Result<Walker> walker = Walker::resume(dungeon, std::move(next), at);
    if (!walker) return walker.error();
    walker_ = std::move(*walker);
    return {};
  }

  // Only then does the graph of a side-view level say what its tiles allow.
  [[nodiscard]] bool jumps_follow_graph() const {
    const Result<SolveReport> whole =
        solve(dungeon, {options_.warp_to_start, options_.budget, false});
    return whole && whole->verdict == Verdict::safe && audit(dungeon).empty();
  }

  // Nothing shuts a drop in a floor, so a player may jump back up it.
  [[nodiscard]] bool leads_up_a_hole(const Step& step) const {
    if (!dungeon.gravity || step.action != Action::go) return false;
    const Link& link = graph_.links[step.link];
    return link.kind == LinkKind::drop && !link.locked() && link.to == state().room &&
           link.doors.count > 0 && graph_.doors_of(link).front().faces == Side::south;
  }

  Result<void> go_up(LinkId hole) {
    State next = state();
    next.room = graph_.links[hole].from;
    return resume(std::move(next), {});
  }

  [[nodiscard]] bool won() const {
    return in_goal_room() &&
           (by_rooms_ || walker_.won() || dungeon.find(MarkerKind::goal) == nullptr);
  }

  [[nodiscard]] std::string why_shut(LinkId id) const {
    if (id == no_link) return "the graph has no way through here";
    const Link& link = graph_.links[id];
    std::vector<std::string> labels;
    for (LockLabel& label : lock_labels(graph_, link)) labels.push_back(std::move(label.text));
    return labels.empty() || (link.one_way && link.from != state().room)
               ? "it does not open from this side"
               : fmt::format("it is shut: {}", fmt::join(labels, ", "));
  }

  std::shared_ptr<const FlatDungeon> flat_;
  const Graph& graph_;
  SolveOptions options_;
  Walker walker_;
  bool by_rooms_;  // The player came here by a step of the graph or from a save, and not on foot.
  std::optional<Solver> solver_;
  bool in_doubt_ = false;  // It has gravity, and its graph cannot give a verdict.
  std::array<std::string, 3> lent_;
};

}  // namespace warren::detail::c
