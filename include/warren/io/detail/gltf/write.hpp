#pragma once

#include "warren/io/detail/gltf/level.hpp"
#include "warren/io/glb.hpp"

namespace warren {

inline Result<void> write_glb(const Document& document, const Kit& kit, const Sink& sink,
                              const GlbOptions& options) {
  using namespace detail;
  const Dungeon& dungeon = document.dungeon;
  if (auto ok = validate_for_writing(dungeon); !ok) return ok;
  if (dungeon.floors.empty()) return malformed({"a graph has no tiles to build a scene from"});
  for (const Result<void>& ok :
       {validate_for_json(dungeon), validate_legend(dungeon.legend),
        validate_utf8("the recipe", document.recipe), validate_utf8("the seed", document.seed)}) {
    if (!ok) return ok;
  }
  const Result<Scene3d> scene =
      build_scene(dungeon, kit, document.seed.empty() ? Seed() : Seed(document.seed));
  if (!scene) return scene.error();
  gltf::Stage stage(options);
  for (const SceneMesh& mesh : scene->meshes) {
    if (auto ok = stage.prepare(mesh); !ok) return ok;
  }
  if (auto ok = gltf::LevelNodes(document, kit, *scene, stage).add_all(); !ok) return ok;
  return stage.write(sink);
}

}  // namespace warren
