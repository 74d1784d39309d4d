// Exactly twelve scattered rooms, some of them round.
#include <cstdio>

#include <warren/warren.hpp>

int main() {
  const auto dungeon = warren::rooms({.size = {80, 40}, .rooms = 12, .room = {.round = 30}}, 7);
  if (!dungeon) {
    std::fprintf(stderr, "%s\n", dungeon.error().message.c_str());
    return 1;
  }
  const auto& tiles = dungeon->floors[0];
  for (int y = 0; y < tiles.height(); ++y) {
    for (const warren::Tile tile : tiles.row(y)) std::putchar(dungeon->legend.symbol(tile));
    std::putchar('\n');
  }
}
