// Each type of value has four functions: to and from a flag's text, and to and from JSON.
#include "options.hpp"

#include <algorithm>
#include <charconv>
#include <concepts>
#include <limits>

#include "warren/io/json_text.hpp"

namespace warren::cli {
namespace {

using detail::in_quotes;
using detail::JsonValue;

template <class T>
concept Number = std::integral<T> && !std::same_as<T, bool>;

Error bad(std::string_view text, std::string_view why) {
  return detail::fail(ErrorCode::bad_option, {in_quotes(text), " ", why});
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

Result<void> parse(std::string_view text, Size* size) {
  return parse_pair(text, "xX", "is not a size such as 80x50", &size->width, &size->height);
}
Result<void> parse(std::string_view text, Coordinates* at) {
  return parse_pair(text, ",", "is not a place such as -3,12", &at->x, &at->y);
}
Result<void> parse(std::string_view text, bool* flag) {
  if (text != "true" && text != "false") return bad(text, "is neither true nor false");
  *flag = text == "true";
  return {};
}
Result<void> parse(std::string_view text, std::string* name) {
  *name = text;
  return detail::validate_utf8("the name", text);
}
Result<void> parse(std::string_view text, const Choice& choice) {
  const auto word = std::find(choice.words.begin(), choice.words.end(), text);
  if (word == choice.words.end()) {
    return bad(text, "is unknown; " + detail::suggestion(text, choice.words));
  }
  choice.set(detail::to_size(word - choice.words.begin()));
  return {};
}
Result<void> parse(std::string_view text, Spawns* spawns) { return parse(text, &spawns->on); }
Result<void> parse(std::string_view text, Spawn* spawn) { return parse(text, &spawn->name); }
Result<void> parse(std::string_view text, SpecialRoom* room) {
  const std::size_t cut = text.find(':');
  if (cut != text.npos) room->key = text.substr(cut + 1);
  room->role = text.substr(0, cut);
  return detail::validate_utf8("the name", text);
}
Result<void> parse(std::string_view text, Templates* sources) {
  sources->clear();
  while (!text.empty()) {
    sources->push_back({std::string(text.substr(0, text.find('\n')))});
    text.remove_prefix(std::min(sources->back().name.size() + 1, text.size()));
  }
  return {};
}
template <class T>
Result<void> parse(std::string_view text, std::vector<T>* list) {
  list->clear();
  while (!text.empty()) {
    std::string_view entry = text.substr(0, text.find(','));
    text.remove_prefix(std::min(entry.size() + 1, text.size()));
    while (entry.starts_with(' ')) entry.remove_prefix(1);
    while (entry.ends_with(' ')) entry.remove_suffix(1);
    if (auto ok = parse(entry, &list->emplace_back()); !ok) return ok;
  }
  return {};
}
template <class T>
Result<void> parse(std::string_view text, std::optional<T>* value) {
  return parse(text, &value->emplace());
}

// Empty where there is no default worth showing.
template <Number T>
std::string text_of(const T* value) {
  return std::to_string(*value);
}
std::string text_of(const bool* flag) { return *flag ? "on" : ""; }
std::string text_of(const Size* size) { return detail::say({*size}); }
std::string text_of(const Coordinates* at) { return detail::say({at->x, ",", at->y}); }
std::string text_of(const Choice& choice) { return std::string(choice.words[choice.get()]); }
std::string text_of(const std::string* name) { return *name; }
std::string text_of(const Spawns* spawns) { return text_of(&spawns->on); }
std::string text_of(const Spawn* spawn) { return spawn->name; }
std::string text_of(const TemplateSource* source) { return source->name; }
std::string text_of(const SpecialRoom* room) {
  return room->role + (room->key.empty() ? "" : ":") + room->key;
}
template <class T>
std::string text_of(const std::vector<T>* list) {
  Texts entries;
  for (const T& entry : *list) entries.push_back(text_of(&entry));
  return fmt::to_string(fmt::join(entries, std::same_as<T, TemplateSource> ? "\n" : ","));
}
template <class T>
std::string text_of(const std::optional<T>* value) {
  return *value ? text_of(&**value) : "";
}

template <Number T>
void read(JsonValue json, T* value) {
  *value = json.whole(std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}
void read(JsonValue json, bool* flag) { *flag = json.flag(); }
void read(JsonValue json, std::string* name) { *name = json.text(); }
void read(JsonValue json, Size* size) {
  const auto [width, height] = json.wholes<2>("[width, height]", INT32_MIN, INT32_MAX);
  *size = {width, height};
}
void read(JsonValue json, Coordinates* at) {
  const auto [x, y] = json.wholes<2, std::int64_t>("[x, y]", INT64_MIN, INT64_MAX);
  *at = {x, y};
}
void read(JsonValue json, const Choice& choice) {
  choice.set(json.choice<std::size_t>(choice.words));
}
void read(JsonValue json, TemplateSource* source) {
  if (json.type() == detail::JsonType::text) return read(json, &source->name);
  json.allow_only(detail::words("name", "text"));
  *source = {std::string(json.needed("name").text()), std::string(json.needed("text").text())};
}
// The library would refuse a missing name or a number out of range too, but cannot say where in the
// file it is.
template <Record T>
void read(JsonValue json, T* record) {
  const std::vector<Option> fields = fields_of(*record);
  set_from_json(fields, json);
  if (holds<std::string>(fields[0])) {
    const JsonValue name = json.needed(fields[0].name);
    if (name && name.text().empty()) name.expected("a name");
  }
  for (const Option& field : fields) {
    if (field.bounds) (void)json[field.name].whole(field.bounds->least, field.bounds->most);
  }
}
template <class T>
void read(JsonValue json, std::vector<T>* list) {
  list->clear();
  json.each([&](JsonValue entry) { read(entry, &list->emplace_back()); });
}
void read(JsonValue json, Spawns* spawns) {
  if (json.type() == detail::JsonType::flag) return read(json, &spawns->on);
  if (!json.is(detail::JsonType::list, "true, false or a list of tables")) return;
  spawns->on = json.size() > 0;
  if (spawns->on) read(json, &spawns->tables);
}
template <class T>
void read(JsonValue json, std::optional<T>* value) {
  read(json, &value->emplace());
}

template <std::integral T>
std::string json_of(const T* value) {
  return fmt::to_string(*value);
}
std::string json_of(const std::string* name) { return detail::json_string(*name); }
std::string json_of(const Size* size) { return fmt::format("[{}, {}]", size->width, size->height); }
std::string json_of(const Coordinates* at) { return fmt::format("[{}, {}]", at->x, at->y); }
std::string json_of(const Choice& choice) { return detail::json_string(text_of(choice)); }
std::string json_of(const TemplateSource* source) {
  if (!source->text) return json_of(&source->name);
  return fmt::format(R"({{"name": {}, "text": {}}})", json_of(&source->name),
                     json_of(&*source->text));
}
template <Record T>
std::string json_of(const T* record) {
  T copy = *record;
  return to_json(telling_fields(copy));
}
template <class T>
std::string json_of(const std::vector<T>* list) {
  std::string entries;
  for (const T& entry : *list) entries += (entries.empty() ? "" : ", ") + json_of(&entry);
  return "[" + entries + "]";
}
std::string json_of(const Spawns* spawns) { return spawns->on ? json_of(&spawns->tables) : "[]"; }
template <class T>
std::string json_of(const std::optional<T>* value) {
  return *value ? json_of(&**value) : "null";
}

}  // namespace

std::string flag_of(const Option& option) {
  std::string flag = "--" + std::string(option.name);
  std::replace(flag.begin(), flag.end(), '_', '-');
  return flag;
}

std::string member_of(const Option& option) {
  return option.member.empty() ? std::string(option.name) : option.member;
}

bool is_flag(const Option& option) { return holds<bool, std::optional<bool>, Spawns>(option); }

bool is_list(const Option& option) {
  return holds<Texts, std::vector<int>, Templates, std::vector<SpecialRoom>>(option);
}

char separator_of(const Option& option) { return holds<Templates>(option) ? '\n' : ','; }

std::string to_text(const Option& option) {
  return std::visit([](const auto& field) { return text_of(field); }, option.field);
}

std::string describe(const Option& option) {
  Texts facts;
  if (const auto& bounds = option.bounds) {
    facts.push_back(fmt::format("{} to {}", bounds->least, bounds->most));
  }
  if (const auto* choice = std::get_if<Choice>(&option.field)) {
    facts.push_back(fmt::format("{}", fmt::join(choice->words, ", ")));
  }
  const std::string value = to_text(option);
  if (!value.empty()) facts.push_back("default " + value);
  if (facts.empty()) return std::string(option.help);
  return fmt::format("{} ({})", option.help, fmt::join(facts, "; "));
}

Result<void> set_from_text(const Option& option, std::string_view text) {
  const auto ok = std::visit([&](const auto& field) { return parse(text, field); }, option.field);
  if (ok) return {};
  return detail::fail(ErrorCode::bad_option, {flag_of(option), ": ", ok.error().message});
}

Result<void> set_from_json(const std::vector<Option>& options, std::string_view json) {
  detail::JsonTree tree;
  if (auto ok = detail::parse_json(json, tree); !ok) return ok;
  set_from_json(options, JsonValue(tree, 0));
  if (tree.error) return *tree.error;
  return {};
}

void set_from_json(const std::vector<Option>& options, JsonValue json,
                   std::vector<std::string_view> besides) {
  for (const Option& option : options) besides.push_back(option.name);
  json.allow_only(besides);
  for (const Option& option : options) {
    const JsonValue value = json[option.name];
    if (value) std::visit([&](const auto& field) { read(value, field); }, option.field);
  }
}

std::string to_json(const Option& option) {
  return std::visit([](const auto& field) { return json_of(field); }, option.field);
}

std::string to_json(const std::vector<Option>& options) {
  std::string fields;
  for (const Option& option : options) {
    fields += fmt::format("{}\"{}\": {}", fields.empty() ? "" : ", ", option.name, to_json(option));
  }
  return "{" + fields + "}";
}

Result<void> validate_seed(std::string_view seed) {
  if (seed.empty()) return Error{ErrorCode::bad_option, "the seed is empty"};
  return detail::validate_utf8("the seed", seed);
}

}  // namespace warren::cli
