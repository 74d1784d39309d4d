#include "samples.hpp"
#include "warren/io/ascii.hpp"
#include "warren/io/explain.hpp"

using namespace warren;
using namespace samples;

namespace {

const std::string puzzle_file = R"({"recipe": "sample", "seed": "a\nb", "start": 0, "goals": [1],
 "floors": [{"width": 9, "height": 11, "rows": [
   "#########", "#...+...#", "#...+...#", "#...+...#", "#...+...#", "#...+...#", "#...+...#",
   "#...^...#", "#...^.~.#", "#...+...#", "#####    "]}],
 "rooms": [{"id": 0, "at": [1, 1, 0], "bounds": [1, 1, 3, 9], "items": ["shortcut_1"]},
           {"id": 1, "at": [5, 1, 0], "bounds": [5, 1, 3, 9]}],
 "links": [{"from": 0, "to": 1, "doors": [[4, 1, 0]], "key": "small"},
           {"from": 0, "to": 1, "doors": [[4, 2, 0]], "needs": ["boss_key"]},
           {"from": 0, "to": 1, "doors": [[4, 3, 0]], "needs": ["hookshot"]},
           {"from": 0, "to": 1, "doors": [[4, 4, 0]], "needs": ["hammer"]},
           {"from": 0, "to": 1, "doors": [[4, 5, 0]], "toggle": {"name": "crystal", "on": true}},
           {"from": 0, "to": 1, "doors": [[4, 6, 0]], "needs": ["shortcut_1"]},
           {"from": 0, "to": 1, "doors": [[4, 7, 0]], "one_way": true},
           {"from": 1, "to": 0, "doors": [[4, 8, 0]], "one_way": true},
           {"from": 0, "to": 1, "doors": [[4, 9, 0]], "one_way": true, "key": "silver"}],
 "markers": [{"kind": "start", "room": 0, "at": [1, 1, 0]}, {"kind": "goal", "room": 1, "at": [7, 1, 0]},
             {"kind": "key", "name": "small", "room": 0, "at": [2, 1, 0]},
             {"kind": "item", "name": "hookshot", "room": 0, "at": [2, 3, 0]},
             {"kind": "lever", "name": "crystal", "room": 0, "at": [2, 5, 0]},
             {"kind": "item", "name": "shortcut_1", "room": 0, "at": [2, 6, 0]},
             {"kind": "monster", "name": "bat", "room": 1, "at": [6, 4, 0]}]})";

}  // namespace

TEST_CASE("a map shows the puzzle, and a legend of just what it shows") {
  const std::string text = must(to_ascii(samples::read(puzzle_file)));
  CHECK(
      text.starts_with("#########\n"
                       "#@k.K..*#\n"
                       "#...B...#\n"
                       "#.h.H...#\n"
                       "#...A.m.#\n"
                       "#./.1...#\n"
                       "#.!.=...#\n"
                       "#...}...#\n"
                       "#...{.~.#\n"
                       "#...S...#\n"
                       "#####\n\n"));
  for (const char* entry :
       {"K small-key door", "A gate that needs hammer", "{ one way west",
        "1 open while crystal is on", "~ water", "(link 8) takes a silver key"}) {
    CHECK_MESSAGE(has(text, entry), text);
  }
  for (const char* entry : {"loot", "+ door", "b boss key", "\x1b"}) CHECK(!has(text, entry));
  CHECK(text.ends_with("sample, 2 rooms, 9x11, seed \"a\\nb\"\n"));
}

TEST_CASE("colour adds escapes and nothing else") {
  const Document document = samples::read(puzzle_file);
  std::string text = must(to_ascii(document, {.colour = true}));
  CHECK(has(text, "\x1b[0;1;93mK"));
  for (std::size_t at = 0; (at = text.find('\x1b')) != text.npos;) {
    text.erase(at, text.find('m', at) + 1 - at);
  }
  CHECK(text == must(to_ascii(document)));
}

TEST_CASE("symbols give way to the game's tiles, and do not run out") {
  Document document = samples::read(puzzle_file);
  Dungeon& dungeon = document.dungeon;
  dungeon.legend.custom.push_back({"altar", '@', false});
  for (int i = 0; i < 300; ++i) {
    const Name name = dungeon.graph.names.intern(std::to_string(i));
    dungeon.markers.push_back({MarkerKind::lever, false, name, 1, {7, 9, 0}});
  }
  const std::string text = must(to_ascii(document));
  CHECK(has(text, "2 start"));
  CHECK(has(text, "( another key, item or lever"));
  CHECK(has(to_ascii(samples::read(graph_file)).error().message, "no map"));
}

TEST_CASE("a report names the losing move, or the locks at which play stops") {
  const Graph house = samples::read(R"({"start": "hall", "goals": ["lair"],
    "rooms": [{"id": "hall", "keys": ["small"]}, {"id": "stair"}, {"id": 5}, {"id": "closet"}, {"id": "lair"}],
    "links": [{"from": "hall", "to": "stair"}, {"from": "stair", "to": 5},
              {"from": 5, "to": "closet", "key": "small"}, {"from": "hall", "to": "lair", "key": "small"},
              {"from": "closet", "to": "lair", "needs": ["raft"]}]})")
                          .dungeon.graph;
  const SolveReport trap = {.verdict = Verdict::trap,
                            .trap = {{Action::take_key, no_link, Name::small_key, 0},
                                     {Action::go, 0, Name::none, 1},
                                     {Action::go, 1, Name::none, 2},
                                     {Action::unlock, 2, Name::small_key, 2}}};
  CHECK(explain(house, trap) == R"(trap: it can be won, but some play makes that impossible.

No room has the item "raft", which link 4 names.

The losing move is to spend a small key on the door between room 5 and closet (link 2).
It strands the player in room 5, with no way to win.
Still locked:
  - the door between hall and lair (link 3), which takes a small key

How to lose:
   1. take a small key in hall
   2. walk to room 5, through stair
   3. spend a small key on the door between room 5 and closet (link 2)
)");
  CHECK(explain(house, {.verdict = Verdict::unsolvable, .unreachable = {3, 4}, .blocked = {4}}) ==
        R"(unsolvable: no play wins.

No room has the item "raft", which link 4 names.

Play stops at:
  - the door between closet and lair (link 4), which needs raft

Out of reach: closet and lair.
)");
}

TEST_CASE("an item that was listed as a key is pointed out") {
  const Graph graph = *make_graph({"a",
                                   {"b"},
                                   {{.id = "a", .keys = {"boss_key"}}, {"b"}},
                                   {{.from = "a", .to = "b", .needs = {"boss_key"}}}});
  CHECK(explain(graph, *solve(graph)).find(R"(among the "keys", not the "items")") !=
        std::string::npos);
}
