// Finds a prop's art by its name, and fits it to a footprint.
#pragma once

#include "warren/io/detail/picture/icons.hpp"
#include "warren/io/detail/picture/prop_art.hpp"

namespace warren::detail {

// Lower case, with a space between words: "oakTable-2" gives "oak table".
inline std::string spaced_words(std::string_view name) {
  std::string text;
  bool in_word = false;
  bool after_small = false;
  for (const char letter : name) {
    const bool small = letter >= 'a' && letter <= 'z';
    const bool capital = letter >= 'A' && letter <= 'Z';
    if ((small || capital) && !text.empty() && (!in_word || (capital && after_small))) text += ' ';
    if (small || capital) text += letter;
    in_word = small || capital;
    after_small = small;
  }
  return lower_case(text);
}

// The art of the last word that has any, with or without a final s.
inline const PropArt* art_named(std::string_view name) {
  const auto singular = [](std::string_view word) {
    return word.substr(0, word.size() - (word.ends_with('s') ? 1 : 0));
  };
  const std::string text = spaced_words(name);
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t space = rest.rfind(' ');
    std::string_view word = rest.substr(space + 1);
    if (word == "armor") word = "armour";
    if (rest.ends_with("weapon rack") || rest.ends_with("weapons rack")) word = "weapon_rack";
    if (word == "bar") word = "counter";
    if (word == "pot") word = "urn";
    if (word == "vat") word = "cauldron";
    if (word == "spilt") word = "puddle";
    for (const PropArt& art : prop_arts) {
      if (singular(word) == singular(art.name)) return &art;
    }
    rest = rest.substr(0, space == rest.npos ? 0 : space);
  }
  return nullptr;
}

inline const PropArt* art_in_theme(const PropArt* art, std::string_view theme) {
  if (art == nullptr) return art;
  const std::string name = fmt::format("{}-{}", theme, art->name);
  for (const PropArt& themed : themed_arts) {
    if (themed.name == name) return &themed;
  }
  return art;
}

inline constexpr int prop_units = 2 * icon_units;  // To a tile, so that art can be halved.

struct PropPose {
  Size tiles = {1, 1};  // On the map.
  Side facing = Side::south;
  unsigned joins = 0;  // A bit for each of all_directions, as if it faced south.
  Colour own = 0;      // The ink ?.
};

struct PropPart : IconPart {
  Colour colour = 0;
  std::uint8_t percent = 100;
};

struct PropDrawing {
  std::string id;  // The same only for the same drawing.
  Size units = {};
  std::vector<PropPart> parts = {};
};

// Quarter turns clockwise from the way that art is drawn.
constexpr int turns_to(Side facing) { return (to_int(facing) + 2) % 4; }

// Within a box from 0,0.
constexpr Point turned_in(Size box, Point point, int turns) {
  for (; turns > 0; --turns) {
    point = {box.height - point.y, point.x};
    box = {box.height, box.width};
  }
  return point;
}

// Rectangles that together reach each side of the tile that is joined, and each corner that is
// joined all round.
inline std::vector<int> reaching(const std::vector<int>& box, unsigned joins) {
  std::vector<int> boxes;
  for (const unsigned ways : {0x11U, 0x44U, 0x07U, 0x1cU, 0x70U, 0xc1U}) {
    const unsigned met = joins & ways;
    if (met != ways && (ways & 0xaaU) != 0) continue;
    boxes.insert(boxes.end(), {(met & 0x40U) != 0 ? -1 : box[0], (met & 0x01U) != 0 ? -1 : box[1],
                               (met & 0x04U) != 0 ? icon_units + 1 : box[2],
                               (met & 0x10U) != 0 ? icon_units + 1 : box[3]});
  }
  return boxes;
}

// One shape of the art as discs, lines and polygons, `swell` units larger all round.
inline std::vector<IconPart> plain_parts(char form, const std::vector<int>& numbers, int swell) {
  const bool boxes = form == 'r' || form == 'j';
  std::vector<Point> points;
  for (std::size_t i = boxes || form == 'p' ? 0 : 1; i + 1 < numbers.size(); i += 2)
    points.push_back({numbers[i], numbers[i + 1]});
  if (form == 'p' && swell == 0) return {{.points = points}};
  if (form == 'p') points.push_back(points.front());
  if (form == 'p' || form == 'l')
    return {{.form = 'l', .size = (form == 'l' ? numbers[0] : 0) + 2 * swell, .points = points}};
  std::vector<IconPart> parts;
  for (std::size_t i = 0; i < points.size(); i += form == 'o' ? 1 : 2) {
    const Point from = points[i];
    if (form == 'o') {
      parts.push_back({.form = 'o', .size = numbers[0] + swell, .points = {from}});
    } else if (const Point to = points[i + 1]; !boxes) {
      parts.push_back({.form = 'l', .size = numbers[0] + 2 * swell, .points = {from, to}});
    } else {
      const Point low = from - Point{swell, swell};
      const Point high = to + Point{swell, swell};
      parts.push_back({.points = {low, {high.x, low.y}, high, {low.x, high.y}}});
    }
  }
  return parts;
}

// The parts of a shape, and of the copies that its prefix asks for.
inline std::vector<IconPart> copies_of(const std::vector<IconPart>& parts, char prefix, Size box,
                                       unsigned joins) {
  const int count = prefix == '|' ? 2 : prefix == '+' || prefix == '^' ? 4 : 1;
  std::vector<IconPart> copies;
  if ((prefix == '<' && (joins & 0x40U) != 0) || (prefix == '>' && (joins & 0x04U) != 0))
    return copies;
  for (int copy = 0; copy < count; ++copy) {
    if (prefix == '^' && (joins >> 2 * copy & 1U) == 0) continue;
    for (IconPart part : parts) {
      for (Point& point : part.points) {
        point = count == 2 && copy == 1 ? Point{box.width - point.x, point.y}
                                        : turned_in(box, point, copy);
      }
      copies.push_back(std::move(part));
    }
  }
  return copies;
}

// Places stretch with the footprint, and discs stay round.
inline PropDrawing drawing_of(const PropArt& art, const PropPose& pose, std::string id) {
  const int turns = turns_to(pose.facing);
  const Size tiles = turns % 2 == 0 ? pose.tiles : Size{pose.tiles.height, pose.tiles.width};
  const Point times = {2 * tiles.width / art.tiles.width, 2 * tiles.height / art.tiles.height};
  const Size drawn = {art.tiles.width * icon_units, art.tiles.height * icon_units};
  const Size fitted = {tiles.width * prop_units, tiles.height * prop_units};
  PropDrawing drawing = {std::move(id),
                         {pose.tiles.width * prop_units, pose.tiles.height * prop_units}};
  const std::string_view text = art.shapes;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char prefix = std::string_view("|+<>^").find(text[at]) != text.npos ? text[at++] : ' ';
    const bool outlined = text[at] < 'a';
    const auto form = static_cast<char>(text[at] | 0x20);
    const char ink = text[at + 1];
    const Colour colour = ink == '?' ? pose.own : prop_colours[prop_inks.find(ink)];
    at += 2;
    std::vector<int> numbers = shape_numbers(text, at);
    if (form == 'j') numbers = reaching(numbers, pose.joins);
    for (int swell = outlined ? 1 : 0; swell >= 0; --swell) {
      for (IconPart& part :
           copies_of(plain_parts(form, numbers, swell), prefix, drawn, pose.joins)) {
        part.size *= lesser(times.x, times.y);
        for (Point& point : part.points)
          point = turned_in(fitted, {point.x * times.x, point.y * times.y}, turns);
        drawing.parts.push_back({std::move(part), swell == 0 ? colour : mix(colour, 0x0c0a10, 3, 4),
                                 static_cast<std::uint8_t>(ink == '*' ? 5 : 100)});
      }
    }
  }
  return drawing;
}

}  // namespace warren::detail
