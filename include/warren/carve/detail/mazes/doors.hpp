// A maze that runs through rooms. The backtracker enters each room by one door and leaves by
// another, and the stretch of passages from one room to the next ones becomes a junction. So the
// graph is a deep tree, which suits locks, and not one great maze with every room hanging off it.
#pragma once

#include "warren/carve/detail/mazes/cells.hpp"
#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/model/graph.hpp"

namespace warren::detail {

// Rooms own their cells by their ids, and stretches by the numbers that follow.
template <RandomEngine Engine>
class MazeDoors {
 public:
  // The cells of the graph's rooms must be claimed, and all other cells connected.
  MazeDoors(MazeCells& maze, Graph& graph, Random<Engine>& random)
      : maze_(maze),
        graph_(graph),
        random_(random),
        rooms_(to_u32(graph.rooms.size())),
        goal_(graph.goals.front()),
        gaps_(slots * rooms_) {
    stretches_.reserve(rooms_);
  }

  void build(const MazeStyle& style, int loops) {
    const std::optional<Point> exit = rooms_ > 1 ? leave(graph_.start) : std::nullopt;
    const Point first = exit ? *exit : begin_outside();
    backtrack(maze_, first, style.winding, *this, random_);
    open(goal_, way_in, deepest_);
    merge_pockets();
    for (RoomId room = 0; room < rooms_; ++room) {
      if (room != goal_ && random_.chance(loops)) add_loop(room);
    }
    braid_maze(maze_, style.braid, random_);
    add_junctions();
    if (rooms_ > 1) return;
    graph_.start = 1;
    graph_.rooms[1].at = on_floor(first, 0);
  }

  // For the backtracker. The goal gets its one door last, where the trail past it was longest.
  bool admits(std::uint32_t owner, Point cell, Side side, std::size_t depth) {
    if (owner >= rooms_) return false;
    if (owner != goal_) return owner != graph_.start && !gaps_[slots * owner + way_in];
    if (depth > depth_) deepest_ = {cell, side};
    depth_ = greater(depth_, depth);
    return false;
  }
  void enter(Point cell, Side side, List<Point>& trail) {
    const RoomId room = maze_.owner(MazeCells::beyond(cell, side));
    open(room, way_in, {cell, side});
    if (const std::optional<Point> next = leave(room)) trail.push_back(*next);
  }

 private:
  // The doors that a room can have.
  static constexpr std::size_t way_in = 0;
  static constexpr std::size_t way_out = 1;
  static constexpr std::size_t loop = 2;
  static constexpr std::size_t slots = 3;

  // A place for a door: the cell outside the room, and the way in from there.
  struct Gap {
    Point cell;
    Side side = Side::north;
  };
  struct Stretch {
    RoomId behind;  // The room that it leads out of.
    int doors;
  };

  Point begin_outside() {
    const Point middle = graph_.rooms[0].bounds.center();
    const Point half = maze_.area.center();
    const Point corner = {middle.x < half.x ? maze_.area.right() - 1 : 1,
                          middle.y < half.y ? maze_.area.bottom() - 1 : 1};
    stretches_.push_back({no_room, 1});
    maze_.dig(corner, rooms_);
    return corner;
  }

  void open(RoomId room, std::size_t slot, Gap gap) {
    gaps_[slots * room + slot] = gap;
    maze_.between(gap.cell, gap.side) = Tile::door;
    ++stretches_[maze_.owner(gap.cell) - rooms_].doors;
  }

  // A random gap in a room's walls, clear of its doors, onto a cell whose owner `suits`.
  template <class Suits>
  std::optional<Gap> find_gap(RoomId room, Suits suits) {
    const Rect box = graph_.rooms[room].bounds;
    std::optional<Gap> found;
    std::uint32_t seen = 0;
    const auto offer = [&](Point cell, Side side) {
      if (!suits(maze_.owner(cell))) return;
      const Point inside = MazeCells::beyond(cell, side);
      for (const Side way : all_sides) {
        if (maze_.between(inside, way) == Tile::door) return;
      }
      if (random_.below(++seen) == 0) found = Gap{cell, side};
    };
    for (int x = box.x; x < box.right(); x += 2) {
      offer({x, box.y - 2}, Side::south);
      offer({x, box.bottom() + 1}, Side::north);
    }
    for (int y = box.y; y < box.bottom(); y += 2) {
      offer({box.x - 2, y}, Side::east);
      offer({box.right() + 1, y}, Side::west);
    }
    return found;
  }

  // Begins a stretch, unless all round the room is dug.
  std::optional<Point> leave(RoomId room) {
    const auto gap = find_gap(room, [](std::uint32_t owner) { return owner == MazeCells::undug; });
    if (!gap) return std::nullopt;
    maze_.dig(gap->cell, rooms_ + to_u32(stretches_.size()));
    stretches_.push_back({room, 0});
    open(room, way_out, *gap);
    return gap->cell;
  }

  [[nodiscard]] bool is_stretch(std::uint32_t owner) const {
    return owner >= rooms_ && owner < MazeCells::outside;
  }

  // A stretch that found no room would be a door to nowhere. It loses that door, and joins a
  // stretch beside it instead. Then the stretches that are left are numbered afresh.
  void merge_pockets() {
    DisjointSets sets(stretches_.size());
    maze_.each([&](Point cell) {
      for (const Side side : {Side::east, Side::south}) {
        const std::uint32_t own = maze_.owner(cell);
        const std::uint32_t other = maze_.owner(MazeCells::beyond(cell, side));
        if (own == other || !is_stretch(own) || !is_stretch(other)) continue;
        std::uint32_t pocket = sets.find(own - rooms_);
        std::uint32_t host = sets.find(other - rooms_);
        if (stretches_[pocket].doors > 1) std::swap(pocket, host);
        if (stretches_[pocket].doors > 1 || !sets.join(pocket, host)) continue;
        std::optional<Gap>& door = gaps_[slots * stretches_[pocket].behind + way_out];
        maze_.between(door->cell, door->side) = Tile::wall;
        door.reset();
        maze_.between(cell, side) = Tile::floor;
        stretches_[pocket] = stretches_[host];
      }
    });
    List<RoomId> ids(stretches_.size());
    for (std::uint32_t i = 0; i < ids.size(); ++i) {
      ids[i] = sets.find(i) == i ? graph_.add_room({.role = Name::junction}) : ids[sets.find(i)];
    }
    maze_.each([&](Point cell) {
      std::uint32_t& owner = maze_.owner(cell);
      if (is_stretch(owner)) owner = ids[owner - rooms_];
    });
  }

  void add_loop(RoomId room) {
    const auto leads_to = [&](std::size_t slot, std::uint32_t owner) {
      const std::optional<Gap>& door = gaps_[slots * room + slot];
      return door && maze_.owner(door->cell) == owner;
    };
    const auto gap = find_gap(room, [&](std::uint32_t owner) {
      return is_stretch(owner) && !leads_to(way_in, owner) && !leads_to(way_out, owner);
    });
    if (gap) open(room, loop, *gap);
  }

  // A junction's `at` is a dead end if it has one, so that a key there has to be looked for.
  void add_junctions() {
    maze_.each([&](Point cell) {
      if (maze_.owner(cell) < rooms_) return;
      Room& room = graph_.rooms[maze_.owner(cell)];
      if (room.bounds.empty() || maze_.dead_end(cell)) room.at = on_floor(cell, 0);
      room.bounds = room.bounds.empty() ? rect_at(cell) : room.bounds.joined(rect_at(cell));
    });
    graph_.links.reserve(gaps_.size());
    graph_.doors.reserve(gaps_.size());
    for (std::size_t i = 0; i < gaps_.size(); ++i) {
      const std::optional<Gap>& gap = gaps_[i];
      if (!gap) continue;
      const std::array<Door, 1> door = {
          {{on_floor(gap->cell + direction(gap->side), 0), gap->side}}};
      graph_.add_link({.from = maze_.owner(gap->cell), .to = to_u32(i / slots)}, door);
    }
  }

  MazeCells& maze_;
  Graph& graph_;
  Random<Engine>& random_;
  std::uint32_t rooms_;
  RoomId goal_;
  List<std::optional<Gap>> gaps_;  // By room, then by slot.
  List<Stretch> stretches_;
  Gap deepest_;
  std::size_t depth_ = 0;
};

}  // namespace warren::detail
