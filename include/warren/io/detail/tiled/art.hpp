// Lays the art of each room's template and each corridor's piece over the map, turned with it.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/core/detail/points.hpp"
#include "warren/io/detail/export_words.hpp"
#include "warren/io/detail/tiled/ground.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/templates/detail/free_stamping.hpp"
#include "warren/templates/detail/room_art.hpp"

namespace warren::detail {

using FloorTile = std::array<int, 3>;  // x, y and floor.

struct MapArt {
  struct Layer {
    std::string name;
    ArtLook look;
    std::vector<Grid<ArtCell>> floors;
    bool beneath = false;  // It holds ground, for the atlas to draw on.
  };

  std::vector<ArtTileset> tilesets = {};
  std::vector<Layer> layers = {};
  // Their targets are tiles of the map.
  std::map<FloorTile, std::vector<PropertyValue>> properties = {};
  // By floor: where the atlas draws over that ground. Empty if it does nowhere.
  std::vector<Grid<bool>> topped = {};
  int cut_off = 0;  // How many tiles past the map's edge some art would lie.
};

// Art gives way to the atlas wherever the dungeon has another tile than the designer drew.
inline bool is_as_drawn(Tile drawn, Tile now, const Legend& legend) {
  if (drawn != Tile::door) return now == drawn;
  return now == Tile::door || now == Tile::arch || now == Tile::drop ||
         legend.name(now) == "inner_door";
}

// Tiled hangs a picture by its bottom left corner from that of its cell, however it is turned. So
// one that does not just fill its cell needs another offset in a turned room.
inline Point turned_offset(const SetArt& set, ArtCell cell, Point offset, std::uint32_t turn) {
  const ArtTileset& tileset = set.tilesets[cell.tileset()];
  Size room = set.cell_size;
  Size size = tileset.fills_cell ? room : tileset.size_of(cell.id());
  if ((cell.turn() & 4) != 0) size = {size.height, size.width};
  Point corner = offset + tileset.offset + Point{0, room.height - size.height};
  if ((turn & 4) != 0) {
    // A cell that is not square has no turned twin.
    if (room.width != room.height) return offset;
    corner = {corner.y, corner.x};
    size = {size.height, size.width};
  }
  if ((turn & 1) != 0) corner.x = room.width - corner.x - size.width;
  if ((turn & 2) != 0) corner.y = room.height - corner.y - size.height;
  return corner - tileset.offset - Point{0, room.height - size.height};
}

inline void turn_targets(PropertyValue& value, const Room& room) {
  if (value.target) value.target = tile_of(room, *value.target);
  for (PropertyValue& part : value.parts) turn_targets(part, room);
}

// Layers of one name are one layer, unless they look different, and each room's keep their order.
// Where art gives way its layers are empty, so a game that draws only those still shows the
// terrain. The ground there goes into layers of its own.
class ArtPlacer {
 public:
  ArtPlacer(const Dungeon& dungeon, const TemplateSet& set, Size size)
      : dungeon_(dungeon), set_(set), all_(data_of(set).art), size_(size) {}

  // 4 bytes for each tile of each layer.
  Result<MapArt> place() {
    if (auto ok = merge_names(); !ok) return ok.error();
    MapArt art = {all_.tilesets};
    for (const Room& room : dungeon_.graph.rooms) {
      const RoomArt* const own = art_of(dungeon_.graph, room, set_);
      if (own == nullptr) continue;
      for (const SpotProperty& property : own->properties) {
        const Point at = tile_of(room, property);
        turn_targets(art.properties[{at.x, at.y, room.at.floor}].emplace_back(property.value),
                     room);
      }
      for (const ArtLayer& layer : own->layers) place_layer(room, *own, layer);
    }
    if (!data_of(set_).pieces.empty()) place_pieces();
    std::set<std::string> names;
    for (const Named& named : named_) names.insert(named.name);
    for (Named& named : named_) {
      if (named.layers.empty()) layer_for(named.layers, named.usual);
      std::stable_partition(named.layers.begin(), named.layers.end(),
                            [&](const MapArt::Layer& layer) { return layer.look == named.usual; });
      names.erase(named.name);
      for (MapArt::Layer& layer : named.layers) {
        layer.name = unused_name(named.name, names);
        art.layers.push_back(std::move(layer));
      }
    }
    add_ground(art, names);
    art.cut_off = cut_off_;
    if (cells_ > max_tiles)
      return fail(ErrorCode::too_large,
                  {"the art layers would have more than ", max_tiles, " cells"});
    return art;
  }

 private:
  struct Named {
    std::string name;
    ArtLook usual;
    std::vector<MapArt::Layer> layers = {};
    std::vector<MapArt::Layer> ground = {};
  };

  // Not where another room has art, in a wall that the two share.
  void add_ground(MapArt& art, std::set<std::string>& names) {
    const std::size_t count = art.layers.size();
    for (Named& named : named_) {
      for (MapArt::Layer& layer : named.ground) {
        bool any = false;
        for (std::size_t floor = 0; floor < layer.floors.size(); ++floor) {
          for (const Point at : points_in(size_)) {
            ArtCell& cell = layer.floors[floor][at];
            for (std::size_t i = 0; cell && i < count; ++i) {
              if (art.layers[i].floors[floor][at]) cell = {};
            }
            if (!cell) continue;
            if (art.topped.empty()) art.topped.assign(layer.floors.size(), Grid<bool>(size_));
            any = art.topped[floor][at] = true;
          }
        }
        if (!any) continue;
        layer.name = unused_name(std::string(ground_layer), names);
        layer.beneath = true;
        art.layers.push_back(std::move(layer));
      }
    }
  }

  // Whether the room's art at this cell of its drawing shows the tile that the dungeon has there.
  [[nodiscard]] bool shows(const RoomArt& own, Point at, Tile drawn, Tile now) const {
    if (!is_as_drawn(drawn, now, dungeon_.legend)) return false;
    const bool plain = now <= Tile::floor || now == Tile::arch;
    return plain || ground_.shows_a_thing(own, at, dungeon_.legend.walkable(now));
  }
  [[nodiscard]] bool stays_beneath(ArtCell cell, Tile drawn, Tile now) const {
    return drawn != Tile::edge && now != Tile::edge &&
           ground_.is_ground(cell, dungeon_.legend.walkable(drawn));
  }

  std::vector<Named>::iterator find(const std::string& name) {
    return std::find_if(named_.begin(), named_.end(),
                        [&](const Named& each) { return each.name == name; });
  }

  Result<void> merge_names() {
    std::vector<const RoomArt*> arts;
    arts.reserve(all_.rooms.size() + data_of(set_).pieces.size());
    for (const RoomArt& room : all_.rooms) arts.push_back(&room);
    for (const CorridorPiece& piece : data_of(set_).pieces) arts.push_back(&piece.art);
    for (const RoomArt* const art : arts) {
      ground_.add(*art);
      auto place = named_.begin();
      for (const ArtLayer& layer : art->layers) {
        const auto known = find(layer.name);
        place =
            1 + (known != named_.end() ? known : named_.insert(place, {layer.name, layer.look}));
        if (named_.size() > max_art_layers) {
          return fail(ErrorCode::too_large, {"the rooms have art layers of more than ",
                                             max_art_layers, " names; give like layers one name"});
        }
      }
    }
    return {};
  }

  // Null once the layers are too large.
  MapArt::Layer* layer_for(std::vector<MapArt::Layer>& layers, const ArtLook& look) {
    for (MapArt::Layer& layer : layers) {
      if (layer.look == look) return &layer;
    }
    if (cells_ <= max_tiles) cells_ += size_.area() * to_int(dungeon_.floors.size());
    if (cells_ > max_tiles) return nullptr;
    layers.push_back({{}, look, {dungeon_.floors.size(), Grid<ArtCell>(size_)}});
    return &layers.back();
  }

  // Of a tile that has art.
  void note_cut_off(Point at) {
    cut_off_ = std::max({cut_off_, -at.x, -at.y, at.x + 1 - size_.width, at.y + 1 - size_.height});
  }

  void place_layer(const Room& room, const RoomArt& own, const ArtLayer& from) {
    const std::size_t floor = to_size(room.at.floor);
    const Grid<Tile>& tiles = dungeon_.floors[floor];
    Named& named = *find(from.name);
    for (const Point at : points_in(from.cells.size())) {
      const Point to = tile_of(room, own.corner + at);
      const ArtCell cell = from.cells[at];
      if (cell) note_cut_off(to);
      if (!cell || !tiles.contains(to)) continue;
      const Tile drawn = own.drawn.get(own.corner + at);
      const bool shown = shows(own, own.corner + at, drawn, tiles[to]);
      if (shown || stays_beneath(cell, drawn, tiles[to]))
        put(shown ? named.layers : named.ground, from.look, cell, room.turn,
            on_floor(to, room.at.floor));
    }
  }

  void put(std::vector<MapArt::Layer>& layers, ArtLook look, ArtCell cell, std::uint32_t turn,
           Position at) {
    look.offset = turned_offset(all_, cell, look.offset, turn);
    if (MapArt::Layer* const layer = layer_for(layers, look))
      layer->floors[to_size(at.floor)][at.point()] = cell.after(turn);
  }

  // A wall that is shared keeps the art of its room, or of the first corridor.
  void place_pieces() {
    const Graph& graph = dungeon_.graph;
    std::vector<Grid<bool>> taken(dungeon_.floors.size(), Grid<bool>(size_));
    for (const Room& room : graph.rooms) {
      const Pose* const pose = pose_of(set_, graph, room);
      const Rect box = room.bounds.grown(1);
      for (const Point at : points_in(box.clipped(rect_at({}, size_)))) {
        if (pose == nullptr || pose->tiles[at - box.corner()] != Tile::edge)
          taken[to_size(room.at.floor)][at] = true;
      }
    }
    for (const Link& link : graph.links) {
      const int floor = graph.rooms[link.from].at.floor;
      if (const std::optional<LaidPiece> laid = piece_of(data_of(set_), graph, link))
        place_piece(*laid, floor, taken[to_size(floor)]);
    }
  }

  void place_piece(const LaidPiece& laid, int floor, Grid<bool>& taken) {
    const RoomArt& own = laid.piece->art;
    const Grid<Tile>& tiles = dungeon_.floors[to_size(floor)];
    int overhang = 0;  // Of art beyond its walls.
    for (const ArtLayer& layer : own.layers) {
      const Point end = own.corner + Point{layer.cells.width() - own.drawn.width(),
                                           layer.cells.height() - own.drawn.height()};
      overhang = std::max({overhang, -own.corner.x, -own.corner.y, end.x, end.y});
    }
    for (const Point to : points_in(laid.box.grown(overhang))) {
      const Point at = laid.source(to);
      if (!tiles.contains(to)) {
        for (const ArtLayer& layer : own.layers) {
          if (layer.cells.get(at - own.corner)) note_cut_off(to);
        }
        continue;
      }
      const Tile drawn = own.drawn.get(at) == Tile::door ? Tile::floor : own.drawn.get(at);
      if (taken[to] || (drawn != Tile::edge && !laid.reaches(to))) continue;
      const bool shown = shows(own, at, drawn, tiles[to]);
      taken[to] = drawn == tiles[to] && drawn != Tile::edge;
      for (const ArtLayer& layer : own.layers) {
        const ArtCell cell = layer.cells.get(at - own.corner);
        Named& named = *find(layer.name);
        if (cell && (shown || stays_beneath(cell, drawn, tiles[to])))
          put(shown ? named.layers : named.ground, layer.look, cell, laid.turn,
              on_floor(to, floor));
      }
    }
  }

  const Dungeon& dungeon_;
  const TemplateSet& set_;
  const SetArt& all_;
  GroundPictures ground_{all_};
  Size size_;
  std::vector<Named> named_;
  std::int64_t cells_ = 0;
  int cut_off_ = 0;
};

// The same picture by another count of columns. no_tile's -1 if that count has none such.
inline int id_in(int id, Size from, Size to) {
  if (from.width == 0) return -1;
  const Point at = {id % from.width, id / from.width};
  return to.contains(at) ? at.y * to.width + at.x : -1;
}

}  // namespace warren::detail
