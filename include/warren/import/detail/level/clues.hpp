// Whether a name or a property of the game's own suggests a wall, a lock or a way. Warren takes no
// meaning from these, and only doubts its verdict: docs/editors.md lists them.
#pragma once

#include <algorithm>

#include "warren/import/detail/mapping/mapping.hpp"

namespace warren::detail {

inline constexpr auto wall_clues =
    words("wall", "collision", "collide", "collider", "collidable", "solid", "block", "blocked",
          "blocker", "blocking", "obstacle", "barrier", "boundary", "boundaries", "impassable",
          "unwalkable");
inline constexpr auto lock_clues =
    words("lock", "locked", "unlock", "key", "keycard", "keyhole", "lever", "switch", "switches",
          "switched", "need", "needed", "require", "required", "requirement", "condition", "opens",
          "oneway");
inline constexpr auto door_clues = words("door", "gate", "portcullis", "trapdoor");
inline constexpr auto way_clues = words("teleport", "teleporter", "warp", "portal", "passage");
inline constexpr auto size_clues =
    words("width", "height", "length", "size", "radius", "left", "right", "top", "bottom");
// These suggest a barrier unless they are true.
inline constexpr auto free_clues = words("walkable", "passable", "open", "opened", "unlocked");

// "IronKeys", "iron_key" and "iron key 2" all have the word "key".
inline bool has_clue(std::string_view name, Words clues) {
  const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
  const auto is_letter = [&](char c) { return is_small(c) || (c >= 'A' && c <= 'Z'); };
  for (std::size_t first = 0, end = 1; first < name.size(); first = end++) {
    if (!is_letter(name[first])) continue;
    while (end < name.size() && is_letter(name[end]) &&
           (is_small(name[end]) || !is_small(name[end - 1])))
      ++end;
    const std::string word = lower_case(name.substr(first, end - first));
    const std::string_view one(word.data(), word.size() - (word.ends_with('s') ? 1 : 0));
    if (std::any_of(clues.begin(), clues.end(),
                    [&](auto clue) { return clue == word || clue == one; }))
      return true;
  }
  return false;
}

inline bool is_set(const EditorProperty& property) {
  const std::string value = folded(trimmed(property.value));
  return property.unreadable ||
         !(value.empty() || value == "false" || value == "0" || value == "no" || value == "none");
}

inline bool suggests(const Mapping& mapping, const EditorProperty& property, Words clues) {
  if (mapping.is_harmless(property.name) || property.has_members) return false;
  if (!has_clue(property.name, free_clues))
    return has_clue(property.name, clues) && is_set(property);
  const std::string value = folded(trimmed(property.value));
  return !value.empty() && value != "true" && value != "1" && value != "yes";
}

// The name of a property that does, or nothing.
inline std::string_view property_that_suggests(const Mapping& mapping, const EditorProperties& all,
                                               Words clues) {
  for (const auto& entry : all) {
    if (suggests(mapping, entry.second, clues)) return entry.second.name;
  }
  return {};
}

// The end of a doubt's message.
inline std::string if_harmless(std::string_view name) {
  return say(
      {"; if it is no matter, list ", in_quotes(name), " under \"harmless\" in the mapping"});
}

}  // namespace warren::detail
