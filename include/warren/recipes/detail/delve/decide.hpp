// Keeps success from depending on the seed. Where the options leave plenty of space, some try
// always succeeds. Otherwise fixed seeds decide for all: see core/detail/retry.hpp.
#pragma once

#include "warren/core/detail/retry.hpp"
#include "warren/recipes/detail/delve/build.hpp"

namespace warren::detail::digging {

struct Outcome {
  std::optional<Dungeon> dungeon;
  Failure failure;
  int tries = 0;
};

inline Error no_way(const Plan& plan) {
  const DelveOptions& options = plan.options;
  Advice ends;
  for (const auto& [given, name] : {std::pair(options.entrance.has_value(), "entrance"),
                                    std::pair(options.exit.has_value(), "exit"),
                                    std::pair(options.entrance_side.has_value(), "entrance_side"),
                                    std::pair(options.exit_side.has_value(), "exit_side")}) {
    if (!given) continue;
    ends.text += say({ends.text.empty() ? "; move the ends, or leave out " : " and ", name});
    ends.changes.push_back({name, std::string_view(name).ends_with("_side") ? "none" : ""});
  }
  if (ends.text.empty()) ends.text = "; make size larger";
  return fail(ErrorCode::does_not_fit,
              {"there is no space for a room at each end and a way between them",
               options.mask.bounds().empty() ? ends : without_mask("widen")});
}

inline Outcome try_building(const Plan& plan, Seed seed, int tries) {
  Outcome outcome;
  while (outcome.tries < tries && !outcome.dungeon) {
    Builder builder(plan, seed.split(outcome.tries++));
    if (builder.build(lesser(tries, 8) + lesser(plan.options.floors - 1, 10)))
      outcome.dungeon = std::move(builder.dungeon);
    outcome.failure = std::move(builder.failure);
  }
  Failure& failure = outcome.failure;
  if (failure.option != nullptr || !failure.error.message.empty()) return outcome;
  // Vaults and pins are closed to tunnels, so many of them can leave no way between the ends.
  if (const int vaults = plan.vaults_on(failure.floor); vaults > 0) {
    failure = {"vaults", vaults, {}, failure.floor};
  } else if (!plan.pins.empty()) {
    failure = {"pins", to_int(plan.pins.back().entry)};
  } else {
    failure.error = no_way(plan);
  }
  return outcome;
}

inline constexpr int tries_to_a_round = 8;

// As retry.hpp wants it. If it fails, `failure` says why.
inline Result<Dungeon> try_round(const Plan& plan, Seed seed, int tries, Failure& failure) {
  Outcome outcome = try_building(plan, seed, tries);
  if (outcome.dungeon) return std::move(*outcome.dungeon);
  failure = std::move(outcome.failure);
  return failure.error.message.empty() ? no_way(plan) : failure.error;
}

inline Result<Dungeon> build_for_all(const Plan& plan, Failure& failure) {
  return try_fixed_seeds(
      [&](Seed seed) { return try_round(plan, seed.split(-1), tries_to_a_round, failure); }, 2);
}

inline bool has_plenty_of_space(const Plan& plan) {
  const DelveOptions& options = plan.options;
  const Rect area = plan.barred.area();
  for (const int vaults : plan.vaults_by_floor) {
    if (vaults > plan.area / 1'000) return false;
  }
  if (!plan.pins.empty() || plan.secret_doors > 0 || plan.traps > 0) return false;
  return options.mask.bounds().empty() && !options.templates && !options.lair &&
         !options.features && lesser(area.width, area.height) >= 40 && plan.first == plan.last &&
         plan.first[0] > 0 && plan.vaults <= plan.area / 1'000 &&
         options.terrain.lakes.value_or(0) <= plan.area / 800 &&
         greater(plan.puzzle.gates(), plan.least_rooms) <= plan.area * options.floors / 600;
}

// Options pass only if they are easy to meet, wherever the entrance is. So one floor's exit can be
// the next one's entrance. A success that took more than one try may be luck, and so may one that
// is `picked` from among many options; those must be repeated.
inline Outcome judge(Plan& plan, bool picked = false) {
  const std::optional<Point> entrance = std::exchange(plan.entrance, std::nullopt);
  Outcome outcome = try_building(plan, 0, 2);
  // On a narrow map both tries may miss the ends by chance, and no option is to blame for that.
  if (!outcome.dungeon && outcome.failure.option == nullptr && plan.options.mask.bounds().empty()) {
    outcome = try_building(plan, 0, 24);
    picked = true;
  }
  plan.entrance = entrance;
  if (entrance && outcome.dungeon) outcome = try_building(plan, 0, 24);
  if (outcome.dungeon && (picked || outcome.tries > 1) && !build_for_all(plan, outcome.failure))
    outcome.dungeon.reset();
  return outcome;
}

// Vaults that were not asked for give way.
inline Outcome judge_with_vaults_that_fit(Plan& plan) {
  Outcome outcome = judge(plan);
  while (!outcome.dungeon && !plan.options.vaults && plan.vaults > 0) {
    plan.vaults /= 2;
    outcome = judge(plan);
  }
  return outcome;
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

inline void drop_pin(Plan& plan, std::uint32_t entry) {
  plan.pins.erase_if([&](const Pin& pin) { return pin.entry == entry; });
}

// What one floor has no space for, no other that takes its count from the same option has.
inline bool lower_vaults(Plan& plan, int floor, int most) {
  if (most < 0) return false;
  if (plan.lists_vaults(floor)) {
    for (int& each : plan.vaults_by_floor) each = lesser(each, most);
  } else {
    plan.vaults = most;
  }
  while (const Pin* const pin = vault_too_many(plan)) drop_pin(plan, pin->entry);
  return true;
}

// Asks for less of what there was no space for. False if it is at its least.
inline bool lower(Plan& plan, const Failure& failure) {
  const std::string_view option = failure.option == nullptr ? "" : failure.option;
  const auto less = [&](int value) { return lesser(failure.made, value - 1 - value / 8); };
  if (option == "vaults")
    return lower_vaults(plan, failure.floor, less(plan.vaults_on(failure.floor)));
  if (option == "pins") {
    drop_pin(plan, to_u32(failure.made));
    return true;
  }
  if (option == "secret_doors") return (plan.secret_doors = less(plan.secret_doors)) >= 0;
  if (option == "traps") return (plan.traps = less(plan.traps)) >= 0;
  if (option == "features") return (plan.features = less(*plan.features)) >= 0;
  if (option == "lakes") return (plan.terrain.lakes = less(*plan.terrain.lakes)) >= 0;
  if (option == "lair") return (plan.lair = less(*plan.lair)) >= 3;
  if (option != "gates") return false;
  const int doors = less(plan.puzzle.gates());
  while (doors >= 0 && plan.puzzle.gates() > doors) drop_a_gate(plan.puzzle);
  return doors >= 0;
}

// Advises a larger map that has been tried, or more floors if a mask fixes the size.
inline Error too_few_rooms(const Plan& plan, int made) {
  DelveOptions options = plan.options;
  const bool masked = !options.mask.bounds().empty();
  Size size = plan.barred.area().size();
  Advice advice = masked ? without_mask("widen") : Advice{"; ask for fewer", {}};
  for (int tries = 0; tries < 8; ++tries) {
    const std::int64_t needed = size.area() * options.floors * plan.least_rooms / greater(made, 1);
    do {
      options.floors += masked ? 1 : 0;
      if (!masked) options.size = size = {size.width * 9 / 8, size.height * 9 / 8};
    } while (size.area() * options.floors < lesser<std::int64_t>(needed, max_tiles));
    Result<Plan> larger =
        plan_of(options, options.templates ? options.templates : free_templates());
    if (!larger) break;
    larger->least_rooms = plan.least_rooms;
    const Outcome outcome = judge_with_vaults_that_fit(*larger);
    if (outcome.dungeon || !outcome.failure.is("rooms")) {
      advice = masked ? set_to("floors", options.floors) : set_to("size", size);
      break;
    }
    made = outcome.failure.made;
  }
  return fail(ErrorCode::does_not_fit,
              {"the level has no space for ", plan.least_rooms, " rooms on every seed", advice});
}

// The advice is tried before it is given.
inline Error refusal(Plan& plan, const Failure& first) {
  const Puzzle puzzle = plan.puzzle;
  for (Outcome outcome = {{}, first}; !outcome.dungeon; outcome = judge(plan, true)) {
    if (outcome.failure.is("rooms")) return too_few_rooms(plan, outcome.failure.made);
    if (!lower(plan, outcome.failure)) return outcome.failure.error;
  }
  const DelveOptions& options = plan.options;
  Advice advice = fewer_gates(puzzle, plan.puzzle.gates());
  advice.change("lair", options.lair.value_or(0), plan.lair.value_or(0));
  advice.change("vaults", options.vaults.value_or(plan.vaults), plan.vaults);
  advice.change("features", options.features.value_or(0), plan.features.value_or(0));
  advice.change("lakes", options.terrain.lakes.value_or(0), plan.terrain.lakes.value_or(0));
  advice.change("secret_doors", options.secret_doors, plan.secret_doors);
  advice.change("traps", options.traps, plan.traps);
  if (plan.vaults_by_floor != options.vaults_by_floor)
    advice.set("vaults_by_floor", listed(plan.vaults_by_floor.data(), plan.vaults_by_floor.size()));
  std::vector<std::string> pins;
  for (const Pin& pin : plan.pins) pins.push_back(options.pins[pin.entry]);
  if (pins != options.pins) advice.set("pins", listed(pins.data(), pins.size()), "\"");
  const std::string_view option = first.option;
  if (option == "pins")
    return fail(ErrorCode::does_not_fit, {"a floor has no space for the pin \"",
                                          options.pins[to_size(first.made)], "\"", advice});
  return fail(ErrorCode::does_not_fit,
              {"a floor has no space for ", option == "lair" ? "so large a " : "so many ", option,
               option == "vaults" || option == "features" ? " from these templates" : "", advice});
}

inline Result<Dungeon> build_delve(Plan& plan, Seed seed) {
  Outcome sure;
  const bool judged = !has_plenty_of_space(plan);
  if (judged) {
    sure = judge_with_vaults_that_fit(plan);
    if (!sure.dungeon) return refusal(plan, sure.failure);
  }
  Failure failure;
  const auto round = [&](Seed its_seed) {
    return try_round(plan, its_seed,
                     its_seed != seed ? tries_to_a_round
                     : judged         ? 24
                                      : 200,
                     failure);
  };
  Result<Retried<Dungeon>> made = try_own_seed<Dungeon>(seed, round, [&] {
    return judged ? Result<Dungeon>(std::move(*sure.dungeon)) : build_for_all(plan, failure);
  });
  if (!made) return made.error();
  made->value.graph.stand_in = made->stand_in;
  return std::move(made->value);
}

}  // namespace warren::detail::digging
