// A dungeon as one self-contained scene in binary glTF. docs/3d.md describes its nodes.
//
// It needs tinygltf and exceptions: link warren::gltf. No compiled library has it, so its
// definitions come with it even under WARREN_COMPILED.
#pragma once

#include "warren/io/glb_options.hpp"
#include "warren/io/kit.hpp"

namespace warren {

// The document's seed picks among the kit's variants. Only the meshes that this dungeon needs are
// read. After an error the sink has been given nothing. Linear time and memory.
inline Result<void> write_glb(const Document& document, const Kit& kit, const Sink& sink,
                              const GlbOptions& options = {});

}  // namespace warren

#include "warren/io/detail/gltf/write.hpp"
