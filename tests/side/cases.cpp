// Small side-view levels whose verdicts are known.
#include <doctest/doctest.h>

#include "support/side_levels.hpp"
#include "warren/carve/sketch.hpp"
#include "warren/locks/solve.hpp"
#include "warren/query/jumps.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace {

using warren::Verdict;

const warren::Figures three_and_four = {.jump = 3, .gap = 4};

warren::Dungeon side_level(std::string_view text, const warren::Figures& figures = three_and_four) {
  auto level = warren::read_sketch(text, figures);
  REQUIRE_MESSAGE(level, level.error().message);
  return *std::move(level);
}

warren::SolveReport side_report(const warren::Dungeon& level,
                                const warren::SolveOptions& options = {}) {
  auto report = warren::solve(level, options);
  REQUIRE_MESSAGE(report, report.error().message);
  return *std::move(report);
}

Verdict verdict_on(std::string_view text, const warren::Figures& figures = three_and_four) {
  return side_report(side_level(text, figures)).verdict;
}

bool is_sure_move(std::string_view text, const warren::Figures& figures, warren::Point from,
                  warren::Point to) {
  const std::vector<warren::SideMove> moves =
      *warren::sure_moves(side_level(text, figures), figures);
  return std::any_of(moves.begin(), moves.end(), [&](const warren::SideMove& move) {
    return move.from.point() == from && move.to.point() == to;
  });
}

// Gives each door a ladder.
warren::Dungeon with_ladders_in_doors(warren::Dungeon level, warren::Point a_ladder) {
  warren::Grid<warren::Tile>& tiles = level.floors[0];
  for (const warren::Door& door : level.graph.doors) tiles[door.at.point()] = tiles[a_ladder];
  return level;
}

}  // namespace

TEST_CASE("a ledge as high as the jump is mounted, and a higher one is not") {
  const char* const ledge_at_limit = R"(
    .......
    ......G
    ....###
    ....###
    S...###
    #######)";
  CHECK(verdict_on(ledge_at_limit) == Verdict::safe);
  const char* const ledge_too_high = R"(
    .......
    ......G
    ....###
    ....###
    ....###
    S...###
    #######)";
  CHECK(verdict_on(ledge_too_high) == Verdict::unsolvable);
}

TEST_CASE("a flat gap is cleared up to its figure, and to fall out of the map is no trap") {
  const char* const gap_at_limit = R"(
    ........
    ........
    ........
    ........
    .S....G.
    ##....##)";
  CHECK(verdict_on(gap_at_limit) == Verdict::safe);
  const char* const gap_too_wide = R"(
    .........
    .........
    .........
    .........
    .S.....G.
    ##.....##)";
  CHECK(verdict_on(gap_too_wide) == Verdict::unsolvable);
}

TEST_CASE("a pit that can be jumped is a trap until it has a ladder") {
  const char* const deep_pit = R"(
    ........
    ........
    ........
    ........
    .S....G.
    ###..###
    ###..###
    ###..###
    ###..###
    ########)";
  CHECK(verdict_on(deep_pit) == Verdict::trap);
  const char* const deep_pit_ladder = R"(
    ........
    ........
    ........
    ........
    .S....G.
    ###.H###
    ###.H###
    ###.H###
    ###.H###
    ########)";
  CHECK(verdict_on(deep_pit_ladder) == Verdict::safe);
}

TEST_CASE("a platform is a lid, unless it can be dropped through") {
  const char* const platform_lid = R"(
    #######
    #.....#
    #.....#
    ##===##
    #.....#
    #S...G#
    #######)";
  CHECK(verdict_on(platform_lid) == Verdict::trap);
  CHECK(verdict_on(platform_lid, {.jump = 3, .gap = 4, .drop_through = true}) == Verdict::safe);
}

TEST_CASE("a tall body does not fit a crawlway") {
  const char* const crawlway_tall_body = R"(
    #########
    #...#...#
    #...#...#
    #S.....G#
    #########)";
  CHECK(verdict_on(crawlway_tall_body, {.jump = 3, .gap = 4, .height = 2}) == Verdict::unsolvable);
}

TEST_CASE("a spike is jumped, and a long fall kills") {
  const char* const spike_hop = R"(
    .......
    .......
    .......
    .......
    .S.^.G.
    #######)";
  CHECK(verdict_on(spike_hop) == Verdict::safe);
  const char* const fatal_fall = R"(
    S....
    ##...
    ##...
    ##...
    ##...
    ##...
    ##...
    ##..G
    #####)";
  CHECK(verdict_on(fatal_fall, {.jump = 3, .gap = 4, .fall = 4}) == Verdict::unsolvable);
}

TEST_CASE("an air jump can lead into a trap") {
  const char* const double_jump_attic = R"(
    ........
    ........
    .....#..
    .....#..
    .....#..
    G..S.#..
    ######..
    ######..
    ######..
    ########)";
  CHECK(verdict_on(double_jump_attic, {.jump = 2, .gap = 3, .air_jumps = 1}) == Verdict::trap);
  CHECK(verdict_on(double_jump_attic, {.jump = 2, .gap = 3}) == Verdict::safe);
}

TEST_CASE("a long shaft stores no sideways reach") {
  const char* const long_shaft_then_gap = R"(
    S.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.##########
    #.......G###
    ##^^^^^^####
    ############)";
  CHECK(verdict_on(long_shaft_then_gap) == Verdict::unsolvable);
}

TEST_CASE("a jump that games differ on gives no verdict") {
  const char* const rise_over_gap = R"(
    ........
    ........
    ........
    ......G.
    .S....##
    ##....##)";
  CHECK(verdict_on(rise_over_gap) == Verdict::unknown);
}

TEST_CASE("no sure move needs a finer touch beside spikes than every game has") {
  const char* const rung_over_spikes = R"(
    SG.
    .H.
    .H.
    .^.
    ...
    ###)";
  CHECK_FALSE(is_sure_move(rung_over_spikes, {.jump = 2, .gap = 5}, {0, 4}, {1, 2}));
  CHECK_FALSE(is_sure_move(rung_over_spikes, three_and_four, {1, 2}, {2, 4}));
  const char* const low_spikes = R"(
    ^SG
    ...
    ===
    ###)";
  CHECK_FALSE(is_sure_move(low_spikes, three_and_four, {0, 2}, {0, 1}));
  CHECK(is_sure_move(low_spikes, three_and_four, {1, 2}, {1, 1}));
}

TEST_CASE("what lies behind a sketch's door is judged, and the solution replays") {
  const warren::Dungeon level = side_level(R"(
    key k gold
    door K key gold
    ###########
    #....#....#
    #k.S.K..G.#
    ###########)");
  const warren::SolveReport report = side_report(level);
  CHECK(report.verdict == Verdict::safe);
  CHECK(report.solution.size() == 2);
  const auto end = warren::replay(level.graph, report.solution);
  REQUIRE(end);
  CHECK(end->unlocked.size() == 1);

  const warren::Position doorway = {5, 2, 0};
  const warren::SolveReport inside = side_report(level, {.from = *end, .at = doorway});
  CHECK(inside.verdict == Verdict::safe);
  CHECK(inside.route.at(0).from == doorway);
  CHECK(side_report(level, {.at = doorway}).verdict == Verdict::unknown);
}

TEST_CASE("a key is wasted only on a door that the player can go into") {
  const std::string locks = "key k gold\ndoor K key gold\n";
  CHECK(verdict_on(locks + R"(
    #########
    #.K.SkKG#
    #########)") == Verdict::trap);
  CHECK(verdict_on(locks + R"(
    #######
    #S.kKG#
    #######
    ##K####
    #######)") == Verdict::safe);
}

TEST_CASE("a trap does not rest on a door that is only possibly reached") {
  CHECK(verdict_on(R"(
    key k gold
    door K key gold
    .H.#...
    ...K...
    ...K...
    KK#####
    ....#..
    ....K..
    kS..KG.
    #######)",
                   {.jump = 1, .gap = 5, .height = 2}) != Verdict::trap);
}

TEST_CASE("a shut door may be a stepping stone") {
  CHECK(verdict_on(R"(
    door K key gold
    ...........
    ...........
    ...........
    ...........
    S.........G
    #....K....#)") == Verdict::unknown);
}

TEST_CASE("the player may climb down into a door from the top of its ladder") {
  const warren::Dungeon level = side_level(R"(
    door O off red
    S....H
    O#####
    .....#
    ^^^G.#
    ######)");
  CHECK(side_report(with_ladders_in_doors(level, {5, 0})).verdict == Verdict::unknown);
}

TEST_CASE("a rung over a door is no ground to jump from") {
  const warren::Dungeon level = side_level(R"(
    door O off red
    .......
    .......
    .......
    .......
    SH...G.
    #O^^^##
    #######)");
  warren::Dungeon no_run_up = with_ladders_in_doors(level, {1, 4});
  no_run_up.floors[0][warren::Point{0, 5}] = level.floors[0][warren::Point{2, 5}];
  CHECK(side_report(no_run_up, {.at = warren::Position{1, 4, 0}}).route.empty());
}

TEST_CASE("what stands on a door that may be open gives no verdict") {
  const char* const over_a_pit = R"(
    door O off red
    ....
    ....
    .S.G
    #O##
    #.##
    #.##
    #.##
    #.##
    ####)";
  const warren::SolveReport report = side_report(side_level(over_a_pit));
  CHECK(report.verdict == Verdict::unknown);
  CHECK(report.route.empty());
}

TEST_CASE("a tall body needs both of two doors that touch") {
  CHECK(verdict_on(R"(
    door A off red
    door B off blue
    ..A..
    S.B.G
    #####)",
                   {.jump = 3, .gap = 4, .height = 2}) == Verdict::unknown);
}

TEST_CASE("a thing in the air is surely taken from below, and possibly by the top of the head") {
  const auto goal_at = [](std::size_t height) {
    physics::Map map(7, "..");
    map[6] = "##";
    map[5][0] = 'S';
    map[5 - height][1] = 'G';
    return side_report(side_level(support::text_of(map)));
  };
  CHECK(goal_at(3).verdict == Verdict::safe);
  CHECK(goal_at(3).route.back() ==
        warren::SideMove{warren::SideMoveKind::jump, {1, 5, 0}, {1, 5, 0}, 3});
  CHECK(goal_at(4).verdict == Verdict::unknown);
  CHECK(goal_at(5).verdict == Verdict::unsolvable);
}

TEST_CASE("a thing that a fall passes is no way back up") {
  CHECK(verdict_on(R"(
    item w boots
    ability boots jump 4
    ........G
    .....####
    .....####
    ..w..####
    S....####
    #########)",
                   {.jump = 2, .gap = 3}) == Verdict::safe);
}

TEST_CASE("one fall may take two things, or miss them") {
  CHECK(verdict_on(R"(
    key k gold
    door K key gold
    S.######
    #.######
    #k######
    #k######
    #.######
    #.######
    #.######
    #.######
    #..K.K.G
    ########)") == Verdict::trap);
}

TEST_CASE("a start in the air can be steered from, and must be lived through") {
  const char* const high = R"(
    S.G
    ..#
    ..#
    ..#
    ..#
    ..#
    ###)";
  CHECK(verdict_on(high) == Verdict::unknown);
  const auto fatal = warren::solve(side_level(high, {.jump = 3, .gap = 4, .fall = 4}));
  CHECK(fatal.error().message.starts_with("the start, at 0,0, has no safe ground"));
}

TEST_CASE("a long fall goes through an open hatch at any depth") {
  for (std::size_t depth = 26; depth < 36; ++depth) {
    physics::Map map(depth, "#.#");
    map[0] = "S.#";
    map.insert(map.end(), {"#O#", "#.#", "#H#", "#HG", "###"});
    INFO(depth);
    CHECK(verdict_on("door O off red\n" + support::text_of(map),
                     {.jump = 3, .gap = 4, .fall = 4}) == Verdict::unknown);
  }
}

TEST_CASE("a drop that may be jumped back up is not called a trap") {
  const auto with_depth = [](std::size_t depth) {
    physics::Map map(depth, "#.##");
    map.insert(map.begin(), {"....", "....", "S..G", "#D##"});
    map.emplace_back("####");
    warren::Dungeon level = side_level("door D off red\n" + support::text_of(map));
    warren::Link& link = level.graph.links[0];
    link.toggle = warren::Name::none;
    link.kind = warren::LinkKind::drop;
    link.one_way = true;
    return side_report(level).verdict;
  };
  CHECK(with_depth(1) == Verdict::unknown);
  CHECK(with_depth(6) == Verdict::trap);
}

TEST_CASE("floors are apart but for their stairs, and what blocks is solid") {
  warren::Dungeon level = side_level("S...\n####\n..G.\n####");
  level.floors.push_back(level.floors[0]);
  warren::Graph& graph = level.graph;
  const warren::Position goal = {3, 0, 1};
  graph.goals = {graph.add_room({.bounds = graph.rooms[0].bounds, .at = goal})};
  level.markers[1].room = 1;
  level.markers[1].at = goal;
  CHECK(side_report(level).verdict == Verdict::unsolvable);

  const std::array<warren::Door, 2> pads = {{{{2, 0, 0}}, {{0, 0, 1}}}};
  graph.add_link({.from = 0, .to = 1, .kind = warren::LinkKind::stairs}, pads);
  const warren::SolveReport report = side_report(level);
  CHECK(report.verdict == Verdict::safe);
  CHECK(report.route.at(2) ==
        warren::SideMove{warren::SideMoveKind::travel, pads[0].at, pads[1].at});
  CHECK(warren::replay(graph, report.solution)->room == 1);

  level.markers.push_back({.blocks = true, .room = 1, .at = {1, 0, 1}});
  CHECK(side_report(level).verdict == Verdict::unsolvable);
}
