// temple and mission: the story is as told, on every seed, and cannot be lost.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include <warren/io/json.hpp>
#include <warren/model/detail/exits.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_graphs.hpp"
#include "support/random_rooms.hpp"
#include "support/reference_solver.hpp"
#include "support/seeds.hpp"

namespace temples {

using namespace warren;
using support::refused;
using support::value_of;

Graph without(Graph graph, std::string_view item) {
  std::erase_if(graph.things, [&](const Thing& thing) { return graph.names[thing.name] == item; });
  return graph;
}

RoomId room_with(const Graph& graph, std::string_view item) {
  for (const Thing& thing : graph.things) {
    if (graph.names[thing.name] == item) return thing.room;
  }
  return no_room;
}

// Ignoring locks, and without one link.
int moves_round(Graph graph, LinkId link) {
  graph.start = graph.links[link].from;
  const RoomId to = graph.links[link].to;
  graph.links.erase(graph.links.begin() + link);
  return detail::grow_tree(graph).nodes[to].depth;
}

void check_story(const Graph& graph) {
  std::vector<int> links(graph.rooms.size());
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    ++links[link.from];
    ++links[link.to];
    for (const Name need : graph.needs_of(link)) {
      if (graph.names[need].starts_with(shortcut_prefix)) REQUIRE(moves_round(graph, id) >= 5);
    }
  }
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const bool filler =
        links[id] == 1 && graph.rooms[id].role == Name::normal && graph.things_in(id).empty();
    REQUIRE(!filler);
  }
}

// A proof must do, so the budget is small.
Dungeon unlosable(const Result<Dungeon>& made) {
  Dungeon dungeon = value_of(made);
  const auto faults = audit(dungeon);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  const std::int64_t budget = 2'000 + 10 * static_cast<std::int64_t>(dungeon.graph.rooms.size());
  REQUIRE(value_of(solve(dungeon.graph, {.budget = budget, .steps = false})).verdict ==
          Verdict::safe);
  return dungeon;
}

Mask disc(int radius, int hole) {
  Mask mask({2 * radius + 1, 2 * radius + 1});
  for (Point at; at.y < mask.height(); ++at.y) {
    for (at.x = 0; at.x < mask.width(); ++at.x) {
      const int square = (at.x - radius) * (at.x - radius) + (at.y - radius) * (at.y - radius);
      mask[at] = square <= radius * (radius + 1) && square >= hole * hole;
    }
  }
  return mask;
}

TempleOptions any_options(int seed, Random<>& random) {
  TempleOptions options;
  options.rooms = random.between(12, seed % 16 == 15 ? 500 : seed % 2 == 0 ? 24 : 70);
  if (random.chance(30)) options.floors = random.between(2, 4);
  for (const char* item : {"flippers", "bombs", "key_staff", "boots:ice"}) {
    if (random.chance(15)) options.items.emplace_back(item);
  }
  while (random.chance(30)) options.patterns.emplace_back(random.pick(pattern_names));
  options.entrance_side = random.pick(all_sides);
  if (random.chance(20)) options.specials = {{"map"}, {"shop"}};
  if (random.chance(15) && options.rooms < 70) {
    const int radius = random.between(3, 6);
    options.mask = disc(radius, random.between(0, radius - 2));
  }
  if (random.chance(30)) options.content = {&support::dense_spawns(), 30};
  return options;
}

TEST_CASE("temples of any options are sound and safe, or are refused with what would fit") {
  for (int seed = 0; seed < support::seed_count(48); ++seed) {
    CAPTURE(seed);
    Random<> random(seed);
    TempleOptions options = any_options(seed, random);
    Result<Dungeon> made = temple(options, seed);
    for (int errors = 0; !made; ++errors, made = temple(options, seed)) {
      INFO(made.error().message);
      REQUIRE(errors < 2);
      REQUIRE(temple(options, seed + 1).error() == made.error());
      if (made.error().advice == std::vector<OptionChange>{{"mask", ""}}) {
        options.mask = {};
      } else {
        options.rooms = support::advised(made, "rooms");
      }
    }
    const Dungeon dungeon = unlosable(made);
    const Graph& graph = dungeon.graph;
    REQUIRE(static_cast<int>(graph.rooms.size()) == options.rooms);
    if (options.rooms < 100) check_story(graph);
    if (options.rooms <= 20) REQUIRE(support::reference_solve(graph).verdict == Verdict::safe);
    const Point start = graph.slots_of(graph.rooms[graph.start])[0].cell;
    std::vector<int> on_floors(dungeon.floors.size());
    for (const Room& room : graph.rooms) {
      ++on_floors[static_cast<std::size_t>(room.at.floor)];
      for (const Slot& slot : graph.slots_of(room)) {
        REQUIRE(options.mask.get(slot.cell, options.mask.bounds().empty()));
        REQUIRE(detail::dot(slot.cell - start, direction(options.entrance_side)) <= 0);
      }
    }
    REQUIRE(*std::min_element(on_floors.begin(), on_floors.end()) >= 3);
    for (const SpecialRoom& special : options.specials)
      REQUIRE(graph.names.find(special.role) != Name::none);
    const std::string large(graph.names[graph.patterns[0].name]);
    REQUIRE((options.patterns.empty() ||
             std::count(options.patterns.begin(), options.patterns.end(), large) > 0));
  }
}

TEST_CASE(
    "the item lies behind a miniboss, the boss key behind its gates, and no pattern is usual") {
  const int seeds = std::max(100, support::seed_count(100));  // Enough to show every pattern.
  std::map<std::string, int> patterns;
  for (int seed = 0; seed < seeds; ++seed) {
    const Graph graph = value_of(mission({}, seed));
    ++patterns[std::string(graph.names[graph.patterns[0].name])];
    const RoomId item = room_with(graph, "hookshot");
    const SolveReport report = value_of(solve(without(graph, "hookshot"), {.steps = false}));
    REQUIRE(report.verdict == Verdict::unsolvable);
    REQUIRE(std::count(report.unreachable.begin(), report.unreachable.end(),
                       room_with(graph, "boss_key")) == 1);
    for (const Link& link : graph.links) {
      if (link.to == item && !link.locked())
        REQUIRE(graph.names[graph.rooms[link.from].role] == "miniboss");
    }
  }
  CHECK(patterns.size() == pattern_names.size());
  for (const auto& [name, count] : patterns) CHECK(100 * count <= 30 * seeds);
}

TEST_CASE("no key can be wasted in a small loop outside a first ring that is locked both ways") {
  // These have such a loop, with a dead end that would suit a key door.
  for (const int seed : {9'793, 13'096}) unlosable(temple({}, seed));
}

TEST_CASE("temples play at least as richly as the dungeons of real games") {
  const int seeds = support::seed_count(40);
  for (const int rooms : {30, 60}) {
    Measures all;
    for (int seed = 0; seed < seeds; ++seed) {
      const Measures one = value_of(measure(value_of(temple({.rooms = rooms}, seed)).graph));
      for (int Measures::*field :
           {&Measures::loops, &Measures::forks, &Measures::slots_used, &Measures::items,
            &Measures::gates, &Measures::gates_in_sight, &Measures::key_doors,
            &Measures::doors_with_way_round, &Measures::doors_by_key, &Measures::dilemma,
            &Measures::boss_keys_by_door}) {
        all.*field += one.*field;
      }
    }
    CHECK(all.gates >= 3 * all.items);
    CHECK(all.gates_in_sight >= 2 * all.items);
    CHECK(100 * all.loops >= 11 * rooms * seeds);  // Those through secret rooms are not counted.
    CHECK(100 * all.doors_with_way_round >= 20 * all.key_doors);
    CHECK(100 * all.dilemma >= 35 * seeds);
    CHECK(100 * all.doors_by_key <= 10 * all.key_doors);
    CHECK(all.boss_keys_by_door == 0);
    CHECK(100 * all.key_doors >= 12 * rooms * seeds);
    CHECK(100 * all.forks >= 27 * rooms * seeds);
    CHECK(all.slots_used >= 65 * seeds);
  }
}

TEST_CASE("every hint in a large temple is proved with no search") {
  for (int seed = 0; seed < support::seed_count(2); ++seed) {
    const Graph graph = value_of(mission({.rooms = 300}, seed));
    for (const State& state : support::states_of_play(graph, seed, 6)) {
      const SolveReport report =
          value_of(solve(graph, {.budget = 5'000, .steps = false, .from = state}));
      REQUIRE(report.verdict == Verdict::safe);
    }
  }
}

TEST_CASE("a gate is the terrain that its item crosses") {
  const Dungeon dungeon =
      unlosable(temple({.rooms = 50, .items = {"hookshot", "raft:water", "bombs", "wand"}}, 1));
  const std::map<std::string_view, std::string_view> terrain = {
      {"hookshot", "chasm"}, {"raft", "deep_water"}, {"bombs", "cracked_wall"}, {"wand", "door"}};
  int gates = 0;
  for (const Link& link : dungeon.graph.links) {
    const auto found = terrain.find(
        link.needs.count == 1 ? dungeon.graph.names[dungeon.graph.needs_of(link)[0]] : "");
    if (found == terrain.end()) continue;
    ++gates;
    for (const Door& door : dungeon.graph.doors_of(link))
      CHECK(dungeon.legend.name(dungeon.tile(door.at)) == found->second);
  }
  CHECK(gates >= 10);
  CHECK(value_of(read_json(value_of(to_json({dungeon})))).dungeon == dungeon);
  CHECK(refused(temple({.items = {"spade:floor"}}, 1), "cannot cross 'floor'"));
}

TEST_CASE("the mission is the temple's graph, and flow lays it out") {
  for (int seed = 0; seed < support::seed_count(2); ++seed) {
    const Graph story = value_of(mission({}, seed));
    const Graph on_slots = value_of(temple({}, seed)).graph;
    const Dungeon level = unlosable(flow({story}, seed));
    REQUIRE(on_slots.links.size() == story.links.size());
    for (LinkId id = 0; id < story.links.size(); ++id) {
      for (const Link& link : {on_slots.links[id], level.graph.links[id]})
        CHECK((link.from == story.links[id].from && link.to == story.links[id].to &&
               link.needs == story.links[id].needs));
    }
    CHECK(on_slots.things == story.things);
    CHECK(level.graph.patterns.size() == story.patterns.size());
  }
}

TEST_CASE("a temple takes the game's own rooms, with a small hub if they have no large one") {
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    Random<> random(seed);
    const auto set = read_templates(support::random_slot_rooms(random));
    if (!set || !audit_templates(*set).usable()) continue;
    const Dungeon dungeon =
        unlosable(temple({.templates = std::make_shared<TemplateSet>(*set)}, seed));
    CHECK(dungeon.graph.slots.size() == 30);
  }
}

TEST_CASE("a single room of one slot makes a temple, however few rooms there are to spare") {
  const auto set = std::make_shared<TemplateSet>(value_of(read_templates(
      "room cell\n###+###\n#.....#\n#.....#\n+.....+\n#.....#\n#.....#\n###+###\n")));
  const std::vector<std::string> three = {"a", "b", "c"};
  for (TempleOptions options : std::vector<TempleOptions>{{.rooms = 12},
                                                          {.rooms = 19},
                                                          {.floors = 3},
                                                          {.items = three},
                                                          {.rooms = 20, .items = three}}) {
    options.templates = set;
    for (int seed = 0; seed < support::seed_count(2); ++seed) {
      const Graph graph = unlosable(temple(options, seed)).graph;
      CHECK(static_cast<int>(graph.rooms.size()) == options.rooms);
      CHECK_FALSE(graph.stand_in);
    }
  }
  CHECK(support::advised(temple({.rooms = 12, .items = three, .templates = set}, 1), "rooms") ==
        20);
}

TEST_CASE("in the smallest rooms, gates are not widened until they touch") {
  const auto set = std::make_shared<TemplateSet>(
      value_of(read_templates("room cell\n##+##\n#...#\n+...+\n#...#\n##+##\n")));
  for (int seed = 0; seed < support::seed_count(12); ++seed)
    unlosable(temple({.templates = set}, seed));
}

TEST_CASE("many items with no room to spare are refused, with a number that works" *
          doctest::test_suite("slow")) {
  MissionOptions options = {.rooms = 72, .items = {}};
  for (char name = 'a'; name < 'a' + 16; ++name) options.items.emplace_back(1, name);
  options.rooms = support::advised(mission(options, 1), "rooms");
  for (int seed = 0; seed < 3; ++seed) CHECK_FALSE(value_of(mission(options, seed)).stand_in);
}

TEST_CASE("in a tight mask each seed has a temple of its own, and more rooms may be the advice") {
  TempleOptions options = {
      .rooms = 12,
      .items = {"hookshot", "bombs"},
      .mask = value_of(
          read_mask("###..###\n###..###\n........\n........\n###..###\n###..###\n###..###"))};
  const int advised = support::advised(temple(options, 1), "rooms");
  for (const int rooms : {advised, 20}) {
    options.rooms = rooms;
    std::set<std::uint64_t> stories;
    for (int seed = 1; seed <= 8; ++seed) {
      Graph graph = unlosable(temple(options, seed)).graph;
      CHECK_FALSE(graph.stand_in);
      for (Room& room : graph.rooms) room = {.bounds = room.bounds};
      stories.insert(fingerprint(graph));
    }
    CHECK(stories.size() == 8);
  }
}

TEST_CASE("a mask is read as people save it, or refused at the place") {
  const Mask plain = value_of(read_mask("#.\n..\n"));
  CHECK(value_of(read_mask("\xEF\xBB\xBF\r\n #. \r\n\r\n ..")) == plain);
  CHECK((!plain[{0, 0}] && plain[{1, 0}] && plain.size() == Size{2, 2}));
  CHECK(refused(read_mask("..\n.x\n"), "2:2: "));
  CHECK(refused(read_mask("..\n\n...\n"), "3:1: this row of the mask is 3 long"));
  CHECK(refused(temple({.mask = value_of(read_mask("...#...\n...#...\n"))}, 1), "in 2 parts"));
}

}  // namespace temples
