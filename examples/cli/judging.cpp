// The commands that judge a level: solve and audit.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <nlohmann/json.hpp>
#include <utility>

#include "commands.hpp"
#include "warren/import/level.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/json.hpp"
#include "warren/locks/advise.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren::cli {
namespace {

struct Judgement {
  std::string text;
  Exit status;
  std::vector<std::string> warnings = {};  // That only the text has.
};
using Judge = std::function<Result<Judgement>(const Document&)>;

// The map, with some tiles pointed out.
Result<void> save_picture(const Document& document, const std::optional<std::string>& path,
                          PictureOptions picture) {
  if (!path) return {};
  Destination to;
  to.path = *path;
  to.picture = std::move(picture);
  const Result<Target> target = target_of(to);
  if (!target) return target.error();
  if (target->format.kind != FormatKind::picture) return usage("--picture: name a .png or an .svg");
  return save(document, *target);
}

// The doors of the losing move, or those where play stops.
std::vector<Position> doors_to_blame(const Graph& graph, const SolveReport& report) {
  std::vector<LinkId> links = report.blocked;
  if (!report.trap.empty() && !report.stuck && report.trap.back().link != no_link)
    links = {report.trap.back().link};
  std::vector<Position> tiles;
  for (const LinkId link : links) {
    if (graph.links[link].doors.count > 0) tiles.push_back(graph.doors_of(graph.links[link])[0].at);
  }
  return tiles;
}

Exit status_of(const SolveReport& report) {
  const Verdict rooms = report.lost_rooms ? report.lost_rooms->verdict : Verdict::safe;
  const Verdict worst =
      report.verdict == Verdict::safe || rooms == Verdict::trap ? rooms : report.verdict;
  return worst == Verdict::unknown ? Exit::unknown
         : worst == Verdict::safe  ? Exit::done
                                   : Exit::unsound;
}

Result<Judgement> verdict_on(const Document& document, const Input& from,
                             const SolveOptions& options, bool as_json) {
  const Graph& graph = document.dungeon.graph;
  Result<SolveReport> report = solve(document.dungeon, options);
  if (!report) return report.error();
  report->warnings = document.warnings;
  const bool side_view = document.dungeon.gravity.has_value();
  if (!side_view) advise(graph, *report, {options.warp_to_start, options.budget / 10});
  Result<std::string> text = as_json ? to_json(graph, *report) : explain(graph, *report);
  if (!text) return text.error();
  const std::vector<Position> doors = doors_to_blame(graph, *report);
  PictureOptions picture = {.solution = side_view, .solving = options, .marks = doors};
  picture.solving.lost_rooms = false;
  for (const Doubt& doubt : report->doubts) picture.marks.push_back(doubt.at);
  if (auto ok = save_picture(document, from.picture, picture); !ok) return ok.error();
  for (std::size_t i = 0; i < doors.size() && !as_json; ++i) {
    *text += fmt::format("{}{} at {}.\n", i == 0 ? "\n" : "",
                         report->trap.empty() ? "A door that stops play is" : "The losing door is",
                         explain(document, doors[i]));
  }
  return Judgement{*text, status_of(*report), document.warnings};
}

Result<Judgement> audit_of(const Document& document, const Input& from) {
  if (document.dungeon.floors.empty()) {
    return Error{ErrorCode::bad_input,
                 "a graph without \"floors\" has no tiles to audit; try `warren solve`"};
  }
  const std::vector<Fault> faults = faults_of(document);
  std::vector<Position> tiles;
  tiles.reserve(faults.size());
  for (const Fault& fault : faults) tiles.push_back(fault.at);
  if (auto ok = save_picture(document, from.picture, {.marks = tiles}); !ok) return ok.error();
  for (const std::string& warning : document.warnings) warn(warning);
  return Judgement{explain(document.dungeon, faults), faults.empty() ? Exit::done : Exit::unsound};
}

// A level that passes takes a line. The status is that of the worst, in the order 2, 1, 3, 0.
Result<Exit> judge_each(const Input& from, const Judge& judge, bool as_json) {
  if (from.picture) return usage("--picture draws one level; name it with --level");
  auto stages = import_each_level(from.path, level_options(from));
  if (!stages) return stages.error();
  std::string text;
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  std::vector<Exit> statuses;
  for (auto& [name, level] : *stages) {
    if (auto ok = level ? add_moves(from, level->dungeon) : Result<void>(); !ok) level = ok.error();
    const Result<Judgement> said = level ? judge(*level) : level.error();
    statuses.push_back(said ? said->status : Exit::bad_input);
    if (as_json) {
      list.push_back({{"level", name}});
      if (said) list.back().update(nlohmann::ordered_json::parse(said->text));
      if (!said) list.back()["error"] = said.error().message;
      continue;
    }
    const std::string all = said ? said->text : "refused: " + said.error().message + "\n";
    const bool passes = statuses.back() == Exit::done;
    text += fmt::format("{}: {}", bare_or_quoted(name),
                        passes ? all.substr(0, all.find('\n') + 1) : all + "\n");
    for (std::size_t i = 0; passes && i < said->warnings.size(); ++i) warn(said->warnings[i]);
  }
  if (as_json) text = list.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
  for (const Exit status : {Exit::bad_input, Exit::unsound, Exit::unknown}) {
    if (std::find(statuses.begin(), statuses.end(), status) != statuses.end())
      return print(text, status);
  }
  return print(text, Exit::done);
}

Result<Exit> run_judge(const Input& from, const Judge& judge, bool as_json) {
  if (from.each_level) return judge_each(from, judge, as_json);
  const Result<Document> document = load(from);
  const Result<Judgement> said = document ? judge(*document) : document.error();
  if (!said) return said.error();
  return print(said->text, said->status);
}

}  // namespace

Result<Exit> run_solve(const Input& from, const SolveOptions& options, bool as_json) {
  return run_judge(
      from, [&](const Document& document) { return verdict_on(document, from, options, as_json); },
      as_json);
}

Result<Exit> run_audit(const Input& from) {
  return run_judge(
      from, [&](const Document& document) { return audit_of(document, from); }, false);
}

}  // namespace warren::cli
