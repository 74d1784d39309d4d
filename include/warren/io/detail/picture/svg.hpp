// A scene's shapes as SVG elements.
#pragma once

#include <set>

#include "warren/io/detail/output.hpp"
#include "warren/io/detail/picture/draw.hpp"
#include "warren/io/svg.hpp"

namespace warren {
namespace detail {

inline void print_part(Output& out, const IconPart& part, std::string_view ink, int percent = 100) {
  if (part.form == 'o') {
    out.print(R"(<circle cx="{}" cy="{}" r="{}" fill="{}")", part.points[0].x, part.points[0].y,
              part.size, ink);
  } else {
    out.put("<path d=\"M");
    for (const Point point : part.points) out.print(" {} {}", point.x, point.y);
    if (part.form == 'p') {
      out.print(R"(z" fill="{}")", ink);
    } else {
      out.print(R"(" fill="none" stroke="{}" stroke-width="{}" {})", ink, part.size,
                R"(stroke-linecap="round" stroke-linejoin="round")");
    }
  }
  if (percent < 100) out.print(R"( opacity=".{:02}")", percent);
  out.put("/>");
}

inline void print_symbol(Output& out, Icon icon, Side faces) {
  out.print(R"(<symbol id="warren-{0}-{1}" viewBox="0 0 {2} {2}">)", to_int(icon), to_int(faces),
            icon_units);
  for (const IconPart& part : parts_of(icon, faces))
    print_part(out, part, part.dark ? css(paper) : "currentColor");
  out.put("</symbol>");
  out.end_line();
}

inline void print_symbol(Output& out, const PropDrawing& drawing) {
  out.print(R"(<symbol id="warren-{}" viewBox="0 0 {} {}" preserveAspectRatio="none">)", drawing.id,
            drawing.units.width, drawing.units.height);
  for (const PropPart& part : drawing.parts) print_part(out, part, css(part.colour), part.percent);
  out.put("</symbol>");
  out.end_line();
}

inline void print_boxes(Output& out, const Scene& scene, const Shape& shape) {
  // Some XML parsers refuse an attribute of megabytes, so a long path is split.
  constexpr std::size_t most = 2'000;
  for (std::span<const Rect> boxes = scene.boxes_of(shape); !boxes.empty();) {
    out.print(R"(<path fill="{}")", css(shape.colour));
    if (shape.percent < 100) out.print(R"( opacity=".{:02}")", shape.percent);
    out.put(" d=\"");
    const std::size_t count = lesser(most, boxes.size());
    for (const Rect box : boxes.first(count)) {
      out.print("M{0} {1}h{2}v{3}h-{2}z", box.x, box.y, box.width, box.height);
    }
    out.put("\"/>");
    boxes = boxes.subspan(count);
    if (!boxes.empty()) out.end_line();
  }
}

inline void print_shape(Output& out, const Scene& scene, const Shape& shape) {
  switch (shape.form) {
    case Shape::Form::boxes: return print_boxes(out, scene, shape);
    case Shape::Form::icon:
      return out.print(
          R"(<use href="#warren-{0}-{1}" x="{2}" y="{3}" width="{4}" height="{4}" color="{5}"/>)",
          to_int(shape.icon), to_int(shape.faces), shape.at.x, shape.at.y, shape.size,
          css(shape.colour));
    case Shape::Form::prop: {
      const Rect box = scene.boxes_of(shape)[0];
      return out.print(R"(<use href="#warren-{}" x="{}" y="{}" width="{}" height="{}"/>)",
                       scene.drawings[shape.id].id, box.x, box.y, box.width, box.height);
    }
    case Shape::Form::text:  // A monospace letter is 0.6 of its font's size across.
      return out.print(R"(<text x="{}" y="{}" font-size="{}" fill="{}">{}</text>)", shape.at.x,
                       shape.at.y + 7 * shape.size, 10 * shape.size, css(shape.colour),
                       xml_text(shape.text));
    case Shape::Form::group:
      out.print(R"(<g class="{0}" data-{0}="{1}">)", shape.kind, shape.id);
      if (!shape.text.empty()) out.print("<title>{}</title>", xml_text(shape.text));
      return;
    case Shape::Form::end_group: return out.put("</g>");
  }
}

}  // namespace detail

WARREN_API Result<void> write_svg(const Document& document, const Sink& sink,
                                  const PictureOptions& options) {
  using namespace detail;
  const Result<Scene> scene = draw_scene(document, options);
  if (!scene) return scene.error();
  Output out(sink);
  out.print(R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" )"
            R"(viewBox="0 0 {0} {1}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">)",
            scene->size.width, scene->size.height);
  out.print("\n<title>{}</title>\n<defs>\n", xml_text(caption_of(document)));
  std::set<std::pair<Icon, Side>> defined;
  for (const Shape& shape : scene->shapes) {
    if (shape.form != Shape::Form::icon || !defined.emplace(shape.icon, shape.faces).second)
      continue;
    print_symbol(out, shape.icon, shape.faces);
  }
  for (const PropDrawing& drawing : scene->drawings) print_symbol(out, drawing);
  out.print("</defs>\n<rect width=\"{}\" height=\"{}\" fill=\"{}\"/>\n", scene->size.width,
            scene->size.height, css(paper));
  for (const Rect tile : scene->first_tiles) {
    out.print(R"(<g class="floor" data-x="{}" data-y="{}" data-scale="{}"/>)", tile.x, tile.y,
              tile.width);
    out.end_line();
  }
  bool in_group = false;
  for (const Shape& shape : scene->shapes) {
    print_shape(out, *scene, shape);
    if (shape.form >= Shape::Form::group) in_group = shape.form == Shape::Form::group;
    if (!in_group) out.end_line();
  }
  out.put("</svg>\n");
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_svg(const Document& document, const PictureOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_svg(document, sink, options); });
}

}  // namespace warren
