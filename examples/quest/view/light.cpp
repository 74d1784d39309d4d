// Darkness over what the player cannot see, and pools of light round them and round flames.
#include "view/view.hpp"

namespace quest {
namespace {

// Percent.
int visibility(const Game& game, Point cell) {
  if (!game.by_screens()) {
    if (game.view.sees(cell)) return 100;
    return game.memory.seen[static_cast<std::size_t>(game.floor)].get(cell) != 0 ? 55 : 0;
  }
  // The corner that an L-shaped room lacks may belong to another room.
  const Point slot = {cell.x / screen_tiles.width, cell.y / screen_tiles.height};
  const warren::RoomId next = game.passage.steps > 0 ? game.passage.to : game.state.room;
  for (const warren::RoomId room : {game.state.room, next}) {
    for (const warren::Slot& each : game.graph().slots_of(game.graph().rooms[room])) {
      if (each.cell == slot) return 100;
    }
  }
  return 0;
}

// Blended between the tile's corners, each as dark as the darkest tile that meets there.
void dim_tile(Canvas& canvas, const Game& game, Point cell) {
  const auto corner = [&](int x, int y) {
    int least = visibility(game, cell);
    if (game.by_screens()) return least;
    each_point({cell.x + x - 1, cell.y + y - 1, 2, 2},
               [&](Point other) { least = std::min(least, visibility(game, other)); });
    return least;
  };
  const std::array<int, 4> light = {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)};
  const Point origin = tile_on_stage(game, cell).corner();
  each_point({0, 0, 16, 16}, [&](Point at) {
    const int top = light[0] * (16 - at.x) + light[1] * at.x;
    const int bottom = light[2] * (16 - at.x) + light[3] * at.x;
    const int dark = 100 - (top * (16 - at.y) + bottom * at.y) / 256;
    if (dark > 0) canvas.dot(origin + at, 0x0c0a12, dark * (dark + 100) / 200);
  });
}

}  // namespace

void draw_light(Canvas& canvas, const Game& game) {
  const auto falloff = [](Point way, int radius) {
    return std::max(0, 100 - 100 * (way.x * way.x + way.y * way.y) / (radius * radius));
  };
  const Point player = on_stage(game, game.player.at);
  each_point(stage, [&](Point at) {
    canvas.pixels[at] = shade(canvas.pixels[at], 76 + falloff(at - player, 120) * 34 / 100);
  });
  for (const Object& object : game.objects) {
    if (!object.kind->glows) continue;
    const Point centre = on_stage(game, object.at);
    const int radius = 34 + (game.steps / 7 + object.at.x / tile) % 2;
    each_point(box_round(centre, radius).clipped(stage), [&](Point at) {
      const int near = falloff(at - centre, radius);
      const Colour lit = mix(shade(canvas.pixels[at], 160), object.kind->look.colour, 30);
      canvas.dot(at, lit, near * near / 200);
    });
  }
  each_point(tiles_in_shot(game), [&](Point cell) { dim_tile(canvas, game, cell); });
}

}  // namespace quest
