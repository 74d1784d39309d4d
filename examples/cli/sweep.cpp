#include "sweep.hpp"

#include <algorithm>
#include <atomic>
#include <charconv>
#include <chrono>
#include <future>
#include <system_error>
#include <thread>

#include "warren/io/words.hpp"
#include "warren/query/audit.hpp"

namespace warren::cli {
namespace {

using detail::in_quotes;

template <class T>
bool read_number(std::string_view text, T& value) {
  const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
  return read.ec == std::errc() && read.ptr == text.data() + text.size();
}

Result<void> read_range(std::string_view text, SweepReport& report) {
  const auto bad = [&](std::string_view why) {
    return detail::fail(ErrorCode::bad_option, {"--seeds: ", in_quotes(text), " ", why});
  };
  const std::size_t cut = text.find("..");
  if (cut == text.npos || !read_number(text.substr(0, cut), report.first) ||
      !read_number(text.substr(cut + 2), report.last)) {
    return bad("is not a range such as 1..1000, of numbers below 2^64");
  }
  if (report.first > report.last) return bad("ends before it begins");
  if (report.last - report.first >= max_sweep_seeds) return bad("is more than 10^15 seeds");
  return {};
}

struct Filter {
  int Measures::*field = nullptr;
  int value = 0;
  bool below = false;
  bool at = false;
  bool above = false;

  [[nodiscard]] bool passes(const Measures& measures) const {
    if (measures.*field == value) return at;
    return measures.*field < value ? below : above;
  }
};

Result<Filter> read_filter(std::string_view text) {
  constexpr auto signs = detail::words("<", "<=", "=", "==", "!=", ">=", ">");
  const std::size_t start = std::min(text.find_first_of("<>=!"), text.size());
  const std::size_t end = std::min(text.find_first_not_of("<>=!", start), text.size());
  const std::string_view sign = text.substr(start, end - start);
  Filter filter;
  if (std::count(signs.begin(), signs.end(), sign) == 0 ||
      !read_number(detail::folded(text.substr(end)), filter.value)) {
    return detail::fail(ErrorCode::bad_option,
                        {"--where: ", in_quotes(text),
                         " is not a test such as 'solution>40', which a shell needs in quotes"});
  }
  filter.below = sign[0] == '<' || sign[0] == '!';
  filter.above = sign[0] == '>' || sign[0] == '!';
  filter.at = sign.back() == '=' && sign[0] != '!';

  std::string name = detail::folded(text.substr(0, start));
  std::replace(name.begin(), name.end(), '-', '_');
  std::vector<std::string_view> names;
  for (const Measure& each : all_measures) {
    if (each.name == name) filter.field = each.field;
    names.push_back(each.name);
  }
  if (filter.field != nullptr) return filter;
  return detail::fail(ErrorCode::bad_option, {"--where: ", in_quotes(name), " is not a measure; ",
                                              detail::suggestion(name, names)});
}

// The error is what is wrong with the dungeon. A window onto an endless one has nothing to solve.
Result<Measures> examine(const Result<Dungeon>& dungeon) {
  if (!dungeon) return detail::malformed({"no dungeon: ", dungeon.error().message});
  if (const std::vector<Fault> faults = audit(*dungeon); !faults.empty()) {
    return detail::malformed({"unsound: ", faults.front().message});
  }
  if (dungeon->window) return measure(dungeon->graph, {});
  const Result<SolveReport> report = solve(dungeon->graph);
  if (!report) return report.error();
  if (report->verdict == Verdict::safe) return measure(dungeon->graph, report->solution);
  return detail::malformed(
      {"the verdict is ", detail::verdict_words[detail::to_size(report->verdict)]});
}

template <class Detail>
void note(SeedList<Detail>& list, std::uint64_t seed, const Detail& what, std::size_t limit) {
  ++list.count;
  if (list.lowest.size() < limit) list.lowest.emplace(seed, what);  // A thread's seeds only rise.
}

template <class Detail>
void merge(SeedList<Detail>& all, SeedList<Detail>& part, std::size_t limit) {
  all.count += part.count;
  all.lowest.merge(part.lowest);
  while (all.lowest.size() > limit) all.lowest.erase(std::prev(all.lowest.end()));
}

void merge(Bin& all, Bin part) { all = {all.count + part.count, std::min(all.seed, part.seed)}; }

struct Job {
  const Maker& make;
  std::vector<Filter> filters;
  std::size_t limit;
  std::uint64_t first;
  std::uint64_t count;
  std::atomic<std::uint64_t> next = 0;

  // Seeds are taken one at a time, which costs nothing beside making a dungeon.
  SweepReport work() {
    SweepReport part;
    for (std::uint64_t index = next++; index < count; index = next++) {
      const std::uint64_t seed = first + index;
      const Result<Measures> found = examine(make(seed));
      if (!found) {
        note(part.failures, seed, found.error().message, limit);
        continue;
      }
      for (std::size_t i = 0; i < all_measures.size(); ++i) {
        merge(part.spread[i][(*found).*all_measures[i].field], {1, seed});
      }
      const auto passes = [&](const Filter& filter) { return filter.passes(*found); };
      if (!filters.empty() && std::all_of(filters.begin(), filters.end(), passes)) {
        note(part.matches, seed, *found, limit);
      }
    }
    return part;
  }
};

// If one thread runs out of memory, the rest stop too.
std::future<SweepReport> start(Job& job) {
  return std::async(std::launch::async, [&job] {
    try {
      return job.work();
    } catch (...) {
      job.next = job.count;
      throw;
    }
  });
}

}  // namespace

Result<SweepReport> sweep(const Maker& make, const SweepOptions& options,
                          const Progress& progress) {
  SweepReport report;
  Result<void> ok = detail::in_range({{"--threads", options.threads, 0, max_sweep_threads},
                                      {"--limit", options.limit, 0, max_sweep_list}});
  if (ok) ok = read_range(options.seeds, report);
  if (!ok) return ok.error();
  Job job = {
      make, {}, detail::to_size(options.limit), report.first, report.last - report.first + 1};
  for (const std::string& text : options.where) {
    const Result<Filter> filter = read_filter(text);
    if (!filter) return filter.error();
    job.filters.push_back(*filter);
  }
  if (const Result<Dungeon> trial = make(report.first); !trial) return trial.error();

  const unsigned cores = std::max(1U, std::thread::hardware_concurrency());
  const std::uint64_t threads = options.threads > 0 ? detail::to_u32(options.threads) : cores;
  std::vector<std::future<SweepReport>> parts(detail::to_size(std::min(threads, job.count)));
  try {
    for (auto& part : parts) part = start(job);
  } catch (const std::system_error& error) {
    job.next = job.count;
    return detail::fail(ErrorCode::bad_option,
                        {"cannot start the threads: ", error.what(), "; lower --threads"});
  }
  for (auto& future : parts) {
    while (future.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      if (progress) progress(std::min(job.next.load(), job.count), job.count);
    }
    SweepReport part = future.get();
    merge(report.failures, part.failures, job.limit);
    merge(report.matches, part.matches, job.limit);
    for (std::size_t i = 0; i < all_measures.size(); ++i) {
      for (const auto& [value, bin] : part.spread[i]) merge(report.spread[i][value], bin);
    }
  }
  return report;
}

}  // namespace warren::cli
