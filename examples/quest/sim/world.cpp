// Asks Warren for a dungeon. This is the only file that knows one recipe from another.
#include <warren/warren.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

static_assert(screen_tiles == warren::default_slot_size);

// Rooms of an endless dungeon kept to each side of the player's: as many as the minimap shows.
constexpr int window_reach = 3;

warren::Result<warren::Dungeon> generate(const Data& data, const Setup& setup,
                                         warren::Coordinates middle) {
  warren::PopulateOptions content = {.spawns = &data.spawns, .shutters = setup.shutters};
  content.furnish = setup.furnish;
  switch (setup.world) {
    case World::zelda:
      return warren::zelda({.rooms = setup.rooms.value_or(25),
                            .floors = setup.floors,
                            .puzzle = setup.puzzle,
                            .content = content},
                           setup.seed);
    case World::isaac:
      return warren::isaac({.depth = 3, .puzzle = {.boss_key = true}, .content = content},
                           setup.seed);
    case World::endless:
      return warren::endless({.at = {middle.x - window_reach, middle.y - window_reach},
                              .slots = {2 * window_reach + 1, 2 * window_reach + 1},
                              .content = content},
                             setup.seed);
    case World::bsp:
      return warren::bsp({.size = {64, 48},
                          .room = {.least_side = 5},
                          .puzzle = {.locks = 2, .boss_key = true, .toggle_gates = 1},
                          .content = content},
                         setup.seed);
    case World::flow:
      return warren::flow({.graph = setup.graph, .layout = {.portals = true}, .content = content},
                          setup.seed);
    case World::temple:
      return warren::temple(
          {.rooms = setup.rooms.value_or(30), .floors = setup.floors, .content = content},
          setup.seed);
    case World::campaign:
      content.run = warren::RunLevel{setup.level, campaign_temples};
      return warren::temple(
          {.rooms = setup.rooms.value_or(30),
           .floors = setup.floors,
           .items = {"hookshot:chasm", "bombs:wall", "flippers:water", "bow:eye", "lantern:web",
                     "hammer:boulder", "boots:embers", "mirror:beam"},
           .content = content},
          setup.seed);
    case World::delve:
      return warren::delve({.size = warren::Size{64, 44},
                            .floors = setup.floors,
                            .puzzle = {.locks = 2, .boss_key = true},
                            .content = content},
                           setup.seed);
    case World::caves: break;
  }
  return warren::caves(
      {.size = {64, 48}, .content = {.spawns = &data.spawns, .furnish = setup.furnish}},
      setup.seed);
}

// A dungeon is plain data, so the game adds markers of its own. A nameless monster is the boss.
void add_bosses(warren::Dungeon& dungeon) {
  std::vector<warren::Room>& rooms = dungeon.graph.rooms;
  const auto add = [&](warren::RoomId room, warren::Position at) {
    dungeon.markers.push_back({.kind = warren::MarkerKind::monster, .room = room, .at = at});
    if (rooms.size() > 1) rooms[room].shutter = warren::Shutter::monsters;
  };
  for (warren::Room& room : rooms) {
    if (dungeon.graph.names[room.role] == "miniboss") room.shutter = warren::Shutter::monsters;
    // The player must be free to flee.
    if (dungeon.graph.names[room.role] == "ambush") room.shutter = warren::Shutter::none;
  }
  if (const warren::Marker* goal = dungeon.find(warren::MarkerKind::goal)) {
    return add(goal->room, goal->at);
  }
  for (warren::RoomId room = 0; room < rooms.size(); ++room) {
    if (rooms[room].role == warren::Name::boss) add(room, rooms[room].at);
  }
}

}  // namespace

warren::Result<warren::Dungeon> make_dungeon(const Data& data, const Setup& setup,
                                             warren::Coordinates middle) {
  auto dungeon = generate(data, setup, middle);
  if (dungeon) add_bosses(*dungeon);
  return dungeon;
}

// Makes a new window with the player's room in its middle. Windows agree where they overlap, so
// nothing on screen changes.
void follow_endless(Game& game) {
  const std::optional<warren::Coordinates> window = game.dungeon.window;
  if (!window) return;
  const Point slot = game.graph().slots_of(game.graph().rooms[game.state.room]).front().cell;
  // These options worked for the first window, so they work for all.
  game.dungeon = *make_dungeon(*game.data, game.setup, {window->x + slot.x, window->y + slot.y});
  const warren::Size size = game.dungeon.slot_size;
  const Point shift = {(window_reach - slot.x) * size.width, (window_reach - slot.y) * size.height};
  game.player.at = game.player.at + shift * tile;
  game.state.room = static_cast<warren::RoomId>(game.graph().rooms.size() / 2);
  load_floor(game);
}

}  // namespace quest
