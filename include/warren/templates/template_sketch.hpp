// What a set of templates is made from: files of text, or plain data.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/templates/room_template.hpp"

namespace warren {

inline constexpr int max_templates = 4'096;                       // Rooms and corridors in one set.
inline constexpr int max_template_roles = 64;                     // Different roles in one set.
inline constexpr std::size_t max_template_bytes = 4 * 1'048'576;  // Over all the files of a set.
inline constexpr int max_template_files = 256;                    // That one set is read from.

// It owns nothing, so its texts must outlive it. TemplateText is safer to keep.
struct TemplateFile {
  std::string_view name = {};  // For messages.
  std::string_view text = {};  // In the format of docs/templates.md.
};

// As TemplateFile, but it owns its texts.
struct TemplateText {
  std::string name = {};  // For messages.
  std::string text = {};  // In the format of docs/templates.md.
};

// How likely something is to be in a room. At most one of the two groups may be set.
struct TemplateOdds {
  int chance = 100;  // Percent, for each tile on its own.
  int together = 0;  // Unless 0, all that have this number come or go at once.
  int one_of = 0;    // Unless 0, just one entry with this number is there; `chance` is its weight.
};

// Tiles that come by chance. Otherwise the sketch's own tile stays.
struct ChanceTiles {
  std::vector<Point> at = {};  // From the room's north-west corner, as drawn.
  Tile tile = Tile::block;     // What they become.
  TemplateOdds odds = {};      // How often they do.
};

// Places for markers. One with no name and no own_kind is open, for `populate` to fill.
struct TemplateSpots {
  std::vector<Point> at = {};          // From the room's north-west corner, as drawn.
  MarkerKind kind = MarkerKind::prop;  // monster, loot, prop, key or floor_switch.
  // These three are copied to the marker.
  std::string name = {};
  bool blocks = false;
  int value = 0;
  std::string own_kind = {};  // For a prop that is a kind of the game's own, such as "npc".
  TemplateOdds odds = {};     // How often they are there.
  // These two are as drawn, turn with the room, and need a name or an own_kind.
  Size size = {1, 1};               // Each of `at` is the north-west tile of a footprint.
  std::optional<Side> facing = {};  // The side that its front is on.
};

// Tiles of the outer wall. Those that lie side by side are one doorway.
struct TemplateDoorways {
  std::vector<Point> at = {};  // From the room's north-west corner, as drawn.
  // These three are described in Doorway.
  std::string socket = {};
  DoorwayUse use = DoorwayUse::either;
  bool required = false;
};

// One room as plain data, for make_templates.
struct TemplateSketch {
  RoomTemplate room = {};  // Its size, doorways and poses are worked out.
  // Tile::edge is outside. Tile::door is a plain doorway in the outer wall, and else an inner door.
  Grid<Tile> tiles = {};
  std::vector<TemplateDoorways> doorways = {};  // Those that ask more than a plain Tile::door does.
  std::vector<TemplateSpots> spots = {};        // Where markers go.
  std::vector<ChanceTiles> chances = {};        // Tiles that differ from one stamping to the next.
};

}  // namespace warren
