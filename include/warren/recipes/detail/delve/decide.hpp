// Keeps success from depending on the seed. Where the options leave plenty of space, some try
// always succeeds. Otherwise fixed seeds decide for all, and stand in for any seed whose own tries
// fail.
#pragma once

#include <optional>
#include <string_view>
#include <utility>

#include "warren/recipes/detail/delve/build.hpp"

namespace warren::detail::digging {

struct Outcome {
  std::optional<Dungeon> dungeon;
  Failure failure;
};

inline Outcome try_building(const Plan& plan, Seed seed, int tries) {
  Outcome outcome;
  for (int i = 0; i < tries && !outcome.dungeon; ++i) {
    Builder builder(plan, seed.split(i));
    if (builder.build(lesser(tries, 8) + lesser(plan.options.floors - 1, 10)))
      outcome.dungeon = std::move(builder.dungeon);
    outcome.failure = std::move(builder.failure);
  }
  // Vaults are closed to tunnels, so many of them can leave no way between the ends.
  if (outcome.failure.option == nullptr && outcome.failure.error.message.empty()) {
    outcome.failure =
        plan.vaults > 0
            ? Failure{"vaults", plan.vaults}
            : Failure{.error = fail(ErrorCode::does_not_fit,
                                    {"there is no space for a room at each end and a way between "
                                     "them; enlarge the map or the mask, or move the ends"})};
  }
  return outcome;
}

inline bool has_plenty_of_space(const Plan& plan) {
  const DelveOptions& options = plan.options;
  const Rect area = plan.barred.area();
  return options.mask.bounds().empty() && !options.templates && !options.lair &&
         !options.features && lesser(area.width, area.height) >= 40 && plan.first == plan.last &&
         plan.first[0] > 0 && plan.vaults <= plan.area / 1'000 &&
         options.terrain.lakes.value_or(0) <= plan.area / 800 &&
         plan.puzzle.gates() <= plan.area * options.floors / 600;
}

// Options pass only if they are easy to meet, wherever the entrance is. So one floor's exit can be
// the next one's entrance.
inline Outcome judge(Plan& plan) {
  const std::optional<Point> entrance = std::exchange(plan.entrance, std::nullopt);
  Outcome outcome = try_building(plan, 0, 2);
  plan.entrance = entrance;
  return entrance && outcome.dungeon ? try_building(plan, 0, 24) : std::move(outcome);
}

// In the order of fewer_gates.
inline void drop_a_gate(Puzzle& puzzle) {
  if (puzzle.locks + puzzle.toggle_gates > 0) {
    --(puzzle.locks > 0 ? puzzle.locks : puzzle.toggle_gates);
  } else if (puzzle.items.empty()) {
    puzzle.boss_key = false;
  } else {
    puzzle.items.pop_back();
    puzzle.held = lesser(puzzle.held, to_int(puzzle.items.size()));
  }
}

// Asks for less of what there was no space for. False if it is at its least.
inline bool lower(Plan& plan, const Failure& failure) {
  const std::string_view option = failure.option == nullptr ? "" : failure.option;
  const auto less = [&](int value) { return lesser(failure.made, value - 1 - value / 8); };
  if (option == "vaults") return (plan.vaults = less(plan.vaults)) >= 0;
  if (option == "features") return (plan.features = less(*plan.features)) >= 0;
  if (option == "lakes") return (plan.terrain.lakes = less(*plan.terrain.lakes)) >= 0;
  if (option == "lair") return (plan.lair = less(*plan.lair)) >= 3;
  if (option != "gates") return false;
  const int doors = less(plan.puzzle.gates());
  while (doors >= 0 && plan.puzzle.gates() > doors) drop_a_gate(plan.puzzle);
  return doors >= 0;
}

// The advice is tried before it is given.
inline Error refusal(Plan& plan, const Failure& first) {
  const Puzzle puzzle = plan.puzzle;
  for (Outcome outcome = {{}, first}; !outcome.dungeon; outcome = judge(plan)) {
    if (!lower(plan, outcome.failure)) return outcome.failure.error;
  }
  const DelveOptions& options = plan.options;
  Advice advice = fewer_gates(puzzle, plan.puzzle.gates());
  advice.change("lair", options.lair.value_or(0), plan.lair.value_or(0));
  advice.change("vaults", options.vaults.value_or(plan.vaults), plan.vaults);
  advice.change("features", options.features.value_or(0), plan.features.value_or(0));
  advice.change("lakes", options.terrain.lakes.value_or(0), plan.terrain.lakes.value_or(0));
  const std::string_view option = first.option;
  return fail(
      ErrorCode::does_not_fit,
      {"a floor has no space for ", option == "lair" ? "so large a " : "so many ", option,
       option == "vaults" || option == "features" ? " from these templates" : "", advice.text});
}

inline Result<Dungeon> build_delve(Plan& plan, Seed seed) {
  Outcome sure;
  const bool judged = !has_plenty_of_space(plan);
  if (judged) {
    sure = judge(plan);
    while (!sure.dungeon && !plan.options.vaults && plan.vaults > 0) {
      plan.vaults /= 2;
      sure = judge(plan);
    }
    if (!sure.dungeon) return refusal(plan, sure.failure);
  }
  Outcome own = try_building(plan, seed, judged ? 24 : 200);
  if (!own.dungeon && !judged) return own.failure.error;
  return std::move(own.dungeon ? *own.dungeon : *sure.dungeon);
}

}  // namespace warren::detail::digging
