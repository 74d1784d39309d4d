// Declares the rows of the table that bench/run prints.
//
//   WARREN_BENCH {
//     compare({.name = "bsp 80x50", .against = "libtcod BSP", .must = 2, .aim = 4, .unit = "room"},
//             [](std::uint64_t seed) { return our_bsp(seed); }, tcod_bsp);
//     scale({.name = "slots 1k to 10k", .unit = "room"}, slots_of(1'000), slots_of(10'000));
//     measure({.name = "fingerprint"}, [] {
//       return [dungeon = big_dungeon()](std::uint64_t) { return keep(fingerprint(dungeon)); };
//     });
//   }
//
// A side takes the iteration's number, which counts from 0 and serves as a seed, and returns the
// units of work that it did. A side that takes nothing is a set-up that returns the real side. It
// is not timed, and runs only in the process that measures that side.
#pragma once

#include <benchmark/benchmark.h>

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace bench {

struct Row {
  std::string name = {};      // Unique.
  std::string against = {};   // What the other side of a comparison is.
  double must = 0;            // The ratio to reach, or in `scale` to stay under; 0 for none.
  double aim = 0;             // The ratio hoped for; 0 for none.
  std::string unit = "call";  // What the sides count.
};

// Stops the optimiser from dropping the work behind `result`. Returns 1: one unit of work.
template <class T>
int keep(const T& result) {
  benchmark::DoNotOptimize(result);
  return 1;
}

namespace detail {

// A row and the names of its two Google benchmarks.
struct Pair {
  Row row;
  std::string first, second;
};

inline std::vector<Pair> comparisons, scalings;
inline std::vector<Row> singles;

struct Spread {
  std::string name;
  std::function<std::function<bool()>(int seed)> set_up;
};
inline std::vector<Spread> spreads;

// Whether a side is called once before it is timed, for what a process does only once.
inline bool warms_up = true;

template <class Side>
void time_side(benchmark::State& state, Side& side) {
  if (std::exchange(warms_up, false)) keep(side(0));
  std::uint64_t iteration = 0;
  std::uint64_t units = 0;
  for ([[maybe_unused]] auto step : state) {
    const auto done = side(iteration++);
    keep(done);
    units += static_cast<std::uint64_t>(done);
  }
  state.counters["units"] = static_cast<double>(units);
}

template <class Side>
std::string add_side(std::string name, Side side) {
  if constexpr (std::invocable<Side&>) {
    using Made = std::invoke_result_t<Side&>;
    benchmark::RegisterBenchmark(
        name.c_str(), [side, made = std::shared_ptr<Made>()](benchmark::State& state) mutable {
          if (!made) made = std::make_shared<Made>(side());
          time_side(state, *made);
        });
  } else {
    benchmark::RegisterBenchmark(
        name.c_str(), [side](benchmark::State& state) mutable { time_side(state, side); });
  }
  return name;
}

}  // namespace detail

// A row with their time per unit over ours, so that higher is better.
template <class Ours, class Theirs>
void compare(const Row& row, Ours ours, Theirs theirs) {
  detail::comparisons.push_back({row, detail::add_side(row.name + "/ours", std::move(ours)),
                                 detail::add_side(row.name + "/theirs", std::move(theirs))});
}

// A row with the time per unit at about ten times the size over that at the base size: 1 is
// linear. `must` is 1.3 unless given.
template <class Base, class Tenfold>
void scale(Row row, Base base, Tenfold tenfold) {
  if (row.must == 0) row.must = 1.3;
  detail::scalings.push_back({row, detail::add_side(row.name + "/n", std::move(base)),
                              detail::add_side(row.name + "/10n", std::move(tenfold))});
}

// A row with a time per unit alone.
template <class Side>
void measure(const Row& row, Side side) {
  detail::singles.push_back(row);
  detail::add_side(row.name, std::move(side));
}

// A row of `bench/run --spread`, for a job whose time varies widely: it is done once for each of
// 1,000 seeds. `set_up(seed)` is not timed, and gives the job, which says whether it succeeded.
inline void spread(std::string name, std::function<std::function<bool()>(int seed)> set_up) {
  detail::spreads.push_back({std::move(name), std::move(set_up)});
}

}  // namespace bench

// Opens a file's block of rows, which runs before main(). The block sees the names of `bench`.
#define WARREN_BENCH WARREN_BENCH_NUMBERED(__COUNTER__)
#define WARREN_BENCH_NUMBERED(n) WARREN_BENCH_NAMED(n)
#define WARREN_BENCH_NAMED(n)                                            \
  namespace bench {                                                      \
  static void add_rows_##n();                                            \
  [[maybe_unused]] static const bool added_##n = (add_rows_##n(), true); \
  }                                                                      \
  void bench::add_rows_##n()
