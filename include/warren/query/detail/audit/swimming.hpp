// The part of the audit that swims and flies: no lake may join what a lock keeps apart.
#pragma once

#include "warren/query/detail/audit/survey.hpp"
#include "warren/query/detail/zones.hpp"

namespace warren::detail {

class Swimmer {
 public:
  Swimmer(const Dungeon& dungeon, Survey& survey)
      : dungeon_(dungeon), graph_(dungeon.graph), survey_(survey) {}

  void run() {
    const TileTest liquid = TileTest::liquid(dungeon_.legend);
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor) {
      const Grid<Tile>& tiles = tiles_on(dungeon_, floor);
      for (Position at = {0, 0, floor}; at.y < tiles.height(); ++at.y) {
        const Tile* const row = tiles.row(at.y).data();
        for (at.x = 0; at.x < tiles.width(); ++at.x) {
          if (liquid(row[at.x]) && !survey_[at].walked) cross_lake(at, liquid);
        }
      }
    }
  }

 private:
  // Rooms, and after them the corridors of links that are not plain. A set's least member is a room
  // if it has one.
  void begin() {
    parts_ = DisjointSets(graph_.rooms.size() + graph_.links.size());
    for (const Link& link : graph_.links) {
      if (is_plain(link)) parts_.join(link.from, link.to);
    }
    begun_ = true;
  }

  [[nodiscard]] std::uint32_t part_of(Survey::Cell cell) const {
    if (cell.ground == Ground::room) return cell.owner;
    if (cell.ground < Ground::corridor) return no_room;
    if (is_plain(graph_.links[cell.owner])) return graph_.links[cell.owner].from;
    return cell.ground == Ground::door ? no_room : to_u32(graph_.rooms.size()) + cell.owner;
  }

  void cross_lake(Position first, const TileTest& liquid) {
    if (!begun_) begin();
    std::uint32_t shore = no_room;
    survey_[first].walked = true;
    survey_.flood<true>(first, [&](Position at, Survey::Cell& cell) {
      if (cell.ground == Ground::solid) {
        if (cell.walked || !liquid(dungeon_.tile(at))) return false;
        cell.walked = true;
        return true;
      }
      const std::uint32_t part = part_of(cell);
      if (part == no_room || part == shore) return false;
      if (shore == no_room) shore = part;
      const std::uint32_t one = parts_.find(shore);
      const std::uint32_t other = parts_.find(part);
      if (parts_.join(one, other) && greater(one, other) < graph_.rooms.size()) {
        survey_.report(FaultKind::lake_joins_rooms, at,
                       {"a swimmer or a flier gets round a lock, between rooms ",
                        graph_.label(shore < graph_.rooms.size() ? shore : one), " and ",
                        graph_.label(part < graph_.rooms.size() ? part : other), ","});
      }
      return false;
    });
  }

  const Dungeon& dungeon_;
  const Graph& graph_;
  Survey& survey_;
  DisjointSets parts_ = DisjointSets(0);
  bool begun_ = false;
};

}  // namespace warren::detail
