// The words that files and messages use for the model's values, and help with misspelt ones.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "warren/core/detail/message.hpp"
#include "warren/model/detail/edit_distance.hpp"
#include "warren/model/validate.hpp"

namespace warren::detail {

using Words = std::span<const std::string_view>;

template <class... T>
constexpr ById<std::string_view, sizeof...(T)> words(T... each) {
  return {each...};
}

// Each is indexed by its enumeration.
inline constexpr auto side_words = words("north", "east", "south", "west");
inline constexpr auto side_of_words = words("north_of", "east_of", "south_of", "west_of");
inline constexpr auto shape_words = words("box", "round", "cave", "cross", "hall");
inline constexpr auto shutter_words = words("none", "switch", "monsters");
inline constexpr auto link_words = words("door", "arch", "secret", "drop", "stairs", "portal");
inline constexpr auto thing_words = words("keys", "items", "levers");
inline constexpr auto verdict_words = words("safe", "trap", "unsolvable", "unknown");

// A user's text in quotes, escaped so that it cannot drive a terminal, and cut short if long.
inline std::string in_quotes(std::string_view text) {
  constexpr std::size_t most = 80;
  return fmt::format("{:?}{}", text.substr(0, most), text.size() > most ? "..." : "");
}

// A user's text as it is, or escaped and in quotes if it holds more than a terminal should see.
inline std::string printable(std::string_view text) {
  std::string escaped = fmt::format("{:?}", text);
  return escaped.size() == text.size() + 2 ? std::string(text) : escaped;
}

inline std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

// In small letters, and without spaces at its ends.
inline std::string folded(std::string_view text) {
  while (text.starts_with(' ')) text.remove_prefix(1);
  while (text.ends_with(' ')) text.remove_suffix(1);
  return lower_case(text);
}

inline std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(" \t\r\n");
  if (first == text.npos) return {};
  return text.substr(first, text.find_last_not_of(" \t\r\n") + 1 - first);
}

// What to tell someone who wrote `word`: the nearest known word, or all of them if none is close.
inline std::string suggestion(std::string_view word, Words known) {
  word = word.substr(0, 64);
  std::string_view best;
  std::size_t least = greater<std::size_t>(2, word.size() / 2) + 1;
  for (const std::string_view each : known) {
    const bool shortened = word.size() > 3 && each.starts_with(word);
    const std::size_t distance = lesser<std::size_t>(edit_distance(word, each), shortened ? 2 : 99);
    if (distance >= lesser(least, each.size())) continue;
    least = distance;
    best = each;
  }
  if (!best.empty()) return fmt::format("did you mean \"{}\"?", best);
  return fmt::format("the choices are {}", fmt::join(known, ", "));
}

// Whether it has anything that files leave out by default, and that older readers would lose.
inline bool has_details(const Marker& marker) {
  return marker.size != Size{1, 1} || marker.facing || marker.wave != 0;
}

// What every writer asks of its input, so that it may then index freely.
inline Result<void> validate_for_writing(const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  if (dungeon.floors.empty() && !dungeon.markers.empty())
    return malformed({"there are markers, but no floors"});
  if (auto ok = dungeon.floors.empty() ? validate(graph) : validate(dungeon); !ok) return ok;
  bool named = false;
  for (const Room& room : graph.rooms) named = named || room.id != Name::none;
  List<bool> is_id(named ? graph.names.size() : 0);
  for (const Room& room : graph.rooms) {
    if (room.id != Name::none) is_id[room.id] = true;
  }
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    if (room.shape > RoomShape::hall || room.shutter > Shutter::monsters) {
      return malformed({"room ", graph.label(id), " has an unknown shape or shutter"});
    }
    if (named && room.id == Name::none && is_id[graph.names.find(graph.label(id))]) {
      return malformed({"room ", id, " goes by its index, which is another room's id; name it"});
    }
  }
  for (const Door& door : graph.doors) {
    if (door.faces > Side::west) return malformed({"a door faces an unknown side"});
  }
  return {};
}

}  // namespace warren::detail
