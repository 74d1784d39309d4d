#pragma once

#include "warren/layout/detail/branches.hpp"
#include "warren/layout/detail/special_rooms.hpp"
#include "warren/recipes/detail/stages.hpp"
#include "warren/recipes/detail/template_stages.hpp"
#include "warren/recipes/isaac.hpp"
#include "warren/templates/detail/coverage.hpp"

namespace warren {
namespace detail {

// `least` is the rooms that it takes to have a dead end for each certain special room and the boss.
inline Result<void> specials_fit(const IsaacOptions& options, int rooms, int certain, int least) {
  if (rooms >= least || least == range::branch_rooms.least) {
    return in_range({{"rooms", rooms, range::branch_rooms.from(least)}});
  }
  return fail(ErrorCode::bad_option,
              {"the ", certain, " specials and the boss need a dead end each, which takes ", least,
               " rooms; ", options.rooms ? "rooms is " : say({"depth ", options.depth, " gives "}),
               rooms, set_to("rooms", least), ", or name fewer specials"});
}

}  // namespace detail

template <RandomEngine Engine>
Result<Dungeon> isaac(const IsaacOptions& options, Seed seed) {
  using detail::lesser;
  const TemplateSet& set = options.templates ? options.templates : default_templates();
  const auto puzzle = detail::puzzle_of(options.puzzle);
  if (!puzzle) return puzzle.error();
  const Result<int> certain = detail::certain_rooms(options.specials);
  if (!certain) return certain.error();
  Result<void> ok = detail::in_range({{"depth", options.depth, detail::range::run_depth}});
  if (ok && *certain > 11) {
    const auto names = detail::texts_of({options.specials.data(), detail::to_size(*certain)});
    ok = detail::fail(ErrorCode::bad_option,
                      {"specials has ", *certain, " rooms that are certain, and a floor holds 11",
                       detail::take_last("specials", names, 11)});
  }
  if (ok) ok = detail::templates_cover(set, false, options.large_rooms > 0);
  if (!ok) return ok.error();

  const std::optional<RunLevel> run = options.content.run;
  seed = run ? detail::level_seed(run, seed) : seed.split(options.depth);

  // All that can fail is tested on the fewest rooms that any seed has.
  const int fewest = options.rooms.value_or(lesser(20, 5 + options.depth * 10 / 3));
  const int needed = detail::greater(3, *certain + 1);
  ok = detail::specials_fit(options, fewest, *certain, needed + detail::least_spine(needed));
  if (ok) ok = detail::branches_fit(fewest, set.slot_size());
  if (ok) {
    const int doors = detail::greater(fewest - 1 - detail::to_int(options.specials.size()), 2);
    ok = detail::puzzle_fits(*puzzle, doors, fewest);
  }
  if (!ok) return ok.error();
  const bool one_more = !options.rooms && fewest < 20 &&
                        (detail::stream(seed, detail::Stream::layout).split(0).value & 1) != 0;
  const int rooms = fewest + (one_more ? 1 : 0);
  int ends =
      detail::clamped(detail::to_int(options.specials.size()) + 1, options.depth == 1 ? 5 : 6, 12);
  while (ends + detail::least_spine(ends) > rooms) --ends;  // Never below `needed`.

  auto layout = place_branches<Engine>(
      {rooms, ends, options.large_rooms, options.loops, set.slot_size()}, seed);
  if (!layout) return layout.error();
  ok = detail::hand_out_dead_ends<Engine>(layout->graph, options.specials, seed);
  if (ok) ok = detail::lock_if_asked<Engine>(*layout, *puzzle, seed);
  if (ok && options.secret_room) ok = detail::hide_room<Engine>(*layout, seed);
  if (!ok) return ok.error();
  return detail::stamp_and_populate<Engine>(std::move(*layout), set, options.rerolls,
                                            fewest + (options.secret_room ? 1 : 0), options.content,
                                            seed);
}

}  // namespace warren
