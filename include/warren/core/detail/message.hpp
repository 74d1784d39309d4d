// Wording of errors, without a formatting library, and the range tests that most stages open with.
#pragma once

#include <initializer_list>

#include "warren/core/detail/ranges.hpp"
#include "warren/core/geometry.hpp"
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

  // `fail` keeps the advice of these two, and `say` only their text.
  Word(const std::string& text, const std::vector<OptionChange>& advice)
      : text_(text), advice_(&advice) {}
  Word(const Error& cause) : Word(cause.message, cause.advice) {}

  void append_to(Error& out) const {
    append_to(out.message);
    if (advice_ == nullptr) return;
    for (const OptionChange& change : *advice_) out.advice.push_back({change.option, change.value});
  }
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
  const std::vector<OptionChange>* advice_ = nullptr;
  std::int64_t first_ = 0;
  std::int64_t second_ = 0;
};

inline std::string say(std::initializer_list<Word> words) {
  std::string out;
  for (const Word& word : words) word.append_to(out);
  return out;
}

inline Error fail(ErrorCode code, std::initializer_list<Word> words) {
  Error error = {code};
  for (const Word& word : words) word.append_to(error);
  return error;
}

inline Error malformed(std::initializer_list<Word> words) {
  return fail(ErrorCode::bad_input, words);
}

// The words of an error that say what to change, with the same as data.
struct Advice {
  std::string text = {};
  std::vector<OptionChange> changes = {};

  operator Word() const { return {text, changes}; }

  // These add up to changes that work together: "; set rooms to 6 and slots to 2x1".
  void set(std::string_view option, Word value, const char* quote = "") {
    text += say({text.empty() ? "; set " : " and ", option, " to ", quote, value, quote});
    changes.push_back({std::string(option), say({value})});
  }
  template <class T>
  void change(const char* option, T given, T wanted) {
    if (given != wanted) set(option, wanted);
  }
};

// Any words, which come to setting the option to the value.
inline Advice meaning(std::initializer_list<Word> words, std::string_view option, Word value) {
  Advice advice;
  advice.set(option, value);
  advice.text = say(words);
  return advice;
}
inline Advice set_to(std::string_view option, Word value, const char* lead = "; set ") {
  return meaning({lead, option, " to ", value}, option, value);
}
inline Advice the_most(const char* option, int most) {
  return meaning({"; the most is ", most}, option, most);
}

struct Bounded {
  const char* option;
  std::int64_t value;
  Bounds bounds;

  Bounded(const char* name, std::int64_t given, Bounds range)
      : option(name), value(given), bounds(range) {}
  Bounded(const char* name, std::int64_t given, std::int64_t least, std::int64_t most)
      : Bounded(name, given, {least, most}) {}

  [[nodiscard]] bool holds() const { return value >= bounds.least && value <= bounds.most; }
  [[nodiscard]] std::int64_t nearest() const {
    return lesser(greater(value, bounds.least), bounds.most);
  }
  // With no option, it has no advice.
  [[nodiscard]] Error refusal(std::string_view key, Word better) const {
    const Advice range =
        meaning({"; it must be from ", bounds.least, " to ", bounds.most}, key, better);
    return fail(ErrorCode::bad_option,
                {option, " is ", value, key.empty() ? Word(range.text) : range});
  }
};

// An error for the first option outside its range. A name such as "its width" is no option's key.
inline Result<void> in_range(std::initializer_list<Bounded> options) {
  for (const Bounded& each : options) {
    if (each.holds()) continue;
    const std::string_view name = each.option;
    return each.refusal(name.find_first_of(" -") == name.npos ? name : "", each.nearest());
  }
  return {};
}

// For an option of two numbers, which a flag takes with `between` between them.
inline Result<void> in_range(std::string_view option, const Bounded& first, const char* between,
                             const Bounded& second) {
  if (first.holds() && second.holds()) return {};
  return (first.holds() ? second : first)
      .refusal(option, say({first.nearest(), between, second.nearest()}));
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
    return fail(ErrorCode::does_not_fit, {"size ", size, " holds no ", what,
                                          meaning({"; the least is ", least}, "size", nearest)});
  }
  if (size.width < least.width || size.height < least.height) {
    return fail(ErrorCode::does_not_fit, {"size ", size, " holds no ", what, "; the least is ",
                                          least, set_to("size", nearest)});
  }
  return fail(ErrorCode::too_large,
              {"size ", size, " is too large; the most is ", max_side, " tiles a side and ",
               max_tiles, " tiles over all floors", set_to("size", nearest)});
}

}  // namespace warren::detail
