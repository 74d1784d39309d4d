// Whether a name suggests something of side view. As with clues.hpp, that only leads to a doubt, or
// to a line in a draft.
#pragma once

#include "warren/import/detail/level/clues.hpp"

namespace warren::detail {

// A level that has one of these is not judged as if it were seen from above.
inline constexpr auto gravity_clues = words("ladder", "platform", "spike");
// What side view does not model.
inline constexpr auto motion_clues =
    words("moving", "elevator", "lift", "conveyor", "spring", "trampoline", "bounce", "bouncy",
          "slope", "crumble", "crumbling", "velocity", "speed");

inline bool says_one_way(std::string_view name) {
  const std::string small = folded(name);
  const auto forms = words("oneway", "one_way", "one-way", "one way", "semisolid", "jumpthr");
  return std::any_of(forms.begin(), forms.end(),
                     [&](std::string_view form) { return small.find(form) != small.npos; });
}

// One of side_tile_words, or nothing.
inline std::string_view side_word_within(std::string_view name) {
  if (has_clue(name, words("ladder", "rope", "vine", "climb", "climbable"))) return "ladder";
  if (has_clue(name, words("spike", "hazard", "deadly", "danger", "death", "kill", "lava", "acid")))
    return "spikes";
  return says_one_way(name) || has_clue(name, words("platform")) ? "platform" : "";
}

inline bool is_gravity(const EditorProperty& property) {
  return has_clue(property.name, words("gravity")) && is_set(property) &&
         property.value.find_first_not_of("0., ") != std::string::npos;
}

}  // namespace warren::detail
