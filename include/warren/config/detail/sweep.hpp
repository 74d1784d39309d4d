// Shares seeds out between threads, and sums what they find.
#pragma once

#include <algorithm>
#include <atomic>
#include <charconv>
#include <chrono>
#include <future>
#include <system_error>
#include <thread>

#include "warren/config/detail/furniture_figures.hpp"
#include "warren/config/detail/generator.hpp"
#include "warren/config/detail/measure_fields.hpp"
#include "warren/config/detail/option_info.hpp"
#include "warren/config/sweep.hpp"
#include "warren/io/detail/words.hpp"
#include "warren/populate/detail/matching.hpp"
#include "warren/query/audit.hpp"

namespace warren {

namespace detail::config {

// So that every count is exact in a reader of JSON.
inline constexpr std::uint64_t max_sweep_seeds = 1'000'000'000'000'000;

template <class T>
bool read_number(std::string_view text, T& value) {
  const auto read = std::from_chars(text.data(), text.data() + text.size(), value);
  return read.ec == std::errc() && read.ptr == text.data() + text.size();
}

inline Result<void> read_range(std::string_view text, SweepReport& report) {
  const auto bad = [&](std::string_view why) {
    return fail(ErrorCode::bad_option, {"--seeds: ", in_quotes(text), " ", why});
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
  const MeasureField* measure = nullptr;
  int value = 0;
  bool below = false;
  bool at = false;
  bool above = false;

  [[nodiscard]] bool passes(const Dungeon& dungeon, const Measures& measures) const {
    if (!measure->applies_to(dungeon, measures)) return false;
    const int found = measures.*measure->field;
    if (found == value) return at;
    return found < value ? below : above;
  }
};

inline Result<Filter> read_filter(std::string_view text) {
  constexpr auto signs = words("<", "<=", "=", "==", "!=", ">=", ">");
  const std::size_t start = lesser(text.find_first_of("<>=!"), text.size());
  const std::size_t end = lesser(text.find_first_not_of("<>=!", start), text.size());
  const std::string_view sign = text.substr(start, end - start);
  Filter filter;
  if (!is_among(sign, signs) || !read_number(folded(text.substr(end)), filter.value)) {
    return fail(ErrorCode::bad_option,
                {"--where: ", in_quotes(text),
                 " is not a test such as 'solution>40', which a shell needs in quotes"});
  }
  filter.below = sign[0] == '<' || sign[0] == '!';
  filter.above = sign[0] == '>' || sign[0] == '!';
  filter.at = sign.back() == '=' && sign[0] != '!';

  std::string name = folded(text.substr(0, start));
  std::replace(name.begin(), name.end(), '-', '_');
  std::vector<std::string_view> names;
  for (const MeasureField& each : all_measures) {
    if (each.name == name) filter.measure = &each;
    names.push_back(each.name);
  }
  if (filter.measure != nullptr) return filter;
  return fail(ErrorCode::bad_option,
              {"--where: ", in_quotes(name), " is not a measure; ", suggestion(name, names)});
}

// The error is what is wrong with the dungeon. A window onto an endless one has nothing to solve.
inline Result<Measures> examine(const Result<Dungeon>& dungeon) {
  if (!dungeon) return malformed({"no dungeon: ", dungeon.error().message});
  if (const std::vector<Fault> faults = audit(*dungeon); !faults.empty()) {
    return malformed({"unsound: ", faults.front().message});
  }
  if (dungeon->window) return measure(dungeon->graph, {});
  const Result<SolveReport> report = dungeon->gravity ? solve(*dungeon) : solve(dungeon->graph);
  if (!report) return report.error();
  if (report->verdict == Verdict::safe) return measure(*dungeon, report->solution);
  return malformed({"the verdict is ", verdict_words[report->verdict]});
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

inline void merge(SweepBin& all, SweepBin part) {
  all = {all.count + part.count, lesser(all.seed, part.seed)};
}

// Whether a marker that the table could have placed lies in a room that it is for.
inline bool has_spawned(const SpawnTable& table, const Dungeon& dungeon) {
  for (const Marker& marker : dungeon.markers) {
    if (marker.kind != table.kind || !matches(table, dungeon, dungeon.graph.rooms[marker.room]))
      continue;
    for (const Spawn& spawn : table.spawns) {
      if (spawn.name == dungeon.graph.names[marker.name]) return true;
    }
  }
  return false;
}

// What a sweep knows of the options behind its levels.
struct SweptContent {
  SpawnTables tables = {};  // The user's own.
  int level = 1;
  ThemeSet themes = {};
};

inline Result<SweptContent> content_of(const Recipe& recipe) {
  const std::vector<Option>& options = recipe.options;
  SweptContent content;
  content.level = field_named<std::optional<RunLevel>>(options, "run")->value_or(RunLevel{}).level;
  const Spawns& spawns = *field_named<Spawns>(options, "spawns");
  const Result<Recipe> plain = find_recipe(recipe.name);
  const Spawns& samples = *field_named<Spawns>(plain->options, "spawns");
  if (spawns.on && json_of(&spawns.tables) != json_of(&samples.tables)) {
    const Result<SpawnTables> tables = SpawnTables::make(spawns.tables);
    if (!tables) return tables.error();
    content.tables = *tables;
  }
  const ThemeFiles& files = *field_named<ThemeFiles>(options, "themes");
  if (field_named<std::optional<bool>>(options, "furnish")->value_or(!files.files.empty())) {
    const Result<ThemeSet> themes = files.files.empty() ? built_in_themes() : make_theme_set(files);
    if (!themes) return themes.error();
    content.themes = *themes;
  }
  return content;
}

inline void note_tables(SweepReport& report, const SweptContent& content, const Dungeon& dungeon,
                        std::uint64_t seed) {
  const std::span<const SpawnTable> tables = content.tables.tables();
  for (std::size_t i = 0; i < tables.size(); ++i) {
    if (content.level < tables[i].least_level || content.level > tables[i].most_level) continue;
    // What is counted over a run is meant to be missing from some of its levels.
    const auto by_run = [](const Spawn& spawn) { return spawn.per_run != any_number; };
    if (tables[i].required || has_spawned(tables[i], dungeon) ||
        std::all_of(tables[i].spawns.begin(), tables[i].spawns.end(), by_run))
      continue;
    auto& counts =
        matches_any_room(tables[i], dungeon) ? report.idle_tables : report.unmatched_tables;
    merge(counts[to_int(i)], {1, seed});
  }
}

inline void merge(std::map<int, SweepBin>& all, const std::map<int, SweepBin>& part) {
  for (const auto& [value, bin] : part) merge(all[value], bin);
}

// Whole numbers until the end, so that the order of the seeds does not matter.
class FurnitureTally {
 public:
  void note(const Dungeon& dungeon, const ThemeSet& themes, std::uint64_t seed) {
    FurnitureTally level;
    for (const Room& room : dungeon.graph.rooms) {
      if (room.theme != Name::none) ++level.rooms_[std::string(dungeon.graph.names[room.theme])];
    }
    if (!themes && level.rooms_.empty()) return;
    level.figures_ = furniture_figures(dungeon);
    level.detours_[level.figures_.detour] = {1, seed};
    add(level);
  }

  void add(const FurnitureTally& other) {
    figures_.add(other.figures_);
    merge(detours_, other.detours_);
    for (const auto& [theme, count] : other.rooms_) rooms_[theme] += count;
  }

  [[nodiscard]] std::optional<SweepFurniture> report(const ThemeSet& themes) const {
    if (detours_.empty()) return std::nullopt;
    SweepFurniture all = {figures_.bare.percent(),        figures_.cover.percent(),
                          figures_.mirror.percent(),      figures_.habit().percent(),
                          figures_.facing.percent(),      figures_.detour,
                          detours_.rbegin()->second.seed, rooms_};
    for (const Theme& theme : themes.themes()) {
      if (!theme.in_corridors) all.themes.emplace(theme.name, 0);
    }
    return all;
  }

 private:
  FurnitureFigures figures_;
  std::map<int, SweepBin> detours_;
  std::map<std::string, std::uint64_t> rooms_;
};

// What one thread found.
struct SweepPart : SweepReport {
  FurnitureTally tally;
};

struct SweepJob {
  const MakeDungeon& make;
  const SweptContent& content;
  std::vector<Filter> filters;
  std::size_t limit;
  std::uint64_t first;
  std::uint64_t count;
  std::atomic<std::uint64_t> next = 0;

  // Seeds are taken one at a time, which costs nothing beside making a dungeon.
  SweepPart work() {
    SweepPart part;
    for (std::uint64_t index = next++; index < count; index = next++) {
      const std::uint64_t seed = first + index;
      const Result<Dungeon> dungeon = make(seed);
      const Result<Measures> found = examine(dungeon);
      if (!found) {
        note(part.failures, seed, found.error().message, limit);
        continue;
      }
      for (const MeasureField& each : all_measures) {
        if (each.applies_to(*dungeon, *found))
          merge(part.spread[each.name][(*found).*each.field], {1, seed});
      }
      if (dungeon->graph.stand_in) merge(part.stand_ins, {1, seed});
      if (!dungeon->graph.out_of_range.empty()) merge(part.out_of_range, {1, seed});
      note_tables(part, content, *dungeon, seed);
      part.tally.note(*dungeon, content.themes, seed);
      const auto passes = [&](const Filter& filter) { return filter.passes(*dungeon, *found); };
      if (!filters.empty() && std::all_of(filters.begin(), filters.end(), passes)) {
        note(part.matches, seed, *found, limit);
      }
    }
    return part;
  }
};

// Leaves no seeds to take, however its scope ends.
struct StopJob {
  SweepJob& job;
  ~StopJob() { job.next = job.count; }
};

// If one thread runs out of memory, the rest stop too.
inline std::future<SweepPart> start(SweepJob& job) {
  return std::async(std::launch::async, [&job] {
    const StopJob stop = {job};
    return job.work();
  });
}

inline std::vector<Option> table_of(SweepOptions& o) {
  return {
      {"seeds", &o.seeds, "FIRST..LAST", "The seeds to try, both ends included"},
      {"where", &o.where, "TEST,...",
       "List the seeds that pass, as 'solution>40', by any measure in the report"},
      {"limit", &o.limit, "N", "The most seeds to list", range::sweep_list},
      {"threads", &o.threads, "N", "0 for one on each core", range::sweep_threads},
  };
}

inline Result<SweepReport> run_sweep(const MakeDungeon& make, const SweptContent& content,
                                     const SweepOptions& options, const SweepProgress& progress) {
  SweepReport report;
  Result<void> ok = in_range({{"--threads", options.threads, range::sweep_threads},
                              {"--limit", options.limit, range::sweep_list}});
  if (ok) ok = read_range(options.seeds, report);
  if (!ok) return ok.error();
  SweepJob job = {
      make, content, {}, to_size(options.limit), report.first, report.last - report.first + 1};
  for (const std::string& text : options.where) {
    const Result<Filter> filter = read_filter(text);
    if (!filter) return filter.error();
    job.filters.push_back(*filter);
  }
  if (const Result<Dungeon> trial = make(report.first); !trial) return trial.error();

  const unsigned cores = greater(1U, std::thread::hardware_concurrency());
  const std::uint64_t threads = options.threads > 0 ? to_u32(options.threads) : cores;
  std::vector<std::future<SweepPart>> parts(to_size(lesser(threads, job.count)));
  const StopJob stop = {job};  // If a thread cannot start, those that did must end.
  for (auto& part : parts) part = start(job);
  FurnitureTally tally;
  for (auto& future : parts) {
    while (future.wait_for(std::chrono::milliseconds(100)) != std::future_status::ready) {
      if (progress) progress(lesser(job.next.load(), job.count), job.count);
    }
    SweepPart part = future.get();
    tally.add(part.tally);
    merge(report.failures, part.failures, job.limit);
    merge(report.matches, part.matches, job.limit);
    for (const auto& [name, bins] : part.spread) merge(report.spread[name], bins);
    merge(report.stand_ins, part.stand_ins);
    merge(report.out_of_range, part.out_of_range);
    merge(report.idle_tables, part.idle_tables);
    merge(report.unmatched_tables, part.unmatched_tables);
  }
  report.furniture = tally.report(content.themes);
  return report;
}

}  // namespace detail::config

WARREN_API Result<SweepReport> sweep(const MakeDungeon& make, const SweepOptions& options,
                                     const SweepProgress& progress) {
  return detail::config::run_sweep(make, {}, options, progress);
}

WARREN_API Result<SweepReport> sweep(const Generator& generator, const SweepOptions& options,
                                     const SweepProgress& progress) {
  const MakeDungeon make = [&](Seed seed) -> Result<Dungeon> {
    Result<Document> document = generator.generate(seed);
    if (!document) return document.error();
    return std::move(document->dungeon);
  };
  const auto content = content_of(detail::GeneratorData::recipe_of(generator));
  if (!content) return content.error();
  return detail::config::run_sweep(make, *content, options, progress);
}

WARREN_API std::vector<OptionInfo> options_of(const SweepOptions& options) {
  SweepOptions copy = options;
  return detail::config::info_of(detail::config::table_of(copy));
}

WARREN_API Result<void> set_options(SweepOptions& options, const std::vector<Setting>& settings) {
  return detail::config::set_options(detail::config::table_of(options), settings);
}

}  // namespace warren
