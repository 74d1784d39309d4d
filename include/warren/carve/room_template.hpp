// A room drawn by a designer, and the forms that it takes when turned and mirrored.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/model/dungeon.hpp"

namespace warren {

// A gap in a template's outer wall where a door may go.
struct Doorway {
  Point at = {};
  Side side = Side::north;  // The way out.
};

struct RoomTemplate {
  std::string name = {};
  // "1x1", "2x1", "1x2", "2x2", "L", or "free" for one off the slot grid.
  std::string shape = "1x1";
  std::vector<std::string> roles = {"normal"};
  int weight = 1;       // 1 to 1,000.
  int difficulty = -1;  // 0 to 100: it favours rooms of about that intensity. -1 for any.
  int uses = 0;         // The most times that it appears in a finite dungeon; 0 for no cap.
  bool mirror = false;
  bool rotate = false;
  Size size = {};                      // As drawn, walls included.
  std::vector<Doorway> doorways = {};  // As drawn.
};

// Something wrong with a template that reads well enough. The message begins with the place.
struct TemplateFault {
  std::string room = {};
  std::string message = {};
};

namespace detail {

// What one character of a drawing stands for.
struct Glyph {
  Tile tile = Tile::floor;
  Tile otherwise = Tile::floor;  // If the tile fails its chance.
  int chance = 100;              // Percent, of the tile or the spot.
  bool spot = false;
  MarkerKind kind = MarkerKind::prop;
  std::string name = {};  // Empty for an open spot.
  bool blocks = false;
  int value = 0;
};

// A drawing holds indexes into the set's glyphs, which begin with these.
using GlyphId = std::uint16_t;
inline constexpr GlyphId outside_glyph = 0;
inline constexpr GlyphId wall_glyph = 1;
inline constexpr GlyphId doorway_glyph = 2;
inline constexpr GlyphId floor_glyph = 3;

// One way round of a template, ready to be copied onto a map.
struct Pose {
  struct Special {
    Point at;
    GlyphId glyph;
  };
  std::uint32_t design = 0;     // Its template.
  std::size_t footprint = 0;    // See footprints; past the end for a free shape.
  std::uint32_t allows = 0;     // The doors and stairs that it can take.
  Point middle = {};            // A free tile, whatever chance does.
  Grid<Tile> tiles = {};        // With every doorway walled up.
  List<Special> specials = {};  // Spots, and tiles that come by chance.
};

}  // namespace detail
}  // namespace warren
