// Gives each piece its meshes and their places, and each collider its box.
#pragma once

#include <fmt/format.h>
#include <set>
#include <tuple>

#include "warren/io/detail/paths.hpp"
#include "warren/io/detail/scene/choosing.hpp"
#include "warren/io/detail/scene/fitting.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/io/scene.hpp"

namespace warren {
namespace detail::building {

inline Solid solid_of(const Collider& collider, const Kit& kit) {
  const double gap = kit.storey - kit.height;
  // From and to, by ColliderKind.
  const ById<std::pair<double, double>, 9> heights = {{{{-gap, 0},
                                                        {-gap, -gap * 0.75},
                                                        {-gap, kit.height},
                                                        {-gap, kit.height},
                                                        {kit.height, kit.height + gap / 4},
                                                        {0, kit.height * 0.4},
                                                        {0, kit.storey},
                                                        {0, kit.height},
                                                        {-gap, 0}}}};
  const auto [low, high] = heights[collider.kind];
  const Rect area = collider.area;
  const double level = -collider.floor * kit.storey;
  return {{area.x * kit.tile, level + low, area.y * kit.tile},
          {area.right() * kit.tile, level + high, area.bottom() * kit.tile}};
}

class SceneBuilder {
 public:
  SceneBuilder(const Dungeon& dungeon, const Kit& kit, Seed seed)
      : dungeon_(dungeon), kit_(kit), chooser_(dungeon, kit, seed) {}

  Result<Scene3d> build(ScenePieces pieces) {
    scene_ = {.pieces = std::move(pieces.pieces), .colliders = std::move(pieces.colliders)};
    scene_.origins.reserve(scene_.pieces.size());
    scene_.placements.reserve(scene_.pieces.size());
    for (const ScenePiece& piece : scene_.pieces) add(piece);
    for (const Collider& collider : scene_.colliders)
      scene_.solids.push_back(solid_of(collider, kit_));
    if (lacks_.empty()) return std::move(scene_);
    return fail(ErrorCode::does_not_fit,
                {"the kit has no mesh for ", fmt::to_string(fmt::join(lacks_, ", ")),
                 R"(; add them, or [] to leave one empty, or "otherwise": "plain")"});
  }

 private:
  void add(const ScenePiece& piece) {
    scene_.origins.push_back({(piece.at.x + piece.size.width / 2.0) * kit_.tile,
                              -piece.at.floor * kit_.storey,
                              (piece.at.y + piece.size.height / 2.0) * kit_.tile});
    if (const KitVariant* const variant = chooser_.choose(piece)) {
      for (const KitMesh& mesh : variant->meshes) place(piece, mesh, variant->size);
      return;
    }
    if (kit_.plain_otherwise) {
      if (has_plain(piece.role)) place(piece, {}, {});
      return;
    }
    const Marker* const marker =
        piece.marker == no_marker ? nullptr : &dungeon_.markers[piece.marker];
    const bool needed = marker == nullptr ? !is_trim(piece.role)
                                          : marker->blocks || (marker->kind == MarkerKind::prop &&
                                                               marker->own_kind == Name::none);
    if (!needed) return;
    lacks_.insert(marker == nullptr ? std::string(role_words[piece.role])
                                    : "the prop " + in_quotes(dungeon_.graph.names[marker->name]));
  }

  void place(const ScenePiece& piece, const KitMesh& mesh, std::optional<Size> made_for) {
    const Size size = unturned(piece);
    const bool plain = mesh.file.empty();
    if (!made_for && piece.marker == no_marker)
      made_for = piece.role == PieceRole::stairs ? Size{1, 2} : Size{1, 1};
    if (!made_for || plain) made_for = size;
    const double wide = 1.0 * size.width / made_for->width;
    const double deep = 1.0 * size.height / made_for->height;
    const SceneVector unit = plain ? plain_unit(piece.role, kit_) : SceneVector{1, 1, 1};
    const bool across = mesh.turn % 2 != 0;
    const SceneVector scale = {mesh.scale.x * unit.x * (across ? deep : wide),
                               mesh.scale.y * unit.y,
                               mesh.scale.z * unit.z * (across ? wide : deep)};
    const SceneVector anchor = anchor_of(piece.role, kit_);
    SceneVector by = {mesh.offset.x * wide, anchor.y + mesh.offset.y,
                      anchor.z + mesh.offset.z * deep};
    for (int turn = 0; turn < piece.turn; ++turn) by = {-by.z, by.y, by.x};
    const SceneVector origin = scene_.origins.back();
    scene_.placements.push_back({to_u32(scene_.origins.size() - 1),
                                 plain ? plain_mesh(piece) : file_mesh(mesh),
                                 scale,
                                 (piece.turn + mesh.turn) % 4,
                                 {origin.x + by.x, origin.y + by.y, origin.z + by.z}});
  }

  std::uint32_t file_mesh(const KitMesh& mesh) {
    const auto [known, is_new] =
        files_.try_emplace({mesh.file, mesh.node, mesh.without}, to_u32(scene_.meshes.size()));
    if (is_new)
      scene_.meshes.push_back({path_within(kit_.folder, mesh.file), mesh.node, mesh.without});
    return known->second;
  }

  std::uint32_t plain_mesh(const ScenePiece& piece) {
    const Size size = unturned(piece);
    const bool by_tile = piece.tile >= Tile::pit && piece.role != PieceRole::ceiling;
    std::string_view name = piece.role == PieceRole::gate || piece.role == PieceRole::hatch
                                ? chooser_.key_of(piece.link)
                            : by_tile ? dungeon_.legend.name(piece.tile)
                                      : "";
    std::string_view kind;
    if (piece.marker != no_marker) {
      name = dungeon_.graph.names[dungeon_.markers[piece.marker].name];
      kind = marker_words[dungeon_.markers[piece.marker].kind];
    }
    const auto [known, is_new] = plain_.try_emplace(
        {piece.role, size.width, size.height, name, kind}, to_u32(scene_.meshes.size()));
    if (is_new)
      scene_.meshes.push_back(
          {.role = piece.role, .name = std::string(name), .size = size, .kind = std::string(kind)});
    return known->second;
  }

  const Dungeon& dungeon_;
  const Kit& kit_;
  Chooser chooser_;
  Scene3d scene_;
  std::map<std::array<std::string_view, 3>, std::uint32_t> files_;
  std::map<std::tuple<PieceRole, int, int, std::string_view, std::string_view>, std::uint32_t>
      plain_;
  std::set<std::string> lacks_;
};

}  // namespace detail::building

WARREN_API Result<Scene3d> build_scene(const Dungeon& dungeon, const Kit& kit, Seed seed) {
  if (auto ok = detail::building::validate_kit(kit); !ok) return ok.error();
  Result<ScenePieces> pieces = pieces_of(dungeon, kit.pieces);
  if (!pieces) return pieces.error();
  return detail::building::SceneBuilder(dungeon, kit, seed).build(std::move(*pieces));
}

}  // namespace warren
