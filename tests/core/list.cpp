#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

#include <warren/core/detail/list.hpp>
#include <warren/warren.hpp>

namespace {

// `make` turns a number into a value.
template <class Make>
void list_agrees_with_vector(Make make) {
  warren::Random<> random(1);
  warren::detail::List<decltype(make(0))> list;
  std::vector<decltype(make(0))> twin;
  for (int step = 0; step < 2000; ++step) {
    const auto value = make(step);
    const std::size_t size = random.below(40);
    const std::uint32_t action = random.below(8);
    if (action == 0) {
      list.resize(size);
      twin.resize(size);
    } else if (action == 1) {
      list.resize(size, value);
      twin.resize(size, value);
    } else if (action == 2) {
      list.assign(size, value);
      twin.assign(size, value);
    } else if (action == 3) {
      auto copy = list;  // It has no space to spare, so the next value makes it grow.
      REQUIRE(copy == list);
      list = std::move(copy);
    } else if (size >= twin.size()) {
      list.push_back(value);
      twin.push_back(value);
    } else if (action == 4) {
      list.erase(size);
      twin.erase(twin.begin() + static_cast<std::ptrdiff_t>(size));
    } else {
      list.push_back(list[size]);
      twin.push_back(twin[size]);
    }
    REQUIRE(std::equal(list.begin(), list.end(), twin.begin(), twin.end()));
  }
}

}  // namespace

TEST_CASE("a List asks once of each item whether to erase it, and keeps the order of the rest") {
  warren::detail::List<int> list;
  for (const int n : {5, 2, 7, 4, 4, 1}) list.push_back(n);
  std::vector<int> asked;
  list.erase_if([&](int n) {
    asked.push_back(n);
    return n % 2 == 0;
  });
  CHECK(asked == std::vector{5, 2, 7, 4, 4, 1});
  CHECK(std::vector(list.begin(), list.end()) == std::vector{5, 7, 1});
}

TEST_CASE("a List does what a vector does, for plain values and owning ones") {
  list_agrees_with_vector([](int n) { return n; });
  list_agrees_with_vector([](int n) { return std::string(30, 'x') + std::to_string(n); });
}
