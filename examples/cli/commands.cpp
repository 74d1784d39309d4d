#include "commands.hpp"

#include <cstdio>
#include <cstdlib>
#include <random>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include "warren/io/ascii.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/file.hpp"
#include "warren/io/json.hpp"
#include "warren/warren.hpp"

namespace warren::cli {
namespace {

using detail::counted;

struct Format {
  std::string_view name;
  std::string_view extension;
  Result<void> (*write)(const Document&, const Sink&, bool colour);
};

// The first is the default.
constexpr std::array<Format, 2> formats = {{
    {"ascii", ".txt",
     [](const Document& document, const Sink& sink, bool colour) {
       return write_ascii(document, sink, {.colour = colour});
     }},
    {"json", ".json",
     [](const Document& document, const Sink& sink, bool) { return write_json(document, sink); }},
}};

std::vector<std::string_view> format_words() {
  std::vector<std::string_view> names;
  names.reserve(formats.size());
  for (const Format& format : formats) names.push_back(format.name);
  return names;
}

Result<Format> format_for(const Destination& to) {
  const std::string extension = detail::folded(std::filesystem::path(to.path).extension().string());
  for (const Format& format : formats) {
    if (to.format ? format.name == *to.format : format.extension == extension) return format;
  }
  if (to.format) {
    return detail::fail(ErrorCode::bad_option,
                        {"--format: ", detail::in_quotes(*to.format), " is unknown; ",
                         detail::suggestion(*to.format, format_words())});
  }
  if (extension.empty()) return formats[0];
  return detail::fail(ErrorCode::bad_option,
                      {"cannot tell the format from ", detail::in_quotes(extension),
                       "; add --format ", format_names()});
}

bool terminal_wants_colour() {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return isatty(1) != 0 && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

Result<Exit> save(const Document& document, const Format& format, const std::string& path) {
  const bool colour = path == "-" && terminal_wants_colour();
  const Source source = [&](const Sink& sink) { return format.write(document, sink, colour); };
  const Result<void> written =
      path == "-" ? write_stream(stdout, "standard output", source) : write_file(path, source);
  if (!written) return written.error();
  return Exit::done;
}

Result<Document> load(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : path;
  const Result<std::string> text = path == "-" ? read_stream(stdin, name) : read_file(path);
  if (!text) return text.error();
  Result<Document> document = read_json(*text);
  if (!document) return detail::fail(document.error().code, {name, ": ", document.error().message});
  return document;
}

}  // namespace

std::string format_names() { return fmt::format("{}", fmt::join(format_words(), "|")); }

Result<Exit> print(std::string_view text, Exit status) {
  if (auto ok = write_stream(stdout, "standard output", source_of(text)); !ok) return ok.error();
  return status;
}

Result<Exit> run_generate(const Recipe& recipe, const std::optional<std::string>& seed,
                          const Destination& to) {
  const Result<Format> format = format_for(to);
  if (!format) return format.error();
  // 32 bits are few enough to read out and type again.
  const Result<Document> document =
      make_document(recipe, seed ? *seed : std::to_string(std::random_device()()));
  if (!document) return document.error();
  const bool in_caption = to.path == "-" && format->name == "ascii";
  if (!seed && !in_caption) std::fprintf(stderr, "seed %s\n", document->seed.c_str());
  return save(*document, *format, to.path);
}

Result<Exit> run_convert(const std::string& path, const Destination& to) {
  const Result<Format> format = format_for(to);
  if (!format) return format.error();
  const Result<Document> document = load(path);
  if (!document) return document.error();
  return save(*document, *format, to.path);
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
