// The game's own fields as an editor's properties, and back. A prefix keeps them apart from
// Warren's: "field_" for what has a type in the editor, and "json_" for the rest, as JSON text.
#pragma once

#include <algorithm>

#include "warren/io/detail/json/fields.hpp"
#include "warren/templates/detail/art.hpp"

namespace warren::detail {

inline constexpr std::string_view field_prefix = "field_";
inline constexpr std::string_view json_prefix = "json_";

// It must pass validate_fields.
inline PropertyValue property_of(const OwnField& field) {
  const FieldValue& value = field.value;
  const std::string name = say({field_prefix, field.name});
  // XML has no control characters, and to LDtk an empty text is none.
  const auto is_control = [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n'; };
  if (value.type == FieldType::text && !value.text.empty() &&
      std::none_of(value.text.begin(), value.text.end(), is_control))
    return {name, "string", {}, value.text};
  const std::string json = json_of_field(value);
  const bool small = json.size() < 12 && value.whole() >= INT32_MIN && value.whole() <= INT32_MAX;
  if (value.type == FieldType::flag) return {name, "bool", {}, json};
  if (value.type == FieldType::whole && small) return {name, "int", {}, json};
  if (value.type == FieldType::fraction) return {name, "float", {}, json};
  return {say({json_prefix, field.name}), "string", {}, json};
}

inline bool is_own_field(const PropertyValue& property) {
  return (property.name.starts_with(field_prefix) || property.name.starts_with(json_prefix)) &&
         property.is_plain();
}

// Nothing for one that is not set. JSON that was spoilt in the editor is kept as text.
inline std::optional<OwnField> field_of(const PropertyValue& property) {
  if (!is_own_field(property) || property.text.empty()) return {};
  const bool json = property.name.starts_with(json_prefix) || property.type == "int" ||
                    property.type == "float" || property.type == "bool";
  return OwnField{property.name.substr(property.name.find('_') + 1),
                  json ? parse_field(property.text).value_or(property.text) : property.text};
}

}  // namespace warren::detail
