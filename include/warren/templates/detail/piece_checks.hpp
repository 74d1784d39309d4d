// Checks the drawing of a corridor piece, and works out how far it can stretch and stay sound.
#pragma once

#include "warren/templates/detail/drawing.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

// What a corridor cannot be given, or nothing.
inline const char* unfit_for_a_corridor(const TemplateSketch& sketch) {
  const RoomTemplate& room = sketch.room;
  for (const TemplateDoorways& way : sketch.doorways) {
    if (!way.socket.empty() || way.use != DoorwayUse::either) return "socket, entrance or exit";
  }
  return room.feature           ? "`feature`"
         : room.doors_anywhere  ? "`doors anywhere`"
         : room.pockets         ? "`pockets`"
         : room.uses != 0       ? "`uses`"
         : room.difficulty >= 0 ? "`difficulty`"
                                : nullptr;
}

class PieceChecker {
 public:
  // The piece has its poses, and gets the rest.
  PieceChecker(CorridorPiece& piece, Grid<DrawnTile> cells, const TemplateData& data)
      : piece_(piece), cells_(std::move(cells)), data_(data) {}

  std::optional<Flaw> examine(int stretch) {
    if (auto flaw = check_doorways()) return flaw;
    for (const Point at : points_in(cells_.size())) {
      DrawnTile& cell = cells_[at];
      if (cell.gap) cell = {Tile::floor};
      if (cell.tile == Tile::door) return Flaw{at, "a corridor has no inner door"};
      if (cell.entry != DrawnTile::plain && data_.glyphs[cell.entry].spot)
        return Flaw{at, "a corridor holds no markers; take this spot out, or draw it as a tile"};
    }
    if (!is_sound({}))
      return Flaw{ways_[0].at,
                  "the way from this doorway to the other, or to some floor, can be barred"};
    if (auto flaw = piece_.is_straight() ? stretch_straight(stretch) : stretch_legs(stretch))
      return flaw;
    return measure();
  }

 private:
  static constexpr int most_reach = to_int(range::wall.most);

  [[nodiscard]] std::optional<Flaw> check_doorways() const {
    if (ways_.size() != 2)
      return Flaw{{}, say({"a corridor needs two doorways, and this has ", ways_.size()})};
    for (const Doorway& way : ways_) {
      if (cells_.contains(way.at + direction(way.side)))
        return Flaw{way.at, "a corridor's doorway must be on the edge of the drawing"};
    }
    const Point apart = ways_[1].at - ways_[0].at;
    if (ways_[0].width != ways_[1].width || ways_[0].side == ways_[1].side ||
        (piece_.is_straight() && dot(apart, along(ways_[0].side)) != 0)) {
      return Flaw{ways_[1].at,
                  "a corridor's doorways must be of one width, and in line or at right angles"};
    }
    return std::nullopt;
  }

  std::optional<Flaw> stretch_straight(int count) {
    const bool upright = direction(ways_[0].side).x == 0;
    const int length = upright ? cells_.height() : cells_.width();
    if (count > length) return Flaw{{}, say({"`stretch` is more than its length of ", length})};
    if (count == 0) return std::nullopt;
    Repeat& repeat = upright ? piece_.rows : piece_.columns;
    const auto sound = [&](int extra) {
      return is_sound(upright ? Point{0, extra} : Point{extra, 0});
    };
    // To repeat one row cuts nothing off. Several are tried at every length that can be asked.
    repeat = {(length - count) / 2, count, {0, count == 1 ? max_side : 0}};
    while (count > 1 && length + repeat.extras.most + count <= range::corridor.most) {
      repeat.extras.most += count;
      if (!sound(repeat.extras.most))
        return Flaw{{}, "where the rows of `stretch` repeat, they bar the way or open the wall"};
    }
    if (count < length && sound(-count))
      repeat.extras.least = length == 3 && count == 1 ? -2 : -count;
    return std::nullopt;
  }

  // A leg of one tile has no row to itself.
  std::optional<Flaw> stretch_legs(int count) {
    if (count > 1) return Flaw{{}, "a corridor with a corner takes a `stretch` of 0 or 1"};
    const Rect corner = corner_of(mouths_of(piece_.poses[0]));
    Point shorter;
    for (const Doorway& way : ways_) {
      const Point out = direction(way.side);
      const int leg = lesser(dot(way.at - corner.corner(), out),
                             dot(way.at - corner.corner() - Point{1, 1} * (way.width - 1), out));
      if (count == 0 || leg < 2) continue;
      const Point middle = way.at - out * ((leg - 1) / 2);
      (out.x != 0 ? piece_.columns : piece_.rows) = {
          out.x != 0 ? middle.x : middle.y, 1, {0, max_side}};
      (out.x != 0 ? shorter.x : shorter.y) = leg > 2 ? -1 : 0;
    }
    if (is_sound(shorter) && is_sound({shorter.x, 0}) && is_sound({0, shorter.y})) {
      piece_.columns.extras.least = shorter.x;
      piece_.rows.extras.least = shorter.y;
    }
    return std::nullopt;
  }

  // With its legs at their longest, an L has the least help from one in being near the other.
  std::optional<Flaw> measure() {
    const Point longest = {piece_.columns.count == 1 ? most_reach : 0,
                           piece_.rows.count == 1 ? most_reach : 0};
    for (const Point extra : {Point{}, longest}) {
      const Grid<DrawnTile> cells = stretched(extra);
      const Mouths mouths = mouths_of(piece_.poses[0], extra);
      for (const Point at : points_in(cells.size())) {
        const int distance = distance_from_lane(mouths, at);
        if (is_inside(cells[at])) piece_.bulge = greater(piece_.bulge, distance);
        if (extra == Point{} && cells[at].tile != Tile::edge)
          piece_.reach = greater(piece_.reach, distance);
      }
    }
    piece_.reach = greater(piece_.reach, piece_.bulge + 1);
    if (piece_.reach <= most_reach) return std::nullopt;
    return Flaw{
        {},
        say({"a corridor may reach at most ", most_reach, " tiles to each side of its doorways"})};
  }

  static bool is_inside(DrawnTile cell) {
    return cell.tile > Tile::wall || cell.entry != DrawnTile::plain;
  }

  [[nodiscard]] Grid<DrawnTile> stretched(Point extra) const {
    Grid<DrawnTile> cells({cells_.width() + extra.x, cells_.height() + extra.y});
    for (const Point at : points_in(cells.size()))
      cells[at] = cells_[{piece_.columns.source(at.x, extra.x), piece_.rows.source(at.y, extra.y)}];
    return cells;
  }

  [[nodiscard]] bool is_sound(Point extra) const {
    const Grid<DrawnTile> cells = stretched(extra);
    for (const Point at : points_in(cells.size())) {
      for (const Point step : all_directions) {
        if (is_inside(cells[at]) && cells.get(at + step, {Tile::wall}).tile == Tile::edge)
          return false;
      }
    }
    return !Drawing(cells, data_.glyphs, data_.legend, {data_.moves == 8}).find_cut_off({});
  }

  CorridorPiece& piece_;
  Grid<DrawnTile> cells_;
  const TemplateData& data_;
  const std::vector<Doorway>& ways_ = piece_.poses[0].doorways;
};

// The way in which no straight piece for unnamed links can run, if some can run the other.
inline const char* missing_direction(const TemplateData& data) {
  std::array<bool, 2> runs = {};
  for (std::size_t i = 0; i < data.pieces.size(); ++i) {
    if (!data.pieces[i].is_straight() || !has_role(data.corridors[i], "normal")) continue;
    for (const Pose& pose : data.pieces[i].poses) runs[to_size(pose.doorways[0].side) % 2] = true;
  }
  return runs[0] == runs[1] ? nullptr : runs[0] ? "east and west" : "north and south";
}

}  // namespace warren::detail
