// Reading and writing should cost the same for each tile, however large the map.
#include "support/ratio.hpp"
#include "warren/io/ascii.hpp"
#include "warren/io/dot.hpp"
#include "warren/io/json.hpp"
#include "warren/io/raster.hpp"
#include "warren/io/svg.hpp"
#include "warren/io/tiled.hpp"
#include "warren/warren.hpp"

namespace {

warren::Document square_map(int side) {
  return {.dungeon = *warren::bsp({.size = {side, side}}, 1)};
}

template <class Write>
auto writing(int side, Write write) {
  return [=] {
    return [=, document = square_map(side)](std::uint64_t) {
      return write(document, [](std::string_view piece) { bench::keep(piece); }) ? side * side : 0;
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
  using warren::Document;
  using warren::Sink;
  const auto both_sizes = [](const std::string& name, auto at_side) {
    scale({.name = name + ", small", .unit = "tile"}, at_side(162), at_side(512));
    scale({.name = name + ", large", .unit = "tile"}, at_side(1295), at_side(4096));
  };
  const auto exporting = [&](const std::string& name, auto write) {
    both_sizes("write " + name, [write](int side) { return writing(side, write); });
  };
  exporting("JSON", warren::write_json);
  exporting("ASCII", [](const Document& map, const Sink& sink) { return write_ascii(map, sink); });
  exporting("DOT", [](const Document& map, const Sink& sink) { return write_dot(map, sink); });
  exporting("SVG", [](const Document& map, const Sink& sink) { return write_svg(map, sink); });
  exporting("solved SVG", [](const Document& map, const Sink& sink) {
    return write_svg(map, sink, {.solution = true});
  });
  exporting("pixels", [](const Document& map, const Sink&) { return to_image(map, {.scale = 1}); });
  exporting("TMX", [](const Document& map, const Sink& sink) { return write_tmx(map, sink); });
  exporting("TMJ", [](const Document& map, const Sink& sink) { return write_tmj(map, sink); });
  both_sizes("read JSON", reading);
}
