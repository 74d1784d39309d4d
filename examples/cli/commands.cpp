#include "commands.hpp"

#include <cstdio>
#include <random>

#include "warren/io/explain.hpp"
#include "warren/io/file.hpp"
#include "warren/io/json.hpp"
#include "warren/warren.hpp"

namespace warren::cli {
namespace {

using detail::counted;

Result<Document> load(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  const Result<std::string> text = path == "-" ? read_stream(stdin, name) : read_file(path);
  if (!text) return text.error();
  Result<Document> document = read_json(*text);
  if (!document) return detail::fail(document.error().code, {name, ": ", document.error().message});
  return document;
}

}  // namespace

Result<Exit> print(std::string_view text, Exit status) {
  if (auto ok = write_stream(stdout, "standard output", source_of(text)); !ok) return ok.error();
  return status;
}

Result<Exit> run_generate(const Recipe& recipe, const std::optional<std::string>& seed,
                          const Destination& to) {
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  // 32 bits are few enough to read out and type again.
  const Result<Document> document =
      make_document(recipe, seed ? *seed : std::to_string(std::random_device()()));
  if (!document) return document.error();
  const bool in_caption = to.path == "-" && target->format.name == "ascii";
  if (!seed && !in_caption) std::fprintf(stderr, "seed %s\n", document->seed.c_str());
  if (auto ok = save(*document, *target); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_convert(const std::string& path, const Destination& to) {
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  const Result<Document> document = load(path);
  if (!document) return document.error();
  if (auto ok = save(*document, *target); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_solve(const std::string& path, const SolveOptions& options, bool as_json) {
  const Result<Document> document = load(path);
  if (!document) return document.error();
  const Graph& graph = document->dungeon.graph;
  const Result<SolveReport> report = solve(graph, options);
  if (!report) return report.error();
  const Result<std::string> text = as_json ? to_json(graph, *report) : explain(graph, *report);
  if (!text) return text.error();
  if (report->verdict == Verdict::unknown) return print(*text, Exit::unknown);
  return print(*text, report->verdict == Verdict::safe ? Exit::done : Exit::unsound);
}

Result<Exit> run_audit(const std::string& path) {
  const Result<Document> document = load(path);
  if (!document) return document.error();
  const Dungeon& dungeon = document->dungeon;
  if (dungeon.floors.empty()) {
    return detail::malformed(
        {"a graph without \"floors\" has no tiles to audit; try `warren solve`"});
  }
  const std::vector<Fault> faults = audit(dungeon);
  if (faults.empty()) {
    return print(fmt::format("sound: the tiles agree with the graph of {} and {}.\n",
                             counted(dungeon.graph.rooms.size(), "room"),
                             counted(dungeon.graph.links.size(), "link")),
                 Exit::done);
  }
  std::string text = fmt::format("unsound: {}.\n", counted(faults.size(), "fault"));
  for (const Fault& fault : faults) text += fmt::format("  - {}\n", fault.message);
  return print(text, Exit::unsound);
}

}  // namespace warren::cli
