// Finds a corridor between any two rooms that touches nothing else: straight if it can be, else
// with a bend or two, else round whatever is in the way.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/grid.hpp"
#include "warren/core/random.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

// A corridor is the trail of a square brush, as wide as it is. Points here are the brush's upper
// left corner.
class Router {
 public:
  // The layout must be valid and have one floor.
  Router(Layout& layout, int width) : layout_(layout), width_(width), claims_(layout.size) {
    for (const Room& room : layout.graph.rooms) {
      if (crowded_ == nullptr && !claimed(room.bounds, 0)) crowded_ = &room;
      claim(room.bounds);
    }
    for (const Corridor& corridor : layout.corridors) claim(corridor.area);
    for (const Link& link : layout.graph.links) {
      for (const Door& door : layout.graph.doors_of(link)) claim(rect_at(door.at.point()));
    }
  }

  // The first room whose floor is on another's floor or walls, or null.
  [[nodiscard]] const Room* crowded() const { return crowded_; }

  // Adds the link and its corridor, looking up to `reach` tiles past the two rooms for a way round.
  bool join(RoomId from, RoomId to, int reach, Dice dice) {
    const Rect a = bounds(from);
    const Rect b = bounds(to);
    const Side across = b.x > a.x ? Side::east : Side::west;
    const Side down = b.y > a.y ? Side::south : Side::north;
    const bool flip = dice.below(2) == 0;
    const Side first = flip ? across : down;
    const Side second = flip ? down : across;
    if (!(go_straight(a, b, first, dice) || go_straight(a, b, second, dice) ||
          bend(a, b, first, second) || bend(a, b, second, first) || bend(a, b, first, first) ||
          bend(a, b, second, second) || go_round(a, b, reach))) {
      return false;
    }
    commit(from, to);
    return true;
  }

 private:
  // A doorway in a room's wall. `side` is the way out.
  struct Doorway {
    Rect tiles;
    Side side = Side::north;
  };

  static bool sideways(Side side) { return direction(side).x != 0; }
  [[nodiscard]] Rect bounds(RoomId room) const { return layout_.graph.rooms[room].bounds; }
  [[nodiscard]] Rect brush(Point at) const { return rect_at(at, {width_, width_}); }

  // Each tile counts the floors that it is on or beside, so a new floor may go where that is 0.
  void claim(Rect floor) {
    const Rect area = floor.grown(1).clipped(claims_.bounds());
    for (int y = area.y; y < area.bottom(); ++y) {
      for (std::uint8_t& count : View(&claims_[{area.x, y}], to_size(area.width))) {
        count = static_cast<std::uint8_t>(count + (count < UINT8_MAX ? 1 : 0));
      }
    }
  }

  [[nodiscard]] bool claimed(Rect area, int count) const {
    if (!claims_.bounds().grown(-1).contains(area)) return false;
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (claims_[{x, y}] != count) return false;
      }
    }
    return true;
  }

  // Where doors may begin along one side. They keep off the ends of a wall that is long enough.
  struct Span {
    int low;
    int high;
  };
  [[nodiscard]] Span door_span(Rect room, Side side) const {
    const int first = sideways(side) ? room.y : room.x;
    const int spare = (sideways(side) ? room.height : room.width) - width_;
    const int inset = spare >= 2 ? 1 : 0;
    return {first + inset, first + spare - inset};
  }

  [[nodiscard]] Doorway doorway(Rect room, Side side, int along) const {
    if (sideways(side)) {
      return {{side == Side::east ? room.right() : room.x - 1, along, 1, width_}, side};
    }
    return {{along, side == Side::south ? room.bottom() : room.y - 1, width_, 1}, side};
  }

  // The brush just outside a doorway.
  [[nodiscard]] Point porch(const Doorway& way) const {
    const bool forward = way.side == Side::east || way.side == Side::south;
    return way.tiles.corner() + direction(way.side) * (forward ? 1 : width_);
  }

  bool go_straight(Rect a, Rect b, Side side, Dice& dice) {
    const int low = greater(door_span(a, side).low, door_span(b, side).low);
    const int count = lesser(door_span(a, side).high, door_span(b, side).high) - low + 1;
    const int first = count > 0 ? dice.below(count) : 0;
    for (int i = 0; i < count; ++i) {
      out_ = doorway(a, side, low + (first + i) % count);
      in_ = doorway(b, opposite(side), low + (first + i) % count);
      const int doors_claims = out_.tiles == in_.tiles ? 2 : 1;  // The rooms may share a wall.
      if (!claimed(out_.tiles, doors_claims) || !claimed(in_.tiles, doors_claims)) continue;
      const Rect both = out_.tiles.joined(in_.tiles);
      const Rect between = sideways(side) ? Rect{both.x + 1, both.y, both.width - 2, width_}
                                          : Rect{both.x, both.y + 1, width_, both.height - 2};
      areas_.clear();
      if (between.empty()) return true;
      areas_.push_back(between);
      if (claimed(between, 0)) return true;
    }
    return false;
  }

  // Leaves `a` going `leave` and enters `b` going `enter`: an L, or a Z if they are the same.
  bool bend(Rect a, Rect b, Side leave, Side enter) {
    const Span out = door_span(a, leave);
    const Span in = door_span(b, enter);
    if (out.low > out.high || in.low > in.high) return false;
    out_ = doorway(a, leave, (out.low + out.high) / 2);
    in_ = doorway(b, opposite(enter), (in.low + in.high) / 2);
    if (!claimed(out_.tiles, 1) || !claimed(in_.tiles, 1)) return false;
    const Point p = porch(out_);
    const Point q = porch(in_);
    const Point turn = leave == enter ? Point{(p.x + q.x) / 2, (p.y + q.y) / 2} : q;
    const Point second = sideways(leave) ? Point{turn.x, p.y} : Point{p.x, turn.y};
    const Point third = sideways(leave) ? Point{turn.x, q.y} : Point{q.x, turn.y};
    areas_.clear();
    return stroke(p, second) && stroke(second, third) && (third == q || stroke(third, q));
  }

  bool stroke(Point from, Point to) {
    areas_.push_back(brush(from).joined(brush(to)));
    return claimed(areas_.back(), 0);
  }

  template <class Visit>
  void each_free_doorway(Rect room, Visit visit) const {
    for (const Side side : all_sides) {
      const Span span = door_span(room, side);
      for (int along = span.low; along <= span.high; ++along) {
        const Doorway way = doorway(room, side, along);
        if (claimed(way.tiles, 1) && claimed(brush(porch(way)), 0)) visit(way);
      }
    }
  }

  // Floods out from b's porches, then walks down from the nearest of a's, turning only when it
  // must.
  bool go_round(Rect a, Rect b, int reach) {
    const Rect window = a.joined(b).grown(reach + width_ + 1).clipped(claims_.bounds());
    steps_.reset(window.size(), 0);
    const auto steps = [&](Point at) { return steps_.get(at - window.corner()); };
    queue_.clear();
    each_free_doorway(b, [&](const Doorway& way) { queue_.push_back(porch(way)); });
    for (const Point at : queue_) steps_[at - window.corner()] = 1;
    flood(queue_, [&](Point next, Point from) {
      if (!window.contains(next) || steps(next) != 0 || !claimed(brush(next), 0)) return false;
      steps_[next - window.corner()] = steps(from) + 1;
      return true;
    });
    int best = 0;
    each_free_doorway(a, [&](const Doorway& way) {
      const int count = steps(porch(way));
      if (count == 0 || (best != 0 && count >= best)) return;
      best = count;
      out_ = way;
    });
    if (best == 0) return false;

    areas_.clear();
    Point at = porch(out_);
    Side heading = out_.side;
    do {
      const Point turn = at;
      while (steps(at) > 1 && steps(at + direction(heading)) == steps(at) - 1) {
        at = at + direction(heading);
      }
      if (at != turn || best == 1) stroke(turn, at);
      heading = clockwise(heading);
    } while (steps(at) > 1);
    each_free_doorway(b, [&](const Doorway& way) {
      if (porch(way) == at) in_ = way;
    });
    return true;
  }

  void commit(RoomId from, RoomId to) {
    doors_.clear();
    const auto add_doors = [&](Rect tiles, Side faces) {
      const Point along = tiles.width > 1 ? Point{1, 0} : Point{0, 1};
      for (int i = 0; i < width_; ++i) {
        doors_.push_back({on_floor(tiles.corner() + along * i, 0), faces});
      }
      claim(tiles);
    };
    add_doors(out_.tiles, out_.side);
    if (in_.tiles != out_.tiles) add_doors(in_.tiles, opposite(in_.side));
    const LinkId link =
        layout_.graph.add_link({.from = from, .to = to}, {doors_.data(), doors_.size()});
    for (const Rect area : areas_) {
      layout_.corridors.push_back({link, area});
      claim(area);
    }
  }

  Layout& layout_;
  int width_;
  Grid<std::uint8_t> claims_;
  const Room* crowded_ = nullptr;
  // The route last found.
  Doorway out_;
  Doorway in_;
  List<Rect> areas_;
  // Kept between routes to save allocations.
  List<Door> doors_;
  Grid<int> steps_;
  List<Point> queue_;
};

}  // namespace warren::detail
