// A dungeon built from a kit: which mesh goes where, and the solids to collide with. No mesh is
// opened, so an engine can load them in its own way. See kit.hpp for the axes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "warren/core/seed.hpp"
#include "warren/io/kit.hpp"

namespace warren {

// A file, or a part of one; or else a mesh of the plain kit.
struct SceneMesh {
  std::string file = {};  // From the working folder.
  // These two are as in KitMesh.
  std::string node = {};
  std::string without = {};
  // Of a plain one: the piece that it is.
  PieceRole role = PieceRole::floor;
  // Of a plain one: a marker's name, or else its kind; a link's key; or a tile's of the legend.
  std::string name = {};
  Size size = {1, 1};     // At turn 0.
  std::string kind = {};  // Of a marker.
};

// A mesh is scaled, then turned, then moved.
struct PlacedMesh {
  std::uint32_t piece = 0;        // An index into Scene3d::pieces.
  std::uint32_t mesh = 0;         // An index into Scene3d::meshes.
  SceneVector scale = {1, 1, 1};  // Along the mesh's own axes.
  int turn = 0;         // Quarter turns, clockwise from above: each is -90 degrees about Y.
  SceneVector at = {};  // Where the mesh's origin goes in the scene, in the kit's units.
};

// Along the axes. A ramp is the half of its box that lies under its slope.
struct Solid {
  // These two are opposite corners of its box, in the kit's units.
  SceneVector least = {};
  SceneVector most = {};
};

// What build_scene gives.
struct Scene3d {
  std::vector<ScenePiece> pieces = {};      // As pieces_of gives them, in tiles.
  std::vector<SceneVector> origins = {};    // By piece: the middle of its footprint, on its floor.
  std::vector<SceneMesh> meshes = {};       // What to load. Many placements may share one.
  std::vector<PlacedMesh> placements = {};  // In order of piece.
  std::vector<Collider> colliders = {};     // As pieces_of gives them, in tiles.
  std::vector<Solid> solids = {};           // By collider.
};

// The seed picks among a kit's variants. If the kit lacks anything that this dungeon needs, the
// error names it all. Linear time.
WARREN_API Result<Scene3d> build_scene(const Dungeon& dungeon, const Kit& kit = {}, Seed seed = 0);

// The triangles of one colour.
struct PlainPart {
  std::uint32_t colour = 0;               // 0xRRGGBB, in sRGB.
  bool glows = false;                     // Whether it gives off light of its colour.
  std::vector<SceneVector> corners = {};  // Three to a triangle, anticlockwise from outside.
};

// A mesh of the plain kit, which is one with no file. It is never empty.
WARREN_API std::vector<PlainPart> plain_parts(const SceneMesh& mesh);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/scene/build.hpp"
#include "warren/io/detail/scene/plain_kit.hpp"
#endif
