// Drops features onto open floor. Each has a ring of floor round it, so it cuts no way.
#pragma once

#include "warren/carve/detail/scatter.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/model/detail/own_tiles.hpp"
#include "warren/query/room_map.hpp"
#include "warren/templates/detail/stamper.hpp"

namespace warren::detail {

// What a recipe has promised, and features must leave as it is.
struct Promised {
  int lair = 0;       // The side of a clear square in the goal's room.
  bool ends = false;  // The tiles of the start and the goal.
};

class FeaturePlacer {
 public:
  FeaturePlacer(Dungeon& dungeon, const TemplateData& data, Promised promised = {})
      : dungeon_(dungeon), data_(data), promised_(promised), used_(data.rooms.size()) {
    for (std::uint32_t design = 0; design < data.rooms.size(); ++design) {
      if (!data.rooms[design].feature) continue;
      designs_.push_back(design);
      graded_ |= data.rooms[design].difficulty >= 0;
    }
  }

  // So many on each floor or, if unset, one for each 1,300 tiles that it has space for. Gives -1,
  // or how many a floor had space for if that was too few.
  Result<int> place(std::optional<int> count, Seed seed) {
    if (designs_.empty()) return count > 0 ? 0 : -1;
    for (const CustomTile& tile : data_.legend.custom) {
      const Result<Tile> own = own_tile(dungeon_.legend, tile);
      if (!own) return own.error();
      custom_.push_back(*own);
    }
    for (floor_ = 0; floor_ < to_int(dungeon_.floors.size()); ++floor_) {
      Random<> random(seed.split(floor_));
      const int wanted = count.value_or(to_int(tiles_on(dungeon_, floor_).size().area() / 1'300));
      if (wanted > 0) survey();
      searched_ = 0;
      for (int made = 0; made < wanted; ++made) {
        if (!add_anywhere(made, wanted, random) && count && !add_at_first_place(random))
          return made;
      }
    }
    return -1;
  }

 private:
  struct Homes {
    List<RoomId> rooms;
    std::uint32_t appeal = 0;  // The mean.
  };

  // Leaves a room's id only on plain floor that nothing stands on or has to be reached from.
  void survey() {
    const Graph& graph = dungeon_.graph;
    free_ = room_map(dungeon_, floor_);
    const Grid<Tile>& tiles = tiles_on(dungeon_, floor_);
    list_homes();
    const Tile* tile = tiles.cells().data();
    for (RoomId& room : free_.cells()) room = either(*tile++ == Tile::floor, room, no_room);
    if (promised_.lair > 0) spare_lair(graph.goals.front());
    const auto spare = [&](Position at) {
      if (at.floor == floor_) free_[at.point()] = no_room;
    };
    spare(graph.rooms[graph.start].at);
    for (const RoomId goal : graph.goals) spare(graph.rooms[goal].at);
    for (const Marker& marker : dungeon_.markers) {
      if (marker.at.floor == floor_) free_.fill(marker.area(), no_room);
    }
  }

  void spare_lair(RoomId id) {
    const Room& room = dungeon_.graph.rooms[id];
    if (room.at.floor != floor_) return;
    Grid<int> sides(room.bounds.size());  // Of the largest square that ends at each tile.
    for (const Point at : points_in(sides.size())) {
      if (free_[room.bounds.corner() + at] != id) continue;
      sides[at] = 1 + lesser(lesser(sides.get(at - Point{1, 0}), sides.get(at - Point{0, 1})),
                             sides.get(at - Point{1, 1}));
      if (sides[at] < promised_.lair) continue;
      const Point corner =
          room.bounds.corner() + at - Point{promised_.lair - 1, promised_.lair - 1};
      return free_.fill(rect_at(corner, {promised_.lair, promised_.lair}), no_room);
    }
  }

  // For the features that mind which room they are in.
  void list_homes() {
    homes_.assign(data_.rooms.size(), {});
    for (const std::uint32_t design : designs_) {
      if (!is_choosy(design)) continue;
      Homes& homes = homes_[design];
      std::uint64_t sum = 0;
      for (RoomId id = 0; id < dungeon_.graph.rooms.size(); ++id) {
        const Room& room = dungeon_.graph.rooms[id];
        if (room.at.floor != floor_ || !takes(room, design)) continue;
        homes.rooms.push_back(id);
        sum += appeal(data_.rooms[design].difficulty, room.intensity);
      }
      homes.appeal = homes.rooms.empty() ? 0 : to_u32(sum / homes.rooms.size());
    }
  }

  [[nodiscard]] bool is_choosy(std::uint32_t design) const {
    return data_.names_roles[design] || data_.rooms[design].difficulty >= 0;
  }

  [[nodiscard]] bool takes(const Room& room, std::uint32_t design) const {
    if (room.template_name != Name::none) return false;
    if (data_.names_roles[design])
      return has_role(data_.rooms[design], dungeon_.graph.names[room.role]);
    return room.role != Name::boss || room.bounds.size().area() > 2'500;
  }

  // On this floor.
  [[nodiscard]] std::uint32_t odds_of(std::uint32_t design) const {
    if (!is_left(design) || (is_choosy(design) && homes_[design].rooms.empty())) return 0;
    const std::uint32_t suits = is_choosy(design) ? homes_[design].appeal : appeal(-1, 0);
    return to_u32(data_.rooms[design].weight) * (graded_ ? suits : 1);
  }

  bool add_anywhere(int nth, int count, Random<>& random) {
    for (int tries = 0; tries < 12; ++tries) {
      std::uint32_t design = UINT32_MAX;
      std::uint32_t total = 0;
      for (const std::uint32_t each : designs_) {
        const std::uint32_t odds = odds_of(each);
        if (odds == 0) continue;
        total += odds;
        if (random.below(total) < odds) design = each;
      }
      if (design == UINT32_MAX) return false;
      const View<const Pose> poses = data_.poses_of(design);
      const Pose& pose = random.pick(poses);
      const bool choosy = is_choosy(design);
      for (int places = 0; places < 100; ++places) {
        if (choosy ? add_at_home(pose, random)
                   : add(pose, any_tile_for(nth, count, free_.size(), random), random))
          return true;
      }
    }
    return false;
  }

  // Of two rooms, in the one whose intensity suits it better.
  bool add_at_home(const Pose& pose, Random<>& random) {
    const auto suits = [&](const Room& room) {
      return appeal(data_.rooms[pose.design].difficulty, room.intensity);
    };
    const Room& one = dungeon_.graph.rooms[random.pick(homes_[pose.design].rooms)];
    const Room& other = dungeon_.graph.rooms[random.pick(homes_[pose.design].rooms)];
    const Rect box = (suits(one) >= suits(other) ? one : other).bounds;
    const int x = random.between(box.x, box.right() - 1);
    const Point middle = {x, random.between(box.y, box.bottom() - 1)};
    return add(pose, middle - pose.tiles.bounds().center(), random);
  }

  bool add_at_first_place(Random<>& random) {
    for (; searched_ < free_.cells().size(); ++searched_) {
      const Point corner = {to_int(searched_) % free_.width(), to_int(searched_) / free_.width()};
      for (const std::uint32_t design :
           free_[corner] == no_room ? View<const std::uint32_t>() : designs_) {
        for (const Pose& pose : data_.poses_of(design)) {
          if (is_left(design) && add(pose, corner, random)) return true;
        }
      }
    }
    return false;
  }

  [[nodiscard]] bool is_left(std::uint32_t design) const {
    return data_.rooms[design].uses == 0 || used_[design] < data_.rooms[design].uses;
  }

  // And for one tile all round.
  [[nodiscard]] bool is_free_under(const Pose& pose, Point corner, RoomId id) const {
    // Most places fail at one of the ends of its middle row and column.
    const auto is_blocked = [&](Point at, Point out) {
      return pose.tiles[at] != Tile::edge && free_.get(corner + at + out, no_room) != id;
    };
    const Rect box = pose.tiles.bounds();
    const Point half = box.center();
    if (is_blocked({half.x, 0}, {0, -1}) || is_blocked({half.x, box.height - 1}, {0, 1}) ||
        is_blocked({0, half.y}, {-1, 0}) || is_blocked({box.width - 1, half.y}, {1, 0}))
      return false;
    const Rect inner = free_.bounds().grown(-1);
    const int down = free_.width();
    for (const Point at : points_in(pose.tiles.size())) {
      if (pose.tiles[at] == Tile::edge) continue;
      if (!inner.contains(corner + at)) return false;
      const RoomId* const middle = &free_[corner + at];
      const auto others = [&](int by) {
        return (middle[by - 1] ^ id) | (middle[by] ^ id) | (middle[by + 1] ^ id);
      };
      if ((others(-down) | others(0) | others(down)) != 0) return false;
    }
    return true;
  }

  [[nodiscard]] bool fits(const Pose& pose, Point corner, RoomId id) const {
    const Room& room = dungeon_.graph.rooms[id];
    if (!takes(room, pose.design) || !is_free_under(pose, corner, id)) return false;
    if (promised_.ends && (room.role == Name::start || room.role == Name::boss) &&
        rect_at(corner, pose.tiles.size()).contains(room.at.point()))
      return false;
    // Pockets go by a room's box, so two boxes that have some must not overlap.
    for (const Room& other : data_.rooms[pose.design].pockets
                                 ? View<const Room>(dungeon_.graph.rooms)
                                 : View<const Room>()) {
      if (&other != &room && other.pockets && other.at.floor == floor_ &&
          other.bounds.overlaps(room.bounds))
        return false;
    }
    return true;
  }

  [[nodiscard]] Tile own(Tile tile) const {
    return tile < Tile::first_custom ? tile : custom_[to_size(tile) - to_size(Tile::first_custom)];
  }
  Name own(Name name) { return dungeon_.graph.names.intern(data_.names[name]); }

  bool add(const Pose& pose, Point corner, Random<>& random) {
    const RoomId id = free_.get(corner + pose.tiles.bounds().center(), no_room);
    if (id == no_room || !fits(pose, corner, id)) return false;
    put(pose, corner, id, random);
    return true;
  }

  void put(const Pose& pose, Point corner, RoomId id, Random<>& random) {
    Grid<Tile>& tiles = tiles_on(dungeon_, floor_);
    Room& room = dungeon_.graph.rooms[id];
    for (const Point at : points_in(pose.tiles.size())) {
      if (pose.tiles[at] != Tile::edge) tiles[corner + at] = own(pose.tiles[at]);
    }
    const Rect box = rect_at(corner, pose.tiles.size());
    if (box.contains(room.at.point())) room.at = on_floor(corner + rim_tile(pose), floor_);
    free_.fill(box, no_room);
    Luck luck;
    for (const auto& [at, index] : pose.specials) {
      const Glyph& glyph = data_.glyphs[index];
      if (!luck.brings(glyph, random)) continue;
      tiles[corner + at] = own(glyph.tile);
      if (!glyph.spot) continue;
      const Name name = own(glyph.name);
      dungeon_.markers.push_back({glyph.kind, glyph.blocks, name, id, on_floor(corner + at, floor_),
                                  glyph.value, own(glyph.own_kind)});
      turn_marker(dungeon_.markers.back(), glyph, pose);
    }
    room.pockets |= data_.rooms[pose.design].pockets;
    dungeon_.moves = greater(dungeon_.moves, data_.moves);
    ++used_[pose.design];
  }

  // Floor just outside it.
  static Point rim_tile(const Pose& pose) {
    Point at;
    while (pose.tiles[at] == Tile::edge)
      at = at.x + 1 < pose.tiles.width() ? at + Point{1, 0} : Point{0, at.y + 1};
    return at - Point{0, 1};
  }

  Dungeon& dungeon_;
  const TemplateData& data_;
  Promised promised_;
  List<std::uint32_t> designs_;
  bool graded_ = false;  // Whether any has a difficulty.
  List<Homes> homes_;    // By template, on this floor.
  List<int> used_;       // By template.
  List<Tile> custom_;    // The dungeon's tile for each of the set's own.
  int floor_ = 0;
  Grid<RoomId> free_;
  std::size_t searched_ = 0;  // Tiles at which none fits.
};

}  // namespace warren::detail
