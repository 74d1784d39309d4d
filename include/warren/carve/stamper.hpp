// Chooses a template for one room, and copies it onto the map.
#pragma once

#include <array>
#include <bit>
#include <cstring>
#include <span>

#include "warren/carve/template_set.hpp"
#include "warren/core/random.hpp"

namespace warren::detail {

// What a room asks of its template.
struct Need {
  std::size_t role = 0;  // See TemplateData::role_number.
  std::size_t footprint = 0;
  std::uint32_t layout = 0;
  int intensity = 0;
};

// One that has the role, or else a normal one, by weight and by how well its difficulty suits. It
// is none of `beside` unless all that fit are. `used` counts each template's uses, or is empty to
// ignore caps. Null if nothing fits.
template <RandomEngine Engine>
const Pose* choose_pose(const TemplateData& data, const Need& need,
                        std::span<const std::uint32_t> beside, std::span<const int> used,
                        Random<Engine>& random) {
  for (const std::size_t role : {need.role, std::size_t{0}}) {
    for (const bool repeat : {false, true}) {
      const auto odds = [&](const Fit& fit) {
        const RoomTemplate& room = data.rooms[fit.design];
        bool allowed = room.uses == 0 || used.empty() || used[fit.design] < room.uses;
        for (const std::uint32_t other : beside) allowed &= repeat || other != fit.design;
        const int suits = 108 - (room.difficulty < 0 ? 25 : gap(room.difficulty, need.intensity));
        return allowed ? to_u32(room.weight * (suits * suits / 64)) : 0;
      };
      const std::span<const Fit> fits = data.look_up(role, need.footprint, need.layout);
      std::uint32_t total = 0;
      for (const Fit& fit : fits) total += odds(fit);
      if (total == 0) continue;
      const Fit* fit = fits.data();
      for (std::uint32_t roll = random.below(total); roll >= odds(*fit); ++fit) roll -= odds(*fit);
      std::uint32_t poses = fit->poses;
      for (auto skip = random.below(to_u32(std::popcount(poses))); skip > 0; --skip)
        poses &= poses - 1;
      return &data.poses[data.first_pose[fit->design] + to_u32(std::countr_zero(poses))];
    }
  }
  return nullptr;
}

inline void copy_tiles(const Grid<Tile>& from, Rect part, Grid<Tile>& to, Point corner) {
  for (int y = part.y; y < part.bottom(); ++y) {
    const Point first = {part.x, y};
    std::memcpy(&to[corner + first], &from[first], to_size(part.width));
  }
}

// Puts a pose's tiles and spots at `corner`, for a room with the doors and stairs of `layout`.
// Those are left for the caller to draw, and spawns that would stand too near one are left out.
template <RandomEngine Engine>
void stamp_pose(Dungeon& dungeon, RoomId id, const TemplateData& data, const Pose& pose,
                Point corner, std::uint32_t layout, Random<Engine>& random) {
  Room& room = dungeon.graph.rooms[id];
  Grid<Tile>& tiles = dungeon.floors[to_size(room.at.floor)];
  const bool stairs = (layout & stairs_bit) != 0;
  const Point center = pose.tiles.bounds().center();
  const Point middle = stairs ? center + direction(Side::south) : pose.middle;
  room.at = on_floor(corner + middle, room.at.floor);
  room.template_name = dungeon.graph.names.intern(data.rooms[pose.design].name);

  std::array<Point, 9> doors = {center};
  std::size_t door_count = stairs ? 1 : 0;
  if (pose.footprint < footprints.size()) {
    const Footprint& footprint = footprints[pose.footprint];
    for (const Point cell : block_cells) {
      if (!footprint.covers(cell)) continue;
      copy_tiles(pose.tiles, slot_tiles(rect_at(cell), data.slot_size), tiles, corner);
    }
    footprint.each_side([&](Point cell, Side side, std::uint32_t bit) {
      if ((layout & bit) != 0) doors[door_count++] = slot_door(cell, side, data.slot_size);
    });
  } else {
    copy_tiles(pose.tiles, pose.tiles.bounds(), tiles, corner);
  }

  for (const auto& [at, glyph_id] : pose.specials) {
    const Glyph& glyph = data.glyphs[glyph_id];
    if (glyph.chance < 100 && !random.chance(glyph.chance)) continue;
    tiles[corner + at] = glyph.tile;
    bool clear = glyph.spot && !(stairs && chebyshev(at, center) <= 1);
    if (is_spawn(glyph.kind)) {
      for (std::size_t i = 0; i < door_count; ++i)
        clear &= chebyshev(at, doors[i]) > door_clearance;
      clear &= room.role != Name::start || chebyshev(at, middle) > start_clearance;
    }
    if (!clear) continue;
    dungeon.markers.push_back({glyph.kind, glyph.blocks, dungeon.graph.names.intern(glyph.name), id,
                               on_floor(corner + at, room.at.floor), glyph.value});
  }
}

}  // namespace warren::detail
