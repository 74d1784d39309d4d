// Lets rooms of a finished draft grow into the free cells beside them. Their doors stay where they
// are, so nothing of the story changes.
#pragma once

#include "warren/recipes/detail/temple/draft.hpp"
#include "warren/templates/detail/template_data.hpp"

namespace warren::detail::story {

// The doors of a room, as TemplateData::look_up takes them, if it had this shape from `corner`.
inline std::uint32_t doors_if_grown(const Draft& draft, RoomId room, const Footprint& footprint,
                                    Cell corner) {
  std::uint32_t layout = 0;
  footprint.each_side([&](Point at, Side side, std::uint32_t bit) {
    const Cell cell = draft.block_at(corner)[to_size(at.x + 2 * at.y)];
    for (auto exit = draft.exits.first(room); exit != Exits::end; exit = draft.exits.next(exit)) {
      const auto [from, to] = draft.joints[Exits::link(exit)];
      if (lesser(from, to) == lesser(cell, cell + draft.board.step(side)) &&
          greater(from, to) == greater(cell, cell + draft.board.step(side)))
        layout |= bit;
    }
  });
  return layout;
}

// The first that can always grows. So does a boss or a miniboss whose role has a large template.
// `specials` plain rooms are left as they are.
inline void grow_rooms(Draft& draft, const TemplateData& data, int percent, int specials,
                       Seed seed) {
  Random<> random(stream(seed, Stream::shapes));
  List<RoomId> order;
  for (RoomId room = 0; room < draft.scenes.size(); ++room) order.push_back(room);
  random.shuffle(order);
  // A room that relies on a template with `uses` must be the only one of its shape, however turned.
  std::uint32_t taken = draft.large_hub ? 1U << 3 : 0;
  std::uint32_t barred = 0;
  int grown = 0;
  for (const RoomId room : order) {
    Scene& scene = draft.scenes[room];
    const Name role = draft.graph.rooms[room].role;
    const bool plain = role == Name::normal;
    if (room == draft.hub || scene.stairs ||
        (plain && (scene.links == 1 || grown >= draft.outline->spare - specials)))
      continue;
    const std::size_t number = data.role_number(draft.graph.names[role]);
    if (number == data.roles.size() || (plain && !random.chance(percent) && grown > 0)) continue;
    struct Growth {
      std::size_t shape;
      Cell corner;
      bool capped;
    };
    Cheapest<Growth> choice;
    for (std::size_t shape = 1; shape < footprints.size(); ++shape) {
      for (const Point own : block_cells) {
        const Cell corner = scene.cell - own.x - own.y * draft.board.step(Side::south);
        bool free = footprints[shape].covers(own) && (barred >> shape & 1) == 0;
        int cost = shape > 2 ? 4 : 0;
        for (std::size_t i = 0; i < 4 && free; ++i) {
          const Cell cell = draft.block_at(corner)[i];
          if (!footprints[shape].covers(block_cells[i]) || cell == scene.cell) continue;
          // Only the first, and a room with a part in the story, may spoil the map's outline.
          free =
              draft.board.is_free(cell) && (draft.board.price(cell) == 0 || !plain || grown == 0);
          cost += draft.board.price(cell) / 2;
        }
        const std::uint32_t doors =
            free ? doors_if_grown(draft, room, footprints[shape], corner) : 0;
        const bool sure = data.covers(number, shape, doors);
        if (free &&
            (sure || (!data.look_up(number, shape, doors).empty() && (taken >> shape & 1) == 0)))
          choice.offer({shape, corner, !sure}, cost + random.between(0, 9));
      }
    }
    if (!choice) continue;
    const std::uint32_t kin = choice.best.shape > 3 ? 0xf0 : choice.best.shape == 3 ? 8 : 6;
    taken |= kin;
    barred |= choice.best.capped ? kin : 0;
    scene.corner = choice.best.corner;
    scene.cells = footprints[choice.best.shape].cells;
    for (std::size_t i = 0; i < 4; ++i) {
      if ((scene.cells >> i & 1) != 0) draft.board.give(draft.block_at(scene.corner)[i], room);
    }
    grown += plain ? 1 : 0;
  }
}

}  // namespace warren::detail::story
