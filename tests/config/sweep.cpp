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
  CHECK(swept(edited(config, "\"name", "\"per_run\": [0, 1], \"name"), "bsp").idle_tables.empty());
  CHECK(swept(edited(config, "\"roles", "\"required\": true, \"roles"), "bsp").idle_tables.empty());
}

TEST_CASE("a sweep leaves out sample tables, and those for other levels of the run") {
  const auto unmatched = [](const char* config) {
    return must(sweep(must(Generator::from_json(config, {"caves"})), {"1..1"}))
        .unmatched_tables.size();
  };
  CHECK(unmatched(R"({"spawns": true})") == 0);
  const std::string config =
      R"({"run": "1/3", "spawns": [{"roles": ["boss"], "least_level": 2, "spawns": [{"name": "lich"}]}]})";
  CHECK(unmatched(config.c_str()) == 0);
  CHECK(unmatched(edited(config, "1/3", "2/3").c_str()) == 1);
}

TEST_CASE("a sweep of furnished levels has their figures, on any number of threads") {
  const Generator generator =
      must(Generator::from_json(R"({"recipe": "bsp", "themes": [{"name": "t",
      "text": "prop keg\ntheme store\nwall keg\ntheme vast tiles 9000..\ncorner keg"}]})"));
  const SweepOptions options = {"1..6", {}, 1};
  const SweepReport report = must(sweep(generator, options));
  REQUIRE(report.furniture);
  const SweepFurniture furniture = report.furniture.value_or(SweepFurniture{});
  std::uint64_t stores = 0;
  for (int seed = 1; seed <= 6; ++seed) {
    const Graph graph = must(generator.generate(seed)).dungeon.graph;
    for (const Room& room : graph.rooms) stores += graph.names[room.theme] == "store" ? 1U : 0U;
  }
  CHECK(furniture.themes.at("store") == stores);
  CHECK(furniture.habit == doctest::Approx(100));
  CHECK(furniture.cover > 10);
  CHECK(has(sweep_text("bsp", options, report), "\"vast\": never came"));
  const std::string json = sweep_json("bsp", options, report);
  CHECK(has(json, "\"vast\": 0"));
  CHECK(json == sweep_json("bsp", options, must(sweep(generator, {"1..6", {}, 3}))));
  CHECK(!must(sweep(must(generator.with({{"furnish", "false"}})), options)).furniture);
}
