// The config file: a recipe's options, with its name and a seed. docs/config.md describes it.
#pragma once

#include <fmt/format.h>

#include "warren/config/detail/recipes.hpp"

namespace warren::detail::config {

// Room for the largest set of templates with every byte escaped, or for a big saved dungeon.
inline constexpr std::size_t max_config_bytes = 64 * 1'048'576;

struct Config {
  Recipe recipe;
  std::optional<std::string> seed = {};
  std::string mapping = {};  // A path. What it says is embedded with the rooms, so it is not saved.
};

// The options within a saved dungeon, or within just its `recipe`, `options` and `seed`.
inline JsonValue saved_options(JsonValue root) {
  static constexpr auto fields = words(
      "recipe", "options", "seed", "format", "version", "fingerprint", "slot_size", "window",
      "start", "goals", "held", "rooms", "links", "markers", "legend", "floors", "moves",
      "patterns", "openings", "stand_in", "doubts", "out_of_range", "picked", "gravity", "story");
  const bool whole = root["links"].type() == JsonType::list;
  root.allow_only(std::span(fields).first(whole ? fields.size() : 3));
  refuse_newer(root["version"], dungeon_version);
  return root["options"];
}

// A saved dungeon lists every option that there was. One that it lacks must be as it then worked.
inline void begin_as_saved(const Recipe& recipe) {
  for (const Option& option : recipe.options) {
    if (option.name == "tries") *std::get<int*>(option.field) = 1;
  }
}

// Reads a config or a saved dungeon. `recipe` is the one asked for, or empty for the one that the
// text names. Template files that it gives by path are left for the caller to read.
inline Result<Config> read_config(std::string_view text, std::string_view recipe = {}) {
  if (text.size() > max_config_bytes) {
    return fail(ErrorCode::too_large, {"a config is at most ", max_config_bytes, " bytes"});
  }
  const auto skip_the_map = [](std::string_view list, JsonValue) {
    return list == "rooms" || list == "links" || list == "markers" || list == "floors";
  };
  JsonTree tree;
  if (auto ok = parse_json(text, tree, skip_the_map); !ok) return ok.error();
  const JsonValue root(tree, 0);
  if (root.type() != JsonType::object) root.expected("an object");
  const std::string_view named = root["recipe"].text();
  if (tree.error) return *tree.error;
  if (named.empty() && recipe.empty()) {
    return malformed({"it has no \"recipe\", so name one"});
  }
  if (!named.empty() && !recipe.empty() && named != recipe) {
    return malformed({"it is for the recipe ", in_quotes(named), ", not ", recipe});
  }
  Result<Recipe> found = find_recipe(named.empty() ? recipe : named);
  if (!found) return found.error();

  Config config = {std::move(*found)};
  if (root["options"]) {
    begin_as_saved(config.recipe);
    set_from_json(config.recipe.options, saved_options(root));
  } else if (root["links"].type() == JsonType::list) {
    return malformed({"it is a dungeon with no \"options\", so it cannot be made again"});
  } else if (field_named<Templates>(config.recipe.options, "templates") != nullptr) {
    set_from_json(config.recipe.options, root, {"recipe", "seed", "mapping"});
    config.mapping = root["mapping"].text();
  } else {
    set_from_json(config.recipe.options, root, {"recipe", "seed"});
  }
  if (root["seed"]) config.seed = root["seed"].seed();
  if (tree.error) return *tree.error;
  return config;
}

// Every value, with templates and tables embedded, laid out for editing.
inline std::string to_config(const Recipe& recipe, std::string_view seed) {
  return laid_out(fmt::format(R"({{"recipe": "{}", {}{})", recipe.name,
                              seed.empty() ? "" : "\"seed\": " + json_string(seed) + ", ",
                              to_json(recipe.options).substr(1)));
}

}  // namespace warren::detail::config
