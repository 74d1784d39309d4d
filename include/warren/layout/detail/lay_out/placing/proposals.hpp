// Rooms that might be placed next, and the choice among them.
#pragma once

#include "warren/layout/detail/lay_out/placing/lanes.hpp"
#include "warren/layout/detail/lay_out/placing/shortlist.hpp"

namespace warren::detail {

// A room at the end of a straight corridor. It may follow another that is only proposed.
struct Proposal {
  static constexpr std::uint32_t first = UINT32_MAX;

  std::uint32_t after = first;   // An index into Proposals::all.
  End end = no_end;              // The link, at the room before.
  std::uint32_t pose = no_pose;  // With none, the room is placed and the link closes a loop.
  Point corner = {};
  Port from = {};
  Port to = {};
  int cost = 0;
  // So that a long chain need not be walked room by room: `stretch` holds all from this one back to
  // `skip`, but not that. These are `rooms` in all.
  std::uint32_t skip = first;
  std::uint32_t rooms = 1;
  Rect stretch = {};
};

class Proposals {
 public:
  Proposals(Site& site, DoorChooser& doors, LaneKeeper& lanes, Random<>& random)
      : site_(site), doors_(doors), lanes_(lanes), random_(random) {}

  List<Proposal> all;

  // A room in some pose of `fit`, with a door across from `from`. The pose is no_pose if it has
  // none.
  Proposal sample(End end, const Port& from, const Fit& fit, int length) {
    const std::uint32_t pose = draw_pose(site_.outlines.data, fit, random_);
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
    const Berth berth = chosen->berth(from.width);
    const Port door = berth.first.slid(dice.below(berth.slide + 1));
    const Point corner = from.at + direction(from.side) * (length + 1) - door.at;
    return {Proposal::first, end, pose, corner, from, door.moved(corner)};
  }

  Port any_port(View<const Berth> berths) {
    Dice dice(random_.bits());
    const Berth& berth = berths[dice.below(to_int(berths.size()))];
    return berth.first.slid(dice.below(berth.slide + 1));
  }

  [[nodiscard]] Rect box_of(const Proposal& each) const {
    return site_.outlines[each.pose].at(each.corner);
  }

  // Keeps a room that others may follow. Two stretches of one length join, as in skew binary.
  void add_to_chain(Proposal each) {
    each.stretch = box_of(each).joined(each.from.corridor(length_between(each.from, each.to)));
    each.skip = each.after;
    if (each.after != Proposal::first && all[each.after].skip != Proposal::first) {
      const Proposal& near_one = all[each.after];
      const Proposal& far_one = all[near_one.skip];
      if (near_one.rooms == far_one.rooms) {
        each.skip = far_one.skip;
        each.rooms = 1 + 2 * far_one.rooms;
        each.stretch = each.stretch.joined(near_one.stretch).joined(far_one.stretch);
      }
    }
    all.push_back(each);
  }

  // Whether the ground is free for it, going by what is on the site.
  [[nodiscard]] bool is_free(const Proposal& each) const {
    return site_.ground.takes_corridor(each.from.corridor(length_between(each.from, each.to))) &&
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

  // Builds one chain of those that end at `lasts`, which are in order of cost: the best of the
  // first `compared` that fit. If none stands, the site is as it was at `mark`.
  bool build_best(View<const std::uint32_t> lasts, int compared, const Site::Mark& mark) {
    ranked_.clear();
    for (std::size_t i = 0; i < lasts.size() && to_int(ranked_.size()) < compared; ++i) {
      if (all[lasts[i]].after == Proposal::first && !is_free(all[lasts[i]])) continue;
      if (const std::optional<int> cost = build(lasts[i], mark))
        ranked_.push_back({*cost + all[lasts[i]].cost, lasts[i]});
      site_.restore(mark);
    }
    sort(ranked_, [](Ranked a, Ranked b) { return a.cost < b.cost; });
    for (const Ranked each : View(ranked_.data(), lesser<std::size_t>(ranked_.size(), 3))) {
      if (build(each.last, mark) && lanes_.mend(mark)) return true;
      site_.restore(mark);
    }
    return false;
  }

  // Adds the rooms and corridors of a chain, but gives no more doors.
  bool raise(std::uint32_t last) {
    chain_.clear();
    for (std::uint32_t at = last; at != Proposal::first; at = all[at].after) chain_.push_back(at);
    for (std::size_t i = chain_.size(); i-- > 0;) {
      const Proposal& each = all[chain_[i]];
      if (!site_.ground.takes_corridor(each.from.corridor(length_between(each.from, each.to))))
        return false;
      site_.add_link(each.end, each.from, each.to);
      if (each.pose == no_pose) continue;
      if (!site_.takes(site_.beyond(each.end), each.pose, each.corner)) return false;
      site_.add_room(site_.beyond(each.end), each.pose, each.corner);
    }
    return true;
  }

  // Gives doors to the other links of the rooms placed since `mark`, each of which was entered by
  // the end that follows `first` round their face. Returns how poor their prospects are.
  std::optional<int> add_doors(End first, const Site::Mark& mark) {
    const std::size_t old = site_.stubs.size();
    End end = first;
    for (std::size_t i = mark.rooms; i < site_.rooms.size(); ++i) {
      const End in = other_end(end);
      const Site::Place place = site_.places[site_.rooms[i]];
      end = site_.plan.rings.next[in];
      const bool on = end != in && site_.built[end / 2];
      if (!doors_.fit(place.pose, place.corner, in, site_.doors[in],
                      on ? &site_.doors[end] : nullptr))
        return std::nullopt;
      doors_.add_stubs(place.corner);
    }
    // Each door of a loop from a room to itself was chosen without regard to the other.
    if (end != first && site_.built[end / 2] && site_.beyond(end) == site_.room_of(first) &&
        end != other_end(first) && !doors_.in_order(site_.room_of(first))) {
      return std::nullopt;
    }
    int cost = 0;
    for (std::size_t i = site_.stubs.size(); i-- > old;) cost += doors_.improve(site_.stubs[i]);
    for (std::size_t i = mark.rooms; i < site_.rooms.size(); ++i)
      cost += crowding(site_.box_of(site_.rooms[i]), old);
    return cost;
  }

 private:
  struct Ranked {
    int cost;
    std::uint32_t last;
  };

  std::optional<int> build(std::uint32_t last, const Site::Mark& mark) {
    if (!raise(last)) return std::nullopt;
    return add_doors(all[chain_.back()].end, mark);
  }

  // How much a room takes of the space before the doors of the first `count` stubs. A large branch
  // wants more of it, and minds more.
  [[nodiscard]] int crowding(Rect box, std::size_t count) const {
    int cost = 0;
    for (const Stub& stub : View(site_.stubs.data(), count)) {
      const int load = site_.load_of(stub.end);
      const Rect space = doors_.apron(stub.end, stub.door, 100 + 40 * load);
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
  List<Ranked> ranked_;
};

}  // namespace warren::detail
