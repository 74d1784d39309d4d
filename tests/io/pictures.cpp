#include <set>

#include "samples.hpp"
#include "support/seeds.hpp"
#include "warren/io/detail/picture/draw.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/raster.hpp"
#include "warren/io/svg.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

namespace {

Document drawn_dungeon(int seed) {
  const auto number = static_cast<std::uint64_t>(seed);
  if (seed % 3 == 0) return {.dungeon = must(bsp({.size = {48, 32}}, number))};
  return {.dungeon = must(zelda({.rooms = 20, .floors = seed % 3}, number))};
}

detail::PageLayout sheet_of(const Dungeon& dungeon, int scale) {
  std::vector<Rect> shown;
  shown.reserve(dungeon.floors.size());
  for (const Grid<Tile>& floor : dungeon.floors) shown.push_back(detail::used_part(floor));
  return {shown, scale};
}

// The colour of the first icon in a group.
detail::Colour icon_colour(const detail::Scene& scene, std::string_view kind, std::size_t id) {
  auto shape = std::find_if(scene.shapes.begin(), scene.shapes.end(),
                            [&](const auto& each) { return each.kind == kind && each.id == id; });
  REQUIRE(shape != scene.shapes.end());
  while (shape->form != detail::Shape::Form::icon) ++shape;
  return shape->colour;
}

// A wall tile in two opposite corners, so that the picture spans all of it.
Document spanning(Size size) {
  Document document = read(foreign);
  Grid<Tile> tiles(size);
  const Grid<Tile>& old = document.dungeon.floors[0];
  for (int y = 0; y < old.height(); ++y) {
    for (int x = 0; x < old.width(); ++x) tiles[{x, y}] = old[{x, y}];
  }
  tiles[{size.width - 1, size.height - 1}] = Tile::wall;
  document.dungeon.floors[0] = tiles;
  return document;
}

}  // namespace

TEST_CASE("every tile of every floor has its colour in the picture") {
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    const Document document = drawn_dungeon(seed);
    const Dungeon& dungeon = document.dungeon;
    const Image image = must(to_image(document, {.tint = Tint::tier, .legend = false, .scale = 3}));
    const detail::PageLayout sheet = sheet_of(dungeon, 3);
    REQUIRE(image.size() == sheet.size());
    Grid<std::uint8_t> under_icon(image.size());
    for (const auto& shape :
         must(detail::draw_scene(document, {.legend = false, .scale = 3})).shapes) {
      if (shape.form != detail::Shape::Form::icon) continue;
      under_icon.fill(rect_at(shape.at, {shape.size, shape.size}), 1);
    }
    int compared = 0;
    int wrong = 0;
    for (int floor = 0; floor < detail::to_int(dungeon.floors.size()); ++floor) {
      const Grid<RoomId> rooms = room_map(dungeon, floor);
      for (int y = 0; y < rooms.height(); ++y) {
        for (int x = 0; x < rooms.width(); ++x) {
          const Tile tile = dungeon.tile({x, y, floor});
          const Point middle = sheet.middle({x, y, floor});
          if (tile == Tile::edge || is_threshold(tile) || under_icon[middle] != 0) continue;
          const RoomId room = rooms[{x, y}];
          const detail::Colour colour =
              room == no_room ? detail::tile_colour(tile)
                              : detail::Palette::of_tier(dungeon.graph.rooms[room].tier);
          ++compared;
          const auto [red, green, blue, alpha] = image[middle];
          const auto painted = static_cast<std::uint32_t>(red << 16 | green << 8 | blue);
          wrong += painted == colour && alpha == 255 ? 0 : 1;
        }
      }
    }
    CHECK(compared > 400);
    CHECK(wrong == 0);
  }
}

TEST_CASE("a key has the colour of its locks, and of no others") {
  const Document document = {.dungeon = must(zelda({.rooms = 40}, 7))};
  const Graph& plan = document.dungeon.graph;
  const detail::Scene scene = must(detail::draw_scene(document, {}));
  std::set<Name> matched;
  for (std::size_t i = 0; i < document.dungeon.markers.size(); ++i) {
    const Marker& marker = document.dungeon.markers[i];
    if (marker.kind < MarkerKind::key || marker.kind > MarkerKind::lever) continue;
    if (detail::is_shortcut(plan, marker.name)) continue;
    for (LinkId id = 0; id < plan.links.size(); ++id) {
      const Link& link = plan.links[id];
      if (!link.locked() || link.kind == LinkKind::stairs) continue;
      const auto needs = plan.needs_of(link);
      const Name first = link.key != Name::none ? link.key : needs.empty() ? link.toggle : needs[0];
      CHECK((icon_colour(scene, "link", id) == icon_colour(scene, "marker", i)) ==
            (first == marker.name));
      if (first == marker.name) matched.insert(first);
    }
  }
  CHECK(matched.size() >= 3);
}

TEST_CASE("the solution is walked tile by tile, through no door but each step's own") {
  for (int seed = 0; seed < support::seed_count(9); ++seed) {
    const Dungeon dungeon = drawn_dungeon(seed).dungeon;
    const Graph& plan = dungeon.graph;
    const std::vector<Step> steps = must(solve(plan)).solution;
    const auto legs = must(detail::TileRoute(dungeon).follow(plan.start, steps));
    REQUIRE(legs.size() == steps.size());
    Position here = dungeon.find(MarkerKind::start)->at;
    int faults = 0;
    for (std::size_t i = 0; i < legs.size(); ++i) {
      REQUIRE(legs[i].front() == here);
      for (const Position at : std::span(legs[i]).subspan(1)) {
        const Tile tile = dungeon.tile(at);
        const bool stair = tile == Tile::stairs_up || tile == Tile::stairs_down;
        bool fair = at.floor == here.floor ? manhattan(at.point(), here.point()) == 1 : stair;
        if (is_threshold(tile) && !stair) {
          REQUIRE(steps[i].link != no_link);
          const auto doors = plan.doors_of(plan.links[steps[i].link]);
          fair &= std::any_of(doors.begin(), doors.end(),
                              [&](const Door& door) { return door.at == at; });
        }
        faults += fair && dungeon.walkable(at) ? 0 : 1;
        here = at;
      }
    }
    CHECK(faults == 0);
    CHECK(here == dungeon.find(MarkerKind::goal)->at);
  }
}

TEST_CASE("an SVG has a group for each room, marker and step, and a legend, as asked") {
  const Document document = drawn_dungeon(2);
  const Dungeon& dungeon = document.dungeon;
  const std::string plain = must(to_svg(document));
  CHECK(count_of(plain, "data-room=") == dungeon.graph.rooms.size());
  CHECK(count_of(plain, "data-marker=") == dungeon.markers.size());
  CHECK(count_of(plain, "data-step=") == 0);
  CHECK(has(plain, ">Floor 1</text>"));
  CHECK(has(plain, ">boss key</text>"));
  const std::string solved = must(to_svg(document, {.solution = true, .legend = false}));
  CHECK(count_of(solved, "data-step=") == must(solve(dungeon.graph)).solution.size());
  CHECK_FALSE(has(solved, ">boss key</text>"));
}

TEST_CASE("patches cover just the cells that have a key, once each") {
  Random<> random(Seed{5});
  Grid<std::uint32_t> keys({23, 17});
  for (std::uint32_t& key : keys.cells()) key = random.below(3);
  keys.fill({4, 4, 9, 9}, 2);
  Grid<std::uint32_t> sum(keys.size());
  for (const auto [key, area] :
       detail::patches_of(keys.bounds(), [&](Point at) { return keys[at]; })) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) sum[{x, y}] += key;
    }
  }
  CHECK(sum == keys);
}

TEST_CASE("a picture that cannot be made is refused, with what would work") {
  CHECK(has(why_not(to_svg(read(graph_file))), "dot"));
  CHECK(has(why_not(to_svg(read(foreign), {.scale = 0})), "scale"));
  const Document shut = read(edited(foreign, R"("kind": "door")", R"("key": "lost")"));
  CHECK(has(why_not(to_svg(shut, {.solution = true})), "unsolvable"));
  const Document walled = read(edited(foreign, "X___D___X", "X__XD___X"));
  CHECK(has(why_not(to_svg(walled, {.solution = true})), "audit"));

  const Document large = spanning({200, 200});
  const Result<Image> image = to_image(large, {.scale = 64});
  CHECK(has(why_not(image), "scale 28 fits"));
  CHECK(image.error().code == ErrorCode::too_large);
  CHECK(bool(to_svg(large, {.scale = 64})));
  // With no scale given, it takes the largest that fits.
  CHECK(must(detail::draw_scene(large, {.legend = false}, 1'200'000)).size == Size{1048, 1048});
  CHECK(has(why_not(detail::draw_scene(large, {}, 40'000)), "even at scale 1"));
  CHECK(has(why_not(detail::draw_scene(spanning({9, 900}), {}, 100'000)), "legend"));
}

TEST_CASE("DOT numbers the steps into a trap, or those that win") {
  const Document trap = read(R"({"start": "hall", "goals": ["lair"],
    "rooms": [{"id": "hall", "keys": ["small"]}, {"id": "closet"}, {"id": "lair"}, {"id": "attic"}],
    "links": [{"from": "hall", "to": "closet", "key": "small"},
              {"from": "hall", "to": "lair", "key": "small", "one_way": true}]})");
  const std::string losing = must(to_dot(trap));
  CHECK(has(losing, "verdict: trap"));
  CHECK(has(losing, R"(hall (start)\nsmall key\n1. take small")"));
  CHECK(
      has(losing,
          R"(r0 -> r1 [dir=none, color="#ff7a1a", label="small key\n2. unlock: the losing move")"));
  CHECK(count_of(losing, "dashed") == 1);
  const std::string won = must(to_dot(trap, {.solution = true}));
  CHECK(has(won, R"(r0 -> r2 [dir=forward, color="#6fe58f", label="small key\n2. unlock\n3. go")"));
  CHECK_FALSE(has(won, "losing"));
}

TEST_CASE("names and seeds stay text in SVG, DOT and pixels") {
  const Document document = named(awkward);
  const std::string svg = must(to_svg(document, {.solution = true}));
  CHECK(has(svg, "<title>seed &lt;b&gt;&amp;amp;&quot;'\\N&#10;&#9;\xe2\x90\x81\xc3\xa9</title>"));
  CHECK_FALSE(has(svg, "<b>"));
  CHECK_FALSE(has(svg, "\x01"));
  const std::string dot = must(to_dot(document));
  CHECK(count_of(dot, "<b>&amp;amp;\\\"'\\\\N\\n\xe2\x90\x89\xe2\x90\x81\xc3\xa9") ==
        count_of(dot, "<b>"));
  CHECK(count_of(dot, "<b>") >= 5);
  CHECK(detail::in_ascii("a\n\xc3\xa9\xf0\x9f\x97\x9d") == "a\\u{a}\\u{e9}\\u{1f5dd}");
  CHECK_FALSE(must(to_image(named("\xc3\xa9"))) == must(to_image(named("\xc3\xa8"))));

  Document broken = document;
  broken.seed = "\xff";
  CHECK(has(why_not(to_svg(broken)), "UTF-8"));
  CHECK(has(why_not(to_dot(broken)), "UTF-8"));
}
