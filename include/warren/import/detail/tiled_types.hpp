// Tiled's properties, and the classes and enums that only its project defines.
#pragma once

#include <algorithm>
#include <charconv>
#include <filesystem>
#include <map>
#include <memory>
#include <set>
#include <system_error>

#include "warren/import/detail/element.hpp"
#include "warren/import/detail/property_values.hpp"

namespace warren::detail {

using PropertyValues = std::vector<PropertyValue>;

inline PropertyValue read_property(const Element& element, std::size_t depth);

// JSON gives a class's members no types, so these are a guess until the project is asked.
inline void read_json_value(const Element& json, PropertyValue& value, std::size_t depth) {
  if (value.type.empty()) {
    value.type = json.is(JsonType::flag)       ? "bool"
                 : json.is(JsonType::whole)    ? "int"
                 : json.is(JsonType::fraction) ? "float"
                                               : "string";
  }
  if (json.is(JsonType::list)) {
    value.type = "list";
    json.each("", [&](const Element& item) {
      if (item.is(JsonType::object)) return value.parts.push_back(read_property(item, depth + 1));
      read_json_value(item, value.parts.emplace_back(), depth + 1);
    });
  } else if (json.is(JsonType::object)) {
    value.type = "class";
    json.each_field([&](std::string_view name, const Element& member) {
      read_json_value(member, value.parts.emplace_back(PropertyValue{std::string(name)}),
                      depth + 1);
    });
  } else {
    value.text = json.content();
    if (value.type == "string" || value.type == "file") value.path = folder_of(json.file());
  }
}

inline PropertyValues read_properties(const Element& owner, std::size_t depth = 0) {
  PropertyValues all;
  owner["properties"].each("property",
                           [&](const Element& each) { all.push_back(read_property(each, depth)); });
  return all;
}

// A property, an item of a list, or a member as a project defines it. Until the value is completed,
// its `path` is the folder of the file that gives it.
inline PropertyValue read_property(const Element& element, std::size_t depth) {
  PropertyValue value = {
      .name = std::string(element.text("name")),
      .type = std::string(element.text("type")),
      .custom =
          std::string(element.text(element.has("propertyType") ? "propertyType" : "propertytype"))};
  if (depth == max_json_depth) {
    element.refuse({"properties are more than ", max_json_depth, " deep"});
  } else if (!element.is_xml()) {
    read_json_value(element["value"], value, depth);
  } else if (value.type == "class" || element["properties"]) {
    value.type = "class";
    value.parts = read_properties(element, depth + 1);
  } else if (value.type == "list" || element["item"]) {
    value.type = "list";
    element.each("item", [&](const Element& item) {
      value.parts.push_back(read_property(item, depth + 1));
    });
  } else {
    if (value.type.empty()) value.type = "string";
    value.text = element.has("value")     ? element.text("value")
                 : element.has("default") ? element.text("default")
                                          : element.content();
    if (value.type == "file") value.path = folder_of(element.file());
  }
  return value;
}

// Adds what `own` lacks. A class takes the members that it lacks.
inline void inherit(PropertyValues& own, const PropertyValues& from) {
  if (from.empty()) return;
  std::map<std::string, std::size_t> places;
  for (std::size_t i = 0; i < own.size(); ++i) places[own[i].name] = i;
  for (const PropertyValue& value : from) {
    const auto known = places.find(value.name);
    if (known == places.end()) {
      own.push_back(value);
    } else if (own[known->second].type == "class" && value.type == "class") {
      inherit(own[known->second].parts, value.parts);
    }
  }
}

class TiledTypes {
 public:
  // Whether the project defines any.
  bool read(Importing& importing, const std::string& path) {
    ParsedFile parsed(importing, path);
    const Element root(parsed);
    if (!root.is(JsonType::object) || root.has("orientation") || root.has("jsonVersion"))
      root.refuse({"this is not a project of Tiled's"});
    root["propertyTypes"].each("", [&](const Element& each) {
      Type& type = types_[std::string(each.text("name"))];
      type.flags = each.flag("valuesAsFlags", false);
      each["values"].each("",
                          [&](const Element& word) { type.words.emplace_back(word.content()); });
      each["useAs"].each("", [&](const Element& use) { type.uses.emplace(use.content()); });
      each["members"].each(
          "", [&](const Element& member) { type.members.push_back(read_property(member, 0)); });
    });
    // Before 1.9, the classes of objects had a file of their own.
    if (const std::string own(root.text("objectTypesFile")); !own.empty()) {
      ParsedFile listed(importing, path_within(folder_of(path), own),
                        path + ": its object types are missing");
      Element(listed).each("objecttype", [&](const Element& each) {
        PropertyValues members;
        each.each("property", "properties",
                  [&](const Element& member) { members.push_back(read_property(member, 0)); });
        types_.emplace(each.text("name"), Type{std::move(members), {"object", "tile"}});
      });
    }
    return !types_.empty();
  }

  // `use` is Tiled's word for the owner, such as "object" or "layer".
  void add_defaults(PropertyValues& values, std::string_view name, std::string_view use) const {
    const auto found = types_.find(name);
    if (found == types_.end()) return;
    const Type& type = found->second;
    if (type.uses.empty() || type.uses.contains(use)) inherit(values, type.members);
  }

  // Gives each class its defaults, each enum its words, and each file its path.
  void complete(Importing& importing, std::string_view place, PropertyValues& values,
                std::size_t depth = 0) const {
    if (depth == 2 * max_json_depth) return importing.refuse({place, ": a class contains itself"});
    for (PropertyValue& value : values) {
      if (importing.error) return;
      const auto found = types_.find(value.custom);
      value.defined = found != types_.end();
      if (value.defined && value.type == "class") {
        if (!importing.spend_bytes(place, bytes_of(found->second.members))) return;
        take_types(value.parts, found->second.members);
        inherit(value.parts, found->second.members);
      } else if (value.defined && value.is_plain()) {
        name_enum(value, found->second);
      }
      value.path = value.type == "file" ? importing.named_by(value.path, value.text) : "";
      complete(importing, place, value.parts, depth + 1);
    }
  }

 private:
  struct Type {
    PropertyValues members = {};
    std::set<std::string, std::less<>> uses = {};
    std::vector<std::string> words = {};  // Of an enum.
    bool flags = false;
  };

  static void take_types(PropertyValues& own, const PropertyValues& members) {
    std::map<std::string_view, const PropertyValue*> by_name;
    for (const PropertyValue& member : members) by_name[member.name] = &member;
    for (PropertyValue& value : own) {
      const auto found = by_name.find(value.name);
      if (found == by_name.end() || !value.custom.empty()) continue;
      const PropertyValue& member = *found->second;
      const bool guessed =
          (value.type == "int" && (member.type == "float" || member.type == "object")) ||
          (value.type == "string" && (member.type == "file" || member.type == "color"));
      if (guessed) value.type = member.type;
      if (value.type == member.type) value.custom = member.custom;
    }
  }

  // Flags are a list.
  static void name_enum(PropertyValue& value, const Type& type) {
    if (value.type == "string" && type.flags) {
      value.words = value.text;
      std::replace(value.words->begin(), value.words->end(), ',', '\n');
    }
    std::uint64_t number = 0;
    const char* const end = value.text.data() + value.text.size();
    if (value.type != "int" || std::from_chars(value.text.data(), end, number).ptr != end) return;
    if (!type.flags && number < type.words.size()) value.words = type.words[number];
    if (!type.flags) return;
    std::string lines;
    for (std::size_t bit = 0; number != 0; ++bit, number >>= 1) {
      if ((number & 1) == 0) continue;
      if (bit >= type.words.size()) return;
      lines.append(lines.empty() ? "" : "\n").append(type.words[bit]);
    }
    value.words = std::move(lines);
  }

  std::map<std::string, Type, std::less<>> types_;
};

// The projects in the folder, or in the nearest above it that has any.
inline std::vector<std::string> projects_near(const ImportOptions& options, std::string folder) {
  std::error_code unknown;
  const std::filesystem::path whole =
      std::filesystem::absolute(path_of(folder.empty() ? "." : folder), unknown).lexically_normal();
  std::vector<std::string> found;
  for (auto left = greater<std::ptrdiff_t>(1, std::distance(whole.begin(), whole.end()));
       left > 0 && found.empty(); --left) {
    const auto names = list_through(options.folders, folder.empty() ? "." : folder);
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
      if (extension_of(name) == ".tiled-project" && !name.starts_with("._"))
        found.push_back(path_within(folder, name));
    }
    folder = path_within(folder, "..");
  }
  std::sort(found.begin(), found.end());
  return found;
}

// For the map at `path`. It lasts as long as the import.
inline const TiledTypes& types_for(Importing& importing, const std::string& path) {
  const std::string& given = importing.options.project;
  std::shared_ptr<const TiledTypes>& known = importing.tiled_types[folder_of(path)];
  if (known) return *known;
  known = std::make_shared<TiledTypes>();
  std::string chosen;
  for (const std::string& project :
       given.empty() ? projects_near(importing.options, folder_of(path)) : std::vector{given}) {
    const auto types = std::make_shared<TiledTypes>();
    if (!types->read(importing, project)) continue;
    if (!chosen.empty())
      importing.refuse({path, ": both ", chosen, " and ", project,
                        " define classes; name its own with the option project"});
    chosen = project;
    known = types;
  }
  return *known;
}

}  // namespace warren::detail
