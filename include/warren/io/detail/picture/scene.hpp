// A picture as a list of shapes, in pixels. All that is drawn is decided before this point, and
// svg.hpp and raster.hpp only copy it out, so the two look the same.
#pragma once

#include "warren/io/detail/picture/prop_drawing.hpp"
#include "warren/query/detail/patches.hpp"

namespace warren::detail {

// A letter's cell, in dots. The baseline is under the seventh row.
inline constexpr Size letter_cell = {6, 9};

// The text in printable ASCII, which is all that the raster's font has.
inline std::string in_ascii(std::string_view text) {
  std::string out;
  for (std::size_t i = 0; i < text.size();) {
    const auto lead = static_cast<unsigned char>(text[i++]);
    std::uint32_t code = lead;
    if (lead >= 0xc0) code &= lead < 0xe0 ? 0x1fU : lead < 0xf0 ? 0x0fU : 0x07U;
    while (i < text.size() && (text[i] & 0xc0) == 0x80) code = code << 6 | to_u32(text[i++] & 0x3f);
    if (code >= 0x20 && code < 0x7f) {
      out += static_cast<char>(code);
    } else {
      out += fmt::format("\\u{{{:x}}}", code);
    }
  }
  return out;
}

inline int text_width(std::string_view text, int dot) {
  return to_int(in_ascii(text).size()) * letter_cell.width * dot;
}

struct Shape {
  enum class Form : std::uint8_t { boxes, icon, prop, text, group, end_group };

  Form form = Form::boxes;
  Icon icon = Icon::swatch;
  Side faces = Side::north;
  std::uint8_t percent = 100;  // Opacity of boxes, which then must not overlap.
  Colour colour = 0;
  Point at = {};               // The top left of an icon or text.
  int size = 0;                // An icon's side, or the side of one dot of a letter.
  std::uint32_t id = 0;        // A group's number, or a prop's index into Scene::drawings.
  Range boxes = {};            // Of Scene::boxes. A prop fills one.
  std::string_view kind = {};  // A group's: "room", "link", "marker" or "step".
  std::string text = {};       // Also a group's tooltip.
};

struct Scene {
  Size size = {};
  std::vector<Shape> shapes = {};
  std::vector<Rect> boxes = {};
  std::vector<Rect> first_tiles = {};  // Where tile 0,0 of each floor would be.
  std::vector<PropDrawing> drawings = {};

  [[nodiscard]] std::span<const Rect> boxes_of(const Shape& shape) const {
    return std::span(boxes).subspan(shape.boxes.first, shape.boxes.count);
  }

  // Joins the shape before it, if that is boxes of the same paint.
  void box(Rect area, Colour colour, std::uint8_t percent = 100) {
    if (area.empty()) return;
    if (shapes.empty() || shapes.back().form != Shape::Form::boxes ||
        shapes.back().colour != colour || shapes.back().percent != percent) {
      shapes.push_back({.percent = percent, .colour = colour, .boxes = {to_u32(boxes.size()), 0}});
    }
    boxes.push_back(area);
    ++shapes.back().boxes.count;
  }

  void icon(Icon which, Point middle, int side, Colour colour, Side faces = Side::north) {
    shapes.push_back({.form = Shape::Form::icon,
                      .icon = which,
                      .faces = faces,
                      .colour = colour,
                      .at = middle - Point{side / 2, side / 2},
                      .size = side});
  }

  void prop(std::uint32_t drawing, Rect area) {
    shapes.push_back(
        {.form = Shape::Form::prop, .id = drawing, .boxes = {to_u32(boxes.size()), 1}});
    boxes.push_back(area);
  }

  void text(std::string content, Point corner, int dot, Colour colour) {
    shapes.push_back({.form = Shape::Form::text,
                      .colour = colour,
                      .at = corner,
                      .size = dot,
                      .text = std::move(content)});
  }

  void group(std::string_view kind, std::size_t id, std::string tooltip) {
    shapes.push_back(
        {.form = Shape::Form::group, .id = to_u32(id), .kind = kind, .text = std::move(tooltip)});
  }
  void end_group() { shapes.push_back({.form = Shape::Form::end_group}); }
};

}  // namespace warren::detail
