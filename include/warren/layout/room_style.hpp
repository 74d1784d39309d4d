// The size and shape of the rooms that `bsp` and `rooms` make.
#pragma once

#include "warren/core/message.hpp"
#include "warren/core/random.hpp"
#include "warren/model/records.hpp"

namespace warren {

struct RoomStyle {
  // Floor tiles along a side; 3 to max_side. A wall needs room for a door and a tile to each side
  // of it, so wide corridors raise the least.
  int least_side = 3;
  int most_side = 12;
  int aspect = 200;  // The longer side over the shorter, at most, in percent; 100 to 10,000.
  int round = 0;     // Percent of rooms that are round; 0 to 100.
  int caves = 0;     // Percent of rooms that are cave-shaped; 0 to 100 less `round`.
};

namespace detail {

// The style with the corridors' width allowed for.
inline Result<RoomStyle> settle(RoomStyle style, int corridor_width, int loops) {
  if (auto ok = in_range({{"corridor_width", corridor_width, 1, max_corridor_width},
                          {"loops", loops, 0, 100},
                          {"least_side", style.least_side, 3, max_side},
                          {"aspect", style.aspect, 100, 10'000},
                          {"round", style.round, 0, 100}});
      !ok) {
    return ok.error();
  }
  style.least_side = greater(style.least_side, corridor_width + 2);
  if (auto ok = in_range({{"most_side", style.most_side, style.least_side, max_side},
                          {"caves", style.caves, 0, 100 - style.round}});
      !ok) {
    return ok.error();
  }
  return style;
}

// A floor somewhere in `space`. Sides lean to the large end: small rooms are dull.
inline Rect draw_floor(Rect space, const RoomStyle& style, std::uint32_t bits) {
  const auto side = [&](int room, Dice& dice) {
    const int most = lesser(room, style.most_side);
    return dice.between((style.least_side + most) >> 1, most);
  };
  Dice across(bits);
  Dice down(bits << 16 | bits >> 16);
  int width = side(space.width, across);
  int height = side(space.height, down);
  const int longest = to_int(to_u32(lesser(width, height) * style.aspect) / 100);
  width = lesser(width, longest);
  height = lesser(height, longest);
  return {space.x + across.between(0, space.width - width),
          space.y + down.between(0, space.height - height), width, height};
}

template <RandomEngine Engine>
void draw_shapes(std::vector<Room>& rooms, const RoomStyle& style, Seed seed) {
  if (style.round + style.caves == 0) return;
  Random<Engine> random(stream(seed, Stream::shapes));
  for (Room& room : rooms) {
    const int roll = random.between(0, 99);
    if (roll < style.round + style.caves) {
      room.shape = roll < style.round ? RoomShape::round : RoomShape::cave;
    }
  }
}

}  // namespace detail
}  // namespace warren
