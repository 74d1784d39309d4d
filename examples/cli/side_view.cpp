// What only side view has: abilities and own moves, and the traps of a set of rooms.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "commands.hpp"
#include "warren/carve/room_traps.hpp"
#include "warren/carve/sketch.hpp"
#include "warren/io/explain.hpp"
#include "warren/model/validate.hpp"
#include "warren/templates/templates.hpp"

namespace warren::cli {
namespace {

// The marks are in the order of the traps.
Result<void> save_mended_sheet(const TemplateSet& set, const Figures& figures,
                               const std::vector<RoomTrap>& traps, Destination to) {
  Result<Dungeon> sheet = mended_sheet(set, figures, traps);
  if (!sheet) return sheet.error();
  to.picture.ids = true;
  for (const RoomTrap& trap : traps) {
    for (const Room& room : sheet->graph.rooms) {
      if (sheet->graph.names[room.id] == trap.room) to.picture.marks.push_back(room.at);
    }
  }
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  return save({.dungeon = std::move(*sheet)}, *target);
}

}  // namespace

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

Result<Exit> run_side_templates(std::vector<std::string> paths, const EditorFlags& editor,
                                const MendFlags& flags, Destination to) {
  if (paths.empty()) paths.emplace_back("built-in-side");
  const Result<TemplateSet> set = load_templates(paths, import_options(editor));
  if (!set) return set.error();
  const auto traps = find_room_traps(*set, editor.figures, flags.drops.value_or(false));
  if (!traps) return traps.error();
  TemplateReport report = audit_templates(*set);
  std::erase_if(report.gaps, [](const TemplateGap& gap) { return !gap.fatal; });
  const bool draws = to.path != "-" || to.format;
  std::string mended;
  for (std::size_t i = 0; i < traps->size(); ++i) {
    const RoomTrap& trap = (*traps)[i];
    const std::string line = draws ? fmt::format("{}: {}", i + 1, trap.message) : trap.message;
    if (trap.fatal || flags.mend == false) {
      report.faults.push_back({trap.room, line});
    } else {
      mended += fmt::format("  - {}\n", line);
    }
  }
  const Exit status = report.usable() ? Exit::done : Exit::unsound;
  const bool only_draws = draws && to.path == "-";
  if (draws) {
    if (auto ok = save_mended_sheet(*set, editor.figures, *traps, std::move(to)); !ok)
      return ok.error();
  }
  if (only_draws) return status;
  std::string text = explain(*set, report);
  if (!mended.empty()) text += "\nWhat a recipe would mend:\n" + mended;
  if (traps->empty()) text += "\nNo room can trap a player with these figures.\n";
  return print(text, status);
}

}  // namespace warren::cli
