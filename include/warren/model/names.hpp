// Interned text. Records hold a Name, and the graph's table turns it back into text.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "warren/core/assert.hpp"
#include "warren/core/detail/list.hpp"
#include "warren/core/detail/numbers.hpp"
#include "warren/core/seed.hpp"

namespace warren {

// The names below are the same in every table, so `room.role == Name::boss` needs no look-up.
// Any other value belongs to the table that gave it, so a save file should hold its text.
enum class Name : std::uint32_t {
  none,        // ""
  start,       // The role of the room where the player begins.
  normal,      // The role of a room that has no other.
  boss,        // The role of the goal's room.
  treasure,    // The role of a room that holds a reward.
  shop,        // The role of a room where the game sells things.
  secret,      // The role of a room behind secret doors.
  junction,    // The role of a stretch of passages, which is not counted as a room.
  small_key,   // "small": the kind of key that LockOptions::locks take.
  silver_key,  // "silver": the kind that LockOptions::side_rooms take.
  boss_key,    // The item that the goal's door needs.
  crystal,     // The toggle that LockOptions::toggle_gates follow.
};

namespace detail {

inline constexpr ById<std::string_view, 12> fixed_names = {
    "",       "start",    "normal", "boss",   "treasure", "shop",
    "secret", "junction", "small",  "silver", "boss_key", "crystal"};

constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }

inline std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = lower_case(c);
  return lower;
}

// Warren's own roles may be written in any letter case. A game's own are kept as they are.
inline std::string role_named(std::string_view text) {
  std::string lower = lower_case(text);
  for (auto role = to_size(Name::start); role <= to_size(Name::junction); ++role) {
    if (lower == fixed_names[role]) return lower;
  }
  return std::string(text);
}

}  // namespace detail

// A graph's table of texts. It only grows, so a Name keeps its meaning.
class Names {
 public:
  // The text of a name. Valid until the next call of intern().
  std::string_view operator[](Name name) const {
    WARREN_ASSERT(contains(name));
    const std::size_t index = detail::to_size(name);
    if (index < fixed) return detail::fixed_names[index];
    const std::uint32_t first = index == fixed ? 0 : ends_[index - fixed - 1];
    return {text_.data() + first, ends_[index - fixed] - first};
  }

  // Name::none if the table lacks it. Constant time on average.
  [[nodiscard]] Name find(std::string_view text) const {
    if (!buckets_.empty()) {
      if (const Name name = buckets_[bucket_of(text)]; name != Name::none) return name;
    }
    const std::size_t index = detail::index_of(text, detail::fixed_names);
    return index < fixed ? Name{detail::to_u32(index)} : Name::none;
  }

  // The name of `text`, added if it is new. Constant time on average.
  Name intern(std::string_view text) {
    if (const Name known = find(text); known != Name::none || text.empty()) return known;
    const Name name{detail::to_u32(size())};
    if (2 * ends_.size() >= buckets_.size()) grow();
    buckets_[bucket_of(text)] = name;
    text_ += text;
    ends_.push_back(detail::to_u32(text_.size()));
    return name;
  }

  // Names run from 0 to size() - 1.
  [[nodiscard]] std::size_t size() const { return fixed + ends_.size(); }
  // Whether it is in range. A name from another table may be, and mean something else.
  [[nodiscard]] bool contains(Name name) const { return detail::to_size(name) < size(); }

 private:
  static constexpr std::size_t fixed = detail::fixed_names.size();

  // The bucket that holds `text`, or the empty one where it would go.
  [[nodiscard]] std::size_t bucket_of(std::string_view text) const {
    const std::size_t mask = buckets_.size() - 1;
    std::size_t at = detail::to_size(detail::hash_text(text) & mask);
    while (buckets_[at] != Name::none && (*this)[buckets_[at]] != text) at = (at + 1) & mask;
    return at;
  }

  void grow() {
    buckets_.assign(buckets_.empty() ? 128 : 2 * buckets_.size(), Name::none);
    ends_.reserve(buckets_.size() / 2);
    for (std::uint32_t i = fixed; i < size(); ++i) buckets_[bucket_of((*this)[Name{i}])] = Name{i};
  }

  std::string text_;
  detail::List<std::uint32_t> ends_;
  detail::List<Name> buckets_;
};

namespace detail {

// Saves hashing the same few texts over and over. The caller gives each text a number of its own.
class NameCache {
 public:
  explicit NameCache(Names& names) : names_(names) {}

  Name of(std::size_t number, std::string_view text) {
    if (text.empty()) return Name::none;
    if (number >= known_.size()) return names_.intern(text);
    if (known_[number] == Name::none) known_[number] = names_.intern(text);
    return known_[number];
  }

 private:
  Names& names_;
  std::array<Name, 128> known_ = {};
};

}  // namespace detail
}  // namespace warren
