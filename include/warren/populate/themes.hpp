// Themes: how to furnish a room as a library, a crypt or a camp. docs/furnishing.md has the text
// form.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/core/result.hpp"
#include "warren/model/dungeon.hpp"
#include "warren/populate/counts.hpp"

namespace warren {

inline constexpr std::size_t max_theme_bytes = 1'048'576;  // Of one file.
inline constexpr int max_themes = 256;                     // In a set.
inline constexpr int max_theme_props = 256;                // That one theme can name.
inline constexpr int max_theme_steps = 64;                 // In one theme.
inline constexpr int max_theme_groups = 32;                // Names or drawings.
inline constexpr int max_theme_group_side = 32;  // Tiles of a drawing or a prop, each way.

// How a prop takes up its tiles.
enum class PropLayer : std::uint8_t {
  solid,  // It blocks its whole footprint.
  flat,   // It can be walked over.
  hung,   // It is on a wall's tile, and faces into the room.
};

// Something that a theme places. With no name it is an open spot, which spawn tables fill first.
struct ThemeProp {
  char symbol = 0;  // What stands for it in drawings, if anything: not a blank or one of |.-#;,
  std::string name = {};               // Its markers have this name, and steps call it so.
  PropLayer layer = PropLayer::solid;  // A monster or an open spot is never solid.
  Size size = {1, 1};                  // When it faces south.
  // The side of its drawing that its front is on. The tiles before that stay free.
  std::optional<Side> front = {};
  bool seat = false;                   // It turns to the table that is drawn beside it.
  MarkerKind kind = MarkerKind::prop;  // Or loot or monster.
  int value = 0;                       // Copied to the marker.
};

// Where in a room a ThemeStep puts its props.
enum class ThemePlace : std::uint8_t {
  focus,    // In the middle of the wall that faces the way in. It sets the room's axis.
  aisle,    // Down the axis, which it keeps clear: a flat prop as a carpet, others to both sides.
  centre,   // As near to the middle as it fits.
  rows,     // On a lattice across the room.
  wall,     // With its back to a wall, from the middle outward.
  corner,   // With its back and its left side to walls.
  scatter,  // Anywhere, or by other things.
};

// Puts props, or drawn groups of them, in one kind of place.
struct ThemeStep {
  ThemePlace place = ThemePlace::wall;  // Where they go.
  std::vector<std::string> props = {};  // Single props by name, drawn from at random.
  // Or drawings, tried in order. A row has props' symbols, `.` for a tile that stays free and `-`
  // for anything. The back is at the top; a first row of `#` and hung props is the wall.
  std::vector<std::vector<std::string>> drawings = {};
  // Unset: 4 corners, as many as fit for a wall, rows or an aisle, and otherwise 1.
  std::optional<Interval> count = {};
  int per_tiles = 0;               // Unless 0, the count is for so many floor tiles.
  int least = 0;                   // If fewer fit, the room takes another theme.
  int chance = 100;                // Percent of rooms.
  std::optional<int> gap = {};     // Tiles between them. Unset: 0 along a wall, and otherwise 1.
  std::optional<int> margin = {};  // Tiles between rows and the walls (1), or it and an aisle (0).
  bool loose = false;              // Along walls or in corners: at random, and not mirrored.
  std::string under = {};          // A flat prop that is stretched beneath each.
  std::vector<std::string> by = {};  // To scatter by: names, or kinds such as "key".
};

// One way to furnish a room, and the rooms that it is for.
struct Theme {
  std::string name = {};              // It becomes Room::theme.
  std::vector<ThemeProp> props = {};  // Where two have one name or symbol, the later counts.
  std::vector<ThemeStep> steps = {};  // In order, so the most important goes first.
  // With none it is for `normal` rooms, and for any other that no theme of its role suits.
  std::vector<std::string> roles = {};
  bool in_rooms = true;         // Those that were built.
  bool in_caves = true;         // Those of ragged outline.
  bool in_corridors = false;    // And mazes. Such a theme has nothing solid, and no other setting.
  Interval depth = any_number;  // Bounds on Room::depth.
  Interval floor = any_number;  // Bounds on the room's floor, from 0.
  Interval intensity = any_number;  // Bounds on Room::intensity.
  Interval tiles = any_number;      // Bounds on the room's number of floor tiles.
  Interval level = any_number;      // Bounds on the level of a run, from 1.
  int weight = 1;                   // Its share of the rooms; 1 to 1,000.
  int cover = 45;                   // The most percent of the floor that may be blocked; up to 60.
  int detour = 2;                   // The most steps that it may add to a walk between two doors.
  Interval per_level = any_number;  // How many rooms have it. See counts.hpp.
  Interval per_run = any_number;    // The same over a whole run.
};

namespace detail::furnishing {
struct ThemeData;
}

// Checked and indexed once, and never changed. Copies share their themes, so one costs a pointer.
class ThemeSet {
 public:
  ThemeSet() = default;  // Unset.

  // An error names the theme, the step and the tile. Linear time.
  WARREN_API static Result<ThemeSet> make(std::vector<Theme> themes);

  explicit operator bool() const { return data_ != nullptr; }          // Whether it was made.
  friend bool operator==(const ThemeSet&, const ThemeSet&) = default;  // Whether they share.
  // To join sets, or to change a theme, copy these and make another.
  [[nodiscard]] WARREN_API std::span<const Theme> themes() const;

 private:
  friend struct detail::furnishing::ThemeData;

  std::shared_ptr<const detail::furnishing::ThemeData> data_;
};

// An error begins "name:line:column: ". Linear time.
WARREN_API Result<ThemeSet> read_themes(std::string_view text, std::string_view name = "themes");

// Those of built_in_themes.hpp, read on first use and then shared.
WARREN_API const ThemeSet& built_in_themes();

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/populate/detail/themes/themes.hpp"
#endif
