#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/layout/detail/partition.hpp"
#include "warren/layout/maze_rooms.hpp"

namespace warren {
namespace detail {

// The longest least_side that leaves a lane round its room on the largest map.
inline constexpr Bounds maze_room_side = {range::room_side.least, max_square - 5};

inline Result<void> in_range(const MazeRoomsOptions& options) {
  Result<void> ok = in_range({{"rooms", options.rooms, range::maze_rooms.from(1)},
                              {"least_side", options.least_side, maze_room_side}});
  if (ok) {
    ok = in_range_given(
        {"most_side", options.most_side, range::room_side.from(options.least_side | 1)},
        {"least_side ", options.least_side});
  }
  if (!ok) return ok;
  const int least = options.least_side / 2 + 1;  // In cells.
  ok = size_in_range(options.size, {2 * least + 3, 2 * least + 3});
  if (!ok) return ok;
  const int most =
      most_leaves({(options.size.width + 1) / 2, (options.size.height + 1) / 2}, least + 1);
  if (options.rooms <= most) return {};
  return fail(ErrorCode::does_not_fit, {options.rooms, " rooms do not fit in a maze of ",
                                        options.size, the_most("rooms", most)});
}

}  // namespace detail

template <RandomEngine Engine>
Result<Layout> place_maze_rooms(const MazeRoomsOptions& options, Seed seed) {
  using namespace detail;
  if (auto ok = in_range(options); !ok) return ok.error();
  const int least = options.least_side / 2 + 1;  // In cells, as is all below.
  const Size cells = {(options.size.width - 1) / 2, (options.size.height - 1) / 2};
  const Size plots = {cells.width + 1, cells.height + 1};  // The last plots' lanes are off the map.

  Random<Engine> random(stream(seed, Stream::layout));
  List<Piece> pieces;
  pieces.reserve(2 * to_size(options.rooms));
  pieces.push_back({rect_at({}, plots)});
  cut_by_count(0, options.rooms, least + 1, random, pieces);
  const bool mirrored = random.chance(50);
  Layout layout{.size = options.size};
  layout.graph.rooms.reserve(2 * to_size(options.rooms));  // The maze adds junctions.
  for (const Piece& piece : pieces) {
    if (!piece.leaf()) continue;
    const Rect plot = piece.area;
    Dice across(random.bits());
    Dice down(random.bits());
    // A room that reached right across the map would cut the maze in two.
    const auto side = [&](int space, int map, Dice& dice) {
      const int most = lesser((options.most_side + 1) / 2, lesser(space, map) - 1);
      return dice.between((least + most) / 2, most);
    };
    const int width = side(plot.width, cells.width, across);
    const int height = side(plot.height, cells.height, down);
    const int x = plot.x + across.below(plot.width - width);
    const int y = plot.y + down.below(plot.height - height);
    const int left = mirrored ? cells.width - width - x : x;
    const RoomId room = add_room(layout, {2 * left + 1, 2 * y + 1, 2 * width - 1, 2 * height - 1});
    if (plot.corner() == Point{}) layout.graph.start = room;
    if (plot.contains(Point{cells.width, cells.height})) layout.graph.goals.push_back(room);
  }
  if (random.chance(50)) std::swap(layout.graph.start, layout.graph.goals.front());
  return layout;
}

}  // namespace warren
