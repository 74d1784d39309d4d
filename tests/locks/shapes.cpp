#include <doctest/doctest.h>

#include <sstream>
#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_graphs.hpp"
#include "support/reference_solver.hpp"

using namespace warren;

namespace {

// Rooms are letters, from S to G. "S:k" puts a thing in a room, and "S-a/k" or "S>a" is a link.
// k and j are kinds of key, B and P are items, and t is a lever: a link wants it on (1) or off (0).
// On a link, each further k is a further key, "!" before an item shuts it, and "|" begins an
// alternative. In a room, "!" makes it forced.
Graph shape(const std::string& text) {
  GraphSketch sketch = {"S", {"G"}, {{"S"}, {"G"}}};
  const auto room = [&](char id) -> RoomSketch& {
    for (RoomSketch& each : sketch.rooms) {
      if (each.id[0] == id) return each;
    }
    return sketch.rooms.emplace_back(RoomSketch{{id}});
  };
  std::istringstream words(text);
  for (std::string word; words >> word;) {
    RoomSketch& first = room(word[0]);
    if (word[1] == ':') {
      first.forced = word[2] == '!';
      for (const char c : word.substr(first.forced ? 3 : 2))
        (c == 't' ? first.levers : c < 'a' ? first.items : first.keys).push_back({c});
      continue;
    }
    LinkSketch link = {.from = {word[0]}, .to = room(word[2]).id, .one_way = word[1] == '>'};
    std::vector<std::string>* items = &link.needs;
    for (const char c : word.substr(3)) {
      if (c == 'k' && !link.key.empty()) ++link.cost;
      if (c == 'k' || c == 'j') link.key = {c};
      if (c == '!') items = &link.unless;
      if (c == '|') items = &link.any_of.emplace_back();
      if (c == 'B' || c == 'P') items->push_back({c});
      if (c == '0' || c == '1') link.toggle = {'t'};
      link.on = link.on || c == '1';
    }
    sketch.links.push_back(link);
  }
  return support::value_of(make_graph(sketch));
}

}  // namespace

TEST_CASE("the least graphs that break a tempting shortcut") {
  using enum Verdict;
  struct Case {
    const char* name;
    const char* graph;
    Verdict verdict, with_warp;
  };
  for (const Case& each : std::initializer_list<Case>{
           {"one key, two doors", "S:k S-a/k S-G/k", trap, trap},
           {"an item behind a small door", "S:k b:B c:k S-a/k S-b/k S-c/B S-G/B", trap, trap},
           {"as many keys as doors", "S:k b:kk S-a/k S-b/k a-G/k", trap, trap},
           {"a door behind a door", "S:kk S-a/k a-b/k S-G/k", trap, trap},
           {"a door behind an item", "S:kk a:B S-a/k S-b/B b-c/k S-G/k", trap, trap},
           {"an item behind itself", "a:B S-a/B S-G/B", unsolvable, unsolvable},
           {"an item left behind", "S:B S>a a-G/B", trap, safe},
           {"a lever behind a door", "S:k b:t S-a/k S-b/k S-G/1", trap, trap},
           {"a key behind its own door", "a:k S-G S-a/k", safe, safe},
           {"a pit beside the goal", "S-G S>a", trap, safe},
           {"a door that pays for itself", "S:k a:kk S-a/k S-b/k a-G/k", trap, trap},
           {"the wrong door pays for itself", "S:k a:k b:B S-a/k S-b/k S-a/B b-G/k", trap, trap},
           {"two kinds of key", "S:kj S-a/k a-G/j S-b/k", trap, trap},
           {"a warp keeps the toggle", "a:t S-a/0 S-G/0 a>S", trap, trap},
           {"one of three gems", "S:B S-G/BBB", unsolvable, unsolvable},
           {"three of three gems", "S:B a:BB S-a S-G/BBB", safe, safe},
           {"this or that", "S:B S-G/|PP|B", safe, safe},
           {"neither this nor that", "S:B S-G/|BB|BP", unsolvable, unsolvable},
           {"a vault that costs too much", "S:kk S-a/kkk S-G/kk", safe, safe},
           {"a vault that eats the keys", "S:kkk S-a/kk S-G/kk", trap, trap},
           {"an idol drops the bridge", "a:B S-a S-G/!B", trap, trap},
           {"an idol opens another way", "a:!B S-a/!B a-b/B b>S S-G/B", safe, safe},
           {"an idol shuts its own room", "a:B S-a/!B S-G", trap, safe},
           {"a lamp is handed over", "S:!B S>a a-G/B", safe, safe},
           {"an item brought to a pit", "a:B S>a a>b b>c/B b-G", trap, safe},
           {"a closet takes a key that was given", "S:k a:!kkk b:k S-a S-b/k S-c/k c>d/k d-S/k S-G",
            trap, safe},
           {"a side room", "S:kk S-a/k S-G/k", safe, safe},
           {"a shortcut", "S:k b:P c:B S-a/k a-b b-S/P b-c c>S S-G/B", safe, safe},
           {"a one-way door stays so", "S:k S>a/k S-G", trap, safe},
           {"a key that is nowhere", "S-a/k S-b/B S-G", safe, safe},
           {"keys to spare, if they are picked up", "S:kkk S-G S>a/k a-S/k", trap, safe}}) {
    CAPTURE(each.name);
    const Graph graph = shape(each.graph);
    CHECK(solve(graph)->verdict == each.verdict);
    CHECK(solve(graph, {.warp_to_start = true})->verdict == each.with_warp);
    CHECK(support::reference_solve(graph).verdict == each.verdict);
    CHECK(support::reference_solve(graph, {.warp_to_start = true}).verdict == each.with_warp);
  }
}

TEST_CASE("a trap ends on its losing move, and a solution opens no needless door") {
  const Graph graph = shape("S:kk S-a/k a-b/k S-G/k");
  const SolveReport report = *solve(graph);
  CHECK(report.trap.back().action == Action::unlock);
  CHECK(report.trap.back().link == 1);
  for (const Step& step : report.solution) CHECK((step.link == 2 || step.link == no_link));
  const SolveReport safe = *solve(shape("S:kj S-a/j S-b b-G/k"));
  for (const Step& step : safe.solution) CHECK(step.link != 0);
}

TEST_CASE("an unsolvable graph names the locks at which play stops, and the rooms beyond") {
  const Graph graph = shape("S:k S-a/k a-b/k b-G a-c/B");
  const SolveReport report = *solve(graph);
  CHECK(report.verdict == Verdict::unsolvable);
  CHECK(report.blocked == std::vector<LinkId>{1, 3});
  CHECK(report.unreachable == std::vector<RoomId>{1, 3, 4});
}

TEST_CASE("a safe graph still names a room that its keys cannot pay the way to") {
  const Graph graph = *make_graph({
      .start = "hall",
      .goals = {"exit"},
      .rooms = {{.id = "hall", .keys = {"small"}},
                {.id = "exit"},
                {.id = "armoury", .items = {"bow"}},
                {.id = "range"},
                {.id = "loft", .keys = {"small"}}},
      .links = {{.from = "hall", .to = "exit"},
                {.from = "hall", .to = "armoury", .key = "small"},
                {.from = "hall", .to = "range", .key = "small"},
                {.from = "range", .to = "loft", .needs = {"bow"}}},
  });
  const SolveReport report = *solve(graph);
  CHECK(report.verdict == Verdict::safe);
  CHECK(report.unreachable == std::vector<RoomId>{4});
}

TEST_CASE("a game can ask whether the player can still win") {
  const Graph graph = shape("S:k S-a/k S-G/k");
  const Name key = graph.names.find("k");
  CHECK(solve(graph, {.from = State{.keys = {key, key}}})->verdict == Verdict::safe);
  CHECK(solve(graph, {.from = State{.room = 2, .unlocked = {0}, .taken = {0}}})->verdict ==
        Verdict::unsolvable);
  CHECK(support::refused(solve(graph, {.from = State{.taken = {1}}}), "the graph lacks"));
  CHECK(support::refused(solve(Graph{}), "no rooms"));
}

TEST_CASE("a replay refuses a step against the rules") {
  const Graph graph = shape("S:k a>S S-G/k S-b/B S-c/1");
  const auto refuses = [&](std::initializer_list<Step> steps, const char* why) {
    return support::refused(replay(graph, {steps.begin(), steps.size()}), why);
  };
  const Step take = {Action::take_key, no_link, graph.names.find("k")};
  CHECK(refuses({{Action::go, 0}}, "step 0: the link does not leave here"));
  CHECK(refuses({{Action::go, 1}}, "locked"));
  CHECK(refuses({{Action::unlock, 1}}, "no key"));
  CHECK(refuses({{Action::go, 2}}, "needs an item"));
  CHECK(refuses({{Action::go, 3}}, "toggle"));
  CHECK(refuses({take, take}, "step 1: the room holds no such"));
  CHECK(refuses({{Action::warp}}, "warping"));
  CHECK(refuses({take, {Action::unlock, 1}, {Action::go, 1}, {Action::go, 1}}, "already won"));
}

TEST_CASE("a hard graph ends as unknown within its budget, and is decided with enough") {
  const SolveReport cut_short = *solve(support::hard_graph(60), {.budget = 2000});
  CHECK(cut_short.verdict == Verdict::unknown);
  CHECK(cut_short.states <= 2000);
  CHECK(cut_short.trap.empty());
  CHECK(solve(support::hard_graph(4), {.budget = 2000})->verdict == Verdict::safe);
}

TEST_CASE("an unknown verdict names its limit, and what led to it") {
  CHECK(
      solve(support::hard_graph(30), {.budget = 500})->limit ==
      "the search used up its budget of 500 states on the orders of play in the part round room 0, "
      "which has 31 key doors, 61 keys and items, 31 one-way links, 30 links that items shut");
  CHECK(solve(support::unwinnable_graph(30), {.budget = 500})->verdict == Verdict::unknown);
  CHECK(solve(support::unwinnable_graph(8))->verdict == Verdict::unsolvable);

  Graph panel = support::levers_graph(24, true);
  for (Thing& lever : panel.things) lever.room = 1;
  const SolveReport report = *solve(panel);
  CHECK(report.verdict == Verdict::unknown);
  CHECK(report.limit.starts_with("the graph's 24 toggles"));
}

TEST_CASE("closets, levers and one-way links in great numbers cost about their number") {
  const auto states_of = [](const Graph& graph, Verdict verdict) {
    const SolveReport report = *solve(graph);
    REQUIRE(report.verdict == verdict);
    REQUIRE(replay(graph, report.solution)->room == graph.goals[0]);
    return report.states;
  };
  CHECK(states_of(support::closets_graph(100), Verdict::safe) < 100);
  CHECK(states_of(support::levers_graph(100), Verdict::safe) < 200);
  CHECK(states_of(support::levers_graph(100, true), Verdict::safe) < 200);
  Graph panel = support::levers_graph(100);
  for (Thing& lever : panel.things) lever.room = 1;
  CHECK(states_of(panel, Verdict::safe) < 200);

  Graph chain =
      support::row_graph(3'000, [](Graph& row, LinkId id) { row.links[id].one_way = true; });
  CHECK(states_of(chain, Verdict::safe) < 3'000);
  chain.add_link({.from = 2'999, .to = chain.add_room({}), .one_way = true});
  CHECK(states_of(chain, Verdict::trap) < 6 * 3'000);
  chain.add_link({.from = 2'999, .to = 0, .key = Name::small_key, .one_way = true});
  chain.add_thing({2'999, ThingKind::key, Name::small_key});
  CHECK(states_of(chain, Verdict::trap) < 12 * 3'000);
}

TEST_CASE("likely slips are warned of") {
  const auto warnings = [](const char* text) {
    SolveReport report;
    advise(shape(text), report);
    return report.warnings;
  };
  CHECK(warnings("S:kk S>a/k a>S/k S-G") ==
        std::vector<std::string>{"links 0 and 1 run opposite ways between S and a, and each takes "
                                 "its own key; one locked door is one link without one_way"});
  CHECK(warnings("S:kBPt S-G/!P S-a/j") ==
        std::vector<std::string>{"no link names the key k, which is in room S",
                                 "no link names the item B, which is in room S",
                                 "no link names the lever t, which is in room S"});
  CHECK(warnings("S:kjB S>a/k a>S/j S-G/|B").empty());
}
