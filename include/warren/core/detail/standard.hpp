// The standard headers that any of Warren's internal ones may take for granted.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace warren::detail {

// A view of long text, which spares the compiler a search for its end.
template <std::size_t Size>
constexpr std::string_view literal(const char (&text)[Size]) {
  return {text, Size - 1};
}

// For a field's default. A list in braces there crashes g++ 12, in a caller that is a template.
template <class T = std::string, class... Each>
std::vector<T> list_of(Each... each) {
  return {T(std::move(each))...};
}

}  // namespace warren::detail
