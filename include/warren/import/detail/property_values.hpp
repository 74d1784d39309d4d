// Makes text of an editor's typed values, which is all that Warren's own names need.
#pragma once

#include <map>

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

using ObjectNames = std::map<std::string, std::string>;  // By id.

// One value of a list, or a value that is no list and no class.
inline void add_line(EditorProperty& property, const PropertyValue& value,
                     const ObjectNames& names) {
  if (value.type == "object") {
    if (value.text.empty() || value.text == "0") return;
    const auto found = names.find(value.text);
    property.refers = true;
    property.targets.push_back(value.text);
    if (found == names.end() || trimmed(found->second).empty()) {
      property.unreadable = true;
    } else {
      property.value.append(found->second).push_back('\n');
    }
  } else if (value.is_plain()) {
    property.value.append(value.words.value_or(value.text)).push_back('\n');
  } else {
    property.unreadable = true;
    property.cell = value.target;
  }
}

inline EditorProperty as_text(const PropertyValue& value, const ObjectNames& names) {
  EditorProperty property = {.name = value.name, .has_members = value.type == "class"};
  if (value.type == "list") {
    for (const PropertyValue& entry : value.parts) add_line(property, entry, names);
  } else if (property.has_members) {
    property.unreadable = !value.defined;
  } else {
    add_line(property, value, names);
    if (value.words && value.type == "int") property.number = value.text;
  }
  if (!property.value.empty()) property.value.pop_back();
  return property;
}

// A class's members count as its owner's. Two values that come to one name must agree, since
// either could be the lock.
inline void add_as_text(EditorProperties& all, const std::vector<PropertyValue>& values,
                        const ObjectNames& names) {
  const auto is_set = [](const EditorProperty& property) {
    return property.unreadable || property.has_members || !trimmed(property.value).empty();
  };
  for (const PropertyValue& value : values) {
    EditorProperty property = as_text(value, names);
    EditorProperty& known = all[folded(value.name)];
    if (!is_set(known)) {
      known = std::move(property);
    } else if (is_set(property)) {
      known.unreadable |= property.unreadable || property.value != known.value;
      known.has_members |= property.has_members;
      known.refers |= property.refers;
      known.targets.insert(known.targets.end(), property.targets.begin(), property.targets.end());
    }
    if (value.type == "class") add_as_text(all, value.parts, names);
  }
}

inline std::size_t bytes_of(const std::vector<PropertyValue>& values) {
  std::size_t bytes = 0;
  for (const PropertyValue& value : values) {
    bytes += 16 + value.name.size() + value.custom.size() + value.text.size() + value.path.size() +
             (value.words ? value.words->size() : 0) + bytes_of(value.parts);
  }
  return bytes;
}

// What the names of the objects that they refer to add to that.
inline std::size_t bytes_named(const std::vector<PropertyValue>& values, const ObjectNames& names) {
  std::size_t bytes = 0;
  for (const PropertyValue& value : values) {
    const auto found = value.type == "object" ? names.find(value.text) : names.end();
    bytes += (found != names.end() ? found->second.size() : 0) + bytes_named(value.parts, names);
  }
  return bytes;
}

// Many owners can each take much from one template, tile, class or name, so it is all counted.
inline EditorProperties properties_of(Importing& importing, std::string_view place,
                                      const std::vector<PropertyValue>& values,
                                      const ObjectNames& names) {
  EditorProperties all;
  if (importing.spend_bytes(place, bytes_of(values) + bytes_named(values, names)))
    add_as_text(all, values, names);
  return all;
}

}  // namespace warren::detail
