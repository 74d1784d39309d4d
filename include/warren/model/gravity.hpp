// Side view: what the player can do, as figures that a designer measures in their game.
// docs/side-view.md says how, and what physics the proofs assume.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "warren/core/geometry.hpp"

namespace warren {

// All in tiles. A side-view recipe has a jump of 3 and a gap of 4 unless it is given others.
// Anywhere else, to set any of them is to ask for side view, and those two must be set.
struct Figures {
  std::optional<int> jump = {};  // A ledge this high can be mounted from standing; 1 to 16.
  std::optional<int> gap = {};   // A flat gap this wide is cleared from a ledge of one; 1 to 32.
  std::optional<int> jump_max = {};  // One higher is never mounted. Unset, `jump`.
  std::optional<int> gap_max = {};   // One wider is never cleared, with any run-up. Unset, `gap`.
  std::optional<int> height = {};    // Of the body; 1 or 2. Unset, 1.
  std::optional<int> fall = {};      // The longest safe fall from the top of the arc. Unset, any.
  std::optional<bool> drop_through = {};  // Whether platforms can be dropped through. Unset, not.
  std::optional<int> air_jumps = {};      // Further jumps in the air; 0 or 1. Unset, 0.

  friend bool operator==(const Figures&, const Figures&) = default;
};

// An item that changes the figures for good, such as {"wings", {.air_jumps = 1}}.
struct Ability {
  std::string item = {};  // The one that grants it.
  Figures figures = {};   // Only those that change. None may get worse, and `height` cannot change.
};

// A way from one place to another that the designer vouches for: a doubtful jump that the game does
// allow, or a move that Warren does not model, such as a spring.
struct OwnMove {
  // These two are tiles that the feet are in. The move goes one way only.
  Position from = {};
  Position to = {};
  std::string needs = {};  // An item, or none.
};

// The most items that a level's abilities and own moves may name.
inline constexpr int max_abilities = 6;

// What makes a dungeon a side-view level. South is down and `floor` is air. The legend's tiles
// named "platform", "ladder" and "spikes" are those things.
struct Gravity {
  Figures figures = {};                 // With no ability.
  std::vector<Ability> abilities = {};  // What items change of those.
  std::vector<OwnMove> moves = {};      // Ways that count as sure, whatever the figures.
};

// How a SideMove is made.
enum class SideMoveKind : std::uint8_t {
  walk,      // One tile sideways, onto or off a ladder too.
  climb,     // One tile up or down a ladder.
  fall,      // Off an edge or a ladder, or through a platform. It may drift sideways.
  jump,      // Up in its own column, across, and down. Or only up and down, for what hangs there.
  air_jump,  // The same, with a second jump in the air.
  own,       // An OwnMove.
  travel,    // By stairs or a portal.
};

// From one place to another. A place is the tile that the feet are in, on ground or on a ladder.
struct SideMove {
  SideMoveKind kind = SideMoveKind::walk;  // How it is made.
  // These two are the places where it begins and ends.
  Position from = {};
  Position to = {};
  int rise = 0;  // Of a jump: how far above `from` the way is clear. It need go no higher.

  friend bool operator==(const SideMove&, const SideMove&) = default;
};

}  // namespace warren
