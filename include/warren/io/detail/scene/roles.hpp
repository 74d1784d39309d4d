// What a kit must know of each role.
#pragma once

#include "warren/scene/detail/storey.hpp"

namespace warren::detail::building {

constexpr bool is_used_by(PieceRole role, WallStyle walls) {
  if (role < PieceRole::wall || role > PieceRole::quarter) return true;
  return walls == (role == PieceRole::wall  ? WallStyle::fill
                   : role <= PieceRole::cap ? WallStyle::edge
                                            : WallStyle::line);
}

// Whether a level has no hole without it.
constexpr bool is_trim(PieceRole role) {
  return role == PieceRole::ceiling || role == PieceRole::frame || role == PieceRole::secret ||
         (role >= PieceRole::inner && role <= PieceRole::cap);
}

// Whether the plain kit supplies it. It gives no clue to a secret door.
constexpr bool has_plain(PieceRole role) { return role != PieceRole::secret; }

// Whether a piece that has a link is there only while that is shut.
constexpr bool is_leaf(PieceRole role) {
  return role != PieceRole::frame && role != PieceRole::bridge && role != PieceRole::stairs &&
         role != PieceRole::ladder && role != PieceRole::pad;
}

}  // namespace warren::detail::building
