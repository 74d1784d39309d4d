// A named monster is in every level, wherever the doors and the stairs go. So is any named spot in
// a room that has `doors anywhere`.
#include <doctest/doctest.h>

#include <memory>
#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace named_spots {

using namespace warren;
using support::sound;
using support::value_of;

std::shared_ptr<const TemplateSet> set_of(const std::string& rooms) {
  return std::make_shared<TemplateSet>(
      value_of(read_templates("spot B monster lich\nspot C loot crown\n" + rooms)));
}

// Of those in or on the walls of its own room.
int distance_to_doors(const Graph& graph, const Marker& marker) {
  const Rect walls = graph.rooms[marker.room].bounds.grown(1);
  int least = 1'000;
  for (const Door& door : graph.doors) {
    if (door.at.floor == marker.at.floor && walls.contains(door.at.point()))
      least = detail::lesser(least, chebyshev(door.at.point(), marker.at.point()));
  }
  return least;
}

// Each room of the template "lair" has its crown and, but for the start, its lich, which is more
// than `clearance` from the doors. Returns how many such rooms there are.
int check_lairs(const Dungeon& dungeon, int clearance = detail::door_clearance) {
  const Graph& graph = dungeon.graph;
  int lairs = 0;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    if (graph.names[graph.rooms[id].template_name] != "lair") continue;
    ++lairs;
    int liches = 0;
    int crowns = 0;
    for (const Marker& marker : dungeon.markers) {
      if (marker.room != id) continue;
      crowns += graph.names[marker.name] == "crown" ? 1 : 0;
      if (graph.names[marker.name] != "lich") continue;
      ++liches;
      CHECK(distance_to_doors(graph, marker) > clearance);
    }
    CHECK(crowns == 1);
    CHECK(liches == (id == graph.start ? 0 : 1));
  }
  return lairs;
}

const std::string free_lair = R"(room lair shape free doors anywhere roles boss vault normal
#########
#.......#
#.B...C.#
#.......#
#.......#
#########
)";

TEST_CASE("in a flow, doors keep away from named spots, which stay where they were drawn") {
  const Graph line =
      value_of(make_graph({"a", {"c"}, {{"a"}, {"b"}, {"c"}}, {{"a", "b"}, {"b", "c"}}}));
  const auto set = set_of(free_lair);
  for (int seed = 0; seed < 20; ++seed) {
    const Dungeon dungeon = sound(flow({line, set}, seed));
    CHECK(check_lairs(dungeon) == 3);
    for (const Marker& marker : dungeon.markers) {
      if (!detail::is_spawn(marker.kind)) continue;
      const Point within = marker.at.point() - dungeon.graph.rooms[marker.room].bounds.corner();
      CHECK(within == Point{marker.kind == MarkerKind::monster ? 1 : 5, 1});
      CHECK(distance_to_doors(dungeon.graph, marker) > detail::door_clearance);
    }
  }
}

TEST_CASE("a room with no wall to spare keeps its named spots all the same") {
  const Graph pair = value_of(make_graph({"a", {"b"}, {{"a"}, {"b"}}, {{"a", "b"}}}));
  const auto set =
      set_of("room den shape free doors anywhere\n#####\n#...#\n#.B.#\n#...#\n#####\n");
  for (int seed = 0; seed < 5; ++seed)
    CHECK(sound(flow({pair, set}, seed)).find(MarkerKind::monster) != nullptr);
}

TEST_CASE("on slots, a named monster steps back from a door or the stairs") {
  const auto set = set_of(R"(room lair mirror
######+######
#...........#
#.....B.....#
#...........#
+...........+
#...........#
#...........#
#C..........#
######+######
)");
  for (int seed = 0; seed < 5; ++seed) {
    const Dungeon dungeon = sound(zelda({.rooms = 12, .floors = 2, .templates = set.get()}, seed));
    CHECK(check_lairs(dungeon) == 12);
    for (const Marker& marker : dungeon.markers)
      CHECK(distance_to_doors(dungeon.graph, marker) > 0);
  }
}

TEST_CASE("a delve and a mixed map keep the named spots of their templates") {
  const auto set = set_of(free_lair);
  int in_delves = 0;
  for (int seed = 0; seed < 6; ++seed) {
    DelveOptions options = {.size = Size{50, 30}};
    options.kinds = {"box", "template"};
    options.templates = set;
    in_delves += check_lairs(sound(delve(options, seed)), 0);  // It may have doors all round.
    MixedOptions mix;
    mix.templates = set.get();
    mix.pins = {"lair"};
    CHECK(check_lairs(sound(mixed(mix, seed))) == 1);
  }
  CHECK(in_delves > 6);
}

}  // namespace named_spots
