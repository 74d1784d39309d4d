// The systems, one to a file, and what each offers to the others and to drawing.
#pragma once

#include "sim/game.hpp"

namespace quest {

// world.cpp: asks Warren for a dungeon.
warren::Result<warren::Dungeon> make_dungeon(const Data& data, const Setup& setup,
                                             warren::Coordinates middle = {});
void follow_endless(Game& game);

// things.cpp: what a key, an item or a lever is to the player.
const ObjectKind& thing_of(const Game& game, warren::Name name);
bool is_latch(const Game& game, warren::Name name);
bool holds(const Game& game, warren::Name item);
bool has_new_item(const Game& game);
warren::Name wanted_item(const Game& game, const warren::Link& link);

// rooms.cpp: turns markers into monsters and objects, and remembers what became of them.
bool is_furniture(const Game& game, const warren::Marker& marker);
Place place_of(const Game& game, warren::Position at, warren::MarkerKind kind);
Place place_of(const Game& game, warren::RoomId room);
void load_floor(Game& game);
void load_room(Game& game, warren::RoomId room);
void unload_other_rooms(Game& game);
void remember(Game& game);

// doors.cpp: locks, shutters, secret doors, chasms, stairs, and the way from room to room.
bool shutters_down(const Game& game);
bool is_hidden(const Game& game, warren::LinkId link);
bool is_terrain(const Game& game, warren::LinkId id);
const ObjectKind& tool_for(const Game& game, warren::LinkId terrain);
bool is_gap(const Game& game, warren::LinkId link);
void span_gap(Game& game, Point cell, const ObjectKind& tool);
bool is_open(const Game& game, warren::LinkId link);
warren::LinkId door_at(const Game& game, Point cell);
void push_door(Game& game, warren::LinkId link);
void strike_door(Game& game, Point cell);
bool take_stairs(Game& game);
void update_doors(Game& game);
void walk_passage(Game& game);

// player.cpp: walking, the sword, lifting and throwing.
inline constexpr int swing_steps = 14;
bool player_can_stand(const Game& game, Point cell);
Rect sword_box(Point at, Side facing);
std::optional<Rect> hitbox(const Player& player);
void update_player(Game& game, const Input& input);

// objects.cpp: keys, items, levers, switches, pickups and the relic.
const Object* lever_in_reach(const Game& game);
bool pull_lever(Game& game);
bool is_guarded(const Game& game);
void touch_objects(Game& game);

// combat.cpp: the one way that anything gets hurt. Returns whether the hit landed.
bool damage(Game& game, Actor& target, Attack attack, Point from,
            const ProjectileKind* projectile = nullptr);
void update_combat(Game& game);

// monsters.cpp
bool is_awake(const Game& game, const Actor& monster);
bool monster_can_stand(const Game& game, const Actor& monster, Point cell);
Point chase(const Game& game, const Actor& monster);
void spread_scent(Game& game);
void update_monsters(Game& game);

// boss.cpp
void update_boss(Game& game, Actor& boss);

// projectiles.cpp
void launch(Game& game, const ProjectileKind& kind, Point from, Point way,
            const ObjectKind* thrown = nullptr);
void update_projectiles(Game& game);

// camera.cpp: what is on screen, and what has been seen.
inline constexpr warren::Size screen_tiles = {13, 9};
Point camera_target(const Game& game);
void look_around(Game& game);

// hint.cpp: the solver's next step, as words and a tile.
std::optional<Point> shutter_spot(const Game& game);
std::optional<Point> goal_spot(const Game& game);
Point spot_for(const Game& game, const warren::Step& step);
Message hint(const Game& game);

// These only read events: drops.cpp, achievements.cpp and messages.cpp.
void drop_loot(Game& game);
void award_feats(Game& game);
void write_messages(Game& game);

}  // namespace quest
