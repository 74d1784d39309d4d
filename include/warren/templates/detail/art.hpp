// What a room drawn in an editor has besides its tiles. It bears on no rule, and goes into exports.
#pragma once

#include <map>
#include <set>

#include "warren/core/grid.hpp"
#include "warren/model/tile.hpp"

namespace warren::detail {

inline constexpr std::size_t max_tilesets = 255;
inline constexpr int max_tileset_tiles = 1 << 20;
inline constexpr std::size_t max_art_layers = 64;

// Tiled's words for all but a rectangle.
inline constexpr std::array<std::string_view, 6> shape_forms = {"ellipse", "capsule",  "point",
                                                                "polygon", "polyline", "text"};

// An object of Tiled's, in pixels.
struct ArtShape {
  std::string_view form = {};  // One of shape_forms, or none.
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;
  double rotation = 0;                             // Degrees, clockwise about x and y.
  std::vector<std::array<double, 2>> points = {};  // From x and y.

  [[nodiscard]] bool has_points() const { return form == "polygon" || form == "polyline"; }
  friend bool operator==(const ArtShape&, const ArtShape&) = default;
};

// A property as an editor keeps it, or a part of one.
struct PropertyValue {
  std::string name = {};
  std::string type = {};    // Tiled's word, or LDtk's for what Tiled lacks.
  std::string custom = {};  // The name of its enum or class.
  std::string text = {};
  std::vector<PropertyValue> parts = {};  // A class's members, or a list's entries.
  std::string path = {};                  // Of a file, from where the rooms' paths begin.
  std::optional<std::string> words = {};  // What the project says that an enum's text stands for.
  bool defined = false;                   // The project has its enum or class.
  std::optional<Point> target = {};       // The cell of a point, or of the spot that it refers to.

  [[nodiscard]] bool is_plain() const {
    return type == "string" || type == "int" || type == "float" || type == "bool" ||
           type == "color" || type == "file";
  }
};

// The `custom` of a list that comes from LDtk.
inline constexpr std::string_view ldtk_array = "Array";

struct ArtTile {
  std::vector<ArtShape> shapes = {};            // For collision.
  std::vector<std::array<int, 2>> frames = {};  // A tile's id, and its milliseconds.
  // In a collection of images.
  std::string image = {};
  Size image_size = {};
  Rect part = {};

  friend bool operator==(const ArtTile&, const ArtTile&) = default;
};

struct ArtTileset {
  std::string name = {};
  std::string image = {};  // Its path, from where the rooms' paths begin. A collection has none.
  Size image_size = {};    // 0x0 if the editor left it out.
  Size tile_size = {};
  int margin = 0;
  int spacing = 0;
  int count = 0;
  std::string clear_colour = {};  // Six hex digits, or none.
  Point offset = {};              // Pixels by which each tile is shifted.
  bool ldtk_ids = false;          // Ids count by ldtk_grid, where that is another.
  bool fills_cell = false;        // Tiles are scaled to the map's cells.
  std::map<int, ArtTile> tiles = {};

  // Columns and rows. Tiled counts whole tiles, and LDtk a part of one too.
  [[nodiscard]] Size tiled_grid() const {
    const auto whole = [&](int side, int tile) {
      return greater(0, (side - margin + spacing) / (tile + spacing));
    };
    return {whole(image_size.width, tile_size.width), whole(image_size.height, tile_size.height)};
  }
  [[nodiscard]] Size ldtk_grid() const {
    const auto begun = [&](int side, int tile) {
      return greater(0, (side - 2 * margin + tile + spacing - 1) / (tile + spacing));
    };
    return {begun(image_size.width, tile_size.width), begun(image_size.height, tile_size.height)};
  }

  [[nodiscard]] bool has_picture(int id) const {
    return !image.empty() || (tiles.contains(id) && !tiles.at(id).image.empty());
  }
  [[nodiscard]] Size size_of(int id) const {
    return image.empty() && tiles.contains(id) ? tiles.at(id).part.size() : tile_size;
  }

  friend bool operator==(const ArtTileset&, const ArtTileset&) = default;
};

// Gives its place. Rooms may differ in how far into one tileset they reach.
inline std::size_t add_tileset(std::vector<ArtTileset>& all, ArtTileset tileset) {
  const int count = tileset.count;
  for (std::size_t place = 0; place < all.size(); ++place) {
    tileset.count = all[place].count;
    if (all[place] != tileset) continue;
    all[place].count = greater(count, tileset.count);
    return place;
  }
  tileset.count = count;
  all.push_back(std::move(tileset));
  return all.size() - 1;
}

// A picture in a cell: a place in one of the tilesets, and its turn as `turned` has it.
struct ArtCell {
  std::uint32_t bits = 0;

  static ArtCell of(std::size_t tileset, int id, std::uint32_t turn = 0) {
    return {to_u32(tileset + 1) << 23 | to_u32(id) << 3 | turn};
  }

  explicit operator bool() const { return bits != 0; }
  [[nodiscard]] std::size_t tileset() const { return (bits >> 23) - 1; }
  [[nodiscard]] int id() const { return to_int(bits >> 3) & (max_tileset_tiles - 1); }
  [[nodiscard]] std::uint32_t turn() const { return bits & 7; }

  // To swap x and y makes one mirror the other.
  [[nodiscard]] ArtCell after(std::uint32_t next) const {
    const std::uint32_t swapped = (bits & ~3U) | (bits & 1) << 1 | (bits & 2) >> 1;
    return {((next & 4) != 0 ? swapped : bits) ^ next};
  }
};

// How a layer is drawn.
struct ArtLook {
  int opacity = 100;       // Percent.
  int alpha = 100;         // The same, of each of its tiles, which LDtk keeps apart.
  std::string tint = {};   // As Tiled spells a colour.
  std::string blend = {};  // Tiled's mode, unless that is normal.
  Point offset = {};       // Pixels.

  friend bool operator==(const ArtLook&, const ArtLook&) = default;
};

// The first of "name", "name +1", "name +2" and so on that is not taken. It takes that.
inline std::string unused_name(const std::string& name, std::set<std::string>& taken) {
  std::string found = name;
  for (int again = 1; !taken.insert(found).second; ++again)
    found = name + " +" + std::to_string(again);
  return found;
}

struct ArtLayer {
  std::string name = {};
  ArtLook look = {};
  Grid<ArtCell> cells = {};
};

// One of the designer's own, on the object that a spot was made from.
struct SpotProperty {
  Point at = {};
  PropertyValue value = {};
  Size size = {1, 1};  // Of its spot.
};

struct RoomArt {
  Grid<Tile> drawn = {};  // With Tile::door in each gap. Empty for a room that has no art.
  Point corner = {};      // Of the layers, from that of `drawn`.
  std::vector<ArtLayer> layers = {};  // From the bottom up.
  std::vector<SpotProperty> properties = {};
};

struct SetArt {
  Size cell_size = {};  // Pixels.
  std::vector<ArtTileset> tilesets = {};
  std::vector<RoomArt> rooms = {};  // By template, as far as the last that has any.

  [[nodiscard]] const RoomArt* of(std::size_t design) const {
    return design < rooms.size() && rooms[design].drawn.width() > 0 ? &rooms[design] : nullptr;
  }
};

}  // namespace warren::detail
