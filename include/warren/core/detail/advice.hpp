// The part of an error that says what to change.
#pragma once

#include <initializer_list>

#include "warren/core/detail/message.hpp"

namespace warren::detail {

// A list as a flag takes it.
template <class Text>
std::string listed(const Text* first, std::size_t count) {
  std::string list;
  for (std::size_t i = 0; i < count; ++i) list += say({i == 0 ? "" : ",", first[i]});
  return list;
}

// Drops each entry that is `name` or `name:more`, but for those among the first `kept`.
inline Advice take_out(const char* option, const std::vector<std::string>& list,
                       std::string_view name, std::size_t kept = 0) {
  std::string rest;
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (i < kept || !say({list[i], ":"}).starts_with(say({name, ":"}))) rest += say({",", list[i]});
  }
  return meaning({"; take it out of ", option}, option, rest.erase(0, 1));
}

inline Advice take_last(const char* option, const std::vector<std::string>& list,
                        std::size_t most) {
  return meaning({"; take ", list.size() - most, " out of ", option}, option,
                 listed(list.data(), most));
}

inline Advice without_mask(const char* or_else) {
  return meaning({"; ", or_else, " the mask, or leave it out"}, "mask", "");
}

// A range that other options have narrowed, with those named.
inline Result<void> in_range_given(const Bounded& option, std::initializer_list<Word> cause) {
  Result<void> ok = in_range({option});
  if (ok) return ok;
  return fail(ok.error().code, {ok.error(), ", given ", say(cause)});
}

// The greatest number up to `most` that fits. `least` must, and none above one that does not.
template <class Fits>
int most_that_fits(int least, int most, Fits fits) {
  while (least < most) {
    const int middle = most - (most - least) / 2;
    if (fits(middle)) {
      least = middle;
    } else {
      most = middle - 1;
    }
  }
  return least;
}

}  // namespace warren::detail
