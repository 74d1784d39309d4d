// A dungeon that is to be one part of a larger map, and how it is copied there.
#pragma once

#include <vector>

#include "warren/model/validate.hpp"
#include "warren/templates/room_template.hpp"

namespace warren {

// One of the dungeons that join_zones sets out.
struct MapZone {
  Dungeon dungeon = {};  // Of one floor, and neither locked nor populated yet.
  int row = 0;           // From 0 at the top. Zones are listed in reading order.
  // For a template from stamp_template, its RoomTemplate::doorways. Such a zone is pinned: it gets
  // just one door, at one of these, and must be at an end of a row that has an unpinned zone.
  std::vector<Doorway> doorways = {};
};

}  // namespace warren
