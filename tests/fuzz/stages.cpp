// The public stages with extreme options, chained in ways that no recipe chains them.
#include "fuzz.hpp"

namespace fuzz {
namespace {

const Error skipped = {ErrorCode::too_large, "too slow to fuzz"};

Result<Layout> placed_by_hand(Choices& in, Seed seed) {
  Layout layout{.size = {in.number_or(48), in.number_or(32)}};
  if (slow(layout.size)) return skipped;
  for (int left = in.below(9); left > 0; --left) {
    const Rect floor = {in.below(48), in.below(32), in.below(14), in.below(14)};
    const RoomId room = add_room(layout, floor);
    layout.graph.rooms[room].shape = static_cast<RoomShape>(in.below(3));
    if (in.below(4) == 1) layout.graph.rooms[room].role = static_cast<Name>(1 + in.below(7));
  }
  if (in.flag()) {
    const auto from = static_cast<RoomId>(in.below(9));
    const auto to = static_cast<RoomId>(in.below(9));
    if (const auto link = add_corridor(layout, from, to, in.number_or(1)); !link)
      return link.error();
  }
  return connect_rooms(layout, {in.number_or(1), in.number_or(35)}, seed);
}

Result<Layout> any_layout(Choices& in, Seed seed) {
  const int kind = in.below(5);
  const int rooms = in.number_or(14);
  const Size size = {in.number_or(40), in.number_or(30)};
  const Size slot = {in.number_or(13), in.number_or(9)};
  const int loops = in.number_or(40);
  if (slow(rooms, 300, max_rooms) || slow(size) || slow(slot.area(), 900, 255 * 255))
    return skipped;
  const RoomStyle style = {in.number_or(3), in.number_or(12), in.number_or(200), in.number_or(20),
                           in.number_or(20)};
  switch (kind) {
    case 0:
      return place_slots({rooms, size, in.number_or(1), loops, in.number_or(0), in.flag(), slot},
                         seed);
    case 1: return place_branches({rooms, in.number_or(5), in.number_or(40), loops, slot}, seed);
    case 2:
      return place_bsp({size, in.number_or(8), in.number_or(20), style, in.number_or(1), loops},
                       seed);
    case 3: return place_scattered({size, rooms, style, in.number_or(1), loops}, seed);
    default: return placed_by_hand(in, seed);
  }
}

LockOptions any_locks(Choices& in) {
  return {.locks = in.number_or(1),
          .boss_key = in.flag(),
          .items = std::vector<std::string>(in.flag() ? 1 : 0, "raft"),
          .toggle_gates = in.number_or(0),
          .side_rooms = in.number_or(40),
          .shortcuts = in.number_or(40),
          .drops = in.number_or(40)};
}

Result<Dungeon> from_layout(Choices& in, Seed seed) {
  Result<Layout> layout = any_layout(in, seed);
  const std::vector<SpecialRoom> shop = {{"shop", Placement::anywhere, in.number_or(50), "gold"}};
  if (layout && in.flag()) layout = place_special_rooms(*layout, shop, seed);
  if (layout && in.below(4) == 1) layout = place_secret_room(*layout, seed);
  if (layout && in.flag()) layout = place_locks(*layout, any_locks(in), seed);
  if (layout && in.flag()) layout = place_secret_room(*layout, seed);
  if (!layout) return layout.error();
  return in.flag() ? stamp_rooms(*layout, default_templates(), seed) : carve(*layout, seed);
}

// A tree, and more links between any rooms, which may cross or repeat.
Graph sketched(Choices& in) {
  const std::size_t count = 1 + static_cast<std::size_t>(in.below(9));
  Graph graph = {.rooms = std::vector<Room>(count), .goals = {static_cast<RoomId>(count - 1)}};
  for (RoomId to = 1; to < count; ++to)
    graph.add_link({.from = static_cast<RoomId>(in.below(to)), .to = to});
  for (int left = in.below(12); left > 0; --left) {
    graph.add_link({.from = static_cast<RoomId>(in.below(count)),
                    .to = static_cast<RoomId>(in.below(count)),
                    .kind = static_cast<LinkKind>(in.below(3))});
  }
  return graph;
}

Result<Dungeon> from_graph(Choices& in, Seed seed) {
  const int rooms = in.number_or(12);
  if (slow(rooms, 30, max_flow_rooms)) return skipped;
  const Result<Graph> graph =
      in.below(4) == 1 ? mission({rooms, in.number_or(1)}, seed) : sketched(in);
  if (!graph) return graph.error();
  const TemplateSet& set = in.flag() ? default_templates() : free_templates();
  const LayOutOptions options = {{in.number_or(1), in.number_or(5)}, in.number_or(1), in.flag()};
  const Result<Layout> layout = lay_out(*graph, set, options, seed);
  return layout ? stamp_rooms(*layout, set, seed) : layout.error();
}

// Boxes of any built-in tile, one over another.
Result<Dungeon> from_grid(Choices& in) {
  Grid<Tile> tiles({1 + in.below(40), 1 + in.below(30)}, in.flag() ? Tile::wall : Tile::edge);
  const auto any_tile = [&] { return Point{in.below(40), in.below(30)}; };
  for (int left = in.below(16); left > 0; --left) {
    const Point corner = any_tile();
    const Size size = {1 + in.below(14), 1 + in.below(14)};
    tiles.fill(rect_at(corner, size), in.flag() ? static_cast<Tile>(in.below(12)) : Tile::floor);
  }
  FromTilesOptions options = {.arches = !in.flag(), .fill_islands = !in.flag()};
  if (in.below(4) == 1) options.start = any_tile();
  if (in.below(4) == 1) options.goal = any_tile();
  return dungeon_from_tiles(std::move(tiles), options);
}

void dig(Choices& in, Dungeon& dungeon) {
  const std::vector<DiggableWall> walls = diggable_walls(dungeon);
  if (walls.empty()) return;
  const DiggableWall& wall = walls[static_cast<std::size_t>(in.below(walls.size()))];
  insist(bool(dig_wall(dungeon, wall, static_cast<LinkKind>(in.below(3)))),
         "dig_wall refuses what diggable_walls gave");
}

Result<Dungeon> any_zone(Choices& in, Seed seed) {
  const int kind = in.below(6);
  if (kind == 0) return from_layout(in, seed);
  if (kind == 4) return from_graph(in, seed);
  if (kind == 5) return from_grid(in);
  const Size size = {in.number_or(31), in.number_or(21)};
  if (slow(size)) return skipped;
  if (kind == 1) {
    const AutomatonOptions rock = {
        size, in.number_or(47), {in.number_or(5), in.number_or(4)}, in.number_or(4)};
    if (const auto tiles = automaton(rock, seed))
      insist(bool(smooth(*tiles, rock.rule, rock.steps)), "smooth refuses what automaton took");
    return carve_cave(size, {.fill = rock.fill, .rule = rock.rule, .steps = rock.steps}, seed);
  }
  const MazeStyle style = {in.number_or(60), in.number_or(0)};
  if (kind == 2) return carve_maze(size, style, seed);
  const auto rooms =
      place_maze_rooms({size, in.number_or(4), in.number_or(3), in.number_or(7)}, seed);
  return rooms ? carve_maze_round(*rooms, style, in.number_or(35), seed) : rooms.error();
}

}  // namespace

void stages(std::string_view input) {
  Choices in(input);
  const Seed seed = in.below(256);
  Result<Dungeon> dungeon = any_zone(in, seed);
  if (dungeon && in.below(4) == 1) {
    const Result<Dungeon> other = any_zone(in, seed);
    if (!other) return;
    dungeon = join_zones({{*dungeon, in.number_or(0)}, {*other, in.number_or(0)}}, in.number_or(35),
                         seed);
  }
  if (dungeon && in.below(4) == 1) dungeon = lock_dungeon(*dungeon, any_locks(in), seed);
  if (dungeon && in.below(4) == 1) dungeon = trim_dead_ends(*dungeon, in.number_or(60), seed);
  if (dungeon && in.below(4) == 1)
    dungeon = add_features(*dungeon, free_templates(), in.number_or(1), seed);
  if (dungeon && in.below(4) == 1) {
    dungeon = add_terrain(
        *dungeon, {.lakes = in.number_or(1), .rivers = in.number_or(25), .cover = in.number_or(12)},
        seed);
  }
  if (dungeon && in.below(4) == 1) dig(in, *dungeon);
  if (dungeon) dungeon = populate(*dungeon, {.shutters = in.number_or(30)}, seed);
  if (dungeon && in.below(4) == 1) dig(in, *dungeon);
  error_or_sound(dungeon);
}

}  // namespace fuzz
