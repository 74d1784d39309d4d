#include "destination.hpp"
#include "warren/model/fingerprint.hpp"

#include <cctype>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <system_error>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#else
#include <unistd.h>
#endif

#include "files.hpp"
#include "inputs.hpp"
#include "scenes.hpp"
#include "warren/config/options.hpp"
#include "warren/io/file.hpp"
#include "warren/io/tileset.hpp"

namespace warren::cli {
namespace {

// The library's, and the one that has a target of its own.
std::vector<Format> known_formats() {
  std::vector<Format> all(all_formats().begin(), all_formats().end());
  all.push_back(glb_format);
  return all;
}

bool terminal_wants_colour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return is_terminal(stdout) && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

// From the working folder. An atlas gives it from its own, but one for 1.1 gave it from the map's.
std::string image_of(const Atlas& atlas, const std::string& path, const std::string& map_folder,
                     bool stream) {
  const auto within = [&](const std::string& folder) {
    const std::u8string whole = (path_from(folder) / path_from(atlas.image)).generic_u8string();
    return std::string(whole.begin(), whole.end());
  };
  const auto is_in = [&](const std::string& folder) {
    std::error_code missing;
    return std::filesystem::exists(path_from(within(folder)).lexically_normal(), missing);
  };
  const std::string own = is_stream(path) ? "." : folder_holding(path);
  return within(!is_in(own) && (stream || is_in(map_folder)) ? map_folder : own);
}

}  // namespace

std::string lower_case(std::string text) {
  for (char& c : text) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return text;
}

std::string bare_or_quoted(const std::string& word) {
  const std::string quoted = in_quotes(word);
  return quoted.size() == word.size() + 2 ? word : quoted;
}

void warn(std::string_view text) { fmt::print(stderr, "warren: warning: {}\n", text); }

std::string in_quotes(std::string_view text) {
  constexpr std::size_t most = 80;
  return fmt::format("{:?}{}", text.substr(0, most), text.size() > most ? "..." : "");
}

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::string format_names() {
  std::string names;
  for (const Format& format : known_formats()) names.append("|").append(format.name);
  return names.substr(1);
}

Result<Format> format_for(const Destination& to) {
  if (to.format) {
    if (*to.format == glb_format.name) return glb_format;
    Result<Format> format = find_format(*to.format);
    if (format) return format;
    std::vector<std::string> names;
    for (const Format& each : known_formats()) names.emplace_back(each.name);
    return usage(fmt::format("--format: {} is unknown; {}", in_quotes(*to.format),
                             suggest(*to.format, names)));
  }
  std::string extension = path_from(to.path).extension().string();
  extension.erase(extension.find_last_not_of(' ') + 1);
  extension = lower_case(extension);
  for (const Format& format : known_formats()) {
    if (format.extension == extension) return format;
  }
  if (extension.empty()) return all_formats()[0];
  return usage(fmt::format("cannot tell the format from {}; add --format {}", in_quotes(extension),
                           format_names()));
}

Result<Target> target_of(const Destination& to) {
  const Result<Format> format = format_for(to);
  if (!format) return format.error();
  Target target = {*format,
                   {.picture = to.picture, .portable = to.portable.value_or(true)},
                   to.path,
                   to.fingerprint};
  target.look.colour = to.path == "-" && terminal_wants_colour();
  const bool scene = format->name == glb_format.name;
  if ((scene || format->name == "png") && to.path == "-") {
    if (is_terminal(stdout))
      return usage(fmt::format("a {} would garble the terminal; add -o FILE, or a pipe",
                               scene ? "scene" : "PNG"));
#ifdef _WIN32
    _setmode(1, _O_BINARY);
#endif
  }
  if (to.kit && !scene) return usage(fmt::format("--kit is for glb, not {}", format->name));
  const PictureOptions usual;
  if (format->kind != FormatKind::picture &&
      (to.picture.solution || to.picture.tint != usual.tint || to.picture.scale)) {
    return usage(fmt::format("--tint, --solution and --scale are for svg, png and dot, not {}",
                             format->name));
  }
  if (format->kind != FormatKind::tiled && (to.atlas || to.portable.has_value() || to.collision)) {
    const char* const flag = to.atlas       ? "--atlas"
                             : to.collision ? "--collision"
                             : *to.portable ? "--portable"
                                            : "--no-portable";
    return usage(fmt::format("{} is for tmx and tmj, not {}", flag, format->name));
  }
  if (scene) {
    Result<Kit> kit = load_kit(to.kit);
    if (!kit) return kit.error();
    target.kit = std::move(*kit);
  }
  if (to.collision) {
    const std::string shapes = lower_case(*to.collision);
    if (shapes != "rectangles" && shapes != "outlines")
      return usage(fmt::format("--collision: {} is neither rectangles nor outlines",
                               in_quotes(*to.collision)));
    target.look.collision = shapes == "outlines" ? Collision::outlines : Collision::rectangles;
  }
  // A map on a stream is taken to lie in the working folder. JSON there has no folder of its own.
  const bool stream = to.path == "-" || is_stream(to.path);
  if (!stream || format->kind == FormatKind::tiled)
    target.look.folder = stream ? "." : folder_holding(to.path);
  target.look.warn = warn;
  target.look.source = to.source;
  if (!to.atlas) return target;
  note_input(*to.atlas);
  const Result<std::string> text = read_file(*to.atlas, 1'048'576);
  if (!text) return text.error();
  const Result<Atlas> atlas = read_atlas(*text);
  if (!atlas) return Error{atlas.error().code, *to.atlas + ": " + atlas.error().message};
  target.look.atlas = *atlas;
  target.look.atlas->image = image_of(*atlas, *to.atlas, target.look.folder, stream);
  note_input(target.look.atlas->image);
  return target;
}

Result<void> save(const Document& document, const Target& target) {
  const Source source = [&](const Sink& sink) {
    return write_format(document, target.format.name, sink, target.look);
  };
  const bool needs_tileset = target.format.kind == FormatKind::tiled && !target.look.atlas;
  Result<void> ok = target.kit      ? write_scene(document, *target.kit, target.path)
                    : needs_tileset ? write_with_tileset(target.path, source)
                                    : write_to(target.path, source);
  if (!ok || !target.fingerprint) return ok;
  const std::string line = fmt::format("{:016x}\n", fingerprint(document.dungeon));
  return write_stream(target.path == "-" ? stderr : stdout, "the fingerprint", source_of(line));
}

}  // namespace warren::cli
