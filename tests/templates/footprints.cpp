// Spots that cover several tiles and face a side.
#include <doctest/doctest.h>

#include <set>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace spot_footprints {

using namespace warren;
using support::sound;
using support::value_of;

const std::string bed = "spot B prop bed blocks size 1x2 facing south\nspot p prop pillow\n";

std::string problem_of(const std::string& text) {
  const Result<TemplateSet> set = read_templates(text, "a");
  return set ? "" : set.error().message;
}

const Marker& named(const Dungeon& dungeon, std::string_view name) {
  const Marker* found = nullptr;
  for (const Marker& marker : dungeon.markers) {
    if (dungeon.graph.names[marker.name] == name) found = &marker;
  }
  REQUIRE(found != nullptr);
  return *found;
}

TEST_CASE("a spot's footprint and facing turn with its room") {
  // The two small spots lie just past the corners of the large one, on its front and behind it.
  const TemplateSet set = value_of(read_templates(R"(spot T prop table blocks size 3x2 facing east
spot f prop front
spot b prop back
room den shape free mirror rotate doors anywhere
##########
#........#
#.bTTT...#
#..TTTf..#
#........#
#........#
##########
)"));
  std::set<Side> sides;
  for (int pose = 0; pose < 8; ++pose) {
    CAPTURE(pose);
    const Dungeon room = value_of(stamp_template(set, "den", pose, 1));
    REQUIRE(room.markers.size() == 3);
    const Marker& table = named(room, "table");
    REQUIRE(table.facing.has_value());
    const Point ahead = direction(*table.facing);
    CHECK(table.area() == rect_at(named(room, "front").at.point() - ahead)
                              .joined(rect_at(named(room, "back").at.point() + ahead)));
    CHECK(table.size == (pose < 4 ? Size{3, 2} : Size{2, 3}));
    sides.insert(*table.facing);
  }
  CHECK(sides.size() == 4);
}

TEST_CASE("a block of a spot's character is cut into footprints") {
  const std::string room =
      "room den shape free doors anywhere\n#######\n#BB.#B#\n#BB.#B#\n#.....#\n#######\n";
  const TemplateSet set = value_of(read_templates(bed + room));
  CHECK(audit_templates(set).faults.empty());  // Though one bed is in a nook.
  std::vector<Rect> beds;
  for (const Marker& marker : value_of(stamp_template(set, "den", 1)).markers)
    beds.push_back(marker.area());
  CHECK(beds == std::vector<Rect>{{1, 1, 1, 2}, {2, 1, 1, 2}, {5, 1, 1, 2}});

  for (int seed = 0; seed < 8; ++seed) {
    const TemplateSet one = value_of(read_templates(detail::say({bed, "one_of B\n", room})));
    const Dungeon made = value_of(stamp_template(one, "den", seed));
    REQUIRE(made.markers.size() == 1);
    CHECK(made.markers[0].size == Size{1, 2});
    CHECK(made.markers[0].at.y == 1);
  }
}

TEST_CASE("a bad footprint is refused with its place") {
  const std::string odd =
      problem_of(bed + "room den shape free\n#####\n#B..#\n#B..#\n#B..#\n##+##\n");
  CHECK(odd.starts_with("a:7:2: "));
  CHECK(odd.find("whole blocks") != odd.npos);
  for (const char* size : {"0x1", "2", "2x", "1x2x3", "99999999999x1"})
    CHECK(problem_of(std::string("spot B prop bed size ") + size)
              .starts_with("a:1:22: expected a size"));
  CHECK(problem_of("spot B prop bed facing up").starts_with("a:1:24: expected north"));
  CHECK(problem_of("spot B prop size 1x2").starts_with("a:1:13: only a spot with a name"));
  CHECK(problem_of("spot B key facing east").find("only a spot with a name") != odd.npos);
  CHECK(problem_of("spot a prop size blocks\nspot b prop facing\nroom den shape "
                   "free\n#####\n#a.b#\n#...#\n##+##\n")
            .empty());
}

TEST_CASE("the checks of a template see whole footprints") {
  TemplateSketch den = {{.name = "den", .shape = "free"}, Grid<Tile>({7, 5}, Tile::wall)};
  den.tiles.fill({1, 1, 5, 3}, Tile::floor);
  den.doorways = {{.at = {{0, 2}}}};
  den.spots = {{.at = {{4, 1}}, .name = "bar", .blocks = true, .size = {1, 2}}};
  CHECK(audit_templates(value_of(make_templates({den}))).faults.empty());
  den.spots[0].size = {1, 3};
  CHECK(audit_templates(value_of(make_templates({den}))).faults.size() == 1);
  for (const Size size : {Size{1, 4}, Size{0, 1}, Size{1, INT32_MAX}}) {
    den.spots[0].size = size;
    CHECK_FALSE(make_templates({den}));
  }
  den.spots[0].size = {1, 2};
  den.spots[0].at.push_back({4, 2});
  CHECK_FALSE(make_templates({den}));
}

TEST_CASE("levels of rooms with footprints are sound") {
  const TemplateSet set = value_of(read_templates(bed + R"(spot W monster wyrm size 2x2 facing west
room den shape free mirror rotate doors anywhere
###########
#.........#
#.WW......#
#.WW......#
#.........#
#......BB.#
#......BB.#
#.........#
###########
)"));
  for (int seed = 0; seed < 5; ++seed) {
    const Dungeon dungeon = sound(flow({.templates = set}, seed));
    int beds = 0;
    for (const Marker& marker : dungeon.markers) {
      const std::string_view name = dungeon.graph.names[marker.name];
      if (name == "wyrm") CHECK(marker.size == Size{2, 2});
      beds += name == "bed" && marker.size.area() == 2 ? 1 : 0;
    }
    CHECK(beds == 2 * detail::to_int(dungeon.graph.rooms.size()));
  }
}

TEST_CASE("a feature's spots keep their footprints") {
  const TemplateSet set = value_of(read_templates(bed + "room camp feature rotate\nB\nB\np\n"));
  std::string hall = "room hall shape free doors anywhere\n##############\n";
  for (int row = 0; row < 12; ++row) hall += "#............#\n";
  const TemplateSet halls = value_of(read_templates(hall + "##############\n"));
  std::set<Side> sides;
  for (int seed = 0; seed < 12; ++seed) {
    Dungeon room = value_of(stamp_template(halls, "hall", 1));
    room.graph.goals = {0};
    room.graph.rooms[0].template_name = Name::none;
    room = value_of(add_features(room, set, 1, seed));
    const Marker& cot = named(room, "bed");
    REQUIRE(cot.facing.has_value());
    const Point foot = named(room, "pillow").at.point() - direction(*cot.facing);
    CHECK(cot.area() == rect_at(foot).joined(rect_at(foot - direction(*cot.facing))));
    sides.insert(*cot.facing);
  }
  CHECK(sides.size() > 2);
}

}  // namespace spot_footprints
