// A player that is a program. It sees the whole game, but acts only through an Input.
#pragma once

#include <deque>

#include <warren/query/path.hpp>

#include "sim/game.hpp"

namespace quest {

class Bot {
 public:
  // A careless bot takes keys and spends them in random order, on every door that it can, before
  // it heads for the goal. Warren promises that it still wins.
  Bot(bool careless, warren::Seed seed) : careless_(careless), random_(seed) {}

  Input decide(const Game& game);

  // Does `steps` next, whatever the solver would say.
  void follow(const Game& game, std::span<const warren::Step> steps);

 private:
  void plan(const Game& game);
  Input make(const Game& game, const warren::Step& step);
  Input walk_to(const Game& game, Point target, warren::LinkId through = warren::no_link);

  bool careless_;
  warren::Random<> random_;
  std::deque<warren::Step> plan_;
  warren::State planned_from_;  // The state that the first step of the plan is for.
  warren::Path path_;
};

// Steps to a random key, item or locked door within reach, and to take or unlock it. Empty if there
// is none left.
std::vector<warren::Step> random_errand(const warren::Graph& graph, const warren::State& from,
                                        warren::Random<>& random);

// Plays until the game ends, or until the bot has achieved nothing for five minutes of game time.
Outcome autoplay(Game& game, Bot& bot);

}  // namespace quest
