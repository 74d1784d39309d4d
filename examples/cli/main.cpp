// The commands and their flags.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <new>
#include <optional>
#include <sstream>
#include <string>
#include <vector>

#include "commands.hpp"
#include "flags.hpp"
#include "inputs.hpp"
#include "warren/core/version.hpp"

namespace warren::cli {
namespace {

void add_destination(CLI::App& command, Destination& to, std::vector<Setting>& look) {
  add_text(command, "--format", format_names(), "By default, from the extension of -o, else ascii",
           to.format);
  command.add_option("-o,--output", to.path, "Write here, and not to standard output")
      ->type_name("FILE")
      ->take_last();
  add_text(command, "--atlas", "FILE", "Your own tileset for tmx, tmj and ldtk, described in JSON",
           to.atlas);
  add_text(command, "--kit", "FILE", "Your own meshes for glb, described in JSON", to.kit);
  add_switch(command, "--portable", "Suit tmx and tmj to the loaders of game engines (the default)",
             "Options", [&to](bool on) { to.portable = on; });
  add_text(command, "--collision", "SHAPES",
           "Add the walls to tmx and tmj as rectangles or outlines", to.collision);
  command.add_flag_callback(
      "--fingerprint", [&to] { to.fingerprint = true; },
      "Also print the hash that tells two dungeons apart");
  add_options(command, options_of(to.picture), look);
}

// --format text|json, for the commands that give a report.
void add_report_format(CLI::App& command, std::optional<std::string>& format) {
  add_text(command, "--format", "FORMAT", "How to report (text, json; default text)", format);
}

Result<bool> wants_json(const std::optional<std::string>& format) {
  const std::vector<std::string> known = {"text", "json"};
  const std::string word = format.value_or("text");
  if (word == "text" || word == "json") return word == "json";
  return usage("--format: " + in_quotes(word) + " is unknown; " + suggest(word, known));
}

// Making every recipe's flags takes longer than most commands do, so only a recipe that is named
// has its own, unless `all_flags`.
Result<Exit> run(int count, char** arguments, bool all_flags = false) {
  const std::vector<RecipeInfo> recipes = all_recipes();
  std::vector<Setting> given;    // For a recipe's options.
  std::vector<Setting> own;      // For a command's.
  std::vector<Setting> figures;  // For a file's.
  std::optional<std::string> report_format;
  std::optional<std::string> seed;
  std::optional<std::string> config_path;
  bool print_config = false;
  Input input;
  Destination to;

  CLI::App app("Makes dungeons that cannot trap the player, and checks yours.", "warren");
  app.set_version_flag("--version", "warren " WARREN_VERSION_STRING);
  app.allow_extras()->require_subcommand(0, 1);
  app.get_formatter()->column_width(28);
  app.get_formatter()->label("REQUIRED", "");
  app.footer("Exit status: 0 done or safe; 1 trap, unsolvable or unsound; 2 bad input; 3 unknown.");

  const auto add_mapping = [&](CLI::App& command) {
    add_text(command, "--mapping", "FILE",
             "What the layers, tiles and objects of Tiled or LDtk files mean",
             input.editor.mapping);
    add_text(command, "--project", "FILE",
             "The .tiled-project with the maps' classes; by default, the nearest",
             input.editor.project);
  };
  const auto add_levels = [&](CLI::App& command) {
    command
        .add_option("--level", input.editor.levels,
                    "Take only this level or map; it may repeat, and * is any text")
        ->type_name("NAME")
        ->allow_extra_args(false);
  };
  const auto add_judging = [&](CLI::App& command) {
    command.add_flag_callback(
        "--each-level", [&] { input.each_level = true; }, "Judge each level or map by itself");
    add_text(command, "--picture", "FILE", "Draw the map, with the tiles to blame", input.picture);
  };
  const auto add_figures = [&](CLI::App& command) {
    add_options(command, options_of(input.editor.figures), figures);
  };
  const auto add_side_view = [&](CLI::App& command) {
    add_figures(command);
    command
        .add_option("--ability", input.abilities,
                    R"(What an item changes, as "boots gap 7"; it may repeat)")
        ->type_name("TEXT")
        ->group("Side view")
        ->allow_extra_args(false);
    command
        .add_option("--move", input.moves,
                    R"(A move that you vouch for, as "3,4 9,2" or "3,4 9,2 hook"; it may repeat)")
        ->type_name("TEXT")
        ->group("Side view")
        ->allow_extra_args(false);
  };
  const auto add_config = [&](CLI::App& command) {
    add_mapping(command);
    add_text(command, "--config", "FILE",
             "Options from a config or a saved dungeon; flags override them", config_path);
  };
  // A command's own flags may stand before the recipe or after it.
  const auto add_recipes = [&](CLI::App& parent, const auto& add_own) {
    add_own(parent);
    parent.footer("`warren " + parent.get_name() + " RECIPE --help` lists a recipe's options.");
    for (const RecipeInfo& recipe : recipes) {
      CLI::App& command = *parent.add_subcommand(recipe.name, recipe.summary);
      command.group("Recipes")->footer("");
      if (!all_flags && std::count(arguments, arguments + count, recipe.name) == 0) continue;
      add_own(command);
      add_options(command, recipe.options, given);
    }
  };

  std::string starter;
  std::string starter_folder;
  CLI::App& init = *app.add_subcommand("init", "Write a starter game's config and files");
  init.add_option("KIND", starter, fmt::format("One of {}", fmt::join(starter_kinds(), ", ")))
      ->type_name("");
  init.add_option("FOLDER", starter_folder, "Where to; a file that exists is never replaced")
      ->type_name("");

  CLI::App& generate = *app.add_subcommand("generate", "Make a dungeon from a recipe and a seed");
  const auto add_common = [&](CLI::App& command) {
    add_text(command, "--seed", "S", "A number or any text; by default one is picked and printed",
             seed);
    add_config(command);
    command.add_flag_callback(
        "--print-config", [&] { print_config = true; },
        "Write the whole config in place of the dungeon");
    add_destination(command, to, own);
  };
  add_recipes(generate, add_common);

  const auto add_reader = [&](const std::string& name, const std::string& summary) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, summary);
    command
        .add_option("FILE", input.path,
                    "A dungeon in JSON or a sketch, or - for standard input; a Tiled or LDtk file, "
                    "or a folder of maps")
        ->type_name("")
        ->required();
    add_mapping(command);
    add_levels(command);
    add_text(command, "--start", "X,Y",
             "The start, if only the game knows it; also LEVEL:X,Y or LEVEL", input.editor.start);
    add_text(command, "--goal", "X,Y", "The goal, likewise", input.editor.goal);
    return command;
  };
  SolveOptions solving;
  CLI::App& solve =
      add_reader("solve", "Prove that a dungeon or a graph cannot be lost, or show how");
  add_report_format(solve, report_format);
  add_options(solve, options_of(solving), own);
  add_judging(solve);
  add_side_view(solve);
  CLI::App& audit = add_reader("audit", "Prove that a dungeon's tiles agree with its graph");
  add_judging(audit);
  add_side_view(audit);
  CLI::App& convert = add_reader("convert", "Write a saved dungeon in another format");
  add_destination(convert, to, own);
  add_side_view(convert);

  FurnishFlags furnishing;
  CLI::App& furnish =
      add_reader("furnish", "Furnish the rooms of a saved dungeon or a drawn level");
  furnish
      .add_option("--themes", furnishing.themes, "Your own themes; may repeat, and name built-in")
      ->type_name("FILE")
      ->allow_extra_args(false);
  add_text(furnish, "--seed", "S", "A number or any text; by default one is picked and printed",
           furnishing.seed);
  add_text(furnish, "--run", "K/N", "This is level K of a run of N that share the seed",
           furnishing.run);
  add_destination(furnish, to, own);

  std::vector<std::string> inspected;
  CLI::App& inspect = *app.add_subcommand(
      "inspect", "Say what a Tiled or LDtk project holds, and draft its mapping");
  inspect.add_option("FILE", inspected, "Its maps, or folders of them")->type_name("")->required();
  inspect
      .add_option("-o,--output", to.path,
                  "Write the draft here; a file that exists is never replaced")
      ->type_name("FILE")
      ->take_last();
  add_text(inspect, "--picture", "FILE", "Draw the maps as Warren reads them, over their art",
           input.picture);
  add_mapping(inspect);
  add_levels(inspect);

  SweepOptions sweeping;
  CLI::App& sweep = *app.add_subcommand("sweep", "Generate, audit, solve and measure many seeds");
  add_recipes(sweep, [&](CLI::App& command) {
    add_options(command, options_of(sweeping), own);
    add_report_format(command, report_format);
    add_config(command);
  });

  std::vector<std::string> set_paths;
  bool print_set = false;
  const auto add_set = [&](const std::string& name, const std::string& summary) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, summary);
    CLI::Option* paths =
        command.add_option("FILE", set_paths, "The set's files; by default, built-in")
            ->type_name("");
    add_destination(command, to, own);
    command
        .add_flag_callback(
            "--print", [&] { print_set = true; }, "Print the built-in set, to start your own from")
        ->excludes(paths);
    return command;
  };
  CLI::App& templates = add_set("templates", "Check a set of room templates; -o draws it");
  add_mapping(templates);
  add_levels(templates);
  add_figures(templates);
  MendFlags mending;
  add_switch(templates, "--mend", "Pass a room that ladders would mend (the default)", "Side view",
             [&](bool on) { mending.mend = on; });
  add_switch(templates, "--drops", "The player only falls in through a ceiling, as in platformer",
             "Side view", [&](bool on) { mending.drops = on; });
  const CLI::App& themes = add_set("themes", "Check a set of themes for furniture; -o draws it");

  CLI::App& patterns =
      *app.add_subcommand("patterns", "Prove that a file of patterns for temple is safe");
  CLI::Option* pattern_path =
      patterns.add_option("FILE", input.path, "The file; by default, built-in")->type_name("");
  CLI::Option* print_patterns = patterns
                                    .add_flag_callback(
                                        "--print", [&] { print_set = true; },
                                        "Print the built-in patterns, to start your own from")
                                    ->excludes(pattern_path);
  patterns.add_option("-o,--output", to.path, "Print them here, and not to standard output")
      ->type_name("FILE")
      ->take_last()
      ->needs(print_patterns);

  CLI::App& kit = *app.add_subcommand("kit", "Check a kit of meshes for glb; -o shows each piece");
  kit.add_option("FILE", set_paths, "A kit; or meshes to measure, or folders of them")
      ->type_name("")
      ->required();
  kit.add_option("-o,--output", to.path, "Write a sample scene here, as .glb")
      ->type_name("FILE")
      ->take_last();

  try {
    app.parse(count, arguments);
  } catch (const CLI::ParseError& error) {
    if (error.get_exit_code() != 0) return usage(error.what());
    std::ostringstream help;
    app.exit(error, help);
    return print(help.str(), Exit::done);
  }
  // A recipe's flags are known only under its name, which the config may be left to give.
  const CLI::App& maker = generate.parsed() ? generate : sweep;
  if (config_path && config_path != "-" && maker.get_subcommands().empty() &&
      maker.remaining_size() > 0 && maker.remaining().front().starts_with('-') &&
      app.remaining_size() == 0) {
    const Result<std::string> recipe = recipe_of_config(*config_path, read_input);
    if (!recipe) return recipe.error();
    std::string name = *recipe;
    std::vector<char*> named(arguments, arguments + count);
    named.insert(named.begin() + 2, name.data());
    return run(count + 1, named.data());
  }
  // The error says which recipes have a flag that is left over.
  if (!all_flags && app.remaining_size(true) > 0) return run(count, arguments, true);
  if (auto ok = refuse_leftovers(app); !ok) return ok.error();
  if (auto ok = refuse_repeats(app); !ok) return ok.error();
  if (init.parsed()) return run_init(starter, starter_folder);
  if (kit.parsed()) return run_kit(set_paths, to.path);
  if (patterns.parsed()) {
    if (print_set) return run_print_patterns(to.path);
    return run_patterns(pattern_path->count() > 0 ? std::optional(input.path) : std::nullopt);
  }
  if (inspect.parsed()) return run_inspect(inspected, input, to.path);
  const Result<void> set = solve.parsed()   ? set_options(solving, own)
                           : sweep.parsed() ? set_options(sweeping, own)
                                            : set_options(to.picture, own);
  if (!set) return set.error();
  if (auto ok = set_options(input.editor.figures, figures); !ok) return ok.error();
  const Result<bool> as_json = wants_json(report_format);
  if (!as_json) return as_json.error();

  if ((print_config || print_set) &&
      (to.atlas || to.kit || to.collision || to.portable.has_value() || to.fingerprint ||
       !own.empty() || (to.format && to.format != (print_config ? "json" : "ascii")))) {
    return usage(std::string(print_config ? "--print-config" : "--print") +
                 " writes no dungeon, so it takes -o and no other flag of the output");
  }
  to.source = config_path.value_or(input.path);
  const Result<Format> format = format_for(to);
  if (print_config || (format && format->name == "json" && !furnish.parsed())) {
    allow_in_place(to.source, to.path,
                   print_config  ? Rewrite::config
                   : config_path ? Rewrite::other_dungeon
                                 : Rewrite::same_dungeon);
  }

  if (generate.parsed() || sweep.parsed()) {
    const auto chosen = maker.get_subcommands();
    const Result<Generator> generator = load_generator(chosen.empty() ? "" : chosen[0]->get_name(),
                                                       config_path, given, input.editor);
    if (!generator) return generator.error();
    for (const std::string& warning : generator->warnings())
      std::fprintf(stderr, "warren: warning: %s\n", warning.c_str());
    if (sweep.parsed()) return run_sweep(*generator, sweeping, *as_json);
    if (!seed) seed = generator->seed();
    if (print_config) return run_print_config(*generator, seed, to.path);
    return run_generate(*generator, seed, to);
  }
  if (templates.parsed()) {
    const bool side_view =
        !figures.empty() || mending.mend.has_value() || mending.drops.has_value();
    if (print_set) return run_print_templates(to.path, side_view);
    return run_templates(set_paths, input.editor, mending, to);
  }
  if (themes.parsed()) return print_set ? run_print_themes(to.path) : run_themes(set_paths, to);
  if (furnish.parsed()) return run_furnish(input, furnishing, to);
  if (solve.parsed()) return run_solve(input, solving, *as_json);
  return audit.parsed() ? run_audit(input) : run_convert(input, to);
}

}  // namespace
}  // namespace warren::cli

int main(int count, char** arguments) {
#ifdef SIGXFSZ
  std::signal(SIGXFSZ, SIG_IGN);  // So that a quota is an error, and the draft is removed.
#endif
  try {
    const auto status = warren::cli::run(count, arguments);
    if (status) return static_cast<int>(*status);
    std::fprintf(stderr, "warren: %s\n", status.error().message.c_str());
  } catch (const std::bad_alloc&) {
    std::fputs("warren: out of memory\n", stderr);
  }
  return static_cast<int>(warren::cli::Exit::bad_input);
}
