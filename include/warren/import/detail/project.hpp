// Reads the files of one import in turn, and at the end holds their mappings and options to them.
#pragma once

#include "warren/import/detail/mapping/idle_lines.hpp"

namespace warren::detail {

class ProjectReader {
 public:
  explicit ProjectReader(Importing& importing) : importing_(importing) {}

  // The file itself, or those in the folder.
  std::vector<std::string> files_at(const std::string& path) {
    std::vector<std::string> paths =
        editor_files_in(importing_.options, path).value_or(std::vector{path});
    if (paths.empty()) importing_.refuse({path, ": the folder has no map of Tiled's or LDtk's"});
    return paths;
  }

  // In Warren's words, and with only the levels that are wanted, which may be none.
  EditorFile read(const std::string& path, const Mapping& mapping) {
    EditorFile file = read_wanted(importing_, mapping, path);
    if (importing_.error) return {};
    idle_.try_emplace(mapping.path, importing_, mapping).first->second.add(file);
    any_ = any_ || !file.maps.empty();
    return file;
  }

  // `path` is what was asked for.
  void finish(const std::string& path) {
    if (!any_ && !importing_.error && importing_.unread && !importing_.unread->empty())
      importing_.error = importing_.unread->front().second;
    const std::set<std::string> levels(importing_.levels_seen.begin(),
                                       importing_.levels_seen.end());
    for (const std::string& asked : importing_.options.levels) {
      const auto is_it = [&](const std::string& name) { return fits(folded(asked), folded(name)); };
      if (std::none_of(levels.begin(), levels.end(), is_it))
        importing_.refuse(
            {path, ": no level is called ", in_quotes(asked), nearest_name(asked, levels)},
            ErrorCode::bad_option);
    }
    for (auto& entry : idle_) entry.second.refuse();
    if (!any_) importing_.refuse({path, R"(: the mapping's "levels" leaves none of it)"});
  }

 private:
  Importing& importing_;
  std::map<std::string, IdleLines> idle_;  // By mapping.
  bool any_ = false;
};

}  // namespace warren::detail
