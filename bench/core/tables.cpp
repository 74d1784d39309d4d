#include <vector>

#include <warren/warren.hpp>

#include "support/ratio.hpp"

WARREN_BENCH {
  using namespace warren;
  const auto draws_from = [](int count) {
    return [count] {
      std::vector<Weighted<int>> entries;
      entries.reserve(static_cast<std::size_t>(count));
      for (int i = 0; i < count; ++i) entries.push_back({i, 1 + i % 7});
      return [table = *WeightedTable<int>::make(entries),
              random = Random<>(1)](std::uint64_t) mutable { return keep(table.draw(random)); };
    };
  };
  scale({.name = "weighted table, 100 to 1,000 entries", .unit = "draw"}, draws_from(100),
        draws_from(1000));
}
