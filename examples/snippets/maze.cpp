// Rooms in a maze, with S at the start, G at the goal, k for keys and L for locked doors.
#include <cstdio>
#include <string>

#include <warren/warren.hpp>

int main() {
  const auto dungeon =
      warren::maze({.size = {71, 31}, .trim = 80, .rooms = 10, .puzzle = {.locks = 2}}, 7);
  if (!dungeon) {
    std::puts(dungeon.error().message.c_str());
    return 1;
  }
  const warren::Grid<warren::Tile>& tiles = dungeon->floors[0];
  std::string text;
  for (const warren::Tile tile : tiles.cells()) text += dungeon->legend.symbol(tile);
  for (const warren::Marker& marker : dungeon->markers) {
    text[tiles.index(marker.at.point())] = "SGk"[static_cast<int>(marker.kind)];
  }
  for (const warren::Link& link : dungeon->graph.links) {
    if (link.locked()) text[tiles.index(dungeon->graph.doors_of(link)[0].at.point())] = 'L';
  }
  for (int y = 0; y < tiles.height(); ++y) {
    std::printf("%.*s\n", tiles.width(), &text[tiles.index({0, y})]);
  }
}
