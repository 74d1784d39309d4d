#include "support/heap.hpp"

#include <cstdlib>
#include <new>

constexpr std::size_t heap_header = alignof(std::max_align_t);  // Holds a block's size.

// Kept out of line, or g++ takes them for a mismatched pair.
#ifdef __GNUC__
#define WARREN_OUT_OF_LINE [[gnu::noinline]]
#else
#define WARREN_OUT_OF_LINE
#endif

WARREN_OUT_OF_LINE void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  auto* const block = static_cast<char*>(std::malloc(size + heap_header));
  if (block == nullptr) return nullptr;
  support::Heap& heap = support::heap;
  ++heap.allocations;
  heap.bytes += *new (block) std::ptrdiff_t(static_cast<std::ptrdiff_t>(size));
  if (heap.bytes > heap.peak) heap.peak = heap.bytes;
  return block + heap_header;
}
WARREN_OUT_OF_LINE void* operator new(std::size_t size) {
  if (void* memory = operator new(size, std::nothrow)) return memory;
  throw std::bad_alloc();
}
WARREN_OUT_OF_LINE void operator delete(void* memory) noexcept {
  if (memory == nullptr) return;
  void* const block = static_cast<char*>(memory) - heap_header;
  support::heap.bytes -= *static_cast<std::ptrdiff_t*>(block);
  std::free(block);
}
WARREN_OUT_OF_LINE void operator delete(void* memory, std::size_t) noexcept {
  operator delete(memory);
}
