// The command line's flags. The one file that uses CLI11.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>
#include <new>

#include "commands.hpp"
#include "inputs.hpp"
#include "warren/core/version.hpp"
#include "warren/io/words.hpp"

namespace warren::cli {
namespace {

void add_options(CLI::App& command, const std::vector<Option>& options, std::vector<Given>& given) {
  for (const Option& option : options) {
    const std::string flag = flag_of(option);
    const std::string group = option.group.empty() ? "Options" : std::string(option.group);
    const auto note = [&given, &option](const std::string& text) {
      for (Given& earlier : given) {  // A list may be given both before the recipe and after it.
        if (earlier.option != &option || !is_list(option)) continue;
        earlier.text += separator_of(option) + text;
        return;
      }
      given.push_back({&option, text});
    };
    if (is_flag(option)) {
      // CLI11 would show the negative as --no-x{false}, so it is a hidden flag of its own.
      const std::string negative = "--no-" + flag.substr(2);
      command
          .add_flag_callback(
              flag, [note] { note("true"); }, describe(option) + "; or " + negative)
          ->group(group)
          ->disable_flag_override()
          ->trigger_on_parse();
      command.add_flag_callback(negative, [note] { note("false"); })
          ->group("")
          ->disable_flag_override()
          ->trigger_on_parse();
      continue;
    }
    CLI::Option* added = command.add_option_function<std::string>(flag, note, describe(option));
    added->type_name(std::string(option.unit))->group(group)->take_last();
    if (is_list(option)) added->join(separator_of(option));
  }
}

void add_text(CLI::App& command, const std::string& flag, const std::string& unit,
              const std::string& help, std::optional<std::string>& value) {
  command
      .add_option_function<std::string>(
          flag, [&value](const std::string& text) { value = text; }, help)
      ->type_name(unit)
      ->take_last();
}

void add_destination(CLI::App& command, Destination& to, const std::vector<Option>& look,
                     std::vector<Given>& given) {
  add_text(command, "--format", format_names(), "By default, from the extension of -o, else ascii",
           to.format);
  command.add_option("-o,--output", to.path, "Write here, and not to standard output")
      ->type_name("FILE")
      ->take_last();
  add_text(command, "--atlas", "FILE", "Your own tileset for tmx and tmj, described in JSON",
           to.atlas);
  add_options(command, look, given);
}

Error usage(std::string message) { return {ErrorCode::bad_option, std::move(message)}; }

std::vector<std::string> subcommand_names(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::App* each : command.get_subcommands({})) names.push_back(each->get_name());
  return names;
}

std::string suggest(const std::string& word, const std::vector<std::string>& known) {
  return detail::suggestion(word, std::vector<std::string_view>(known.begin(), known.end()));
}

Error unknown_flag(const CLI::App& command, const std::string& flag) {
  std::vector<std::string> flags;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back("--" + name);
  }
  std::vector<std::string> owners;
  if (const CLI::App* parent = command.get_parent()) {
    for (const CLI::App* sibling : parent->get_subcommands({})) {
      if (sibling->get_option_no_throw(flag) != nullptr) owners.push_back(sibling->get_name());
    }
  }
  return usage(fmt::format("{} has no option {}{}", command.get_name(), detail::printable(flag),
                           owners.empty()
                               ? "; " + suggest(flag, flags)
                               : fmt::format(" (it belongs to {})", fmt::join(owners, ", "))));
}

// Refuses what CLI11 left over, and a missing command or recipe, from the outermost command in.
Result<void> refuse_leftovers(const CLI::App& command) {
  const std::vector<std::string> choices = subcommand_names(command);
  const std::string_view noun = command.get_parent() == nullptr ? "command" : "recipe";
  for (const std::string& word : command.remaining()) {
    if (word == "--") continue;
    if (word.size() > 1 && word[0] == '-')
      return unknown_flag(command, word.substr(0, word.find('=')));
    if (choices.empty()) return usage("unexpected argument " + detail::in_quotes(word));
    return usage(
        fmt::format("unknown {} {}; {}", noun, detail::in_quotes(word), suggest(word, choices)));
  }
  if (choices.empty()) return {};
  if (command.get_subcommands().empty()) {
    const CLI::Option* config = command.get_option_no_throw("--config");
    if (config != nullptr && config->count() > 0) return {};  // It may name the recipe.
    return usage(fmt::format("name a {}: {}. --help says more", noun, fmt::join(choices, ", ")));
  }
  return refuse_leftovers(*command.get_subcommands().front());
}

Result<Exit> run(int count, char** arguments) {
  const std::vector<Recipe> recipes = all_recipes();
  std::vector<Given> given;  // For a recipe's options.
  std::vector<Given> own;    // For a command's.
  std::optional<std::string> seed;
  std::optional<std::string> config_path;
  bool print_config = false;
  std::string file;
  Destination to;
  const std::vector<Option> look = options_of(to.picture);

  CLI::App app("Makes dungeons that cannot trap the player, and checks yours.", "warren");
  app.set_version_flag("--version", "warren " WARREN_VERSION_STRING);
  app.allow_extras()->require_subcommand(0, 1);
  app.get_formatter()->column_width(28);
  app.get_formatter()->label("REQUIRED", "");
  app.footer("Exit status: 0 done or safe; 1 trap, unsolvable or unsound; 2 bad input; 3 unknown.");

  const auto add_config = [&](CLI::App& command) {
    add_text(command, "--config", "FILE",
             "Options from a config or a saved dungeon; flags override them", config_path);
  };
  // A command's own flags may stand before the recipe or after it.
  const auto add_recipes = [&](CLI::App& parent, const auto& add_own) {
    add_own(parent);
    parent.footer(
        fmt::format("`warren {} RECIPE --help` lists a recipe's options.", parent.get_name()));
    for (const Recipe& recipe : recipes) {
      CLI::App& command =
          *parent.add_subcommand(std::string(recipe.name), std::string(recipe.summary));
      add_own(*command.group("Recipes")->footer(""));
      add_options(command, recipe.options, given);
    }
  };

  CLI::App& generate = *app.add_subcommand("generate", "Make a dungeon from a recipe and a seed");
  const auto add_common = [&](CLI::App& command) {
    add_text(command, "--seed", "S", "A number or any text; by default one is picked and printed",
             seed);
    add_config(command);
    command.add_flag_callback(
        "--print-config", [&] { print_config = true; },
        "Write the whole config in place of the dungeon");
    add_destination(command, to, look, own);
  };
  add_recipes(generate, add_common);

  const auto add_reader = [&](const std::string& name, const std::string& summary) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, summary);
    command.add_option("FILE", file, "A JSON file, or - for standard input")
        ->type_name("")
        ->required();
    return command;
  };
  SolveOptions solving;
  bool as_json = false;
  const std::vector<Option> solve_options = {
      {"format", choice(as_json, {"text", "json"}), "FORMAT", "How to report"},
      {"warp_to_start", &solving.warp_to_start, "",
       "The player may return to the start at any time"},
      {"budget", &solving.budget, "STATES", "States to search before giving up",
       Bounds{1, 2'000'000'000}},
  };
  CLI::App& solve =
      add_reader("solve", "Prove that a dungeon or a graph cannot be lost, or show how");
  add_options(solve, solve_options, own);
  const CLI::App& audit = add_reader("audit", "Prove that a dungeon's tiles agree with its graph");
  add_destination(add_reader("convert", "Write a saved dungeon in another format"), to, look, own);

  SweepOptions sweeping;
  const std::vector<Option> sweep_options = {
      {"seeds", &sweeping.seeds, "FIRST..LAST", "The seeds to try, both ends included"},
      {"where", &sweeping.where, "TEST,...",
       "List the seeds that pass, as 'solution>40'; also rooms, dead_ends, loops, backtracking"},
      {"limit", &sweeping.limit, "N", "The most seeds to list", Bounds{0, max_sweep_list}},
      {"threads", &sweeping.threads, "N", "0 for one on each core", Bounds{0, max_sweep_threads}},
      {"format", choice(as_json, {"text", "json"}), "FORMAT", "How to report"},
  };
  CLI::App& sweep = *app.add_subcommand("sweep", "Generate, audit, solve and measure many seeds");
  add_recipes(sweep, [&](CLI::App& command) {
    add_options(command, sweep_options, own);
    add_config(command);
  });

  std::vector<std::string> template_paths;
  CLI::App& templates = *app.add_subcommand("templates", "Check a set of room templates");
  CLI::Option* paths =
      templates.add_option("FILE", template_paths, "The set's files; by default, built-in")
          ->type_name("");
  bool print_templates = false;
  templates
      .add_flag_callback(
          "--print", [&] { print_templates = true; },
          "Print the built-in set, to start your own from")
      ->excludes(paths);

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
    const Result<Config> config = settle("", config_path, {});
    if (!config) return config.error();
    std::string name(config->recipe.name);
    std::vector<char*> named(arguments, arguments + count);
    named.insert(named.begin() + 2, name.data());
    return run(count + 1, named.data());
  }
  if (auto ok = refuse_leftovers(app); !ok) return ok.error();
  for (const auto& [option, text] : own) {
    if (auto ok = set_from_text(*option, text); !ok) return ok.error();
  }

  if (generate.parsed() || sweep.parsed()) {
    const auto chosen = maker.get_subcommands();
    Result<Config> config = settle(chosen.empty() ? "" : chosen[0]->get_name(), config_path, given);
    if (!config) return config.error();
    if (sweep.parsed()) return run_sweep(config->recipe, sweeping, as_json);
    if (seed) config->seed = seed;
    if (print_config) return run_print_config(*config, to.path);
    return run_generate(config->recipe, config->seed, to);
  }
  if (templates.parsed()) {
    return print_templates ? run_print_templates() : run_templates(template_paths);
  }
  if (solve.parsed()) return run_solve(file, solving, as_json);
  return audit.parsed() ? run_audit(file) : run_convert(file, to);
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
