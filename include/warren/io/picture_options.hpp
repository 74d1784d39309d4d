// What pictures may be asked to show.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "warren/io/document.hpp"
#include "warren/locks/state.hpp"

namespace warren {

// What the colour of a room shows.
enum class Tint : std::uint8_t {
  role,       // Room::role.
  tier,       // Room::tier.
  intensity,  // Room::intensity.
  none        // All rooms are alike.
};

// For SVG, DOT and pixels.
struct PictureOptions {
  Tint tint = Tint::role;  // What the colour of a room shows.
  // Whether to draw the steps that win. An error if there are none, but in side view, where it also
  // draws the trap or the doubtful jump.
  bool solution = false;
  bool legend = true;  // Whether to write the legend, the seed and each room's theme.
  // Pixels to a tile. If unset 12, or 24 if furnished; less if max_picture_pixels calls for it.
  std::optional<int> scale = {};
  SolveOptions solving = {};         // How the steps are found.
  bool ids = false;                  // Whether each room that has an id has it written above.
  std::vector<Position> marks = {};  // Tiles to point out, with numbers from 1.
};

}  // namespace warren
