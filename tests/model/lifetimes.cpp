#include <doctest/doctest.h>

#include <string>
#include <utility>

#include <warren/warren.hpp>

using namespace warren;

// NOLINTBEGIN(bugprone-use-after-move): that is what is tested.
TEST_CASE("what was moved from is empty, and can be used again") {
  Dungeon dungeon = *bsp({}, 7);
  const Grid<Tile> floor = std::move(dungeon.floors[0]);
  CHECK(dungeon.floors[0] == Grid<Tile>());
  CHECK(audit(dungeon).at(0).message == "floor 0 has no tiles");

  const Point from = dungeon.graph.rooms.front().at.point();
  const Point to = dungeon.graph.rooms.back().at.point();
  Path path = find_path(floor, from, to);
  FieldOfView view = field_of_view(floor, from);
  DistanceMap distances = distance_map(floor, from);
  const Path kept_path = std::move(path);
  const FieldOfView kept_view = std::move(view);
  const DistanceMap kept_distances = std::move(distances);
  CHECK(path.cost() == no_distance);
  CHECK_FALSE(view.sees(from));
  CHECK_FALSE(distances.reaches(from));
  find_path(floor, from, to, {}, path);
  field_of_view(floor, from, {}, view);
  distance_map(floor, from, {}, distances);
  CHECK(path.tiles() == kept_path.tiles());
  CHECK(view.tiles() == kept_view.tiles());
  CHECK(distances[to] == kept_distances[to]);
}
// NOLINTEND(bugprone-use-after-move)

TEST_CASE("a link can be added again with its own doors") {
  Graph graph = slots({}, 7)->graph;
  for (int copies = 0; copies < 40; ++copies) {
    graph.doors.shrink_to_fit();
    const LinkId copy = graph.add_link(graph.links[0], graph.doors_of(graph.links[0]));
    REQUIRE(graph.doors_of(graph.links[copy])[0] == graph.doors_of(graph.links[0])[0]);
    REQUIRE(graph.doors_of(graph.links[copy])[1] == graph.doors_of(graph.links[0])[1]);
  }
}

TEST_CASE("a seed's text reads back as itself") {
  CHECK(Seed(-7) != Seed("-7"));
  for (const Seed seed : {Seed(0), Seed(-7), Seed("-7"), Seed("crypt")})
    CHECK(Seed(seed.text()) == seed);
}

TEST_CASE("template texts outlive the strings that they were made from") {
  std::vector<TemplateText> texts;
  texts.push_back({"rooms.txt", std::string(default_template_text)});
  CHECK(read_template_texts(texts)->rooms().size() == default_templates().rooms().size());
}
