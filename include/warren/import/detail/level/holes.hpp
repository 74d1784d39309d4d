// Finds where a designer has opened a way round a lock. The graph cannot show that, since it was
// made from the tiles as they are now; but the doors' objects still tell which rooms they kept
// apart.
#pragma once

#include <algorithm>
#include <map>

#include "warren/core/detail/breadth_first.hpp"
#include "warren/import/detail/level/graph.hpp"

namespace warren::detail {

class HoleFinder {
 public:
  HoleFinder(DrawnLevel& level, const LevelPlan& plan, const LevelGraph& graph)
      : level_(level),
        plan_(plan),
        graph_(graph),
        dungeon_(level.document.dungeon),
        explained_(plan.places.size()) {}

  void find() {
    for (const LevelGate& gate : plan_.gates) look_beside(gate);
    compare_with_export();
    try_both_sides();
  }

 private:
  // A tile that the export had in a room, and the zone of that: the rooms that no lock kept apart.
  struct Witness {
    Position at;
    std::string_view room;
    std::uint32_t zone;
  };

  void look_beside(const LevelGate& gate) {
    if (gate.in_a_corner)
      return level_.report(FaultKind::door_in_corner, gate.doors[0].at,
                           {"a diagonal step leads past the door in the corner"});
    if (gate.plain() || gate.jumps() || gate.object->shortcut) return;
    const bool round = plan_.place_at(gate.near_tile) == plan_.place_at(gate.far_tile);
    for (const Door& door : gate.doors) {
      for (const Side side : {clockwise(door.faces), opposite(clockwise(door.faces))}) {
        const Position hole = stepped(door.at, direction(side));
        if (plan_.place_at(hole) == no_place) continue;
        explained_[plan_.place_at(hole)] = true;
        level_.report(
            round ? FaultKind::rooms_joined : FaultKind::open_wall, hole,
            {"the lock at ", level_.cell_of(door.at),
             round ? " has a way round it, by the hole" : " has a hole beside it,"},
            R"(; if it is as wide as its gap, give it "fills": true, and if there is meant to be a way, "shortcut": true)");
      }
    }
  }

  // Whether the gate is where the export put it. A copy of its object may be anywhere.
  [[nodiscard]] bool is_original(const LevelGate& gate) const {
    return gate.object != nullptr && (level_.is_in(gate.object->from, gate.near_tile) ||
                                      level_.is_in(gate.object->to, gate.far_tile));
  }

  void compare_with_export() {
    DisjointSets zones(level_.rooms.size());
    const auto number = [&](std::string_view room) {
      return to_u32(level_.rooms_by_name.at(room));
    };
    const auto known = [&](std::string_view room) { return level_.rooms_by_name.contains(room); };
    for (const DrawnDoor& door : level_.doors) {
      if (door.lock.plain() && known(door.from) && known(door.to))
        zones.join(number(door.from), number(door.to));
    }
    const auto is_new = [&](const LevelGate& gate) { return gate.plain() && !is_original(gate); };
    DisjointSets joined = places_joined_by(plan_, is_new);
    std::map<std::uint32_t, std::vector<Witness>>
        seen;  // By set of places: the first of each zone.
    for (const LevelGate& gate : plan_.gates) {
      if (!is_original(gate)) continue;
      for (const auto& [at, room] : {std::pair(gate.near_tile, gate.object->from),
                                     std::pair(gate.far_tile, gate.object->to)}) {
        if (!known(room) || graph_.in_corridor(at) || (!gate.plain() && !level_.is_in(room, at)))
          continue;
        const Witness witness = {at, room, zones.find(number(room))};
        std::vector<Witness>& others = seen[joined.find(plan_.place_at(at))];
        if (full() || std::any_of(others.begin(), others.end(),
                                  [&](const Witness& each) { return each.zone == witness.zone; }))
          continue;
        others.push_back(witness);
        if (others.size() == 1 || explained_[plan_.place_at(at)]) continue;
        level_.report(FaultKind::rooms_joined, narrowest(at, others[0].at, is_new),
                      {"a lock has a way round it: room ", printable(others[0].room),
                       " joins room ", printable(room)});
      }
    }
  }

  // A lock that was placed by hand must at least part its own two sides, and so must each door of a
  // corridor.
  void try_both_sides() {
    const auto plain = [](const LevelGate& gate) { return gate.plain(); };
    DisjointSets zones = places_joined_by(plan_, plain);
    const auto side = [&](Position at) { return plan_.place_at(at); };
    for (const LevelGate& gate : plan_.gates) {
      if (gate.plain() || !gate.object->lock.locked() || gate.object->shortcut || full()) continue;
      if ((is_original(gate) && !gate.shares_link) ||
          zones.find(side(gate.near_tile)) != zones.find(side(gate.far_tile)) ||
          explained_[side(gate.near_tile)] || explained_[side(gate.far_tile)])
        continue;
      level_.report(FaultKind::rooms_joined, narrowest(gate.near_tile, gate.far_tile, plain),
                    {"the lock at ", level_.cell_of(gate.doors[0].at),
                     gate.shares_link ? "" : " is no shortcut, but", " has a way round it"},
                    R"(; if that is meant, give it "shortcut": true)");
    }
  }

  [[nodiscard]] bool full() const { return level_.document.faults.size() >= 100; }

  // How much a tile looks like a hole: it has wall on two opposite sides and floor at its corners,
  // and lies where a room's object says that a wall was.
  [[nodiscard]] int likelihood(Position at, const Grid<std::uint8_t>& walls) const {
    const auto open = [&](int x, int y) { return dungeon_.walkable(stepped(at, {x, y})) ? 1 : 0; };
    const bool gap = open(-1, 0) + open(1, 0) == 0 || open(0, -1) + open(0, 1) == 0;
    return (gap ? 1 + open(-1, -1) + open(1, -1) + open(-1, 1) + open(1, 1) : 0) +
           (walls[at.point()] == 1 ? 6 : 0);
  }

  // 1 round each room's object, and 2 within it.
  const Grid<std::uint8_t>& walls_of(int floor) {
    const auto [found, added] = walls_.try_emplace(floor, tiles_on(dungeon_, floor).size());
    for (int mark = 1; added && mark <= 2; ++mark) {
      for (const DrawnRoom& drawn : level_.rooms) {
        if (drawn.room.at.floor == floor)
          found->second.fill(drawn.room.bounds.grown(2 - mark), static_cast<std::uint8_t>(mark));
      }
    }
    return found->second;
  }

  // The likeliest hole on a shortest way between two tiles, which may pass some gates.
  template <class Passes>
  Position narrowest(Position from, Position to, Passes passes) {
    Grid<bool> open_door(tiles_on(dungeon_, from.floor).size());
    for (const LevelGate& gate : plan_.gates) {
      for (const Door& door : gate.doors) {
        if (door.at.floor == from.floor && passes(gate)) open_door[door.at.point()] = true;
      }
    }
    Grid<std::uint8_t> came(open_door.size());  // The way that led to a tile, plus one.
    std::vector<Position> order = {from};
    breadth_first(order, [&](Position at) {
      if (at == to) return true;
      for (const std::size_t way : {0U, 2U, 4U, 6U, 1U, 3U, 5U, 7U}) {
        const Position next = stepped(at, all_directions[way]);
        if ((plan_.place_at(next) == no_place && !open_door.get(next.point())) ||
            came[next.point()] != 0)
          continue;
        came[next.point()] = static_cast<std::uint8_t>(way + 1);
        order.push_back(next);
      }
      return false;
    });
    Position best = from;
    int most = -1;
    for (Position at = to; at != from && to.floor == from.floor && came[at.point()] != 0;
         at = stepped(at, all_directions[came[at.point()] - 1U] * -1)) {
      const int score = likelihood(at, walls_of(at.floor)) - (open_door[at.point()] ? 1 : 0);
      if (score <= most) continue;
      most = score;
      best = at;
    }
    return best;
  }

  DrawnLevel& level_;
  const LevelPlan& plan_;
  const LevelGraph& graph_;
  const Dungeon& dungeon_;
  std::vector<bool> explained_;  // By place: a hole beside a lock has been reported in it.
  std::map<int, Grid<std::uint8_t>> walls_;
};

}  // namespace warren::detail
