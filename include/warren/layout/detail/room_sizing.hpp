// Checks a RoomStyle, and sizes and shapes rooms by it.
#pragma once

#include "warren/core/detail/advice.hpp"
#include "warren/layout/room_style.hpp"
#include "warren/model/records.hpp"

namespace warren::detail {

// The style with the corridors' width allowed for. A room takes `margin` tiles besides its floor.
inline Result<RoomStyle> checked_style(RoomStyle style, int corridor_width, int loops, int margin) {
  if (auto ok =
          in_range({{"corridor_width", corridor_width, range::corridor_width},
                    {"loops", loops, range::percent},
                    {"least_side", style.least_side, range::room_side.least, max_square - margin},
                    {"aspect", style.aspect, range::aspect},
                    {"round", style.round, range::percent}});
      !ok) {
    return ok.error();
  }
  const bool widened = corridor_width + 2 > style.least_side;
  if (widened) style.least_side = corridor_width + 2;
  Result<void> ok = in_range_given(
      {"most_side", style.most_side, range::room_side.from(style.least_side)},
      {widened ? "corridor_width " : "least_side ", widened ? corridor_width : style.least_side});
  if (ok)
    ok = in_range_given({"caves", style.caves, 0, 100 - style.round}, {"round ", style.round});
  if (!ok) return ok.error();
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

}  // namespace warren::detail
