// The paths in embedded rooms. In memory they begin at the working folder, and in a file that says
// so, at that file's own.
#pragma once

#include <functional>

#include "warren/io/detail/json/text.hpp"
#include "warren/io/detail/rebase.hpp"

namespace warren::detail {

// No file of template text can begin so.
inline constexpr std::string_view imported_rooms_head = "{\"imported_rooms\":";

using ChangeText = std::function<std::string(const std::string&)>;

inline void append_with_paths(std::string& out, JsonValue value, const ChangeText& change) {
  const std::string_view key = value.key();
  if (value.type() == JsonType::text && !value.spelling().empty() &&
      (key == "image" || key == "file" || key == "path")) {
    out += json_string(change(std::string(value.spelling())));
  } else if (value.type() < JsonType::list || key == "properties") {  // Those are the designer's.
    append_json(out, value);
  } else {
    const bool object = value.type() == JsonType::object;
    out += object ? '{' : '[';
    value.each_child([&](JsonValue child) {
      if (child.place() > 0) out += ',';
      if (object) out += json_string(child.key()) + ':';
      append_with_paths(out, child, change);
    });
    out += object ? '}' : ']';
  }
}

inline constexpr std::string_view anchored_head = R"({"imported_rooms":2,"from_this_file":true,)";

inline bool is_anchored(std::string_view rooms) { return rooms.starts_with(anchored_head); }

// The rooms with each path changed. Text that cannot be read is left for its reader to refuse.
inline std::string with_paths(const std::string& rooms, bool anchored, const ChangeText& change) {
  JsonTree tree;
  if (!parse_json(rooms, tree)) return rooms;
  const JsonValue root(tree, 0);
  const int version = root["imported_rooms"].whole(1, 2);
  if (tree.error) return rooms;
  std::string out =
      anchored ? std::string(anchored_head) : fmt::format("{}{},", imported_rooms_head, version);
  root.each_child([&](JsonValue field) {
    if (field.key() == "imported_rooms" || field.key() == "from_this_file") return;
    out += json_string(field.key()) + ':';
    append_with_paths(out, field, change);
    out += ',';
  });
  out.back() = '}';
  return out;
}

// A config or a dungeon's options, with the text of all rooms that it embeds changed.
inline std::string with_rooms(const std::string& json, const ChangeText& change) {
  JsonTree tree;
  if (json.find("imported_rooms") == json.npos || !parse_json(json, tree)) return json;
  JsonValue(tree, 0)["templates"].each_child([&](JsonValue source) {
    const JsonValue text = source["text"];
    if (text.type() == JsonType::text && text.spelling().starts_with(imported_rooms_head))
      text.respell(change(std::string(text.spelling())));
  });
  std::string out;
  append_json(out, {tree, 0});
  return out;
}

// For a file in `folder`.
inline std::string anchored_at(const std::string& json, const std::string& folder) {
  return with_rooms(json, [&](const std::string& rooms) {
    if (is_anchored(rooms)) return rooms;
    return with_paths(rooms, true, [&](const std::string& path) { return way_to(path, folder); });
  });
}

}  // namespace warren::detail
