// Makes one part of a side-view map whole: from each place that the body could fit its way to, each
// of its anchors is surely reached. A level of whole parts is safe whatever else is possible.
//
// Any two cells side by side fall to places that a step or a straight drop joins, and a ladder down
// the drop makes that a way back. So ladders always succeed, but for spikes and holes:
//
//     ....       ....
//     ##..  -->  ##H.
//     ##..       ##H.
//     ####       ####
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/query/detail/jumps/footings.hpp"

namespace warren::detail::side {

class Mender {
 public:
  explicit Mender(const Body& body) : body_(body), moves_(map, body) {}
  Mender(const Mender&) = delete;
  Mender& operator=(const Mender&) = delete;
  ~Mender() = default;

  // All is solid until it is drawn. Call map.settle() after that.
  void begin(Rect area) {
    corner_ = area.corner();
    map.reset(area.size(), body_.height);
    own_.assign(to_size(map.cells()), false);
    region_.clear();
    anchors_.clear();
    edits.clear();
    trap.reset();
  }
  // Only its `own` cells may be changed.
  void draw(Point at, Stuff stuff, bool own) {
    map.draw(cell(at), stuff);
    own_[cell(at)] = own;
  }
  void keep(int kept) { own_[kept] = false; }

  [[nodiscard]] int cell(Point at) const { return map.cell(at - corner_); }
  [[nodiscard]] Point point(int of) const { return map.point(of) + corner_; }

  bool edit(int at, Stuff stuff) {
    if (!own_[at] || map.stuff(at) == stuff || map.stuff(at) == Stuff::solid) return false;
    edits.push_back({at, map.stuff(at), stuff});
    map.change(at, stuff);
    return true;
  }

  // False if it is no place.
  bool anchor(int at) {
    if (map.holds(at)) anchors_.push_back(at);
    return map.holds(at);
  }
  [[nodiscard]] bool has_anchor() const { return !anchors_.empty(); }

  // Whether the body could fit its way there from the first anchor.
  bool is_inside(int at) {
    if (!region_.empty()) return region_[at];
    region_.assign(own_.size(), false);
    region_[anchors_[0]] = true;
    List<int> order(1, anchors_[0]);
    breadth_first(order, [&](int each) {
      for (const int next : {each - map.down(), each + 1, each + map.down(), each - 1}) {
        if (map.fits(next) && !std::exchange(region_[next], true)) order.push_back(next);
      }
    });
    return region_[at];
  }

  // False if an anchor is walled off. There must be one.
  bool make_whole() {
    List<std::size_t> firsts;  // Where each round's edits begin.
    // Each round turns a cell into ladder, or takes out a spike.
    while (find_trouble()) {
      firsts.push_back(edits.size());
      if (!hang_ladder() && !clear_way()) return false;
    }
    if (firsts.size() > 1) take_out_needless(firsts);
    return true;
  }

  // Of a whole part: the ground that is surely reached, in reading order.
  [[nodiscard]] List<Point> ground() const {
    List<Point> all;
    for (Node node = 0; node < footings_.all.size(); ++node) {
      const auto [first, count, step] = footings_.all[node];
      for (int i = 0; reached_[node] != 0 && map.stands(first) && i < count; ++i)
        all.push_back(point(first + i));
    }
    return all;
  }

  struct Edit {
    int cell;
    Stuff was;
    Stuff now;
  };
  struct Trap {
    Point at;
    Point from_which;  // The anchor that is not surely reached.
  };

  Terrain map;
  List<Edit> edits;
  std::optional<Trap> trap;  // The first that was found.

 private:
  // If there is any, `good_` marks the footings that surely reach some anchor that others do not.
  bool find_trouble() {
    footings_.survey(map);
    const std::size_t nodes = footings_.all.size();
    edges_.clear();
    add_sure_edges(footings_, moves_, edges_);
    network_.reset(nodes, edges_, Network::By::from);
    mark(reached_, anchors_[0]);
    network_.reset(nodes, edges_, Network::By::to);
    for (const int target : anchors_) {
      if (target != anchors_[0] && reached_[footings_.of(target)] != 0) continue;
      mark(good_, target);
      int worst = target == anchors_[0] ? 0 : anchors_[0];
      for (Node node = 0; node < nodes && target == anchors_[0]; ++node) {
        const int first = footings_.all[node].first;
        if (good_[node] == 0 && (worst == 0 || reached_[node] != 0) && is_inside(first))
          worst = first;
      }
      if (worst == 0) continue;
      if (!trap) trap = Trap{point(worst), point(target)};
      return true;
    }
    return false;
  }

  void mark(List<std::uint32_t>& marks, int from) {
    marks.assign(footings_.all.size(), 0);
    order_.assign(1, footings_.of(from));
    network_.spread(order_, marks, 1);
  }

  [[nodiscard]] bool is_good(int place) const { return good_[footings_.of(place)] != 0; }

  // The shortest that joins a good place to a bad one, and first where the player surely goes.
  bool hang_ladder() {
    const int down = map.down();
    int least = INT32_MAX;
    int best_top = 0;
    int best_foot = 0;
    const auto consider = [&](int place, int top, int foot) {
      if (foot < top || !map.holds(foot) || is_good(place) == is_good(foot)) return;
      const int bad = is_good(place) ? foot : place;
      int cost = reached_[footings_.of(bad)] != 0 ? 0 : 4 * down;
      for (int each = top; each <= foot; each += down) {
        if (map.stuff(each) == Stuff::ladder) continue;
        if (!own_[each]) return;
        cost += 4;
      }
      // One against a wall looks built, and one through a platform does not.
      cost += map.stuff(top) == Stuff::platform ? 6 : 0;
      cost += map.stuff(foot - 1) == Stuff::solid || map.stuff(foot + 1) == Stuff::solid ? 0 : 3;
      if (cost >= least || !is_inside(bad)) return;
      least = cost;
      best_top = top;
      best_foot = foot;
    };
    for (const auto& [first, count, step] : footings_.all) {
      for (int place = first; place < first + count * step && map.holds(place); place += step) {
        for (const int beside : {place - 1, place + 1}) {
          if (map.clear(beside) && !map.is_place(beside))
            consider(place, beside + down, map.rest(beside));
        }
        if (map.clear(place + down) && map.stuff(place + down) != Stuff::ladder)
          consider(place, place + down, map.rest(place + down));
      }
    }
    bool changed = false;
    for (int each = best_top; each != 0 && each <= best_foot; each += down)
      changed = edit(each, Stuff::ladder) || changed;
    return changed;
  }

  // Along the shortest way that the body fits from a bad place to a good one, takes out a spike, or
  // if there is none makes all of it ladder.
  bool clear_way() {
    const int down = map.down();
    List<int> before(own_.size(), 0);
    List<int> order;
    for (int each = 0; each < map.cells(); ++each) {
      if (map.is_place(each) && !is_good(each) && is_inside(each))
        order.push_back(before[each] = each);
    }
    int end = 0;
    breadth_first(order, [&](int each) {
      for (const int next : {each - 1, each + 1, each - down, each + down}) {
        if (!map.fits(next) || before[next] != 0 || !(own_[next] || map.holds(next))) continue;
        before[next] = each;
        order.push_back(next);
        if (end == 0 && map.holds(next)) end = next;
      }
      return end != 0;
    });
    if (end == 0) return false;
    List<int> way(1, end);
    while (before[way.back()] != way.back()) way.push_back(before[way.back()]);
    for (std::size_t i = 0; i < way.size(); ++i) {
      const int each = way[(way.size() / 2 + i) % way.size()];
      const int under = map.clear(each) && !map.is_place(each) ? map.rest(each) + down : each;
      for (const int spike : {each, each - (body_.height - 1) * down, under}) {
        if (map.stuff(spike) == Stuff::spikes && edit(spike, Stuff::air)) return true;
      }
    }
    bool changed = false;
    for (const int each : way) changed = edit(each, Stuff::ladder) || changed;
    return changed;
  }

  // A later round may have done an earlier one's work too.
  void take_out_needless(const List<std::size_t>& firsts) {
    List<Edit> kept;
    for (std::size_t i = 0; i < firsts[0]; ++i) kept.push_back(edits[i]);
    for (std::size_t round = 0; round < firsts.size(); ++round) {
      const bool last = round + 1 == firsts.size();
      const View<const Edit> own(&edits[firsts[round]],
                                 (last ? edits.size() : firsts[round + 1]) - firsts[round]);
      bool needed = last;
      for (const Edit& each : own) needed = needed || map.stuff(each.cell) != each.now;
      if (!needed) {
        for (const Edit& each : own) map.change(each.cell, each.was);
        for (const int each : anchors_) needed = needed || !map.holds(each);
        needed = needed || find_trouble();
        for (const Edit& each : needed ? own : View<const Edit>()) map.change(each.cell, each.now);
      }
      for (const Edit& each : needed ? own : View<const Edit>()) kept.push_back(each);
    }
    edits = std::move(kept);
    find_trouble();
  }

  Body body_;
  SureMoves moves_;
  Point corner_;
  List<bool> own_;
  List<bool> region_;  // Empty until it is asked for.
  List<int> anchors_;
  Footings footings_;
  List<Edge> edges_;
  Network network_;
  List<Node> order_;
  List<std::uint32_t> good_;
  List<std::uint32_t> reached_;  // From the first anchor.
};

}  // namespace warren::detail::side
