#include <doctest/doctest.h>

#include "query/terrain.hpp"
#include "support/heap.hpp"
#include "warren/warren.hpp"

using namespace warren;

TEST_CASE("queries allocate nothing after their first call, even if that found nothing") {
  for (int seed = 0; seed < 30; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const auto cells = terrain::noise(random, 60, 9);
    const auto map = terrain::walls(cells);
    DistanceMap distances;
    Path path;
    FieldOfView view;
    int answers = 0;
    const auto frame = [&](Point from, Point to, Neighbours neighbours) {
      distance_map(map, from, {neighbours}, distances);
      distance_map(map, from, {neighbours, 5, 7}, distances);
      distance_map(terrain::costs(cells), from, {neighbours}, distances);
      find_path(terrain::costs(cells), from, to, {neighbours}, path);
      field_of_view(map, from, {}, view);
      answers += line_of_sight(map, from, to) + distances.downhill(to).has_value() +
                 nearest_free(map, from, {{2, 2}}).has_value() +
                 last_free(map, from, to).has_value() + autotile_47(map, from).rank;
    };
    const std::size_t at_first = support::heap.allocations;
    frame({-1, -1}, {-1, -1}, Neighbours::four);
    const std::size_t warmed = support::heap.allocations;
    for (int i = 0; i < 20; ++i) {
      const Point from = terrain::somewhere(random, cells.size());
      const Point to = terrain::somewhere(random, cells.size());
      frame(from, to, random.pick(terrain::all_neighbours));
    }
    const std::size_t at_last = support::heap.allocations;
    CHECK(warmed > at_first);
    CHECK(at_last == warmed);
    CHECK(answers > 0);
  }
}
