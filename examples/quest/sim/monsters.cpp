// How monsters move and shoot. What each kind does is in the data file.
#include "sim/systems.hpp"

namespace quest {
namespace {

// Tiles from the player within which monsters stir, and smell the way.
constexpr int waking_reach = 9;

Point wander(Game& game, const Actor& monster) {
  if (game.random.chance(35)) return scaled(game.player.at - monster.at, monster.kind->speed);
  return scaled(game.random.pick(warren::all_directions), monster.kind->speed);
}

void move(Game& game, Actor& monster) {
  const Creature& kind = *monster.kind;
  if (kind.gait == Gait::still) return;
  if (--monster.timer <= 0) {
    // A chaser strays now and then, or a pack would melt into one.
    const bool hunts = kind.gait == Gait::chase && game.random.chance(80);
    monster.heading = hunts ? chase(game, monster) : Point{};
    monster.timer = 10;
    if (monster.heading == Point{}) {
      monster.heading = wander(game, monster);
      monster.timer = game.random.between(15, 45);
    }
  }
  monster.at = slide(monster.at, monster.heading,
                     [&](Point cell) { return monster_can_stand(game, monster, cell); });
}

void shoot(Game& game, Actor& monster) {
  if (monster.kind->shoots == nullptr || --monster.reload > 0) return;
  monster.reload = monster.kind->reload;
  const auto map = warren::map_of(game.dungeon, game.floor);
  if (monster.room == game.state.room &&
      warren::line_of_sight(map, tile_of(monster.at), tile_of(game.player.at))) {
    launch(game, *monster.kind->shoots, monster.at, game.player.at - monster.at);
  }
}

}  // namespace

bool is_awake(const Game& game, const Actor& monster) {
  return game.by_screens() ||
         warren::chebyshev(tile_of(monster.at), tile_of(game.player.at)) <= waking_reach;
}

bool monster_can_stand(const Game& game, const Actor& monster, Point cell) {
  if (game.room_at.get(cell, warren::no_room) == monster.room) return game.blocked[cell] == 0;
  const warren::Tile ground = game.tile_at(cell);
  return monster.kind->flies && (ground == warren::Tile::pit || ground == warren::Tile::water);
}

// One distance map serves every monster. It covers only the tiles near the player.
void spread_scent(Game& game) {
  const Point middle = {waking_reach, waking_reach};
  game.scent_corner = tile_of(game.player.at) - middle;
  const auto near = warren::map_of({2 * waking_reach + 1, 2 * waking_reach + 1}, [&](Point at) {
    const Point cell = game.scent_corner + at;
    return game.room_at.get(cell, warren::no_room) != warren::no_room && game.blocked[cell] == 0;
  });
  warren::distance_map(near, middle, {.neighbours = warren::Neighbours::eight_skirting},
                       game.scent);
}

// A heading toward the player, round whatever is between; none if there is no way.
Point chase(const Game& game, const Actor& monster) {
  const Point cell = tile_of(monster.at) - game.scent_corner;
  if (!game.scent.reaches(cell)) return {};
  const std::optional<Point> next = game.scent.downhill(cell);
  const Point target = next ? centre_of(*next + game.scent_corner) : game.player.at;
  return scaled(target - monster.at, monster.kind->speed);
}

void update_monsters(Game& game) {
  for (Actor& monster : game.monsters) {
    if (game.is_boss(monster) || monster.pursues) {
      const bool roused = monster.room == game.state.room && is_awake(game, monster);
      if (roused || monster.phase == Actor::Phase::act) update_boss(game, monster);
    } else if (monster.reeling > 0) {
      monster.at = slide(monster.at, monster.knock,
                         [&](Point cell) { return monster_can_stand(game, monster, cell); });
    } else if (is_awake(game, monster)) {
      move(game, monster);
      shoot(game, monster);
    }
  }
}

}  // namespace quest
