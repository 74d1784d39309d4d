#pragma once

#include "warren/io/ascii.hpp"
#include "warren/io/detail/ascii_picture.hpp"

namespace warren {

WARREN_API Result<void> write_ascii(const Document& document, const Sink& sink,
                                    const AsciiOptions& options) {
  using namespace detail;
  const Dungeon& dungeon = document.dungeon;
  if (dungeon.floors.empty()) return malformed({"a graph without floors has no map to draw"});
  if (auto ok = validate(dungeon); !ok) return ok;
  Signs signs(dungeon);
  const Picture picture = draw_picture(dungeon, signs);
  Output out(sink);
  for (std::size_t floor = 0; floor < picture.size(); ++floor) {
    if (picture.size() > 1) out.print("{}Floor {}\n", floor > 0 ? "\n" : "", floor);
    for (int y = 0; y < picture[floor].height(); ++y) {
      print_row(out, picture[floor].row(y), signs, options.colour);
    }
  }
  if (options.legend) {
    out.end_line();
    print_legend(out, picture, signs, options.colour);
    print_notes(out, dungeon);
    out.end_line();
    print_caption(out, document);
  }
  out.flush();
  return {};
}

WARREN_API Result<std::string> to_ascii(const Document& document, const AsciiOptions& options) {
  return detail::collect([&](const Sink& sink) { return write_ascii(document, sink, options); });
}

}  // namespace warren
