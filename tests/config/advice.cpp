// Follows the advice of errors, read from their words as a user would read it.
#include <algorithm>
#include <map>
#include <regex>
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

std::vector<std::string> split(const std::string& text, char between) {
  std::vector<std::string> parts;
  for (std::size_t at = 0; at < text.size(); at += parts.back().size() + 1) {
    parts.push_back(text.substr(at, text.find(between, at) - at));
  }
  return parts;
}

std::string list_of(const std::vector<std::string>& parts) {
  std::string text;
  for (const std::string& part : parts) text += (text.empty() ? "" : ",") + part;
  return text;
}

std::string any_list(const std::string& name, Random<>& random) {
  std::vector<std::string> pool = {"a", "b", "c", "d", "e", "f", "g", "h", "i", "boss_key"};
  if (name == "pins") pool = {"vault", "arena", "lair", "moat"};
  if (name == "patterns") pool = {"gambit", "two_keys", "False-Goal", "spiral"};
  if (name.ends_with("kinds"))
    pool = {"box", "Cavern:3", "hall:0", "template:100", "igloo", "round:x"};
  if (name == "liquids" || name == "patches")
    pool = {"water", "lava", "grass", "acid", "floor", "bridge"};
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
  if (option.kind == OptionKind::list) return any_list(option.name, random);
  if (option.name == "at") return random.chance(50) ? "-3,9223372036854775807" : "0,0";
  const auto number = [&](int most) {
    if (vast && random.chance(20)) return std::to_string(random.between(9'000, 2'000'000));
    const int limit = random.chance(50) ? 8 : most;
    return std::to_string(random.between(-1, limit));
  };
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

// The new values that a message asks for; none if it gives no advice. Of two ways out, a user
// keeps to the first or to the second.
Values follow(const std::string& message, Values now, bool takes_first) {
  static const std::regex setting(R"re((?:set|and) (\w+) to (?:"([\w,]*)"|(\w+(?:,\d+)?)))re");
  static const std::regex idle(R"(^(\w+) has no effect.*leave it at (\w+))");
  static const std::regex range(
      R"(^(?:the (\w+) of |a room in )?(\w+) is (-?\d+); it must be from (-?\d+) to (\d+))");
  static const std::regex least(R"(^size (-?\d+)x(-?\d+) .*the least is (\d+)x(\d+)$)");
  static const std::regex most(R"(^\d+ (rooms|locks) .*the most is (\d+)$)");
  static const std::regex take_it(R"re("(\w*)".*take it out of (\w+))re");
  static const std::regex take_some(R"(take (\d+) out of (\w+))");
  static const std::regex key(R"re(key cannot be "(\w+)".*try "(\w+)")re");
  static const std::regex fill(
      R"(fill (?:of )?(\d+)(?: with birth (\d) and survival (\d))? works)");
  std::smatch m;
  const auto says = [&](const std::regex& form) { return std::regex_search(message, m, form); };
  const auto number = [&](std::size_t i) { return std::stoll(m[i]); };
  Values set;
  for (std::sregex_iterator each(message.begin(), message.end(), setting), end; each != end;
       ++each) {
    set[(*each)[1]] = each->str(2) + each->str(3);
  }
  if (says(idle) && (set.empty() || takes_first)) return {{m[1], m[2]}};
  if (!set.empty()) return set;
  if (says(range)) {
    const auto clamp = [&](std::string& part) {
      part = std::to_string(std::clamp(std::stoll(part), number(4), number(5)));
    };
    if (m[1] == "least" || m[1] == "most") {
      std::vector<std::string> ends = split(now[m[2]], '.');
      clamp(m[1] == "least" ? ends.front() : ends.back());
      return {{m[2], ends.front() + ".." + ends.back()}};
    }
    const bool size = m[1] == "width" || m[1] == "height";
    std::vector<std::string> parts = split(now[m[2]], size ? 'x' : ',');
    if (m[1].matched) {
      clamp(parts[m[1] == "width" || m[1] == "x" ? 0 : 1]);
    } else {
      std::for_each(parts.begin(), parts.end(), clamp);
    }
    return {{m[2], size ? parts[0] + "x" + parts[1] : list_of(parts)}};
  }
  if (says(least))
    return {{"size",
             detail::say({std::max(number(1), number(3)), "x", std::max(number(2), number(4))})}};
  if (says(most)) return {{m[1], m[2]}};
  if (says(key))
    return {{"specials", std::regex_replace(now["specials"], std::regex(m.str(1)), m.str(2))}};
  if (says(fill)) {
    if (!m[2].matched) return {{"fill", m[1]}};
    return {{"fill", m[1]}, {"birth", m[2]}, {"survival", m[3]}};
  }
  const bool named = says(take_it);
  if (!named && !says(take_some)) return {};
  std::vector<std::string> parts = split(now[m[2]], ',');
  if (named) {
    std::erase_if(
        parts, [&](const std::string& part) { return part.substr(0, part.find(':')) == m.str(1); });
  } else {
    parts.resize(parts.size() - std::stoul(m[1]));
  }
  return {{m[2], list_of(parts)}};
}

// What a user does to their files, or leaves out, if the message asks for that.
bool mend_files(const std::string& message, Values& set, Values& files, Random<>& random) {
  static const std::regex leave_out(R"(leave out ([\w ]+)$)");
  if (message.ends_with("the mask, or leave it out")) return set.erase("mask") == 1;
  if (std::smatch m; std::regex_search(message, m, leave_out)) {
    for (const std::string& name : split(m[1], ' '))
      REQUIRE((name == "and" || set.erase(name) == 1));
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
  Values now;
  for (const OptionInfo& option : plain.options()) now[option.name] = option.value.value_or("");
  Values set;
  std::string story = recipe;
  for (const auto& [name, text] : desk.files) story += "\n" + text;
  const FileReader files = [&](const std::string& path, std::size_t) {
    return Result<std::string>(desk.files.at(path));
  };
  const bool takes_first = random.chance(50);
  std::set<std::string> seen;
  std::set<std::string> advised;
  for (Values changes = given;;) {
    for (const auto& [name, value] : changes) {
      set[name] = now[name] = value;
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
    changes = follow(message, now, takes_first);
    if (changes.empty()) {
      REQUIRE(mend_files(message, set, desk.files, random));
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
