// The pieces close every room in, and the colliders keep the graph's word.
#include <doctest/doctest.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include <warren/core/detail/disjoint_sets.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"
#include "support/random_content.hpp"
#include "support/seeds.hpp"

namespace scene_pieces {

using namespace warren;
using support::value_of;

// Over all floors, with a ring round each.
struct Tiles {
  explicit Tiles(const Dungeon& dungeon)
      : size{dungeon.floors[0].width() + 2, dungeon.floors[0].height() + 2},
        count(detail::to_size(size.area()) * dungeon.floors.size()) {}

  [[nodiscard]] std::uint32_t of(Point at, int floor) const {
    return detail::to_u32((floor * size.height + at.y + 1) * size.width + at.x + 1);
  }

  Size size;
  std::size_t count;
};

std::vector<Dungeon> levels_to_build(int seed) {
  const PopulateOptions content = {
      .spawns = seed % 3 == 0 ? support::dense_spawns() : SpawnTables(), .furnish = seed % 2 == 0};
  const std::vector<support::ContentRecipe> recipes = support::content_recipes();
  return {
      value_of(recipes[detail::to_size(seed) % recipes.size()].make(content, seed)),
      value_of(
          seed % 4 < 2
              ? temple(
                    {.rooms = 24, .floors = 2, .items = {"hookshot", "bombs"}, .content = content},
                    seed)
              : delve({.size = Size{48, 32}, .floors = 2, .content = content, .secret_doors = 1},
                      seed))};
}

// A plain walk over the colliders alone. It may fly over barriers if `shut`, and falls down wells.
detail::DisjointSets walk(const Dungeon& dungeon, const ScenePieces& scene, bool shut) {
  const Tiles tiles(dungeon);
  std::vector<int> kinds(tiles.count);
  const auto bit = [](ColliderKind kind) { return 1 << detail::to_int(kind); };
  for (const Collider& each : scene.colliders) {
    for (const Point at : detail::points_in(each.area))
      kinds[tiles.of(at, each.floor)] |= bit(each.kind);
  }
  const int stops =
      bit(ColliderKind::wall) | bit(ColliderKind::barrier) |
      (shut ? bit(ColliderKind::door)
            : bit(ColliderKind::prop) | bit(ColliderKind::ramp) | bit(ColliderKind::hatch));
  detail::DisjointSets joined(tiles.count);
  for (int floor = 0; floor < detail::to_int(dungeon.floors.size()); ++floor) {
    for (const Point at : detail::points_in(dungeon.floors[0].size())) {
      const int here = kinds[tiles.of(at, floor)];
      if (here == 0 || (here & stops) != 0) continue;
      REQUIRE((here & (bit(ColliderKind::ground) | bit(ColliderKind::hatch))) != 0);
      REQUIRE((here & (bit(ColliderKind::ceiling) | bit(ColliderKind::ramp))) != 0);
      for (std::size_t way = 0; way < 8; way += shut ? 1 : 2) {
        const std::uint32_t next = tiles.of(at + all_directions[way], floor);
        REQUIRE(kinds[next] != 0);
        if ((kinds[next] & stops) == 0) joined.join(tiles.of(at, floor), next);
      }
    }
  }
  for (const Collider& each : shut ? std::vector<Collider>() : scene.colliders) {
    if (each.kind != ColliderKind::ramp) continue;
    const Point way = direction(static_cast<Side>(each.turn));
    Point foot = each.area.corner();
    Point head = foot;
    while (each.area.contains(foot)) foot = foot - way;
    while (each.area.contains(head)) head = head + way;
    joined.join(tiles.of(foot, each.floor), tiles.of(head, each.floor - 1));
  }
  return joined;
}

TEST_CASE("the colliders reach all floor with the doors open, and join no rooms with them shut") {
  std::map<int, int> runs;
  for (int seed = 0; seed < support::seed_count(12); ++seed) {
    CAPTURE(seed);
    for (const Dungeon& dungeon : levels_to_build(seed)) {
      const ScenePieces scene = value_of(pieces_of(dungeon, {.run = seed % 5 == 4 ? 4 : 2}));
      const Tiles tiles(dungeon);
      detail::DisjointSets shut = walk(dungeon, scene, true);
      std::map<std::uint32_t, RoomId> owners;
      for (RoomId id = 0; id < dungeon.graph.rooms.size(); ++id) {
        const Position at = dungeon.graph.rooms[id].at;
        REQUIRE(owners.emplace(shut.find(tiles.of(at.point(), at.floor)), id).second);
      }
      detail::DisjointSets open = walk(dungeon, scene, false);
      for (const ScenePiece& piece : scene.pieces) {
        if (piece.role == PieceRole::stairs) ++runs[detail::to_int(piece.size.area())];
        if (piece.role != PieceRole::ladder && piece.role != PieceRole::pad) continue;
        runs[0] += piece.role == PieceRole::ladder ? 1 : 0;
        const auto ends = dungeon.graph.doors_of(dungeon.graph.links[piece.link]);
        open.join(tiles.of(ends[0].at.point(), ends[0].at.floor),
                  tiles.of(ends[1].at.point(), ends[1].at.floor));
      }
      const auto part = [&](Position at) { return open.find(tiles.of(at.point(), at.floor)); };
      for (const Marker& marker : dungeon.markers) {
        if (!detail::is_spawn(marker.kind) && !dungeon.window)
          REQUIRE(part(marker.at) == part(dungeon.markers[0].at));
      }
      for (const Link& link : dungeon.graph.links) {
        if (!link.jumps() && !dungeon.window)
          REQUIRE(part(dungeon.graph.doors_of(link)[0].at) == part(dungeon.markers[0].at));
      }
    }
  }
  MESSAGE("ladders: ", runs[0], "; runs of 1: ", runs[1],
          "; longer: ", runs[2] + runs[3] + runs[4]);
  CHECK(runs[2] > 5 * (runs[0] + runs[1]));
}

TEST_CASE("each style has a wall wherever the map has one, and each tile one floor") {
  for (int seed = 0; seed < support::seed_count(4); ++seed) {
    CAPTURE(seed);
    for (const Dungeon& dungeon : levels_to_build(seed)) {
      const Tiles tiles(dungeon);
      std::map<PieceRole, std::vector<int>> has;
      for (const WallStyle style : {WallStyle::fill, WallStyle::edge, WallStyle::line}) {
        for (const ScenePiece& piece : value_of(pieces_of(dungeon, {style})).pieces) {
          const bool joint = piece.role >= PieceRole::post && piece.role <= PieceRole::cross;
          const bool base = piece.role == PieceRole::floor || piece.role == PieceRole::pit ||
                            piece.role == PieceRole::liquid;
          std::vector<int>& counts = has[joint  ? PieceRole::post
                                         : base ? PieceRole::floor
                                                : piece.role];
          counts.resize(tiles.count);
          counts[tiles.of(piece.at.point(), piece.at.floor)] +=
              piece.role == PieceRole::side ? 1 << piece.turn : 1;
        }
      }
      for (const Point at : detail::points_in(dungeon.floors[0].size())) {
        if (dungeon.floors[0][at] != Tile::floor) continue;
        const std::uint32_t index = tiles.of(at, 0);
        REQUIRE((has[PieceRole::floor][index] == 3 || dungeon.floors.size() > 1));
        for (const Side side : all_sides) {
          const Tile beside = dungeon.floors[0].get(at + direction(side));
          if (beside != Tile::wall && beside != Tile::secret_door && beside != Tile::floor)
            continue;
          const int wall = beside == Tile::floor ? 0 : 1;
          REQUIRE(has[PieceRole::wall][tiles.of(at + direction(side), 0)] == wall);
          REQUIRE(has[PieceRole::post][tiles.of(at + direction(side), 0)] == wall);
          REQUIRE((has[PieceRole::side][index] >> detail::to_int(side) & 1) == wall);
        }
      }
    }
  }
}

// Two rooms, and a locked door two tiles wide between them.
Dungeon two_cells() {
  Dungeon dungeon = {.floors = {Grid<Tile>({7, 4}, Tile::wall)}};
  dungeon.floors[0].fill({1, 1, 5, 2}, Tile::floor);
  dungeon.floors[0].fill({3, 1, 1, 2}, Tile::door);
  dungeon.graph.add_room({.bounds = {1, 1, 2, 2}, .at = {1, 1, 0}});
  dungeon.graph.add_room({.bounds = {4, 1, 2, 2}, .at = {4, 1, 0}});
  const std::vector<Door> doors = {{{3, 2, 0}, Side::east}, {{3, 1, 0}, Side::east}};
  dungeon.graph.add_link({0, 1, Name::small_key}, doors);
  dungeon.graph.goals = {1};
  dungeon.markers = {{.name = Name::crystal, .room = 0, .at = {0, 1, 0}, .facing = Side::east},
                     {.blocks = true, .room = 1, .at = {5, 1, 0}, .size = {1, 2}}};
  return dungeon;
}

TEST_CASE("a wide door is one piece, and each piece is turned as its role is described") {
  const ScenePieces scene = value_of(pieces_of(two_cells(), {WallStyle::line}));
  const auto at = [&](int x, int y) {
    std::string text;
    for (const ScenePiece& piece : scene.pieces) {
      if (piece.at == Position{x, y, 0} && piece.role != PieceRole::ceiling)
        text += detail::say(
            {name_of(piece.role), " ", piece.turn, piece.size.area() > 1 ? " long; " : "; "});
    }
    return text;
  };
  CHECK(at(3, 1) == "frame 1 long; gate 1 long; floor 0; ");
  CHECK(at(0, 0) == "quarter 1; corner 1; ");
  CHECK(at(3, 0) == "quarter 1; quarter 2; tee 2; ");
  CHECK(at(6, 2) == "quarter 2; quarter 3; straight 0; ");
  CHECK(at(1, 1) == "hung 3; floor 0; ");
  CHECK(at(5, 1) == "marker 1 long; floor 0; ");
  CHECK(scene.colliders.at(0) == Collider{ColliderKind::door, 1, {3, 1, 1, 2}, 0, 0});
  CHECK(scene.colliders.at(1) == Collider{ColliderKind::prop, 0, {5, 1, 1, 2}, 0, no_link, 1});
  CHECK(support::refused(pieces_of(two_cells(), {.run = 5}), "run is 5"));
}

}  // namespace scene_pieces
