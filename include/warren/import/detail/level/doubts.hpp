// The last step of reading a level: all that stands between its graph and a verdict.
//
// What may be a wall is a *suspect*. A tree in a field changes no verdict whether or not it is
// solid, so a suspect is doubted only if it parts a room's doors, keys and ends from each other.
#pragma once

#include <set>

#include "warren/import/detail/level/clues.hpp"
#include "warren/import/detail/level/floor_plan.hpp"
#include "warren/import/detail/level/side_suspects.hpp"
#include "warren/locks/detail/advice.hpp"
#include "warren/query/path.hpp"
#include "warren/recipes/detail/as_built.hpp"
#include "warren/recipes/solve_dungeon.hpp"

namespace warren::detail {

class Doubter {
 public:
  Doubter(DrawnLevel& level, const LevelPlan& plan, const Mapping& mapping)
      : level_(level),
        plan_(plan),
        mapping_(mapping),
        dungeon_(level.document.dungeon),
        graph_(dungeon_.graph) {}

  void doubt() {
    if (dungeon_.gravity) try_suspects_as_solid(level_, [&](auto... what) { blame(what...); });
    for (const auto& entry : level_.suspects) try_suspects(entry.first, entry.second);
    for (const auto& [at, cause] : level_.lock_like_tiles) {
      const DrawnDoor* const door = plan_.object_at(at);
      if (dungeon_.walkable(at) && (door == nullptr || door->lock.plain())) blame(cause, at);
    }
    for (const auto& [object, tiles] : level_.of_one_room) try_sides(object, tiles);
    find_idle_things();
    look_for_any_wall();
    for (const Fault& fault : level_.document.faults)
      graph_.doubts.push_back({DoubtKind::tiles, fault.at, fault.message});
    if (dungeon_.gravity) {
      return graph_.doubts.push_back(
          {DoubtKind::gravity, graph_.rooms[graph_.start].at,
           "the level is in side view, so its graph alone cannot be judged"});
    }
    const std::size_t first = graph_.doubts.size();
    add_doubts_of_tiles(dungeon_, graph_.doubts);
    for (std::size_t i = first; i < graph_.doubts.size(); ++i)
      reword(level_.document, graph_.doubts[i].at, graph_.doubts[i].message);
    if (graph_.doubts.empty()) try_passing_the_goal();
  }

 private:
  void blame(std::uint32_t cause, Position at, DoubtKind kind = DoubtKind::unread_barrier) {
    const auto& [what, cure] = level_.causes[cause - 1];
    if (blamed_.insert(what).second) level_.doubt(kind, at, {what}, cure);
  }

  void try_sides(const EditorObject* object, const std::vector<Position>& tiles) {
    const auto is_elsewhere = [&](Position at) {
      return plan_.place_at(at) != no_place && plan_.place_at(at) != plan_.place_at(tiles[0]);
    };
    if (std::any_of(tiles.begin(), tiles.end(), is_elsewhere))
      level_.doubt(DoubtKind::unread_way, tiles[0],
                   {object != nullptr ? described(*object) : "a passage's end",
                    " is on a wall between two rooms; it is"},
                   R"(; give it "faces", the way that the player looks to use it)");
  }

  void try_suspects(int floor, const Grid<std::uint32_t>& suspects) {
    Grid<bool> blocked(suspects.size());
    for (const Marker& marker : dungeon_.markers) {
      if (marker.blocks && marker.at.floor == floor) blocked.fill(marker.area(), true);
    }
    const auto is_free = [&](Point at) {
      return plan_.place_at(on_floor(at, floor)) != no_place && !blocked[at];
    };
    const Neighbours steps = dungeon_.moves == 8 ? Neighbours::eight : Neighbours::four;
    const Regions parts = find_regions(
        map_of(suspects.size(), [&](Point at) { return is_free(at) && suspects[at] == 0; }),
        {steps});
    std::vector<std::optional<Point>> firsts(plan_.places.size());
    int searches = 20;
    // The player must get there from the first such tile of its place.
    const auto reach = [&](Position at) {
      if (at.floor != floor || !is_free(at.point())) return;
      std::optional<Point>& first = firsts[plan_.place_at(at)];
      if (suspects[at.point()] != 0) {
        if (!level_.underfoot.contains(suspects[at.point()]))
          return blame(suspects[at.point()], at);
        std::vector<Point> off = floor_beside(suspects, at);
        std::erase_if(off, [&](Point each) { return parts[each] == no_region; });
        const auto joins = [&](Point each) { return first && parts[each] == parts[*first]; };
        if (off.empty() || std::any_of(off.begin(), off.end(), joins)) return;
        const auto smaller = [&](Point a, Point b) {
          return parts.list[to_size(parts[a])].tiles < parts.list[to_size(parts[b])].tiles;
        };
        at = on_floor(*std::max_element(off.begin(), off.end(), smaller), floor);
      }
      if (!first) first = at.point();
      if (parts[*first] == parts[at.point()] || searches-- <= 0) return;
      for (const Point on :
           find_path(map_of(suspects.size(), is_free), *first, at.point(), {steps}).tiles()) {
        if (suspects[on] != 0) return blame(suspects[on], on_floor(on, floor));
      }
    };
    for (const LevelGate& gate : plan_.gates) {
      for (const Door& door : gate.doors) {
        if (door.at.floor == floor && suspects[door.at.point()] != 0 && !gate.jumps())
          blame(suspects[door.at.point()], door.at);
      }
      reach(gate.near_tile);
      reach(gate.far_tile);
    }
    for (const Marker& marker : dungeon_.markers) {
      if (!is_spawn(marker.kind)) reach(marker.at);
    }
    for (const Position start : level_.other_starts) reach(start);
  }

  // Where a player who is on a passage can step off it.
  [[nodiscard]] std::vector<Point> floor_beside(const Grid<std::uint32_t>& suspects,
                                                Position from) const {
    constexpr std::size_t most_tiles = 400;
    std::vector<Point> order = {from.point()};
    flood(order, [&](Point next, Point last) {
      return suspects[last] == suspects[from.point()] && order.size() < most_tiles &&
             plan_.place_at(on_floor(next, from.floor)) == plan_.place_at(from) &&
             !is_among(next, order);
    });
    std::erase_if(order, [&](Point at) { return suspects[at] != 0; });
    return order;
  }

  // If there is none, the walls are likely to be among the art.
  void look_for_any_wall() {
    if (!level_.mere_art) return;
    for (const Grid<Tile>& floor : dungeon_.floors) {
      for (const Tile tile : floor.cells()) {
        if (tile != Tile::edge && !dungeon_.legend.walkable(tile)) return;
      }
    }
    const auto [at, layer] = *level_.mere_art;
    level_.doubt(DoubtKind::unread_barrier, at,
                 {"no tile is a wall, and nothing explains the layer ", in_quotes(layer)},
                 R"(; name the walls in the mapping's "layers" or "tiles")" + if_harmless(layer));
  }

  // Where an export has one, its designer's graph had too.
  void find_idle_things() {
    Marks named = things_that_links_name(graph_);
    const List<std::string_view> moving =
        dungeon_.gravity ? side::moving_items(*dungeon_.gravity) : List<std::string_view>();
    for (const DrawnMarker& drawn : level_.markers) {
      const Marker& marker = drawn.marker;
      if (marker.kind < MarkerKind::key || marker.kind > MarkerKind::lever || !drawn.room.empty())
        continue;
      const std::string_view name = graph_.names[marker.name];
      const std::size_t kind = to_size(marker.kind) - to_size(MarkerKind::key);
      if (mapping_.is_harmless(name) || mapping_.is_harmless(drawn.object->type) ||
          (marker.kind == MarkerKind::item && is_among(name, moving)) ||
          !named.add(3 * to_size(marker.name) + kind))
        continue;
      level_.doubt(DoubtKind::unread_barrier, marker.at,
                   {"no door asks for the ", marker_words[marker.kind], " ", in_quotes(name)},
                   say({"; name it in a door's property ", words("key", "needs", "toggle")[kind],
                        dungeon_.gravity && marker.kind == MarkerKind::item
                            ? R"(, or under "abilities" in the mapping's "gravity")"
                            : "",
                        if_harmless(name)}));
    }
  }

  // In a graph, to enter a goal's room wins. But rooms here are Warren's own reading of the floor,
  // and the player wins on the goal's tile, which they may walk past.
  void try_passing_the_goal() {
    if (dungeon_.window || !has_more_than_a_way_in()) return;
    Graph passing = graph_;
    for (RoomId& goal : passing.goals) {
      const RoomId room = std::exchange(goal, passing.add_room({}));
      passing.add_link({.from = room, .to = goal});
    }
    for (const bool warp : {false, true}) {
      const auto is_safe = [&](const Graph& graph) {
        const Result<SolveReport> report = solve(graph, {.warp_to_start = warp, .steps = false});
        return report && report->verdict == Verdict::safe;
      };
      if (is_safe(passing) || !is_safe(graph_)) continue;
      return level_.doubt(DoubtKind::tiles, dungeon_.find(MarkerKind::goal)->at,
                          {"the player may get stuck after walking past the goal"},
                          "; give the goal a room of its own, behind a door");
    }
  }

  // Otherwise the player can only go back to where they have been.
  [[nodiscard]] bool has_more_than_a_way_in() const {
    const RoomId goal = graph_.goals[0];
    int ways =
        graph_.goals.size() > 1 || goal == graph_.start || !graph_.things_in(goal).empty() ? 2 : 0;
    for (const Link& link : graph_.links) {
      if (link.from == goal || link.to == goal) ++ways;
    }
    return ways > 1;
  }

  DrawnLevel& level_;
  const LevelPlan& plan_;
  const Mapping& mapping_;
  Dungeon& dungeon_;
  Graph& graph_;
  std::set<std::string> blamed_;
};

}  // namespace warren::detail
