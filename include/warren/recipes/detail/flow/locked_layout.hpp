// From a designer's graph to a layout with its locks, with or without wishes that vary.
#pragma once

#include "warren/layout/detail/lay_out/lay_out.hpp"
#include "warren/recipes/detail/flow/looped_locks.hpp"
#include "warren/recipes/detail/flow/redrawing.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class LockedLayout {
 public:
  LockedLayout(const TemplateData& data, const LayOutOptions& options, const Puzzle& puzzle)
      : data_(data), options_(options), puzzle_(puzzle) {}

  // The graph must pass can_lay_out, and its wishes can_grant. See Doubts for `probing`.
  [[nodiscard]] Result<Layout> run(const Graph& graph, Seed seed, bool probing) const {
    int varied = 0;
    for (const RoomWish& wish : graph.wishes) varied += varies(wish) ? 1 : 0;
    if (varied == 0)
      return locked(lay_out_valid(graph, data_, options_, layout_seed(seed), probing), graph, seed);

    // The two extremes decide for every seed, but for space.
    const Graph most = grant_wishes(graph, draw_grants<Engine>(graph, Amount::most, 0));
    Result<void> ok = can_build(grant_wishes(graph, draw_grants<Engine>(graph, Amount::fewest, 0)));
    if (!ok) return refusal(graph, "fewest", ok.error());
    if (ok = can_build(most); !ok) return refusal(graph, "most", ok.error());
    const int budget = mending_budget(most.links.size());
    const bool doubts = varied * most_tries_for_a_wish > budget || may_outgrow_a_map(most) ||
                        has_hard_rules(graph, options_);
    return within_limits(seed,
                         probing  ? Doubts::probe
                         : doubts ? Doubts::some
                                  : Doubts::none,
                         [&](Seed each, bool folded, bool any_will_do) {
                           return round(graph, budget, each, folded, any_will_do);
                         });
  }

 private:
  static Seed layout_seed(Seed seed) { return Random<Engine>(stream(seed, Stream::flow)).bits64(); }

  // A fault that the graph has as it is written is told with its own rooms and links.
  [[nodiscard]] Error refusal(Graph graph, const char* extreme, const Error& error) const {
    if (auto ok = can_plan(graph, data_, options_); !ok && error.code == ok.error().code)
      return ok.error();
    return fail(error.code,
                {"with the ", extreme, " rooms that `chance` and `repeat` allow, ", error});
  }

  // If its rooms were the largest, and all in a row.
  [[nodiscard]] bool may_outgrow_a_map(const Graph& graph) const {
    int side = 0;
    for (const RoomTemplate& design : data_.rooms)
      side = greater(side, greater(design.size.width, design.size.height));
    return to_int(graph.rooms.size()) * (side + options_.corridor.most) > max_square;
  }

  // All that can be known of a graph without building it.
  [[nodiscard]] Result<void> can_build(Graph graph) const {
    Result<void> ok = small_enough(graph);
    if (ok) ok = can_plan(graph, data_, options_);
    return ok ? lock_keeping_loops<Engine>(graph, puzzle_, 0) : ok;
  }

  // The lock stage paces the rooms afresh, but an intensity that was set by hand stays.
  [[nodiscard]] Result<Layout> locked(Result<Layout> layout, const Graph& given, Seed seed) const {
    if (!layout) return layout;
    if (auto ok = lock_keeping_loops<Engine>(layout->graph, puzzle_, seed); !ok) return ok.error();
    for (RoomId id = 0; id < given.rooms.size(); ++id) {
      const Room& room = given.rooms[id];
      if (room.depth != 0) continue;
      if (room.intensity != 0) layout->graph.rooms[id].intensity = room.intensity;
      layout->graph.rooms[id].critical |= room.critical;
    }
    return layout;
  }

  [[nodiscard]] Result<Layout> round(const Graph& graph, int budget, Seed seed, bool folded,
                                     bool any_will_do) const {
    const auto build = [&](const List<Grant>& grants) {
      const Graph granted = grant_wishes(graph, grants);
      return locked(
          FlowRounds(granted, data_, options_).run(layout_seed(seed), folded, any_will_do), granted,
          seed);
    };
    Result<Layout> drawn = build(draw_grants<Engine>(graph, Amount::drawn, seed));
    if (drawn || drawn.error().code == ErrorCode::too_large) return drawn;
    const auto works = [&](const List<Grant>& grants) {
      return static_cast<bool>(can_build(grant_wishes(graph, grants)));
    };
    if (const auto mended = Redrawing<Engine, decltype(works)>(graph, budget, works).run(seed))
      return build(*mended);
    return fail(ErrorCode::does_not_fit,
                {"too many of the rooms that have `chance` or `repeat` depend on each other; give "
                 "fewer rooms those, or mend such faults as this: ",
                 drawn.error()});
  }

  const TemplateData& data_;
  const LayOutOptions& options_;
  const Puzzle& puzzle_;
};

}  // namespace warren::detail
