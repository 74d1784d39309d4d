// A mission from first step to last.
#pragma once

#include <cstdint>
#include <optional>

#include "warren/mission/detail/author.hpp"
#include "warren/mission/detail/finish.hpp"

namespace warren::detail::story {

struct Grounds {
  const Mask& mask;
  Side entrance = Side::south;
  bool large_hub = true;
};

inline constexpr int tries_to_decide = 64;

// A draft can run out of space, and is then begun again. That is rare on an open board, but common
// in a tight mask. There every other try has a small hub, once the first few have failed.
inline std::optional<Draft> write(const Outline& outline, const Grounds& grounds, Seed seed,
                                  int tries) {
  Random<> random(seed);
  const Motif first = draw_motif(outline.patterns, random);
  for (int i = 0; i < tries; ++i) {
    const bool large_hub = grounds.large_hub && (i < 16 || i % 2 == 0);
    const int cells = divide_up(outline.rooms + (large_hub ? 3 : 0), outline.floors);
    Draft draft(outline, Board(grounds.mask, grounds.entrance, cells, outline.floors, random));
    draft.large_hub = large_hub;
    if (!Author(draft, grounds.entrance, random).write(first)) continue;
    finish(draft, random);
    return draft;
  }
  return std::nullopt;
}

// In a mask, one fixed seed decides for all, and stands in for any that fails.
template <RandomEngine Engine>
std::optional<Draft> write_mission(const Outline& outline, const Grounds& grounds, Seed seed) {
  const bool masked = !grounds.mask.bounds().empty();
  std::optional<Draft> sure = masked ? write(outline, grounds, 0, tries_to_decide) : std::nullopt;
  if (masked && !sure) return sure;
  std::optional<Draft> draft =
      write(outline, grounds, Random<Engine>(stream(seed, Stream::mission)).bits64(),
            masked ? 256 : INT32_MAX);
  if (draft) return draft;
  return sure;
}

}  // namespace warren::detail::story
