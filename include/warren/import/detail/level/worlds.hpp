// Each world of an LDtk project has a layout of its own, so a level is one world.
#pragma once

#include "warren/import/detail/mapping/mapping.hpp"

namespace warren::detail {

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
