// Furniture, in the art of Warren's own pictures.
#include <warren/io/raster.hpp>

#include "view/view.hpp"

namespace quest {
namespace {

// Paints more than is in shot, so that it lasts a while.
void paint_furniture(Furniture& kept, const Game& game, Rect shot) {
  kept = {game.dungeon.markers, game.floor, shot.grown(8).clipped(game.room_at.bounds())};
  warren::Dungeon shown = game.dungeon;
  std::erase_if(shown.markers, [&](const auto& marker) { return !is_furniture(game, marker); });
  if (!shown.markers.empty()) kept.image = *warren::props_image(shown, game.floor, kept.tiles, 16);
}

}  // namespace

void draw_furniture(View& view, const Game& game) {
  Furniture& kept = view.furniture;
  const Rect shot = tiles_in_shot(game).clipped(game.room_at.bounds());
  if (kept.floor != game.floor || shot.clipped(kept.tiles) != shot ||
      kept.markers != game.dungeon.markers) {
    paint_furniture(kept, game, shot);
  }
  const Point corner = tile_on_stage(game, kept.tiles.corner()).corner();
  each_point(warren::rect_at(corner, kept.image.size()).clipped(stage), [&](Point at) {
    const auto [red, green, blue, alpha] = kept.image[at - corner];
    view.canvas.dot(at, static_cast<Colour>(red << 16 | green << 8 | blue), alpha * 100 / 255);
  });
}

}  // namespace quest
