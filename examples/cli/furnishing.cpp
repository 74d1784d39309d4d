// The commands about furniture: themes and furnish.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "commands.hpp"
#include "files.hpp"
#include "warren/populate/built_in_themes.hpp"
#include "warren/populate/populate.hpp"
#include "warren/populate/theme_sheet.hpp"

namespace warren::cli {
namespace {

constexpr int trial_seeds = 8;

// What came of one theme on the sheets.
struct ThemeTrial {
  int fewest = INT32_MAX;  // Sample rooms that took it on one seed.
  int most = 0;
  std::set<std::string, std::less<>> placed;
};

Result<std::map<std::string, ThemeTrial>> try_themes(const ThemeSet& set) {
  std::map<std::string, ThemeTrial> trials;
  for (int seed = 1; seed <= trial_seeds; ++seed) {
    const Result<Dungeon> sheet = theme_sheet(set, seed);
    if (!sheet) return sheet.error();
    const Graph& graph = sheet->graph;
    std::map<std::string_view, int> rooms;
    for (const Room& room : graph.rooms) ++rooms[graph.names[room.theme]];
    for (const Theme& theme : set.themes()) {
      ThemeTrial& trial = trials[theme.name];
      trial.fewest = std::min(trial.fewest, rooms[theme.name]);
      trial.most = std::max(trial.most, rooms[theme.name]);
    }
    for (const Marker& marker : sheet->markers) {
      trials[std::string(graph.names[graph.rooms[marker.room].theme])].placed.emplace(
          graph.names[marker.name]);
    }
  }
  return trials;
}

// Not those that go by a key or the like, which no sample room has.
std::set<std::string> props_named_by(const Theme& theme) {
  std::map<char, std::string> by_symbol;
  std::set<std::string> defined;
  for (const ThemeProp& prop : theme.props) {
    by_symbol[prop.symbol] = prop.name;
    defined.insert(prop.name);
  }
  std::set<std::string> names;
  for (const ThemeStep& step : theme.steps) {
    const auto is_prop = [&](const std::string& name) { return defined.contains(name); };
    if (!std::all_of(step.by.begin(), step.by.end(), is_prop)) continue;
    names.insert(step.props.begin(), step.props.end());
    names.insert(step.under);
    for (const std::vector<std::string>& drawing : step.drawings) {
      for (const std::string& row : drawing) {
        for (const char symbol : row) names.insert(by_symbol[symbol]);
      }
    }
  }
  names.erase("");
  return names;
}

// In the words of the text form.
std::string purpose_of(const Theme& theme) {
  std::string text = theme.in_corridors ? "corridors"
                     : !theme.in_caves  ? "rooms"
                     : !theme.in_rooms  ? "caves"
                                        : "rooms and caves";
  if (!theme.roles.empty()) text += ", roles";
  for (const std::string& role : theme.roles) text += " " + bare_or_quoted(role);
  for (const auto& [word, bounds] :
       {std::pair("depth", theme.depth), std::pair("floor", theme.floor),
        std::pair("intensity", theme.intensity), std::pair("tiles", theme.tiles),
        std::pair("level", theme.level), std::pair("per_level", theme.per_level),
        std::pair("per_run", theme.per_run)}) {
    if (bounds == any_number) continue;
    text += fmt::format(", {} {}", word, bounds.least);
    if (bounds.most == bounds.least) continue;
    text += bounds.most == any_number.most ? ".." : fmt::format("..{}", bounds.most);
  }
  return text;
}

Result<std::string> report_on(const ThemeSet& set) {
  const auto trials = try_themes(set);
  if (!trials) return trials.error();
  std::string text = fmt::format("{} theme{}, tried on {} seeds.\n", set.themes().size(),
                                 set.themes().size() == 1 ? "" : "s", trial_seeds);
  for (const Theme& theme : set.themes()) {
    const ThemeTrial& trial = trials->at(theme.name);
    text += fmt::format("{}: for {}; fits {}{} of the {}\n", bare_or_quoted(theme.name),
                        purpose_of(theme), trial.fewest,
                        trial.most > trial.fewest ? fmt::format(" to {}", trial.most) : "",
                        theme.in_corridors ? "2 sample corridors" : "6 sample rooms");
    std::vector<std::string> idle;
    for (const std::string& name : props_named_by(theme)) {
      if (!trial.placed.contains(name)) idle.push_back(bare_or_quoted(name));
    }
    if (trial.most == 0) {
      text += "  a step's `least` is never met: lower it, or add a smaller drawing\n";
    } else if (!idle.empty()) {
      text += fmt::format("  never placed: {}\n", fmt::join(idle, ", "));
    }
  }
  return text;
}

// No recipe makes it now. Only rooms from an editor stay, since a Tiled map takes its art from
// them.
void forget_making(Document& document) {
  const auto options = nlohmann::json::parse(document.options, nullptr, /*allow_exceptions=*/false);
  const bool has_art =
      options.contains("templates") && document.options.find("imported_rooms") != std::string::npos;
  document.options = has_art ? R"({"templates": )" + options["templates"].dump() + "}" : "";
  document.recipe.clear();
  document.seed.clear();
}

}  // namespace

Result<Exit> run_themes(const std::vector<std::string>& paths, const Destination& to) {
  const Result<ThemeSet> set = load_themes(paths, import_options({}));
  if (!set) return set.error();
  if (to.path != "-" || to.format) {
    const Result<Target> target = target_of(to);
    if (!target) return target.error();
    Result<Dungeon> sheet = theme_sheet(*set, 1);
    if (!sheet) return sheet.error();
    if (auto ok = save({.dungeon = std::move(*sheet)}, *target); !ok) return ok.error();
    if (to.path == "-") return Exit::done;
  }
  const Result<std::string> report = report_on(*set);
  return report ? print(*report, Exit::done) : report.error();
}

Result<Exit> run_print_themes(const std::string& path) {
  if (auto ok = write_to(path, source_of(built_in_theme_text)); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_furnish(const Input& from, const FurnishFlags& flags, const Destination& to) {
  if (flags.seed == "") return usage("the seed is empty");
  const Result<ThemeSet> themes = load_themes(flags.themes, import_options({}));
  if (!themes) return themes.error();
  PopulateOptions options = {.themes = *themes};
  if (flags.run) {
    const Result<RunLevel> run = read_run_level(*flags.run);
    if (!run) return usage("--run: " + run.error().message);
    options.run = *run;
  }
  const std::string seed = flags.seed ? *flags.seed : any_seed();
  return run_convert(from, to, [&](Document& document) -> Result<void> {
    if (document.dungeon.floors.empty())
      return Error{ErrorCode::bad_input, "a graph without \"floors\" has no tiles to furnish"};
    Result<Dungeon> furnished = furnish(std::move(document.dungeon), options, Seed(seed));
    if (!furnished) return furnished.error();
    document.dungeon = std::move(*furnished);
    forget_making(document);
    if (!flags.seed) std::fprintf(stderr, "seed %s\n", seed.c_str());
    return {};
  });
}

}  // namespace warren::cli
