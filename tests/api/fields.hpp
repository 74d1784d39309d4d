// For stating the names, types and order of a struct's first fields.
#pragma once

#include <concepts>
#include <cstddef>
#include <type_traits>

namespace api {

template <class Declared, class Promised, std::size_t Offset>
struct Field {
  using Type = Promised;
  static constexpr bool has_its_type = std::is_same_v<Declared, Promised>;
  static constexpr std::size_t offset = Offset;
};

// Initialises a T, and nothing that a T would convert to.
template <class T>
struct Only {
  template <std::same_as<T> U>
  operator U() const;
};

// Whether each field lies straight after the one before, so that none has come between them.
template <class... Fields>
constexpr bool adjacent() {
  std::size_t end = 0;
  const auto follows = [&end](std::size_t offset, std::size_t size, std::size_t alignment) {
    const bool next = offset >= end && offset < end + alignment;
    end = offset + size;
    return next;
  };
  // NOLINTNEXTLINE(bugprone-sizeof-expression): some fields are pointers.
  return (follows(Fields::offset, sizeof(typename Fields::Type), alignof(typename Fields::Type)) &&
          ...);
}

// Offsets alone would miss a new field in what was padding, and initialising by position alone
// would miss one of the same type as those after it.
template <class S, class... Fields>
constexpr bool begins_with() {
  constexpr bool by_position = requires { S{Only<typename Fields::Type>{}...}; };
  return std::is_aggregate_v<S> && std::copyable<S> && (Fields::has_its_type && ...) &&
         by_position && adjacent<Fields...>();
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.
#define FIELD(name, ...) Field<decltype(S::name), __VA_ARGS__, offsetof(S, name)>
#define FIELDS_PASS(test, Type, ...)   \
  static_assert(                       \
      [] {                             \
        using S = Type;                \
        return test<S, __VA_ARGS__>(); \
      }(),                             \
      #Type)
#define STRUCT(...) FIELDS_PASS(begins_with, __VA_ARGS__)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace api
