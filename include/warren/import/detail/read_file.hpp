// Finds and reads the files of either editor.
#pragma once

#include "warren/import/detail/ldtk_reader.hpp"
#include "warren/import/detail/level/own_layers.hpp"
#include "warren/import/detail/level/shared_tiles.hpp"
#include "warren/import/detail/mapping/read.hpp"
#include "warren/import/detail/mapping/translate.hpp"
#include "warren/import/detail/tiled_reader.hpp"

namespace warren::detail {

// The editors' files in a folder, in the order of their names; or nothing if it is no folder. Where
// it has the editors' own kinds, those in .json are taken for copies that were exported.
inline std::optional<std::vector<std::string>> editor_files_in(const ImportOptions& options,
                                                               const std::string& folder) {
  auto names = list_through(options.folders, folder.empty() ? "." : folder);
  if (!names) return std::nullopt;
  std::erase_if(*names, [](const std::string& name) { return name.starts_with('.'); });
  std::sort(names->begin(), names->end());
  const bool own_kinds = std::any_of(names->begin(), names->end(), is_editor_file);
  std::vector<std::string> paths;
  for (const std::string& name : *names) {
    std::string path = path_within(folder, name);
    if (!own_kinds && extension_of(name) == ".json") {
      const Result<std::string> text = read_through(options.files, path, max_import_file_bytes);
      if (text && is_editor_json(*text)) paths.push_back(std::move(path));
    } else if (is_editor_file(name)) {
      paths.push_back(std::move(path));
    }
  }
  return paths;
}

// With all its levels, and as the designer has them.
inline EditorFile read_as_drawn(Importing& importing, const Mapping& mapping,
                                const std::string& path) {
  if (!is_editor_file(path) && extension_of(path) != ".json")
    importing.refuse({path, ": an editor's file ends in .tmx, .tmj, .ldtk or .json"});
  if (importing.error) return {};
  importing.maps_read.insert(path_within("", path));
  ParsedFile parsed(importing, path);
  const Element root(parsed);
  EditorFile file = extension_of(path) == ".ldtk" || root.has("jsonVersion")
                        ? LdtkReader(importing, mapping).read(root)
                        : TiledReader(importing).read(root);
  if (file.maps.empty()) importing.refuse({path, ": it has no levels"});
  for (const EditorMap& map : file.maps) {
    if (map.area.empty()) importing.refuse({path, ": it has no tiles"});
    importing.spend_cells(path, map.area.size(), CellUse::maps);
  }
  return file;
}

// Of a level that Warren wrote, as it was meant. Any other file is left alone.
inline void settle_export(Importing& importing, const Mapping& mapping, EditorFile& file) {
  for (EditorMap& map : file.maps) {
    if (importing.error || !is_export(map)) return;
    settle_own_art(file, map, mapping);
    SharedTiles(importing, mapping, file, map).restore();
  }
}

// In Warren's words.
inline EditorFile read_editor_file(Importing& importing, const Mapping& mapping,
                                   const std::string& path) {
  EditorFile file = read_as_drawn(importing, mapping, path);
  if (importing.reads_a_level) settle_export(importing, mapping, file);
  Translator translator(importing, file, mapping);
  for (std::size_t i = 0; i < file.maps.size() && !importing.error; ++i)
    translator.translate(file.maps[i]);
  return file;
}

// The options' list of levels, if they have one, stands in for the mapping's.
inline bool is_wanted(const Importing& importing, const Mapping& mapping, std::string_view level) {
  const std::vector<std::string>& asked = importing.options.levels;
  const bool taken = mapping.takes(level);
  if (asked.empty()) return taken;
  return std::any_of(asked.begin(), asked.end(),
                     [&](const std::string& each) { return fits(folded(each), folded(level)); });
}

// With only the levels that are wanted. A map of Tiled's that is not is never opened.
inline EditorFile read_wanted(Importing& importing, const Mapping& mapping,
                              const std::string& path) {
  if (extension_of(path).starts_with(".tm") && !is_wanted(importing, mapping, stem_of(path))) {
    importing.levels_seen.push_back(stem_of(path));
    return {};
  }
  if (importing.error) return {};
  EditorFile file = read_editor_file(importing, mapping, path);
  if (importing.error && importing.error->code != ErrorCode::too_large) {
    // Only its text tells whose a .json is, so that is opened even if it is skipped.
    const bool skipped = extension_of(path) == ".json" && importing.options.levels.empty() &&
                         any_fits(mapping.skip, stem_of(path));
    if (!skipped && !importing.unread) return file;
    if (!skipped) importing.unread->emplace_back(path, *importing.error);
    importing.error.reset();
    importing.levels_seen.push_back(stem_of(path));
    return {};
  }
  for (const EditorMap& map : file.maps) importing.levels_seen.push_back(map.name);
  std::erase_if(file.maps,
                [&](const EditorMap& map) { return !is_wanted(importing, mapping, map.name); });
  return file;
}

}  // namespace warren::detail
