#include <doctest/doctest.h>

#include <string>
#include <type_traits>

#include <warren/warren.hpp>

using namespace warren;

static_assert(std::is_trivially_copyable_v<Room> && std::is_trivially_copyable_v<Link> &&
              std::is_trivially_copyable_v<Marker> && sizeof(Tile) == 1);

namespace {

GraphSketch two_rooms() {
  return {.start = "hall",
          .goals = {"lair"},
          .rooms = {{.id = "hall", .keys = {"small"}, .items = {"lamp"}}, {.id = "lair"}},
          .links = {{.from = "hall", .to = "lair", .key = "small", .needs = {"lamp"}}}};
}

}  // namespace

TEST_CASE("names are interned once, and Warren's own are the same in every table") {
  Names names;
  CHECK(names.intern("boss") == Name::boss);
  CHECK(names[Name::small_key] == "small");
  CHECK(names.intern("") == Name::none);
  std::vector<Name> given;
  given.reserve(1000);
  for (int i = 0; i < 1000; ++i) given.push_back(names.intern("n" + std::to_string(i)));
  for (std::size_t i = 0; i < given.size(); ++i) {
    REQUIRE(names[given[i]] == "n" + std::to_string(i));
    REQUIRE(names.intern(std::string(names[given[i]])) == given[i]);
  }
  CHECK(names.find("n1000") == Name::none);
}

TEST_CASE("a malformed sketch is an error that names the cause") {
  const auto error_of = [](auto change) {
    GraphSketch sketch = two_rooms();
    change(sketch);
    return make_graph(sketch).error().message;
  };
  CHECK(error_of([](auto&) {}).empty());
  CHECK(error_of([](auto& s) { s.links[0].to = "liar"; }) ==
        "link 0 names an unknown room \"liar\"");
  CHECK(error_of([](auto& s) { s.start = "lamp"; }) == "the start names an unknown room \"lamp\"");
  CHECK(error_of([](auto& s) { s.rooms.push_back({"hall"}); }) == "two rooms have the id \"hall\"");
  CHECK(error_of([](auto& s) { s.goals.clear(); }) == "the graph has no goal");
}

TEST_CASE("things and needs can be added in any order") {
  Graph graph = *make_graph(two_rooms());
  const LinkId back = graph.add_link({.from = 1, .to = 0});
  graph.add_need(back, Name::boss_key);
  graph.add_need(0, Name::crystal);
  graph.add_thing({1, ThingKind::lever, Name::crystal});
  graph.add_thing({0, ThingKind::key, Name::silver_key});
  REQUIRE(validate(graph));
  CHECK(graph.needs_of(graph.links[0]).size() == 2);
  CHECK(graph.names[graph.needs_of(graph.links[0])[0]] == "lamp");
  CHECK(graph.needs_of(graph.links[back])[0] == Name::boss_key);
  CHECK(graph.things_in(0).size() == 3);
  CHECK(graph.things_in(0)[1].name == Name::silver_key);
}

TEST_CASE("equality and the fingerprint go by meaning, and see every change") {
  const Graph graph = *make_graph(two_rooms());
  Graph same;
  for (const char* text : {"unused", "lair", "lamp"}) same.names.intern(text);
  same.needs.push_back(Name::boss_key);
  for (const char* id : {"hall", "lair"}) same.add_room({.id = same.names.intern(id)});
  same.add_need(same.add_link({.from = 0, .to = 1, .key = Name::small_key}),
                same.names.find("lamp"));
  same.add_thing({0, ThingKind::item, same.names.find("lamp")});
  same.add_thing({0, ThingKind::key, Name::small_key});
  same.goals = {1};
  CHECK(same == graph);
  CHECK(fingerprint(same) == fingerprint(graph));

  const Dungeon dungeon = {.floors = {Grid<Tile>({9, 3})}, .graph = graph, .markers = {{}}};
  const auto differs = [&](auto change) {
    Dungeon other = dungeon;
    change(other);
    return other != dungeon && fingerprint(other) != fingerprint(dungeon);
  };
  CHECK(differs([](Dungeon& d) { d.floors[0][{8, 2}] = Tile::wall; }));
  CHECK(differs([](Dungeon& d) { d.floors[0] = Grid<Tile>({3, 9}); }));
  CHECK(differs([](Dungeon& d) { d.markers[0].value = -1; }));
  CHECK(differs([](Dungeon& d) { d.graph.links[0].one_way = true; }));
  CHECK(differs([](Dungeon& d) { d.graph.rooms[1].intensity = 1; }));
  CHECK(differs([](Dungeon& d) { d.window = Coordinates{}; }));
}
