// A 64-bit seed, made from a number or text, and split into independent seeds for each job.
#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

namespace warren {
namespace detail {

inline constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;

// The finaliser of SplitMix64: a bijection in which each input bit flips half of the output.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

// FNV-1a over the bytes, scrambled.
constexpr std::uint64_t hash_text(std::string_view text) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001b3;
  return scramble(hash);
}

constexpr std::uint64_t number_or_hash(std::string_view text) {
  std::uint64_t number = 0;
  for (const char c : text) {
    const auto digit = static_cast<std::uint64_t>(c - '0');
    if (digit > 9 || number > (UINT64_MAX - digit) / 10) return hash_text(text);
    number = number * 10 + digit;
  }
  return text.empty() ? hash_text(text) : number;
}

// Each stage draws from its own stream, so that changing one never moves another. The numbers are
// part of what a seed gives: add to the end only.
enum class Stream : std::uint8_t {
  layout = 1,
  corridors,
  locks,
  shapes,
  templates,
  spawns,
  special_rooms,
  endless,
  caves,
  maze,
  zones,
  variants,
  flow,
  wishes,
  mission,
  delve,
  terrain,
  features,
  rounds,
  themes,
  furniture,
  dressing,
  counts,
};

}  // namespace detail

// With the options, all that decides a dungeon. A number or text converts to one.
struct Seed {
  std::uint64_t value = 0;  // Any value will do, 0 included.

  constexpr Seed() = default;
  // A negative number wraps round, modulo 2^64.
  template <std::integral T>
  constexpr Seed(T number) : value(static_cast<std::uint64_t>(number)) {}

  // Text that is a decimal number below 2^64 means that number. Other text is hashed.
  constexpr Seed(std::string_view text) : value(detail::number_or_hash(text)) {}
  // As for a string_view. A template, so that a literal 0 stays a number.
  template <std::same_as<char> Char>
  constexpr Seed(const Char* text) : Seed(std::string_view(text)) {}
  // As for a string_view.
  Seed(const std::string& text) : Seed(std::string_view(text)) {}

  // Text that reads back as this seed. Seed(-7) and Seed("-7") differ, and so do their texts.
  [[nodiscard]] std::string text() const { return std::to_string(value); }

  // An unrelated seed for part `index` of a job: a level, a floor, a room. Splits can be chained.
  template <std::integral T>
  [[nodiscard]] constexpr Seed split(T index) const {
    const std::uint64_t part = static_cast<std::uint64_t>(index) + 1;
    return detail::scramble(detail::scramble(value + detail::golden_ratio) +
                            part * detail::golden_ratio);
  }

  friend constexpr bool operator==(Seed, Seed) = default;
};

namespace detail {

// Far from the small indexes that a game splits by.
constexpr Seed stream(Seed seed, Stream stage) {
  return seed.split(std::uint64_t{static_cast<std::uint8_t>(stage)} << 56);
}

}  // namespace detail
}  // namespace warren
