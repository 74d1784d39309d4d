#pragma once

#include "warren/carve/dig_wall.hpp"
#include "warren/core/detail/message.hpp"
#include "warren/model/validate.hpp"

namespace warren {

WARREN_API Result<LinkId> dig_wall(Dungeon& dungeon, const DiggableWall& wall, LinkKind kind) {
  using namespace detail;
  if (auto ok = validate(dungeon); !ok) return ok.error();
  if (kind > LinkKind::secret)
    return fail(ErrorCode::bad_option, {"a dug wall becomes a door, an arch or a secret door"});
  const bool on_map = to_size(wall.at.floor) < dungeon.floors.size();
  const std::vector<DiggableWall> all =
      on_map ? diggable_walls(dungeon, wall.at.floor) : std::vector<DiggableWall>();
  if (!detail::is_among(wall, all))
    return malformed({"the wall at ", wall.at.point(), " on floor ", wall.at.floor,
                      " is not one that can be dug"});
  const std::array<Door, 2> doors = {
      {{wall.at, wall.faces},
       {on_floor(wall.at.point() + direction(wall.faces), wall.at.floor), wall.faces}}};
  for (const Door& door : View(doors.data(), to_size(wall.thickness)))
    tiles_on(dungeon, wall.at.floor)[door.at.point()] = threshold_of(kind);
  return dungeon.graph.add_link({.from = wall.from, .to = wall.to, .kind = kind},
                                {doors.data(), to_size(wall.thickness)});
}

}  // namespace warren
