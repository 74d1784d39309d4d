// The aliases and classes, how they are made and compared, and their member functions.
#include <concepts>
#include <functional>
#include <random>

#include "calls.hpp"

namespace api {

static_assert(std::is_same_v<Random<>, Random<DefaultEngine>>);
static_assert(std::is_same_v<RoomId, std::uint32_t>);
static_assert(std::is_same_v<LinkId, std::uint32_t>);
static_assert(std::is_same_v<Image, Grid<Pixel>>);
static_assert(std::is_same_v<Sink, std::function<void(std::string_view)>>);
static_assert(std::is_same_v<Mask, Grid<bool>>);
static_assert(std::is_same_v<FileReader,
                             std::function<Result<std::string>(const std::string&, std::size_t)>>);
static_assert(
    std::is_same_v<FolderReader,
                   std::function<std::optional<std::vector<std::string>>(const std::string&)>>);

template <class... T>
constexpr bool comparable = (std::regular<T> && ...);
static_assert(
    comparable<Point, Position, Size, Rect, Grid<int>, Error, Seed, Marker, Coordinates, Dungeon,
               Layout, Graph, Corridor, Range, Room, Slot, Link, Door, Thing, CustomTile, Legend,
               Piece, Measures, State, Step, Autotile, Fault, TileRegion, Regions, Pixel>);
static_assert(comparable<Interval, Term, Mend, DiggableWall>);
template <class... T>
constexpr bool values = (std::semiregular<T> && ...);
static_assert(
    values<Names, Result<void>, DistanceMap, Path, FieldOfView, TemplateSet, SpawnTables>);
template <class... T>
constexpr bool flat = (std::is_trivially_copyable_v<T> && ...);
static_assert(flat<Range, Room, Slot, Link, Door, Thing, Marker>);
template <class To, class... From>
constexpr bool made_from = (std::is_convertible_v<From, To> && ...);

// core/
GIVES(a<Position>().point(), Point);
GIVES(a<Size>().area(), std::int64_t);
GIVES(a<Size>().contains(Point{}), bool);
GIVES(a<Interval>().contains(1), bool);
GIVES(a<Rect>().right(), int);
GIVES(a<Rect>().bottom(), int);
GIVES(a<Rect>().corner(), Point);
GIVES(a<Rect>().center(), Point);
GIVES(a<Rect>().size(), Size);
GIVES(a<Rect>().empty(), bool);
GIVES(a<Rect>().contains(Point{}), bool);
GIVES(a<Rect>().contains(Rect{}), bool);
GIVES(a<Rect>().overlaps(Rect{}), bool);
GIVES(a<Rect>().grown(1), Rect);
GIVES(a<Rect>().clipped(Rect{}), Rect);
GIVES(a<Rect>().joined(Rect{}), Rect);

static_assert(std::constructible_from<Grid<int>, Size>);
static_assert(std::constructible_from<Grid<int>, Size, int>);
GIVES(a<Grid<int>>().size(), Size);
GIVES(a<Grid<int>>().width(), int);
GIVES(a<Grid<int>>().height(), int);
GIVES(a<Grid<int>>().bounds(), Rect);
GIVES(a<Grid<int>>().contains(Point{}), bool);
GIVES(a<Grid<int>>().index(Point{}), std::size_t);
GIVES(a<Grid<int>>()[Point{}], const int&);
GIVES(a<Grid<int>>().get(Point{}), int);
GIVES(a<Grid<int>>().get(Point{}, 0), int);
GIVES(a<Grid<int>>().cells(), std::span<const int>);
GIVES(a<Grid<int>>().row(0), std::span<const int>);
GIVES(own<Grid<int>>()[Point{}], int&);
GIVES(own<Grid<int>>().cells(), std::span<int>);
GIVES(own<Grid<int>>().row(0), std::span<int>);
GIVES(own<Grid<int>>().set(Point{}, 0), void);
GIVES(own<Grid<int>>().fill(Rect{}, 0), void);
GIVES(own<Grid<int>>().reset(Size{}), void);
GIVES(own<Grid<int>>().reset(Size{}, 0), void);

static_assert(made_from<Seed, int, std::uint64_t, const char*, std::string_view, std::string>);
static_assert(Seed("7") == Seed(7) && Seed(7).split(1) != Seed(7));
GIVES(Seed::value, std::uint64_t);
GIVES(a<Seed>().split(std::int64_t{}), Seed);

static_assert(std::constructible_from<Random<std::mt19937>, Seed> && std::copyable<Random<>>);
GIVES(own<Random<>>().bits(), std::uint32_t);
GIVES(own<Random<>>().bits64(), std::uint64_t);
GIVES(own<Random<>>().below(std::uint32_t{}), std::uint32_t);
GIVES(own<Random<>>().between(1, 6), int);
GIVES(own<Random<>>().chance(50), bool);
GIVES(own<Random<>>().pick(own<std::vector<int>>()), int&);
GIVES(own<Random<>>().shuffle(own<std::vector<int>>()), void);
GIVES(own<Random<>>().shuffle(std::span<int>()), void);

static_assert(made_from<Result<Size>, Size, const Size&, Error> && std::copyable<Result<Size>>);
static_assert(made_from<Result<void>, Error>);
static_assert(std::constructible_from<bool, const Result<Size>&>);
static_assert(std::constructible_from<bool, const Result<void>&>);
GIVES(*a<Result<Size>>(), const Size&);
GIVES(*own<Result<Size>>(), Size&);
GIVES(*spent<Result<Size>>(), Size);
GIVES(a<Result<Size>>().operator->(), const Size*);
GIVES(own<Result<Size>>().operator->(), Size*);
GIVES(a<Result<Size>>().error(), const Error&);
GIVES(a<Result<void>>().error(), const Error&);

GIVES(WeightedTable<int>::make(a<std::vector<Weighted<int>>>()), Result<WeightedTable<int>>);
GIVES(a<WeightedTable<int>>().draw(own<Random<std::mt19937>>()), const int&);
GIVES(a<WeightedTable<int>>().entries(), std::span<const Weighted<int>>);

// model/
GIVES(a<Dungeon>().tile(Position{}), Tile);
GIVES(a<Dungeon>().walkable(Position{}), bool);
GIVES(a<Dungeon>().find(MarkerKind{}), const Marker*);
GIVES(a<Graph>().needs_of(a<Link>()), std::span<const Name>);
GIVES(a<Graph>().doors_of(a<Link>()), std::span<const Door>);
GIVES(a<Graph>().slots_of(a<Room>()), std::span<const Slot>);
GIVES(a<Graph>().things_in(RoomId{}), std::span<const Thing>);
GIVES(a<Graph>().neighbour(RoomId{}, Side{}), RoomId);
GIVES(a<Graph>().link_between(RoomId{}, RoomId{}), LinkId);
GIVES(a<Graph>().label(RoomId{}), std::string);
GIVES(own<Graph>().add_room(a<Room>()), RoomId);
GIVES(own<Graph>().add_link(a<Link>()), LinkId);
GIVES(own<Graph>().add_link(a<Link>(), a<std::span<const Door>>()), LinkId);
GIVES(own<Graph>().add_need(LinkId{}, Name{}), void);
GIVES(own<Graph>().add_thing(a<Thing>()), void);
GIVES(own<Graph>().refresh_doors(), void);
GIVES(a<Names>()[Name{}], std::string_view);
GIVES(a<Names>().find(std::string_view()), Name);
GIVES(a<Names>().size(), std::size_t);
GIVES(a<Names>().contains(Name{}), bool);
GIVES(own<Names>().intern(std::string_view()), Name);
GIVES(a<Slot>().neighbour(Side{}), RoomId);
GIVES(a<Link>().other(RoomId{}), RoomId);
GIVES(a<Link>().locked(), bool);
GIVES(a<Legend>().describes(Tile{}), bool);
GIVES(a<Legend>().walkable(Tile{}), bool);
GIVES(a<Legend>().symbol(Tile{}), char);
GIVES(a<Legend>().name(Tile{}), std::string_view);
GIVES(a<Legend>().transparent(Tile{}), bool);
GIVES(a<Link>().jumps(), bool);
GIVES(a<Graph>().terms_of(a<Link>()), std::span<const Term>);
GIVES(own<Graph>().add_alternative(LinkId{}, a<std::vector<Name>>()), void);
GIVES(own<Graph>().add_unless(LinkId{}, Name{}), void);

// layout/
GIVES(a<Piece>().leaf(), bool);

// locks/
static_assert(std::copyable<Solver>);
GIVES(Solver::make(a<Graph>()), Result<Solver>);
GIVES(Solver::make(a<Graph>(), SolveOptions{}), Result<Solver>);
GIVES(a<Solver>().verdict(), Verdict);
GIVES(a<Solver>().hint(a<State>()), Result<Hint>);

// query/
GIVES(a<DistanceMap>().size(), Size);
GIVES(a<DistanceMap>()[Point{}], int);
GIVES(a<DistanceMap>().reaches(Point{}), bool);
GIVES(a<DistanceMap>().downhill(Point{}), std::optional<Point>);
GIVES(a<DistanceMap>().farthest(), std::optional<Point>);
GIVES(a<Path>().found(), bool);
GIVES(a<Path>().cost(), int);
GIVES(a<Path>().tiles(), const std::vector<Point>&);
GIVES(spent<Path>().tiles(), std::vector<Point>);
GIVES(a<Regions>()[Point{}], int);
GIVES(a<Regions>().connected(Point{}, Point{}), bool);
GIVES(a<Regions>().largest(), int);
GIVES(a<FieldOfView>().sees(Point{}), bool);
GIVES(a<FieldOfView>().tiles(), const std::vector<Point>&);
GIVES(spent<FieldOfView>().tiles(), std::vector<Point>);

// carve/
GIVES(a<TemplateSet>().rooms(), std::span<const RoomTemplate>);
GIVES(a<TemplateSet>().find(std::string_view()), const RoomTemplate*);
GIVES(a<TemplateSet>().slot_size(), Size);
GIVES(a<TemplateSet>().legend(), const Legend&);
GIVES(a<TemplateReport>().usable(), bool);

// populate/
GIVES(SpawnTables::make(a<std::vector<SpawnTable>>()), Result<SpawnTables>);
GIVES(a<SpawnTables>().tables(), std::span<const SpawnTable>);

// io/
static_assert(std::constructible_from<LockColours, const Graph&>);
GIVES(own<LockColours>().of(ThingKind{}, Name{}), std::uint32_t);

// config/
static_assert(std::copyable<Generator>);
GIVES(Generator::from_json(std::string_view()), Result<Generator>);
GIVES(Generator::from_json("{}", ConfigOptions{}), Result<Generator>);
GIVES(Generator::from_file(a<std::string>()), Result<Generator>);
GIVES(Generator::from_file("path", ConfigOptions{}), Result<Generator>);
GIVES(Generator::from_document(a<Document>()), Result<Generator>);
GIVES(a<Generator>().with({{"rooms", "12"}}), Result<Generator>);
GIVES(a<Generator>().with(a<std::vector<Setting>>(), a<FileReader>()), Result<Generator>);
GIVES(a<Generator>().generate(7), Result<Document>);
GIVES(a<Generator>().generate(a<Seed>()), Result<Document>);
GIVES(a<Generator>().generate("words"), Result<Document>);
GIVES(a<Generator>().generate(a<std::string>()), Result<Document>);
GIVES(a<Generator>().recipe(), std::string_view);
GIVES(a<Generator>().seed(), const std::optional<std::string>&);
GIVES(a<Generator>().options(), std::vector<OptionInfo>);
GIVES(a<Generator>().warnings(), const std::vector<std::string>&);
GIVES(a<Generator>().to_json(), std::string);
GIVES(a<Generator>().to_json(std::string_view()), std::string);
GIVES(a<Generator>().to_cpp(std::string_view()), std::string);

}  // namespace api
