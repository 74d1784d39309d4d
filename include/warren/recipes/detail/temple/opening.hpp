// The first rooms: the start, the hub, the boss's, and the landing of each further floor.
#pragma once

#include "warren/recipes/detail/temple/draft.hpp"

namespace warren::detail::story {

// A cell on the entrance's side, near the middle of it.
inline Cell entrance_cell(const Board& board, Side side, Random<>& random) {
  Cheapest<Cell> choice;
  const int stray = random.between(-1, 1);
  for (Cell cell = 0; cell < board.layer(); ++cell) {
    if (!board.is_free(cell) || board.is_free(cell + board.step(side))) continue;
    const Point at = board.place(cell).point() - board.middle();
    choice.offer(
        cell, gap(dot(at, direction(clockwise(side))), stray) - 1'000 * dot(at, direction(side)));
  }
  return choice.best;
}

// The north-west cell of a hub that takes in the first cell of `way` and no other; 0 if too tight.
inline Cell hub_corner(const Draft& draft, View<const Cell> way, std::uint32_t turn) {
  const Board& board = draft.board;
  if (!draft.large_hub) return board.free_sides(way[0]) >= 3 ? way[0] : 0;
  for (std::uint32_t i = turn; i < turn + 4; ++i) {
    const Cell corner = draft.block_at(way[0] - 1 + board.step(Side::north))[i % 4];
    int sides = 0;
    for (const Cell cell : draft.block_at(corner)) {
      if (board.is_free(cell) && std::find(way.begin() + 1, way.end(), cell) == way.end())
        sides += board.free_sides(cell);
    }
    if (sides > 12) return corner;  // More than three cells have, so all four count.
  }
  return 0;
}

// Goes inward from the start, breadth first, to the first place for a hub beyond `approach` rooms.
// `spare` pays for the rooms between.
inline bool add_hub(Draft& draft, Side entrance, int approach, int& spare, Random<>& random) {
  Board& board = draft.board;
  const Side inward = opposite(entrance);
  const Side hand = random.chance(50) ? clockwise(inward) : clockwise(entrance);
  List<Cell> queue(1, draft.scenes[0].cell);
  List<Cell> before(to_size(board.layer()));
  List<Cell> way;  // From the cell in hand back to the start, which it leaves out.
  Cell corner = 0;
  breadth_first(queue, [&](Cell cell) {
    way.clear();
    for (Cell at = cell; at != queue[0]; at = before[at]) way.push_back(at);
    if (to_int(way.size()) > spare + 1) return true;
    const std::uint32_t turn = random.below(4);
    if (to_int(way.size()) > approach) corner = hub_corner(draft, way, turn);
    for (const Side side : {inward, hand, opposite(hand), entrance}) {
      const Cell next = cell + board.step(side);
      if (!board.is_free(next) || before[next] != 0) continue;
      before[next] = cell;
      queue.push_back(next);
    }
    return corner != 0;
  });
  if (corner == 0) return false;
  spare -= to_int(way.size()) - 1;
  for (draft.hub = 0; !way.empty(); way.pop_back()) {
    draft.hub = draft.extend({draft.hub, draft.scenes[draft.hub].cell, way.back()});
    draft.passes.push_back(draft.newest_link());
  }
  draft.graph.rooms[draft.hub].role = draft.graph.names.intern("hub");
  draft.scenes[draft.hub].cell = corner;
  for (const Cell cell : draft.block_at(corner))
    board.give(draft.large_hub ? cell : corner, draft.hub);
  return true;
}

// Off `host`, if it can be, and facing the entrance unless `boss_aside`. With `lobby`, a last room
// lies before the boss's.
inline bool add_boss(Draft& draft, RoomId host, Side entrance, bool lobby, int& spare,
                     Random<>& random) {
  const int inward = draft.board.step(opposite(entrance));
  const int aside = draft.boss_aside ? -5 : 5;
  const auto best_port = [&](RoomId first, RoomId end) {
    Cheapest<Port> choice;
    for (RoomId room = first; room < end; ++room) {
      if (end > first + 1 && !draft.scenes[room].open) continue;
      draft.each_port(room, [&](const Port& port) {
        if (!draft.board.is_free(port.next)) return;
        const int place = room == host ? 0 : room == draft.graph.start ? 60 : 30;
        choice.offer(port, place + draft.board.price(port.next) +
                               (port.next - port.cell == inward ? 0 : aside) +
                               random.between(0, 3));
      });
    }
    return choice;
  };
  const Cheapest<Port> door = best_port(host == draft.hub ? 0 : host, to_u32(draft.scenes.size()));
  if (!door) return false;
  draft.at_boss = door.best.room;
  RoomId room = draft.extend(door.best);
  draft.boss_door = draft.newest_link();
  if (draft.outline->story != Story::wings) draft.graph.add_need(draft.boss_door, Name::boss_key);
  draft.scenes[room].open = false;
  if (const Cheapest<Port> beyond = best_port(room, room + 1);
      lobby && beyond && draft.board.price(beyond.best.next) == 0) {
    draft.scenes[room].heat = -100;
    room = draft.extend(beyond.best);
    draft.passes.push_back(draft.newest_link());
    --spare;
  }
  draft.graph.rooms[room].role = Name::boss;
  draft.graph.goals = {room};
  return true;
}

// A way down for good, from an open room of the chapter before, that takes its prize. It leads on
// from the entrance, to where there is space; or to the next floor.
inline bool add_descent(Draft& draft, int chapter, Name prize, Side entrance, Random<>& random) {
  const Board& board = draft.board;
  const bool stairs =
      draft.outline->chapters[chapter].floor > draft.outline->chapters[chapter - 1].floor;
  Cheapest<Port> choice;
  const auto offer = [&](const Port& port) {
    if (!board.is_free(port.next)) return;
    int space = 0;
    for (const int step : board.steps)
      space += board.is_free(port.next + step) ? 2 + board.free_sides(port.next + step) : 0;
    const int onward = dot(board.place(port.next).point(), direction(opposite(entrance)));
    choice.offer(port, board.price(port.next) - 3 * space / 2 - (stairs ? 0 : onward) +
                           random.between(0, 3));
  };
  for (const RoomId room : draft.members[chapter - 1]) {
    const Scene& scene = draft.scenes[room];
    if (!scene.open || scene.stairs || draft.graph.rooms[room].role != Name::normal) continue;
    stairs ? offer({room, scene.cell, scene.cell + board.layer()}) : draft.each_port(room, offer);
  }
  if (!choice) return false;
  draft.add_room({choice.best.next, chapter, draft.zones++, choice.best.room});
  const LinkId link = draft.join(choice.best.cell, choice.best.next);
  if (!stairs) draft.drop(link);
  draft.graph.links[link].one_way = true;
  draft.graph.add_need(link, prize);
  return true;
}

// Stairs from a plain room of the floor above, near the middle and with space round their foot.
inline bool add_landing(Draft& draft, int floor, Random<>& random) {
  Cheapest<Port> choice;
  for (RoomId room = 0; room < draft.scenes.size(); ++room) {
    const Scene& scene = draft.scenes[room];
    const Position at = draft.board.place(scene.cell);
    const bool plain = scene.open && !scene.stairs && draft.graph.rooms[room].role == Name::normal;
    if (at.floor != floor - 1 || !plain) continue;
    const Cell below = scene.cell + draft.board.layer();
    const int cost =
        manhattan(at.point(), draft.board.middle()) - 3 * draft.board.free_sides(below);
    choice.offer({room, scene.cell, below}, cost + random.between(0, 3));
  }
  if (choice) draft.extend(choice.best);
  return bool(choice);
}

}  // namespace warren::detail::story
