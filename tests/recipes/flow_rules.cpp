// flow keeps what was asked of corridors, templates, size and place. Each is checked on the tiles.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <vector>

#include <warren/core/detail/points.hpp>
#include <warren/locks/detail/tile_measures.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/flow_requests.hpp"
#include "support/seeds.hpp"

namespace flow_rules {

using namespace warren;

// Rooms that neither turn nor flip, with one doorway in each wall, off its middle.
TemplateSet stiff_rooms(int count, std::string text = {}) {
  for (int i = 0; i < count; ++i) {
    std::vector<std::string> rows(
        static_cast<std::size_t>(7 + i % 4),
        "#" + std::string(static_cast<std::size_t>(5 + i % 5), '.') + "#");
    rows.front() = rows.back() = std::string(rows[0].size(), '#');
    rows.front()[2 + static_cast<std::size_t>(i % 3)] = rows.back()[3] = '+';
    rows[2].front() = rows[2 + static_cast<std::size_t>(i % 2)].back() = '+';
    text += "room r" + std::to_string(i) + " shape free\n";
    for (const std::string& row : rows) text += row + "\n";
    text += "\n";
  }
  return support::value_of(read_templates(text));
}

Graph ring(RoomId rooms, RoomId tail = 0) {
  Graph graph = {.rooms = std::vector<Room>(rooms + tail), .goals = {rooms + tail - 1}};
  for (RoomId id = 1; id < rooms + tail; ++id) graph.add_link({id - 1, id});
  graph.add_link({rooms - 1, 0});
  return graph;
}

std::vector<LinkId> links_out_of_range(const Dungeon& dungeon, const LayOutOptions& options,
                                       bool drawn) {
  std::vector<LinkId> found;
  detail::List<Point> pending;
  for (LinkId id = 0; id < dungeon.graph.links.size(); ++id) {
    const Link& link = dungeon.graph.links[id];
    if (link.jumps()) continue;
    Grid<int> steps(dungeon.floors[0].size());
    const int length = detail::corridor_length(dungeon, link, steps, pending);
    const auto doors = dungeon.graph.doors_of(link);
    const Door far_door = doors[doors.size() / 2];
    const bool straight =
        doors[0].faces == far_door.faces &&
        far_door.at == detail::stepped(doors[0].at, direction(far_door.faces) * (length + 1));
    if (!options.corridor.contains(length) || (!straight && !options.bends) ||
        (drawn && length > 0 && link.template_name == Name::none))
      found.push_back(id);
  }
  return found;
}

bool is_open(Tile tile) { return tile > Tile::wall; }

// No rock comes too near any floor, and nor does other floor, but within a room or by a door.
void check_walls(const Dungeon& dungeon, int wall) {
  for (int floor = 0; floor < static_cast<int>(dungeon.floors.size()); ++floor) {
    const Grid<Tile>& tiles = dungeon.floors[static_cast<std::size_t>(floor)];
    Grid<bool> by_a_door(tiles.size());
    Grid<RoomId> rooms(tiles.size(), no_room);
    for (const Door& door : dungeon.graph.doors) {
      if (door.at.floor == floor)
        by_a_door.fill(rect_at(door.at.point()).grown(wall + 1).clipped(tiles.bounds()), true);
    }
    for (const Position at : dungeon.openings)
      by_a_door.fill(rect_at(at.point()).grown(wall).clipped(tiles.bounds()), true);
    for (RoomId id = 0; id < dungeon.graph.rooms.size(); ++id) {
      if (dungeon.graph.rooms[id].at.floor == floor) rooms.fill(dungeon.graph.rooms[id].bounds, id);
    }
    for (const Point at : detail::points_in(tiles.size())) {
      if (!is_open(tiles[at]) || by_a_door[at]) continue;
      for (const Point step : all_directions) {
        for (int far_off = 1; far_off <= wall; ++far_off) {
          const Point other = at + step * far_off;
          const bool thin = tiles.get(other) == Tile::edge ||
                            (is_open(tiles.get(other)) && !is_open(tiles[at + step]) &&
                             rooms[other] != rooms[at]);
          if (thin)
            FAIL("the wall is thin at ", at.x, ",", at.y, " on floor ", floor, "\n",
                 support::picture(tiles));
        }
      }
    }
  }
}

// Where a request here has two graphs, they differ only in a branch.
const Graph& graph_of(const FlowOptions& options) {
  return options.graphs.empty() ? options.graph : options.graphs[0];
}

void check_places(const Dungeon& dungeon, const FlowOptions& options) {
  const Size size = dungeon.floors[0].size();
  const std::vector<Room>& rooms = dungeon.graph.rooms;
  if (options.layout.size) REQUIRE(size == *options.layout.size);
  for (const Room& room : rooms) {
    for (const Room& other : rooms) {
      if (&room != &other && room.at.floor == other.at.floor && options.layout.spacing > 0)
        REQUIRE_FALSE(room.bounds.grown(2 + options.layout.spacing).overlaps(other.bounds));
    }
  }
  for (const RoomWish& wish : graph_of(options).wishes) {
    const Rect box = rooms[wish.room].bounds;
    if (wish.floor) REQUIRE(rooms[wish.room].at.floor == *wish.floor);
    if (wish.pin) REQUIRE(box.contains(*wish.pin));
    const std::array<int, 4> to_edges = {box.y, size.width - box.right(),
                                         size.height - box.bottom(), box.x};
    for (const auto side : {wish.edge, wish.outside}) {
      if (side) REQUIRE(to_edges.at(static_cast<std::size_t>(*side)) == options.layout.wall);
    }
    if (wish.outside) {
      REQUIRE(std::any_of(dungeon.openings.begin(), dungeon.openings.end(), [&](Position at) {
        return !size.contains(at.point() + direction(*wish.outside)) && dungeon.walkable(at) &&
               box.grown(options.layout.wall).contains(at.point());
      }));
    }
    if (const RoomId other = wish.side_of[0]; other != no_room)
      REQUIRE(box.bottom() < rooms[other].bounds.y);
    if (const RoomId other = wish.side_of[1]; other != no_room)
      REQUIRE(box.x > rooms[other].bounds.right());
  }
}

Dungeon checked(const FlowOptions& options, Seed seed) {
  Dungeon dungeon = support::value_of(flow(options, seed));
  const std::vector<Fault> faults = audit(dungeon);
  REQUIRE_MESSAGE(faults.empty(), faults.front().message);
  REQUIRE(dungeon.graph.out_of_range ==
          links_out_of_range(dungeon, options.layout, !options.templates.corridors().empty()));
  check_places(dungeon, options);
  check_walls(dungeon, options.layout.wall);
  return dungeon;
}

constexpr const char* two_pieces = R"(
room thick corridor rotate
##+##
##.##
##+##

room turning corridor rotate
####
#..+
#.##
#+#-
)";

FlowOptions any_request(int most_rooms, Random<>& random) {
  const int rooms = random.between(2, most_rooms);
  FlowOptions options = {
      support::planar_graph({rooms, random.between(0, rooms / 4), 4, random.chance(30)}, random)};
  Graph& graph = options.graph;
  const auto count = static_cast<RoomId>(graph.rooms.size());
  if (random.chance(40))
    options.templates = random.chance(50) ? stiff_rooms(12) : support::random_free_set(random);
  LayOutOptions& layout = options.layout;
  layout = {{random.between(0, 2), random.between(2, 7)},
            1,
            random.chance(70),
            random.between(1, 8),
            random.chance(80),
            random.chance(40)};
  if (random.chance(30)) layout.size = {random.between(30, 160), random.between(30, 160)};
  if (random.chance(25)) layout.spacing = random.between(1, 3);
  if (random.chance(25)) layout.wall = random.between(2, 3);
  const bool floors = random.chance(25);
  for (RoomId id = 0; id < count; ++id) {
    RoomWish wish = {id};
    if (floors && id + 1 == count) wish.floor = 1;
    const int kind = random.between(0, 8 * static_cast<int>(count));
    if (kind == 0) wish.pin = {random.between(5, 60), random.between(5, 60)};
    if (kind == 1) wish.edge = random.pick(all_sides);
    if (kind == 2) wish.outside = random.pick(all_sides);
    if (kind == 3 || kind == 4)
      wish.side_of[kind == 3 ? 0 : 1] = (id + 1 + random.below(count - 1)) % count;
    if (wish.floor || kind <= 4) graph.wishes.push_back(wish);
  }
  if (random.chance(30)) {
    Link& link = random.pick(graph.links);
    link.key = Name::small_key;
    graph.add_thing({random.below(count), ThingKind::key, Name::small_key});
    options.unchecked = true;
  }
  if (random.chance(15)) options.templates = stiff_rooms(12, two_pieces);
  if (random.chance(20)) {
    Graph branched = graph;
    const LinkId link = branched.add_link({0, branched.add_room({})});
    branched.attachments = {{.link = link, .rooms = {0, count - 1}, .chance = 70}};
    std::erase(branched.attachments[0].rooms, graph.goals[0]);
    if (random.chance(50)) options.graphs = {std::exchange(graph, {})};
    (options.graphs.empty() ? graph : options.graphs.emplace_back()) = branched;
  }
  return options;
}

// False if it names no option.
bool take_advice(const Error& error, LayOutOptions& layout) {
  for (const auto& [name, value] : error.advice) {
    const int first = std::atoi(value.c_str());
    const int second = std::atoi(value.substr(value.find_last_of(".x") + 1).c_str());
    if (name == "size") layout.size = {first, second};
    if (name == "corridor") layout.corridor = {first, second};
    if (name == "spacing") layout.spacing = first;
    if (name == "wall") layout.wall = first;
  }
  return error.message.starts_with("no way") && !error.advice.empty();
}

TEST_CASE(
    "a random request with rules keeps them and its verdict, or is refused alike on every seed" *
    doctest::test_suite("slow")) {
  const int count = support::seed_count(12);
  int refused = 0;
  int stand_ins = 0;
  for (int number = 0; number < count; ++number) {
    CAPTURE(number);
    Random<> random(number);
    FlowOptions options = any_request(count > 100 ? 12 : 5, random);
    if (const Result<Dungeon> first = flow(options, 1); !first) {
      ++refused;
      INFO(first.error().message);
      REQUIRE(flow(options, number + 2).error() == first.error());
      if (!take_advice(first.error(), options.layout)) continue;
    }
    const Dungeon dungeon = checked(options, number + 2);
    REQUIRE(solve(dungeon)->verdict == solve(graph_of(options))->verdict);
    stand_ins += dungeon.graph.stand_in ? 1 : 0;
  }
  MESSAGE(refused, " of ", count, " were refused at first, and ", stand_ins, " stood in");
  CHECK(refused < count / 2);
  CHECK(stand_ins <= count / 200);
}

TEST_CASE("more tries bring the corridors into range, and leave alone a level that was") {
  FlowOptions options = {ring(3, 3), stiff_rooms(8), {.corridor = {1, 4}}};
  FlowOptions once = options;
  once.layout.tries = 1;
  int mended = 0;
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    const Dungeon first = checked(once, seed);
    const Dungeon best = checked(options, seed);
    CHECK(best.graph.out_of_range.empty());
    CHECK((best == first) == first.graph.out_of_range.empty());
    mended += best != first ? 1 : 0;
  }
  CHECK(mended > 0);
}

TEST_CASE("a loop that cannot close is named before any seed, and then in each level") {
  FlowOptions options = {ring(3), stiff_rooms(1), {.corridor = {1, 4}, .tries = 3, .bends = false}};
  const auto warnings = [&] { return support::value_of(review(options)); };
  REQUIRE(warnings().size() == 1);
  CHECK(warnings()[0].find("can never close") != std::string::npos);
  CHECK(warnings()[0].find("bends to true") != std::string::npos);
  CHECK_FALSE(checked(options, 1).graph.out_of_range.empty());
  // What is not named closes sooner or later, and what is named never does.
  for (const RoomId rooms : {2U, 3U, 4U, 5U}) {
    options = {ring(rooms), stiff_rooms(2), {.corridor = {0, 3}, .tries = 4, .bends = false}};
    if (!warnings().empty()) CHECK_FALSE(checked(options, rooms).graph.out_of_range.empty());
  }
  options = {ring(4), stiff_rooms(6), {.corridor = {0, 3}, .bends = false}};
  CHECK(warnings().empty());
  CHECK(checked(options, 1).graph.out_of_range.empty());
}

TEST_CASE("dealt templates repeat only once all are used, and come equally often") {
  const int seeds = 60;
  std::map<std::string, int> levels_with;
  for (int seed = 0; seed < seeds; ++seed) {
    const Dungeon dungeon = checked({ring(4, 2), stiff_rooms(12), {.deal = true}}, seed);
    std::set<Name> used;
    for (const Room& room : dungeon.graph.rooms) {
      REQUIRE(used.insert(room.template_name).second);
      ++levels_with[std::string(dungeon.graph.names[room.template_name])];
    }
  }
  for (const auto& entry : levels_with) CHECK(std::abs(entry.second - seeds / 2) < seeds / 4);
  const Dungeon crowded = checked({ring(4, 8), stiff_rooms(4), {.deal = true}}, 1);
  std::map<Name, int> uses;
  for (const Room& room : crowded.graph.rooms) ++uses[room.template_name];
  for (const auto& entry : uses) CHECK(entry.second == 3);
}

TEST_CASE(
    "dealt rooms that share just enough uses have each template in turn, and too few are counted") {
  std::string text;
  for (int i = 0; i < 5; ++i) {
    text += "room once" + std::to_string(i) + " shape free uses 1 doors anywhere\n#######\n" +
            "#.....#\n#.....#\n#.....#\n#######\n\n";
  }
  const TemplateSet set = support::value_of(read_templates(text));
  std::set<std::pair<RoomId, std::string>> pairs;
  for (int seed = 0; seed < 40; ++seed) {
    const Graph graph = checked({ring(4, 1), set, {.deal = true}}, seed).graph;
    std::set<Name> used;
    for (RoomId id = 0; id < graph.rooms.size(); ++id) {
      CHECK(used.insert(graph.rooms[id].template_name).second);
      pairs.emplace(id, graph.names[graph.rooms[id].template_name]);
    }
  }
  CHECK(pairs.size() == 25);
  CHECK(support::refused(flow({ring(4, 3), set}, 1), "7 rooms share 5 uses; draw 2 more"));
}

TEST_CASE("a loop closes whose links all list only a corner") {
  FlowOptions options = {ring(4),
                         stiff_rooms(6, "room knee corridor rotate\n####\n#..+\n#.##\n#+#-\n\n"),
                         {.corridor = {2, 8}}};
  for (Link& link : options.graph.links) link.template_name = options.graph.names.intern("knee");
  for (int seed = 0; seed < 5; ++seed) {
    const Graph graph = checked(options, seed).graph;
    for (const Link& link : graph.links) CHECK(graph.names[link.template_name] == "knee");
  }
}

TEST_CASE("stairs have floor all round them, where the rooms have such a place") {
  FlowOptions options = {ring(4, 2), stiff_rooms(6)};
  options.graph.wishes = {{.room = 3, .floor = 0}, {.room = 4, .floor = 1}};
  for (int seed = 0; seed < 10; ++seed) {
    const Dungeon dungeon = checked(options, seed);
    REQUIRE(dungeon.graph.links[3].kind == LinkKind::stairs);
    for (const Door& end : dungeon.graph.doors_of(dungeon.graph.links[3])) {
      for (const Point way : all_directions)
        CHECK(dungeon.tile(detail::stepped(end.at, way)) == Tile::floor);
    }
  }
}

TEST_CASE("a level of three floors has its size, its thick walls, its way in and two stairs") {
  FlowOptions options = {ring(6, 2), {}, {.size = Size{110, 90}, .spacing = 1, .wall = 2}};
  options.graph.wishes = {{.room = 0, .outside = Side::south},
                          {.room = 1, .floor = 0},
                          {.room = 3, .floor = 1},
                          {.room = 5, .floor = 1},
                          {.room = 7, .floor = 2, .pin = Point{55, 50}}};
  for (int seed = 0; seed < 3; ++seed) {
    const Dungeon dungeon = checked(options, seed);
    CHECK(dungeon.floors.size() == 3);
    CHECK(std::count_if(dungeon.graph.links.begin(), dungeon.graph.links.end(),
                        [](const Link& link) { return link.kind == LinkKind::stairs; }) == 3);
    CHECK(solve(dungeon)->verdict == Verdict::safe);
  }
}

TEST_CASE("what cannot be met is refused with the room or link, and what would work") {
  const auto refusal = [](const std::vector<RoomWish>& wishes, const LayOutOptions& layout) {
    FlowOptions options = {ring(2), stiff_rooms(2), layout};
    options.graph.links.pop_back();
    options.graph.wishes = wishes;
    return flow(options, 1).error().message;
  };
  const auto says = [](const std::string& message, const char* words) {
    INFO(message);
    CHECK(message.find(words) != std::string::npos);
  };
  says(refusal({}, {.size = Size{9, 9}}), "within 9x9; set size to");
  says(refusal({}, {.corridor = {0, 1}, .spacing = 3}), "set corridor to 0..7");
  says(refusal({{.room = 1, .floor = 2}}, {}), "link 0 (0 to 1) leads from floor 0 to floor 2");
  says(refusal({{.room = 1, .pin = Point{40, 3}}}, {.size = Size{30, 30}}),
       "room \"1\" is pinned to 40,3");
  says(refusal({{.room = 0, .pin = Point{4, 4}}, {.room = 1, .pin = Point{400, 4}}}, {}),
       "if room \"1\" may lie anywhere");
}

}  // namespace flow_rules
