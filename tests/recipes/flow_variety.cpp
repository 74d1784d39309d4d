// flow with several graphs, and with rooms that attach at a random place.
#include <doctest/doctest.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include <warren/config/generator.hpp>
#include <warren/io/json.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

namespace flow_variety {

using namespace warren;
using support::refused;
using support::value_of;

// The dead ends are well, shed and, behind the lock, attic.
std::string manor(const std::string& rooms, const std::string& links) {
  return R"({"start": "gate", "goals": ["lair"], "rooms": [{"id": "gate"}, {"id": "yard"},
    {"id": "well", "role": "damp"}, {"id": "shed"}, {"id": "hall", "role": "damp"}, {"id": "attic"},
    {"id": "stall", "chance": 50}, {"id": "lair"}, )" +
         rooms + R"(], "links": [{"from": "gate", "to": "yard"}, {"from": "yard", "to": "well"},
    {"from": "yard", "to": "shed"}, {"from": "yard", "to": "hall", "key": "small"},
    {"from": "hall", "to": "attic"}, {"from": "hall", "to": "stall"},
    {"from": "hall", "to": "lair"}, )" +
         links + "]}";
}

Graph graph_in(const std::string& json) { return value_of(read_json(json)).dungeon.graph; }

// The key lies off the gate, and a bare stash hangs from `from`.
std::string with_stash(const std::string& from) {
  return manor(R"({"id": "nook", "keys": ["small"]}, {"id": "stash"}, {"id": "hoard"})",
               R"({"from": "gate", "to": "nook"}, {"from": "stash", "to": "hoard"},
                  {"to": "stash", "kind": "secret", "from": )" +
                   from + "}");
}

// Empty if the level lacks the room.
std::string host_of(const Graph& graph, const std::string& room) {
  for (const Link& link : graph.links) {
    if (graph.label(link.to) == room) return graph.label(link.from);
  }
  return "";
}

std::map<std::string, int> hosts_of_stash(const std::string& from, int seeds = 40) {
  const FlowOptions options = {graph_in(with_stash(from))};
  std::map<std::string, int> hosts;
  for (int seed = 0; seed < seeds; ++seed) {
    const Graph graph = support::sound(flow(options, seed)).graph;
    const std::string host = host_of(graph, "stash");
    ++hosts[host];
    CHECK(host_of(graph, "hoard") == (host.empty() ? "" : "stash"));
    CHECK(graph.attachments.empty());
    CHECK_FALSE(graph.picked);
  }
  return hosts;
}

std::string keys_of(const std::map<std::string, int>& counts) {
  std::string all;
  for (const auto& each : counts) all += each.first + ";";
  return all;
}

TEST_CASE("a branch attaches at each of its places, and at no other") {
  CHECK(keys_of(hosts_of_stash(R"({"any": "dead end"})")) == "attic;nook;shed;well;");
  CHECK(keys_of(hosts_of_stash(R"({"any": ["gate", "shed"]})", 12)) == "gate;shed;");
  CHECK(keys_of(hosts_of_stash(R"({"any": "dead end", "role": "damp"})", 4)) == "well;");
  const auto hosts = hosts_of_stash(R"({"any": ["well", "shed"]}, "chance": 25)");
  CHECK(keys_of(hosts) == ";shed;well;");
  CHECK(hosts.at("") > 22);
}

TEST_CASE("an attachment reads back the same, and may be sketched") {
  for (const char* from : {R"({"any": "dead end"})", R"({"any": "room", "role": "damp"})",
                           R"({"any": ["well", "shed"]}, "chance": 25)"}) {
    const Graph graph = graph_in(with_stash(from));
    const std::string text = value_of(to_json({{.graph = graph}}));
    CHECK(text.find("\"version\": 3") != text.npos);
    CHECK(graph_in(text) == graph);
    CHECK(graph != graph_in(with_stash("\"well\"")));
  }
  const Graph sketched = value_of(
      make_graph({.start = "a",
                  .goals = {"z"},
                  .rooms = {{"a"}, {"b"}, {"s"}, {"z"}},
                  .links = {{"a", "z"}, {"a", "b"}, {.to = "s", .attach = {{.dead_end = true}}}}}));
  CHECK(sketched == graph_in(R"({"start": "a", "goals": ["z"],
      "rooms": [{"id": "a"}, {"id": "b"}, {"id": "s"}, {"id": "z"}],
      "links": [{"from": "a", "to": "z"}, {"from": "a", "to": "b"},
                {"from": {"any": "dead end"}, "to": "s"}]})"));
}

TEST_CASE("an attachment that is miswritten is refused") {
  const auto with = [](const char* from) { return read_json(with_stash(from)); };
  CHECK(refused(with(R"({"any": "dead_end"})"), "did you mean \"dead end\""));
  CHECK(refused(with(R"({"any": []})"), "links[9].from.any"));
  CHECK(refused(with(R"({"any": ["wel"]})"), "links[9].from.any: unknown room"));
  CHECK(refused(with(R"({"any": ["stall"]})"), "room \"stall\" has a chance"));
  CHECK(refused(with(R"({"any": ["hoard"]})"), "no fixed place"));
  CHECK(refused(with(R"({"role": "dry"})"), "no room of the role \"dry\""));
  CHECK(refused(with(R"("well", "chance": 5)"), "links[9].chance"));
  CHECK(refused(with(R"({"any": "room"}}, {"from": "hoard", "to": "shed")"), "other links join"));
}

TEST_CASE("one variant that can be lost refuses every seed, and the cure works") {
  const auto key_off = [](const std::string& from) {
    return graph_in(
        manor(R"({"id": "nook", "keys": ["small"]})", R"({"to": "nook", "from": )" + from + "}"));
  };
  const Graph anywhere = key_off(R"({"any": "dead end"})");
  CHECK(value_of(solve(anywhere)).verdict == Verdict::unknown);
  CHECK(value_of(solve(graph_in(with_stash(R"({"any": "dead end"})")))).verdict == Verdict::safe);
  for (int seed = 0; seed < 8; ++seed) {
    const auto made = flow({anywhere}, seed);
    CHECK(refused(made, R"(with room "nook" off room "attic", the graph cannot be won)"));
    CHECK(refused(made, R"({"any": ["well", "shed"]})"));
    support::sound(flow({key_off(R"({"any": ["well", "shed"]})")}, seed));
    CHECK(refused(flow({key_off(R"({"any": ["well"]}, "chance": 99)")}, seed),
                  R"(without room "nook", the graph cannot be won)"));
  }
}

// A spine with a dead end off each of its rooms, and so many branches for any dead end.
GraphSketch comb(int teeth, int branches) {
  GraphSketch sketch = {"start", {"goal"}, {{"start"}, {"goal"}}};
  std::string last = "start";
  for (int i = 0; i < teeth; ++i) {
    const std::string spine = "spine" + std::to_string(i);
    const std::string tooth = "tooth" + std::to_string(i);
    sketch.rooms.insert(sketch.rooms.end(), {{spine}, {tooth}});
    sketch.links.insert(sketch.links.end(), {{last, spine}, {spine, tooth}});
    last = spine;
  }
  sketch.links.push_back({last, "goal"});
  for (int i = 0; i < branches; ++i) {
    sketch.rooms.push_back({"branch" + std::to_string(i)});
    sketch.links.push_back({.to = sketch.rooms.back().id, .attach = {{.dead_end = true}}});
  }
  return sketch;
}

TEST_CASE("branches take a room each, and too many ways are refused rather than sampled") {
  for (int seed = 0; seed < 3; ++seed) {
    const Graph graph = support::sound(flow({value_of(make_graph(comb(9, 4)))}, seed)).graph;
    std::set<std::string> hosts;
    for (int i = 0; i < 4; ++i) hosts.insert(host_of(graph, "branch" + std::to_string(i)));
    CHECK(hosts.size() == 4);
    CHECK(refused(flow({value_of(make_graph(comb(2, 3)))}, seed), "too few for link 5"));
  }
  GraphSketch holding = comb(9, 4);
  for (RoomSketch& room : holding.rooms) room.items = {"coin"};
  CHECK(refused(flow({value_of(make_graph(holding))}, 0), "too many ways"));
  CHECK(refused(flow({value_of(make_graph(comb(30, 20)))}, 0), "too many ways"));
}

// The plain twin: each variant is written out, and given to flow alone.
bool every_variant_works(GraphSketch sketch, FlowOptions options, int teeth) {
  const std::size_t first = sketch.links.size() - 2;
  sketch.links[first].attach = sketch.links[first + 1].attach = std::nullopt;
  for (int pair = 0; pair < teeth * teeth; ++pair) {
    if (pair / teeth == pair % teeth) continue;
    sketch.links[first].from = "tooth" + std::to_string(pair / teeth);
    sketch.links[first + 1].from = "tooth" + std::to_string(pair % teeth);
    options.graph = value_of(make_graph(sketch));
    if (!flow(options, 1)) return false;
  }
  return true;
}

TEST_CASE("attachments are taken just if each of their variants would be") {
  const std::string text =
      "room open shape free doors anywhere\n#######\n#.....#\n#.....#\n"
      "#.....#\n#.....#\n#.....#\n#######\n\n"
      "room cell shape free rotate\n##+##\n#...#\n#...#\n#...#\n#####\n";
  const TemplateSet set = value_of(read_templates(text));
  std::set<std::string> outcomes;
  for (int seed = 0; seed < support::seed_count(60); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    GraphSketch sketch = comb(3, 2);
    for (RoomSketch& room : sketch.rooms) {
      if (room.id != "goal" && random.chance(25)) room.keys = {"small"};
      if (room.id.starts_with("tooth") && random.chance(10)) room.templates = {"cell"};
    }
    for (LinkSketch& link : sketch.links) link.key = random.chance(15) ? "small" : "";
    const FlowOptions options = {value_of(make_graph(sketch)), set};
    const Result<Dungeon> made = flow(options, seed);
    REQUIRE(bool(made) == every_variant_works(sketch, options, 3));
    CHECK(bool(flow(options, seed + 1)) == bool(made));
    if (made) CHECK(audit(*made).empty());
    outcomes.insert(made                                                ? "made"
                    : made.error().message.find("mend it") != text.npos ? "unsafe"
                                                                        : "unbuilt");
  }
  CHECK(outcomes.size() == 3);
}

TEST_CASE("a branch keeps off a room that it would cost its role, or else there is a warning") {
  const TemplateSet set = value_of(read_templates(
      "room open shape free doors anywhere\n#######\n#.....#\n#.....#\n#.....#\n#######\n\n"
      "room stall shape free rotate roles shop\n##+##\n#...#\n#...#\n#####\n"));
  const auto with_shop = [&](GraphSketch sketch) {
    sketch.rooms[3].role = "shop";
    return FlowOptions{value_of(make_graph(sketch)), set};
  };
  const FlowOptions roomy = with_shop(comb(3, 2));
  CHECK(value_of(review(roomy)).empty());
  for (int seed = 0; seed < 8; ++seed) {
    const Graph graph = support::sound(flow(roomy, seed)).graph;
    CHECK(graph.names[graph.rooms[3].template_name] == "stall");
  }
  GraphSketch listed = comb(2, 1);
  listed.links.back().attach = {{.rooms = {"tooth1", "tooth0"}}};
  for (const FlowOptions& options : {with_shop(comb(1, 1)), with_shop(listed)}) {
    const auto warnings = value_of(review(options));
    REQUIRE(warnings.size() == 1);
    CHECK(warnings[0].starts_with(R"(with room "branch0" off it, room "tooth0" takes a normal)"));
    support::sound(flow(options, 1));
  }
  support::sound(flow(with_shop(comb(2, 2)), 1));
}

TEST_CASE("an error names a variant only if that is its cause") {
  for (const int teeth : {1, 3}) {
    GraphSketch sketch = comb(teeth, 1);
    CHECK(flow({.graph = value_of(make_graph(sketch)), .layout = {.corridor = {5, 2}}}, 1)
              .error()
              .message.find("branch0") == std::string::npos);
    sketch.rooms[2].templates = {"misspelt"};
    CHECK(flow({value_of(make_graph(sketch))}, 1).error().message.starts_with("room \"spine0\""));
  }
}

Graph line_of(const std::string& middle, int weight = 1) {
  return value_of(make_graph({.start = "a",
                              .goals = {"z"},
                              .rooms = {{"a"}, {middle}, {"z"}},
                              .links = {{"a", middle}, {middle, "z"}},
                              .weight = weight}));
}

TEST_CASE("the seed picks a graph by weight, and builds it as it would alone") {
  const FlowOptions options = {.graphs = {line_of("b", 3), line_of("c", 0), line_of("d")}};
  std::vector<int> counts(3);
  for (int seed = 0; seed < 100; ++seed) {
    Dungeon made = value_of(flow(options, seed));
    REQUIRE(made.graph.picked);
    const auto picked = static_cast<std::size_t>(*made.graph.picked);
    ++counts.at(picked);
    made.graph.picked.reset();
    CHECK(made == value_of(flow({.graphs = {options.graphs[picked]}}, seed)));
    CHECK(made == value_of(flow({line_of(made.graph.label(1))}, seed)));
  }
  CHECK(counts[0] > 62);
  CHECK(counts[1] == 0);
  CHECK(counts[2] > 12);
}

TEST_CASE("one bad graph among several refuses every seed") {
  FlowOptions options = {.graphs = {line_of("b", 1'000), line_of("c")}};
  options.graphs[1].links[0].key = Name::small_key;
  for (int seed = 0; seed < 5; ++seed)
    CHECK(refused(flow(options, seed), "graphs[1]: the graph cannot be won"));
  CHECK(refused(flow({.graphs = {line_of("b", 0), line_of("c", 0)}}, 0), "weight of 0"));
  CHECK(refused(flow({.graph = line_of("b"), .graphs = {line_of("c")}}, 0), "both"));
}

TEST_CASE("a config and flags take several graphs, and a saved dungeon is made again") {
  Graph locked = line_of("c");
  locked.links[0].key = Name::small_key;
  const std::map<std::string, std::string> texts = {
      {"b.json", value_of(to_json({{.graph = line_of("b", 0)}}))},
      {"manor.json", with_stash(R"({"any": "dead end"})")},
      {"locked.json", value_of(to_json({{.graph = locked}}))}};
  const FileReader files = [&](const std::string& path, std::size_t) {
    return Result<std::string>(texts.at(path));
  };
  const Generator both = value_of(Generator::from_json(
      R"({"recipe": "flow", "graph": [{"file": "b.json", "weight": 2}, "manor.json"]})",
      {.files = files}));
  const Generator flags =
      value_of(both.with({{"--graph", "b.json"}, {"--graph", "manor.json"}}, files));
  std::set<int> picks;
  for (int seed = 0; seed < 10; ++seed) {
    const Document made = value_of(both.generate(seed));
    picks.insert(made.dungeon.graph.picked.value_or(-1));
    const std::string saved = value_of(to_json(made));
    CHECK(value_of(read_json(saved)).dungeon == made.dungeon);
    CHECK(value_of(value_of(Generator::from_json(saved)).generate(seed)).dungeon == made.dungeon);
    CHECK(value_of(flags.generate(seed)).dungeon.graph.picked == 1);
  }
  CHECK(picks == std::set{0, 1});
  CHECK(refused(value_of(both.with({{"graph", "manor.json\nlocked.json"}}, files)).generate(1),
                "locked.json: the graph cannot be won"));
}

}  // namespace flow_variety
