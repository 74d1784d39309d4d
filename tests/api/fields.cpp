// The fields of each public struct: their names, types and order. More may follow them.
#include "fields.hpp"

#include <array>

#include "everything.hpp"

namespace api {

// core/
STRUCT(Point, FIELD(x, int), FIELD(y, int));
STRUCT(Position, FIELD(x, int), FIELD(y, int), FIELD(floor, int));
STRUCT(Size, FIELD(width, int), FIELD(height, int));
STRUCT(Rect, FIELD(x, int), FIELD(y, int), FIELD(width, int), FIELD(height, int));
STRUCT(Error, FIELD(code, ErrorCode), FIELD(message, std::string));
STRUCT(Weighted<char>, FIELD(value, char), FIELD(weight, int));
STRUCT(Interval, FIELD(least, int), FIELD(most, int));

// model/
STRUCT(Marker, FIELD(kind, MarkerKind), FIELD(blocks, bool), FIELD(name, Name), FIELD(room, RoomId),
       FIELD(at, Position), FIELD(value, int), FIELD(own_kind, Name));
STRUCT(Coordinates, FIELD(x, std::int64_t), FIELD(y, std::int64_t));
STRUCT(Dungeon, FIELD(floors, std::vector<Grid<Tile>>), FIELD(graph, Graph),
       FIELD(markers, std::vector<Marker>), FIELD(legend, Legend), FIELD(slot_size, Size),
       FIELD(window, std::optional<Coordinates>), FIELD(moves, int),
       FIELD(openings, std::vector<Position>));
STRUCT(Graph, FIELD(rooms, std::vector<Room>), FIELD(links, std::vector<Link>),
       FIELD(start, RoomId), FIELD(goals, std::vector<RoomId>), FIELD(things, std::vector<Thing>),
       FIELD(held, std::vector<Name>), FIELD(names, Names), FIELD(needs, std::vector<Name>),
       FIELD(doors, std::vector<Door>), FIELD(slots, std::vector<Slot>),
       FIELD(terms, std::vector<Term>), FIELD(wishes, std::vector<RoomWish>),
       FIELD(patterns, std::vector<Pattern>));
STRUCT(Corridor, FIELD(link, LinkId), FIELD(area, Rect));
STRUCT(Layout, FIELD(size, Size), FIELD(floors, int), FIELD(slot_size, Size), FIELD(graph, Graph),
       FIELD(corridors, std::vector<Corridor>));
STRUCT(RoomSketch, FIELD(id, std::string), FIELD(keys, std::vector<std::string>),
       FIELD(items, std::vector<std::string>), FIELD(levers, std::vector<std::string>),
       FIELD(role, std::string), FIELD(forced, bool), FIELD(templates, std::vector<std::string>),
       FIELD(repeat, Interval), FIELD(chance, int));
STRUCT(LinkSketch, FIELD(from, std::string), FIELD(to, std::string), FIELD(key, std::string),
       FIELD(needs, std::vector<std::string>), FIELD(toggle, std::string), FIELD(on, bool),
       FIELD(one_way, bool), FIELD(cost, int), FIELD(any_of, std::vector<std::vector<std::string>>),
       FIELD(unless, std::vector<std::string>));
STRUCT(GraphSketch, FIELD(start, std::string), FIELD(goals, std::vector<std::string>),
       FIELD(rooms, std::vector<RoomSketch>), FIELD(links, std::vector<LinkSketch>),
       FIELD(held, std::vector<std::string>));
STRUCT(Range, FIELD(first, std::uint32_t), FIELD(count, std::uint32_t));
STRUCT(Room, FIELD(id, Name), FIELD(role, Name), FIELD(bounds, Rect), FIELD(at, Position),
       FIELD(slots, Range), FIELD(template_name, Name), FIELD(depth, int), FIELD(tier, int),
       FIELD(rerolls, std::uint16_t), FIELD(intensity, std::uint8_t),
       FIELD(door_mask, std::uint8_t), FIELD(shape, RoomShape), FIELD(shutter, Shutter),
       FIELD(critical, bool), FIELD(id_is_number, bool), FIELD(forced, bool), FIELD(pockets, bool),
       FIELD(turn, std::uint8_t));
STRUCT(Slot, FIELD(cell, Point), FIELD(neighbours, std::array<RoomId, 4>));
STRUCT(Link, FIELD(from, RoomId), FIELD(to, RoomId), FIELD(key, Name), FIELD(toggle, Name),
       FIELD(needs, Range), FIELD(doors, Range), FIELD(kind, LinkKind), FIELD(one_way, bool),
       FIELD(on, bool), FIELD(cost, std::uint8_t), FIELD(terms, Range));
STRUCT(Door, FIELD(at, Position), FIELD(faces, Side));
STRUCT(Thing, FIELD(room, RoomId), FIELD(kind, ThingKind), FIELD(name, Name));
STRUCT(CustomTile, FIELD(name, std::string), FIELD(symbol, char), FIELD(walkable, bool),
       FIELD(transparent, std::optional<bool>));
STRUCT(Legend, FIELD(custom, std::vector<CustomTile>));
STRUCT(RoomWish, FIELD(room, RoomId), FIELD(templates, std::vector<std::string>),
       FIELD(repeat, Interval), FIELD(chance, int));
STRUCT(Pattern, FIELD(name, Name), FIELD(rooms, std::vector<RoomId>));

// layout/
STRUCT(BranchOptions, FIELD(rooms, int), FIELD(dead_ends, int), FIELD(large_rooms, int),
       FIELD(loops, int), FIELD(slot_size, Size));
STRUCT(BspLayoutOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int),
       FIELD(room, RoomStyle), FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(ConnectOptions, FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(MazeRoomsOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(least_side, int),
       FIELD(most_side, int));
STRUCT(PartitionOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int));
STRUCT(RoomStyle, FIELD(least_side, int), FIELD(most_side, int), FIELD(aspect, int),
       FIELD(round, int), FIELD(caves, int));
STRUCT(ScatterOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(room, RoomStyle),
       FIELD(corridor_width, int), FIELD(loops, int));
STRUCT(SpecialRoom, FIELD(role, std::string), FIELD(placement, Placement), FIELD(chance, int),
       FIELD(key, std::string));

// locks/
STRUCT(Measures, FIELD(rooms, int), FIELD(dead_ends, int), FIELD(loops, int), FIELD(solution, int),
       FIELD(backtracking, int), FIELD(forks, int), FIELD(slots_used, int), FIELD(items, int),
       FIELD(gates, int), FIELD(gates_in_sight, int), FIELD(key_doors, int),
       FIELD(doors_with_way_round, int), FIELD(doors_by_key, int), FIELD(dilemma, int),
       FIELD(boss_keys_by_door, int), FIELD(corridor, int), FIELD(longest_corridor, int),
       FIELD(fill, int));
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
       FIELD(blocked, std::vector<LinkId>), FIELD(states, std::int64_t), FIELD(limit, std::string),
       FIELD(mends, std::vector<Mend>), FIELD(warnings, std::vector<std::string>));
STRUCT(AdviceOptions, FIELD(warp_to_start, bool), FIELD(budget, std::int64_t));
STRUCT(Hint, FIELD(verdict, Verdict), FIELD(step, std::optional<Step>),
       FIELD(errand, std::optional<Step>));
STRUCT(Mend, FIELD(kind, MendKind), FIELD(link, LinkId), FIELD(thing, Thing));

// query/
STRUCT(Autotile, FIELD(mask, std::uint8_t), FIELD(rank, std::uint8_t));
STRUCT(Fault, FIELD(kind, FaultKind), FIELD(at, Position), FIELD(message, std::string));
STRUCT(BodyOptions, FIELD(body, Size));
STRUCT(TileRegion, FIELD(first, Point), FIELD(bounds, Rect), FIELD(tiles, int));
STRUCT(Regions, FIELD(labels, Grid<int>), FIELD(list, std::vector<TileRegion>));
STRUCT(RegionOptions, FIELD(neighbours, Neighbours));
STRUCT(StepOptions, FIELD(neighbours, Neighbours), FIELD(straight, int), FIELD(diagonal, int));
STRUCT(SightOptions, FIELD(radius, int));

// mission/
STRUCT(MissionOptions, FIELD(rooms, int), FIELD(floors, int),
       FIELD(items, std::vector<std::string>), FIELD(patterns, std::vector<std::string>));

// carve/
STRUCT(CaveRule, FIELD(birth, int), FIELD(survival, int));
STRUCT(AutomatonOptions, FIELD(size, Size), FIELD(fill, int), FIELD(rule, CaveRule),
       FIELD(steps, int));
STRUCT(CaveStyle, FIELD(method, CaveMethod), FIELD(fill, int), FIELD(rule, CaveRule),
       FIELD(steps, int), FIELD(tunnels, bool), FIELD(least_cavern, int), FIELD(dig, int));
STRUCT(MapZone, FIELD(dungeon, Dungeon), FIELD(row, int), FIELD(doorways, std::vector<Doorway>));
STRUCT(MazeStyle, FIELD(winding, int), FIELD(braid, int));
STRUCT(TemplateFile, FIELD(name, std::string_view), FIELD(text, std::string_view));
STRUCT(Doorway, FIELD(at, Point), FIELD(side, Side), FIELD(width, int), FIELD(socket, std::string),
       FIELD(use, DoorwayUse), FIELD(required, bool), FIELD(anywhere, bool));
STRUCT(RoomTemplate, FIELD(name, std::string), FIELD(shape, std::string),
       FIELD(roles, std::vector<std::string>), FIELD(weight, int), FIELD(difficulty, int),
       FIELD(uses, int), FIELD(mirror, bool), FIELD(rotate, bool), FIELD(size, Size),
       FIELD(doorways, std::vector<Doorway>), FIELD(doors_anywhere, bool), FIELD(pockets, bool),
       FIELD(feature, bool), FIELD(upright, bool), FIELD(poses, int));
STRUCT(TemplateFault, FIELD(room, std::string), FIELD(message, std::string));
STRUCT(TemplateReport, FIELD(faults, std::vector<TemplateFault>),
       FIELD(gaps, std::vector<TemplateGap>), FIELD(warnings, std::vector<TemplateFault>));
STRUCT(LayOutOptions, FIELD(corridor, Interval), FIELD(door_width, int), FIELD(portals, bool));
STRUCT(TemplateOptions, FIELD(legend, Legend), FIELD(moves, int));
STRUCT(TemplateText, FIELD(name, std::string), FIELD(text, std::string));
STRUCT(TemplateOdds, FIELD(chance, int), FIELD(together, int), FIELD(one_of, int));
STRUCT(ChanceTiles, FIELD(at, std::vector<Point>), FIELD(tile, Tile), FIELD(odds, TemplateOdds));
STRUCT(TemplateSpots, FIELD(at, std::vector<Point>), FIELD(kind, MarkerKind),
       FIELD(name, std::string), FIELD(blocks, bool), FIELD(value, int),
       FIELD(own_kind, std::string), FIELD(odds, TemplateOdds));
STRUCT(TemplateDoorways, FIELD(at, std::vector<Point>), FIELD(socket, std::string),
       FIELD(use, DoorwayUse), FIELD(required, bool));
STRUCT(TemplateSketch, FIELD(room, RoomTemplate), FIELD(tiles, Grid<Tile>),
       FIELD(doorways, std::vector<TemplateDoorways>), FIELD(spots, std::vector<TemplateSpots>),
       FIELD(chances, std::vector<ChanceTiles>));
STRUCT(TerrainOptions, FIELD(lakes, std::optional<int>), FIELD(liquids, std::vector<std::string>),
       FIELD(rivers, int), FIELD(patches, std::vector<std::string>), FIELD(cover, int));

// populate/
STRUCT(PopulateOptions, FIELD(spawns, SpawnTables), FIELD(shutters, int));
STRUCT(Spawn, FIELD(name, std::string), FIELD(weight, int), FIELD(cost, int), FIELD(blocks, bool),
       FIELD(value, int), FIELD(pack, Interval));
STRUCT(SpawnTable, FIELD(kind, MarkerKind), FIELD(roles, std::vector<std::string>),
       FIELD(least_depth, int), FIELD(most_depth, int), FIELD(least_intensity, int),
       FIELD(most_intensity, int), FIELD(chance, int), FIELD(least_budget, int),
       FIELD(most_budget, int), FIELD(per_tiles, int), FIELD(spawns, std::vector<Spawn>),
       FIELD(required, bool), FIELD(guards, bool), FIELD(by_distance, bool),
       FIELD(least_floor, int), FIELD(most_floor, int));

// recipes/
STRUCT(BspOptions, FIELD(size, Size), FIELD(least_leaf, int), FIELD(most_leaf, int),
       FIELD(room, RoomStyle), FIELD(corridor_width, int), FIELD(loops, int),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(CavesOptions, FIELD(size, Size), FIELD(cave, CaveStyle), FIELD(content, PopulateOptions));
STRUCT(EndlessOptions, FIELD(at, Coordinates), FIELD(slots, Size), FIELD(loops, int),
       FIELD(templates, TemplateSet), FIELD(content, PopulateOptions));
STRUCT(IsaacOptions, FIELD(rooms, std::optional<int>), FIELD(depth, int), FIELD(large_rooms, int),
       FIELD(loops, int), FIELD(specials, std::vector<SpecialRoom>), FIELD(secret_room, bool),
       FIELD(puzzle, LockOptions), FIELD(templates, TemplateSet), FIELD(rerolls, std::vector<int>),
       FIELD(content, PopulateOptions));
STRUCT(MazeOptions, FIELD(size, Size), FIELD(maze, MazeStyle), FIELD(trim, int), FIELD(rooms, int),
       FIELD(least_side, int), FIELD(most_side, int), FIELD(loops, std::optional<int>),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(MixedOptions, FIELD(size, Size), FIELD(room_zones, int), FIELD(cave_zones, int),
       FIELD(maze_zones, int), FIELD(crypt_zones, int), FIELD(round, int), FIELD(cave, CaveStyle),
       FIELD(maze, MazeStyle), FIELD(trim, int), FIELD(loops, int),
       FIELD(pins, std::vector<std::string>), FIELD(templates, TemplateSet),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions));
STRUCT(RoomsOptions, FIELD(size, Size), FIELD(rooms, int), FIELD(room, RoomStyle),
       FIELD(corridor_width, int), FIELD(loops, int), FIELD(puzzle, LockOptions),
       FIELD(content, PopulateOptions));
STRUCT(SlotsOptions, FIELD(rooms, int), FIELD(slots, Size), FIELD(floors, int), FIELD(loops, int),
       FIELD(sprawl, int), FIELD(slot_size, Size), FIELD(puzzle, LockOptions),
       FIELD(content, PopulateOptions));
STRUCT(ZeldaOptions, FIELD(rooms, int), FIELD(slots, std::optional<Size>), FIELD(floors, int),
       FIELD(loops, int), FIELD(sprawl, int), FIELD(puzzle, LockOptions), FIELD(hookshot, bool),
       FIELD(templates, TemplateSet), FIELD(rerolls, std::vector<int>),
       FIELD(content, PopulateOptions), FIELD(specials, std::vector<SpecialRoom>),
       FIELD(pins, std::vector<std::string>));
STRUCT(DelveOptions, FIELD(size, std::optional<Size>), FIELD(floors, int), FIELD(mask, Mask),
       FIELD(entrance, std::optional<Point>), FIELD(exit, std::optional<Point>),
       FIELD(entrance_side, std::optional<Side>), FIELD(exit_side, std::optional<Side>),
       FIELD(kinds, std::vector<std::string>), FIELD(deep_kinds, std::vector<std::string>),
       FIELD(loops, int), FIELD(arches, int), FIELD(lair, std::optional<int>),
       FIELD(vaults, std::optional<int>), FIELD(features, std::optional<int>),
       FIELD(vault_keys, int), FIELD(terrain, TerrainOptions), FIELD(templates, TemplateSet),
       FIELD(puzzle, LockOptions), FIELD(content, PopulateOptions),
       FIELD(vaults_by_floor, std::vector<int>), FIELD(liquids_by_floor, std::vector<std::string>),
       FIELD(patches_by_floor, std::vector<std::string>), FIELD(pins, std::vector<std::string>),
       FIELD(secret_doors, int), FIELD(needed_secrets, bool), FIELD(traps, int),
       FIELD(trap_names, std::vector<std::string>));
STRUCT(FlowOptions, FIELD(graph, Graph), FIELD(templates, TemplateSet),
       FIELD(layout, LayOutOptions), FIELD(unchecked, bool), FIELD(puzzle, LockOptions),
       FIELD(content, PopulateOptions));
STRUCT(TempleOptions, FIELD(rooms, int), FIELD(floors, int), FIELD(items, std::vector<std::string>),
       FIELD(patterns, std::vector<std::string>), FIELD(entrance_side, Side), FIELD(mask, Mask),
       FIELD(specials, std::vector<SpecialRoom>), FIELD(pins, std::vector<std::string>),
       FIELD(templates, TemplateSet), FIELD(rerolls, std::vector<int>),
       FIELD(content, PopulateOptions));

// io/
STRUCT(AsciiOptions, FIELD(colour, bool), FIELD(legend, bool));
STRUCT(AtlasTile, FIELD(name, std::string), FIELD(ids, std::vector<int>));
STRUCT(Atlas, FIELD(image, std::string), FIELD(image_size, Size), FIELD(tile_size, Size),
       FIELD(margin, int), FIELD(spacing, int), FIELD(tiles, std::vector<AtlasTile>));
STRUCT(Document, FIELD(dungeon, Dungeon), FIELD(recipe, std::string), FIELD(options, std::string),
       FIELD(seed, std::string), FIELD(warnings, std::vector<std::string>),
       FIELD(faults, std::vector<Fault>));
STRUCT(PictureOptions, FIELD(tint, Tint), FIELD(solution, bool), FIELD(legend, bool),
       FIELD(scale, std::optional<int>), FIELD(solving, SolveOptions), FIELD(ids, bool),
       FIELD(marks, std::vector<Position>));
STRUCT(Pixel, FIELD(red, std::uint8_t), FIELD(green, std::uint8_t), FIELD(blue, std::uint8_t),
       FIELD(alpha, std::uint8_t));
STRUCT(TiledOptions, FIELD(atlas, std::optional<Atlas>), FIELD(portable, bool),
       FIELD(collision, Collision), FIELD(templates, TemplateSet), FIELD(art_folder, std::string));
STRUCT(ImportOptions, FIELD(mapping, std::string), FIELD(files, FileReader),
       FIELD(folders, FolderReader));
STRUCT(LockLabel, FIELD(form, LockLabel::Form), FIELD(kind, ThingKind), FIELD(name, Name),
       FIELD(text, std::string));

// config/
STRUCT(Format, FIELD(name, std::string_view), FIELD(extension, std::string_view),
       FIELD(media_type, std::string_view), FIELD(kind, FormatKind));
STRUCT(FormatOptions, FIELD(picture, PictureOptions), FIELD(atlas, std::optional<Atlas>),
       FIELD(colour, bool), FIELD(portable, bool), FIELD(collision, Collision),
       FIELD(art_folder, std::string));
STRUCT(OptionRange, FIELD(least, std::int64_t), FIELD(most, std::int64_t));
STRUCT(Setting, FIELD(name, std::string), FIELD(value, std::string));
STRUCT(SweepOptions, FIELD(seeds, std::string), FIELD(where, std::vector<std::string>),
       FIELD(threads, int), FIELD(limit, int));
STRUCT(SeedList<int>, FIELD(count, std::uint64_t), FIELD(lowest, std::map<std::uint64_t, int>));
STRUCT(SweepBin, FIELD(count, std::uint64_t), FIELD(seed, std::uint64_t));
STRUCT(SweepReport, FIELD(first, std::uint64_t), FIELD(last, std::uint64_t),
       FIELD(failures, SeedList<std::string>), FIELD(matches, SeedList<Measures>),
       FIELD(spread, std::map<std::string_view, std::map<int, SweepBin>>),
       FIELD(idle_tables, std::map<int, SweepBin>),
       FIELD(unmatched_tables, std::map<int, SweepBin>));

}  // namespace api
