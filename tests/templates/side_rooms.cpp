// Warren's own rooms for side view: the recipes trust them unchecked, and they make lively levels.
#include <doctest/doctest.h>

#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace side_rooms {

using namespace warren;
using support::value_of;

struct Routes {
  int tiles = 0;
  int jumps = 0;
  int climbed = 0;

  void add(const Dungeon& level) {
    const auto report = value_of(solve(level, {.steps = true}));
    REQUIRE(report.verdict == Verdict::safe);
    for (const auto& move : report.route) {
      const int length = manhattan(move.from.point(), move.to.point());
      tiles += length;
      jumps += move.kind == SideMoveKind::jump || move.kind == SideMoveKind::air_jump ? 1 : 0;
      climbed += move.kind == SideMoveKind::climb ? length : 0;
    }
  }

  void expect(int percent_on_ladders) const {
    REQUIRE(tiles > 0);
    CHECK(100 * jumps >= 5 * tiles);
    CHECK(100 * jumps <= 10 * tiles);
    CHECK(100 * climbed <= percent_on_ladders * tiles);
  }
};

TEST_CASE("a tall body fits through every built-in side room, whatever chance does") {
  for (const Figures& figures :
       {Figures{.jump = 1, .gap = 2, .height = 2}, Figures{.jump = 3, .gap = 4, .height = 2}}) {
    for (const RoomTrap& trap : value_of(find_room_traps(side_templates(), figures)))
      CHECK_MESSAGE(!trap.fatal, trap.message);
  }
}

TEST_CASE("with the default jump and gap, the built-in side rooms need no mending") {
  for (const int height : {1, 2}) {
    const Figures figures = {.jump = 3, .gap = 4, .height = height};
    for (const RoomTrap& trap : value_of(find_room_traps(side_templates(), figures, true)))
      FAIL_CHECK(trap.message);
    // But for the ladder under a door in a ceiling, where that is climbed.
    for (const RoomTrap& trap : value_of(find_room_traps(side_templates(), figures))) {
      INFO(trap.message);
      CHECK(trap.platforms.empty());
      CHECK(trap.cleared.empty());
      for (const Point at : trap.ladders) CHECK(at.y <= 2);
    }
  }
}

TEST_CASE("routes through the built-in side rooms have jumps, and few ladders") {
  Routes runs;
  for (int seed = 0; seed < 20; ++seed) runs.add(value_of(platformer({}, seed)));
  runs.expect(10);
  Routes worlds;
  for (int seed = 0; seed < 4; ++seed) worlds.add(value_of(metroidvania({}, seed)));
  worlds.expect(15);
}

TEST_CASE("the built-in side rooms close the loops of flow's sample") {
  for (int seed = 0; seed < 5; ++seed)
    CHECK(value_of(flow({.figures = {.jump = 3, .gap = 4}}, seed)).graph.out_of_range.empty());
}

}  // namespace side_rooms
