// The words that games have for what matters in side view.
#pragma once

#include "warren/import/detail/editor_file.hpp"

namespace warren::detail {

inline constexpr auto side_tile_words = words("platform", "ladder", "spikes");

// "platform" for "One-way", "ladder" for "Vines", and nothing for "ladder_shadow".
inline std::string_view usual_side_word(std::string_view name) {
  std::string word = folded(name);
  std::erase_if(word, [](char c) { return c == ' ' || c == '_' || c == '-'; });
  if (word.ends_with('s')) word.pop_back();
  if (is_among(word, words("platform", "oneway", "onewayplatform", "jumpthrough", "jumpthru",
                           "semisolid")))
    return "platform";
  if (is_among(word, words("ladder", "rope", "vine", "climbable"))) return "ladder";
  return is_among(word, words("spike", "hazard", "deadly")) ? "spikes" : "";
}

// Empty unless its property `gravity` is Warren's, and not a number of the game's.
inline std::string_view gravity_json_of(const EditorMap& map) {
  const auto found = map.properties.find("gravity");
  const std::string_view text = found == map.properties.end() ? "" : trimmed(found->second.value);
  return text.starts_with('{') ? text : "";
}

}  // namespace warren::detail
