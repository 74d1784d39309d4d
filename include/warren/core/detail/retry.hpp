// The one way to begin again, for a search that can fail by bad luck.
//
// Whether options succeed must not depend on the seed, and each seed should get a result of its
// own. So a search is cut into rounds, each with its own random numbers:
//
//   rounds of fixed seeds ---too few succeed---> the options are refused, for every seed
//            | enough
//   rounds of the seed -----one succeeds-------> its result
//            | none does
//   a result of the fixed seeds stands in, and is marked so
//
// Options pass only if about one round in six succeeds, or more. A seed then has far more rounds
// than it needs, so a stand-in is rare.
//
// `round(seed)` returns a Result, and must itself be bounded.
#pragma once

#include <optional>
#include <utility>

#include "warren/core/result.hpp"
#include "warren/core/seed.hpp"

namespace warren::detail {

inline constexpr int most_rounds = 128;

constexpr Seed seed_of_round(Seed seed, int round) {
  return round == 0 ? seed : stream(seed, Stream::rounds).split(round);
}

// Decides for every seed. It gives the first result of the fixed rounds if they succeed often
// enough, and else the first of their errors. The longer that success takes, the more it asks for.
// With `least_wins` of 2, a lucky first round does not decide alone.
template <class Round>
auto try_fixed_seeds(Round round, int least_wins = 1) -> decltype(round(Seed())) {
  std::optional<decltype(round(Seed()))> first_won;
  std::optional<Error> first_error;
  for (int number = 0, wins = 0; number < (wins == 0 ? 8 : 16); ++number) {
    auto result = round(seed_of_round(0, number));
    if (!result) {
      if (!first_error) first_error = result.error();
      continue;
    }
    if (!first_won) first_won = std::move(result);
    if (++wins >= (number == 0 ? least_wins : number < 4 ? 2 : 3)) return std::move(*first_won);
  }
  return *first_error;
}

template <class T>
struct Retried {
  T value;
  bool stand_in = false;  // For Graph::stand_in.
};

// The seed's own result, or else what `fixed()` gives: that of try_fixed_seeds, which need be
// worked out beforehand only where the options may be too hard. `fixed` returns a Result<T>.
template <class T, class Round, class Fixed>
Result<Retried<T>> try_own_seed(Seed seed, Round round, Fixed fixed) {
  for (int number = 0; number < most_rounds; ++number) {
    if (Result<T> own = round(seed_of_round(seed, number))) return Retried<T>{std::move(*own)};
  }
  Result<T> other = fixed();
  if (!other) return other.error();
  return Retried<T>{std::move(*other), true};
}

}  // namespace warren::detail
