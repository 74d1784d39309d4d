#include "samples.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

namespace {

std::string refusal(std::string_view text) { return read_json(text).error().message; }

void check_round_trip(const Document& document) {
  const std::string text = must(to_json(document));
  const Document again = samples::read(text);
  CHECK(again.dungeon == document.dungeon);
  CHECK(again.seed == document.seed);
  CHECK(again.recipe == document.recipe);
  CHECK(must(to_json(again)) == text);
}

// No field of the model is at its default.
Document with_every_field() {
  Document document = samples::read(foreign);
  document.recipe = "by hand";
  document.seed = "<\"caf\xc3\xa9\">\n&\\";
  document.options = R"({"z":1.5e3, "a": [0.25, null, {"b": "\u00e9"}]})";
  Dungeon& dungeon = document.dungeon;
  Names& names = dungeon.graph.names;
  dungeon.slot_size = {5, 6};
  dungeon.legend.custom.push_back({"water", '"', false});
  dungeon.legend.custom.push_back({"ice", '\\', true});
  dungeon.floors.emplace_back(Size{2, 3}, custom_tile(1)).set({1, 1}, custom_tile(2));
  dungeon.graph.held = {names.intern("raft")};
  for (const ThingKind kind : {ThingKind::lever, ThingKind::key, ThingKind::key, ThingKind::item}) {
    dungeon.graph.add_thing({1, kind, names.intern("a\tb")});
  }
  Room& room = dungeon.graph.rooms[0];
  room.role = names.intern("library");
  room.template_name = names.intern("stacks");
  room.depth = 3;
  room.tier = 2;
  room.rerolls = 65'535;
  room.intensity = 100;
  room.door_mask = 15;
  room.shape = RoomShape::cave;
  room.shutter = Shutter::floor_switch;
  room.critical = true;
  const std::array<Door, 2> stair = {{{{1, 1, 0}, Side::west}, {{1, 1, 1}, Side::south}}};
  dungeon.graph.add_link({.from = 1,
                          .to = 0,
                          .key = Name::silver_key,
                          .toggle = Name::crystal,
                          .kind = LinkKind::stairs,
                          .one_way = true,
                          .on = true},
                         stair);
  dungeon.graph.add_need(1, Name::boss_key);
  for (int kind = 0; kind <= detail::to_int(MarkerKind::floor_switch); ++kind) {
    dungeon.markers.push_back(
        {static_cast<MarkerKind>(kind), true, Name::shop, 1, {5, 1, 0}, -kind});
  }
  return document;
}

}  // namespace

TEST_CASE("a hand-written graph reads as the same graph sketched in C++") {
  const Graph sketched =
      must(make_graph({.start = "hall",
                       .goals = {"lair"},
                       .rooms = {{.id = "hall", .keys = {"small"}, .levers = {"crystal"}},
                                 {.id = "vault", .items = {"boss_key"}},
                                 {.id = "lair"}},
                       .links = {{.from = "hall", .to = "vault", .key = "small"},
                                 {.from = "hall",
                                  .to = "lair",
                                  .needs = {"boss_key"},
                                  .toggle = "crystal",
                                  .on = true,
                                  .one_way = true}}}));
  for (const std::string& text :
       {graph_file, "\xef\xbb\xbf" + edited(graph_file, "\n", " \r\n\r\n") + "\r\n",
        edited(graph_file, R"("id": "lair")",
               R"("id": "lair", "keys": null, "items": [], "comment": 1)"),
        edited(graph_file, "\n", "// a note\n")}) {
    CHECK(samples::read(text).dungeon.graph == sketched);
  }
  check_round_trip(samples::read(graph_file));
}

TEST_CASE("every field survives the file") {
  Document document = with_every_field();
  check_round_trip(document);
  CHECK(has(must(to_json(document)), R"("kind": "switch")"));

  document.dungeon.window = Coordinates{INT64_MAX - 1, INT64_MIN};
  document.dungeon.graph.goals.clear();
  check_round_trip(document);
  CHECK(has(must(to_json(document)),
            R"("slots": [["9223372036854775807", "-9223372036854775808"]])"));
}

TEST_CASE("ids come back as they were given") {
  const Document document = samples::read(R"({"start": 0, "goals": ["1"], "rooms":
      [{"id": 0}, {"id": "1"}, {"id": -5}, {"id": 18446744073709551615}, {"id": "007"}, {"id": 2.0}]})");
  check_round_trip(document);
  const SolveReport report = {.verdict = Verdict::unsolvable, .unreachable = {0, 1, 2, 3, 4, 5}};
  const std::string text = must(to_json(document.dungeon.graph, report));
  CHECK(has(text, R"("unreachable": [0, "1", -5, 18446744073709551615, "007", 2])"));
  CHECK(!has(text, "solution"));
}

TEST_CASE("another program's dungeon gets the fields that it left out") {
  const Document document = samples::read(foreign);
  const Dungeon& dungeon = document.dungeon;
  CHECK(dungeon.tile({0, 0, 0}) == Tile::wall);
  CHECK(dungeon.tile({4, 2, 0}) == Tile::door);
  CHECK(dungeon.legend.name(dungeon.tile({7, 1, 0})) == "moss");
  CHECK(dungeon.graph.doors[0].faces == Side::east);
  CHECK(dungeon.graph.rooms[1].door_mask == side_bit(Side::west));
  CHECK(dungeon.graph.neighbour(0, Side::east) == 1);
  check_round_trip(document);
}

TEST_CASE("an inconsistent file is refused with the cause and the place") {
  struct Case {
    const std::string& text;
    const char *old, *now, *message;
  };
  for (const Case& each : std::initializer_list<Case>{
           {graph_file, "one_way", "oneway",
            R"(links[1]: unknown field "oneway"; did you mean "one_way"?)"},
           {graph_file, "needs", "Needs",
            R"(links[1]: unknown field "Needs"; did you mean "needs"?)"},
           {graph_file, R"("key":)", R"("keys":)",
            R"(links[0]: unknown field "keys"; did you mean "key"?)"},
           {graph_file, R"("on")", R"("ON")",
            R"(links[1].toggle: unknown field "ON"; did you mean "on"?)"},
           {graph_file, "rooms", "Rooms", R"(unknown field "Rooms"; did you mean "rooms"?)"},
           {graph_file, R"("key":)", R"("key": "a", "key":)", R"(links[0]: "key" is given twice)"},
           {graph_file, R"("links":)", R"("links": [], "links":)", R"("links" is given twice)"},
           {graph_file, R"("to": "lair")", R"("to": "liar")",
            R"(links[1].to: unknown room "liar")"},
           {graph_file, R"("to": "lair",)", "", R"(links[1]: "to" is missing)"},
           {graph_file, R"("id": "vault")", R"("id": "hall")",
            R"(rooms[1].id: duplicate id "hall")"},
           {graph_file, R"("id": "vault")", R"("id": 1.5)",
            "rooms[1].id: expected a string or a whole number"},
           {graph_file, R"({"id": "lair"})", "null", "rooms[2]: expected an object"},
           {graph_file, R"(["small"])", R"("small")", "rooms[0].keys: expected a list"},
           {graph_file, R"(["small"])", R"([""])", "rooms[0].keys[0]: expected a name"},
           {graph_file, R"(["lair"])", "[]", "no goal"},
           {graph_file, "true}]", R"("yes"}])", "links[1].one_way: expected true or false"},
           {graph_file, R"("vault", "items")", R"("vault" "items")",
            "line 3, column 33: not valid JSON"},
           {graph_file, "vault", "v\xff", "line 3, column 21"},
           {graph_file, "true}]", R"(true, "x": 1}], "version": 4)", "version: 4 is newer"},
           {foreign, "X___D___X", "X___D__X", "floors[0].rows[2]: 8 tiles, but the width is 9"},
           {foreign, "X___D___X", "X___Q___X", R"(floors[0].rows[2]: the character "Q" at x = 4)"},
           {foreign, R"("height": 5)", R"("height": 6)",
            "floors[0].rows: 5 rows, but the height is 6"},
           {foreign, R"("height": 5)", R"("height": 99999)",
            "floors[0].height: expected a number from 1"},
           {foreign, R"(9, "height": 5)", R"(16384, "height": 16384)", "floors[0]: the most is"},
           {foreign, "[4, 2, 0]", "[4, 2, 1]", "links[0].doors[0]: [4, 2, 1] is off the map"},
           {foreign, "[4, 2, 0]", "[4, 2]", "links[0].doors[0]: expected [x, y, floor]"},
           {foreign, "[6, 2, 0]", "[-1, 2, 0]", "markers[1].at: [-1, 2, 0] is off the map"},
           {foreign, "[5, 1, 3, 3]", "[5, 1, 30, 3]", "rooms[1].bounds: off the map"},
           {foreign, R"("goal")", R"("gaol")",
            R"(markers[1].kind: "gaol" is unknown; did you mean "goal"?)"},
           {foreign, R"("room": 7)", R"("room": 8)", R"(markers[0].room: unknown room "8")"},
       }) {
    const std::string message = refusal(edited(each.text, each.old, each.now));
    CHECK_MESSAGE(has(message, each.message), message, " lacks ", std::string(each.message));
  }
  CHECK(has(refusal(graph_file + '\0' + "more"), "zero byte"));
  CHECK(has(refusal("[[1], 2]"), "expected an object"));
}

TEST_CASE("a file that is cut short or has a wrong byte is refused or read whole" *
          doctest::test_suite("slow")) {
  const std::string text = must(to_json(with_every_field()));
  for (std::size_t at = 0; at + 1 < text.size(); ++at) {
    CHECK(has(refusal(text.substr(0, at)), "line "));
    std::string changed = text;
    changed[at] = "09-\" [a"[at % 7];
    if (const auto document = read_json(changed)) check_round_trip(*document);
  }
}

TEST_CASE("limits are refused") {
  CHECK(read_json(std::string(1'000'000, '[')).error().code == ErrorCode::too_large);
  std::string wide = "{";
  for (int i = 0; i < 2'000; ++i) wide += fmt::format("\"{}\": 0,", i);
  CHECK(read_json(wide).error().code == ErrorCode::too_large);
}

TEST_CASE("a writer sends nothing that could not be read back") {
  const auto refusal_of = [](auto spoil) {
    Document document = samples::read(foreign);
    spoil(document);
    return write_json(document, [](std::string_view) { FAIL("text was sent"); }).error().message;
  };
  CHECK(has(refusal_of([](Document& d) { d.seed = "a\xff"; }), "is not valid UTF-8"));
  CHECK(has(refusal_of([](Document& d) { d.dungeon.graph.names.intern("\xc3"); }), "UTF-8"));
  CHECK(has(refusal_of([](Document& d) { d.options = "{"; }), "options: line 1"));
  CHECK(has(refusal_of([](Document& d) { d.dungeon.legend.custom[0].symbol = '#'; }), "moss"));
  CHECK(has(refusal_of([](Document& d) { d.dungeon.graph.links[0].to = 9; }), "does not exist"));
}

TEST_CASE("a report spells each step") {
  const SolveReport report = {.verdict = Verdict::trap,
                              .solution = {{Action::take_key, no_link, Name::small_key},
                                           {Action::unlock, 0},
                                           {Action::go, 1},
                                           {Action::take_item, no_link, Name::boss_key},
                                           {Action::flip, no_link, Name::crystal}},
                              .trap = {{Action::warp}}};
  CHECK(must(to_json(samples::read(graph_file).dungeon.graph, report)) == R"({
  "verdict": "trap",
  "solution": [
    {"do": "take", "key": "small"},
    {"do": "unlock", "link": 0},
    {"do": "go", "link": 1},
    {"do": "take", "item": "boss_key"},
    {"do": "flip", "toggle": "crystal"}
  ],
  "trap": [
    {"do": "warp"}
  ],
  "unreachable": [],
  "states": 0
}
)");
}
