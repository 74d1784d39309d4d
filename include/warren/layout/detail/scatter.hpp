#pragma once

#include "warren/layout/detail/connecting.hpp"
#include "warren/layout/detail/lanes.hpp"
#include "warren/layout/detail/partition.hpp"
#include "warren/layout/scatter.hpp"

namespace warren {

template <RandomEngine Engine>
Result<Layout> place_scattered(const ScatterOptions& options, Seed seed) {
  const int width = options.corridor_width;
  const auto style = detail::checked_style(options.room, width, options.loops, 2);
  if (!style) return style.error();
  const int walled = style->least_side + 2;
  if (auto ok = detail::in_range({{"rooms", options.rooms, detail::range::rooms}}); !ok)
    return ok.error();
  if (auto ok = detail::size_in_range(options.size, {walled, walled}); !ok) return ok.error();
  // The last plot each way needs no lane, so the plots may overhang the map by that much.
  const Size ground = {options.size.width + width, options.size.height + width};
  if (const int most = detail::most_leaves(ground, walled + width); options.rooms > most) {
    return detail::fail(ErrorCode::does_not_fit, {options.rooms, " rooms do not fit on size ",
                                                  options.size, detail::the_most("rooms", most)});
  }

  Random<Engine> random(detail::stream(seed, detail::Stream::layout));
  detail::List<Piece> plots;
  plots.reserve(2 * detail::to_size(options.rooms));
  plots.push_back({rect_at({}, ground)});
  detail::cut_by_count(0, options.rooms, walled + width, random, plots);
  Layout layout{.size = options.size};
  const std::size_t links = detail::to_size(options.rooms) * detail::to_size(200 + options.loops);
  layout.graph.links.reserve(links / 200 + 1);
  layout.graph.doors.reserve((links / 100 + 2) * detail::to_size(width));
  layout.corridors.reserve(links / 64);
  detail::Lanes<Engine>(layout, plots, *style, width, 0, seed).build();
  if (options.loops > 0) {
    detail::Router router(layout, width);
    detail::add_loops(layout, router, detail::neighbouring_rooms(layout), options.loops, random);
  }
  detail::draw_shapes<Engine>(layout.graph.rooms, *style, seed);
  pace_rooms(layout.graph);
  return layout;
}

}  // namespace warren
