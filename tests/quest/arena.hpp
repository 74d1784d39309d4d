// Small games for tests. They have rules of their own, so that retuning quest.json breaks none.
#pragma once

#include <doctest/doctest.h>

#include "sim/bot.hpp"
#include "sim/systems.hpp"

namespace quest {

inline const std::string test_rules = R"({
  "projectiles": {"pot": {"sprite": "pot", "damage": 4, "speed": 120, "tiles": 4},
                  "dart": {"sprite": "orb", "damage": 1, "element": "fire", "speed": 120, "tiles": 20}},
  "pickups": {"heart": {"sprite": "heart", "heals": 2}, "coin": {"sprite": "coin", "coins": 1}},
  "drops": {"mixed": {"nothing": 4, "coin": 3, "heart": 1}, "sure": {"coin": 1}},
  "props": {"pot": {"sprite": "pot", "blocks": true, "thrown": "pot", "drops": "sure"}},
  "things": {"other": {"title": "thing", "sprite": "key"}},
  "hero": {"sprite": "hero", "health": 6, "speed": 90, "size": 8, "recovery": 60, "damage": 2,
           "element": "blade"},
  "monsters": {
    "post": {"sprite": "slime", "health": 2, "damage": 1, "moves": "still", "drops": "mixed"},
    "shell": {"sprite": "slime", "health": 50, "damage": 1, "moves": "still",
              "resists": {"blade": 50, "blunt": -50, "fire": 100}},
    "hound": {"sprite": "slime", "health": 2, "damage": 1, "moves": "chase", "speed": 60},
    "gun": {"sprite": "slime", "health": 2, "damage": 1, "moves": "still", "shoots": "dart", "reload": 500}},
  "boss": {"sprite": "king", "health": 8, "speed": 40, "damage": 1, "near_within": 3,
           "near": [{"do": "shoot", "cast": 20, "wait": 30, "projectile": "dart", "count": 8, "spread": 4}],
           "far": [{"do": "dash", "weight": 3, "cast": 5, "wait": 5, "tiles": 12},
                   {"do": "walk", "weight": 1, "cast": 1, "wait": 1, "tiles": 1}]},
  "spawns": [{"rooms": ["normal"], "least": 2, "most": 2, "monsters": {"post": 1}},
             {"rooms": ["normal"], "least": 2, "most": 2, "pickups": {"coin": 1}}]
})";

template <class T>
T must(warren::Result<T> result) {
  REQUIRE_MESSAGE(result, result.error().message);
  return *std::move(result);
}

inline const TextFile& real_art() {
  static const TextFile art = must(read_text(data_folder() + "/art.json"));
  return art;
}
inline const Data& test_data() {
  static const Data data = must(parse_data({"rules", test_rules}, real_art()));
  return data;
}
inline const Data& real_data() {
  static const Data data =
      must(load_data(data_folder() + "/quest.json", data_folder() + "/art.json"));
  return data;
}

// A map of one room, or of two with a door `+` between them that is `link`. `@` is the player, who
// is in the left room; `k` a key, `i` the boss key, `l` a lever, `s` a switch, `o` a pot and `B`
// the boss. `P`, `S`, `H` and `G` are a post, a shell, a hound and a gun.
inline warren::Dungeon sketch(const std::vector<std::string>& rows, warren::Link link = {}) {
  using namespace warren;
  Dungeon dungeon;
  Graph& graph = dungeon.graph;
  Grid<Tile>& tiles = dungeon.floors.emplace_back(
      Size{static_cast<int>(rows[0].size()), static_cast<int>(rows.size())});
  graph.add_room({.bounds = tiles.bounds().grown(-1)});
  graph.goals = {0};
  for (Position at; at.x < tiles.width(); ++at.x) {
    for (at.y = 0; at.y < tiles.height(); ++at.y) {
      const char cell = rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)];
      tiles[at.point()] = cell == '#' ? Tile::wall : cell == ':' ? Tile::pit : Tile::floor;
      const auto room = static_cast<RoomId>(graph.rooms.size() - 1);
      const auto mark = [&](char symbol, MarkerKind kind, const char* name) {
        if (cell != symbol) return;
        dungeon.markers.push_back({kind, cell == 'o', graph.names.intern(name), room, at});
      };
      mark('@', MarkerKind::start, "");
      mark('k', MarkerKind::key, "small");
      mark('i', MarkerKind::item, "boss_key");
      mark('l', MarkerKind::lever, "crystal");
      mark('s', MarkerKind::floor_switch, "");
      mark('o', MarkerKind::prop, "pot");
      mark('B', MarkerKind::monster, "");
      mark('P', MarkerKind::monster, "post");
      mark('S', MarkerKind::monster, "shell");
      mark('H', MarkerKind::monster, "hound");
      mark('G', MarkerKind::monster, "gun");
      if (const std::size_t kind = std::string_view("kil").find(cell); kind < 3) {
        graph.add_thing({room, static_cast<ThingKind>(kind), dungeon.markers.back().name});
      }
      if (cell == '@') graph.rooms[0].at = at;
      if (cell != '+') continue;
      tiles[at.point()] = link.kind == LinkKind::secret ? Tile::secret_door : Tile::door;
      graph.goals = {graph.add_room({.at = {at.x + 1, at.y, 0}})};
      link.from = 0;
      link.to = 1;
      graph.add_link(link, std::array{Door{at, Side::east}});
    }
  }
  return dungeon;
}

inline Game start(warren::Dungeon dungeon) { return game_in(std::move(dungeon), test_data(), {}); }
inline Game arena(const std::vector<std::string>& rows, warren::Link link = {}) {
  return start(sketch(rows, link));
}

inline constexpr Input go_east = {.move = {1, 0}};
inline constexpr Input go_west = {.move = {-1, 0}};

// Returns all that happened meanwhile.
inline std::vector<Event> hold(Game& game, const Input& input, int steps) {
  std::vector<Event> events;
  for (; steps > 0; --steps) {
    step(game, input);
    events.insert(events.end(), game.events.begin(), game.events.end());
  }
  return events;
}

inline int times(const std::vector<Event>& events, Happened what) {
  int count = 0;
  for (const Event& event : events) count += event.what == what ? 1 : 0;
  return count;
}

// Has a bot walk through a link of the player's room, and calls `watch` after each step.
template <class Watch>
void cross(Game& game, warren::LinkId link, Watch watch) {
  Bot bot(false, 0);
  bot.follow(game, std::array{warren::Step{warren::Action::go, link}});
  for (int steps = 0; steps < 20'000; ++steps) {
    step(game, bot.decide(game));
    watch();
    if (times(game.events, Happened::entered) > 0) return;
  }
  FAIL("the bot did not get through");
}

}  // namespace quest
