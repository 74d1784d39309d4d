// How a designer's graph becomes rooms and corridors. First a plan is found, which has no
// coordinates and is all that can be refused. Then rooms are placed, and that always succeeds if
// the map has space.
//
//       graph               plan                 a step               finished
//
//     A - B - D      Clockwise round B       [A]==[B]. . .        [A]==[B]==[D]
//      \ /           go D, C and A. The       :    :               |    |
//       C            loop comes before D.     :    :              [  C   ]
//
// 1. checks.hpp refuses bad input.
// 2. outlines.hpp finds where templates can have doors; door_fit.hpp fits a room's links to one.
// 3. planning/
//    parts.hpp         splits the graph into knots of loops, and the links between them;
//    embedding.hpp     orders the links round each room so that none cross;
//    door_kinds.hpp    gives each link a width and socket that both its rooms can meet;
//    menus.hpp         lists the templates that suit each room, and reservations.hpp keeps it one;
//    plan.hpp          runs those, and orders the work;
//    settle.hpp        makes portals of links in the way (crossings.hpp), or says why not.
// 4. placing/
//    builder.hpp       takes steps on a Site (site.hpp), and takes them back. A step
//    hanging.hpp       places one room,
//    closing.hpp       or all the rooms that close a loop (arcs.hpp),
//    joining.hpp       or a corridor between two placed rooms, and then
//    lanes.hpp         keeps a way out from every door that still waits, so that
//    last_resort.hpp   can always go on where those three fail.
//    finished.hpp      writes the Layout.
// 5. This file begins again if a door crowds a named spot, or the map is too large.
//
// Throughout, a *design* is a template, a *pose* is one turned or mirrored in one way, and an *end*
// is one end of a link. Other words are starred, like these, where they are defined.
#pragma once

#include "warren/layout/detail/lay_out/checks.hpp"
#include "warren/layout/detail/lay_out/placing/builder.hpp"
#include "warren/layout/detail/lay_out/placing/finished.hpp"
#include "warren/layout/lay_out.hpp"
#include "warren/model/detail/pace_tree.hpp"

namespace warren::detail {

// Gives the roles `start` and `boss`, and the pacing, where the designer has not. A room that has
// a depth is paced already, and so is the start if all others are.
inline Graph paced(Graph graph) {
  const Tree tree = grow_tree(graph);
  bool all_paced = tree.order.size() > 1;
  for (const RoomId id : tree.order) all_paced &= id == graph.start || graph.rooms[id].depth != 0;
  bool has_boss = false;
  for (const Room& room : graph.rooms) has_boss |= room.role == Name::boss;
  const std::vector<Room> given = graph.rooms;
  pace_tree(graph, tree);
  for (RoomId id = 0; id < given.size(); ++id) {
    Room& room = graph.rooms[id];
    const Name role = has_boss && id != graph.start ? given[id].role : room.role;
    if (all_paced || given[id].depth != 0) room = given[id];
    if (given[id].intensity != 0) room.intensity = given[id].intensity;
    room.critical |= given[id].critical;
    room.role = role;
  }
  return graph;
}

// What is worked out once for a graph, whatever the seed. `roomy` is as for Outlines.
struct Groundwork {
  Groundwork(const Graph& graph, const TemplateData& data, const LayOutOptions& options, bool roomy)
      : outlines(data, options.door_width, roomy),
        menus(graph, outlines),
        settler(graph, outlines, menus, options.portals) {}

  Outlines outlines;
  Menus menus;
  Settler settler;
};

// Whether lay_out_valid finds a plan, which is all that it takes but space. Links that would be
// portals are made so. The graph must pass can_lay_out.
inline Result<void> can_plan(Graph& graph, const TemplateData& data, const LayOutOptions& options) {
  graph = paced(std::move(graph));
  Groundwork work(graph, data, options, false);
  if (auto ok = work.settler.settle(); !ok) return ok;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (work.settler.portal[id]) graph.links[id].kind = LinkKind::portal;
  }
  return {};
}

// Lays out one graph, once for each seed that it is given. What they share is worked out once.
class FlowRounds {
 public:
  // The graph must pass can_lay_out. `searching` is as for FlowBuilder::run.
  FlowRounds(Graph graph, const TemplateData& data, const LayOutOptions& options,
             bool searching = true)
      : graph_(paced(std::move(graph))),
        options_(options),
        searching_(searching),
        whole_(graph_, data, options, false) {}

  // Doors may first go in any wall, which leaves most choice. If one then lies by a named spot, the
  // level is built again with the walls cut back, unless that would cost a link or a role.
  Result<Layout> run(Seed seed, bool folded) {
    bool crowded = false;
    Result<Layout> layout = build(whole_, seed, folded, crowded);
    if (!crowded) return layout;
    if (!roomy_) roomy_.emplace(graph_, whole_.outlines.data, options_, true);
    Result<Layout> again = build(*roomy_, seed, folded, crowded);
    const bool as_good = again && roomy_->settler.portal == whole_.settler.portal &&
                         roomy_->menus.strict == whole_.menus.strict && !again->graph.stand_in;
    return std::move(as_good ? again : layout);
  }

 private:
  Result<Layout> build(Groundwork& work, Seed seed, bool folded, bool& crowded) {
    Random<> random(seed);
    const auto plan = work.settler.run(random, stream(seed, Stream::flow));
    if (!plan) return plan.error();
    Site site(graph_, plan->value, work.outlines, work.menus);
    site.folded = folded;
    if (!FlowBuilder(site, options_.corridor, random).run(searching_)) {
      return fail(ErrorCode::too_large,
                  {"the level would be larger than a map can be: ", max_side, " tiles a side and ",
                   max_tiles, " in all; use fewer rooms, smaller ones, ones that can turn, or a ",
                   "shorter corridor"});
    }
    crowded = has_crowded_spot(site, work.settler.portal);
    Layout layout = layout_of(site, work.settler.portal);
    layout.graph.stand_in = plan->stand_in;
    return layout;
  }

  Graph graph_;
  LayOutOptions options_;
  bool searching_;
  Groundwork whole_;                 // With doors in any wall.
  std::optional<Groundwork> roomy_;  // With walls cut back from named spots.
};

// The seed's own layout, where a round may fail by being too large. Near the limits, or if the
// caller has `doubts` of its own, fixed seeds first decide for all. It calls `round(seed, folded)`,
// and all rounds but the seed's first are folded; see Site.
template <class Round>
Result<Layout> within_limits(Seed seed, bool doubts, Round round) {
  Result<Layout> first = round(seed, false);
  const bool large = first ? greater(first->size.width, first->size.height) > max_square / 4
                           : first.error().code == ErrorCode::too_large;
  if (!large && !doubts) return first;
  Result<Layout> fixed = try_fixed_seeds([&](Seed each) { return round(each, true); });
  if (!fixed || first) return std::move(fixed ? first : fixed);
  Retried<Layout> own = *try_own_seed<Layout>(
      seed, [&](Seed each) { return each == seed ? first : round(each, true); },
      [&] { return fixed; });
  own.value.graph.stand_in |= own.stand_in;
  return std::move(own.value);
}

// The graph must pass can_lay_out. `searching` is as for FlowBuilder::run.
inline Result<Layout> lay_out_valid(Graph graph, const TemplateData& data,
                                    const LayOutOptions& options, Seed seed,
                                    bool searching = true) {
  FlowRounds rounds(std::move(graph), data, options, searching);
  return within_limits(seed, false,
                       [&](Seed each, bool folded) { return rounds.run(each, folded); });
}

}  // namespace warren::detail

namespace warren {

template <RandomEngine Engine>
Result<Layout> lay_out(Graph graph, const TemplateSet& set, const LayOutOptions& options,
                       Seed seed) {
  if (auto ok = detail::can_lay_out(graph, set, options); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::flow));
  const Seed own = random.bits64();
  return detail::lay_out_valid(std::move(graph), data_of(set), options, own);
}

}  // namespace warren
