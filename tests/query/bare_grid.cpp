// A floor of a dungeon, given to a query with no legend.
#include <doctest/doctest.h>

#include "io/samples.hpp"
#include "support/seeds.hpp"
#include "warren/import/level.hpp"
#include "warren/io/json.hpp"
#include "warren/io/tiled.hpp"
#include "warren/warren.hpp"

using namespace warren;
using samples::must;

namespace {

// Gives how many of the game's own tiles can be walked on.
int check_bare_floors(const Dungeon& dungeon) {
  int own = 0;
  for (int floor = 0; floor < static_cast<int>(dungeon.floors.size()); ++floor) {
    const Grid<Tile>& tiles = dungeon.floors[static_cast<std::size_t>(floor)];
    const auto map = map_of(dungeon, floor);
    int wrong = 0;
    for (Point at; at.y < tiles.height(); ++at.y) {
      for (at.x = 0; at.x < tiles.width(); ++at.x) {
        own += tiles[at] >= Tile::first_custom && map.walkable(at) ? 1 : 0;
        wrong += detail::walkable_at(tiles, at) != map.walkable(at) ? 1 : 0;
        wrong += detail::transparent_at(tiles, at) != map.transparent(at) ? 1 : 0;
      }
    }
    CHECK(wrong == 0);
  }
  return own;
}

}  // namespace

TEST_CASE("a path on a bare floor crosses bridges and gates") {
  for (int seed = 1; seed <= support::seed_count(4); ++seed) {
    for (const Dungeon& level : {*delve({}, seed), *temple({}, seed)}) {
      CHECK(check_bare_floors(level) > 0);
      const Grid<Tile> copy =
          level.floors[0];  // NOLINT(performance-unnecessary-copy-initialization)
      const Point start = level.find(MarkerKind::start)->at.point();
      CHECK(find_path(copy, start, level.find(MarkerKind::goal)->at.point()).found());
    }
  }
}

TEST_CASE("every stage and reader tells its floors about their tiles") {
  const Dungeon made = *delve({.floors = 2}, 3);
  CHECK(check_bare_floors(read_json(*to_json({made}))->dungeon) > 0);
  const auto read = [&](const std::string& path, std::size_t) -> Result<std::string> {
    return path == "a.tmx" ? to_tmx({made}) : Error{ErrorCode::file, "no such file"};
  };
  const auto no_folders = [](const std::string&) { return std::nullopt; };
  CHECK(check_bare_floors(import_level("a.tmx", {.files = read, .folders = no_folders})->dungeon) >
        0);
  CHECK(check_bare_floors(must(add_terrain(must(carve_cave({80, 50}, {}, 1)), {}, 1))) > 0);

  const TemplateSet icy = *read_templates(
      "tile i ice walkable\nroom "
      "rink\n####+####\n#i......#\n#.......#\n+.......+\n#.......#\n#.......#\n####+####\n",
      "icy");
  const Dungeon rink = must(stamp_template(icy, "rink", 1));
  CHECK(check_bare_floors(rink) == 1);
  CHECK(check_bare_floors(must(template_sheet(icy, 1))) > 0);
  CHECK(check_bare_floors(must(endless({.templates = &icy}, 1))) > 0);
  CHECK(check_bare_floors(must(zelda({.templates = &icy}, 1))) > 0);

  Grid<Tile> own({5, 5}, Tile::floor);
  own[{2, 2}] = custom_tile(0);
  own.fill({0, 0, 5, 1}, Tile::edge);
  CHECK(!find_path(own, {1, 1}, {2, 2}).found());
}
