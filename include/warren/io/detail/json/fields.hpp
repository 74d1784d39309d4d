// The game's own fields, to and from JSON.
#pragma once

#include "warren/io/detail/json/text.hpp"

namespace warren::detail {

inline FieldValue field_value(JsonValue json) {
  static_assert(to_int(FieldType::text) == to_int(JsonType::text) &&
                to_int(FieldType::object) == to_int(JsonType::object));
  if (json.type() == JsonType::text) return std::string(json.spelling());
  FieldValue value = {static_cast<FieldType>(json.type()), ""};
  if (json) append_json(value.text, json);
  return value;
}

// Nothing unless the text is one JSON value that would fit in a room of a file.
inline std::optional<FieldValue> parse_field(std::string_view json) {
  JsonTree tree;
  JsonTree nested;
  if (!parse_json(json, tree) || !parse_json(say({"[[[[", json, "\n]]]]"}), nested)) return {};
  return field_value({tree, 0});
}

// It must pass validate_fields.
inline std::string json_of_field(const FieldValue& value) {
  if (value.type == FieldType::null) return "null";
  return value.type == FieldType::text ? json_string(value.text) : parse_field(value.text)->text;
}

inline std::string json_of_fields(std::span<const OwnField> fields) {
  std::string all;
  for (const auto& [name, value] : fields)
    all += say({all.empty() ? "" : ", ", json_string(name), ": ", json_of_field(value)});
  return "{" + all + "}";
}

// Fields that were set in code can be anything.
inline Result<void> validate_fields(std::span<const OwnField> fields) {
  if (fields.size() > max_json_fields)
    return malformed({"a room or a link has more than ", max_json_fields, " fields"});
  Names seen;
  for (const auto& [name, value] : fields) {
    if (auto ok = validate_utf8("the field", name); !ok) return ok;
    if (auto ok = validate_utf8("the value", value.text); !ok) return ok;
    const std::size_t before = seen.size();
    seen.intern("." + name);
    if (seen.size() == before) return malformed({"the field ", in_quotes(name), " is given twice"});
    if (value.type == FieldType::text || value.type == FieldType::null) continue;
    const FieldType found = parse_field(value.text).value_or(FieldValue()).type;
    if (found == value.type || (found == FieldType::whole && value.type == FieldType::fraction))
      continue;
    return malformed({"the field ", in_quotes(name), " is ", in_quotes(value.text),
                      ", which is not JSON of its type"});
  }
  return {};
}

inline Result<void> validate_fields(const Graph& graph) {
  for (const std::vector<OwnField>& fields : graph.fields) {
    if (auto ok = validate_fields(fields); !ok) return ok;
  }
  return {};
}

}  // namespace warren::detail
