#include <ctime>

#include "sim/systems.hpp"
#include "support/ratio.hpp"

namespace {

constexpr std::size_t crowd = 500;

// One hall, small enough that every monster in it is awake.
quest::Game crowded_hall(const quest::Data& data) {
  using namespace warren;
  Dungeon hall;
  hall.floors.emplace_back(Size{21, 21}, Tile::wall).fill({1, 1, 19, 19}, Tile::floor);
  hall.graph.add_room({.bounds = {1, 1, 19, 19}, .at = {10, 10, 0}});
  hall.markers.push_back({.kind = MarkerKind::start, .room = 0, .at = {10, 10, 0}});
  return quest::game_in(std::move(hall), data, {.invulnerable = true});
}

// Replaces the dead and the spent. One projectile in ten is a pot, which is tested against every
// monster.
void top_up(quest::Game& game) {
  const quest::Data& data = *game.data;
  const auto somewhere = [&] {
    const int x = game.random.between(1, 19);
    return quest::centre_of({x, game.random.between(1, 19)});
  };
  while (game.monsters.size() < crowd) {
    const auto which = game.random.below(static_cast<std::uint32_t>(data.monsters.size()));
    const quest::Creature& kind = std::next(data.monsters.begin(), which)->second;
    game.monsters.push_back({&kind, somewhere(), kind.health, 0});
  }
  while (game.projectiles.size() < crowd) {
    const quest::ObjectKind* pot = game.random.chance(10) ? &data.props.at("pot") : nullptr;
    const quest::Point from = somewhere();
    launch(game, pot != nullptr ? *pot->thrown : data.projectiles.at("spark"), from,
           game.random.pick(warren::all_directions), pot);
  }
  game.objects.clear();
}

}  // namespace

WARREN_BENCH {
  compare(
      {"quest step, 500 monsters and 500 projectiles", "a 60 Hz frame", 10, 100, "step"},
      [] {
        static const auto data = quest::load_data(quest::data_folder() + "/quest.json",
                                                  quest::data_folder() + "/art.json");
        return [game = crowded_hall(*data)](std::uint64_t turn) mutable {
          top_up(game);
          step(game, {.move = warren::all_directions[turn / 30 % 8], .attack = turn % 40 == 0});
          return keep(game.steps);
        };
      },
      // Spins, since a sleep would count for no processor time.
      [](std::uint64_t) {
        const std::clock_t end = std::clock() + CLOCKS_PER_SEC / 60;
        while (std::clock() < end) continue;
        return 1;
      });
}
