// Which of glTF's extensions can be carried from one file into another, and where they name
// textures.
#pragma once

#include <tiny_gltf.h>

#include <string>
#include <string_view>

namespace warren::detail::gltf {

inline constexpr const char* lights_extension = "KHR_lights_punctual";

// Each of these gives a texture another `source`.
constexpr bool is_image_extension(std::string_view name) {
  return name == "EXT_texture_webp" || name == "KHR_texture_basisu";
}

constexpr bool is_carried(std::string_view name) {
  return (name.starts_with("KHR_materials_") && name != "KHR_materials_variants") ||
         name == "KHR_texture_transform" || name == "KHR_mesh_quantization" ||
         name == lights_extension || is_image_extension(name);
}

inline void keep_carried(tinygltf::ExtensionMap& extensions) {
  std::erase_if(extensions, [](const auto& each) { return !is_carried(each.first); });
}

// Lets `visit` change a field that is an index. One that is missing, or no integer, comes as -1.
template <class Visit>
void visit_index(tinygltf::Value& object, const std::string& key, Visit visit) {
  int index = object.Has(key) && object.Get(key).IsInt() ? object.Get(key).GetNumberAsInt() : -1;
  visit(index);
  if (object.IsObject()) object.Get<tinygltf::Value::Object>()[key] = tinygltf::Value(index);
}

// These two drop the extensions that are not carried, and let `visit` change each index.
template <class Visit>
void each_texture(tinygltf::Material& material, Visit visit) {
  const auto visit_slot = [&](auto& slot) {
    keep_carried(slot.extensions);
    if (slot.index != -1) visit(slot.index);
  };
  visit_slot(material.pbrMetallicRoughness.baseColorTexture);
  visit_slot(material.pbrMetallicRoughness.metallicRoughnessTexture);
  visit_slot(material.normalTexture);
  visit_slot(material.occlusionTexture);
  visit_slot(material.emissiveTexture);
  keep_carried(material.extensions);
  for (auto& [name, extension] : material.extensions) {
    if (!extension.IsObject()) continue;
    for (auto& [key, value] : extension.template Get<tinygltf::Value::Object>()) {
      if (key.ends_with("Texture")) visit_index(value, "index", visit);
    }
  }
}

template <class Visit>
void each_image(tinygltf::Texture& texture, Visit visit) {
  std::erase_if(texture.extensions,
                [](const auto& each) { return !is_image_extension(each.first); });
  if (texture.source != -1 || texture.extensions.empty()) visit(texture.source);
  for (auto& [name, extension] : texture.extensions) visit_index(extension, "source", visit);
}

// -1 if the node has none.
inline int light_of(const tinygltf::Node& node) {
  const auto found = node.extensions.find(lights_extension);
  const bool lit = found != node.extensions.end() && found->second.Has("light");
  return lit ? found->second.Get("light").GetNumberAsInt() : -1;
}

}  // namespace warren::detail::gltf
