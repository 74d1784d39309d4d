// Runs the rows of support/ratio.hpp and prints them as Markdown tables.
//
// Each side is measured as a game would meet it: in a fresh process, with the default allocator, on
// a heap that no other row has used. So this program starts itself once for each side and
// repetition. The sides take turns, and a change in the machine's speed falls on both sides of a
// ratio. Each figure is the median of the repetitions' CPU time per unit.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <map>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "support/ratio.hpp"

namespace {

// Seconds per unit, one for each repetition, by benchmark.
using Samples = std::map<std::string, std::vector<double>>;

struct Collector : benchmark::BenchmarkReporter {
  double seconds = 0;  // Per unit. It stays 0 if no work was done, which is a fault and not noise.

  bool ReportContext(const Context&) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    const double units = runs.at(0).counters.at("units").value;
    if (units > 0) seconds = runs[0].cpu_accumulated_time / units;
  }
};

void set_flag(std::string flag) {
  std::string program = "warren-bench";
  std::vector<char*> arguments = {program.data(), flag.data()};
  int count = 2;
  benchmark::Initialize(&count, arguments.data());
}

// The started process: times one side for so many seconds, and prints its seconds per unit.
int time_one_side(const std::string& name, const std::string& seconds) {
  bench::detail::warms_up = seconds != "0";
  set_flag("--benchmark_min_time=" + (seconds == "0" ? "1e-9" : seconds));
  std::string exactly = "^";
  for (const char c : name) {
    if (std::string_view("\\^$.|?*+()[{").find(c) != std::string_view::npos) exactly += '\\';
    exactly += c;
  }
  Collector collector;
  if (benchmark::RunSpecifiedBenchmarks(&collector, exactly + '$') != 1) return 2;
  fmt::print("{}\n", collector.seconds);
  return 0;
}

// Seconds per unit, or 0 if it failed. The environment carries the words, so none needs quoting.
double time_in_fresh_process(const char* program, const std::string& name, const char* seconds) {
  setenv("WARREN_BENCH", program, 1);
  setenv("WARREN_SIDE", name.c_str(), 1);
  const std::string command =
      fmt::format(R"(exec "$WARREN_BENCH" --side "$WARREN_SIDE" {})", seconds);
  std::FILE* const output = popen(command.c_str(), "r");
  if (output == nullptr) return 0;
  std::array<char, 64> line = {};
  const bool said = std::fgets(line.data(), line.size(), output) != nullptr;
  return pclose(output) == 0 && said ? std::strtod(line.data(), nullptr) : 0;
}

// In the order of their rows.
std::vector<std::string> sides_matching(const std::string& filter) {
  set_flag("--benchmark_list_tests=true");
  std::stringstream list;
  Collector collector;
  collector.SetOutputStream(&list);
  benchmark::RunSpecifiedBenchmarks(&collector, filter);
  std::vector<std::string> names;
  for (std::string name; std::getline(list, name);) names.push_back(name);
  return names;
}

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

struct Effort {
  int repetitions;
  const char* seconds;  // At least, of each. With "0" a side is called once.
};

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() == 3 && words[0] == "--side") return time_one_side(words[1], words[2]);
  if (words.size() == 1 && words[0] == "--spread") {
    print_table(spread_table());
    return 0;
  }
  const bool quick = std::erase(words, "--quick") > 0;
  const bool once = std::erase(words, "--once") > 0;
  if (words.size() > 1 || (!words.empty() && words[0].starts_with("--"))) {
    fmt::print(stderr,
               "usage: bench/run [--c] [--quick | --once] [FILTER], or bench/run --spread\n");
    return 2;
  }
  const Effort effort = once ? Effort{1, "0"} : quick ? Effort{3, "0.01"} : Effort{11, "0.05"};
  const std::vector<std::string> sides = sides_matching(words.empty() ? "." : words[0]);
  if (sides.empty()) return 2;

  Samples samples;
  for (int turn = 0; turn < effort.repetitions; ++turn) {
    for (const std::string& side : sides) {
      const double seconds = time_in_fresh_process(argv[0], side, effort.seconds);
      if (seconds <= 0) {
        fmt::print(stderr, "{} failed, or did no work\n", side);
        return 1;
      }
      samples[side].push_back(seconds);
    }
  }
  if (once) {
    for (const std::string& side : sides) fmt::print("ran {}\n", side);
    return 0;
  }
  fmt::print("Median CPU time per unit, of {} fresh processes\n", effort.repetitions);
  print_table(comparison_table(samples));
  print_table(scaling_table(samples));
  print_table(single_table(samples));
  return 0;
}
