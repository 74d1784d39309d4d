// A map of what the player has seen: rooms from the graph, or else tiles.
#include "view/view.hpp"

namespace quest {
namespace {

constexpr Colour trodden = 0x586088;

void map_tiles(Canvas& canvas, const Game& game, Rect area) {
  const auto& seen = game.memory.seen[static_cast<std::size_t>(game.floor)];
  const Point corner = area.center() - seen.bounds().center();
  each_point(seen.bounds(), [&](Point cell) {
    if (seen[cell] == 0) return;
    const warren::LinkId link = door_at(game, cell);
    const Colour lock = link != warren::no_link ? lock_colour(game, game.graph().links[link]) : 0;
    const bool floor = game.dungeon.legend.walkable(game.tile_at(cell));
    canvas.dot(corner + cell, lock != 0 ? lock : floor ? trodden : 0x282840);
  });
  canvas.fill(box_round(corner + tile_of(game.player.at), 1), paper);
}

// A slot is 10 by 8 pixels, and the player's is in the middle.
void map_rooms(Canvas& canvas, const Game& game, Rect area) {
  const warren::Graph& graph = game.graph();
  const auto slot_of = [&](Point cell) {
    return Point{cell.x / screen_tiles.width, cell.y / screen_tiles.height};
  };
  const auto middle_of = [&](Point slot) {
    const Point from_player = slot - slot_of(tile_of(game.player.at));
    return area.center() + Point{10 * from_player.x, 8 * from_player.y};
  };
  const auto visited = [&](warren::RoomId id) {
    return game.memory.visited.contains(place_of(game, id));
  };
  const auto paint = [&](warren::RoomId id, Colour colour) {
    const auto slots = graph.slots_of(graph.rooms[id]);
    const auto box = [&](const warren::Slot& slot) {
      return warren::rect_at(middle_of(slot.cell) - Point{4, 3}, {8, 6});
    };
    for (const warren::Slot& a : slots) {
      for (const warren::Slot& b : slots) {
        const bool joined = slots.size() == 4 || warren::manhattan(a.cell, b.cell) <= 1;
        if (joined) canvas.fill(box(a).joined(box(b)), colour);
      }
    }
  };
  for (warren::LinkId id = 0; id < graph.links.size(); ++id) {
    const warren::Link& link = graph.links[id];
    if (link.jumps() || graph.rooms[link.from].at.floor != game.floor) continue;
    if (is_hidden(game, id) || (!visited(link.from) && !visited(link.to))) continue;
    paint(visited(link.from) ? link.to : link.from, 0x282840);
    const Point a = middle_of(slot_of(graph.doors_of(link).front().at.point()));
    const Point b = middle_of(slot_of(graph.doors_of(link).back().at.point()));
    const Colour lock = lock_colour(game, link);
    canvas.fill(box_round({(a.x + b.x) / 2, (a.y + b.y) / 2}, 1), lock != 0 ? lock : trodden);
  }
  for (warren::RoomId id = 0; id < graph.rooms.size(); ++id) {
    const warren::Room& room = graph.rooms[id];
    if (room.at.floor != game.floor || !visited(id)) continue;
    paint(id, room.role == warren::Name::boss    ? 0xb84050
              : room.role == warren::Name::start ? 0x509878
                                                 : trodden);
  }
  for (const warren::Door& door : graph.doors) {  // Stairs are the doors that lie in rooms.
    const warren::RoomId room = game.room_at.get(door.at.point(), warren::no_room);
    if (door.at.floor != game.floor || room == warren::no_room || !visited(room)) continue;
    canvas.fill(box_round(middle_of(slot_of(door.at.point())), 2), ink);
  }
  canvas.fill(box_round(area.center(), 1), paper);
}

}  // namespace

void draw_minimap(Canvas& canvas, const Game& game, Rect area) {
  canvas.fill(area, 0x0c0a12);
  canvas.frame(area.grown(1), 0x383850);
  const Rect before = std::exchange(canvas.clip, area);
  game.by_screens() ? map_rooms(canvas, game, area) : map_tiles(canvas, game, area);
  canvas.clip = before;
}

}  // namespace quest
