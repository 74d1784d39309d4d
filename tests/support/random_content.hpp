// Themes and counts that nobody designed, and every recipe to try them on.
#pragma once

#include <string>
#include <vector>

#include <warren/warren.hpp>

namespace support {

inline std::vector<warren::ThemeProp> props_of_all_kinds() {
  using warren::MarkerKind, warren::PropLayer, warren::Side;
  return {{'a', "box"},
          {'b', "shelf", PropLayer::solid, {1, 1}, Side::south},
          {'c', "chair", PropLayer::solid, {1, 1}, {}, true},
          {'d', "bench", PropLayer::solid, {1, 1}, Side::east},
          {'e', "dust", PropLayer::flat},
          {'f', "chest", PropLayer::solid, {1, 1}, {}, false, MarkerKind::loot},
          {'g', "guard", PropLayer::flat, {1, 1}, {}, false, MarkerKind::monster},
          {'h', "", PropLayer::flat, {1, 1}, {}, false, MarkerKind::monster},
          {'i', "", PropLayer::flat, {1, 1}, {}, false, MarkerKind::loot},
          {'t', "torch", PropLayer::hung},
          {0, "bed", PropLayer::solid, {1, 2}, Side::south},
          {0, "organ", PropLayer::solid, {3, 2}}};
}

// It may well be refused.
inline warren::ThemeStep any_step(warren::Random<>& random) {
  using warren::ThemePlace;
  static const std::vector<std::string> names = {"box", "shelf", "chair", "dust",
                                                 "bed", "organ", "torch", "chest"};
  constexpr std::string_view symbols = "aaaaaaabcdefghi..---";
  warren::ThemeStep step = {static_cast<ThemePlace>(random.below(7))};
  const bool drawn = random.chance(50);
  for (int left = random.between(1, 3); left > 0; --left) {
    if (!drawn) {
      step.props.push_back(random.pick(names));
      continue;
    }
    const std::size_t width = 1 + random.below(4);
    auto& rows = step.drawings.emplace_back(1 + random.below(3), std::string(width, '-'));
    for (std::string& row : rows) {
      for (char& symbol : row) symbol = random.pick(symbols);
    }
    if (random.chance(15)) rows[0].assign(width, random.chance(50) ? 't' : '#');
  }
  if (random.chance(30)) step.count = {1, random.between(1, 30)};
  if (random.chance(20)) step.per_tiles = random.between(1, 30);
  if (random.chance(15)) step.least = 1;
  if (random.chance(25)) step.gap = random.between(0, 3);
  if (random.chance(15)) step.margin = random.between(0, 2);
  if (random.chance(15)) step.loose = true;
  if (random.chance(15)) step.under = "dust";
  if (random.chance(15)) step.by = {"box", "key", "start"};
  return step;
}

inline std::vector<warren::Theme> random_themes(warren::Random<>& random) {
  std::vector<warren::Theme> themes(1 + random.below(4));
  for (std::size_t i = 0; i < themes.size(); ++i) {
    warren::Theme& theme = themes[i];
    theme = {"theme" + std::to_string(i), props_of_all_kinds()};
    theme.in_corridors = i == 3;
    theme.in_rooms = theme.in_caves = i != 3;
    theme.cover = random.between(20, 60);
    theme.detour = 2 * random.between(0, 2);
    for (int tries = random.between(2, 16); tries > 0; --tries) {
      theme.steps.push_back(any_step(random));
      if (!warren::ThemeSet::make({theme})) theme.steps.pop_back();
    }
  }
  return themes;
}

struct ContentRecipe {
  const char* name;
  warren::Result<warren::Dungeon> (*make)(const warren::PopulateOptions& content,
                                          warren::Seed seed);
};

// Small ones, with as many kinds of room, door and tile as can be had.
inline std::vector<ContentRecipe> content_recipes() {
  using namespace warren;
  using Content = const PopulateOptions&;
  return {
      {"bsp",
       [](Content content, Seed seed) {
         return bsp({.size = {48, 34},
                     .room = {.round = 25, .caves = 25},
                     .corridor_width = 1 + static_cast<int>(seed.value % 2),
                     .puzzle = {.locks = 1, .toggle_gates = 1},
                     .content = content},
                    seed);
       }},
      {"slots",
       [](Content content, Seed seed) {
         return slots({.rooms = 8, .floors = 2, .content = content}, seed);
       }},
      {"rooms",
       [](Content content, Seed seed) {
         return rooms({.size = {50, 36}, .rooms = 8, .content = content}, seed);
       }},
      {"zelda",
       [](Content content, Seed seed) { return zelda({.rooms = 12, .content = content}, seed); }},
      {"isaac",
       [](Content content, Seed seed) { return isaac({.depth = 1, .content = content}, seed); }},
      {"caves",
       [](Content content, Seed seed) {
         return caves({.size = {36, 26}, .content = content}, seed);
       }},
      {"maze",
       [](Content content, Seed seed) {
         return maze({.size = {39, 27}, .trim = 30, .rooms = 4, .content = content}, seed);
       }},
      {"mixed",
       [](Content content, Seed seed) {
         return mixed({.size = {56, 36}, .content = content}, seed);
       }},
      {"flow", [](Content content,
                  Seed seed) { return flow({.layout = {.tries = 1}, .content = content}, seed); }},
      {"temple",
       [](Content content, Seed seed) { return temple({.rooms = 20, .content = content}, seed); }},
      {"delve",
       [](Content content, Seed seed) {
         return delve({.size = Size{56, 36}, .content = content}, seed);
       }},
      {"endless",
       [](Content content, Seed seed) {
         return endless({.slots = {3, 3}, .content = content}, seed);
       }},
  };
}

}  // namespace support
