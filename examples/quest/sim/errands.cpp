// The careless bot's choice of what to do next. It asks the solver nothing: it tries moves with
// warren::play, and picks among whatever is legal.
#include "sim/bot.hpp"

namespace quest {
namespace {

std::vector<warren::Step> steps_in(const warren::Graph& graph, warren::RoomId room) {
  using warren::Action;
  std::vector<warren::Step> steps;
  for (warren::LinkId id = 0; id < graph.links.size(); ++id) {
    if (graph.links[id].from != room && graph.links[id].to != room) continue;
    steps.push_back({Action::go, id});
    steps.push_back({Action::unlock, id});
  }
  for (const warren::Thing& thing : graph.things_in(room)) {
    const Action action = thing.kind == warren::ThingKind::key    ? Action::take_key
                          : thing.kind == warren::ThingKind::item ? Action::take_item
                                                                  : Action::flip;
    steps.push_back({.action = action, .name = thing.name});
  }
  return steps;
}

}  // namespace

std::vector<warren::Step> random_errand(const warren::Graph& graph, const warren::State& from,
                                        warren::Random<>& random) {
  struct Reached {
    warren::State state;
    std::vector<warren::Step> way;
  };
  // Breadth first over walking and pulling levers, which use nothing up.
  std::deque<Reached> queue = {{from, {}}};
  std::set<std::pair<warren::RoomId, std::vector<warren::Name>>> known = {
      {from.room, from.toggles}};
  std::vector<std::vector<warren::Step>> errands;
  for (; !queue.empty(); queue.pop_front()) {
    for (const warren::Step& step : steps_in(graph, queue.front().state.room)) {
      Reached next = queue.front();
      if (!warren::play(graph, next.state, step)) continue;
      next.way.push_back(step);
      if (step.action != warren::Action::go && step.action != warren::Action::flip) {
        errands.push_back(std::move(next.way));
      } else if (next.state.room != graph.goals.front() &&
                 known.emplace(next.state.room, next.state.toggles).second) {
        queue.push_back(std::move(next));
      }
    }
  }
  if (errands.empty()) return {};
  return random.pick(errands);
}

}  // namespace quest
