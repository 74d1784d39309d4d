// What a template must be to lie on the slot grid, where its doors meet those of any other.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/templates/detail/drawing.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail {

// The cells of a 2x2 block whose slots are drawn, for footprint_of.
inline std::uint32_t drawn_cells(const Grid<Tile>& tiles, Size slot) {
  std::uint32_t drawn = 0;
  for (int i = 0; i < 4; ++i) {
    if (tiles.get(slot_center({i % 2, i / 2}, slot)) != Tile::edge) drawn |= 1U << i;
  }
  return drawn;
}

// Why its size or outline is wrong, or nothing. The first room sets the size of a slot for all, and
// `setter` is what a message calls it.
inline std::string size_problem(const TemplateSketch& sketch, Size& slot, std::string_view setter) {
  const std::string& shape = sketch.room.shape;
  const Size size = sketch.tiles.size();
  const Size slots = shape == "L" ? Size{2, 2} : Size{shape[0] - '0', shape[2] - '0'};
  const bool first = slot == Size{};
  if (first) slot = {size.width / slots.width, size.height / slots.height};
  if (lesser(slot.width, slot.height) < 5 || greater(slot.width, slot.height) > 255) {
    return say({"has slots of ", slot, " tiles; they must be from 5x5 to 255x255"});
  }
  if (const Size wanted = slot_tiles(rect_at({}, slots), slot).size(); size != wanted) {
    return say({"is ", size, " tiles, but shape ", shape, " takes ", wanted,
                first ? "" : say({", since ", setter, " has slots of ", slot})});
  }
  const std::size_t footprint = footprint_of(drawn_cells(sketch.tiles, slot));
  if (footprint < footprints.size() && footprints[footprint].name.starts_with(shape)) return {};
  return say({"is not drawn as shape ", shape, "; an L has one slot filled with '-'"});
}

// A slot must be drawn whole or left out whole.
inline std::optional<Flaw> find_partial_slot(const Grid<Tile>& tiles, Size slot) {
  const Footprint footprint = {drawn_cells(tiles, slot)};
  for (const Point at : points_in(tiles.size())) {
    if (footprint.covers(slot_at(at, slot)) == (tiles[at] != Tile::edge)) continue;
    return Flaw{at, "'-' must fill just the one slot that an L lacks"};
  }
  return std::nullopt;
}

// The first doorway that runs each way sets where all the others must be.
class DoorLines {
 public:
  explicit DoorLines(TemplateData& data) : data_(data) {}

  // `place` says where it is drawn, for a later message.
  std::optional<Flaw> add(const Doorway& way, const std::string& place) {
    const bool across = direction(way.side).x == 0;
    const int side = across ? data_.slot_size.width : data_.slot_size.height;
    const DoorSpan span = {(across ? way.at.x : way.at.y) % side, way.width};
    DoorSpan& line = across ? data_.across : data_.down;
    std::string& origin = origins_[across ? 0 : 1];
    if (span.first == 0 || span.first + span.width >= side)
      return Flaw{way.at, "a doorway must lie within the side of one slot"};
    if (line.width == 0) {
      line = span;
      origin = place;
    }
    if (line != span) {
      const char* const unit = across ? "column" : "row";
      return Flaw{way.at, say({"this doorway, at ", words_for(span, unit),
                               " of its slot, does not line up with the one at ",
                               words_for(line, unit), " in ", origin, "; move one"})};
    }
    if (!by_corner(data_.across, data_.slot_size.width) ||
        !by_corner(data_.down, data_.slot_size.height)) {
      return std::nullopt;
    }
    return Flaw{way.at, say({"this doorway and the one in ", origins_[across ? 1 : 0],
                             " are both next to a corner, so two doors could touch; move one"})};
  }

  // Where no doorway was drawn, doors are in the middle.
  void settle() {
    if (data_.across.width == 0) data_.across = {data_.slot_size.width / 2, 1};
    if (data_.down.width == 0) data_.down = {data_.slot_size.height / 2, 1};
  }

  // Finds the doors that a pose allows and needs. False if turning has moved one out of line.
  bool fit(Pose& pose) const {
    std::size_t unmet = 0;
    for (const Doorway& way : pose.doorways) unmet += way.anywhere ? 0 : 1;
    footprints[pose.footprint].each_side([&](Point cell, Side side, std::uint32_t bit) {
      const Rect door = data_.door_tiles(cell, side);
      for (const Doorway& way : pose.doorways) {
        if (tiles_of(way) != (way.anywhere ? tiles_of(way).joined(door) : door)) continue;
        pose.allows |= bit;
        pose.needs |= way.required ? bit : 0;
        unmet -= way.anywhere ? 0 : 1;
      }
    });
    return unmet == 0;
  }

 private:
  static bool by_corner(DoorSpan span, int side) {
    return span.width > 0 && (span.first == 1 || span.first + span.width == side - 1);
  }
  static std::string words_for(DoorSpan span, const char* unit) {
    if (span.width == 1) return say({unit, " ", span.first + 1});
    return say({unit, "s ", span.first + 1, " to ", span.first + span.width});
  }

  TemplateData& data_;
  std::array<std::string, 2> origins_;
};

}  // namespace warren::detail
