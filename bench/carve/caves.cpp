// The twin stops at the largest cavern. Ours also makes walls, a graph and markers, and in the
// first rows tunnels to the other caverns.
#include "warren/warren.hpp"

#include "support/plain_caves.hpp"
#include "support/ratio.hpp"

namespace {

auto caves_of(warren::Size size, warren::CaveStyle style) {
  return [=](std::uint64_t seed) {
    bench::keep(warren::caves({size, style}, seed));
    return size.area();
  };
}

auto plain_caves_of(warren::Size size) {
  return [=](std::uint64_t seed) {
    const warren::CaveStyle style;
    bench::keep(plain::largest_cavern(
        plain::smooth_cave(plain::cave_noise(size, style.fill, seed), style.rule, style.steps)));
    return size.area();
  };
}

}  // namespace

WARREN_BENCH {
  for (const bool tunnels : {true, false}) {
    for (const warren::Size size : {warren::Size{80, 50}, {256, 256}, {1024, 1024}}) {
      compare({.name = warren::detail::say({"caves ", size, tunnels ? "" : ", largest only"}),
               .against = "plain twin",
               .must = 8,
               .aim = 12,
               .unit = "tile"},
              caves_of(size, {.tunnels = tunnels}), plain_caves_of(size));
    }
  }
  const warren::CaveStyle walk = {.method = warren::CaveMethod::walk};
  scale({.name = "caves by walk, large", .unit = "tile"}, caves_of({1296, 1296}, walk),
        caves_of({4096, 4096}, walk));
}
