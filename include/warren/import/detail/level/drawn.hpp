// A level as it was drawn: its tiles, and its objects sorted into rooms, doors and markers.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "warren/import/detail/level/repainting.hpp"
#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

// The conditions of a link, as a door's properties give them.
struct DrawnLock {
  std::string_view key = {};
  int cost = 1;
  std::vector<std::string_view> needs = {};
  std::vector<std::string_view> any_of = {};  // With an empty entry between lists.
  std::vector<std::string_view> unless = {};
  std::string_view toggle = {};
  bool on = false;
  bool one_way = false;

  [[nodiscard]] bool locked() const {
    return !key.empty() || !toggle.empty() || needs.size() + any_of.size() + unless.size() > 0;
  }
  [[nodiscard]] bool plain() const { return !locked() && !one_way; }
  friend bool operator==(const DrawnLock&, const DrawnLock&) = default;
};

struct DrawnDoor {
  Rect area = {};
  int floor = 0;
  LinkKind kind = LinkKind::door;
  DrawnLock lock = {};
  std::optional<Side> faces = {};
  bool shortcut = false;  // Its lock is meant to have a way round.
  // As an export has them. An object that was placed by hand needs none.
  int link = -1;
  std::string_view from = {};
  std::string_view to = {};

  [[nodiscard]] Position at() const { return on_floor(area.corner(), floor); }
};

struct DrawnRoom {
  std::string_view name;
  Room room;  // Only its floor is known of `at`.
};

struct DrawnMarker {
  Marker marker;
  std::string_view room;
};

// Its text points into the editor's file.
struct DrawnLevel {
  Document document;
  std::array<bool, 256> shared = {};  // See TerrainReader.
  std::vector<DrawnRoom> rooms;
  std::vector<DrawnDoor> doors;
  std::vector<DrawnMarker> markers;
  std::map<std::string_view, std::size_t> rooms_by_name;

  // Whether the object of the room with this name covers the tile.
  [[nodiscard]] bool is_in(std::string_view room, Position at, int margin = 0) const {
    const auto found = rooms_by_name.find(room);
    if (found == rooms_by_name.end()) return false;
    const Room& drawn = rooms[found->second].room;
    return drawn.at.floor == at.floor && drawn.bounds.grown(margin).contains(at.point());
  }

  void report(FaultKind kind, Position at, std::initializer_list<Word> words) {
    if (document.faults.size() < 100)
      document.faults.push_back(
          {kind, at, say({say(words), " at ", at.point(), " on floor ", at.floor})});
  }
};

class LevelReader {
 public:
  LevelReader(Importing& importing, const EditorFile& file, const Mapping& mapping)
      : importing_(importing), file_(file), mapping_(mapping), dungeon_(level_.document.dungeon) {}

  // LDtk's levels lie where its world has them, with a floor for each depth.
  DrawnLevel read() {
    std::map<int, int> floor_of;
    std::optional<Rect> world;
    for (const EditorMap& map : file_.maps) {
      const Rect area = rect_at(map.area.corner() + map.in_world, map.area.size());
      world = world.value_or(area).joined(area);
      floor_of[map.depth] = 0;
    }
    int floors = 0;
    for (auto& entry : floor_of) entry.second = floors++;
    // Tiles keep the editor's numbers where they can.
    const Point origin = file_.maps.size() == 1
                             ? file_.maps[0].in_world + Point{lesser(0, file_.maps[0].area.x),
                                                              lesser(0, file_.maps[0].area.y)}
                             : world->corner();
    size_ = {world->right() - origin.x, world->bottom() - origin.y};
    if (file_.maps.size() == 1 && origin != file_.maps[0].in_world)
      importing_.warn({file_.path, ": tiles are counted from the editor's ",
                       origin - file_.maps[0].in_world, ", so that none is negative"});
    TerrainReader terrain(importing_, file_, mapping_, dungeon_.legend);
    level_.shared = terrain.shared;
    for (const EditorMap& map : file_.maps) {
      std::map<int, std::vector<const EditorLayer*>> layers = {{0, {}}};
      for (const EditorLayer* layer : terrain.layers_of(map))
        layers[floor_in_name(layer->name, "terrain").value_or(0)].push_back(layer);
      for (const auto& [floor, own] : layers) {
        if (add_floor(floor_of[map.depth] + floor))
          terrain.read(map, own, dungeon_.floors[to_size(floor_of[map.depth] + floor)],
                       map.in_world - origin);
      }
      if (!importing_.error && file_.maps.size() == 1)
        check_art(map, to_int(layers.size()), map.in_world - origin);
      for (const EditorObject& object : map.objects) {
        const int floor = layers.size() > 1 ? floor_of_layer(object.layer) : 0;
        if (layers.size() > 1 && floor == 0 && !is_of_first_floor(object.layer) &&
            !mapping_.class_of(object).empty()) {
          importing_.refuse(
              {file_.path, ": the layer ", in_quotes(object.layer),
               " does not tell its floor; end its name with a space and that number"});
        }
        if (!importing_.error)
          read_object(object, floor_of[map.depth] + floor, map.in_world - origin);
      }
    }
    read_head();
    return std::move(level_);
  }

 private:
  static int floor_of_layer(const std::string& name) {
    return floor_in_name(name, folded(name.substr(0, name.rfind(' ')))).value_or(0);
  }

  static bool is_of_first_floor(const std::string& layer) {
    const std::string name = folded(layer);
    return name == "rooms" || name == "doors" || name == "markers" || name == "collision" ||
           name.ends_with(" 0");
  }

  void check_art(const EditorMap& map, int floors, Point shift) {
    std::map<int, std::vector<const EditorLayer*>> art;
    bool exported = false;
    for (const EditorLayer& layer : map.layers) {
      const bool terrain = floor_in_name(layer.name, "terrain").has_value();
      exported = exported || terrain;
      if (!terrain && !layer.values)
        art[floors > 1 ? floor_of_layer(layer.name) : 0].push_back(&layer);
    }
    for (const auto& [floor, layers] : art) {
      if (exported && floor < floors)
        warn_of_repainting(importing_, file_.path, layers, dungeon_, floor, shift);
    }
  }

  bool add_floor(int floor) {
    if (floor >= max_floors)
      importing_.refuse({file_.path, ": a level has at most ", max_floors, " floors"},
                        ErrorCode::too_large);
    while (to_int(dungeon_.floors.size()) <= floor && importing_.spend_cells(file_.path, size_))
      dungeon_.floors.emplace_back(size_);
    return !importing_.error;
  }

  Name name(std::string_view text) { return dungeon_.graph.names.intern(text); }

  static std::vector<std::string_view> items(std::vector<std::string_view> all) {
    std::erase(all, "");
    return all;
  }

  void read_head() {
    PropertyReader has(importing_, file_.maps[0].properties, file_.path);
    for (const std::string_view item : items(has.lines("held")))
      dungeon_.graph.held.push_back(name(item));
    if (has.choice("moves", words("4", "8")) == 1U) dungeon_.moves = 8;
    level_.document.recipe = has.text("recipe");
    level_.document.seed = has.text("seed");
    if (auto at = split_at(has.text("window"), ","); !at.empty()) {
      at.resize(2);
      dungeon_.window = {has.parse<std::int64_t>("window", at[0], INT64_MIN, INT64_MAX),
                         has.parse<std::int64_t>("window", at[1], INT64_MIN, INT64_MAX)};
    }
    for (const std::string_view line : items(has.lines("openings"))) {
      std::vector<std::string_view> parts = split_at(line, ",");
      parts.resize(3, "0");
      const auto part = [&](std::size_t i) { return has.parse("openings", parts[i], 0, max_side); };
      if (const Position at = {part(0), part(1), part(2)}; dungeon_.walkable(at))
        dungeon_.openings.push_back(at);
    }
    has.finish();
  }

  void read_object(const EditorObject& object, int floor, Point shift) {
    const auto& known = object_classes;
    const Position at = on_floor(object.at + shift, floor);
    PropertyReader has(importing_, object.properties,
                       say({file_.path, ": the object at ", at.point(),
                            floor > 0 ? say({" on floor ", floor}) : ""}));
    const std::string type = object_class(importing_, mapping_, object, has.place(), known);
    const std::size_t index = to_size(std::find(known.begin(), known.end(), type) - known.begin());
    const std::size_t first_marker = 3 + link_words.size();
    if (type.empty() || type == "solid") return;
    if (to_size(floor) >= dungeon_.floors.size() || !size_.contains(at.point())) {
      const bool vital = index >= 2 && index <= first_marker + to_size(MarkerKind::lever);
      return vital ? has.refuse({"it lies off the map"})
                   : importing_.warn({has.place(), ": it lies off the map, so it is left out"});
    }
    portable_ = !has.text("godot_node_type").empty();
    const Rect area =
        rect_at(object.area.corner() + shift, object.area.size()).clipped(rect_at({}, size_));
    if (index < first_marker) {
      // Each of these tiles is looked at once more.
      covered_ += area.size().area();
      if (covered_ > max_tiles)
        importing_.refuse(
            {file_.path, ": its rooms and doors cover more than ", max_tiles, " tiles in all"},
            ErrorCode::too_large);
    }
    if (type == "room") {
      read_room(has, plain_name("room", object.name), area, floor);
    } else if (index < first_marker) {
      read_door(has, {area, floor, static_cast<LinkKind>(greater<std::size_t>(index, 3) - 3)});
    } else {
      const MarkerKind kind =
          index < known.size() ? static_cast<MarkerKind>(index - first_marker) : MarkerKind::prop;
      read_marker(has, object, {.kind = kind, .at = at}, index == known.size());
    }
    has.finish();
  }

  // See TiledMap::name.
  [[nodiscard]] std::string_view plain_name(std::string_view type, std::string_view name) const {
    const bool prefixed =
        portable_ && name.starts_with(type) && name.substr(type.size()).starts_with(' ');
    return trimmed(prefixed ? name.substr(type.size()) : name);
  }

  void read_room(PropertyReader& has, std::string_view id, Rect area, int floor) {
    Room room = {.bounds = area, .at = {0, 0, floor}};
    if (!has.text("role").empty()) room.role = name(role_named(has.text("role")));
    room.template_name = name(has.text(portable_ ? "template_name" : "template"));
    room.depth = has.number("depth", 0);
    room.tier = has.number("tier", 0);
    room.intensity = static_cast<std::uint8_t>(has.number("intensity", 0, 0, 255));
    room.shutter = static_cast<Shutter>(has.choice("shutter", shutter_words).value_or(0));
    room.critical = has.flag("critical");
    room.forced = has.flag("forced");
    room.pockets = has.flag("pockets");
    if (!id.empty()) level_.rooms_by_name.emplace(id, level_.rooms.size());
    level_.rooms.push_back({id, room});
  }

  void read_door(PropertyReader& has, DrawnDoor door) {
    door.lock = {has.text("key"),
                 has.number("cost", 1, 1, max_cost),
                 items(has.lines("needs")),
                 has.lines("any_of"),
                 items(has.lines("unless")),
                 has.text("toggle"),
                 has.flag("on"),
                 has.flag("one_way") || door.kind == LinkKind::drop};
    if (door.lock.toggle.empty()) door.lock.on = false;
    if (door.lock.key.empty() && door.lock.cost > 1) has.refuse({"a cost needs a key"});
    if (const auto side = has.choice("faces", side_words)) door.faces = static_cast<Side>(*side);
    if (door.lock.one_way && !door.faces && door.kind < LinkKind::stairs)
      has.refuse({"it is one-way, so it needs the property faces: north, east, south or west"});
    door.shortcut = has.flag("shortcut");
    door.link = has.number("link", -1, 0);
    door.from = plain_name("room", has.text("from"));
    door.to = plain_name("room", has.text("to"));
    level_.doors.push_back(std::move(door));
  }

  void read_marker(PropertyReader& has, const EditorObject& object, Marker marker, bool own_kind) {
    const std::string_view type = marker_words[to_size(marker.kind)];
    const bool renamed = !own_kind && object.name.empty() && folded(object.type) != type &&
                         marker.kind > MarkerKind::goal;
    marker.name = name(renamed ? trimmed(object.type) : plain_name(type, object.name));
    if (marker.name == Name::none && marker.kind >= MarkerKind::key &&
        marker.kind <= MarkerKind::lever)
      has.refuse({"a key, an item or a lever needs a name: the one that its doors ask for"});
    marker.blocks = has.flag("blocks");
    marker.value = has.number("value", 0);
    marker.own_kind = name(own_kind ? trimmed(object.type) : has.text("own_kind"));
    if (own_kind && !(has.text("key").empty() && has.text("needs").empty()))
      importing_.warn({has.place(), ": it is no lock, as its class is ", in_quotes(object.type),
                       "; in the mapping's \"objects\", make that \"door\""});
    level_.markers.push_back({marker, plain_name("room", has.text("room"))});
  }

  Importing& importing_;
  const EditorFile& file_;
  const Mapping& mapping_;
  DrawnLevel level_;
  Dungeon& dungeon_;
  Size size_;
  std::int64_t covered_ = 0;
  bool portable_ = false;  // Of the object being read.
};

}  // namespace warren::detail
