// A room in each leaf of a partition, joined by corridors that cannot touch anything else.
//
// Each leaf keeps a lane free along its right and lower edges. A corridor leaves a room, runs along
// the lane of the cut that it crosses, if it must, and enters a room on the other side:
//
//     #####  |                Corridors across one cut take separate stretches of its lane, and a
//     #...+--.  #####         room has at most one door to a side. So there is always a way, and no
//     #####  '--+...#         map of what is taken is needed. The first corridor across each cut
//            |  #####         makes a spanning tree; more make loops, of four rooms or more.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "warren/layout/partition.hpp"
#include "warren/layout/room_style.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class Lanes {
 public:
  // Each leaf must hold the style's least floor, its walls and, unless at the map's edge, a lane.
  Lanes(Layout& layout, std::span<const Piece> pieces, const RoomStyle& style, int width, int loops,
        Seed seed)
      : layout_(layout),
        graph_(layout.graph),
        pieces_(pieces),
        style_(style),
        width_(width),
        loops_(loops),
        random_(stream(seed, Stream::corridors)) {}

  // Fills the layout, and makes a room in one of the map's corners the start.
  void build() {
    const std::size_t rooms = (pieces_.size() + 1) / 2;
    const std::size_t links = rooms + rooms * to_size(loops_) / 128;
    graph_.rooms.reserve(rooms);
    graph_.links.reserve(links);
    graph_.doors.reserve(links * 2 * to_size(width_));
    layout_.corridors.reserve(links * 2 + 32);
    next_.resize(rooms);
    crossings_.resize(lesser(rooms, to_size(greater(layout_.size.width, layout_.size.height) / 6)) +
                      1);
    const Rim rim = fill(0);
    Dice dice(random_.bits());
    const Chain& side = rim[dice.below(2) == 0 ? north : south];
    graph_.start = dice.below(2) == 0 ? side.first : side.last;
  }

 private:
  static constexpr std::size_t north = 0;
  static constexpr std::size_t east = 1;
  static constexpr std::size_t south = 2;
  static constexpr std::size_t west = 3;

  // The rooms along one side of a piece, left to right or top to bottom, chained through next_.
  struct Chain {
    RoomId first;
    RoomId last;
  };
  using Rim = std::array<Chain, 4>;

  // A corridor that could cross a cut: its rooms, and where along the cut their doors begin.
  struct Crossing {
    RoomId from;
    RoomId to;
    int from_door;
    int to_door;
  };

  // The code below is written for a cut with halves left and right. For the other kind, x and y
  // change places on the way in and on the way out.
  template <bool AlongX>
  static constexpr Rect turned(Rect r) {
    return AlongX ? r : Rect{r.y, r.x, r.height, r.width};
  }

  Rim fill(std::uint32_t index) {
    const Piece& piece = pieces_[index];
    if (piece.leaf()) return add_leaf(piece.area);
    const Rim first = fill(index + 1);
    const Rim second = fill(piece.second);
    const Rect half = pieces_[piece.second].area;
    if (half.x != piece.area.x) {
      cross<true>(first[east].first, second[west].first, half.x - width_);
      return {append(first, second, north), second[east], append(first, second, south),
              first[west]};
    }
    cross<false>(first[south].first, second[north].first, half.y - width_);
    return {first[north], append(first, second, east), second[south], append(first, second, west)};
  }

  Rim add_leaf(Rect leaf) {
    const Size map = layout_.size;
    leaf.width = (leaf.right() >= map.width ? map.width : leaf.right() - width_) - leaf.x;
    leaf.height = (leaf.bottom() >= map.height ? map.height : leaf.bottom() - width_) - leaf.y;
    const RoomId room = add_room(layout_, draw_floor(leaf.grown(-1), style_, random_));
    next_[room] = {no_room, no_room, no_room, no_room};
    return {{{room, room}, {room, room}, {room, room}, {room, room}}};
  }

  Chain append(const Rim& first, const Rim& second, std::size_t side) {
    next_[first[side].last][side] = second[side].first;
    return {first[side].first, second[side].last};
  }

  // Where a door may begin on a room's wall: not at either end of it.
  struct Span {
    int low;
    int high;
  };
  template <bool AlongX>
  [[nodiscard]] Span door_span(RoomId room) const {
    const Rect floor = turned<AlongX>(graph_.rooms[room].bounds);
    return {floor.y + 1, floor.bottom() - 1 - width_};
  }

  // Pairs off the rooms that face each other across a cut, like the teeth of a zip.
  template <bool AlongX>
  std::size_t list_crossings(RoomId from, RoomId to) {
    std::size_t count = 0;
    int free_from = 0;
    while (from != no_room && to != no_room) {
      const Span a = door_span<AlongX>(from);
      const Span b = door_span<AlongX>(to);
      const RoomId next_from = next_[from][AlongX ? east : south];
      const RoomId next_to = next_[to][AlongX ? west : north];
      if (next_from != no_room && a.high < b.low && door_span<AlongX>(next_from).low <= b.high) {
        from = next_from;  // The next room is a closer match.
        continue;
      }
      if (next_to != no_room && b.high < a.low && door_span<AlongX>(next_to).low <= a.high) {
        to = next_to;
        continue;
      }
      const int low = greater(a.low, b.low);
      const int high = lesser(a.high, b.high);
      const bool straight = low <= high;
      const int from_door = (straight ? low + high : a.low + a.high) / 2;
      const int to_door = (straight ? low + high : b.low + b.high) / 2;
      if (lesser(from_door, to_door) >= free_from) {
        crossings_[count++] = {from, to, from_door, to_door};
        free_from = greater(from_door, to_door) + width_ + 1;
      }
      from = next_from;
      to = next_to;
    }
    return count;
  }

  // Each spare crossing earns `loops_` percent of a loop. A short cut may spend little of that, so
  // the credit passes up to the long ones, where a second crossing saves the longest walk.
  template <bool AlongX>
  void cross(RoomId from, RoomId to, int lane) {
    const int count = to_int(list_crossings<AlongX>(from, to));
    if (count == 1) return add_corridor<AlongX>(crossings_[0], lane);
    credit_ += (count - 1) * loops_;
    const int loops = lesser(credit_, (count - 1) * lesser(100, 2 * loops_)) / 100;
    credit_ -= loops * 100;
    const int phase = Dice(random_.bits()).below(count);
    for (int i = 0; i <= loops; ++i) {
      add_corridor<AlongX>(crossings_[to_size((phase + i * count) / (loops + 1))], lane);
    }
  }

  template <bool AlongX>
  void add_corridor(const Crossing& crossing, int lane) {
    constexpr Side faces = AlongX ? Side::east : Side::south;
    Room& from = graph_.rooms[crossing.from];
    Room& to = graph_.rooms[crossing.to];
    from.door_mask |= side_bit(faces);
    to.door_mask |= side_bit(opposite(faces));
    const Point out = {turned<AlongX>(from.bounds).right(), crossing.from_door};
    const Point in = {turned<AlongX>(to.bounds).x - 1, crossing.to_door};

    const LinkId link = to_u32(graph_.links.size());
    graph_.links.push_back({.from = crossing.from,
                            .to = crossing.to,
                            .doors = {to_u32(graph_.doors.size()), 2 * to_u32(width_)}});
    for (const Point door : {out, in}) {
      for (int i = 0; i < width_; ++i) {
        const Point at = turned<AlongX>(rect_at({door.x, door.y + i})).corner();
        graph_.doors.push_back({on_floor(at, 0), faces});
      }
    }
    const auto add = [&](Rect area) { layout_.corridors.push_back({link, turned<AlongX>(area)}); };
    if (out.y == in.y) return add({out.x + 1, out.y, in.x - out.x - 1, width_});
    add({out.x + 1, out.y, lane + width_ - out.x - 1, width_});
    add({lane, lesser(out.y, in.y), width_, gap(out.y, in.y) + width_});
    add({lane, in.y, in.x - lane, width_});
  }

  Layout& layout_;
  Graph& graph_;
  std::span<const Piece> pieces_;
  RoomStyle style_;
  int width_;
  int loops_;
  int credit_ = 0;
  Random<Engine> random_;
  std::vector<std::array<RoomId, 4>> next_;
  std::vector<Crossing> crossings_;
};

}  // namespace warren::detail
