// A dungeon as one self-contained scene in binary glTF. docs/3d.md describes its nodes.
//
// It needs tinygltf and exceptions: link warren::gltf. No compiled library has it, so its
// definitions come with it even under WARREN_COMPILED.
#pragma once

#include <cstddef>

#include "warren/io/document.hpp"
#include "warren/io/kit.hpp"

namespace warren {

// Of all the meshes, buffers and textures that one call reads; and again of what they unpack to.
inline constexpr std::size_t max_kit_art_bytes = 512'000'000;
inline constexpr std::size_t max_mesh_nodes = 4'096;  // In one file.

struct GlbOptions {
  FileReader files = {};  // For the meshes and the files that they name. Unset, the disk.
  // Is told what a mesh's file has that the scene leaves out: animations, cameras, and optional
  // extensions that Warren does not know.
  Sink warn = {};
};

// The document's seed picks among the kit's variants. Only the meshes that this dungeon needs are
// read. After an error the sink has been given nothing. Linear time and memory.
inline Result<void> write_glb(const Document& document, const Kit& kit, const Sink& sink,
                              const GlbOptions& options = {});

}  // namespace warren

#include "warren/io/detail/gltf/write.hpp"
