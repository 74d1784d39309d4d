// write_glb as WebAssembly. It is apart from the JavaScript package, which has no tinygltf, so the
// page unpacks it only for a scene. src/worker/glb.js calls it.
#include <filesystem>
#include <map>
#include <string>

#include "warren/io/glb.hpp"
#include "warren/io/json_read.hpp"

#ifdef __EMSCRIPTEN__
// Its second inclusion gives the definitions.
#define TINYGLTF_IMPLEMENTATION
#include <tiny_gltf.h>
#endif

#define EXPORTED __attribute__((used, visibility("default")))

namespace glb_writer {

std::map<std::string, std::string> files;
std::string answer;
std::string warnings;

std::string plain(const std::string& path) {
  return std::filesystem::path(path).lexically_normal().generic_string();
}

warren::Result<std::string> file_at(const std::string& path, std::size_t /*limit*/ = 0) {
  const auto found = files.find(plain(path));
  if (found != files.end()) return found->second;
  return warren::Error{warren::ErrorCode::file, "cannot read " + path + ": it was not given"};
}

warren::Result<void> write_scene(const std::string& dungeon, const std::string& kit_path) {
  const warren::Result<warren::Document> document = warren::read_json(dungeon);
  if (!document) return document.error();
  const warren::Result<std::string> text = file_at(kit_path);
  const warren::Result<warren::Kit> kit = kit_path.empty() ? warren::Kit()
                                          : text           ? warren::read_kit(*text, kit_path)
                                                           : text.error();
  if (!kit) return kit.error();
  return warren::write_glb(
      *document, *kit, [](std::string_view bytes) { answer += bytes; },
      {file_at, [](std::string_view line) { warnings.append(line).push_back('\n'); }});
}

extern "C" {

// Where the caller is to put the file's bytes.
EXPORTED char* add_file(const char* path, std::size_t size) {
  return files[plain(path)].assign(size, '\0').data();
}

// The answer is the .glb if this is true, and otherwise the error.
EXPORTED bool make_glb(const char* dungeon, const char* kit_path) {
  const warren::Result<void> ok = write_scene(dungeon, kit_path);
  if (!ok) answer = ok.error().message;
  return static_cast<bool>(ok);
}

EXPORTED const char* answer_data() { return answer.data(); }
EXPORTED std::size_t answer_size() { return answer.size(); }
EXPORTED const char* warning_lines() { return warnings.c_str(); }
}

}  // namespace glb_writer
