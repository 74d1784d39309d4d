// The recipes that make levels in side view, with Warren's rooms and with users'.
#include <algorithm>
#include <string>
#include <vector>

#include <warren/io/json.hpp>
#include <warren/io/json_read.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/flow_requests.hpp"
#include "support/random_rooms.hpp"
#include "support/seeds.hpp"

namespace side_recipes {

using namespace warren;
using support::refused;
using support::value_of;

constexpr const char* words = R"(tile = platform walkable
tile H ladder walkable
tile x spikes walkable
spot m monster
spot c loot
spot k key
spot P prop pot blocks chance 50
spot s switch chance 30
chance r 50 block
chance y 50 spikes
chance p 50 platform
chance h 50 ladder
)";

constexpr const char* bare = R"(room bare mirror
#####+#####
#.........#
#.........#
#.........#
#.........#
#.........#
#.........#
+.........+
#####+#####
)";

constexpr const char* laddered = R"(room laddered mirror
#####+#####
#....H....#
#....H....#
#..==H==..#
#....H....#
#....H....#
+....=....+
+.k.....c.+
#####+#####
)";

TemplateSet rooms(const std::string& text) { return value_of(read_templates(words + text)); }

Figures any_figures(Random<>& random) {
  const int jump = random.between(1, 6);
  const int across = random.between(2, 8);
  Figures figures = {jump, across};
  if (random.chance(30)) figures.jump_max = jump + 1;
  if (random.chance(30)) figures.gap_max = across + random.between(1, 3);
  figures.height = random.between(1, 2);
  if (random.chance(30)) figures.fall = jump + random.between(2, 9);
  figures.drop_through = random.chance(40);
  figures.air_jumps = random.chance(15) ? 1 : 0;
  return figures;
}

PopulateOptions any_content(Random<>& random) {
  PopulateOptions content = sample_content(SamplesOf::side_view);
  if (random.chance(25)) content.shutters = 40;
  return content;
}

std::string text_of(const Figures& figures) {
  return detail::say({"jump ", *figures.jump, " gap ", *figures.gap, " jump_max ",
                      figures.jump_max.value_or(0), " gap_max ", figures.gap_max.value_or(0),
                      " height ", figures.height.value_or(1), " fall ", figures.fall.value_or(0),
                      " drop_through ", figures.drop_through.value_or(false) ? 1 : 0, " air_jumps ",
                      figures.air_jumps.value_or(0)});
}

std::string_view name_at(const Dungeon& level, Position at) {
  return level.legend.name(level.tile(at));
}

bool is_on_ground(const Dungeon& level, Position at) {
  const Position under = {at.x, at.y + 1, at.floor};
  const auto bears = [&](const Marker& marker) {
    return marker.blocks && marker.at.floor == at.floor && marker.area().contains(under.point());
  };
  return name_at(level, at) != "spikes" &&
         (!level.walkable(under) || name_at(level, under) == "platform" ||
          name_at(level, under) == "ladder" ||
          std::any_of(level.markers.begin(), level.markers.end(), bears));
}

// What every level must be. Gives its report.
SolveReport check_level(const Dungeon& level) {
  INFO(support::picture(level.floors[0], level.legend));
  const std::vector<Fault> faults = audit(level);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  SolveReport report = value_of(solve(level));
  INFO((report.doubts.empty() ? "" : report.doubts[0].message));
  REQUIRE(report.verdict == Verdict::safe);
  REQUIRE_FALSE(report.route.empty());
  CHECK(report.route.front().from == level.find(MarkerKind::start)->at);
  CHECK(value_of(solve(level.graph, {.steps = false})).verdict == Verdict::safe);
  for (const Marker& marker : level.markers) {
    INFO(marker.at.x, ",", marker.at.y, " kind ", static_cast<int>(marker.kind));
    if (!marker.blocks) REQUIRE(is_on_ground(level, marker.at));
  }
  return report;
}

void check_repeatable(const Dungeon& level, const Result<Dungeon>& again) {
  CHECK(fingerprint(level) == fingerprint(value_of(again)));
  CHECK(value_of(read_json(value_of(to_json({level})))).dungeon == level);
}

// It gives a level on every seed, or the same error. Returns whether it is the first.
template <class Make>
bool check_seeds(int count, Make make) {
  const Result<Dungeon> first = make(0);
  for (int seed = 0; seed < count; ++seed) {
    INFO("level ", seed);
    const Result<Dungeon> level = seed == 0 ? first : make(seed);
    REQUIRE(level.error().message == first.error().message);
    if (level) check_level(*level);
  }
  return static_cast<bool>(first);
}

TEST_CASE("a platformer is safe for any figures, and runs from its top row to its bottom one") {
  for (int seed = 0; seed < support::seed_count(6); ++seed) {
    Random<> random(seed);
    const Size slots = {random.between(1, 4), 2};
    const PlatformerOptions options = {
        .slots = slots, .figures = any_figures(random), .content = any_content(random)};
    INFO("seed ", seed, ": ", text_of(options.figures));
    const Dungeon level = value_of(platformer(options, seed));
    check_level(level);
    CHECK(std::ssize(level.graph.rooms) == slots.area());
    CHECK(level.find(MarkerKind::start)->at.y < level.slot_size.height);
    CHECK(level.find(MarkerKind::goal)->at.y >= level.slot_size.height);
    if (seed % 4 == 0) check_repeatable(level, platformer(options, seed));
  }
}

TEST_CASE(
    "a metroidvania is safe for any figures, with just the rooms and locks that were asked for") {
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    Random<> random(seed);
    const MetroidvaniaOptions options = {.rooms = random.between(9, 12),
                                         .locks = random.between(0, 2),
                                         .figures = any_figures(random),
                                         .content = any_content(random)};
    INFO("seed ", seed, ": ", text_of(options.figures));
    const Dungeon level = value_of(metroidvania(options, seed));
    check_level(level);
    CHECK(std::ssize(level.graph.rooms) == options.rooms);
    CHECK(std::count_if(level.graph.links.begin(), level.graph.links.end(), [](const Link& link) {
            return link.key == Name::small_key;
          }) == options.locks);
    if (seed % 4 == 0) check_repeatable(level, metroidvania(options, seed));
  }
}

TEST_CASE("a metroidvania's items can only be won in order") {
  const std::vector<std::string> names = {"boots", "bombs", "wings"};
  for (int seed = 0; seed < support::seed_count(1); ++seed) {
    CAPTURE(seed);
    const Dungeon level = value_of(
        metroidvania({.rooms = 12, .items = {"boots:long_jump", "bombs", "wings:air_jump"}}, seed));
    std::vector<std::string> won;
    for (const Step& step : check_level(level).solution) {
      const std::string name(level.graph.names[step.name]);
      if (std::count(names.begin(), names.end(), name) > 0) won.push_back(name);
    }
    CHECK(won == names);
    // With no long jump, not even a possible move leads on.
    Dungeon lame = level;
    lame.gravity->abilities.erase(lame.gravity->abilities.begin());
    lame.gravity->abilities.push_back({"boots", {.drop_through = true}});
    CHECK(value_of(solve(lame)).verdict == Verdict::unsolvable);
  }
}

TEST_CASE("what side view cannot do is refused on every seed") {
  const TemplateSet wet = rooms(std::string(bare).replace(std::string(bare).find("#.."), 2, "#~"));
  const SpawnTables crates =
      value_of(SpawnTables::make({{.spawns = {{.name = "crate", .blocks = true}}}}));
  for (int seed = 0; seed < 3; ++seed) {
    CHECK(support::advised(platformer({.figures = {.fall = 3}}, seed), "fall") == 4);
    CHECK(support::advised(platformer({.figures = {.jump_max = 2}}, seed), "jump_max") == 3);
    CHECK(refused(platformer({.slots = {1, 1}}, seed), "one screen"));
    CHECK(refused(platformer({.templates = wet}, seed),
                  "in room \"bare\" at 1,1, side view does not model water"));
    CHECK(refused(platformer({.figures = {.height = 2}, .templates = rooms(bare)}, seed),
                  "lower than the body"));
    CHECK(refused(platformer({.content = {.spawns = crates}}, seed), "\"crate\" blocks"));
    CHECK(refused(platformer({.content = {.furnish = true}}, seed), "seen from above"));
    CHECK(support::advised(metroidvania({.rooms = 8, .items = {"a", "b"}}, seed), "rooms") == 9);
    CHECK(refused(metroidvania({.items = {"a:fly"}}, seed), "must end in"));
    CHECK(refused(metroidvania({.items = {"air_jump"}, .figures = {.air_jumps = 1}}, seed),
                  "already"));
    CHECK(refused(metroidvania({.items = {"long_jump"}, .figures = {.gap = 30}}, seed),
                  "cannot hold a chasm"));
    CHECK(refused(metroidvania({.items = {"a"}, .long_gap = 9}, seed), "no effect"));
    CHECK(refused(flow({.figures = {.jump = 3}}, seed), "both jump and gap"));
    CHECK(refused(flow({.templates = rooms(laddered),
                        .layout = {.portals = true},
                        .figures = {3, 4},
                        .mend = false},
                       seed),
                  "portals"));
    CHECK(refused(
        flow({.templates = rooms(std::string(bare) + "room wet corridor\n##+#\n#~.#\n##+#\n"),
              .figures = {3, 4}},
             seed),
        "water"));
  }
  const Dungeon level = value_of(platformer({.slots = {2, 1}}, 1));
  CHECK(refused(pieces_of(level), "side view"));
  CHECK(refused(furnish(level, {}, 1), "side view"));
}

TEST_CASE("without mending, a whole room is stamped as it was drawn, and another is refused") {
  const auto ladders = [](const Dungeon& level, const Room& room) {
    int count = 0;
    for (int y = room.bounds.y; y < room.bounds.bottom(); ++y) {
      for (int x = room.bounds.x; x < room.bounds.right(); ++x)
        count += name_at(level, {x, y}) == "ladder" ? 1 : 0;
    }
    return count;
  };
  const TemplateSet whole = rooms(laddered);
  CHECK(value_of(find_room_traps(whole, {3, 4})).empty());
  for (int seed = 0; seed < support::seed_count(1); ++seed) {
    for (const Result<Dungeon>& level :
         {platformer({.slots = {3, 3}, .mend = false, .templates = whole}, seed),
          metroidvania({.rooms = 9, .items = {"bombs"}, .mend = false, .templates = whole}, seed),
          flow({.templates = whole, .layout = {.tries = 1}, .figures = {3, 4}, .mend = false},
               seed)}) {
      check_level(value_of(level));
      for (const Room& room : level->graph.rooms) CHECK(ladders(*level, room) == 5);
    }
    const auto refusal = metroidvania({.mend = false, .templates = rooms(bare)}, seed);
    CHECK(refused(refusal, "in room \"bare\" at "));
    CHECK(refused(refusal, "a ladder at 5,"));
    check_level(value_of(metroidvania({.rooms = 9, .templates = rooms(bare)}, seed)));
  }
}

TEST_CASE("a user's own tiles for ladders and platforms are those that mending draws") {
  const auto set = [](const char* tile) {
    return value_of(read_templates(std::string(tile) + bare));
  };
  const Dungeon level = value_of(metroidvania(
      {.rooms = 9, .templates = set("tile = moss solid\ntile | ladder walkable\n")}, 1));
  check_level(level);
  CHECK(level.legend.custom.size() == 4);
  const std::string drawn = support::picture(level.floors[0], level.legend);
  CHECK(drawn.find(".|.") != std::string::npos);
  CHECK(drawn.find_first_of("H=") == std::string::npos);
  CHECK(refused(platformer({.templates = set("tile | ladder solid\n")}, 1), "must be walkable"));
}

// With a doorway in the middle of each side, or with `doors anywhere`.
std::string any_room(Size size, int door, bool anywhere, Random<>& random) {
  support::RandomRoom room(size, random);
  const int density = random.between(3, 40);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const bool rim = x == 0 || y == 0 || x == size.width - 1 || y == size.height - 1;
      if (rim || random.chance(density))
        room.at(x, y) = rim ? '#' : room.pick("#####====xxxxHHmckPsryph:");
    }
  }
  for (const Side side : all_sides) {
    const bool level = direction(side).x == 0;
    if (!anywhere)
      room.add_doorway(side, ((level ? size.width : size.height) - door) / 2, door, '+');
  }
  return room.text();
}

// One room, which has no fault when it is seen from above.
std::string any_set(bool free, int door, Random<>& random) {
  for (int tries = 0; tries < 100; ++tries) {
    const int width = random.between(8, 14);
    const Size size = {width, random.between(7, 12)};
    const bool anywhere = free && random.chance(40);
    std::string text = std::string("room r mirror pockets") + (free ? " shape free" : "") +
                       (anywhere ? " doors anywhere\n" : "\n") +
                       any_room(size, door, anywhere, random);
    const Result<TemplateSet> set = read_templates(words + text);
    if (set && audit_templates(*set).usable()) return text;
  }
  return laddered;
}

TEST_CASE("any rooms of a user's are mended until they are safe, or are refused on every seed") {
  const int cases = support::seed_count(24);
  int made = 0;
  for (const int seed : support::seeds_with({850, 1248, 7226, 9402, 22552},
                                            cases)) {  // Spikes under part of a hole.
    Random<> random(seed);
    const Figures figures = any_figures(random);
    const std::string text = any_set(false, random.between(*figures.height, 3), random);
    const PopulateOptions content = any_content(random);
    const bool mend = random.chance(80);
    INFO("seed ", seed, ": ", text_of(figures), " mend ", mend, "\n", text);
    const TemplateSet set = rooms(text);
    made += check_seeds(2,
                        [&](int own) {
                          if (seed % 2 == 0)
                            return platformer({.slots = {2, 3},
                                               .figures = figures,
                                               .mend = mend,
                                               .templates = set,
                                               .content = content},
                                              own);
                          return metroidvania({.rooms = 9,
                                               .figures = figures,
                                               .mend = mend,
                                               .templates = set,
                                               .content = content},
                                              own);
                        })
                ? 1
                : 0;
  }
  CHECK(made >= cases / 3);
}

TEST_CASE("a nook beside a shuttered door, with no sure way in, is not taken for its doorstep") {
  const TemplateSet set = rooms(R"(room nook
##+++#######
#..........#
+..........+
+..........+
+..........+
#=........=#
#..........#
##+++#######
)");
  for (int seed = 0; seed < 4; ++seed)
    check_level(value_of(
        platformer({.slots = {2, 3}, .templates = set, .content = {.shutters = 100}}, seed)));
}

TEST_CASE("flow makes a user's graph safe in side view") {
  const Graph graph = value_of(read_json(R"({"start": "gate", "goals": ["lair"],
      "rooms": [{"id": "gate"}, {"id": "yard"}, {"id": "wall", "repeat": [1, 2]}, {"id": "tower", "keys": ["small"]},
                {"id": "loft", "floor": 1, "items": ["rope"]}, {"id": "den"}, {"id": "lair"}],
      "links": [{"from": "gate", "to": "yard"}, {"from": "yard", "to": "wall", "one_way": true},
                {"from": "wall", "to": "tower"}, {"from": "tower", "to": "yard", "kind": "drop", "one_way": true},
                {"from": "yard", "to": "loft", "kind": "stairs", "key": "small"},
                {"from": "gate", "to": "den", "kind": "secret"},
                {"from": "den", "to": "lair", "kind": "portal", "needs": ["rope"]}]})"))
                          .dungeon.graph;
  for (int seed = 0; seed < support::seed_count(3); ++seed) {
    Random<> random(seed);
    const FlowOptions options = {
        .graph = graph, .content = any_content(random), .figures = any_figures(random)};
    INFO("seed ", seed, ": ", text_of(options.figures));
    const Dungeon level = value_of(flow(options, seed));
    check_level(level);
    CHECK(level.floors.size() == 2);
    for (const Room& room : level.graph.rooms) CHECK(room.turn <= 1);
    if (seed == 0) check_repeatable(level, flow(options, seed));
  }
}

TEST_CASE("flow mends any rooms and corridors for any graph, or refuses them on every seed") {
  const int cases = support::seed_count(14);
  int made = 0;
  for (const int seed : support::seeds_with({516}, cases)) {  // A spot falls on to a portal.
    Random<> random(seed);
    FlowOptions options = {.graph = support::random_flow_graph(7, random),
                           .content = any_content(random),
                           .figures = any_figures(random)};
    const int door = random.between(*options.figures.height, 3);
    const std::string text = any_set(true, door, random);
    options.templates = rooms(text);
    options.layout.corridor = {random.between(0, 2), 6};
    options.layout.door_width = door;
    options.layout.portals = random.chance(50);
    options.layout.tries = 2;
    options.layout.wall = random.chance(20) ? 2 : 1;
    if (random.chance(40)) options.puzzle = support::random_flow_puzzle(random);
    options.mend = random.chance(90);
    INFO("seed ", seed, ": ", text_of(options.figures), " mend ", *options.mend, "\n", text);
    made += check_seeds(2, [&](int own) { return flow(options, own); }) ? 1 : 0;
  }
  CHECK(made >= cases / 4);
}

}  // namespace side_recipes
