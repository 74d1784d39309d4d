// The templates and spawn tables that a recipe is given, held as data that a file can carry.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/carve/default_templates.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/populate/spawn_tables.hpp"

namespace warren::detail::config {

// In place of a path, the library's own rooms. They need no text.
inline constexpr std::string_view built_in = "built-in";

struct TemplateSource {
  std::string name = {};  // A path, as it was typed.
  // Unset until a front end that has files has read it.
  std::optional<std::string> text = {};
};

using Templates = std::vector<TemplateSource>;

// One set from all the sources. With none, the built-in set.
inline Result<TemplateSet> make_template_set(const Templates& sources) {
  if (sources.empty()) return default_templates();
  std::vector<TemplateFile> files;
  for (const TemplateSource& source : sources) {
    if (!source.text && source.name != built_in) {
      return malformed({"templates: ", in_quotes(source.name), " has no text"});
    }
    files.push_back({source.name, source.text ? *source.text : default_template_text});
  }
  return read_templates(files);
}

struct Spawns {
  bool on = false;
  std::vector<SpawnTable> tables = {};  // The recipe's samples, until a config gives others.
};

}  // namespace warren::detail::config
