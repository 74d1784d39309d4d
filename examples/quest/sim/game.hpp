// All that a game in progress is: plain data, which the systems in systems.hpp step forward.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include <warren/locks/options.hpp>
#include <warren/locks/play.hpp>
#include <warren/query/distance_map.hpp>
#include <warren/query/sight.hpp>

#include "sim/data.hpp"
#include "sim/events.hpp"

namespace quest {

enum class World : std::uint8_t {
  zelda,
  isaac,
  endless,
  bsp,
  caves,
  flow,
  temple,
  delve,
  campaign
};
inline constexpr std::array world_names = {"zelda", "isaac",  "endless", "bsp",     "caves",
                                           "flow",  "temple", "delve",   "campaign"};
inline constexpr int campaign_temples = 8;

struct Setup {
  World world = World::zelda;
  warren::Seed seed = 1;
  std::optional<int> rooms = {};  // For `zelda` and temples, which have their own defaults.
  int floors = 1;
  warren::LockOptions puzzle = {};  // For `zelda`.
  int shutters = 30;                // Percent of rooms.
  bool invulnerable = false;
  warren::Graph graph = {};  // For `flow`. With no rooms, the library's sample.
  bool furnish = false;
  int level = 1;  // For `campaign`: which of its temples.
};

// From the keyboard, a gamepad or the bot. A button is true only on the step that it goes down.
struct Input {
  Point move = {};  // -1, 0 or 1 each way.
  bool attack = false;
  bool use = false;  // Lift, throw, pull a lever, take the stairs, or else use an item.
  bool hint = false;
};

// Whatever has health.
struct Actor {
  const Creature* kind = nullptr;
  Point at = {};
  int health = 0;
  warren::RoomId room = warren::no_room;  // A monster never leaves its own.
  Place origin = {};
  int invulnerable = 0;  // Steps left.
  int reeling = 0;       // Steps left of being pushed by `knock`.
  Point knock = {};
  Point heading = {};  // Units a step.
  int timer = 0;       // Steps until it thinks again.
  int reload = 0;
  // The boss's own.
  enum class Phase : std::uint8_t { wait, cast, act } phase = Phase::wait;
  const BossAction* action = nullptr;
  Point dash_to = {};
  bool pursues = false;  // It is met before its lair, and cannot be hurt.

  [[nodiscard]] Rect hurtbox() const { return box_round(at, kind->radius); }
};

struct Player : Actor {
  Side facing = Side::south;
  int swing = 0;  // Steps left.
  const ObjectKind* carrying = nullptr;
  int coins = 0;
};

// Whatever lies on the floor.
struct Object {
  const ObjectKind* kind = nullptr;
  Point at = {};
  warren::MarkerKind role = warren::MarkerKind::loot;
  warren::Name name = warren::Name::none;  // Of a key, an item or a lever.
  warren::RoomId room = warren::no_room;
  Place origin = {};
};

struct Projectile {
  const ProjectileKind* kind = nullptr;
  Point at = {};
  Point velocity = {};
  int range = 0;                       // Units left.
  const ObjectKind* thrown = nullptr;  // Set if the player threw it. Others hurt only the player.

  [[nodiscard]] Rect hitbox() const { return box_round(at, 3 * pixel); }
};

// The walk under an arch from one screen to the next, during which all else stands still.
struct Passage {
  int steps = 0;  // Left.
  Side way = Side::north;
  warren::RoomId from = warren::no_room;
  warren::RoomId to = warren::no_room;
};

// What outlasts leaving a room.
struct Memory {
  std::set<Place> gone;                  // Markers taken, lifted or killed.
  std::set<Place> visited, opened;       // Rooms, and those whose shutters have opened.
  std::set<warren::LinkId> secrets;      // Found.
  std::set<warren::LinkId> spanned;      // Gates that a thrown item has cleared.
  std::vector<warren::Grid<char>> seen;  // Each floor's tiles, where the camera follows.
};

struct Feats {
  int doors = 0;
  bool hurt_here = false;
  std::vector<std::string> earned;
};

struct Message {
  std::string text;
  int steps = 0;                   // Left on screen.
  std::optional<Point> spot = {};  // A tile to point at.
};

enum class Outcome : std::uint8_t { playing, lost, won };

struct Game {
  const Data* data = nullptr;
  Setup setup = {};
  warren::Dungeon dungeon = {};
  warren::State state = {};  // The room, keys, items and toggles, as the solver takes them.
  warren::Random<> random{0};

  // The player's floor.
  int floor = 0;
  warren::Grid<warren::RoomId> room_at = {};
  warren::Grid<warren::LinkId> link_at = {};
  warren::Grid<char> blocked = {};  // By a prop.
  warren::FieldOfView view = {};
  warren::DistanceMap scent = {};  // Toward the player, over the tiles from `scent_corner`.
  Point scent_corner = {};

  Player player = {};
  std::vector<Actor> monsters = {};
  std::vector<Object> objects = {};
  std::vector<Projectile> projectiles = {};

  warren::LinkId doorway = warren::no_link;  // The link that the player last stood in.
  Passage passage = {};
  Point camera = {};  // The top left of the screen.
  Memory memory = {};
  Feats feats = {};
  Message message = {};
  std::vector<Event> events = {};  // Of the last step.
  Outcome outcome = Outcome::playing;
  int steps = 0;

  [[nodiscard]] const warren::Graph& graph() const { return dungeon.graph; }
  [[nodiscard]] warren::Tile tile_at(Point cell) const {
    return dungeon.tile(warren::on_floor(cell, floor));
  }
  // One room to a screen, or else a camera that follows.
  [[nodiscard]] bool by_screens() const { return dungeon.slot_size.width > 0; }
  [[nodiscard]] bool is_boss(const Actor& actor) const {
    return actor.kind == &data->boss.creature && !actor.pursues;
  }
};

// `data` must outlive the game.
warren::Result<Game> new_game(const Data& data, const Setup& setup);
Game game_in(warren::Dungeon dungeon, const Data& data, const Setup& setup);

// Whether it is a temple of a campaign, and not the last.
bool has_next_temple(const Game& game);
// Once `game` has ended: the next temple if it was won, or else the same again.
warren::Result<Game> go_on(const Game& game);

// A sixtieth of a second.
void step(Game& game, const Input& input);

}  // namespace quest
