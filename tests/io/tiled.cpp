#include <numeric>

#include "samples.hpp"
#include "warren/io/tiled.hpp"

using namespace warren;
using namespace samples;

namespace {

const std::string atlas_file = R"({"image": "art/crypt.png", "image_size": [128, 128],
 "tile_size": [8, 16],  // 16 columns, 8 rows
 "tiles": {"wall": 3, "floor": 0, "door": 127, "moss": null}})";

nlohmann::json tmj_of(const Document& document, const TiledOptions& options = {}) {
  return nlohmann::json::parse(must(to_tmj(document, options)));
}

nlohmann::json property_of(const nlohmann::json& owner, const std::string& name) {
  for (const nlohmann::json& property : owner.at("properties")) {
    if (property.at("name") == name) return property.at("value");
  }
  return nullptr;
}

}  // namespace

TEST_CASE("a Tiled map has the terrain first, and then rooms, doors and markers") {
  const Document document = named("brass");
  const nlohmann::json map = tmj_of(document);
  const nlohmann::json& layers = map.at("layers");
  REQUIRE(layers.size() == 4);
  const Grid<Tile>& tiles = document.dungeon.floors[0];
  REQUIRE(layers[0].at("data").size() == tiles.cells().size());
  std::map<int, std::string> types;
  for (const auto& tile : map.at("tilesets")[0].at("tiles")) {
    types[tile.at("id").get<int>() + 1] = tile.at("type").get<std::string>();
  }
  for (std::size_t i = 0; i < tiles.cells().size(); ++i) {
    CHECK(types[layers[0]["data"][i].get<int>()] == document.dungeon.legend.name(tiles.cells()[i]));
  }
  CHECK(layers[1].at("objects").size() == 2);
  CHECK(layers[1]["objects"][1].at("x") == 5 * 16);
  CHECK(layers[1]["objects"][1].at("width") == 3 * 16);
  CHECK(property_of(layers[2].at("objects").at(0), "key") == "brass");
  CHECK(layers[3].at("objects").size() == 3);
  CHECK(map.at("nextobjectid") == 7);
}

TEST_CASE("an atlas gives each tile its picture, by autotile rank if it has 16 or 47") {
  const Document document = read(foreign);
  const Grid<Tile>& tiles = document.dungeon.floors[0];
  Atlas atlas = must(read_atlas(atlas_file));
  const nlohmann::json map = tmj_of(document, {atlas});
  CHECK(map.at("tilesets")[0].at("columns") == 16);
  CHECK(map.at("layers")[2].at("objects")[0].at("x") == 4 * 8);
  const auto gids = map.at("layers")[0].at("data").get<std::vector<int>>();
  CHECK(std::vector(gids.begin() + 9, gids.begin() + 23) ==
        std::vector{4, 1, 1, 1, 4, 1, 1, 0, 4, 4, 1, 1, 1, 128});

  for (const std::size_t count : {16U, 47U}) {
    atlas.tiles[0].ids.resize(count);
    std::iota(atlas.tiles[0].ids.begin(), atlas.tiles[0].ids.end(), 50);
    const nlohmann::json data = tmj_of(document, {atlas}).at("layers")[0].at("data");
    const auto ground = map_of(document.dungeon, 0);
    for (int i = 0; i < 45; ++i) {
      const Point at = {i % 9, i / 9};
      if (tiles[at] != Tile::wall) continue;
      const Autotile piece = count == 16 ? autotile_16(ground, at) : autotile_47(ground, at);
      CHECK(data[detail::to_size(i)] == 51 + piece.rank);
    }
  }
}

TEST_CASE("an atlas that Tiled would draw wrongly is refused") {
  const auto why = [](std::string_view old, std::string_view now) {
    return why_not(read_atlas(edited(atlas_file, old, now)));
  };
  CHECK(has(why("127", "128"), "ids 0 to 127"));
  CHECK(has(why("127", "[1, 2]"), "1, 16 or 47"));
  CHECK(has(why("\"moss\"", "\"Wall\""), "twice"));
  CHECK(has(why("tile_size", "tilesize"), "tile_size"));
  CHECK(has(why("[8, 16]", "[8, 200]"), "holds 0 tiles"));
  const Atlas lacking = must(read_atlas(edited(atlas_file, "\"door\"", "\"gate\"")));
  CHECK(has(why_not(to_tmx(read(foreign), {lacking})), "\"door\""));
  CHECK(has(why_not(to_tmj(read(graph_file))), "without floors"));
}

TEST_CASE("names and seeds stay text in TMX and TMJ") {
  const Document document = named(awkward);
  const nlohmann::json map = tmj_of(document);
  CHECK(property_of(map, "seed") == awkward);
  CHECK(map.at("layers")[1].at("objects")[1].at("name") == awkward);
  CHECK(property_of(map.at("layers")[2].at("objects")[0], "key") == awkward);
  const std::string tmx = must(to_tmx(document));
  CHECK(count_of(tmx, "\"&lt;b&gt;&amp;amp;&quot;'\\N&#10;&#9;\xe2\x90\x81\xc3\xa9\"") == 8);
  CHECK_FALSE(has(tmx, "<b>"));
}
