// With `deal`, the templates that a level should have are drawn before any room is placed. If each
// room drew its own, those that fit most easily would come most often.
#pragma once

#include "warren/layout/detail/lay_out/planning/plan.hpp"
#include "warren/templates/detail/stamper.hpp"

namespace warren::detail {

// How many of each template. The choosiest rooms draw first, each from the least dealt that suit
// it.
inline List<int> deal_hand(const Graph& graph, const FlowPlan& plan, const Menus& menus,
                           std::size_t designs, Random<>& random) {
  const auto choices = [&](RoomId room) {
    const Menu& menu = menus.menus[plan.menu[room]];
    return menu.choices(menu.preferred == 0);
  };
  List<RoomId> order;
  for (RoomId room = 0; room < graph.rooms.size(); ++room) order.push_back(room);
  sort(order, [&](RoomId a, RoomId b) { return choices(a).size() < choices(b).size(); });
  List<int> hand(designs);
  for (const RoomId room : order) {
    const auto dealt = [&](const Fit& fit) {
      return fit.uses != 0 && hand[fit.design] >= fit.uses ? INT32_MAX : hand[fit.design];
    };
    int least = INT32_MAX;
    for (const Fit& fit : choices(room)) least = lesser(least, dealt(fit));
    DesignId drawn = 0;
    std::uint32_t total = 0;
    for (const Fit& fit : choices(room)) {
      if (dealt(fit) != least) continue;
      const std::uint32_t odds = to_u32(fit.weight) * appeal(fit, graph.rooms[room].intensity);
      total += odds;
      if (random.below(total) < odds) drawn = fit.design;
    }
    ++hand[drawn];
  }
  return hand;
}

// The rooms that share their template with an earlier one.
inline int repeats_in(View<const int> uses) {
  int repeats = 0;
  for (const int each : uses) repeats += greater(0, each - 1);
  return repeats;
}

}  // namespace warren::detail
