// The bot plans room by room with the solver, and tile by tile with find_path.
#include "sim/bot.hpp"

#include <warren/locks/solve.hpp>
#include <warren/query/free_spot.hpp>

#include "sim/systems.hpp"

namespace quest {
namespace {

// A swing at any monster that the sword would reach.
std::optional<Input> strike(const Game& game) {
  for (const Actor& monster : game.monsters) {
    if (monster.pursues || length(monster.at - game.player.at) > 3 * tile) continue;
    for (const Side side : warren::all_sides) {
      if (!sword_box(game.player.at, side).overlaps(monster.hurtbox())) continue;
      return Input{.move = warren::direction(side), .attack = true};
    }
  }
  return std::nullopt;
}

}  // namespace

Input Bot::decide(const Game& game) {
  if (game.steps == 0 && game.setup.level > 1) plan_.clear();  // It was for the last temple.
  if (game.passage.steps > 0 || game.player.swing > 1) return {};
  if (const auto swing = strike(game)) return *swing;
  if (const auto spot = shutter_spot(game)) return walk_to(game, *spot);
  if (const auto spot = goal_spot(game)) return walk_to(game, *spot);

  if (game.state != planned_from_ && !plan_.empty()) {
    // Either the step is made, or something else changed, such as a key picked up on the way.
    const bool made =
        warren::play(game.graph(), planned_from_, plan_.front()) && planned_from_ == game.state;
    made ? plan_.pop_front() : plan_.clear();
  }
  if (plan_.empty()) plan(game);
  return plan_.empty() ? Input{} : make(game, plan_.front());
}

void Bot::follow(const Game& game, std::span<const warren::Step> steps) {
  plan_.assign(steps.begin(), steps.end());
  planned_from_ = game.state;
}

void Bot::plan(const Game& game) {
  if (careless_) follow(game, random_errand(game.graph(), game.state, random_));
  if (!plan_.empty()) return;
  const auto report = warren::solve(game.graph(), {.from = game.state});
  if (report) follow(game, report->solution);
}

Input Bot::make(const Game& game, const warren::Step& step) {
  const Point spot = spot_for(game, step);
  const bool stairs = step.link != warren::no_link && game.graph().links[step.link].jumps();
  if (stairs || step.action == warren::Action::flip) {
    const bool there = length(centre_of(spot) - game.player.at) < 3 * pixel;
    return there ? Input{.use = true} : walk_to(game, spot);
  }
  if (step.link == warren::no_link) return walk_to(game, spot);
  // Walking into a locked door unlocks it.
  const warren::RoomId beyond = game.graph().links[step.link].other(game.state.room);
  return walk_to(game, game.graph().rooms[beyond].at.point(), step.link);
}

// Keeps off every door but those of `through`, so that no key is spent by accident.
Input Bot::walk_to(const Game& game, Point target, warren::LinkId through) {
  const auto map = warren::map_of(game.room_at.size(), [&](Point cell) {
    const warren::LinkId door = door_at(game, cell);
    if (door != warren::no_link) return door == through;
    return game.dungeon.walkable(warren::on_floor(cell, game.floor)) && game.blocked[cell] == 0;
  });
  // A flying monster may be asleep over a pit, and wakes when the player is near.
  target = warren::nearest_free(map, target).value_or(target);
  const Point at = game.player.at;
  const Point cell = tile_of(at);
  const std::vector<Point>& tiles = path_.tiles();
  auto here = std::find(tiles.begin(), tiles.end(), cell);
  if (here == tiles.end() || tiles.back() != target ||
      (here + 1 != tiles.end() && !map.walkable(here[1]))) {
    warren::find_path(map, cell, target, {}, path_);
    if (!path_.found()) return {};
    here = tiles.begin();
  }
  const Point next = here + 1 == tiles.end() ? cell : here[1];
  if (through != warren::no_link && door_at(game, next) == through && is_hidden(game, through)) {
    return {.move = next - cell, .attack = true};
  }
  if (through != warren::no_link && door_at(game, next) == through && is_gap(game, through))
    return {.move = next - cell, .use = true};
  const Point off = centre_of(next) - at;
  const int slack = game.player.kind->speed / 2 + 1;
  const auto toward = [&](int gap) { return gap > slack ? 1 : gap < -slack ? -1 : 0; };
  return {.move = {toward(off.x), toward(off.y)}};
}

Outcome autoplay(Game& game, Bot& bot) {
  constexpr int patience = 5 * 60 * steps_per_second;
  const auto progress = [&] { return game.memory.gone.size() + game.state.unlocked.size(); };
  for (int idle = 0; game.outcome == Outcome::playing && idle < patience; ++idle) {
    const std::size_t before = progress();
    step(game, bot.decide(game));
    if (progress() != before) idle = 0;
  }
  return game.outcome;
}

}  // namespace quest
