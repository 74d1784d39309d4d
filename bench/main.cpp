// Runs the rows of support/ratio.hpp and prints them as Markdown tables.
//
// Repetitions of all rows are shuffled together in one process, so a change in the machine's speed
// falls on both sides of a ratio. Each figure is the median of the repetitions' CPU time per unit.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <map>
#include <string>
#include <vector>

#include "support/ratio.hpp"

namespace {

// Seconds per unit, one for each repetition, by benchmark.
using Samples = std::map<std::string, std::vector<double>>;

struct Collector : benchmark::BenchmarkReporter {
  Samples samples;

  bool ReportContext(const Context& context) override {
    fmt::print("{} cores at {:.1f} GHz; median CPU time per unit\n", context.cpu_info.num_cpus,
               context.cpu_info.cycles_per_second / 1e9);
    return std::fflush(stdout) == 0;
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      const auto counted = run.counters.find("units");
      const double units = counted == run.counters.end() ? static_cast<double>(run.iterations)
                                                         : counted->second.value;
      if (units == 0) idle = run.benchmark_name();
      if (units > 0) samples[run.benchmark_name()].push_back(run.cpu_accumulated_time / units);
    }
  }

  std::string idle;  // A benchmark that did no work, which is a fault and not noise.
};

// Removes a benchmark's samples and returns their median.
double take_median(Samples& samples, const std::string& name) {
  std::vector<double> times = std::move(samples.extract(name).mapped());
  std::sort(times.begin(), times.end());
  return (times[(times.size() - 1) / 2] + times[times.size() / 2]) / 2;
}

std::string time_text(double seconds) {
  double value = seconds * 1e9;
  for (const char* unit : {"ns", "us", "ms"}) {
    if (value < 999.5) return fmt::format("{:.3g} {}", value, unit);
    value /= 1000;
  }
  return fmt::format("{:.3g} s", value);
}

std::string ratio_text(double ratio) {
  if (ratio == 0) return "";
  return ratio < 100 ? fmt::format("{:.3g}x", ratio) : fmt::format("{:.0f}x", ratio);
}

using Table = std::vector<std::vector<std::string>>;

// The first line is the heading. Prints nothing when that is all there is.
void print_table(Table table) {
  if (table.size() == 1) return;
  std::vector<std::size_t> widths(table[0].size());
  for (const auto& line : table) {
    for (std::size_t i = 0; i < line.size(); ++i) widths[i] = std::max(widths[i], line[i].size());
  }
  auto& rule = *table.emplace(table.begin() + 1);
  for (const std::size_t width : widths) rule.emplace_back(width, '-');

  fmt::print("\n");
  for (const auto& line : table) {
    for (std::size_t i = 0; i < line.size(); ++i) fmt::print("| {:{}} ", line[i], widths[i]);
    fmt::print("|\n");
  }
}

Table comparison_table(Samples& samples) {
  Table table = {{"Hot path", "Per", "Ours", "Against", "Theirs", "Ratio", "Must", "Aim", "Met"}};
  for (const auto& [row, first, second] : bench::detail::comparisons) {
    if (!samples.contains(first) || !samples.contains(second)) continue;
    const double ours = take_median(samples, first);
    const double theirs = take_median(samples, second);
    const double ratio = theirs / ours;
    const char* met = "";
    if (row.must > 0) met = ratio >= row.must ? "must" : "NO";
    if (row.aim > 0 && ratio >= row.aim) met = "aim";
    table.push_back({row.name, row.unit, time_text(ours), row.against, time_text(theirs),
                     ratio_text(ratio), ratio_text(row.must), ratio_text(row.aim), met});
  }
  return table;
}

Table scaling_table(Samples& samples) {
  Table table = {{"Scaling", "Per", "At n", "At 10n", "Growth", "At most", "Met"}};
  for (const auto& [row, first, second] : bench::detail::scalings) {
    if (!samples.contains(first) || !samples.contains(second)) continue;
    const double base = take_median(samples, first);
    const double tenfold = take_median(samples, second);
    table.push_back({row.name, row.unit, time_text(base), time_text(tenfold),
                     ratio_text(tenfold / base), ratio_text(row.must),
                     tenfold / base <= row.must ? "yes" : "NO"});
  }
  return table;
}

// Whatever the other tables left.
Table single_table(Samples& samples) {
  Table table = {{"Benchmark", "Per", "Time"}};
  for (const bench::Row& row : bench::detail::singles) {
    if (!samples.contains(row.name)) continue;
    table.push_back({row.name, row.unit, time_text(take_median(samples, row.name))});
  }
  while (!samples.empty()) {
    const std::string name = samples.begin()->first;
    table.push_back({name, "", time_text(take_median(samples, name))});
  }
  return table;
}

Table spread_table() {
  Table table = {{"Of 1,000 seeds", "Failed", "Median", "99th percentile", "Worst"}};
  for (const auto& [name, set_up] : bench::detail::spreads) {
    std::vector<double> times;
    int failed = 0;
    for (int seed = 0; seed < 1'000; ++seed) {
      const auto job = set_up(seed);
      const std::clock_t began = std::clock();
      failed += job() ? 0 : 1;
      times.push_back(static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
    }
    std::sort(times.begin(), times.end());
    table.push_back({name, std::to_string(failed), time_text(times[500]), time_text(times[990]),
                     time_text(times.back())});
  }
  return table;
}

// Turns `--quick` and a filter into Google Benchmark's flags. Later flags win over earlier ones.
std::vector<std::string> benchmark_flags(int argc, char** argv) {
  std::vector<std::string> flags = {argv[0], "--benchmark_enable_random_interleaving=true",
                                    "--benchmark_repetitions=11", "--benchmark_min_time=0.05"};
  for (int i = 1; i < argc; ++i) {
    const std::string argument = argv[i];
    if (argument == "--quick") {
      flags.insert(flags.end(), {"--benchmark_repetitions=3", "--benchmark_min_time=0.01"});
    } else {
      flags.push_back(argument.starts_with('-') ? argument : "--benchmark_filter=" + argument);
    }
  }
  return flags;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2 && argv[1] == std::string("--spread")) {
    print_table(spread_table());
    return 0;
  }
  std::vector<std::string> flags = benchmark_flags(argc, argv);
  std::vector<char*> pointers;
  pointers.reserve(flags.size());
  for (std::string& flag : flags) pointers.push_back(flag.data());
  int count = static_cast<int>(pointers.size());
  benchmark::Initialize(&count, pointers.data());
  if (benchmark::ReportUnrecognizedArguments(count, pointers.data())) return 2;

  Collector collector;
  if (benchmark::RunSpecifiedBenchmarks(&collector) == 0) return 2;
  print_table(comparison_table(collector.samples));
  print_table(scaling_table(collector.samples));
  print_table(single_table(collector.samples));
  if (collector.idle.empty()) return 0;
  fmt::print(stderr, "{} did no work\n", collector.idle);
  return 1;
}
