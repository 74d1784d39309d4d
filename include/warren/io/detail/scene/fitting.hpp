// How a kit's measures place and scale a mesh, and which measures are sound.
#pragma once

#include <algorithm>

#include "warren/io/kit.hpp"

namespace warren::detail::building {

// From the middle of its footprint, at turn 0.
inline SceneVector anchor_of(PieceRole role, const Kit& kit) {
  if (role == PieceRole::ceiling || role == PieceRole::cap) return {0, kit.height, 0};
  if (role == PieceRole::pit) return {0, -0.75 * (kit.storey - kit.height), 0};
  // A wall of the style `line` is taken to be as thick as the plain kit's.
  const double to_wall = kit.pieces.walls == WallStyle::line ? 0.85 : 0.5;
  return {0, 0, role == PieceRole::hung ? -to_wall * kit.tile : 0};
}

// A plain mesh is in tiles, and 1 high for whatever it reaches to.
inline SceneVector plain_unit(PieceRole role, const Kit& kit) {
  const bool sunk = role >= PieceRole::pit && role <= PieceRole::bridge;
  const double high = role == PieceRole::stairs || role == PieceRole::ladder ? kit.storey
                      : sunk || role == PieceRole::hatch ? kit.storey - kit.height
                      : role >= PieceRole::pad           ? std::min(kit.tile, kit.height / 1.5)
                                                         : kit.height;
  return {kit.tile, high, kit.tile};
}

inline Result<void> validate_kit(const Kit& kit) {
  const auto bad = [](const char* why) { return fail(ErrorCode::bad_option, {"in a kit, ", why}); };
  if (!(kit.tile > 0) || !(kit.height > 0) || !(kit.storey > kit.height) ||
      !(kit.tile + kit.storey < 1e6))
    return bad("tile and height must be above 0, storey above height, and all under a million");
  for (const std::vector<KitEntry>* const entries : {&kit.roles, &kit.props, &kit.markers}) {
    for (const KitEntry& entry : *entries) {
      for (const KitVariant& variant : entry.variants) {
        const Size size = variant.size.value_or(Size{1, 1});
        const auto twisted = [](const KitMesh& mesh) { return mesh.turn < 0 || mesh.turn > 3; };
        if (variant.weight < 1 || variant.weight > 1'000 || lesser(size.width, size.height) < 1 ||
            std::any_of(variant.meshes.begin(), variant.meshes.end(), twisted))
          return bad("a weight is from 1 to 1,000, a size 1x1 or more, and a turn from 0 to 3");
      }
    }
  }
  return {};
}

}  // namespace warren::detail::building
