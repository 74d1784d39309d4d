// `review` says of a recipe's options what Generator says of the same config.
#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include <warren/config/generator.hpp>
#include <warren/io/json_read.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace reviews {

using namespace warren;
using support::value_of;
using Lines = std::vector<std::string>;

constexpr const char* drawing = "\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n";
constexpr const char* slipped_graph = R"({"start": "a", "goals": ["z"],
    "rooms": [{"id": "a", "keys": ["small"]}, {"id": "b", "role": "froge"}, {"id": "z"}],
    "links": [{"from": "a", "to": "b", "key": "smal"}, {"from": "a", "to": "z"}]})";

// The error, or the warnings, of which both must give the same. Every file holds `text`.
template <class Options>
std::string agreed(const Options& options, const std::string& config,
                   const std::string& text = "") {
  const FileReader files = [&](const std::string&, std::size_t) {
    return Result<std::string>(text);
  };
  const Result<Generator> generator = Generator::from_json(config, {.files = files});
  const Result<Lines> found = review(options);
  INFO(config, generator.error().message);
  REQUIRE(found.error() == generator.error());
  if (!found) return found.error().message;
  CHECK(*found == generator->warnings());
  std::string all;
  for (const std::string& warning : *found) all += warning + "\n";
  return all;
}

template <class Options>
void check_roles(const std::string& recipe) {
  const std::string head = R"({"recipe": ")" + recipe + "\"";
  Options options;
  CHECK(agreed(options, head + "}").empty());
  options.content.spawns = value_of(SpawnTables::make({{.roles = {"bos"}, .spawns = {{"rat"}}}}));
  CHECK(
      agreed(options, head + R"(, "spawns": [{"roles": ["bos"], "spawns": [{"name": "rat"}]}]})") ==
      R"(spawn table 0: no room has the role "bos"; did you mean "boss"?)");
}

TEST_CASE("review names the rooms that a side-view recipe has no use for") {
  const std::string text = std::string("room bare") + drawing + "room stall roles shop" + drawing +
                           "room long shape 2x1\n###+######+###\n#............#\n#............#\n"
                           "+............#\n#............#\n#............#\n##############\n";
  const TemplateSet set = value_of(read_templates(text));
  const std::string role =
      "room \"stall\" will never appear, as no room will have the role \"shop\"\n";
  const std::string never = role + "room \"long\" will never appear, as ";
  CHECK(agreed(PlatformerOptions{.templates = set},
               R"({"recipe": "platformer", "templates": ["a"]})",
               text) == never + "each room is one screen\n");
  CHECK(agreed(MetroidvaniaOptions{.templates = set},
               R"({"recipe": "metroidvania", "templates": ["a"]})",
               text) == never + "no normal room of its shape has every doorway and no `uses`\n");
  CHECK(value_of(review(PlatformerOptions{.templates = side_templates()})).empty());
}

TEST_CASE("review names a large room that a temple will not grow to") {
  const std::string text = std::string("room bare") + drawing +
                           "room long shape 2x1\n###+######+###\n#............#\n#............#\n"
                           "+............+\n#............#\n#............#\n###+######+###\n";
  TempleOptions options = {.templates = value_of(read_templates(text))};
  const auto appears = [&] {
    const Graph graph = value_of(temple(options, 1)).graph;
    return std::any_of(graph.rooms.begin(), graph.rooms.end(),
                       [](const Room& room) { return room.slots.count == 2; });
  };
  CHECK(agreed(options, R"({"recipe": "temple", "templates": ["a"]})", text) ==
        "room \"long\" will never appear, as no room will grow to its shape; set large_rooms to "
        "20\n");
  CHECK_FALSE(appears());
  options.large_rooms = 20;
  CHECK(value_of(review(options)).empty());
  CHECK(appears());
  options.large_rooms.reset();
  options.content.run = RunLevel{1, 2};
  CHECK(value_of(review(options)).empty());
  CHECK(appears());
  CHECK(value_of(review(TempleOptions{.templates = temple_templates()})).empty());
}

TEST_CASE("review says when a temple's patterns cannot serve every large loop") {
  const auto second_loop = [](const TempleOptions& options) {
    const Graph graph = value_of(temple(options, 1)).graph;
    return std::string(graph.names[graph.patterns.at(1).name]);
  };
  TempleOptions once = {.patterns = {"altered_return"}};
  CHECK(agreed(once, R"({"recipe": "temple", "patterns": ["altered_return"]})")
            .starts_with("patterns cannot serve every large loop, as a temple has only one loop"));
  CHECK(second_loop(once) == "two_paths");
  once.patterns.emplace_back("foreshadowing");
  CHECK(value_of(review(once)).empty());
  CHECK(second_loop(once) != "two_paths");

  const std::string text = "pattern long S-A-B-C-D-G, S-E-F-H-I-G\n";
  const TempleOptions large = {.pattern_file = value_of(read_patterns(text))};
  CHECK(value_of(review(large)).empty());
  CHECK(second_loop(large) == "long");
  CHECK(agreed(TempleOptions{.rooms = 14, .patterns = {"gambit"}},
               R"({"recipe": "temple", "rooms": 14, "patterns": ["gambit"]})")
            .starts_with("patterns cannot serve every large loop, as a later one may have only"));
  CHECK(value_of(review(TempleOptions{.patterns = {"gambit"}})).empty());
}

TEST_CASE("review names a misspelt terrain, and a table that the run ends before") {
  CHECK(agreed(TempleOptions{.items = {"raft:watr", "boots:lava"}},
               R"({"recipe": "temple", "items": ["raft:watr", "boots:lava"]})") ==
        "\"raft:watr\" makes a new tile; did you mean water?\n");
  const auto late = value_of(SpawnTables::make({{.spawns = {{"king"}}, .least_level = 8}}));
  CHECK(value_of(review(BspOptions{.content = {.spawns = late, .run = RunLevel{1, 8}}})).empty());
  CHECK(agreed(BspOptions{.content = {.spawns = late, .run = RunLevel{5, 5}}},
               R"({"recipe": "bsp", "run": "5/5",
                   "spawns": [{"least_level": 8, "spawns": [{"name": "king"}]}]})")
            .starts_with("spawn table 0, of \"king\", will never be used"));
}

TEST_CASE("a config may name a special room as its flag does") {
  const auto config = [](const std::string& specials) {
    return value_of(Generator::from_json(R"({"recipe": "zelda", "specials": )" + specials + "}"))
        .to_json();
  };
  CHECK(config(R"(["map", "shop:coin"])") ==
        config(R"([{"role": "map"}, {"role": "shop", "key": "coin"}])"));
}

TEST_CASE("review passes each recipe's defaults, and refuses a misspelt role as Generator does") {
  check_roles<BspOptions>("bsp");
  check_roles<CavesOptions>("caves");
  check_roles<DelveOptions>("delve");
  check_roles<EndlessOptions>("endless");
  check_roles<FlowOptions>("flow");
  check_roles<IsaacOptions>("isaac");
  check_roles<MazeOptions>("maze");
  check_roles<MetroidvaniaOptions>("metroidvania");
  check_roles<MixedOptions>("mixed");
  check_roles<PlatformerOptions>("platformer");
  check_roles<RoomsOptions>("rooms");
  check_roles<SlotsOptions>("slots");
  check_roles<TempleOptions>("temple");
  check_roles<ZeldaOptions>("zelda");

  ZeldaOptions options;
  options.content.spawns = value_of(SpawnTables::make({{.roles = {"bos"}, .spawns = {{"rat"}}}}));
  CHECK(zelda(options, 1));
  options.specials = {{"bos"}};
  CHECK(review(options));
}

TEST_CASE("review refuses a field of the cave method that is not in use, and the recipe does not") {
  const CavesOptions dug = {.cave = {.dig = 50}};
  CHECK(agreed(dug, R"({"recipe": "caves", "dig": 50})") ==
        "dig has no effect with this method; leave it at 40, or set method to walk");
  CHECK(caves(dug, 1));
  CHECK(agreed(CavesOptions{.cave = {.method = CaveMethod::walk, .dig = 50}},
               R"({"recipe": "caves", "method": "walk", "dig": 50})")
            .empty());
  CHECK(agreed(MixedOptions{.cave = {.method = CaveMethod::walk, .tunnels = false, .dig = 50}},
               R"({"recipe": "mixed", "method": "walk", "tunnels": false, "dig": 50})") ==
        "tunnels has no effect with this method; leave it at true");
}

TEST_CASE("review warns of templates and of a graph as Generator does") {
  const std::string rooms = std::string("room cell") + drawing + "room stall roles forge" + drawing;
  const TemplateSet set = value_of(read_templates(rooms));
  CHECK(agreed(ZeldaOptions{.templates = set}, R"({"recipe": "zelda", "templates": ["a.txt"]})",
               rooms) ==
        "room \"stall\" will never appear, as no room will have the role \"forge\"; add it to "
        "specials\n");
  ZeldaOptions pinned = {.templates = set};
  pinned.pins = {"stall"};
  CHECK(value_of(review(pinned)).empty());

  const std::string bent = "room bent shape free rotate\n##+##\n#...#\n#...#\n#...#\n#####\n";
  MixedOptions mix = {.templates = value_of(read_templates(bent))};
  mix.pins = {"bent"};
  CHECK(agreed(mix, R"({"recipe": "mixed", "templates": ["a.txt"], "pins": ["bent"]})", bent)
            .starts_with("the pin \"bent\" is never mirrored or rotated"));

  FlowOptions options = {value_of(read_json(slipped_graph)).dungeon.graph, set};
  const std::string warnings = agreed(
      options,
      std::string(R"({"recipe": "flow", "templates": ["a.txt"], "graph": )") + slipped_graph + "}",
      rooms);
  CHECK(warnings.starts_with("graph: no link names the key small"));
  CHECK(warnings.ends_with("none has the role froge; did you mean \"forge\"?\n"));

  const FileReader files = [](const std::string&, std::size_t) {
    return Result<std::string>(slipped_graph);
  };
  CHECK(value_of(Generator::from_json(R"({"recipe": "flow", "graph": "g.json"})", {.files = files}))
            .warnings()
            .at(0)
            .starts_with("g.json: no link names"));
  options.graph.wishes.push_back({9});
  CHECK(support::refused(review(options), "wishes must be for rooms that exist"));
}

TEST_CASE("a theme's misspelt role is refused, and a floor or level past the last is warned of") {
  const auto said = [](const std::string& words) {
    const std::string text = "theme den " + words + "\nprop keg\ncorner keg\n";
    return agreed(
        BspOptions{.content = {.themes = value_of(read_themes(text)), .run = RunLevel{1, 3}}},
        R"({"recipe": "bsp", "themes": ["a.txt"], "run": "1/3"})", text);
  };
  CHECK(said("roles bos") == R"(theme "den": no room has the role "bos"; did you mean "boss"?)");
  CHECK(said("level 4..").starts_with("theme \"den\" will never appear, as its first level is 4"));
  CHECK(said("floor 1").starts_with("theme \"den\" will never appear, as its first floor is 1"));
  CHECK(said("roles boss level 3 floor 0").empty());
}

}  // namespace reviews
