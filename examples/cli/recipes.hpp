// The recipes by name, each with the table of its options.
#pragma once

#include <functional>
#include <memory>
#include <string_view>
#include <vector>

#include "options.hpp"
#include "warren/core/seed.hpp"
#include "warren/io/document.hpp"

namespace warren::cli {

// Makes dungeons from options that are fixed. Any number of threads may call it at once.
using Maker = std::function<Result<Dungeon>(Seed)>;

// A recipe with values for its options. Copies share those values.
struct Recipe {
  std::string_view name;
  std::string_view summary;
  std::vector<Option> options;
  // Reads the templates and indexes the tables, as they are now. Owns what `options` point into.
  std::function<Result<Maker>()> prepare;
  int usual_shutters = 0;  // What an unset `shutters` means while there are spawns.
};

// Every recipe, with its defaults.
std::vector<Recipe> all_recipes();
Result<Recipe> find_recipe(std::string_view name);

// The dungeon, with all that is needed to make it again.
Result<Document> make_document(const Recipe& recipe, std::string_view seed);

// The same from a document's own three fields. Options that are left out have their defaults.
Result<Document> make_document(std::string_view recipe, std::string_view options_json,
                               std::string_view seed);

}  // namespace warren::cli
