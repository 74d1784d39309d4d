// Each corridor of a `flow` is one of the set's pieces, or else is named as not being as asked.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <warren/io/json.hpp>
#include <warren/templates/detail/pose.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

using namespace warren;
using support::refused;
using support::value_of;

namespace {

constexpr const char* rooms_for_pieces = R"(
room box shape free rotate doors anywhere
#########
#.......#
#.......#
#.......#
#.......#
#.......#
#########

room hook shape free rotate mirror doors anywhere
#######----
#.....#----
#.....#----
#.....#####
#.........#
#.........#
#.........#
#.........#
###########
)";

constexpr const char* drawn_pieces = R"(
room plain corridor rotate weight 3
#+#
#.#
#+#

room canal corridor rotate mirror stretch 2
##+##
#~.##
#%..#
##+##

room plank corridor rotate stretch 0 roles special
##+##
#:.:#
##+##

room knee corridor rotate
######
#%~###
#~...+
##.###
##.#--
##+#--
)";

TemplateSet set_with_pieces(const std::string& pieces) {
  return value_of(read_templates(rooms_for_pieces + pieces));
}

// A ring of six with a tail, whose first link is the plank.
GraphSketch ring_for_pieces(std::vector<std::string> first = {"plank"},
                            std::vector<std::string> last = {}) {
  GraphSketch sketch = {.start = "a", .goals = {"h"}};
  for (const char* id : {"a", "b", "c", "d", "e", "f", "g", "h"}) sketch.rooms.push_back({id});
  sketch.links = {{.from = "a", .to = "b", .templates = std::move(first)},
                  {"b", "c"},
                  {"c", "d"},
                  {"d", "e"},
                  {"e", "f"},
                  {"f", "g"},
                  {"g", "b"},
                  {.from = "e", .to = "h", .templates = std::move(last)}};
  return sketch;
}

using PieceRows = std::vector<std::string>;

// Every way in which the manual says that one of `drawn_pieces` may come out, up to some length.
std::vector<PieceRows> forms_of_piece(std::string_view name) {
  if (name == "plank") return {{"##.##", "#:.:#", "##.##"}};
  std::vector<PieceRows> forms;
  for (std::size_t times = 0; times < 40; ++times) {
    if (name == "plain") forms.emplace_back(times + 1, "#.#");
    if (name == "canal") {
      PieceRows& rows = forms.emplace_back(1, "##.##");
      for (std::size_t i = 0; i < times; ++i) rows.insert(rows.end(), {"#~.##", "#%..#"});
      rows.emplace_back("##.##");
    }
    for (std::size_t down = 0; name == "knee" && down < 40; ++down) {
      PieceRows& rows = forms.emplace_back(PieceRows{"#####", "#%~##", "#~...", "##.##"});
      rows.insert(rows.end(), down + 1, "##.#-");
      for (std::string& row : rows) row.append(times, row.back());
    }
  }
  return forms;
}

// Whether the map has these rows between the link's doors, which are one tile wide.
bool shows_piece(const Dungeon& dungeon, const Link& link, const PieceRows& rows) {
  Grid<char> drawn({static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  std::size_t next = 0;
  for (const std::string& row : rows) {
    for (const char symbol : row) drawn.cells()[next++] = symbol;
  }
  drawn = detail::turned(drawn, link.turn);
  const auto doors = dungeon.graph.doors_of(link);
  const Point first = doors[0].at.point() + direction(doors[0].faces);
  const Point last = doors[1].at.point() - direction(doors[1].faces);
  const Grid<Tile>& tiles = dungeon.floors[detail::to_size(doors[0].at.floor)];
  for (const Point mouth : detail::points_in(drawn.size())) {
    const Point corner = first - mouth;
    bool same = drawn[mouth] == '.' && !drawn.contains(mouth - direction(doors[0].faces)) &&
                drawn.get(last - corner) == '.' &&
                !drawn.contains(last - corner + direction(doors[1].faces));
    for (const Point at : detail::points_in(same ? drawn.size() : Size{}))
      same =
          same && (drawn[at] == '-' || drawn[at] == dungeon.legend.symbol(tiles.get(corner + at)));
    if (same) return true;
  }
  return false;
}

void check_pieces(const Dungeon& dungeon, std::map<std::string, int>& counts) {
  const Graph& graph = dungeon.graph;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    const std::string name(graph.names[link.template_name]);
    INFO("link ", id, " ", name, support::picture(dungeon.floors[0]));
    const auto doors = graph.doors_of(link);
    if (link.jumps() || manhattan(doors[0].at.point(), doors[1].at.point()) == 1) {
      REQUIRE(name.empty());
      continue;
    }
    ++counts[name];
    if (name.empty()) {
      REQUIRE(std::count(graph.out_of_range.begin(), graph.out_of_range.end(), id) == 1);
      continue;
    }
    REQUIRE((name == "plank") == (id == 0));
    const std::vector<PieceRows> forms = forms_of_piece(name);
    REQUIRE(std::any_of(forms.begin(), forms.end(),
                        [&](const PieceRows& rows) { return shows_piece(dungeon, link, rows); }));
  }
}

}  // namespace

TEST_CASE("every corridor has the tiles of its piece, and the level is sound") {
  FlowOptions options = {.graph = value_of(make_graph(ring_for_pieces({"plank"}, {"knee"}))),
                         .templates = set_with_pieces(drawn_pieces)};
  std::map<std::string, int> counts;
  for (const LayOutOptions& layout : std::vector<LayOutOptions>{
           {}, {.corridor = {0, 9}}, {.corridor = {3, 9}, .wall = 2}, {.size = Size{70, 70}}}) {
    options.layout = layout;
    for (int seed = 0; seed < 8; ++seed) {
      options.puzzle.locks = seed % 2;
      const Dungeon dungeon = value_of(flow(options, seed));
      REQUIRE(audit(dungeon).empty());
      REQUIRE(value_of(solve(dungeon.graph)).verdict == Verdict::safe);
      CHECK(dungeon.graph.out_of_range.empty());
      check_pieces(dungeon, counts);
    }
  }
  CHECK(counts["plain"] > 2 * counts["canal"]);
  CHECK(counts["canal"] > 0);
  CHECK(counts["knee"] >= 4 * 8);
  CHECK(counts[""] == 0);

  options.layout = {.tries = 1};
  for (int seed = 0; seed < 40; ++seed) {
    const Dungeon dungeon = value_of(flow(options, seed));
    REQUIRE(audit(dungeon).empty());
    check_pieces(dungeon, counts);
  }
  CHECK(counts[""] > 0);
}

TEST_CASE("pieces serve every floor, and leave a room on its edge") {
  GraphSketch sketch = ring_for_pieces();
  sketch.rooms[0].outside = Side::west;
  sketch.rooms[0].floor = 0;
  sketch.rooms.push_back({.id = "i", .floor = 1});
  sketch.rooms.push_back({.id = "j", .floor = 1});
  sketch.links.push_back({.from = "h", .to = "i", .kind = LinkKind::stairs});
  sketch.links.push_back({"i", "j"});
  for (std::size_t room = 1; room < 8; ++room) sketch.rooms[room].floor = 0;
  const FlowOptions options = {.graph = value_of(make_graph(sketch)),
                               .templates = set_with_pieces(drawn_pieces)};
  std::map<std::string, int> counts;
  for (int seed = 0; seed < 5; ++seed) {
    const Dungeon dungeon = value_of(flow(options, seed));
    REQUIRE(audit(dungeon).empty());
    CHECK(dungeon.graph.rooms[0].bounds.x == 1);
    check_pieces(dungeon, counts);
  }
  CHECK(counts[""] == 0);
}

TEST_CASE("a piece is no room, and changes no recipe but flow") {
  const TemplateSet set =
      value_of(read_templates(std::string(default_template_text) + drawn_pieces));
  CHECK(set.corridors().size() == 4);
  CHECK(set.find("plain") == nullptr);
  CHECK(value_of(zelda({.templates = set}, 1)) == value_of(zelda({}, 1)));
  const Dungeon sheet = value_of(template_sheet(value_of(read_templates(drawn_pieces)), 1));
  CHECK(sheet.graph.rooms.size() == 20);
  CHECK(support::picture(sheet.floors[0]).find("#:.:#") != std::string::npos);
}

TEST_CASE("a file keeps the pieces that a link asks for, and the one that it got") {
  const Graph graph = value_of(make_graph(ring_for_pieces()));
  const Dungeon level =
      value_of(flow({.graph = graph, .templates = set_with_pieces(drawn_pieces)}, 1));
  for (Dungeon dungeon : {Dungeon{.graph = graph}, level}) {
    const std::string text = value_of(to_json({dungeon}));
    CHECK(text.find("\"version\": 3") != std::string::npos);
    const Dungeon read = value_of(read_json(text)).dungeon;
    CHECK(read == dungeon);
    dungeon.graph.links[0].templates = {};
    dungeon.graph.links[0].template_name = Name::none;
    CHECK(read != dungeon);
  }
  const Dungeon plain = value_of(flow({.graph = level.graph, .templates = set_with_pieces("")}, 1));
  for (const Link& link : plain.graph.links) CHECK(link.template_name == Name::none);
}

TEST_CASE("a link that no piece could serve is refused, and the advice works") {
  const auto made = [](const std::string& pieces, std::vector<std::string> first,
                       const LayOutOptions& layout = {}) {
    return flow({.graph = value_of(make_graph(ring_for_pieces(std::move(first)))),
                 .templates = set_with_pieces(pieces),
                 .layout = layout},
                1);
  };
  CHECK(refused(made(drawn_pieces, {"box"}),
                "link 0 (a to b) lists \"box\", but the set has no corridor"));
  CHECK(refused(made("room w corridor\n#++#\n#++#", {}), "as wide as any room's doorway"));
  CHECK(made("room w corridor rotate\n#++#\n#++#", {}, {.door_width = 2}));
  CHECK(refused(made("room w corridor roles x\n#+#\n#+#", {}), "none has the role normal"));
  const auto too_long = made(drawn_pieces, {"plank"}, {.corridor = {1, 2}});
  REQUIRE(refused(too_long, "no corridor piece from 1 to 2 tiles long"));
  CHECK(too_long.error().advice.at(0).value == "1..3");
  CHECK(made(drawn_pieces, {"plank"}, {.corridor = {1, 3}}));
  CHECK(refused(made(drawn_pieces, {"knee"}, {.bends = false}),
                "only corridor pieces with a corner"));
}

TEST_CASE("a drawing that cannot be a corridor is refused") {
  const auto read = [](const std::string& rest) {
    return read_templates("spot m monster\nchance r 50 block\nroom p " + rest);
  };
  CHECK(refused(read("corridor\n#+#\n#m#\n#+#"),
                "templates:5:2: in room \"p\", a corridor holds no markers"));
  CHECK(refused(read("corridor\n#+#\n#r#\n#+#"), "can be barred"));
  CHECK(refused(read("corridor\n#+#\n#.#\n###"), "needs two doorways, and this has 1"));
  CHECK(refused(read("corridor\n#+##\n#..#\n##+#"), "in line or at right angles"));
  CHECK(refused(read("corridor stretch 4\n#+#\n#.#\n#+#"), "more than its length of 3"));
  CHECK(
      refused(read("corridor stretch 3\n#+###\n#..##\n##..#\n###.#\n#...#\n#+###"), "bar the way"));
  CHECK(refused(read("corridor uses 1\n#+#\n#+#"), "takes no `uses`"));
  CHECK(refused(read("shape free stretch 0\n#+#\n#.#\n#+#"), "which is for a `corridor`"));
  const TemplateReport report = audit_templates(value_of(read("corridor\n#+#\n#+#")));
  CHECK(report.warnings.at(0).message.starts_with("no corridor piece runs east and west"));
}
