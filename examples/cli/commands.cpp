#include "commands.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <random>
#include <system_error>
#include <utility>

#include "files.hpp"
#include "inputs.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/file.hpp"
#include "warren/locks/measures.hpp"
#include "warren/recipes/patterns.hpp"
#include "warren/templates/built_in.hpp"

namespace warren::cli {
namespace {

std::string value_of(const Generator& generator, std::string_view name) {
  for (const OptionInfo& option : generator.options()) {
    if (option.name == name) return option.value.value_or("");
  }
  return "";
}

// What is wrong with a corridor that is in `out_of_range`, and what would help.
std::string fault_of(const Generator& generator, Dungeon dungeon, LinkId id) {
  Graph& graph = dungeon.graph;
  for (LinkId other = 0; other < graph.links.size(); ++other) {
    if (other != id) graph.links[other].doors = {};
  }
  const int length = measure(dungeon, {}).longest_corridor;
  const std::string range = value_of(generator, "corridor");
  const int least = std::stoi(range);
  const int most = std::stoi(range.substr(range.rfind('.') + 1));
  if (length < least || length > most) {
    return fmt::format(
        "is {} long, not {}; widen --corridor, raise --tries, or give the rooms more doorways",
        length, range);
  }
  const auto doors = graph.doors_of(graph.links[id]);
  const Door far_door = doors[doors.size() / 2];
  const bool straight =
      doors[0].faces == far_door.faces &&
      far_door.at.point() == doors[0].at.point() + direction(far_door.faces) * (length + 1);
  if (!straight && value_of(generator, "bends") == "false")
    return "bends; allow that with --bends, raise --tries, or give the rooms more doorways";
  return fmt::format(
      "is plain, as none of its pieces fits a {} way {} long; draw or list one that does, or raise "
      "--tries",
      straight ? "straight" : "bent", length);
}

void draw_bar(std::uint64_t done, std::uint64_t all) {
  const std::string bar(static_cast<std::size_t>(done * 30 / all), '#');
  std::fputs(fmt::format("\r[{:.<30}] {}% of {} seeds", bar, done * 100 / all, all).c_str(),
             stderr);
}

}  // namespace

// 32 bits are few enough to read out and type again.
std::string any_seed() { return std::to_string(std::random_device()()); }

Result<std::string> read_input(const std::string& path, std::size_t limit) {
  const bool piped = path == "-" || path == standard_input;
  return piped ? read_stream(stdin, standard_input, limit) : read_file(path, limit);
}

ImportOptions import_options(const EditorFlags& editor) {
  return {.mapping = editor.mapping.value_or(""),
          .files = read_input,
          .project = editor.project.value_or(""),
          .uses = note_input,
          .levels = editor.levels,
          .start = editor.start.value_or(""),
          .goal = editor.goal.value_or(""),
          .figures = editor.figures};
}

Result<Document> load(const Input& from) {
  Result<Document> document =
      load_document(from.path == "-" ? standard_input : from.path, level_options(from));
  if (!document) return document;
  if (auto ok = add_moves(from, document->dungeon); !ok) return ok.error();
  return document;
}

Result<Exit> print(std::string_view text, Exit status) {
  if (auto ok = write_stream(stdout, "standard output", source_of(text)); !ok) return ok.error();
  return status;
}

Result<Generator> load_generator(const std::string& recipe, const std::optional<std::string>& path,
                                 const std::vector<Setting>& flags, const EditorFlags& editor) {
  const ConfigOptions options = {
      recipe,    flags, read_input, {}, editor.mapping.value_or(""), editor.project.value_or(""),
      note_input};
  return path ? Generator::from_file(*path == "-" ? standard_input : *path, options)
              : Generator::from_json("{}", options);
}

Result<Exit> run_generate(const Generator& generator, const std::optional<std::string>& seed,
                          const Destination& to) {
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  const Result<Document> document = generator.generate(seed ? *seed : any_seed());
  if (!document) return document.error();
  const Graph& graph = document->dungeon.graph;
  for (std::size_t i = 0; i < std::min<std::size_t>(graph.out_of_range.size(), 5); ++i) {
    const Link& link = graph.links[graph.out_of_range[i]];
    warn(fmt::format("the corridor of link {}, from {} to {}, {}", graph.out_of_range[i],
                     bare_or_quoted(graph.label(link.from)), bare_or_quoted(graph.label(link.to)),
                     fault_of(generator, document->dungeon, graph.out_of_range[i])));
  }
  const bool in_caption = to.path == "-" && target->format.name == "ascii";
  for (const OptionInfo& option : seed ? std::vector<OptionInfo>() : generator.options()) {
    if (option.name == "run" && option.value)
      warn("with no --seed, this level is of a run of its own");
  }
  if (!seed && !in_caption) std::fprintf(stderr, "seed %s\n", document->seed.c_str());
  if (auto ok = save(*document, *target); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_print_config(const Generator& generator, const std::optional<std::string>& seed,
                              const std::string& path) {
  const Result<Document> made = generator.generate(seed ? *seed : any_seed());
  if (!made) return made.error();
  const std::string text =
      generator.to_json(made->seed, path == "-" || is_stream(path) ? "" : folder_holding(path));
  if (auto ok = write_to(path, source_of(text)); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_sweep(const Generator& generator, const SweepOptions& options, bool as_json) try {
  if (options.seeds.empty()) return usage("sweep needs --seeds FIRST..LAST");
  const bool terminal = is_terminal(stderr);
  const auto report = sweep(generator, options, terminal ? draw_bar : SweepProgress());
  if (terminal) std::fputs(fmt::format("\r{:64}\r", "").c_str(), stderr);
  if (!report) return report.error();
  return print((as_json ? sweep_json : sweep_text)(generator.recipe(), options, *report),
               report->failures.count == 0 ? Exit::done : Exit::unsound);
} catch (const std::system_error& error) {
  return usage(fmt::format("cannot start the threads: {}; lower --threads", error.what()));
}

Result<Exit> run_convert(const Input& from, const Destination& to,
                         const std::function<Result<void>(Document&)>& change) {
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  Result<Document> document = load(from);
  if (!document) return document.error();
  if (auto ok = change ? change(*document) : Result<void>(); !ok) return ok.error();
  if (auto ok = save(*document, *target); !ok) return ok.error();
  for (const std::string& warning : document->warnings) warn(warning);
  for (const Doubt& doubt : document->dungeon.graph.doubts) {
    if (doubt.kind != DoubtKind::gravity) warn(doubt.message);  // `solve` goes by its tiles.
  }
  if (target->format.kind == FormatKind::tiled && from.path != "-" && !document->maps.empty())
    warn(
        "only the terrain and the objects' own fields are converted: art and other properties are "
        "left out");
  return Exit::done;
}

Result<Exit> run_patterns(const std::optional<std::string>& path) {
  const Result<std::string> text =
      path ? read_input(*path, max_file_bytes) : std::string(built_in_pattern_text);
  if (!text) return text.error();
  const std::string name = path == "-" ? standard_input : path.value_or("built-in");
  if (const Result<PatternSet> set = read_patterns(*text, name); !set) return set.error();
  return print(name + ": each pattern is safe in any temple.\n", Exit::done);
}

Result<Exit> run_print_patterns(const std::string& path) {
  if (auto ok = write_to(path, source_of(built_in_pattern_text)); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_print_templates(const std::string& path, bool side_view) {
  const std::string_view text = side_view ? side_template_text : default_template_text;
  if (auto ok = write_to(path, source_of(text)); !ok) return ok.error();
  return Exit::done;
}

}  // namespace warren::cli
