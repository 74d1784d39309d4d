// A kit's .glb or .gltf, checked so that every index in it can be followed.
#pragma once

#include <algorithm>
#include <cmath>
#include <utility>

#include "warren/io/detail/gltf/accessors.hpp"
#include "warren/io/detail/gltf/extensions.hpp"
#include "warren/io/detail/words.hpp"

namespace warren::detail::gltf {

inline constexpr int max_depth = 64;  // Of a file's JSON, and of its nodes.

struct MeshFile {
  std::string path = {};
  tinygltf::Model model = {};            // Its buffers and images are emptied.
  List<std::string> numbers = {};        // By accessor, unpacked.
  List<const std::string*> images = {};  // Equal bytes have one address.
  std::vector<int> roots = {};
};

// Empty if it is no image that glTF allows, or is cut short.
inline std::string_view media_type_of(std::string_view image) {
  if (image.starts_with("\x89PNG")) return image.rfind("IEND") != image.npos ? "image/png" : "";
  if (image.starts_with("\xff\xd8"))
    return image.rfind("\xff\xd9") != image.npos ? "image/jpeg" : "";
  if (image.starts_with("RIFF") && image.find("WEBP") == 8) return "image/webp";
  return image.starts_with("\xabKTX 20") ? "image/ktx2" : "";
}

// Each of these says what is wrong, or nothing.
inline std::string fault_in(const MeshFile& file, const tinygltf::Primitive& primitive) {
  const tinygltf::Model& model = file.model;
  const auto position = primitive.attributes.find("POSITION");
  if (position == primitive.attributes.end() || !has(model.accessors, position->second) ||
      model.accessors[to_size(position->second)].type != TINYGLTF_TYPE_VEC3)
    return "has no positions";
  const std::size_t vertices = model.accessors[to_size(position->second)].count;
  std::vector<std::map<std::string, int>> sets = primitive.targets;
  sets.push_back(primitive.attributes);
  for (const auto& attributes : sets) {
    for (const auto& [name, index] : attributes) {
      if (!has(model.accessors, index) || model.accessors[to_size(index)].count != vertices)
        return say({"lacks ", in_quotes(name), " for some of its vertices"});
    }
  }
  if (primitive.material != -1 && !has(model.materials, primitive.material))
    return "has a material that the file lacks";
  if (primitive.mode < 0 || primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) return "has no known mode";
  if (primitive.indices == -1) return "";
  if (!has(model.accessors, primitive.indices)) return "has indices that the file lacks";
  const tinygltf::Accessor& indices = model.accessors[to_size(primitive.indices)];
  if (indices.type != TINYGLTF_TYPE_SCALAR || !is_index_type(indices.componentType))
    return "has indices that are not whole numbers";
  for (std::size_t i = 0; i < indices.count; ++i) {
    const auto vertex = static_cast<std::size_t>(
        number_at(file.numbers[primitive.indices], indices.componentType, i));
    if (vertex >= vertices) return say({"uses vertex ", vertex, ", but has only ", vertices});
  }
  return "";
}

inline std::string fault_in(const tinygltf::Model& model, int index, int depth,
                            std::vector<bool>& seen) {
  if (!has(model.nodes, index)) return say({"there is no node ", index});
  const tinygltf::Node& node = model.nodes[to_size(index)];
  const auto blame = [&](std::string_view why) { return say({"node ", index, " ", why}); };
  if (seen[to_size(index)]) return blame("is in the scene twice");
  seen[to_size(index)] = true;
  if (depth == max_depth) return blame(say({"is more than ", max_depth, " deep"}));
  if (node.mesh != -1 && !has(model.meshes, node.mesh))
    return blame("has a mesh that the file lacks");
  if (light_of(node) != -1 && !has(model.lights, light_of(node)))
    return blame("has a light that the file lacks");
  const auto fits = [](const std::vector<double>& numbers, std::size_t size) {
    return (numbers.empty() || numbers.size() == size) &&
           std::all_of(numbers.begin(), numbers.end(),
                       [](double x) { return std::fabs(x) < 1e30; });
  };
  if (!fits(node.translation, 3) || !fits(node.rotation, 4) || !fits(node.scale, 3) ||
      !fits(node.matrix, 16))
    return blame("has a bad transform");
  for (const int child : node.children) {
    if (std::string fault = fault_in(model, child, depth + 1, seen); !fault.empty()) return fault;
  }
  return "";
}

// Also finds its roots. Its numbers must have been unpacked.
inline std::string fault_in(MeshFile& file) {
  tinygltf::Model& model = file.model;
  for (std::size_t i = 0; i < model.accessors.size(); ++i) {
    if (model.accessors[i].componentType != TINYGLTF_COMPONENT_TYPE_FLOAT) continue;
    for (std::size_t place = 0; place < file.numbers[i].size() / 4; ++place) {
      if (!std::isfinite(number_at(file.numbers[i], TINYGLTF_COMPONENT_TYPE_FLOAT, place)))
        return say({"accessor ", i, " has a number that is not finite"});
    }
  }
  for (std::size_t i = 0; i < model.meshes.size(); ++i) {
    if (model.meshes[i].primitives.empty()) return say({"mesh ", i, " is empty"});
    for (const tinygltf::Primitive& primitive : model.meshes[i].primitives) {
      if (const std::string fault = fault_in(file, primitive); !fault.empty())
        return say({"mesh ", i, " ", fault});
    }
  }
  bool whole = true;
  for (tinygltf::Material& material : model.materials)
    each_texture(material, [&](int texture) { whole = whole && has(model.textures, texture); });
  if (!whole) return "a material has a texture that the file lacks";
  for (tinygltf::Texture& texture : model.textures) {
    each_image(texture, [&](int image) { whole = whole && has(model.images, image); });
    whole = whole && (texture.sampler == -1 || has(model.samplers, texture.sampler));
  }
  if (!whole) return "a texture has an image or a sampler that the file lacks";
  const int scene = std::max(model.defaultScene, 0);
  if (!has(model.scenes, scene)) return "it has no scene";
  file.roots = model.scenes[to_size(scene)].nodes;
  std::vector<bool> seen(model.nodes.size());
  for (const int root : file.roots) {
    if (std::string fault = fault_in(model, root, 0, seen); !fault.empty()) return fault;
  }
  return "";
}

}  // namespace warren::detail::gltf
