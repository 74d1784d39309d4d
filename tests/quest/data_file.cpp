#include "quest/arena.hpp"

namespace quest {
namespace {

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  const std::size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  return text.replace(at, from.size(), to);
}

}  // namespace

TEST_CASE("a new monster needs no code") {
  std::string rules = replaced(test_rules, R"("post": {)", R"(// A newcomer.
      "moth": {"sprite": "bat", "health": 3, "damage": 1, "speed": 50, "flies": true}, "post": {)");
  rules = replaced(rules, R"({"post": 1})", R"({"moth": 1})");
  const Data data = must(parse_data({"rules", "\xef\xbb\xbf" + rules + "\r\n"}, real_art()));
  const Game game = must(new_game(data, {.world = World::bsp}));
  CHECK(game.monsters.size() > 1);
  for (const Actor& monster : game.monsters) {
    CHECK((game.is_boss(monster) || (monster.health == 3 && monster.kind->flies)));
  }
}

TEST_CASE("a mistake in a data file is named, with its place") {
  const std::vector<std::array<std::string, 3>> mistakes = {
      {R"("health": 50)", R"("helth": 50)", "rules: monsters.shell.helth is not a known field"},
      {R"("health": 50,)", "", "rules: monsters.shell.health is missing"},
      {R"("health": 50)", R"("health": "50")",
       R"(must be a whole number from 1 to 1000, not "50")"},
      {R"("health": 50)", R"("health": 1e99)", "monsters.shell.health must be a whole number"},
      {R"("health": 50)", R"("health": 2.5)", "not 2.5"},
      {R"("health": 50)", R"("health": 5, "health": 6)", R"("health" is given twice)"},
      {R"("health": 50,)", R"("health": 50)", "rules: parse error at line 12"},
      {R"("blade": 50)", R"("blade": 100)", "monsters.shell.resists.blade must be"},
      {R"("chase")", R"("run")", R"(moves must be one of still, wander, chase, not "run")"},
      {R"("shoots": "dart")", R"("shoots": "dirt")", R"("dirt", which is not one of dart, pot)"},
      {R"({"post": 1})", R"({"ghost": 1})", R"(spawns[0].monsters.ghost names "ghost")"},
      {R"("sure": {"coin": 1})", R"("sure": {"coin": 0})", "drops.sure is wrong: the sum of the"},
      {R"("cast": 5,)", "", "boss.far[0].cast is missing"},
      {R"("other")", R"("else")", "things.other is missing"}};
  for (const auto& [from, to, message] : mistakes) {
    const auto data = parse_data({"rules", replaced(test_rules, from, to)}, real_art());
    CHECK_MESSAGE(data.error().message.find(message) != std::string::npos, data.error().message);
  }
  const TextFile art = {"art", replaced(real_art().text, "\"....kkk\"", "\"....kkZ\"")};
  CHECK(parse_data({"rules", test_rules}, art).error().message.starts_with("art: sprites."));
  CHECK(load_data("no/such.json", "").error().message.starts_with("cannot read no/such.json"));
}

}  // namespace quest
