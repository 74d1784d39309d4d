// Reads a file's floors and legend. Either may come first, so rows are kept as characters until the
// whole file has been seen.
#pragma once

#include <algorithm>

#include "warren/io/detail/json/value.hpp"

namespace warren::detail {

// The tile that each character stands for.
using TileOf = ById<std::optional<Tile>, 256>;

constexpr bool is_tile_symbol(char c) { return c >= ' ' && c <= '~'; }

inline void read_floor(JsonValue floor, std::vector<Grid<Tile>>& floors) {
  static constexpr auto fields = words("width", "height", "rows");
  floor.allow_only(fields);
  const Size size = {floor.needed("width").whole(1, max_side),
                     floor.needed("height").whole(1, max_side)};
  std::int64_t tiles = size.area();
  for (const Grid<Tile>& earlier : floors) tiles += earlier.size().area();
  if (tiles > max_tiles || floors.size() == max_floors) {
    return floor.refuse(
        say({"the most is ", max_floors, " floors and ", max_tiles, " tiles in all"}),
        ErrorCode::too_large);
  }
  const JsonValue rows = floor.needed("rows");
  if (!rows.is(JsonType::list, "a list") || size.area() == 0) return;
  if (rows.size() != to_size(size.height)) {
    return rows.refuse(say({counted(rows.size(), "row"), ", but the height is ", size.height}));
  }
  Grid<Tile>& grid = floors.emplace_back(size);
  rows.each([&](JsonValue row) {
    const std::string_view text = row.text();
    const auto odd = std::find_if_not(text.begin(), text.end(), is_tile_symbol);
    if (odd != text.end()) {
      return row.refuse(
          say({"the character at x = ", odd - text.begin(), " is not printable ASCII"}));
    }
    if (text.size() != to_size(size.width)) {
      return row.refuse(say({counted(text.size(), "tile"), ", but the width is ", size.width}));
    }
    std::transform(text.begin(), text.end(), grid.row(to_int(row.place())).begin(),
                   [](char c) { return static_cast<Tile>(c); });
  });
}

struct LegendEntry {
  CustomTile tile;
  int value = 0;  // The Tile that the file gives for one of the game's own, or 0.
};

// One of the game's own tiles that has a built-in tile's character gets a free one, so that the
// dungeon can be written again.
inline void add_custom_tiles(std::vector<LegendEntry> own, JsonValue json, TileOf& tile_of,
                             Legend& legend) {
  std::stable_sort(own.begin(), own.end(), [](const LegendEntry& a, const LegendEntry& b) {
    return to_u32(a.value - 1) < to_u32(b.value - 1);  // Those without a value go last.
  });
  std::string used(tile_symbols);
  for (const LegendEntry& entry : own) used += entry.tile.symbol;
  for (LegendEntry& entry : own) {
    char& symbol = entry.tile.symbol;
    tile_of[symbol] = custom_tile(legend.custom.size());
    if (tile_symbols.find(symbol) != tile_symbols.npos) {
      symbol = '!';
      while (symbol <= '~' && used.find(symbol) != used.npos) ++symbol;
      if (symbol > '~') return json.refuse("too many kinds of tile", ErrorCode::too_large);
      used += symbol;
    }
    legend.custom.push_back(entry.tile);
  }
}

// A tile is built in when its name and traits are, whatever its character.
inline TileOf read_legend(JsonValue json, Legend& legend) {
  static constexpr auto fields = words("name", "walkable", "value", "transparent");
  TileOf tile_of = {};
  if (!json.is(JsonType::object, "an object")) {
    for (std::size_t i = 0; i < tile_symbols.size(); ++i) {
      tile_of[tile_symbols[i]] = static_cast<Tile>(i);
    }
    return tile_of;
  }
  std::vector<LegendEntry> own;
  json.each_child([&](JsonValue field) {
    if (field.key().size() != 1 || !is_tile_symbol(field.key()[0])) {
      return json.refuse(in_quotes(field.key()) + " is not one printable ASCII character");
    }
    field.allow_only(fields);
    LegendEntry entry = {
        {std::string(field.needed("name").text()), field.key()[0], field["walkable"].flag()},
        field["value"].whole(to_int(Tile::first_custom), 255)};
    if (field["transparent"]) entry.tile.transparent = field["transparent"].flag();
    const std::string plain = folded(entry.tile.name);
    const auto tile = static_cast<Tile>(index_of(plain, tile_names));
    if (entry.value == 0 && is_among(plain, tile_names) &&
        is_walkable(tile) == entry.tile.walkable &&
        entry.tile.transparent.value_or(is_transparent(tile)) == is_transparent(tile)) {
      tile_of[entry.tile.symbol] = tile;
    } else {
      own.push_back(entry);
    }
  });
  add_custom_tiles(std::move(own), json, tile_of, legend);
  return tile_of;
}

// Turns the characters that read_floor left into tiles.
inline Result<void> apply_legend(const TileOf& tile_of, std::vector<Grid<Tile>>& floors) {
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    for (int y = 0; y < floors[floor].height(); ++y) {
      const std::span<Tile> row = floors[floor].row(y);
      for (Tile& cell : row) {
        const std::optional<Tile> tile = tile_of[cell];
        if (!tile) {
          return malformed({"floors[", floor, "].rows[", y, "]: the character ",
                            in_quotes(std::string(1, static_cast<char>(cell))),
                            " at x = ", &cell - row.data(), " is not in the legend"});
        }
        cell = *tile;
      }
    }
  }
  return {};
}

// The way through a door, for a file that does not say: out of `from`, or else into `to`.
inline Side guess_facing(const Dungeon& dungeon, const Link& link, Position at, bool leaving) {
  const Rect room = dungeon.graph.rooms[leaving ? link.from : link.to].bounds;
  const bool beside = at.x < room.x || at.x >= room.right();
  const bool across =
      beside || (room.contains(at.point()) && dungeon.walkable({at.x - 1, at.y, at.floor}) &&
                 dungeon.walkable({at.x + 1, at.y, at.floor}));
  const Side outward = across ? (at.x < room.center().x ? Side::west : Side::east)
                              : (at.y < room.center().y ? Side::north : Side::south);
  return leaving ? outward : opposite(outward);
}

}  // namespace warren::detail
