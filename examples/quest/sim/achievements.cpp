// Achievements. No other system knows that they exist, which is what events are for.
#include "sim/systems.hpp"

namespace quest {
namespace {

void award(Game& game, const std::string& name, const std::string& why) {
  std::vector<std::string>& earned = game.feats.earned;
  if (std::find(earned.begin(), earned.end(), name) != earned.end()) return;
  earned.push_back(name);
  game.message = {"* " + name + ": " + why + " *", 4 * steps_per_second};
}

}  // namespace

void award_feats(Game& game) {
  Feats& feats = game.feats;
  for (const Event& event : game.events) {
    const bool hero = event.creature == &game.data->hero;
    if (event.what == Happened::entered) feats.hurt_here = false;
    if (event.what == Happened::hurt && hero && event.amount > 0) feats.hurt_here = true;
    if (event.what == Happened::unlocked && ++feats.doors == 3) {
      award(game, "Locksmith", "three doors unlocked");
    }
    if (event.what != Happened::killed || hero) continue;
    if (event.projectile != nullptr) award(game, "Crockery", "a kill with a pot");
    if (event.creature == &game.data->boss.creature && !feats.hurt_here &&
        !game.setup.invulnerable) {
      award(game, "Untouched", "not a scratch from the boss");
    }
  }
}

}  // namespace quest
