// The samples furnish a crypt under a candle works. The deeper rooms are the better guarded.
// They are part of what a seed gives, so they never change.
#pragma once

#include "warren/populate/spawn_tables.hpp"

namespace warren::detail::sample_tables {

using Tables = std::vector<SpawnTable>;

// Spawns are {name, weight, cost, blocks, value}. Dear monsters need the budget of a tense room.
inline std::vector<Spawn> vermin() {
  return {{"wax_rat", 6}, {"soot_moth", 4}, {"wick_crawler", 3}, {"tallow_slug", 2, 2}};
}
inline std::vector<Spawn> wardens() {
  return {{"soot_moth", 4},
          {"cinder_imp", 5},
          {"bone_chandler", 4, 2},
          {"lantern_hound", 3, 2},
          {"brass_snuffer", 2, 3}};
}
inline std::vector<Spawn> small_change() {
  return {{"copper_bit", 6, 1, false, 1},
          {"candle_stub", 3},
          {"honey_cake", 2},
          {"silver_bit", 1, 1, false, 5}};
}
inline std::vector<Spawn> clutter() {
  return {{"clay_pot", 6, 1, true}, {"wax_vat", 1, 2, true}, {"cobweb", 2}, {"spilt_wax", 1}};
}

// Exactly `count` in every room of the role.
inline SpawnTable always(MarkerKind kind, const char* role, int count, std::vector<Spawn> spawns) {
  return {.kind = kind,
          .roles = {role},
          .least_budget = count,
          .most_budget = count,
          .spawns = std::move(spawns)};
}

// A ware's value is its price.
inline Tables with_special_rooms(const Tables& ordinary) {
  using enum MarkerKind;
  Tables all = {
      always(monster, "boss", 1, {{"mother_tallow"}, {"the_last_lamplighter"}, {"moth_regent"}}),
      always(loot, "treasure", 1, {{"everlit_taper", 2}, {"moth_wing_cloak", 2}, {"amber_heart"}}),
      always(loot, "shop", 3,
             {{"honey_cake", 3, 1, false, 3},
              {"lamp_oil", 3, 1, false, 5},
              {"blasting_candle", 2, 1, false, 7},
              {"smoked_glass_map", 1, 1, false, 15}}),
      always(loot, "secret", 2, {{"silver_bit", 4, 1, false, 5}, {"blasting_candle", 2}}),
  };
  all.insert(all.end(), ordinary.begin(), ordinary.end());
  return all;
}

// The budgets are for `tiles` of floor.
inline Tables ordinary_rooms(int tiles) {
  return {
      {.most_intensity = 49,
       .chance = 85,
       .most_budget = 5,
       .per_tiles = tiles,
       .spawns = vermin()},
      {.least_intensity = 50, .most_budget = 7, .per_tiles = tiles, .spawns = wardens()},
      {.kind = MarkerKind::loot,
       .chance = 30,
       .most_budget = 2,
       .per_tiles = tiles,
       .spawns = small_change()},
      {.kind = MarkerKind::prop,
       .roles = {"normal", "start", "treasure", "secret"},
       .chance = 55,
       .least_budget = 2,
       .most_budget = 3,
       .per_tiles = tiles,
       .spawns = clutter()},
  };
}

inline Tables screen_spawns() { return with_special_rooms(ordinary_rooms(70)); }

inline Tables screen_spawns_with_gold_keys() {
  Tables all = screen_spawns();
  all.push_back(always(MarkerKind::loot, "normal", 1, {{"gold_key"}}));
  all.back().chance = 25;
  return all;
}

// A cave is one room, which a chance would leave bare or not as a whole. So here it is the budget
// that makes things rare.
inline Tables area_spawns() {
  Tables ordinary = ordinary_rooms(90);
  for (SpawnTable& table : ordinary) {
    table.per_tiles = table.per_tiles * 100 / table.chance;
    table.chance = 100;
  }
  return with_special_rooms(ordinary);
}

inline Tables with_miniboss(Tables all) {
  all.push_back(
      always(MarkerKind::monster, "miniboss", 1, {{"wick_warden"}, {"the_snuffer_twins"}}));
  all.push_back(always(MarkerKind::prop, "hub", 4, clutter()));
  return all;
}

// Nothing blocks, and the budgets are for a room's ground.
inline Tables side_spawns() {
  using enum MarkerKind;
  return with_special_rooms({
      always(loot, "treasure", 3, small_change()),
      {.most_intensity = 49, .most_budget = 4, .per_tiles = 40, .spawns = vermin()},
      {.least_intensity = 50, .most_budget = 6, .per_tiles = 40, .spawns = wardens()},
      {.kind = loot, .chance = 70, .most_budget = 3, .per_tiles = 40, .spawns = small_change()},
  });
}

// Vermin run in packs near the way in. Wardens come further on, and stand over whatever is worth
// having.
inline Tables delve_spawns() {
  using enum MarkerKind;
  std::vector<Spawn> packs = vermin();
  packs[0].pack = {2, 4};
  packs[1].pack = {1, 3};
  const std::vector<std::string> anywhere = {"normal", "junction"};
  return with_special_rooms({
      always(loot, "vault", 3,
             {{"silver_bit", 4, 1, false, 5}, {"everlit_taper"}, {"amber_heart"}}),
      {.kind = loot, .chance = 35, .most_budget = 2, .spawns = small_change()},
      {.roles = {"normal", "vault"},
       .chance = 60,
       .most_budget = 3,
       .spawns = wardens(),
       .guards = true},
      {.roles = anywhere,
       .most_intensity = 65,
       .least_budget = 3,
       .most_budget = 5,
       .per_tiles = 150,
       .spawns = packs,
       .by_distance = true},
      {.least_intensity = 40,
       .least_budget = 0,
       .most_budget = 5,
       .per_tiles = 120,
       .spawns = wardens(),
       .by_distance = true},
      {.kind = prop,
       .roles = {"normal", "start", "vault"},
       .least_budget = 2,
       .most_budget = 2,
       .per_tiles = 150,
       .spawns = clutter()},
  });
}

}  // namespace warren::detail::sample_tables
