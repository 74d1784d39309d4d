// The one description of an option, from which its flag, its help and its JSON all come.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "content.hpp"
#include "warren/core/result.hpp"
#include "warren/io/json_value.hpp"
#include "warren/layout/special_rooms.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::cli {

// An enumeration of any type, seen as an index into its words.
struct Choice {
  std::vector<std::string_view> words;
  std::function<std::size_t()> get;
  std::function<void(std::size_t)> set;
  std::string_view type = {};  // Its name in C++, whose enumerators the words are.
};

template <class Enum>
Choice choice(Enum& field, std::vector<std::string_view> words, std::string_view type = {}) {
  return {std::move(words), [&field] { return static_cast<std::size_t>(field); },
          [&field](std::size_t index) { field = static_cast<Enum>(index); }, type};
}

using Texts = std::vector<std::string>;

// Where an option's value lives, in a recipe's own struct. An unset optional is the recipe's
// choice.
using Field =
    std::variant<int*, std::int64_t*, bool*, Size*, Coordinates*, Texts*, std::vector<int>*,
                 std::optional<int>*, std::optional<bool>*, std::optional<Size>*, Choice,
                 std::string*, Templates*, Spawns*, std::vector<Spawn>*, std::vector<SpecialRoom>*>;

// For help and for controls. The library does the refusing, since it can say what would work.
struct Bounds {
  std::int64_t least = 0;
  std::int64_t most = 0;
};

inline constexpr Bounds percent = {0, 100};

struct Option {
  std::string_view name;  // Its key in JSON. The flag has dashes for the underscores.
  Field field;
  std::string_view unit;  // What stands for the value in help: N, PERCENT, WxH. None for a flag.
  std::string_view help;
  std::optional<Bounds> bounds = {};  // Of a number, or of each side of a size.
  std::string_view group = {};        // The heading that it is listed under.
  std::string member = {};            // Its path in the recipe's struct, if that is not its name.
};

template <class... T>
bool holds(const Option& option) {
  return (std::holds_alternative<T*>(option.field) || ...);
}

// The fields of a record within an option's list.
std::vector<Option> fields_of(SpawnTable& table);
std::vector<Option> fields_of(Spawn& spawn);
std::vector<Option> fields_of(SpecialRoom& room);

template <class T>
concept Record = requires(T& record) {
  fields_of(record);
};

std::string flag_of(const Option& option);
std::string member_of(const Option& option);
bool is_flag(const Option& option);
bool is_list(const Option& option);

// What parts the entries in a list's text: a comma, or a line feed between paths.
char separator_of(const Option& option);

// The present value as a flag gives it. Empty if it is unset, and "on" or empty for a switch.
std::string to_text(const Option& option);

// One line: the help, the range and the present value as the default.
std::string describe(const Option& option);

// Sets the value from a flag's text: 12, 80x50, -3,7, hookshot,raft, a word, true or false.
Result<void> set_from_text(const Option& option, std::string_view text);

// Sets the values that a JSON object gives. A key that is not in `options` is an error.
Result<void> set_from_json(const std::vector<Option>& options, std::string_view json);

// The same for parsed JSON, which may also have the keys `besides`. An error is left in its tree.
void set_from_json(const std::vector<Option>& options, detail::JsonValue json,
                   std::vector<std::string_view> besides = {});

// Every value, as a JSON object that set_from_json reads. An unset optional is null.
std::string to_json(const std::vector<Option>& options);
std::string to_json(const Option& option);

// A record's first field, and those that differ from their defaults.
template <Record T>
std::vector<Option> telling_fields(T& record) {
  T blank;
  const std::vector<Option> fields = fields_of(record);
  const std::vector<Option> defaults = fields_of(blank);
  std::vector<Option> shown;
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (i == 0 || to_json(fields[i]) != to_json(defaults[i])) shown.push_back(fields[i]);
  }
  return shown;
}

// An error unless the seed can be written to a file and typed again.
Result<void> validate_seed(std::string_view seed);

}  // namespace warren::cli
