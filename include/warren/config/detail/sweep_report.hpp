// A sweep's report as text and as JSON.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "warren/config/detail/measure_fields.hpp"
#include "warren/config/sweep.hpp"
#include "warren/io/detail/json/text.hpp"

namespace warren {

namespace detail::config {

using Spread = std::map<int, SweepBin>;

inline double mean_of(const Spread& spread) {
  double sum = 0;
  double count = 0;
  for (const auto& [value, bin] : spread) {
    sum += static_cast<double>(bin.count) * value;
    count += static_cast<double>(bin.count);
  }
  return sum / count;
}

// At most ten bars of equal range. Any seed at all shows as a mark.
inline std::string histogram(std::string_view name, const Spread& spread) {
  const auto& [least, lowest] = *spread.begin();
  const auto& [most, highest] = *spread.rbegin();
  if (least == most) return fmt::format("\n{}: always {}\n", name, least);
  std::string text = fmt::format("\n{}: least {} (seed {}), mean {:.1f}, most {} (seed {})\n", name,
                                 least, lowest.seed, mean_of(spread), most, highest.seed);
  const int step = (most - least) / 10 + 1;
  std::vector<std::uint64_t> bars(to_size((most - least) / step + 1));
  for (const auto& [value, bin] : spread) bars[to_size((value - least) / step)] += bin.count;
  const std::uint64_t tallest = *std::max_element(bars.begin(), bars.end());
  const std::size_t width =
      step == 1 ? fmt::formatted_size("{}", most) : fmt::formatted_size("{0}-{0}", most);
  int from = least;
  for (const std::uint64_t count : bars) {
    const int to = lesser(from + step - 1, most);
    const std::string label = from == to ? std::to_string(from) : fmt::format("{}-{}", from, to);
    const std::string bar(to_size((count * 40 + tallest - 1) / tallest), '#');
    text += fmt::format("  {:>{}} {:<40} {}\n", label, width, bar, count);
    from += step;
  }
  return text;
}

template <class Detail>
std::string rest_of(const SeedList<Detail>& list) {
  const std::uint64_t rest = list.count - list.lowest.size();
  return rest == 0 ? "" : fmt::format("  and {} more; --limit lists more\n", rest);
}

inline std::string figures(const SweepReport& report, const Measures& measures, bool json) {
  std::vector<std::string> each;
  for (const auto& [name, field, needs] : all_measures) {
    if (!report.spread.contains(name)) continue;
    each.push_back(json ? fmt::format("\"{}\": {}", name, measures.*field)
                        : fmt::format("{} {}", name, measures.*field));
  }
  return fmt::to_string(fmt::join(each, ", "));
}

inline std::string tables_text(const Spread& tables, std::string_view heading) {
  std::string text = tables.empty() ? "" : fmt::format("\nSpawn tables that {}:\n", heading);
  for (const auto& [table, bin] : tables) {
    text += fmt::format("  table {}: on {} of the seeds, first on seed {}\n", table, bin.count,
                        bin.seed);
  }
  return text;
}

inline std::string tables_json(const Spread& tables, std::string_view key) {
  std::string entries;
  for (const auto& [table, bin] : tables) {
    entries += fmt::format(R"({}{{"table": {}, "seeds": {}, "first": "{}"}})",
                           entries.empty() ? "" : ", ", table, bin.count, bin.seed);
  }
  return entries.empty() ? "" : fmt::format(R"(, "{}": [{}])", key, entries);
}

inline std::string furniture_text(const SweepFurniture& all) {
  std::string text = fmt::format(R"(
Furniture:
  bare    {:5.1f}% of rooms have no prop
  cover   {:5.1f}% of their floor is blocked
  mirror  {:5.1f}% of prop tiles have their like across the room
  habit   {:5.1f}% of props stand where their like mostly do, by a wall or not
  facing  {:5.1f}% of fronts are free, or at a table
  detour  {:5} steps at most are added between two doors (seed {})

Rooms of each theme:
)",
                                 all.bare, all.cover, all.mirror, all.habit, all.facing, all.detour,
                                 all.detour_seed);
  for (const auto& [theme, rooms] : all.themes)
    text += fmt::format("  {}: {}\n", in_quotes(theme),
                        rooms == 0 ? "never came" : std::to_string(rooms));
  return text;
}

inline std::string furniture_json(const SweepFurniture& all) {
  std::vector<std::string> themes;
  themes.reserve(all.themes.size());
  for (const auto& [theme, rooms] : all.themes)
    themes.push_back(fmt::format("{}: {}", json_string(theme), rooms));
  return fmt::format(
      R"(, "furniture": {{"bare": {:.3f}, "cover": {:.3f}, "mirror": {:.3f}, "habit": {:.3f}, )"
      R"("facing": {:.3f}, "detour": {}, "detour_seed": "{}", "themes": {{{}}}}})",
      all.bare, all.cover, all.mirror, all.habit, all.facing, all.detour, all.detour_seed,
      fmt::join(themes, ", "));
}

inline std::string spread_json(const Spread& spread) {
  std::vector<std::string> bins;
  for (const auto& [value, bin] : spread) bins.push_back(fmt::format("[{}, {}]", value, bin.count));
  const auto& [least, lowest] = *spread.begin();
  const auto& [most, highest] = *spread.rbegin();
  return fmt::format(R"({{"least": {}, "least_seed": "{}", "most": {}, "most_seed": "{}", )"
                     R"("mean": {:.3f}, "histogram": [{}]}})",
                     least, lowest.seed, most, highest.seed, mean_of(spread),
                     fmt::join(bins, ", "));
}

}  // namespace detail::config

WARREN_API std::string sweep_text(std::string_view recipe, const SweepOptions& options,
                                  const SweepReport& report) {
  using namespace detail;
  using namespace detail::config;
  std::string text =
      fmt::format("{}, seeds {}..{}: {} passed, {} failed.\n", recipe, report.first, report.last,
                  report.last - report.first + 1 - report.failures.count, report.failures.count);
  for (const auto& [seed, why] : report.failures.lowest)
    text += fmt::format("  seed {}: {}\n", seed, why);
  text += rest_of(report.failures);
  if (report.stand_ins.count > 0) {
    text += fmt::format("A fixed seed's level stands in on {} of the seeds, first on seed {}.\n",
                        report.stand_ins.count, report.stand_ins.seed);
  }
  if (report.out_of_range.count > 0) {
    text += fmt::format("A corridor is out of range on {} of the seeds, first on seed {}.\n",
                        report.out_of_range.count, report.out_of_range.seed);
  }
  for (const auto& [name, field, needs] : all_measures) {
    if (report.spread.contains(name)) {
      text += histogram(name, report.spread.at(name));
    } else if (!report.spread.empty() && needs <= MeasureField::Needs::way_to_goal) {
      text += fmt::format("\n{}: does not apply\n", name);
    }
  }
  if (report.furniture) text += furniture_text(*report.furniture);
  text += tables_text(report.idle_tables, "matched a room and placed nothing");
  text += tables_text(report.unmatched_tables, "matched no room");
  if (options.where.empty()) return text;
  text += fmt::format("\nSeeds where {}: {}\n", fmt::join(options.where, " and "),
                      report.matches.count);
  for (const auto& [seed, measures] : report.matches.lowest) {
    text += fmt::format("  seed {}: {}\n", seed, figures(report, measures, false));
  }
  return text + rest_of(report.matches);
}

WARREN_API std::string sweep_json(std::string_view recipe, const SweepOptions& options,
                                  const SweepReport& report) {
  using namespace detail;
  using namespace detail::config;
  std::vector<std::string> failures;
  failures.reserve(report.failures.lowest.size());
  for (const auto& [seed, why] : report.failures.lowest) {
    failures.push_back(fmt::format(R"({{"seed": "{}", "message": {}}})", seed, json_string(why)));
  }
  std::vector<std::string> spreads;
  for (const auto& [name, field, needs] : all_measures) {
    if (!report.spread.contains(name)) continue;
    spreads.push_back(fmt::format("\"{}\": {}", name, spread_json(report.spread.at(name))));
  }
  std::string json =
      fmt::format(R"({{"recipe": {}, "first": "{}", "last": "{}", "seeds": {}, "failed": {}, )"
                  R"("failures": [{}], "measures": {{{}}})",
                  json_string(recipe), report.first, report.last, report.last - report.first + 1,
                  report.failures.count, fmt::join(failures, ", "), fmt::join(spreads, ", "));
  if (report.stand_ins.count > 0) {
    json += fmt::format(R"(, "stand_ins": {{"seeds": {}, "first": "{}"}})", report.stand_ins.count,
                        report.stand_ins.seed);
  }
  if (report.out_of_range.count > 0) {
    json += fmt::format(R"(, "out_of_range": {{"seeds": {}, "first": "{}"}})",
                        report.out_of_range.count, report.out_of_range.seed);
  }
  if (report.furniture) json += furniture_json(*report.furniture);
  json += tables_json(report.idle_tables, "idle_tables");
  json += tables_json(report.unmatched_tables, "unmatched_tables");
  if (!options.where.empty()) {
    std::vector<std::string> matches;
    matches.reserve(report.matches.lowest.size());
    for (const auto& [seed, measures] : report.matches.lowest) {
      matches.push_back(
          fmt::format(R"({{"seed": "{}", {}}})", seed, figures(report, measures, true)));
    }
    json += fmt::format(R"(, "matched": {}, "matches": [{}])", report.matches.count,
                        fmt::join(matches, ", "));
  }
  return laid_out(json + "}");
}

}  // namespace warren
