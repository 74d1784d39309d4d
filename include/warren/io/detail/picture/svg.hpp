#pragma once

#include <set>

#include "warren/io/detail/picture/svg_shapes.hpp"
#include "warren/io/svg.hpp"

namespace warren {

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
