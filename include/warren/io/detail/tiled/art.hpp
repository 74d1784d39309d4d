// Lays the art of each room's template over the map, turned as the room is.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "warren/carve/detail/templates/room_art.hpp"
#include "warren/io/detail/words.hpp"

namespace warren::detail {

struct MapArt {
  struct Layer {
    std::string name;
    int opacity;
    std::vector<Grid<ArtCell>> floors;
  };

  std::vector<ArtTileset> tilesets = {};
  std::vector<Layer> layers = {};
  // By x, y and floor.
  std::map<std::array<int, 3>, std::vector<const SpotProperty*>> properties = {};
};

// Art gives way to the atlas wherever the dungeon has another tile than the designer drew.
inline bool is_as_drawn(Tile drawn, Tile now, const Legend& legend) {
  if (drawn != Tile::door) return now == drawn;
  return now == Tile::door || now == Tile::arch || now == Tile::drop ||
         legend.name(now) == "inner_door";
}

// Layers of one name are one layer, and each room's keep their order.
inline Result<void> merge_layers(const SetArt& set, MapArt& art) {
  for (const RoomArt& room : set.rooms) {
    auto place = art.layers.begin();
    for (const ArtLayer& layer : room.layers) {
      const auto known =
          std::find_if(art.layers.begin(), art.layers.end(),
                       [&](const MapArt::Layer& each) { return each.name == layer.name; });
      place = 1 + (known != art.layers.end()
                       ? known
                       : art.layers.insert(place, {layer.name, layer.opacity, {}}));
      if (art.layers.size() > max_art_layers) {
        return fail(ErrorCode::too_large, {"the rooms have art layers of more than ",
                                           max_art_layers, " names; give like layers one name"});
      }
    }
  }
  return {};
}

inline void place_room_art(const Dungeon& dungeon, const Room& room, const RoomArt& own,
                           MapArt& art) {
  const std::size_t floor = to_size(room.at.floor);
  for (const SpotProperty& property : own.properties) {
    const Point at = tile_of(room, property.at);
    art.properties[{at.x, at.y, room.at.floor}].push_back(&property);
  }
  for (MapArt::Layer& layer : art.layers) {
    for (const ArtLayer& from : own.layers) {
      for (Point at; from.name == layer.name && at.y < from.cells.height(); ++at.y) {
        for (at.x = 0; at.x < from.cells.width(); ++at.x) {
          const Point to = tile_of(room, own.corner + at);
          if (from.cells[at] && dungeon.floors[floor].contains(to) &&
              is_as_drawn(own.drawn.get(own.corner + at), dungeon.floors[floor][to],
                          dungeon.legend))
            layer.floors[floor][to] = from.cells[at].after(room.turn);
        }
      }
    }
  }
}

// It points into the set. 4 bytes for each tile of each layer.
inline Result<MapArt> place_art(const Dungeon& dungeon, const TemplateSet& set, Size size) {
  const SetArt& all = data_of(set).art;
  MapArt art = {all.tilesets};
  if (auto ok = merge_layers(all, art); !ok) return ok.error();
  if (size.area() * to_int(dungeon.floors.size() * art.layers.size()) > max_tiles)
    return fail(ErrorCode::too_large,
                {"the art layers would have more than ", max_tiles, " cells"});
  for (MapArt::Layer& layer : art.layers)
    layer.floors.assign(dungeon.floors.size(), Grid<ArtCell>(size));
  for (const Room& room : dungeon.graph.rooms) {
    if (const RoomArt* const own = art_of(dungeon.graph, room, set))
      place_room_art(dungeon, room, *own, art);
  }
  return art;
}

}  // namespace warren::detail
