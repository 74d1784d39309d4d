// Integer helpers. `lesser` and `greater` exist because Windows makes macros of the usual names.
#pragma once

#include "warren/core/detail/standard.hpp"

namespace warren::detail {

template <class T>
constexpr T lesser(T a, T b) {
  return b < a ? b : a;
}

template <class T>
constexpr T greater(T a, T b) {
  return a < b ? b : a;
}

// Where the bounds cross, `low` wins.
template <class T>
constexpr T clamped(T value, T low, T high) {
  return greater(low, lesser(value, high));
}

// `test ? yes : no` without a branch, for hot loops in which the test is as good as random.
template <class T>
constexpr T either(bool test, T yes, T no) {
  return no ^ ((yes ^ no) & (T{0} - T{test}));
}

constexpr int gap(int a, int b) { return a < b ? b - a : a - b; }

// For positive numbers.
constexpr int divide_up(int value, int by) { return (value + by - 1) / by; }

// Coordinates are signed, ids are 32 bits and containers count in size_t.
template <class T>
constexpr std::size_t to_size(T value) {
  return static_cast<std::size_t>(value);
}

template <class T>
constexpr std::uint32_t to_u32(T value) {
  return static_cast<std::uint32_t>(value);
}

template <class T>
constexpr int to_int(T value) {
  return static_cast<int>(value);
}

// What the internal containers are indexed by: any id as it is, be it a Name, a Side or a number.
struct Index {
  template <class Id>
  requires std::is_integral_v<Id> || std::is_enum_v<Id>
  constexpr Index(Id id) : value(static_cast<std::size_t>(id)) {}

  std::size_t value;
};

// An array with an entry for each id of some kind.
template <class T, std::size_t Count>
struct ById : std::array<T, Count> {
  constexpr T& operator[](Index at) { return std::array<T, Count>::operator[](at.value); }
  constexpr const T& operator[](Index at) const {
    return std::array<T, Count>::operator[](at.value);
  }
};

// Where `value` first is in `all`, or else the size of `all`.
template <class All, class T>
constexpr std::size_t index_of(const T& value, const All& all) {
  std::size_t index = 0;
  while (index < all.size() && std::data(all)[index] != value) ++index;
  return index;
}

template <class T, class All = std::initializer_list<std::string_view>>
constexpr bool is_among(const T& value, const All& all) {
  return index_of(value, all) < all.size();
}

}  // namespace warren::detail
