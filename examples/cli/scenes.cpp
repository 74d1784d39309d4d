#include "scenes.hpp"

#include <algorithm>
#include <cstdio>
#include <system_error>

#include "commands.hpp"
#include "files.hpp"
#include "inputs.hpp"
#include "warren/io/file.hpp"

#ifdef WARREN_WITH_GLTF
#include "warren/io/glb.hpp"
#include "warren/io/kit_check.hpp"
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

bool is_mesh(const std::filesystem::path& path) {
  const std::string extension = lower_case(path.extension().string());
  return extension == ".glb" || extension == ".gltf";
}

Result<std::vector<std::string>> meshes_in(const std::string& path) {
  namespace fs = std::filesystem;
  if (is_mesh(path_from(path))) return std::vector{path};
  std::vector<std::string> meshes;
  std::error_code failed;
  for (fs::recursive_directory_iterator each(path_from(path), failed);
       !failed && each != fs::recursive_directory_iterator(); each.increment(failed)) {
    const std::u8string name = each->path().generic_u8string();
    if (is_mesh(each->path())) meshes.emplace_back(name.begin(), name.end());
  }
  if (failed || meshes.empty())
    return usage(path + " is no mesh or folder of meshes; name those, or else one kit");
  std::sort(meshes.begin(), meshes.end());
  return meshes;
}

// Goes on past a broken one.
Result<Exit> measure_meshes(const std::vector<std::string>& paths) {
  std::string text;
  Exit status = Exit::done;
  for (const std::string& path : paths) {
    const Result<std::vector<std::string>> meshes = meshes_in(path);
    if (!meshes) return meshes.error();
    for (const std::string& mesh : *meshes) {
      if (const Result<std::string> size = describe_mesh(mesh)) {
        text += fmt::format("{}: {}\n", mesh, *size);
      } else {
        std::fprintf(stderr, "warren: %s\n", size.error().message.c_str());
        status = Exit::bad_input;
      }
    }
  }
  return print(text, status);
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

Result<Exit> run_kit(const std::vector<std::string>& paths, const std::string& output) {
  std::error_code missing;
  if (paths.size() > 1 || is_mesh(path_from(paths[0])) ||
      std::filesystem::is_directory(path_from(paths[0]), missing))
    return output == "-" ? measure_meshes(paths) : usage("-o: only a kit has a sample");
  if (output != "-" && lower_case(path_from(output).extension().string()) != glb_format.extension)
    return usage("-o: a kit's sample is a .glb");
  const Result<Kit> kit = load_kit(paths[0]);
  if (!kit) return kit.error();
  const Result<KitReport> report = audit_kit(*kit, {.warn = warn});
  if (!report) return report.error();
  const Source sample = [&](const Sink& sink) {
    return write_kit_sample(*kit, sink, {reading_for(output).files});
  };
  if (auto ok = output == "-" ? Result<void>() : write_to(output, sample); !ok) return ok.error();
  return print(report->text, report->complete ? Exit::done : Exit::unsound);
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

Result<Exit> run_kit(const std::vector<std::string>& /*paths*/, const std::string& /*output*/) {
  return no_gltf();
}

#endif

}  // namespace warren::cli
