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
    if (builder.build(lesser(tries, 8))) outcome.dungeon = std::move(builder.dungeon);
    outcome.failure = std::move(builder.failure);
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

// Lowers the option that was not met, until it is.
inline Error too_many(Plan& plan, const Failure& failure) {
  const std::string_view option = failure.option;
  int value = failure.made;
  for (; value > (option == "lair" ? 3 : 0); value -= 1 + value / 4) {
    if (option == "vaults") plan.vaults = value;
    if (option == "lair") plan.lair = value;
    if (option == "features") plan.features = value;
    if (option == "lakes") plan.terrain.lakes = value;
    const Outcome outcome = judge(plan);
    if (outcome.dungeon || outcome.failure.option == nullptr || outcome.failure.option != option)
      break;
  }
  const char* const lacking = option == "lair"                 ? "a lair that large"
                              : value > 0 || option == "lakes" ? "so many "
                                                               : "any of the templates' ";
  return fail(ErrorCode::does_not_fit,
              {"a floor has no space for ", lacking, option == "lair" ? "" : option, "; set ",
               option, " to ", value});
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
    if (!sure.dungeon)
      return sure.failure.option == nullptr ? sure.failure.error : too_many(plan, sure.failure);
  }
  Outcome own = try_building(plan, seed, judged ? 24 : 200);
  if (!own.dungeon && !judged) return own.failure.error;
  return std::move(own.dungeon ? *own.dungeon : *sure.dungeon);
}

}  // namespace warren::detail::digging
