// Lays zones side by side, and bridges the borders between them.
#pragma once

#include "warren/carve/detail/zones/merging.hpp"
#include "warren/carve/join_zones.hpp"
#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/random.hpp"
#include "warren/model/detail/pace_tree.hpp"

namespace warren::detail {

// Two zones that a corridor could join.
struct Border {
  std::uint32_t from;
  std::uint32_t to;
  Side side;
};

// Neighbours in a row, and the unpinned zones of one row paired off with those of the next.
inline Result<List<Border>> list_borders(View<const MapZone> zones) {
  List<Border> borders;
  borders.reserve(3 * zones.size());
  Range above;
  for (std::uint32_t first = 0, end = 0, row = 0; first < zones.size(); first = end, ++row) {
    if (zones[first].row != to_int(row)) {
      return malformed({"zone ", first, " has row ", zones[first].row,
                        "; zones must be in reading order, and the next row is ", row});
    }
    Range open;
    for (; end < zones.size() && zones[end].row == zones[first].row; ++end) {
      if (end > first) borders.push_back({end - 1, end, Side::east});
      if (!zones[end].doorways.empty()) continue;
      if (open.count == 0) open.first = end;
      ++open.count;
    }
    for (std::uint32_t i = first; i < end; ++i) {
      if (zones[i].doorways.empty() || (open.count > 0 && (i == first || i == end - 1))) continue;
      return malformed({"zone ", i, " is pinned, so it must be at an end of a row that has ",
                        "an unpinned zone"});
    }
    const std::uint64_t pairs = above.count > 0 ? greater(above.count, open.count) : 0;
    for (std::uint64_t i = 0; i < pairs; ++i) {
      borders.push_back({above.first + to_u32(i * above.count / pairs),
                         open.first + to_u32(i * open.count / pairs), Side::south});
    }
    above = open;
  }
  return borders;
}

// A spanning tree by Kruskal's method, and then loops.
template <RandomEngine Engine>
Result<void> bridge_zones(Dungeon& map, View<Plot> plots, View<Border> borders, int loops,
                          Random<Engine>& random) {
  Bridges bridges(map);
  DisjointSets groups(plots.size());
  random.shuffle(borders);
  for (const bool spare : {false, true}) {
    for (const auto [from, to, side] : borders) {
      if (spare ? !random.chance(loops) : groups.find(from) == groups.find(to)) continue;
      if (bridges.join(plots[from], plots[to], side, random.between(15, 85))) groups.join(from, to);
    }
  }
  for (std::uint32_t zone = 0; zone < plots.size(); ++zone) {
    if (groups.find(zone) == 0) continue;
    return fail(ErrorCode::does_not_fit, {"no corridor can reach zone ", zone,
                                          "; the zones need room floor that faces their sides"});
  }
  return {};
}

// The farthest normal room that no other lies behind, unless that is under half way out. Play ends
// at the goal, so a room behind it would be lost. It uses up the tree's links.
inline RoomId far_room(const Graph& graph, Tree& tree) {
  const int deepest = tree.nodes[tree.order.back()].depth;
  for (std::size_t i = tree.order.size(); i-- > 1;) {
    const Tree::Node node = tree.nodes[tree.order[i]];
    if (node.link != no_link && 2 * node.depth >= deepest &&
        graph.rooms[tree.order[i]].role == Name::normal) {
      return tree.order[i];
    }
    tree.nodes[node.parent].link = no_link;  // Children come later in the order, so are seen first.
  }
  return tree.order.back();
}

// The first pinned start and the first pinned boss are the ends, where there are such.
inline void choose_ends(Graph& graph, RoomId usual_start) {
  graph.start = no_room;
  for (RoomId id = 0; id < graph.rooms.size(); ++id) {
    Name& role = graph.rooms[id].role;
    if (role == Name::boss && graph.goals.empty()) graph.goals.push_back(id);
    if (role == Name::start && graph.start != no_room) role = Name::normal;
    if (role == Name::start) graph.start = id;
  }
  if (graph.start == no_room) graph.start = usual_start;
  Tree tree = grow_tree(graph);
  if (graph.goals.empty()) graph.goals.push_back(far_room(graph, tree));
  pace_tree(graph, tree);
}

// There must be two zones or more, and each must be valid.
template <RandomEngine Engine>
Result<Dungeon> join_valid(View<const MapZone> zones, int loops, Seed seed) {
  Dungeon map;
  std::size_t rooms = 0;
  std::size_t links = 2 * zones.size();
  std::size_t doors = 2 * links;
  for (const MapZone& zone : zones) {
    rooms += zone.dungeon.graph.rooms.size();
    links += zone.dungeon.graph.links.size();
    doors += zone.dungeon.graph.doors.size();
    map.moves = greater(map.moves, zone.dungeon.moves);
    if (map.legend.custom.empty()) map.legend = zone.dungeon.legend;
    if (zone.dungeon.legend.custom.empty() || zone.dungeon.legend == map.legend) continue;
    return malformed({"two zones have different custom tiles; take templates from one set"});
  }
  if (rooms > max_rooms) {
    return fail(ErrorCode::too_large,
                {"the zones have ", rooms, " rooms; the most is ", max_rooms});
  }
  Result<List<Border>> borders = list_borders(zones);
  if (!borders) return borders.error();
  List<Plot> plots;
  plots.reserve(zones.size());
  const Result<Size> size = arrange(zones, plots);
  if (!size) return size.error();

  map.floors.emplace_back(*size);
  map.graph.rooms.reserve(rooms);
  map.graph.links.reserve(links);
  map.graph.doors.reserve(doors);
  for (std::size_t i = 0; i < zones.size(); ++i) copy_zone(zones[i].dungeon, plots[i], map);
  Random<Engine> random(stream(seed, Stream::zones).split(0));
  if (auto ok = bridge_zones(map, plots, *borders, loops, random); !ok) return ok.error();
  for (std::size_t i = 0; i < zones.size(); ++i) copy_markers(zones[i].dungeon, plots[i], map);
  const std::size_t first = plots[0].pinned() ? 1 : 0;
  choose_ends(map.graph, plots[first].first_room + zones[first].dungeon.graph.start);
  tell_floors_the_legend(map);
  return map;
}

}  // namespace warren::detail

namespace warren {

template <RandomEngine Engine>
Result<Dungeon> join_zones(std::vector<MapZone> zones, int loops, Seed seed) {
  const Result<void> ok =
      detail::in_range({{"loops", loops, detail::range::percent},
                        {"the number of zones", detail::to_int(zones.size()), 2, max_rooms}});
  if (!ok) return ok.error();
  for (std::size_t i = 0; i < zones.size(); ++i) {
    const Result<void> valid = detail::validate_zone(zones[i]);
    if (!valid) return detail::fail(valid.error().code, {"zone ", i, ": ", valid.error().message});
  }
  return detail::join_valid<Engine>(zones, loops, seed);
}

}  // namespace warren
