// lay_out: any planar graph, with any rooms, on every seed.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include <warren/layout/detail/lay_out/lay_out.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/planar_graphs.hpp"
#include "support/seeds.hpp"

namespace laying_out {

using namespace warren;
using support::plain_outlines;
using support::planar_graph;
using support::refused;
using support::value_of;

Dungeon built(const Result<Layout>& layout, const TemplateSet& set) {
  const Dungeon bare = value_of(stamp_rooms(value_of(layout), set, 1));
  return support::sound(populate(bare, {&support::dense_spawns()}, 1));
}

Graph joined(int rooms, const std::vector<std::pair<RoomId, RoomId>>& links) {
  Graph graph;
  for (int i = 0; i < rooms; ++i) graph.add_room({});
  for (const auto& [from, to] : links) graph.add_link({from, to});
  graph.goals = {detail::to_u32(rooms - 1)};
  return graph;
}

Graph five_joined() {
  return joined(5,
                {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}});
}

// Returns how many of them could be laid out.
int try_random_graphs(int count, int most_rooms, bool searching) {
  int made = 0;
  for (int seed = 0; seed < count; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const TemplateSet set = support::random_free_set(random);
    const int rooms = random.between(2, seed % 4 == 0 ? most_rooms : 16);
    const int loops = random.between(0, rooms / (seed % 5 == 0 ? 1 : 5));
    const Graph graph = planar_graph({rooms, loops, random.between(3, 5), true}, random);
    const int least = random.between(0, 3);
    const int most = least + random.between(0, 4);
    const LayOutOptions options = {
        {least, most}, random.between(1, 2), seed % 7 == 0, searching && seed % 3 == 1 ? 3 : 1};
    REQUIRE(detail::can_lay_out(graph, set, options));
    const auto layout =
        detail::lay_out_valid(graph, data_of(set), options, seed, false,
                              searching ? detail::Effort::Care::quick : detail::Effort::Care::none);
    Graph copy = graph;
    REQUIRE(detail::can_plan(copy, data_of(set), options).error() == layout.error());
    if (!layout) continue;
    ++made;
    const Dungeon dungeon = built(layout, set);
    REQUIRE(dungeon.graph.links.size() == graph.links.size());
    for (LinkId id = 0; id < graph.links.size(); ++id) {
      REQUIRE(dungeon.graph.links[id].from == graph.links[id].from);
      REQUIRE(dungeon.graph.links[id].to == graph.links[id].to);
    }
  }
  return made;
}

TEST_CASE("random planar graphs over random sets are sound, or refused without the seed") {
  const int count = support::seed_count(24);
  const int made = try_random_graphs(count, count > 100 ? 100 : 30, true);
  INFO(made, " of ", count);
  CHECK(made > count / 2);
}

TEST_CASE("the last resort alone lays out every plan") {
  const int count = support::seed_count(40);
  CHECK(try_random_graphs(count, 24, false) > count / 2);
}

TEST_CASE("with rooms that take doors anywhere, every planar graph is laid out") {
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    Random<> random(seed);
    const Graph graph = planar_graph({10, 3 * (seed % 6), 7, true}, random);
    built(lay_out(graph, plain_outlines(), {.tries = 1 + seed % 2}, seed), plain_outlines());
  }
  const Graph own_loop = joined(2, {{0, 0}, {0, 1}, {0, 1}, {1, 0}});
  built(lay_out(own_loop, plain_outlines(), {}, 1), plain_outlines());
}

TEST_CASE("levels are compact, with corridors as asked and no template beside itself") {
  int links = 0;
  int as_asked = 0;
  for (int seed = 0; seed < support::seed_count(10); ++seed) {
    Random<> random(seed);
    const Graph graph = planar_graph({16, 2, 3}, random);
    const Layout layout = value_of(lay_out(graph, plain_outlines(), {{2, 2}}, seed));
    std::vector<std::int64_t> tiles(graph.links.size());
    for (const Corridor& corridor : layout.corridors)
      tiles[corridor.link] += corridor.area.size().area();
    links += static_cast<int>(tiles.size());
    as_asked += static_cast<int>(std::count(tiles.begin(), tiles.end(), 2));
    CHECK(measure(built(layout, plain_outlines()), {}).fill >= 25);
    const std::vector<Room>& rooms = layout.graph.rooms;
    for (const Link& link : graph.links)
      CHECK(rooms[link.from].template_name != rooms[link.to].template_name);
  }
  CHECK(100 * as_asked >= 95 * links);
}

TEST_CASE("links that cross are named, or become one portal") {
  const Graph three_to_three =
      joined(6, {{0, 3}, {0, 4}, {0, 5}, {1, 3}, {1, 4}, {1, 5}, {2, 3}, {2, 4}, {2, 5}});
  for (const Graph& graph : {five_joined(), three_to_three}) {
    CHECK(refused(lay_out(graph, plain_outlines(), {}, 1), ") would cross other links"));
    for (int seed = 0; seed < 3; ++seed) {
      const Dungeon dungeon = built(
          lay_out(graph, free_templates(), {.portals = true, .tries = 1}, seed), free_templates());
      const std::vector<Link>& links = dungeon.graph.links;
      const auto is_portal = [](const Link& link) { return link.kind == LinkKind::portal; };
      REQUIRE(std::count_if(links.begin(), links.end(), is_portal) == 1);
      for (const Door& pad :
           dungeon.graph.doors_of(*std::find_if(links.begin(), links.end(), is_portal)))
        CHECK(dungeon.legend.name(dungeon.tile(pad.at)) == "portal");
    }
  }
}

TEST_CASE("entrances and exits make a level run from left to right") {
  const TemplateSet set = value_of(read_templates(R"(
doorway I entrance
doorway O exit
room ledge shape free
#######
I.....#
#.....O
#######
room shaft shape free
#####
#...O
#...#
I...#
#####
)"));
  const Graph chain = joined(6, {{0, 1}, {1, 2}, {2, 3}, {3, 4}, {4, 5}});
  for (int seed = 0; seed < 5; ++seed) {
    const Dungeon dungeon = built(lay_out(chain, set, {{0, 2}}, seed), set);
    for (const Link& link : chain.links)
      CHECK(dungeon.graph.rooms[link.from].bounds.right() < dungeon.graph.rooms[link.to].bounds.x);
  }
  CHECK(refused(lay_out(joined(3, {{0, 1}, {2, 1}}), set, {}, 1),
                "room \"1\" takes 2 doors (2 in and 0 out)"));
}

TEST_CASE("what cannot be laid out is refused with the room or the door") {
  const TemplateSet set = value_of(read_templates(R"(
doorway S socket sewer
room dry shape free rotate roles start
#####
#...+
#####
room wet shape free rotate roles boss
#####
#...S
#####
)"));
  CHECK(refused(lay_out(joined(2, {{0, 1}}), set, {}, 1), "with the socket \"sewer\""));
  CHECK(refused(lay_out(joined(3, {{0, 1}}), plain_outlines(), {}, 1), "no links join room \"2\""));
  Graph picky = joined(2, {{0, 1}});
  picky.wishes = {{1, {"attic"}}};
  CHECK(refused(lay_out(picky, plain_outlines(), {}, 1), "lists \"attic\""));
  CHECK(lay_out(joined(max_flow_rooms + 1, {}), set, {}, 1).error().code == ErrorCode::too_large);
}

TEST_CASE("what a designer gives of one room's pacing is kept, and the other rooms are paced") {
  const auto paced = [](const Graph& graph) {
    return value_of(lay_out(graph, plain_outlines(), {}, 1)).graph.rooms;
  };
  Graph graph = joined(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
  graph.rooms[2].intensity = 90;
  const std::vector<int> intensities = {0, 22, 90, 69, 100};
  std::vector<Room> rooms = paced(graph);
  for (RoomId id = 0; id < 5; ++id) {
    CHECK(rooms[id].intensity == intensities[id]);
    CHECK(rooms[id].depth == detail::to_int(id));
    CHECK(rooms[id].critical);
  }
  graph.rooms[2].depth = 7;
  rooms = paced(graph);
  CHECK(rooms[2].depth == 7);
  CHECK(rooms[3].depth == 3);
  CHECK(rooms[3].intensity == 69);

  const Graph story = value_of(mission({.rooms = 16}, 1));
  rooms = paced(story);
  for (RoomId id = 0; id < rooms.size(); ++id) {
    CHECK(rooms[id].depth == story.rooms[id].depth);
    CHECK(rooms[id].intensity == story.rooms[id].intensity);
    CHECK(rooms[id].critical == story.rooms[id].critical);
  }
}

TEST_CASE("a room cannot ask for a place, a turn or a shape, though an old layout's are ignored") {
  const auto with = [](const Room& room) {
    Graph graph = joined(2, {{0, 1}});
    graph.rooms[1] = room;
    return lay_out(graph, plain_outlines(), {}, 1);
  };
  CHECK(refused(with({.at = {60, 0, 0}}), "room \"1\" has `at`"));
  CHECK(refused(with({.at = {0, 0, 1}}), "use `pin` and `floor`"));
  CHECK(refused(with({.turn = 1}), "take `turn` out"));
  CHECK(refused(with({.shape = RoomShape::round}), "take `shape` out"));
  CHECK(with({.bounds = {58, 0, 5, 5}, .at = {60, 0, 0}, .turn = 1}));
}

TEST_CASE("a door_width is delivered, or refused if no door could have it") {
  const auto widths = [](const Graph& graph, int seed) {
    std::vector<std::uint32_t> found;
    const Dungeon made =
        built(lay_out(graph, free_templates(), {.door_width = 3}, seed), free_templates());
    found.reserve(made.graph.links.size());
    for (const Link& link : made.graph.links) found.push_back(link.doors.count / 2);
    return found;
  };
  Graph graph = joined(5, {{0, 1}, {1, 2}, {2, 3}, {3, 4}});
  for (int seed = 0; seed < 3; ++seed)
    CHECK(widths(graph, seed) == std::vector<std::uint32_t>{1, 3, 3, 1});
  graph.wishes = {{1, {"chamber", "bevel"}}, {2, {"annex"}}, {3, {"moat"}}};
  for (int seed = 0; seed < 3; ++seed)
    CHECK(widths(graph, seed) == std::vector<std::uint32_t>{1, 3, 1, 1});
  graph.wishes[1].templates = {"moat"};
  CHECK(refused(lay_out(graph, free_templates(), {.door_width = 3}, 1), "leave it at 1"));

  const TemplateSet both = value_of(read_templates(
      "room hall shape free doors anywhere\n###+###\n#.....#\n#.....#\n#.....#\n#######\n"));
  for (int seed = 0; seed < 3; ++seed) {
    const auto layout = lay_out(joined(2, {{0, 1}}), both, {.door_width = 3}, seed);
    CHECK(built(layout, both).graph.links[0].doors.count == 6);
  }

  int wide = 0;
  const Dungeon sample = support::sound(flow({.layout = {.door_width = 3}}, 1));
  for (const Link& link : sample.graph.links) wide += link.doors.count == 6 ? 1 : 0;
  CHECK(wide >= 5);
}

}  // namespace laying_out
