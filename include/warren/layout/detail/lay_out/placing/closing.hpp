// Closes a loop, by placing all the rooms of an arc in one step.
//
//         [ 3 ]====[ 2 ]
//           |         |         1 to 3: a beam search. Each room is tried in many places after each
//         [ last ]   [ 1 ]      chain so far, and the `width` chains nearest the arc's curve go on.
//           |         |
//         home  ...  stub
//
// The last room is not searched for. The places from which it meets each of its two neighbours are
// boxes (reaches.hpp), and it goes where two overlap.
#pragma once

#include <tuple>

#include "warren/layout/detail/lay_out/placing/arcs.hpp"
#include "warren/layout/detail/lay_out/placing/proposals.hpp"
#include "warren/layout/detail/lay_out/placing/reaches.hpp"

namespace warren::detail {

class Closer {
 public:
  Closer(Site& site, DoorChooser& doors, LaneKeeper& lanes, Proposals& proposals, Random<>& random)
      : site_(site), doors_(doors), lanes_(lanes), proposals_(proposals), random_(random) {}

  // With straight corridors of `length`, but for the two of the last room, which are of `last`.
  // If `bent`, those two may turn a corner. Any link does whose pieces all have one.
  bool close(const OpenArc& arc, Interval length, Interval last, std::size_t width,
             bool bent = false) {
    search(arc, length, arc.rooms() - 1, width);
    proposals_.offers.clear();
    for (std::size_t i = 0; i < beam_.size() && proposals_.offers.size() < 24; ++i)
      fit_last(arc, beam_[i].index, last, length.most, bent);
    return proposals_.build_best(10);
  }

  // The last link takes whatever corridor it needs, the shortest first.
  bool winding(const OpenArc& arc, Interval length, std::size_t width) {
    search(arc, length, arc.rooms(), width);
    keep_cheapest(beam_, 6);
    List<Offer> routed;
    for (const Offer each : beam_) {
      if (const auto tiles = route_home(arc, each.index)) routed.push_back({*tiles, each.index});
      site_.undo_step();
    }
    keep_cheapest(routed, 3);
    for (const Offer each : routed) {
      if (route_home(arc, each.index) && lanes_.mend()) return true;
      site_.undo_step();
    }
    return false;
  }

 private:
  // Leaves in `beam_` the best chains of so many rooms.
  void search(const OpenArc& arc, Interval length, std::size_t rooms, std::size_t width) {
    all_.clear();
    doors_.find_ranges(arc.home(), false, home_);
    aim_arc(site_, arc, (length.least + length.most) / 2, random_, aims_);
    beam_.assign(1, {0, no_proposal});
    for (std::size_t step = 0; step < rooms && !beam_.empty(); ++step) {
      if (rooms > 100) patience_ -= to_int(width);
      if (rooms > 100 && patience_ < 0) site_.folded = true;
      proposals_.offers.clear();
      const int children = 2 * divide_up(to_int(width), to_int(beam_.size()));
      for (const Offer chain : beam_) extend(arc, step, chain, length, children);
      keep_cheapest(proposals_.offers, width);
      beam_ = proposals_.offers;
    }
  }

  // Whether a proposed room that is left by `way_on` has doors for its other links.
  bool has_doors(const Proposal& room, const DoorPlace& way_on) {
    return doors_.fit(room.pose, room.corner, other_end(room.end), room.to, &way_on);
  }

  // The ways on from the last room of a chain, which leave doors for its other links.
  void find_exits(End end, std::uint32_t last) {
    if (last == no_proposal) return doors_.find_ranges(end, false, exits_);
    const Proposal& room = all_[last];
    const Outline& outline = site_.outlines[room.pose];
    const bool plain = site_.plan.rings.next[end] == other_end(room.end) && outline.required == 0;
    exits_.clear();
    for (const Opening& opening : outline.openings) {
      if (!opening.serves(site_.plan.want(end))) continue;
      const DoorRange range = opening.range_for(site_.width_of(end)).moved(room.corner);
      if (range.slide == 0 && range.first.touches(room.to)) continue;
      if (plain || has_doors(room, range.first)) exits_.push_back(range);
    }
  }

  void list_templates(End end, std::uint32_t last) {
    proposed_.clear();
    for (; last != no_proposal; last = site_.hand.empty() ? no_proposal : all_[last].after)
      proposed_.push_back(site_.design_of(all_[last].pose));
    shortlist_.make(site_, site_.beyond(end), proposed_);
  }

  [[nodiscard]] bool is_crossed(const Proposal& room, const Proposal& by) const {
    const TileSet& tiles = site_.outlines[room.pose].tiles;
    const auto [first, second] = by.legs();
    return tiles.meets(moved(first, Point{} - room.corner)) ||
           (!second.empty() && tiles.meets(moved(second, Point{} - room.corner)));
  }

  // Whether it keeps clear of the chain that it follows, and within the caps with it.
  [[nodiscard]] bool clears_chain(const Proposal& each) const {
    const Rect floor = each.corridor();
    const Rect box = each.pose == no_pose ? floor : proposals_.box_of(each);
    const bool once =
        each.pose != no_pose && site_.data.rooms[site_.design_of(each.pose)].uses == 1;
    const Rect reach = box.joined(floor).grown(site_.rules.gap);
    for (std::uint32_t at = each.after; at != no_proposal; at = all_[at].after) {
      while (!once && at != each.after && !all_[at].stretch.overlaps(reach)) {
        at = all_[at].skip;
        if (at == no_proposal) return true;
      }
      const Proposal& other = all_[at];
      const TileSet& tiles = site_.outlines[other.pose].tiles;
      if (is_crossed(other, each)) return false;
      if (at == each.after && each.from.touches(other.to)) return false;
      if (each.pose == no_pose) continue;
      if (once && site_.design_of(each.pose) == site_.design_of(other.pose)) return false;
      if (site_.rules.gap > 0 && box.grown(site_.rules.gap).overlaps(proposals_.box_of(other)))
        return false;
      if (!box.overlaps(proposals_.box_of(other).joined(other.corridor()))) continue;
      const TileSet& own = site_.outlines[each.pose].tiles;
      if (tiles.meets(own, each.corner - other.corner) || is_crossed(each, other)) return false;
    }
    return true;
  }

  // A room that covers a door of the site's would have to be undone later.
  [[nodiscard]] int blocking_cost(const OpenArc& arc, Rect box) const {
    int cost = 0;
    for (const Stub& stub : site_.stubs) {
      if (stub.end != arc.ends[0] && box.overlaps(stub.door.corridor(3))) cost += 6;
    }
    return cost;
  }

  // How far the nearest door of a last room is from home.
  [[nodiscard]] int gap_to_home(const Proposal& each) const {
    int least = horizon;
    for (const Opening& opening : site_.outlines[each.pose].openings) {
      const DoorRange own = opening.range_for(1);
      for (const DoorRange& home : home_) {
        const DoorPlace door = own.facing(home.first.at - each.corner).moved(each.corner);
        if (door.touches(each.to)) continue;
        const DoorPlace target = home.facing(door.at);
        const Point way = target.front().corner() - door.front().corner();
        const int behind = greater(0, -dot(way, direction(door.side))) +
                           greater(0, dot(way, direction(target.side)));
        least = lesser(least, manhattan(way, {}) + 2 * behind);
      }
    }
    return least;
  }

  // The first of the cheapest. The last takes its place.
  static std::uint32_t take_cheapest(List<Offer>& offers) {
    int least = INT32_MAX;
    for (const Offer each : offers) least = lesser(least, each.cost);
    Offer* found = offers.begin();
    while (found->cost != least) ++found;
    const Offer taken = std::exchange(*found, offers.back());
    offers.pop_back();
    return taken.index;
  }

  // Offers up to so many `children`: the chain with one more room. Of many samples, only the
  // cheapest are tested for space, which is the slow part.
  void extend(const OpenArc& arc, std::size_t step, Offer chain, Interval length, int children) {
    const End end = arc.ends[step];
    const std::uint32_t last = chain.index;
    find_exits(end, last);
    if (exits_.empty()) return;
    list_templates(end, last);
    samples_.clear();
    untried_.clear();
    const bool bent = site_.must_bend(end);
    for (int i = 0; i < (bent ? 24 : 8) * children; ++i) {
      const DoorPlace door = proposals_.any_door(exits_);
      const Fit& fit = shortlist_.draw(random_);
      Proposal each =
          bent ? proposals_.sample_bent(end, door, fit, length)
               : proposals_.sample(end, door, fit, random_.between(length.least, length.most));
      if (each.pose == no_pose) continue;
      const Point off_aim = proposals_.box_of(each).center() - aims_[step];
      each.after = last;
      each.cost =
          chain.cost / 2 + (step + 1 == arc.rooms() ? 2 * gap_to_home(each) : length_of(off_aim));
      each.cost += straying(site_, site_.beyond(end), proposals_.box_of(each)) / 3;
      untried_.push_back({each.cost, to_u32(samples_.size())});
      samples_.push_back(each);
    }
    const bool forks = last != no_proposal && site_.ends_at(site_.room_of(end)).size() > 2;
    while (children > 0 && !untried_.empty()) {
      Proposal& each = samples_[take_cheapest(untried_)];
      if (!proposals_.is_free(each) || !clears_chain(each)) continue;
      if (forks && !has_doors(all_[last], each.from)) continue;
      each.cost += blocking_cost(arc, proposals_.box_of(each));
      proposals_.set_stretch(each);
      proposals_.offer(each);
      --children;
    }
  }

  // The two doors of a reach, for a room at `corner`: the other room's first.
  std::pair<DoorPlace, DoorPlace> doors_of(const Reach& reach, Point corner) {
    const DoorRange own = reach.own.moved(corner);
    const Point at = any_tile(own.places().clipped(reach.other->across));
    return {reach.other->before_bend.value_or(reach.other->range.facing(at)), own.facing(at)};
  }

  Point any_tile(Rect box) {
    Dice dice(random_.bits());
    const int x = dice.below(box.width);
    return box.corner() + Point{x, dice.below(box.height)};
  }

  // Each of one link's is tried with each of the other's, so there must not be too many bent ones.
  void find_targets(End end, View<const DoorRange> ranges, Interval length, bool bent,
                    List<Target>& targets) {
    constexpr std::size_t most = 32;
    const bool must_bend = site_.must_bend(end);
    list_targets(must_bend ? View<const DoorRange>() : ranges, length, targets);
    if (!bent && !must_bend) return;
    const std::size_t straight = targets.size();
    add_bent_targets(ranges, length, targets);
    for (; targets.size() > straight + most; targets.pop_back())
      targets[straight + random_.below(to_u32(targets.size() - straight))] = targets.back();
  }

  // Proposes the last room of the arc after one chain, in up to four ways.
  void fit_last(const OpenArc& arc, std::uint32_t last, Interval length, int asked, bool bent) {
    const End end = arc.ends[arc.rooms() - 1];
    find_exits(end, last);
    list_templates(end, last);
    const std::size_t enough = proposals_.offers.size() + (last == no_proposal ? 24 : 4);
    const auto from = to_size(&shortlist_.draw(random_) - shortlist_.fits.data());
    find_targets(end, exits_, length, bent, in_targets_);
    find_targets(arc.home(), home_, length, bent, out_targets_);
    bent = bent || site_.must_bend(end) || site_.must_bend(arc.home());
    const int apart = measure_targets(in_targets_, out_targets_);
    const Want way_in = site_.plan.want(other_end(end));
    const Want way_out = site_.plan.want(arc.ends.back());
    for (std::size_t i = 0; i < shortlist_.fits.size() && proposals_.offers.size() < enough; ++i) {
      const Fit& fit = shortlist_.fits[(from + i) % shortlist_.fits.size()];
      const Size size = site_.data.rooms[fit.design].size;
      const int span = greater(size.width, size.height);
      if (apart >= span) continue;
      for (std::uint32_t poses = fit.poses; poses != 0; poses &= poses - 1) {
        const PoseId pose = lowest_pose(site_.data, fit, poses);
        find_reaches(site_.outlines[pose], way_in, in_targets_, span, ins_);
        if (ins_.empty()) continue;
        find_reaches(site_.outlines[pose], way_out, out_targets_, span, outs_);
        for (const Reach& in : ins_) {
          for (const Reach& out : outs_) {
            if (in.corners.overlaps(out.corners) &&
                (!bent || proposals_.offers.size() < enough + 12))
              propose_last(arc, {last, end, pose}, in, out, asked);
          }
        }
      }
    }
  }

  void propose_last(const OpenArc& arc, Proposal room, const Reach& in, const Reach& out,
                    int asked) {
    room.corner = any_tile(in.corners.clipped(out.corners));
    std::tie(room.from, room.to) = doors_of(in, room.corner);
    Proposal closing = {to_u32(all_.size()), arc.ends.back()};
    std::tie(closing.to, closing.from) = doors_of(out, room.corner);
    if (!proposals_.is_free(room) || !proposals_.is_free(closing)) return;
    if (!clears_chain(room) || !has_doors(room, closing.from)) return;
    proposals_.set_stretch(room);
    all_.push_back(room);
    if (!clears_chain(closing)) return all_.pop_back();
    for (std::uint32_t at = closing.after; at != no_proposal; at = all_[at].after)
      closing.cost = greater(closing.cost, proposals_.sprawl(proposals_.box_of(all_[at])));
    closing.cost += blocking_cost(arc, proposals_.box_of(room));
    closing.cost += straying(site_, site_.beyond(room.end), proposals_.box_of(room));
    for (const Proposal* each : {&room, &closing})
      closing.cost += 20 * (is_bent(each->from, each->to)
                                ? 1
                                : greater(0, length_between(each->from, each->to) - asked));
    proposals_.offer(closing);
  }

  // Builds a chain, and a winding corridor from it to home. Returns that one's length.
  std::optional<int> route_home(const OpenArc& arc, std::uint32_t last) {
    const End end = arc.ends.back();
    if (!proposals_.place_chain(last)) return std::nullopt;
    find_exits(end, last);
    const auto length = lanes_.connect(end, exits_, home_, {0, horizon}, false, 1'500);
    return length && proposals_.add_doors(arc.ends[0]) ? length : std::nullopt;
  }

  Site& site_;
  DoorChooser& doors_;
  LaneKeeper& lanes_;
  Proposals& proposals_;
  List<Proposal>& all_ = proposals_.all;
  Random<>& random_;
  Shortlist shortlist_;
  List<DesignId> proposed_;
  List<Point> aims_;  // For the middle of each room.
  List<DoorRange> home_;
  List<DoorRange> exits_;
  List<Offer> beam_;
  List<Proposal> samples_;
  List<Offer> untried_;
  List<Target> in_targets_;
  List<Target> out_targets_;
  List<Reach> ins_;
  List<Reach> outs_;
  // The two sides of a long narrow loop are apt to run into each other. After so many rooms of such
  // loops have been tried, the site is folded.
  int patience_ = 1'000'000;
};

}  // namespace warren::detail
