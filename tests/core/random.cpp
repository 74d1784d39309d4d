#include <doctest/doctest.h>

#include <array>
#include <climits>
#include <map>
#include <random>
#include <set>

#include <warren/core/detail/pcg.hpp>
#include <warren/warren.hpp>

using namespace warren;

static_assert(RandomEngine<DefaultEngine> && RandomEngine<std::mt19937> &&
              RandomEngine<std::mt19937_64>);
static_assert(!RandomEngine<std::minstd_rand>, "its range is not whole bits");

TEST_CASE("the default engine gives PCG's published sequence") {
  pcg32 engine(42, 54);
  for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
    CHECK(engine() == expected);
  }
  pcg32 plain(7);
  DefaultEngine compiled(7);
  for (int i = 0; i < 4; ++i) CHECK(compiled() == plain());
}

TEST_CASE("text that is a 64-bit decimal number means that number, and other text is hashed") {
  CHECK(Seed("7") == Seed(7));
  CHECK(Seed("007") == Seed(7));
  CHECK(Seed(std::string("0")) == Seed(0));
  CHECK(Seed("18446744073709551615").value == UINT64_MAX);
  std::set<std::uint64_t> values = {0, 1, 7, UINT64_MAX};
  for (const char* text :
       {"", "-1", "+7", " 7", "7 ", "18446744073709551616", "moss", "Moss", "\xc3\xa9"}) {
    CHECK(values.insert(Seed(text).value).second);
  }
}

TEST_CASE("split seeds do not collide, between seeds or between parts") {
  std::set<std::uint64_t> values;
  for (int seed = 0; seed < 40; ++seed) {
    for (int a = -5; a < 20; ++a) {
      values.insert(Seed(seed).split(a).value);
      for (int b = 0; b < 10; ++b) values.insert(Seed(seed).split(a).split(b).value);
    }
  }
  CHECK(values.size() == 40 * 25 * 11);
}

TEST_CASE("bounded draws are even where a plain multiply or modulo is not") {
  Random<> random(1);
  std::array<int, 3> by_remainder = {};
  std::array<int, 3> by_third = {};
  for (int i = 0; i < 30'000; ++i) {
    const std::uint32_t value = random.below(3U << 30);
    ++by_remainder.at(value % 3);
    ++by_third.at(value >> 30);
  }
  for (const auto& counts : {by_remainder, by_third}) {
    for (const int count : counts) CHECK(count == doctest::Approx(10'000).epsilon(0.04));
  }
}

TEST_CASE("between takes in both ends, up to the whole range of int") {
  Random<> random(2);
  std::set<int> seen;
  std::set<bool> signs;
  for (int i = 0; i < 200; ++i) {
    seen.insert(random.between(-2, 1));
    signs.insert(random.between(INT_MIN, INT_MAX) < 0);
    REQUIRE(random.chance(100));
    REQUIRE_FALSE(random.chance(0));
  }
  CHECK(seen == std::set{-2, -1, 0, 1});
  CHECK(signs.size() == 2);
}

TEST_CASE("every order comes of a shuffle equally often") {
  Random<> random(3);
  std::map<std::array<int, 4>, int> counts;
  for (int i = 0; i < 48'000; ++i) {
    std::array<int, 4> list = {0, 1, 2, 3};
    random.shuffle(list);
    ++counts[list];
  }
  CHECK(counts.size() == 24);
  for (const auto& [order, count] : counts) CHECK(count == doctest::Approx(2000).epsilon(0.09));
}

TEST_CASE("a weighted table draws in proportion, and never draws a weight of 0") {
  const auto table = WeightedTable<int>::make({{0, 1}, {1, 0}, {2, 7}, {3, 30}, {4, 62}});
  REQUIRE(table);
  Random<> random(4);
  std::array<int, 5> counts = {};
  for (int i = 0; i < 200'000; ++i) ++counts.at(static_cast<std::size_t>(table->draw(random)));
  CHECK(counts[1] == 0);
  for (const auto& [value, weight] : table->entries()) {
    CHECK(counts.at(static_cast<std::size_t>(value)) ==
          doctest::Approx(2000 * weight).epsilon(0.07));
  }
}

TEST_CASE("a weighted table refuses weights that it cannot draw by") {
  using Table = WeightedTable<int>;
  CHECK_FALSE(Table::make({}));
  CHECK_FALSE(Table::make({{1, 0}}));
  CHECK_FALSE(Table::make({{1, 5}, {2, -1}}));
  CHECK_FALSE(Table::make({{1, INT_MAX}, {2, INT_MAX}, {3, 2}}));
  CHECK(Table::make({{1, INT_MAX}, {2, INT_MAX}, {3, 1}}));
}
