// The shape of an object of Tiled's, and the cells that it lies on.
#pragma once

#include <cmath>
#include <numbers>

#include "warren/import/detail/element.hpp"

namespace warren::detail {

// What the element gives takes the place of what the shape had from its template.
inline void read_shape(const Element& element, ArtShape& shape) {
  shape.x = element.real("x");
  shape.y = element.real("y");
  shape.width = element.real("width", shape.width);
  shape.height = element.real("height", shape.height);
  shape.rotation = element.real("rotation", shape.rotation);
  for (const std::string_view form : shape_forms) {
    const Element part = element[form.data()];
    if (!part || part.content() == "false") continue;
    shape.form = form;
    shape.points.clear();
    if (shape.has_points()) shape.points = part.points();
  }
}

// Which point of a tile object its x and y mean, as shares of its width and height.
inline std::array<double, 2> read_alignment(const Element& tileset) {
  constexpr auto known = words("topleft", "top", "topright", "left", "center", "right",
                               "bottomleft", "bottom", "bottomright");
  const std::string_view word = tileset.text("objectalignment");
  for (std::size_t i = 0; i < known.size(); ++i) {
    const std::size_t row = i / 3;
    if (known[i] == word) return {to_int(i % 3) / 2.0, to_int(row) / 2.0};
  }
  if (!word.empty() && word != "unspecified")
    tileset.refuse({"objectalignment is ", in_quotes(word), "; ", suggestion(word, known)});
  return {0, 1};
}

// The shape's corners in order, in pixels. It turns about its x and y.
inline std::vector<std::array<double, 2>> corners_of(const ArtShape& shape,
                                                     std::array<double, 2> pivot) {
  const double left = -pivot[0] * shape.width;
  const double top = -pivot[1] * shape.height;
  std::vector<std::array<double, 2>> corners = {{left, top},
                                                {left + shape.width, top},
                                                {left + shape.width, top + shape.height},
                                                {left, top + shape.height}};
  if (shape.has_points() && !shape.points.empty()) corners = shape.points;
  const double cosine = std::cos(shape.rotation * std::numbers::pi / 180);
  const double sine = std::sin(shape.rotation * std::numbers::pi / 180);
  // A quarter turn must not leave an edge a hair short of its cell.
  const auto tidy = [](double pixels) { return std::round(pixels * 1024) / 1024; };
  for (std::array<double, 2>& at : corners)
    at = {shape.x + tidy(at[0] * cosine - at[1] * sine),
          shape.y + tidy(at[0] * sine + at[1] * cosine)};
  return corners;
}

// The line that draws the shape, closed unless it is a polyline. None for an upright box.
inline std::vector<std::array<double, 2>> outline_of(ArtShape shape, std::array<double, 2> pivot) {
  const bool open = shape.form == "polyline";
  if (shape.form == "ellipse" && shape.width > 0 && shape.height > 0) {
    constexpr int corners = 16;
    shape.form = "polygon";
    for (int i = 0; i < corners; ++i) {
      const double angle = 2 * std::numbers::pi * i / corners;
      shape.points.push_back(
          {shape.width * (1 + std::cos(angle)) / 2, shape.height * (1 + std::sin(angle)) / 2});
    }
  }
  if (!shape.has_points() && std::fmod(shape.rotation, 90) == 0) return {};
  std::vector<std::array<double, 2>> line = corners_of(shape, pivot);
  if (!open) line.push_back(line[0]);
  return line;
}

// The box round the shape, in pixels.
inline std::array<double, 4> box_of(const ArtShape& shape, std::array<double, 2> pivot) {
  std::array<double, 2> least = {HUGE_VAL, HUGE_VAL};
  std::array<double, 2> most = {-HUGE_VAL, -HUGE_VAL};
  for (const auto& [x, y] : corners_of(shape, pivot)) {
    least = {lesser(least[0], x), lesser(least[1], y)};
    most = {greater(most[0], x), greater(most[1], y)};
  }
  return {least[0], least[1], most[0] - least[0], most[1] - least[1]};
}

inline ObjectShape kind_of(const ArtShape& shape) {
  if (shape.form == "polygon") return ObjectShape::polygon;
  if (shape.form == "polyline") return ObjectShape::polyline;
  if (shape.form == "text") return ObjectShape::text;
  return shape.form == "point" || (shape.width == 0 && shape.height == 0) ? ObjectShape::point
                                                                          : ObjectShape::box;
}

}  // namespace warren::detail
