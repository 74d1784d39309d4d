// A room in each leaf of a partition, joined by corridors that cannot touch anything else.
//
// Each leaf keeps a lane free along its right and lower edges. A corridor leaves a room, runs along
// the lane of the cut that it crosses, if it must, and enters a room on the other side:
//
//     #####  |                A cut has one corridor, which has the lane to itself, or several that
//     #...+--.  #####         run straight over it, and a room has at most one door to a side. So
//     #####  '--+...#         there is always a way, and no map of what is taken is needed. One
//            |  #####         corridor to a cut makes a spanning tree; more make loops.
//
// The work is done in passes that each sort their findings into lists, so that the next pass meets
// one kind of case at a time. Wrongly predicted branches would otherwise take most of the time.
//
//     floors --> cuts --+-- with one corridor ----------+--> crossings --+--> straight corridors
//                       '-- with loops --> pair off ----'                '--> bent ones
#pragma once

#include "warren/core/detail/scratch.hpp"
#include "warren/layout/detail/room_sizing.hpp"
#include "warren/layout/partition.hpp"
#include "warren/model/layout.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class Lanes {
 public:
  // Each leaf must hold the style's least floor, its walls and, unless at the map's edge, a lane.
  Lanes(Layout& layout, View<const Piece> pieces, const RoomStyle& style, int width, int loops,
        Seed seed)
      : layout_(layout),
        pieces_(pieces),
        style_(style),
        width_(width),
        loops_(loops),
        random_(stream(seed, Stream::corridors)) {}

  // Fills the layout, and makes a room in one of the map's corners the start.
  void build() {
    find_crossings();
    const std::size_t links = counts_[0] + counts_[1];
    graph_.doors.assign(links * 2 * to_size(width_), Door{});
    layout_.corridors.reserve(links * 2 + 32);
    // The usual width is worth a copy of the code that knows it.
    width_ == 1 ? add_corridors(std::integral_constant<int, 1>()) : add_corridors(width_);
    add_links();
    add_rooms();
  }

 private:
  // Axis 0 is a cut with halves left and right, and the code is written for that. For axis 1, x and
  // y change places on the way in and on the way out.
  template <std::size_t Axis>
  static constexpr Rect turned(Rect r) {
    return Axis == 0 ? r : Rect{r.y, r.x, r.height, r.width};
  }

  enum Corner : std::size_t { north_west, north_east, south_west, south_east };

  // Indexes into `next_`: the side of a half that lies on the cut, before it and after it.
  static constexpr std::size_t before_cut(std::size_t axis) { return 3 - 2 * axis; }
  static constexpr std::size_t after_cut(std::size_t axis) { return 2 - 2 * axis; }

  // What the passes need of a room, in a third of a Room's size.
  struct Leaf {
    Rect floor;
    std::uint32_t door_mask;
  };

  // Two rooms on either side of a cut, and where its lane begins.
  struct Crossing {
    RoomId from;
    RoomId to;
    int lane;
  };

  // Lists 0 and 1 hold the crossings to make, by axis. The next two hold the first pair of rooms at
  // each cut that is to have several. The last is for whatever the pass in hand needs.
  static constexpr std::size_t looped = 2;
  static constexpr std::size_t spare = 4;
  Crossing* list(std::size_t number) { return lists_.data() + number * (rooms_ + 1); }

  // The graph gets the memory of the corners afterwards. On a large map, a page that is new to the
  // process costs more than all that is written to it.
  void find_crossings() {
    const Scratch<std::array<RoomId, 4>> memory(pieces_.size() + rooms_);
    corners_ = memory.data();
    next_ = corners_ + pieces_.size();
    draw_floors();
    list_cuts();
    for (std::size_t i = 0; i < counts_[looped]; ++i) choose_loops<0>(list(looped)[i]);
    for (std::size_t i = 0; i < counts_[looped + 1]; ++i) choose_loops<1>(list(looped + 1)[i]);
    graph_.start = corners_[0][random_.bits() >> 30];
  }

  void draw_floors() {
    Crossing* const order = list(spare);  // Leaves in `from`, and cuts in `to`.
    std::uint32_t leaves = 0;
    for (std::uint32_t i = 0; i < pieces_.size(); ++i) {
      order[leaves].from = order[i - leaves].to = i;
      leaves += pieces_[i].leaf() ? 1U : 0U;
    }
    const RoomStyle style = style_;
    const Size map = layout_.size;
    const int width = width_;
    for (RoomId id = 0; id < rooms_; ++id) {
      Rect leaf = pieces_[order[id].from].area;
      leaf.width = (leaf.right() >= map.width ? map.width : leaf.right() - width) - leaf.x;
      leaf.height = (leaf.bottom() >= map.height ? map.height : leaf.bottom() - width) - leaf.y;
      leaves_[id] = {draw_floor(leaf.grown(-1), style, random_.bits()), 0};
      corners_[order[id].from] = {id, id, id, id};
      next_[id] = {no_room, no_room, no_room, no_room};
    }
  }

  // From the leaves up. Most cuts get one crossing, at either end. One with several rooms on both
  // sides earns `loops_` percent of a loop, and three times that if it is long, since a second
  // crossing there saves the longest walk.
  //
  //     from[0] | to[0]       The rooms at the cut's ends are corners of its two halves, and the
  //       ...   |  ...        other corners become those of the whole.
  //     from[1] | to[1]
  void list_cuts() {
    const Crossing* const order = list(spare);
    const Piece* const pieces = pieces_.data();
    const int width = width_;
    const std::array<int, 4> earnings = {0, 0, loops_, lesser(100, 3 * loops_)};
    int credit = Dice(random_.bits()).below(100);
    std::array<Crossing*, 4> ends = {list(0), list(1), list(2), list(3)};
    for (std::size_t i = rooms_ - 1; i-- > 0;) {
      const Piece& piece = pieces[order[i].to];
      const Point cut = pieces[piece.halves + 1].area.corner();
      const std::size_t axis = cut.x == piece.area.x ? 1 : 0;
      const std::size_t across = north_east + axis;
      const std::size_t along = south_west - axis;
      const std::array<RoomId, 4>& first = corners_[piece.halves];
      const std::array<RoomId, 4>& second = corners_[piece.halves + 1];
      const std::array<RoomId, 2> from = {first[across], first[south_east]};
      const std::array<RoomId, 2> to = {second[north_west], second[along]};
      std::array<RoomId, 4>& whole = corners_[order[i].to];
      whole[north_west] = first[north_west];
      whole[along] = first[along];
      whole[across] = second[across];
      whole[south_east] = second[south_east];
      next_[from[0]][2 * axis] = to[0];
      next_[from[1]][2 * axis + 1] = to[1];

      const std::size_t several = to_size(from[0] != from[1]) & to_size(to[0] != to[1]);
      const bool is_long = next_[from[0]][before_cut(axis)] != from[1];
      credit += earnings[2 * several + to_size(is_long)];
      const std::size_t loop = credit >= 100 ? 1 : 0;
      credit -= 100 * to_int(loop);
      const std::size_t end = to_size(cut.x + cut.y) & (1 - loop);
      *ends[axis + looped * loop]++ = {from[end], to[end], either(axis == 0, cut.x, cut.y) - width};
    }
    for (std::size_t i = 0; i < ends.size(); ++i) counts_[i] = to_size(ends[i] - list(i));
  }

  // Where a door may begin on a room's wall: not at either end of it.
  struct Span {
    int low;
    int high;
  };
  template <std::size_t Axis>
  static Span door_span(const Rect& bounds, int width) {
    const Rect floor = turned<Axis>(bounds);
    return {floor.y + 1, floor.bottom() - 1 - width};
  }

  // Where the two doors begin: face to face if they can be, and else each in its wall's middle.
  static std::array<int, 2> doors_between(Span a, Span b) {
    const int low = greater(a.low, b.low);
    const int high = lesser(a.high, b.high);
    return {either(low <= high, low + high, a.low + a.high) >> 1,
            either(low <= high, low + high, b.low + b.high) >> 1};
  }

  // Walks down both sides of a cut, and lists the rooms that face each other squarely. If none do,
  // the first two will have a bent corridor.
  template <std::size_t Axis>
  int pair_off(Crossing first, Crossing* found) {
    int count = 0;
    for (Crossing pair = first; greater(pair.from, pair.to) != no_room;) {
      const Span a = door_span<Axis>(leaves_[pair.from].floor, width_);
      const Span b = door_span<Axis>(leaves_[pair.to].floor, width_);
      const bool from_waits = b.high < a.low;
      const bool to_waits = a.high < b.low;
      found[count] = pair;
      count += 1 - int{from_waits} - int{to_waits};
      pair.from = either(from_waits, pair.from, next_[pair.from][before_cut(Axis)]);
      pair.to = either(to_waits, pair.to, next_[pair.to][after_cut(Axis)]);
    }
    if (count == 0) found[count++] = first;
    return count;
  }

  // At least one loop if there is a place for it, and else `loops_` percent of them, evenly spaced.
  template <std::size_t Axis>
  void choose_loops(Crossing first) {
    Crossing* const found = list(spare);
    const int count = pair_off<Axis>(first, found);
    const int loops = lesser(count - 1, greater(1, ((count - 1) * loops_ + 50) / 100));
    const int phase = Dice(random_.bits()).below(count);
    Crossing* const chosen = list(Axis) + counts_[Axis];
    if (loops <= 1) {  // As below, but with no loop and no division.
      chosen[0] = found[phase >> loops];
      chosen[1] = found[(phase + count) >> 1];
    } else {
      for (int i = 0; i <= loops; ++i) chosen[i] = found[(phase + i * count) / (loops + 1)];
    }
    counts_[Axis] += to_size(loops + 1);
  }

  template <class Width>
  void add_corridors(Width width) {
    add_bent<0>(0, width, add_straight<0>(0, width));
    add_bent<1>(to_u32(counts_[0]), width, add_straight<1>(to_u32(counts_[0]), width));
  }

  // Makes every door. Returns how many corridors must bend; the spare list has them in `from`.
  template <std::size_t Axis, class Width>
  std::size_t add_straight(LinkId first, Width width) {
    constexpr Side faces = Axis == 0 ? Side::east : Side::south;
    Door* const all_doors = graph_.doors.data();
    const std::uint32_t count = to_u32(counts_[Axis]);
    const Crossing* const crossings = list(Axis);
    layout_.corridors.resize(layout_.corridors.size() + count);
    auto straight = layout_.corridors.end() - to_int(count);
    Crossing* const bent = list(spare);
    std::size_t bends = 0;
    for (std::uint32_t i = 0; i < count; ++i) {
      const Crossing& crossing = crossings[i];
      const Rect& from = leaves_[crossing.from].floor;
      const Rect& to = leaves_[crossing.to].floor;
      const auto [out, in] =
          doors_between(door_span<Axis>(from, width), door_span<Axis>(to, width));
      const int left = turned<Axis>(from).right();
      const int right = turned<Axis>(to).x - 1;
      Door* const doors = all_doors + (first + i) * 2 * to_u32(width);
      for (int k = 0; k < width; ++k) {
        doors[k] = {on_floor(turned<Axis>({left, out + k, 1, 1}).corner(), 0), faces};
        doors[width + k] = {on_floor(turned<Axis>({right, in + k, 1, 1}).corner(), 0), faces};
      }
      *straight = {first + i, turned<Axis>({left + 1, out, right - left - 1, width})};
      straight += out == in ? 1 : 0;
      bent[bends].from = i;
      bends += out == in ? 0U : 1U;
    }
    return bends;
  }

  // Each is in three parts, and has the place of one that add_straight left unused.
  template <std::size_t Axis, class Width>
  void add_bent(LinkId first, Width width, std::size_t bends) {
    const Door* const all_doors = graph_.doors.data();
    const Crossing* const crossings = list(Axis);
    const Crossing* const bent = list(spare);
    layout_.corridors.resize(layout_.corridors.size() + 2 * bends);
    auto parts = layout_.corridors.end() - to_int(3 * bends);
    for (std::size_t i = 0; i < bends; ++i, parts += 3) {
      const LinkId link = first + bent[i].from;
      const int lane = crossings[bent[i].from].lane;
      const Door* const doors = all_doors + link * 2 * to_u32(width);
      const Rect out = turned<Axis>(rect_at(doors[0].at.point()));
      const Rect in = turned<Axis>(rect_at(doors[width].at.point()));
      parts[0] = {link, turned<Axis>({out.x + 1, out.y, lane + width - out.x - 1, width})};
      parts[1] = {link, turned<Axis>({lane, lesser(out.y, in.y), width, gap(out.y, in.y) + width})};
      parts[2] = {link, turned<Axis>({lane, in.y, in.x - lane, width})};
    }
  }

  void add_links() {
    std::vector<Link>& links = graph_.links;
    links.reserve(counts_[0] + counts_[1]);
    Leaf* const leaves = leaves_.data();
    Range doors = {0, 2 * to_u32(width_)};
    for (const Side faces : {Side::east, Side::south}) {
      const std::size_t axis = faces == Side::east ? 0 : 1;
      const std::uint32_t out = side_bit(faces);
      const std::uint32_t in = side_bit(opposite(faces));
      for (const Crossing& crossing : View<const Crossing>(list(axis), counts_[axis])) {
        Link& link = links.emplace_back();
        link.from = crossing.from;
        link.to = crossing.to;
        link.doors = doors;
        doors.first += doors.count;
        leaves[crossing.from].door_mask |= out;
        leaves[crossing.to].door_mask |= in;
      }
    }
  }

  void add_rooms() {
    graph_.rooms.reserve(rooms_);
    for (std::size_t id = 0; id < rooms_; ++id) {
      const Rect floor = leaves_[id].floor;
      Room& room = graph_.rooms.emplace_back();
      room.bounds = floor;
      room.at = {floor.x + (floor.width >> 1), floor.y + (floor.height >> 1)};
      room.door_mask = static_cast<std::uint8_t>(leaves_[id].door_mask);
    }
  }

  Layout& layout_;
  Graph& graph_ = layout_.graph;
  View<const Piece> pieces_;
  RoomStyle style_;
  int width_;
  int loops_;
  Random<Engine> random_;
  std::size_t rooms_ = (pieces_.size() + 1) / 2;
  // These two last as long as find_crossings.
  std::array<RoomId, 4>* corners_ = nullptr;  // By piece, and Corner.
  // By room: the next one along the north, south, west and east side of the pieces that hold it.
  std::array<RoomId, 4>* next_ = nullptr;
  Scratch<Leaf> leaves_{rooms_};
  Scratch<Crossing> lists_{5 * (rooms_ + 1)};
  std::array<std::size_t, 4> counts_ = {};
};

}  // namespace warren::detail
