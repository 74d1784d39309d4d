// Generates, audits, solves and measures a range of seeds. docs/sweeps.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "recipes.hpp"
#include "warren/locks/measures.hpp"

namespace warren::cli {

struct Measure {
  std::string_view name;
  int Measures::*field;
};

inline constexpr std::array<Measure, 5> all_measures = {
    {{"rooms", &Measures::rooms},
     {"dead_ends", &Measures::dead_ends},
     {"loops", &Measures::loops},
     {"solution", &Measures::solution},
     {"backtracking", &Measures::backtracking}}};

// So that every count is exact in a reader of JSON.
inline constexpr std::uint64_t max_sweep_seeds = 1'000'000'000'000'000;
inline constexpr int max_sweep_threads = 1'024;
inline constexpr int max_sweep_list = 100'000;

struct SweepOptions {
  std::string seeds = {};  // FIRST..LAST, both included.
  Texts where = {};        // Such as "solution>40". A seed matches if all hold.
  int threads = 0;         // 0 for one on each core.
  int limit = 20;          // The most failures, and the most matches, to list.
};

// How many seeds of some kind there were, and the lowest few of them.
template <class Detail>
struct SeedList {
  std::uint64_t count = 0;
  std::map<std::uint64_t, Detail> lowest = {};
};

struct Bin {
  std::uint64_t count = 0;
  std::uint64_t seed = UINT64_MAX;  // The lowest that has this value.
};

// Only sums and minima, so it is the same however the seeds were shared out.
struct SweepReport {
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  SeedList<std::string> failures = {};
  SeedList<Measures> matches = {};                                  // Empty without a filter.
  std::array<std::map<int, Bin>, all_measures.size()> spread = {};  // By measure, then by value.
};

// Told now and then, on the caller's thread, how many seeds of how many are done.
using Progress = std::function<void(std::uint64_t done, std::uint64_t all)>;

// If the first seed gives no dungeon, the options are at fault and that is the error. Memory is one
// dungeon and one report for each thread.
Result<SweepReport> sweep(const Maker& make, const SweepOptions& options,
                          const Progress& progress = {});

std::string sweep_text(const Recipe& recipe, const SweepOptions& options,
                       const SweepReport& report);
std::string sweep_json(const Recipe& recipe, const SweepOptions& options,
                       const SweepReport& report);

}  // namespace warren::cli
