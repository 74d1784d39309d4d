// A census in words.
#pragma once

#include <fmt/ranges.h>

#include "warren/import/detail/inspect/census.hpp"

namespace warren::detail {

// "a, b, c and 4 more".
template <class Names>
std::string some_of(const Names& names, std::size_t most) {
  std::string list;
  std::size_t count = 0;
  for (const auto& name : names) {
    if (count++ < most) list += (count == 1 ? "" : ", ") + printable(name);
  }
  return count > most ? say({list, " and ", count - most, " more"}) : list;
}

inline std::string field_words(const std::string& name, const FieldCount& field) {
  if (!field.targets.empty()) return say({printable(name), " -> ", some_of(field.targets, 3)});
  return say({printable(name), " (", field.is_cell ? "a tile" : some_of(field.values, 5), ")"});
}

// A heading, and a line for each of the first entries.
template <class Table, class Words>
void append_table(std::string& out, std::string_view heading, const Table& table, Words words_of) {
  constexpr std::size_t most = 40;
  if (!table.empty()) out += say({"\n", heading, ":\n"});
  std::size_t count = 0;
  for (const auto& [name, entry] : table) {
    if (count++ < most) out += fmt::format("  {:<24} {}\n", printable(name), words_of(entry));
  }
  if (count > most) out += say({"  and ", count - most, " more\n"});
}

inline std::string report_of(const Census& census) {
  std::vector<std::string> names;
  names.reserve(census.maps.size());
  Size least = census.maps[0]->area.size();
  Size most = least;
  for (const EditorMap* map : census.maps) {
    names.push_back(map->name);
    least = {lesser(least.width, map->area.width), lesser(least.height, map->area.height)};
    most = {greater(most.width, map->area.width), greater(most.height, map->area.height)};
  }
  const auto span = [](int from, int to) {
    return from == to ? say({to}) : say({from, " to ", to});
  };
  const std::string sizes = least == most
                                ? say({" of ", most, " tiles"})
                                : say({", ", span(least.width, most.width), " tiles wide and ",
                                       span(least.height, most.height), " high"});
  std::string out = say({counted(names.size(), "level"), sizes, ": ", some_of(names, 30), ".\n"});
  const auto cells = [](const CellTally& tally) { return counted(to_size(tally.cells), "cell"); };
  append_table(out, "Layers of tiles", census.layers, [&](const LayerCount& layer) {
    return cells(layer) + (layer.values     ? ", an IntGrid"
                           : layer.by_rules ? ", drawn by rules"
                                            : "");
  });
  append_table(out, "Classes of tile, and IntGrid values", census.named_tiles, cells);
  std::map<std::string, CellTally> properties = census.tile_properties;
  if (census.shapes.cells > 0) properties["@shape"] = census.shapes;
  append_table(out, "Properties of tiles", properties, cells);
  append_table(out, "Objects", census.kinds, [](const KindCount& kind) {
    std::vector<std::string> fields;
    for (const auto& [name, field] : kind.fields) {
      if (fields.size() < 8) fields.push_back(field_words(name, field));
    }
    return fmt::format("{} in {}{}{}", kind.count, counted(kind.by_map.size(), "level"),
                       fields.empty() ? "" : "; ", fmt::join(fields, ", "));
  });
  append_table(out, "Fields of levels", census.level_fields,
               [](const FieldCount& field) { return some_of(field.values, 8); });
  return out;
}

}  // namespace warren::detail
