#include "view/canvas.hpp"

#include <cctype>

namespace quest {
namespace {

// Each octal digit is a row of three pixels, from the top.
constexpr std::string_view letters = "ABCDEFGHIJKLOPQRSTUVXYZ0123456789.,:!?-<>*/'+";
constexpr std::array<int, letters.size()> glyphs = {
    025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227, 011152, 055655, 044447,
    025552, 065644, 025563, 065655, 034216, 072222, 055557, 055552, 055255, 055222, 071247, 075557,
    026227, 061247, 061216, 055711, 074616, 034757, 071222, 075757, 075716, 000002, 000024, 002020,
    022202, 061202, 000700, 012421, 042124, 005250, 011244, 022000, 002720};

// Three pixels are too few for these, so each is two halves that share a column.
constexpr std::string_view wide_letters = "MNW";
constexpr std::array<std::array<int, 2>, 3> wide_glyphs = {
    {{046544, 013511}, {046544, 011531}, {044564, 011531}}};

char capital(char letter) {
  return static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
}

int channel(Colour colour, int shift) { return static_cast<int>(colour >> shift & 255); }

}  // namespace

Colour mix(Colour from, Colour to, int percent) {
  Colour result = 0;
  for (int shift = 0; shift < 24; shift += 8) {
    const int value = (channel(from, shift) * (100 - percent) + channel(to, shift) * percent) / 100;
    result |= static_cast<Colour>(std::clamp(value, 0, 255)) << shift;
  }
  return result;
}

Colour shade(Colour colour, int percent) { return mix(0, colour, percent); }

void Canvas::dot(Point at, Colour colour, int opacity) {
  if (clip.contains(at)) pixels[at] = opacity == 100 ? colour : mix(pixels[at], colour, opacity);
}

void Canvas::fill(Rect area, Colour colour, int opacity) {
  each_point(area.clipped(clip), [&](Point at) { dot(at, colour, opacity); });
}

void Canvas::frame(Rect area, Colour colour) {
  each_point(area, [&](Point at) {
    if (!area.grown(-1).contains(at)) dot(at, colour);
  });
}

void Canvas::oval(Point centre, Point radii, Colour colour, int opacity) {
  each_point({-radii.x, -radii.y, 2 * radii.x, 2 * radii.y}, [&](Point at) {
    const Point far = {(2 * at.x + 1) * radii.y, (2 * at.y + 1) * radii.x};
    const int rim = 2 * radii.x * radii.y;
    if (far.x * far.x + far.y * far.y <= rim * rim) dot(centre + at, colour, opacity);
  });
}

void Canvas::sprite(Look look, Point centre, Pose pose) {
  const Sprite& cells = *look.sprite;
  const std::array<Colour, 3> own = {mix(look.colour, ink, 40), look.colour,
                                     mix(look.colour, paper, 45)};
  const Point along = warren::direction(pose.points);
  const Point across = warren::direction(warren::clockwise(pose.points));
  each_point(cells.bounds(), [&](Point at) {
    const char cell = cells[at];
    if (cell == '.') return;
    const Colour colour = cell >= '1' && cell <= '3' ? own[static_cast<std::size_t>(cell - '1')]
                                                     : data->palette.at(cell);
    Point to = Point{pose.flip ? cells.width() - 1 - at.x : at.x, at.y} - cells.bounds().center();
    if (at.y >= cells.height() - 2 && (2 * to.x + 1) * pose.stride > 0) --to.y;
    dot(centre + along * to.x + across * to.y, pose.flash ? paper : colour);
  });
}

void Canvas::sprite(const char* name, Colour colour, Point centre, Pose pose) {
  sprite({&data->sprites.at(name), colour}, centre, pose);
}

int text_width(std::string_view words) {
  int width = -1;
  for (const char letter : words) width += wide_letters.find(capital(letter)) < 3 ? 6 : 4;
  return width;
}

void Canvas::text(std::string_view words, Point corner, Colour colour, int scale) {
  const auto stamp = [&](int glyph) {
    each_point({0, 0, 3, 5}, [&](Point at) {
      if ((glyph >> (14 - 3 * at.y - at.x) & 1) == 0) return;
      fill(warren::rect_at(corner + at * scale, {scale, scale}), colour);
    });
  };
  for (const char letter : words) {
    if (const std::size_t wide = wide_letters.find(capital(letter)); wide < wide_glyphs.size()) {
      stamp(wide_glyphs[wide][0]);
      corner.x += 2 * scale;
      stamp(wide_glyphs[wide][1]);
    } else if (const std::size_t index = letters.find(capital(letter)); index < glyphs.size()) {
      stamp(glyphs[index]);
    }
    corner.x += 4 * scale;
  }
}

void Canvas::centred(std::string_view words, Point top, Colour colour, int scale) {
  const Point corner = top - Point{text_width(words) * scale / 2, 0};
  text(words, corner + Point{1, 1}, ink, scale);
  text(words, corner, colour, scale);
}

}  // namespace quest
