// What an LDtk project of a dungeon defines: its tilesets, layers, entities and their fields.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "warren/io/detail/tiled/parts.hpp"

namespace warren::detail {

// LDtk's names are those of a programming language, and differ from their like.
class Identifiers {
 public:
  std::string make(std::string_view text) {
    std::string name = text.empty() || (text[0] >= '0' && text[0] <= '9') ? "_" : "";
    for (const char c : text) {
      const char lower = lower_case(c);
      name += (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9') ? c : '_';
    }
    while (!taken_.insert(lower_case(name)).second) name += "_2";
    return name;
  }

 private:
  std::set<std::string> taken_;
};

struct LdtkField {
  std::string_view name;
  std::string_view type;  // Tiled's word.
  std::string identifier;
  int uid;
};

struct LdtkFields {
  int uid = 0;
  std::vector<LdtkField> all = {};
  Identifiers names = {};
};

struct LdtkLayer {
  enum class Holds : std::uint8_t { objects, art, atlas, values };
  std::string identifier;
  int uid;
  Holds holds;
  std::size_t index = 0;    // Among the map's object layers, or its art layers.
  std::size_t tileset = 0;  // A layer has only one.

  [[nodiscard]] const char* type() const {
    return holds == Holds::objects ? "Entities" : holds == Holds::values ? "IntGrid" : "Tiles";
  }
  [[nodiscard]] bool has_tiles() const { return holds == Holds::art || holds == Holds::atlas; }
};

struct LdtkProject {
  const TiledMap& map;
  // The atlas, and then the art's. A uid is an index plus 1.
  std::vector<ArtTileset> tilesets = {};
  std::vector<LdtkLayer> layers = {};  // From the top down.
  std::map<std::string_view, LdtkFields> entities = {};
  LdtkFields level_fields = {};
  int next_uid = 1;

  [[nodiscard]] int grid() const { return map.atlas.tile_size.width; }
  [[nodiscard]] double opacity(const LdtkLayer& layer) const {
    return opacity_of(map, layer.holds == LdtkLayer::Holds::art ? layer.index + 1 : 0);
  }

  // A field whose values differ in type is text.
  void define(LdtkFields& fields, const TiledProperties& properties) {
    if (fields.uid == 0) fields.uid = next_uid++;
    for (const TiledProperty& each : properties.all) {
      const auto known =
          std::find_if(fields.all.begin(), fields.all.end(),
                       [&](const LdtkField& field) { return field.name == each.name; });
      if (known == fields.all.end()) {
        fields.all.push_back({each.name, each.type, fields.names.make(each.name), next_uid++});
      } else if (known->type != each.type) {
        known->type = "string";
      }
    }
  }
};

// An entity has no name but a field.
template <class Visit>
void each_entity(const TiledMap& map, std::size_t floor, std::size_t layer, Visit visit) {
  each_object(map, floor, layer, [&](TiledObject object) {
    object.properties.text("name", object.name);
    visit(object);
  });
}

inline Result<void> add_art_layers(LdtkProject& project, Identifiers& names) {
  const std::vector<MapArt::Layer>& art = project.map.art.layers;
  for (std::size_t index = art.size(); index-- > 0;) {
    std::set<std::size_t> used;
    for (const Grid<ArtCell>& floor : art[index].floors) {
      for (const ArtCell cell : floor.cells()) {
        if ((cell.turn() & 4) != 0) {
          return malformed(
              {"LDtk cannot turn a tile by a quarter, as the layer ", in_quotes(art[index].name),
               " needs; write tmx, or use rooms with no `rotate` and no turned tiles"});
        }
        if (cell) used.insert(cell.tileset() + 1);
      }
    }
    for (const std::size_t tileset : used)
      project.layers.push_back(
          {names.make(art[index].name), project.next_uid++, LdtkLayer::Holds::art, index, tileset});
  }
  return {};
}

inline Result<void> plan_project(LdtkProject& project) {
  using Holds = LdtkLayer::Holds;
  const TiledMap& map = project.map;
  const Atlas& atlas = map.atlas;
  project.tilesets = {
      {"warren", atlas.image, atlas.image_size, atlas.tile_size, atlas.margin, atlas.spacing}};
  project.tilesets.insert(project.tilesets.end(), map.art.tilesets.begin(), map.art.tilesets.end());
  for (const ArtTileset& tileset : project.tilesets) {
    if (tileset.tile_size == Size{project.grid(), project.grid()} && columns_of(tileset) > 0)
      continue;
    return malformed({"LDtk needs square tiles of one size, in an image of known size, and ",
                      in_quotes(tileset.image), " is ", tileset.image_size, " with tiles of ",
                      tileset.tile_size});
  }
  project.next_uid += to_int(project.tilesets.size());
  Identifiers names;
  const std::string terrain = names.make("terrain");
  for (std::size_t layer = map.object_layers; layer-- > 0;) {
    project.layers.push_back(
        {names.make(object_layer_words[layer]), project.next_uid++, Holds::objects, layer});
    for (std::size_t floor = 0; floor < map.objects.size(); ++floor) {
      each_entity(map, floor, layer, [&](const TiledObject& object) {
        project.define(project.entities[object.type], object.properties);
      });
    }
  }
  if (auto ok = add_art_layers(project, names); !ok) return ok;
  project.layers.push_back({names.make("tiles"), project.next_uid++, Holds::atlas});
  project.layers.push_back({terrain, project.next_uid++, Holds::values});
  project.define(project.level_fields, map.properties);
  return {};
}

}  // namespace warren::detail
