// A corridor that a designer drew, and how it is stretched to lie between two doors.
//
//     drawn    longer       #####      All of the drawing lies between the doors. Its *mouths* are
//     #+#      #.#          #...+      its two doorways, and its *lane* is the floor that a plain
//     #~#      #~#          #.###      corridor would have.
//     #+#      #~#          #.#--
//              #.#          #+#--
#pragma once

#include "warren/templates/detail/art.hpp"
#include "warren/templates/detail/pose.hpp"

namespace warren::detail {

struct Mouth {
  Rect tiles;
  Side side;  // The way out of the corridor.
};
using Mouths = std::array<Mouth, 2>;

// The rows of a drawing that repeat, or its columns. `extra` is how many it gains.
struct Repeat {
  int first = 0;
  int count = 0;
  Interval extras = {0, 0};

  [[nodiscard]] bool allows(int extra) const {
    return extra == 0 || (extras.contains(extra) && extra % count == 0);
  }
  [[nodiscard]] int source(int row, int extra) const {
    if (row < first) return row;
    return row >= first + count + extra ? row - extra : first + (row - first) % count;
  }
};

struct CorridorPiece {
  List<Pose> poses = {};  // The first is as drawn. Their doorways are floor.
  Repeat columns = {};    // Both as drawn.
  Repeat rows = {};
  int reach = 1;  // How far its walls lie from its lane.
  int bulge = 0;  // The same, of all else.
  RoomArt art = {};

  [[nodiscard]] int width() const { return poses[0].doorways[0].width; }
  [[nodiscard]] bool is_straight() const {
    return poses[0].doorways[0].side == opposite(poses[0].doorways[1].side);
  }
};

inline Mouths mouths_of(const Pose& pose, Point extra = {}) {
  const auto mouth = [&](const Doorway& way, Point other) {
    const Point by = {way.at.x > other.x ? extra.x : 0, way.at.y > other.y ? extra.y : 0};
    return Mouth{rect_at(way.at + by, tiles_of(way).size()), way.side};
  };
  return {mouth(pose.doorways[0], pose.doorways[1].at),
          mouth(pose.doorways[1], pose.doorways[0].at)};
}

// The square where the legs of an L meet.
inline Rect corner_of(const Mouths& mouths) {
  const std::size_t upright = direction(mouths[0].side).x == 0 ? 0 : 1;
  const Rect across = mouths[upright].tiles;
  const Rect down = mouths[1 - upright].tiles;
  return {across.x, down.y, across.width, down.height};
}

inline std::array<Rect, 2> lane_between(const Mouths& mouths) {
  const Rect shared =
      mouths[0].side == opposite(mouths[1].side) ? mouths[0].tiles : corner_of(mouths);
  return {mouths[0].tiles.joined(shared), mouths[1].tiles.joined(shared)};
}

inline int distance_from_lane(const Mouths& mouths, Point at) {
  int least = INT32_MAX;
  for (const Rect leg : lane_between(mouths)) {
    least = lesser(least, chebyshev(at, {clamped(at.x, leg.x, leg.right() - 1),
                                         clamped(at.y, leg.y, leg.bottom() - 1)}));
  }
  return least;
}

// A piece in its place.
struct LaidPiece {
  const CorridorPiece* piece;
  std::uint8_t turn;
  Rect box;
  Mouths mouths;

  // The point of the drawing that a tile comes from. Either may lie outside.
  [[nodiscard]] Point source(Point tile) const {
    Point at = {(turn & 1) != 0 ? box.right() - 1 - tile.x : tile.x - box.x,
                (turn & 2) != 0 ? box.bottom() - 1 - tile.y : tile.y - box.y};
    Point size = {box.width, box.height};
    if ((turn & 4) != 0) {
      at = {at.y, at.x};
      size = {size.y, size.x};
    }
    const Size drawn = piece->poses[0].tiles.size();
    return {piece->columns.source(at.x, size.x - drawn.width),
            piece->rows.source(at.y, size.y - drawn.height)};
  }
  // Wall that is drawn inside the corner of an L does not grow into a block with its legs.
  [[nodiscard]] bool reaches(Point tile) const {
    return distance_from_lane(mouths, tile) <= piece->reach;
  }
};

// Nothing unless that pose can be stretched to have these mouths.
inline std::optional<LaidPiece> lay_piece(const CorridorPiece& piece, const Pose& pose,
                                          Mouths wanted) {
  const Mouths drawn = mouths_of(pose);
  if (drawn[0].side != wanted[0].side) std::swap(wanted[0], wanted[1]);
  for (const std::size_t end : {0U, 1U}) {
    if (drawn[end].side != wanted[end].side || drawn[end].tiles.size() != wanted[end].tiles.size())
      return std::nullopt;
  }
  const auto span = [](const Mouths& both) {
    return Point{gap(both[0].tiles.x, both[1].tiles.x), gap(both[0].tiles.y, both[1].tiles.y)};
  };
  const Point extra = span(wanted) - span(drawn);
  const bool swapped = (pose.turn & 4) != 0;
  if (!piece.columns.allows(swapped ? extra.y : extra.x) ||
      !piece.rows.allows(swapped ? extra.x : extra.y))
    return std::nullopt;
  const Mouths now = mouths_of(pose, extra);
  const Point corner = wanted[0].tiles.corner() - now[0].tiles.corner();
  if (corner + now[1].tiles.corner() != wanted[1].tiles.corner()) return std::nullopt;
  return LaidPiece{&piece, pose.turn,
                   rect_at(corner, {pose.tiles.width() + extra.x, pose.tiles.height() + extra.y}),
                   wanted};
}

// Whether it can have so many floor tiles on the shortest way along its lane.
inline bool can_be_of_length(const CorridorPiece& piece, int length) {
  const auto [first, second] = lane_between(mouths_of(piece.poses[0]));
  const Rect lane = first.joined(second);
  if (!piece.is_straight()) {
    const int extra = length - (lane.width + lane.height - 2 * piece.width() + 1);
    return extra >= piece.columns.extras.least + piece.rows.extras.least &&
           extra <= piece.columns.extras.most + piece.rows.extras.most;
  }
  return direction(piece.poses[0].doorways[0].side).x == 0
             ? piece.rows.allows(length - lane.height)
             : piece.columns.allows(length - lane.width);
}

}  // namespace warren::detail
