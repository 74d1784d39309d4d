// A kit's file, and where its meshes come to lie.
#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <string>
#include <vector>

#include <warren/io/scene.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace scene_kits {

using namespace warren;
using support::refused;
using support::value_of;

Result<Kit> kit_with(const std::string& fields) {
  return read_kit(R"({"tile": 2, "height": 4, "walls": "edge", "folder": "art", )" + fields + "}",
                  "kits/k.json");
}

// How often each file, or "plain", stands for a role, in the rooms that `wanted` takes.
template <class Wanted>
std::map<std::string, int> meshes_for(PieceRole role, const Scene3d& scene, Wanted wanted) {
  std::map<std::string, int> counts;
  for (const PlacedMesh& each : scene.placements) {
    const ScenePiece& piece = scene.pieces[each.piece];
    const std::string& file = scene.meshes[each.mesh].file;
    if (piece.role == role && wanted(piece)) ++counts[file.empty() ? "plain" : file];
  }
  return counts;
}

TEST_CASE("a mesh is scaled, turned and moved, and then goes round with its piece") {
  const Kit kit = value_of(kit_with(R"("otherwise": "plain",
      "side": {"mesh": "w.glb", "offset": [0.5, 0.25, -1], "turn": 90, "scale": [2, 3, 4]},
      "door": {"mesh": "d.glb", "node": "leaf", "turn": 90, "offset": [1, 0, 0]})"));
  const Dungeon dungeon = value_of(bsp({.size = {24, 12}, .corridor_width = 2}, 1));
  const Scene3d scene = value_of(build_scene(dungeon, kit));
  int seen = 0;
  for (const PlacedMesh& each : scene.placements) {
    const ScenePiece& piece = scene.pieces[each.piece];
    const SceneVector origin = scene.origins[each.piece];
    if (piece.role == PieceRole::side && piece.turn == 1) {
      CHECK(origin == SceneVector{2.0 * piece.at.x + 1, 0, 2.0 * piece.at.y + 1});
      CHECK(each.at == SceneVector{origin.x + 1, 0.25, origin.z + 0.5});
      CHECK((each.turn == 2 && each.scale == SceneVector{2, 3, 4}));
      CHECK(scene.meshes[each.mesh].file == "kits/art/w.glb");
      seen |= 1;
    } else if (piece.role == PieceRole::door) {
      CHECK(each.scale == SceneVector{1, 1, 2});
      CHECK(scene.meshes[each.mesh].node == "leaf");
      seen |= 2;
    }
  }
  CHECK(seen == 3);
  for (std::size_t i = 0; i < scene.colliders.size(); ++i) {
    if (scene.colliders[i].kind == ColliderKind::wall)
      CHECK((scene.solids[i].least.y == -1 && scene.solids[i].most.y == 4));
  }
}

TEST_CASE("the variants with the most conditions are drawn from, by weight") {
  const Kit kit = value_of(kit_with(R"("otherwise": "plain",
      "floor": [{"mesh": "a.glb", "weight": 3}, "b.glb", {"mesh": "lair.glb", "role": "Boss"},
                {"mesh": "deep.glb", "role": "boss", "floor": [1]}, {"mesh": "plain", "theme": "crypt"}],
      "props": {"rack": "rack.glb", "torch": []})"));
  const Dungeon dungeon = value_of(bsp({.content = {.furnish = true}}, 1));
  const Scene3d scene = value_of(build_scene(dungeon, kit, 7));
  const auto in = [&](std::string_view what) {
    return [&, what](const ScenePiece& piece) {
      const Graph& graph = dungeon.graph;
      return piece.room != no_room && (graph.names[graph.rooms[piece.room].role] == what ||
                                       graph.names[graph.rooms[piece.room].theme] == what);
    };
  };
  CHECK(meshes_for(PieceRole::floor, scene, in("boss")).begin()->first == "kits/art/lair.glb");
  CHECK(meshes_for(PieceRole::floor, scene, in("crypt")).begin()->first == "plain");
  auto usual = meshes_for(PieceRole::floor, scene, in("normal"));
  CHECK(usual["kits/art/a.glb"] > 2 * usual["kits/art/b.glb"]);
  CHECK(usual["kits/art/a.glb"] < 4 * usual["kits/art/b.glb"]);
  CHECK(meshes_for(PieceRole::marker, scene, in("normal"))["kits/art/rack.glb"] > 0);
  for (const PlacedMesh& each : scene.placements) CHECK(scene.meshes[each.mesh].name != "torch");
}

TEST_CASE("all that a kit lacks is named, and never left as a hole") {
  const Dungeon dungeon =
      value_of(bsp({.size = {24, 12},
                    .content = {.themes = value_of(read_themes("prop keg\ntheme t\nwall keg"))}},
                   1));
  CHECK(
      refused(build_scene(dungeon, value_of(kit_with(R"("floor": {"mesh": "f.glb", "floor": 1})"))),
              "no mesh for door, floor, side, the prop \"keg\";"));
  CHECK(build_scene(
      dungeon, value_of(kit_with(
                   R"("floor": "f.glb", "side": "s.glb", "door": [], "props": {"*": "x.glb"})"))));
  const Scene3d plain = value_of(build_scene(dungeon));
  CHECK(plain.placements.size() == plain.pieces.size());
}

TEST_CASE("the plain kit has every role and every built-in prop, each within its footprint") {
  std::vector<SceneMesh> meshes;
  for (auto role = PieceRole::floor; role < PieceRole::marker;
       role = PieceRole(detail::to_int(role) + 1))
    meshes.push_back({.role = role});
  for (const Theme& theme : built_in_themes().themes()) {
    for (const ThemeProp& prop : theme.props) {
      const PieceRole role = prop.layer == PropLayer::hung ? PieceRole::hung : PieceRole::marker;
      if (!prop.name.empty())
        meshes.push_back({.role = role, .name = prop.name, .size = prop.size, .kind = "prop"});
    }
  }
  for (const SceneMesh& mesh : meshes) {
    INFO(name_of(mesh.role), " ", mesh.name);
    const std::vector<PlainPart> parts = plain_parts(mesh);
    REQUIRE_FALSE(parts.empty());
    SceneMesh unknown = mesh;
    unknown.name = "zzz";
    CHECK((mesh.name.empty() || parts[0].corners != plain_parts(unknown)[0].corners));
    const double slack =
        mesh.role == PieceRole::inner || mesh.role == PieceRole::outer ? 0.15 : 1e-9;
    const auto inside = [&](const SceneVector& at) {
      return 2 * std::abs(at.x) <= mesh.size.width + slack &&
             2 * std::abs(at.z) <= mesh.size.height + slack && at.y <= 1.5;
    };
    for (const PlainPart& part : parts) {
      CHECK((!part.corners.empty() && part.corners.size() % 3 == 0));
      CHECK(std::all_of(part.corners.begin(), part.corners.end(), inside));
    }
  }
}

TEST_CASE("a slip in a kit is named with its field") {
  CHECK(refused(kit_with(R"("flor": "a.glb")"),
                "kits/k.json: the top level: unknown field \"flor\""));
  CHECK(refused(kit_with(R"("wall": "a.glb")"),
                "wall: walls of the style \"edge\" have no such piece"));
  CHECK(refused(kit_with(R"("floor": ["a.glb", "b.fbx"])"),
                "floor[1]: expected a .glb or .gltf file"));
  CHECK(
      refused(kit_with(R"("floor": {"mesh": "a.glb", "turn": 1})"), "floor.turn: expected 0, 90"));
  CHECK(refused(kit_with(R"("floor": {"mesh": "a.glb", "offset": [1, 2]})"), "expected [x, y, z]"));
  CHECK(refused(kit_with(R"("floor": {"mesh": "a.glb", "scale": 0})"),
                "floor.scale: expected a length"));
  CHECK(refused(kit_with(R"("storey": 4)"), "storey: it must be more than the height"));
  CHECK(refused(kit_with(R"("markers": {"keys": "k.glb"})"), "unknown field \"keys\""));
  CHECK(read_kit(std::string(max_kit_bytes + 1, ' ')).error().code == ErrorCode::too_large);
}

}  // namespace scene_kits
