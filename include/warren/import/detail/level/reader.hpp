// Makes the DrawnLevel of a file: lays its maps on floors, and reads its objects.
#pragma once

#include <algorithm>
#include <map>

#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/repainting.hpp"
#include "warren/import/detail/level/unread_tiles.hpp"
#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

class LevelReader {
 public:
  LevelReader(Importing& importing, const EditorFile& file, const Mapping& mapping)
      : importing_(importing), file_(file), mapping_(mapping), dungeon_(level_.document.dungeon) {
    level_.path = file.path;
  }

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
    for (const EditorMap& map : file_.maps)
      read_map(map, terrain, floor_of[map.depth], map.in_world - origin);
    read_head();
    tell_floors_the_legend(dungeon_);
    return std::move(level_);
  }

 private:
  // A map has several floors if it has layers named terrain, terrain 1 and so on. Art lies on the
  // last of those below it, and any other layer must tell its floor.
  void read_map(const EditorMap& map, TerrainReader& terrain, int first_floor, Point shift) {
    const std::vector<const EditorLayer*> all = terrain.layers_of(map);
    const auto terrain_of = [](const EditorLayer* layer) {
      return floor_in_name(layer->name, "terrain");
    };
    const bool storeys = std::any_of(
        all.begin(), all.end(), [&](const EditorLayer* layer) { return terrain_of(layer) > 0; });
    const bool exported = std::any_of(all.begin(), all.end(), terrain_of);
    std::map<int, std::vector<const EditorLayer*>> layers = {{0, {}}};
    std::map<int, std::vector<const EditorLayer*>> art;
    int below = 0;
    for (const EditorLayer* layer : all) {
      below = terrain_of(layer).value_or(below);
      bool tells = terrain_of(layer) || !Mapping::look_up(mapping_.layers, layer->name).empty();
      terrain.each_cell(map, *layer, [&](Point, ArtCell cell) {
        tells = tells || terrain.meaning_of(cell).named;
      });
      layers[tells && storeys && !terrain_of(layer) ? floor_told_by(layer->name) : below].push_back(
          layer);
      if (exported && !tells && !mapping_.is_harmless(layer->name)) art[below].push_back(layer);
    }
    for (const auto& [own_floor, own] : layers) {
      const int floor = first_floor + own_floor;
      if (!add_floor(floor) || !claim(map, floor, shift)) return;
      terrain.read(map, own, tiles_on(dungeon_, floor), shift);
      UnreadTiles unread(level_, file_, mapping_, terrain, map, floor, shift);
      for (const EditorLayer* layer : own) unread.look_at(*layer);
      if (!importing_.error) find_repainting(importing_, level_, map, art[own_floor], floor, shift);
    }
    for (const EditorObject& object : map.objects) {
      if (mapping_.ignores(object.layer) ||
          Mapping::look_up(mapping_.objects, object.type) == "ignore")
        continue;
      const bool is_note = object.shape == ObjectShape::text && trimmed(object.type).empty();
      const int floor = storeys && !is_note ? floor_told_by(object.layer) : 0;
      if (!importing_.error) read_object(object, first_floor + floor, shift);
    }
  }

  // Tiled names a new layer "Object Layer 7", in the designer's language, and that is no floor.
  int floor_told_by(const std::string& layer) {
    const std::string name = folded(layer);
    if (name == "rooms" || name == "doors" || name == "markers" || name == "collision") return 0;
    const std::string word = name.substr(0, name.rfind(' '));
    const std::optional<int> floor = word == name ? std::nullopt : floor_in_name(name, word);
    const auto layer_words =
        words("layer", "ebene", "calque", "capa", "camada", "livello", "laag", "warstwa");
    const bool by_tiled = std::any_of(layer_words.begin(), layer_words.end(),
                                      [&](auto each) { return word.find(each) != word.npos; });
    if (floor && !by_tiled) return *floor;
    importing_.refuse({file_.path, ": the layer ", in_quotes(layer),
                       " does not tell its floor; end its name with a space and that number, as in "
                       "\"things 1\""});
    return 0;
  }

  // Levels that lie on each other would be painted into one.
  bool claim(const EditorMap& map, int floor, Point shift) {
    if (file_.maps.size() == 1) return true;
    Grid<std::uint32_t>& owners = owners_.try_emplace(floor, size_).first->second;
    const Rect area = rect_at(map.area.corner() + shift, map.area.size());
    for (const Point at : points_in(area)) {
      // A level whose size is no multiple of the grid's shares its last cells with the next.
      const std::uint32_t other = owners[at];
      if (at.x + 1 < area.right() && at.y + 1 < area.bottom())
        owners[at] = to_u32(&map - file_.maps.data()) + 1;
      if (other == 0 || owners[at] == other) continue;
      importing_.refuse({file_.path, ": the levels ", in_quotes(file_.maps[other - 1].name),
                         " and ", in_quotes(map.name),
                         " overlap; move one, or give it another depth"});
      return false;
    }
    return true;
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
    for (const std::string_view line : items(has.lines("doubts"))) {
      if (dungeon_.graph.doubts.size() < 20)
        dungeon_.graph.doubts.push_back(
            {DoubtKind::unread_barrier,
             {},
             say({"the map's property doubts says: ", printable(line)})});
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
    const std::size_t index = index_of(type, known);
    const std::size_t first_marker = 3 + link_words.size();
    const Rect area =
        rect_at(object.area.corner() + shift, object.area.size()).clipped(rect_at({}, size_));
    ObjectSort sort = type == "solid" ? ObjectSort::solid : ObjectSort::unknown;
    if (type.empty() || type == "solid")
      return level_.objects.push_back({&object, sort, at, area, has.finish()});
    if (to_size(floor) >= dungeon_.floors.size() || !size_.contains(at.point())) {
      const bool vital = index >= 2 && index <= first_marker + to_size(MarkerKind::lever);
      if (vital) return has.refuse({"it lies off the map"});
      if (index == known.size()) level_.objects.push_back({&object, sort, at, area, has.finish()});
      return importing_.warn({has.place(), ": it lies off the map, so it is left out"});
    }
    portable_ = !has.text("godot_node_type").empty();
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
      sort = ObjectSort::room_or_thing;
    } else if (index < first_marker) {
      read_door(has, {area, floor, static_cast<LinkKind>(greater<std::size_t>(index, 3) - 3)});
      sort = level_.doors.back().lock.locked() ? ObjectSort::locked_door : ObjectSort::plain_door;
    } else {
      const MarkerKind kind =
          index < known.size() ? static_cast<MarkerKind>(index - first_marker) : MarkerKind::prop;
      read_marker(has, object, {.kind = kind, .at = at}, index == known.size());
      if (kind <= MarkerKind::lever) sort = ObjectSort::room_or_thing;
      // Where it says whether it blocks, that is known of it, whatever its class.
      if (kind > MarkerKind::lever && (index < known.size() || !has.text("blocks").empty()))
        sort = ObjectSort::scenery;
    }
    level_.objects.push_back({&object, sort, at, area, has.finish()});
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
    const std::string_view type = marker_words[marker.kind];
    const bool renamed = !own_kind && object.name.empty() && folded(object.type) != type &&
                         marker.kind > MarkerKind::goal;
    marker.name = name(renamed ? trimmed(object.type) : plain_name(type, object.name));
    if (marker.name == Name::none && marker.kind >= MarkerKind::key &&
        marker.kind <= MarkerKind::lever)
      has.refuse({"a key, an item or a lever needs a name: the one that its doors ask for"});
    marker.blocks = has.flag("blocks");
    marker.value = has.number("value", 0);
    marker.own_kind = name(own_kind ? trimmed(object.type) : has.text("own_kind"));
    level_.markers.push_back({marker, plain_name("room", has.text("room"))});
  }

  Importing& importing_;
  const EditorFile& file_;
  const Mapping& mapping_;
  DrawnLevel level_;
  Dungeon& dungeon_;
  Size size_;
  std::map<int, Grid<std::uint32_t>> owners_;  // By floor: an index into the maps, plus one.
  std::int64_t covered_ = 0;
  bool portable_ = false;  // Of the object being read.
};

}  // namespace warren::detail
