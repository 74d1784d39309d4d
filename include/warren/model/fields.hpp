// The game's own fields on a room or a link. Warren carries them, and takes no meaning from them.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <utility>

namespace warren {

// The types of JSON.
enum class FieldType : std::uint8_t {
  null,      // No value.
  flag,      // True or false.
  whole,     // A whole number.
  fraction,  // Any other number.
  text,      // A string.
  list,      // An array, kept as JSON.
  object     // An object, kept as JSON.
};

// The value of one field. Text, a whole number or a bool converts to one.
struct FieldValue {
  FieldType type = FieldType::null;  // How to read `text`.
  std::string text = {};             // A text's content; empty for null; else the value as JSON.

  FieldValue() = default;
  // These two make a text.
  FieldValue(const char* content) : type(FieldType::text), text(content) {}
  FieldValue(std::string content) : type(FieldType::text), text(std::move(content)) {}
  // Makes a whole number.
  template <std::integral T>
  FieldValue(T number) : type(FieldType::whole), text(std::to_string(number)) {}
  // Makes a flag.
  template <std::same_as<bool> T>
  requires std::integral<T> FieldValue(T on) : type(FieldType::flag), text(on ? "true" : "false") {}
  // Such as {FieldType::fraction, "1.5"} or {FieldType::list, "[1, 2]"}.
  FieldValue(FieldType its_type, std::string json) : type(its_type), text(std::move(json)) {}

  // False for any other type.
  [[nodiscard]] bool flag() const { return type == FieldType::flag && text == "true"; }
  // `otherwise` for any other type.
  [[nodiscard]] std::int64_t whole(std::int64_t otherwise = 0) const {
    if (type != FieldType::whole) return otherwise;
    std::uint64_t size = 0;
    for (const char c : text) size = c == '-' ? 0 : 10 * size + static_cast<std::uint64_t>(c - '0');
    return static_cast<std::int64_t>(text.starts_with('-') ? 0 - size : size);
  }
};

// One entry of a room's or a link's fields.
struct OwnField {
  std::string name = {};  // What Graph::field finds it by.
  FieldValue value = {};  // Warren only carries it.
};

// A list of fields that a graph holds. Records may share one. See Graph::add_fields.
enum class FieldsId : std::uint32_t {
  none  // The record has no fields.
};

}  // namespace warren
