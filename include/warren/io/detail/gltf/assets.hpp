// All of a scene but its nodes: meshes, materials and textures, each once, and their one buffer.
#pragma once

#include <fmt/ranges.h>

#include <map>
#include <sstream>

#include "warren/io/detail/gltf/mesh_file.hpp"
#include "warren/io/scene.hpp"

namespace warren::detail::gltf {

// Godot acts on a name that has "$col" in it or ends in "-col", "_wheel2" and the like. So one that
// comes from outside is kept to letters and digits, and is never the end of a name.
inline std::string safe_name(std::string_view text) {
  std::string name(text);
  for (char& c : name) {
    const bool letter = (c & 0x80) != 0 || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
    if (!letter && (c < '0' || c > '9')) c = '_';
  }
  return name.empty() ? name : name + '_';
}

using Floats = std::vector<float>;

inline void append(Floats& all, SceneVector point) {
  for (const double part : {point.x, point.y, point.z}) all.push_back(static_cast<float>(part));
}

class Assets {
 public:
  // These three give the index of a mesh.
  int copy(const MeshFile& file, int index) {
    return once(&file.model.meshes[to_size(index)], [&] {
      const tinygltf::Mesh& from = file.model.meshes[to_size(index)];
      std::vector<tinygltf::Primitive> primitives = from.primitives;
      for (tinygltf::Primitive& primitive : primitives) copy_into(primitive, file);
      const int mesh = add_mesh(from.name, std::move(primitives));
      model_.meshes.back().weights = from.weights;
      model_.meshes.back().extras = from.extras;
      note_extensions(file.model);
      return mesh;
    });
  }

  // -1 if there is nothing to see.
  int add_plain(std::string_view name, const std::vector<PlainPart>& parts) {
    std::vector<tinygltf::Primitive> primitives;
    for (const PlainPart& part : parts) {
      Floats positions;
      Floats normals;
      for (std::size_t i = 0; i + 2 < part.corners.size(); i += 3) {
        const SceneVector normal =
            normal_of(part.corners[i], part.corners[i + 1], part.corners[i + 2]);
        for (std::size_t corner = i; corner < i + 3 && normal != SceneVector{}; ++corner) {
          append(positions, part.corners[corner]);
          append(normals, normal);
        }
      }
      if (positions.empty()) continue;
      primitives.push_back(triangles(positions, plain_material(part)));
      primitives.back().attributes["NORMAL"] = add_vectors(normals, false);
    }
    return primitives.empty() ? -1 : add_mesh(name, std::move(primitives));
  }

  // No viewer draws it.
  int add_unseen(const Floats& positions, const std::vector<std::uint32_t>& corners) {
    tinygltf::Material unseen = matt("unseen", {0, 0, 0, 0});
    unseen.alphaMode = "MASK";
    tinygltf::Primitive primitive = triangles(positions, shared(model_.materials, unseen));
    tinygltf::Accessor indices;
    indices.componentType = TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
    indices.type = TINYGLTF_TYPE_SCALAR;
    indices.count = corners.size();
    primitive.indices = add_accessor(indices, bytes_of(corners), Use::indices);
    return add_mesh("collision", {primitive});
  }

  int copy_light(const MeshFile& file, int index) {
    tinygltf::Light light = file.model.lights[to_size(index)];
    light.extensions.clear();
    note(model_.extensionsUsed, lights_extension);
    return once(&file.model.lights[to_size(index)], [&] { return added(model_.lights, light); });
  }

  [[nodiscard]] const std::string& buffer() const { return buffer_; }

  // An object of glTF's, with no buffers, nodes or scenes.
  std::string json() {
    model_.asset.generator = "Warren";
    model_.asset.copyright = fmt::to_string(fmt::join(copyrights_, "; "));
    std::ostringstream text;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&model_, text, false, false);
    return std::move(text).str();
  }

 private:
  enum class Use : std::uint8_t { indices, attribute, positions };

  template <class T>
  static std::string_view bytes_of(const std::vector<T>& all) {
    return {reinterpret_cast<const char*>(all.data()), all.size() * sizeof(T)};
  }

  template <class T>
  static int added(std::vector<T>& all, T one) {
    all.push_back(std::move(one));
    return to_int(all.size() - 1);
  }

  template <class T>
  static int shared(std::vector<T>& all, const T& one) {
    const auto found = std::find(all.begin(), all.end(), one);
    return found == all.end() ? added(all, one) : to_int(found - all.begin());
  }

  static void note(std::vector<std::string>& all, const std::string& one) { shared(all, one); }

  // Zero for a triangle with no area.
  static SceneVector normal_of(SceneVector a, SceneVector b, SceneVector c) {
    const SceneVector u = {b.x - a.x, b.y - a.y, b.z - a.z};
    const SceneVector v = {c.x - a.x, c.y - a.y, c.z - a.z};
    const SceneVector n = {u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    const double length = std::sqrt(n.x * n.x + n.y * n.y + n.z * n.z);
    return length < 1e-12 ? SceneVector{} : SceneVector{n.x / length, n.y / length, n.z / length};
  }

  static tinygltf::Material matt(std::string name, std::vector<double> colour) {
    tinygltf::Material material;
    material.name = std::move(name);
    material.pbrMetallicRoughness.baseColorFactor = std::move(colour);
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.emissiveFactor = {0, 0, 0};
    return material;
  }

  // What `make` gave the first time that it was asked for this part of a file.
  template <class Make>
  int once(const void* part, Make make) {
    if (const auto known = copies_.find(part); known != copies_.end()) return known->second;
    const int index = make();
    copies_.emplace(part, index);
    return index;
  }

  int plain_material(const PlainPart& part) {
    const auto [known, is_new] = colours_.try_emplace({part.colour, part.glows});
    if (!is_new) return known->second;
    // Rounded, so that no machine's pow() shows.
    const auto linear = [&](int shift) {
      const double x = ((part.colour >> shift) & 0xff) / 255.0;
      return std::round(1e4 * (x <= 0.04045 ? x / 12.92 : std::pow((x + 0.055) / 1.055, 2.4))) /
             1e4;
    };
    tinygltf::Material material =
        matt(fmt::format("{:06x}_{}", part.colour, part.glows ? "glowing" : "matt"),
             {linear(16), linear(8), linear(0), 1});
    if (part.glows) material.emissiveFactor = {linear(16), linear(8), linear(0)};
    return known->second = added(model_.materials, material);
  }

  int add_mesh(std::string_view name, std::vector<tinygltf::Primitive> primitives) {
    tinygltf::Mesh mesh;
    mesh.name = fmt::format("{}mesh_{}", safe_name(name), model_.meshes.size());
    mesh.primitives = std::move(primitives);
    return added(model_.meshes, std::move(mesh));
  }

  // Each element of `size` bytes is padded to `stride`.
  int add_view(std::string_view bytes, int target, std::size_t size = 0, std::size_t stride = 0) {
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = buffer_.size();
    view.target = target;
    if (size == stride) {
      buffer_ += bytes;
    } else {
      view.byteStride = stride;
      for (std::size_t at = 0; at < bytes.size(); at += size)
        buffer_.append(bytes.substr(at, size)).append(stride - size, '\0');
    }
    view.byteLength = buffer_.size() - view.byteOffset;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    return added(model_.bufferViews, std::move(view));
  }

  int add_accessor(const tinygltf::Accessor& like, std::string_view bytes, Use use) {
    tinygltf::Accessor made;
    made.componentType = like.componentType;
    made.type = like.type;
    made.normalized = like.normalized;
    made.count = like.count;
    const std::size_t size = element_bytes(like);
    made.bufferView = use == Use::indices
                          ? add_view(bytes, TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER)
                          : add_view(bytes, TINYGLTF_TARGET_ARRAY_BUFFER, size, (size + 3) / 4 * 4);
    if (use == Use::positions && like.type == TINYGLTF_TYPE_VEC3) {
      made.minValues.assign(3, HUGE_VAL);
      made.maxValues.assign(3, -HUGE_VAL);
      for (std::size_t i = 0; i < 3 * like.count; ++i) {
        const double number = number_at(bytes, like.componentType, i);
        made.minValues[i % 3] = std::min(made.minValues[i % 3], number);
        made.maxValues[i % 3] = std::max(made.maxValues[i % 3], number);
      }
    }
    return added(model_.accessors, std::move(made));
  }

  int add_vectors(const Floats& all, bool are_positions) {
    tinygltf::Accessor like;
    like.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    like.type = TINYGLTF_TYPE_VEC3;
    like.count = all.size() / 3;
    return add_accessor(like, bytes_of(all), are_positions ? Use::positions : Use::attribute);
  }

  tinygltf::Primitive triangles(const Floats& positions, int material) {
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    primitive.attributes["POSITION"] = add_vectors(positions, true);
    return primitive;
  }

  // Changes its indices from the file's to the scene's.
  void copy_into(tinygltf::Primitive& primitive, const MeshFile& file) {
    const auto copy_accessor = [&](int& index, Use use) {
      const tinygltf::Accessor& from = file.model.accessors[to_size(index)];
      const std::string& numbers = file.numbers[index];
      index = once(&from, [&] { return add_accessor(from, numbers, use); });
    };
    const auto copy_all = [&](std::map<std::string, int>& attributes) {
      for (auto& [name, index] : attributes)
        copy_accessor(index, name == "POSITION" ? Use::positions : Use::attribute);
    };
    copy_all(primitive.attributes);
    for (auto& target : primitive.targets) copy_all(target);
    if (primitive.indices != -1) copy_accessor(primitive.indices, Use::indices);
    if (primitive.material != -1) primitive.material = copy_material(file, primitive.material);
    primitive.extensions.clear();
  }

  int copy_material(const MeshFile& file, int index) {
    const tinygltf::Material& from = file.model.materials[to_size(index)];
    return once(&from, [&] {
      tinygltf::Material material = from;
      // These repeat the rest, with the file's own indices.
      material.values.clear();
      material.additionalValues.clear();
      if (material.name.empty()) material.name = "material";  // Or tinygltf may write a null.
      each_texture(material, [&](int& texture) { texture = copy_texture(file, texture); });
      return shared(model_.materials, material);
    });
  }

  int copy_texture(const MeshFile& file, int index) {
    tinygltf::Texture texture = file.model.textures[to_size(index)];
    if (texture.sampler != -1) {
      tinygltf::Sampler sampler = file.model.samplers[to_size(texture.sampler)];
      sampler.extensions.clear();
      texture.sampler = shared(model_.samplers, sampler);
    }
    each_image(texture, [&](int& source) {
      const std::string& bytes = *file.images[source];
      tinygltf::Image image;
      image.name = file.model.images[to_size(source)].name;
      source = once(&bytes, [&] {
        image.mimeType = media_type_of(bytes);
        image.bufferView = add_view(bytes, 0);
        return added(model_.images, image);
      });
    });
    return shared(model_.textures, texture);
  }

  void note_extensions(const tinygltf::Model& from) {
    if (!from.asset.copyright.empty()) note(copyrights_, from.asset.copyright);
    for (const std::string& name : from.extensionsUsed) {
      if (is_carried(name) && name != lights_extension) note(model_.extensionsUsed, name);
    }
    for (const std::string& name : from.extensionsRequired) {
      if (name == lights_extension) continue;
      note(model_.extensionsUsed, name);
      note(model_.extensionsRequired, name);
    }
  }

  tinygltf::Model model_;
  std::string buffer_;
  std::map<const void*, int> copies_;
  std::map<std::pair<std::uint32_t, bool>, int> colours_;
  std::vector<std::string> copyrights_;
};

}  // namespace warren::detail::gltf
