#include "quest/arena.hpp"
#include "sim/screens.hpp"

namespace quest {
namespace {

warren::Dungeon two_rooms(const std::string& row, warren::Link link = {}) {
  const std::string wall(row.size(), '#');
  return sketch({wall, row, wall}, link);
}

bool gets_through(Game& game) {
  hold(game, go_east, 120);
  return game.state.room == 1;
}

// The link from the player's room toward a side of the screen, if there is one.
warren::LinkId link_toward(const Game& game, Side side) {
  const warren::RoomId beyond = game.graph().neighbour(game.state.room, side);
  for (warren::LinkId id = 0; id < game.graph().links.size(); ++id) {
    const warren::Link& link = game.graph().links[id];
    const bool leaves = link.from == game.state.room || link.to == game.state.room;
    if (leaves && link.other(game.state.room) == beyond) return id;
  }
  return warren::no_link;
}

}  // namespace

TEST_CASE("a locked door takes one key, once, and the hint leads there") {
  Game game = start(two_rooms("#kk.@.+..#", {.key = warren::Name::small_key}));
  CHECK(!gets_through(game));
  CHECK(game.message.text == "It takes a thing");
  hold(game, {.hint = true}, 1);
  CHECK(game.message.text == "Get the thing");
  CHECK(game.message.spot == Point{2, 1});
  hold(game, go_west, 120);
  CHECK(game.state.keys.size() == 2);
  CHECK(hint(game).text == "Unlock the east door");
  CHECK(hint(game).spot == Point{6, 1});
  CHECK(gets_through(game));
  hold(game, go_west, 120);
  CHECK(game.state.room == 0);
  CHECK(gets_through(game));
  CHECK(game.state.keys.size() == 1);
}

TEST_CASE("an item gate opens for its item, which is kept") {
  warren::Dungeon dungeon = two_rooms("#i.@.+..#");
  dungeon.graph.add_need(0, warren::Name::boss_key);
  Game game = start(dungeon);
  CHECK(!gets_through(game));
  hold(game, go_west, 120);
  CHECK(gets_through(game));
  CHECK(game.state.items == std::vector{warren::Name::boss_key});
}

TEST_CASE("a lever opens its gate and shuts it again") {
  Game game = start(two_rooms("#l.@.+..#", {.toggle = warren::Name::crystal, .on = true}));
  for (const bool open : {false, true, false}) {
    CHECK(gets_through(game) == open);
    hold(game, go_west, 120);
    hold(game, {.use = true}, 1);
  }
}

TEST_CASE("there is no way back through a one-way door") {
  Game game = start(two_rooms("#@.+..#", {.one_way = true}));
  CHECK(gets_through(game));
  hold(game, go_west, 120);
  CHECK(tile_of(game.player.at).x == 4);
}

TEST_CASE("a secret door is a wall until it is struck") {
  Game game = start(two_rooms("#@.+..#", {.kind = warren::LinkKind::secret}));
  CHECK(!gets_through(game));
  CHECK(hint(game).text == "Strike the east wall");
  hold(game, {.attack = true}, 1);
  CHECK(gets_through(game));
}

TEST_CASE("shutters hold until the switch is pressed, or the monsters are dead") {
  warren::Dungeon switched = two_rooms("#s.@.+..#");
  switched.graph.rooms[0].shutter = warren::Shutter::floor_switch;
  Game game = start(switched);
  CHECK(!gets_through(game));
  CHECK(hint(game).spot == Point{1, 1});
  CHECK(times(hold(game, go_west, 120), Happened::opened) == 1);
  CHECK(gets_through(game));

  warren::Dungeon guarded = two_rooms("#P@+............P#");
  guarded.graph.rooms[0].shutter = warren::Shutter::monsters;
  game = start(guarded);
  CHECK(!gets_through(game));
  hold(game, {.move = {-1, 0}, .attack = true}, 1);
  CHECK(gets_through(game));
}

TEST_CASE("a player who clips the corner of a doorway is eased into it") {
  Game game = arena({"######", "#.#..#", "#@+..#", "#.#..#", "######"});
  game.player.at.y += 6 * pixel;
  CHECK(gets_through(game));
}

TEST_CASE("an endless dungeon scrolls a screen at a time, and its rooms remember") {
  Game game = must(new_game(test_data(), {.world = World::endless, .invulnerable = true}));
  const auto camera = [&] {
    const Place corner = place_of(game, {}, {});
    return Point{static_cast<int>(corner.x), static_cast<int>(corner.y)} * tile + game.camera;
  };
  const auto markers_left = [&] {
    std::set<Place> places;
    for (const Actor& monster : game.monsters) places.insert(monster.origin);
    for (const Object& object : game.objects) places.insert(object.origin);
    places.erase(Place{});
    return places;
  };
  const auto go = [&](Side side) {
    const Point first = camera();
    Point last = first;
    std::set<Place> left;
    cross(game, link_toward(game, side), [&] {
      REQUIRE(length(camera() - last) <= 8 * pixel);
      last = camera();
      if (game.passage.steps == 0 && last == first) left = markers_left();
    });
    const Point way = warren::direction(side);
    REQUIRE(last - first == Point{way.x * screen_tiles.width, way.y * screen_tiles.height} * tile);
    return left;
  };
  // Along the left-hand wall until the start is off the window, and back the same way.
  std::vector<std::pair<Side, std::set<Place>>> trail;
  for (Side side = Side::east;
       game.graph().rooms[game.state.room].depth < 5 && trail.size() < 40;) {
    side = warren::opposite(side);
    do {
      side = warren::clockwise(side);
    } while (link_toward(game, side) == warren::no_link);
    trail.emplace_back(side, go(side));
  }
  REQUIRE(!game.memory.gone.empty());
  for (; !trail.empty(); trail.pop_back()) {
    go(warren::opposite(trail.back().first));
    std::set<Place> expected = trail.back().second;
    std::erase_if(expected, [&](const Place& place) { return game.memory.gone.contains(place); });
    for (const Place& place : markers_left()) CHECK(expected.erase(place) == 1);
    CHECK(expected.empty());
  }
  CHECK(game.graph().rooms[game.state.room].role == warren::Name::start);
}

TEST_CASE("in a tile dungeon the camera follows, and only what was in sight is mapped") {
  Game game = start(two_rooms("#" + std::string(10, '.') + "@" + std::string(30, '.') + "#"));
  CHECK(game.memory.seen[0][{25, 1}] == 0);
  const Point offset = game.player.at - game.camera;
  hold(game, go_east, 100);
  CHECK(game.player.at - game.camera == offset);
  CHECK(game.memory.seen[0][{25, 1}] == 1);
  CHECK(game.memory.seen[0][{3, 1}] == 1);
  CHECK(game.memory.seen[0][{40, 1}] == 0);
}

TEST_CASE("the title leads to play, and each ending back to a fresh title") {
  Session session = must(new_session(test_data(), {}));
  for (int steps = 0; steps < 5; ++steps) step(session, go_east);
  CHECK(session.game.setup.world == World::isaac);
  for (const Outcome outcome : {Outcome::lost, Outcome::won}) {
    REQUIRE(session.screen == Screen::title);
    CHECK(session.game.steps == 0);
    step(session, {.attack = true});
    step(session, {});
    CHECK(session.screen == Screen::play);
    session.game.outcome = outcome;
    for (int steps = 0; steps < 30; ++steps) step(session, {.attack = true});
    CHECK(session.screen == (outcome == Outcome::won ? Screen::victory : Screen::game_over));
    for (int steps = 0; steps < 60; ++steps) step(session, {});
    step(session, {.attack = true});
  }
}

}  // namespace quest
