// What to ask of the lock stage, and what it reports.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "warren/core/limits.hpp"
#include "warren/core/result.hpp"
#include "warren/model/records.hpp"

namespace warren {

// A field left unset takes the recipe's default. That is none or 0 everywhere but in `zelda`.
// Each lock, item, held item, toggle gate and the boss key takes one link of a spanning tree.
struct LockOptions {
  std::optional<int> locks = {};      // Exactly this many doors that take a "small" key; 0 or more.
  std::optional<bool> boss_key = {};  // Whether the goal's door needs the item "boss_key".
  // One gate for each name, which needs that item. The items lie in the dungeon, in this order.
  std::vector<std::string> items = {};
  // Items that the player arrives with. Each gets a gate, and is not placed.
  std::vector<std::string> held = {};
  // Gates that follow the toggle "crystal", open by turns when it is on and off; 0 or more.
  std::optional<int> toggle_gates = {};
  // Percent of spare dead ends that become treasure rooms, locked with a "silver" key.
  std::optional<int> side_rooms = {};
  // A loop that would undo a lock can be kept if it leads back toward the start. This is the
  // percent of such loops that become shortcuts, opened from the far side.
  std::optional<int> shortcuts = {};
  // The percent of them that become one-way drops. Where the two add to more than 100, shortcuts
  // come first.
  std::optional<int> drops = {};
};

// The item that opens a shortcut is named this, and a number.
inline constexpr std::string_view shortcut_prefix = "shortcut_";
// So is the item of a temple's pattern, such as half a seal.
inline constexpr std::string_view token_prefix = "token_";

// What became of each loop that would have undone a lock. Ids are those of the result.
struct LoopReport {
  std::vector<LinkId> shortcuts = {};  // Now opened from the far side.
  std::vector<LinkId> drops = {};      // Now one-way, toward the start.
  std::vector<LinkId> gated = {};      // Beside an item's gate, and now needing the same item.
  std::vector<Link> removed = {};      // As they were.
};

}  // namespace warren
