#include "warren/core/detail/retry.hpp"

#include <doctest/doctest.h>

#include "warren/warren.hpp"

using namespace warren;

namespace {

// A search whose rounds succeed so many times in a thousand. `which` tells such searches apart.
struct LuckySearch {
  int which;
  int odds;
  int* rounds;

  Result<std::uint64_t> operator()(Seed seed) const {
    ++*rounds;
    if (Random<>(seed.split(which)).between(0, 999) < odds) return seed.value;
    return Error{ErrorCode::does_not_fit, "no luck"};
  }
};

}  // namespace

TEST_CASE("options pass if their rounds often succeed, and are refused if seldom") {
  const auto passed = [](int odds) {
    int count = 0;
    for (int which = 0; which < 500; ++which) {
      int rounds = 0;
      count += detail::try_fixed_seeds(LuckySearch{which, odds, &rounds}) ? 1 : 0;
      REQUIRE(rounds <= 16);
    }
    return count;
  };
  CHECK(passed(0) == 0);
  CHECK(passed(20) < 25);
  CHECK(passed(700) == 500);
}

TEST_CASE("a lucky first round does not decide alone, if two wins are asked for") {
  const auto first_only = [](Seed seed) {
    return seed == 0 ? Result<int>(1) : Error{ErrorCode::does_not_fit, "no luck"};
  };
  CHECK(detail::try_fixed_seeds(first_only));
  CHECK_FALSE(detail::try_fixed_seeds(first_only, 2));
}

TEST_CASE("a seed gets a result of its own, or else a stand-in that is marked") {
  int rounds = 0;
  const auto fixed = [] { return Result<std::uint64_t>(12'345); };
  const auto with_odds = [&](int odds, Seed seed) {
    return *detail::try_own_seed<std::uint64_t>(seed, LuckySearch{0, odds, &rounds}, fixed);
  };
  CHECK(with_odds(1'000, 7).value == 7);
  for (int seed = 0; seed < 200; ++seed) REQUIRE_FALSE(with_odds(100, seed).stand_in);
  rounds = 0;
  const auto luckless = with_odds(0, 7);
  CHECK(luckless.stand_in);
  CHECK(luckless.value == 12'345);
  CHECK(rounds == detail::most_rounds);
}
