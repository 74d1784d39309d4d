#pragma once

#include "warren/layout/bsp.hpp"
#include "warren/layout/detail/lanes.hpp"
#include "warren/layout/detail/partition.hpp"
#include "warren/model/pacing.hpp"

namespace warren {
namespace detail {

inline Result<RoomStyle> bsp_style(const BspLayoutOptions& options) {
  const int lane = clamped(options.corridor_width, 1, max_corridor_width);
  return checked_style(options.room, options.corridor_width, options.loops, 2 + lane);
}

// `style` is settled.
inline PartitionOptions partition_of(const BspLayoutOptions& options, const RoomStyle& style) {
  const int needed = style.least_side + 2 + options.corridor_width;
  const int least = options.least_leaf < 2 ? options.least_leaf  // For partition() to refuse.
                                           : greater(options.least_leaf, needed);
  return {options.size, least, options.most_leaf};
}

// The fewest rooms that any seed gives.
inline Result<int> fewest_rooms(const BspLayoutOptions& options) {
  const auto style = bsp_style(options);
  if (!style) return style.error();
  const PartitionOptions cuts = partition_of(options, *style);
  if (auto ok = in_range(cuts); !ok) return ok.error();
  return fewest_leaves(cuts);
}

// Fills an empty layout.
template <RandomEngine Engine>
Result<void> fill_bsp(Layout& layout, const BspLayoutOptions& options, Seed seed) {
  const auto style = bsp_style(options);
  if (!style) return style.error();
  const PartitionOptions cuts = partition_of(options, *style);
  if (auto ok = in_range(cuts); !ok) return ok;
  layout.size = options.size;
  {
    const Scratch<Piece> memory(most_pieces(cuts));
    const View<const Piece> pieces(memory.data(), cut_by_size<Engine>(cuts, seed, memory.data()));
    Lanes<Engine>(layout, pieces, *style, options.corridor_width, options.loops, seed).build();
  }
  draw_shapes<Engine>(layout.graph.rooms, *style, seed);
  pace_rooms(layout.graph);
  return {};
}

}  // namespace detail

template <RandomEngine Engine>
Result<Layout> place_bsp(const BspLayoutOptions& options, Seed seed) {
  Layout layout;
  if (auto ok = detail::fill_bsp<Engine>(layout, options, seed); !ok) return ok.error();
  return layout;
}

}  // namespace warren
