// Generates, audits, solves and measures a range of seeds. docs/command-line.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/config/generator.hpp"
#include "warren/locks/measures.hpp"

namespace warren {

// Which seeds to sweep, and what to list.
struct SweepOptions {
  std::string seeds = {};               // FIRST..LAST, both included.
  std::vector<std::string> where = {};  // Such as "solution>40". A seed matches if all hold.
  int threads = 0;                      // 0 for one on each core.
  int limit = 20;                       // The most failures, and the most matches, to list.
};

// How many seeds of some kind there were, and the lowest few of them.
template <class Finding>
struct SeedList {
  std::uint64_t count = 0;                       // All of them, listed or not.
  std::map<std::uint64_t, Finding> lowest = {};  // By seed; at most SweepOptions::limit.
};

// The seeds that have something in common.
struct SweepBin {
  std::uint64_t count = 0;          // How many there were.
  std::uint64_t seed = UINT64_MAX;  // The lowest that has this value.
};

// Of the rooms of all the furnished levels.
struct SweepFurniture {
  double bare = 0;    // Percent of rooms with no prop.
  double cover = 0;   // Percent of the rooms' floor that props block.
  double mirror = 0;  // Percent of prop tiles that have their like across their room's better axis.
  double habit = 0;   // Percent of props that are by a wall, or not, as is usual for their name.
  double facing = 0;  // Percent of standing props with a front that have it free, or at a table.
  int detour = 0;     // The most steps that props add between two doors.
  std::uint64_t detour_seed = 0;  // The lowest that has so many.
  // The rooms that each theme had. Only a sweep of a Generator knows of those that had none.
  std::map<std::string, std::uint64_t> themes = {};
};

// Only sums and minima, so it is the same however the seeds were shared out.
struct SweepReport {
  // These two are the ends of the range of seeds, both included.
  std::uint64_t first = 0;
  std::uint64_t last = 0;
  // Seeds that gave no sound and `safe` dungeon, each with the reason.
  SeedList<std::string> failures = {};
  SeedList<Measures> matches = {};  // Empty without a filter.
  // By a measure's name, then by its value.
  std::map<std::string_view, std::map<int, SweepBin>> spread = {};
  // By a spawn table's index, the seeds on which it placed nothing though it matched a room. Only a
  // sweep of a Generator knows the tables. It leaves out the recipe's samples, and a table that is
  // for other levels of the run.
  std::map<int, SweepBin> idle_tables = {};
  // Likewise, the seeds on which it matched no room.
  std::map<int, SweepBin> unmatched_tables = {};
  SweepBin stand_ins = {};     // The seeds that passed, but with Graph::stand_in set.
  SweepBin out_of_range = {};  // Likewise, with links in Graph::out_of_range.
  std::optional<SweepFurniture> furniture = {};  // Unset if no level is furnished.
};

// Told now and then, on the caller's thread, how many seeds of how many are done.
using SweepProgress = std::function<void(std::uint64_t done, std::uint64_t all)>;

// A generator of your own. Several threads call it at once.
using MakeDungeon = std::function<Result<Dungeon>(Seed)>;

// If the first seed gives no dungeon, the options are at fault and that is the error. Memory is one
// dungeon and one report for each thread.
WARREN_API Result<SweepReport> sweep(const Generator& generator, const SweepOptions& options,
                                     const SweepProgress& progress = {});
// The same for a generator of your own.
WARREN_API Result<SweepReport> sweep(const MakeDungeon& make, const SweepOptions& options,
                                     const SweepProgress& progress = {});

// A report as histograms, for people.
WARREN_API std::string sweep_text(std::string_view recipe, const SweepOptions& options,
                                  const SweepReport& report);
// A report as JSON, for scripts.
WARREN_API std::string sweep_json(std::string_view recipe, const SweepOptions& options,
                                  const SweepReport& report);

// The fields that have flags, with their present values.
WARREN_API std::vector<OptionInfo> options_of(const SweepOptions& options);
// Sets fields by the names that options_of gives.
WARREN_API Result<void> set_options(SweepOptions& options, const std::vector<Setting>& settings);

}  // namespace warren

#ifndef WARREN_COMPILED
#include "warren/config/detail/sweep.hpp"
#include "warren/config/detail/sweep_report.hpp"
#endif
