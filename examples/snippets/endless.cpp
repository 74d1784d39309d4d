// A window onto an infinite dungeon, a million rooms west of its start.
#include <cstdio>

#include <warren/warren.hpp>

int main() {
  const auto dungeon = warren::endless({.at = {-1'000'000, 0}, .slots = {6, 3}}, 7);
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
