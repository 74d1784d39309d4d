// Turns each map into a room.
#pragma once

#include <algorithm>

#include "warren/import/detail/project.hpp"
#include "warren/import/detail/rooms/art.hpp"
#include "warren/import/detail/terrain.hpp"

namespace warren::detail {

class RoomImporter {
 public:
  explicit RoomImporter(Importing& importing)
      : importing_(importing), art_(importing, all_.tilesets) {}

  // A file, or those in a folder in the order of their names.
  void add(const std::string& path) {
    for (const std::string& each : project_.files_at(path)) {
      const Mapping& mapping = read_mapping(importing_, folder_of(each));
      importing_.in_doubt = each;
      const EditorFile file = project_.read(each, mapping);
      if (importing_.error) return;
      if (each != path && !file.maps.empty() && file.maps[0].properties.contains("recipe")) {
        importing_.warn({each, ": it is a level that Warren made, so it is not taken as a room"});
        continue;
      }
      importing_.in_doubt.clear();
      importing_.use(each);
      TerrainReader terrain(importing_, file, mapping, all_.legend);
      for (const EditorMap& map : file.maps) {
        Grid<Tile> tiles(map.area.size());
        terrain.read(map, terrain.layers_of(map), tiles, Point{} - map.area.corner());
        if (!importing_.error) add_room({file, mapping, map}, tiles);
      }
    }
  }

  Result<ImportedRooms> finish(const std::string& path) {
    project_.finish(path);
    if (importing_.error) return *importing_.error;
    for (CustomTile& tile : all_.legend.custom) tile.name = as_utf8(tile.name);
    all_.warnings = importing_.warnings;
    return std::move(all_);
  }

 private:
  using Source = DrawnTemplate;

  static bool faces_out(const Grid<Tile>& tiles, Point at) {
    return std::any_of(all_sides.begin(), all_sides.end(),
                       [&](Side side) { return tiles.get(at + direction(side)) == Tile::edge; });
  }

  template <class Visit>
  static void each_point(Rect area, Visit visit) {
    for (Point at = area.corner(); at.y < area.bottom(); ++at.y) {
      for (at.x = area.x; at.x < area.right(); ++at.x) visit(at);
    }
  }

  void add_room(Source source, const Grid<Tile>& whole) {
    const EditorMap& map = source.map;
    source.place =
        say({source.file.path, source.file.maps.size() > 1 ? ": " + printable(map.name) : ""});
    std::optional<Rect> box;
    each_point(whole.bounds(), [&](Point at) {
      if (whole[at] != Tile::edge) box = box.value_or(rect_at(at)).joined(rect_at(at));
    });
    if (!box) return importing_.refuse({source.place, ": it has no wall and no floor"});
    if (greater(box->width, box->height) > TemplateBuilder::longest_side)
      return importing_.refuse(
          {source.place, ": a room is at most ", TemplateBuilder::longest_side, " tiles a side"},
          ErrorCode::too_large);
    source.area = rect_at(map.area.corner() + box->corner(), box->size());

    PropertyReader has(importing_, map.properties, source.place);
    const bool feature = has.flag("feature");
    ImportedRoom room = {.sketch = {.room = {.feature = feature}, .tiles = Grid<Tile>(box->size())},
                         .file = source.file.path,
                         .origin = source.area.corner()};
    Grid<Tile>& tiles = room.sketch.tiles;
    bool floor = false;
    each_point(tiles.bounds(), [&](Point at) {
      const Tile tile = whole[box->corner() + at];
      const bool gap =
          !feature && all_.legend.walkable(tile) && faces_out(whole, box->corner() + at);
      tiles[at] = gap || tile == Tile::arch ? Tile::door : tile;
      floor = floor || all_.legend.walkable(tile);
    });
    if (!floor && !feature)
      return importing_.refuse({source.place,
                                ": it has no floor; if empty cells are floor, give the mapping "
                                "\"otherwise\": \"floor\""});
    read_properties(has, map.name, room);
    art_.begin(source);
    read_objects(source, room);
    art_.take_layers(source, room);
    all_.rooms.push_back(std::move(room));
  }

  void read_properties(PropertyReader& has, const std::string& name, ImportedRoom& into) {
    constexpr auto shapes = words("1x1", "2x1", "1x2", "2x2", "L", "free");
    RoomTemplate& room = into.sketch.room;
    room.name = as_utf8(has.text("name").empty() ? name : has.text("name"));
    const auto shape = has.choice("shape", shapes);
    into.gives_shape = shape.has_value();
    if (shape) room.shape = shapes[*shape];
    std::vector<std::string> roles;
    for (const char* key : {"roles", "role"}) {
      for (const std::string_view role : split_at(has.text(key), " ,\n")) {
        if (!role.empty()) roles.push_back(as_utf8(role));
      }
    }
    into.gives_roles = !roles.empty();
    if (into.gives_roles) room.roles = std::move(roles);
    room.weight = has.number("weight", 1, 1, 1000);
    room.difficulty = has.number("difficulty", -1, -1, 100);
    room.uses = has.number("uses", 0, 0, max_rooms);
    room.mirror = has.flag("mirror");
    room.rotate = has.flag("rotate");
    room.doors_anywhere = has.flag("doors_anywhere");
    room.pockets = has.flag("pockets");
    room.upright = has.flag("upright");
    if (has.choice("moves", words("4", "8")) == 1U) all_.moves = 8;
    has.finish();
  }

  void read_objects(const Source& source, ImportedRoom& room) {
    constexpr auto known =
        words("door", "doorway", "monster", "loot", "prop", "key", "item", "lever", "switch");
    Grid<Tile>& tiles = room.sketch.tiles;
    for (const EditorObject& object : source.map.objects) {
      PropertyReader has(importing_, object.properties,
                         say({source.place, ": the object at ", object.at}));
      const std::string type = object_class(importing_, object, has.place(), known);
      if (type.empty()) continue;
      if (type != "door" && type != "doorway") {
        room.sketch.spots.push_back(read_spot(source, has, object, type));
        room.properties.push_back(art_.properties(source, object, has.finish(), has.place()));
        if (!source.area.contains(object.at)) has.refuse({"it lies outside the room"});
        continue;
      }
      const Rect area = rect_at(object.area.corner() - source.area.corner(), object.area.size())
                            .clipped(tiles.bounds());
      if (area.empty()) has.refuse({"it lies outside the room"});
      if (!importing_.spend_cells(source.place, area.size())) break;
      std::vector<Point> outer;
      each_point(area, [&](Point at) {
        if (tiles[at] != Tile::edge && faces_out(tiles, at)) outer.push_back(at);
      });
      if (outer.empty() && type == "doorway") has.refuse({"a doorway must be in the outer wall"});
      if (outer.empty()) tiles.fill(area, Tile::door);
      room.sketch.doorways.push_back({std::move(outer), as_utf8(has.text("socket")),
                                      DoorwayUse(has.choice("use", use_words).value_or(0)),
                                      has.flag("required")});
      has.finish();
    }
  }

  static TemplateSpots read_spot(const Source& source, PropertyReader& has,
                                 const EditorObject& object, const std::string& type) {
    const bool vital = type == "key" || type == "item" || type == "lever" || type == "switch";
    const bool own = !vital && type != "monster" && type != "loot" && type != "prop";
    const std::string_view own_kind = has.text("own_kind");
    // A class that the mapping gave a kind, such as "Chest", names the spot.
    const std::string_view name = vital ? ""
                                  : object.name.empty() && folded(object.type) != type
                                      ? trimmed(object.type)
                                      : trimmed(object.name);
    TemplateSpots spot = {.at = {object.at - source.area.corner()},
                          .kind = type == "switch"    ? MarkerKind::floor_switch
                                  : vital             ? MarkerKind::key
                                  : type == "monster" ? MarkerKind::monster
                                  : type == "loot"    ? MarkerKind::loot
                                                      : MarkerKind::prop,
                          .name = as_utf8(name),
                          .blocks = has.flag("blocks"),
                          .own_kind = as_utf8(own ? trimmed(object.type) : own_kind)};
    spot.odds.chance = has.number("chance", 100, 0, 100);
    spot.value = has.number("value", 0);
    spot.odds.together = has.number("together", 0);
    spot.odds.one_of = has.number("one_of", 0);
    has.text("room");  // The export has its own.
    return spot;
  }

  Importing& importing_;
  ProjectReader project_{importing_};
  ImportedRooms all_;
  ArtImporter art_;
};

inline Result<ImportedRooms> import_rooms(std::span<const std::string> paths,
                                          const ImportOptions& options) {
  Importing importing(options);
  RoomImporter importer(importing);
  for (const std::string& path : paths) importer.add(path);
  return importer.finish(paths[0]);
}

}  // namespace warren::detail
