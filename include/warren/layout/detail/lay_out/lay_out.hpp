// How a designer's graph becomes rooms and corridors. First a plan is found, which has no
// coordinates and is all that can be refused. Then rooms are placed, which always succeeds unless
// the map lacks space, or there are rules about size and place (rules.hpp).
//
//       graph               plan                 a step               finished
//
//     A - B - D      Clockwise round B       [A]==[B]. . .        [A]==[B]==[D]
//      \ /           go D, C and A. The       :    :               |    |
//       C            loop comes before D.     :    :              [  C   ]
//
// 1. checks.hpp refuses bad input, and floors.hpp gives each room its floor.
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
//    bends.hpp, frame.hpp, steering.hpp and starting.hpp serve corners, and the hard rules.
//    finished.hpp      writes the Layout.
// 5. tries.hpp does 3 and 4 again until the corridors are as asked.
// 6. This file begins again if no try fitted. If that is too common, relaxing.hpp says what would
// do.
//
// Throughout, a *design* is a template, a *pose* is one turned or mirrored in one way, and an *end*
// is one end of a link. Other words are starred, like these, where they are defined.
#pragma once

#include "warren/layout/detail/lay_out/checks.hpp"
#include "warren/layout/detail/lay_out/relaxing.hpp"
#include "warren/layout/detail/lay_out/tries.hpp"
#include "warren/layout/lay_out.hpp"

namespace warren::detail {

// Whether lay_out_valid finds a plan, which is all that it takes but space. Links that would be
// portals are made so. The graph must pass can_lay_out.
inline Result<void> can_plan(Graph& graph, const TemplateData& data, const LayOutOptions& options) {
  graph = paced(std::move(graph));
  Groundwork work(graph, data, options, false);
  if (auto ok = work.settler.settle(); !ok) return ok;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    if (work.settler.portal[id] && !crosses_floors(graph, graph.links[id]))
      graph.links[id].kind = LinkKind::portal;
  }
  return {};
}

// How far fixed seeds are asked before the seed's own. A `probe` only asks whether the first of
// them succeeds, which is enough to show that all seeds will.
enum class Doubts : std::uint8_t { none, some, probe };

// The seed's own layout, where a round may fail by being too large or by breaking a hard rule. Near
// the limits, or if the caller has `doubts` of its own, fixed seeds first decide for all. It calls
// `round(seed, folded, any_will_do)`, and all rounds but the seed's first are folded; see Site.
template <class Round>
Result<Layout> within_limits(Seed seed, Doubts doubts, Round round) {
  if (doubts == Doubts::probe) return round(seed_of_round(0, 0), true, true);
  const auto decide = [&] {
    return try_fixed_seeds([&](Seed each) { return round(each, true, true); });
  };
  std::optional<Result<Layout>> fixed;
  if (doubts == Doubts::some && !fixed.emplace(decide())) return std::move(*fixed);
  Result<Layout> first = round(seed, false, false);
  const bool large = first ? greater(first->size.width, first->size.height) > max_square / 4
                           : first.error().code == ErrorCode::too_large;
  if (!large && !fixed) return first;
  if (!fixed) fixed.emplace(decide());
  if (!*fixed || first) return std::move(*fixed ? first : *fixed);
  Retried<Layout> own = *try_own_seed<Layout>(
      seed, [&](Seed each) { return each == seed ? first : round(each, true, false); },
      [&] { return *fixed; });
  own.value.graph.stand_in |= own.stand_in;
  return std::move(own.value);
}

// The graph must pass can_lay_out, and have its floors settled.
inline Result<Layout> lay_out_valid(Graph graph, const TemplateData& data,
                                    const LayOutOptions& options, Seed seed, bool probing = false,
                                    Effort::Care first_care = Effort::Care::quick) {
  const Doubts doubts = probing                          ? Doubts::probe
                        : has_hard_rules(graph, options) ? Doubts::some
                                                         : Doubts::none;
  FlowRounds rounds(std::move(graph), data, options, first_care);
  return within_limits(seed, doubts, [&](Seed each, bool folded, bool any_will_do) {
    return rounds.run(each, folded, any_will_do);
  });
}

}  // namespace warren::detail

namespace warren {

template <RandomEngine Engine>
Result<Layout> lay_out(Graph graph, const TemplateSet& set, const LayOutOptions& options,
                       Seed seed) {
  if (auto ok = detail::can_lay_out(graph, set, options); !ok) return ok.error();
  if (auto ok = detail::settle_floors(graph); !ok) return ok.error();
  Random<Engine> random(detail::stream(seed, detail::Stream::flow));
  const Seed own = random.bits64();
  return detail::with_advice(
      graph, options, [&](const Graph& given, const LayOutOptions& asked, bool probing) {
        return detail::lay_out_valid(given, data_of(set), asked, own, probing);
      });
}

}  // namespace warren
