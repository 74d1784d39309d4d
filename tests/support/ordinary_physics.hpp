// Draws a physics of which given figures are true, as a designer would find by trying them.
#pragma once

#include <optional>
#include <random>

#include "support/physics.hpp"

namespace physics {

struct Measures {
  int jump = 3, jump_max = 3, gap = 4, gap_max = 4, height = 1;
  int fall = 0;  // 0 for any.
  bool drop_through = false, air_jump = false;
};

// A weak physics only just does what the figures promise, and a strong one only just fails at what
// they rule out. A mixed one draws each trait by itself.
enum class Temper : std::uint8_t { weak, strong, mixed };

// The same numbers with every standard library.
class Dice {
 public:
  explicit Dice(int seed) : engine(static_cast<std::uint32_t>(seed)) {}
  int roll(int low, int high) {
    return low + static_cast<int>(engine() % static_cast<std::uint32_t>(high - low + 1));
  }
  bool one_in(int count) { return roll(1, count) == 1; }

 private:
  std::mt19937 engine;
};

inline bool mounts(const Physics& physics, int ledge) {
  Map map(static_cast<std::size_t>(physics.rising * physics.rising / physics.tile + 4), "..");
  const int top = static_cast<int>(map.size()) - 1;
  map.insert(map.end(), static_cast<std::size_t>(ledge), ".#");
  map.emplace_back("##");
  return among(Search(map, physics).hop({0, top + ledge}).touched, {1, top});
}

// From a ledge of one tile, or at full speed.
inline bool clears(Physics physics, int gap, bool run_up) {
  if (run_up)
    physics.push = 0;
  else
    physics.coyote = 0;
  const std::string floor = ".#" + std::string(static_cast<std::size_t>(gap), '.') + "##";
  Map map(static_cast<std::size_t>(physics.rising * physics.rising / physics.tile + 4),
          std::string(floor.size(), '.'));
  const int top = static_cast<int>(map.size()) - 1;
  map.push_back(floor);
  return among(Search(map, physics).hop({1, top}).touched, {gap + 2, top});
}

inline bool has_figures(Physics physics, const Measures& wanted) {
  physics.air_jump = false;
  return clears(physics, wanted.gap, false) && !clears(physics, wanted.gap_max + 1, true) &&
         mounts(physics, wanted.jump) && !mounts(physics, wanted.jump_max + 1);
}

// Of a full jump on the flat.
inline int frames_aloft(const Physics& physics) {
  int frames = 0;
  for (int left = physics.rising * physics.rising; left > 0;) left -= physics.drop(++frames);
  return physics.rising + frames;
}

// Draws the traits, and then tries speeds and lengths of a jump until the figures hold.
inline std::optional<Physics> draw_physics(const Measures& wanted, Temper temper, Dice& dice) {
  const auto strong = [&] {
    return temper == Temper::mixed ? dice.one_in(2) : temper == Temper::strong;
  };
  const auto extreme = [&](int low, int high) {
    return dice.one_in(4) ? dice.roll(low, high) : dice.one_in(2) ? low : high;
  };
  Physics base{.width = extreme(8, 14),
               .heavier = dice.roll(1, 2),
               .coyote = strong() ? dice.roll(0, 2) : 0,
               .drop_through = wanted.drop_through,
               .air_jump = wanted.air_jump,
               .generous = strong()};
  const int apex = extreme(0, 100), fill = extreme(55, 90), falling = extreme(75, 200);
  const bool nimble = strong(), fast = strong(), low_spikes = strong(), hardy = strong();
  const bool sharp_cut = strong();

  std::vector<Physics> tries;
  const int fewest = std::max({7, 2 * wanted.jump_max + 3, wanted.gap + 1});
  for (base.rising = fewest; base.rising < fewest + 6; ++base.rising) {
    const int top = base.rising * base.rising, take_off = 2 * base.rising - 1;
    const int largest = top / wanted.jump, smallest = top / (wanted.jump_max + 1) + 1;
    base.tile = largest - (largest - smallest) * apex / 100;
    if (base.tile <= take_off) continue;
    base.height = (wanted.height - 1) * base.tile +
                  std::clamp(base.tile * fill / 100, (base.tile * 55 + 99) / 100, base.tile);
    base.top_speed = std::min((2 * base.rising * falling + 99) / 100, base.tile - 1);
    base.spikes = low_spikes ? base.tile / 8 : base.tile;
    base.cut = 0;
    while (!sharp_cut && (base.cut + 1) * (base.cut + 1) <= base.tile) ++base.cut;
    if (wanted.fall > 0)
      base.fatal = hardy ? (wanted.fall + 1) * base.tile : wanted.fall * base.tile + 1;
    const int frames = frames_aloft(base);
    for (base.speed = 1; base.speed <= most_speed; ++base.speed) {
      base.push = nimble ? 0 : (5 * base.speed + frames - 1) / frames;
      const int reach = base.speed * frames + base.width;
      if (reach + base.speed >= wanted.gap * across &&
          reach - base.speed <= (wanted.gap_max + 1) * across)
        tries.push_back(base);
    }
  }
  std::stable_sort(tries.begin(), tries.end(), [&](const Physics& a, const Physics& b) {
    const int longer = a.speed * frames_aloft(a) - b.speed * frames_aloft(b);
    return fast ? longer > 0 : longer < 0;
  });
  for (const Physics& physics : tries)
    if (has_figures(physics, wanted)) return physics;
  return std::nullopt;
}

// None if no physics seems to have these figures.
inline std::optional<Physics> ordinary(const Measures& wanted, Temper temper, Dice& dice) {
  for (int draws = 0; draws < 20; ++draws)
    if (const auto drawn = draw_physics(wanted, temper, dice)) return drawn;
  return std::nullopt;
}

}  // namespace physics
