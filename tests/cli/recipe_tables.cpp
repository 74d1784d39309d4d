#include <set>

#include "io/samples.hpp"
#include "recipes.hpp"
#include "warren/recipes/endless.hpp"
#include "warren/recipes/isaac.hpp"
#include "warren/recipes/zelda.hpp"

using namespace warren;
using namespace warren::cli;
using namespace samples;

namespace {

// Calls `test` with each option of each recipe, the rest being at their defaults.
template <class Test>
void for_each_option(Test test) {
  const std::vector<Recipe> recipes = all_recipes();
  for (std::size_t r = 0; r < recipes.size(); ++r) {
    for (std::size_t o = 0; o < recipes[r].options.size(); ++o) {
      const Recipe fresh = all_recipes()[r];
      INFO(fresh.name, " ", flag_of(fresh.options[o]));
      test(fresh, fresh.options[o]);
    }
  }
}

std::string spelt(const Option& option, std::int64_t number) {
  return option.unit == "WxH" ? fmt::format("{0}x{0}", number) : std::to_string(number);
}

// Texts that the option can hold, in range or not.
Texts values_for(const Option& option) {
  if (is_flag(option)) return {"true", "false"};
  if (std::holds_alternative<Templates*>(option.field)) return {"", "built-in"};
  if (is_list(option)) return {"", "1,2"};
  if (const auto* choice = std::get_if<Choice>(&option.field)) {
    return {choice->words.begin(), choice->words.end()};
  }
  if (std::holds_alternative<Coordinates*>(option.field)) return {"0,0", "-5,9000000000"};
  return {spelt(option, 2), spelt(option, 13)};
}

}  // namespace

TEST_CASE("a saved file holds all that is needed to make it again") {
  for_each_option([](const Recipe& recipe, const Option& option) {
    std::set<std::string> described;
    for (const std::string& value : values_for(option)) {
      REQUIRE(bool(set_from_text(option, value)));
      CHECK(described.insert(to_json(recipe.options)).second);
      const Result<Document> made = make_document(recipe, "7");
      const Result<Document> again = make_document(recipe.name, to_json(recipe.options), "7");
      CHECK(again.error() == made.error());
      if (!made) continue;
      const Document saved = samples::read(must(to_json(*made)));
      CHECK(saved.options == made->options);
      CHECK(saved.dungeon == again->dungeon);
    }
  });
}

TEST_CASE("the library refuses what is outside the range in the help") {
  for_each_option([](const Recipe& recipe, const Option& option) {
    if (!option.bounds) return;
    for (const std::int64_t value : {option.bounds->least - 1, option.bounds->most + 1}) {
      REQUIRE(bool(set_from_text(option, spelt(option, value))));
      CHECK_MESSAGE(!make_document(recipe, "7"), value);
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
