// Each type of value to and from a flag's text.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <charconv>
#include <system_error>
#include <type_traits>
#include <variant>

#include "warren/config/detail/option.hpp"
#include "warren/io/detail/json/text.hpp"

namespace warren::detail::config {

inline Error bad(std::string_view text, std::string_view why) {
  return fail(ErrorCode::bad_option, {in_quotes(text), " ", why});
}

template <Number T>
Result<void> parse(std::string_view text, T* value) {
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), end, *value);
  if (read.ec == std::errc::invalid_argument || read.ptr != end) {
    return bad(text, std::is_signed_v<T> ? "is not a whole number" : "is not a number from 0 up");
  }
  if (read.ec != std::errc()) return bad(text, text[0] == '-' ? "is too small" : "is too large");
  return {};
}

template <Number T>
Result<void> parse_pair(std::string_view text, std::string_view between, std::string_view form,
                        T* first, T* second) {
  const std::size_t cut = text.find_first_of(between);
  if (cut == text.npos) return bad(text, form);
  if (auto ok = parse(text.substr(0, cut), first); !ok) return ok;
  return parse(text.substr(cut + 1), second);
}

inline Result<void> parse(std::string_view text, Size* size) {
  return parse_pair(text, "xX", "is not a size such as 80x50", &size->width, &size->height);
}
inline Result<void> parse(std::string_view text, Coordinates* at) {
  return parse_pair(text, ",", "is not a place such as -3,12", &at->x, &at->y);
}
inline Result<void> parse(std::string_view text, Interval* interval) {
  const std::size_t cut = text.find("..");
  if (!parse(text.substr(0, cut), &interval->least) ||
      !parse(cut == text.npos ? text : text.substr(cut + 2), &interval->most)) {
    return bad(text, "is not a range such as 1..5, or one number");
  }
  return {};
}
inline Result<void> parse(std::string_view text, Count count) {
  const std::size_t cut = text.find("..");
  const std::string_view least = text.substr(0, cut);
  const std::string_view most = cut == text.npos ? text : text.substr(cut + 2);
  *count.value = any_number;
  if ((least.empty() && most.empty()) || (!least.empty() && !parse(least, &count.value->least)) ||
      (!most.empty() && !parse(most, &count.value->most)))
    return bad(text, "is not a count such as 2, 1..3, 1.. or ..3");
  return {};
}
inline Result<void> parse(std::string_view text, RunLevel* run) {
  const char* const form = "is not a level of a run, such as 3/10";
  return parse_pair(text, "/", form, &run->level, &run->levels) ? Result<void>() : bad(text, form);
}
inline Result<void> parse(std::string_view text, MaskSource* source) {
  *source = {std::string(text)};
  return {};
}
inline Result<void> parse(std::string_view text, PatternFile* patterns) {
  patterns->file = {std::string(text)};
  return {};
}
inline Result<void> parse(std::string_view text, Point* at) {
  return parse_pair(text, ",", "is not a tile such as 3,12", &at->x, &at->y);
}
inline Result<void> parse(std::string_view text, bool* flag) {
  if (text != "true" && text != "false") return bad(text, "is neither true nor false");
  *flag = text == "true";
  return {};
}
inline Result<void> parse(std::string_view text, std::string* name) {
  *name = text;
  return validate_utf8("the name", text);
}
inline Result<void> parse(std::string_view text, const Choice& choice) {
  const std::size_t word = index_of(text, choice.words);
  if (word == choice.words.size())
    return bad(text, "is unknown; " + suggestion(text, choice.words));
  choice.set(word);
  return {};
}
inline Result<void> parse(std::string_view text, Spawns* spawns) {
  return parse(text, &spawns->on);
}
inline Result<void> parse(std::string_view text, Spawn* spawn) { return parse(text, &spawn->name); }
inline Result<void> parse(std::string_view text, SpecialRoom* room) {
  const std::size_t cut = text.find(':');
  if (cut != text.npos) room->key = text.substr(cut + 1);
  room->role = text.substr(0, cut);
  return validate_utf8("the name", text);
}
inline Result<void> parse(std::string_view text, Templates* sources) {
  sources->clear();
  while (!text.empty()) {
    sources->push_back({std::string(text.substr(0, text.find('\n')))});
    text.remove_prefix(lesser(sources->back().name.size() + 1, text.size()));
  }
  return {};
}
inline Result<void> parse(std::string_view text, ThemeFiles* themes) {
  return parse(text, &themes->files);
}
inline Result<void> parse(std::string_view text, GraphSource* source) {
  Templates paths;
  Result<void> ok = parse(text, &paths);
  *source = {};
  for (const TemplateSource& path : paths) {
    if (!path.name.empty()) source->files.push_back({path.name});
  }
  return ok;
}
template <class T>
Result<void> parse(std::string_view text, std::vector<T>* list) {
  list->clear();
  while (!text.empty()) {
    std::string_view entry = text.substr(0, text.find(','));
    text.remove_prefix(lesser(entry.size() + 1, text.size()));
    while (entry.starts_with(' ')) entry.remove_prefix(1);
    while (entry.ends_with(' ')) entry.remove_suffix(1);
    if (auto ok = parse(entry, &list->emplace_back()); !ok) return ok;
  }
  return {};
}
template <class T>
Result<void> parse(std::string_view text, std::optional<T>* value) {
  value->reset();
  // How advice leaves out an end, and how a level leaves its run.
  if ((std::same_as<T, Point> || std::same_as<T, RunLevel>)&&text.empty()) return {};
  return parse(text, &value->emplace());
}

// Empty where there is no default worth showing.
template <Number T>
std::string text_of(const T* value) {
  return std::to_string(*value);
}
inline std::string text_of(const bool* flag) { return *flag ? "on" : ""; }
inline std::string text_of(const Size* size) { return say({*size}); }
inline std::string text_of(const Coordinates* at) { return say({at->x, ",", at->y}); }
inline std::string text_of(const Interval* interval) {
  return say({interval->least, "..", interval->most});
}
inline std::string text_of(Count count) {
  return count.value->most == any_number.most ? say({count.value->least, ".."})
                                              : text_of(count.value);
}
inline std::string text_of(const RunLevel* run) { return say({run->level, "/", run->levels}); }
inline std::string text_of(const MaskSource* source) { return source->name; }
inline std::string text_of(const PatternFile* patterns) { return patterns->file.name; }
inline std::string text_of(const GraphSource* source) {
  std::string paths;
  for (const GraphFile& file : source->files) paths += (paths.empty() ? "" : "\n") + file.name;
  return paths;
}
inline std::string text_of(const Point* at) { return say({at->x, ",", at->y}); }
inline std::string text_of(const Choice& choice) { return std::string(choice.words[choice.get()]); }
inline std::string text_of(const std::string* name) { return *name; }
inline std::string text_of(const Spawns* spawns) { return text_of(&spawns->on); }
inline std::string text_of(const Spawn* spawn) { return spawn->name; }
inline std::string text_of(const TemplateSource* source) { return source->name; }
inline std::string text_of(const SpecialRoom* room) {
  return room->role + (room->key.empty() ? "" : ":") + room->key;
}
template <class T>
std::string text_of(const std::vector<T>* list) {
  Texts entries;
  for (const T& entry : *list) entries.push_back(text_of(&entry));
  return fmt::to_string(fmt::join(entries, std::same_as<T, TemplateSource> ? "\n" : ","));
}
inline std::string text_of(const ThemeFiles* themes) { return text_of(&themes->files); }
template <class T>
std::string text_of(const std::optional<T>* value) {
  return *value ? text_of(&**value) : "";
}

// The present value as a flag gives it. Empty if it is unset, and "on" or empty for a switch.
inline std::string to_text(const Option& option) {
  return std::visit([](const auto& field) { return text_of(field); }, option.field);
}

// Sets the value from a flag's text: 12, 80x50, -3,7, hookshot,raft, a word, true or false.
inline Result<void> set_from_text(const Option& option, std::string_view text) {
  if (option.may_be_emptied && text.empty()) {
    std::get<std::optional<int>*>(option.field)->reset();
    return {};
  }
  return std::visit([&](const auto& field) { return parse(text, field); }, option.field);
}

}  // namespace warren::detail::config
