#include <set>
#include <string>
#include <vector>

#include "io/samples.hpp"
#include "warren/config/generator.hpp"
#include "warren/warren.hpp"

using namespace warren;
using namespace samples;

namespace {

// Calls `test` with each option of each recipe.
template <class Test>
void for_each_option(Test test) {
  for (const RecipeInfo& recipe : all_recipes()) {
    for (const OptionInfo& option : recipe.options) {
      INFO(recipe.name, " ", option.name);
      test(recipe.name, option);
    }
  }
}

std::string spelt(const OptionInfo& option, std::int64_t number) {
  return option.kind == OptionKind::size ? fmt::format("{0}x{0}", number) : std::to_string(number);
}

// Texts that the option can hold, in range or not.
std::vector<std::string> values_for(const OptionInfo& option) {
  if (option.name == "run") return {"", "1/1", "3/10"};
  switch (option.kind) {
    case OptionKind::flag: return {"true", "false"};
    case OptionKind::files: return {"", "built-in"};
    case OptionKind::file: return {""};
    case OptionKind::list: return {"", "1,2"};
    case OptionKind::choice: return option.words;
    case OptionKind::place: return {"0,0", option.name == "at" ? "-5,9000000000" : "9,5"};
    default: return {spelt(option, 2), spelt(option, 13)};
  }
}

Result<Document> make_document(const std::string& recipe, std::string_view json, const char* seed,
                               const std::vector<Setting>& settings = {}) {
  const auto generator = Generator::from_json(json, {recipe, settings});
  return generator ? generator->generate(seed) : generator.error();
}

}  // namespace

TEST_CASE("a saved file holds all that is needed to make it again" * doctest::test_suite("slow")) {
  for_each_option([](const std::string& recipe, const OptionInfo& option) {
    std::set<std::string> described;
    for (const std::string& value : values_for(option)) {
      const auto generator = Generator::from_json("{}", {recipe, {{option.name, value}}});
      if (!generator) {  // An option of the other cave method.
        CHECK(generator.error().code == ErrorCode::does_not_fit);
        continue;
      }
      CHECK(described.insert(generator->to_json()).second);
      const Result<Document> made = generator->generate(7);
      const Result<Document> again = make_document("", generator->to_json(), "7");
      CHECK(again.error() == made.error());
      if (!made) continue;
      const Document saved = samples::read(must(to_json(*made)));
      CHECK(saved.options == made->options);
      CHECK(saved.dungeon == again->dungeon);
    }
  });
}

TEST_CASE("the library refuses what is outside the range in the help") {
  for_each_option([](const std::string& recipe, const OptionInfo& option) {
    if (!option.range) return;
    for (const std::int64_t value : {option.range->least - 1, option.range->most + 1}) {
      const auto made = make_document(recipe, "{}", "7", {{option.name, spelt(option, value)}});
      CHECK_MESSAGE(!made, value);
    }
  });
}

TEST_CASE("options in JSON are read strictly") {
  CHECK(must(make_document("slots", R"({"rooms": 5})", "1")).dungeon.graph.rooms.size() == 5);
  CHECK(has(make_document("slots", R"({"room": 5})", "1").error().message, "\"rooms\"?"));
  CHECK(has(make_document("slots", R"({"rooms": "5"})", "1").error().message, "rooms: expected"));
  CHECK(has(make_document("slot", "{}", "1").error().message, "\"slots\"?"));
}

TEST_CASE("without spawns, the defaults are the library's own") {
  const auto bare = [](const char* name) {
    return must(make_document(name, R"({"spawns": false})", "7")).dungeon;
  };
  CHECK(bare("zelda") == must(zelda({}, 7)));
  CHECK(bare("isaac") == must(isaac({}, 7)));
  CHECK(bare("endless") == must(endless({}, 7)));
}
