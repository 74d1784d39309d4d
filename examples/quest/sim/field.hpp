// A value in a JSON file that knows its place, so that every mistake can be named.
#pragma once

#include <nlohmann/json.hpp>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "sim/data.hpp"

namespace quest {

struct Mistake : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Comments are allowed. A repeated name is not, since the parser would drop one without a word.
inline nlohmann::json parse_json(const TextFile& file) {
  using Parsed = nlohmann::json::parse_event_t;
  std::vector<std::set<std::string>> names;
  const auto watch = [&](int, Parsed event, nlohmann::json& value) {
    if (event == Parsed::object_start) names.emplace_back();
    if (event == Parsed::object_end) names.pop_back();
    if (event == Parsed::key && !names.back().insert(value.get<std::string>()).second) {
      throw Mistake(file.name + ": \"" + value.get<std::string>() + "\" is given twice");
    }
    return true;
  };
  try {
    return nlohmann::json::parse(file.text, watch, true, /*ignore_comments=*/true);
  } catch (const nlohmann::json::exception& error) {
    const std::string why = error.what();
    throw Mistake(file.name + ":" + why.substr(why.find(']') + 1));
  }
}

class Field {
 public:
  using Words = std::vector<std::string>;

  Field(const nlohmann::json& root, const std::string& file) : value_(&root), place_(file + ":") {}

  [[noreturn]] void refuse(const std::string& why) const { throw Mistake(place_ + " " + why); }

  // Whether the file gives it. Reading one that is left out is a mistake.
  explicit operator bool() const { return value_ != nullptr; }
  [[nodiscard]] const std::string& name() const { return name_; }

  Field operator[](const std::string& name) const {
    expect(given().is_object(), "an object in { }");
    const auto found = value_->find(name);
    return {found == value_->end() ? nullptr : &*found,
            place_ + (place_.back() == ':' ? " " : ".") + name, name};
  }

  [[nodiscard]] std::vector<Field> members() const {
    expect(given().is_object(), "an object in { }");
    std::vector<Field> all;
    for (auto at = value_->begin(); at != value_->end(); ++at) all.push_back((*this)[at.key()]);
    return all;
  }

  [[nodiscard]] std::vector<Field> list() const {
    expect(given().is_array() && !value_->empty(), "a list in [ ] of one entry or more");
    std::vector<Field> all;
    for (const nlohmann::json& each : *value_) {
      all.push_back({&each, place_ + "[" + std::to_string(all.size()) + "]", {}});
    }
    return all;
  }

  // Catches a misspelt field, which would otherwise be taken for one left out.
  void allow(const Words& names) const {
    for (const Field& member : members()) {
      if (std::find(names.begin(), names.end(), member.name_) != names.end()) continue;
      member.refuse("is not a known field; the fields are " + joined(names));
    }
  }

  [[nodiscard]] int number(int least, int most) const {
    const double value = given().is_number() ? value_->get<double>() : least - 1;
    expect(value >= least && value <= most && value == static_cast<int>(value),
           "a whole number from " + std::to_string(least) + " to " + std::to_string(most));
    return static_cast<int>(value);
  }
  [[nodiscard]] int number(int least, int most, int otherwise) const {
    return *this ? number(least, most) : otherwise;
  }

  [[nodiscard]] bool flag() const {
    if (!*this) return false;
    expect(value_->is_boolean(), "true or false");
    return value_->get<bool>();
  }

  [[nodiscard]] std::string text() const {
    expect(given().is_string(), "text in quotes");
    return value_->get<std::string>();
  }

  // `words` are in the order of the enumeration.
  template <class Enum>
  [[nodiscard]] Enum choice(const Words& words) const {
    const auto found = std::find(words.begin(), words.end(), text());
    expect(found != words.end(), "one of " + joined(words));
    return static_cast<Enum>(found - words.begin());
  }

  // The entry of `table` that this field's text, or else `name`, names.
  template <class T>
  [[nodiscard]] const T* entry_of(const ByName<T>& table, const std::string& name) const {
    if (const auto found = table.find(name); found != table.end()) return &found->second;
    Words known;
    for (const auto& entry : table) known.push_back(entry.first);
    refuse("names \"" + name + "\", which is not one of " + joined(known));
  }
  template <class T>
  [[nodiscard]] const T* entry_of(const ByName<T>& table) const {
    return entry_of(table, text());
  }

  // For what Warren checks: its message, at this place.
  template <class T>
  [[nodiscard]] T checked(warren::Result<T> result) const {
    if (!result) refuse("is wrong: " + result.error().message);
    return *std::move(result);
  }

  void expect(bool ok, const std::string& what) const {
    if (ok) return;
    refuse("must be " + what + (given().is_primitive() ? ", not " + value_->dump() : ""));
  }

 private:
  Field(const nlohmann::json* value, std::string place, std::string name)
      : value_(value), place_(std::move(place)), name_(std::move(name)) {}

  [[nodiscard]] const nlohmann::json& given() const {
    if (value_ == nullptr) refuse("is missing");
    return *value_;
  }

  static std::string joined(const Words& words) {
    std::string all;
    for (const std::string& word : words) all += (all.empty() ? "" : ", ") + word;
    return all;
  }

  const nlohmann::json* value_;
  std::string place_;
  std::string name_;
};

}  // namespace quest
