// A goal or a thing may itself be locked, as an exit or a chest is. In a dungeon only links are, so
// it is put in a closet of its own below the map, behind a locked portal.
//
//      #####
//      #O..#      O  the pad
//      #.G.#      G  what is locked
//      #...#
//      #####
#pragma once

#include "warren/import/detail/level/drawn.hpp"
#include "warren/import/detail/level/index.hpp"

namespace warren::detail {

class Closets {
 public:
  static bool needs_one(const PlacedObject& each) {
    const auto rules = words("key", "needs", "any_of", "unless", "toggle");
    return (each.is_thing() || each.object->meant == "goal") &&
           std::any_of(rules.begin(), rules.end(), [&](std::string_view rule) {
             return each.property(rule.data()) != nullptr && each.property(rule.data())->mapped;
           });
  }

  // Makes `size` hold them.
  Closets(const LevelIndex& index, Size& size) : top_(size.height + 1) {
    const auto count = std::count_if(index.objects.begin(), index.objects.end(), needs_one);
    if (count == 0) return;
    size.width = greater(size.width, side);
    in_a_row_ = size.width / side;
    size.height = top_ + side * divide_up(to_int(count), in_a_row_);
  }

  // Builds the next, and gives its middle, or in side view the ground below that.
  Position add(Importing& importing, DrawnLevel& level, const PlacedObject& holder) {
    const Rect area = {side * (built_ % in_a_row_), top_ + side * (built_ / in_a_row_), side, side};
    ++built_;
    Grid<Tile>& tiles = tiles_on(level.document.dungeon, 0);
    tiles.fill(area, Tile::wall);
    tiles.fill(area.grown(-1), Tile::floor);
    const EditorObject& object = *holder.object;
    const std::string_view label = object.type.empty() ? object.meant : trimmed(object.type);
    level.rooms.push_back(
        {importing.texts.emplace_back(say({label, "@", object.at})), {.bounds = area.grown(-1)}});
    return on_floor(area.center() + Point{0, level.document.dungeon.gravity ? 1 : 0}, 0);
  }

 private:
  static constexpr int side = 5;

  int top_;
  int in_a_row_ = 1;
  int built_ = 0;
};

}  // namespace warren::detail
