#include <numeric>
#include <set>

#include "samples.hpp"
#include "warren/io/tiled.hpp"
#include "warren/io/tileset.hpp"
#include "warren/warren.hpp"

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

TEST_CASE("a Tiled map lists the items that the player arrives with") {
  const Document document = {.dungeon = must(zelda({.puzzle = {.held = {"raft", "lamp"}}}, 1))};
  CHECK(property_of(tmj_of(document), "held") == "raft\nlamp");
}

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

TEST_CASE("a TMJ has each field that Tileson refuses a map without") {
  const auto has_all = [](const nlohmann::json& owner, std::initializer_list<const char*> keys) {
    for (const std::string key : keys) CHECK_MESSAGE(owner.contains(key), key);
  };
  for (const bool portable : {false, true}) {
    const nlohmann::json map = tmj_of(named("brass"), {.portable = portable});
    has_all(map, {"width", "height", "nextobjectid", "orientation", "tiledversion", "tilewidth",
                  "tileheight"});
    const nlohmann::json& tileset = map.at("tilesets").at(0);
    has_all(tileset, {"firstgid", "columns", "image", "margin", "name", "spacing", "tilecount",
                      "imagewidth", "imageheight", "tilewidth", "tileheight"});
    nlohmann::json layers = map.at("layers");
    if (portable) layers.push_back(tileset.at("tiles").at(1).at("objectgroup"));
    for (const auto& layer : layers)
      has_all(layer, {"name", "opacity", "type", "visible", "x", "y"});
  }
}

TEST_CASE(
    "a portable map has no property that pytmx reserves, and Godot makes areas of its objects") {
  const std::set<std::string> reserved = {"id",       "name",   "type",     "x",     "y",
                                          "width",    "height", "rotation", "gid",   "visible",
                                          "template", "closed", "parent",   "image", "properties"};
  const Document document = {.dungeon = must(zelda({.rooms = 20, .floors = 2}, 7))};
  const nlohmann::json plain =
      tmj_of(document, {.portable = false}).at("layers")[1].at("objects")[0];
  CHECK(plain.at("name") == "0");
  CHECK(property_of(plain, "godot_node_type").is_null());
  REQUIRE(property_of(plain, "template").is_string());

  const nlohmann::json layers = tmj_of(document).at("layers");
  CHECK(property_of(layers[1].at("objects")[0], "template_name") == property_of(plain, "template"));
  for (const nlohmann::json& layer : layers) {
    for (const nlohmann::json& object : layer.value("objects", nlohmann::json::array())) {
      CHECK(property_of(object, "godot_node_type") == "area");
      for (const nlohmann::json& property : object.at("properties")) {
        CHECK_FALSE(reserved.contains(property.at("name").get<std::string>()));
      }
    }
  }
  CHECK_FALSE(layers[0].contains("properties"));
  CHECK(property_of(layers[4], "collision_enabled") == false);
}

TEST_CASE("no name in a portable map looks like a number, and different names stay different") {
  const std::pair<std::string, std::string> names[] = {{"8", "room 8"},
                                                       {"-1.5", "room -1.5"},
                                                       {".5", "room .5"},
                                                       {"room 7", "room room 7"},
                                                       {"b2", "b2"}};
  for (const auto& [plain, wanted] : names) {
    const nlohmann::json layers = tmj_of(named(plain), {.portable = true}).at("layers");
    CHECK(layers[1].at("objects")[1].at("name") == wanted);
    CHECK(property_of(layers[2].at("objects")[0], "to") == wanted);
    CHECK(property_of(layers[2].at("objects")[0], "key") == plain);
  }
  CHECK(has(must(to_tmx(named("8"), {.portable = true})), R"(name="key 8" type="key")"));
  const std::string tmx = must(to_tmx(read(edited(foreign, "moss", "7")), {.portable = true}));
  CHECK(has(tmx, R"(type="tile 7")"));
}

TEST_CASE("in a portable map, just the tiles that cannot be walked on have a collision shape") {
  const Document document = read(foreign);
  const Atlas atlas = must(read_atlas(atlas_file));
  for (const TiledOptions& options : {TiledOptions{{}, true}, TiledOptions{atlas, true}}) {
    const nlohmann::json tileset = tmj_of(document, options).at("tilesets")[0];
    std::size_t shapes = 0;
    for (const nlohmann::json& tile : tileset.at("tiles")) {
      CHECK(property_of(tile, "walkable") == !tile.contains("objectgroup"));
      if (!tile.contains("objectgroup")) continue;
      ++shapes;
      const nlohmann::json& shape = tile["objectgroup"].at("objects").at(0);
      CHECK(shape.at("width") == tileset.at("tilewidth"));
      CHECK(shape.at("height") == tileset.at("tileheight"));
    }
    CHECK(shapes > 0);
    CHECK(count_of(must(to_tmx(document, options)), "<objectgroup draworder") == shapes);
  }
  CHECK_FALSE(has(must(to_tmx(document, {.portable = false})), "<objectgroup draworder"));
}

TEST_CASE("an atlas that an engine would misread is warned of, for a portable map alone") {
  const Document document = read(foreign);
  const auto why = [&](const Atlas& atlas) {
    std::string told;
    const auto warn = [&](std::string_view words) { told += words; };
    CHECK(bool(to_tmj(document, {.atlas = atlas, .portable = false, .warn = warn})));
    CHECK(told.empty());
    CHECK(bool(to_tmj(document, {.atlas = atlas, .warn = warn})));
    return told;
  };
  CHECK(has(why(must(read_atlas(edited(atlas_file, "127", "3")))),
            R"("wall" and "door" share id 3)"));

  Atlas atlas = must(read_atlas(atlas_file));
  atlas.margin = 8;
  atlas.image_size = {144, 144};
  CHECK(has(why(atlas), "crop it to 7"));
  atlas.margin = 7;
  atlas.image_size = {135, 143};
  CHECK(has(why(atlas), "pad it to 142x143"));
  atlas.image_size = {142, 143};
  CHECK(tmj_of(document, {atlas, true}).at("tilesets")[0].at("columns") == 16);
}
