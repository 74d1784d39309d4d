// With Warren's own rooms, the player can walk to all loot.
#include <doctest/doctest.h>

#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace loot_in_reach {

using namespace warren;
using support::value_of;

// From `from`, through any door and round whatever blocks. Gives how much loot it looked at.
int walk_to_loot(const Dungeon& dungeon, Point from) {
  Grid<int> open(dungeon.floors[0].size());
  for (Point at; at.y < open.height(); ++at.y) {
    for (at.x = 0; at.x < open.width(); ++at.x)
      open[at] = dungeon.walkable({at.x, at.y, 0}) ? 1 : 0;
  }
  for (const Marker& marker : dungeon.markers) {
    if (marker.blocks) open[marker.at.point()] = 0;
  }
  const Regions parts = find_regions(map_of(open, [](int each) { return each == 1; }));
  int loot = 0;
  for (const Marker& marker : dungeon.markers) {
    if (marker.kind != MarkerKind::loot) continue;
    bool reached = false;
    for (const Side side : all_sides)
      reached |= parts[marker.at.point() + direction(side)] == parts[from];
    REQUIRE_MESSAGE(reached, marker.at.x, ",", marker.at.y,
                    support::picture(dungeon.floors[0], dungeon.legend));
    ++loot;
  }
  return loot;
}

TEST_CASE("no built-in room or feature has floor or a spot that chance could cut off") {
  std::string strict(free_template_text);
  for (std::size_t at = 0; (at = strict.find(" pockets ")) != strict.npos;) strict.erase(at, 8);
  const TemplateSet free = value_of(read_templates(strict));
  for (const TemplateSet* set : {&default_templates(), &temple_templates(), &free}) {
    CHECK(audit_templates(*set).faults.empty());
    for (const RoomTemplate& room : set->rooms()) CHECK_FALSE(room.pockets);
  }
}

TEST_CASE("all the loot of a delve can be walked to, however much stands in the way") {
  const std::vector<std::string> roles = {"normal", "vault"};
  const SpawnTables tables =
      value_of(SpawnTables::make({{.kind = MarkerKind::loot,
                                   .roles = roles,
                                   .least_budget = 3,
                                   .spawns = {{"coin"}, {.name = "chest", .blocks = true}}},
                                  {.kind = MarkerKind::prop,
                                   .roles = roles,
                                   .least_budget = 20,
                                   .most_budget = 20,
                                   .spawns = {{.name = "pot", .blocks = true}}}}));
  int over_water = 0;
  for (int seed = 1; seed <= support::seed_count(12); ++seed) {
    CAPTURE(seed);
    const Dungeon dungeon = value_of(delve({.vaults = 3, .content = {&tables}}, seed));
    CHECK(walk_to_loot(dungeon, dungeon.find(MarkerKind::start)->at.point()) > 0);
    over_water += dungeon.graph.names.find("tantalus") == Name::none ? 0 : 1;
  }
  CHECK(over_water > 0);
}

}  // namespace loot_in_reach
