// Tells a kit's author what it lacks, and where each mesh lies. Like glb.hpp it needs warren::gltf.
#pragma once

#include <string>

#include "warren/io/glb_options.hpp"
#include "warren/io/kit.hpp"

namespace warren {

// What audit_kit finds.
struct KitReport {
  // For people: each mesh's box beside the one that it should fill, then what the kit lacks.
  std::string text = {};
  bool complete = false;  // Whether it has every role that is needed, and the built-in props.
};

// Opens every mesh. The error names each that is missing or broken, up to ten.
inline Result<KitReport> audit_kit(const Kit& kit, const GlbOptions& options = {});

// A .glb of every variant of every piece, at turn 0, each on or behind a tile of floor.
inline Result<void> write_kit_sample(const Kit& kit, const Sink& sink,
                                     const GlbOptions& options = {});

// One line: the box that a .glb or .gltf fills, and the names of its nodes.
inline Result<std::string> describe_mesh(const std::string& path, const GlbOptions& options = {});

}  // namespace warren

#include "warren/io/detail/gltf/kit_check.hpp"
