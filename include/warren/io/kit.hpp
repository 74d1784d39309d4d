// A modular kit: which of its meshes plays each role, and how each must be moved to fit.
//
// Space is glTF's: Y is up, a tile's x runs along X and its y along Z, and south is +Z.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/detail/linkage.hpp"
#include "warren/scene/pieces.hpp"

namespace warren {

inline constexpr std::size_t max_kit_bytes = 1'048'576;  // Of the kit's own file.
inline constexpr int max_kit_meshes = 4'096;             // Over all its variants.

// A place, an offset or a scale in glTF's space.
struct SceneVector {
  double x = 0;  // East.
  double y = 0;  // Up.
  double z = 0;  // South.

  friend bool operator==(const SceneVector&, const SceneVector&) = default;
};

// It is scaled, then turned, then moved.
struct KitMesh {
  std::string file = {};          // From the kit's folder. Empty for the plain kit's mesh.
  std::string node = {};          // If named, only that part of the file.
  std::string without = {};       // If named, all but that part.
  SceneVector scale = {1, 1, 1};  // Along the mesh's own axes.
  int turn = 0;                   // Quarter turns, clockwise from above.
  SceneVector offset = {};        // In the meshes' units.
};

// One way to build a piece. Of those whose conditions hold, the ones with the most are drawn from.
struct KitVariant {
  std::vector<KitMesh> meshes = {};  // Each placed in full. With none, the piece is left empty.
  // The tiles that it was made for, at turn 0. It is stretched to any other footprint, unless a
  // variant has that. Unset, a marker's is never stretched, stairs are 1x2 and the rest 1x1.
  std::optional<Size> size = {};
  int weight = 1;  // Its odds against the other variants; 1 to 1,000.
  // These five are conditions, unless they are empty.
  std::vector<std::string> roles = {};   // Of the room; "corridor" for none.
  std::vector<std::string> themes = {};  // Of the room.
  std::vector<std::string> tiles = {};   // As the legend names them.
  std::vector<std::string> keys = {};    // What a link takes: a kind of key, an item or a toggle.
  std::vector<int> floors = {};          // From 0.
};

// The ways to build one role, prop or kind of marker.
struct KitEntry {
  std::string name = {};                  // What it is for; see the lists of Kit.
  std::vector<KitVariant> variants = {};  // KitVariant says how one is chosen.
};

// As it begins, it is the plain kit.
struct Kit {
  double tile = 2;       // The side of a tile, in the meshes' units.
  double height = 3;     // From the floor to the ceiling.
  double storey = 3.75;  // From one floor to the next, which is more. Pits lie in the difference.
  PieceOptions pieces = {};     // The style of wall and the run of stairs that it was made for.
  std::string folder = {};      // Where its meshes are, from the working folder.
  bool plain_otherwise = true;  // Whether the plain kit supplies what it lacks.
  std::vector<KitEntry> roles = {};    // By name_of(PieceRole).
  std::vector<KitEntry> props = {};    // By a marker's name, or any word of it; "*" for any prop.
  std::vector<KitEntry> markers = {};  // By a marker's kind, such as "key".
};

// `path` is for messages, and for the folder. No mesh is opened. An error names the field.
WARREN_API Result<Kit> read_kit(std::string_view text, const std::string& path = "kit");

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/io/detail/scene/read_kit.hpp"
#endif
