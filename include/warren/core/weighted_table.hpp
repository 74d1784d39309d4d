// Random choice by integer weight in constant time: Walker's alias method, in exact
// arithmetic.
#pragma once

#include <concepts>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/core/random.hpp"

namespace warren {

// An entry of a WeightedTable.
template <std::movable T>
struct Weighted {
  T value = {};    // What a draw gives.
  int weight = 1;  // 0 or more. An entry of weight 0 is never drawn.
};

// Values to draw by their weights. It never changes once it is made.
template <std::movable T>
class WeightedTable {
 public:
  // Linear time. Fails unless the weights are 0 or more and sum to between 1 and 2^32 - 1.
  static Result<WeightedTable> make(std::vector<Weighted<T>> entries) {
    std::int64_t total = 0;
    for (const Weighted<T>& entry : entries) {
      if (auto ok = detail::in_range({{"a weight", entry.weight, detail::range::weight}}); !ok) {
        return ok.error();
      }
      total += entry.weight;
    }
    if (auto ok = detail::in_range({{"the sum of the weights", total, 1, UINT32_MAX}}); !ok) {
      return ok.error();
    }
    return WeightedTable(std::move(entries), detail::to_u32(total));
  }

  // Two draws, whatever the table's size, and no allocation.
  template <RandomEngine Engine>
  const T& draw(Random<Engine>& random) const {
    const std::uint32_t column = random.below(detail::to_u32(columns_.size()));
    const bool own = random.below(total_) < columns_[column].share;
    return entries_[own ? column : columns_[column].alias].value;
  }

  // As they were given to `make`.
  [[nodiscard]] std::span<const Weighted<T>> entries() const { return entries_; }

 private:
  // Each column is `total_` high: `share` of it is its own entry's, and the rest its alias's.
  struct Column {
    std::uint64_t share = 0;
    std::uint32_t alias = 0;
  };

  WeightedTable(std::vector<Weighted<T>> entries, std::uint32_t total)
      : entries_(std::move(entries)), columns_(entries_.size()), total_(total) {
    detail::List<std::uint32_t> low;
    detail::List<std::uint32_t> high;
    for (std::uint32_t i = 0; i < columns_.size(); ++i) {
      columns_[i] = {static_cast<std::uint64_t>(entries_[i].weight) * columns_.size(), i};
      (columns_[i].share < total ? low : high).push_back(i);
    }
    while (!low.empty()) {  // The shares average `total`, so a low one means a high one.
      Column& filled = columns_[low.back()];
      low.pop_back();
      filled.alias = high.back();
      Column& giver = columns_[filled.alias];
      giver.share -= total - filled.share;
      if (giver.share < total) {
        low.push_back(filled.alias);
        high.pop_back();
      }
    }
  }

  std::vector<Weighted<T>> entries_;
  detail::List<Column> columns_;
  std::uint32_t total_ = 0;
};

}  // namespace warren
