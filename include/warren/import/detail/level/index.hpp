// Finds the maps and objects of a level by what a designer writes for them.
#pragma once

#include <map>
#include <tuple>

#include "warren/import/detail/level/layout.hpp"

namespace warren::detail {

struct PlacedObject {
  EditorObject* object;
  const LevelPart* part;

  [[nodiscard]] Position at() const { return part->position(object->at); }
  [[nodiscard]] Rect area() const {
    return rect_at(object->area.corner() + part->shift, object->area.size());
  }
  [[nodiscard]] const EditorProperty* property(const char* name) const {
    const auto found = object->properties.find(name);
    const bool set = found != object->properties.end() &&
                     (found->second.unreadable || !trimmed(found->second.value).empty());
    return set ? &found->second : nullptr;
  }
  [[nodiscard]] bool is_thing() const {
    return is_among(object->meant, words("key", "item", "lever"));
  }
};

// The maps' lists of objects must not change while it is in use.
class LevelIndex {
 public:
  using Found = std::vector<const PlacedObject*>;

  explicit LevelIndex(const std::vector<LevelPart>& parts) {
    for (const LevelPart& part : parts) {
      maps_.emplace(folded(part.map->name), &part);
      map_names.insert(part.map->name);
      for (EditorObject& object : part.map->objects) objects.push_back({&object, &part});
    }
    for (const PlacedObject& each : objects) {
      if (!each.object->id.empty()) by_id_[{each.part->file, each.object->id}] = &each;
      by_word_[{each.part, false, folded(each.object->name)}].push_back(&each);
      by_word_[{each.part, true, folded(each.object->type)}].push_back(&each);
      by_meaning_[{each.part, each.object->meant}].push_back(&each);
    }
  }

  std::vector<PlacedObject> objects;
  std::set<std::string> map_names;

  // By its name, or the path of its file. Null if the level lacks it.
  [[nodiscard]] const LevelPart* map_called(std::string_view text) const {
    auto found = maps_.find(folded(text));
    if (found == maps_.end()) found = maps_.find(folded(stem_of(text)));
    return found == maps_.end() ? nullptr : found->second;
  }

  [[nodiscard]] Found all_that_are(const std::string& meant, const LevelPart& part) const {
    const auto found = by_meaning_.find({&part, meant});
    return found == by_meaning_.end() ? Found() : found->second;
  }

  // What a property refers to; or if it is text, the objects in `part` with that name, or else that
  // id, or else that class. A null stands for what is not there.
  [[nodiscard]] Found meant_by(const EditorProperty& property, const LevelPart& part) const {
    Found all;
    const auto with_id = [&](std::string_view id) {
      const auto found = by_id_.find({part.file, std::string(id)});
      return found == by_id_.end() ? nullptr : found->second;
    };
    for (const std::string& id : property.targets) all.push_back(with_id(id));
    if (property.refers) return all;
    for (const std::string_view text : split_at(property.value, "\n")) {
      auto found = by_word_.find({&part, false, folded(text)});
      if (found == by_word_.end() && with_id(text) == nullptr)
        found = by_word_.find({&part, true, folded(text)});
      if (found == by_word_.end() || text.empty()) {
        all.push_back(with_id(text));
      } else {
        all.insert(all.end(), found->second.begin(), found->second.end());
      }
    }
    return all;
  }

 private:
  std::map<std::string, const LevelPart*> maps_;
  std::map<std::pair<const EditorFile*, std::string>, const PlacedObject*> by_id_;
  std::map<std::tuple<const LevelPart*, bool, std::string>, Found> by_word_;  // True for a class.
  std::map<std::pair<const LevelPart*, std::string>, Found> by_meaning_;
};

}  // namespace warren::detail
