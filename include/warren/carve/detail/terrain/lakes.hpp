// Chooses where the lakes of one floor lie. Each keeps to one zone, and away from all other liquid,
// so nobody swims round a lock.
#pragma once

#include "warren/carve/detail/scatter.hpp"
#include "warren/carve/detail/terrain/blobs.hpp"
#include "warren/carve/detail/terrain/flooding.hpp"
#include "warren/model/mask.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail {

struct Liquid {
  Tile tile;
  Tile shore;  // Tile::floor for none.
};

class LakeMaker {
 public:
  // `rooms` is the floor's room_map, and `zones` is from free_zones.
  LakeMaker(Dungeon& dungeon, int floor, const Grid<RoomId>& rooms, View<const RoomId> zones,
            const Mask& mask, Tile bridge, Random<>& random)
      : dungeon_(dungeon),
        tiles_(tiles_on(dungeon, floor)),
        rooms_(rooms),
        zones_(zones),
        mask_(mask),
        floor_(floor),
        bridge_(bridge),
        random_(random),
        walkable_(TileTest::walkable(dungeon.legend)),
        liquid_(TileTest::liquid(dungeon.legend)),
        claims_(tiles_.size()),
        pinned_(tiles_.size()),
        flooder_(tiles_, rooms, pinned_, walkable_, bridge) {
    claim_rooms();
    claim_links();
  }

  // It tries for a large one, and in the end takes any. False if there is no place at all.
  bool add(Liquid liquid, bool river, int nth, int count) {
    const int side = lesser(tiles_.width(), tiles_.height());
    for (int tries = 0; tries < 40; ++tries) {
      const Point at = any_tile_for(nth, count, tiles_.size(), random_);
      if (!can_begin(at)) continue;
      const int size = greater(2, lesser(side / 4, random_.between(6, 10)) - tries / 8);
      river ? draw_river(blob_, at, 4 * size, random_) : draw_pool(blob_, at, size, random_);
      if (pour(at, liquid, size * size * (tries < 24 ? 5 : 2) / 4)) return true;
    }
    for (; searched_ < tiles_.cells().size(); ++searched_) {
      const Point at = {to_int(searched_) % tiles_.width(), to_int(searched_) / tiles_.width()};
      if (!can_begin(at)) continue;
      draw_pool(blob_, at, 2, random_);
      if (pour(at, liquid, 1)) return true;
    }
    return false;
  }

  // A link that has lost its walls is a bridge from end to end, and a drowned `at` moves.
  void finish() {
    Graph& graph = dungeon_.graph;
    for (Link& link : graph.links) {
      bool flooded = false;
      for (const Door& door : graph.doors_of(link))
        flooded |= door.at.floor == floor_ && tiles_[door.at.point()] == bridge_;
      if (!flooded || !is_plain(link)) continue;
      link.kind = LinkKind::arch;
      for (const Door& door : graph.doors_of(link))
        tiles_[door.at.point()] =
            tiles_[door.at.point()] == Tile::door ? Tile::arch : tiles_[door.at.point()];
    }
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      Room& room = graph.rooms[id];
      if (room.at.floor == floor_ && !walkable_(tiles_[room.at.point()]))
        room.at = on_floor(dry_tile(id), floor_);
    }
  }

 private:
  static constexpr std::uint32_t open = UINT32_MAX;
  static constexpr std::uint32_t barred = open - 1;

  // What lies beside a zone may be flooded only from that zone.
  void claim(Point at, std::uint32_t zone) {
    if (claims_.contains(at))
      claims_[at] = claims_[at] == open || claims_[at] == zone ? zone : barred;
  }
  void bar(Point at, int radius) { claims_.fill(rect_at(at).grown(radius), barred); }

  // Rooms drawn by hand are left as they are, and so is a boss's.
  void claim_rooms() {
    const Graph& graph = dungeon_.graph;
    List<std::uint32_t> of_room(graph.rooms.size() + 1, open);  // By room plus one: no_room is 0.
    for (RoomId id = 0; id < graph.rooms.size(); ++id)
      of_room[id + 1] = is_spared(graph.rooms[id]) ? barred : zones_[id];
    const RoomId* room_here = rooms_.cells().data();
    for (std::uint32_t& each : claims_.cells()) each = of_room[*room_here++ + 1];
    for (int y = 0; y < tiles_.height(); ++y) {
      const Tile* const row = tiles_.row(y).data();
      for (int x = 0, width = tiles_.width(); x < width; ++x) {
        if (row[x] >= Tile::stairs_up && (row[x] <= Tile::stairs_down || liquid_(row[x])))
          bar({x, y}, 1);
      }
    }
    for (const Room& room : graph.rooms) {
      if (room.at.floor == floor_ && (room.pockets || room.template_name != Name::none))
        claims_.fill(room.bounds, barred);
    }
    const auto spare = [&](Position at, int radius, Size size = {1, 1}) {
      if (at.floor != floor_) return;
      claims_.fill(rect_at(at.point(), size).grown(radius), barred);
      pinned_.fill(rect_at(at.point(), size), true);
    };
    spare(graph.rooms[graph.start].at, 1);
    for (const RoomId goal : graph.goals) spare(graph.rooms[goal].at, 1);
    for (const Position at : dungeon_.openings) spare(at, 1);
    for (const Marker& marker : dungeon_.markers)
      spare(marker.at, marker.blocks ? 1 : 0, marker.size);
  }

  static bool is_spared(const Room& room) {
    return room.role == Name::boss && room.bounds.size().area() <= 2'500;
  }

  // A link's doors and corridor go with its rooms, if it is plain to see and to walk.
  void claim_links() {
    const Graph& graph = dungeon_.graph;
    for (const Link& link : graph.links) {
      const bool plain =
          link.kind <= LinkKind::arch && is_plain(link) && zones_[link.from] == zones_[link.to];
      found_.clear();
      for (const Door& door : graph.doors_of(link)) {
        if (door.at.floor == floor_) found_.push_back(door.at.point());
      }
      for (const Point door : found_) pinned_[door] = true;
      flood(found_, [&](Point next, Point) {
        return walkable_(tiles_.get(next)) && !std::exchange(pinned_[next], true) &&
               rooms_[next] == no_room;
      });
      for (const Point at : found_) claim(at, plain ? zones_[link.from] : barred);
    }
  }

  [[nodiscard]] bool is_allowed(Point at, std::uint32_t zone) const {
    if (!tiles_.bounds().grown(-1).contains(at)) return false;
    const std::uint32_t* const middle = &claims_[at];
    const auto is_foreign = [&](int step) {
      return int{middle[step] != open} & int{middle[step] != zone};
    };
    const auto in_row = [&](int step) {
      return is_foreign(step - 1) | is_foreign(step) | is_foreign(step + 1);
    };
    if ((in_row(-claims_.width()) | in_row(0) | in_row(claims_.width())) != 0) return false;
    if (mask_.cells().empty()) return true;
    for (const Point step : all_directions) {
      if (!mask_.get(at + step, true)) return false;
    }
    return mask_.get(at, true);
  }

  [[nodiscard]] bool can_begin(Point at) const {
    return tiles_[at] == Tile::floor && rooms_[at] != no_room && is_allowed(at, zones_[rooms_[at]]);
  }

  bool pour(Point first, Liquid liquid, int least) {
    const std::uint32_t zone = zones_[rooms_[first]];
    take_part(
        blob_, first, [&](Point at) { return is_allowed(at, zone); }, found_);
    if (to_int(found_.size()) < least || flooder_.flood(found_, liquid.tile, least) == 0)
      return false;
    const Rect changed = flooder_.window.clipped(tiles_.bounds().grown(-1));
    for (int y = changed.y; y < changed.bottom(); ++y) {
      const Tile* const row = tiles_.row(y).data();
      for (int x = changed.x; x < changed.right(); ++x) {
        if (row[x] == liquid.tile && claims_[{x, y}] != barred) settle({x, y}, liquid);
      }
    }
    return true;
  }

  // Bars a tile that has become liquid, and gives it its shore.
  void settle(Point at, Liquid liquid) {
    claims_[at] = barred;
    for (const Side side : all_sides) {
      const Point next = at + direction(side);
      if (tiles_[next] == Tile::floor && rooms_[next] != no_room) tiles_[next] = liquid.shore;
      pinned_[next] = true;  // Or another lake could drown it, and the two would be one.
    }
  }

  // The nearest that the room has left.
  [[nodiscard]] Point dry_tile(RoomId id) const {
    const Point from = dungeon_.graph.rooms[id].at.point();
    for (int radius = 1;; ++radius) {
      for (Point off = {0, -radius}; off.y <= radius; ++off.y) {
        for (off.x = -radius; off.x <= radius; off.x += gap(off.y, 0) == radius ? 1 : 2 * radius) {
          if (rooms_.get(from + off, no_room) == id && walkable_(tiles_[from + off]) &&
              !is_threshold(tiles_[from + off]))
            return from + off;
        }
      }
    }
  }

  Dungeon& dungeon_;
  Grid<Tile>& tiles_;
  const Grid<RoomId>& rooms_;
  View<const RoomId> zones_;
  const Mask& mask_;
  int floor_;
  Tile bridge_;
  Random<>& random_;
  TileTest walkable_;
  TileTest liquid_;
  Grid<std::uint32_t> claims_;  // A zone, or open, or barred.
  Grid<bool> pinned_;
  Flooder flooder_;
  Blob blob_;
  List<Point> found_;
  std::size_t searched_ = 0;  // Tiles that can begin no lake.
};

}  // namespace warren::detail
