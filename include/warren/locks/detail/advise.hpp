// Tries single changes to a graph, those nearest to its fault first.
#pragma once

#include "warren/locks/advise.hpp"
#include "warren/locks/detail/advice.hpp"

namespace warren {

WARREN_API Graph mended(Graph graph, const Mend& mend) {
  if (mend.kind == MendKind::add_thing) {
    graph.add_thing(mend.thing);
  } else if (mend.kind == MendKind::force_room) {
    graph.rooms[mend.thing.room].forced = true;
  } else if (Link& link = graph.links[mend.link]; mend.kind == MendKind::remove_lock) {
    link = {.from = link.from,
            .to = link.to,
            .doors = link.doors,
            .kind = link.kind,
            .one_way = link.one_way};
  } else {
    link.one_way = false;
    if (link.kind == LinkKind::drop) link.kind = LinkKind::door;
  }
  return graph;
}

namespace detail {

class Mender {
 public:
  Mender(const Graph& graph, const SolveReport& report, bool warp, std::int64_t budget)
      : graph_(graph),
        warp_(warp),
        budget_(budget),
        left_(budget),
        listed_rooms_(graph.rooms.size()),
        listed_links_(graph.links.size()) {
    for (const RoomId room : report.unreachable) listed_rooms_.add(room);
    for (const RoomId goal : graph.goals) listed_rooms_.add(goal);
    for (std::size_t i = report.trap.size(); i-- > 0;) {
      list_room(report.trap[i].room);
      if (report.trap[i].link != no_link) list_link(report.trap[i].link);
    }
    for (const LinkId link : report.blocked) list_link(link);
    list_room(graph.start);
    for (const Step& step : report.solution) {
      if (step.link != no_link) list_link(step.link);
    }
    for (LinkId link = 0; link < graph.links.size(); ++link) list_link(link);
  }

  // The kinds take turns, so that a small budget is not spent on one.
  std::vector<Mend> find() {
    const ById<List<Mend>, 4> all = candidates();
    std::array<std::vector<Mend>, 4> found;
    for (std::size_t turn = 0, tried = 1; tried > 0; ++turn) {
      tried = 0;
      for (std::size_t kind = 0; kind < all.size() && left_ > 0; ++kind) {
        if (turn >= all[kind].size() || found[kind].size() == 2) continue;
        ++tried;
        const Mend& mend = all[kind][turn];
        const bool again = mend.kind == MendKind::add_thing && !found[kind].empty() &&
                           found[kind][0].thing.name == mend.thing.name;
        if (!again && makes_safe(mend)) found[kind].push_back(mend);
      }
    }
    std::vector<Mend> mends;
    for (const std::vector<Mend>& some : found) {
      for (const Mend& mend : some) mends.push_back(mend);
    }
    return mends;
  }

 private:
  void list_room(RoomId room) {
    if (listed_rooms_.add(room)) rooms_.push_back(room);
  }
  void list_link(LinkId link) {
    if (!listed_links_.add(link)) return;
    links_.push_back(link);
    list_room(graph_.links[link].from);
    list_room(graph_.links[link].to);
  }

  // By MendKind.
  [[nodiscard]] ById<List<Mend>, 4> candidates() const {
    constexpr std::size_t most_names = 16;
    constexpr std::size_t most_places = 256;
    ById<List<Mend>, 4> all;
    const auto add = [&](const Mend& mend) { all[mend.kind].push_back(mend); };
    List<Thing> openers;
    Marks named(3 * graph_.names.size());
    for (const LinkId id : links_) {
      const Link& link = graph_.links[id];
      if (link.locked()) add({MendKind::remove_lock, id});
      if (link.one_way) add({MendKind::make_two_way, id});
      each_opener(graph_, link, [&](ThingKind kind, Name name) {
        if (openers.size() < most_names && named.add(thing_index(kind, name)))
          openers.push_back({no_room, kind, name});
      });
    }
    for (std::size_t place = 0; place < rooms_.size(); ++place) {
      const RoomId room = rooms_[place];
      for (std::size_t i = 0; place < most_places && i < openers.size(); ++i) {
        add({MendKind::add_thing, no_link, {room, openers[i].kind, openers[i].name}});
      }
      const View<const Thing> things = graph_.things_in(room);
      if (graph_.rooms[room].forced || things.empty() || things[0].kind == ThingKind::lever)
        continue;
      add({MendKind::force_room, no_link, things[0]});
    }
    return all;
  }

  // No one change may take more than a share of the budget.
  bool makes_safe(const Mend& mend) {
    const Graph changed = mended(graph_, mend);
    const SolveOptions options = {warp_, clamped<std::int64_t>(budget_ / 8, 1, left_), false};
    const SolveReport report = Decision(changed, options, false).run();
    left_ -= report.states + 1 + to_int((graph_.rooms.size() + graph_.links.size()) / 16);
    return report.verdict == Verdict::safe;
  }

  const Graph& graph_;
  bool warp_;
  std::int64_t budget_;
  std::int64_t left_;
  Marks listed_rooms_;
  Marks listed_links_;
  List<RoomId> rooms_;
  List<LinkId> links_;
};

}  // namespace detail

WARREN_API void advise(const Graph& graph, SolveReport& report, const AdviceOptions& options) {
  detail::warn_of_twin_doors(graph, report.warnings);
  detail::warn_of_idle_things(graph, report.warnings);
  if (report.verdict != Verdict::trap && report.verdict != Verdict::unsolvable) return;
  if (!report.doubts.empty()) return;  // No change to the graph could be proved to be enough.
  report.mends = detail::Mender(graph, report, options.warp_to_start, options.budget).find();
}

}  // namespace warren
