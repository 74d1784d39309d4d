// Tells Warren's own templates from the game's, in a set that may hold both.
#pragma once

#include "warren/templates/built_in.hpp"

namespace warren::detail {

// A copy counts as one, until its size, roles or difficulty are changed.
inline bool is_built_in(const RoomTemplate& room) {
  const RoomTemplate* const own =
      (room.shape == "free" ? free_templates() : temple_templates()).find(room.name);
  return own != nullptr && own->size == room.size && own->roles == room.roles &&
         own->difficulty == room.difficulty;
}

}  // namespace warren::detail
