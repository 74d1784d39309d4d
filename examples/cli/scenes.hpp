// Scenes in 3D. A build without WARREN_WITH_GLTF has these too, and they say what it lacks.
#pragma once

#include <optional>
#include <string>

#include "warren/config/formats.hpp"
#include "warren/io/kit.hpp"

namespace warren::cli {

inline constexpr Format glb_format = {"glb", ".glb", "model/gltf-binary"};

// With no path, the plain kit. No file that it names can then be written over.
Result<Kit> load_kit(const std::optional<std::string>& path);

Result<void> write_scene(const Document& document, const Kit& kit, const std::string& path);

}  // namespace warren::cli
