// A cave, with S at the start and G at the goal.
#include <cstdio>
#include <string>

#include <warren/warren.hpp>

int main() {
  const auto dungeon = warren::caves({.size = {72, 32}, .cave = {.fill = 48}}, 7);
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
  for (int y = 0; y < tiles.height(); ++y) {
    std::printf("%.*s\n", tiles.width(), &text[tiles.index({0, y})]);
  }
}
