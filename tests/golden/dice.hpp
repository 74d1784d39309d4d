// Random values for the options that recipes share. A change to any draw here changes every random
// row, so a new option gets new rows with draws of their own. Two draws are never side by side in
// one expression, where their order would be the compiler's choice.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "drawn_rooms.hpp"

namespace golden {

class Dice : public Random<> {
 public:
  using Random::Random;

  template <class T>
  T one_of(std::initializer_list<T> all) {
    return all.begin()[below(static_cast<std::uint32_t>(all.size()))];
  }

  // Often at an end of its range, and now and then just past one.
  int percent() {
    if (below(300) == 0) return one_of({-1, 101});
    return chance(30) ? one_of({0, 100}) : between(0, 100);
  }

  // Leans toward `least`, where the odd cases are and the maps are quick.
  int low(int least, int most) {
    const int bound = between(least, most);
    return chance(50) ? bound : between(least, bound);
  }

  std::optional<int> unset_or(int value) {
    return chance(40) ? std::nullopt : std::optional(value);
  }

  Size size(int least, Size most) {
    const int width = between(least, most.width);
    const int height = between(least, most.height);
    return chance(75) ? Size{width, height} : Size{height, width};
  }
};

// Gates of every kind, about `gates` of them at most.
inline LockOptions any_puzzle(Dice& dice, int gates) {
  LockOptions puzzle;
  if (dice.chance(15)) return puzzle;
  const auto share = [&](int most) {
    const int count = dice.between(0, std::clamp(gates, 0, most));
    gates -= count;
    return count;
  };
  if (dice.chance(70)) puzzle.boss_key = share(1) == 1;
  for (int i = share(2); i > 0; --i) puzzle.items.push_back("tool" + std::to_string(i));
  puzzle.locks = dice.unset_or(share(8));
  puzzle.toggle_gates = dice.unset_or(share(4));
  for (int i = share(2); i > 0; --i) puzzle.held.push_back("gift" + std::to_string(i));
  puzzle.side_rooms = dice.unset_or(dice.percent());
  puzzle.shortcuts = dice.unset_or(dice.percent());
  puzzle.drops = dice.unset_or(dice.percent());
  return puzzle;
}

inline SpawnTable any_spawn_table(Dice& dice) {
  SpawnTable table;
  table.kind = dice.one_of({MarkerKind::monster, MarkerKind::loot, MarkerKind::prop});
  if (dice.chance(25)) table.roles = {"start"};
  for (const char* role : {"Boss", "treasure", "shop", "secret", "junction", "library"}) {
    if (dice.chance(40)) table.roles.emplace_back(role);
  }
  if (dice.chance(25)) table.least_depth = dice.between(0, 3);
  if (dice.chance(25)) table.most_depth = dice.between(3, 6);
  if (dice.chance(25)) table.least_intensity = dice.between(0, 50);
  if (dice.chance(25)) table.most_intensity = dice.between(50, 100);
  if (dice.chance(40)) table.chance = dice.between(0, 100);
  table.least_budget = dice.between(0, 3);
  table.most_budget = dice.low(3, 12);
  if (dice.chance(30)) table.per_tiles = dice.between(20, 200);
  for (int i = dice.between(1, 4); i > 0; --i) {
    Spawn spawn{.name = "spawn" + std::to_string(i)};
    spawn.weight = dice.between(i == 1 ? 1 : 0, 9);
    spawn.cost = dice.low(1, 3);
    spawn.blocks = dice.chance(40);
    spawn.value = dice.between(-3, 3);
    table.spawns.push_back(spawn);
  }
  return table;
}

inline PopulateOptions any_content(Dice& dice) {
  static const std::vector<SpawnTables> stock = [] {
    Dice own(Seed("spawns"));
    std::vector<SpawnTables> all;
    while (all.size() < 40) {
      std::vector<SpawnTable> tables;
      for (int i = own.between(1, 4); i > 0; --i) tables.push_back(any_spawn_table(own));
      all.push_back(made(SpawnTables::make(tables)));
    }
    return all;
  }();
  PopulateOptions options;
  if (dice.chance(60)) options.spawns = &dice.pick(stock);
  if (dice.chance(50)) options.shutters = dice.percent();
  return options;
}

inline const TemplateSet* any_templates(Dice& dice) {
  if (dice.chance(40)) return nullptr;
  return dice.one_of({&square_rooms(), &square_rooms(), &cramped_rooms(), &many_rooms()});
}

inline std::vector<int> any_rerolls(Dice& dice, int rooms) {
  std::vector<int> rerolls;
  while (dice.chance(45)) rerolls.push_back(dice.low(0, rooms));
  return rerolls;
}

inline std::vector<SpecialRoom> any_specials(Dice& dice) {
  std::vector<SpecialRoom> specials;
  while (dice.chance(65)) {
    SpecialRoom room;
    room.role = dice.one_of({"shop", "treasure", "library", "arcade"});
    room.placement = dice.one_of({Placement::farthest, Placement::nearest, Placement::anywhere});
    if (dice.chance(50)) room.chance = dice.percent();
    room.key = dice.one_of({"", "gold", "red"});
    specials.push_back(room);
  }
  return specials;
}

inline RoomStyle any_room_style(Dice& dice) {
  RoomStyle style;
  style.least_side = dice.low(3, 6);
  style.most_side = style.least_side + dice.between(0, 12);
  style.aspect = dice.low(100, 500);
  if (dice.chance(50)) style.round = dice.between(0, 100);
  if (dice.chance(50)) style.caves = dice.between(0, 100 - style.round);
  return style;
}

inline int any_corridor_width(Dice& dice) { return dice.one_of({1, 1, 1, 1, 1, 2, 2, 2, 3, 4}); }

inline CaveRule any_cave_rule(Dice& dice) {
  CaveRule rule;
  if (dice.chance(40)) rule.birth = dice.between(0, 9);
  if (dice.chance(40)) rule.survival = dice.between(0, 9);
  return rule;
}

inline CaveStyle any_cave_style(Dice& dice) {
  CaveStyle style;
  if (dice.chance(25)) style.method = CaveMethod::walk;
  style.fill = dice.chance(70) ? dice.between(40, 62) : dice.percent();
  style.rule = any_cave_rule(dice);
  style.steps = dice.between(0, 5);
  style.tunnels = dice.chance(70);
  style.least_cavern = dice.low(1, 30);
  style.dig = dice.between(15, 80);
  return style;
}

inline MazeStyle any_maze_style(Dice& dice) {
  MazeStyle style;
  style.winding = dice.percent();
  if (dice.chance(60)) style.braid = dice.percent();
  return style;
}

}  // namespace golden
