// The free functions. Each takes the same arguments, with and without those that have
// defaults, and gives the same type. Options may be written `{}`, which an overload could spoil.
#include <cstdio>
#include <random>

#include "calls.hpp"

namespace api {

// A game's own canvas, map and tests.
struct OwnCanvas {
  void set(Point, Tile);
};
struct OwnMap {
  [[nodiscard]] Size size() const;
  [[nodiscard]] bool walkable(Point) const;
};
using PointTest = bool (*)(Point);
using CellTest = bool (*)(char);
using Cost = int (*)(Point);

static_assert(Canvas<OwnCanvas> && Canvas<Grid<Tile>> && !Canvas<int>);
static_assert(TileMap<OwnMap> && TileMap<Grid<Tile>> && !TileMap<int>);
static_assert(RandomEngine<std::mt19937> && RandomEngine<std::mt19937_64> && !RandomEngine<int>);

// With the default engine, and with another.
#define STAGE(name, arguments, ...)   \
  GIVES(name arguments, __VA_ARGS__); \
  GIVES(name<std::mt19937> arguments, __VA_ARGS__)
// One that takes only options and a seed.
#define MAKER(name, Options, ...)                      \
  STAGE(name, (a<Options>(), a<Seed>()), __VA_ARGS__); \
  GIVES(name({}, 7), __VA_ARGS__)

// core/
GIVES(on_floor(Point{}, 0), Position);
GIVES(direction(Side{}), Point);
GIVES(opposite(Side{}), Side);
GIVES(side_bit(Side{}), std::uint8_t);
GIVES(Point{} + Point{}, Point);
GIVES(Point{} - Point{}, Point);
GIVES(Point{} * 2, Point);

// model/
GIVES(fingerprint(a<Dungeon>()), std::uint64_t);
GIVES(fingerprint(a<Layout>()), std::uint64_t);
GIVES(fingerprint(a<Graph>()), std::uint64_t);
GIVES(add_room(own<Layout>(), Rect{}), RoomId);
GIVES(add_room(own<Layout>(), {1, 1, 3, 3}, 0), RoomId);
GIVES(make_graph(a<GraphSketch>()), Result<Graph>);
GIVES(make_graph({.start = "hall"}), Result<Graph>);
GIVES(pace_rooms(own<Graph>()), void);
GIVES(slot_at(Point{}, Size{}), Point);
GIVES(is_threshold(Tile{}), bool);
GIVES(is_walkable(Tile{}), bool);
GIVES(read_mask(std::string_view()), Result<Mask>);

// layout/
MAKER(partition, PartitionOptions, Result<std::vector<Piece>>);
MAKER(place_branches, BranchOptions, Result<Layout>);
MAKER(place_bsp, BspLayoutOptions, Result<Layout>);
MAKER(place_maze_rooms, MazeRoomsOptions, Result<Layout>);
MAKER(place_scattered, ScatterOptions, Result<Layout>);
MAKER(place_slots, SlotLayoutOptions, Result<Layout>);
GIVES(add_corridor(own<Layout>(), RoomId{}, RoomId{}), Result<LinkId>);
GIVES(add_corridor(own<Layout>(), RoomId{}, RoomId{}, 2), Result<LinkId>);
STAGE(connect_rooms, (a<Layout>(), a<ConnectOptions>(), 7), Result<Layout>);
STAGE(connect_rooms, (a<Layout>(), {}, 7), Result<Layout>);
STAGE(place_special_rooms, (a<Layout>(), a<std::vector<SpecialRoom>>(), 7), Result<Layout>);
STAGE(place_special_rooms, (a<Layout>(), {{.role = "shop"}}, 7), Result<Layout>);
STAGE(place_secret_room, (a<Layout>(), 7), Result<Layout>);

// locks/
STAGE(place_locks, (a<Layout>(), {}, 7), Result<Layout>);
STAGE(place_locks, (a<Layout>(), a<LockOptions>(), 7, &own<LoopReport>()), Result<Layout>);
STAGE(place_locks, (a<Graph>(), {}, 7), Result<Graph>);
STAGE(place_locks, (a<Graph>(), a<LockOptions>(), 7, &own<LoopReport>()), Result<Graph>);
GIVES(solve(a<Dungeon>()), Result<SolveReport>);
GIVES(solve(a<Graph>()), Result<SolveReport>);
GIVES(solve(a<Graph>(), {}), Result<SolveReport>);
GIVES(solve(a<Graph>(), a<SolveOptions>()), Result<SolveReport>);
GIVES(replay(a<Graph>(), a<std::vector<Step>>()), Result<State>);
GIVES(replay(a<Graph>(), a<std::span<const Step>>(), a<SolveOptions>()), Result<State>);
GIVES(measure(a<Graph>()), Result<Measures>);
GIVES(measure(a<Graph>(), a<std::span<const Step>>()), Measures);
GIVES(first_state(a<Graph>()), State);
GIVES(barrier(a<Graph>(), a<State>(), LinkId{}, RoomId{}), Barrier);
GIVES(is_taken(a<Dungeon>(), a<State>(), a<Marker>()), bool);
GIVES(touch(a<Dungeon>(), own<State>(), a<Marker>()), Result<void>);
GIVES(play(a<Graph>(), own<State>(), a<Step>()), Result<void>);
GIVES(measure(a<Dungeon>(), a<std::span<const Step>>()), Measures);
GIVES(advise(a<Graph>(), own<SolveReport>()), void);
GIVES(advise(a<Graph>(), own<SolveReport>(), AdviceOptions{}), void);
GIVES(mended(a<Graph>(), a<Mend>()), Graph);

// mission/
MAKER(mission, MissionOptions, Result<Graph>);

// query/
GIVES(audit(a<Dungeon>()), std::vector<Fault>);
GIVES(link_map(a<Dungeon>()), Grid<LinkId>);
GIVES(link_map(a<Dungeon>(), 1), Grid<LinkId>);
GIVES(room_map(a<Dungeon>()), Grid<RoomId>);
GIVES(room_map(a<Dungeon>(), 1), Grid<RoomId>);
GIVES(tile_variant(a<Seed>(), std::int64_t{}, std::int64_t{}, 4), int);
GIVES(diggable_walls(a<Dungeon>()), std::vector<DiggableWall>);
GIVES(diggable_walls(a<Dungeon>(), 1), std::vector<DiggableWall>);

template <TileMap Map>
constexpr bool takes_every_query() {
  using Sources = std::span<const Point>;
  GIVES(autotile_16(a<Map>(), Point{}), Autotile);
  GIVES(autotile_47(a<Map>(), Point{}), Autotile);
  GIVES(wall_piece(a<Map>(), Point{}), WallPiece);
  GIVES(distance_map(a<Map>(), Point{}), DistanceMap);
  GIVES(distance_map(a<Map>(), Point{}, StepOptions{}), DistanceMap);
  GIVES(distance_map(a<Map>(), Point{}, {}, own<DistanceMap>()), void);
  GIVES(distance_map(a<Map>(), Sources{}), DistanceMap);
  GIVES(distance_map(a<Map>(), Sources{}, StepOptions{}), DistanceMap);
  GIVES(distance_map(a<Map>(), Sources{}, {}, own<DistanceMap>()), void);
  GIVES(find_path(a<Map>(), Point{}, Point{}), Path);
  GIVES(find_path(a<Map>(), Point{}, Point{}, StepOptions{}), Path);
  GIVES(find_path(a<Map>(), Point{}, Point{}, {}, own<Path>()), void);
  GIVES(find_regions(a<Map>()), Regions);
  GIVES(find_regions(a<Map>(), RegionOptions{}), Regions);
  GIVES(field_of_view(a<Map>(), Point{}), FieldOfView);
  GIVES(field_of_view(a<Map>(), Point{}, SightOptions{}), FieldOfView);
  GIVES(field_of_view(a<Map>(), Point{}, {}, own<FieldOfView>()), void);
  GIVES(line_of_sight(a<Map>(), Point{}, Point{}), bool);
  GIVES(line_of_sight(a<Map>(), Point{}, Point{}, SightOptions{}), bool);
  GIVES(body_fits(a<Map>(), Point{}), bool);
  GIVES(body_fits(a<Map>(), Point{}, BodyOptions{}), bool);
  GIVES(nearest_free(a<Map>(), Point{}), std::optional<Point>);
  GIVES(nearest_free(a<Map>(), Point{}, BodyOptions{}), std::optional<Point>);
  GIVES(last_free(a<Map>(), Point{}, Point{}), std::optional<Point>);
  GIVES(last_free(a<Map>(), Point{}, Point{}, BodyOptions{}), std::optional<Point>);
  GIVES(solid_rects(a<Map>()), std::vector<Rect>);
  GIVES(solid_outlines(a<Map>()), std::vector<std::vector<Point>>);
  return TileMap<decltype(with_costs(a<Map>(), Cost{}))>;
}
static_assert(takes_every_query<Grid<Tile>>());
static_assert(takes_every_query<OwnMap>());
static_assert(takes_every_query<decltype(map_of(Size{}, PointTest{}))>());
static_assert(takes_every_query<decltype(map_of(a<Grid<char>>(), CellTest{}))>());
static_assert(takes_every_query<decltype(map_of(a<Dungeon>()))>());
static_assert(takes_every_query<decltype(with_costs(map_of(a<Dungeon>(), 1), Cost{}))>());

// carve/
MAKER(automaton, AutomatonOptions, Result<Grid<Tile>>);
GIVES(smooth(a<Grid<Tile>>()), Result<Grid<Tile>>);
GIVES(smooth(a<Grid<Tile>>(), CaveRule{}), Result<Grid<Tile>>);
GIVES(smooth(a<Grid<Tile>>(), {}, 2), Result<Grid<Tile>>);
GIVES(carve_area(own<OwnCanvas>(), a<std::span<const Rect>>()), void);
GIVES(carve_room(own<OwnCanvas>(), Rect{}), void);
STAGE(carve_onto, (own<OwnCanvas>(), a<Layout>(), 7), Result<void>);
STAGE(carve_onto, (own<Grid<Tile>>(), a<Layout>(), 7, 1), Result<void>);
STAGE(carve, (a<Layout>(), 7), Result<Dungeon>);
STAGE(carve_cave, (Size{}, a<CaveStyle>(), 7), Result<Dungeon>);
STAGE(carve_cave, ({9, 9}, {}, 7), Result<Dungeon>);
STAGE(carve_maze, (Size{}, a<MazeStyle>(), 7), Result<Dungeon>);
STAGE(carve_maze, ({9, 9}, {}, 7), Result<Dungeon>);
STAGE(carve_maze_round, (a<Layout>(), a<MazeStyle>(), 35, 7), Result<Dungeon>);
STAGE(join_zones, (a<std::vector<MapZone>>(), 35, 7), Result<Dungeon>);
STAGE(trim_dead_ends, (a<Dungeon>(), 50, 7), Result<Dungeon>);
STAGE(stamp_rooms, (a<Layout>(), a<TemplateSet>(), 7), Result<Dungeon>);
STAGE(stamp_template, (a<TemplateSet>(), std::string_view(), 7), Result<Dungeon>);
GIVES(read_templates(a<std::span<const TemplateFile>>()), Result<TemplateSet>);
GIVES(read_templates("text"), Result<TemplateSet>);
GIVES(read_templates(std::string_view(), std::string_view()), Result<TemplateSet>);
GIVES(audit_templates(a<TemplateSet>()), TemplateReport);
GIVES(default_templates(), const TemplateSet&);
GIVES(free_templates(), const TemplateSet&);
GIVES(temple_templates(), const TemplateSet&);
GIVES(read_template_texts(a<std::vector<TemplateText>>()), Result<TemplateSet>);
GIVES(make_templates(a<std::vector<TemplateSketch>>()), Result<TemplateSet>);
GIVES(make_templates({}, TemplateOptions{}), Result<TemplateSet>);
STAGE(stamp_template, (a<TemplateSet>(), std::string_view(), 1, 7), Result<Dungeon>);
STAGE(template_sheet, (a<TemplateSet>(), 7), Result<Dungeon>);
STAGE(lay_out, (a<Graph>(), a<TemplateSet>(), a<LayOutOptions>(), 7), Result<Layout>);
STAGE(lay_out, (a<Graph>(), a<TemplateSet>(), {}, 7), Result<Layout>);
STAGE(add_terrain, (a<Dungeon>(), a<TerrainOptions>(), 7), Result<Dungeon>);
STAGE(add_terrain, (a<Dungeon>(), {}, 7), Result<Dungeon>);
STAGE(add_features, (a<Dungeon>(), a<TemplateSet>(), 3, 7), Result<Dungeon>);
GIVES(dungeon_from_tiles(a<Grid<Tile>>()), Result<Dungeon>);
GIVES(dungeon_from_tiles(a<Grid<Tile>>(), FromTilesOptions{}), Result<Dungeon>);
GIVES(marker_property(a<Dungeon>(), a<TemplateSet>(), a<Marker>(), "wave"),
      std::optional<std::string_view>);
GIVES(dig_wall(own<Dungeon>(), a<DiggableWall>()), Result<LinkId>);
GIVES(dig_wall(own<Dungeon>(), a<DiggableWall>(), LinkKind{}), Result<LinkId>);

// populate/
STAGE(populate, (a<Dungeon>(), a<PopulateOptions>(), 7), Result<Dungeon>);
STAGE(populate, (a<Dungeon>(), {}, 7), Result<Dungeon>);

// recipes/
MAKER(bsp, BspOptions, Result<Dungeon>);
MAKER(caves, CavesOptions, Result<Dungeon>);
MAKER(endless, EndlessOptions, Result<Dungeon>);
MAKER(isaac, IsaacOptions, Result<Dungeon>);
MAKER(maze, MazeOptions, Result<Dungeon>);
MAKER(mixed, MixedOptions, Result<Dungeon>);
MAKER(rooms, RoomsOptions, Result<Dungeon>);
MAKER(slots, SlotsOptions, Result<Dungeon>);
MAKER(zelda, ZeldaOptions, Result<Dungeon>);
STAGE(lock_dungeon, (a<Dungeon>(), {}, 7), Result<Dungeon>);
STAGE(lock_dungeon, (a<Dungeon>(), a<LockOptions>(), 7, &own<LoopReport>()), Result<Dungeon>);
MAKER(delve, DelveOptions, Result<Dungeon>);
MAKER(flow, FlowOptions, Result<Dungeon>);
MAKER(temple, TempleOptions, Result<Dungeon>);
STAGE(bsp_into, (BspOptions{}, 7, own<Dungeon>()), Result<void>);
STAGE(caves_into, (CavesOptions{}, 7, own<Dungeon>()), Result<void>);
STAGE(slots_into, (SlotsOptions{}, 7, own<Dungeon>()), Result<void>);

// io/
#define FORMAT(name, Options)                                                \
  GIVES(write_##name(a<Document>(), a<Sink>()), Result<void>);               \
  GIVES(write_##name(a<Document>(), a<Sink>(), a<Options>()), Result<void>); \
  GIVES(to_##name({a<Dungeon>()}), Result<std::string>);                     \
  GIVES(to_##name(a<Document>(), {}), Result<std::string>);                  \
  GIVES(to_##name(a<Document>(), a<Options>()), Result<std::string>)
FORMAT(ascii, AsciiOptions);
FORMAT(dot, PictureOptions);
FORMAT(ldtk, TiledOptions);
FORMAT(svg, PictureOptions);
FORMAT(tmj, TiledOptions);
FORMAT(tmx, TiledOptions);
GIVES(props_image(a<Dungeon>(), 0, a<Rect>(), 16), Result<Image>);
GIVES(to_image(a<Document>()), Result<Image>);
GIVES(to_image(a<Document>(), a<PictureOptions>()), Result<Image>);
GIVES(read_json(std::string_view()), Result<Document>);
GIVES(write_json(a<Document>(), a<Sink>()), Result<void>);
GIVES(to_json(a<Document>()), Result<std::string>);
GIVES(to_json({a<Dungeon>()}), Result<std::string>);
GIVES(to_json(a<Graph>(), a<SolveReport>()), Result<std::string>);
GIVES(explain(a<Graph>(), a<SolveReport>()), std::string);
GIVES(default_tileset(), Image);
GIVES(read_atlas(std::string_view()), Result<Atlas>);
GIVES(read_file(a<std::string>()), Result<std::string>);
GIVES(read_file("path", std::size_t{}), Result<std::string>);
GIVES(write_file(a<std::string>(), a<Source>()), Result<void>);
GIVES(write_file(a<std::string>(), std::string_view()), Result<void>);
GIVES(write_file("path", "text"), Result<void>);
GIVES(to_json(a<Graph>(), a<State>()), Result<std::string>);
GIVES(read_state(a<Graph>(), std::string_view()), Result<State>);
GIVES(explain(a<Graph>(), a<Step>()), std::string);
GIVES(explain(a<Dungeon>(), a<std::vector<Fault>>()), std::string);
GIVES(explain(a<TemplateSet>(), a<TemplateReport>()), std::string);
GIVES(lock_labels(a<Graph>(), a<Link>()), std::vector<LockLabel>);

// import/
GIVES(import_level("path"), Result<Document>);
GIVES(import_level(a<std::string>(), ImportOptions{}), Result<Document>);
GIVES(import_each_level("path"), Result<std::vector<ImportedStage>>);
GIVES(inspect({"path"}), Result<Inspection>);
GIVES(picture_as_read({"path"}), Result<Image>);
GIVES(import_templates({"path"}), Result<TemplateSet>);
GIVES(import_templates(a<std::vector<std::string>>(), ImportOptions{}), Result<TemplateSet>);
GIVES(import_templates({"path"}, {}, std::string_view()), Result<TemplateSet>);

// config/
GIVES(all_recipes(), std::vector<RecipeInfo>);
GIVES(load_document("path"), Result<Document>);
GIVES(load_document(a<std::string>(), ImportOptions{}), Result<Document>);
GIVES(to_format(a<Document>(), std::string_view()), Result<std::string>);
GIVES(to_format(a<Document>(), "svg", FormatOptions{}), Result<std::string>);
GIVES(sweep(a<Generator>(), a<SweepOptions>()), Result<SweepReport>);
GIVES(sweep(a<Generator>(), {}, a<SweepProgress>()), Result<SweepReport>);
GIVES(sweep(a<MakeDungeon>(), a<SweepOptions>()), Result<SweepReport>);
GIVES(sweep(a<MakeDungeon>(), {}, a<SweepProgress>()), Result<SweepReport>);

template <class Options>
constexpr bool can_be_set() {
  GIVES(options_of(a<Options>()), std::vector<OptionInfo>);
  GIVES(set_options(own<Options>(), a<std::vector<Setting>>()), Result<void>);
  return true;
}
static_assert(can_be_set<PictureOptions>() && can_be_set<SolveOptions>() &&
              can_be_set<SweepOptions>());

#undef FORMAT
#undef MAKER
#undef STAGE

}  // namespace api
