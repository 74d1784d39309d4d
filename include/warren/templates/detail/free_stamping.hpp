// Makes the tiles of a layout whose rooms already name their templates.
#pragma once

#include "warren/model/detail/exits.hpp"
#include "warren/model/detail/own_tiles.hpp"
#include "warren/model/layout.hpp"
#include "warren/templates/detail/piece_stamping.hpp"

namespace warren::detail {

// Null if the set has no such template, turn or size.
inline const Pose* pose_of(const TemplateSet& set, const Graph& graph, const Room& room) {
  const RoomTemplate* const design = set.find(graph.names[room.template_name]);
  if (design == nullptr) return nullptr;
  for (const Pose& pose : data_of(set).poses_of(to_size(design - set.rooms().data()))) {
    if (pose.turn == room.turn && pose.tiles.size() == room.bounds.grown(1).size()) return &pose;
  }
  return nullptr;
}

// Makes wall of all the rock within so many tiles of anything that walls enclose.
inline void thicken_walls(Grid<Tile>& tiles, int thickness) {
  if (thickness == 1) return;
  for (const Point at : points_in(tiles.size())) {
    if (tiles[at] <= Tile::wall) continue;
    bool inner = true;
    for (const Side side : all_sides) inner = inner && tiles.get(at + direction(side)) > Tile::wall;
    for (const Point near_by :
         points_in(inner ? Rect{} : rect_at(at).grown(thickness).clipped(tiles.bounds()))) {
      if (tiles[near_by] == Tile::edge) tiles[near_by] = Tile::wall;
    }
  }
}

// The layout must be valid.
template <RandomEngine Engine>
Result<Dungeon> stamp_named(Layout&& layout, const TemplateSet& set, Seed seed) {
  const TemplateData& data = data_of(set);
  Dungeon dungeon{.graph = std::move(layout.graph), .legend = data.legend};
  const Graph& graph = dungeon.graph;
  for (int floor = 0; floor < layout.floors; ++floor) dungeon.floors.emplace_back(layout.size);
  for (const Tile tile : {Tile::wall, Tile::floor}) {
    for (const auto& [link, area] : layout.corridors) {
      if (graph.links[link].template_name != Name::none) continue;
      const int floor = graph.rooms[graph.links[link].from].at.floor;
      tiles_on(dungeon, floor).fill(area.grown(tile == Tile::wall ? 1 : 0), tile);
    }
  }
  const Exits exits(graph);
  List<Rect> doors;
  dungeon.markers.reserve(8 * graph.rooms.size());
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    const Room& room = graph.rooms[id];
    const Pose* const pose = pose_of(set, graph, room);
    if (pose == nullptr) {
      return fail(ErrorCode::bad_input,
                  {"the set has no template \"", graph.names[room.template_name],
                   "\" of the size and turn of room ", graph.label(id)});
    }
    const Point corner = room.bounds.grown(1).corner();
    doors.clear();
    for (auto exit = exits.first(id); exit != Exits::end; exit = exits.next(exit)) {
      const View<const Door> all = graph.doors_of(graph.links[Exits::link(exit)]);
      const std::size_t half = (all.size() + 1) / 2;
      for (const Door& door :
           View(all.data() + (Exits::backward(exit) ? all.size() - half : 0), half))
        doors.push_back(rect_at(door.at.point() - corner).grown(door_clearance));
    }
    for (const Position at : layout.openings) {
      if (at.floor == room.at.floor && pose->tiles.get(at.point() - corner) != Tile::edge)
        doors.push_back(rect_at(at.point() - corner).grown(door_clearance));
    }
    Random<Engine> random(stream(seed, Stream::templates).split(id).split(room.rerolls));
    stamp_pose(dungeon, id, data, *pose, corner, 0, random, doors);
  }
  for (LinkId id = 0; id < graph.links.size(); ++id) {
    const Link& link = graph.links[id];
    if (link.template_name != Name::none) {
      const std::optional<LaidPiece> laid = piece_of(data, graph, link);
      Random<Engine> random(stream(seed, Stream::corridors).split(id));
      if (!laid ||
          !stamp_piece(tiles_on(dungeon, graph.rooms[link.from].at.floor), data, *laid, random)) {
        return malformed({"the set has no corridor \"", graph.names[link.template_name],
                          "\" that fits link ", id});
      }
    }
    for (const Door& door : graph.doors_of(link)) {
      const Result<Tile> tile = link.kind == LinkKind::portal
                                    ? own_tile(dungeon.legend, {"portal", 'O', true})
                                    : threshold_of(graph, link, door);
      if (!tile) return tile.error();
      cell_at(dungeon.floors, door.at) = *tile;
    }
  }
  dungeon.openings = layout.openings;
  for (const Position at : layout.openings) cell_at(dungeon.floors, at) = Tile::floor;
  for (Grid<Tile>& tiles : dungeon.floors) thicken_walls(tiles, layout.wall);
  tell_floors_the_legend(dungeon);
  return dungeon;
}

}  // namespace warren::detail
