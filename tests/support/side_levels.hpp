// Random figures and side-view maps, and what joins them to the tests' own physics.
#pragma once

#include <set>
#include <utility>

#include "support/ordinary_physics.hpp"
#include "warren/model/gravity.hpp"

namespace support {

inline warren::Figures figures_of(const physics::Measures& own) {
  return {.jump = own.jump,
          .gap = own.gap,
          .jump_max = own.jump_max,
          .gap_max = own.gap_max,
          .height = own.height,
          .fall = own.fall > 0 ? std::optional(own.fall) : std::nullopt,
          .drop_through = own.drop_through,
          .air_jumps = own.air_jump ? 1 : 0};
}

inline physics::Measures random_measures(physics::Dice& dice) {
  physics::Measures own = {.jump = dice.roll(1, 6)};
  own.jump_max = own.jump + (dice.one_in(4) ? dice.roll(1, 2) : 0);
  // The search has no speed so low that a high jump is that short.
  own.gap = dice.roll(1 + own.jump_max / 4, 8);
  own.gap_max = own.gap + (dice.one_in(4) ? dice.roll(1, 3) : 0);
  own.height = dice.roll(1, 2);
  own.fall = dice.one_in(4) ? own.jump_max + dice.roll(1, 5) : 0;
  own.drop_through = dice.one_in(3);
  own.air_jump = dice.one_in(6);
  return own;
}

inline std::string words_of(const physics::Measures& own) {
  return "jump " + std::to_string(own.jump) + ".." + std::to_string(own.jump_max) + " gap " +
         std::to_string(own.gap) + ".." + std::to_string(own.gap_max) + " height " +
         std::to_string(own.height) + " fall " + std::to_string(own.fall) +
         (own.drop_through ? " drop_through" : "") + (own.air_jump ? " air_jump" : "");
}

inline char& symbol_at(physics::Map& map, physics::Cell at) {
  return map[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
}

// Ledges, walls, platforms, ladders and spikes: one stroke for so many tiles.
inline physics::Map random_side_map(physics::Dice& dice, int width, int height, int sparse) {
  physics::Map map(static_cast<std::size_t>(height),
                   std::string(static_cast<std::size_t>(width), '.'));
  for (char& tile : map.back()) tile = dice.one_in(6) ? '.' : '#';
  for (int strokes = width * height / sparse; strokes > 0; --strokes) {
    const auto kind = static_cast<std::size_t>(dice.roll(0, 9));
    const char tile = "######=H^#"[kind];
    const bool upright = tile == 'H' || kind < 2;
    physics::Cell at = {dice.roll(0, width - 1), dice.roll(0, height - 1)};
    for (int left = kind > 7 ? dice.roll(1, 2) : dice.roll(1, 6);
         left > 0 && at.x < width && at.y < height; --left, ++(upright ? at.y : at.x))
      symbol_at(map, at) = tile;
  }
  return map;
}

inline std::string text_of(const physics::Map& map) {
  std::string text;
  for (const std::string& row : map) text.append(row).push_back('\n');
  return text;
}

// Where a physics can go and stop, from each place that is asked about.
class Hops {
 public:
  Hops(const physics::Map& map, const physics::Physics& physics)
      : search_(map, physics), width_(map[0].size()), known_(map.size() * width_) {}

  const physics::Reached& from(physics::Cell at) {
    auto& known = known_[static_cast<std::size_t>(at.y) * width_ + static_cast<std::size_t>(at.x)];
    if (!known) known = search_.hop(at);
    return *known;
  }

  // The fewest hops that make a move, or 0. It may stop on the way only between the move's columns
  // or next to them.
  int count(physics::Cell start, physics::Cell end) {
    std::set<physics::Cell> seen = {start};
    std::vector<physics::Cell> front = {start};
    for (int hops = 1; !front.empty(); ++hops) {
      for (const physics::Cell at : std::exchange(front, {})) {
        if (physics::among(from(at).rested, end)) return hops;
        for (const physics::Cell next : from(at).rested) {
          if (next.x >= std::min(start.x, end.x) - 1 && next.x <= std::max(start.x, end.x) + 1 &&
              seen.insert(next).second)
            front.push_back(next);
        }
      }
    }
    return 0;
  }

 private:
  physics::Search search_;
  std::size_t width_;
  std::vector<std::optional<physics::Reached>> known_;
};

}  // namespace support
