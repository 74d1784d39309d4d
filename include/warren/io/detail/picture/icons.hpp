// The signs that pictures use, each a few shapes on a square of 24 units.
#pragma once

#include "warren/io/detail/picture/colours.hpp"

namespace warren::detail {

enum class Icon : std::uint8_t {
  start,
  goal,
  key,
  item,
  lever,
  monster,
  loot,
  prop,
  floor_switch,  // Up to here, as MarkerKind.
  boss_key,
  latch,
  lock,
  boss_lock,
  gate,
  shortcut,
  open_when_on,
  open_when_off,
  one_way,
  secret,
  stairs_up,
  stairs_down,
  heading,
  disc,
  swatch,
  door,
  trail,
  spikes,
  shuts,
};

// Shapes, back to front, each ended by a semicolon. A shape is a form, an ink and numbers.
//
//   o  a disc: x y radius                       c  the colour that the icon is drawn in
//   p  a polygon: x y x y ...                   d  dark
//   l  a line with round ends: width x y ...
//
// What can be picked up is round, and what bars the way is square. An arrow points north.
inline constexpr auto icon_shapes = words(
    "od 12 12 12;oc 12 12 11;pd 9 6 19 12 9 18;",
    "od 12 12 12;oc 12 12 11;pd 12 3 14 9 21 9 16 13 17 20 12 16 7 20 8 13 3 9 10 9;",
    "oc 12 12 12;od 12 12 11;oc 7 12 4;lc 2 10 12 20 12 20 15;lc 2 16 12 16 15;od 7 12 2;",
    "oc 12 12 12;od 12 12 11;pc 12 4 19 12 12 20 5 12;",
    "oc 12 12 12;od 12 12 11;lc 3 7 17 17 17;lc 2 11 17 15 8;oc 15 7 3;",
    "oc 12 11 9;pc 3 11 21 11 21 22 16 18 12 22 8 18 3 22;od 8 11 2;od 16 11 2;",
    "od 12 12 9;oc 12 12 8;ld 2 12 9 12 15;", "pc 8 5 16 5 19 12 16 20 8 20 5 12;",
    "pc 2 2 22 2 22 22 2 22;pd 5 5 19 5 19 19 5 19;oc 12 12 5;",
    "oc 12 12 12;od 12 12 11;pc 7 4 10 6 12 3 14 6 17 4 16 12 8 12;lc 2 12 11 12 20 15 20;"
    "lc 2 12 16 15 16;od 12 9 1;",
    "oc 12 12 12;od 12 12 11;pc 15 4 7 14 11 14 9 20 17 10 13 10;",
    "#od 12 9 4;pd 11 10 13 10 15 19 9 19;", "#pd 5 6 9 11 12 5 15 11 19 6 18 18 6 18;",
    "#pd 12 5 18 12 12 19 6 12;", "#pd 15 4 7 14 11 14 9 20 17 10 13 10;", "#ld 4 12 7 12 17;",
    "#od 12 12 7;oc 12 12 4;", "#pd 12 4 19 13 14 13 14 19 10 19 10 13 5 13;",
    "#ld 3 8 8 10 6 14 6 16 9 12 12 12 13;od 12 18 2;",
    "#pd 5 19 5 15 10 15 10 10 15 10 15 5 19 5 19 19;",
    "#pd 4 4 20 4 20 20 4 20;pc 6 7 10 7 10 11 14 11 14 15 18 15 18 18 6 18;",
    "pc 12 3 21 20 12 16 3 20;", "od 12 12 12;oc 12 12 11;", "pc 2 2 22 2 22 22 2 22;",
    "pc 2 8 22 8 22 16 2 16;", "lc 2 2 12 14 12;pc 23 12 12 18 12 6;",
    "pc 0 24 4 6 8 24;pc 8 24 12 6 16 24;pc 16 24 20 6 24 24;", "#ld 3 7 7 17 17;ld 3 17 7 7 17;");
static_assert(icon_shapes.size() == to_size(Icon::shuts) + 1);

// What a leading # stands for: a plate with round corners.
inline constexpr std::string_view plate_shapes =
    "ld 8 4 4 20 4 20 20 4 20 4 4;lc 6 4 4 20 4 20 20 4 20 4 4;pc 4 4 20 4 20 20 4 20;";

inline constexpr int icon_units = 24;

struct IconPart {
  char form = 'p';
  bool dark = false;
  int size = 0;  // A disc's radius or a line's width.
  std::vector<Point> points = {};
};

// Reads from the space before the first of them, and stops at the semicolon.
inline std::vector<int> shape_numbers(std::string_view text, std::size_t& at) {
  std::vector<int> numbers;
  for (; text[at] != ';'; ++at) {
    if (text[at] == ' ') {
      numbers.push_back(0);
    } else {
      numbers.back() = numbers.back() * 10 + (text[at] - '0');
    }
  }
  return numbers;
}

// The shapes of an icon, turned to face a side.
inline std::vector<IconPart> parts_of(Icon icon, Side faces) {
  std::string text(icon_shapes[icon]);
  if (text[0] == '#') text.replace(0, 1, plate_shapes);
  std::vector<IconPart> parts;
  for (std::size_t at = 0; at < text.size(); ++at) {
    IconPart part = {.form = text[at], .dark = text[at + 1] == 'd'};
    at += 2;
    const std::vector<int> numbers = shape_numbers(text, at);
    part.size = part.form == 'l' ? numbers.front() : numbers.back();
    for (std::size_t i = part.form == 'l' ? 1 : 0; i + 1 < numbers.size(); i += 2) {
      Point point = {numbers[i], numbers[i + 1]};
      for (int turn = 0; turn < to_int(faces); ++turn) point = {icon_units - point.y, point.x};
      part.points.push_back(point);
    }
    parts.push_back(std::move(part));
  }
  return parts;
}

}  // namespace warren::detail
