// A dungeon in three dimensions: its pieces as arrays, and a kit's scene as JSON.
#pragma once

#include "warren/c/detail/contents.hpp"
#include "warren/io/detail/scene/roles.hpp"
#include "warren/io/scene.hpp"

namespace warren::detail::c {

class PiecesHandle final : public Handle {
 public:
  explicit PiecesHandle(const ScenePieces& scene) : Handle(Kind::pieces) {
    pieces_.reserve(scene.pieces.size());
    for (const ScenePiece& each : scene.pieces) {
      pieces_.push_back({name_of(each.role).data(), each.at.x, each.at.y, each.size.width,
                         each.size.height, each.at.floor, each.turn, to_int(each.tile),
                         to_int(each.room), to_int(each.link), to_int(each.marker)});
    }
    for (const Collider& each : scene.colliders) {
      const Rect box = each.area;
      colliders_.push_back({name_of(each.kind).data(), box.x, box.y, box.width, box.height,
                            each.floor, each.turn, to_int(each.link), to_int(each.marker)});
    }
  }

  WarrenPieces lists() {
    return {static_cast<Handle*>(this), pieces_.data(), colliders_.data(), to_int(pieces_.size()),
            to_int(colliders_.size())};
  }

 private:
  std::vector<WarrenPiece> pieces_;
  std::vector<WarrenCollider> colliders_;
};

inline std::string vector_json(SceneVector it) {
  return fmt::format("[{:.9g},{:.9g},{:.9g}]", it.x, it.y, it.z);
}

inline std::string mesh_json(const SceneMesh& mesh) {
  if (!mesh.file.empty()) {
    return fmt::format(R"({{"file":{},"node":{},"without":{}}})", json_string(mesh.file),
                       json_string(mesh.node), json_string(mesh.without));
  }
  const auto part = [](const PlainPart& each) {
    return fmt::format(R"({{"colour":"#{:06x}","glows":{},"corners":{}}})", each.colour, each.glows,
                       json_list(each.corners, vector_json));
  };
  return fmt::format(R"({{"parts":{}}})", json_list(plain_parts(mesh), part));
}

inline std::string scene_json(const Scene3d& scene, const Kit& kit) {
  const auto piece = [&](const ScenePiece& each) {
    return fmt::format(
        R"({{"role":"{}","origin":{},"width":{},"height":{},"floor":{},"link":{},"leaf":{},"marker":{}}})",
        name_of(each.role), vector_json(scene.origins[to_size(&each - scene.pieces.data())]),
        each.size.width, each.size.height, each.at.floor, to_int(each.link),
        each.link != no_link && building::is_leaf(each.role), to_int(each.marker));
  };
  const auto placement = [](const PlacedMesh& each) {
    return fmt::format(R"({{"piece":{},"mesh":{},"scale":{},"turn":{},"at":{}}})", each.piece,
                       each.mesh, vector_json(each.scale), each.turn, vector_json(each.at));
  };
  const auto solid = [&](const Collider& each) {
    const Solid& box = scene.solids[to_size(&each - scene.colliders.data())];
    return fmt::format(
        R"({{"kind":"{}","least":{},"most":{},"turn":{},"floor":{},"link":{},"marker":{}}})",
        name_of(each.kind), vector_json(box.least), vector_json(box.most), to_int(each.turn),
        each.floor, to_int(each.link), to_int(each.marker));
  };
  return fmt::format(
      R"({{"tile":{:.9g},"height":{:.9g},"storey":{:.9g},"pieces":{},"meshes":{},"placements":{},"solids":{}}})",
      kit.tile, kit.height, kit.storey, json_list(scene.pieces, piece),
      json_list(scene.meshes, mesh_json), json_list(scene.placements, placement),
      json_list(scene.colliders, solid));
}

}  // namespace warren::detail::c
