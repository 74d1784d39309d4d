// An exported level, changed as an editor would change it, with no help from Warren's own readers.
#pragma once

#include <map>
#include <sstream>
#include <string>
#include <vector>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>
#include <warren/warren.hpp>

namespace support {

inline constexpr int cell_pixels = 16;

struct DrawnThing {
  std::string type;
  std::string name;
  int floor = 0;
  warren::Rect area;
  std::map<std::string, std::string> has;
  bool untouched = true;  // The export put one just like it there.

  [[nodiscard]] std::string operator[](const std::string& property) const {
    return has.contains(property) ? has.at(property) : "";
  }
  [[nodiscard]] warren::Position at() const { return on_floor(area.corner(), floor); }
};

// Each of the three formats has these members. Objects go by their order in the file.
class TmxFile {
 public:
  explicit TmxFile(const std::string& text) {
    xml_.load_string(text.c_str());
    for (const pugi::xml_node layer : xml_.child("map").children()) {
      if (std::string(layer.attribute("name").value()).starts_with("terrain"))
        terrain_.push_back(layer.child("data"));
      for (const pugi::xml_node object : layer.children("object")) {
        const auto cells = [&](const char* name) {
          return object.attribute(name).as_int() / cell_pixels;
        };
        DrawnThing& thing = things.emplace_back(
            DrawnThing{object.attribute("type").value(),
                       object.attribute("name").value(),
                       static_cast<int>(terrain_.size()) - 1,
                       {cells("x"), cells("y"), cells("width"), cells("height")},
                       {}});
        for (const pugi::xml_node each : object.child("properties"))
          thing.has[each.attribute("name").value()] = each.attribute("value").value();
        objects_.push_back(object);
      }
    }
  }
  std::vector<DrawnThing> things;

  void copy_cell(std::size_t floor, std::size_t from, std::size_t to) {
    auto cells = nlohmann::json::parse(std::string("[") + terrain_[floor].text().get() + "]");
    cells[to] = cells[from];
    const std::string list = cells.dump();
    terrain_[floor].text() = list.substr(1, list.size() - 2).c_str();
  }
  void move(std::size_t object, warren::Point to) {
    objects_[object].attribute("x") = to.x * cell_pixels;
    objects_[object].attribute("y") = to.y * cell_pixels;
  }
  void copy(std::size_t object) {
    objects_.push_back(objects_[object].parent().append_copy(objects_[object]));
    objects_.back().attribute("id") = 10'000 + objects_.size();
  }
  void make_bare(std::size_t object, const std::string& type) {
    objects_[object].remove_children();
    objects_[object].attribute("type") = type.c_str();
  }
  void erase(std::size_t object) { objects_[object].parent().remove_child(objects_[object]); }
  [[nodiscard]] std::string text() const {
    std::ostringstream out;
    xml_.save(out);
    return out.str();
  }

 private:
  pugi::xml_document xml_;
  std::vector<pugi::xml_node> terrain_;
  std::vector<pugi::xml_node> objects_;
};

// A TMJ map, or an LDtk project.
class JsonFile {
 public:
  using Json = nlohmann::json;

  explicit JsonFile(const std::string& text)
      : json_(Json::parse(text)), ldtk_(json_.contains("levels")) {
    if (!ldtk_) {
      for (Json& layer : json_["layers"]) {
        if (layer["name"].get<std::string>().starts_with("terrain"))
          terrain_.push_back(&layer["data"]);
        if (layer.contains("objects")) read_objects(layer["objects"], terrain_.size() - 1);
      }
      return;
    }
    for (Json& level : json_["levels"]) {
      const std::size_t floor = terrain_.size();
      for (Json& layer : level["layerInstances"]) {
        if (layer["__identifier"] == "terrain") terrain_.push_back(&layer["intGridCsv"]);
        if (layer["__identifier"] == "tiles") art_.push_back(&layer["gridTiles"]);
        read_objects(layer["entityInstances"], floor);
      }
    }
  }
  std::vector<DrawnThing> things;

  void copy_cell(std::size_t floor, std::size_t from, std::size_t to) {
    (*terrain_[floor])[to] = (*terrain_[floor])[from];
    if (!ldtk_) return;
    std::erase_if(art_[floor]->get_ref<Json::array_t&>(),
                  [&](const Json& tile) { return tile["d"][0] == to; });
  }
  void move(std::size_t object, warren::Point to) {
    Json& json = at(object);
    (ldtk_ ? json["px"][0] : json["x"]) = to.x * cell_pixels;
    (ldtk_ ? json["px"][1] : json["y"]) = to.y * cell_pixels;
    if (ldtk_) json["__grid"] = {to.x, to.y};
  }
  void copy(std::size_t object) {
    Json& list = *objects_[object].first;
    list.push_back(Json(at(object)));
    objects_.emplace_back(&list, list.size() - 1);
    const std::size_t id = 10'000 + objects_.size();
    list.back()[ldtk_ ? "iid" : "id"] = ldtk_ ? Json(std::to_string(id)) : Json(id);
  }
  void make_bare(std::size_t object, const std::string& type) {
    at(object)[ldtk_ ? "fieldInstances" : "properties"] = Json::array();
    at(object)[ldtk_ ? "__identifier" : "type"] = type;
  }
  void erase(std::size_t object) { at(object) = nullptr; }
  std::string text() {
    for (const auto& entry : objects_) std::erase(entry.first->get_ref<Json::array_t&>(), Json());
    return json_.dump();
  }

 private:
  Json& at(std::size_t object) { return (*objects_[object].first)[objects_[object].second]; }

  void read_objects(Json& list, std::size_t floor) {
    for (std::size_t i = 0; i < list.size(); ++i) {
      const Json& json = list[i];
      const auto cells = [](const Json& pixels) { return pixels.get<int>() / cell_pixels; };
      DrawnThing& thing = things.emplace_back(DrawnThing{
          json[ldtk_ ? "__identifier" : "type"],
          json.value("name", ""),
          static_cast<int>(floor),
          {cells(ldtk_ ? json["px"][0] : json["x"]), cells(ldtk_ ? json["px"][1] : json["y"]),
           cells(json["width"]), cells(json["height"])},
          {}});
      for (const Json& each : json[ldtk_ ? "fieldInstances" : "properties"]) {
        const Json& value = each[ldtk_ ? "__value" : "value"];
        if (!value.is_null())
          thing.has[each[ldtk_ ? "__identifier" : "name"]] =
              value.is_string() ? value.get<std::string>() : value.dump();
      }
      if (ldtk_) thing.name = thing["name"];
      objects_.emplace_back(&list, i);
    }
  }

  Json json_;
  bool ldtk_;
  std::vector<Json*> terrain_;
  std::vector<Json*> art_;
  std::vector<std::pair<Json*, std::size_t>> objects_;
};

}  // namespace support
