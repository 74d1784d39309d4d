// Tries a graph until its corridors are all as asked, and otherwise gives the best that it found.
//
//     try 0       quick, and takes whatever corridors it must. Most seeds end here
//     1 to 6      thorough, and each gives up at the first corridor that it cannot make as asked
//     7           thorough, and gives up only once it is no better than the best
//     8 to 14 ...
#pragma once

#include <tuple>

#include "warren/layout/detail/lay_out/placing/builder.hpp"
#include "warren/layout/detail/lay_out/placing/finished.hpp"
#include "warren/layout/detail/lay_out/planning/hand.hpp"
#include "warren/layout/detail/lay_out/planning/settle.hpp"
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
      : outlines(data, options.door_width, roomy, options.corridor.least == 0),
        menus(graph, outlines),
        settler(graph, outlines, menus, options.portals) {}

  Outlines outlines;
  Menus menus;
  Settler settler;
};

// Lays out one graph, once for each seed that it is given. What they share is worked out once.
class FlowRounds {
 public:
  // The graph must pass can_lay_out, and have its floors settled.
  FlowRounds(Graph graph, const TemplateData& data, const LayOutOptions& options,
             Effort::Care first_care = Effort::Care::quick)
      : graph_(paced(std::move(graph))),
        rules_(graph_, options),
        first_care_(first_care),
        whole_(graph_, data, options, false) {}

  // With hard rules there may be no layout, and then the error is `too_large`. If `any_will_do`,
  // the first is given.
  Result<Layout> run(Seed seed, bool folded, bool any_will_do = false) {
    const LayOutOptions& options = rules_.options;
    const int tries = rules_.hard   ? (any_will_do ? 8 : greater(8, options.tries))
                      : any_will_do ? 1
                                    : options.tries;
    std::optional<Try> best;
    steps_left_ = (any_will_do ? 3 : tries) * steps_for_a_try;
    bool last = false;
    for (int number = 0; !last; ++number) {
      last = number + 1 == tries || (number > 0 && steps_left_ <= 0);
      if (number % 4 == 0) hand_.clear();  // Some hands cannot be laid out.
      Result<std::optional<Try>> made =
          try_once(number == 0 ? seed : stream(seed, Stream::flow).split(number), folded,
                   effort_for(number, last, any_will_do, best), number);
      if (!made && (number == 0 || made.error().code != ErrorCode::too_large)) return made.error();
      if (made && *made && (!best || (*made)->score() < best->score())) best = std::move(**made);
      if (best && (any_will_do || (best->excess == 0 && best->repeats == 0))) break;
    }
    if (!best)
      return fail(ErrorCode::too_large,
                  {"no way was found to place ", named_room(graph_, hardest_room())});

    return std::move(best->layout);
  }

  // That tries have most often given up at.
  [[nodiscard]] RoomId hardest_room() const {
    return to_u32(std::max_element(gave_up_at_.begin(), gave_up_at_.end()) - gave_up_at_.begin());
  }

 private:
  // A large graph takes more than this for one try, so it gets fewer.
  static constexpr int steps_for_a_try = 200;

  struct Try {
    Layout layout;
    bool crowded = false;  // A door lies by a named spot.
    int excess = 0;        // Of all its corridors: see Site::excess_of.
    int repeats = 0;       // More than were dealt.

    [[nodiscard]] std::tuple<bool, std::size_t, int, int> score() const {
      return {crowded, layout.graph.out_of_range.size(), repeats, excess};
    }
  };

  [[nodiscard]] Effort effort_for(int number, bool last, bool any_will_do,
                                  const std::optional<Try>& best) const {
    if (number == 0 && !rules_.hard) return {first_care_};
    if (number % 8 != 7 && !last && !any_will_do) return {Effort::Care::thorough, 0};
    return {Effort::Care::thorough,
            best ? to_int(best->layout.graph.out_of_range.size()) : INT32_MAX};
  }

  // Doors may first go in any wall, which leaves most choice. If one then lies by a named spot, the
  // level is built again with the walls cut back, unless that would cost a link or a role.
  Result<std::optional<Try>> try_once(Seed seed, bool folded, Effort effort, int number) {
    Result<std::optional<Try>> made = build(whole_, seed, folded, effort, number);
    if (!made || !*made || !(*made)->crowded) return made;
    if (!roomy_) roomy_.emplace(graph_, whole_.outlines.data, rules_.options, true);
    Result<std::optional<Try>> again = build(*roomy_, seed, folded, effort, number);
    const bool as_good = again && *again && roomy_->settler.portal == whole_.settler.portal &&
                         roomy_->menus.strict == whole_.menus.strict &&
                         !(*again)->layout.graph.stand_in;
    return std::move(as_good ? again : made);
  }

  // Nothing if it gave up.
  Result<std::optional<Try>> build(Groundwork& work, Seed seed, bool folded, Effort effort,
                                   int number) {
    Random<> random(seed);
    work.settler.anchor = anchor_for(number);
    const auto plan = work.settler.run(random, stream(seed, Stream::flow));
    if (!plan) return plan.error();
    Site site(graph_, plan->value, work.outlines, work.menus, rules_);
    site.folded = folded || rules_.options.size.has_value();
    if (rules_.options.deal && hand_.empty())
      hand_ = deal_hand(graph_, plan->value, work.menus, site.uses.size(), random);
    site.hand = hand_;
    FlowBuilder builder(site, effort, random);
    const FlowBuilder::Outcome outcome = builder.run();
    steps_left_ -= builder.steps_taken;
    std::optional<Layout> layout = outcome == FlowBuilder::Outcome::built
                                       ? layout_of(site, work.settler.portal)
                                       : std::nullopt;
    if (outcome == FlowBuilder::Outcome::too_large ||
        (layout && (layout->size.area() * layout->floors > max_tiles ||
                    greater(layout->size.width, layout->size.height) > max_side))) {
      return fail(ErrorCode::too_large,
                  {"the level would be larger than a map can be: ", max_side, " tiles a side and ",
                   max_tiles, " in all; use fewer rooms, smaller ones, ones that can turn, or a ",
                   "shorter corridor"});
    }
    if (!layout) {
      ++gave_up_at_[builder.last_room];
      return std::optional<Try>();
    }
    Try made = {std::move(*layout), has_crowded_spot(site, work.settler.portal)};
    choose_pieces(made.layout.graph, site, work.settler.portal, seed);
    made.layout.graph.stand_in = plan->stand_in;
    made.layout.graph.out_of_range.clear();
    for (LinkId link = 0; link < graph_.links.size(); ++link) {
      const int excess = work.settler.portal[link] ? 0 : site.excess_of(link);
      if (excess > 0) made.layout.graph.out_of_range.push_back(link);
      made.excess += excess;
    }
    if (rules_.options.deal) made.repeats = greater(0, repeats_in(site.uses) - repeats_in(hand_));
    return std::optional(std::move(made));
  }

  // To begin with a room that is pinned, or on an edge, tells early where the map lies. But loops
  // are best begun on open ground, so the tries take turns.
  [[nodiscard]] RoomId anchor_for(int number) const {
    List<RoomId> rooms;
    for (const RoomWish& wish : graph_.wishes) {
      if (wish.pin || wish.edge || wish.outside) rooms.push_back(wish.room);
    }
    return rooms.empty() || number % 3 == 2 ? no_room
                                            : rooms[to_size(number - number / 3) % rooms.size()];
  }

  Graph graph_;
  LayOutRules rules_;
  Effort::Care first_care_;
  Groundwork whole_;                 // With doors in any wall.
  std::optional<Groundwork> roomy_;  // With walls cut back from named spots.
  List<int> hand_;
  List<int> gave_up_at_ = List<int>(graph_.rooms.size());
  int steps_left_ = 0;
};

}  // namespace warren::detail
