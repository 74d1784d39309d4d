// What the data files define. Nothing in the code names a monster, a drop or a projectile.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <warren/populate/spawn_tables.hpp>

#include "sim/space.hpp"

namespace quest {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;

using Colour = std::uint32_t;  // 0xRRGGBB.

// A cell is a key of the palette, '.' for nothing, or '1' to '3' for shades of a Look's colour.
using Sprite = warren::Grid<char>;

struct Look {
  const Sprite* sprite = nullptr;
  Colour colour = 0xffffff;
};

enum class Element : std::uint8_t { blade, blunt, fire };

struct Attack {
  int damage = 1;  // For the hero, a point of health is half a heart.
  Element element = Element::blunt;
};

struct ProjectileKind {
  Look look;
  Attack attack;
  int speed = 0;  // Units a step.
  int range = 0;  // Units.
};

struct ObjectKind;
using Drops = warren::WeightedTable<const ObjectKind*>;  // Null is "nothing".

// A pickup, a prop, or the look of one of the dungeon's keys, items and levers.
struct ObjectKind {
  std::string title;
  Look look;
  int heals = 0;
  int coins = 0;
  bool blocks = false;
  bool glows = false;
  const ProjectileKind* thrown = nullptr;  // What it flies as, if it can be lifted.
  const Drops* drops = nullptr;            // When it breaks.
};

enum class Gait : std::uint8_t { still, wander, chase };

// The hero, a monster or the boss.
struct Creature {
  std::string title;
  Look look;
  int health = 1;
  int speed = 0;                    // Units a step.
  int radius = 0;                   // Of its hurtbox, in units.
  int recovery = 0;                 // Steps of invulnerability after a hit.
  Attack attack;                    // A monster's touch; the hero's sword.
  std::array<int, 3> resists = {};  // Percent of damage ignored, by Element. Below 0, a weakness.
  Gait gait = Gait::still;
  bool flies = false;  // Over pits and water.
  bool heavy = false;  // Never knocked back.
  const ProjectileKind* shoots = nullptr;
  int reload = 0;  // Steps between shots.
  const Drops* drops = nullptr;
};

struct BossAction {
  enum class Kind : std::uint8_t { walk, dash, shoot };
  Kind kind = Kind::walk;
  int cast = 0;   // Steps of warning before it.
  int wait = 0;   // Steps of rest after it.
  int tiles = 0;  // How far a walk or a dash goes.
  const ProjectileKind* projectile = nullptr;
  int count = 1;
  int spread = 0;  // Between shots, in 32nds of a circle.
};

struct Boss {
  Creature creature;
  int near_within = 0;  // Units.
  std::optional<warren::WeightedTable<BossAction>> when_near, when_far;
};

// Its parts point at each other, so it can be moved but not copied.
struct Data {
  Data() = default;
  Data(Data&&) = default;

  std::map<char, Colour> palette;
  ByName<Sprite> sprites;
  ByName<ProjectileKind> projectiles;
  ByName<ObjectKind> pickups, props, things;
  ByName<Drops> drops;
  ByName<Creature> monsters;
  Creature hero;
  Boss boss;
  warren::SpawnTables spawns;

  // A key, item or lever of the dungeon. One that the file does not list goes by "other".
  [[nodiscard]] const ObjectKind& thing(std::string_view name) const;
};

struct TextFile {
  std::string name;  // For messages.
  std::string text;
};

warren::Result<TextFile> read_text(const std::string& path);

// An error names the file, the place in it and what would be right.
warren::Result<Data> parse_data(const TextFile& rules, const TextFile& art);

// The folder of the game's own quest.json and art.json.
std::string data_folder();
warren::Result<Data> load_data(const std::string& rules_path, const std::string& art_path);

}  // namespace quest
