// A State as tables, for many steps in a row.
#pragma once

#include "warren/locks/detail/rules.hpp"
#include "warren/locks/play.hpp"

namespace warren::detail {

// A State as tables, by name, link and thing.
class StateTables {
 public:
  // `state` must suit the graph.
  StateTables(const Graph& graph, const State& state)
      : names_(graph.names.size()),
        links_(graph.links.size()),
        counts_(3 * names_ + links_ + graph.things.size()) {
    for (const Name key : state.keys) ++count(ThingKind::key, key);
    for (const Name item : state.items) ++count(ThingKind::item, item);
    for (const Name toggle : state.toggles) count(ThingKind::lever, toggle) = 1;
    for (const LinkId link : state.unlocked) unlocked(link) = 1;
    for (const std::uint32_t thing : state.taken) taken(thing) = 1;
    arrive(graph, state.room, *this);
  }

  // Keys or items in hand, or 1 for a toggle that is on.
  int& count(ThingKind kind, Name name) { return counts_[thing_index(kind, name)]; }
  int& unlocked(LinkId link) { return counts_[3 * names_ + link]; }
  int& taken(std::size_t thing) { return counts_[3 * names_ + links_ + thing]; }

  void set_count(ThingKind kind, Name name, int to) { count(kind, name) = to; }
  void unlock(LinkId link) { unlocked(link) = 1; }
  void take(std::size_t thing) { taken(thing) = 1; }

  friend bool operator==(const StateTables&, const StateTables&) = default;

  State state(RoomId room) {
    State state{.room = room};
    for (std::uint32_t i = 0; i < names_; ++i) {
      for (int key = count(ThingKind::key, Name{i}); key > 0; --key) state.keys.push_back(Name{i});
      for (int item = count(ThingKind::item, Name{i}); item > 0; --item)
        state.items.push_back(Name{i});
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

}  // namespace warren::detail
