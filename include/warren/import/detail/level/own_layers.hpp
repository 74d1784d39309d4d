// Tells the layers of art that Warren wrote into an export from those that were added since.
#pragma once

#include <set>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/export_words.hpp"

namespace warren::detail {

// 1.1 did not list them. But both editors number layers as they are made, and Warren made its art
// between the terrain and the rooms.
inline bool was_made_as_art(const EditorFile& file, const EditorLayer& layer, int floor) {
  const auto number = [&](const std::string& name) {
    const auto found = file.layer_numbers.find(name);
    return found == file.layer_numbers.end() ? 0 : found->second;
  };
  const std::string suffix = floor == 0 ? "" : say({" ", floor});
  const int terrain = number("terrain" + suffix);
  const int rooms = number("rooms" + suffix);
  const int doors = number("doors" + suffix);
  return lesser(terrain, rooms) > 0 && (doors == rooms + 1 || doors < rooms) &&
         number(layer.name) > lesser(terrain, rooms) &&
         number(layer.name) < greater(terrain, rooms);
}

// By layer of the map, which must be an export.
inline std::vector<bool> own_art_of(const EditorFile& file, const EditorMap& map) {
  const auto list = map.properties.find("art_layers");
  const bool listed = list != map.properties.end();
  std::set<std::string_view> names;
  if (listed) {
    for (const std::string_view name : split_at(list->second.value, "\n")) names.insert(name);
  }
  std::vector<bool> own(map.layers.size());
  std::set<std::string_view> seen;
  int floor = 0;
  for (std::size_t i = 0; i < map.layers.size(); ++i) {
    const EditorLayer& layer = map.layers[i];
    floor = floor_of_terrain(layer).value_or(floor);
    if (floor_of_terrain(layer) || !seen.insert(layer.name).second) continue;
    const std::string suffix = floor == 0 ? "" : say({" ", floor});
    if (!layer.name.ends_with(suffix)) continue;
    const std::string name =
        replaced(layer.name.substr(0, layer.name.size() - suffix.size()), "\n", newline_sign);
    own[i] = listed ? names.contains(trimmed(name))
                    : map.properties.contains("recipe") && was_made_as_art(file, layer, floor);
  }
  return own;
}

// The top layer only repeats the terrain, so it must not say otherwise.
inline void compare_top(EditorMap& map, const EditorFile& file, const EditorLayer& top,
                        const EditorLayer& terrain) {
  const auto type_of = [&](ArtCell cell) {
    if (!cell) return std::string_view();
    const std::map<int, EditorTile>& tiles = file.tilesets[cell.tileset()].tiles;
    return tiles.contains(cell.id()) ? std::string_view(tiles.at(cell.id()).type) : "";
  };
  for (const Point at : points_in(top.area())) {
    const ArtCell cell = top.cells[at - top.corner];
    if (!cell || type_of(cell) == type_of(terrain.cells.get(at - terrain.corner))) continue;
    return map.doubts.push_back(
        {at, floor_of_terrain(terrain).value_or(0),
         say({"the layers ", in_quotes(top.name), " and ", in_quotes(terrain.name), " differ"}),
         "; erase that tile of the first, or paint both alike"});
  }
}

// Their names were the rooms', and say nothing of this level; but a mapping's line for one holds.
// Those that Warren added to show the terrain are taken out.
inline void settle_own_art(EditorFile& file, EditorMap& map, const Mapping& mapping) {
  const std::vector<bool> own = own_art_of(file, map);
  const EditorLayer* terrain = nullptr;
  std::vector<bool> repeats(own.size());
  for (std::size_t i = 0; i < own.size(); ++i) {
    EditorLayer& layer = map.layers[i];
    if (floor_of_terrain(layer)) terrain = &layer;
    if (!own[i] || mapping.layers.find({folded(layer.name)}) != nullptr) continue;
    const bool is_top = layer.name.starts_with(top_layer);
    if (is_top && terrain != nullptr && !terrain->values) compare_top(map, file, layer, *terrain);
    repeats[i] = is_top || layer.name.starts_with(ground_layer);
    if (!mapping.is_harmless(layer.name)) layer.name = "the rooms' art";
  }
  for (std::size_t i = own.size(); i-- > 0;) {
    if (repeats[i]) map.layers.erase(map.layers.begin() + static_cast<std::ptrdiff_t>(i));
  }
}

}  // namespace warren::detail
