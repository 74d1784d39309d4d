// The one description of an option, from which its flag, its help and its JSON all come.
#pragma once

#include <algorithm>
#include <functional>
#include <variant>

#include "warren/config/detail/content.hpp"
#include "warren/layout/special_rooms.hpp"
#include "warren/model/dungeon.hpp"

namespace warren::detail::config {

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

// An interval that may have no most.
struct Count {
  Interval* value;
};

using Texts = std::vector<std::string>;

// Where an option's value lives, in a recipe's own struct. An unset optional is the recipe's
// choice.
using Field =
    std::variant<int*, std::int64_t*, bool*, Size*, Coordinates*, Texts*, std::vector<int>*,
                 std::optional<int>*, std::optional<bool>*, std::optional<Size>*, Choice,
                 std::string*, Templates*, Spawns*, std::vector<Spawn>*, std::vector<SpecialRoom>*,
                 Interval*, GraphSource*, MaskSource*, std::optional<Point>*, ThemeFiles*,
                 std::optional<RunLevel>*, Count, PatternFile*>;

struct Option {
  std::string_view name;  // Its key in JSON. The flag has dashes for the underscores.
  Field field;
  std::string_view unit;  // What stands for the value in help: N, PERCENT, WxH. None for a flag.
  std::string_view help;
  std::optional<Bounds> bounds = {};  // Of a number, or of each side of a size.
  std::string_view group = {};        // The heading that it is listed under.
  std::string member = {};            // Its path in the recipe's struct, if that is not its name.
  bool saved_if_set = false;          // A dungeon's file leaves it out while it is unset.
  bool may_be_emptied =
      false;  // An empty text unsets this number, which is how advice leaves it out.
};

template <class... T>
bool holds(const Option& option) {
  return (std::holds_alternative<T*>(option.field) || ...);
}

// Null if none of the options has this name.
template <class T>
T* field_named(const std::vector<Option>& options, std::string_view name) {
  for (const Option& option : options) {
    if (option.name == name && holds<T>(option)) return std::get<T*>(option.field);
  }
  return nullptr;
}

inline std::string flag_of(const Option& option) {
  std::string flag = "--" + std::string(option.name);
  std::replace(flag.begin(), flag.end(), '_', '-');
  return flag;
}

inline std::string member_of(const Option& option) {
  return option.member.empty() ? std::string(option.name) : option.member;
}

inline bool is_flag(const Option& option) {
  return holds<bool, std::optional<bool>, Spawns>(option);
}

inline bool is_list(const Option& option) {
  return holds<Texts, std::vector<int>, Templates, ThemeFiles, GraphSource,
               std::vector<SpecialRoom>>(option);
}

// What parts the entries in a list's text: a comma, or a line feed between paths.
inline char separator_of(const Option& option) {
  return holds<Templates, ThemeFiles, GraphSource>(option) ? '\n' : ',';
}

template <class T>
concept OneFile =
    std::same_as<T, GraphFile> || std::same_as<T, MaskSource> || std::same_as<T, TemplateSource>;

template <class T>
concept Number = std::integral<T> && !std::same_as<T, bool>;

}  // namespace warren::detail::config
