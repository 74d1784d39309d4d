// A mapping that merely lies beside an export is likely to be that of its rooms. So it speaks only
// of what was added to the export, and is not held to match anything.
#pragma once

#include <algorithm>
#include <set>

#include "warren/import/detail/read_file.hpp"

namespace warren::detail {

// Marks the lines that match what Warren wrote, or else the rest. Gives the lines that matched.
inline std::set<const MappingLine*> lines_about(const EditorFile& file, const Mapping& mapping,
                                                bool warrens) {
  const auto tables = {&mapping.layers, &mapping.tiles, &mapping.objects};
  for (const MappingTable* table : tables) {
    for (const MappingLine& line : table->lines) line.matched = false;
  }
  for (const EditorMap& map : file.maps) {
    const std::vector<bool> art = own_art_of(file, map);
    for (std::size_t i = 0; i < art.size(); ++i) {
      const EditorLayer& layer = map.layers[i];
      if ((art[i] || floor_of_terrain(layer)) != warrens) continue;
      (void)mapping.layers.find({folded(layer.name)});
      std::set<std::uint32_t> seen;
      for (const ArtCell cell : layer.cells.cells()) {
        if (cell && seen.insert(cell.bits >> 3).second)
          (void)mapping.tiles.find(Subject::of_tile(file.tilesets[cell.tileset()], cell.id()));
      }
    }
    for (const EditorObject& object : map.objects) {
      const std::string word = object.layer.substr(0, object.layer.find(' '));
      const bool own = is_among(word, words("rooms", "doors", "markers", "collision")) &&
                       (is_among(object.type, object_classes) || object.type == "platform");
      if (own != warrens) continue;
      (void)mapping.layers.find({folded(object.layer)});
      (void)mapping.objects.find(Subject::of_object(file, map, object));
    }
  }
  std::set<const MappingLine*> matched;
  for (const MappingTable* table : tables) {
    for (const MappingLine& line : table->lines) {
      if (line.matched) matched.insert(&line);
    }
  }
  return matched;
}

// Keeps the lines that are about additions alone. One that is about both is a doubt of the file's.
inline void keep_added_lines(Importing& importing, EditorFile& file, const Mapping& found,
                             Mapping& kept) {
  const std::set<const MappingLine*> own = lines_about(file, found, true);
  const std::set<const MappingLine*> added = lines_about(file, found, false);
  for (const auto table : {&Mapping::layers, &Mapping::tiles, &Mapping::objects}) {
    for (const MappingLine& line : (found.*table).lines) {
      if (!added.contains(&line)) continue;
      if (!own.contains(&line)) {
        (kept.*table).add(line);
        continue;
      }
      file.maps[0].doubts.push_back(
          {file.maps[0].area.corner(), 0,
           say({"the line ", in_quotes(line.typed), " of ", found.path,
                " fits both what Warren wrote and what was added, in the map"}),
           "; to apply it to both, name the mapping with --mapping"});
    }
  }
  const bool has_moves = found.gravity && !found.gravity->moves.empty();
  if (has_moves || !found.ends[0].empty() || !found.ends[1].empty())
    importing.warn({file.path, ": an export keeps its own start, goal and gravity; for those of ",
                    found.path, ", name it with --mapping"});
}

// Any fault in one is left for the reading itself to find.
inline bool are_own_exports(const ImportOptions& options, const std::vector<std::string>& paths) {
  Importing trial(options);
  const auto is_own_room = [](const EditorObject& object) {
    return object.layer == "rooms" && object.properties.contains("critical");
  };
  for (const std::string& path : paths) {
    const Result<std::string> text = read_through(options.files, path, max_import_file_bytes);
    if (!text || text->find(R"("terrain")") == std::string::npos) return false;
    const EditorFile file = read_as_drawn(trial, Mapping(), path);
    if (trial.error ||
        std::none_of(file.maps[0].objects.begin(), file.maps[0].objects.end(), is_own_room))
      return false;
  }
  return !paths.empty();
}

// Those that the options' levels name. None if it takes a closer look to tell, or to refuse them.
inline std::vector<std::string> files_asked_for(const Importing& importing,
                                                std::vector<std::string> paths) {
  const std::vector<std::string>& levels = importing.options.levels;
  for (const std::string& path : paths) {
    if (extension_of(path) == ".ldtk" && (paths.size() > 1 || !levels.empty())) return {};
  }
  for (const std::string& level : levels) {
    const auto is_it = [&](const std::string& path) {
      return fits(folded(level), folded(stem_of(path)));
    };
    if (std::none_of(paths.begin(), paths.end(), is_it)) return {};
  }
  std::erase_if(paths, [&](const std::string& path) {
    return !is_wanted(importing, Mapping(), stem_of(path));
  });
  return paths;
}

// If the mapping was only found and all the files are exports, it reads them into `files` and gives
// the mapping that they need. Otherwise null.
inline const Mapping* read_beside(Importing& importing, const Mapping& found,
                                  const std::vector<std::string>& given,
                                  std::vector<EditorFile>& files) {
  const ImportOptions& options = importing.options;
  if (importing.error || !options.mapping.empty() ||
      !read_through(options.files, found.path, max_import_file_bytes))
    return nullptr;
  const std::vector<std::string> paths = files_asked_for(importing, given);
  if (!are_own_exports(options, paths)) return nullptr;
  const std::shared_ptr<Mapping> kept = importing.mappings[""] = std::make_shared<Mapping>();
  kept->path = found.path;
  kept->harmless = found.harmless;
  kept->side_view = options.figures != Figures();
  for (const std::string& path : paths) {
    files.push_back(read_as_drawn(importing, *kept, path));
    if (importing.error) return kept.get();
    keep_added_lines(importing, files.back(), found, *kept);
  }
  for (EditorFile& file : files) {
    settle_export(importing, *kept, file);
    Translator translator(importing, file, *kept);
    for (EditorMap& map : file.maps) translator.translate(map);
  }
  return kept.get();
}

}  // namespace warren::detail
