// Union-find with path halving. A set is named by its least member.
#pragma once

#include "warren/core/detail/list.hpp"

namespace warren::detail {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count) {
    for (std::uint32_t i = 0; i < parent_.size(); ++i) parent_[i] = i;
  }

  std::uint32_t find(Index id) {
    std::uint32_t member = to_u32(id.value);
    while (parent_[member] != member) member = parent_[member] = parent_[parent_[member]];
    return member;
  }

  // False if they were in one set already.
  bool join(Index first, Index second) {
    const std::uint32_t a = find(first);
    const std::uint32_t b = find(second);
    parent_[greater(a, b)] = lesser(a, b);
    return a != b;
  }

 private:
  List<std::uint32_t> parent_;
};

}  // namespace warren::detail
