// Shares the count of a run out among its levels.
#pragma once

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/random.hpp"
#include "warren/populate/counts.hpp"

namespace warren::detail {

// What a level of a run is made from. The run's own seed can be had back from it.
constexpr Seed level_seed(std::optional<RunLevel> run, Seed seed) {
  return run ? Seed(seed.value + scramble(to_u32(run->level))) : seed;
}
constexpr Seed run_seed(std::optional<RunLevel> run, Seed of_level) {
  return of_level.value - level_seed(run, 0).value;
}

struct CountRule {
  Interval per_level;
  Interval per_run;
  Interval levels;  // Those that may have any.

  [[nodiscard]] bool is_free() const { return per_level == any_number && per_run == any_number; }
  [[nodiscard]] int first() const { return greater(1, levels.least); }
  [[nodiscard]] std::int64_t shares(RunLevel run) const {
    return greater(0, lesser(levels.most, run.levels) - first() + 1);
  }
  // The greatest least that any level is dealt.
  [[nodiscard]] int most_needed(RunLevel run) const {
    if (!levels.contains(run.level)) return 0;
    return greater(per_level.least, divide_up(per_run.least, to_int(shares(run))));
  }
};

inline Result<void> in_range(const char* name, Interval count) {
  const std::string least = say({"the least of ", name});
  const std::string most = say({"the most of ", name});
  return in_range({{least.c_str(), count.least, range::count},
                   {most.c_str(), count.most, range::room_depth.from(count.least)}});
}

// The error is to follow the name of what is counted.
inline Result<void> can_be_met(const CountRule& count, RunLevel run) {
  const std::int64_t shares = count.shares(run);
  const bool too_many = shares * count.per_level.least > count.per_run.most;
  if (!too_many && shares * count.per_level.most >= count.per_run.least) return {};
  if (shares == 0) {
    return fail(ErrorCode::does_not_fit,
                {" must appear in a run, but is for none of its ", run.levels,
                 " levels; make the run longer, or widen its levels"});
  }
  const int each = too_many ? count.per_level.least : count.per_level.most;
  return fail(ErrorCode::does_not_fit,
              {" comes ", too_many ? "at least " : "at most ", each, " times in each of ", shares,
               " levels, and so cannot come ", too_many ? "at most " : "at least ",
               too_many ? count.per_run.most : count.per_run.least, " times in the run; make the ",
               too_many ? "most" : "least", " of its per_run ", shares * each});
}

// This level's least and most. The levels take turns, in an order that `seed` gives for `name`.
inline Interval allowance(const CountRule& count, RunLevel run, Seed seed, std::string_view name) {
  if (!count.levels.contains(run.level)) return {0, 0};
  if (count.per_run == any_number) return count.per_level;
  const std::int64_t shares = count.shares(run);
  List<int> turns;
  for (int turn = 0; turn < shares; ++turn) turns.push_back(turn);
  Random<>(stream(seed, Stream::counts).split(hash_text(name))).shuffle(turns);
  const auto share = [&](std::int64_t total) {
    return to_int(total / shares + (turns[run.level - count.first()] < total % shares ? 1 : 0));
  };
  return {share(greater<std::int64_t>(count.per_run.least, shares * count.per_level.least)),
          share(lesser<std::int64_t>(count.per_run.most, shares * count.per_level.most))};
}

}  // namespace warren::detail
