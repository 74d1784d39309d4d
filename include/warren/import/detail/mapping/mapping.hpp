// The file that says what a designer's layers, tiles and objects mean. docs/editors.md describes
// it.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/import/detail/editor_file.hpp"
#include "warren/io/detail/traits.hpp"

namespace warren::detail {

inline std::optional<Tile> built_in_tile(std::string_view name) {
  if (!is_among(name, tile_names)) return std::nullopt;
  return static_cast<Tile>(index_of(name, tile_names));
}

// Three of their own, then the kinds of link, and then those of marker.
inline constexpr auto object_classes = [] {
  std::array<std::string_view, 3 + link_words.size() + marker_words.size()> all = {"room", "solid",
                                                                                   "doorway"};
  std::copy(marker_words.begin(), marker_words.end(),
            std::copy(link_words.begin(), link_words.end(), all.begin() + 3));
  return all;
}();

struct Mapping {
  using Table = std::map<std::string, std::string>;  // All in small letters.

  Table layers;
  Table tiles;
  Table objects;
  std::string otherwise;
  EditorProperties properties;     // Of each map that does not have its own.
  std::set<std::string> harmless;  // Names that are no cause for doubt: see level/clues.hpp.
  std::string world;               // The one to read as a level, in a project of several.

  // Empty if the table lacks it.
  static std::string_view look_up(const Table& table, std::string_view name) {
    const auto found = table.find(folded(name));
    return found == table.end() ? std::string_view() : std::string_view(found->second);
  }

  [[nodiscard]] bool is_harmless(std::string_view name) const {
    return harmless.contains(folded(name));
  }
  [[nodiscard]] bool ignores(std::string_view layer) const {
    return look_up(layers, layer) == "ignore";
  }

  // In Warren's words if it is one of them. Empty for an object that is to be left out.
  [[nodiscard]] std::string class_of(const EditorObject& object) const {
    const std::string_view meant = look_up(objects, object.type);
    return meant == "ignore" || ignores(object.layer) ? ""
           : meant.empty()                            ? folded(object.type)
                                                      : std::string(meant);
  }
};

inline Mapping::Table read_table(JsonValue json, Words known) {
  Mapping::Table table;
  if (!json.is(JsonType::object, "an object")) return table;
  json.each_child([&](JsonValue entry) {
    const std::string meant = folded(entry.text());
    if (!is_among(meant, known))
      entry.refuse(say({in_quotes(meant), " is unknown; ", suggestion(meant, known)}));
    if (!table.emplace(folded(entry.key()), meant).second) entry.refuse("it is given twice");
  });
  return table;
}

// For the map at `path`.
inline Mapping read_mapping(Importing& importing, const std::string& path) {
  const bool given = !importing.options.mapping.empty();
  const std::string own =
      given ? importing.options.mapping : folder_of(path) + "warren-mapping.json";
  const Result<std::string> text = read_through(importing.options.files, own, 1'048'576);
  if (!text) {
    if (given || text.error().code != ErrorCode::file)
      importing.refuse({text.error().message}, text.error().code);
    return {};
  }
  importing.use(own);
  JsonTree tree;
  if (auto ok = parse_json(*text, tree); !ok) {
    importing.refuse({own, ": ", ok.error().message});
    return {};
  }
  const JsonValue root(tree, 0);
  root.allow_only(
      words("layers", "tiles", "otherwise", "objects", "properties", "harmless", "world"));
  std::vector<std::string_view> tiles(tile_names.begin(), tile_names.end());
  Mapping mapping;
  if (root["otherwise"]) mapping.otherwise = folded(root["otherwise"].text());
  if (root["otherwise"] && !built_in_tile(mapping.otherwise))
    root["otherwise"].refuse(suggestion(mapping.otherwise, tiles));
  for (const std::string_view trait : trait_words) tiles.push_back(trait);
  tiles.emplace_back("ignore");
  std::vector<std::string_view> objects(object_classes.begin(), object_classes.end());
  objects.emplace_back("ignore");
  mapping.layers = read_table(root["layers"], tiles);
  mapping.tiles = read_table(root["tiles"], tiles);
  mapping.objects = read_table(root["objects"], objects);
  root["harmless"].each([&](JsonValue name) {
    if (folded(name.text()).empty()) name.expected("a name");
    mapping.harmless.insert(folded(name.text()));
  });
  mapping.world = root["world"].text();
  if (root["properties"].is(JsonType::object, "an object")) {
    root["properties"].each_child([&](JsonValue each) {
      if (each.type() >= JsonType::list) each.expected("a string, a number, true or false");
      set_property(mapping.properties, each.key(), each.spelling());
    });
  }
  if (tree.error) importing.refuse({own, ": ", tree.error->message});
  return mapping;
}

}  // namespace warren::detail
