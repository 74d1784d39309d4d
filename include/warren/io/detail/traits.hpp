// One word for what a tile of the game's own is like, for files that have no room for more.
#pragma once

#include "warren/io/detail/words.hpp"

namespace warren::detail {

// Sight crosses a liquid, though the player cannot, and cover is the other way round.
inline constexpr auto trait_words = words("solid", "walkable", "liquid", "cover");

inline std::size_t trait_of(const Legend& legend, Tile tile) {
  return (legend.walkable(tile) ? 1U : 0U) +
         (legend.walkable(tile) != legend.transparent(tile) ? 2U : 0U);
}

// Nothing if `trait` is not one of the words.
inline std::optional<CustomTile> tile_with_trait(std::string_view name, std::string_view trait) {
  const std::size_t i = index_of(trait, trait_words);
  if (i == trait_words.size()) return std::nullopt;
  CustomTile tile = {std::string(name), '/', i % 2 == 1};
  if (i >= 2) tile.transparent = !tile.walkable;
  return tile;
}

}  // namespace warren::detail
