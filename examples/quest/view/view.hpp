// Drawing. It reads the game and never changes it.
#pragma once

#include <warren/io/image.hpp>

#include "sim/screens.hpp"
#include "sim/systems.hpp"
#include "view/canvas.hpp"

namespace quest {

// In pixels. The panel is to the right of the stage, and the message is under it.
inline constexpr warren::Size window_size = {288, 162};
inline constexpr Rect stage = {0, 0, 16 * screen_tiles.width, 16 * screen_tiles.height};

struct Spark {
  Point at;
  Point velocity;
  Colour colour = 0;
  int steps = 0;
};

// A picture of the furniture on some tiles, and what it was made from.
struct Furniture {
  std::vector<warren::Marker> markers = {};
  int floor = 0;
  Rect tiles = {};
  warren::Image image = {};
};

struct View {
  explicit View(const Data& data) : canvas{&data, warren::Grid<Colour>(window_size), {}} {}

  Canvas canvas;
  Furniture furniture;
  std::vector<Spark> sparks;
  warren::Random<> random{0};  // Its own, so that drawing cannot change the game.
  bool show_boxes = false;
};

// From a place in the world, and from a tile, to pixels.
inline Point on_stage(const Game& game, Point at) {
  return {(at.x >> 4) - (game.camera.x >> 4), (at.y >> 4) - (game.camera.y >> 4)};
}
inline Rect tile_on_stage(const Game& game, Point cell) {
  return warren::rect_at(on_stage(game, cell * tile), {16, 16});
}
inline Rect tiles_in_shot(const Game& game) {
  return warren::rect_at(tile_of(game.camera), screen_tiles).grown(1);
}

// terrain.cpp
Colour wall_colour(const Game& game);
void draw_tile(Canvas& canvas, const Game& game, Point cell);
void draw_terrain(Canvas& canvas, const Game& game);

// gates.cpp
Colour lock_colour(const Game& game, const warren::Link& link);
Colour toggle_colour(bool on);
void draw_gates(Canvas& canvas, const Game& game);
void draw_arches(Canvas& canvas, const Game& game);

// furniture.cpp
void draw_furniture(View& view, const Game& game);

// figures.cpp
void draw_figures(Canvas& canvas, const Game& game);
void draw_boxes(Canvas& canvas, const Game& game);

// light.cpp
void draw_light(Canvas& canvas, const Game& game);

// sparks.cpp: call update_sparks after each step.
void update_sparks(View& view, const Game& game);
void draw_sparks(View& view, const Game& game);

// minimap.cpp and panel.cpp
void draw_minimap(Canvas& canvas, const Game& game, Rect area);
void draw_panel(Canvas& canvas, const Game& game);

// frame.cpp
void draw(View& view, const Session& session);

}  // namespace quest
