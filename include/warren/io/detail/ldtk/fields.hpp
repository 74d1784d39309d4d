// LDtk's fields, made from Tiled's properties.
#pragma once

#include <algorithm>
#include <set>

#include "warren/io/detail/tiled/map.hpp"

namespace warren::detail {

// LDtk's names are those of a programming language, and differ from their like.
class Identifiers {
 public:
  std::string make(std::string_view text) {
    std::string name = text.empty() || (text[0] >= '0' && text[0] <= '9') ? "_" : "";
    for (const char c : text) {
      const char lower = lower_case(c);
      name += (lower >= 'a' && lower <= 'z') || (c >= '0' && c <= '9') ? c : '_';
    }
    while (!taken_.insert(lower_case(name)).second) name += "_2";
    return name;
  }

 private:
  std::set<std::string> taken_;
};

struct LdtkType {
  std::string word = {};    // Tiled's, or "Point". Empty for a list with no entries.
  std::string custom = {};  // The name of an enum.
  bool array = false;
};

struct LdtkField {
  std::string name;
  LdtkType type;
  std::string identifier;
  int uid;
};

struct LdtkFields {
  int uid = 0;
  std::vector<LdtkField> all = {};
  Identifiers names = {};
};

struct LdtkEnum {
  int uid = 0;
  std::set<std::string> values = {};  // Those in use.
};

inline bool is_identifier(const std::string& text) { return Identifiers().make(text) == text; }

// One that can hold both.
inline LdtkType common_type(const LdtkType& a, const LdtkType& b) {
  const auto is_number = [](const LdtkType& type) {
    return type.word == "int" || type.word == "float";
  };
  const bool array = a.array || b.array;
  if (b.word.empty() || (a.word == b.word && a.custom == b.custom))
    return {a.word, a.custom, array};
  if (a.word.empty()) return {b.word, b.custom, array};
  return {is_number(a) && is_number(b) ? "float" : "string", {}, array};
}

inline LdtkType type_of(const PropertyValue& value) {
  if (value.type != "list") {
    const bool is_enum = value.type == "string" && is_identifier(value.custom) &&
                         (value.text.empty() || is_identifier(value.text));
    return {value.type, is_enum ? value.custom : ""};
  }
  LdtkType type = {.array = true};
  for (const PropertyValue& entry : value.parts) type = common_type(type, type_of(entry));
  return type;
}

// LDtk has no classes, and no lists of lists, so each of their parts is a field.
inline void add_flat(const TiledMap& map, PropertyValue value, std::vector<PropertyValue>& into) {
  const bool nested = std::any_of(value.parts.begin(), value.parts.end(), [](const auto& part) {
    return part.type == "class" || part.type == "list";
  });
  if (value.type != "class" && !nested) return into.push_back(std::move(value));
  map.lose(
      {"LDtk has no classes, so each part of ", in_quotes(value.name), " is a field of its own"});
  int place = 0;
  for (PropertyValue& part : value.parts) {
    part.name =
        value.type == "class" ? value.name + "_" + part.name : say({value.name, "_", place++});
    add_flat(map, std::move(part), into);
  }
}

// Tiled's is #AARRGGBB or #RRGGBB.
inline int colour_number(std::string_view text) {
  int colour = 0;
  for (const char c : text.substr(text.size() - lesser<std::size_t>(6, text.size()))) {
    const std::size_t digit = std::string_view("0123456789abcdef").find(lower_case(c));
    colour = colour * 16 + (digit < 16 ? to_int(digit) : 0);
  }
  return colour;
}

}  // namespace warren::detail
