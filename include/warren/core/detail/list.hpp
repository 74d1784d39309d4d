// What Warren's insides use for std::vector and std::span. Each further type of those is slow to
// compile, and the stages need dozens. Public records keep the standard ones.
#pragma once

#include <cstdint>
#include <cstring>
#include <new>
#include <type_traits>

#include "warren/core/assert.hpp"
#include "warren/core/detail/numbers.hpp"
#include "warren/core/detail/spares.hpp"

namespace warren::detail {

template <class T>
class View {
 public:
  View() = default;
  View(T* items, std::size_t size) : items_(items), size_(size) {}
  template <class All>
  requires requires(All& all, T* items) { items = all.data(); }
  View(All&& all) : items_(all.data()), size_(all.size()) {}  // NOLINT(bugprone-forwarding-*)

  [[nodiscard]] T* data() const { return items_; }
  [[nodiscard]] T* begin() const { return items_; }
  [[nodiscard]] T* end() const { return items_ + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }
  T& operator[](Index at) const {
    WARREN_ASSERT(at.value < size_);
    return items_[at.value];
  }
  [[nodiscard]] T& back() const { return (*this)[size_ - 1]; }

 private:
  T* items_ = nullptr;
  std::size_t size_ = 0;
};

template <class All>
View(All&& all) -> View<std::remove_pointer_t<decltype(all.data())>>;

// A move of a T must not throw.
template <class T>
class List {
 public:
  List() = default;
  explicit List(std::size_t size) : List() { resize(size); }
  List(std::size_t size, const T& value) : List() { resize(size, value); }
  List(const List& other) : List() { *this = other; }
  List(List&& other) noexcept : items_(other.items_), size_(other.size_), space_(other.space_) {
    other.items_ = nullptr;
    other.size_ = other.space_ = 0;
  }
  ~List() {
    if constexpr (!plain) clear();
    release(items_);
  }

  List& operator=(const List& other) {
    if (this == &other) return *this;
    clear();
    reserve(other.size_);
    if constexpr (plain) {
      size_ = other.size_;
      if (size_ > 0) std::memcpy(items_, other.items_, size_ * sizeof(T));
    } else {
      for (; size_ < other.size_; ++size_) ::new (items_ + size_) T(other.items_[size_]);
    }
    return *this;
  }
  List& operator=(List&& other) noexcept {
    if (this == &other) return *this;
    this->~List();
    return *::new (this) List(static_cast<List&&>(other));
  }

  [[nodiscard]] T* data() { return items_; }
  [[nodiscard]] const T* data() const { return items_; }
  [[nodiscard]] T* begin() { return items_; }
  [[nodiscard]] const T* begin() const { return items_; }
  [[nodiscard]] T* end() { return items_ + size_; }
  [[nodiscard]] const T* end() const { return items_ + size_; }
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  T& operator[](Index at) {
    WARREN_ASSERT(at.value < size_);
    return items_[at.value];
  }
  const T& operator[](Index at) const {
    WARREN_ASSERT(at.value < size_);
    return items_[at.value];
  }
  T& back() { return (*this)[size_ - 1]; }
  [[nodiscard]] const T& back() const { return (*this)[size_ - 1]; }

  // Values are copied first, so they may come from the list itself.
  void push_back(T value) {
    if (size_ == space_) move_to(2 * size_ + 8);
    ::new (items_ + size_++) T(static_cast<T&&>(value));
  }
  void pop_back() {
    WARREN_ASSERT(size_ > 0);
    items_[--size_].~T();
  }
  void erase(std::size_t index) {
    for (; index + 1 < size_; ++index) items_[index] = static_cast<T&&>(items_[index + 1]);
    pop_back();
  }
  // Asks once of each, in order.
  template <class Test>
  void erase_if(Test test) requires std::is_trivially_copyable_v<T> {
    std::size_t kept = 0;
    for (const T& item : *this) {
      if (!test(item)) items_[kept++] = item;
    }
    size_ = kept;
  }
  void clear() {
    if constexpr (plain) {
      size_ = 0;
    } else {
      while (size_ > 0) pop_back();
    }
  }

  void reserve(std::size_t space) {
    if (space > space_) move_to(space);
  }
  void resize(std::size_t size) {
    for (T *at = make_way(size), *const last = items_ + size; at != last; ++at) ::new (at) T();
    size_ = size;
  }
  void resize(std::size_t size, const T& given) {
    const T value = given;  // NOLINT(performance-unnecessary-copy-*): `given` may be ours
    T* at = make_way(size);
    T* const last = items_ + size;
    if constexpr (std::is_same_v<T, std::int32_t> || std::is_same_v<T, std::uint32_t>) {
      // By fours, for one vector instruction.
      for (; last - at >= 4; at += 4) at[0] = at[1] = at[2] = at[3] = value;
    }
    for (; at != last; ++at) ::new (at) T(value);
    size_ = size;
  }
  void assign(std::size_t size, const T& given) {
    const T value = given;  // NOLINT(performance-unnecessary-copy-*): `given` may be ours
    clear();
    resize(size, value);
  }

  friend bool operator==(const List& a, const List& b) {
    std::size_t same = 0;
    while (same < a.size_ && same < b.size_ && a.items_[same] == b.items_[same]) ++same;
    return same == a.size_ && same == b.size_;
  }

 private:
  static constexpr bool plain = std::is_trivially_copyable_v<T>;
  static constexpr bool wide = alignof(T) > __STDCPP_DEFAULT_NEW_ALIGNMENT__;

  // Drops what lies past `size`, or reserves up to it. Returns the first place left to fill.
  T* make_way(std::size_t size) {
    if (size > space_) move_to(size < 2 * size_ ? 2 * size_ : size);
    if constexpr (!plain) {
      while (size_ > size) pop_back();
    }
    return items_ + (size < size_ ? size : size_);
  }

  static void release(T* items) {
    if constexpr (wide) {
      ::operator delete (items, std::align_val_t{alignof(T)});
    } else if (items != nullptr) {
      detail::deallocate(items);
    }
  }

  void move_to(std::size_t space) {
    constexpr std::size_t each = sizeof(T);  // NOLINT(bugprone-sizeof-*): T may be a pointer
    T* const old = items_;
    // A size that overflows is made one that `new` refuses.
    const std::size_t most = static_cast<std::size_t>(-1) / 2;
    std::size_t bytes = space <= most / each ? space * each : most;
    if constexpr (wide) {
      items_ = static_cast<T*>(::operator new (bytes, std::align_val_t{alignof(T)}));
    } else {
      items_ = static_cast<T*>(detail::allocate(bytes));
    }
    space_ = bytes / each;
    if constexpr (plain) {
      if (size_ > 0) std::memcpy(items_, old, size_ * each);
    } else {
      for (std::size_t i = 0; i < size_; ++i) {
        ::new (items_ + i) T(static_cast<T&&>(old[i]));
        old[i].~T();
      }
    }
    release(old);
  }

  T* items_ = nullptr;
  std::size_t size_ = 0;
  std::size_t space_ = 0;
};

}  // namespace warren::detail
