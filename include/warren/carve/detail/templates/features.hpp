// Drops features onto open floor. Each has a ring of floor round it, so it cuts no way.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "warren/carve/detail/own_tiles.hpp"
#include "warren/carve/detail/scatter.hpp"
#include "warren/carve/detail/templates/stamper.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail {

class FeaturePlacer {
 public:
  FeaturePlacer(Dungeon& dungeon, const TemplateData& data)
      : dungeon_(dungeon), data_(data), used_(data.rooms.size()) {
    for (std::uint32_t design = 0; design < data.rooms.size(); ++design) {
      if (data.rooms[design].feature) designs_.push_back(design);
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
      const int wanted =
          count.value_or(to_int(dungeon_.floors[to_size(floor_)].size().area() / 1'300));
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
  // Leaves a room's id only on plain floor that nothing stands on or has to be reached from.
  void survey() {
    const Graph& graph = dungeon_.graph;
    free_ = room_map(dungeon_, floor_);
    const Grid<Tile>& tiles = dungeon_.floors[to_size(floor_)];
    for (std::size_t i = 0; i < tiles.cells().size(); ++i) {
      if (tiles.cells()[i] != Tile::floor) free_.cells()[i] = no_room;
    }
    const auto spare = [&](Position at) {
      if (at.floor == floor_) free_[at.point()] = no_room;
    };
    spare(graph.rooms[graph.start].at);
    for (const RoomId goal : graph.goals) spare(graph.rooms[goal].at);
    for (const Marker& marker : dungeon_.markers) spare(marker.at);
  }

  bool add_anywhere(int nth, int count, Random<>& random) {
    for (int tries = 0; tries < 12; ++tries) {
      std::uint32_t design = UINT32_MAX;
      std::uint32_t total = 0;
      for (const std::uint32_t each : designs_) {
        const std::uint32_t weight = to_u32(data_.rooms[each].weight);
        if (!is_left(each)) continue;
        total += weight;
        if (random.below(total) < weight) design = each;
      }
      if (design == UINT32_MAX) return false;
      const View<const Pose> poses = data_.poses_of(design);
      const Pose& pose = random.pick(poses);
      for (int places = 0; places < 100; ++places) {
        if (add(pose, any_tile_for(nth, count, free_.size(), random), random)) return true;
      }
    }
    return false;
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

  // Whether the floor is free under it, and for one tile all round.
  [[nodiscard]] bool fits(const Pose& pose, Point corner, RoomId id) const {
    for (Point at; at.y < pose.tiles.height(); ++at.y) {
      for (at.x = 0; at.x < pose.tiles.width(); ++at.x) {
        if (pose.tiles[at] == Tile::edge) continue;
        for (const Point step : all_directions) {
          if (free_.get(corner + at + step, no_room) != id) return false;
        }
        if (free_[corner + at] != id) return false;
      }
    }
    const Room& room = dungeon_.graph.rooms[id];
    if (room.template_name != Name::none ||
        (room.role == Name::boss && room.bounds.size().area() <= 2'500))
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
    Grid<Tile>& tiles = dungeon_.floors[to_size(floor_)];
    Room& room = dungeon_.graph.rooms[id];
    for (Point at; at.y < pose.tiles.height(); ++at.y) {
      for (at.x = 0; at.x < pose.tiles.width(); ++at.x) {
        if (pose.tiles[at] != Tile::edge) tiles[corner + at] = own(pose.tiles[at]);
      }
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
    }
    room.pockets |= data_.rooms[pose.design].pockets;
    dungeon_.moves = greater(dungeon_.moves, data_.moves);
    ++used_[pose.design];
    return true;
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
  List<std::uint32_t> designs_;
  List<int> used_;     // By template.
  List<Tile> custom_;  // The dungeon's tile for each of the set's own.
  int floor_ = 0;
  Grid<RoomId> free_;
  std::size_t searched_ = 0;  // Tiles at which none fits.
};

}  // namespace warren::detail
