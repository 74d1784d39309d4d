// What an audit can find wrong with a dungeon.
#pragma once

#include <cstdint>
#include <string>

#include "warren/model/records.hpp"

namespace warren {

// Which of the promises of `audit` is broken.
enum class FaultKind : std::uint8_t {
  malformed,         // An id or a position points at nothing, so nothing else was examined.
  open_wall,         // A walkable tile touches untouched rock or the border.
  rooms_joined,      // Two rooms join with every door shut.
  stray_floor,       // Floor that is in no room, and is not the corridor of exactly one link.
  bad_link,          // Doors are not drawn, have no link, or do not join just its two rooms.
  door_in_corner,    // A door cannot be walked straight through, or lacks a wall beside it.
  doors_touch,       // Doors of different links touch.
  out_of_reach,      // Floor, a door, a room or a marker cannot be reached by orthogonal steps.
  bad_marker,        // A marker is missing, or is not where the graph says.
  lake_joins_rooms,  // Water, lava or a pit joins rooms that a lock or a drop keeps apart.
  unread,            // In a level from an editor, something may be a wall, a lock or a way.
};

// One place where the tiles or the markers contradict the graph.
struct Fault {
  FaultKind kind = FaultKind::malformed;  // For a program, as the message is for people.
  Position at = {};                       // The tile to look at.
  std::string message = {};               // Says what is wrong, and where.

  friend bool operator==(const Fault&, const Fault&) = default;
};

}  // namespace warren
