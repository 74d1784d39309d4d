// Exports are damaged at random, and whatever Warren still calls safe is searched tile by tile.
#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include <warren/import/level.hpp>
#include <warren/io/ldtk.hpp>
#include <warren/io/tiled.hpp>
#include <warren/warren.hpp>

#include "support/plain_level.hpp"
#include "support/seeds.hpp"

using namespace warren;

namespace {

// Small, since the plain search has a state for every tile with every set of things.
Dungeon level_to_damage(int seed) {
  const LockOptions puzzle = {
      .locks = 1 + seed / 5 % 2, .toggle_gates = seed / 10 % 2, .drops = 50};
  switch (seed % 5) {
    case 0: return *bsp({.size = {44, 30}, .puzzle = puzzle}, seed);
    case 1: return *rooms({.size = {50, 36}, .rooms = 7, .puzzle = puzzle}, seed);
    case 2:
      return *zelda({.rooms = 8,
                     .floors = 1 + seed / 20 % 2,
                     .puzzle = {.locks = 2, .items = {}, .toggle_gates = 0}},
                    seed);
    case 3: return *delve({.size = Size{40, 28}, .puzzle = puzzle}, seed);
    default: break;
  }
  const Graph graph =
      *make_graph({.start = "a",
                   .goals = {"e"},
                   .rooms = {{.id = "a", .keys = {"k"}},
                             {.id = "b", .keys = {"k"}},
                             {.id = "c", .items = {"idol"}, .forced = true},
                             {.id = "d"},
                             {.id = "e"}},
                   .links = {{.from = "a", .to = "b", .key = "k", .unless = {"idol"}},
                             {.from = "b", .to = "c"},
                             {.from = "c", .to = "d", .one_way = true},
                             {.from = "d", .to = "a", .needs = {"idol"}},
                             {.from = "d", .to = "e", .needs = {"idol"}}}});
  return *flow({.graph = graph, .layout = {.corridor = {0, 3}}}, seed);
}

template <class File>
class Vandal {
 public:
  Vandal(Dungeon dungeon, const std::string& text, Random<>& random)
      : tiles(std::move(dungeon)), file(text), random_(random) {}

  Dungeon tiles;
  File file;

  void strike() {
    const std::size_t object = pick_object();
    const Point to = pick_tile(file.things[object].floor);
    const int edit = random_.between(0, 9);
    if (edit < 2) return move(copy(object), to);
    if (edit < 4) return move(object, to);
    if (edit < 5) return erase(object);
    if (edit < 6 && file.things[object].type != "room") return block(copy(object), to);
    paint(file.things[object].floor, to);
  }

 private:
  // Locks and things more often than their share.
  std::size_t pick_object() {
    for (int tries = 0;; ++tries) {
      const std::size_t object = random_.below(static_cast<std::uint32_t>(file.things.size()));
      const support::DrawnThing& thing = file.things[object];
      const bool plain =
          thing.type == "room" ||
          (thing.has.contains("link") && (thing["key"] + thing["needs"] + thing["toggle"]).empty());
      if (!thing.type.empty() && (!plain || tries > 0)) return object;
    }
  }

  // On or beside some object, or anywhere.
  Point pick_tile(int floor) {
    const Size size = tiles.floors[static_cast<std::size_t>(floor)].size();
    const int x = random_.between(0, size.width - 1);
    const Point anywhere = {x, random_.between(0, size.height - 1)};
    Point at = random_.pick(file.things).area.corner();
    for (int steps = random_.between(0, 2); steps > 0; --steps)
      at = at + random_.pick(all_directions);
    return random_.chance(80) && size.contains(at) ? at : anywhere;
  }

  std::size_t copy(std::size_t object) {
    file.copy(object);
    file.things.push_back(support::DrawnThing(file.things[object]));
    return file.things.size() - 1;
  }
  void move(std::size_t object, Point to) {
    support::DrawnThing& thing = file.things[object];
    file.move(object, to);
    thing.area = rect_at(to, thing.area.size());
    thing.untouched = std::ranges::any_of(exported_, [&](const support::DrawnThing& first) {
      return first.at() == thing.at() && first.has == thing.has;
    });
  }
  void erase(std::size_t object) {
    file.erase(object);
    file.things[object].type.clear();
  }
  void block(std::size_t object, Point to) {
    move(object, to);
    file.things[object].type = random_.chance(50) ? "Boulder" : "solid";
    file.things[object].has.clear();
    file.make_bare(object, file.things[object].type);
  }

  // A short stroke, with a tile that is picked from the map.
  void paint(int floor, Point at) {
    Grid<Tile>& grid = tiles.floors[static_cast<std::size_t>(floor)];
    const Point from = pick_tile(floor);
    const Point step = random_.pick(all_directions);
    const auto index = [&](Point cell) {
      return static_cast<std::size_t>(&grid[cell] - grid.cells().data());
    };
    for (int left = random_.between(1, 5); left > 0 && grid.contains(at); --left, at = at + step) {
      file.copy_cell(static_cast<std::size_t>(floor), index(from), index(at));
      grid[at] = grid[from];
    }
  }

  Random<>& random_;
  const std::vector<support::DrawnThing> exported_ = file.things;
};

struct DamageFigures {
  int safe = 0;
  int doubted = 0;
  int lost = 0;
};

template <class File>
void try_damage(int seed, const char* path,
                Result<std::string> (*write)(const Document&, const TiledOptions&),
                DamageFigures& figures) {
  Random<> random(Seed(seed).split(1));
  const Dungeon dungeon = level_to_damage(seed / 3);
  Vandal<File> vandal(dungeon, *write({dungeon}, {}), random);
  const int strikes = seed % 50 < 3 ? 0 : random.between(1, 4);
  for (int i = 0; i < strikes; ++i) vandal.strike();
  std::string text = vandal.file.text();
  const auto read = [&](const std::string& name, std::size_t) -> Result<std::string> {
    if (name == path) return text;
    return Error{ErrorCode::file, "no such file"};
  };
  const Result<Document> level = import_level(
      path, {.files = read, .folders = [](const std::string&) { return std::nullopt; }});
  const Result<SolveReport> report = level ? solve(level->dungeon.graph) : level.error();
  const Verdict verdict = report ? report->verdict : Verdict::unknown;
  REQUIRE((strikes > 0 || verdict == Verdict::safe));
  ++(verdict == Verdict::safe      ? figures.safe
     : verdict == Verdict::unknown ? figures.doubted
                                   : figures.lost);
  if (verdict == Verdict::safe)
    CHECK(support::PlainLevel(vandal.tiles, vandal.file.things).is_safe());
}

}  // namespace

TEST_CASE("a damaged export is safe only if a search of its tiles agrees" *
          doctest::test_suite("slow")) {
  DamageFigures figures;
  const int count = support::seed_count(60);
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    if (seed % 3 == 0) try_damage<support::TmxFile>(seed, "level.tmx", to_tmx, figures);
    if (seed % 3 == 1) try_damage<support::JsonFile>(seed, "level.tmj", to_tmj, figures);
    if (seed % 3 == 2) try_damage<support::JsonFile>(seed, "level.ldtk", to_ldtk, figures);
  }
  CAPTURE(figures.safe);
  CAPTURE(figures.doubted);
  CHECK(figures.safe > count / 6);
  CHECK(figures.lost > count / 30);
}
