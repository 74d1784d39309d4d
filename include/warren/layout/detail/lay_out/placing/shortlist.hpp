// Draws a template for a room that is about to be placed.
#pragma once

#include <algorithm>
#include <bit>

#include "warren/layout/detail/lay_out/placing/site.hpp"
#include "warren/templates/detail/stamper.hpp"

namespace warren::detail {

// The templates that one room may have now, with their odds.
class Shortlist {
 public:
  // They have the room's role if they can, and then are not those of its neighbours. `proposed`
  // are the templates of a chain that leads to it, from its neighbour back.
  void make(const Site& site, RoomId room, View<const DesignId> proposed = {}) {
    shunned_.clear();
    if (!proposed.empty()) shunned_.push_back(proposed[0]);
    for (const End end : site.ends_at(room)) {
      const RoomId other = site.beyond(end);
      const Menu& menu = site.menu_of(other);
      if (site.placed(other)) {
        shunned_.push_back(site.design_of(site.places[other].pose));
      } else if (other != room && (menu.preferred == 1 || menu.fits.size() == 1)) {
        shunned_.push_back(menu.fits[0].design);
      }
    }
    fits.clear();
    sums_.clear();
    doors_.clear();
    draws_ = site.ends_at(room).size() > 3 ? 1 + site.setbacks : 1;
    for (const bool any_role : {false, true}) {
      for (const bool may_repeat : {false, true}) {
        if (fits.empty()) add(site, room, any_role, may_repeat, proposed);
      }
    }
  }

  List<Fit> fits;  // Never empty.

  // By the odds. But a busy room that has given trouble takes the roomiest of several draws.
  const Fit& draw(Random<>& random) const {
    std::size_t best = 0;
    for (int i = 0; i < draws_; ++i) {
      const auto at = to_size(
          std::upper_bound(sums_.begin(), sums_.end(), random.below(sums_.back())) - sums_.begin());
      if (i == 0 || doors_[at] > doors_[best]) best = at;
    }
    return fits[best];
  }

 private:
  void add(const Site& site, RoomId room, bool any_role, bool may_repeat,
           View<const DesignId> proposed) {
    // With `deal` only the least used count, and of those the ones in the hand.
    const auto wear = [&](DesignId design) {
      if (site.hand.empty()) return 0;
      const int uses =
          site.uses[design] + to_int(std::count(proposed.begin(), proposed.end(), design));
      return 2 * uses + (uses < site.hand[design] ? 0 : 1);
    };
    int least = site.hand.empty() ? 0 : INT32_MAX;
    for (const Fit& fit :
         site.hand.empty() ? View<const Fit>() : site.menu_of(room).choices(any_role)) {
      if (site.may_use(room, fit.design)) least = lesser(least, wear(fit.design));
    }
    for (const Fit& fit : site.menu_of(room).choices(any_role)) {
      const bool repeats = is_among(fit.design, shunned_);
      if (!site.may_use(room, fit.design) || (repeats && !may_repeat) || wear(fit.design) > least)
        continue;
      const std::uint32_t odds = to_u32(fit.weight) * appeal(fit, site.graph.rooms[room].intensity);
      sums_.push_back(odds + (sums_.empty() ? 0 : sums_.back()));
      fits.push_back(fit);
      if (draws_ > 1) doors_.push_back(site.outlines[site.data.first_pose[fit.design]].most_doors);
    }
  }

  List<DesignId> shunned_;    // Those of its neighbours.
  List<std::uint32_t> sums_;  // Of the odds, running.
  List<int> doors_;           // The most that each can have.
  int draws_ = 1;
};

inline PoseId draw_pose(const TemplateData& data, const Fit& fit, Random<>& random) {
  std::uint32_t poses = fit.poses;
  for (auto skip = random.below(to_u32(std::popcount(poses))); skip > 0; --skip) poses &= poses - 1;
  return lowest_pose(data, fit, poses);
}

}  // namespace warren::detail
