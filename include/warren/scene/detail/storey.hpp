// One floor as a builder sees it: what stands on each tile, with a ring of tiles round the map.
#pragma once

#include "warren/core/detail/points.hpp"
#include "warren/query/room_map.hpp"
#include "warren/scene/pieces.hpp"

namespace warren::detail::building {

inline constexpr ById<std::string_view, 29> role_words = {
    "floor",  "ceiling", "block",    "wall",   "side", "inner", "outer",   "cap",
    "post",   "end",     "straight", "corner", "tee",  "cross", "quarter", "pit",
    "liquid", "rim",     "bridge",   "frame",  "door", "gate",  "secret",  "stairs",
    "hatch",  "ladder",  "pad",      "marker", "hung"};
inline constexpr ById<std::string_view, 9> collider_words = {
    "ground", "bottom", "wall", "barrier", "ceiling", "prop", "ramp", "door", "hatch"};

// What looks like wall comes first, and what lies below the floor last.
enum class Built : std::uint8_t { rock, wall, secret, way_out, floor, block, pit, liquid, well };

struct Plot {
  // A bit for each Built.
  static constexpr std::uint32_t inside = 1U << to_u32(Built::secret) | ~0U << to_u32(Built::floor);

  Built built = Built::rock;
  Tile tile = Tile::edge;
  bool bridged : 1 = false;
  bool door : 1 = false;     // Of a link that is walked through, or beyond an opening.
  bool stairs : 1 = false;   // They stand on it, so it has no ceiling.
  bool marked : 1 = false;   // By a marker, or kept free for stairs.
  bool blocked : 1 = false;  // By a marker.
  bool seen : 1 = false;     // It is inside, or touches what is.
  RoomId room = no_room;

  [[nodiscard]] bool looks_solid() const { return built <= Built::secret; }
  [[nodiscard]] bool is_inside() const { return (inside >> to_u32(built) & 1) != 0; }
  [[nodiscard]] bool is_sunk() const { return built >= Built::pit; }
};

// The turn that takes north to this side.
constexpr std::uint8_t turn_to(Side side) { return static_cast<std::uint8_t>(side); }

class Storey {
 public:
  Storey(const Dungeon& dungeon, int floor)
      : area(tiles_on(dungeon, floor).bounds().grown(1)), plots_(area.grown(1).size()) {
    const Grid<Tile>& tiles = tiles_on(dungeon, floor);
    const Grid<RoomId> rooms = room_map(dungeon, floor);
    ById<Built, 256> by_tile = {};
    for (std::size_t value = 1; value < by_tile.size(); ++value)
      by_tile[value] = built_of(static_cast<Tile>(value), dungeon.legend);
    for (int y = 0; y < tiles.height(); ++y) {
      for (int x = 0; x < tiles.width(); ++x)
        (*this)[{x, y}] = {
            .built = by_tile[tiles[{x, y}]], .tile = tiles[{x, y}], .room = rooms[{x, y}]};
    }
  }

  // These two also take a tile just outside `area`.
  Plot& operator[](Point at) { return plots_[at + Point{2, 2}]; }
  const Plot& operator[](Point at) const { return plots_[at + Point{2, 2}]; }

  // From a plot to its neighbour in one of all_directions.
  [[nodiscard]] std::ptrdiff_t step(std::size_t way) const {
    return all_directions[way].y * plots_.width() + all_directions[way].x;
  }

  static Built sunk_as(Tile tile, const Legend& legend) {
    return is_among(lower_case(legend.name(tile)), {"pit", "chasm"}) ? Built::pit : Built::liquid;
  }

  Rect area;

 private:
  static Built built_of(Tile tile, const Legend& legend) {
    if (!legend.describes(tile)) return Built::rock;
    if (tile == Tile::wall) return Built::wall;
    if (legend.walkable(tile)) return Built::floor;
    return legend.transparent(tile) || legend.name(tile) == "lava" ? sunk_as(tile, legend)
                                                                   : Built::block;
  }

  Grid<Plot> plots_;
};

// Tells the storeys what the graph and the markers add to the tiles.
inline void note_links_and_markers(const Dungeon& dungeon, View<Storey> storeys) {
  for (const Link& link : dungeon.graph.links) {
    for (const Door& door : link.jumps() ? std::span<const Door>() : dungeon.graph.doors_of(link)) {
      Plot& plot = storeys[door.at.floor][door.at.point()];
      if (plot.built != Built::floor) continue;
      const bool terrain = plot.tile >= Tile::first_custom && is_terrain(dungeon, link);
      plot.door = true;
      if (link.kind == LinkKind::secret || (terrain && !dungeon.legend.transparent(plot.tile))) {
        plot.built = Built::secret;
      } else if (terrain) {
        plot.built = Storey::sunk_as(plot.tile, dungeon.legend);
        plot.bridged = true;
      }
    }
  }
  for (const Marker& marker : dungeon.markers) {
    for (const Point at : points_in(marker.area())) {
      Plot& plot = storeys[marker.at.floor][at];
      plot.marked = true;
      plot.blocked = plot.blocked || marker.blocks;
    }
  }
}

// A bridge has below it what lies beside it.
inline void sink_bridges(const Legend& legend, Storey& storey) {
  for (std::size_t i = 0; i < legend.custom.size(); ++i) {
    if (legend.custom[i].name != "bridge") continue;
    for (const Point at : points_in(storey.area)) {
      Plot& plot = storey[at];
      for (std::size_t way = 0;
           way < 8 && plot.built == Built::floor && plot.tile == custom_tile(i); ++way) {
        const Plot& beside = storey[at + all_directions[way]];
        if (!beside.is_sunk() || beside.bridged) continue;
        plot.built = beside.built;
        plot.tile = beside.tile;
        plot.bridged = true;
      }
    }
  }
}

// Whatever is inside gets a wall where the map has none, but for a way that leads off the map.
inline void close_shell(const Dungeon& dungeon, int floor, Storey& storey) {
  const Rect map = storey.area.grown(-1);
  const auto open_up = [&](Point at, bool door) {
    for (const Side side : all_sides) {
      Plot& beyond = storey[at + direction(side)];
      if (beyond.built != Built::rock) continue;
      beyond.built = Built::way_out;
      beyond.door = door;
    }
  };
  for (const Position at : dungeon.openings) {
    if (at.floor == floor) open_up(at.point(), true);
  }
  for (const Point at : points_in(dungeon.window ? map : Rect{})) {
    if (is_threshold(storey[at].tile) && !map.grown(-1).contains(at)) open_up(at, false);
  }
  const std::ptrdiff_t down = storey.step(4);
  for (int y = storey.area.y; y < storey.area.bottom(); ++y) {
    Plot* plot = &storey[{storey.area.x, y}];
    std::uint32_t columns = 0;  // A bit for each of the last ones that had anything inside.
    for (const Plot* const end = plot + storey.area.width; plot != end; ++plot) {
      const std::uint32_t kinds = 1U << to_u32(plot[1 - down].built) | 1U << to_u32(plot[1].built) |
                                  1U << to_u32(plot[1 + down].built);
      columns = (columns << 1 | ((kinds & Plot::inside) != 0 ? 1 : 0)) & 7;
      if (columns == 0) continue;
      plot->seen = true;
      if (plot->built == Built::rock) plot->built = Built::wall;
    }
  }
}

// A room's walls and obstacles are its own too, so that a kit can dress them alike.
inline void spread_rooms(const Graph& graph, View<Storey> storeys) {
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    Storey& storey = storeys[graph.rooms[id].at.floor];
    const Rect box = graph.rooms[id].bounds;
    const Rect walled = box.grown(1).clipped(storey.area);
    for (Point at = walled.corner(); at.y < walled.bottom(); ++at.y) {
      Plot* plot = &storey[{walled.x, at.y}];
      for (at.x = walled.x; at.x < walled.right(); ++at.x, ++plot) {
        if (plot->room != no_room || !plot->seen || (plot->built == Built::floor && !plot->door))
          continue;
        bool touches = plot->built != Built::wall && box.contains(at);
        for (std::size_t i = 0; i < 8 && !touches; ++i) {
          const Plot& beside = plot[storey.step(2 * i % 8 + i / 4)];
          touches = beside.room == id && beside.is_inside() && !beside.door;
        }
        if (touches) plot->room = id;
      }
    }
  }
}

}  // namespace warren::detail::building
