// Packs, guards, and danger that rises with distance.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

#include <warren/core/detail/sort.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace inhabitants {

using namespace warren;
using support::sound;
using support::value_of;

std::vector<Marker> named(const Dungeon& dungeon, std::string_view name) {
  std::vector<Marker> found = dungeon.markers;
  std::erase_if(found,
                [&](const Marker& marker) { return dungeon.graph.names[marker.name] != name; });
  return found;
}

int count_within(const std::vector<Marker>& markers, const Marker& middle, int reach) {
  return detail::to_int(std::count_if(markers.begin(), markers.end(), [&](const Marker& each) {
    return chebyshev(each.at.point(), middle.at.point()) <= reach;
  }));
}

TEST_CASE("a pack stands together") {
  const SpawnTables tables = value_of(SpawnTables::make(
      {{.least_budget = 12, .most_budget = 12, .spawns = {{.name = "wolf", .pack = {4, 4}}}}}));
  for (int seed = 0; seed < 5; ++seed) {  // As is usual, but not promised of every seed.
    const std::vector<Marker> wolves = named(sound(caves({.content = {&tables}}, seed)), "wolf");
    CHECK(wolves.size() == 12);
    for (const Marker& wolf : wolves) CHECK(count_within(wolves, wolf, 6) >= 4);
  }
}

TEST_CASE("guards stand by loot, and nowhere else") {
  const SpawnTables tables = value_of(SpawnTables::make(
      {{.kind = MarkerKind::loot, .chance = 30, .most_budget = 1, .spawns = {{"chest"}}},
       {.least_budget = 2, .most_budget = 2, .spawns = {{"guard"}}, .guards = true}}));
  for (int seed = 0; seed < support::seed_count(5); ++seed) {
    const Dungeon dungeon = sound(delve({.kinds = {"box", "round"},
                                         .features = 0,
                                         .vault_keys = 0,
                                         .terrain = {.lakes = 0},
                                         .content = {&tables}},
                                        seed));
    CHECK(!named(dungeon, "guard").empty());
    for (const Marker& guard : named(dungeon, "guard"))
      CHECK(count_within(named(dungeon, "chest"), guard, 3) > 0);
  }
}

TEST_CASE("a table keeps to its floors") {
  const SpawnTables tables =
      value_of(SpawnTables::make({{.spawns = {{"orc"}}, .least_floor = 1, .most_floor = 2}}));
  std::array<int, 4> orcs = {};
  for (const Marker& orc : named(sound(delve({.floors = 4, .content = {&tables}}, 7)), "orc"))
    ++orcs.at(detail::to_size(orc.at.floor));
  CHECK((orcs[0] == 0 && orcs[1] > 0 && orcs[2] > 0 && orcs[3] == 0));
  CHECK(!SpawnTables::make({{.spawns = {{"orc"}}, .least_floor = 2, .most_floor = 1}}));
}

TEST_CASE("danger rises with distance inside one cave") {
  const SpawnTable weak = {.most_intensity = 30,
                           .least_budget = 2,
                           .most_budget = 2,
                           .per_tiles = 10,
                           .spawns = {{"rat"}},
                           .by_distance = true};
  SpawnTable strong = weak;
  strong.least_intensity = 70;
  strong.most_intensity = 100;
  strong.spawns = {{"ogre"}};
  const SpawnTables tables = value_of(SpawnTables::make({weak, strong}));
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    const Dungeon dungeon = sound(caves({.content = {&tables}}, seed));
    const auto walks_to = [&](std::string_view name) {
      std::vector<std::size_t> walks;
      for (const Marker& marker : named(dungeon, name))
        walks.push_back(
            find_path(map_of(dungeon, 0), dungeon.markers[0].at.point(), marker.at.point())
                .tiles()
                .size());
      std::sort(walks.begin(), walks.end());
      REQUIRE(!walks.empty());
      return walks;
    };
    CHECK(2 * walks_to("rat").back() < walks_to("ogre").front());
  }
}

}  // namespace inhabitants
