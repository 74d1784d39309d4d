// Turns Warren's markers into monsters and objects. The dungeon itself never changes: a room
// "remembers" because markers that are gone are skipped when it is loaded again.
#include <warren/query/link_map.hpp>
#include <warren/query/room_map.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

const ObjectKind& kind_of(const Game& game, const warren::Marker& marker) {
  const Data& data = *game.data;
  const std::string name(game.graph().names[marker.name]);
  switch (marker.kind) {
    case warren::MarkerKind::loot: return data.pickups.at(name);
    case warren::MarkerKind::prop: return data.props.at(name);
    case warren::MarkerKind::goal: return data.thing("goal");
    default: return thing_of(game, marker.name);
  }
}

void spawn(Game& game, const warren::Marker& marker) {
  if (is_furniture(game, marker)) {
    if (marker.blocks) game.blocked.fill(marker.area(), 1);
    return;
  }
  const Place origin = place_of(game, marker.at, marker.kind);
  if (marker.kind == warren::MarkerKind::start || game.memory.gone.contains(origin)) return;
  const Data& data = *game.data;
  const std::string name(game.graph().names[marker.name]);
  const Point at = centre_of(marker.at.point());
  if (marker.kind == warren::MarkerKind::monster) {
    // The pursuer is the boss. It goes back to its lair once the player has the temple's item.
    const bool pursues = name == "pursuer" && game.graph().names[game.graph().story] == "pursuit";
    if (pursues && has_new_item(game)) return;
    const Creature& kind = name.empty() || pursues ? data.boss.creature : data.monsters.at(name);
    Actor monster = {&kind, at, kind.health, marker.room, origin};
    monster.pursues = pursues;
    monster.timer = game.random.between(20, 50);  // A moment for the player to take the room in.
    monster.reload = 40 + game.random.between(0, kind.reload);
    game.monsters.push_back(monster);
    return;
  }
  game.objects.push_back(
      {&kind_of(game, marker), at, marker.kind, marker.name, marker.room, origin});
  if (marker.blocks) game.blocked[marker.at.point()] = 1;
}

}  // namespace

// Props and loot that the game has no rules for. They only stand there.
bool is_furniture(const Game& game, const warren::Marker& marker) {
  const bool prop = marker.kind == warren::MarkerKind::prop;
  if (!prop && marker.kind != warren::MarkerKind::loot) return false;
  const std::string name(game.graph().names[marker.name]);
  return marker.size != warren::Size{1, 1} ||
         !(prop ? game.data->props : game.data->pickups).contains(name);
}

Place place_of(const Game& game, warren::Position at, warren::MarkerKind kind) {
  const warren::Coordinates window = game.dungeon.window.value_or(warren::Coordinates{});
  const warren::Size slot = game.dungeon.slot_size;
  return {window.x * slot.width + at.x, window.y * slot.height + at.y, at.floor, kind};
}

Place place_of(const Game& game, warren::RoomId room) {
  return place_of(game, game.graph().rooms[room].at, {});
}

// Where each room is a screen, only the player's is loaded. Elsewhere the whole floor is.
void load_floor(Game& game) {
  game.floor = game.graph().rooms[game.state.room].at.floor;
  game.room_at = warren::room_map(game.dungeon, game.floor);
  game.link_at = warren::link_map(game.dungeon, game.floor);
  game.blocked.reset(game.room_at.size());
  game.monsters.clear();
  game.objects.clear();
  game.projectiles.clear();
  for (const warren::Marker& marker : game.dungeon.markers) {
    if (game.by_screens() ? marker.room == game.state.room : marker.at.floor == game.floor) {
      spawn(game, marker);
    }
  }
  game.camera = camera_target(game);
  look_around(game);
  spread_scent(game);
}

void load_room(Game& game, warren::RoomId room) {
  for (const warren::Marker& marker : game.dungeon.markers) {
    if (marker.room == room) spawn(game, marker);
  }
}

void unload_other_rooms(Game& game) {
  const auto elsewhere = [&](const auto& each) { return each.room != game.state.room; };
  std::erase_if(game.monsters, elsewhere);
  std::erase_if(game.objects, elsewhere);
}

void remember(Game& game) {
  for (const Event& event : game.events) {
    if (event.what == Happened::entered) game.memory.visited.insert(event.origin);
    const bool gone = event.what == Happened::killed || event.what == Happened::taken ||
                      event.what == Happened::lifted;
    if (gone && event.origin.floor >= 0) game.memory.gone.insert(event.origin);
  }
}

}  // namespace quest
