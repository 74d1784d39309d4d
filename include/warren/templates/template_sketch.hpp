// What a set of templates is made from: files of text, or plain data.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/templates/room_template.hpp"

namespace warren {

inline constexpr int max_templates = 4'096;
inline constexpr int max_template_roles = 64;
inline constexpr std::size_t max_template_bytes = 4 * 1'048'576;  // Over all the files of a set.
inline constexpr int max_template_files = 256;

// It owns nothing, so its texts must outlive it. TemplateText is safer to keep.
struct TemplateFile {
  std::string_view name = {};  // For messages.
  std::string_view text = {};
};

struct TemplateText {
  std::string name = {};  // For messages.
  std::string text = {};
};

// How likely something is to be in a room. At most one of the two groups may be set.
struct TemplateOdds {
  int chance = 100;  // Percent, for each tile on its own.
  int together = 0;  // Unless 0, all that have this number come or go at once.
  int one_of = 0;    // Unless 0, just one entry with this number is there; `chance` is its weight.
};

// Tiles that come by chance. Otherwise the sketch's own tile stays.
struct ChanceTiles {
  std::vector<Point> at = {};
  Tile tile = Tile::block;
  TemplateOdds odds = {};
};

// Places for markers. One with no name and no own_kind is open, for `populate` to fill.
struct TemplateSpots {
  std::vector<Point> at = {};
  MarkerKind kind = MarkerKind::prop;  // monster, loot, prop, key or floor_switch.
  std::string name = {};
  bool blocks = false;
  int value = 0;
  std::string own_kind = {};  // For a prop that is a kind of the game's own, such as "npc".
  TemplateOdds odds = {};
  // Both are as drawn, turn with the room, and need a name or an own_kind.
  Size size = {1, 1};  // Each of `at` is the north-west tile of a footprint.
  std::optional<Side> facing = {};
};

// Tiles of the outer wall. Those that lie side by side are one doorway.
struct TemplateDoorways {
  std::vector<Point> at = {};
  std::string socket = {};
  DoorwayUse use = DoorwayUse::either;
  bool required = false;
};

struct TemplateSketch {
  RoomTemplate room = {};  // Its size, doorways and poses are worked out.
  // Tile::edge is outside. Tile::door is a plain doorway in the outer wall, and else an inner door.
  Grid<Tile> tiles = {};
  std::vector<TemplateDoorways> doorways = {};
  std::vector<TemplateSpots> spots = {};
  std::vector<ChanceTiles> chances = {};
};

}  // namespace warren
