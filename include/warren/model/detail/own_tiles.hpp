// Terrain that Warren adds to a legend when it needs it.
#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/tile.hpp"

namespace warren::detail {

// The tile of that name, which is added unless the game has its own. It gets another symbol if
// that one is taken.
inline Result<Tile> own_tile(Legend& legend, CustomTile wanted) {
  std::string used(tile_symbols);
  for (std::size_t i = 0; i < legend.custom.size(); ++i) {
    const CustomTile& tile = legend.custom[i];
    used += tile.symbol;
    if (tile.name != wanted.name) continue;
    if (tile.walkable == wanted.walkable) return custom_tile(i);
    return fail(ErrorCode::does_not_fit, {"the tile \"", tile.name, "\" must ",
                                          wanted.walkable ? "" : "not ", "be walkable"});
  }
  for (char symbol = '/'; symbol <= '~' && used.find(wanted.symbol) != std::string::npos; ++symbol)
    wanted.symbol = symbol;
  if (used.find(wanted.symbol) != std::string::npos)
    return fail(ErrorCode::does_not_fit,
                {"the legend has no character to spare for the tile \"", wanted.name, "\""});
  legend.custom.push_back(std::move(wanted));
  return custom_tile(legend.custom.size() - 1);
}

}  // namespace warren::detail
