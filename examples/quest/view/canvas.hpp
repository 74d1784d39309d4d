// A small picture in memory, and the few ways of painting on it. SDL only shows the result.
#pragma once

#include <string_view>

#include "sim/data.hpp"

namespace quest {

inline constexpr Colour ink = 0x181420;
inline constexpr Colour paper = 0xf8f4e8;
inline constexpr Colour gold = 0xf8c838;
inline constexpr Colour slate = 0x787c98;

// `percent` of the way from one colour to another.
Colour mix(Colour from, Colour to, int percent);
// Above 100 it brightens.
Colour shade(Colour colour, int percent);

struct Pose {
  bool flip = false;         // Left for right.
  Side points = Side::east;  // Turns a sprite that is drawn pointing east.
  bool flash = false;        // All white.
  int stride = 0;            // Lifts the left foot if negative, and the right if positive.
};

struct Canvas {
  const Data* data = nullptr;
  warren::Grid<Colour> pixels;
  Rect clip;  // Nothing is painted outside it.

  void dot(Point at, Colour colour, int opacity = 100);
  void fill(Rect area, Colour colour, int opacity = 100);
  void frame(Rect area, Colour colour);
  void oval(Point centre, Point radii, Colour colour, int opacity);
  void sprite(Look look, Point centre, Pose pose = {});
  void sprite(const char* name, Colour colour, Point centre, Pose pose = {});

  // In capitals, five pixels high.
  void text(std::string_view words, Point corner, Colour colour, int scale = 1);
  void centred(std::string_view words, Point top, Colour colour, int scale = 1);
};

int text_width(std::string_view words);

template <class Visit>
void each_point(Rect area, Visit visit) {
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) visit(Point{x, y});
  }
}

}  // namespace quest
