// Rooms placed by hand, joined by Warren, and carved straight into a game's own map type.
#include <cstdio>
#include <string>
#include <vector>

#include <warren/warren.hpp>

struct Level {
  std::vector<std::string> rows = std::vector<std::string>(20, std::string(48, ' '));

  // All that a canvas needs.
  void set(warren::Point at, warren::Tile tile) {
    rows[static_cast<std::size_t>(at.y)][static_cast<std::size_t>(at.x)] =
        tile == warren::Tile::wall   ? '#'
        : warren::is_threshold(tile) ? '+'
                                     : '.';
  }
};

int main() {
  warren::Layout layout{.size = {48, 20}};
  for (const warren::Rect floor :
       {warren::Rect{2, 2, 9, 5}, {20, 1, 6, 6}, {36, 4, 10, 7}, {8, 12, 7, 6}, {24, 13, 8, 4}}) {
    warren::add_room(layout, floor);
  }
  const auto joined = warren::connect_rooms(layout, {.loops = 50}, 7);
  Level level;
  const auto carved = joined ? warren::carve_onto(level, *joined, 7) : joined.error();
  if (!carved) {
    std::fprintf(stderr, "%s\n", carved.error().message.c_str());
    return 1;
  }
  for (const std::string& row : level.rows) std::puts(row.c_str());
}
