// Reads each of a kit's files once, with all that it names, within max_kit_art_bytes.
#pragma once

#include <fmt/ranges.h>
#include <map>
#include <set>
#include <stdexcept>

#include "warren/io/detail/escape.hpp"
#include "warren/io/detail/gltf/mesh_file.hpp"
#include "warren/io/detail/paths.hpp"
#include "warren/io/file.hpp"
#include "warren/io/glb_options.hpp"

namespace warren::detail::gltf {

// What tinygltf would take on trust: the lengths of a .glb's chunks, and the depth of the JSON.
inline std::string fault_in_frame(std::string_view bytes) {
  if (bytes.starts_with("glTF")) {
    const auto word = [&](std::uint64_t at) -> std::uint64_t {
      if (at + 4 > bytes.size()) return UINT32_MAX;
      return static_cast<std::uint64_t>(
          number_at(bytes.substr(to_size(at)), TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, 0));
    };
    const std::uint64_t length = word(8);
    const std::uint64_t end = 20 + word(12);
    if (length > bytes.size() || (end != length && end + 8 + word(end) > length))
      return "it is cut short";
    if (word(4) != 2) return "it is not of glTF 2";
    bytes = bytes.substr(20, to_size(end - 20));
  } else if (bytes.starts_with("version https://git-lfs")) {
    return "it is only Git LFS's pointer to the file";
  }
  int depth = 0;
  bool quoted = false;
  for (std::size_t i = 0; i < bytes.size() && depth <= max_depth; ++i) {
    const char c = bytes[i];
    if (c == '\\') ++i;
    if (c == '"') quoted = !quoted;
    if (!quoted) depth += c == '[' || c == '{' ? 1 : c == ']' || c == '}' ? -1 : 0;
  }
  return depth > max_depth ? say({"its JSON is more than ", max_depth, " deep"}) : "";
}

class Shelf {
 public:
  explicit Shelf(GlbOptions options) : options_(std::move(options)) {
    if (!options_.files) options_.files = read_file;
  }

  // An error begins with the path.
  Result<const MeshFile*> open(const std::string& path) {
    if (const auto known = meshes_.find(path); known != meshes_.end()) return &known->second;
    const Result<std::string> bytes = read(path);
    if (!bytes) return bytes.error();
    MeshFile file = {path};
    Result<void> ok = parse(file, *bytes);
    if (ok) ok = unpack(file);
    if (!ok) return fail(ok.error().code, {path, ": ", ok.error()});
    warn_of_losses(file);
    return &meshes_.emplace(path, std::move(file)).first->second;
  }

 private:
  static Error broken(std::string_view why) { return malformed({"not valid glTF: ", why}); }

  static std::string too_much() {
    return say({"with it the kit's art is over the limit of ", max_kit_art_bytes, " bytes"});
  }

  Result<std::string> read(const std::string& path) {
    const std::size_t left = max_kit_art_bytes - read_;
    Result<std::string> bytes = options_.files(path, left);
    if (bytes ? bytes->size() > left : bytes.error().code == ErrorCode::too_large)
      return fail(ErrorCode::too_large, {path, ": ", too_much()});
    if (bytes) read_ += bytes->size();
    return bytes;
  }

  // Later versions of tinygltf have one more callback.
  template <class Callbacks = tinygltf::FsCallbacks>
  Callbacks callbacks() {
    Callbacks all = {};
    all.FileExists = [](const std::string&, void*) { return true; };
    all.ExpandFilePath = [](const std::string& path, void*) { return path; };
    all.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*, const std::string& path,
                           void* self) {
      const std::string* const bytes = static_cast<Shelf*>(self)->beside(path);
      if (bytes != nullptr) out->assign(bytes->begin(), bytes->end());
      return bytes != nullptr;
    };
    all.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                            void*) { return false; };
    if constexpr (requires { all.GetFileSizeInBytes; }) {
      all.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
        *size = 0;  // It is only compared with a limit, and read() has its own.
        return true;
      };
    }
    all.user_data = this;
    return all;
  }

  // A buffer or an image that the file being parsed names. Null after a failure.
  const std::string* beside(const std::string& name) {
    if (failure_) return nullptr;
    const std::string path = path_within(folder_, replaced(name, "\\", "/"));
    auto known = others_.find(path);
    if (known == others_.end()) {
      Result<std::string> bytes = read(path);
      if (!bytes) failure_ = bytes.error();
      if (!bytes) return nullptr;
      known = others_.emplace(path, std::move(*bytes)).first;
    }
    // One file may be named any number of times.
    copied_ += known->second.size();
    if (copied_ > max_kit_art_bytes) failure_ = Error{ErrorCode::too_large, too_much()};
    return &known->second;
  }

  Result<void> parse(MeshFile& file, const std::string& bytes) {
    if (const std::string fault = fault_in_frame(bytes); !fault.empty()) return broken(fault);
    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks());
    parser.SetStoreOriginalJSONForExtrasAndExtensions(true);
    parser.SetImageLoader(
        [](tinygltf::Image* image, int, std::string*, std::string*, int, int,
           const unsigned char* data, int size, void*) {
          // The bounds of a view have not been checked yet.
          if (image->bufferView == -1) image->image.assign(data, data + size);
          return true;
        },
        nullptr);
    folder_ = folder_of(file.path);
    failure_.reset();
    copied_ = 0;
    tinygltf::Model& model = file.model;
    std::string why;
    std::string warnings;
    bool ok = false;
    try {
      const auto* const data = reinterpret_cast<const unsigned char*>(bytes.data());
      const std::uint32_t size = to_u32(bytes.size());
      ok = bytes.starts_with("glTF")
               ? parser.LoadBinaryFromMemory(&model, &why, &warnings, data, size, "")
               : parser.LoadASCIIFromString(&model, &why, &warnings, bytes.data(), size, "");
    } catch (const std::logic_error&) {
      why = "a buffer is empty, or its length is wrong";
    }
    for (const std::string& name : model.extensionsUsed) {
      // Without its instances a file still loads, but is not what was drawn.
      if (name == "EXT_mesh_gpu_instancing") model.extensionsRequired.push_back(name);
    }
    for (const std::string& name : model.extensionsRequired) {
      if (!is_carried(name))
        return malformed({"it needs the extension ", in_quotes(name), "; export it without that"});
    }
    if (failure_) return *failure_;
    if (!ok || !why.empty()) {
      why = why.substr(0, std::min(why.find("; last read"), why.find('\n')));
      std::erase_if(why, [](char c) { return c < ' ' || c > '~'; });
      return broken(why.empty() ? "an image is empty" : why.substr(0, 200));
    }
    if (!model.asset.version.starts_with("2.")) return broken("it is not of glTF 2");
    if (model.nodes.size() > max_mesh_nodes)
      return fail(ErrorCode::too_large, {"a mesh's file has at most ", max_mesh_nodes, " nodes"});
    return {};
  }

  Result<void> unpack(MeshFile& file) {
    tinygltf::Model& model = file.model;
    for (const tinygltf::Accessor& accessor : model.accessors) {
      const std::size_t size = element_bytes(accessor);
      const std::size_t index = file.numbers.size();
      if (size == 0 || accessor.count == 0) return broken(say({"accessor ", index, " is empty"}));
      if (accessor.count > (max_kit_art_bytes - unpacked_) / size)
        return Error{ErrorCode::too_large, too_much()};
      std::optional<std::string> numbers = unpacked(model, accessor);
      if (!numbers) return broken(say({"accessor ", index, " reaches outside its buffer"}));
      unpacked_ += numbers->size();
      file.numbers.push_back(std::move(*numbers));
    }
    for (tinygltf::Image& image : model.images) {
      const std::vector<unsigned char> own = std::exchange(image.image, {});
      const std::string_view bytes =
          image.bufferView == -1
              ? std::string_view(reinterpret_cast<const char*>(own.data()), own.size())
              : view_of(model, image.bufferView).value_or("");
      if (media_type_of(bytes).empty())
        return malformed({"its texture ",
                          image.uri.empty() ? say({file.images.size()}) : in_quotes(image.uri),
                          " is not a whole PNG, JPEG, WebP or KTX2 image"});
      if (bytes.size() > max_kit_art_bytes - unpacked_)
        return Error{ErrorCode::too_large, too_much()};
      const auto [kept, is_new] = images_.emplace(bytes);
      if (is_new) unpacked_ += bytes.size();
      file.images.push_back(&*kept);
    }
    model.buffers.clear();
    if (const std::string fault = fault_in(file); !fault.empty()) return broken(fault);
    return {};
  }

  void warn_of_losses(const MeshFile& file) const {
    std::vector<std::string> lost;
    if (!file.model.animations.empty()) lost.emplace_back("animations");
    if (!file.model.cameras.empty()) lost.emplace_back("cameras");
    for (const std::string& name : file.model.extensionsUsed) {
      if (!is_carried(name)) lost.push_back("extension " + in_quotes(name));
    }
    if (!lost.empty() && options_.warn)
      options_.warn(
          fmt::format("{}: the scene leaves out its {}", file.path, fmt::join(lost, ", ")));
  }

  GlbOptions options_;
  std::map<std::string, MeshFile> meshes_;
  std::map<std::string, std::string> others_;
  std::set<std::string> images_;
  std::size_t read_ = 0;
  std::size_t unpacked_ = 0;
  // While one file is parsed.
  std::string folder_;
  std::size_t copied_ = 0;
  std::optional<Error> failure_;
};

}  // namespace warren::detail::gltf
