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
    window = rect_at(lake[0]);
    for (const Point at : lake) window = window.joined(rect_at(at));
    window = window.grown(3).clipped(tiles_.bounds());
    cells_.reset(window.size());
    for (const Point at : points_in(window)) cell(at) = {tiles_[at], is_floor(at)};
    for (const Point at : lake) {
      const bool stays = walkable_(tiles_[at]) && (rooms_[at] == no_room || pinned_[at]);
      tiles_[at] = stays ? bridge_ : liquid;
    }
    parts_.clear();
    for (const Point at : points_in(window)) {
      if (cell(at).floor && cell(at).part == none && walkable_(tiles_[at])) label_part(at);
    }
    for (const Piece& part : parts_) {
      for (const Point at : part.needed ? View<const Point>() : tiles_of(part)) tiles_[at] = liquid;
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
      for (const Point step : all_directions)
        tiles_[at + step] = greater(tiles_[at + step], Tile::wall);
    }
    return count;
  }

  Rect window;  // All that the last flood could have changed.

 private:
  static constexpr std::uint32_t none = UINT32_MAX;

  struct Cell {
    Tile was = Tile::edge;
    bool floor = false;  // Of some room, before the flood.
    std::uint32_t part = none;
  };
  // Floor that is connected after the flood.
  struct Piece {
    Range tiles;
    bool needed;  // If not, it is a scrap, and is flooded too.
    bool joined;
  };

  Cell& cell(Point at) { return cells_[at - window.corner()]; }
  [[nodiscard]] bool is_floor(Point at) const {
    return rooms_[at] != no_room && walkable_(tiles_[at]);
  }
  [[nodiscard]] View<const Point> tiles_of(const Piece& part) const {
    return {found_.data() + part.tiles.first, part.tiles.count};
  }

  void label_part(Point first) {
    const std::size_t begin = found_.size();
    cell(first).part = to_u32(parts_.size());
    found_.push_back(first);
    const auto joins = [&](Point next, Point) {
      if (!window.contains(next) || !cell(next).floor || cell(next).part != none) return false;
      if (!walkable_(tiles_[next])) return false;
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
      for (const Side side : all_sides) {
        const Point next = found_[i] + direction(side);
        on_shore |= !needed && cell(next).floor && !walkable_(tiles_[next]);
      }
    }
    parts_.push_back({{to_u32(begin), count}, needed || !on_shore, false});
  }

  // Bridges to the nearest part that is not yet joined, over what was floor, until there is none.
  void join_from(std::uint32_t first) {
    starts_.clear();
    const auto is_drowned = [&](Point at) {
      return window.contains(at) && cell(at).floor && !walkable_(tiles_[at]);
    };
    const auto is_new = [&](Point at) {
      return cell(at).part != none && parts_[cell(at).part].needed && !parts_[cell(at).part].joined;
    };
    for (std::uint32_t id = first;; id = cell(way_.back()).part) {
      parts_[id].joined = true;
      for (const Point at : tiles_of(parts_[id])) starts_.push_back(at);
      finder_.clear();
      for (const Point at : starts_) {
        for (const Side side : all_sides) {
          if (is_drowned(at + direction(side))) finder_.start(at + direction(side), side, 0, 0);
        }
      }
      int budget = INT32_MAX;
      const auto price = [&](Point at) {
        return window.contains(at) && (is_drowned(at) || is_new(at)) ? 1 : WayFinder::barred;
      };
      if (!finder_.find(
              price, [](Point) { return 0; }, is_new, budget, way_))
        return;
      for (std::size_t i = 1; i < way_.size(); ++i) {
        const Point step = {clamped(way_[i].x - way_[i - 1].x, -1, 1),
                            clamped(way_[i].y - way_[i - 1].y, -1, 1)};
        for (Point at = way_[i - 1]; at != way_[i]; at = at + step) {
          tiles_[at] = bridge_;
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
  List<Piece> parts_;
  List<Point> found_;  // The parts' tiles.
  List<Point> starts_;
  List<Point> way_;
  WayFinder finder_;
};

}  // namespace warren::detail
