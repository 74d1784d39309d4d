// Chooses a template for one room, and copies it onto the map.
#pragma once

#include <bit>
#include <cstring>

#include "warren/core/random.hpp"
#include "warren/templates/detail/named_spots.hpp"
#include "warren/templates/detail/template_data.hpp"
#include "warren/templates/template_set.hpp"

namespace warren::detail {

// What a room asks of its template.
struct Need {
  std::size_t role = 0;  // See TemplateData::role_number.
  std::size_t footprint = 0;
  std::uint32_t layout = 0;
  int intensity = 0;
};

// Falls as a template's difficulty strays from the room's intensity.
constexpr std::uint32_t appeal(int difficulty, int intensity) {
  const int suits = 108 - either(difficulty < 0, 25, gap(difficulty, intensity));
  return to_u32(suits * suits) / 64;
}
constexpr std::uint32_t appeal(const Fit& fit, int intensity) {
  return appeal(fit.difficulty, intensity);
}

// One that has the role, or else a normal one, by weight and by how well its difficulty suits. It
// is none of `beside` unless all that fit are. `used` counts each template's uses, or is empty to
// ignore caps. Null if nothing fits.
template <RandomEngine Engine>
const Pose* choose_pose(const TemplateData& data, const Need& need,
                        View<const std::uint32_t> beside, View<const int> used,
                        Random<Engine>& random) {
  // The first 64 templates are ruled out by one test, and the first 64 odds are worked out once.
  std::uint64_t shunned = 0;
  for (const std::uint32_t other : beside) shunned |= std::uint64_t{other < 64} << other % 64;
  std::array<std::uint32_t, 64> sums;
  for (const std::size_t role : {need.role, std::size_t{0}}) {
    for (const bool repeat : {false, true}) {
      const auto odds = [&](const Fit& fit) {
        if (fit.uses != 0 && !used.empty() && used[fit.design] >= fit.uses) return 0U;
        bool again = (shunned >> fit.design % 64 & 1) != 0;
        if (fit.design >= 64) {
          again = false;
          for (const std::uint32_t other : beside) again |= other == fit.design;
        }
        return either(again & !repeat, 0U, to_u32(fit.weight) * appeal(fit, need.intensity));
      };
      const View<const Fit> fits = data.look_up(role, need.footprint, need.layout);
      const std::size_t summed = lesser(fits.size(), sums.size());
      std::uint32_t total = 0;
      for (std::size_t i = 0; i < summed; ++i) sums[i] = total += odds(fits[i]);
      for (std::size_t i = summed; i < fits.size(); ++i) total += odds(fits[i]);
      if (total == 0) continue;
      const std::uint32_t roll = random.below(total);
      std::size_t at = 0;
      for (std::size_t i = 0; i < summed; ++i) at += sums[i] <= roll ? 1U : 0U;
      if (at == summed) {
        for (std::uint32_t sum = sums.back(); (sum += odds(fits[at])) <= roll;) ++at;
      }
      std::uint32_t poses = fits[at].poses;
      for (auto skip = random.below(to_u32(std::popcount(poses))); skip > 0; --skip) {
        poses &= poses - 1;
      }
      return &data.poses[data.first_pose[fits[at].design] + to_u32(std::countr_zero(poses))];
    }
  }
  return nullptr;
}

// Rows are short, where a call to memcpy costs more than the work.
inline void copy_tiles(const Grid<Tile>& from, Rect part, Grid<Tile>& to, Point corner) {
  const Tile* in = &from[part.corner()];
  Tile* out = &to[corner + part.corner()];
  const std::size_t width = to_size(part.width);
  const int in_stride = from.width();
  const int out_stride = to.width();
  for (int left = part.height;; in += in_stride, out += out_stride) {
    if (width >= 8 && width <= 16) {
      std::memcpy(out, in, 8);
      std::memcpy(out + width - 8, in + width - 8, 8);
    } else {
      std::memcpy(out, in, width);
    }
    if (--left == 0) return;
  }
}

// A feature leaves what is outside it as it was.
inline void copy_pose(const TemplateData& data, const Pose& pose, Grid<Tile>& to, Point corner) {
  if (pose.footprint < footprints.size()) {
    for (const Point cell : block_cells) {
      if (footprints[pose.footprint].covers(cell))
        copy_tiles(pose.tiles, slot_tiles(rect_at(cell), data.slot_size), to, corner);
    }
    return;
  }
  for (Point at; at.y < pose.tiles.height(); ++at.y) {
    for (at.x = 0; at.x < pose.tiles.width(); ++at.x) {
      if (pose.tiles[at] != Tile::edge) to[corner + at] = pose.tiles[at];
    }
  }
}

// Rolls for the specials of a pose, which must be asked about in their order.
class Luck {
 public:
  template <RandomEngine Engine>
  bool brings(const Glyph& glyph, Random<Engine>& random) {
    if (glyph.group == 0) return glyph.limit == 100 || random.chance(to_int(glyph.limit));
    if (std::exchange(group_, glyph.group) != glyph.group) roll_ = random.below(glyph.sides);
    return roll_ >= glyph.least && roll_ < glyph.limit;
  }

 private:
  std::uint32_t group_ = 0;
  std::uint32_t roll_ = 0;
};

// Puts a pose's tiles and spots at `corner`, for a room with the doors and stairs of `layout`.
// Those are left for the caller to draw, and spawns that would stand too near one are left out,
// unless they are promised: then a monster steps back, and all else stays but by the stairs.
// A room off the slot grid gives its doors, grown by door_clearance, as `kept_clear`, from its
// corner. A thick wall is dug through behind each door.
template <RandomEngine Engine>
void stamp_pose(Dungeon& dungeon, RoomId id, const TemplateData& data, const Pose& pose,
                Point corner, std::uint32_t layout, Random<Engine>& random,
                View<const Rect> kept_clear = {}) {
  Room& room = dungeon.graph.rooms[id];
  Grid<Tile>& tiles = tiles_on(dungeon, room.at.floor);
  const bool stairs = (layout & stairs_bit) != 0;
  const Point center = pose.tiles.bounds().center();
  const Point middle = stairs ? center + direction(Side::south) : pose.middle;
  room.at = on_floor(corner + middle, room.at.floor);
  room.template_name = dungeon.graph.names.intern(data.rooms[pose.design].name);
  room.pockets = data.rooms[pose.design].pockets;
  if (std::exchange(room.turn, pose.turn) != pose.turn)  // A layout's own stays as it was.
    room.turn_unsaved = data.art.of(pose.design) == nullptr;
  dungeon.moves = data.moves;
  copy_pose(data, pose, tiles, corner);

  std::array<Rect, 10> crowded;  // Where nothing spawns.
  std::size_t count = 0;
  if (stairs) crowded[count++] = rect_at(center).grown(door_clearance);
  if (room.role == Name::start) crowded[count++] = rect_at(middle).grown(start_clearance);
  if (pose.footprint < footprints.size()) {
    footprints[pose.footprint].each_side([&](Point cell, Side side, std::uint32_t bit) {
      if ((layout & bit) == 0) return;
      const Rect door = data.door_tiles(cell, side);
      crowded[count++] = door.grown(door_clearance);
      if (pose.thick) dig_passage(pose, door, tiles, corner);
    });
  }
  for (std::size_t i = 0; pose.thick && i < kept_clear.size(); ++i)
    dig_passage(pose, kept_clear[i].grown(-door_clearance), tiles, corner);
  const auto own = [&](Name name) {
    return name == Name::none ? name : dungeon.graph.names.intern(data.names[name]);
  };
  const auto by_stairs = [&](Rect area) { return stairs && area.grown(1).contains(center); };
  const auto roomy = [&](Point at) {
    bool clear = true;
    for (std::size_t i = 0; i < count; ++i) {
      const Rect& near_door = crowded[i];  // Unsigned, so that no branch is mispredicted.
      clear &= greater(to_u32(at.x - near_door.x) >= to_u32(near_door.width),
                       to_u32(at.y - near_door.y) >= to_u32(near_door.height));
    }
    for (const Rect& near_door : kept_clear) clear &= !near_door.contains(at);
    return clear;
  };
  const std::size_t first = dungeon.markers.size();
  List<std::size_t> in_the_way;
  Luck luck;
  for (const auto& [at, index] : pose.specials) {
    const Glyph& glyph = data.glyphs[index];
    if (!luck.brings(glyph, random)) continue;
    tiles[corner + at] = glyph.tile;
    if (!glyph.spot) continue;
    const Rect area = area_of(glyph, at, pose);
    if (by_stairs(area) || (is_spawn(glyph.kind) && !glyph.kept && !all_over(area, roomy))) {
      if (!glyph.promised) continue;
      if (by_stairs(area) || glyph.kind == MarkerKind::monster)
        in_the_way.push_back(dungeon.markers.size());
    }
    dungeon.markers.push_back({glyph.kind, glyph.blocks, own(glyph.name), id,
                               on_floor(corner + at, room.at.floor), glyph.value,
                               own(glyph.own_kind)});
    turn_marker(dungeon.markers.back(), glyph, pose);
  }
  for (const std::size_t index : in_the_way) {
    Marker& marker = dungeon.markers[index];
    if (!step_aside(dungeon, first, marker, [&](Point at) { return roomy(at - corner); }) &&
        by_stairs(rect_at(marker.at.point() - corner, marker.size)))
      step_aside(dungeon, first, marker, [&](Point at) { return at - corner != center; });
  }
}

// A template of its own, as one more room. A feature gets a plain room round it.
inline Size framed_size(const TemplateData& data, const Pose& pose) {
  return pose.tiles.bounds().grown(data.rooms[pose.design].feature ? 2 : 0).size();
}

template <RandomEngine Engine>
void stamp_alone(Dungeon& dungeon, const TemplateData& data, const Pose& pose, Point corner,
                 Random<Engine>& random) {
  const RoomTemplate& design = data.rooms[pose.design];
  const Rect frame = rect_at(corner, framed_size(data, pose));
  if (design.feature) {
    dungeon.floors[0].fill(frame, Tile::wall);
    dungeon.floors[0].fill(frame.grown(-1), Tile::floor);
  }
  const RoomId id = dungeon.graph.add_room(
      {.role = dungeon.graph.names.intern(design.roles.front()), .bounds = frame.grown(-1)});
  stamp_pose(dungeon, id, data, pose, frame.grown(design.feature ? -2 : 0).corner(), 0, random);
}

}  // namespace warren::detail
