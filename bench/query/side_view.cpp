// Judging a side-view level, and how that grows with the tiles.
#include "support/ratio.hpp"
#include "warren/warren.hpp"

namespace {

using namespace warren;

auto judging(Size slots, int air_jumps) {
  return [=] {
    return [level = *platformer({.slots = slots, .figures = {.air_jumps = air_jumps}}, 1)](
               std::uint64_t) {
      return solve(level)->verdict == Verdict::safe ? level.floors[0].size().area() : 0;
    };
  };
}

}  // namespace

WARREN_BENCH {
  bench::measure({.name = "solve a platformer of 4x4", .unit = "tile"}, judging({4, 4}, 0));
  bench::scale({.name = "solve a platformer, 6x6 to 19x19, air jump", .unit = "tile"},
               judging({6, 6}, 1), judging({19, 19}, 1));
}
