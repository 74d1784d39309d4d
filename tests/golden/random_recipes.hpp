// One case of each recipe, over random options. Some of the options are refused.
#pragma once

#include "dice.hpp"

namespace golden {

inline std::uint64_t random_slots(Dice& dice, Seed seed) {
  SlotsOptions options;
  options.slots = dice.size(1, {9, 6});
  options.floors = dice.one_of({1, 1, 1, 2, 3});
  const int space = options.slots.width * options.slots.height * options.floors;
  options.rooms = dice.between(1, std::clamp(space + 1, 1, 26));
  options.loops = dice.percent();
  options.sprawl = dice.percent();
  options.slot_size = dice.size(5, {11, 8});
  options.puzzle = any_puzzle(dice, options.rooms - options.floors);
  options.content = any_content(dice);
  return outcome(slots(options, seed));
}

inline std::uint64_t random_rooms(Dice& dice, Seed seed) {
  RoomsOptions options;
  options.size = dice.size(10, {70, 40});
  options.room = any_room_style(dice);
  options.corridor_width = any_corridor_width(dice);
  const int plot = options.room.least_side + 2 * options.corridor_width + 2;
  const int plots = (options.size.width / plot) * (options.size.height / plot);
  options.rooms = dice.between(1, std::clamp(plots + 1, 1, 18));
  options.loops = dice.percent();
  options.puzzle = any_puzzle(dice, options.rooms - 1);
  options.content = any_content(dice);
  return outcome(rooms(options, seed));
}

inline std::uint64_t random_bsp(Dice& dice, Seed seed) {
  BspOptions options;
  options.size = dice.size(10, {70, 44});
  options.least_leaf = dice.between(2, 12);
  options.most_leaf = dice.between(0, 30);
  options.room = any_room_style(dice);
  options.corridor_width = any_corridor_width(dice);
  options.loops = dice.percent();
  options.puzzle = any_puzzle(dice, options.size.width * options.size.height / 400);
  options.content = any_content(dice);
  return outcome(bsp(options, seed));
}

inline std::uint64_t random_zelda(Dice& dice, Seed seed) {
  ZeldaOptions options;
  options.rooms = dice.low(1, 42);
  if (dice.chance(30)) options.slots = dice.size(2, {9, 6});
  options.floors = dice.one_of({1, 1, 1, 2, 3});
  options.loops = dice.percent();
  options.sprawl = dice.percent();
  if (dice.chance(70)) options.puzzle = any_puzzle(dice, options.rooms / 2);
  options.hookshot = dice.chance(70);
  options.templates = any_templates(dice);
  options.rerolls = any_rerolls(dice, options.rooms);
  options.content = any_content(dice);
  return outcome(zelda(options, seed));
}

inline std::uint64_t random_isaac(Dice& dice, Seed seed) {
  IsaacOptions options;
  options.rooms = dice.unset_or(dice.low(6, 36));
  options.depth = dice.low(1, 6);
  options.templates = any_templates(dice);
  options.large_rooms = dice.percent();
  const bool has_large = options.templates == nullptr || options.templates == &square_rooms();
  if (!has_large && dice.chance(90)) options.large_rooms = 0;
  options.loops = dice.percent();
  if (dice.chance(70)) options.specials = any_specials(dice);
  options.secret_room = dice.chance(75);
  options.puzzle = any_puzzle(dice, options.rooms.value_or(8) / 2);
  options.rerolls = any_rerolls(dice, options.rooms.value_or(8));
  options.content = any_content(dice);
  return outcome(isaac(options, seed));
}

inline std::int64_t any_coordinate(Dice& dice) {
  if (dice.chance(60)) return dice.between(-3, 1);
  if (dice.chance(20)) return dice.one_of<std::int64_t>({INT64_MIN, INT64_MAX - 3});
  const std::int64_t scale = std::int64_t{1} << dice.between(0, 50);
  return scale * dice.between(-300, 300) - 1;
}

inline std::uint64_t random_endless(Dice& dice, Seed seed) {
  EndlessOptions options;
  options.at.x = any_coordinate(dice);
  options.at.y = any_coordinate(dice);
  options.slots = dice.size(1, {5, 3});
  options.loops = dice.percent();
  options.templates = any_templates(dice);
  options.content = any_content(dice);
  return outcome(endless(options, seed));
}

inline std::uint64_t random_caves(Dice& dice, Seed seed) {
  CavesOptions options;
  options.size = dice.size(4, dice.one_of<Size>({{12, 12}, {50, 36}, {50, 36}, {140, 16}}));
  options.cave = any_cave_style(dice);
  options.content = any_content(dice);
  return outcome(caves(options, seed));
}

inline std::uint64_t random_maze(Dice& dice, Seed seed) {
  MazeOptions options;
  options.size = dice.size(5, {46, 30});
  options.maze = any_maze_style(dice);
  if (dice.chance(60)) options.trim = dice.percent();
  if (dice.chance(70)) {
    options.rooms = dice.between(1, 1 + options.size.width * options.size.height / 90);
    options.least_side = dice.low(3, 5);
    options.most_side = dice.between(options.least_side, 11);
    options.loops = dice.unset_or(dice.percent());
    options.puzzle = any_puzzle(dice, options.rooms);
  }
  options.content = any_content(dice);
  return outcome(maze(options, seed));
}

inline std::uint64_t random_mixed(Dice& dice, Seed seed) {
  MixedOptions options;
  options.size = dice.size(32, {70, 44});
  options.room_zones = dice.between(0, 2);
  options.cave_zones = dice.low(0, 2);
  options.maze_zones = dice.between(0, 1);
  options.crypt_zones = dice.low(0, 2);
  options.round = dice.percent();
  options.cave = any_cave_style(dice);
  options.maze = any_maze_style(dice);
  options.trim = dice.percent();
  options.loops = dice.percent();
  if (dice.chance(40)) {
    options.templates = &square_rooms();
    for (const char* name : {"throne", "cell", "gate", "attic", "crypt"}) {
      if (dice.chance(30)) options.pins.emplace_back(name);
    }
  } else if (dice.chance(25)) {
    options.pins.emplace_back(dice.one_of({"arena", "vault", "lair"}));
  }
  options.puzzle = any_puzzle(dice, options.room_zones + options.crypt_zones);
  options.content = any_content(dice);
  return outcome(mixed(options, seed));
}

}  // namespace golden
