// What every recipe returns: tiles, one graph across all floors, and markers.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "warren/core/grid.hpp"
#include "warren/model/detail/working_memory.hpp"
#include "warren/model/graph.hpp"
#include "warren/model/gravity.hpp"
#include "warren/model/tile.hpp"

namespace warren {

// What a marker stands for.
enum class MarkerKind : std::uint8_t {
  start,         // Where the player begins.
  goal,          // Where they win.
  key,           // One of the graph's things, named by its kind of key.
  item,          // One of the graph's things, named by its item.
  lever,         // One of the graph's things, named by its toggle.
  monster,       // From a spawn table, a template or a theme.
  loot,          // A reward that has no bearing on locks.
  prop,          // Furniture, dressing, or a kind of the game's own.
  floor_switch,  // Opens the shutter of its room.
};

// Something that stands on the map. It changes no tile.
struct Marker {
  MarkerKind kind = MarkerKind::prop;  // What it stands for.
  bool blocks = false;         // Whether it stands in the player's way. It never cuts a route.
  Name name = Name::none;      // A key's kind, an item, a toggle, or the name of a spawn or a prop.
  RoomId room = no_room;       // The room that it belongs to.
  Position at = {};            // Its tile.
  int value = 0;               // For the game's use; comes from the template or spawn table.
  Name own_kind = Name::none;  // For a prop that is a kind of the game's own, such as "npc".
  Size size = {1, 1};          // Its footprint on the map, of which `at` is the north-west tile.
  std::optional<Side> facing = {};  // The side that its front is on, if it has one.
  std::uint8_t wave = 0;  // A monster comes once those of its room's earlier waves are dead.

  // The tiles that it covers, on the floor of `at`.
  [[nodiscard]] Rect area() const { return rect_at(at.point(), size); }
  friend bool operator==(const Marker&, const Marker&) = default;
};

// A slot of an endless dungeon.
struct Coordinates {
  // These two count slots east and south of the start's.
  std::int64_t x = 0;
  std::int64_t y = 0;

  friend bool operator==(Coordinates, Coordinates) = default;
};

// A whole level, as plain data: copy it, change it, compare it.
struct Dungeon {
  std::vector<Grid<Tile>> floors = {};  // The highest first. A graph without tiles has none.
  Graph graph = {};                     // Rooms, links, keys, items and levers, over all floors.
  std::vector<Marker> markers = {};     // The start and the goals come first, and the rest by room.
  Legend legend = {};                   // What each tile is, the game's own included.
  Size slot_size = {};  // Tiles to a slot, walls included; 0x0 unless rooms are on a slot grid.
  // Set only in a window onto an endless dungeon: where slot 0,0 of the window lies in the whole.
  // A window has no goal, and doors on its border lead out of it.
  std::optional<Coordinates> window = {};
  int moves = 4;  // 8 if it may take diagonal steps, even between two walls, to cross a room.
  // Walkable tiles in the outer wall, which lead off the map. No other touches rock or the border.
  std::vector<Position> openings = {};
  std::optional<Gravity> gravity = {};        // Set in a side-view level.
  detail::WorkingMemory working_memory = {};  // Kept by bsp_into and its like, for the next level.

  // Tile::edge off the map.
  [[nodiscard]] Tile tile(Position at) const {
    const std::size_t floor = detail::to_size(at.floor);
    return floor < floors.size() ? floors[floor].get(at.point()) : Tile::edge;
  }
  // By the tile alone: doors count as walkable, and markers are not consulted.
  [[nodiscard]] bool walkable(Position at) const { return legend.walkable(tile(at)); }

  // The first marker of a kind, or null. Start and goal come first, so they are found at once.
  [[nodiscard]] const Marker* find(MarkerKind kind) const {
    for (const Marker& marker : markers) {
      if (marker.kind == kind) return &marker;
    }
    return nullptr;
  }
};

namespace detail {

inline Grid<Tile>& tiles_on(Dungeon& dungeon, Index floor) { return dungeon.floors[floor.value]; }
inline const Grid<Tile>& tiles_on(const Dungeon& dungeon, Index floor) {
  return dungeon.floors[floor.value];
}

inline bool is_on_map(const Dungeon& dungeon, Position at) {
  return to_size(at.floor) < dungeon.floors.size() &&
         tiles_on(dungeon, at.floor).contains(at.point());
}

// Coordinates wrap round, so an endless dungeon has no last row.
constexpr Coordinates moved(Coordinates at, Point by) {
  const auto add = [](std::int64_t a, int b) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(a) + static_cast<std::uint64_t>(b));
  };
  return {add(at.x, by.x), add(at.y, by.y)};
}

// Of anything that has a grid for each floor.
template <class Floors>
auto& cell_at(Floors& floors, Position at) {
  return floors[to_size(at.floor)][at.point()];
}

// Every stage or reader that may add to the legend, or make new floors, ends with this.
inline void tell_floors_the_legend(Dungeon& dungeon) {
  const CellFacts<Tile> facts(dungeon.legend);
  for (Grid<Tile>& floor : dungeon.floors) facts_of(floor) = facts;
}

// By MarkerKind.
inline constexpr ById<std::string_view, 9> marker_words = {
    "start", "goal", "key", "item", "lever", "monster", "loot", "prop", "switch"};

// By DoubtKind.
inline constexpr ById<std::string_view, 6> doubt_words = {"no_end", "unread_way", "unread_barrier",
                                                          "tiles",  "gravity",    "jump"};

// Tiles round a doorway, and round the start, where nothing spawns.
inline constexpr int door_clearance = 2;
inline constexpr int start_clearance = 3;

constexpr bool is_spawn(MarkerKind kind) {
  return kind >= MarkerKind::monster && kind <= MarkerKind::prop;
}

// A window has a start only if it shows the middle of its dungeon.
inline bool has_start(const Dungeon& dungeon) {
  return !dungeon.window || dungeon.graph.rooms[dungeon.graph.start].role == Name::start;
}

constexpr MarkerKind marker_of(ThingKind kind) {
  return kind == ThingKind::key    ? MarkerKind::key
         : kind == ThingKind::item ? MarkerKind::item
                                   : MarkerKind::lever;
}

// Whether a link's doors are ground that takes an item to cross, such as a chasm.
inline bool is_terrain(const Dungeon& dungeon, const Link& link) {
  return link.needs.count > 0 && link.doors.count > 0 && !link.jumps() &&
         dungeon.tile(dungeon.graph.doors_of(link)[0].at) >= Tile::first_custom;
}

// The tile of a door that is not a stair. A pad is an arch unless the legend has a portal.
constexpr Tile threshold_of(LinkKind kind) {
  if (kind == LinkKind::portal) return Tile::arch;
  static_assert(to_int(Tile::drop) - to_int(Tile::door) == to_int(LinkKind::drop));
  return static_cast<Tile>(to_int(Tile::door) + to_int(kind));
}

// The tile at `door`, one of the doors of `link`.
inline Tile threshold_of(const Graph& graph, const Link& link, const Door& door) {
  if (link.kind != LinkKind::stairs) return threshold_of(link.kind);
  const int other = graph.rooms[link.from].at.floor + graph.rooms[link.to].at.floor - door.at.floor;
  return other < door.at.floor ? Tile::stairs_up : Tile::stairs_down;
}

}  // namespace detail
}  // namespace warren
