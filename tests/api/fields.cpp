// The fields of each public struct of 1.0: their names, types and order. More may follow them.
#include <array>
#include <concepts>
#include <cstddef>

#include "everything.hpp"

namespace api {

template <class Declared, class Promised, std::size_t Offset>
struct Field {
  using Type = Promised;
  static constexpr bool has_its_type = std::is_same_v<Declared, Promised>;
  static constexpr std::size_t offset = Offset;
};

// Initialises a T, and nothing that a T would convert to.
template <class T>
struct Only {
  template <std::same_as<T> U>
  operator U() const;
};

// Whether each field lies straight after the one before, so that none has come between them.
template <class... Fields>
constexpr bool adjacent() {
  std::size_t end = 0;
  const auto follows = [&end](std::size_t offset, std::size_t size, std::size_t alignment) {
    const bool next = offset >= end && offset < end + alignment;
    end = offset + size;
    return next;
  };
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some fields are pointers.
  return (follows(Fields::offset, sizeof(typename Fields::Type), alignof(typename Fields::Type)) &&
          ...);
}

// Offsets alone would miss a new field in what was padding, and initialising by position alone
// would miss one of the same type as those after it.
template <class S, class... Fields>
constexpr bool begins_with() {
  constexpr bool by_position = requires { S{Only<typename Fields::Type>{}...}; };
  return std::is_aggregate_v<S> && std::copyable<S> && (Fields::has_its_type && ...) &&
         by_position && adjacent<Fields...>();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define FIELD(name, ...) Field<decltype(S::name), __VA_ARGS__, offsetof(S, name)>
#define STRUCT(Type, ...)                     \
  static_assert(                              \
      [] {                                    \
        using S = Type;                       \
        return begins_with<S, __VA_ARGS__>(); \
      }(),                                    \
      #Type)
// NOLINTEND(bugprone-macro-parentheses)

// core/
STRUCT(Point, FIELD(x, int), FIELD(y, int));
STRUCT(Position, FIELD(x, int), FIELD(y, int), FIELD(floor, int));
STRUCT(Size, FIELD(width, int), FIELD(height, int));
STRUCT(Rect, FIELD(x, int), FIELD(y, int), FIELD(width, int), FIELD(height, int));
STRUCT(Error, FIELD(code, ErrorCode), FIELD(message, std::string));
STRUCT(Weighted<char>, FIELD(value, char), FIELD(weight, int));

// model/
STRUCT(Marker, FIELD(kind, MarkerKind), FIELD(blocks, bool), FIELD(name, Name), FIELD(room, RoomId),
       FIELD(at, Position), FIELD(value, int));
STRUCT(Coordinates, FIELD(x, std::int64_t), FIELD(y, std::int64_t));
STRUCT(Dungeon, FIELD(floors, std::vector<Grid<Tile>>), FIELD(graph, Graph),
       FIELD(markers, std::vector<Marker>), FIELD(legend, Legend), FIELD(slot_size, Size),
       FIELD(window, std::optional<Coordinates>));
STRUCT(Graph, FIELD(rooms, std::vector<Room>), FIELD(links, std::vector<Link>),
       FIELD(start, RoomId), FIELD(goals, std::vector<RoomId>), FIELD(things, std::vector<Thing>),
       FIELD(held, std::vector<Name>), FIELD(names, Names), FIELD(needs, std::vector<Name>),
       FIELD(doors, std::vector<Door>), FIELD(slots, std::vector<Slot>));
STRUCT(Corridor, FIELD(link, LinkId), FIELD(area, Rect));
STRUCT(Layout, FIELD(size, Size), FIELD(floors, int), FIELD(slot_size, Size), FIELD(graph, Graph),
       FIELD(corridors, std::vector<Corridor>));
STRUCT(RoomSketch, FIELD(id, std::string), FIELD(keys, std::vector<std::string>),
       FIELD(items, std::vector<std::string>), FIELD(levers, std::vector<std::string>),
       FIELD(role, std::string));
STRUCT(LinkSketch, FIELD(from, std::string), FIELD(to, std::string), FIELD(key, std::string),
       FIELD(needs, std::vector<std::string>), FIELD(toggle, std::string), FIELD(on, bool),
       FIELD(one_way, bool));
STRUCT(GraphSketch, FIELD(start, std::string), FIELD(goals, std::vector<std::string>),
       FIELD(rooms, std::vector<RoomSketch>), FIELD(links, std::vector<LinkSketch>),
       FIELD(held, std::vector<std::string>));
STRUCT(Range, FIELD(first, std::uint32_t), FIELD(count, std::uint32_t));
STRUCT(Room, FIELD(id, Name), FIELD(role, Name), FIELD(bounds, Rect), FIELD(at, Position),
       FIELD(slots, Range), FIELD(template_name, Name), FIELD(depth, int), FIELD(tier, int),
       FIELD(rerolls, std::uint16_t), FIELD(intensity, std::uint8_t),
       FIELD(door_mask, std::uint8_t), FIELD(shape, RoomShape), FIELD(shutter, Shutter),
       FIELD(critical, bool), FIELD(id_is_number, bool));
STRUCT(Slot, FIELD(cell, Point), FIELD(neighbours, std::array<RoomId, 4>));
STRUCT(Link, FIELD(from, RoomId), FIELD(to, RoomId), FIELD(key, Name), FIELD(toggle, Name),
       FIELD(needs, Range), FIELD(doors, Range), FIELD(kind, LinkKind), FIELD(one_way, bool),
       FIELD(on, bool));
STRUCT(Door, FIELD(at, Position), FIELD(faces, Side));
STRUCT(Thing, FIELD(room, RoomId), FIELD(kind, ThingKind), FIELD(name, Name));
STRUCT(CustomTile, FIELD(name, std::string), FIELD(symbol, char), FIELD(walkable, bool));
STRUCT(Legend, FIELD(custom, std::vector<CustomTile>));

// layout/
STRUCT(BranchOptions, FIELD(rooms, int), FIELD(dead_ends, int), FIELD(large_rooms, int),
       FIELD(loops, int), FIELD(slot_size, Size));
STRUCT(BspLayoutOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int),
       FIELD(room, RoomStyle), FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(ConnectOptions, FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(MazeRoomsOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(least_side, int),
       FIELD(most_side, int));
STRUCT(PartitionOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int));
STRUCT(Piece, FIELD(area, Rect), FIELD(halves, std::uint32_t));
STRUCT(RoomStyle, FIELD(least_side, int), FIELD(most_side, int), FIELD(aspect, int),
       FIELD(round, int), FIELD(caves, int));
STRUCT(ScatterOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(room, RoomStyle),
       FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(SlotLayoutOptions, FIELD(rooms, int), FIELD(slots, Size), FIELD(floors, int),
       FIELD(loops, int), FIELD(sprawl, int), FIELD(south_entrance, bool), FIELD(slot_size, Size));
STRUCT(SpecialRoom, FIELD(role, std::string), FIELD(placement, Placement), FIELD(chance, int),
       FIELD(key, std::string));

// locks/
STRUCT(Measures, FIELD(rooms, int), FIELD(dead_ends, int), FIELD(loops, int), FIELD(solution, int),
       FIELD(backtracking, int));
STRUCT(LockOptions, FIELD(locks, std::optional<int>), FIELD(boss_key, std::optional<bool>),
       FIELD(items, std::vector<std::string>), FIELD(held, std::vector<std::string>),
       FIELD(toggle_gates, std::optional<int>), FIELD(side_rooms, std::optional<int>),
       FIELD(shortcuts, std::optional<int>), FIELD(drops, std::optional<int>));
STRUCT(LoopReport, FIELD(shortcuts, std::vector<LinkId>), FIELD(drops, std::vector<LinkId>),
       FIELD(gated, std::vector<LinkId>), FIELD(removed, std::vector<Link>));
STRUCT(State, FIELD(room, RoomId), FIELD(keys, std::vector<Name>), FIELD(items, std::vector<Name>),
       FIELD(unlocked, std::vector<LinkId>), FIELD(taken, std::vector<std::uint32_t>),
       FIELD(toggles, std::vector<Name>));
STRUCT(Step, FIELD(action, Action), FIELD(link, LinkId), FIELD(name, Name), FIELD(room, RoomId));
STRUCT(SolveOptions, FIELD(warp_to_start, bool), FIELD(budget, std::int64_t), FIELD(steps, bool),
       FIELD(from, std::optional<State>));
STRUCT(SolveReport, FIELD(verdict, Verdict), FIELD(solution, std::vector<Step>),
       FIELD(trap, std::vector<Step>), FIELD(unreachable, std::vector<RoomId>),
       FIELD(blocked, std::vector<LinkId>), FIELD(states, std::int64_t));

// query/
STRUCT(Autotile, FIELD(mask, std::uint8_t), FIELD(rank, std::uint8_t));
STRUCT(Fault, FIELD(kind, FaultKind), FIELD(at, Position), FIELD(message, std::string));
STRUCT(BodyOptions, FIELD(body, Size));
STRUCT(TileRegion, FIELD(first, Point), FIELD(bounds, Rect), FIELD(tiles, int));
STRUCT(Regions, FIELD(labels, Grid<int>), FIELD(list, std::vector<TileRegion>));
STRUCT(RegionOptions, FIELD(neighbours, Neighbours));
STRUCT(StepOptions, FIELD(neighbours, Neighbours), FIELD(straight, int), FIELD(diagonal, int));
STRUCT(SightOptions, FIELD(radius, int));

// carve/
STRUCT(CaveRule, FIELD(birth, int), FIELD(survival, int));
STRUCT(AutomatonOptions, FIELD(size, Size), FIELD(fill, int), FIELD(rule, CaveRule),
       FIELD(steps, int));
STRUCT(CaveStyle, FIELD(method, CaveMethod), FIELD(fill, int), FIELD(rule, CaveRule),
       FIELD(steps, int), FIELD(tunnels, bool), FIELD(least_cavern, int), FIELD(dig, int));
STRUCT(MapZone, FIELD(dungeon, Dungeon), FIELD(row, int), FIELD(doorways, std::vector<Doorway>));
STRUCT(MazeStyle, FIELD(winding, int), FIELD(braid, int));
STRUCT(TemplateFile, FIELD(name, std::string_view), FIELD(text, std::string_view));
STRUCT(Doorway, FIELD(at, Point), FIELD(side, Side));
STRUCT(RoomTemplate, FIELD(name, std::string), FIELD(shape, std::string),
       FIELD(roles, std::vector<std::string>), FIELD(weight, int), FIELD(difficulty, int),
       FIELD(uses, int), FIELD(mirror, bool), FIELD(rotate, bool), FIELD(size, Size),
       FIELD(doorways, std::vector<Doorway>));
STRUCT(TemplateFault, FIELD(room, std::string), FIELD(message, std::string));
STRUCT(TemplateGap, FIELD(role, std::string), FIELD(shape, std::string),
       FIELD(layouts, std::vector<std::string>), FIELD(fatal, bool));
STRUCT(TemplateReport, FIELD(faults, std::vector<TemplateFault>),
       FIELD(gaps, std::vector<TemplateGap>), FIELD(warnings, std::vector<TemplateFault>));

// populate/
STRUCT(PopulateOptions, FIELD(spawns, const SpawnTables*), FIELD(shutters, int));
STRUCT(Spawn, FIELD(name, std::string), FIELD(weight, int), FIELD(cost, int), FIELD(blocks, bool),
       FIELD(value, int));
STRUCT(SpawnTable, FIELD(kind, MarkerKind), FIELD(roles, std::vector<std::string>),
       FIELD(least_depth, int), FIELD(most_depth, int), FIELD(least_intensity, int),
       FIELD(most_intensity, int), FIELD(chance, int), FIELD(least_budget, int),
       FIELD(most_budget, int), FIELD(per_tiles, int), FIELD(spawns, std::vector<Spawn>));

// recipes/
STRUCT(BspOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int),
       FIELD(room, RoomStyle), FIELD(corridor_width, int), FIELD(loops, int),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(CavesOptions, FIELD(size, Size), FIELD(cave, CaveStyle), FIELD(content, PopulateOptions));
STRUCT(EndlessOptions, FIELD(at, Coordinates), FIELD(slots, Size), FIELD(loops, int),
       FIELD(templates, const TemplateSet*), FIELD(content, PopulateOptions));
STRUCT(IsaacOptions, FIELD(rooms, std::optional<int>), FIELD(depth, int), FIELD(large_rooms, int),
       FIELD(loops, int), FIELD(specials, std::vector<SpecialRoom>), FIELD(secret_room, bool),
       FIELD(puzzle, LockOptions), FIELD(templates, const TemplateSet*),
       FIELD(rerolls, std::vector<int>), FIELD(content, PopulateOptions));
STRUCT(MazeOptions, FIELD(size, Size), FIELD(maze, MazeStyle), FIELD(trim, int), FIELD(rooms, int),
       FIELD(least_side, int), FIELD(most_side, int), FIELD(loops, std::optional<int>),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(MixedOptions, FIELD(size, Size), FIELD(room_zones, int), FIELD(cave_zones, int),
       FIELD(maze_zones, int), FIELD(crypt_zones, int), FIELD(round, int), FIELD(cave, CaveStyle),
       FIELD(maze, MazeStyle), FIELD(trim, int), FIELD(loops, int),
       FIELD(pins, std::vector<std::string>), FIELD(templates, const TemplateSet*),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(RoomsOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(room, RoomStyle),
       FIELD(corridor_width, int), FIELD(loops, int), FIELD(puzzle, LockOptions),
       FIELD(content, PopulateOptions));
STRUCT(SlotsOptions, FIELD(rooms, int), FIELD(slots, Size), FIELD(floors, int), FIELD(loops, int),
       FIELD(sprawl, int), FIELD(slot_size, Size), FIELD(puzzle, LockOptions),
       FIELD(content, PopulateOptions));
STRUCT(ZeldaOptions, FIELD(rooms, int), FIELD(slots, std::optional<Size>), FIELD(floors, int),
       FIELD(loops, int), FIELD(sprawl, int), FIELD(puzzle, LockOptions), FIELD(hookshot, bool),
       FIELD(templates, const TemplateSet*), FIELD(rerolls, std::vector<int>),
       FIELD(content, PopulateOptions));

// io/
STRUCT(AsciiOptions, FIELD(colour, bool), FIELD(legend, bool));
STRUCT(AtlasTile, FIELD(name, std::string), FIELD(ids, std::vector<int>));
STRUCT(Atlas, FIELD(image, std::string), FIELD(image_size, Size), FIELD(tile_size, Size),
       FIELD(margin, int), FIELD(spacing, int), FIELD(tiles, std::vector<AtlasTile>));
STRUCT(Document, FIELD(dungeon, Dungeon), FIELD(recipe, std::string), FIELD(options, std::string),
       FIELD(seed, std::string));
STRUCT(PictureOptions, FIELD(tint, Tint), FIELD(solution, bool), FIELD(legend, bool),
       FIELD(scale, std::optional<int>), FIELD(solving, SolveOptions));
STRUCT(Pixel, FIELD(red, std::uint8_t), FIELD(green, std::uint8_t), FIELD(blue, std::uint8_t),
       FIELD(alpha, std::uint8_t));
STRUCT(TiledOptions, FIELD(atlas, std::optional<Atlas>));

#undef STRUCT
#undef FIELD

}  // namespace api
