// Each type of value to and from JSON.
#pragma once

#include <fmt/format.h>

#include <limits>
#include <variant>

#include "warren/config/detail/option_text.hpp"
#include "warren/config/detail/records.hpp"
#include "warren/io/detail/json/document_reader.hpp"
#include "warren/model/mask.hpp"

namespace warren::detail::config {

// Sets the values that a JSON object gives. A key that is not in `options` is an error.
inline Result<void> set_from_json(const std::vector<Option>& options, std::string_view json);

// The same for parsed JSON, which may also have the keys `besides`. An error is left in its tree.
inline void set_from_json(const std::vector<Option>& options, JsonValue json,
                          std::vector<std::string_view> besides = {});

// Every value, as a JSON object that set_from_json reads. An unset optional is null.
inline std::string to_json(const std::vector<Option>& options);
inline std::string to_json(const Option& option);

// A record's first field, and those that differ from their defaults.
template <Record T>
std::vector<Option> telling_fields(T& record) {
  T blank;
  const std::vector<Option> fields = fields_of(record);
  const std::vector<Option> defaults = fields_of(blank);
  std::vector<Option> shown;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i == 0 || to_json(fields[i]) != to_json(defaults[i])) shown.push_back(fields[i]);
  }
  return shown;
}

template <Number T>
void read(JsonValue json, T* value) {
  *value = json.whole((std::numeric_limits<T>::min)(), (std::numeric_limits<T>::max)());
}
inline void read(JsonValue json, bool* flag) { *flag = json.flag(); }
inline void read(JsonValue json, std::string* name) { *name = json.text(); }
inline void read(JsonValue json, Size* size) {
  const auto [width, height] = json.wholes<2>("[width, height]", INT32_MIN, INT32_MAX);
  *size = {width, height};
}
inline void read(JsonValue json, Coordinates* at) {
  const auto [x, y] = json.wholes<2, std::int64_t>("[x, y]", INT64_MIN, INT64_MAX);
  *at = {x, y};
}
inline void read(JsonValue json, Interval* interval) {
  *interval = read_interval(json, INT32_MIN, INT32_MAX);
}
inline void read(JsonValue json, Count count) {
  const char* const form = R"(a number, [least, most], [least, null] or a range such as "1..")";
  Interval& value = *count.value;
  if (json.type() == JsonType::text) {
    if (!parse(json.text(), count)) json.expected(form);
  } else if (json.type() == JsonType::list && json.size() == 2) {
    value = any_number;
    int* end = &value.least;
    json.each_child([&](JsonValue number) {
      if (number) *end = number.whole(0, INT32_MAX);
      end = &value.most;
    });
  } else if (json.type() == JsonType::whole) {
    value.least = value.most = json.whole(0, INT32_MAX);
  } else {
    json.expected(form);
  }
}
inline void read(JsonValue json, RunLevel* run) {
  if (json.type() != JsonType::text || !parse(json.text(), run))
    json.expected(R"(a level of a run, such as "3/10")");
}
inline GraphFile read_graph_file(JsonValue json) {
  GraphFile file;
  const JsonValue path = json["file"] ? json["file"] : json;
  if (json["file"]) {
    json.allow_only(words("file", "weight"));
    if (json["weight"]) file.weight = json["weight"].whole(0, max_graph_weight);
  } else if (json.type() == JsonType::object) {
    append_json(file.text.emplace(), json);
    return file;
  }
  if (path.type() != JsonType::text || path.spelling().empty()) path.expected("a path or a graph");
  file.name = path.text();
  return file;
}
inline void read(JsonValue json, GraphSource* source) {
  *source = {};
  const auto add = [&](JsonValue entry) { source->files.push_back(read_graph_file(entry)); };
  if (json.type() == JsonType::list) return json.each(add);
  if (json.type() != JsonType::text || !json.text().empty()) add(json);
}
inline void read(JsonValue json, MaskSource* source) {
  *source = {};
  if (json.type() == JsonType::text) return read(json, &source->name);
  if (!json.is(JsonType::list, "a path or a list of rows")) return;
  source->text.emplace();
  json.each([&](JsonValue row) { source->text->append(row.text()).push_back('\n'); });
}
inline void read(JsonValue json, Point* at) {
  const auto [x, y] = json.wholes<2>("[x, y]", INT32_MIN, INT32_MAX);
  *at = {x, y};
}
inline void read(JsonValue json, const Choice& choice) {
  choice.set(json.choice<std::size_t>(choice.words));
}
inline void read(JsonValue json, TemplateSource* source) {
  if (json.type() == JsonType::text) return read(json, &source->name);
  json.allow_only(words("name", "text"));
  *source = {std::string(json.needed("name").text()), std::string(json.needed("text").text())};
}
// The library would refuse a missing name or a number out of range too, but cannot say where in the
// file it is.
template <Record T>
void read(JsonValue json, T* record) {
  if constexpr (std::same_as<T, SpecialRoom>) {
    if (json.type() == JsonType::text) {  // As its flag has it.
      if (!parse(json.text(), record) || record->role.empty()) json.expected("a name");
      return;
    }
  }
  const std::vector<Option> fields = fields_of(*record);
  set_from_json(fields, json);
  if (holds<std::string>(fields[0])) {
    const JsonValue name = json.needed(fields[0].name);
    if (name && name.text().empty()) name.expected("a name");
  }
  for (const Option& field : fields) {
    if (!field.bounds || !json[field.name]) continue;
    holds<Interval>(field) ? (void)read_interval(json[field.name], to_int(field.bounds->least),
                                                 to_int(field.bounds->most))
                           : (void)json[field.name].whole(field.bounds->least, field.bounds->most);
  }
}
template <class T>
void read(JsonValue json, std::vector<T>* list) {
  list->clear();
  json.each([&](JsonValue entry) { read(entry, &list->emplace_back()); });
}
inline void read(JsonValue json, ThemeFiles* themes) { read(json, &themes->files); }
inline void read(JsonValue json, PatternFile* patterns) {
  *patterns = {};
  if (json.type() == JsonType::text || json.is(JsonType::object, R"(a path, or {"name", "text"})"))
    read(json, &patterns->file);
}
inline void read(JsonValue json, Spawns* spawns) {
  if (json.type() == JsonType::flag) return read(json, &spawns->on);
  if (!json.is(JsonType::list, "true, false or a list of tables")) return;
  spawns->on = json.size() > 0;
  spawns->samples = spawns->samples && !spawns->on;
  if (spawns->on) read(json, &spawns->tables);
}
template <class T>
void read(JsonValue json, std::optional<T>* value) {
  read(json, &value->emplace());
}

template <std::integral T>
std::string json_of(const T* value) {
  return fmt::to_string(*value);
}
inline std::string json_of(const std::string* name) { return json_string(*name); }
inline std::string json_of(const Size* size) {
  return fmt::format("[{}, {}]", size->width, size->height);
}
inline std::string json_of(const Coordinates* at) { return json_pair(*at); }
inline std::string json_of(const Interval* interval) {
  return fmt::format("[{}, {}]", interval->least, interval->most);
}
inline std::string json_of(Count count) {
  return count.value->most == any_number.most ? fmt::format("[{}, null]", count.value->least)
                                              : json_of(count.value);
}
inline std::string json_of(const RunLevel* run) { return json_string(text_of(run)); }
// Of a whole dungeon, just the graph.
inline std::string json_of(const GraphFile* source) {
  JsonTree tree;
  if (!source->text || !parse_json(*source->text, tree)) return json_of(&source->name);
  std::string fields;
  for (const std::string_view key :
       words("start", "goals", "held", "story", "patterns", "doubts", "rooms", "links")) {
    const JsonValue value = JsonValue(tree, 0)[key];
    if (!value) continue;
    fields += fmt::format("{}\"{}\": ", fields.empty() ? "" : ", ", key);
    append_json(fields, value);
  }
  const JsonValue own = JsonValue(tree, 0)["weight"];
  if (source->weight || own) {
    fields += fields.empty() ? "\"weight\": " : ", \"weight\": ";
    source->weight ? (void)(fields += std::to_string(*source->weight)) : append_json(fields, own);
  }
  return "{" + fields + "}";
}
inline std::string json_of(const GraphSource* source) {
  std::string all;
  for (const GraphFile& file : source->files) all += (all.empty() ? "" : ", ") + json_of(&file);
  return all.empty() ? "\"\"" : source->files.size() == 1 ? all : "[" + all + "]";
}
inline std::string json_of(const MaskSource* source) {
  const Result<Mask> mask = read_mask(source->text.value_or(""));
  if (!mask) return json_of(&source->name);
  std::string rows;
  for (int y = 0; y < mask->height(); ++y) {
    rows += y == 0 ? "[\"" : "\", \"";
    for (const bool free : mask->row(y)) rows += free ? '.' : '#';
  }
  return rows + "\"]";
}
inline std::string json_of(const Point* at) { return fmt::format("[{}, {}]", at->x, at->y); }
inline std::string json_of(const Choice& choice) { return json_string(text_of(choice)); }
inline std::string json_of(const TemplateSource* source) {
  if (!source->text) return json_of(&source->name);
  return fmt::format(R"({{"name": {}, "text": {}}})", json_of(&source->name),
                     json_of(&*source->text));
}
template <Record T>
std::string json_of(const T* record) {
  T copy = *record;
  return to_json(telling_fields(copy));
}
template <class T>
std::string json_of(const std::vector<T>* list) {
  std::string entries;
  for (const T& entry : *list) entries += (entries.empty() ? "" : ", ") + json_of(&entry);
  return "[" + entries + "]";
}
inline std::string json_of(const ThemeFiles* themes) { return json_of(&themes->files); }
inline std::string json_of(const PatternFile* patterns) {
  return patterns->file.text || !patterns->file.name.empty() ? json_of(&patterns->file) : "null";
}
inline std::string json_of(const Spawns* spawns) {
  return spawns->on ? json_of(&spawns->tables) : "[]";
}
template <class T>
std::string json_of(const std::optional<T>* value) {
  return *value ? json_of(&**value) : "null";
}

inline Result<void> set_from_json(const std::vector<Option>& options, std::string_view json) {
  JsonTree tree;
  if (auto ok = parse_json(json, tree); !ok) return ok;
  set_from_json(options, JsonValue(tree, 0));
  if (tree.error) return *tree.error;
  return {};
}

inline void set_from_json(const std::vector<Option>& options, JsonValue json,
                          std::vector<std::string_view> besides) {
  for (const Option& option : options) besides.push_back(option.name);
  json.allow_only(besides);
  for (const Option& option : options) {
    const JsonValue value = json[option.name];
    if (value) std::visit([&](const auto& field) { read(value, field); }, option.field);
  }
}

inline std::string to_json(const Option& option) {
  return std::visit([](const auto& field) { return json_of(field); }, option.field);
}

inline std::string to_json(const std::vector<Option>& options) {
  std::string fields;
  for (const Option& option : options) {
    fields += fmt::format("{}\"{}\": {}", fields.empty() ? "" : ", ", option.name, to_json(option));
  }
  return "{" + fields + "}";
}

}  // namespace warren::detail::config
