#include <doctest/doctest.h>

#include "query/terrain.hpp"
#include "support/seeds.hpp"
#include "warren/warren.hpp"

using namespace warren;

namespace {

// Runs `test(random, cells, map, steps)` with each kind of neighbours and of costs.
template <class Test>
void for_each_pricing(const Test& test) {
  for (int seed = 0; seed < support::seed_count(150); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto flat = terrain::noise(random, 40);
    const auto hilly = terrain::noise(random, 20, seed % 5 == 0 ? INT32_MAX : 9);
    for (const Neighbours neighbours : terrain::all_neighbours) {
      const StepOptions uneven = {neighbours, random.between(1, 5), random.between(1, 12)};
      test(random, flat, terrain::walls(flat), StepOptions{neighbours});
      test(random, flat, terrain::walls(flat), uneven);
      test(random, hilly, terrain::costs(hilly), uneven);
    }
  }
}

}  // namespace

TEST_CASE("regions equal their plain twin") {
  for (int seed = 0; seed < support::seed_count(150); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    auto cells = terrain::noise(random, 24);
    if (seed % 3 ==
        0) {  // Runs that span several words of 64 tiles, and end at or beside their ends.
      cells.reset({64 * random.between(1, 3) + random.between(-1, 1), 4});
      for (const Point at : plain::points_of(cells.size()))
        cells[at] = random.chance((at.x + 1) % 64 < 2 ? 40 : seed % 20) ? 0 : 1;
    }
    for (const Neighbours neighbours : terrain::all_neighbours) {
      const Regions regions = find_regions(terrain::walls(cells), {neighbours});
      const auto labels = plain::region_labels(cells, neighbours);
      std::vector<TileRegion> list;
      for (const Point at : plain::points_of(cells.size())) {
        REQUIRE(regions[at] == labels[at]);
        if (labels[at] == no_region) continue;
        if (detail::to_size(labels[at]) == list.size()) list.push_back({at, rect_at(at), 0});
        TileRegion& region = list[detail::to_size(labels[at])];
        region = {region.first, region.bounds.joined(rect_at(at)), region.tiles + 1};
      }
      REQUIRE(regions.list == list);
    }
  }
}

TEST_CASE("regions tell the largest and what is connected") {
  const auto cells = terrain::drawn({".#..", "#.##"});
  const Regions regions = find_regions(terrain::walls(cells));
  CHECK(regions.largest() == 1);
  CHECK(regions.connected({2, 0}, {3, 0}));
  CHECK(!regions.connected({0, 0}, {1, 1}));
  CHECK(!regions.connected({1, 0}, {1, 0}));
  CHECK(find_regions(terrain::walls(cells), {Neighbours::eight}).list.size() == 1);
  CHECK(find_regions(Grid<Tile>()).largest() == no_region);
}

TEST_CASE("a distance map equals its plain twin, and downhill retraces a cheapest walk") {
  DistanceMap distances;
  for_each_pricing([&](Random<>& random, const auto& cells, const auto& map, StepOptions steps) {
    std::vector<Point> sources(random.below(5));
    for (Point& source : sources) source = terrain::somewhere(random, cells.size());
    distance_map(map, sources, steps, distances);
    const auto expected = plain::distances(cells, sources, steps);
    for (const Point at : plain::points_of(cells.size())) {
      REQUIRE(distances[at] == expected[at]);
      const auto next = distances.downhill(at);
      REQUIRE(next.has_value() == (expected[at] != 0 && expected[at] != no_distance));
      if (!next) continue;
      const std::int64_t cost = plain::step_cost(cells, *next, at, steps).value_or(-1);
      REQUIRE(cost > 0);
      REQUIRE(detail::capped(expected[*next] + cost) == expected[at]);
    }
  });
}

TEST_CASE("a path is a legal walk that costs what the distance map says") {
  Path path;
  for_each_pricing([&](Random<>& random, const auto& cells, const auto& map, StepOptions steps) {
    const Point from = terrain::somewhere(random, cells.size());
    const DistanceMap distances = distance_map(map, from, steps);
    for (int i = 0; i < 6; ++i) {
      const Point to = terrain::somewhere(random, cells.size());
      find_path(map, from, to, steps, path);
      REQUIRE(path.cost() == distances[to]);
      REQUIRE(path.found() == distances.reaches(to));
      REQUIRE(path.tiles() == find_path(map, from, to, steps).tiles());
      if (!path.found()) continue;
      REQUIRE(path.tiles().front() == from);
      REQUIRE(path.tiles().back() == to);
      int total = 0;
      for (std::size_t t = 1; t < path.tiles().size(); ++t) {
        const std::int64_t cost =
            plain::step_cost(cells, path.tiles()[t - 1], path.tiles()[t], steps).value_or(-1);
        REQUIRE(cost > 0);
        total = detail::capped(total + cost);
      }
      REQUIRE(total == path.cost());
    }
  });
}

TEST_CASE("the kind of neighbours decides what happens at corners") {
  const auto cells = terrain::drawn({"..#", "#.#", "##."});
  const auto map = terrain::walls(cells);
  CHECK(distance_map(map, {0, 0}, {Neighbours::eight})[{2, 2}] == 2);
  CHECK(distance_map(map, {0, 0}, {Neighbours::eight_skirting})[{1, 1}] == 2);
  CHECK(!distance_map(map, {0, 0}, {Neighbours::eight_skirting}).reaches({2, 2}));
  CHECK(distance_map(map, {0, 0}).farthest() == Point{1, 1});
}

TEST_CASE("a source on a wall or off the map reaches nothing") {
  const auto cells = terrain::drawn({".#."});
  for (const Point from : {Point{1, 0}, Point{3, 0}, Point{INT32_MIN, INT32_MAX}}) {
    CHECK(!distance_map(terrain::walls(cells), from).farthest());
    CHECK(!distance_map(terrain::costs(cells), from).farthest());
    CHECK(!distance_map(terrain::walls(cells), {0, 0}).downhill(from));
    CHECK(!find_path(terrain::walls(cells), from, {0, 0}).found());
    CHECK(find_path(terrain::walls(cells), {0, 0}, from).cost() == no_distance);
  }
  CHECK(!DistanceMap().reaches({0, 0}));
}

TEST_CASE("costs out of range are brought into it") {
  const auto row = map_of(Size{5, 1}, [](Point) { return true; });
  const auto dear = with_costs(row, [](Point) { return UINT64_MAX; });
  const StepOptions most = {Neighbours::eight, INT32_MAX, INT32_MAX};
  CHECK(distance_map(dear, {0, 0}, most)[{4, 0}] == max_distance);
  CHECK(find_path(dear, {0, 0}, {4, 0}, most).tiles().size() == 5);
  const auto negative = with_costs(row, [](Point) { return -3; });
  CHECK(find_path(negative, {0, 0}, {4, 0}, {.straight = 0}).cost() == 4);
}

TEST_CASE("a path is still right after more searches than its rounds can count") {
  const auto row = map_of(Size{4, 1}, [](Point) { return true; });
  for (const int between : {65'534, 65'535}) {
    Path path = find_path(row, {0, 0}, {3, 0});
    for (int i = 0; i < between; ++i) find_path(row, {0, 0}, {0, 0}, {}, path);
    find_path(row, {3, 0}, {0, 0}, {}, path);
    CHECK(path.cost() == 3);
  }
}

TEST_CASE("a dungeon's floor follows its legend, and a bare grid does not") {
  Dungeon dungeon = {.floors = {Grid<Tile>(), Grid<Tile>({40, 1}, Tile::floor)}};
  dungeon.legend.custom = {{"ice", 'i', true}, {"lava", 'l', false}};
  dungeon.floors[1][{1, 0}] = custom_tile(0);
  dungeon.floors[1][{20, 0}] = custom_tile(1);
  CHECK(distance_map(map_of(dungeon, 1), {0, 0}).farthest() == Point{19, 0});
  CHECK(distance_map(dungeon.floors[1], {0, 0}).farthest() == Point{0, 0});
}
