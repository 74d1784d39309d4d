// A kit's file. docs/3d.md describes it.
#pragma once

#include <nlohmann/json.hpp>

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/json/text.hpp"
#include "warren/io/detail/paths.hpp"
#include "warren/io/detail/scene/roles.hpp"
#include "warren/io/kit.hpp"

namespace warren {
namespace detail::building {

class KitReader {
 public:
  Kit read(JsonValue root, const std::string& path) {
    std::vector<std::string_view> known = {"tile",   "height",    "storey", "walls",  "run",
                                           "folder", "otherwise", "props",  "markers"};
    known.insert(known.end(), role_words.begin(), role_words.begin() + to_int(PieceRole::marker));
    for (const std::string_view kind : marker_words) {
      if (root[kind]) root[kind].refuse(R"(a kind of marker goes under "markers")");
    }
    root.allow_only(known);
    Kit kit = {.tile = length(root.needed("tile")), .height = length(root.needed("height"))};
    kit.storey = root["storey"] ? length(root["storey"]) : kit.height * 1.25;
    if (kit.storey <= kit.height)
      root["storey"].refuse("it must be more than the height, since pits lie between the floors");
    kit.pieces.walls = root.needed("walls").choice<WallStyle>(styles);
    if (root["run"]) kit.pieces.run = root["run"].whole(1, to_int(range::stair_run.most));
    kit.folder = path_within(folder_of(path), std::string(root["folder"].text()));
    kit.plain_otherwise = root["otherwise"].choice<int>(words("error", "plain")) == 1;
    for (std::size_t role = 0; role < to_size(PieceRole::marker); ++role) {
      const JsonValue json = root[role_words[role]];
      if (!json) continue;
      if (!is_used_by(static_cast<PieceRole>(role), kit.pieces.walls))
        json.refuse(wrong_style(static_cast<PieceRole>(role), kit.pieces.walls));
      kit.roles.push_back(entry(json));
    }
    if (root["props"].is(JsonType::object, "an object of names"))
      root["props"].each_child([&](JsonValue json) { add(kit.props, json); });
    if (root["markers"]) root["markers"].allow_only(marker_words, say({" (", by_name, ")"}));
    root["markers"].each_child([&](JsonValue json) {
      if (!is_note(json)) one_or_each(json, refuse_names);
      add(kit.markers, json);
    });
    return kit;
  }

 private:
  static constexpr double most_length = 100'000;
  static constexpr auto styles = words("fill", "edge", "line");
  static constexpr auto variant_fields =
      words("mesh", "node", "without", "scale", "turn", "offset", "with", "size", "weight", "role",
            "theme", "tile", "key", "floor");
  static constexpr std::string_view by_name =
      R"(the mesh for one monster, loot or key goes under "props", by its name, as in "props": {"bandit": "bandit.glb"})";

  static std::string wrong_style(PieceRole role, WallStyle walls) {
    constexpr auto instead = words(R"("wall")", R"("side")",
                                   R"("post", "end", "straight", "corner", "tee" and "cross")");
    std::size_t own = 0;
    while (!is_used_by(role, static_cast<WallStyle>(own))) ++own;
    return say({"walls of the style \"", styles[walls], "\" have no such piece; use ",
                instead[walls], R"(, or set "walls" to ")", styles[own], "\""});
  }

  static bool is_note(JsonValue json) {
    return json.key() == "comment" || json.key().starts_with('_') || json.key().starts_with('$');
  }

  // In a variant for a kind of marker: a "name", or names in place of its fields.
  static void refuse_names(JsonValue json) {
    if (json.type() != JsonType::object) return;
    bool has_field = false;
    json.each_child([&](JsonValue field) { has_field |= is_among(field.key(), variant_fields); });
    if (json["name"] || (!has_field && json.size() > 0)) json.refuse(by_name);
  }

  // Where `part` lies, once it has been scaled, turned and moved along with `whole`.
  static KitMesh carried(KitMesh part, const KitMesh& whole) {
    const SceneVector by = whole.scale;
    const bool across = part.turn % 2 != 0;
    part.scale = {part.scale.x * (across ? by.z : by.x), part.scale.y * by.y,
                  part.scale.z * (across ? by.x : by.z)};
    SceneVector at = {part.offset.x * by.x, part.offset.y * by.y, part.offset.z * by.z};
    for (int turn = 0; turn < whole.turn; ++turn) at = {-at.z, at.y, at.x};
    part.offset = {at.x + whole.offset.x, at.y + whole.offset.y, at.z + whole.offset.z};
    part.turn = (part.turn + whole.turn) % 4;
    return part;
  }

  static double number(JsonValue json, const char* what = "a number") {
    if (!json || (json.type() != JsonType::whole && !json.is(JsonType::fraction, what))) return 0;
    const nlohmann::json value = nlohmann::json::parse(json.spelling(), nullptr, false);
    const double read = value.is_number() ? value.get<double>() : 2 * most_length;
    if (read < -most_length || read > most_length) json.expected("a number within 100000 of 0");
    return read;
  }

  static double length(JsonValue json) {
    const double read = number(json);
    if (json && read < 0.001) json.expected("a length of 0.001 or more");
    return read;
  }

  static SceneVector vector(JsonValue json, double (*part)(JsonValue)) {
    std::array<double, 3> parts = {};
    if (json.type() != JsonType::list || json.size() != 3) {
      json.expected("[x, y, z]");
      return {};
    }
    json.each([&](JsonValue each) { parts.at(each.place()) = part(each); });
    return {parts[0], parts[1], parts[2]};
  }

  template <class Visit>
  static void one_or_each(JsonValue json, Visit visit) {
    if (json.type() == JsonType::list) return json.each(visit);
    if (json) visit(json);
  }

  static std::vector<std::string> names(JsonValue json) {
    std::vector<std::string> all;
    one_or_each(json, [&](JsonValue name) { all.emplace_back(name.text()); });
    if (json && all.empty()) json.expected("a name, or a list of some");
    return all;
  }

  void add(std::vector<KitEntry>& entries, JsonValue json) {
    if (is_note(json)) return;
    if (!json) json.expected("a mesh, or [] for none");
    entries.push_back(entry(json));
  }

  KitEntry entry(JsonValue json) {
    KitEntry made = {std::string(json.key())};
    one_or_each(json, [&](JsonValue each) { made.variants.push_back(variant(each)); });
    if (made.variants.empty()) made.variants.emplace_back();
    return made;
  }

  KitVariant variant(JsonValue json) {
    KitVariant made = {{mesh(json)}};
    if (json.type() != JsonType::object) return made;
    json.allow_only(variant_fields);
    one_or_each(json["with"], [&](JsonValue part) {
      if (part.type() == JsonType::object)
        part.allow_only(words("mesh", "node", "without", "scale", "turn", "offset"));
      KitMesh placed = carried(mesh(part), made.meshes[0]);
      if (part["mesh"].text() != "none") made.meshes.push_back(std::move(placed));
    });
    if (json["mesh"].text() == "none") made.meshes.erase(made.meshes.begin());
    if (json["size"]) made.size = read_size(json["size"], 1, 64);
    if (json["weight"]) made.weight = json["weight"].whole(1, 1'000);
    made.roles = names(json["role"]);
    for (std::string& role : made.roles) role = role_named(role);
    made.themes = names(json["theme"]);
    made.tiles = names(json["tile"]);
    made.keys = names(json["key"]);
    one_or_each(json["floor"],
                [&](JsonValue floor) { made.floors.push_back(floor.whole(0, max_floors - 1)); });
    return made;
  }

  KitMesh mesh(JsonValue json) {
    if (++meshes_ > max_kit_meshes)
      json.refuse(say({"a kit has at most ", max_kit_meshes, " meshes"}), ErrorCode::too_large);
    const bool whole = json.type() == JsonType::object;
    const JsonValue file = whole ? json.needed("mesh") : json;
    KitMesh made = {replaced(file.text(), "\\", "/"), std::string(json["node"].text()),
                    std::string(json["without"].text())};
    const std::string extension = extension_of(made.file);
    if (made.file == "plain" || (whole && made.file == "none")) {
      made.file.clear();
    } else if (file && extension != ".glb" && extension != ".gltf") {
      file.expected("a .glb or .gltf file, or \"plain\"");
    }
    if (const JsonValue scale = json["scale"]; scale.type() == JsonType::list) {
      made.scale = vector(scale, length);
    } else if (scale) {
      made.scale = {length(scale), length(scale), length(scale)};
    }
    if (json["offset"])
      made.offset = vector(json["offset"], [](JsonValue part) { return number(part); });
    const int degrees = json["turn"].whole(-270, 360);
    if (degrees % 90 != 0) json["turn"].expected("0, 90, 180 or 270 degrees, clockwise from above");
    made.turn = (degrees / 90 + 4) % 4;
    return made;
  }

  int meshes_ = 0;
};

}  // namespace detail::building

WARREN_API Result<Kit> read_kit(std::string_view text, const std::string& path) {
  using namespace detail;
  if (text.size() > max_kit_bytes)
    return fail(ErrorCode::too_large,
                {path, ": a kit's file is at most ", max_kit_bytes, " bytes"});
  JsonTree tree;
  if (auto ok = parse_json(text, tree); !ok) return fail(ok.error().code, {path, ": ", ok.error()});
  Kit kit = building::KitReader().read(JsonValue(tree, 0), path);
  if (tree.error) return fail(tree.error->code, {path, ": ", *tree.error});
  return kit;
}

}  // namespace warren
