#include <set>

#include "samples.hpp"
#include "warren/io/detail/picture/draw.hpp"
#include "warren/io/file.hpp"
#include "warren/io/raster.hpp"
#include "warren/io/svg.hpp"

using namespace warren;
using namespace samples;

namespace {

// One room, whose floor is from 1,1 to 10,10.
Dungeon showroom() {
  Dungeon dungeon;
  Grid<Tile>& tiles = dungeon.floors.emplace_back(Size{12, 12}, Tile::wall);
  tiles.fill({1, 1, 10, 10}, Tile::floor);
  dungeon.graph.add_room({.bounds = {1, 1, 10, 10}, .at = {1, 5, 0}});
  dungeon.graph.goals = {0};
  return dungeon;
}

Dungeon showing(std::string_view name, Rect area, std::optional<Side> facing = {},
                Dungeon dungeon = showroom()) {
  dungeon.markers.push_back({.name = dungeon.graph.names.intern(name),
                             .room = 0,
                             .at = on_floor(area.corner(), 0),
                             .size = area.size(),
                             .facing = facing});
  return dungeon;
}

Image props_seen(const Dungeon& dungeon) {
  return must(props_image(dungeon, 0, {0, 0, 12, 12}, 12));
}

// The box round all that is opaque.
Rect inked_part(const Image& image) {
  Rect inked = {};
  for (Point at; at.y < image.height(); ++at.y) {
    for (at.x = 0; at.x < image.width(); ++at.x) {
      if (image[at].alpha > 127) inked = inked.empty() ? rect_at(at) : inked.joined(rect_at(at));
    }
  }
  return inked;
}

}  // namespace

TEST_CASE("each prop has art of its own, in its footprint at any size, and is in the manual") {
  const std::string manual = must(read_file(WARREN_SOURCE_DIR "/docs/exports.md"));
  std::vector<Image> seen;
  for (const detail::PropArt& art : detail::prop_arts) {
    CAPTURE(art.name);
    CHECK(has(manual, fmt::format("`{}`", art.name)));
    CHECK(detail::art_named(art.name) == &art);
    const Image image = must(props_image(showing(art.name, {2, 2, 1, 1}), 0, {2, 2, 1, 1}, 12));
    CHECK(std::count(seen.begin(), seen.end(), image) == 0);
    seen.push_back(image);
    const Rect inked = inked_part(props_seen(showing(art.name, {2, 3, 2, 3}, Side::west)));
    CHECK(inked.clipped({24, 36, 24, 36}) == inked);
    CHECK(inked.size().area() > 24 * 36 / 5);
  }
}

TEST_CASE("a prop takes the art of its last known word, or else is plain with its letters") {
  for (const auto& [name, art] : {std::pair{"oak_table", "table"},
                                  {"Bar-Stool", "stool"},
                                  {"chestOfGems", "chest"},
                                  {"ARMOR 2", "armour"},
                                  {"old weapon-rack", "weapon_rack"},
                                  {"barrels", "barrel"},
                                  {"candle", "candles"},
                                  {"bar", "counter"}}) {
    REQUIRE(detail::art_named(name) != nullptr);
    CHECK(detail::art_named(name)->name == art);
  }
  for (const char* name : {"", "s", "vegetable", "é<&"}) CHECK(detail::art_named(name) == nullptr);
  CHECK(has(must(to_svg({.dungeon = showing("Harp", {2, 2, 2, 2})})), ">ha</text>"));
  CHECK(props_seen(showing("harp", {2, 2, 1, 1})) != props_seen(showing("loom", {2, 2, 1, 1})));
}

TEST_CASE("a prop turns with its facing, lies along its footprint, and hangs at a wall's face") {
  const Image south = props_seen(showing("bed", {5, 5, 1, 2}, Side::south));
  const Image west = props_seen(showing("bed", {5, 5, 2, 1}, Side::west));
  CHECK(south[{66, 64}] == west[{79, 66}]);  // The pillow.
  CHECK(south[{66, 76}] == west[{67, 66}]);
  CHECK(south[{66, 64}] != south[{66, 76}]);
  CHECK(props_seen(showing("bed", {5, 5, 1, 2})) == south);
  CHECK(props_seen(showing("desk", {5, 5, 1, 2})) ==
        props_seen(showing("desk", {5, 5, 1, 2}, Side::east)));
  const Rect banner = inked_part(props_seen(showing("banner", {0, 5, 1, 1}, Side::east)));
  CHECK(banner.x > 3);
  CHECK(banner.right() > 15);
}

TEST_CASE("tables side by side are one table, and bars reach the wall") {
  CHECK(props_seen(showing("table", {3, 3, 1, 1}, {}, showing("oak_table", {4, 3, 1, 1}))) ==
        props_seen(showing("table", {3, 3, 2, 1})));
  CHECK(props_seen(showing("table", {3, 3, 2, 1}))[{48, 42}].alpha == 255);
  const Rect bars = inked_part(props_seen(showing("bars", {1, 1, 3, 1})));
  CHECK(bars.x == 12);
  CHECK(bars.y > 12);
}

TEST_CASE("a theme brings the art, a larger scale and a label, which goes with the legend") {
  Document document = {.dungeon = showing("urn", {3, 3, 1, 1})};
  const std::string bare = must(to_svg(document));
  CHECK_FALSE(has(bare, "warren-urn"));
  CHECK(has(bare, R"(data-scale="12")"));
  document.dungeon.graph.rooms[0].theme = document.dungeon.graph.names.intern("a<crypt");
  const std::string furnished = must(to_svg(document));
  CHECK(count_of(furnished, "warren-urn") == 2);
  CHECK(count_of(furnished, "data-marker=") == 1);
  CHECK(has(furnished, R"(data-scale="24")"));
  CHECK(has(furnished, ">a&lt;crypt</text>"));
  CHECK_FALSE(has(must(to_svg(document, {.legend = false})), "crypt"));
}

TEST_CASE("a kitchen's table is not a library's, nor any other room's") {
  const auto table_in = [](std::string_view theme) {
    Dungeon dungeon = showing("table", {3, 3, 1, 1});
    dungeon.graph.rooms[0].theme = dungeon.graph.names.intern(theme);
    return props_seen(dungeon);
  };
  CHECK(table_in("kitchen") != table_in("library"));
  CHECK(table_in("kitchen") != table_in("tavern"));
  CHECK(table_in("crypt") == table_in("tavern"));
}

TEST_CASE("a monster shows over a rug that comes after it") {
  Dungeon dungeon = showing("rat", {4, 4, 1, 1});
  dungeon.markers[0].kind = MarkerKind::monster;
  const auto middle = [](const Dungeon& shown) {
    return must(to_image({.dungeon = shown}, {.scale = 12}))[{24 + 54, 24 + 55}];
  };
  CHECK(middle(showing("rug", {3, 3, 3, 3}, {}, dungeon)) == middle(dungeon));
  CHECK(middle(showing("rug", {3, 3, 3, 3})) != middle(dungeon));
}

TEST_CASE("the solution goes round a whole footprint") {
  Dungeon dungeon = showing("table", {4, 2, 2, 8});
  dungeon.markers[0].blocks = true;
  dungeon.markers.push_back({.kind = MarkerKind::goal, .room = 0, .at = {9, 5, 0}});
  const auto legs = must(detail::TileRoute(dungeon).follow(0, {}));
  CHECK(legs[0].back() == Position{9, 5, 0});
  for (const Position at : legs[0]) CHECK_FALSE(dungeon.markers[0].area().contains(at.point()));
}

TEST_CASE("props are not drawn for tiles, floors or scales that there are not") {
  const Dungeon dungeon = showroom();
  CHECK(has(props_image(dungeon, 1, {0, 0, 4, 4}, 8).error().message, "floor"));
  CHECK(has(props_image(dungeon, 0, {0, 0, 4, 4}, 0).error().message, "scale"));
  for (const Rect tiles : {Rect{9, 0, 4, 4}, Rect{-1, 0, 4, 4}, Rect{2, 2, -1, 4}})
    CHECK(has(props_image(dungeon, 0, tiles, 8).error().message, "12x12 map"));
}
