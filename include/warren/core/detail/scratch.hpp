// Working memory of a fixed size, for hot loops that write each element before they read it. A
// List would clear it first.
#pragma once

#include <type_traits>

#include "warren/core/detail/numbers.hpp"
#include "warren/core/detail/spares.hpp"

namespace warren::detail {

template <class T>
class Scratch {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  explicit Scratch(std::size_t count) {
    std::size_t bytes = count * sizeof(T);
    items_ = static_cast<T*>(allocate(bytes));
  }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { detail::deallocate(items_); }

  [[nodiscard]] T* data() const { return items_; }
  T& operator[](Index at) const { return items_[at.value]; }

 private:
  T* items_;
};

}  // namespace warren::detail
