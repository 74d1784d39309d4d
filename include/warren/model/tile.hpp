// What a tile can be, and the legend that describes each kind.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/grid.hpp"

namespace warren {

// One cell of a floor. A lock is a fact about a link, and does not change its tiles.
enum class Tile : std::uint8_t {
  edge,         // Untouched rock.
  wall,         // Rock that borders what was dug.
  floor,        // Open ground; in side view, air.
  door,         // The threshold of a LinkKind::door.
  arch,         // The threshold of a LinkKind::arch.
  secret_door,  // The threshold of a LinkKind::secret. It blocks sight.
  drop,         // The threshold of a LinkKind::drop.
  stairs_up,    // To the floor with the lower number.
  stairs_down,  // To the floor with the higher number.
  pit,          // An obstacle in a room, which sight crosses.
  water,        // Likewise, a pool or a lake.
  block,        // An obstacle in a room that blocks sight too.
  // This value and all above it are the game's own. The dungeon's legend describes them.
  first_custom = 128,
};

// Whether it is a door of any kind, an arch, a drop or stairs.
constexpr bool is_threshold(Tile tile) { return tile >= Tile::door && tile <= Tile::stairs_down; }

// Floor and thresholds. For the game's own tiles, ask the dungeon's legend.
constexpr bool is_walkable(Tile tile) { return tile >= Tile::floor && tile <= Tile::stairs_down; }

// Sight crosses pits, water and doors. A secret door looks like the wall that it is in.
constexpr bool is_transparent(Tile tile) {
  return tile >= Tile::floor && tile <= Tile::water && tile != Tile::secret_door;
}

// One of the game's own tiles, such as lava or ice.
struct CustomTile {
  std::string name = {};                 // What files, atlases and options call it.
  char symbol = '?';                     // Printable ASCII that no other tile has.
  bool walkable = false;                 // Whether the player can stand on it.
  std::optional<bool> transparent = {};  // Whether sight crosses it. Unset, it does if walkable.

  friend bool operator==(const CustomTile&, const CustomTile&) = default;
};

namespace detail {

inline constexpr std::string_view tile_symbols = " #.+'?^<>:~%";
inline constexpr ById<std::string_view, 12> tile_names = {
    "edge", "wall",      "floor",       "door", "arch",  "secret_door",
    "drop", "stairs_up", "stairs_down", "pit",  "water", "block"};

}  // namespace detail

// The value of Legend::custom[index].
constexpr Tile custom_tile(std::size_t index) {
  return static_cast<Tile>(detail::to_size(Tile::first_custom) + index);
}

// A value that the legend does not describe is nameless and not walkable, and shows as '?'.
struct Legend {
  // The game's own tiles. See custom_tile for the value of each.
  std::vector<CustomTile> custom = {};

  // Whether it is one of Warren's own, or in `custom`.
  [[nodiscard]] bool describes(Tile tile) const { return built_in(tile) || own(tile) != nullptr; }

  // As is_walkable, but right for the game's own tiles too.
  [[nodiscard]] bool walkable(Tile tile) const {
    return is_walkable(tile) || (own(tile) != nullptr && own(tile)->walkable);
  }
  // As is_transparent, but right for the game's own tiles too.
  [[nodiscard]] bool transparent(Tile tile) const {
    const CustomTile* const its = own(tile);
    return its != nullptr ? its->transparent.value_or(its->walkable) : is_transparent(tile);
  }
  // Its character in ASCII output.
  [[nodiscard]] char symbol(Tile tile) const {
    if (built_in(tile)) return detail::tile_symbols[detail::to_size(tile)];
    return own(tile) != nullptr ? own(tile)->symbol : '?';
  }
  // Such as "stairs_up". That of one of the game's own tiles points into `custom`.
  [[nodiscard]] std::string_view name(Tile tile) const {
    if (built_in(tile)) return detail::tile_names[tile];
    return own(tile) != nullptr ? std::string_view(own(tile)->name) : std::string_view();
  }

  friend bool operator==(const Legend&, const Legend&) = default;

 private:
  static bool built_in(Tile tile) { return detail::to_size(tile) < detail::tile_names.size(); }

  [[nodiscard]] const CustomTile* own(Tile tile) const {
    const std::size_t index = detail::to_size(tile) - detail::to_size(Tile::first_custom);
    return index < custom.size() ? &custom[index] : nullptr;
  }
};

namespace detail {

// A floor's own copy of what queries need from the legend, so that they are right on the bare grid.
template <>
struct CellFacts<Tile> {
  CellFacts() = default;
  explicit CellFacts(const Legend& legend) {
    for (std::size_t i = 0; i < lesser<std::size_t>(legend.custom.size(), 128); ++i) {
      walkable_[i / 64] |= std::uint64_t{legend.walkable(custom_tile(i))} << i % 64;
      transparent_[i / 64] |= std::uint64_t{legend.transparent(custom_tile(i))} << i % 64;
    }
  }

  [[nodiscard]] bool walkable(Tile tile) const {
    return tile < Tile::first_custom ? is_walkable(tile) : has(walkable_, tile);
  }
  [[nodiscard]] bool transparent(Tile tile) const {
    return tile < Tile::first_custom ? is_transparent(tile) : has(transparent_, tile);
  }

 private:
  using Bits = std::array<std::uint64_t, 2>;  // One for each of the game's own tiles.

  static bool has(const Bits& bits, Tile tile) {
    return (bits[to_size(tile) / 64 % 2] >> to_size(tile) % 64 & 1U) != 0;
  }

  Bits walkable_ = {};
  Bits transparent_ = {};
};

}  // namespace detail

}  // namespace warren
