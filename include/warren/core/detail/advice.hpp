// The part of an error that says what to change.
#pragma once

#include <initializer_list>

#include "warren/core/detail/message.hpp"

namespace warren::detail {

// Changes that work when they are made together: "; set rooms to 6 and slots to 2x1".
struct Advice {
  std::string text;

  void set(const char* option, Word value) {
    text += say({text.empty() ? "; set " : " and ", option, " to ", value});
  }
  template <class T>
  void change(const char* option, T given, T wanted) {
    if (given != wanted) set(option, wanted);
  }
};

// A list as a flag takes it, in quotes.
template <class Text>
std::string quoted_list(const Text* first, int count) {
  std::string list;
  for (int i = 0; i < count; ++i) list += say({i == 0 ? "" : ",", first[i]});
  return say({"\"", list, "\""});
}

// A range that other options have narrowed, with those named.
inline Result<void> in_range_given(const Bounded& option, std::initializer_list<Word> cause) {
  Result<void> ok = in_range({option});
  if (ok) return ok;
  return fail(ok.error().code, {ok.error().message, ", given ", say(cause)});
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
