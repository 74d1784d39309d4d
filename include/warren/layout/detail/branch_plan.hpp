// Grows a floor that branches: a new room touches just the one that it hangs from.
//
// Adding a room to a tree never lessens its dead ends. So those that are wanted are built first, on
// a short spine, and the rest of the floor grows freely from there:
//
//      o       o
//    o-#-#-S-#-#-o      # spine    o dead end    S start
//      o   o   o
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/detail/slot_tiles.hpp"

namespace warren::detail {

// The spine's rooms: its two ends carry three dead ends each, and every second room between, two.
constexpr int least_spine(int dead_ends) { return 3 + 2 * divide_up(greater(0, dead_ends - 6), 2); }

template <RandomEngine Engine>
class BranchPlan {
 public:
  // The layout's slot_size must be set. Its rooms will lie on a grid of `side` slots each way.
  BranchPlan(Layout& layout, int side, int large, int loops, Seed seed)
      : layout_(layout),
        owners_({side, side}, no_room),
        large_(large),
        loops_(loops),
        random_(seed) {}

  // `rooms` must be at least dead_ends + least_spine(dead_ends), and `dead_ends` from 2 to 12.
  void grow(int rooms, int dead_ends) {
    left_ = rooms;
    wanted_ends_ = dead_ends;
    doors_.reserve(to_size(rooms));
    queue_.reserve(8 * to_size(rooms));
    build_spine();
    // Breadth first, putting off each chance half of the time.
    for (std::size_t next = 0; left_ > 0 && next < queue_.size(); ++next) {
      const Opening opening = queue_[next];
      const Point cell = opening.cell + direction(opening.side);
      if (!owners_.contains(cell) || owners_[cell] != no_room) continue;
      const int touching = contacts(cell);
      if (touching > 1) {
        if (touching == 2 && loops_ > 0 && random_.chance(loops_)) close_loop(cell);
      } else if (random_.chance(50)) {
        queue_.push_back(opening);
      } else if (!(random_.chance(large_) && add_large(opening))) {
        attach(opening, {&cell, 1});
      }
    }
    if (left_ > 0) spill();
  }

 private:
  struct Opening {
    Point cell;
    Side side;
  };

  [[nodiscard]] int contacts(Point cell) const {
    int count = 0;
    for (const Side side : all_sides) count += owner(cell + direction(side)) != no_room ? 1 : 0;
    return count;
  }
  [[nodiscard]] RoomId owner(Point cell) const { return owners_.get(cell, no_room); }

  RoomId add(View<const Point> cells) {
    const RoomId room = add_slot_room(layout_, cells, 0);
    doors_.push_back(0);
    --left_;
    const std::uint32_t turn = random_.below(4);
    for (const Point cell : cells) {
      if (owners_.contains(cell)) owners_[cell] = room;
      for (std::uint32_t i = 0; i < 4; ++i) queue_.push_back({cell, all_sides[(i + turn) % 4]});
    }
    return room;
  }

  void join(RoomId from, RoomId to, Opening opening) {
    add_slot_link(layout_, {.from = from, .to = to}, opening.cell, opening.side);
    for (const RoomId room : {from, to}) {
      ++doors_[room];
      dead_ends_ += doors_[room] == 1 ? 1 : doors_[room] == 2 ? -1 : 0;
    }
  }

  void attach(Opening opening, View<const Point> cells) {
    const RoomId parent = owner(opening.cell);
    join(parent, add(cells), opening);
  }

  void build_spine() {
    const int least = least_spine(wanted_ends_);
    const int length =
        least + random_.between(0, lesser(lesser(2, 9 - least), left_ - least - wanted_ends_));
    const Side forward = random_.pick(all_sides);
    const Side across = clockwise(forward);
    Point cell = owners_.bounds().center() - direction(forward) * (length / 2);
    const int start = random_.between(1, length);  // The last two are the ends.
    layout_.graph.start = to_u32(start - 1);
    List<Opening> ends;
    ends.reserve(16);
    // The rooms between go first, so that each end has one to hang from.
    for (int i = 1; i + 1 < length; ++i) {
      const Opening behind = {cell, forward};
      cell = cell + direction(forward);
      i == 1 ? void(add({&cell, 1})) : attach(behind, {&cell, 1});
      if (i % 2 != 0 || i + 2 >= length) continue;
      ends.push_back({cell, across});
      ends.push_back({cell, opposite(across)});
    }
    add_end({cell, forward}, start == length - 1, ends);
    add_end({layout_.graph.slots.front().cell, opposite(forward)}, start == length, ends);
    random_.shuffle(ends);
    for (std::size_t i = 0; dead_ends_ < wanted_ends_; ++i) add_dead_end(ends[i]);
    random_.shuffle(queue_);
  }

  // An end of the spine may be any rectangle. It gets one dead end now, and offers two more.
  void add_end(Opening from, bool is_start, List<Opening>& ends) {
    const Side across = clockwise(random_.chance(50) ? from.side : opposite(from.side));
    const int shape = !is_start && random_.chance(2 * large_) ? random_.between(1, 3) : 0;
    const Point ahead = direction(from.side) * (shape & 1);
    const Point aside = direction(across) * (shape / 2);
    const Point first = from.cell + direction(from.side);
    const std::array<Point, 4> cells = {first, first + ahead + aside, first + ahead, first + aside};
    if (is_start) layout_.graph.start = to_u32(layout_.graph.rooms.size());
    attach(from, View(cells.data(), shape == 0 ? 1 : shape == 3 ? 4 : 2));
    std::array<Opening, 3> own = {
        {{first + ahead, opposite(across)}, {cells[1], across}, {first + ahead, from.side}}};
    random_.shuffle(own);
    add_dead_end(own[0]);
    ends.push_back(own[1]);
    ends.push_back(own[2]);
  }

  void add_dead_end(Opening opening) {
    const Point cell = opening.cell + direction(opening.side);
    attach(opening, {&cell, 1});
  }

  // A large room comes with a small one beyond it, so that every dead end is one slot.
  bool add_large(Opening opening) {
    if (left_ < 2 || 3 * layout_.graph.slots.size() > to_size(owners_.size().area())) return false;
    constexpr std::array<std::uint8_t, 12> shapes = {1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 6, 7};
    const Footprint& footprint = footprints[random_.pick(shapes)];
    const int anchor = random_.between(0, 3);
    const Point entry = opening.cell + direction(opening.side);
    for (int i = anchor; i < anchor + 4; ++i) {
      const Point part = {i % 2, i / 2 % 2};
      if (footprint.covers(part) && try_large(opening, footprint, entry - part)) return true;
    }
    return false;
  }

  bool try_large(Opening opening, const Footprint& footprint, Point corner) {
    std::array<Point, 4> cells = {};
    std::size_t count = 0;
    int touching = 0;
    for (const Point part : block_cells) {
      if (!footprint.covers(part)) continue;
      if (owners_.get(corner + part, 0) != no_room) return false;
      cells[count++] = corner + part;
      touching += contacts(corner + part);
    }
    std::array<Opening, 8> exits = {};
    std::size_t exit_count = 0;
    footprint.each_side([&](Point part, Side side, std::uint32_t) {
      const Point beyond = part + direction(side);
      const bool free =
          owners_.get(corner + beyond, 0) == no_room && contacts(corner + beyond) == 0;
      if (free && !Size{2, 2}.contains(beyond)) exits[exit_count++] = {corner + part, side};
    });
    if (touching != 1 || exit_count == 0) return false;
    attach(opening, View(cells.data(), count));
    add_dead_end(exits[random_.below(to_u32(exit_count))]);
    return true;
  }

  // A room between two others, unless that would use up a dead end that is wanted.
  void close_loop(Point cell) {
    std::array<Opening, 2> openings = {};
    std::size_t count = 0;
    int spent = 0;
    for (const Side side : all_sides) {
      const RoomId other = owner(cell + direction(side));
      if (other == no_room) continue;
      openings[count++] = {cell + direction(side), opposite(side)};
      spent += doors_[other] == 1 ? 1 : 0;
    }
    if (dead_ends_ - spent < wanted_ends_ || owner(openings[0].cell) == owner(openings[1].cell))
      return;
    attach(openings[0], {&cell, 1});
    join(owner(openings[1].cell), owner(cell), openings[1]);
  }

  // The grid is sized so that growth should never fill it. If it does, the rest go on past its
  // edge.
  void spill() {
    Point cell = layout_.graph.slots.front().cell;
    for (const Slot& slot : layout_.graph.slots) cell = slot.cell.x > cell.x ? slot.cell : cell;
    for (RoomId last = owner(cell); left_ > 0; ++cell.x) {
      const Point next = cell + direction(Side::east);
      const RoomId room = add({&next, 1});
      join(std::exchange(last, room), room, {cell, Side::east});
    }
  }

  Layout& layout_;
  Grid<RoomId> owners_;
  int large_;
  int loops_;
  Random<Engine> random_;
  int left_ = 0;  // Rooms still to add.
  int wanted_ends_ = 0;
  int dead_ends_ = 0;
  List<int> doors_;  // By room.
  List<Opening> queue_;
};

}  // namespace warren::detail
