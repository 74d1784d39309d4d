// The one sort. It is stable, so ties fall the same way with every standard library, and it
// compiles much faster than std::sort.
#pragma once

#include <cstring>
#include <type_traits>

#include "warren/core/detail/list.hpp"
#include "warren/core/detail/scratch.hpp"

namespace warren::detail {

// A merge sort that leaves short runs to insertion. `spare` holds half of `count`.
template <class T, class Less>
void sort_run(T* items, std::size_t count, T* spare, Less& less) {
  if (count <= 24) {
    for (std::size_t i = 1; i < count; ++i) {
      const T item = items[i];
      std::size_t at = i;
      for (; at > 0 && less(item, items[at - 1]); --at) items[at] = items[at - 1];
      items[at] = item;
    }
    return;
  }
  const std::size_t half = count / 2;
  sort_run(items, half, spare, less);
  sort_run(items + half, count - half, spare, less);
  std::memcpy(spare, items, half * sizeof(T));
  for (std::size_t left = 0, right = half; left < half;) {
    T& next = items[left + right - half];
    next = right < count && less(items[right], spare[left]) ? items[right++] : spare[left++];
  }
}

struct Ascending {
  template <class T>
  bool operator()(const T& a, const T& b) const {
    return a < b;
  }
};

// Allocates only for more than 24 items.
template <class All, class Less = Ascending>
void sort(All& items, Less less = {}) {
  using T = std::remove_pointer_t<decltype(items.data())>;
  if (items.size() <= 24) return sort_run<T>(items.data(), items.size(), nullptr, less);
  sort_run(items.data(), items.size(), Scratch<T>(items.size() / 2).data(), less);
}

// Also drops the repeats. T has `<`.
template <class T>
void sort_unique(List<T>& items) {
  detail::sort(items);
  std::size_t kept = 0;
  for (const T item : items) {
    if (kept == 0 || items[kept - 1] < item) items[kept++] = item;
  }
  while (items.size() > kept) items.pop_back();
}

}  // namespace warren::detail
