// What an LDtk project of a dungeon defines: its tilesets, layers, entities and their fields.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/io/detail/ldtk/fields.hpp"
#include "warren/io/detail/tiled/parts.hpp"

namespace warren::detail {

struct LdtkLayer {
  enum class Holds : std::uint8_t { objects, art, atlas, top, values };
  std::string identifier;
  int uid;
  Holds holds;
  std::size_t index = 0;    // Among the map's object layers, or its art layers.
  std::size_t tileset = 0;  // A layer has only one.

  [[nodiscard]] const char* type() const {
    return holds == Holds::objects ? "Entities" : holds == Holds::values ? "IntGrid" : "Tiles";
  }
  [[nodiscard]] bool has_tiles() const { return holds != Holds::objects && holds != Holds::values; }
};

struct LdtkProject {
  const TiledMap& map;
  // The atlas, and then the art's. A uid is an index plus 1.
  std::vector<ArtTileset> tilesets = {};
  std::vector<LdtkLayer> layers = {};  // From the top down.
  std::map<std::string_view, LdtkFields> entities = {};
  TiledProperties level_properties = {};
  LdtkFields level_fields = {};
  std::map<std::string, LdtkEnum> enums = {};
  int next_uid = 1;

  [[nodiscard]] int grid() const { return map.atlas.tile_size.width; }
  [[nodiscard]] ArtLook look(const LdtkLayer& layer) const {
    if (layer.holds != LdtkLayer::Holds::art) return {};
    ArtLook own = map.art.layers[layer.index].look;
    own.offset = own.offset + tilesets[layer.tileset].offset;
    return own;
  }

  void define(LdtkFields& fields, const TiledProperties& properties) {
    if (fields.uid == 0) fields.uid = next_uid++;
    for (const PropertyValue& each : properties.all) {
      const LdtkType type = type_of(each);
      auto field = std::find_if(fields.all.begin(), fields.all.end(),
                                [&](const LdtkField& known) { return known.name == each.name; });
      if (field == fields.all.end())
        field =
            fields.all.insert(field, {each.name, type, fields.names.make(each.name), next_uid++});
      const LdtkType before = std::exchange(field->type, common_type(field->type, type));
      if (field->type.word == "string" && before.word != "string" && !before.word.empty())
        lose_type(each.name);
      note(each, *field);
      for (const PropertyValue& entry : each.parts) note(entry, *field);
    }
  }

 private:
  void lose_type(const std::string& name) const {
    map.lose({"LDtk has no one type for the values of ", in_quotes(name), ", so they are plain"});
  }

  void note(const PropertyValue& value, const LdtkField& field) {
    if (value.type == "list") return;
    if (value.custom != field.type.custom ||
        (field.type.word == "string" && value.type != "string"))
      lose_type(field.name);
    if (value.type == "color" && value.text.size() > 7 && folded(value.text.substr(1, 2)) != "ff")
      map.lose({"LDtk's colours have no alpha, so ", in_quotes(field.name), " is opaque"});
    if (field.type.custom.empty()) return;
    LdtkEnum& known = enums[field.type.custom];
    if (known.uid == 0) known.uid = next_uid++;
    if (!value.text.empty()) known.values.insert(value.text);
  }
};

// An entity has no name but a field.
template <class Visit>
void each_entity(const TiledMap& map, std::size_t floor, std::size_t layer, Visit visit) {
  each_object(map, floor, layer, [&](TiledObject object) {
    for (PropertyValue& value : std::exchange(object.properties.all, {}))
      add_flat(map, std::move(value), object.properties.all);
    object.properties.text("name", object.name);
    visit(object);
  });
}

inline void note_lost_art(const TiledMap& map, const MapArt::Layer& layer, const ArtTileset& art) {
  if (!layer.look.tint.empty() || !layer.look.blend.empty())
    map.lose({"LDtk cannot tint or blend a layer, so ", in_quotes(layer.name), " is plain"});
  if (!art.tiles.empty())
    map.lose({"LDtk has no collision shapes or animations, so those of the tileset ",
              in_quotes(art.name), " are left out"});
  if (!art.clear_colour.empty())
    map.lose(
        {"LDtk has no transparent colour, so that of the tileset ", in_quotes(art.name), " shows"});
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
    for (const std::size_t tileset : used) {
      note_lost_art(project.map, art[index], project.tilesets[tileset]);
      project.layers.push_back(
          {names.make(art[index].name), project.next_uid++, LdtkLayer::Holds::art, index, tileset});
    }
  }
  return {};
}

inline Result<void> plan_project(LdtkProject& project) {
  using Holds = LdtkLayer::Holds;
  const TiledMap& map = project.map;
  const Atlas& atlas = map.atlas;
  project.tilesets = {tileset_of(atlas)};
  project.tilesets.insert(project.tilesets.end(), map.art.tilesets.begin(), map.art.tilesets.end());
  for (const ArtTileset& tileset : project.tilesets) {
    if (tileset.image.empty() || (tileset.tile_size == Size{project.grid(), project.grid()} &&
                                  tileset.ldtk_grid().width > 0))
      continue;
    return malformed({"LDtk needs square tiles of one size, in an image of known size, and ",
                      in_quotes(tileset.image), " is ", tileset.image_size, " with tiles of ",
                      tileset.tile_size});
  }
  for (const std::vector<int>& ids : map.ids) {
    for (const int id : ids) {
      if (id != no_tile && id_in(id, grid_of(atlas), project.tilesets[0].ldtk_grid()) < 0)
        return malformed({"LDtk would not find the atlas's tile ", id,
                          "; give the image its margin at the right and bottom too"});
    }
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
  if (!map.art.topped.empty())
    project.layers.push_back({names.make(top_layer), project.next_uid++, Holds::top});
  if (auto ok = add_art_layers(project, names); !ok) return ok;
  project.layers.push_back({names.make("tiles"), project.next_uid++, Holds::atlas});
  project.layers.push_back({terrain, project.next_uid++, Holds::values});
  project.level_properties = map.properties;
  std::string art;
  for (const LdtkLayer& layer : project.layers) {
    if (layer.has_tiles() && !map.art.layers.empty()) art.append(layer.identifier).append("\n");
  }
  project.level_properties.text("art_layers", trimmed(art));
  project.define(project.level_fields, project.level_properties);
  return {};
}

}  // namespace warren::detail
