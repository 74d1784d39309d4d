// Parsed JSON as one flat array, and a view that reads it strictly and knows its own path.
//
// A read that fails records the first such error in the tree and gives a default, so that a reader
// is a plain list of fields with one test at the end.
#pragma once

#include <charconv>

#include "warren/io/detail/words.hpp"

namespace warren::detail {

enum class JsonType : std::uint8_t { null, flag, whole, fraction, text, list, object };

struct JsonNode {
  JsonType type = JsonType::null;
  std::uint32_t parent = 0;
  std::uint32_t place = 0;  // Among its parent's children.
  std::uint32_t count = 0;  // Of its own children, which follow it.
  std::uint32_t end = 0;    // The first node that is not within it.
  Range key = {};
  Range text = {};  // A string's content; the spelling of a number, true, false or null.
};

struct JsonTree {
  std::vector<JsonNode> nodes;  // The root is first.
  std::string text;
  std::optional<Error> error;

  [[nodiscard]] std::string_view part(Range range) const {
    return {text.data() + range.first, range.count};
  }
};

class JsonValue {
 public:
  JsonValue(JsonTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

  // False for null, and for a field that was left out. Every read of those gives its default.
  explicit operator bool() const { return type() != JsonType::null; }
  [[nodiscard]] JsonType type() const { return index_ == absent ? JsonType::null : node().type; }
  [[nodiscard]] std::string_view key() const { return tree_->part(node().key); }
  [[nodiscard]] std::string_view spelling() const { return tree_->part(node().text); }
  [[nodiscard]] std::uint32_t place() const { return node().place; }
  [[nodiscard]] std::size_t size() const { return *this ? node().count : 0; }

  // Gives a string other content. Views of the tree's text end here.
  void respell(std::string_view text) const {
    tree_->nodes[index_].text = {to_u32(tree_->text.size()), to_u32(text.size())};
    tree_->text += text;
  }

  // Such as links[3].to.
  [[nodiscard]] std::string path() const {
    if (index_ == 0) return "the top level";
    const JsonValue parent(*tree_, node().parent);
    const std::string before = parent.index_ == 0 ? "" : parent.path();
    if (parent.type() == JsonType::list) return fmt::format("{}[{}]", before, place());
    const bool word = key().size() > 1 && key().size() < 80 && key().find(' ') == key().npos;
    if (!word) return fmt::format("{}[{}]", before, in_quotes(key()));
    return before + (before.empty() ? "" : ".") + printable(key());
  }

  void refuse(std::string_view why, ErrorCode code = ErrorCode::bad_input) const {
    if (!tree_->error) tree_->error = fail(code, {path(), ": ", why});
  }
  void expected(std::string_view what) const {
    if (tree_->error) return;
    std::string found(spelling().substr(0, 40));
    if (type() == JsonType::text) found = in_quotes(spelling());
    if (type() == JsonType::list) found = fmt::format("a list of {}", size());
    if (type() == JsonType::object) found = "an object";
    refuse(fmt::format("expected {}, found {}", what, found));
  }

  template <class Visit>
  void each_child(Visit visit) const {
    if (!*this) return;
    for (std::uint32_t at = index_ + 1; at < node().end; at = tree_->nodes[at].end) {
      visit(JsonValue(*tree_, at));
    }
  }

  // Visits the entries of a list. None may be null.
  template <class Visit>
  void each(Visit visit) const {
    if (!is(JsonType::list, "a list")) return;
    each_child([&](JsonValue entry) { entry ? visit(entry) : entry.expected("a value"); });
  }

  JsonValue operator[](std::string_view name) const {
    if (type() != JsonType::object) return {*tree_, absent};
    std::uint32_t at = index_ + 1;
    while (at < node().end && tree_->part(tree_->nodes[at].key) != name) at = tree_->nodes[at].end;
    return {*tree_, at < node().end ? at : absent};
  }

  [[nodiscard]] JsonValue needed(std::string_view name) const {
    const JsonValue field = (*this)[name];
    if (!field && index_ != absent) refuse(fmt::format("\"{}\" is missing", name));
    return field;
  }

  // Refuses all but an object of known fields and notes, since a misspelt lock must not vanish.
  // Gives the last place in `known` that a field has, so that rare ones need not be looked for.
  std::size_t allow_only(Words known, std::string_view advice = {}) const {
    std::size_t last = 0;
    if (index_ == absent) return last;
    if (type() != JsonType::object) expected("an object");
    each_child([&](JsonValue field) {
      const std::string_view name = field.key();
      if (const std::size_t at = index_of(name, known); at < known.size()) {
        last = greater(last, at);
        return;
      }
      if (name == "comment" || name.starts_with('_') || name.starts_with('$')) return;
      refuse(
          fmt::format("unknown field {}; {}{}", in_quotes(name), suggestion(name, known), advice));
    });
    return last;
  }

  [[nodiscard]] bool is(JsonType wanted, std::string_view what) const {
    if (*this && type() != wanted) expected(what);
    return type() == wanted;
  }

  [[nodiscard]] bool flag() const {
    return is(JsonType::flag, "true or false") && spelling() == "true";
  }
  [[nodiscard]] std::string_view text() const {
    return is(JsonType::text, "a string") ? spelling() : std::string_view();
  }
  [[nodiscard]] std::string_view text_or_whole() const {
    const bool good = type() == JsonType::whole || is(JsonType::text, "a string or a whole number");
    return good ? spelling() : std::string_view();
  }

  // A seed's text. A negative number wraps as it does in C++, and is not the string of its digits.
  [[nodiscard]] std::string seed() const {
    const std::string_view typed = text_or_whole();
    if (type() != JsonType::whole || !typed.starts_with('-')) return std::string(typed);
    return std::to_string(static_cast<std::uint64_t>(whole<std::int64_t>(INT64_MIN, 0)));
  }

  template <class T>
  [[nodiscard]] T whole(T least, T most) const {
    // JavaScript has no exact number past 2^53, so one that wide may be a string.
    const bool quoted = sizeof(T) == 8 && type() == JsonType::text;
    if (!quoted && !is(JsonType::whole, "a whole number")) return 0;
    const std::string_view digits = spelling();
    T value = 0;
    const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (read.ec == std::errc() && read.ptr == digits.data() + digits.size() && value >= least &&
        value <= most)
      return value;
    expected(fmt::format("a number from {} to {}", least, most));
    return 0;
  }

  // A list of exactly N numbers. `form` shows it, as in "[x, y, floor]".
  template <std::size_t N, class T>
  [[nodiscard]] std::array<T, N> wholes(std::string_view form, T least, T most) const {
    std::array<T, N> values = {};
    if (!is(JsonType::list, form)) return values;
    if (size() == N) {
      each([&](JsonValue entry) { values[entry.place()] = entry.whole(least, most); });
    } else {
      expected(form);
    }
    return values;
  }

  // The enumerator that has this word; the first by default.
  template <class Enum>
  [[nodiscard]] Enum choice(Words known) const {
    if (!is(JsonType::text, "a string")) return {};
    if (const std::size_t i = index_of(spelling(), known); i < known.size())
      return static_cast<Enum>(i);
    refuse(fmt::format("{} is unknown; {}", in_quotes(spelling()), suggestion(spelling(), known)));
    return {};
  }

 private:
  static constexpr std::uint32_t absent = UINT32_MAX;

  [[nodiscard]] const JsonNode& node() const { return tree_->nodes[index_]; }

  JsonTree* tree_;
  std::uint32_t index_;
};

inline Size read_size(JsonValue json, int least, int most) {
  const auto [width, height] = json.wholes<2>("[width, height]", least, most);
  return {width, height};
}

}  // namespace warren::detail
