// Reads the properties of a map or an object as a designer types them.
#pragma once

#include <charconv>
#include <initializer_list>

#include "warren/import/detail/editor_file.hpp"
#include "warren/import/detail/mapping/mapping.hpp"
#include "warren/io/detail/escape.hpp"

namespace warren::detail {

class PropertyReader {
 public:
  // Messages begin with `place`.
  PropertyReader(Importing& importing, const EditorProperties& all, std::string place)
      : importing_(importing), all_(all), place_(std::move(place)) {}

  // These count as asked for.
  void pass_over(const std::vector<std::string>& names) { passed_ = &names; }

  [[nodiscard]] const std::string& place() const { return place_; }

  // Empty if it is missing.
  std::string_view text(const char* name) {
    asked_.emplace_back(name);
    const auto found = all_.find(name);
    if (found == all_.end()) return {};
    const EditorProperty& property = found->second;
    if (!property.unreadable && !property.has_members) return trimmed(property.value);
    refuse({"the property ", in_quotes(property.name),
            property.refers ? " must refer to objects that exist and have names"
                            : " must have one value: text, a number, a list of those, or a "
                              "reference to an object"});
    return {};
  }

  // Its lines, with the empty ones. A newline within one is written as its sign.
  std::vector<std::string_view> lines(const char* name) {
    std::vector<std::string_view> all = split_at(text(name), "\n");
    for (std::string_view& line : all) {
      if (line.find(newline_sign) != line.npos)
        line = trimmed(importing_.texts.emplace_back(replaced(line, newline_sign, "\n")));
    }
    return all;
  }

  template <class T>
  T parse(const char* name, std::string_view digits, T least, T most) {
    T value = least;
    const char* const end = digits.data() + digits.size();
    const auto read = std::from_chars(digits.data(), end, value);
    if (read.ec == std::errc() && read.ptr == end && value >= least && value <= most) return value;
    refuse({name, " is ", in_quotes(digits), "; it must be a whole number from ", least, " to ",
            most});
    return least;
  }
  int number(const char* name, int usual, int least = INT32_MIN, int most = INT32_MAX) {
    std::string_view digits = text(name);
    if (const auto found = all_.find(name); found != all_.end() && !found->second.number.empty())
      digits = found->second.number;
    return digits.empty() ? usual : parse(name, digits, least, most);
  }

  // An index into `known`.
  std::optional<std::size_t> choice(const char* name, Words known) {
    const std::string word = folded(text(name));
    for (std::size_t i = 0; i < known.size(); ++i) {
      if (folded(known[i]) == word) return i;
    }
    if (!word.empty()) refuse({name, " is ", in_quotes(word), "; ", suggestion(word, known)});
    return std::nullopt;
  }
  bool flag(const char* name) { return choice(name, words("false", "true")) == 1U; }

  // For a word that games use too: any other value stays the game's own.
  bool is_true(const char* name) {
    const auto found = all_.find(name);
    return found != all_.end() && folded(found->second.value) == "true" && flag(name);
  }

  // Games have facings of their own, so it is Warren's only with a footprint or from the mapping.
  std::optional<Side> facing(bool has_footprint) {
    const auto found = all_.find("facing");
    if (!has_footprint && (found == all_.end() || !found->second.mapped)) return std::nullopt;
    const std::optional<std::size_t> side = choice("facing", side_words);
    return side ? std::optional(static_cast<Side>(*side)) : std::nullopt;
  }

  void refuse(std::initializer_list<Word> words) { importing_.refuse({place_, ": ", say(words)}); }

  // Those that nothing has asked for are the game's own. One that is a letter away from a name that
  // was asked for gets a warning, since a misspelt lock must not vanish.
  std::vector<const EditorProperty*> finish() {
    std::vector<const EditorProperty*> own;
    for (const auto& [name, property] : all_) {
      if (is_among(name, asked_) || (passed_ != nullptr && is_among(name, *passed_))) continue;
      own.push_back(&property);
      for (const std::string_view meant : asked_) {
        if (meant.size() > 2 && name.size() < 20 && edit_distance(name, meant) == 1)
          importing_.warn({place_, ": the property ", in_quotes(property.name),
                           " means nothing to Warren; did you mean \"", meant, "\"?"});
      }
    }
    return own;
  }

 private:
  Importing& importing_;
  const EditorProperties& all_;
  std::string place_;
  std::vector<std::string_view> asked_;
  const std::vector<std::string>* passed_ = nullptr;
};

// What an object is, in small letters, or nothing if it is left out or is terrain. A class that is
// not `known` is a kind of the game's own.
inline std::string object_class(Importing& importing, const EditorObject& object,
                                const std::string& place, Words known) {
  if (object.meant == "ignore" || object.paints) return {};
  const std::string& type = object.meant;
  if (type.empty() && importing.classless_layers.insert(object.layer).second)
    importing.warn(
        {place, ": it has no class, so it is left out, as are any more such in its layer"});
  if (type.size() > 20 || object.mapped || is_among(type, known)) return type;
  for (const std::string_view meant : known) {
    if (edit_distance(type, meant) == 1)
      importing.warn({place, ": the class ", in_quotes(object.type),
                      " is taken as the game's own; did you mean \"", meant, "\"?"});
  }
  return type;
}

}  // namespace warren::detail
