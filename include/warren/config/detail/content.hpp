// The graph, mask, patterns, templates, themes and spawn tables that a recipe is given, held as
// data that a file can carry.
#pragma once

#include "warren/io/detail/json/rooms.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/populate/spawn_tables.hpp"
#include "warren/templates/built_in.hpp"
#include "warren/templates/detail/read_files.hpp"

namespace warren::detail::config {

// The library's own sets, whose names may stand in place of a path. Empty for any other name.
inline std::string_view built_in_text(std::string_view name) {
  return name == "built-in"          ? default_template_text
         : name == "built-in-temple" ? temple_template_text
         : name == "built-in-side"   ? side_template_text
         : name == "built-in-free"   ? free_template_text
                                     : "";
}

struct TemplateSource {
  std::string name = {};  // A path, as it was typed.
  // Unset until a front end that has files has read it.
  std::optional<std::string> text = {};
};

using Templates = std::vector<TemplateSource>;

inline bool is_imported(const TemplateSource& source) {
  return source.text && source.text->starts_with(imported_rooms_head);
}

// Warren's own rooms cannot change, so it is the user's that must fit their slots.
inline void take_built_in_slots(TemplateBuilder& builder, const Templates& sources) {
  for (const TemplateSource& source : sources) {
    if (source.text || built_in_text(source.name).empty() || source.name == "built-in-free")
      continue;
    builder.data.slot_size =
        (source.name == "built-in-side" ? side_templates() : default_templates()).slot_size();
    builder.slot_setter = source.name;
    return;
  }
}

// One set from all the sources. With none, the built-in set. `shape` is for rooms from an editor
// that name none; those rooms come first. `other_recipe` is as TemplateBuilder has it.
inline Result<TemplateSet> make_template_set(const Templates& sources, std::string_view shape,
                                             std::string_view other_recipe = {},
                                             const std::optional<Figures>& figures = {}) {
  if (sources.empty()) return default_templates();
  TemplateBuilder builder;
  builder.other_recipe = other_recipe;
  builder.data.figures = figures;
  if (sources.size() > 1) take_built_in_slots(builder, sources);
  std::vector<TemplateFile> files;
  for (const TemplateSource& source : sources) {
    if (!source.text && built_in_text(source.name).empty()) {
      return malformed({"templates: ", in_quotes(source.name), " has no text"});
    }
    if (!is_imported(source)) {
      files.push_back({source.name, source.text ? *source.text : built_in_text(source.name)});
      continue;
    }
    Result<ImportedRooms> rooms = read_rooms(source.name, *source.text);
    if (!rooms) return rooms.error();
    if (auto ok = add_rooms(builder, std::move(*rooms), source.name, shape); !ok) return ok.error();
  }
  return finish_with(builder, files);
}

// In place of a path, the library's own themes.
inline constexpr std::string_view built_in_name = "built-in";

struct ThemeFiles {
  std::vector<TemplateSource> files = {};
};

// A graph in the dungeon file's form.
struct GraphFile {
  std::string name = {};  // A path, as it was typed.
  std::optional<std::string> text = {};
  std::optional<int> weight = {};  // In place of its own.
};

// With none, the recipe's own.
struct GraphSource {
  std::vector<GraphFile> files = {};
};

// A mask's rows. With no name and no text, there is none.
struct MaskSource {
  std::string name = {};  // A path, as it was typed.
  std::optional<std::string> text = {};
};

// With no name and no text, there is none.
struct PatternFile {
  TemplateSource file = {};
};

struct Spawns {
  bool on = false;
  std::vector<SpawnTable> tables = {};  // The recipe's samples, until a config gives others.
  bool samples = false;
};

}  // namespace warren::detail::config
