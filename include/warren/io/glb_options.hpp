// How the meshes of a kit are read, and their limits.
#pragma once

#include <cstddef>

#include "warren/io/document.hpp"

namespace warren {

// Of all the meshes, buffers and textures that one call reads; and again of what they unpack to.
inline constexpr std::size_t max_kit_art_bytes = 512'000'000;
inline constexpr std::size_t max_mesh_nodes = 4'096;  // In one file.

// How a kit's meshes are read.
struct GlbOptions {
  FileReader files = {};  // For the meshes and the files that they name. Unset, the disk.
  // Is told what a mesh's file has that the scene leaves out: animations, cameras, and optional
  // extensions that Warren does not know.
  Sink warn = {};
};

}  // namespace warren
