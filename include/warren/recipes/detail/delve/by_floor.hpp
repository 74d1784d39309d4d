// The options that have an entry for each floor from the first.
#pragma once

#include "warren/carve/detail/terrain/terrain.hpp"
#include "warren/recipes/delve_options.hpp"

namespace warren::detail::digging {

inline std::vector<std::string> names_in(std::string_view entry) {
  std::vector<std::string> names;
  for (std::size_t from = 0, to = 0; entry != "none" && from <= entry.size(); from = to + 1) {
    to = lesser(entry.find('+', from), entry.size());
    names.emplace_back(entry.substr(from, to - from));
  }
  return names;
}

// For the floors that have terrain of their own. The others have `usual`.
inline std::vector<TerrainOptions> terrain_by_floor(const DelveOptions& options,
                                                    const TerrainOptions& usual) {
  const std::vector<std::string>& liquids = options.liquids_by_floor;
  const std::vector<std::string>& patches = options.patches_by_floor;
  std::vector<TerrainOptions> floors;
  for (std::size_t floor = 0; floor < greater(liquids.size(), patches.size()); ++floor) {
    TerrainOptions& own = floors.emplace_back(usual);
    if (floor < liquids.size()) own.liquids = names_in(liquids[floor]);
    if (floor < patches.size()) own.patches = names_in(patches[floor]);
  }
  return floors;
}

template <class Entry>
Result<void> check_length(const char* option, const std::vector<Entry>& entries, int floors) {
  if (entries.size() <= to_size(floors)) return {};
  return fail(ErrorCode::does_not_fit,
              {option, " has ", entries.size(), " entries, but floors is ", floors,
               meaning({"; take ", entries.size() - to_size(floors), " out of ", option}, option,
                       listed(entries.data(), to_size(floors)))});
}

// Each name must be able to join `legend`, and does.
inline Result<void> check_tiles(const char* option, const std::vector<std::string>& entries,
                                bool liquid, Legend& legend) {
  for (std::size_t floor = 0; floor < entries.size(); ++floor) {
    for (const std::string& name : names_in(entries[floor])) {
      TerrainOptions alone = {.liquids = {}, .patches = {}};
      (liquid ? alone.liquids : alone.patches).push_back(name);
      if (name != "none" && in_range(alone) && terrain_tiles(legend, alone)) continue;
      std::vector<std::string> mended = entries;
      for (std::string& each : mended) each = each == entries[floor] ? "none" : each;
      return fail(ErrorCode::bad_option,
                  {"\"", name, "\" cannot be ", liquid ? "a lake" : "a patch",
                   ", as it names no tile or another kind",
                   meaning({"; take \"", entries[floor], "\" out of ", option, " for \"none\""},
                           option, listed(mended.data(), mended.size()))});
    }
  }
  return {};
}

// `legend` is that of the templates.
inline Result<void> check_by_floor(const DelveOptions& options, const Legend& legend) {
  Result<void> ok = check_length("vaults_by_floor", options.vaults_by_floor, options.floors);
  if (ok) ok = check_length("liquids_by_floor", options.liquids_by_floor, options.floors);
  if (ok) ok = check_length("patches_by_floor", options.patches_by_floor, options.floors);
  for (std::size_t floor = 0; ok && floor < options.vaults_by_floor.size(); ++floor) {
    const Bounded count = {"a count in vaults_by_floor", options.vaults_by_floor[floor],
                           range::per_floor};
    if (count.holds()) continue;
    std::vector<int> mended = options.vaults_by_floor;
    for (int& each : mended) each = to_int(Bounded("", each, range::per_floor).nearest());
    return count.refusal("vaults_by_floor", listed(mended.data(), mended.size()));
  }
  if (!ok || (options.liquids_by_floor.empty() && options.patches_by_floor.empty())) return ok;
  Legend tried = legend;
  if (auto usual = terrain_tiles(tried, options.terrain); !usual) return usual.error();
  ok = check_tiles("liquids_by_floor", options.liquids_by_floor, true, tried);
  return ok ? check_tiles("patches_by_floor", options.patches_by_floor, false, tried) : ok;
}

}  // namespace warren::detail::digging
