// Why a map has no floor, with the cure.
#pragma once

#include "warren/import/detail/mapping/mapping.hpp"

namespace warren::detail {

inline std::string no_floor(const Importing& importing, const Grid<Tile>& tiles,
                            const Legend& legend) {
  bool empty_is_floor = true;
  for (const auto& [path, mapping] : importing.mappings)
    empty_is_floor &=
        mapping->otherwise == "floor" || (mapping->otherwise.empty() && mapping->side_view);
  if (!empty_is_floor)
    return R"(it has no floor; if empty cells are floor, give the mapping "otherwise": "floor")";
  for (const Tile tile : tiles.cells()) {
    if (tile == Tile::edge || tile == Tile::wall || legend.walkable(tile)) continue;
    const std::string name = in_quotes(legend.name(tile));
    return say({"it has no floor, as ", name,
                " fills it; if the player can move there, give the mapping a line such as ",
                R"({"tiles": {)", name, R"(: "floor"}})"});
  }
  return "it has no floor; `warren inspect --picture` shows what the mapping makes wall";
}

}  // namespace warren::detail
