#include <doctest/doctest.h>

#include <map>
#include <set>
#include <string>

#include <warren/io/detail/template_phrases.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;
using support::refused;
using support::value_of;

namespace {

const std::string plain_rows = "###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n";

const std::string sample_text =
    "tile L lava solid\ntile _ ice walkable\nchance r 50 lava floor\n"
    "spot T prop torch blocks value 3\nspot k key\n"
    "room forge\nweight 3\nroles normal boss\nrotate\n"
    "###+###\n#T...k#\n#..r..#\n+.___.+\n#.....#\n#L....#\n###+###\n"
    "room plain\n" +
    plain_rows;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Dungeon stamped(const std::string& text, int seed, int rooms = 25) {
  const TemplateSet set = value_of(read_templates(text));
  return support::sound(zelda({.rooms = rooms, .templates = &set}, seed));
}

}  // namespace

TEST_CASE("the default set has no fault and no gap") {
  const TemplateReport report = audit_templates(default_templates());
  CHECK(default_templates().rooms().size() >= 30);
  CHECK(report.faults.empty());
  CHECK(report.gaps.empty());
}

TEST_CASE("a role that has only large rooms is not said to have none") {
  const auto report_on = [](const TemplateSet& set) {
    return detail::template_report_text(set, audit_templates(set));
  };
  CHECK(report_on(temple_templates()).ends_with("  - hub of shape 1x1 (no template)\n"));
  CHECK(report_on(value_of(read_templates("room plain\n" + plain_rows)))
            .ends_with("  - start, boss, treasure, shop, secret (no template)\n"));
}

TEST_CASE("a file as people save it reads the same as a clean one") {
  const Dungeon clean = stamped(sample_text, 1);
  for (const std::string& text :
       {replaced(sample_text, "\n", "\r\n"), replaced(sample_text, "\n", "\r"),
        "\xEF\xBB\xBF" + sample_text, replaced(sample_text, "\n", "\n\n"),
        replaced(sample_text, "\n", " \t\n"), replaced(sample_text, "\n", "\n    "),
        replaced(sample_text, "\n", " ; why\n"), sample_text.substr(0, sample_text.size() - 1),
        replaced(replaced(sample_text, "room", "ROOM"), "roles normal boss", "Roles Normal BOSS"),
        replaced(sample_text, "forge\nweight 3", "forge weight 3")}) {
    CAPTURE(text);
    CHECK(stamped(text, 1) == clean);
  }
}

TEST_CASE("a mistake in a file gets its file, line and column") {
  const auto error_of = [](const std::string& from, const std::string& to) {
    return read_templates(replaced(sample_text, from, to), "a.txt");
  };
  CHECK(refused(error_of("#..r..#", "#..r.#"),
                "a.txt:12:7: this row is 6 wide, but the room's first is 7"));
  CHECK(refused(error_of("#..r..#", "  #..x..#"), "a.txt:12:6: unknown character 'x'"));
  CHECK(refused(error_of("#..r..#", "#..\xc2\xb7..#"), "a.txt:12:4: unknown character"));
  CHECK(refused(error_of("#..r..#", "...r..#"), "a.txt:12:1: in room \"forge\", the outer wall"));
  CHECK(refused(
      error_of("#L....#", "+L....#"),
      "a.txt:15:1: in room \"forge\", this doorway, at row 6 of its slot, does not line up"));
  CHECK(refused(error_of("###+###\n#T", "+##+###\n#T"),
                "a.txt:10:1: in room \"forge\", a doorway must be in the outer"));
  CHECK(refused(error_of("weight 3", "wieght 3"), "a.txt:7:1: unknown word \"wieght\""));
  CHECK(refused(error_of("weight 3", "weight 3.5"), "a.txt:7:8: expected a weight from 1 to 1000"));
  CHECK(refused(error_of("weight 3", "weight 3\nweight 4"), "a.txt:8:1: weight is given twice"));
  CHECK(refused(error_of("normal boss", "normal, boss"), "not commas"));
  CHECK(refused(error_of("normal boss", "boss uses 1"), "put uses before them"));
  CHECK(refused(error_of("room plain", "room forge"), "a.txt:17:6: two rooms are named"));
  CHECK(refused(error_of("room plain", "room plain shape 2x1"),
                "is 7x7 tiles, but shape 2x1 takes 14x7"));
  CHECK(refused(error_of("50 lava", "50 magma"), "a.txt:3:13: expected floor"));
  CHECK(refused(error_of("spot k", "spot T"), "a.txt:5:6: 'T' has a meaning already"));
  CHECK(refused(read_templates("# my rooms\n"), "comments begin with ';'"));
  CHECK(refused(read_templates(""), "no rooms"));
  CHECK(refused(read_templates(std::string(max_template_bytes + 1, '\n')), "at most"));
}

TEST_CASE("what chance could cut off is a fault, and a set with one is refused") {
  const std::string head =
      "chance r 1 block\nspot k key\nspot P prop pot blocks chance 1\nroom a\n";
  const auto fault_of = [&](const std::string& rows) {
    const TemplateSet set = value_of(read_templates(head + rows, "a.txt"));
    const TemplateReport report = audit_templates(set);
    CHECK(report.usable() == bool(zelda({.templates = &set}, 1)));
    return report.faults.empty() ? "" : report.faults.front().message;
  };
  CHECK(fault_of("##+##\n#r.r#\n+...+\n#P.k#\n##+##\n").empty());
  CHECK(fault_of("##+##\n#.r.#\n+...+\n#...#\n##+##\n")
            .starts_with("a.txt:5:3: in room \"a\", this doorway"));
  CHECK(fault_of(replaced(plain_rows, "###+###\n#.....#\n#.....#", "###+###\n#kP...#\n#~....#"))
            .starts_with("a.txt:6:2: in room \"a\", this spot"));
  CHECK(fault_of(replaced(plain_rows, "###+###\n#.....#\n#.....#", "###+###\n#.r...#\n#:....#"))
            .starts_with("a.txt:6:2: in room \"a\", this floor"));
}

TEST_CASE("a set that lacks a door layout says which, on every seed") {
  const std::string lacking =
      "room a rotate\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n#######\n";
  const std::string capped = lacking + "room b uses 3\n" + plain_rows;
  for (const std::string& text : {lacking, capped}) {
    const TemplateSet set = value_of(read_templates(text));
    CHECK(audit_templates(set).gaps.front().layouts ==
          std::vector<std::string>{"north+east+south+west"});
    for (int seed = 0; seed < 20; ++seed) {
      CHECK(
          refused(zelda({.rooms = 4, .templates = &set}, seed), "the doors north+east+south+west"));
    }
  }
  const TemplateSet set = value_of(read_templates(lacking));
  const Layout full = *place_slots({.rooms = 9, .slots = {3, 3}, .slot_size = {7, 7}}, 1);
  CHECK(refused(stamp_rooms(full, set, 1), "the doors north+east+south+west of room 0"));
  CHECK(refused(stamp_rooms(*place_slots({}, 1), set, 1), "the templates' is 7x7"));
}

TEST_CASE("doors and spots turn with a template, and only if it asks") {
  const std::string rows = "###+###\n#T....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n";
  const auto corners_of = [&](const std::string& property) {
    const Dungeon dungeon =
        stamped("spot T prop torch value 3\nroom a " + property + "\n" + rows, 1, 200);
    std::set<std::pair<int, int>> corners;
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind != MarkerKind::prop) continue;
      REQUIRE(marker.value == 3);
      corners.insert({marker.at.x % 7, marker.at.y % 7});
    }
    return corners;
  };
  CHECK(corners_of("") == std::set<std::pair<int, int>>{{1, 1}});
  CHECK(corners_of("rotate").size() == 4);
  CHECK(corners_of("mirror").size() == 4);
  for (const char* words : {"mirror upright", "upright mirror rotate"})
    CHECK(corners_of(words) == std::set<std::pair<int, int>>{{1, 1}, {5, 1}});
}

TEST_CASE("weights, difficulty, roles, caps and the rule against repeats all have their say") {
  std::string text;
  for (const char* head : {"a", "b", "c", "d", "e", "heavy weight 20", "rare weight 1000 uses 2",
                           "easy difficulty 0", "hard difficulty 100", "throne roles boss"}) {
    text += std::string("room ") + head + "\n" + plain_rows;
  }
  const Graph graph = stamped(text, 1, 1500).graph;
  std::map<std::string_view, int> uses;
  std::map<std::string_view, int> intensity;
  std::map<std::pair<int, int>, Name> by_cell;
  for (const Room& room : graph.rooms) {
    ++uses[graph.names[room.template_name]];
    intensity[graph.names[room.template_name]] += room.intensity;
    REQUIRE((graph.names[room.template_name] == "throne") == (room.role == Name::boss));
    by_cell[{room.bounds.x / 7, room.bounds.y / 7}] = room.template_name;
  }
  CHECK(uses["rare"] == 2);
  CHECK(uses["heavy"] > 3 * uses["a"]);
  CHECK(intensity["hard"] / uses["hard"] > intensity["easy"] / uses["easy"] + 10);
  for (const auto& [cell, name] : by_cell) {
    for (const auto& next :
         {std::pair{cell.first + 1, cell.second}, {cell.first, cell.second + 1}}) {
      if (by_cell.contains(next)) REQUIRE(by_cell[next] != name);
    }
  }
}

TEST_CASE("chance tiles vary, and the game's own tiles are in the legend") {
  const TemplateSet set = value_of(read_templates(sample_text));
  int lava = 0;
  for (int seed = 0; seed < 200; ++seed) {
    const Dungeon piece = value_of(stamp_template(set, "forge", seed));
    lava += piece.legend.name(piece.tile({3, 2})) == "lava" ? 1 : 0;
    REQUIRE(piece.tile({3, 0}) == Tile::wall);
    REQUIRE(piece.walkable({3, 3}));
    REQUIRE_FALSE(piece.walkable({1, 5}));
  }
  CHECK(lava == doctest::Approx(100).epsilon(0.25));
  CHECK(refused(stamp_template(set, "froge", 1), "no template is named"));
}

TEST_CASE("a named spot that a door or the start would crowd out is a warning, with its place") {
  const auto warnings = [](const std::string& roles, const std::string& row) {
    const std::string head =
        "spot D monster dragon\nspot m monster\nspot C loot crown\n"
        "spot P loot purse chance 50\nroom den roles " +
        roles;
    const std::string rows = "\n####+####\n#.......#\n#.......#\n" + row +
                             "\n+.......+\n#.......#\n#.......#\n#.......#\n####+####\n";
    const TemplateReport report = audit_templates(value_of(read_templates(head + rows)));
    CHECK(report.usable());
    return report.warnings.empty() ? "" : report.warnings[0].message;
  };
  CHECK(warnings("normal", "#m.D....#").empty());
  CHECK(warnings("normal", "#.D.....#").starts_with("templates:9:3: "));
  CHECK(warnings("normal", "#.D.....#").find("this monster steps back") != std::string::npos);
  CHECK(warnings("normal", "#.C.....#").find("this spot is left empty") != std::string::npos);
  CHECK(warnings("normal", "#.P.....#").find("this spot is left empty") != std::string::npos);
  CHECK(warnings("normal start", "#..D....#").ends_with("which has no monsters"));
  CHECK(warnings("normal start", "#..P....#").ends_with("of the start"));
}
