// The measures of how a graph plays. Each asks what can be reached, taking all that is free, with
// some key doors open. Toggles count as open, and items are not counted.
#pragma once

#include <algorithm>
#include <set>

#include "warren/locks/options.hpp"
#include "warren/model/detail/conditions.hpp"
#include "warren/model/detail/exits.hpp"

namespace warren::detail {

class PlayMeasurer {
 public:
  explicit PlayMeasurer(const Graph& graph)
      : graph_(graph), exits_(graph), goal_(graph.rooms.size()) {
    for (const RoomId room : graph.goals) goal_[room] = true;
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      if (graph.links[id].key == Name::small_key) small_doors.push_back(id);
    }
  }

  List<LinkId> small_doors;

  // Then its answers are not to be used.
  [[nodiscard]] bool gave_up() const { return work_ < 0; }

  // A dungeon's item, as against its boss key, a latch or a pattern's token.
  [[nodiscard]] bool is_tool(Name item) const {
    const std::string_view name = graph_.names[item];
    return item != Name::boss_key && !name.starts_with(shortcut_prefix) &&
           !name.starts_with(token_prefix);
  }

  [[nodiscard]] bool opens(Name item, const Link& link) const {
    bool found = is_among(item, graph_.needs_of(link));
    for (const Term term : graph_.terms_of(link))
      found |= term.item == item && term.alternative != Term::unless;
    return found;
  }

  // `is_open(link)` is asked of key doors. The item `banned` is left lying.
  template <class IsOpen>
  void reach(IsOpen is_open, Name banned = Name::none) {
    work_ -= to_int(graph_.rooms.size());
    seen_.assign(graph_.rooms.size(), false);
    held_.assign(graph_.names.size(), false);
    for (const Name item : graph_.held) held_[item] = true;
    small_keys_ = 0;
    waiting_.clear();
    const auto enter = [&](RoomId room) {
      if (std::exchange(seen_[room], true)) return;
      for (const Thing& thing : graph_.things_in(room)) {
        if (thing.kind == ThingKind::item && thing.name != banned) held_[thing.name] = true;
        small_keys_ += thing.kind == ThingKind::key && thing.name == Name::small_key ? 1 : 0;
      }
      for (auto exit = exits_.first(room); exit != Exits::end && !goal_[room];
           exit = exits_.next(exit)) {
        if (!Exits::backward(exit) || !graph_.links[Exits::link(exit)].one_way)
          waiting_.push_back(exit);
      }
    };
    enter(graph_.start);
    for (bool moved = true; moved && !gave_up();) {
      moved = false;
      std::size_t kept = 0;
      for (std::size_t i = 0; i < waiting_.size();
           ++i, --work_) {  // NOLINT(modernize-loop-convert): it grows
        const std::uint32_t exit = waiting_[i];
        const Link& link = graph_.links[Exits::link(exit)];
        if (seen_[exits_.beyond(exit)]) continue;
        if (is_held_for(link) && (link.key == Name::none || is_open(Exits::link(exit)))) {
          enter(exits_.beyond(exit));
          moved = true;
        } else {
          waiting_[kept++] = exit;
        }
      }
      waiting_.resize(kept);
    }
  }
  [[nodiscard]] bool has_seen(RoomId room) const { return seen_[room]; }

  // Whether some play holds a small key, but fewer than there are doors in sight that lead
  // somewhere new. It looks at the first few hundred sets of open doors.
  bool has_dilemma() {
    std::set<std::vector<LinkId>> tried;
    for (std::vector<std::vector<LinkId>> pending(1);
         !pending.empty() && tried.size() < 300 && !gave_up();) {
      const std::vector<LinkId> opened = std::move(pending.back());
      pending.pop_back();
      if (!tried.insert(opened).second) continue;
      reach([&](LinkId id) { return std::binary_search(opened.begin(), opened.end(), id); });
      const int keys = small_keys_ - to_int(opened.size());
      int doors = 0;
      for (const std::uint32_t exit : waiting_) {
        const LinkId id = Exits::link(exit);
        if (keys <= 0 || graph_.links[id].key != Name::small_key || !is_held_for(graph_.links[id]))
          continue;
        if (++doors > keys) return true;
        std::vector<LinkId>& more = pending.emplace_back(opened);
        more.insert(std::lower_bound(more.begin(), more.end(), id), id);
      }
    }
    return false;
  }

  // Whether one room is the other, or next to it.
  [[nodiscard]] bool is_beside(RoomId room, RoomId other) const {
    for (auto exit = exits_.first(room); exit != Exits::end; exit = exits_.next(exit)) {
      if (exits_.beyond(exit) == other) return true;
    }
    return room == other;
  }

 private:
  [[nodiscard]] bool is_held_for(const Link& link) const {
    bool all = true;
    for (const Name item : graph_.needs_of(link)) all &= held_[item];
    bool any = !has_alternatives(graph_, link);
    each_alternative(graph_, link, [&](View<const Term> terms) {
      any |= std::all_of(terms.begin(), terms.end(), [&](Term term) { return held_[term.item]; });
    });
    return all && any;
  }

  const Graph& graph_;
  Exits exits_;
  List<bool> goal_;
  List<bool> seen_;
  List<bool> held_;              // By name.
  List<std::uint32_t> waiting_;  // Exits that lead somewhere new, and are shut.
  int small_keys_ = 0;
  int work_ = 4'000'000;
};

}  // namespace warren::detail
