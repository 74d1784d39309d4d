// The command `templates`.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <utility>

#include "commands.hpp"
#include "warren/carve/room_traps.hpp"
#include "warren/io/explain.hpp"
#include "warren/templates/stamp.hpp"
#include "warren/templates/templates.hpp"

namespace warren::cli {
namespace {

Result<void> save_sheet(const TemplateSet& set, Destination to) {
  to.picture.ids = true;
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  Result<Dungeon> sheet = template_sheet(set, 1);
  if (!sheet) return sheet.error();
  return save({.dungeon = std::move(*sheet)}, *target);
}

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

// Adds the traps that are faults to `report`, and gives the words for the rest.
std::string sort_traps(const std::vector<RoomTrap>& traps, bool mend, bool marked,
                       TemplateReport& report) {
  std::erase_if(report.gaps, [](const TemplateGap& gap) { return !gap.fatal; });
  std::string mended;
  for (std::size_t i = 0; i < traps.size(); ++i) {
    const RoomTrap& trap = traps[i];
    const std::string line =
        marked ? fmt::format("{} (mark {})", trap.message, i + 1) : trap.message;
    if (trap.fatal || !mend) {
      report.faults.push_back({trap.room, line});
    } else {
      mended += fmt::format("  - {}\n", line);
    }
  }
  if (traps.empty()) return "\nNo room can trap a player with these figures.\n";
  return mended.empty() ? "" : "\nWhat a recipe would mend:\n" + mended;
}

// Its first line, and the next too if that begins a list.
std::string gist_of(std::string message) {
  if (const std::size_t list = message.find(":\n  - "); list != std::string::npos)
    message.replace(list, 6, ": ");
  return message.substr(0, message.find('\n'));
}

// Each is tried on one seed, since none succeeds or fails by the seed.
std::string recipes_for(ConfigOptions options, bool side_view) {
  using Names = std::vector<std::string>;
  std::map<std::string, Names> by_refusal;
  for (const std::string& name :
       side_view ? Names{"flow", "platformer", "metroidvania"}
                 : Names{"flow", "delve", "temple", "zelda", "isaac", "endless"}) {
    options.recipe = name;
    const Result<Generator> generator = Generator::from_json("{}", options);
    const Result<Document> level = generator ? generator->generate(1) : generator.error();
    by_refusal[level ? "" : gist_of(level.error().message)].push_back(name);
  }
  std::string text = "\nRecipes, with their default options:\n";
  for (const auto& [refusal, names] : by_refusal)
    text += fmt::format("  - {} by {}{}{}\n", refusal.empty() ? "Taken" : "Refused",
                        fmt::join(names, ", "), refusal.empty() ? "" : ": ", refusal);
  return text;
}

}  // namespace

Result<Exit> run_templates(std::vector<std::string> paths, const EditorFlags& editor,
                           const MendFlags& flags, Destination to) {
  const bool asked =
      editor.figures != Figures() || flags.mend.has_value() || flags.drops.has_value();
  if (paths.empty()) paths.emplace_back(asked ? "built-in-side" : "built-in");
  ImportOptions from = import_options(editor);
  std::map<std::string, Result<std::string>> files;  // A pipe can be read only once.
  from.files = [&files](const std::string& path, std::size_t limit) {
    if (!files.contains(path)) files.emplace(path, read_input(path, limit));
    return files.at(path);
  };
  const Result<TemplateSet> set = load_templates(paths, from);
  if (!set) return set.error();
  const bool side_view = asked || set->figures().has_value();
  const bool draws = to.path != "-" || to.format;
  const bool only_draws = draws && to.path == "-";
  Figures figures = set->figures().value_or(editor.figures);
  TemplateReport report = audit_templates(*set);
  std::string more;
  if (side_view) {
    const auto traps = find_room_traps(*set, figures, flags.drops.value_or(false));
    if (!traps) return traps.error();
    more = sort_traps(*traps, flags.mend.value_or(true), draws, report);
    if (auto ok = draws ? save_mended_sheet(*set, figures, *traps, std::move(to)) : Result<void>();
        !ok)
      return ok.error();
  } else if (auto ok = draws ? save_sheet(*set, std::move(to)) : Result<void>(); !ok) {
    return ok.error();
  }
  const Exit status = report.usable() ? Exit::done : Exit::unsound;
  if (only_draws) return status;
  if (report.usable() && editor.levels.empty()) {
    ConfigOptions options = {.files = from.files, .mapping = from.mapping, .project = from.project};
    options.settings.push_back({"templates", fmt::to_string(fmt::join(paths, "\n"))});
    for (const OptionInfo& figure : options_of(figures)) {
      if (figure.value) options.settings.push_back({figure.name, *figure.value});
    }
    if (flags.mend) options.settings.push_back({"mend", *flags.mend ? "true" : "false"});
    more += recipes_for(std::move(options), side_view);
  }
  return print(explain(*set, report) + more, status);
}

}  // namespace warren::cli
