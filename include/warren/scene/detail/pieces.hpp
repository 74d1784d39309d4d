#pragma once

#include "warren/core/detail/message.hpp"
#include "warren/model/validate.hpp"
#include "warren/scene/detail/links.hpp"
#include "warren/scene/detail/shell.hpp"

namespace warren {

WARREN_API Result<ScenePieces> pieces_of(const Dungeon& dungeon, const PieceOptions& options) {
  using namespace detail;
  using namespace building;
  Result<void> ok = in_range({{"run", options.run, range::stair_run},
                              {"the style of walls", to_int(options.walls), 0, 2}});
  if (ok) ok = validate(dungeon);
  if (ok && dungeon.gravity)
    ok = malformed(
        {"the level is in side view, and a 3D scene is built from a map that is seen from above"});
  if (!ok) return ok.error();
  const Graph& graph = dungeon.graph;
  const int floors = to_int(dungeon.floors.size());
  List<Storey> storeys;
  std::size_t tiles = 0;
  for (int floor = 0; floor < floors; ++floor) {
    storeys.push_back(Storey(dungeon, floor));
    for (const Tile tile : tiles_on(dungeon, floor).cells()) tiles += tile != Tile::edge ? 1 : 0;
  }
  note_links_and_markers(dungeon, storeys);
  for (int floor = 0; floor < floors; ++floor) {
    sink_bridges(dungeon.legend, storeys[floor]);
    close_shell(dungeon, floor, storeys[floor]);
  }
  spread_rooms(graph, storeys);

  ScenePieces scene;
  scene.pieces.reserve(tiles * (options.walls == WallStyle::fill ? 2 : 3) + dungeon.markers.size());
  Fittings fittings(dungeon, storeys, scene);
  for (LinkId id = 0; id < graph.links.size(); ++id) fittings.add_link(id, options.run);
  List<Grid<LinkId>> secrets(storeys.size());
  for (const ScenePiece& piece : scene.pieces) {
    if (piece.role != PieceRole::secret) continue;
    Grid<LinkId>& links = secrets[piece.at.floor];
    if (links.bounds().empty()) links.reset(tiles_on(dungeon, piece.at.floor).size(), no_link);
    links.fill(rect_at(piece.at.point(), piece.size), piece.link);
  }
  for (std::uint32_t index = 0; index < dungeon.markers.size(); ++index) fittings.add_marker(index);
  for (int floor = 0; floor < floors; ++floor) {
    Shell shell(storeys[floor], floor, options.walls, secrets[floor], scene);
    shell.add_pieces();
    shell.add_colliders();
  }
  return scene;
}

WARREN_API std::string_view name_of(PieceRole role) {
  return role <= PieceRole::hung ? detail::building::role_words[role] : "";
}

WARREN_API std::string_view name_of(ColliderKind kind) {
  return kind <= ColliderKind::hatch ? detail::building::collider_words[kind] : "";
}

}  // namespace warren
