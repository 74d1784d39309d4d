// Finds short loops that no seed can close with corridors as asked.
//
// A walk round a closed loop comes back to the door that it left by. So this adds up every step
// that each room and corridor could take, as a set of places for each way that a door can face, and
// looks for the beginning among them. It lets rooms overlap, so only its "never" is sure.
#pragma once

#include "warren/layout/detail/lay_out/tries.hpp"

namespace warren::detail {

class OpenLoops {
 public:
  // The graph must pass can_lay_out, and have its floors settled.
  OpenLoops(const Graph& graph, const TemplateData& data, const LayOutOptions& options)
      : graph_(graph), options_(options), work_(graph, data, options, false), exits_(graph) {}

  // Each as its rooms, in order.
  List<List<RoomId>> find() {
    List<List<RoomId>> found;
    List<bool> seen(graph_.links.size());
    for (LinkId link = 0; link < seen.size() && found.size() < 3 && budget_ > 0; ++link) {
      List<RoomId> loop = seen[link] ? List<RoomId>() : shortest_loop(link, seen);
      if (!loop.empty() && !may_close(loop)) found.push_back(std::move(loop));
    }
    return found;
  }

 private:
  static constexpr std::size_t most_rooms = 5;

  // From a door that faces `from`, to the next on the way, which faces `to`.
  struct Stride {
    Side from;
    Side to;
    Point by;

    friend bool operator<(const Stride& a, const Stride& b) {
      return std::tuple(a.from, a.to, a.by.x, a.by.y) < std::tuple(b.from, b.to, b.by.x, b.by.y);
    }
    friend bool operator==(const Stride&, const Stride&) = default;
  };

  // Empty if the link is on none that is short. Marks the loop's links.
  List<RoomId> shortest_loop(LinkId link, List<bool>& seen) {
    struct Visit {
      RoomId room;
      LinkId by;
      std::size_t before;
      std::size_t rooms;
    };
    if (graph_.links[link].jumps()) return {};
    List<Visit> order(1, {graph_.links[link].from, link, 0, 1});
    std::size_t at = 0;
    const bool closed = breadth_first(order, [&](Visit visit) {
      if (visit.room == graph_.links[link].to) return true;
      for (auto exit = exits_.first(visit.room); exit != Exits::end; exit = exits_.next(exit)) {
        const LinkId next = Exits::link(exit);
        if (next != link && next != visit.by && !graph_.links[next].jumps() &&
            visit.rooms < most_rooms && --budget_ > 0)
          order.push_back({graph_.links[next].other(visit.room), next, at, visit.rooms + 1});
      }
      ++at;
      return false;
    });
    List<RoomId> loop;
    for (std::size_t left = closed ? order[at].rooms : 0; left > 0; --left, at = order[at].before) {
      loop.push_back(order[at].room);
      seen[order[at].by] = true;
    }
    return loop;
  }

  // In at one doorway and out at another. Nothing if a door may slide, as then a loop has much
  // give.
  std::optional<List<Stride>> strides_through(RoomId room) {
    const TemplateData& data = work_.outlines.data;
    for (const RoomWish& wish : graph_.wishes) {
      if (wish.room == room && (wish.repeat != Interval{1, 1} || wish.chance < 100))
        return std::nullopt;
    }
    List<Stride> all;
    for (const DesignId design : work_.menus.candidates(room)) {
      if (data.narrows || data.rooms[design].doors_anywhere) return std::nullopt;
      for (const Pose& pose : data.poses_of(design)) {
        for (const Doorway& in : pose.doorways) {
          widest_ = greater(widest_, in.width);
          for (const Doorway& out : pose.doorways) {
            if (&in != &out && --budget_ > 0)
              all.push_back({opposite(in.side), out.side, out.at - in.at});
          }
        }
      }
    }
    sort_unique(all);
    return all;
  }

  // One that bends is taken to reach anywhere near enough, and to face any way.
  [[nodiscard]] List<Stride> strides_along_a_corridor() const {
    List<Stride> all;
    const Interval length = options_.corridor;
    const int reach = options_.bends && length.most > 0 ? length.most + 2 * widest_ - 1 : -1;
    for (const Side from : all_sides) {
      for (int tiles = length.least; tiles <= length.most; ++tiles)
        all.push_back({from, from, direction(from) * (tiles + 1)});
      for (const Point by : points_in(rect_at({}).grown(reach))) {
        for (const Side to : all_sides) {
          if (manhattan(by, {}) <= reach) all.push_back({from, to, by});
        }
      }
    }
    return all;
  }

  bool may_close(const List<RoomId>& loop) {
    List<List<Stride>> steps;
    for (const RoomId room : loop) {
      std::optional<List<Stride>> through = strides_through(room);
      if (!through) return true;
      steps.push_back(std::move(*through));
    }
    if (options_.bends && options_.corridor.most > 2)
      return true;  // So much give would take long to add up.
    const List<Stride> corridor = strides_along_a_corridor();
    for (const Side first : all_sides) {
      ById<TileSet, 4> places;
      places.fill(TileSet(rect_at({})));
      places[first].add(rect_at({}));
      Point origin;
      for (const List<Stride>& through : steps) {
        if (!take(corridor, places, origin) || !take(through, places, origin)) return true;
      }
      if (places[first].has(origin)) return true;
    }
    return false;
  }

  // False if that costs too much. The sets begin at 0,0, so the origin moves.
  bool take(const List<Stride>& strides, ById<TileSet, 4>& places, Point& origin) {
    Rect reach = rect_at({});
    for (const Stride& stride : strides) reach = reach.joined(rect_at(stride.by));
    const Size old = places[0].area().size();
    const Size size = {old.width + reach.width - 1, old.height + reach.height - 1};
    budget_ -= to_int(strides.size() + 4) * std::int64_t{size.height} * (size.width / 64 + 1);
    if (budget_ <= 0) return false;
    ById<TileSet, 4> next;
    next.fill(TileSet(rect_at({}, size)));
    for (const Stride& stride : strides)
      next[stride.to].add(places[stride.from], stride.by - reach.corner());
    places = std::move(next);
    origin = origin - reach.corner();
    return true;
  }

  const Graph& graph_;
  const LayOutOptions& options_;
  Groundwork work_;
  Exits exits_;
  int widest_ = 1;
  std::int64_t budget_ = 20'000'000;
};

}  // namespace warren::detail
