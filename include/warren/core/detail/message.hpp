// Wording of errors, without a formatting library, and the range tests that most stages open with.
#pragma once

#include <initializer_list>

#include "warren/core/detail/ranges.hpp"
#include "warren/core/geometry.hpp"
#include "warren/core/limits.hpp"
#include "warren/core/result.hpp"

namespace warren::detail {

// One piece of a message. Erasing the type keeps every call site from making a new function.
class Word {
 public:
  Word(std::string_view text) : text_(text) {}
  Word(const char* text) : text_(text) {}
  Word(const std::string& text) : text_(text) {}
  template <std::integral T>
  Word(T number) : form_(Form::number), first_(static_cast<std::int64_t>(number)) {}
  Word(Size size) : form_(Form::size), first_(size.width), second_(size.height) {}
  Word(Point point) : form_(Form::point), first_(point.x), second_(point.y) {}

  void append_to(std::string& out) const {
    if (form_ == Form::text) {
      out += text_;
      return;
    }
    out += std::to_string(first_);
    if (form_ == Form::number) return;
    out += form_ == Form::size ? 'x' : ',';
    out += std::to_string(second_);
  }

 private:
  enum class Form : std::uint8_t { text, number, size, point };
  Form form_ = Form::text;
  std::string_view text_;
  std::int64_t first_ = 0;
  std::int64_t second_ = 0;
};

inline std::string say(std::initializer_list<Word> words) {
  std::string out;
  for (const Word& word : words) word.append_to(out);
  return out;
}

inline Error fail(ErrorCode code, std::initializer_list<Word> words) { return {code, say(words)}; }

inline Error malformed(std::initializer_list<Word> words) {
  return fail(ErrorCode::bad_input, words);
}

struct Bounded {
  const char* option;
  std::int64_t value;
  Bounds bounds;

  Bounded(const char* name, std::int64_t given, Bounds range)
      : option(name), value(given), bounds(range) {}
  Bounded(const char* name, std::int64_t given, std::int64_t least, std::int64_t most)
      : Bounded(name, given, {least, most}) {}
};

// An error for the first option outside its range.
inline Result<void> in_range(std::initializer_list<Bounded> options) {
  for (const Bounded& each : options) {
    if (each.value >= each.bounds.least && each.value <= each.bounds.most) continue;
    return fail(ErrorCode::bad_option, {each.option, " is ", each.value, "; it must be from ",
                                        each.bounds.least, " to ", each.bounds.most});
  }
  return {};
}

// The side of the largest square map. What must fit on a map both ways can be no longer.
inline constexpr int max_square = 8'192;
static_assert(std::int64_t{max_square} * max_square == max_tiles);

// `size` cut down to `most` each way, and then from its longer side to at most `area`.
inline Size shrunk(Size size, Size most, std::int64_t area) {
  size = {lesser(size.width, most.width), lesser(size.height, most.height)};
  while (size.area() > area) --(size.width > size.height ? size.width : size.height);
  return size;
}

// The size nearest to `size` that holds `least` and is within the limits.
inline Size nearest_size(Size size, Size least, int floors = 1) {
  return shrunk({greater(size.width, least.width), greater(size.height, least.height)},
                {max_side, max_side}, max_tiles / greater(1, floors));
}

// An error unless a map of this size holds `what`, which takes `least`, and is within the limits.
inline Result<void> size_in_range(Size size, Size least, const char* what = "room",
                                  int floors = 1) {
  const Size nearest = nearest_size(size, least, floors);
  if (nearest == size) return {};
  if (nearest == Size{greater(size.width, least.width), greater(size.height, least.height)}) {
    return fail(ErrorCode::does_not_fit,
                {"size ", size, " holds no ", what, "; the least is ", least});
  }
  if (size.width < least.width || size.height < least.height) {
    return fail(ErrorCode::does_not_fit, {"size ", size, " holds no ", what, "; the least is ",
                                          least, "; set size to ", nearest});
  }
  return fail(ErrorCode::too_large,
              {"size ", size, " is too large; the most is ", max_side, " tiles a side and ",
               max_tiles, " tiles over all floors; set size to ", nearest});
}

}  // namespace warren::detail
