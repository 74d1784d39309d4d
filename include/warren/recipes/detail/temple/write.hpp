// A mission from first step to last. A draft can run out of space, and is then begun again.
#pragma once

#include "warren/core/detail/retry.hpp"
#include "warren/populate/detail/counts.hpp"
#include "warren/recipes/detail/temple/author.hpp"
#include "warren/recipes/detail/temple/finish.hpp"

namespace warren::detail::story {

struct Grounds {
  const Mask& mask;
  Side entrance = Side::south;
  bool large_hub = true;

  [[nodiscard]] bool masked() const { return !mask.bounds().empty(); }
};

// A seed's first round keeps to the best look for a long time. The others are short, and make do.
enum class Round : std::uint8_t { first, later };

// All the tries of a round have the same first motif. A small hub takes less space, so in a mask
// every other try has one, once the first few have failed.
inline Result<Draft> write(const Outline& outline, const Grounds& grounds, Seed seed, Round round,
                           int tries) {
  constexpr int tries_at_first_ring = 512;
  Random<> random(seed);
  const Motif motif = draw_motif(main_motifs(outline), random);
  const int few = round == Round::first ? 16 : grounds.masked() ? tries / 4 : tries;
  bool begun = false;
  for (int i = 0; i < tries && (begun || i < tries_at_first_ring); ++i) {
    const bool large_hub = grounds.large_hub && (i < few || i % 2 == 0);
    const int cells = divide_up(outline.rooms + (large_hub ? 3 : 0), outline.floors);
    Draft draft(outline, Board(grounds.mask, grounds.entrance, cells, outline.floors, random));
    draft.large_hub = large_hub;
    draft.boss_aside = round == Round::later && !large_hub && (!grounds.masked() || i % 4 < 2);
    if (Author(draft, random).write(grounds.entrance, motif)) {
      finish(draft, random);
      return draft;
    }
    begun |= !draft.graph.patterns.empty();
  }
  return fail(ErrorCode::does_not_fit, {"the temple's loops ran out of space"});
}

// What one try costs, in about the time that a room takes.
inline int cost_of_try(const Outline& outline, const Grounds& grounds) {
  return outline.rooms + to_int(grounds.mask.size().area() * outline.floors / 64);
}

inline int later_tries(const Outline& outline, const Grounds& grounds) {
  return grounds.masked() ? clamped(16'384 / cost_of_try(outline, grounds), 16, 64) : 2'048;
}

// On an open board, with two rooms to spare for each ring, a round all but never fails.
inline bool is_roomy(const Outline& outline, const Grounds& grounds) {
  return !grounds.masked() && outline.spare >= 2 * to_int(outline.chapters.size());
}

// Whether seeds can have temples of their own. If so, it gives the one that stands in.
inline Result<Draft> write_for_all(const Outline& outline, const Grounds& grounds) {
  const auto round = [&](Seed seed) {
    return seed == 0 && grounds.masked()
               ? write(outline, grounds, seed, Round::first, 64)
               : write(outline, grounds, seed, Round::later, later_tries(outline, grounds));
  };
  return try_fixed_seeds(round, 2);
}

inline bool writes_all(View<const Outline> outlines, const Grounds& grounds, bool roomy_too) {
  for (const Outline& outline : outlines) {
    if ((roomy_too || !is_roomy(outline, grounds)) && !write_for_all(outline, grounds))
      return false;
  }
  return true;
}

// The temples of a campaign take the stories in a shuffled order, and begin again at its end.
inline const Outline& pick_story(View<const Outline> outlines, std::optional<RunLevel> run,
                                 Seed seed) {
  if (outlines.size() == 1) return outlines[0];
  List<std::size_t> order;
  for (std::size_t i = 0; i < outlines.size(); ++i) order.push_back(i);
  Random<>(stream(run_seed(run, seed), Stream::variants)).shuffle(order);
  return outlines[order[to_size(run ? run->level - 1 : 0) % order.size()]];
}

// An error is the same for every seed. `too_tight` has the words for it.
template <RandomEngine Engine>
Result<Draft> write_mission(View<const Outline> outlines, const Grounds& grounds, Seed seed,
                            std::optional<RunLevel> run = {}) {
  if (!writes_all(outlines, grounds, false))
    return fail(ErrorCode::does_not_fit, {"the temple's loops ran out of space"});
  const Outline& outline = pick_story(outlines, run, seed);
  const auto for_all = [&] { return write_for_all(outline, grounds); };
  const Seed own = Random<Engine>(stream(seed, Stream::mission)).bits64();
  const auto round = [&](Seed its_seed) {
    return its_seed == own
               ? write(outline, grounds, own, Round::first, grounds.masked() ? 256 : 16'384)
               : write(outline, grounds, its_seed, Round::later, later_tries(outline, grounds));
  };
  Result<Retried<Draft>> made = try_own_seed<Draft>(own, round, for_all);
  if (!made) return made.error();
  made->value.graph.stand_in = made->stand_in;
  return std::move(made->value);
}

}  // namespace warren::detail::story
