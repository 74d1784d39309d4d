// Template sets and spawn tables are values, which every recipe takes alike.
#include <doctest/doctest.h>

#include <memory>

#include "warren/warren.hpp"

using namespace warren;

namespace {

TemplateSet one_plain_screen() {
  return *read_templates(
      "room cell\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n");
}

SpawnTables only_rats() { return *SpawnTables::make({{.spawns = {{"rat"}}}}); }

template <class Options>
void check_spellings(Result<Dungeon> (*recipe)(const Options&, Seed), const TemplateSet& set) {
  Options kept;
  {
    const TemplateSet copy = set;
    const SpawnTables tables = only_rats();
    kept.templates = &copy;
    kept.content.spawns = &tables;
  }
  const Dungeon made = *recipe(kept, 7);
  CHECK(made.graph.names.find("rat") != Name::none);
  Options other = kept;
  other.templates = set;
  CHECK(*recipe(other, 7) == made);
  other.templates = std::make_shared<TemplateSet>(set);
  CHECK(*recipe(other, 7) == made);
  other.templates = std::shared_ptr<const TemplateSet>();
  CHECK(*recipe(other, 7) != made);
}

}  // namespace

TEST_CASE("options keep their templates and tables, however those were given") {
  check_spellings(&zelda<>, one_plain_screen());
  check_spellings(&endless<>, one_plain_screen());
  check_spellings(&temple<>, one_plain_screen());
  check_spellings(&flow<>, default_templates());
  check_spellings(&delve<>, one_plain_screen());
}

TEST_CASE("a pointer to a set that was never made does not mean the built-in rooms") {
  const TemplateSet never;
  CHECK(never.rooms().empty());
  CHECK(!zelda({.templates = &never}, 7));
  CHECK(zelda({.templates = nullptr}, 7));
}

TEST_CASE_TEMPLATE("options may be written inside a template", Number, int) {
  const Number seed = 7;
  const SpawnTables tables = *SpawnTables::make({{.spawns = {{"rat"}}}});
  CHECK(temple({.rooms = 20, .content = {.spawns = tables}}, seed));
  CHECK(isaac({.depth = 1}, seed));
  CHECK(delve({.floors = 1}, seed));
  CHECK(mission({.rooms = 20}, seed));
}
