// The config file: a recipe's options, with its name and a seed. docs/config.md describes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "recipes.hpp"

namespace warren::cli {

// Room for the largest set of templates with every byte escaped, or for a big saved dungeon.
inline constexpr std::size_t max_config_bytes = 64 * 1'048'576;

struct Config {
  Recipe recipe;
  std::optional<std::string> seed = {};
};

// Reads a config or a saved dungeon. `recipe` is the one asked for, or empty for the one that the
// text names. Template files that it gives by path are left for the caller to read.
Result<Config> read_config(std::string_view text, std::string_view recipe = {});

// Every value, with templates and tables embedded, laid out for editing.
std::string to_config(const Recipe& recipe, std::string_view seed);

// Valid JSON again, with each list and object on one line if it fits in 100 columns.
std::string laid_out(std::string_view json);

}  // namespace warren::cli
