// Tells the ground in the rooms' art from the pictures of things, by the tiles that each lies on.
#pragma once

#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

class GroundPictures {
 public:
  explicit GroundPictures(const SetArt& set) : set_(set) {}

  void add(const RoomArt& room) {
    for (const Tile tile : room.drawn.cells()) all_.add(tile);
    for (const ArtLayer& layer : room.layers) {
      for (const Point at : points_in(layer.cells.size())) {
        if (const ArtCell cell = layer.cells[at])
          uses_[cell.bits >> 3].add(room.drawn.get(room.corner + at));
      }
    }
  }

  // Whether the cell has a picture that no plain floor or wall has, as a door that was drawn does.
  // A gap has none, nor has a ladder that was only an object. An obstacle's may also lie on
  // some floor, as the top of a tree does.
  [[nodiscard]] bool shows_a_thing(const RoomArt& room, Point at, bool open) const {
    for (const ArtLayer& layer : room.layers) {
      const ArtCell cell = layer.cells.get(at - room.corner);
      if (!cell) continue;
      const Uses& uses = uses_.at(cell.bits >> 3);
      if (open ? uses.floors + uses.walls == 0 : !is_usual_on_floor(uses)) return true;
    }
    return false;
  }

  // Whether it may stay under another tile. Where a wall is dug through, it must not be the wall's.
  [[nodiscard]] bool is_ground(ArtCell cell, bool was_open) const {
    const Uses& uses = uses_.at(cell.bits >> 3);
    if (uses.floors == 0 || (!was_open && !is_usual_on_floor(uses))) return false;
    const ArtTileset& tileset = set_.tilesets[cell.tileset()];
    const auto tile = tileset.tiles.find(cell.id());
    return (tileset.fills_cell || tileset.size_of(cell.id()) == set_.cell_size) &&
           (tile == tileset.tiles.end() || tile->second.shapes.empty());
  }

 private:
  struct Uses {
    std::uint64_t floors = 0;
    std::uint64_t walls = 0;
    std::uint64_t others = 0;

    void add(Tile tile) {
      if (tile != Tile::edge)
        ++(tile == Tile::floor ? floors : tile == Tile::wall ? walls : others);
    }
  };

  // Ground may lie under every wall too, so it is the share of each that counts.
  [[nodiscard]] bool is_usual_on_floor(const Uses& uses) const {
    return uses.floors > uses.others && 2 * uses.floors * all_.walls >= uses.walls * all_.floors;
  }

  const SetArt& set_;
  Uses all_;
  std::map<std::uint32_t, Uses> uses_;  // By picture, without its turn.
};

}  // namespace warren::detail
