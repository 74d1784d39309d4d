#include "warren/config/sweep.hpp"

#include "io/samples.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

TEST_CASE("a sweep reports each kind of failure, lowest seeds first, on any number of threads") {
  const MakeDungeon flawed = [](Seed seed) -> Result<Dungeon> {
    if (seed.value % 10 == 3) return Error{ErrorCode::does_not_fit, "no luck"};
    Dungeon dungeon = *slots({.loops = 0}, seed);
    if (seed.value % 10 == 5) dungeon.floors[0][dungeon.graph.doors[0].at.point()] = Tile::wall;
    if (seed.value % 10 == 7) {
      for (Link& link : dungeon.graph.links) link.key = Name::small_key;
    }
    return dungeon;
  };
  for (const int threads : {1, 2, 7}) {
    SweepOptions options = {"1..100", {"rooms=12"}, threads, 4};
    const SweepReport report = must(sweep(flawed, options));
    CHECK(report.failures.count == 30);
    REQUIRE(report.failures.lowest.size() == 4);
    CHECK(has(report.failures.lowest.at(3), "no luck"));
    CHECK(has(report.failures.lowest.at(5), "unsound"));
    CHECK(has(report.failures.lowest.at(7), "unsolvable"));
    CHECK(report.failures.lowest.contains(13));
    CHECK(report.matches.count == 70);
    CHECK(report.matches.lowest.rbegin()->first == 6);
    const char* const recipe = "slots";
    CHECK(has(sweep_text(recipe, options, report), "70 passed, 30 failed.\n  seed 3: "));

    options.seeds = "5..5";
    CHECK(has(sweep_json(recipe, options, must(sweep(flawed, options))), "\"measures\": {}"));
  }
}

TEST_CASE("measures leave out junctions and secret rooms") {
  // The way to win is hall, fork, vault, fork, hall, lair. The cellar makes a loop.
  const Graph graph = samples::read(R"({"start": "hall", "goals": ["lair"],
    "rooms": [{"id": "hall"}, {"id": "fork", "role": "junction"}, {"id": "vault", "keys": ["small"]},
              {"id": "lair"}, {"id": "cellar"}, {"id": "nook", "role": "secret"}],
    "links": [{"from": "hall", "to": "fork"}, {"from": "fork", "to": "vault"},
              {"from": "hall", "to": "lair", "key": "small"},
              {"from": "hall", "to": "cellar"}, {"from": "cellar", "to": "fork"},
              {"from": "cellar", "to": "nook"}, {"from": "nook", "to": "lair", "needs": ["bomb"]}]})")
                          .dungeon.graph;
  Measures expected = {4, 2, 1, 3, 1};
  expected.forks = 3;
  expected.key_doors = 1;
  CHECK(must(measure(graph)) == expected);
  expected.solution = expected.backtracking = 0;
  CHECK(measure(graph, {}) == expected);
  CHECK(!measure(Graph{}));
}

TEST_CASE("a sweep leaves out the measures that say nothing of a dungeon") {
  const SweepOptions options = {"1..3", {"solution=0"}};
  for (const std::string recipe : {"caves", "maze", "endless"}) {
    const SweepReport report = must(sweep(must(Generator::from_json("{}", {recipe})), options));
    CHECK(report.spread.size() == (recipe == "endless" ? 5 : 1));
    CHECK(report.matches.count == 0);
    CHECK(has(sweep_text(recipe, options, report), "solution: does not apply"));
  }
}

TEST_CASE("a sweep counts the spawn tables that placed nothing") {
  const std::string config =
      R"({"spawns": [{"roles": ["boss"], "most_budget": 1, "spawns": [{"name": "lich"}]}]})";
  const SweepOptions options = {"445..445"};
  const auto swept = [&](const std::string& text, const char* recipe) {
    return must(sweep(must(Generator::from_json(text, {recipe})), options));
  };
  const SweepReport report = swept(config, "bsp");
  CHECK(has(sweep_text("bsp", options, report),
            "placed nothing:\n  table 0: on 1 of the seeds, first on seed 445"));
  CHECK(has(sweep_json("bsp", options, report), "idle_tables"));
  CHECK(swept(config, "caves").unmatched_tables.at(0).count == 1);
  CHECK(swept(config, "zelda").idle_tables.empty());
  CHECK(swept(edited(config, "\"roles", "\"required\": true, \"roles"), "bsp").idle_tables.empty());
}
