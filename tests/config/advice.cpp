// Follows the advice of errors, from their data alone.
#include <algorithm>
#include <map>
#include <set>

#include <warren/config/generator.hpp>
#include <warren/templates/detail/template_data.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"
#include "support/users_files.hpp"

using namespace warren;

namespace advice {

using Values = std::map<std::string, std::string>;

std::string list_of(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : ",") + part;
  return text;
}

std::string any_list(const OptionInfo& option, Random<>& random) {
  const std::string& name = option.name;
  std::vector<std::string> pool = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "boss_key"};
  if (option.help.find("long_jump") != std::string::npos)
    pool = {"a", "b", "c:door", "long_jump", "air_jump", "boots:long_jump", "d:fly", "boss_key"};
  if (name == "pins") pool = {"vault", "arena", "lair", "moat"};
  if (name == "patterns") pool = {"gambit", "two_keys", "False-Goal", "spiral"};
  if (name == "stories")
    pool = {"any", "wings", "Item-First", "switch", "descent", "pursuit", "saga"};
  if (name == "held" && option.unit.find("TERRAIN") != std::string::npos)
    pool = {"a", "j", "k:water", "bombs", "hookshot", "m:wall", "token_1", "boss_key"};
  if (name.ends_with("kinds"))
    pool = {"box", "Cavern:3", "hall:0", "template:100", "igloo", "round:x"};
  if (name == "liquids" || name == "patches")
    pool = {"water", "lava", "grass", "acid", "floor", "bridge"};
  if (name == "vaults_by_floor") pool = {"-1", "0", "1", "2"};
  if (name == "liquids_by_floor" || name == "patches_by_floor")
    pool = {"water", "none", "lava+chasm", "grass", "floor"};
  if (name == "vaults_by_floor") pool = {"-1", "0", "1", "30"};
  if (name == "rerolls") pool = {"-1", "0", "5", "30"};
  if (name == "specials") pool = {"a", "b", "c:gold", "d", "e", "f", "Shop", "g:small", "Boss"};
  std::vector<std::string> parts(random.below(random.chance(30) ? 16 : 4));
  for (std::string& part : parts) part = random.pick(pool);
  return list_of(parts);
}

// Only `vast` values lead to the largest maps, which take seconds to make.
std::string any_value(const OptionInfo& option, bool vast, Random<>& random) {
  if (option.kind == OptionKind::flag) return random.chance(50) ? "true" : "false";
  if (option.kind == OptionKind::choice) return random.pick(option.words);
  if (option.kind == OptionKind::list) return any_list(option, random);
  if (option.name == "at") return random.chance(50) ? "-3,9223372036854775807" : "0,0";
  const auto number = [&](int most) {
    if (vast && random.chance(20)) return std::to_string(random.between(9'000, 2'000'000));
    const int limit = random.chance(50) ? 8 : most;
    return std::to_string(random.between(-1, limit));
  };
  if (option.name == "run") {
    const std::string level = number(10);
    return level + "/" + number(20);
  }
  if (option.kind == OptionKind::interval) {
    const std::string least = number(10);
    return least + ".." + number(70);
  }
  if (option.kind == OptionKind::place) {
    const std::string x = number(90);
    return x + "," + number(60);
  }
  if (option.kind == OptionKind::number) return number(option.unit == "PERCENT" ? 120 : 40);
  const std::string width = number(option.name == "size" ? 100 : 20);
  return width + "x" + number(option.name == "size" ? 100 : 20);
}

// What a user does to their rooms, if the message asks for that. No option stands for it.
bool mend_files(const std::string& message, Values& files, Random<>& random) {
  if (message.find(": in room \"") != message.npos && files["rooms.txt"] != side_template_text) {
    files["rooms.txt"] = side_template_text;  // It cannot serve in side view, and is redrawn.
    return true;
  }
  if (message.find("draw one with all four doorways") == std::string::npos) return false;
  const TemplateSet rooms = support::value_of(read_templates(files["rooms.txt"]));
  const detail::TemplateData& data = data_of(rooms);
  files["rooms.txt"] +=
      "room drawn\n" +
      (data.slot_size == Size{}
           ? support::bare_drawing({7, 7}, {1, 1}, random)
           : support::bare_drawing(data.slot_size, {1, 1}, data.across, data.down, random));
  return true;
}

// Whatever the generator gives on one seed, it gives on others: a dungeon, or the same error.
Result<Document> generate(const Generator& generator, int others, int& stand_ins,
                          Random<>& random) {
  Result<Document> made = generator.generate(random.bits());
  for (int i = 0; i < others; ++i) {
    const std::uint32_t seed = random.bits();
    CAPTURE(seed);
    const Result<Document> again = generator.generate(seed);
    REQUIRE(again.error().message == made.error().message);
    if (!again) break;
    stand_ins += again->dungeon.graph.stand_in ? 1 : 0;
    const auto faults = audit(again->dungeon);
    REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  }
  return made;
}

struct Desk {
  Values files = {};
  int other_seeds = 0;  // To try each time.
  int stand_ins = 0;    // Among those.
};

// Returns the number of errors on the way to a dungeon.
int mend(const std::string& recipe, const Values& given, Desk& desk, Random<>& random) {
  const Generator plain = support::value_of(Generator::from_json("{}", {recipe}));
  Values set;
  std::string story = recipe;
  for (const auto& [name, text] : desk.files) story += "\n" + text;
  const FileReader files = [&](const std::string& path, std::size_t) {
    return Result<std::string>(desk.files.at(path));
  };

  std::set<std::string> seen;
  std::set<std::string> advised;
  for (Values changes = given;;) {
    for (const auto& [name, value] : changes) {
      set[name] = value;
      story += detail::say({" ", name, "=", value});
    }
    INFO(story);
    std::vector<Setting> settings;
    for (const auto& [name, value] : set) settings.push_back({name, value});
    const Result<Generator> generator = plain.with(settings, files);
    const Result<Document> made =
        generator ? generate(*generator, desk.other_seeds, desk.stand_ins, random)
                  : generator.error();
    if (made) return static_cast<int>(seen.size());
    const std::string& message = made.error().message;
    story += "\n" + message + "\n";
    REQUIRE(seen.insert(message).second);
    changes.clear();
    for (const OptionChange& change : made.error().advice)
      REQUIRE(changes.emplace(change.option, change.value).second);
    if (changes.empty()) REQUIRE(mend_files(message, desk.files, random));
    if (changes.empty() || changes.contains("mask") ||
        message.find("leave out") != std::string::npos) {
      advised.clear();  // What was right for the old files may not be for these.
    }
    // A range may be narrowed later, and a list shortened again. No other advice is taken back.
    if (message.find("must be from") != std::string::npos ||
        message.find(" out of ") != std::string::npos)
      continue;
    for (const auto& [name, value] : changes) REQUIRE(advised.insert(name).second);
  }
}

int mend(const std::string& recipe, const Values& given, Random<>& random) {
  Desk desk;
  return mend(recipe, given, desk, random);
}

bool asks_for_side_view(const RecipeInfo& recipe, const Values& given) {
  return std::any_of(recipe.options.begin(), recipe.options.end(), [&](const OptionInfo& option) {
    return option.group.starts_with("Side view") && given.contains(option.name);
  });
}

TEST_CASE("following each error's advice leads to a dungeon, and never back to an earlier error" *
          doctest::test_suite("slow")) {
  const std::vector<RecipeInfo> recipes = all_recipes();
  const int cases = support::seed_count(180);
  int refused = 0;
  for (int seed = 0; seed < cases; ++seed) {
    Random<> random(seed);
    const RecipeInfo& recipe = recipes[detail::to_size(seed) % recipes.size()];
    const int share = random.between(15, 70);
    Values given;
    for (const OptionInfo& option : recipe.options) {
      if (option.kind == OptionKind::files || option.kind == OptionKind::file ||
          !random.chance(share))
        continue;
      given[option.name] = any_value(option, seed % 200 == 199, random);
    }
    // To advise a size for whole screens, flow lays them out many times, which takes seconds.
    if (recipe.name == "flow" && asks_for_side_view(recipe, given)) given.erase("size");
    refused += mend(recipe.name, given, random) > 0 ? 1 : 0;
  }
  INFO(refused, " were refused at first");
  CHECK(refused >= cases / 3);
}

// Options that are mostly in range, so that the files are what decides.
Values any_request(const RecipeInfo& recipe, Values& files, Random<>& random) {
  const bool on_slots = recipe.name != "delve" && recipe.name != "mixed";
  const int share = random.between(0, 30);
  Values given;
  for (const OptionInfo& option : recipe.options) {
    if (option.name == "templates" && random.chance(80)) {
      files["rooms.txt"] = support::any_users_set(on_slots != random.chance(5), random);
      given[option.name] =
          !on_slots && random.chance(20) ? "rooms.txt\nbuilt-in-free" : "rooms.txt";
    } else if (option.name == "mask" && random.chance(60)) {
      const int least = on_slots ? 3 : 22;
      const int most = (on_slots ? 12 : 70) * (random.chance(10) ? 3 : 1);
      const int width = random.between(least, most);
      const Size size = {width, random.between(least, most)};
      files["mask.txt"] = support::any_users_mask(size, on_slots ? 1 : 3, random);
      given[option.name] = "mask.txt";
    } else if (option.name == "pattern_file" && random.chance(40)) {
      files["patterns.txt"] = "pattern toll_road S-G[key]prize, G>fierce-key>S\n";
      if (random.chance(50)) files["patterns.txt"] += "pattern long S-A-B-C-G, S-calm?D-G\n";
      given[option.name] = "patterns.txt";
    } else if (option.name == "pins" && random.chance(on_slots ? 20 : 80)) {
      given[option.name] = random.chance(50) ? "r0" : random.chance(50) ? "r1,r0" : "r0,r0,r2";
    } else if (option.name == "kinds" && random.chance(30)) {
      given[option.name] = random.chance(50) ? "template" : "template:9,box";
    } else if (option.name == "rooms" && random.chance(50)) {
      given[option.name] = std::to_string(random.between(12, random.chance(10) ? 900 : 60));
    } else if (option.kind != OptionKind::files && option.kind != OptionKind::file &&
               random.chance(share)) {
      given[option.name] = any_value(option, false, random);
    }
  }
  return given;
}

TEST_CASE("with users' rooms and masks, advice works and every seed gets a dungeon of its own" *
          doctest::test_suite("slow")) {
  std::vector<RecipeInfo> recipes;
  for (const RecipeInfo& recipe : all_recipes()) {
    std::size_t share = recipe.name == "flow" ? 0 : 1;
    for (const OptionInfo& option : recipe.options)
      share *= option.name == "templates" || option.name == "mask" ? 3U : 1U;
    recipes.insert(recipes.end(), share, recipe);
  }
  const int cases = support::seed_count(70);
  int refused = 0;
  int stand_ins = 0;
  for (int seed = 0; seed < cases; ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    const RecipeInfo& recipe = recipes[detail::to_size(seed) % recipes.size()];
    Desk desk = {.other_seeds = 2};
    const Values given = any_request(recipe, desk.files, random);
    refused += mend(recipe.name, given, desk, random) > 0 ? 1 : 0;
    stand_ins += desk.stand_ins;
  }
  CHECK(refused >= cases / 4);
  CHECK(stand_ins <= cases / 1'000);
}

TEST_CASE("advice holds where one change bears on another") {
  Random<> random(0);
  CHECK(mend("mixed", {{"room_zones", "5"}, {"pins", "vault"}, {"size", "30x30"}}, random) == 1);
  CHECK(mend("mixed", {{"size", "89x8"}}, random) == 1);
  CHECK(mend("zelda", {{"rooms", "6"}, {"slots", "1x1"}, {"floors", "3"}}, random) == 1);
  CHECK(mend("zelda", {{"pins", "vault"}, {"slots", "1x1"}}, random) == 2);
  CHECK(mend("maze", {{"size", "9x9"}, {"locks", "5"}}, random) == 1);
  CHECK(mend("caves", {{"size", "99999x1"}}, random) == 1);
  CHECK(mend("caves", {{"fill", "40"}, {"dig", "50"}}, random) == 1);
  CHECK(mend("delve",
             {{"size", "66x16"},
              {"kinds", "cavern:3,box,template:100"},
              {"arches", "74"},
              {"boss_key", "true"},
              {"locks", "23"},
              {"lakes", "5"},
              {"features", "2"}},
             random) == 1);
}

TEST_CASE("a mask that holds no temple as large as a late one of its campaign is what must go") {
  Random<> random(0);
  Desk desk = {.files = {{"mask.txt", "#.......\n###.....\n........\n........\n"}}};
  CHECK(mend("temple", {{"mask", "mask.txt"}, {"rooms", "12"}, {"run", "7/10"}}, desk, random) ==
        1);
}

TEST_CASE("advice is the nearest value that works, as a flag takes it") {
  const auto advice = [](const auto& result) {
    std::string text;
    for (const OptionChange& each : result.error().advice)
      text += each.option + "=" + each.value + " ";
    return text;
  };
  CHECK(advice(bsp({}, 1)).empty());
  CHECK(advice(bsp({.loops = 101}, 1)) == "loops=100 ");
  CHECK(advice(caves({.size = {3, 40}}, 1)) == "size=5x40 ");
  CHECK(advice(slots({.slot_size = {1, 300}}, 1)) == "slot_size=5x255 ");
  CHECK(advice(slots({.rooms = 6, .slots = {1, 1}, .floors = 3}, 1)) == "slots=2x1 ");
  CHECK(advice(flow({.layout = {.corridor = {-1, -1}}}, 1)) == "corridor=0..0 ");
  CHECK(advice(delve({.entrance = Point{-4, 9}}, 1)) == "entrance=0,9 ");
  CHECK(advice(temple({.items = {"rope:water", "boss_key"}}, 1)) == "items=rope:water ");
  CHECK(advice(bsp({.puzzle = {.items = {"a", "b", "a", "a"}}}, 1)) == "items=a,b ");
  CHECK(advice(isaac({.specials = {{.role = "shop", .key = "small"}}}, 1)) ==
        "specials=shop:gold ");
  CHECK(advice(SpawnTables::make({{.spawns = {{"rat"}, {.name = "bat", .pack = {2, 30}}}}})) ==
        "spawns[0].spawns[1].pack=2..25 ");
  CHECK(advice(Generator::from_json(R"({"recipe": "caves", "dig": 50})")) == "dig=40 ");
}

TEST_CASE("an error names what was given as its cause") {
  using support::refused;
  CHECK(refused(zelda({.rooms = 290'000}, 1), "290000 rooms of"));
  CHECK(refused(place_branches({.rooms = 9'000, .slot_size = {99, 99}}, 1), "9000 rooms of"));
  const std::vector<SpecialRoom> five(5, {"a"});
  CHECK(refused(isaac({.rooms = 6, .specials = five}, 1), "the 5 specials"));
  CHECK(refused(isaac({.depth = 1, .specials = five}, 1), "depth 1 gives 8"));
  CHECK(refused(rooms({.room = {.least_side = 40}}, 1), "given least_side 40"));
  CHECK(refused(bsp({.least_leaf = 9'000}, 1), "least_leaf is 9000"));
  Layout layout;
  layout.graph.add_room({});
  CHECK(refused(connect_rooms(layout, {}, 1), "room 0 has no bounds"));
}

}  // namespace advice
