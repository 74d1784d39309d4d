// Turns each map into a room, in the form that io/detail/json/rooms.hpp reads.
#pragma once

#include <algorithm>
#include <map>

#include "warren/import/detail/read_file.hpp"
#include "warren/import/detail/room_art.hpp"
#include "warren/import/detail/terrain.hpp"
#include "warren/io/detail/json/rooms.hpp"

namespace warren::detail {

class RoomImporter {
 public:
  explicit RoomImporter(Importing& importing) : importing_(importing), art_(importing) {}

  // A file, or those in a folder in the order of their names.
  void add(const std::string& path) {
    const auto names = list_through(importing_.options.folders, path);
    std::vector<std::string> paths(names ? 0 : 1, path);
    for (const std::string& name : names.value_or(std::vector<std::string>())) {
      if (is_editor_file(name) && !name.starts_with('.')) paths.push_back(path_within(path, name));
    }
    std::sort(paths.begin(), paths.end());
    if (paths.empty()) importing_.refuse({path, ": the folder has no .tmx, .tmj or .ldtk file"});
    for (const std::string& each : paths) {
      const Mapping mapping = read_mapping(importing_, each);
      importing_.in_doubt = each;
      const EditorFile file = read_editor_file(importing_, mapping, each);
      if (importing_.error) return;
      if (each != path && file.maps[0].properties.contains("recipe")) {
        importing_.warn({each, ": it is a level that Warren made, so it is not taken as a room"});
        continue;
      }
      importing_.in_doubt.clear();
      importing_.use(each);
      TerrainReader terrain(importing_, file, mapping, legend_);
      for (const EditorMap& map : file.maps) {
        Grid<Tile> tiles(map.area.size());
        terrain.read(map, terrain.layers_of(map), tiles, Point{} - map.area.corner());
        if (!importing_.error) add_room({file, mapping, map}, tiles);
      }
    }
  }

  Result<std::string> finish() {
    if (importing_.error) return *importing_.error;
    std::vector<std::string> legend;
    legend.reserve(legend_.custom.size());
    for (const CustomTile& tile : legend_.custom) {
      legend.push_back(fmt::format(R"({{"name":{},"symbol":{},"walkable":{},"transparent":{}}})",
                                   json_string(tile.name), json_string({&tile.symbol, 1}),
                                   tile.walkable,
                                   tile.transparent ? fmt::to_string(*tile.transparent) : "null"));
    }
    std::vector<std::string> warnings = importing_.warnings;
    for (std::string& line : warnings) line = json_string(line);
    return fmt::format(
        R"({}{},"moves":{},"legend":[{}],"tilesets":{},"warnings":[{}],"rooms":[{}]}})",
        imported_rooms_head, art_.version(), moves_, fmt::join(legend, ","), art_.tilesets(),
        fmt::join(warnings, ","), fmt::join(rooms_, ","));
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
    Grid<Tile> tiles(box->size());
    bool floor = false;
    each_point(tiles.bounds(), [&](Point at) {
      const Tile tile = whole[box->corner() + at];
      const bool gap = !feature && legend_.walkable(tile) && faces_out(whole, box->corner() + at);
      tiles[at] = gap || tile == Tile::arch ? Tile::door : tile;
      floor = floor || legend_.walkable(tile);
    });
    if (!floor && !feature)
      return importing_.refuse({source.place,
                                ": it has no floor; if empty cells are floor, give the mapping "
                                "\"otherwise\": \"floor\""});
    const std::string properties = read_properties(has, map.name);
    art_.begin(source);
    const std::string objects = read_objects(source, tiles);
    std::vector<int> values;
    for (const Tile tile : tiles.cells()) values.push_back(to_int(tile));
    rooms_.push_back(fmt::format(
        R"({{{},"feature":{},"file":{},"origin":{},"size":{},"tiles":[{}],{},"art":{}}})",
        properties, feature, json_string(source.file.path), json_of_pair(source.area.corner()),
        json_of_pair(tiles.size()), fmt::join(values, ","), objects, art_.layers(source)));
  }

  std::string read_properties(PropertyReader& has, const std::string& name) {
    constexpr auto shapes = words("1x1", "2x1", "1x2", "2x2", "L", "free");
    std::string json =
        "\"name\":" + json_string(has.text("name").empty() ? name : has.text("name"));
    if (const auto shape = has.choice("shape", shapes))
      json += ",\"shape\":" + json_string(shapes[*shape]);
    std::vector<std::string> roles;
    for (const char* key : {"roles", "role"}) {
      for (const std::string_view role : split_at(has.text(key), " ,\n")) {
        if (!role.empty()) roles.push_back(json_string(role));
      }
    }
    if (!roles.empty()) json += fmt::format(",\"roles\":[{}]", fmt::join(roles, ","));
    json += fmt::format(",\"weight\":{}", has.number("weight", 1, 1, 1000));
    json += fmt::format(",\"difficulty\":{}", has.number("difficulty", -1, -1, 100));
    json += fmt::format(",\"uses\":{}", has.number("uses", 0, 0, max_rooms));
    for (const char* flag : {"mirror", "rotate", "doors_anywhere", "pockets"})
      json += fmt::format(",\"{}\":{}", flag, has.flag(flag));
    if (has.flag("upright")) json += ",\"upright\":true";
    if (has.choice("moves", words("4", "8")) == 1U) moves_ = 8;
    has.finish();
    return json;
  }

  std::string read_objects(const Source& source, Grid<Tile>& tiles) {
    constexpr auto known =
        words("door", "doorway", "monster", "loot", "prop", "key", "item", "lever", "switch");
    std::vector<std::string> doorways;
    std::vector<std::string> spots;
    for (const EditorObject& object : source.map.objects) {
      PropertyReader has(importing_, object.properties,
                         say({source.place, ": the object at ", object.at}));
      const std::string type = object_class(importing_, source.mapping, object, has.place(), known);
      if (type.empty()) continue;
      if (type != "door" && type != "doorway") {
        spots.push_back(read_spot(source, has, object, type));
        if (!source.area.contains(object.at)) has.refuse({"it lies outside the room"});
        continue;
      }
      const Rect area = rect_at(object.area.corner() - source.area.corner(), object.area.size())
                            .clipped(tiles.bounds());
      if (area.empty()) has.refuse({"it lies outside the room"});
      if (!importing_.spend_cells(source.place, area.size())) break;
      std::vector<std::string> outer;
      each_point(area, [&](Point at) {
        if (tiles[at] != Tile::edge && faces_out(tiles, at)) outer.push_back(json_of_pair(at));
      });
      if (outer.empty() && type == "doorway") has.refuse({"a doorway must be in the outer wall"});
      if (outer.empty()) tiles.fill(area, Tile::door);
      const std::string socket = json_string(has.text("socket"));
      const std::size_t use = has.choice("use", use_words).value_or(0);
      doorways.push_back(fmt::format(R"({{"at":[{}],"socket":{},"use":"{}","required":{}}})",
                                     fmt::join(outer, ","), socket, use_words[use],
                                     has.flag("required")));
      has.finish();
    }
    return fmt::format(R"("doorways":[{}],"spots":[{}])", fmt::join(doorways, ","),
                       fmt::join(spots, ","));
  }

  std::string read_spot(const Source& source, PropertyReader& has, const EditorObject& object,
                        const std::string& type) {
    const Point at = object.at - source.area.corner();
    const bool vital = type == "key" || type == "item" || type == "lever" || type == "switch";
    const bool own = !vital && type != "monster" && type != "loot" && type != "prop";
    const std::string_view own_kind = has.text("own_kind");
    // A class that the mapping gave a kind, such as "Chest", names the spot.
    const std::string_view name = vital ? ""
                                  : object.name.empty() && folded(object.type) != type
                                      ? trimmed(object.type)
                                      : trimmed(object.name);
    std::string json = fmt::format(
        R"({{"at":{},"kind":"{}","name":{},"own_kind":{},"blocks":{})", json_of_pair(at),
        own                         ? "prop"
        : vital && type != "switch" ? "key"
                                    : type,
        json_string(name), json_string(own ? trimmed(object.type) : own_kind), has.flag("blocks"));
    json += fmt::format(",\"chance\":{}", has.number("chance", 100, 0, 100));
    for (const char* key : {"value", "together", "one_of"})
      json += fmt::format(",\"{}\":{}", key, has.number(key, 0));
    has.text("room");  // The export has its own.
    return json + "," + art_.properties(source, object, has.finish(), has.place()) + "}";
  }

  Importing& importing_;
  ArtImporter art_;
  Legend legend_;
  int moves_ = 4;
  std::vector<std::string> rooms_;
};

inline Result<std::string> import_rooms(std::span<const std::string> paths,
                                        const ImportOptions& options) {
  Importing importing(options);
  RoomImporter importer(importing);
  for (const std::string& path : paths) importer.add(path);
  return importer.finish();
}

}  // namespace warren::detail
