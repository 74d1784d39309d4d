// The links whose doors the game may shut, and how each is surely crossed.
//
// Everything else is worked out with these doors shut, and never leans on them, so it holds however
// they stand. A gate joins one place on each side:
//
//     ...#######...
//     ...D.....D...     D: its doors, with its corridor between
//     ..aD.....Db..     a, b: its two ends
//     #############
#pragma once

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/sort.hpp"
#include "warren/query/detail/jumps/footings.hpp"
#include "warren/query/detail/jumps/stage.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail::side {

// A link of kind arch that needs only abilities is never shut: its own tiles take them.
inline bool is_ability_gate(const Graph& graph, const Gravity& gravity, const Link& link) {
  bool all = link.kind == LinkKind::arch && link.needs.count > 0 && !link.one_way &&
             link.key == Name::none && link.toggle == Name::none && link.terms.count == 0;
  for (const Name item : graph.needs_of(link)) {
    bool known = false;
    for (const Ability& ability : gravity.abilities)
      known = known || ability.item == graph.names[item];
    all = all && known;
  }
  return all;
}

// Each array is by end: 0 on the side of the link's `from`, and 1 on that of its `to`.
struct Gate {
  LinkId link = no_link;
  std::array<Node, 2> ends = {nothing, nothing};
  std::array<int, 2> cells = {};
  std::array<List<SideMove>, 2> crossings = {};  // From that end. Empty unless it is sure.
  std::array<bool, 2> entered = {};              // Whether any flight may enter it from that side.
  List<Stuff> open = {};                         // By door.
  List<int> inner = {};                          // The places between its ends.
  int holds_at = 0;  // If not 0, a place inside from which neither end is surely reached.
};

class Gates {
 public:
  // Shuts them.
  Gates(const Dungeon& dungeon, Stage& stage)
      : graph_(dungeon.graph), stage_(stage), map_(stage.map), zones_(graph_.rooms.size()) {
    rooms_.assign(to_size(map_.cells()), no_room);
    inside_.assign(to_size(map_.cells()), nothing);
    for (int floor = 0; floor < to_int(dungeon.floors.size()); ++floor) {
      const Grid<RoomId> rooms = room_map(dungeon, floor);
      for (const Point at : points_in(rooms.size()))
        rooms_[stage.cell(on_floor(at, floor))] = rooms[at];
    }
    for (LinkId id = 0; id < graph_.links.size(); ++id) {
      const Link& link = graph_.links[id];
      if (!may_shut(link, *dungeon.gravity)) {
        zones_.join(link.from, link.to);
        continue;
      }
      all.push_back({id});
      for (const Door& door : link.jumps() ? std::span<const Door>() : graph_.doors_of(link)) {
        all.back().open.push_back(map_.stuff(stage.cell(door.at)));
        inside_[stage.cell(door.at)] = to_u32(all.size() - 1);
      }
    }
    claim_corridors();
    for (std::uint32_t gate = 0; gate < all.size(); ++gate) set_open(gate, false);
  }

  // Returns the doors, as they have changed.
  std::span<const Door> set_open(std::uint32_t gate, bool open) {
    const Link& link = graph_.links[all[gate].link];
    const std::span<const Door> doors = graph_.doors_of(link).first(all[gate].open.size());
    for (std::size_t i = 0; i < doors.size(); ++i) {
      const Stuff own = all[gate].open[i];
      const bool hole = is_hole(link, doors[i]);
      const Stuff shut = own == Stuff::ladder ? Stuff::shut_ladder
                         : hole               ? Stuff::gulf
                                              : Stuff::shut;
      map_.change(stage_.cell(doors[i].at), open || own == Stuff::solid ? own : shut);
    }
    return doors;
  }

  // Nothing ever shuts a plain drop from above.
  [[nodiscard]] bool is_hole(const Link& link, const Door& door) const {
    return link.one_way && !link.locked() && link.kind == LinkKind::drop &&
           door.faces == Side::south && !has_shutter(link);
  }

  // The gate whose door or corridor the body is in, or `nothing`.
  [[nodiscard]] std::uint32_t around(int cell) const {
    return lesser(inside_[cell], inside_[cell - (map_.height() - 1) * map_.down()]);
  }
  // A corridor counts as of its link's `from`.
  [[nodiscard]] RoomId room_at(int cell) const { return rooms_[cell]; }

  // Of a cell outside it.
  std::size_t side_of(std::uint32_t gate, int cell) {
    const Link& link = graph_.links[all[gate].link];
    const RoomId room = rooms_[cell];
    if (room != no_room && link.from != link.to) {
      const bool parted = zones_.find(link.from) != zones_.find(link.to);
      for (const RoomId end : {link.from, link.to}) {
        if (parted ? zones_.find(room) == zones_.find(end) : room == end)
          return end == link.from ? 0 : 1;
      }
    }
    const Point at = stage_.position(cell).point();
    const Door* nearest = nullptr;
    for (const Door& door : graph_.doors_of(link)) {
      if (nearest == nullptr || manhattan(door.at.point(), at) < manhattan(nearest->at.point(), at))
        nearest = &door;
    }
    return dot(at - nearest->at.point(), direction(nearest->faces)) < 0 ? 0 : 1;
  }

  // Finds its ends and crossings. `jumps` is whether a crossing may jump, or drift as it falls.
  void cross(std::uint32_t gate, SureMoves& moves, const Footings& footings, bool jumps) {
    Gate& own = all[gate];
    const std::span<const Door> doors = set_open(gate, true);
    const List<int> others = entries_of(gate, doors, footings);
    List<int> steps = doorsteps_among(others, gate, doors, moves);
    if (steps.size() > 1 && is_hole(graph_.links[own.link], doors[0]))
      put_nearest_first(steps, gate, moves);
    List<int> entries = steps;
    for (const int entry : others) {
      if (!is_among(entry, steps)) entries.push_back(entry);
    }
    own.inner.erase_if([&](int cell) { return !map_.is_place(cell); });
    sort_unique(own.inner);
    const auto leaves = [&](int cell) {
      return around(cell) != gate && footings.of(cell) != nothing;
    };
    const auto way = [&](int from, auto arrived) {
      return find_way(gate, moves, jumps, from, arrived);
    };
    const bool one_way = graph_.links[own.link].one_way;
    for (const int entry : entries) {
      const std::size_t side = side_of(gate, entry);
      if (one_way && side == 1) continue;
      const auto beyond = [&](int cell) { return leaves(cell) && side_of(gate, cell) != side; };
      List<SideMove> there =
          way(entry, [&](int cell) { return is_among(cell, steps) && beyond(cell); });
      if (there.empty())
        there = way(entry, [&](int cell) { return is_among(cell, entries) && beyond(cell); });
      if (there.empty()) there = way(entry, beyond);
      if (there.empty()) continue;
      const int exit = stage_.cell(there.back().to);
      List<SideMove> back =
          one_way ? List<SideMove>() : way(exit, [&](int cell) { return cell == entry; });
      if (back.empty() && own.ends[0] != nothing) continue;
      own.cells[side] = entry;
      own.cells[1 - side] = exit;
      own.ends = {footings.of(own.cells[0]), footings.of(own.cells[1])};
      own.crossings[side] = std::move(there);
      own.crossings[1 - side] = std::move(back);
      if (one_way || !own.crossings[1 - side].empty()) break;
    }
    for (const int cell : own.inner) {
      const auto out = [&](int at) {
        return at == own.cells[1] || (at == own.cells[0] && !one_way);
      };
      if (own.holds_at == 0 && own.ends[0] != nothing && way(cell, out).empty())
        own.holds_at = cell;
    }
    set_open(gate, false);
  }

  // Sure moves from a place inside to one end, if there are any.
  List<SideMove> way_out(std::uint32_t gate, SureMoves& moves, bool jumps, int from,
                         std::size_t side) {
    set_open(gate, true);
    List<SideMove> way =
        find_way(gate, moves, jumps, from, [&](int cell) { return cell == all[gate].cells[side]; });
    set_open(gate, false);
    return way;
  }

  List<Gate> all;

 private:
  [[nodiscard]] bool has_shutter(const Link& link) const {
    return graph_.rooms[link.from].shutter != Shutter::none ||
           graph_.rooms[link.to].shutter != Shutter::none;
  }

  [[nodiscard]] bool may_shut(const Link& link, const Gravity& gravity) const {
    if (link.doors.count == 0 || is_ability_gate(graph_, gravity, link)) return false;
    return link.locked() || link.one_way || link.jumps() || link.kind == LinkKind::secret ||
           has_shutter(link);
  }

  void claim_corridors() {
    for (const Link& link : graph_.links) {
      for (const Door& door : link.jumps() ? std::span<const Door>() : graph_.doors_of(link))
        rooms_[stage_.cell(door.at)] = link.from;
    }
    for (const Link& link : graph_.links) {
      if (link.jumps() || link.doors.count == 0) continue;
      List<int> cells;
      for (const Door& door : graph_.doors_of(link)) cells.push_back(stage_.cell(door.at));
      const std::uint32_t gate = inside_[cells[0]];
      breadth_first(cells, [&](int cell) {
        // What lies behind a door within one room, as in a sketch, is more of that room.
        if (link.from == link.to) return;
        for (const int next : {cell - map_.down(), cell + 1, cell + map_.down(), cell - 1}) {
          const Stuff stuff = map_.stuff(next);
          if (rooms_[next] != no_room || stuff == Stuff::solid || stuff == Stuff::gulf) continue;
          rooms_[next] = link.from;
          inside_[next] = gate;
          cells.push_back(next);
        }
      });
      for (std::size_t i = 0; gate != nothing && i < cells.size(); ++i) {
        for (int row = 0; row < map_.height(); ++row)
          all[gate].inner.push_back(cells[i] + row * map_.down());
      }
    }
  }

  // The places outside from which one move may lead in: beside a door, under it, or by the open
  // column above it.
  List<int> entries_of(std::uint32_t gate, std::span<const Door> doors,
                       const Footings& footings) const {
    List<int> entries;
    const int down = map_.down();
    for (const Door& door : doors) {
      const int first = stage_.cell(door.at);
      int cell = first + map_.height() * down;
      do {
        for (const int each : {cell, cell - 1, cell + 1}) {
          if (around(each) != gate && footings.of(each) != nothing && map_.holds(each) &&
              !is_among(each, entries))
            entries.push_back(each);
        }
        cell -= down;
      } while (cell >= first - down || (map_.clear(cell) && !map_.stands(cell + down)));
    }
    return entries;
  }

  // Those at the foot of a door in a wall, in line with a ladder through a floor, or on the rim of
  // a hole that has a safe landing. They make the best ends, since a room may have no sure way to
  // some other ledge by its door.
  List<int> doorsteps_among(const List<int>& entries, std::uint32_t gate,
                            std::span<const Door> doors, SureMoves& moves) const {
    List<int> steps;
    List<int> landings;
    const auto offer = [&](int step) {
      if (is_among(step, entries) && !is_among(step, steps)) steps.push_back(step);
    };
    const int down = map_.down();
    for (const Door& door : doors) {
      const int cell = stage_.cell(door.at);
      if (direction(door.faces).y == 0) {
        if (inside_[cell + down] == gate) continue;
        offer(cell - 1);
        offer(cell + 1);
      } else if (map_.stuff(cell) == Stuff::ladder) {
        offer(cell - down);
        offer(cell + map_.height() * down);
      } else if (is_hole(graph_.links[all[gate].link], door) && map_.clear(cell)) {
        landings.push_back(map_.rest(cell));
      }
    }
    for (const int entry : landings.empty() ? View<const int>() : View<const int>(entries)) {
      if (entry > stage_.cell(doors[0].at)) continue;  // It is below the hole.
      for (const SureMoves::Found& move : moves.from(entry)) {
        if (move.kind == SideMoveKind::fall && is_among(move.to, landings)) offer(entry);
      }
    }
    return steps;
  }

  // A hole may part its room, so it is taken from the rim to which sure moves first lead from the
  // room's `at`. It must be open, and is left so.
  void put_nearest_first(List<int>& rims, std::uint32_t gate, SureMoves& moves) {
    constexpr std::size_t most_places = 2'000;
    const RoomId room = graph_.links[all[gate].link].from;
    List<int> order(1, map_.rest(stage_.cell(graph_.rooms[room].at)));
    if (!map_.holds(order[0])) return;
    if (seen_by_.empty()) seen_by_.assign(rooms_.size(), nothing);
    set_open(gate, false);
    breadth_first(order, [&](int cell) {
      const bool found = is_among(cell, rims);
      if (found) std::swap(rims[0], rims[index_of(cell, rims)]);
      if (found || order.size() > most_places) return true;
      for (const SureMoves::Found& move : moves.from(cell)) {
        if (rooms_[move.to] == room && std::exchange(seen_by_[move.to], gate) != gate)
          order.push_back(move.to);
      }
      return false;
    });
    set_open(gate, true);
  }

  // The fewest sure moves from `from` to a cell that passes the test, by way of its inside alone.
  template <class Arrived>
  List<SideMove> find_way(std::uint32_t gate, SureMoves& moves, bool jumps, int from,
                          Arrived arrived) {
    struct Reached {
      int cell;
      std::size_t before;
      SideMove move;
    };
    // A move that can be made with it shut does not cross it.
    List<int> past;
    if (around(from) != gate) {
      set_open(gate, false);
      for (const SureMoves::Found& move : moves.from(from)) past.push_back(move.to);
      set_open(gate, true);
    }
    const List<int>& inner = all[gate].inner;
    List<bool> seen(inner.size());
    List<Reached> order(1, {from, 0, {}});
    for (std::size_t i = 0; i < order.size(); ++i) {
      const int cell = order[i].cell;
      for (const auto& [to, kind, rise] : moves.from(cell)) {
        const bool drifts = gap(to % map_.down(), cell % map_.down()) > 1;
        if (!jumps && (kind >= SideMoveKind::jump || drifts)) continue;
        const bool within = around(to) == gate;
        if (i == 0 && !within && is_among(to, past)) continue;
        if (within ? std::exchange(seen[index_of(to, inner)], true) : !arrived(to)) continue;
        order.push_back({to, i, {kind, stage_.position(cell), stage_.position(to), rise}});
        if (within) continue;
        List<SideMove> way;
        for (std::size_t at = order.size() - 1; at > 0; at = order[at].before)
          way.push_back(order[at].move);
        for (std::size_t at = 0; at < way.size() / 2; ++at)
          std::swap(way[at], way[way.size() - 1 - at]);
        return way;
      }
    }
    return {};
  }

  const Graph& graph_;
  const Stage& stage_;
  Terrain& map_;
  DisjointSets zones_;  // Rooms that no gate keeps apart.
  List<RoomId> rooms_;  // By cell.
  List<std::uint32_t> inside_;
  List<std::uint32_t> seen_by_;  // By cell: the last gate whose search came there.
};

}  // namespace warren::detail::side
