// The text form of themes: what it means, and where it says that a slip is.
#include <doctest/doctest.h>

#include <string>

#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace theme_text {

using namespace warren;
using support::refused;
using support::value_of;

constexpr const char* study = R"(prop D desk 2x1 value 3
prop c chair seat
theme study roles normal shop depth 1..4 weight 2 per_run 1..
  loot B books front
  centre least 1
    | DD | B |
    | c- |
  wall books gap 1 count 2..3
)";

std::uint64_t level_of(const ThemeSet& set) {
  return fingerprint(value_of(bsp({.size = {40, 30}, .content = {.themes = set}}, 1)));
}

TEST_CASE("a theme in text is the same as one made in code") {
  const Theme theme = {
      .name = "study",
      .props = {{.symbol = 'D', .name = "desk", .size = {2, 1}, .value = 3},
                {.symbol = 'c', .name = "chair", .seat = true},
                {.symbol = 'B', .name = "books", .front = Side::south, .kind = MarkerKind::loot}},
      .steps = {{.place = ThemePlace::centre, .drawings = {{"DD", "c-"}, {"B"}}, .least = 1},
                {.place = ThemePlace::wall, .props = {"books"}, .count = Interval{2, 3}, .gap = 1}},
      .roles = {"normal", "shop"},
      .depth = {1, 4},
      .weight = 2,
      .per_run = {1, any_number.most}};
  CHECK(level_of(value_of(read_themes(study))) == level_of(value_of(ThemeSet::make({theme}))));
  CHECK(level_of(value_of(read_themes(study))) != level_of(built_in_themes()));
  Theme crooked = theme;
  crooked.steps[0].drawings[0][1] = "cD";
  CHECK(refused(ThemeSet::make({crooked}),
                "theme \"study\", step 0, drawing 0 at 1,1: \"desk\" is 2x1"));
}

TEST_CASE("a theme reads the same however it was typed") {
  const std::string typed =
      "\xEF\xBB\xBF; mine\r\nPROP\tD desk  2X1 Value 3\r\n\r\nProp c chair SEAT ; a seat\r\n"
      "Theme study\r\nroles Normal, shop\r\ndepth 1..4\r\n weight 2 per_run 1..\r\n"
      "loot B books faces down\r\nCenter least 1\r\n|DD|B\r\n\t\t|   c-   |   |  \r\n"
      "wall books count 2..3 gap 1";
  CHECK(level_of(value_of(read_themes(typed))) == level_of(value_of(read_themes(study))));
}

TEST_CASE("a slip in a theme is named with its line and column") {
  const auto read = [](const std::string& rest) {
    return read_themes("prop T table\nprop B bed 1x2 front\nprop t torch hung\ntheme x\n" + rest,
                       "f");
  };
  CHECK(refused(read("wall tabel"),
                "f:5:1: in theme \"x\", no prop is named \"tabel\"; did you mean"));
  CHECK(refused(read("wall\n| TT | Tq |"), "f:6:9: in theme \"x\", no prop has the symbol q"));
  CHECK(refused(read("wall\n| TT |\n| T |"), "f:7:3: in theme \"x\", this row is 1 wide"));
  CHECK(refused(read("wall\n| T T |"), "f:6:4: in theme \"x\", a drawing has only ASCII symbols"));
  CHECK(refused(read("wall\n| B |"), "f:6:3: in theme \"x\", \"bed\" is 1x2"));
  CHECK(refused(read("wall\n| B |\n| B |\n| T |"), "f:7:3: in theme \"x\", the front of \"bed\""));
  CHECK(refused(read("wall\n| T |\n| t |"), "f:7:3: in theme \"x\", the wall, # or a hung prop"));
  CHECK(refused(read("wall\n| T |\n| T | T |"), "f:7:7: this row is under no drawing"));
  CHECK(refused(read("wall\nTT"), "f:6:1: unknown word \"TT\""));
  CHECK(refused(read("| T |"), "f:5:1: a drawing must follow its step"));
  CHECK(refused(read("wall table\n| T |"), "either the names of props or drawings"));
  CHECK(refused(read("wall table\ngap 1"), "f:6:1: unknown word \"gap\"; it belongs on the line"));
  CHECK(refused(read("focus table gap 1"), "`focus` takes no `gap`"));
  CHECK(refused(read("rows torch"), "nothing of it can hang"));
  CHECK(refused(read("rows table under table"), "only a flat prop"));
  CHECK(refused(read("wall table count 3..2"), "f:5:18: expected a number, or a range"));
  CHECK(refused(read("wall table count 2 least 3"), "its least is 3"));
  CHECK(refused(read("roles boss wieght 3"), "is the word before it misspelt?"));
  CHECK(refused(read("in corridors\nwall table"), "a corridor takes nothing solid"));
  CHECK(refused(read("prop K keg\nprop K cask"), "f:6:1: the symbol K is defined twice"));
  CHECK(refused(read("prop K beer keg"), "f:5:13: unknown word \"keg\"; a name is one word"));
  CHECK(refused(read("theme x"), "f:5:1: in theme \"x\", an earlier theme has the same name"));
  CHECK(refused(read_themes("prop T table"), "no themes"));
}

TEST_CASE("themes past a limit are refused") {
  const auto repeated = [](int times, const std::string& head, const std::string& tail) {
    std::string text;
    for (int i = 0; i < times; ++i) text += detail::say({head, i, tail});
    return text;
  };
  CHECK(read_themes(repeated(max_themes, "theme t", "\n")));
  CHECK(refused(read_themes(repeated(max_themes + 1, "theme t", "\n")), "the number of themes"));
  CHECK(refused(read_themes(repeated(max_theme_props + 1, "prop p", "\n")), "at most 256 props"));
  CHECK(refused(
      read_themes("prop box\ntheme t\n" + repeated(max_theme_steps + 1, "wall box count ", "\n")),
      "at most 64 steps"));
  CHECK(refused(read_themes("prop b box\ntheme t\nwall\n|" + std::string(33, 'b')),
                "at most 32 tiles"));
  CHECK(read_themes(std::string(max_theme_bytes + 1, ' ')).error().code == ErrorCode::too_large);
}

}  // namespace theme_text
