// Counts allocations and bytes. heap.cpp replaces operator new for that.
#pragma once

#include <cstddef>

namespace support {

struct Heap {
  std::size_t allocations = 0;
  std::ptrdiff_t bytes = 0;
  std::ptrdiff_t peak = 0;
};
inline thread_local Heap heap;

// What `work` allocates, and the most that it holds at once.
template <class Work>
Heap heap_use(Work work) {
  heap = {};
  static_cast<void>(work());
  return heap;
}

}  // namespace support
