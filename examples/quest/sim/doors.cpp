// The way from room to room. The game keeps no rules of locks: it asks warren::barrier, and changes
// its State only through warren::play, so what the solver proved holds for the player.
#include "sim/systems.hpp"

namespace quest {
namespace {

// Two thresholds back to back and half a tile more, at a pixel a step.
constexpr int passage_steps = 40;

bool go_through(Game& game, warren::LinkId link) {
  if (!warren::play(game.graph(), game.state, {warren::Action::go, link})) return false;
  game.events.push_back({.what = Happened::entered, .origin = place_of(game, game.state.room)});
  return true;
}

void start_passage(Game& game, warren::LinkId id) {
  const warren::Link& link = game.graph().links[id];
  const Side faces = game.graph().doors_of(link).front().faces;
  const warren::RoomId from = game.state.room;
  game.passage = {passage_steps, from == link.from ? faces : warren::opposite(faces), from,
                  link.other(from)};
  game.projectiles.clear();
  game.player.swing = 0;
  game.player.reeling = 0;
  game.player.facing = game.passage.way;
  load_room(game, game.passage.to);
}

void open_shutters(Game& game) {
  const auto here = [&](const auto& each) { return each.room == game.state.room; };
  const auto pressed = [&](const Object& object) {
    return object.role == warren::MarkerKind::floor_switch && here(object) &&
           box_round(object.at, body_radius).contains(game.player.at);
  };
  const bool open = game.graph().rooms[game.state.room].shutter == warren::Shutter::monsters
                        ? std::none_of(game.monsters.begin(), game.monsters.end(), here)
                        : std::any_of(game.objects.begin(), game.objects.end(), pressed);
  if (!open) return;
  game.memory.opened.insert(place_of(game, game.state.room));
  game.events.push_back({.what = Happened::opened, .at = game.player.at});
}

}  // namespace

bool shutters_down(const Game& game) {
  return game.graph().rooms[game.state.room].shutter != warren::Shutter::none &&
         !game.memory.opened.contains(place_of(game, game.state.room));
}

bool is_hidden(const Game& game, warren::LinkId link) {
  return game.graph().links[link].kind == warren::LinkKind::secret &&
         !game.memory.secrets.contains(link);
}

// A gate that is terrain has tiles of its own in place of a door's.
bool is_terrain(const Game& game, warren::LinkId id) {
  const warren::Link& link = game.graph().links[id];
  return !link.jumps() &&
         game.dungeon.tile(game.graph().doors_of(link).front().at) >= warren::Tile::first_custom &&
         link.needs.count > 0;
}

const ObjectKind& tool_for(const Game& game, warren::LinkId terrain) {
  return thing_of(game, game.graph().needs_of(game.graph().links[terrain]).front());
}

// Terrain that waits for its item to be thrown. An item that is not thrown is worn.
bool is_gap(const Game& game, warren::LinkId link) {
  return is_terrain(game, link) && !game.memory.spanned.contains(link) &&
         tool_for(game, link).thrown != nullptr;
}

// To hold the item is enough for Warren. The game also has the player throw it.
void span_gap(Game& game, Point cell, const ObjectKind& tool) {
  const warren::LinkId id = door_at(game, cell);
  if (id == warren::no_link || !is_gap(game, id) || &tool_for(game, id) != &tool) return;
  game.memory.spanned.insert(id);
  game.events.push_back({.what = Happened::revealed, .at = centre_of(cell), .link = id});
}

bool is_open(const Game& game, warren::LinkId link) {
  return !is_hidden(game, link) && !is_gap(game, link) && !shutters_down(game) &&
         warren::barrier(game.graph(), game.state, link, game.state.room) == warren::Barrier::none;
}

// Stairs and portals are links too, but they are floor to walk on.
warren::LinkId door_at(const Game& game, Point cell) {
  const bool in_room = game.room_at.get(cell, warren::no_room) != warren::no_room;
  return in_room ? warren::no_link : game.link_at.get(cell, warren::no_link);
}

void push_door(Game& game, warren::LinkId link) {
  if (is_hidden(game, link) || is_open(game, link)) return;
  const bool unlocked = !shutters_down(game) &&
                        warren::play(game.graph(), game.state, {warren::Action::unlock, link});
  game.events.push_back({.what = unlocked ? Happened::unlocked : Happened::refused,
                         .at = game.player.at + warren::direction(game.player.facing) * (tile / 2),
                         .link = link});
}

void strike_door(Game& game, Point cell) {
  const warren::LinkId link = door_at(game, cell);
  if (link == warren::no_link || !is_hidden(game, link)) return;
  game.memory.secrets.insert(link);
  game.events.push_back({.what = Happened::revealed, .at = centre_of(cell), .link = link});
}

bool take_stairs(Game& game) {
  const warren::LinkId id = game.link_at[tile_of(game.player.at)];
  if (id == warren::no_link || !game.graph().links[id].jumps()) return false;
  if (!is_open(game, id)) {
    push_door(game, id);
  } else if (go_through(game, id)) {
    const warren::Link& link = game.graph().links[id];
    const auto ends = game.graph().doors_of(link);
    game.player.at =
        centre_of((game.state.room == link.to ? ends.back() : ends.front()).at.point());
    load_floor(game);
  }
  return true;
}

void update_doors(Game& game) {
  const Point cell = tile_of(game.player.at);
  if (const warren::LinkId link = door_at(game, cell); link != warren::no_link) {
    game.doorway = link;
    if (game.by_screens()) return start_passage(game, link);
  }
  // The player is in a corridor's last room until all of them is in the next. So a door that
  // closes behind them never closes on them.
  const warren::RoomId room = game.room_at[cell];
  if (room != warren::no_room && room != game.state.room &&
      stands_on(game.player.at, [&](Point under) { return game.room_at[under] == room; })) {
    go_through(game, game.doorway);
  }
  if (shutters_down(game)) open_shutters(game);
}

void walk_passage(Game& game) {
  Passage& passage = game.passage;
  game.player.heading = warren::direction(passage.way) * pixel;
  game.player.at = game.player.at + game.player.heading;
  const Point left = camera_target(game) - game.camera;
  game.camera = game.camera + Point{left.x / passage.steps, left.y / passage.steps};
  if (--passage.steps > 0) return;
  go_through(game, game.doorway);
  unload_other_rooms(game);
  follow_endless(game);
  spread_scent(game);
  if (shutters_down(game)) open_shutters(game);
}

}  // namespace quest
