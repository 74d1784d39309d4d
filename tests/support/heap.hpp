// Counts allocations and bytes by replacing operator new. Include it in one file of a program.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>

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

inline constexpr std::size_t heap_header = alignof(std::max_align_t);  // Holds a block's size.

}  // namespace support

// Kept out of line, or g++ takes them for a mismatched pair.
#ifdef __GNUC__
#define WARREN_OUT_OF_LINE [[gnu::noinline]]
#else
#define WARREN_OUT_OF_LINE
#endif

// NOLINTBEGIN(misc-definitions-in-headers): replacements may not be inline.
WARREN_OUT_OF_LINE void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  auto* const block = static_cast<char*>(std::malloc(size + support::heap_header));
  if (block == nullptr) return nullptr;
  support::Heap& heap = support::heap;
  ++heap.allocations;
  heap.bytes += *new (block) std::ptrdiff_t(static_cast<std::ptrdiff_t>(size));
  if (heap.bytes > heap.peak) heap.peak = heap.bytes;
  return block + support::heap_header;
}
WARREN_OUT_OF_LINE void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
WARREN_OUT_OF_LINE void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  void* const block = static_cast<char*>(memory) - support::heap_header;
  support::heap.bytes -= *static_cast<std::ptrdiff_t*>(block);
  std::free(block);
}
WARREN_OUT_OF_LINE void operator delete(void* memory, std::size_t) noexcept {
  operator delete(memory);
}
// NOLINTEND(misc-definitions-in-headers)
