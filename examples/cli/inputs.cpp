#include "inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <random>

#include "warren/carve/default_templates.hpp"
#include "warren/io/file.hpp"
#include "warren/io/words.hpp"

namespace warren::cli {
namespace {

using detail::counted;
using detail::printable;

Result<std::string> read_input(const std::string& path, std::size_t limit) {
  return path == "-" ? read_stream(stdin, "standard input", limit) : read_file(path, limit);
}

Result<Config> load_config(const std::string& path, std::string_view recipe) {
  const Result<std::string> text = read_input(path, max_config_bytes);
  if (!text) return text.error();
  Result<Config> config = read_config(*text, recipe);
  if (config) return config;
  return detail::fail(config.error().code,
                      {path == "-" ? "standard input" : path, ": ", config.error().message});
}

// It stops once the set is past its limit, which read_templates then reports.
Result<void> load_templates(Templates& sources, const std::filesystem::path& folder) {
  std::size_t bytes = 0;
  for (TemplateSource& source : sources) {
    if (source.text || source.name == built_in) continue;
    source.text.emplace();
    if (bytes > max_template_bytes) continue;
    Result<std::string> text = read_input((folder / source.name).string(), max_template_bytes);
    if (!text) return text.error();
    bytes += text->size();
    source.text = std::move(*text);
  }
  return {};
}

std::string tally(const std::map<std::string, int>& counts) {
  std::string text;
  for (const auto& [name, count] : counts) {
    text += fmt::format("{}{} {}", text.empty() ? "" : ", ", printable(name), count);
  }
  return text;
}

std::string summary(const TemplateSet& set, bool usable) {
  std::map<std::string, int> shapes;
  std::map<std::string, int> roles;
  for (const RoomTemplate& room : set.rooms()) {
    ++shapes[room.shape];
    for (const std::string& role : room.roles) ++roles[role];
  }
  const Size slot = set.slot_size();
  return fmt::format("{}: {}{}.\n  Shapes: {}\n  Roles: {}\n", usable ? "usable" : "unusable",
                     counted(set.rooms().size(), "template"),
                     slot == Size{} ? "" : detail::say({" for slots of ", slot, " tiles"}),
                     tally(shapes), tally(roles));
}

std::string_view heading_of(const TemplateGap& gap) {
  if (gap.fatal) return "Draw a normal room with all four doors and no `uses`. None allows these";
  if (gap.role != "normal") return "Optional: roles that will take a normal template";
  if (gap.shape == "1x1") return "Needed only for --floors above 1";
  return "Needed only for isaac's large rooms";
}

std::string report_text(const TemplateSet& set, const TemplateReport& report) {
  std::string text = summary(set, report.usable());
  if (!report.faults.empty()) text += "\nFaults:\n";
  for (const TemplateFault& fault : report.faults) text += "  - " + fault.message + "\n";
  if (!report.warnings.empty()) text += "\nWarnings:\n";
  for (const TemplateFault& warning : report.warnings) text += "  - " + warning.message + "\n";
  std::string_view heading;
  for (const TemplateGap& gap : report.gaps) {
    if (heading != heading_of(gap)) text += fmt::format("\n{}:\n", heading = heading_of(gap));
    const bool none = std::none_of(set.rooms().begin(), set.rooms().end(), [&](const auto& room) {
      return gap.shape.starts_with(room.shape) &&
             std::count(room.roles.begin(), room.roles.end(), gap.role) > 0;
    });
    const std::string which = gap.role == "normal" ? gap.shape : printable(gap.role);
    if (none && !gap.fatal) {  // A run of these shares a line.
      if (text.ends_with(" (no template)\n")) {
        text.insert(text.rfind(" ("), ", " + which);
      } else {
        text += fmt::format("  - {} (no template)\n", which);
      }
    } else {
      text += fmt::format("  - {}, {}: {}\n", printable(gap.role), gap.shape,
                          fmt::join(gap.layouts, ", "));
    }
  }
  return text;
}

}  // namespace

Result<Config> settle(std::string_view recipe, const std::optional<std::string>& config_path,
                      const std::vector<Given>& given) {
  Result<Config> config =
      config_path ? load_config(*config_path, recipe) : read_config("{}", recipe);
  if (!config) return config;
  for (const Option& option : config->recipe.options) {
    std::filesystem::path folder = std::filesystem::path(config_path.value_or("")).parent_path();
    for (const auto& [flag, text] : given) {
      if (flag->name != option.name) continue;
      if (auto ok = set_from_text(option, text); !ok) return ok.error();
      folder.clear();
    }
    if (Templates* const* sources = std::get_if<Templates*>(&option.field)) {
      if (auto ok = load_templates(**sources, folder); !ok) return ok.error();
    }
  }
  return config;
}

Result<Exit> run_print_config(const Config& config, const std::string& path) {
  const std::string seed = config.seed ? *config.seed : std::to_string(std::random_device()());
  if (const auto made = make_document(config.recipe, seed); !made) return made.error();
  const std::string text = to_config(config.recipe, seed);
  if (path == "-") return print(text, Exit::done);
  if (auto ok = write_file(path, text); !ok) return ok.error();
  return Exit::done;
}

Result<Exit> run_templates(const std::vector<std::string>& paths) {
  Templates sources;
  for (const std::string& path : paths) sources.push_back({path});
  if (auto ok = load_templates(sources, {}); !ok) return ok.error();
  const Result<TemplateSet> set = make_template_set(sources);
  if (!set) return set.error();
  const TemplateReport report = audit_templates(*set);
  return print(report_text(*set, report), report.usable() ? Exit::done : Exit::unsound);
}

Result<Exit> run_print_templates() { return print(default_template_text, Exit::done); }

}  // namespace warren::cli
