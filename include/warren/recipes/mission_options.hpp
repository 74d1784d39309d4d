// What to ask of a mission.
#pragma once

#include <array>
#include <memory>
#include <optional>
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

// What a temple can be about. docs/temple.md tells each.
inline constexpr std::array<std::string_view, 6> story_names = {"classic", "wings",   "item_first",
                                                                "switch",  "descent", "pursuit"};

namespace detail::story {
struct PatternData;
}

// Made by read_patterns, and never changed. Copies share their patterns.
class PatternSet {
 public:
  PatternSet() = default;  // Unset. A temple then takes Warren's own.
  // For read_patterns to call.
  explicit PatternSet(std::shared_ptr<const detail::story::PatternData> data)
      : data_(std::move(data)) {}

  explicit operator bool() const { return data_ != nullptr; }  // Whether it is set.

 private:
  friend const detail::story::PatternData* data_of(const PatternSet& set) {
    return set.data_.get();
  }

  std::shared_ptr<const detail::story::PatternData> data_;
};

// The size, items and story of a mission.
struct MissionOptions {
  int rooms = 30;  // Exactly; 12 to 2,000. Further items and floors raise the least.
  int floors = 1;  // 1 to 16. For `flow`, leave it at 1.
  std::vector<std::string> items =
      detail::list_of("hookshot");         // In the order that they are won; 1 to 32.
  std::vector<std::string> patterns = {};  // Loops take only these. With none, any.
  // Items that the player arrives with; up to 32. Each is needed on the way, and some gates need
  // one as well as a new item.
  std::vector<std::string> held = {};
  // The seed picks one of these story_names, or of all that suit for "any", and Graph::story says
  // which. With none it is the classic one.
  std::vector<std::string> stories = {};
  PatternSet pattern_file = {};  // From read_patterns. Loops take these, and Warren's only by name.
  std::optional<bool> needed_secrets = {};  // If false, secret doors hide only extras.
  std::optional<bool> lost_rooms = {};      // If false, no play puts a room out of reach for good.
};

}  // namespace warren
