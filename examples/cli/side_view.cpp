// What only side view has: abilities and own moves.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "commands.hpp"
#include "warren/carve/sketch.hpp"
#include "warren/model/validate.hpp"

namespace warren::cli {

ImportOptions level_options(const Input& from) {
  ImportOptions options = import_options(from.editor);
  for (const std::string& text : from.abilities) {
    if (const Result<Ability> ability = read_ability(text))
      options.harmless.push_back(ability->item);
  }
  for (const std::string& text : from.moves) {
    if (const Result<OwnMove> move = read_own_move(text); move && !move->needs.empty())
      options.harmless.push_back(move->needs);
  }
  return options;
}

Result<void> add_moves(const Input& from, Dungeon& dungeon) {
  if (from.abilities.empty() && from.moves.empty()) return {};
  if (!dungeon.gravity) {
    return usage(fmt::format("{} is for a level in side view; add --jump and --gap",
                             from.moves.empty() ? "--ability" : "--move"));
  }
  std::vector<Ability> given;
  given.reserve(from.abilities.size());
  std::vector<Ability>& abilities = dungeon.gravity->abilities;
  for (const std::string& text : from.abilities) {
    Result<Ability> ability = read_ability(text);
    if (!ability) return ability.error();
    std::erase_if(abilities, [&](const Ability& old) { return old.item == ability->item; });
    given.push_back(std::move(*ability));
  }
  abilities.insert(abilities.end(), given.begin(), given.end());
  for (const std::string& text : from.moves) {
    Result<OwnMove> move = read_own_move(text);
    if (!move) return move.error();
    dungeon.gravity->moves.push_back(std::move(*move));
  }
  return validate(dungeon);
}

}  // namespace warren::cli
