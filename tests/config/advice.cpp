// Follows the advice of errors, read from their words as a user would read it.
#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include <warren/config/generator.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/seeds.hpp"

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

// Returns the number of errors on the way to a dungeon.
int mend(const std::string& recipe, const Values& given, Random<>& random) {
  const Generator plain = support::value_of(Generator::from_json("{}", {recipe}));
  Values now;
  for (const OptionInfo& option : plain.options()) now[option.name] = option.value.value_or("");
  Values set;
  std::string story = recipe;
  const bool takes_first = random.chance(50);
  std::set<std::string> seen;
  std::set<std::string> advised;
  for (Values changes = given;;) {
    for (const auto& [name, value] : changes) {
      set[name] = now[name] = value;
      story += detail::say({" ", name, "=", value});
    }
    std::vector<Setting> settings;
    for (const auto& [name, value] : set) settings.push_back({name, value});
    const Result<Generator> generator = plain.with(settings);
    const Result<Document> made =
        generator ? generator->generate(random.bits()) : generator.error();
    if (made) return static_cast<int>(seen.size());
    const std::string& message = made.error().message;
    story += "\n" + message + "\n";
    INFO(story);
    REQUIRE(seen.insert(message).second);
    changes = follow(message, now, takes_first);
    REQUIRE(!changes.empty());
    // A range may be narrowed later, and a list shortened again. No other advice is taken back.
    if (message.find("must be from") != std::string::npos ||
        message.find(" out of ") != std::string::npos)
      continue;
    for (const auto& [name, value] : changes) REQUIRE(advised.insert(name).second);
  }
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

TEST_CASE("advice holds where one change bears on another") {
  Random<> random(0);
  CHECK(mend("mixed", {{"room_zones", "5"}, {"pins", "vault"}, {"size", "30x30"}}, random) == 1);
  CHECK(mend("mixed", {{"size", "89x8"}}, random) == 1);
  CHECK(mend("zelda", {{"rooms", "6"}, {"slots", "1x1"}, {"floors", "3"}}, random) == 1);
  CHECK(mend("zelda", {{"pins", "vault"}, {"slots", "1x1"}}, random) == 2);
  CHECK(mend("maze", {{"size", "9x9"}, {"locks", "5"}}, random) == 1);
  CHECK(mend("caves", {{"size", "99999x1"}}, random) == 1);
  CHECK(mend("caves", {{"fill", "40"}, {"dig", "50"}}, random) == 1);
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
