// Turns a solver's steps into the tiles that a player would walk.
#pragma once

#include <algorithm>
#include <functional>
#include <map>
#include <queue>
#include <tuple>

#include "warren/io/detail/phrases.hpp"
#include "warren/io/explain.hpp"
#include "warren/query/room_map.hpp"

namespace warren::detail {

// The tiles of one step, from where the last one ended. Each is beside the one before, but for the
// far end of a stair or a warp.
using Leg = std::vector<Position>;

// All doors are shut but those of the step's own link, so a leg passes no lock out of turn and
// searches only one room and its corridor.
class TileRoute {
 public:
  explicit TileRoute(const Dungeon& dungeon) : dungeon_(dungeon), graph_(dungeon.graph) {
    for (const Grid<Tile>& tiles : dungeon.floors) {
      rooms_.push_back(room_map(dungeon, to_int(cells_.size())));
      cells_.emplace_back(tiles.size());
    }
    for (const Link& link : graph_.links) shut(link, true);
    for (const Marker& marker : dungeon.markers) {
      for (int y = 0; marker.blocks && y < marker.size.height; ++y) {
        for (int x = 0; x < marker.size.width; ++x) cell(stepped(marker.at, {x, y})).shut = true;
      }
      if (!is_spawn(marker.kind))
        spots_.insert({{marker.room, marker.kind, marker.name}, marker.at});
    }
  }

  // A leg for each step. The last goes on to the goal's marker.
  Result<std::vector<Leg>> follow(RoomId room, std::span<const Step> steps) {
    std::vector<Leg> legs;
    here_ = spot_of(room, MarkerKind::start);
    for (const Step& step : steps) {
      legs.push_back({here_});
      if (!take(step, room, legs.back())) return astray(step_words(graph_, step));
      room = step.room;
    }
    if (legs.empty()) legs.push_back({here_});
    if (!walk_to(spot_of(room, MarkerKind::goal), legs.back())) return astray("reach the goal");
    return legs;
  }

 private:
  struct Cell {
    std::uint32_t cost = 0;    // 0 until the search comes to it.
    std::uint8_t entered = 0;  // An index into all_directions.
    bool shut = false;
  };

  static Error astray(const std::string& deed) {
    return malformed({"the tiles give no way to ", deed, "; an audit will say why"});
  }

  Cell& cell(Position at) { return cell_at(cells_, at); }
  [[nodiscard]] RoomId room_at(Position at) const { return cell_at(rooms_, at); }

  void shut(const Link& link, bool closed) {
    if (link.jumps()) return;
    for (const Door& door : graph_.doors_of(link)) cell(door.at).shut = closed;
  }

  [[nodiscard]] Position spot_of(RoomId room, MarkerKind kind) const {
    const Marker* marker = dungeon_.find(kind);
    return marker != nullptr && marker->room == room ? marker->at : graph_.rooms[room].at;
  }

  bool take(const Step& step, RoomId room, Leg& leg) {
    if (step.action == Action::go || step.action == Action::unlock) return pass(step, room, leg);
    if (step.action == Action::warp) {
      leg.push_back(here_ = spot_of(step.room, MarkerKind::start));
      return true;
    }
    const MarkerKind kind = step.action == Action::take_key    ? MarkerKind::key
                            : step.action == Action::take_item ? MarkerKind::item
                                                               : MarkerKind::lever;
    const auto key = std::tuple(room, kind, step.name);
    const auto spot = spots_.lower_bound(key);
    if (spot == spots_.end() || spot->first != key) return true;  // A file may leave markers out.
    const Position at = spot->second;
    if (kind != MarkerKind::lever) spots_.erase(spot);
    return walk_to(at, leg);
  }

  bool pass(const Step& step, RoomId room, Leg& leg) {
    const Link& link = graph_.links[step.link];
    const std::span<const Door> doors = graph_.doors_of(link);
    if (doors.empty()) return false;
    const bool going = step.action == Action::go;
    if (link.jumps()) {
      const bool forward = link.from == room;
      if (!walk_to((forward ? doors.front() : doors.back()).at, leg)) return false;
      if (going) leg.push_back(here_ = (forward ? doors.back() : doors.front()).at);
      return true;
    }
    shut(link, false);
    const bool found = walk(leg, [&](Position at) {
      if (going) return room_at(at) == step.room;
      return std::any_of(doors.begin(), doors.end(),
                         [&](const Door& door) { return door.at == at; });
    });
    shut(link, true);
    if (found && !going) step_back(leg);
    return found;
  }

  void step_back(Leg& leg) {
    if (leg.size() > 1) leg.pop_back();
    here_ = leg.back();
  }

  // Stops beside a tile that is blocked.
  bool walk_to(Position to, Leg& leg) {
    const bool blocked = std::exchange(cell(to).shut, false);
    const bool found = walk(leg, [&](Position at) { return at == to; });
    cell(to).shut = blocked;
    if (found && blocked) step_back(leg);
    return found;
  }

  // Dijkstra's search. Turning and brushing a wall cost extra, as that is easier on the eye.
  template <class Arrived>
  bool walk(Leg& leg, Arrived arrived) {
    using Entry = std::pair<std::uint32_t, std::size_t>;  // A cost, and an index into `seen`.
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    std::vector<Position> seen = {here_};
    cell(here_).cost = 1;
    queue.emplace(1, 0);
    while (!queue.empty() && !arrived(seen[queue.top().second])) {
      const auto [cost, index] = queue.top();
      const Position at = seen[index];
      queue.pop();
      if (cost != cell(at).cost) continue;
      for (std::size_t way = 0; way < 8; way += dungeon_.moves == 8 ? 1 : 2) {
        const Position next = stepped(at, all_directions[way]);
        if (!dungeon_.walkable(next) || cell(next).shut) continue;
        std::uint32_t total = cost + (way % 2 != 0                            ? 16
                                      : index == 0 || way == cell(at).entered ? 2
                                                                              : 6);
        for (const Side round : all_sides)
          total += dungeon_.walkable(stepped(next, direction(round))) ? 0U : 2U;
        if (cell(next).cost != 0 && cell(next).cost <= total) continue;
        cell(next) = {.cost = total, .entered = static_cast<std::uint8_t>(way)};
        queue.emplace(total, seen.size());
        seen.push_back(next);
      }
    }
    if (!queue.empty()) {
      Leg back;
      for (Position at = seen[queue.top().second]; at != here_;) {
        back.push_back(at);
        at = stepped(at, all_directions[cell(at).entered] * -1);
      }
      leg.insert(leg.end(), back.rbegin(), back.rend());
      here_ = leg.back();
    }
    for (const Position at : seen) cell(at).cost = 0;
    return !queue.empty();
  }

  const Dungeon& dungeon_;
  const Graph& graph_;
  std::vector<Grid<RoomId>> rooms_;
  std::vector<Grid<Cell>> cells_;
  std::multimap<std::tuple<RoomId, MarkerKind, Name>, Position> spots_;
  Position here_;
};

}  // namespace warren::detail
