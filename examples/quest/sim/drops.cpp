// What the dead and the broken leave behind.
#include <warren/query/free_spot.hpp>

#include "sim/systems.hpp"

namespace quest {

void drop_loot(Game& game) {
  for (const Event& event : game.events) {
    const Drops* table = nullptr;
    if (event.what == Happened::killed) table = event.creature->drops;
    if (event.what == Happened::broke && event.object != nullptr) table = event.object->drops;
    const ObjectKind* drop = table != nullptr ? table->draw(game.random) : nullptr;
    if (drop == nullptr) continue;

    // A bat may die over a pit, and a pot may break in a doorway.
    const auto floor = warren::map_of(game.room_at.size(), [&](Point cell) {
      return game.room_at[cell] != warren::no_room && game.blocked[cell] == 0;
    });
    if (const auto cell = warren::nearest_free(floor, tile_of(event.at))) {
      game.objects.push_back({.kind = drop, .at = centre_of(*cell), .room = game.room_at[*cell]});
    }
  }
}

}  // namespace quest
