// Sorts a level's objects into rooms, doors, passages and markers.
#pragma once

#include "warren/import/detail/level/closets.hpp"
#include "warren/import/detail/level/passages.hpp"
#include "warren/import/detail/level/side_fitting.hpp"
#include "warren/import/detail/properties.hpp"
#include "warren/io/detail/tiled/own_fields.hpp"

namespace warren::detail {

inline std::vector<std::string_view> without_blanks(std::vector<std::string_view> all) {
  std::erase(all, "");
  return all;
}

class ObjectReader {
 public:
  // The level's terrain must have been read.
  ObjectReader(Importing& importing, DrawnLevel& level, const LevelIndex& index, Closets& closets)
      : importing_(importing),
        level_(level),
        dungeon_(level.document.dungeon),
        passages_(level, index),
        closets_(closets) {}

  // `floor` is the object's own, which may be deeper than its map's first.
  void read(const PlacedObject& placed, int floor) {
    const auto& known = object_classes;
    const EditorObject& object = *placed.object;
    const Rect whole = tiles_on(dungeon_, 0).bounds();
    const Position at = on_floor(placed.at().point(), floor);
    PropertyReader has(importing_, object.properties,
                       say({place_of(*placed.part->file, *placed.part->map, object),
                            level_.exported && floor > 0 ? say({" on floor ", floor}) : ""}));
    std::vector<std::string> explained = object.explained;
    has.pass_over(explained);
    const std::string type = object_class(importing_, object, has.place(), known);
    const std::size_t index = index_of(type, known);
    const std::size_t first_marker = 3 + link_words.size();
    const Rect area = placed.area().clipped(level_.exported ? whole : placed.part->area());
    const auto keep = [&](ObjectSort sort) {
      level_.objects.push_back({&object, placed.part->file, sort, at, area, has.finish()});
    };
    if (object.paints)
      return keep(object.holds_goal ? ObjectSort::locked_door : ObjectSort::terrain);
    if (type.empty() || type == "solid")
      return keep(type.empty() ? ObjectSort::unknown : ObjectSort::solid);
    const auto passage = passages_.arrivals.find(&object);
    const bool may_be_beside =
        passage != passages_.arrivals.end() || placed.property("beside") != nullptr;
    const Rect bounds = level_.exported ? whole : placed.part->area().grown(may_be_beside ? 1 : 0);
    if (to_size(floor) >= dungeon_.floors.size() ||
        !(may_be_beside ? bounds.overlaps(placed.area()) : bounds.contains(at.point()))) {
      const bool vital = index >= 2 && index <= first_marker + to_size(MarkerKind::lever);
      if (vital) return has.refuse({"it lies off the map"});
      if (index == known.size()) keep(ObjectSort::unknown);
      return importing_.warn({has.place(), ": it lies off the map, so it is left out"});
    }
    portable_ = !has.text("godot_node_type").empty();
    // Each of these tiles is looked at once more.
    if (index < first_marker) covered_ += area.size().area();
    if (covered_ > max_tiles)
      importing_.refuse(
          {level_.path, ": its rooms and doors cover more than ", max_tiles, " tiles in all"},
          ErrorCode::too_large);
    if (type == "room") {
      read_room(has, plain_name("room", object.name), area, floor);
      level_.rooms.back().room.fields = read_fields(object, explained);
      return keep(ObjectSort::room_or_thing);
    }
    const bool on_foot =
        dungeon_.gravity && !level_.exported && index <= first_marker + to_size(MarkerKind::lever);
    const DrawnSpot spot = {on_foot ? feet_of(dungeon_, object, at) : at,
                            placed.area().clipped(bounds), &object};
    if (index < first_marker) {
      const DrawnLock lock = read_lock(has, placed, type == "drop");
      if (passage == passages_.arrivals.end()) {
        read_door(has,
                  {area, floor, static_cast<LinkKind>(greater<std::size_t>(index, 3) - 3), lock});
        level_.doors.back().fields = read_fields(object, explained);
      } else if (const auto& to = passage->second) {
        const Position end =
            on_foot && to->object != nullptr ? feet_of(dungeon_, *to->object, to->at) : to->at;
        level_.passages.push_back(
            {facing(has, spot), {end, to->area.clipped(whole), to->object}, lock});
      }
      return keep(lock.locked() ? ObjectSort::locked_door : ObjectSort::plain_door);
    }
    const MarkerKind kind =
        index < known.size() ? static_cast<MarkerKind>(index - first_marker) : MarkerKind::prop;
    DrawnMarker marker =
        read_marker(has, object, {.kind = kind, .at = spot.at}, index == known.size());
    read_details(has, placed.area(), bounds.clipped(whole), marker.marker);
    if (kind <= MarkerKind::lever && has.flag("beside")) marker.beside = facing(has, spot);
    if (Closets::needs_one(placed)) {
      marker.beside.reset();
      marker.marker.at = closets_.add(importing_, level_, placed);
      const Position pad = stepped(marker.marker.at, {-1, dungeon_.gravity ? 0 : -1});
      level_.passages.push_back(
          {facing(has, spot), {pad, rect_at(pad.point())}, read_lock(has, placed, false), true});
    }
    level_.markers.push_back(marker);
    // Where it says whether it blocks, that is known of it, whatever its class.
    keep(kind <= MarkerKind::lever                             ? ObjectSort::room_or_thing
         : index < known.size() || !has.text("blocks").empty() ? ObjectSort::scenery
                                                               : ObjectSort::unknown);
  }

 private:
  Name name(std::string_view text) { return dungeon_.graph.names.intern(text); }

  // See TiledMap::name.
  [[nodiscard]] std::string_view plain_name(std::string_view type, std::string_view name) const {
    const bool prefixed =
        portable_ && name.starts_with(type) && name.substr(type.size()).starts_with(' ');
    return trimmed(prefixed ? name.substr(type.size()) : name);
  }

  // Only in an export do their names say that they are no locks.
  FieldsId read_fields(const EditorObject& object, std::vector<std::string>& explained) {
    std::vector<OwnField> own;
    Names seen;
    for (const PropertyValue& property : object.typed) {
      if (!level_.exported || !is_own_field(property)) continue;
      explained.push_back(folded(property.name));
      std::optional<OwnField> field = field_of(property);
      if (!field || seen.find("." + field->name) != Name::none) continue;
      seen.intern("." + field->name);
      own.push_back(std::move(*field));
    }
    return dungeon_.graph.add_fields(std::move(own));
  }

  void read_room(PropertyReader& has, std::string_view id, Rect area, int floor) {
    Room room = {.bounds = area, .at = {0, 0, floor}};
    if (!has.text("role").empty()) room.role = name(role_named(has.text("role")));
    room.template_name = name(has.text(portable_ ? "template_name" : "template"));
    if (level_.exported) room.theme = name(has.text("theme"));
    room.depth = has.number("depth", 0);
    room.tier = has.number("tier", 0);
    room.intensity = static_cast<std::uint8_t>(has.number("intensity", 0, 0, 255));
    room.shutter = static_cast<Shutter>(has.choice("shutter", shutter_words).value_or(0));
    room.critical = has.flag("critical");
    room.forced = has.flag("forced");
    room.pockets = has.flag("pockets");
    if (!id.empty()) level_.rooms_by_name.emplace(id, level_.rooms.size());
    level_.rooms.push_back({id, room});
    if (const auto at = split_at(has.text("stands_at"), ","); at.size() == 2) {
      level_.rooms.back().stands_at = Point{has.parse("stands_at", at[0], 0, max_side),
                                            has.parse("stands_at", at[1], 0, max_side)};
    }
  }

  static DrawnLock read_lock(PropertyReader& has, const PlacedObject& placed, bool drop) {
    DrawnLock lock = {has.text("key"),
                      has.number("cost", 1, 1, max_cost),
                      without_blanks(has.lines("needs")),
                      has.lines("any_of"),
                      without_blanks(has.lines("unless")),
                      has.text("toggle"),
                      has.flag("on"),
                      has.flag("one_way") || drop};
    // An export always says `on`. A door that the mapping gives to a lever is shut at first.
    if (placed.property("on") == nullptr)
      lock.on = !lock.toggle.empty() && placed.property("toggle")->mapped;
    if (lock.toggle.empty()) lock.on = false;
    if (lock.key.empty() && lock.cost > 1) has.refuse({"a cost needs a key"});
    return lock;
  }

  static DrawnSpot facing(PropertyReader& has, DrawnSpot spot) {
    if (const auto side = has.choice("faces", side_words)) spot.faces = static_cast<Side>(*side);
    return spot;
  }

  void read_door(PropertyReader& has, DrawnDoor door) {
    door.faces = facing(has, {}).faces;
    if (door.lock.one_way && !door.faces && door.kind < LinkKind::stairs)
      has.refuse({"it is one-way, so it needs the property faces: north, east, south or west"});
    door.shortcut = has.flag("shortcut");
    door.through = has.flag("through");
    door.fills = has.flag("fills");
    door.link = has.number("link", -1, 0, 1 << 30);
    door.from = plain_name("room", has.text("from"));
    door.to = plain_name("room", has.text("to"));
    level_.doors.push_back(std::move(door));
  }

  DrawnMarker read_marker(PropertyReader& has, const EditorObject& object, Marker marker,
                          bool own_kind) {
    const std::string_view type = marker_words[marker.kind];
    const bool renamed = !own_kind && object.name.empty() && folded(object.type) != type &&
                         marker.kind > MarkerKind::goal;
    marker.name = name(renamed ? trimmed(object.type) : plain_name(type, object.name));
    if (marker.name == Name::none && marker.kind >= MarkerKind::key &&
        marker.kind <= MarkerKind::lever)
      has.refuse({"a key, an item or a lever needs a name: the one that its doors ask for. ",
                  R"(The mapping can give it one, as in {"is": ")", type, R"(", "name": "iron"})"});
    marker.blocks = has.flag("blocks");
    // An object of the game's own may mean anything by that word.
    const auto value = object.properties.find("value");
    if (!own_kind || value == object.properties.end() ||
        number_after(value->second.value, "", INT32_MIN))
      marker.value = has.number("value", 0);
    marker.own_kind = name(own_kind ? trimmed(object.type) : has.text("own_kind"));
    return {marker, level_.exported || !own_kind ? plain_name("room", has.text("room")) : "",
            &object};
  }

  void read_details(PropertyReader& has, Rect area, Rect map, Marker& marker) {
    const bool has_footprint = has.is_true("footprint");
    marker.facing = has.facing(has_footprint);
    if (!has_footprint) return;
    marker.wave = static_cast<std::uint8_t>(has.number("wave", 0, 0, UINT8_MAX));
    if (area.size() == Size{1, 1}) return;
    if (!is_spawn(marker.kind))
      return has.refuse({"only a monster, loot or a prop has a footprint of more than a tile"});
    if (!map.contains(area)) return has.refuse({"its footprint runs off the map"});
    footprints_ += area.size().area();
    if (footprints_ > max_tiles) {
      return importing_.refuse(
          {level_.path, ": its footprints cover more than ", max_tiles, " tiles in all"},
          ErrorCode::too_large);
    }
    marker.at = on_floor(area.corner(), marker.at.floor);
    marker.size = area.size();
  }

  Importing& importing_;
  DrawnLevel& level_;
  Dungeon& dungeon_;
  PassageFinder passages_;
  Closets& closets_;
  std::int64_t covered_ = 0;
  std::int64_t footprints_ = 0;
  bool portable_ = false;  // Of the object being read.
};

}  // namespace warren::detail
