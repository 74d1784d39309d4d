// What to ask of a mission.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "warren/model/mask.hpp"

namespace warren {

// What a loop can be like to play. docs/temple.md draws each.
inline constexpr std::array<std::string_view, 11> pattern_names = {
    "two_paths",      "dangerous_route", "hidden_shortcut", "two_keys",
    "lock_and_key",   "blocked_retreat", "gambit",          "false_goal",
    "altered_return", "foreshadowing",   "crossed_ways"};

struct MissionOptions {
  int rooms = 30;  // Exactly; 12 to 2,000. Further items and floors raise the least.
  int floors = 1;  // 1 to 16. For `flow`, leave it at 1.
  std::vector<std::string> items =
      detail::list_of("hookshot");         // In the order that they are won; 1 to 32.
  std::vector<std::string> patterns = {};  // Loops take only these. With none, any.
};

}  // namespace warren
