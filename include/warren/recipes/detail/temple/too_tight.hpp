// The error for a mission that has too few rooms or too little space, with a number that works.
//
// More rooms may fit where fewer do not, since a ring needs some to spare to find its way. So the
// search goes both ways, and what it names has passed the test that the options will be put to.
#pragma once

#include "warren/recipes/detail/temple/write.hpp"

namespace warren::detail::story {

// Near `options.rooms`, from `least` to `most`. Its work is bounded, so it may miss one.
inline std::optional<int> rooms_that_fit(MissionOptions options, int specials,
                                         const Grounds& grounds, int least, int most) {
  const int asked = options.rooms;
  const auto outline_with = [&](int rooms) {
    options.rooms = rooms;
    return outlines_of(options, specials);
  };
  while (least <= most && !outline_with(least)) ++least;
  if (least > most) return std::nullopt;

  // First in long strides, and only what a few tries can write.
  const int from = clamped(asked, least, most);
  for (const int way : {-1, 1}) {
    for (int rooms = from; rooms >= least && rooms <= most; rooms += way * (1 + rooms / 16)) {
      const Result<List<Outline>> all = outline_with(rooms);
      bool likely = all && rooms != asked;
      for (std::size_t i = 0; likely && i < all->size(); ++i)
        likely = bool(write((*all)[i], grounds, rooms, Round::later,
                            lesser(16, later_tries((*all)[i], grounds) / 4)));
      if (likely && writes_all(*all, grounds, true)) return rooms;
    }
  }
  for (int rooms = least, work = 0; rooms <= most && work < 200'000; ++rooms) {
    const Result<List<Outline>> all = outline_with(rooms);
    if (!all) continue;
    if (rooms != asked && writes_all(*all, grounds, true)) return rooms;
    work += later_tries(all->back(), grounds) * cost_of_try(all->back(), grounds);
  }
  return std::nullopt;
}

inline int free_slots(const Mask& mask, int floors) {
  int slots = 0;
  for (const bool free : mask.cells()) slots += free ? floors : 0;
  return slots;
}

// For options whose outline does not fit, or whose mission could not be written.
inline Error too_tight(const MissionOptions& options, int specials, const Grounds& grounds,
                       int least = static_cast<int>(range::temple_rooms.least),
                       int most = static_cast<int>(range::temple_rooms.most)) {
  const int slots = free_slots(grounds.mask, options.floors);
  const Result<List<Outline>> outline = outlines_of(options, specials);
  const std::string cause =
      !outline ? outline.error().message
      : grounds.masked()
          ? say({"a temple of ", options.rooms, " rooms does not fit the mask's ", slots,
                 " free slots"})
          : say({"with ", options.rooms, " rooms, the loops of so many items wall each other in"});
  const std::optional<int> rooms = rooms_that_fit(options, specials, grounds, least,
                                                  grounds.masked() ? lesser(most, slots) : most);
  if (rooms) return fail(ErrorCode::does_not_fit, {cause, set_to("rooms", *rooms)});
  if (!grounds.masked())
    return fail(ErrorCode::does_not_fit,
                {cause, ", and more make too large a map; use fewer floors or items"});
  return fail(ErrorCode::does_not_fit,
              {cause, ", and no number of rooms that was tried has space for its loops",
               without_mask("widen")});
}

}  // namespace warren::detail::story
