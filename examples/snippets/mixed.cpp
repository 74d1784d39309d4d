// A mix of one's own: a cave, a maze and a hand-drawn arena, locked as one dungeon. S is the start,
// G the goal, k a key, i the boss key and L a locked door.
#include <cstdio>
#include <string>

#include <warren/warren.hpp>

namespace {

constexpr const char* arena = R"(
room arena shape free roles boss
--#######--
###.....###
#..%...%..#
+.........#
#..%...%..#
###.....###
--#######--
)";

warren::Result<warren::Dungeon> make(warren::Seed seed) {
  const auto set = warren::read_templates(arena);
  if (!set) return set.error();
  // With these options none of the three can fail, on any seed.
  auto dungeon = warren::join_zones(
      {{*warren::carve_cave({72, 18}, {}, seed.split(0)), 0},
       {*warren::carve_maze({55, 13}, {.braid = 30}, seed.split(1)), 1},
       {*warren::stamp_template(*set, "arena", seed), 1, set->find("arena")->doorways}},
      0, seed);
  if (dungeon) dungeon = warren::lock_dungeon(*dungeon, {.locks = 1, .boss_key = true}, seed);
  return dungeon ? warren::populate(*dungeon, {}, seed) : dungeon;
}

}  // namespace

int main() {
  const auto dungeon = make(7);
  if (!dungeon) {
    std::puts(dungeon.error().message.c_str());
    return 1;
  }
  const warren::Grid<warren::Tile>& tiles = dungeon->floors[0];
  std::string text;
  for (const warren::Tile tile : tiles.cells()) text += dungeon->legend.symbol(tile);
  for (const warren::Marker& marker : dungeon->markers) {
    text[tiles.index(marker.at.point())] = "SGki"[static_cast<int>(marker.kind)];
  }
  for (const warren::Link& link : dungeon->graph.links) {
    if (link.locked()) text[tiles.index(dungeon->graph.doors_of(link)[0].at.point())] = 'L';
  }
  for (int y = 0; y < tiles.height(); ++y) {
    std::printf("%.*s\n", tiles.width(), &text[tiles.index({0, y})]);
  }
}
