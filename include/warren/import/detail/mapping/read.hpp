// Reads a mapping's file.
#pragma once

#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/io/detail/json/gravity.hpp"

namespace warren::detail {

inline constexpr std::string_view usual_mapping = "warren-mapping.json";

// A value, a list of them, "$field", or {"from": "field", "Its value": "what that stands for"}.
inline GivenProperty read_given(JsonValue json) {
  GivenProperty given = {folded(json.key())};
  const auto text_of = [](JsonValue value) {
    if (!value || value.type() >= JsonType::list)
      value.expected("a string, a number, true or false");
    return std::string(value.spelling());
  };
  const auto lines_of = [&](JsonValue value) {
    if (value.type() != JsonType::list) return text_of(value);
    std::string lines;
    value.each([&](JsonValue each) { lines += (each.place() > 0 ? "\n" : "") + text_of(each); });
    return lines;
  };
  if (json.type() == JsonType::object) {
    const std::string_view from = json.needed("from").text();
    given.fields = {folded(from.substr(from.starts_with('$') ? 1 : 0))};
    json.each_child([&](JsonValue each) {
      if (each.key() != "from") given.words.emplace_back(folded(each.key()), lines_of(each));
    });
  } else if (json.type() == JsonType::list) {
    given.text = lines_of(json);
  } else if (given.text = text_of(json); given.text.starts_with('$')) {
    for (const std::string_view field : split_at(given.text, ","))
      given.fields.push_back(folded(field.substr(field.starts_with('$') ? 1 : 0)));
  }
  return given;
}

inline void read_table(JsonValue json, MappingTable& table, bool of_layers = false) {
  if (!json.is(JsonType::object, "an object")) return;
  std::vector<std::string_view> known = {"ignore"};
  for (const Words some :
       {Words(tile_names), Words(side_tile_words), Words(trait_words), Words(object_classes)}) {
    for (const std::string_view word : some) {
      if (!is_among(word, known)) known.push_back(word);
    }
  }
  std::vector<std::string_view> allowed(object_properties.begin(), object_properties.end());
  if (of_layers) allowed.emplace_back("art");
  json.each_child([&](JsonValue entry) {
    if (entry.key().size() > 2'000) return json.refuse("a line's name is at most 2000 bytes");
    MappingLine line = {std::string(entry.key()), Selector(entry.key())};
    const bool full = entry.type() == JsonType::object;
    line.is = folded((full ? entry.needed("is") : entry).text());
    if (const std::string_view word = usual_side_word(line.is); !word.empty()) line.is = word;
    if (!is_among(line.is, known))
      entry.refuse(say({in_quotes(line.is), " is unknown; ", suggestion(line.is, known)}));
    if (full) {
      entry.allow_only(allowed);
      line.art = !entry["art"] || entry["art"].flag();
      entry.each_child([&](JsonValue each) {
        if (each.key() != "is" && is_among(each.key(), object_properties))
          line.gives.push_back(read_given(each));
      });
    }
    if (!line.gives.empty() && line.is != "ignore" && !line.makes_objects_of_tiles())
      entry.refuse(say({in_quotes(line.is), " is terrain, which has no properties"}));
    if (!table.add(std::move(line))) entry.refuse("it is given twice");
  });
  if (table.is_too_long())
    json.refuse(say({"at most ", MappingTable::most_selectors, " lines may be more than a name"}));
}

// One string, or a list of them.
inline std::vector<std::string> read_names(JsonValue json) {
  std::vector<std::string> names;
  const auto add = [&](JsonValue name) {
    if (trimmed(name.text()).empty()) name.expected("a name");
    names.emplace_back(name.text());
  };
  json.type() == JsonType::text ? add(json) : json.each(add);
  if (names.size() > 1'000) json.refuse("it has more than 1000 names", ErrorCode::too_large);
  return names;
}

inline void read_fields(JsonValue root, Mapping& mapping) {
  root.allow_only(words("layers", "tiles", "otherwise", "objects", "properties", "levels", "start",
                        "goal", "harmless", "world", "gravity"));
  if (root["gravity"]) {
    mapping.gravity = read_gravity(root["gravity"]);
    mapping.side_view = true;
  }
  if (root["otherwise"]) mapping.otherwise = folded(root["otherwise"].text());
  if (root["otherwise"] && !built_in_tile(mapping.otherwise))
    root["otherwise"].refuse(suggestion(mapping.otherwise, tile_names));
  read_table(root["layers"], mapping.layers, true);
  read_table(root["tiles"], mapping.tiles);
  read_table(root["objects"], mapping.objects);
  for (const std::string& name : read_names(root["harmless"]))
    mapping.harmless.insert(folded(name));
  mapping.world = root["world"].text();
  if (root["levels"]) root["levels"].allow_only(words("only", "skip"));
  for (const std::string& name : read_names(root["levels"]["only"])) mapping.only.push_back({name});
  for (const std::string& name : read_names(root["levels"]["skip"])) mapping.skip.push_back({name});
  for (const MarkerKind kind : {MarkerKind::start, MarkerKind::goal}) {
    const JsonValue given = root[marker_words[kind]];
    for (const std::string& text : read_names(given)) {
      const std::optional<GivenEnd> end = parse_end(text);
      if (!end) return given.refuse(say({in_quotes(text), " must be ", forms_of_an_end}));
      mapping.ends[kind].push_back(*end);
    }
  }
  if (root["properties"].is(JsonType::object, "an object"))
    root["properties"].each_child(
        [&](JsonValue each) { mapping.properties.push_back(read_given(each)); });
}

// For the maps in `folder`, which ends in a slash unless it is empty. It lasts as long as
// `importing`.
inline const Mapping& read_mapping(Importing& importing, std::string_view folder) {
  const bool given = !importing.options.mapping.empty();
  const std::string path = given ? importing.options.mapping : say({folder, usual_mapping});
  std::shared_ptr<Mapping>& mapping = importing.mappings[path];
  importing.no_mapping_at = mapping && !mapping->found ? path : "";
  if (mapping) return *mapping;
  mapping = std::make_shared<Mapping>();
  mapping->path = path;
  for (const std::string& name : importing.options.harmless) mapping->harmless.insert(folded(name));
  mapping->side_view = importing.options.figures != Figures();
  const Result<std::string> text = read_through(importing.options.files, path, 1'048'576);
  if (!text) {
    if (given || text.error().code != ErrorCode::file)
      importing.refuse({text.error().message}, text.error().code);
    importing.no_mapping_at = path;
    return *mapping;
  }
  mapping->found = true;
  importing.use(path);
  JsonTree tree;
  if (auto ok = parse_json(*text, tree); ok) {
    read_fields({tree, 0}, *mapping);
  } else {
    tree.error = ok.error();
  }
  if (tree.error) importing.refuse({path, ": ", tree.error->message});
  return *mapping;
}

}  // namespace warren::detail
