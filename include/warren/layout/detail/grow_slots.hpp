// Which slots of a grid hold rooms: each new one is a free slot beside an old one.
#pragma once

#include "warren/core/random.hpp"
#include "warren/model/records.hpp"

namespace warren::detail {

// The part of `grid` that `count` rooms could reach from `first`.
constexpr Rect slots_in_reach(Size grid, Point first, int count) {
  return rect_at(first).grown(count - 1).clipped(rect_at({}, grid));
}

// `count` slots in the order that they were filled, each knowing its neighbours by that order.
//
// The frontier lists each free slot beside a room just once, so one draw from it gives the same
// odds as picking slots at random until one is free and beside a room. `sprawl` is the percent
// chance of growing instead from the newest room into open ground, which makes winding wings.
template <RandomEngine Engine>
List<Slot> grow_slots(Size grid, Point first, int count, int sprawl, Random<Engine>& random) {
  // A cell holds its room plus one, or `listed`. Both turn into no_room when 1 is taken away and
  // the top bit is spread. The ring of padding is listed from the start, so it never grows.
  constexpr std::uint32_t listed = 0x80000001;
  const Rect reach = slots_in_reach(grid, first, count);
  const std::uint32_t stride = to_u32(reach.width) + 1;
  const std::uint32_t cell_count = stride * (to_u32(reach.height) + 2);
  List<std::uint32_t> memory(cell_count + 2 * to_u32(count) + 8);
  std::uint32_t* const cells = memory.data();
  std::uint32_t* const frontier = cells + cell_count;  // Packed as row << 16 | column.
  for (std::uint32_t x = 0; x < stride; ++x) cells[x] = cells[cell_count - 1 - x] = listed;
  for (std::uint32_t at = stride; at < cell_count; at += stride) cells[at] = listed;

  const Point origin = reach.corner() - Point{1, 1};
  List<Slot> slots(to_size(count));
  std::uint32_t packed = to_u32(first.y - origin.y) << 16 | to_u32(first.x - origin.x);
  std::uint32_t size = 0;
  for (std::uint32_t room = 0;;) {
    const std::uint32_t at = (packed >> 16) * stride + (packed & 0xffff);
    slots[room].cell = origin + Point{to_int(packed & 0xffff), to_int(packed >> 16)};
    cells[at] = ++room;
    if (room == slots.size()) break;
    const std::uint32_t old_size = size;
    const auto list = [&](std::uint32_t cell, std::uint32_t entry) {  // Without a branch.
      const std::uint32_t fresh = cells[cell] == 0 ? 1 : 0;
      frontier[size] = entry;
      size += fresh;
      cells[cell] |= fresh * listed;
    };
    list(at - stride, packed - 0x10000);
    list(at + 1, packed + 1);
    list(at + stride, packed + 0x10000);
    list(at - 1, packed - 1);
    const std::uint32_t low = sprawl > 0 && size > old_size && random.chance(sprawl) ? old_size : 0;
    const std::uint32_t pick = low + random.below(size - low);
    packed = frontier[pick];
    frontier[pick] = frontier[--size];
  }

  const auto room_in = [&](std::uint32_t cell) {
    const std::uint32_t room = cells[cell] - 1;
    return room | (0 - (room >> 31));
  };
  for (Slot& slot : slots) {
    const std::uint32_t at =
        to_u32(slot.cell.y - origin.y) * stride + to_u32(slot.cell.x - origin.x);
    slot.neighbours = {room_in(at - stride), room_in(at + 1), room_in(at + stride),
                       room_in(at - 1)};
  }
  return slots;
}

}  // namespace warren::detail
