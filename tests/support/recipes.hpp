// Every recipe at any scale, for the tests and benchmarks of cost. Scale 1 is about its default.
#pragma once

#include <cmath>

#include <warren/warren.hpp>

namespace support {

inline warren::Size scaled(warren::Size size, int scale) {
  const double factor = std::sqrt(scale);
  return {static_cast<int>(size.width * factor), static_cast<int>(size.height * factor)};
}

struct Recipe {
  const char* name;
  warren::Result<warren::Dungeon> (*make)(int scale, warren::Seed seed);
};

template <class Engine = warren::DefaultEngine>
std::vector<Recipe> all_recipes() {
  using namespace warren;
  return {
      {"slots",
       [](int n, Seed seed) {
         return slots<Engine>({.rooms = 12 * n, .slots = scaled({7, 7}, n)}, seed);
       }},
      {"rooms",
       [](int n, Seed seed) {
         return rooms<Engine>({scaled({64, 64}, n), 18 * n}, seed);
       }},
      {"bsp",
       [](int n, Seed seed) {
         return bsp<Engine>({scaled({64, 64}, n)}, seed);
       }},
      {"zelda", [](int n, Seed seed) { return zelda<Engine>({.rooms = 25 * n}, seed); }},
      {"isaac", [](int n, Seed seed) { return isaac<Engine>({.rooms = 12 * n}, seed); }},
      {"endless",
       [](int n, Seed seed) {
         return endless<Engine>({.slots = scaled({5, 5}, n)}, seed);
       }},
      {"caves",
       [](int n, Seed seed) {
         return caves<Engine>({scaled({64, 64}, n)}, seed);
       }},
      {"maze",
       [](int n, Seed seed) {
         return maze<Engine>({scaled({64, 64}, n)}, seed);
       }},
      {"maze with rooms",
       [](int n, Seed seed) {
         return maze<Engine>({.size = scaled({64, 64}, n), .trim = 80, .rooms = 12 * n}, seed);
       }},
      {"mixed",
       [](int n, Seed seed) {
         return mixed<Engine>({scaled({64, 64}, n)}, seed);
       }},
  };
}

}  // namespace support
