// Reading and writing should cost the same for each tile, however large the map.
#include "support/ratio.hpp"
#include "warren/io/ascii.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/json.hpp"
#include "warren/io/svg.hpp"
#include "warren/io/tiled.hpp"
#include "warren/recipes/bsp.hpp"

namespace {

warren::Document square_map(int side) {
  return {.dungeon = *warren::bsp({.size = {side, side}}, 1)};
}

template <class Write>
auto writing(int side, Write write) {
  return [=] {
    return [=, document = square_map(side)](std::uint64_t) {
      bench::keep(write(document, [](std::string_view piece) { bench::keep(piece); }));
      return side * side;
    };
  };
}

auto reading(int side) {
  return [=] {
    return [=, text = *warren::to_json(square_map(side))](std::uint64_t) {
      bench::keep(warren::read_json(text));
      return side * side;
    };
  };
}

}  // namespace

WARREN_BENCH {
  const auto ascii = [](const warren::Document& document, const warren::Sink& sink) {
    return warren::write_ascii(document, sink);
  };
  scale({.name = "write JSON 320x320 to 1024x1024", .unit = "tile"},
        writing(320, warren::write_json), writing(1024, warren::write_json));
  scale({.name = "write ASCII 320x320 to 1024x1024", .unit = "tile"}, writing(320, ascii),
        writing(1024, ascii));
  const auto exporting = [](const std::string& name, auto write) {
    scale({.name = "write " + name + " 320x320 to 1024x1024", .unit = "tile"}, writing(320, write),
          writing(1024, write));
  };
  using warren::Document;
  using warren::Sink;
  exporting("DOT", [](const Document& map, const Sink& sink) { return write_dot(map, sink); });
  exporting("SVG", [](const Document& map, const Sink& sink) { return write_svg(map, sink); });
  exporting("solved SVG", [](const Document& map, const Sink& sink) {
    return write_svg(map, sink, {.solution = true});
  });
  exporting("pixels", [](const Document& map, const Sink&) { return to_image(map, {.scale = 4}); });
  exporting("TMX", [](const Document& map, const Sink& sink) { return write_tmx(map, sink); });
  exporting("TMJ", [](const Document& map, const Sink& sink) { return write_tmj(map, sink); });
  scale({.name = "read JSON 320x320 to 1024x1024", .unit = "tile"}, reading(320), reading(1024));
}
