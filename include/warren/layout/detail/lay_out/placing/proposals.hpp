// Rooms that might be placed next, and the choice among them.
//
// A *proposal* is a room at the end of a corridor. It is not on the site, so it is cheap
// to make many. One may follow another, and then the last stands for the whole *chain*:
//
//     placed room ==== [ 0 ] ==== [ 2 ]      the chain of 2 is 0, 2
//          |             '======= [ 3 ]      that of 3 is 0, 3
//          '========== [ 1 ]
#pragma once

#include "warren/layout/detail/lay_out/placing/lanes.hpp"
#include "warren/layout/detail/lay_out/placing/shortlist.hpp"

namespace warren::detail {

inline constexpr std::uint32_t no_proposal = UINT32_MAX;

struct Proposal {
  std::uint32_t after = no_proposal;  // The one that it follows, in Proposals::all.
  End end = no_end;                   // The link, at the room before.
  PoseId pose = no_pose;              // With none, the room is placed and the link closes a loop.
  Point corner = {};
  DoorPlace from = {};
  DoorPlace to = {};
  int cost = 0;
  // So that a long chain need not be walked room by room: `stretch` holds all from this one back to
  // `skip`, but not that. These are `rooms` in all.
  std::uint32_t skip = no_proposal;
  std::uint32_t rooms = 1;
  Rect stretch = {};

  [[nodiscard]] std::array<Rect, 2> legs() const { return legs_between(from, to); }
  // The box round its corridor.
  [[nodiscard]] Rect corridor() const {
    const auto [first, second] = legs();
    return second.empty() ? first : first.joined(second);
  }
};

// A proposal's number, with what it costs.
struct Offer {
  int cost;
  std::uint32_t index;
};

// Leaves the cheapest few, in order.
inline void keep_cheapest(List<Offer>& offers, std::size_t most = SIZE_MAX) {
  sort(offers, [](Offer a, Offer b) { return a.cost < b.cost; });
  offers.resize(lesser(offers.size(), most));
}

class Proposals {
 public:
  Proposals(Site& site, DoorChooser& doors, LaneKeeper& lanes, Random<>& random)
      : site_(site), doors_(doors), lanes_(lanes), random_(random) {}

  List<Proposal> all;
  List<Offer> offers;  // The chains to choose among, each by its last room.

  void offer(const Proposal& each) {
    offers.push_back({each.cost, to_u32(all.size())});
    all.push_back(each);
  }

  // A room in some pose of `fit`, with a door across from `from`. The pose is no_pose if it has
  // none.
  Proposal sample(End end, const DoorPlace& from, const Fit& fit, int length) {
    const PoseId pose = draw_pose(site_.data, fit, random_);
    Dice dice(random_.bits());
    const Opening* chosen = nullptr;
    int count = 0;
    const Side facing = opposite(from.side);
    const Want want = site_.plan.want(other_end(end));
    for (const Opening& opening : site_.outlines[pose].openings) {
      if (opening.whole.side == facing && opening.serves(want) && dice.below(++count) == 0)
        chosen = &opening;
    }
    if (chosen == nullptr) return {};
    const DoorRange range = chosen->range_for(from.width);
    const DoorPlace door = range.first.slid(dice.below(range.slide + 1));
    const Point corner = from.at + direction(from.side) * (length + 1) - door.at;
    return {no_proposal, end, pose, corner, from, door.moved(corner)};
  }

  // The same round a corner, by a corridor of some such length.
  Proposal sample_bent(End end, const DoorPlace& from, const Fit& fit, Interval length) {
    if (length.most == 0) return {};
    const int lead = random_.between(0, length.most - 1);
    const Side toward = random_.chance(50) ? clockwise(from.side) : anticlockwise(from.side);
    const Interval rest = rest_after(lead, length);
    Proposal each =
        sample(end, turned_door(from, lead, toward), fit, random_.between(rest.least, rest.most));
    each.from = from;
    return each;
  }

  DoorPlace any_door(View<const DoorRange> ranges) {
    Dice dice(random_.bits());
    const DoorRange& range = ranges[dice.below(to_int(ranges.size()))];
    return range.first.slid(dice.below(range.slide + 1));
  }

  [[nodiscard]] Rect box_of(const Proposal& each) const {
    return site_.outlines[each.pose].at(each.corner);
  }

  // Readies a room for others to follow. Two stretches of one length join, as in skew binary.
  void set_stretch(Proposal& each) const {
    each.stretch = box_of(each).joined(each.corridor());
    each.skip = each.after;
    if (each.after == no_proposal || all[each.after].skip == no_proposal) return;
    const Proposal& near_one = all[each.after];
    const Proposal& far_one = all[near_one.skip];
    if (near_one.rooms != far_one.rooms) return;
    each.skip = far_one.skip;
    each.rooms = 1 + 2 * far_one.rooms;
    each.stretch = each.stretch.joined(near_one.stretch).joined(far_one.stretch);
  }

  // Whether the ground is free for it, going by what is on the site.
  [[nodiscard]] bool is_free(const Proposal& each) const {
    if (site_.must_bend(each.end) && !site_.has_corner_for(each.end, each.from, each.to))
      return false;
    return takes_corridor(each) &&
           (each.pose == no_pose || site_.takes(site_.beyond(each.end), each.pose, each.corner));
  }

  // What it costs the map in compactness to have a room there.
  [[nodiscard]] int sprawl(Rect box) const {
    const Rect now = site_.bounds;
    const Rect then = now.joined(box);
    const Point off = box.center() - now.center();
    const int longer = greater(then.width, then.height) - greater(now.width, now.height);
    const int from_middle = (manhattan(off, {}) + chebyshev(off, {})) / 2;
    return 2 * (then.width + then.height - now.width - now.height) + longer + from_middle;
  }

  // Builds one chain of `offers`. The cheapest `compared` that fit are each built on trial, to add
  // what their other doors cost. If none stands, the site is as it was.
  bool build_best(std::size_t compared) {
    keep_cheapest(offers);
    tried_.clear();
    for (const auto [cost, last] : offers) {
      if (tried_.size() == compared) break;
      if (all[last].after == no_proposal && !is_free(all[last])) continue;
      if (const std::optional<int> more = build(last)) tried_.push_back({cost + *more, last});
      site_.undo_step();
    }
    keep_cheapest(tried_, 3);
    for (const Offer each : tried_) {
      if (build(each.index) && lanes_.mend()) return true;
      site_.undo_step();
    }
    return false;
  }

  bool place_room(const Proposal& each) {
    if (!site_.takes(site_.beyond(each.end), each.pose, each.corner)) return false;
    site_.add_room(site_.beyond(each.end), each.pose, each.corner);
    return true;
  }

  // Adds the rooms and corridors of a chain, but gives no more doors.
  bool place_chain(std::uint32_t last) {
    chain_.clear();
    for (std::uint32_t at = last; at != no_proposal; at = all[at].after) chain_.push_back(at);
    for (std::size_t i = chain_.size(); i-- > 0;) {
      const Proposal& each = all[chain_[i]];
      if (!takes_corridor(each)) return false;
      site_.add_link(each.end, each.from, each.to);
      if (each.pose != no_pose && !place_room(each)) return false;
    }
    return true;
  }

  // Gives stubs to the rooms that this step placed, in a chain that began at `first`. Returns how
  // poor their prospects are.
  std::optional<int> add_doors(End first) {
    if (!site_.keeps_rules()) return std::nullopt;
    const std::size_t old = site_.stubs.size();
    End end = first;
    for (const RoomId room : site_.new_rooms()) {
      const End in = other_end(end);
      const Site::Place place = site_.places[room];
      end = site_.plan.rings.next[in];
      const DoorPlace* const way_on =
          end != in && site_.built[link_of(end)] ? &site_.doors[end] : nullptr;
      if (!doors_.fit(place.pose, place.corner, in, site_.doors[in], way_on)) return std::nullopt;
      doors_.add_stubs(place.corner);
    }
    // Each door of a loop from a room to itself was chosen without regard to the other.
    if (end != first && site_.built[link_of(end)] && site_.beyond(end) == site_.room_of(first) &&
        end != other_end(first) && !doors_.in_order(site_.room_of(first))) {
      return std::nullopt;
    }
    int cost = 0;
    for (std::size_t i = site_.stubs.size(); i-- > old;) cost += doors_.improve(site_.stubs[i]);
    for (const RoomId room : site_.new_rooms()) cost += crowding(site_.box_of(room), old);
    return cost;
  }

 private:
  [[nodiscard]] bool takes_corridor(const Proposal& each) const {
    const auto [first, second] = each.legs();
    return site_.ground.takes_corridor(first) && site_.ground.takes_corridor(second);
  }

  std::optional<int> build(std::uint32_t last) {
    return place_chain(last) ? add_doors(all[chain_.back()].end) : std::nullopt;
  }

  // How much a room takes of the space before the doors of the first `count` stubs. A large branch
  // wants more of it, and minds more.
  [[nodiscard]] int crowding(Rect box, std::size_t count) const {
    int cost = 0;
    for (const Stub& stub : View(site_.stubs.data(), count)) {
      const int load = site_.load_of(stub.end);
      const Rect space = doors_.space_before(stub.end, stub.door, 100 + 40 * load);
      const Rect taken = space.clipped(box);
      if (!taken.empty()) cost += (4 + load) * taken.width * taken.height / space.width;
    }
    return cost;
  }

  Site& site_;
  DoorChooser& doors_;
  LaneKeeper& lanes_;
  Random<>& random_;
  List<std::uint32_t> chain_;
  List<Offer> tried_;
};

}  // namespace warren::detail
