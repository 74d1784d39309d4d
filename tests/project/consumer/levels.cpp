// Prints the fingerprint of the dungeon that a config makes; or with no config, every recipe's
// name.
#include <cinttypes>
#include <cstdio>
#include <warren/config/generator.hpp>
#include <warren/model/fingerprint.hpp>

int main(int count, char** arguments) {
  if (count == 1) {
    for (const warren::RecipeInfo& recipe : warren::all_recipes()) std::puts(recipe.name.c_str());
    return 0;
  }
  const auto generator = warren::Generator::from_file(arguments[1]);
  const auto level =
      generator ? generator->generate(generator->seed().value_or("1")) : generator.error();
  if (!level) return std::puts(level.error().message.c_str());
  std::printf("%016" PRIx64 "\n", fingerprint(level->dungeon));
}
