#include "io/samples.hpp"
#include "support/random_graphs.hpp"
#include "warren/io/ascii.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/explain.hpp"
#include "warren/io/state_json.hpp"
#include "warren/io/svg.hpp"
#include "warren/io/tiled.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

namespace {

std::string two_rooms(std::string_view link, std::string_view room = "") {
  return fmt::format(R"({{"start": "a", "goals": ["b"], "rooms": [{{"id": "a"{}}}, {{"id": "b"}}],
                         "links": [{{"from": "a", "to": "b", {}}}]}})",
                     room, link);
}

}  // namespace

TEST_CASE("a file with any of the further rules reads back the same, as version 2") {
  for (const char* rule : {R"("needs": ["gem", "gem"])", R"("any_of": [["rope"]])",
                           R"("unless": ["idol"])", R"("key": "small", "cost": 2)"}) {
    const Document document = samples::read(two_rooms(rule));
    CHECK(has(must(to_json(document)), "\"version\": 2"));
    CHECK(fingerprint(document.dungeon) !=
          fingerprint(samples::read(two_rooms(R"("key": "small")")).dungeon));
  }
  CHECK(has(
      must(to_json(samples::read(two_rooms(R"("cost": 1, "any_of": [], "needs": ["a", "b"])")))),
      "\"version\": 1"));
  CHECK(samples::read(two_rooms(R"("needs": [{"item": "gem", "count": 2}, {"item": "bow"}])"))
            .dungeon == samples::read(two_rooms(R"("needs": ["gem", "gem", "bow"])")).dungeon);
  for (int seed = 0; seed < 200; ++seed) {
    Random<> random(seed);
    const Document document = {{.graph = support::small_random_graph(random)}};
    REQUIRE(samples::read(must(to_json(document))).dungeon == document.dungeon);
  }
}

TEST_CASE("a further rule that is miswritten is refused at its place") {
  const auto refusal = [](const char* link) { return read_json(two_rooms(link)).error().message; };
  CHECK(has(refusal(R"("any_of": ["rope", "ladder"])"),
            "links[0].any_of[0]: expected a list of items"));
  CHECK(has(refusal(R"("any_of": [[]])"), "links[0].any_of[0]"));
  CHECK(has(refusal(R"("cost": 2)"), "links[0].cost: a cost needs a \"key\""));
  CHECK(has(refusal(R"("key": "small", "cost": 0)"), "from 1 to 255"));
  CHECK(has(refusal(R"("needs": [{"item": "gem", "cuont": 2}])"), "\"count\"?"));
  CHECK(has(refusal(R"("needs": [{"item": "gem", "count": 1000000000}])"), "from 1 to 1000"));
  CHECK(has(samples::read(two_rooms(R"("toggle": {"name": "t"})")).warnings.at(0),
            "links[0].toggle: there is no \"on\""));
  CHECK(samples::read(two_rooms(R"("toggle": {"name": "t", "on": false})")).warnings.empty());
  CHECK(has(read_json(R"({"recipe": "zelda", "rooms": 30})").error().message, "this is a config"));
}

TEST_CASE("where a room is to lie reads back the same, as version 3") {
  std::vector<std::uint64_t> seen = {fingerprint(samples::read(two_rooms(R"("cost": 1)")).dungeon)};
  for (const std::string place :
       {R"("floor": 0)", R"("floor": 2)", R"("pin": [3, 4])", R"("edge": "north")",
        R"("outside": "north")", R"("north_of": "b")", R"("east_of": "b")", R"("south_of": "b")",
        R"("west_of": "b")"}) {
    const Document document = samples::read(two_rooms(R"("cost": 1)", ", " + place));
    const std::string text = must(to_json(document));
    CHECK(has(text, place));
    CHECK(has(text, "\"version\": 3"));
    CHECK(samples::read(text).dungeon == document.dungeon);
    CHECK_FALSE(detail::is_among(fingerprint(document.dungeon), seen));
    seen.push_back(fingerprint(document.dungeon));
  }
  const Graph sketched = must(
      make_graph({.start = "a",
                  .goals = {"b"},
                  .rooms = {{.id = "a", .floor = 1, .edge = Side::east, .south_of = "b"}, {"b"}},
                  .links = {{"a", "b"}}}));
  const auto with = [](const char* room) { return read_json(two_rooms(R"("cost": 1)", room)); };
  CHECK(sketched == must(with(R"(, "floor": 1, "edge": "east", "south_of": "b")")).dungeon.graph);
  CHECK(has(with(R"(, "west_of": "c")").error().message, "rooms[0].west_of: unknown room"));
  CHECK(has(with(R"(, "west_of": "a")").error().message, "room a: it cannot lie to one side"));
  CHECK(has(with(R"(, "pin": [-1, 0])").error().message, "rooms[0].pin[0]"));
  CHECK(has(with(R"(, "edge": "west", "outside": "east")").error().message, "opposite"));
}

TEST_CASE("the links that are out of range read back the same, and must exist") {
  Document document = samples::read(two_rooms(R"("cost": 1)"));
  const Dungeon before = document.dungeon;
  document.dungeon.graph.out_of_range = {0};
  CHECK(fingerprint(document.dungeon) == fingerprint(before));
  CHECK(has(must(to_json(document)), "\"version\": 3"));
  CHECK(samples::read(must(to_json(document))).dungeon.graph.out_of_range ==
        std::vector<LinkId>{0});
  document.dungeon.graph.out_of_range = {1};
  CHECK(has(to_json(document).error().message, "out_of_range must list links that exist"));
}

TEST_CASE("every export shows the further rules") {
  Document document = {must(slots({.rooms = 3}, 1))};
  Graph& graph = document.dungeon.graph;
  const auto name = [&](const char* text) { return graph.names.intern(text); };
  graph.links[0].key = Name::small_key;
  graph.links[0].cost = 3;
  graph.add_need(0, name("gem"));
  graph.add_need(0, name("gem"));
  graph.add_alternative(0, std::array{name("rope")});
  graph.add_alternative(0, std::array{name("ladder"), name("boots")});
  graph.add_unless(0, name("idol"));
  graph.rooms[1].forced = true;
  const char* const words =
      "takes 3 small keys, needs 2 of gem, needs rope, or ladder and boots and is shut for good by "
      "idol";
  CHECK(has(must(to_ascii(document)), words));
  CHECK(has(must(to_svg(document)), words));
  CHECK(has(must(to_svg(document)), ">shut by idol<"));
  CHECK(has(must(to_dot(document)),
            R"(3 small keys\nneeds 2 of gem\nneeds rope, or ladder and boots\nshut by idol)"));
  CHECK(has(must(to_dot(document)), "(forced)"));
  for (const char* property :
       {R"("cost","type":"int","value":3)", R"("value":"gem\ngem")",
        R"("value":"rope\n\nladder\nboots")", R"("unless","type":"string","value":"idol")",
        R"("forced","type":"bool","value":true)"}) {
    CHECK(has(must(to_tmj(document)), property));
  }
}

TEST_CASE("a report gives its mends and warnings in words and in JSON") {
  const Graph graph = samples::read(two_rooms(R"("key": "small", "cost": 2)",
                                              R"(, "keys": ["small"], "items": ["cup"])"))
                          .dungeon.graph;
  SolveReport report = must(solve(graph));
  advise(graph, report);
  CHECK(has(explain(graph, report),
            "makes it safe:\n  - add a small key to a\n  - take the lock off"));
  CHECK(has(explain(graph, report), "Warnings:\n  - no link names the item cup"));
  CHECK(has(must(to_json(graph, report)), R"({"do": "add", "key": "small", "room": "a"})"));
}

TEST_CASE("a state holds each copy of an item, and what a forced start gives") {
  const Graph graph = samples::read(two_rooms(R"("needs": ["gem", "gem"])",
                                              R"(, "forced": true, "items": ["gem", "gem"])"))
                          .dungeon.graph;
  State state = must(read_state(graph, must(to_json(graph, first_state(graph)))));
  CHECK(state.items.size() == 2);
  CHECK(barrier(graph, state, 0, 0) == Barrier::none);
  state.items.pop_back();
  CHECK(barrier(graph, state, 0, 0) == Barrier::item);
}

TEST_CASE("numbers that JavaScript would round are strings, and either form is read") {
  const Document far_off = {must(endless({.at = {9'007'199'254'740'993, 0}, .slots = {2, 1}}, 1))};
  std::string text = must(to_json(far_off));
  CHECK(has(text, R"("window": ["9007199254740993", 0])"));
  CHECK(has(text, R"("slots": [["9007199254740994", 0]])"));
  CHECK(has(text, "\"version\": 2"));
  CHECK(samples::read(text).dungeon == far_off.dungeon);
  text.replace(text.find("\"9007199254740993\""), 18, "9007199254740993");
  CHECK(samples::read(text).dungeon == far_off.dungeon);
}

TEST_CASE("whatever is written can be read") {
  const std::function<void(Dungeon&)> changes[] = {
      [](Dungeon& d) { d.graph.rooms[0].id = d.graph.names.intern("1"); },
      [](Dungeon& d) { d.floors.emplace_back(); },
      [](Dungeon& d) { d.floors.resize(max_floors + 1, d.floors[0]); },
      [](Dungeon& d) {
        d.floors.emplace_back(Size{max_side + 1, 1});
      },
      [](Dungeon& d) {
        d.slot_size = {-1, 5};
      },
      [](Dungeon& d) { d.graph.rooms[0].door_mask = 16; },
      [](Dungeon& d) { d.graph.rooms[0].shape = RoomShape{9}; },
      [](Dungeon& d) { d.graph.doors[0].faces = Side{4}; },
      [](Dungeon& d) { d.graph.slots[0].cell.x = INT32_MAX; },
  };
  for (const auto& change : changes) {
    Document document = {must(slots({.rooms = 3}, 1))};
    change(document.dungeon);
    CHECK_MESSAGE(!to_json(document), (&change - changes));
  }
  CHECK(!to_json(Document{must(slots({}, 1)), "",
                          std::string(31, '[').insert(0, "{\"a\":") + std::string(31, ']') + "}"}));
}
