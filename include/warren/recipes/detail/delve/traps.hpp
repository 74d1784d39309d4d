// Marks traps on the bare floor of corridors, and of the junctions where those meet.
#pragma once

#include "warren/core/detail/breadth_first.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/core/random.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail::digging {

class TrapLayer {
 public:
  TrapLayer(Dungeon& dungeon, int floor)
      : dungeon_(dungeon),
        tiles_(tiles_on(dungeon, floor)),
        rooms_(room_map(dungeon, floor)),
        states_(tiles_.size(), State::clear),
        floor_(floor) {
    const Graph& graph = dungeon.graph;
    for (const Link& link : graph.links) {
      if (!link.jumps() && graph.rooms[link.from].at.floor == floor) add_corridor(link);
    }
    for (const Point at : points_in(tiles_.size())) {
      if (rooms_[at] == no_room || tiles_[at] != Tile::floor) continue;
      const Room& room = graph.rooms[rooms_[at]];
      if (room.role == Name::junction && at != room.at.point()) spots_.push_back({at, rooms_[at]});
    }
  }

  // Returns how many there was space for.
  int lay(int count, const std::vector<std::string>& names, Random<>& random) {
    random.shuffle(View(spots_.data(), spots_.size()));
    Names& known = dungeon_.graph.names;
    int made = 0;
    for (const State worst : {State::clear, State::near_trap, State::beside_door}) {
      for (const Spot& spot : spots_) {
        if (made == count) return made;
        if (states_[spot.at] > worst) continue;
        ++made;
        take(spot.at, 3, State::near_trap);
        dungeon_.markers.push_back({.kind = MarkerKind::prop,
                                    .name = known.intern(random.pick(names)),
                                    .room = spot.room,
                                    .at = on_floor(spot.at, floor_),
                                    .own_kind = known.intern("trap")});
      }
    }
    return made;
  }

 private:
  enum class State : std::uint8_t { clear, near_trap, beside_door, taken };  // From best to worst.
  struct Spot {
    Point at;
    RoomId room;
  };

  void take(Point at, int radius, State round) {
    for (const Point each : points_in(rect_at(at).grown(radius).clipped(states_.bounds())))
      states_[each] = greater(states_[each], round);
    states_[at] = State::taken;
  }

  void add_corridor(const Link& link) {
    List<Point> found;
    for (const Door& door : dungeon_.graph.doors_of(link)) {
      take(door.at.point(), 1, State::beside_door);
      found.push_back(door.at.point());
    }
    flood(found, [&](Point next, Point) {
      if (rooms_[next] != no_room || states_[next] == State::taken ||
          !dungeon_.legend.walkable(tiles_[next]))
        return false;
      rooms_[next] = link.from;
      if (tiles_[next] == Tile::floor) spots_.push_back({next, link.from});
      return true;
    });
    for (const Point at : found) rooms_[at] = no_room;
  }

  Dungeon& dungeon_;
  const Grid<Tile>& tiles_;
  Grid<RoomId> rooms_;
  Grid<State> states_;
  int floor_;
  List<Spot> spots_;
};

// So many on each floor. Gives -1, or how many a floor had space for if that was too few.
inline int lay_traps(Dungeon& dungeon, int count, const std::vector<std::string>& names,
                     Seed seed) {
  for (int floor = 0; count > 0 && floor < to_int(dungeon.floors.size()); ++floor) {
    Random<> random(seed.split(floor));
    const int made = TrapLayer(dungeon, floor).lay(count, names, random);
    if (made < count) return made;
  }
  return -1;
}

}  // namespace warren::detail::digging
