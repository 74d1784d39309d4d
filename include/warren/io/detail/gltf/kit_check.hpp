#pragma once

#include "warren/io/detail/gltf/expected.hpp"
#include "warren/io/detail/gltf/seams.hpp"
#include "warren/io/detail/gltf/stage.hpp"
#include "warren/io/detail/gltf/strangers.hpp"
#include "warren/io/detail/scene/choosing.hpp"
#include "warren/io/detail/scene/fitting.hpp"
#include "warren/io/kit_check.hpp"
#include "warren/populate/themes.hpp"

namespace warren {
namespace detail::gltf {

// One variant of a kit's.
struct Exhibit {
  std::string label;
  PieceRole role;
  std::optional<Size> size;
  std::string name;  // Of a prop.
  std::string kind;  // Of a marker.
  std::vector<KitMesh> meshes;
};

inline std::vector<PieceRole> roles_of(const Kit& kit) {
  std::vector<PieceRole> roles;
  for (int each = 0; each < to_int(PieceRole::marker); ++each) {
    const auto role = static_cast<PieceRole>(each);
    if (building::is_used_by(role, kit.pieces.walls)) roles.push_back(role);
  }
  return roles;
}

// By name.
inline std::map<std::string, ThemeProp> built_in_props() {
  std::map<std::string, ThemeProp> props;
  for (const Theme& theme : built_in_themes().themes()) {
    for (const ThemeProp& prop : theme.props) props.emplace(prop.name, prop);
  }
  return props;
}

inline Size usual_size(PieceRole role) { return {1, role == PieceRole::stairs ? 2 : 1}; }

// A prop is judged as the built-in one of its name, if there is one.
inline std::vector<Exhibit> exhibits_of(const Kit& kit) {
  std::vector<Exhibit> all;
  const auto add = [&](const KitEntry& entry, const Exhibit& like) {
    for (std::size_t i = 0; i < entry.variants.size(); ++i) {
      Exhibit& added = all.emplace_back(like);
      if (entry.variants.size() > 1) added.label += say({", variant ", i + 1});
      if (entry.variants[i].size) added.size = entry.variants[i].size;
      added.meshes = entry.variants[i].meshes;
    }
  };
  for (const PieceRole role : roles_of(kit)) {
    const Exhibit plain = {std::string(name_of(role)), role, usual_size(role), "", "", {KitMesh{}}};
    const bool borrowed =
        role == PieceRole::gate && building::entry_named(kit.roles, "door") != nullptr;
    if (const KitEntry* const entry = building::entry_named(kit.roles, plain.label)) {
      add(*entry, plain);
    } else if (kit.plain_otherwise && building::has_plain(role) && !borrowed) {
      all.push_back(plain);
    }
  }
  const std::map<std::string, ThemeProp> props = built_in_props();
  for (const KitEntry& entry : kit.props) {
    Exhibit like = {"prop " + in_quotes(entry.name), PieceRole::marker, {}, entry.name, "prop", {}};
    for (const auto& [name, prop] : props) {
      if (name != entry.name && (like.size || building::prop_entry(kit, prop.kind, name) != &entry))
        continue;
      like.size = prop.size;
      like.role = prop.layer == PropLayer::hung ? PieceRole::hung : PieceRole::marker;
    }
    add(entry, like);
  }
  for (const KitEntry& entry : kit.markers)
    add(entry, {"marker " + in_quotes(entry.name), PieceRole::marker, {}, "", entry.name, {}});
  return all;
}

inline SceneMesh mesh_for(const Exhibit& exhibit, const KitMesh& mesh, const Kit& kit) {
  if (!mesh.file.empty()) return {path_within(kit.folder, mesh.file), mesh.node, mesh.without};
  return {.role = exhibit.role,
          .name = exhibit.name,
          .size = exhibit.size.value_or(Size{1, 1}),
          .kind = exhibit.kind};
}

// Adds to the report, and says whether the kit has all that is needed.
inline bool tell_lacks(const Kit& kit, std::string& text) {
  // One whose variants all have conditions leaves the other places bare.
  const auto serves = [](const KitEntry* entry) {
    return entry != nullptr &&
           std::any_of(entry->variants.begin(), entry->variants.end(), [](const KitVariant& each) {
             return each.roles.empty() && each.themes.empty() && each.tiles.empty() &&
                    each.keys.empty() && each.floors.empty();
           });
  };
  const auto label = [](std::string_view name, const KitEntry* entry) {
    return say({name, entry == nullptr ? "" : " (where no condition holds)"});
  };
  using building::entry_named;
  std::vector<std::string> needed, trim, props, stood_in;
  for (const PieceRole role : roles_of(kit)) {
    const KitEntry* const entry = entry_named(kit.roles, name_of(role));
    if (serves(entry)) continue;
    const bool supplied = kit.plain_otherwise && building::has_plain(role);
    const bool spare = (building::is_trim(role) && !supplied) ||
                       (role == PieceRole::gate && serves(entry_named(kit.roles, "door")));
    (spare ? trim : needed).push_back(label(name_of(role), entry));
  }
  for (const auto& [name, prop] : built_in_props()) {
    const bool is_prop = prop.kind == MarkerKind::prop;
    const KitEntry* const entry = building::prop_entry(kit, prop.kind, name);
    if (serves(entry) || prop.kind == MarkerKind::monster ||
        (!is_prop && prop.layer != PropLayer::solid))
      continue;
    const bool stands_in = prop.layer != PropLayer::hung &&
                           ((is_prop && serves(entry_named(kit.props, "*"))) ||
                            serves(entry_named(kit.markers, marker_words[prop.kind])));
    (stands_in ? stood_in : props).push_back(label(name, entry));
  }
  const auto tell = [&](std::string_view what, const std::vector<std::string>& names) {
    if (!names.empty()) text += fmt::format("{}: {}\n", what, fmt::join(names, ", "));
  };
  const std::string_view then =
      kit.plain_otherwise ? "which the plain kit supplies" : "so a level that has one is refused";
  tell(say({"It lacks these roles, ", then}), needed);
  tell("It lacks this trim, which a level can do without", trim);
  tell(say({"It lacks these props of the built-in themes, ", then}), props);
  tell("These props of the built-in themes have no mesh of their own", stood_in);
  return kit.plain_otherwise || (needed.empty() && props.empty());
}

// Whether some mesh hides each corner where two sides meet.
inline bool has_inner_trim(const Kit& kit) {
  const KitEntry* const entry = building::entry_named(kit.roles, "inner");
  if (entry == nullptr) return kit.plain_otherwise;
  return std::none_of(entry->variants.begin(), entry->variants.end(),
                      [](const KitVariant& each) { return each.meshes.empty(); });
}

// One change at a time: its turn, its size and then its place, since each alters the next.
inline std::string advice_on(const Exhibit& exhibit, Box box, const Surface& surface,
                             const Kit& kit) {
  const PieceRole role = exhibit.role;
  const Reaches reaches = expected_of(role, exhibit.size, kit);
  std::string advice =
      role == PieceRole::door || role == PieceRole::gate ? advice_on_door(box) : "";
  if (advice.empty()) advice = advice_on_size(box, reaches, kit);
  if (!advice.empty()) return advice;
  if (role == PieceRole::side && exhibit.size == Size{1, 1}) {
    const Seams seams(surface, box, kit, has_inner_trim(kit));
    if (const auto closing = seams.advice(exhibit.meshes[0].turn)) return *closing;
    if (seams.leaks())
      return R"(it has gaps that no scale or offset closes; put a whole wall behind it, by "with")";
  }
  if (role == PieceRole::floor || role == PieceRole::quarter) box.most[1] = ground_of(surface, box);
  return advice_on_place(box, reaches, kit);
}

}  // namespace detail::gltf

inline Result<KitReport> audit_kit(const Kit& kit, const GlbOptions& options) {
  using namespace detail;
  using namespace gltf;
  if (auto ok = building::validate_kit(kit); !ok) return ok.error();
  Shelf shelf(options);
  KitReport report;
  std::vector<std::string> faults;
  std::optional<ErrorCode> code;
  int warnings = 0;
  for (const Exhibit& exhibit : exhibits_of(kit)) {
    const auto is_plain = [](const KitMesh& mesh) { return mesh.file.empty(); };
    if (std::all_of(exhibit.meshes.begin(), exhibit.meshes.end(), is_plain)) continue;
    const Reaches reaches = expected_of(exhibit.role, exhibit.size, kit);
    report.text += fmt::format("{}: should fill {}\n", exhibit.label, describe(reaches));
    Box whole;
    Surface surface;
    std::string advice;
    for (const KitMesh& mesh : exhibit.meshes) {
      if (is_plain(mesh) || faults.size() == 10) continue;
      const SceneMesh wanted = mesh_for(exhibit, mesh, kit);
      const Result<const MeshFile*> file = shelf.open(wanted.file);
      const Result<std::vector<PartNode>> part = file ? part_of(**file, wanted) : file.error();
      if (!part) {
        code = code.value_or(part.error().code);
        if (!is_among(part.error().message, faults)) faults.push_back(part.error().message);
        continue;
      }
      const Box box = box_of(**file, *part, mesh, building::anchor_of(exhibit.role, kit), &surface);
      report.text += fmt::format("  {}: {}\n", mesh.file, describe(**file, box));
      if (box.empty()) continue;
      if (exhibit.role == PieceRole::stairs && whole.empty()) advice = advice_on_stairs(box);
      whole.take(box.least);
      whole.take(box.most);
    }
    if (whole.empty() || std::any_of(exhibit.meshes.begin(), exhibit.meshes.end(), is_plain))
      continue;
    if (advice.empty()) advice = advice_on(exhibit, whole, surface, kit);
    if (!advice.empty()) {
      report.text += say({"  warning: ", advice, "\n"});
      ++warnings;
    }
  }
  if (code) return Error{*code, fmt::to_string(fmt::join(faults, "\n"))};
  const Strangers strangers(kit);
  for (const std::string& slip : strangers.slips) report.text += say({"warning: ", slip, "\n"});
  warnings += to_int(strangers.slips.size());
  if (!strangers.own.empty())
    report.text += fmt::format("Taken to be your game's own: {}\n", fmt::join(strangers.own, ", "));
  report.complete = tell_lacks(kit, report.text);
  report.text +=
      say({"Every mesh opens. ", warnings, warnings == 1 ? " warning.\n" : " warnings.\n"});
  return report;
}

inline Result<void> write_kit_sample(const Kit& kit, const Sink& sink, const GlbOptions& options) {
  using namespace detail;
  using namespace gltf;
  if (auto ok = building::validate_kit(kit); !ok) return ok;
  gltf::Stage stage(options);
  std::map<const KitMesh*, std::size_t> prepared;
  const auto show = [&](NodeId parent, const Exhibit& exhibit, SceneVector at) -> Result<void> {
    const SceneVector anchor = building::anchor_of(exhibit.role, kit);
    for (const KitMesh& mesh : exhibit.meshes) {
      const auto [known, is_new] = prepared.try_emplace(&mesh, prepared.size());
      if (is_new) {
        if (auto ok = stage.prepare(mesh_for(exhibit, mesh, kit)); !ok) return ok;
      }
      const SceneVector unit =
          mesh.file.empty() ? building::plain_unit(exhibit.role, kit) : SceneVector{1, 1, 1};
      stage.place(
          parent, name_of(exhibit.role), known->second,
          {{at.x + mesh.offset.x, anchor.y + mesh.offset.y, at.z + anchor.z + mesh.offset.z},
           mesh.turn,
           {mesh.scale.x * unit.x, mesh.scale.y * unit.y, mesh.scale.z * unit.z}});
    }
    return {};
  };
  const std::vector<Exhibit> exhibits = exhibits_of(kit);
  const auto own_floor = std::find_if(exhibits.begin(), exhibits.end(), [](const Exhibit& each) {
    return each.role == PieceRole::floor && each.size == Size{1, 1};
  });
  const Exhibit floor = own_floor != exhibits.end()
                            ? *own_floor
                            : Exhibit{"", PieceRole::floor, {}, "", "", {KitMesh{}}};
  const NodeId root = stage.add(no_node, "kit");
  const int row_length = 3 * static_cast<int>(std::sqrt(exhibits.size()) + 1);
  Point corner = {};
  int next_row = 0;
  for (std::size_t i = 0; i < exhibits.size(); ++i) {
    const Exhibit& exhibit = exhibits[i];
    const Size size = exhibit.size.value_or(Size{1, 1});
    if (corner.x >= row_length) corner = {0, next_row};
    const NodeId node = stage.add(
        root, fmt::format("{}sample_{}", safe_name(exhibit.label), i),
        {{(corner.x + size.width / 2.0) * kit.tile, 0, (corner.y + size.height / 2.0) * kit.tile}},
        "\"sample\": " + json_string(exhibit.label));
    if (auto ok = show(node, exhibit, {}); !ok) return ok;
    // A floor on these would hide them.
    const bool level = exhibit.role == PieceRole::floor || exhibit.role == PieceRole::hatch ||
                       (exhibit.role >= PieceRole::quarter && exhibit.role <= PieceRole::bridge);
    for (const Point tile :
         points_in(level ? Rect{0, size.height, size.width, 1} : rect_at({}, size))) {
      const SceneVector at = {(tile.x - (size.width - 1) / 2.0) * kit.tile, 0,
                              (tile.y - (size.height - 1) / 2.0) * kit.tile};
      if (auto ok = show(node, floor, at); !ok) return ok;
    }
    corner.x += size.width + 2;
    next_row = std::max(next_row, corner.y + size.height + 3);
  }
  return stage.write(sink);
}

inline Result<std::string> describe_mesh(const std::string& path, const GlbOptions& options) {
  using namespace detail::gltf;
  Shelf shelf(options);
  const Result<const MeshFile*> file = shelf.open(path);
  const Result<std::vector<PartNode>> part = file ? part_of(**file, {}) : file.error();
  if (!part) return part.error();
  return describe(**file, box_of(**file, *part, {}, {}));
}

}  // namespace warren
