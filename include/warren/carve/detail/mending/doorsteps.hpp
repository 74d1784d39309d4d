// What a room needs at each of its doors, and under its markers. A room is mended with its doors
// shut, so it is whole however they stand.
//
//     D@.      #H#      .@.      @..      @: the anchor
//     D=.      .H.      #H#      # #
//     side   ceiling   floor     hole
#pragma once

#include "warren/carve/detail/mending/mender.hpp"

namespace warren::detail::side {

struct Doorstep {
  Rect tiles;  // Of the door, or of a pad.
  Side inward;
  bool pad = false;
  std::optional<int> ladder = {};  // In a floor or a ceiling: its column. With none it is a hole.
  Point rim = {};                  // Of a hole in the floor: where the player steps off.

  [[nodiscard]] bool is_upright() const { return pad || direction(inward).y == 0; }
  // For any but a hole in the ceiling, which is only fallen through.
  [[nodiscard]] Point anchor(int height) const {
    if (is_upright())
      return Point{tiles.x, tiles.bottom() - 1} + (pad ? Point{} : direction(inward));
    return !ladder ? rim : Point{*ladder, inward == Side::north ? tiles.y - 1 : tiles.y + height};
  }
};

// The lowest place from which one step leads down to `door`, a cell in a floor; or 0.
inline int rim_over(const Terrain& map, int door) {
  for (int cell = door - map.down(); map.clear(cell) && !map.holds(cell); cell -= map.down()) {
    for (const int beside : {cell - 1, cell + 1}) {
      if (map.stands(beside)) return beside;
    }
  }
  return 0;
}

inline void draw_door(Mender& mender, const Doorstep& step) {
  for (const Point at : points_in(step.pad ? Rect{} : step.tiles)) {
    const bool hole = !step.is_upright() && !step.ladder;
    mender.draw(at,
                hole                  ? Stuff::gulf
                : step.ladder == at.x ? Stuff::shut_ladder
                                      : Stuff::shut,
                false);
  }
}

// False if the body has no room there.
inline bool anchor_door(Mender& mender, const Doorstep& step) {
  const Terrain& map = mender.map;
  if (!step.is_upright() && !step.ladder && step.inward == Side::south) return true;
  const int cell = mender.cell(step.anchor(map.height()));
  for (int row = 0; row < map.height(); ++row) {
    const int each = cell - row * map.down();
    if (step.ladder && step.inward == Side::south) mender.edit(each, Stuff::ladder);
    if (map.stuff(each) == Stuff::spikes) mender.edit(each, Stuff::air);
  }
  if (step.pad) mender.keep(cell);
  if (!map.holds(cell) && !mender.edit(cell + map.down(), Stuff::platform))
    mender.edit(cell, Stuff::ladder);
  for (const Point at : points_in(step.is_upright() || step.ladder
                                      ? Rect{}
                                      : step.tiles.joined({step.tiles.x, step.rim.y, 1, 1})))
    mender.keep(mender.cell(at));
  return mender.anchor(cell);
}

// Whether the player must be able to get to it.
inline bool is_sought(const Marker& marker) {
  return marker.kind == MarkerKind::key || marker.kind == MarkerKind::floor_switch ||
         marker.kind == MarkerKind::loot;
}

// An open spot, or a switch, falls to the ground. What has a name stays where it was drawn. Returns
// false for one that can have no place.
inline bool anchor_marker(Mender& mender, Marker& marker) {
  const Terrain& map = mender.map;
  const bool named = marker.name != Name::none || marker.own_kind != Name::none;
  int cell = mender.cell(marker.at.point());
  if (!named && !map.fits(cell)) cell += (map.height() - 1) * map.down();
  if (!named && map.clear(cell)) cell = map.rest(cell);
  if (!map.stands(cell) || (is_sought(marker) && mender.has_anchor() && !mender.is_inside(cell)))
    return named;
  marker.at = on_floor(mender.point(cell), marker.at.floor);
  if (is_sought(marker)) mender.anchor(cell);
  return true;
}

// The ground nearest to `middle`, for a room whose anchors may all be on ladders.
inline void anchor_ground(Mender& mender, Rect bounds) {
  int best = 0;
  int least = INT32_MAX;
  for (const Point at : points_in(bounds)) {
    const int cell = mender.cell(at);
    const int distance = manhattan(at, {bounds.center().x, bounds.bottom()});
    if (distance >= least || !mender.map.stands(cell) ||
        (mender.has_anchor() && !mender.is_inside(cell)))
      continue;
    least = distance;
    best = cell;
  }
  if (best != 0) mender.anchor(best);
}

// For a room whose own tiles are drawn. Markers that can have no place get no_room.
inline bool mend_room(Mender& mender, Rect bounds, View<const Doorstep> steps,
                      View<Marker> markers) {
  for (const Marker& marker : markers) {
    for (const Point at : points_in(marker.blocks ? marker.area() : Rect{}))
      mender.draw(at, Stuff::solid, false);
  }
  for (const Doorstep& step : steps) draw_door(mender, step);
  mender.map.settle();
  bool grounded = false;
  for (const Doorstep& step : steps) {
    if (!anchor_door(mender, step)) return false;
    grounded = grounded || (step.inward != Side::south &&
                            mender.map.stands(mender.cell(step.anchor(mender.map.height()))));
  }
  if (!grounded) anchor_ground(mender, bounds);
  if (!mender.has_anchor()) return false;
  for (Marker& marker : markers) {
    if (!anchor_marker(mender, marker)) marker.room = no_room;
    for (const Doorstep& step : steps) {  // It has fallen on to stairs or a portal.
      if (step.pad && step.tiles.contains(marker.at.point())) marker.room = no_room;
    }
  }
  return mender.make_whole();
}

}  // namespace warren::detail::side
