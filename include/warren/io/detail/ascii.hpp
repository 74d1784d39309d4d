// A dungeon's floors as rows of signs, and what is printed under them.
#pragma once

#include <set>

#include "warren/io/ascii.hpp"
#include "warren/io/detail/ascii_symbols.hpp"
#include "warren/io/detail/json/gravity.hpp"
#include "warren/io/detail/output.hpp"

namespace warren {
namespace detail {

using Picture = std::vector<Grid<Tile>>;  // The floors, with each cell a SignId.

// Later strokes cover earlier ones, so what blocks covers a rug, the puzzle goes last and the
// start on top of all.
inline Picture draw_picture(const Dungeon& dungeon, Signs& signs) {
  Picture picture = dungeon.floors;
  const auto draw = [&](Position at, SignId sign) { cell_at(picture, at) = Tile{sign}; };
  for (const bool blocks : {false, true}) {
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind <= MarkerKind::lever || marker.blocks != blocks) continue;
      picture[to_size(marker.at.floor)].fill(marker.area(), Tile{signs.of(marker)});
    }
  }
  for (const Link& link : dungeon.graph.links) {
    if ((!link.locked() && (!link.one_way || link.jumps())) || is_terrain(dungeon, link)) continue;
    for (const Door& door : dungeon.graph.doors_of(link)) draw(door.at, signs.of(link, door));
  }
  for (const MarkerKind kind : {MarkerKind::key, MarkerKind::item, MarkerKind::lever,
                                MarkerKind::goal, MarkerKind::start}) {
    for (const Marker& marker : dungeon.markers) {
      if (marker.kind == kind) draw(marker.at, signs.of(marker));
    }
  }
  return picture;
}

inline void print_row(Output& out, std::span<const Tile> row, const Signs& signs, bool colour) {
  while (!row.empty() && row.back() == Tile::edge) row = row.first(row.size() - 1);
  std::string_view pen;
  for (const Tile cell : row) {
    const Sign& sign = signs[cell];
    if (colour && cell != Tile::edge && sign.colour != pen) {
      pen = sign.colour;
      out.print("\x1b[0;{}m", pen);
    }
    out.put(sign.symbol);
  }
  if (!pen.empty()) out.put("\x1b[0m");
  out.end_line();
}

// The symbols that appear, read down columns that fit in 80 characters.
inline void print_legend(Output& out, const Picture& picture, const Signs& signs, bool colour) {
  ById<bool, 256> appears = {};
  for (const Grid<Tile>& floor : picture) {
    for (const Tile cell : floor.cells()) appears[cell] = true;
  }
  std::vector<const Sign*> shown;
  std::size_t width = 0;
  for (std::size_t id = to_size(Tile::wall); id < appears.size(); ++id) {
    if (!appears[id]) continue;
    shown.push_back(&signs[id]);
    width = greater(width, signs[id].meaning.size() + 3);
  }
  const std::size_t columns = greater<std::size_t>(1, 83 / (width + 2));
  const std::size_t rows = (shown.size() + columns - 1) / columns;
  for (std::size_t row = 0; row < rows; ++row) {
    for (std::size_t i = row; i < shown.size(); i += rows) {
      const Sign& sign = *shown[i];
      if (colour) out.print("\x1b[{}m", sign.colour);
      out.put(sign.symbol);
      if (colour) out.put("\x1b[0m");
      out.print(" {:{}}", sign.meaning, i + rows < shown.size() ? width : 1);
    }
    out.end_line();
  }
}

// As a sketch or a flag gives them.
inline std::string figure_list(Figures figures) {
  std::vector<std::string> all;
  std::size_t index = 0;
  for (const std::optional<int>* number : numbers_of(figures)) {
    if (*number) all.push_back(fmt::format("{} {}", figure_words[index], **number));
    ++index;
  }
  if (figures.drop_through.value_or(false)) all.emplace_back("drop_through");
  return fmt::to_string(fmt::join(all, ", "));
}

// Figures that are at their defaults are left out.
inline void print_gravity(Output& out, const Gravity& gravity) {
  Figures own = gravity.figures;
  if (own.jump_max == own.jump) own.jump_max.reset();
  if (own.gap_max == own.gap) own.gap_max.reset();
  if (own.height == 1) own.height.reset();
  if (own.air_jumps == 0) own.air_jumps.reset();
  out.print("Side view, for {}.\n", figure_list(own));
  for (const Ability& ability : gravity.abilities)
    out.print("With {}: {}.\n", printable(ability.item), figure_list(ability.figures));
}

// A tile shows one fact, so a link with more gets a line of its own.
inline void print_notes(Output& out, const Dungeon& dungeon) {
  const Graph& graph = dungeon.graph;
  std::set<std::string> crossings;
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    std::size_t facts = link.needs.count + 2 * link.terms.count + (link.cost > 1 ? 1 : 0);
    for (const bool fact : {link.key != Name::none, link.toggle != Name::none, link.one_way,
                            link.jumps(), link.kind == LinkKind::secret}) {
      facts += fact ? 1 : 0;
    }
    if (is_terrain(dungeon, link)) {
      const std::string_view terrain =
          dungeon.legend.name(dungeon.tile(graph.doors_of(link)[0].at));
      const std::string line =
          fmt::format("To cross {} {}.\n", printable(terrain), lock_words(graph, link));
      if (crossings.insert(line).second) out.put(line);
    }
    if (facts < 2 || link.doors.count == 0) continue;
    const Position at = graph.doors_of(link)[0].at;
    out.print("At {},{} on floor {}: {}", at.x, at.y, at.floor, door_words(graph, id));
    if (link.locked()) out.print(" {}", lock_words(graph, link));
    out.end_line();
  }
  if (dungeon.gravity) print_gravity(out, *dungeon.gravity);
  if (graph.story != Name::none) out.print("The story: {}.\n", name_words(graph, graph.story));
  std::vector<std::string> patterns;
  patterns.reserve(graph.patterns.size());
  for (const Pattern& pattern : graph.patterns) patterns.push_back(name_words(graph, pattern.name));
  if (!patterns.empty()) out.print("Loops, the large one first: {}.\n", listed(patterns));
  std::vector<std::string> held;
  held.reserve(graph.held.size());
  for (const Name item : graph.held) held.push_back(name_words(graph, item));
  if (!held.empty()) out.print("The player arrives with {}.\n", listed(held));
}

inline void print_caption(Output& out, const Document& document) {
  const Dungeon& dungeon = document.dungeon;
  std::size_t rooms = 0;
  for (const Room& room : dungeon.graph.rooms) {
    if (room.role != Name::junction && room.role != Name::secret) ++rooms;
  }
  if (!document.recipe.empty()) out.print("{}, ", printable(document.recipe));
  out.print("{}, {}x{}", counted(rooms, "room"), dungeon.floors[0].width(),
            dungeon.floors[0].height());
  if (dungeon.floors.size() > 1) out.print(", {} floors", dungeon.floors.size());
  if (dungeon.window) out.print(", at {},{}", dungeon.window->x, dungeon.window->y);
  if (!document.seed.empty()) out.print(", seed {}", printable(document.seed));
  out.end_line();
}

}  // namespace detail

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
