#include <cstdint>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/planar_graphs.hpp"
#include "support/ratio.hpp"
#include "support/tcod_bsp.hpp"

namespace {

// Eight graphs of one size by turns, as one alone may be easy or hard. A side returns its rooms.
auto flows_of(int rooms, int loops, bool per_room, int tries = 1) {
  return [=] {
    std::vector<warren::FlowOptions> all(8);
    const warren::TemplateSet& set = support::plain_outlines();
    warren::Random<> random(0);
    for (warren::FlowOptions& each : all)
      each = {support::planar_graph({rooms, loops, 3}, random),
              set,
              {.corridor = {1, 1}, .tries = tries}};
    return [=](std::uint64_t seed) {
      bench::keep(warren::flow(all[seed % all.size()], seed));
      return per_room ? rooms : 1;
    };
  };
}

}  // namespace

WARREN_BENCH {
  compare({"flow, 17 rooms and 4 loops", "libtcod BSP 80x50", 1.0 / 250, 1.0 / 50},
          flows_of(17, 4, false), one_tcod_map);
  compare({"flow, 41 rooms and 4 loops", "libtcod BSP 80x50", 1.0 / 400, 1.0 / 80},
          flows_of(41, 4, false), one_tcod_map);
  compare({"flow, 17 rooms, with all its tries", "libtcod BSP 80x50"},
          flows_of(17, 4, false, warren::LayOutOptions().tries), one_tcod_map);
  scale({.name = "flow, trees of 100 and 1,000", .must = 2, .unit = "room"}, flows_of(100, 0, true),
        flows_of(1'000, 0, true));
}
