// The maps that make a level: those of a file, of a folder, or of a world of Tiled's.
#pragma once

#include "warren/import/detail/level/found_mapping.hpp"
#include "warren/import/detail/level/layout.hpp"
#include "warren/import/detail/project.hpp"

namespace warren::detail {

struct LevelFiles {
  const Mapping* mapping = nullptr;
  std::vector<EditorFile> files = {};
  Placing placing = Placing::each_file;

  std::vector<LevelPart> parts() {
    std::vector<LevelPart> all;
    for (EditorFile& file : files) {
      for (EditorMap& map : file.maps) all.push_back({&file, &map});
    }
    return all;
  }
};

inline void read_tiled_world(Importing& importing, ProjectReader& project, const std::string& path,
                             LevelFiles& into) {
  ParsedFile parsed(importing, path);
  const Element root(parsed);
  root["patterns"].each("", [](const Element& pattern) {
    pattern.refuse({"a world's patterns are not supported; list its maps"});
  });
  root["maps"].each("", [&](const Element& entry) {
    EditorFile file = project.read(importing.named_by(path, entry.text("fileName")), *into.mapping);
    if (file.maps.empty()) return;
    const Size cell = file.cell_size;
    if (!into.files.empty() && cell != into.files[0].cell_size)
      entry.refuse({"its tiles are ", cell, ", but the first map's are ", into.files[0].cell_size});
    file.maps[0].in_world = {cell_at(entry.real("x") + cell.width / 2.0, cell.width),
                             cell_at(entry.real("y") + cell.height / 2.0, cell.height)};
    into.files.push_back(std::move(file));
  });
  into.placing = Placing::all_files;
}

// Where the mapping for a file or a folder lies, unless the options name one.
inline std::string mapping_folder(const ImportOptions& options, const std::string& path) {
  return folder_of(list_through(options.folders, path) ? path_within(path, "_") : path);
}

// They are all read by the mapping of the first.
inline LevelFiles read_level_files(Importing& importing, const std::vector<std::string>& paths) {
  LevelFiles all = {&read_mapping(importing, mapping_folder(importing.options, paths[0]))};
  importing.reads_a_level = true;
  ProjectReader project(importing);
  if (paths.size() == 1 && extension_of(paths[0]) != ".world") {
    if (const Mapping* const own =
            read_beside(importing, *all.mapping, project.files_at(paths[0]), all.files)) {
      all.mapping = own;
      return all;
    }
  }
  for (const std::string& path : paths) {
    if (extension_of(path) == ".world" && paths.size() == 1) {
      read_tiled_world(importing, project, path, all);
      continue;
    }
    std::vector<std::string> projects = project.files_at(path);
    std::erase_if(projects, [](const std::string& each) { return extension_of(each) != ".ldtk"; });
    if (projects.size() > 1)
      importing.refuse({path, ": it has several projects, such as ", projects[0], " and ",
                        projects[1], "; name one"});
    for (const std::string& each : project.files_at(path))
      all.files.push_back(project.read(each, *all.mapping));
  }
  project.finish(paths[0]);
  return all;
}

// Each world of an LDtk project has a layout of its own, so a level is one world.
inline void keep_one_world(Importing& importing, EditorFile& file, const Mapping& mapping) {
  std::vector<std::string> worlds;
  for (const EditorMap& map : file.maps) {
    if (worlds.empty() || worlds.back() != map.world) worlds.push_back(map.world);
  }
  if (worlds.size() < 2) return;
  std::erase_if(file.maps,
                [&](const EditorMap& map) { return folded(map.world) != folded(mapping.world); });
  if (!file.maps.empty()) return;
  std::string list;
  for (std::size_t i = 0; i < lesser<std::size_t>(worlds.size(), 8); ++i)
    list += say({i == 0 ? "" : ", ", in_quotes(worlds[i])});
  importing.refuse({file.path, ": it has ", worlds.size(), " worlds (", list,
                    "), and a level is one; name it in the mapping, as in {\"world\": ",
                    in_quotes(worlds[0]), "}"});
}

}  // namespace warren::detail
