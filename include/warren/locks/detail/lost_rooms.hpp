// The rooms that can be lost for good. Each is put to the solver as a game of its own, in which
// that room is the only goal. Play ends on the first visit, so that game is safe exactly if the
// room stays in reach for as long as it has not been visited.
#pragma once

#include "warren/locks/detail/solver/decide.hpp"

namespace warren::detail {

// To enter a true goal would end play, which neither reaches the room nor loses it. So a link to
// one turns back into the room that it leaves, where a key can still be wasted on it.
inline void aim_at(RoomId room, const Graph& graph, View<const bool> is_goal, Graph& game) {
  game.goals.assign(1, room);
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    Link& link = game.links[id] = graph.links[id];
    if (is_goal[link.to] && link.to != room) link.to = link.from;
    if (is_goal[link.from] && link.from != room && !link.one_way) link.from = link.to;
  }
}

// It goes on with the budget, of which `states` have been used.
inline LostRooms find_lost_rooms(const Graph& graph, const SolveOptions& options,
                                 std::int64_t& states) {
  if (!graph.doubts.empty()) return {.limit = "the graph may not be the truth about the level"};
  if (!graph.attachments.empty()) return {.limit = "some rooms attach at a random place"};
  List<bool> is_goal(graph.rooms.size());
  for (const RoomId goal : graph.goals) is_goal[goal] = true;
  if (is_goal[options.from ? options.from->room : graph.start]) return {Verdict::safe};

  LostRooms lost;
  Graph game = graph;
  Budget budget = {options.budget, states};
  const auto decide = [&](const SolveOptions& how) {
    SolveReport report = Decision(game, how, false).run();
    budget.kept += report.states;
    budget.work += 32 * static_cast<std::int64_t>(graph.rooms.size() + graph.links.size());
    return report;
  };
  SolveOptions how = options;
  for (RoomId room = 0; room < graph.rooms.size() && lost.limit.empty(); ++room) {
    aim_at(room, graph, is_goal, game);
    how.warp_to_start = options.warp_to_start && (!is_goal[graph.start] || room == graph.start);
    how.budget = budget.limit - budget.used();
    how.steps = false;
    const SolveReport report = budget.spent() ? SolveReport{} : decide(how);
    if (report.verdict == Verdict::unknown) {
      lost.limit = budget.used() < budget.limit && !report.limit.empty()
                       ? report.limit
                       : say({"the budget of ", options.budget, " states was used up at room ",
                              graph.label(room)});
    } else if (report.verdict != Verdict::safe) {
      lost.rooms.push_back(room);
    }
    if (report.verdict != Verdict::trap || !options.steps || !lost.steps.empty()) continue;
    how.steps = true;
    for (const Step& step : decide(how).trap) {
      const bool turns_back =
          step.action == Action::go && game.links[step.link].from == game.links[step.link].to;
      if (!turns_back) lost.steps.push_back(step);
    }
    if (!lost.steps.empty()) lost.room = room;
  }
  states = lesser(budget.used(), options.budget);
  if (lost.limit.empty()) lost.verdict = Verdict::safe;
  if (!lost.rooms.empty()) lost.verdict = Verdict::trap;
  return lost;
}

}  // namespace warren::detail
