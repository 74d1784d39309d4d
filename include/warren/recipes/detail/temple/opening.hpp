// The first rooms: the start, the way in to the hub, and what the player sees there and cannot yet
// pass.
#pragma once

#include "warren/recipes/detail/temple/draft.hpp"

namespace warren::detail::story {

// A cell on the entrance's side, near the middle of it.
inline Cell entrance_cell(const Board& board, Side side, Random<>& random) {
  Cheapest<Cell> choice;
  const int stray = random.between(-1, 1);
  for (Cell cell = 0; cell < board.layer(); ++cell) {
    if (!board.is_free(cell) || board.is_free(cell + board.steps[to_size(side)])) continue;
    const Point at = board.place(cell).point() - board.middle();
    choice.offer(
        cell, gap(dot(at, direction(clockwise(side))), stray) - 1'000 * dot(at, direction(side)));
  }
  return choice.best;
}

// Goes inward from the start, breadth first, to the first place for a hub beyond `approach` rooms.
// `spare` pays for the rooms between.
inline bool add_hub(Draft& draft, Side entrance, int approach, int& spare, Random<>& random) {
  struct Way {
    Cell cell;
    std::size_t before;
    int rooms;
  };
  Board& board = draft.board;
  const Side inward = opposite(entrance);
  const Side hand = random.chance(50) ? clockwise(inward) : clockwise(entrance);
  List<Way> ways(1, {draft.scenes[0].cell, 0, -1});
  List<bool> seen(to_size(board.layer()));
  const auto has_space = [&](const Way& way, Cell first) {
    const std::array<Cell, 4> block = draft.block_at(first);
    int sides = 0;
    for (const Cell cell : View(block.data(), draft.large_hub ? 4 : 1)) {
      if (!board.is_free(cell) || cell == ways[way.before].cell) return false;
      for (std::size_t at = way.before; at > 0; at = ways[at].before) {
        if (ways[at].cell == cell) return false;
      }
      sides += board.free_sides(cell);
    }
    return sides >= (draft.large_hub ? 13 : 3);
  };
  for (std::size_t i = 0; i < ways.size() && ways[i].rooms <= spare; ++i) {
    const Way way = ways[i];
    const std::array<Cell, 4> corners = draft.block_at(way.cell - 1 + board.steps[0]);
    for (std::size_t tried = 0, at = random.below(4); way.rooms >= approach && tried < 4;
         ++tried, ++at) {
      const Cell first = draft.large_hub ? corners[at % 4] : way.cell;
      if (!has_space(way, first)) continue;
      List<Cell> path;
      for (std::size_t back = way.before; back > 0; back = ways[back].before)
        path.push_back(ways[back].cell);
      RoomId last = 0;
      for (std::size_t back = path.size(); back-- > 0;)
        last = draft.extend({last, draft.scenes[last].cell, path[back]});
      draft.hub =
          draft.extend({last, draft.scenes[last].cell, way.cell}, draft.graph.names.intern("hub"));
      draft.scenes[draft.hub].cell = first;
      for (const Cell cell : draft.block_at(first))
        board.give(draft.large_hub ? cell : first, draft.hub);
      spare -= way.rooms;
      return true;
    }
    for (const Side side : {inward, hand, opposite(hand), entrance}) {
      const Cell next = way.cell + board.steps[to_size(side)];
      if (board.is_free(next) && !std::exchange(seen[next], true))
        ways.push_back({next, i, way.rooms + 1});
    }
  }
  return false;
}

// Off the hub, if it can be, and facing the entrance unless `boss_aside`. With `lobby`, a last room
// lies before the boss's.
inline bool add_boss(Draft& draft, Side entrance, bool lobby, int& spare, Random<>& random) {
  const int inward = draft.board.steps[to_size(opposite(entrance))];
  const int aside = draft.boss_aside ? -5 : 5;
  const auto best_port = [&](RoomId first, RoomId end) {
    Cheapest<Port> choice;
    for (RoomId room = first; room < end; ++room) {
      if (end > first + 1 && !draft.scenes[room].open) continue;
      draft.each_port(room, [&](const Port& port) {
        if (!draft.board.is_free(port.next)) return;
        const int place = room == draft.hub ? 0 : room == draft.graph.start ? 60 : 30;
        choice.offer(port, place + draft.board.price(port.next) +
                               (port.next - port.cell == inward ? 0 : aside) +
                               random.between(0, 3));
      });
    }
    return choice;
  };
  const Cheapest<Port> door = best_port(0, to_u32(draft.scenes.size()));
  if (!door) return false;
  RoomId room = draft.extend(door.best);
  draft.graph.add_need(draft.newest_link(), Name::boss_key);
  draft.scenes[room].open = false;
  if (const Cheapest<Port> beyond = best_port(room, room + 1);
      lobby && beyond && draft.board.price(beyond.best.next) == 0) {
    draft.scenes[room].heat = -100;
    room = draft.extend(beyond.best);
    draft.scenes[room].open = false;
    --spare;
  }
  draft.graph.rooms[room].role = Name::boss;
  draft.graph.goals = {room};
  return true;
}

}  // namespace warren::detail::story
