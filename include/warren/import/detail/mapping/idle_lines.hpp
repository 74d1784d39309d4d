// Refuses a line of the mapping that matches nothing in a level, where it was plainly meant to. One
// mapping serves many maps, so a line that is merely not needed here is no fault.
#pragma once

#include <map>
#include <set>

#include "warren/import/detail/mapping/mapping.hpp"

namespace warren::detail {

// `names` are the level's own, by their small letters.
inline void refuse_slips(Importing& importing, const EditorFile& file, const Mapping::Table& table,
                         const std::map<std::string, std::string_view>& names, const char* what) {
  constexpr std::size_t most_pairs = 100'000;
  if (table.size() * names.size() > most_pairs) return;
  const auto letters = [](std::string name) {
    std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; });
    return name;
  };
  for (const auto& [line, meant] : table) {
    if (meant == "ignore" || names.contains(line) || line.size() < 4 || line.size() > 40) continue;
    for (const auto& [small, name] : names) {
      if (table.contains(small) || small.size() > 41 || edit_distance(line, small) > 1 ||
          letters(line) == letters(small))
        continue;
      importing.refuse({file.path, ": no ", what, " is called ", in_quotes(line),
                        ", as the mapping has it; did you mean ", in_quotes(name), "?"});
    }
  }
}

inline void refuse_idle_lines(Importing& importing, const EditorFile& file,
                              const Mapping& mapping) {
  std::map<std::string, std::string_view> layers;
  std::map<std::string, std::string_view> classes;
  bool has_values = false;
  for (const EditorMap& map : file.maps) {
    for (const EditorLayer& layer : map.layers) layers[folded(layer.name)] = layer.name;
    for (const EditorObject& object : map.objects) {
      layers[folded(object.layer)] = object.layer;
      const bool known = is_among(folded(object.type), object_classes);
      if (!known) classes[folded(object.type)] = object.type;
    }
  }
  refuse_slips(importing, file, mapping.layers, layers, "layer");
  refuse_slips(importing, file, mapping.objects, classes, "class of object");

  std::set<std::string> tile_classes;
  for (const EditorTileset& tileset : file.tilesets) {
    has_values |= tileset.values;
    for (const auto& entry : tileset.tiles) tile_classes.insert(folded(entry.second.type));
  }
  // With no other word on its tiles, a map can only have been meant by a number.
  tile_classes.erase("");
  for (const auto& [line, meant] : mapping.tiles) {
    if (has_values || !tile_classes.empty() || !mapping.layers.empty() ||
        line.find_first_not_of("0123456789") != line.npos)
      continue;
    importing.refuse(
        {file.path, ": the mapping's tile ", in_quotes(line),
         " matches nothing, since a bare number is an IntGrid's value; a tile's id is written ",
         in_quotes("#" + line)});
  }
}

}  // namespace warren::detail
