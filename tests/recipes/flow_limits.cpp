// flow where a seed's first round may fail: near the limits of a map, or with a plan that is hard
// to find. Each seed still gets a level of its own.
#include <doctest/doctest.h>

#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace flow_limits {

using namespace warren;
using support::refused;
using support::value_of;

// Rooms that can only follow each other from left to right, of about 400 tiles on average.
TemplateSet long_ledges() {
  std::string text = "doorway I entrance\ndoorway O exit\n";
  for (const std::size_t width : {300U, 370U, 440U, 510U}) {
    const std::string wall(width, '#');
    text += detail::say({"room r", width, " shape free upright\n", wall, "\nI",
                         std::string(width - 2, '.'), "O\n", wall, "\n"});
  }
  return value_of(read_templates(text));
}

Graph chain_of(RoomId rooms) {
  Graph graph = {.rooms = std::vector<Room>(rooms), .goals = {rooms - 1}};
  for (RoomId id = 1; id < rooms; ++id) graph.add_link({id - 1, id});
  return graph;
}

TEST_CASE("a level that barely fits a map is each seed's own, and one that does not is refused") {
  const TemplateSet set = long_ledges();
  std::set<std::uint64_t> levels;
  for (int seed = 0; seed < 8; ++seed) {
    const Layout layout = value_of(lay_out(chain_of(40), set, {}, seed));
    CHECK_FALSE(layout.graph.stand_in);
    CHECK(layout.size.width <= max_side);
    levels.insert(fingerprint(layout));
  }
  CHECK(levels.size() == 8);
  for (int seed = 0; seed < 2; ++seed)
    CHECK(refused(lay_out(chain_of(46), set, {}, seed), "use fewer rooms"));
}

TEST_CASE("a repeat that may outgrow a map is drawn again, unless it nearly always does") {
  FlowOptions options = {chain_of(3), std::make_shared<TemplateSet>(long_ledges())};
  options.graph.wishes = {{.room = 1, .repeat = {20, 50}}};
  std::set<std::size_t> counts;
  for (int seed = 0; seed < 6; ++seed) {
    const Graph graph = value_of(flow(options, seed)).graph;
    CHECK_FALSE(graph.stand_in);
    counts.insert(graph.rooms.size());
  }
  CHECK(counts.size() >= 4);
  options.graph.wishes[0].repeat = {38, 100};
  for (int seed = 0; seed < 2; ++seed) CHECK(refused(flow(options, seed), "use fewer rooms"));
}

TEST_CASE("a loop of the most rooms is folded to fit a map") {
  Graph ring = chain_of(max_flow_rooms);
  ring.add_link({max_flow_rooms - 1, 0});
  const Layout layout = value_of(lay_out(ring, free_templates(), {}, 1));
  CHECK(layout.size.width < 3'000);
  CHECK(layout.size.height < 3'000);
  CHECK_FALSE(layout.graph.stand_in);
}

TEST_CASE("a chain with the longest corridors is folded to fit a map" *
          doctest::test_suite("slow")) {
  const Layout layout = value_of(lay_out(chain_of(1'000), free_templates(), {{64, 64}}, 1));
  CHECK(layout.size.area() <= max_tiles);
  CHECK_FALSE(layout.graph.stand_in);
}

}  // namespace flow_limits
