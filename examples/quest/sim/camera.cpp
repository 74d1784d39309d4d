// What is on screen, and what the player has seen.
#include "sim/systems.hpp"

namespace quest {

// The player is in the middle, unless that would show what lies outside the room or the map. A room
// of one slot is just a screen, so there the camera stands still.
Point camera_target(const Game& game) {
  const warren::RoomId room = game.passage.steps > 0 ? game.passage.to : game.state.room;
  const Rect limit =
      game.by_screens() ? game.graph().rooms[room].bounds.grown(1) : game.room_at.bounds();
  const auto follow = [](int at, int first, int last, int span) {
    return std::max(first * tile, std::min(at - span * tile / 2, (last - span) * tile));
  };
  return {follow(game.player.at.x, limit.x, limit.right(), screen_tiles.width),
          follow(game.player.at.y, limit.y, limit.bottom(), screen_tiles.height)};
}

void look_around(Game& game) {
  if (game.by_screens()) return;
  warren::field_of_view(warren::map_of(game.dungeon, game.floor), tile_of(game.player.at),
                        {.radius = 9}, game.view);
  auto& seen = game.memory.seen[static_cast<std::size_t>(game.floor)];
  for (const Point cell : game.view.tiles()) seen[cell] = 1;
}

}  // namespace quest
