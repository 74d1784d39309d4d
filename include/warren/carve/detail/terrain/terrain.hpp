// The terrain stage from first step to last: the tiles that it needs, then lakes, then patches.
#pragma once

#include "warren/carve/detail/terrain/lakes.hpp"
#include "warren/carve/terrain_options.hpp"
#include "warren/core/detail/advice.hpp"
#include "warren/model/detail/own_tiles.hpp"

namespace warren::detail {

inline Result<void> in_range(const TerrainOptions& options) {
  Result<void> ok = in_range({{"lakes", options.lakes.value_or(0), range::per_floor},
                              {"rivers", options.rivers, range::percent},
                              {"cover", options.cover, range::percent}});
  if (!ok) return ok;
  if (options.liquids.empty() && options.lakes.value_or(0) > 0)
    return fail(ErrorCode::does_not_fit,
                {"lakes need something to be filled with", set_to("liquids", "water")});
  for (const bool liquid : {false, true}) {
    const std::vector<std::string>& names = liquid ? options.liquids : options.patches;
    for (const std::string& name : names) {
      const std::string plain = lower_case(name);
      bool taken = name.empty() || plain == "bridge" || (plain == "lava" && !liquid) ||
                   (plain == "shallows" && liquid);
      taken |= is_among(plain, tile_names) && !(liquid && (plain == "water" || plain == "pit"));
      taken |= liquid && is_among(name, options.patches);
      if (taken)
        return fail(ErrorCode::bad_option, {"\"", name, "\" is another kind of tile",
                                            take_out(liquid ? "liquids" : "patches", names, name)});
    }
  }
  return {};
}

// The tiles of a dungeon's legend that the options name.
struct TerrainTiles {
  List<Liquid> liquids;
  List<Tile> patches;
  Tile bridge = Tile::floor;
};

inline Result<Liquid> liquid_named(Legend& legend, const std::string& name,
                                   const TerrainOptions& options) {
  const std::string plain = lower_case(name);
  if (plain == "chasm" || plain == "pit") return Liquid{Tile::pit, Tile::floor};
  const Result<Tile> tile =
      plain == "water" ? own_tile(legend, {"shallows", ',', true})
                       : own_tile(legend, {plain == "lava" ? plain : name, 'L', false, true});
  if (!tile) return tile.error();
  if (plain == "water") return Liquid{Tile::water, *tile};
  if (TileTest::liquid(legend)(*tile)) return Liquid{*tile, Tile::floor};
  return fail(ErrorCode::does_not_fit, {"the tile \"", name, "\" blocks sight, so it makes no lake",
                                        take_out("liquids", options.liquids, name)});
}

inline Result<TerrainTiles> terrain_tiles(Legend& legend, const TerrainOptions& options) {
  TerrainTiles tiles;
  for (const std::string& name : options.lakes == 0 ? View<const std::string>() : options.liquids) {
    const Result<Liquid> liquid = liquid_named(legend, name, options);
    const Result<Tile> bridge = own_tile(legend, {"bridge", 'H', true});
    if (!liquid || !bridge) return liquid ? bridge.error() : liquid.error();
    tiles.liquids.push_back(*liquid);
    tiles.bridge = *bridge;
  }
  for (const std::string& name : options.cover == 0 ? View<const std::string>() : options.patches) {
    const Result<Tile> tile = own_tile(legend, {name, name == "grass" ? '"' : '`', true});
    if (!tile) return tile.error();
    tiles.patches.push_back(*tile);
  }
  return tiles;
}

// Each begins on a random tile, so the share that they cover does not depend on how much is floor.
inline void add_patches(Dungeon& dungeon, int floor, const Grid<RoomId>& rooms,
                        View<const Tile> kinds, int cover, Random<>& random) {
  Grid<Tile>& tiles = tiles_on(dungeon, floor);
  const auto is_bare = [&](Point at) {
    return tiles.get(at) == Tile::floor && rooms[at] != no_room &&
           dungeon.graph.rooms[rooms[at]].template_name == Name::none;
  };
  Blob blob;
  List<Point> patch;
  const Tile favourite = random.pick(kinds);
  const std::int64_t count = tiles.size().area() * cover / 1'600;
  for (std::int64_t nth = 0; nth < count; ++nth) {
    const Point first = any_tile_for(nth, count, tiles.size(), random);
    if (!is_bare(first)) continue;
    const Tile kind = random.chance(50) ? favourite : random.pick(kinds);
    draw_pool(blob, first, random.between(2, 4), random);
    take_part(blob, first, is_bare, patch);
    for (const Point at : patch)
      tiles[at] = chebyshev(at, first) < 2 || random.chance(75) ? kind : Tile::floor;
  }
}

// The fewest lakes that a floor has place for, if that is fewer than were asked; else -1. The
// dungeon must be valid and the options in range. The first floors may have options of their `own`.
inline Result<int> add_terrain_valid(Dungeon& dungeon, const TerrainOptions& usual,
                                     const Mask& mask, Seed seed,
                                     const std::vector<TerrainOptions>& own = {}) {
  const List<RoomId> zones = free_zones(dungeon.graph, true);
  for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
    const TerrainOptions& options = to_size(floor) < own.size() ? own[to_size(floor)] : usual;
    const Result<TerrainTiles> kinds = terrain_tiles(dungeon.legend, options);
    if (!kinds) return kinds.error();
    Random<> random(seed.split(floor));
    const Grid<RoomId> rooms = room_map(dungeon, floor);
    std::int64_t area = rooms.size().area();
    for (const bool free : mask.cells()) area -= free ? 0 : 1;
    const int lakes =
        kinds->liquids.empty() ? 0 : options.lakes.value_or(to_int((area + 1'000) / 2'000));
    if (lakes > 0) {
      LakeMaker maker(dungeon, floor, rooms, zones, mask, kinds->bridge, random);
      int made = 0;
      for (; made < lakes; ++made) {
        const Liquid liquid = random.pick(kinds->liquids);
        if (!maker.add(liquid, random.chance(options.rivers), made, lakes)) break;
      }
      if (options.lakes && made < lakes) return made;
      maker.finish();
    }
    if (!kinds->patches.empty())
      add_patches(dungeon, floor, rooms, kinds->patches, options.cover, random);
  }
  return -1;
}

}  // namespace warren::detail
