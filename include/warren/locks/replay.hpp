// Checks a list of steps against the rules of locks.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "warren/core/list.hpp"
#include "warren/locks/play.hpp"
#include "warren/model/validate.hpp"

namespace warren {
namespace detail {

// A State as tables, by name, link and thing.
class Pack {
 public:
  // `state` must suit the graph.
  Pack(const Graph& graph, const State& state)
      : names_(graph.names.size()),
        links_(graph.links.size()),
        counts_(3 * names_ + links_ + graph.things.size()) {
    for (const Name key : state.keys) ++count(ThingKind::key, key);
    for (const Name item : state.items) count(ThingKind::item, item) = 1;
    for (const Name toggle : state.toggles) count(ThingKind::lever, toggle) = 1;
    for (const LinkId link : state.unlocked) unlocked(link) = 1;
    for (const std::uint32_t thing : state.taken) taken(thing) = 1;
  }

  // Keys in hand, 1 for an item in hand, or 1 for a toggle that is on.
  int& count(ThingKind kind, Name name) { return counts_[3 * to_size(name) + to_size(kind)]; }
  int& unlocked(LinkId link) { return counts_[3 * names_ + link]; }
  int& taken(std::size_t thing) { return counts_[3 * names_ + links_ + thing]; }

  void set_count(ThingKind kind, Name name, int to) { count(kind, name) = to; }
  void unlock(LinkId link) { unlocked(link) = 1; }
  void take(std::size_t thing) { taken(thing) = 1; }

  State state(RoomId room) {
    State state{.room = room};
    for (std::uint32_t i = 0; i < names_; ++i) {
      for (int key = count(ThingKind::key, Name{i}); key > 0; --key) state.keys.push_back(Name{i});
      if (count(ThingKind::item, Name{i}) > 0) state.items.push_back(Name{i});
      if (count(ThingKind::lever, Name{i}) > 0) state.toggles.push_back(Name{i});
    }
    for (std::uint32_t i = 0; 3 * names_ + i < counts_.size(); ++i) {
      if (counts_[3 * names_ + i] == 0) continue;
      i < links_ ? state.unlocked.push_back(i) : state.taken.push_back(i - to_u32(links_));
    }
    return state;
  }

 private:
  std::size_t names_;
  std::size_t links_;
  List<int> counts_;
};

inline Result<void> validate_play(const Graph& graph, const SolveOptions& options) {
  if (auto ok = in_range({{"budget", options.budget, 1, 2'000'000'000}}); !ok) return ok;
  if (auto ok = validate(graph); !ok || !options.from) return ok;
  const State& state = *options.from;
  bool known = state.room < graph.rooms.size();
  for (const std::vector<Name>* names : {&state.keys, &state.items, &state.toggles}) {
    for (const Name name : *names)
      known = known && name != Name::none && graph.names.contains(name);
  }
  for (const LinkId link : state.unlocked) known = known && link < graph.links.size();
  for (const std::uint32_t thing : state.taken) known = known && thing < graph.things.size();
  if (known) return {};
  return malformed({"the state has a room, a name, a link or a thing that the graph lacks"});
}

}  // namespace detail

// The state after `steps`, played from options.from or else the beginning, or an error that names
// the first step against the rules. A step's `room` is not read. Linear in the graph and the steps.
inline Result<State> replay(const Graph& graph, std::span<const Step> steps,
                            const SolveOptions& options = {}) {
  if (auto ok = detail::validate_play(graph, options); !ok) return ok.error();
  detail::Pack pack(graph, options.from ? *options.from : first_state(graph));
  RoomId room = options.from ? options.from->room : graph.start;
  detail::List<std::uint8_t> wins(graph.rooms.size());
  for (const RoomId goal : graph.goals) wins[goal] = 1;
  for (const Step& step : steps) {
    const char* refusal = nullptr;
    if (wins[room] != 0) {
      refusal = "the game is already won";
    } else if (step.action == Action::warp && !options.warp_to_start) {
      refusal = "warping is not allowed";
    } else {
      refusal = detail::make_step(graph, step, room, pack);
    }
    if (refusal != nullptr)
      return detail::malformed({"step ", &step - steps.data(), ": ", refusal});
  }
  return pack.state(room);
}

}  // namespace warren
