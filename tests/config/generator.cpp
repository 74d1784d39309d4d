#include "warren/config/generator.hpp"
#include "warren/io/json_write.hpp"

#include <map>
#include <string>
#include <thread>
#include <vector>

#include "io/samples.hpp"
#include "warren/config/formats.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

namespace {

constexpr const char* lone_cell = R"(room cell
###+###
#.....#
+.....+
#.....#
###+###
)";

FileReader archive(std::map<std::string, std::string> files) {
  return [files = std::move(files)](const std::string& path, std::size_t) -> Result<std::string> {
    if (files.contains(path)) return files.at(path);
    return Error{ErrorCode::file, "no " + path};
  };
}

}  // namespace

TEST_CASE("a generator reads its files through the caller, from the config's own folder") {
  const FileReader files = archive(
      {{"levels/one.json", R"({"recipe": "zelda", "templates": ["rooms.txt"], "spawns": false})"},
       {"levels/lost.json", R"({"recipe": "zelda", "templates": ["gone.txt"]})"},
       {"levels/bad.json", R"({"recipe": "zelda", "room": 3})"},
       {"levels/rooms.txt", lone_cell}});
  const Generator generator = must(Generator::from_file("levels/one.json", {.files = files}));
  const TemplateSet set = must(read_templates(lone_cell));
  CHECK(must(generator.generate(7)).dungeon == must(zelda({.templates = &set}, 7)));
  CHECK(!generator.seed());

  const auto refusal = [&](const char* path) {
    return Generator::from_file(path, {.files = files}).error().message;
  };
  CHECK(refusal("levels/lost.json") == "no levels/gone.txt");
  CHECK(refusal("levels/bad.json").starts_with("levels/bad.json: "));
  // A setting's path is the caller's own, and the file that it replaces is never asked for.
  CHECK(Generator::from_file("levels/lost.json",
                             {.settings = {{"templates", "levels/rooms.txt"}}, .files = files}));
}

TEST_CASE("a dungeon of each recipe is made again from its document, and from its file") {
  for (const RecipeInfo& recipe : all_recipes()) {
    const Document made = must(must(Generator::from_json("{}", {recipe.name})).generate("a b"));
    const std::string file = must(to_format(made, "json"));
    for (const auto& again : {Generator::from_document(made), Generator::from_json(file),
                              Generator::from_document(samples::read(file))}) {
      REQUIRE(again);
      CHECK(must(to_json(must(again->generate(again->seed().value_or(""))))) == file);
    }
  }
  CHECK(has(Generator::from_document({}).error().message, "cannot be made again"));
}

TEST_CASE("changing options by name gives another generator, and leaves the first") {
  const Generator first = must(Generator::from_json(
      R"({"recipe": "zelda", "seed": 3, "spawns": [{"most_budget": 3, "spawns": [{"name": "newt"}]}]})"));
  const Generator second = must(
      first.with({{"rooms", "40"}, {"items", "raft"}, {"--items", "lamp"}, {"spawns", "false"}}));
  CHECK(must(first.generate(1)).dungeon.graph.rooms.size() == 25);
  CHECK(must(second.generate(1)).dungeon ==
        must(zelda({.rooms = 40, .puzzle = {.items = {"raft", "lamp"}}}, 1)));
  CHECK(second.seed() == "3");
  CHECK(has(must(second.with({{"spawns", "true"}})).to_json(), "newt"));

  const OptionInfo rooms = second.options().front();
  CHECK(rooms.name == "rooms");
  CHECK(rooms.value == "40");
  CHECK(rooms.range->most == max_rooms);
  CHECK(has(first.with({{"room", "4"}}).error().message, "\"rooms\"?"));
  CHECK(first.with({{"rooms", "x"}}).error().message == "rooms: \"x\" is not a whole number");
}

TEST_CASE("a document's seed reads back as the seed that made it") {
  const Generator generator = must(Generator::from_json(R"({"recipe": "slots"})"));
  for (const Seed seed : {Seed(0), Seed(-7), Seed("-7")}) {
    const Document made = must(generator.generate(seed));
    CHECK(Seed(made.seed) == seed);
  }
  CHECK(must(generator.generate("-7")).seed == "-7");
  CHECK(!generator.generate(""));
}

TEST_CASE("a config's negative seed is the integer, and in quotes the text") {
  const auto seed_of = [](const std::string& json) {
    return Seed(*must(Generator::from_json(R"({"recipe": "slots", "seed": )" + json + "}")).seed());
  };
  CHECK(seed_of("-1") == Seed(-1));
  CHECK(seed_of("-9223372036854775808") == Seed(INT64_MIN));
  CHECK(seed_of(R"("-1")") == Seed("-1"));
}

TEST_CASE("threads share one generator") {
  const Generator generator = must(Generator::from_json(R"({"recipe": "isaac"})"));
  std::vector<std::uint64_t> prints(4);
  std::vector<std::thread> threads;
  threads.reserve(prints.size());
  for (std::uint64_t& print : prints) {
    threads.emplace_back([&] { print = fingerprint(generator.generate(5)->dungeon); });
  }
  for (std::thread& thread : threads) thread.join();
  CHECK(prints == std::vector(4, fingerprint(generator.generate(5)->dungeon)));
}

TEST_CASE("a flow warns of a room that misses its role's template, and of a misspelt key") {
  const std::string rooms = std::string(lone_cell) +
                            "room stall roles shop\n#######\n#.....#\n+.....#\n#.....#\n#######\n";
  const auto warnings = [&](std::string_view middle, std::string_view end, std::string_view key) {
    const std::string config = fmt::format(
        R"({{"recipe": "flow", "templates": ["rooms.txt"], "graph": {{"start": "a", "goals": ["z"],
            "rooms": [{{"id": "a", "keys": ["small"]}}, {{"id": "b", "role": "{}"}},
                      {{"id": "c", "role": "{}"}}, {{"id": "z"}}],
            "links": [{{"from": "a", "to": "b"}}, {{"from": "b", "to": "c", "key": "{}"}},
                      {{"from": "a", "to": "z"}}]}}}})",
        middle, end, key);
    const Generator generator =
        must(Generator::from_json(config, {.files = archive({{"rooms.txt", rooms}})}));
    CHECK(generator.generate(1));
    return fmt::to_string(fmt::join(generator.warnings(), "\n"));
  };
  CHECK(warnings("normal", "shop", "small").empty());
  CHECK(warnings("hub", "shop", "small").starts_with("no template has the role \"hub\", so"));
  CHECK(has(warnings("shop", "shop", "small"), "room \"b\" takes a normal template: those of the"));
  CHECK(has(warnings("hub", "shpo", "small"), "none has the role shpo; did you mean \"shop\"?"));
  CHECK(has(warnings("hub", "shop", "smal"), "no link names the key small"));
  CHECK(has(warnings("hub", "shop", "smal"), "no play reaches room \"c\""));
}

TEST_CASE("a call with the samples gives the generator's dungeon") {
  const auto same = [](const char* recipe, const Result<Dungeon>& called) {
    const Generator generator =
        must(Generator::from_json(std::string(R"({"recipe": ")") + recipe + "\"}"));
    CHECK_MESSAGE(must(generator.generate(7)).dungeon == must(called), recipe);
  };
  using enum SamplesOf;
  same("zelda", warren::zelda({.content = sample_content(zelda)}, 7));
  same("isaac", warren::isaac({.content = sample_content(isaac)}, 7));
  same("endless", warren::endless({.content = sample_content(endless)}, 7));
  same("flow", warren::flow({.content = sample_content(flow)}, 7));
  same("temple", warren::temple({.content = sample_content(temple)}, 7));
  same("delve", warren::delve({.content = sample_content(delve)}, 7));
  const PopulateOptions side = sample_content(side_view);
  same("platformer", warren::platformer({.content = side}, 7));
  same("metroidvania", warren::metroidvania({.content = side}, 7));
  const Generator with_figures =
      must(Generator::from_json(R"({"recipe": "flow", "jump": 3, "gap": 4})"));
  CHECK(must(with_figures.generate(7)).dungeon ==
        must(warren::flow({.content = side, .figures = {3, 4}}, 7)));
  CHECK_FALSE(has(with_figures.to_cpp("7"), "shutters"));
}

TEST_CASE("a temple's story and patterns reach the library, and its C++") {
  const Generator generator = must(Generator::from_json(R"({"recipe": "temple", "spawns": false,
      "held": ["raft:water"], "stories": ["wings"], "needed_secrets": false, "lost_rooms": false,
      "large_rooms": 50, "run": "2/3",
      "pattern_file": {"name": "mine", "text": "pattern loop S-A-G, S-B-G"}})"));
  TempleOptions options;
  options.held = {"raft:water"};
  options.stories = {"wings"};
  options.needed_secrets = false;
  options.lost_rooms = false;
  options.large_rooms = 50;
  options.pattern_file = *warren::read_patterns({"pattern loop S-A-G, S-B-G", 25});
  options.content.run = warren::RunLevel{2, 3};
  CHECK(must(generator.generate(7)).dungeon == must(temple(options, 7)));
  CHECK(has(generator.to_cpp("7"), R"(
  options.held = {"raft:water"};
  options.stories = {"wings"};
  options.needed_secrets = false;
  options.lost_rooms = false;
  options.large_rooms = 50;
  options.pattern_file = *warren::read_patterns({"pattern loop S-A-G, S-B-G", 25});
  options.content.run = warren::RunLevel{2, 3};
)"));
}
