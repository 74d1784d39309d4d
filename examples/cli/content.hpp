// The templates and spawn tables that a recipe is given, held as data that a file can carry.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/carve/template_set.hpp"
#include "warren/populate/spawn_tables.hpp"

namespace warren::cli {

// In place of a path, the library's own rooms. They need no text.
inline constexpr std::string_view built_in = "built-in";

struct TemplateSource {
  std::string name = {};  // A path, as it was typed.
  // Unset until a front end that has files has read it.
  std::optional<std::string> text = {};
};

using Templates = std::vector<TemplateSource>;

// One set from all the sources. With none, the built-in set.
Result<TemplateSet> make_template_set(const Templates& sources);

struct Spawns {
  bool on = false;
  std::vector<SpawnTable> tables = {};  // The recipe's samples, until a config gives others.
};

// Sample tables. They are part of what a seed gives, so they never change.
std::vector<SpawnTable> screen_spawns();
std::vector<SpawnTable> screen_spawns_with_gold_keys();
std::vector<SpawnTable> area_spawns();

}  // namespace warren::cli
