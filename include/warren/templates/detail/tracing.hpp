// Checks the entries of a sketch, and lays them over its tiles.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/templates/detail/drawing.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

class Tracing {
 public:
  // The sketch's spots and chance tiles are added to the glyphs of `data`.
  Tracing(const TemplateSketch& sketch, TemplateData& data)
      : cells(sketch.tiles.size()), sketch_(sketch), data_(data) {
    trace_tiles();
    for (std::uint32_t i = 0; i < sketch.doorways.size(); ++i) trace(sketch.doorways[i], i);
    for (const ChanceTiles& each : sketch.chances) trace(each);
    for (const TemplateSpots& each : sketch.spots) trace(each);
    number_groups();
  }

  Grid<DrawnTile> cells;
  std::optional<Flaw> flaw;  // The first.

 private:
  struct Member {
    TemplateOdds odds;
    std::uint32_t glyph;
    Point at;
  };

  void refuse(Point at, const char* problem) {
    if (!flaw) flaw = {at, problem};
  }

  [[nodiscard]] bool is_ground(Tile tile) const {
    return tile != Tile::edge && !is_threshold(tile) && data_.legend.describes(tile);
  }
  [[nodiscard]] bool faces_out(Point at) const {
    bool out = false;
    for (const Side side : all_sides) out |= sketch_.tiles.get(at + direction(side)) == Tile::edge;
    return out && !sketch_.room.feature;
  }

  void trace_tiles() {
    for (const Point at : points_in(cells.size())) {
      const Tile tile = sketch_.tiles[at];
      if (tile != Tile::edge && tile != Tile::door && !is_ground(tile))
        refuse(at, "this tile is not edge, door, ground or one of the legend's");
      cells[at] =
          tile == Tile::door && faces_out(at) ? DrawnTile{Tile::wall, true} : DrawnTile{tile};
    }
  }

  // Whether the tile was free to take it.
  bool claim(Point at, std::uint32_t entry) {
    if (!cells.size().contains(at) || cells[at].tile == Tile::edge) {
      refuse(at, "a doorway, a spot or a chance tile lies outside the room");
    } else if (std::exchange(cells[at].entry, entry) != DrawnTile::plain) {
      refuse(at, "a tile has more than one doorway, spot or chance");
    }
    return !flaw;
  }

  void trace(const TemplateDoorways& ways, std::uint32_t index) {
    for (const Point at : ways.at) {
      if (!claim(at, index)) return;
      cells[at] = {Tile::wall, true, index};
      if (!faces_out(at)) refuse(at, "a doorway must be in the outer wall; an inner door is '+'");
      if (ways.use > DoorwayUse::exit) refuse(at, "this doorway's use is out of range");
      if ((!ways.socket.empty() || ways.use != DoorwayUse::either) && sketch_.room.shape != "free")
        refuse(at, "a socket, an entrance or an exit needs `shape free`");
    }
  }

  void trace(const ChanceTiles& tiles) {
    if (tiles.at.empty()) return;
    if (!is_ground(tiles.tile)) refuse(tiles.at[0], "only a wall or ground can come by chance");
    add(tiles.at, {tiles.tile}, tiles.odds);
  }

  void trace(const TemplateSpots& spots) {
    if (spots.at.empty()) return;
    const Point first = spots.at[0];
    const Tile tile = sketch_.tiles.get(first);
    const bool own = !spots.own_kind.empty();
    const bool named = own || !spots.name.empty();
    const bool raised = !data_.legend.walkable(tile);
    if (!is_spawn(spots.kind) && spots.kind != MarkerKind::key &&
        spots.kind != MarkerKind::floor_switch) {
      refuse(first, "a spot is for a monster, loot, a prop, a key or a switch");
    }
    if (own && spots.kind != MarkerKind::prop) refuse(first, "only a prop has an own_kind");
    if (named ? !is_spawn(spots.kind) : spots.blocks)
      refuse(first, "only a monster, loot or prop has a name, and only one with a name blocks");
    if (raised && (!named || spots.kind == MarkerKind::monster))
      refuse(first, "a spot that is not on floor must be loot or a prop, and have a name");
    if (!named && (spots.size != Size{1, 1} || spots.facing))
      refuse(first, "only a spot with a name has a size or a facing");
    if (spots.facing > Side::west) refuse(first, "this spot faces no side");
    if (spots.size.width < 1 || spots.size.height < 1 || spots.size.width > cells.width() ||
        spots.size.height > cells.height())
      return refuse(first, "a spot's size must be at least 1x1, and fit in the room");
    Glyph glyph = {tile,
                   true,
                   spots.kind,
                   spots.blocks,
                   own || raised,
                   data_.names.intern(spots.name),
                   data_.names.intern(spots.own_kind),
                   spots.value};
    glyph.facing = spots.facing;
    glyph.size = spots.size;
    for (const Point corner : spots.at) {
      if (sketch_.tiles.get(corner) != tile)
        refuse(corner, "the spots of one entry must be on like tiles");
    }
    add(spots.at, glyph, spots.odds);
  }

  void add(View<const Point> places, Glyph glyph, TemplateOdds odds) {
    const std::uint32_t index = to_u32(data_.glyphs.size());
    if (odds.chance < 0 || odds.chance > 100) refuse(places[0], "a chance must be from 0 to 100");
    if (odds.together != 0 && odds.one_of != 0) refuse(places[0], "this is in two groups");
    for (const Point corner : places) {
      for (const Point within : points_in(glyph.size)) {
        const Point at = corner + within;
        if (!claim(at, index)) return;
        cells[at].within = within;
        if (!is_ground(sketch_.tiles[at]))
          refuse(at, "a spot or a chance tile cannot be on a door");
        if (sketch_.tiles[at] != sketch_.tiles[corner])
          refuse(at, "a footprint must be on like tiles");
      }
    }
    glyph.limit = to_u32(odds.chance);
    glyph.promised = glyph.name != Name::none && (odds.chance == 100 || odds.one_of != 0) &&
                     (glyph.kind == MarkerKind::monster || sketch_.room.doors_anywhere);
    data_.glyphs.push_back(glyph);
    if (odds.together != 0 || odds.one_of != 0) members_.push_back({odds, index, places[0]});
  }

  // The members of a `one_of` share out the sides of their die.
  void number_groups() {
    const auto key = [](const Member& each) {
      return std::pair(each.odds.together, each.odds.one_of);
    };
    sort(members_, [&](const Member& a, const Member& b) { return key(a) < key(b); });
    for (std::size_t first = 0, end = 0; first < members_.size(); first = end) {
      const TemplateOdds odds = members_[first].odds;
      std::uint32_t sides = 0;
      for (; end < members_.size() && key(members_[end]) == key(members_[first]); ++end) {
        Glyph& glyph = data_.glyphs[members_[end].glyph];
        glyph.group = to_u32(first + 1);
        if (odds.one_of != 0) {
          glyph.least = sides;
          sides = glyph.limit += sides;
        } else if (members_[end].odds.chance != odds.chance) {
          refuse(members_[end].at, "things that come together must have the same chance");
        }
      }
      for (std::size_t i = first; i < end && sides > 0; ++i)
        data_.glyphs[members_[i].glyph].sides = sides;
    }
  }

  const TemplateSketch& sketch_;
  TemplateData& data_;
  List<Member> members_;
};

}  // namespace warren::detail
