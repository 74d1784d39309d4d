// What a line of the mapping is about:
//
//     Chest              a class            #5,8-11      tiles by their ids
//     locked=true        a field's value    cave#5       the same, in one tileset
//     Door.locked=true   both               @shape       whatever has a collision shape
//
// A class, a field and a value may hold `*`, for any text. Several are joined by " & ".
#pragma once

#include <algorithm>

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

// Both are in small letters.
inline bool fits(std::string_view pattern, std::string_view text) {
  const std::size_t star = pattern.find('*');
  if (star == pattern.npos) return pattern == text;
  if (!text.starts_with(pattern.substr(0, star))) return false;
  text.remove_prefix(star);
  pattern.remove_prefix(star + 1);
  for (std::size_t next = pattern.find('*'); next != pattern.npos; next = pattern.find('*')) {
    const std::size_t found = text.find(pattern.substr(0, next));
    if (found == text.npos) return false;
    text.remove_prefix(found + next);
    pattern.remove_prefix(next + 1);
  }
  return text.ends_with(pattern);
}

// A tile or an object, as a selector sees it.
struct Subject {
  std::string type = {};  // In small letters.
  const EditorProperties* properties = nullptr;
  bool collides = false;
  const EditorTileset* tileset = nullptr;  // With `id`, if it is a tile or shows one.
  int id = 0;
  const EditorObject* object = nullptr;
  const EditorMap* map = nullptr;  // That of an object, or else the subject itself.

  static Subject of_tile(const EditorTileset& tileset, int id) {
    const auto found = tileset.tiles.find(id);
    if (found == tileset.tiles.end()) return {.tileset = &tileset, .id = id};
    const EditorTile& tile = found->second;
    return {folded(tile.type), &tile.properties, tile.collides, &tileset, id};
  }
  static Subject of_object(const EditorFile& file, const EditorMap& map,
                           const EditorObject& object) {
    return {folded(object.type),
            &object.properties,
            object.collides,
            object.tile ? &file.tilesets[object.tile.tileset()] : nullptr,
            object.tile.id(),
            &object,
            &map};
  }

  // An object also has the fields name, layer, id and level, and a map has name, unless they have
  // properties called so. No property hides "@id" or "@level".
  [[nodiscard]] std::optional<EditorProperty> field(const std::string& name) const {
    if (object != nullptr && name == "@id") return EditorProperty{name, object->id};
    if (object != nullptr && name == "@level") return EditorProperty{name, map->name};
    if (properties != nullptr) {
      if (const auto found = properties->find(name); found != properties->end())
        return found->second;
    }
    if (map != nullptr && name == (object == nullptr ? "name" : "level"))
      return EditorProperty{name, map->name};
    if (object == nullptr) return std::nullopt;
    if (name == "name") return EditorProperty{name, object->name};
    if (name == "layer") return EditorProperty{name, object->layer};
    if (name == "id") return EditorProperty{name, object->id};
    return std::nullopt;
  }
};

class Selector {
 public:
  explicit Selector(std::string_view line) : whole_(folded(line)), type_(whole_) {
    const std::size_t equals = whole_.find('=');
    const std::size_t hash = whole_.rfind('#');
    if (whole_.find(" & ") != whole_.npos) {
      for (const std::string_view part : split_at(whole_, "&")) parts_.emplace_back(part);
      const auto is_id = [](const Selector& part) { return part.form_ == Form::id; };
      form_ = std::any_of(parts_.begin(), parts_.end(), is_id) ? Form::id_and_more : Form::all_of;
    } else if (whole_ == "@shape") {
      form_ = Form::shape;
    } else if (equals != whole_.npos) {
      const std::size_t dot = whole_.rfind('.', equals);
      const std::size_t first = dot == whole_.npos ? 0 : dot + 1;
      type_ = folded(whole_.substr(0, first == 0 ? 0 : dot));
      field_ = folded(whole_.substr(first, equals - first));
      value_ = folded(whole_.substr(equals + 1));
      form_ = !type_.empty()                      ? Form::type_and_field
              : field_ == "name"                  ? Form::name
              : field_ == "id" || field_ == "@id" ? Form::id
                                                  : Form::field;
    } else if (hash != whole_.npos && read_ids(std::string_view(whole_).substr(hash + 1))) {
      type_ = folded(whole_.substr(0, hash));
      form_ = Form::ids;
    } else if (whole_.find('*') != whole_.npos) {
      form_ = Form::pattern;
    }
  }

  // Of two that match, the more particular one counts.
  [[nodiscard]] int rank() const { return to_int(form_); }
  [[nodiscard]] bool is_plain() const { return form_ == Form::type; }
  [[nodiscard]] bool is_by_id() const { return form_ == Form::ids; }
  [[nodiscard]] const std::string& text() const { return whole_; }
  void add_fields(std::vector<std::string>& fields) const {
    fields.push_back(field_);
    for (const Selector& part : parts_) part.add_fields(fields);
  }

  [[nodiscard]] bool matches(const Subject& subject) const {
    // A class may be spelt like a selector.
    if (!whole_.empty() && subject.type == whole_) return true;
    const bool of_values = subject.tileset != nullptr && subject.tileset->values;
    switch (form_) {
      case Form::all_of:
      case Form::id_and_more:
        return std::all_of(parts_.begin(), parts_.end(),
                           [&](const Selector& part) { return part.matches(subject); });
      case Form::shape: return subject.collides;
      case Form::pattern: return fits(whole_, subject.type);
      case Form::type: return of_values && whole_ == std::to_string(subject.id);
      case Form::ids:
        return subject.tileset != nullptr &&
               (type_.empty() ? !of_values : fits(type_, folded(subject.tileset->art.name))) &&
               std::any_of(ids_.begin(), ids_.end(),
                           [&](Interval ids) { return ids.contains(subject.id); });
      default: return (type_.empty() || fits(type_, subject.type)) && has_value(subject);
    }
  }

 private:
  enum class Form : std::uint8_t {
    shape,
    pattern,
    field,
    type,
    name,
    ids,
    type_and_field,
    all_of,
    id,
    id_and_more
  };

  bool read_ids(std::string_view list) {
    for (const std::string_view part : split_at(list, ",")) {
      const std::vector<std::string_view> ends = split_at(part, "-");
      if (ends.empty() || ends.size() > 2) return false;
      const std::optional<int> first = number_after(ends.front(), "");
      const std::optional<int> last = number_after(ends.back(), "");
      if (!first || !last || *first > *last) return false;
      ids_.push_back({*first, *last});
    }
    return !ids_.empty();
  }

  // Any entry of a list will do. "field=" is for those that lack it.
  [[nodiscard]] bool has_value(const Subject& subject) const {
    if (field_.find('*') == field_.npos || subject.properties == nullptr)
      return is_value(subject.field(field_));
    return std::any_of(
        subject.properties->begin(), subject.properties->end(),
        [&](const auto& entry) { return fits(field_, entry.first) && is_value(entry.second); });
  }
  [[nodiscard]] bool is_value(const std::optional<EditorProperty>& found) const {
    const bool blank = !found || (trimmed(found->value).empty() && !found->unreadable);
    if (blank || value_ == "*") return blank == value_.empty();
    const std::vector<std::string_view> entries = split_at(found->value, "\n");
    return (!value_.empty() && value_ == found->number) ||
           std::any_of(entries.begin(), entries.end(),
                       [&](std::string_view entry) { return fits(value_, folded(entry)); });
  }

  std::string whole_;
  std::string type_;  // Or with ids, the tileset's name.
  std::string field_;
  std::string value_;
  std::vector<Interval> ids_;
  std::vector<Selector> parts_;
  Form form_ = Form::type;
};

}  // namespace warren::detail
