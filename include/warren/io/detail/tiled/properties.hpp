// The properties of a Tiled map and its parts, as XML and as JSON.
#pragma once

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/output.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

// A reference's text is the id of its object, and a file's its path from the map.
struct TiledProperties {
  std::vector<PropertyValue> all = {};

  // Empty text is left out.
  void text(std::string_view name, std::string_view value) {
    if (!value.empty()) all.push_back({std::string(name), "string", {}, std::string(value)});
  }
  void number(std::string_view name, int value) {
    all.push_back({std::string(name), "int", {}, std::to_string(value)});
  }
  void flag(std::string_view name, bool value) {
    all.push_back({std::string(name), "bool", {}, value ? "true" : "false"});
  }
};

inline void print_xml(Output& out, const std::vector<PropertyValue>& properties);

inline void print_xml(Output& out, const PropertyValue& value, std::string_view tag) {
  out.print("<{}", tag);
  if (tag == "property") out.print(R"( name="{}")", xml_text(value.name));
  out.print(R"( type="{}")", xml_text(value.type));
  if (!value.custom.empty()) out.print(R"( propertytype="{}")", xml_text(value.custom));
  if (value.type != "class" && value.type != "list")
    return out.print(R"( value="{}"/>)", xml_text(value.text));
  out.put('>');
  if (value.type == "class") {
    print_xml(out, value.parts);
  } else {
    for (const PropertyValue& item : value.parts) print_xml(out, item, "item");
  }
  out.print("</{}>", tag);
}

inline void print_xml(Output& out, const std::vector<PropertyValue>& properties) {
  if (properties.empty()) return;
  out.put("<properties>");
  for (const PropertyValue& value : properties) print_xml(out, value, "property");
  out.put("</properties>");
}

inline void print_xml(Output& out, const TiledProperties& properties) {
  print_xml(out, properties.all);
}

inline void print_json_fields(Output& out, const PropertyValue& value);

inline void print_json_value(Output& out, const PropertyValue& value) {
  const bool members = value.type == "class";
  if (!members && value.type != "list") {
    const bool bare = value.type == "int" || value.type == "float" || value.type == "bool" ||
                      value.type == "object";
    return out.put(bare ? value.text : json_string(value.text));
  }
  out.put(members ? '{' : '[');
  std::string_view before;
  for (const PropertyValue& part : value.parts) {
    out.put(std::exchange(before, ","));
    out.put(members ? json_string(part.name) + ":" : "{");
    members ? print_json_value(out, part) : print_json_fields(out, part);
  }
  out.put(members ? '}' : ']');
}

// With the closing brace.
inline void print_json_fields(Output& out, const PropertyValue& value) {
  out.print("\"type\":{}", json_string(value.type));
  if (!value.custom.empty()) out.print(",\"propertytype\":{}", json_string(value.custom));
  out.put(",\"value\":");
  print_json_value(out, value);
  out.put('}');
}

// Some loaders refuse a space after a colon, and any key that they do not know.
inline void print_json(Output& out, const TiledProperties& properties) {
  if (properties.all.empty()) return;
  std::string_view before = ",\"properties\":[";
  for (const PropertyValue& value : properties.all) {
    out.print(R"({}{{"name":{},)", std::exchange(before, ","), json_string(value.name));
    print_json_fields(out, value);
  }
  out.put(']');
}

}  // namespace warren::detail
