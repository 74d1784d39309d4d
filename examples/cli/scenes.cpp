#include "scenes.hpp"

#include "commands.hpp"
#include "files.hpp"
#include "inputs.hpp"
#include "warren/io/file.hpp"

#ifdef WARREN_WITH_GLTF
#include "warren/io/glb.hpp"
#endif

namespace warren::cli {

#ifdef WARREN_WITH_GLTF

namespace {

// Only a mesh can say which textures it has, so each is held against the output as it is read.
GlbOptions reading_for(const std::string& output) {
  return {[output](const std::string& path, std::size_t limit) -> Result<std::string> {
            note_input(path);
            if (output != "-") {
              if (auto ok = refuse_input(output); !ok) return ok.error();
            }
            return read_file(path, limit);
          },
          warn};
}

}  // namespace

Result<Kit> load_kit(const std::optional<std::string>& path) {
  if (!path) return Kit();
  note_input(*path);
  const Result<std::string> text = read_file(*path, max_kit_bytes);
  if (!text) return text.error();
  Result<Kit> kit = read_kit(*text, *path);
  if (!kit) return kit;
  for (const std::vector<KitEntry>* const entries : {&kit->roles, &kit->props, &kit->markers}) {
    for (const KitEntry& entry : *entries) {
      for (const KitVariant& variant : entry.variants) {
        for (const KitMesh& mesh : variant.meshes) {
          const std::u8string file = (path_from(kit->folder) / path_from(mesh.file)).u8string();
          note_input(std::string(file.begin(), file.end()));
        }
      }
    }
  }
  return kit;
}

Result<void> write_scene(const Document& document, const Kit& kit, const std::string& path) {
  return write_to(
      path, [&](const Sink& sink) { return write_glb(document, kit, sink, reading_for(path)); });
}

#else

namespace {

Error no_gltf() {
  return usage(
      "this warren was built without tinygltf, which glb and kits need; build it with "
      "-DWARREN_WITH_GLTF=ON");
}

}  // namespace

Result<Kit> load_kit(const std::optional<std::string>& /*path*/) { return no_gltf(); }

Result<void> write_scene(const Document& /*document*/, const Kit& /*kit*/,
                         const std::string& /*path*/) {
  return no_gltf();
}

#endif

}  // namespace warren::cli
