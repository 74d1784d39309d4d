// Floods some tiles, and builds the bridges that keep the map whole.
//
// Walls and floor become liquid, and some floor becomes bridge. No tile is opened, so no two rooms
// join. And whatever floor was connected near the lake is connected again, so none is cut off.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/layout/detail/routing/router.hpp"
#include "warren/query/detail/zones.hpp"

namespace warren::detail {

class Flooder {
 public:
  // `rooms` is as from room_map, and `pinned` is true of floor that must stay in reach.
  Flooder(Grid<Tile>& tiles, const Grid<RoomId>& rooms, const Grid<bool>& pinned,
          const TileTest& walkable, Tile bridge)
      : tiles_(tiles), rooms_(rooms), pinned_(pinned), walkable_(walkable), bridge_(bridge) {}

  // Returns how many tiles are left as `liquid`, or 0 with nothing changed if that is under
  // `least`.
  int flood(View<const Point> lake, Tile liquid, int least) {
    survey(lake);
    for (const Point at : lake) {
      const bool stays = walkable_(tiles_[at]) && (rooms_[at] == no_room || pinned_[at]);
      set(at, stays ? bridge_ : liquid);
    }
    parts_.clear();
    for (const Point at : floor_) {
      if (is_unlabelled(at)) label_part(at);
    }
    for (const Piece& part : parts_) {
      for (const Point at : part.needed ? View<const Point>() : tiles_of(part)) set(at, liquid);
    }
    for (std::uint32_t id = 0; id < parts_.size(); ++id) {
      if (parts_[id].needed && !parts_[id].joined) join_from(id);
    }
    int count = 0;
    for (const Point at : lake) count += tiles_[at] == liquid ? 1 : 0;
    found_.clear();
    if (count < least) {
      for (const Point at : points_in(window)) tiles_[at] = cell(at).was;
      return 0;
    }
    for (const Point at : lake) {
      const auto raise_row = [](Tile* middle) {
        middle[-1] = greater(middle[-1], Tile::wall);
        middle[0] = greater(middle[0], Tile::wall);
        middle[1] = greater(middle[1], Tile::wall);
      };
      Tile* const middle = &tiles_[at];
      for (int row = -1; row <= 1; ++row) raise_row(middle + row * tiles_.width());
    }
    return count;
  }

  Rect window;  // All that the last flood could have changed.

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  // Only the floor of the rooms that the lake reaches is dry or drowned.
  enum class Ground : std::uint8_t { other, dry, drowned };
  struct Cell {
    Tile was = Tile::edge;
    Ground ground = Ground::other;
    std::uint32_t part = none;
  };
  // Floor that is connected after the flood.
  struct Piece {
    Range tiles;
    RoomId room;
    bool needed;  // If not, it is a scrap, and is flooded too.
    bool joined;
  };

  // Of a tile in the window, or next to it.
  Cell& cell(Point at) { return cells_[at - window.corner() + Point{1, 1}]; }
  bool is_drowned(Point at) { return cell(at).ground == Ground::drowned; }
  bool is_unlabelled(Point at) { return cell(at).ground == Ground::dry && cell(at).part == none; }
  bool is_on_shore(Point at) {
    const Cell* const middle = &cell(at);
    const auto drowned = [&](int step) { return int{middle[step].ground == Ground::drowned}; };
    return (drowned(-cells_.width()) | drowned(-1) | drowned(1) | drowned(cells_.width())) != 0;
  }
  void set(Point at, Tile tile) {
    tiles_[at] = tile;
    if (cell(at).ground != Ground::other)
      cell(at).ground = walkable_(tile) ? Ground::dry : Ground::drowned;
  }
  [[nodiscard]] View<const Point> tiles_of(const Piece& part) const {
    return {found_.data() + part.tiles.first, part.tiles.count};
  }

  // Two rooms' floors never touch, so those that the lake does not reach can be left out.
  void survey(View<const Point> lake) {
    reached_.clear();
    Point low = lake[0];
    Point high = low;
    for (const Point at : lake) {
      const RoomId room = rooms_[at];
      low = {lesser(low.x, at.x), lesser(low.y, at.y)};
      high = {greater(high.x, at.x), greater(high.y, at.y)};
      if (room != no_room && !is_among(room, reached_)) reached_.push_back(room);
    }
    window = rect_at(low).joined(rect_at(high)).grown(3).clipped(tiles_.bounds());
    cells_.reset(window.grown(1).size());
    floor_.clear();
    floor_.reserve(cells_.cells().size());
    RoomId last = no_room;
    bool is_reached = false;
    for (int y = window.y; y < window.bottom(); ++y) {
      const Tile* const tiles = &tiles_[{window.x, y}];
      const RoomId* const rooms = &rooms_[{window.x, y}];
      Cell* const cells = &cell({window.x, y});
      for (int x = 0; x < window.width; ++x) {
        cells[x].was = tiles[x];
        if (rooms[x] != last) is_reached = is_among(last = rooms[x], reached_);
        if (!is_reached || !walkable_(tiles[x])) continue;
        cells[x].ground = Ground::dry;
        floor_.push_back({window.x + x, y});
      }
    }
  }

  [[nodiscard]] bool has_part_to_join(RoomId room) const {
    for (const Piece& part : parts_) {
      if (part.room == room && part.needed && !part.joined) return true;
    }
    return false;
  }

  void label_part(Point first) {
    const std::size_t begin = found_.size();
    cell(first).part = to_u32(parts_.size());
    found_.push_back(first);
    const auto joins = [&](Point next, Point) {
      if (!is_unlabelled(next)) return false;
      cell(next).part = to_u32(parts_.size());
      return true;
    };
    detail::flood(found_, joins, begin);
    const std::uint32_t count = to_u32(found_.size() - begin);
    // Only what the lake has cut off can be a scrap.
    bool needed = count > 8;
    bool on_shore = false;
    for (std::size_t i = begin; i < found_.size() && !needed; ++i) {
      needed = pinned_[found_[i]] || !window.grown(-1).contains(found_[i]);
      on_shore = on_shore || is_on_shore(found_[i]);
    }
    parts_.push_back({{to_u32(begin), count}, rooms_[first], needed || !on_shore, false});
  }

  // Bridges to the nearest part that is not yet joined, over what was floor, until there is none.
  void join_from(std::uint32_t first) {
    starts_.clear();
    const auto is_new = [&](Point at) {
      return cell(at).part != none && parts_[cell(at).part].needed && !parts_[cell(at).part].joined;
    };
    for (std::uint32_t id = first;; id = cell(way_.back()).part) {
      parts_[id].joined = true;
      if (!has_part_to_join(parts_[id].room)) return;
      for (const Point at : tiles_of(parts_[id])) {
        if (is_on_shore(at)) starts_.push_back(at);
      }
      finder_.clear();
      for (const Point at : starts_) {
        for (const Side side : all_sides) {
          if (is_drowned(at + direction(side))) finder_.start(at + direction(side), side, 0, 0);
        }
      }
      int budget = INT32_MAX;
      const auto price = [&](Point at) {
        return is_drowned(at) || is_new(at) ? 1 : WayFinder::barred;
      };
      if (!finder_.find(
              price, [](Point) { return 0; }, is_new, budget, way_))
        return;
      for (std::size_t i = 1; i < way_.size(); ++i) {
        const Point step = {clamped(way_[i].x - way_[i - 1].x, -1, 1),
                            clamped(way_[i].y - way_[i - 1].y, -1, 1)};
        for (Point at = way_[i - 1]; at != way_[i]; at = at + step) {
          set(at, bridge_);
          starts_.push_back(at);
        }
      }
    }
  }

  Grid<Tile>& tiles_;
  const Grid<RoomId>& rooms_;
  const Grid<bool>& pinned_;
  TileTest walkable_;
  Tile bridge_;
  Grid<Cell> cells_;
  List<RoomId> reached_;
  List<Point> floor_;  // Of those rooms, in reading order.
  List<Piece> parts_;
  List<Point> found_;  // The parts' tiles.
  List<Point> starts_;
  List<Point> way_;
  WayFinder finder_;
};

}  // namespace warren::detail
