// Refuses a line of the mapping that matches nothing, since it was surely meant to. One mapping
// serves many maps, so a line that these have no use for is first looked for in their neighbours.
#pragma once

#include <map>
#include <set>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/import/detail/read_file.hpp"

namespace warren::detail {

// " did you mean ...?", or some of the names.
inline std::string nearest_name(std::string_view wanted, const std::set<std::string>& names) {
  constexpr std::size_t most_tried = 2'000;
  constexpr std::size_t most_listed = 12;
  std::string_view best;
  std::size_t least = greater<std::size_t>(2, wanted.size() / 3) + 1;
  std::string list;
  std::size_t count = 0;
  for (const std::string& name : names) {
    if (name.empty() || name.size() > 80 || wanted.size() > 80 || ++count > most_tried) continue;
    if (count <= most_listed) list += say({count == 1 ? "" : ", ", in_quotes(name)});
    const std::size_t distance = edit_distance(wanted, name);
    if (distance >= lesser(least, name.size())) continue;
    least = distance;
    best = name;
  }
  if (!best.empty()) return say({"; did you mean ", in_quotes(best), "?"});
  return list.empty() ? "" : say({"; there are ", list, count > most_listed ? " and more" : ""});
}

// The names that some files use, to suggest from. To take them also marks the lines that match.
class NamesInUse {
 public:
  std::set<std::string> layers, tiles, objects, fields, levels;
  bool has_values = false;

  void add(const EditorFile& file, const Mapping& mapping) {
    for (const EditorTileset& tileset : file.tilesets) {
      has_values |= tileset.values;
      for (const auto& entry : tileset.tiles) {
        // An id must be in use, as it is easily mistaken for the number in a layer's data.
        Subject tile = Subject::of_tile(tileset, entry.first);
        if (!tileset.values) tile.tileset = nullptr;
        note(mapping.tiles, tile, entry.second.type, tiles);
      }
    }
    for (const std::string& name : file.classes)
      note(mapping.objects, {folded(name)}, name, objects);
    for (const std::string& name : file.layers) note(mapping.layers, {folded(name)}, name, layers);
    fields.insert(file.fields.begin(), file.fields.end());
    for (const EditorMap& map : file.maps) {
      levels.insert(map.name);
      (void)mapping.takes(map.name);
      for (const auto& entry : map.properties) fields.insert(entry.second.name);
      for (const EditorObject& object : map.objects) {
        if (objects.size() > 10'000) break;
        objects.insert({object.type, object.name.empty() ? "" : "name=" + object.name});
        note_fields(object.properties, object.type, objects);
      }
    }
  }

 private:
  void note(const MappingTable& table, const Subject& subject, const std::string& name,
            std::set<std::string>& into) {
    (void)table.find(subject);
    into.insert(name);
    if (subject.properties != nullptr && into.size() < 10'000)
      note_fields(*subject.properties, name, into);
  }
  void note_fields(const EditorProperties& all, const std::string& type,
                   std::set<std::string>& into) {
    for (const auto& [small, property] : all) {
      fields.insert(property.name);
      if (property.value.size() > 40) continue;
      const std::string selector = say({property.name, "=", property.value});
      into.insert({selector, type.empty() ? "" : say({type, ".", selector})});
    }
  }
};

class IdleLines {
 public:
  IdleLines(Importing& importing, const Mapping& mapping)
      : importing_(importing), mapping_(mapping) {}

  // Call it for each file that was read with the mapping.
  void add(const EditorFile& file) { names_.add(file, mapping_); }

  void refuse() {
    names_.levels.insert(importing_.levels_seen.begin(), importing_.levels_seen.end());
    refuse_slips(mapping_.layers, names_.layers, "layer");
    refuse_slips(mapping_.objects, names_.objects, "class of object");
    if (importing_.error || first_idle().empty()) return;
    const std::string here = first_idle();
    if (look_next_door()) {
      if (const std::string idle = first_idle(); !idle.empty())
        importing_.refuse({mapping_.path, ": ", idle});
    } else {
      importing_.warn({mapping_.path, ": in these files, ", here});
    }
  }

 private:
  // A line that misses a name by one letter is a slip, whatever other maps may hold.
  void refuse_slips(const MappingTable& table, const std::set<std::string>& names,
                    const char* what) {
    constexpr std::size_t most_pairs = 100'000;
    if (table.lines.size() * names.size() > most_pairs) return;
    const auto letters = [](std::string name) {
      std::erase_if(name, [](char c) { return c >= '0' && c <= '9'; });
      return folded(name);
    };
    for (const MappingLine& line : table.lines) {
      if (line.matched || !line.selector.is_plain() || line.is == "ignore" ||
          line.typed.size() < 4 || line.typed.size() > 40)
        continue;
      for (const std::string& name : names) {
        if (name.size() > 41 || edit_distance(line.typed, name) > 1 ||
            letters(line.typed) == letters(name) || is_among(folded(name), object_classes) ||
            table.find({folded(name)}) != nullptr)
          continue;
        importing_.refuse({mapping_.path, ": no ", what, " is called ", in_quotes(line.typed),
                           "; did you mean ", in_quotes(name), "?"});
      }
    }
  }

  // In words. Empty if there is none.
  [[nodiscard]] std::string first_idle() const {
    const auto unfound = [&](const std::vector<GivenProperty>& all) {
      for (const GivenProperty& given : all) {
        if (given.fields.empty() || given.found) continue;
        const auto is_defined = [&](const std::string& name) {
          return folded(name) == given.fields[0];
        };
        if (given.fields.size() == 1 &&
            std::any_of(names_.fields.begin(), names_.fields.end(), is_defined))
          continue;
        return say({"nothing has the field ", in_quotes(given.fields.back()),
                    nearest_name(given.fields.back(), names_.fields)});
      }
      return std::string();
    };
    for (const auto& [table, names, what] :
         {std::tuple(&mapping_.layers, &names_.layers, "layer"),
          std::tuple(&mapping_.tiles, &names_.tiles, "tile"),
          std::tuple(&mapping_.objects, &names_.objects, "object")}) {
      for (const MappingLine& line : table->lines) {
        if (!line.matched)
          return say({"no ", what, " matches ", in_quotes(line.typed), cure(*table, line, *names)});
        if (std::string field = unfound(line.gives); !field.empty()) return field;
      }
    }
    std::vector<LevelPattern> levels = mapping_.only;
    levels.insert(levels.end(), mapping_.skip.begin(), mapping_.skip.end());
    for (const std::vector<GivenEnd>& ends : mapping_.ends) {
      for (const GivenEnd& end : ends) levels.push_back(end.level);
    }
    for (const LevelPattern& each : levels) {
      if (!each.matched && !each.typed.empty())
        return say({"no level is called ", in_quotes(each.typed),
                    nearest_name(each.typed, names_.levels)});
    }
    return unfound(mapping_.properties);
  }

  [[nodiscard]] std::string cure(const MappingTable& table, const MappingLine& line,
                                 const std::set<std::string>& names) const {
    if (line.selector.is_by_id())
      return "; an id counts from 0 in its tileset, as the editor shows it";
    if (&table == &mapping_.tiles && !names_.has_values && number_after(line.typed, ""))
      return say({"; a bare number is an IntGrid's value, and a tile's id is written ",
                  in_quotes("#" + line.typed)});
    for (const std::string& name : names) {
      if (folded(name) == "name=" + folded(line.typed))
        return say({"; that is an object's name, which is written ", in_quotes(name)});
    }
    return nearest_name(line.typed, names);
  }

  // Reads the maps beside those of this import, and then those in and below the mapping's folder,
  // until every line has matched. False if there are too many to tell.
  bool look_next_door() {
    constexpr std::size_t most_entries = 5'000;
    ImportOptions options = importing_.options;
    options.uses = {};
    std::size_t bytes = 0;
    std::set<std::string> done;
    std::vector<std::string> folders;
    for (const std::string& path : importing_.maps_read) {
      if (done.insert(folder_of(path)).second) folders.push_back(folder_of(path));
    }
    const std::size_t own_folders = folders.size();
    folders.push_back(path_within("", folder_of(mapping_.path)));
    bool too_many = false;
    std::size_t visited = 0;
    breadth_first(folders, [&](const std::string& folder) {
      const auto paths = editor_files_in(options, folder);
      for (const std::string& path : paths.value_or(std::vector<std::string>())) {
        if (importing_.maps_read.contains(path) || !done.insert(path).second) continue;
        Importing other(options);
        const EditorFile file = read_editor_file(other, mapping_, path);
        (void)mapping_.takes(stem_of(path));
        if (!other.error) add(file);
        too_many = (bytes += other.bytes_spent()) > 4 * max_import_file_bytes;
        if (too_many || first_idle().empty()) return true;
      }
      if (!paths || visited++ < own_folders) return false;
      const auto names = list_through(options.folders, folder.empty() ? "." : folder);
      for (const std::string& name : names.value_or(std::vector<std::string>())) {
        if (extension_of(name).empty()) folders.push_back(path_within(folder, name));
      }
      return too_many = folders.size() > most_entries;
    });
    return !too_many;
  }

  Importing& importing_;
  const Mapping& mapping_;
  NamesInUse names_;
};

}  // namespace warren::detail
