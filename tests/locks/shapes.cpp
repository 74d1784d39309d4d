#include <doctest/doctest.h>

#include <sstream>
#include <string>

#include <warren/locks/solve.hpp>
#include <warren/model/make_graph.hpp>

#include "support/dungeons.hpp"
#include "support/random_graphs.hpp"
#include "support/reference_solver.hpp"

using namespace warren;

namespace {

// Rooms are letters, from S to G. "S:k" puts a thing in a room, and "S-a/k" or "S>a" is a link.
// k and j are kinds of key, B and P are items, and t is a lever: a link wants it on (1) or off (0).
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
      for (const char c : word.substr(2))
        (c == 't' ? first.levers : c < 'a' ? first.items : first.keys).push_back({c});
      continue;
    }
    LinkSketch link = {.from = {word[0]}, .to = room(word[2]).id, .one_way = word[1] == '>'};
    for (const char c : word.substr(3)) {
      if (c == 'k' || c == 'j') link.key = {c};
      if (c == 'B' || c == 'P') link.needs.push_back({c});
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
  CHECK(solve(support::hard_graph(8), {.budget = 2000})->verdict == Verdict::safe);
}
