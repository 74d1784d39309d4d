// Cuts a level's floor into places, by the gates between them. Only tiles make either; a door's
// object adds its lock.
#pragma once

#include <algorithm>
#include <map>
#include <set>

#include "warren/core/detail/disjoint_sets.hpp"
#include "warren/core/detail/points.hpp"
#include "warren/import/detail/level/drawn.hpp"
#include "warren/query/regions.hpp"

namespace warren::detail {

inline constexpr std::size_t no_place = SIZE_MAX;

// Door tiles that touch; or the two ends of a stair or a portal.
struct LevelGate {
  std::vector<Door> doors = {};
  LinkKind kind = LinkKind::door;
  const DrawnDoor* object = nullptr;
  // A tile of floor before it, and one beyond.
  Position near_tile = {};
  Position far_tile = {};
  bool in_a_corner = false;  // The player turns as they pass it.
  bool shares_link = false;  // With a locked door from which no corridor leads to it.
  bool paid = false;         // It lies behind that one, and the two are one lock.

  [[nodiscard]] bool plain() const { return object == nullptr || object->lock.plain(); }
  [[nodiscard]] int link() const { return object != nullptr ? object->link : -1; }
  [[nodiscard]] bool jumps() const { return kind >= LinkKind::stairs; }

  void turn_round() {
    std::reverse(doors.begin(), doors.end());
    for (Door& door : doors) door.faces = opposite(door.faces);
    std::swap(near_tile, far_tile);
  }
};

// Floor that joins with every door shut, diagonally too.
struct LevelPlace {
  int floor = 0;
  TileRegion region = {};
  std::vector<std::size_t> gates = {};  // Once for each side that it is on.
};

class LevelPlan {
 public:
  LevelPlan(Importing& importing, DrawnLevel& level, const std::string& path)
      : importing_(importing), level_(level), dungeon_(level.document.dungeon), path_(path) {
    for (const Grid<Tile>& tiles : dungeon_.floors)
      objects_.push_back(Grid<std::uint32_t>(tiles.size()));
    for (const DrawnDoor& door : level.doors) settle(door);
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor) find_places(floor);
    for (int floor = 0; floor < to_int(dungeon_.floors.size()); ++floor) find_gates(floor);
    if (importing.error) return;
    pair_numbered_ends();
    pair_stairs();
    doubt_unused_objects();
    for (std::size_t id = 0; id < gates.size(); ++id) {
      for (const Position side : {gates[id].near_tile, gates[id].far_tile})
        places[place_at(side)].gates.push_back(id);
    }
  }

  std::vector<LevelPlace> places;
  std::vector<LevelGate> gates;

  [[nodiscard]] std::size_t place_at(Position at) const {
    const int region = regions_[at.floor][at.point()];
    return region == no_region ? no_place : first_place_[at.floor] + to_size(region);
  }

  [[nodiscard]] const DrawnDoor* object_at(Position at) const {
    const std::uint32_t number = objects_[at.floor].get(at.point());
    return number == 0 ? nullptr : &level_.doors[number - 1];
  }

  // Whether two gates are where an export put the two ends of one link's corridor.
  [[nodiscard]] bool are_ends(const LevelGate& first, const LevelGate& last) const {
    return first.link() >= 0 && first.link() == last.link() && !first.jumps() && !last.jumps() &&
           level_.is_in(first.object->from, first.near_tile) &&
           level_.is_in(last.object->to, last.far_tile);
  }

  void refuse_unlike(const DrawnDoor& one, const DrawnDoor& other) {
    if (one.lock == other.lock) return;
    importing_.refuse({path_, ": the objects at ", level_.where(one.at()), " and ",
                       level_.where(other.at()),
                       " touch, and so are one door, but their locks differ; make them alike, or ",
                       "leave floor between them"});
  }

 private:
  static bool is_door(Tile tile) { return tile >= Tile::door && tile <= Tile::drop; }

  [[nodiscard]] bool is_shut(Position at) const {
    const DrawnDoor* const object = object_at(at);
    return object != nullptr ? object->kind < LinkKind::stairs : is_door(dungeon_.tile(at));
  }

  // An exported object has outlived its door once that is painted over. One placed by hand makes a
  // door of any floor.
  void settle(const DrawnDoor& door) {
    Grid<Tile>& tiles = tiles_on(dungeon_, door.floor);
    bool any = false;
    for (const Point at : points_in(door.area)) {
      const Tile tile = tiles[at];
      const bool shared = level_.shared[tile];
      const bool fits = dungeon_.legend.walkable(tile)
                            ? tile != Tile::floor || door.from.empty() || shared
                            : shared && door.kind == LinkKind::secret;
      if (!fits) continue;
      any = true;
      if (const DrawnDoor* other = object_at(on_floor(at, door.floor))) refuse_unlike(*other, door);
      objects_[door.floor][at] = to_u32(&door - level_.doors.data()) + 1;
      if ((shared || tile == Tile::floor) && door.kind != LinkKind::stairs &&
          tile < Tile::first_custom)
        tiles[at] = threshold_of(door.kind);
    }
    if (any) return;
    if (!door.lock.plain() && dungeon_.walkable(door.at())) {
      level_.report(FaultKind::rooms_joined, door.at(),
                    {"a lock has lost its door to plain floor"});
    } else if (door.lock.plain() && !door.from.empty()) {
      importing_.warn({path_, ": the object at ", level_.where(door.at()),
                       " is on no door, so it is left out"});
    } else {
      level_.doubt(
          door.from.empty() ? DoubtKind::unread_way : DoubtKind::unread_barrier, door.at(),
          {"a door's object is on no door, and is left out,"},
          door.from.empty()
              ? R"(; it needs floor on both sides, "through" if the wall is thicker than it, or "to" if it leads elsewhere)"
              : "; paint floor under it, or delete it");
    }
  }

  // The tiles of a door that has no way through are reported by the audit.
  void doubt_unused_objects() {
    for (const DrawnDoor& door : level_.doors) {
      const Position at = door.at();
      if (door.kind < LinkKind::stairs || object_at(at) != &door ||
          paired_.contains({at.x, at.y, at.floor}))
        continue;
      level_.doubt(DoubtKind::unread_way, at, {"stairs lead nowhere"},
                   "; give both ends one number in their property link");
    }
  }

  void find_places(int floor) {
    const bool by_sides = dungeon_.gravity && !level_.exported;  // No body passes a corner.
    regions_.push_back(find_regions(map_of(tiles_on(dungeon_, floor).size(),
                                           [&](Point at) {
                                             return dungeon_.walkable(on_floor(at, floor)) &&
                                                    !is_shut(on_floor(at, floor));
                                           }),
                                    {by_sides ? Neighbours::four : Neighbours::eight}));
    if (!level_.exported && dungeon_.moves == 4 && !by_sides) part_at_corners(floor);
    first_place_.push_back(places.size());
    if (places.size() + regions_.back().list.size() > max_rooms)
      return importing_.refuse({path_, ": it has more than ", max_rooms, " rooms"},
                               ErrorCode::too_large);
    for (const TileRegion& region : regions_.back().list) places.push_back({floor, region});
  }

  // A player who steps straight cannot pass where floor meets only at a corner. That makes two
  // places, if each side has something to come for.
  void part_at_corners(int floor) {
    Regions& whole = regions_.back();
    const Size size = whole.labels.size();
    Regions parts = find_regions(map_of(size, [&](Point at) { return whole[at] != no_region; }));
    if (parts.list.size() == whole.list.size()) return;
    List<bool> matters(parts.list.size());
    const auto note = [&](Position at) {
      if (at.floor == floor && parts[at.point()] != no_region) matters[parts[at.point()]] = true;
    };
    for (const DrawnMarker& each : level_.markers) {
      if (each.marker.kind <= MarkerKind::lever) note(each.marker.at);
    }
    for (const Point at : points_in(size)) {
      if (object_at(on_floor(at, floor)) == nullptr && !is_threshold(tiles_on(dungeon_, floor)[at]))
        continue;
      for (const Side side : all_sides) note(on_floor(at + direction(side), floor));
    }
    DisjointSets sets(parts.list.size());
    for (const Point at : points_in(size)) {
      for (const Point next : {at + Point{-1, 1}, at + Point{1, 1}}) {
        if (parts[at] == no_region || parts[next] == no_region) continue;
        const std::uint32_t a = sets.find(parts[at]);
        const std::uint32_t b = sets.find(parts[next]);
        if (!(matters[a] && matters[b]) && sets.join(a, b))
          matters[lesser(a, b)] = matters[a] || matters[b];
      }
    }
    List<int> numbers(parts.list.size());
    whole.list.clear();
    for (std::size_t part = 0; part < parts.list.size(); ++part) {
      if (sets.find(part) == part) {
        numbers[part] = to_int(whole.list.size());
        whole.list.push_back(parts.list[part]);
        continue;
      }
      numbers[part] = numbers[sets.find(part)];
      TileRegion& into = whole.list[to_size(numbers[part])];
      into.bounds = into.bounds.joined(parts.list[part].bounds);
      into.tiles += parts.list[part].tiles;
    }
    for (const Point at : points_in(size)) {
      if (parts[at] != no_region) whole.labels[at] = numbers[parts[at]];
    }
  }

  void find_gates(int floor) {
    if (importing_.error) return;
    const Size size = tiles_on(dungeon_, floor).size();
    const Regions groups =
        find_regions(map_of(size, [&](Point at) { return is_shut(on_floor(at, floor)); }));
    List<LevelGate> found(groups.list.size());
    for (Position at = {0, 0, floor}; at.y < size.height; ++at.y) {
      for (at.x = 0; at.x < size.width; ++at.x) {
        if (groups[at.point()] == no_region) continue;
        LevelGate& gate = found[groups[at.point()]];
        const DrawnDoor* const object = object_at(at);
        if (object != nullptr && gate.object != nullptr) refuse_unlike(*gate.object, *object);
        if (gate.object == nullptr) gate.object = object;
        const Tile tile = dungeon_.tile(at);
        if (gate.doors.empty() || is_door(tile))
          gate.kind = is_door(tile) ? static_cast<LinkKind>(to_int(tile) - to_int(Tile::door))
                                    : lesser(object->kind, LinkKind::drop);
        gate.doors.push_back({at});
      }
    }
    for (LevelGate& gate : found) {
      if (gate.kind == LinkKind::drop && (gate.object == nullptr || !gate.object->lock.one_way)) {
        importing_.refuse({path_, ": the drop at ", level_.where(gate.doors[0].at),
                           " needs an object of the class drop, with the property faces"});
      }
      if (aim(gate) || (!level_.exported && aim_round_a_corner(gate))) {
        gates.push_back(std::move(gate));
      } else if (!level_.exported) {
        level_.doubt(DoubtKind::tiles, gate.doors[0].at,
                     {"a door has floor on only one side; it is"},
                     R"(; in the mapping, make it "ignore", or say where it leads with "to")");
      }
    }
  }

  // Finds the way through it. The audit reports a door that has none.
  bool aim(LevelGate& gate) const {
    const std::optional<Side> given = gate.object != nullptr ? gate.object->faces : std::nullopt;
    std::optional<Side> best;
    // In side view both sides may be one place, and then a flat door is a hatch.
    const bool flat = dungeon_.gravity && gate.doors.size() > 1 &&
                      gate.doors.front().at.y == gate.doors.back().at.y;
    const Side first = given.value_or(flat ? Side::south : Side::east);
    for (const Side side : {first, given || !flat ? clockwise(first) : Side::east}) {
      std::array<std::optional<Position>, 2> ends;
      for (const Door& door : gate.doors) {
        for (const std::size_t end : {0U, 1U}) {
          const Position next =
              on_floor(door.at.point() + direction(side) * (end == 0 ? -1 : 1), door.at.floor);
          if (!ends[end] && place_at(next) != no_place) ends[end] = next;
        }
      }
      if (ends[0] && ends[1] && (!best || place_at(*ends[0]) != place_at(*ends[1]))) {
        best = side;
        gate.near_tile = *ends[0];
        gate.far_tile = *ends[1];
      }
      if ((best && place_at(gate.near_tile) != place_at(gate.far_tile)) ||
          (given && gate.object->lock.one_way))
        break;
    }
    if (!best) return false;
    for (Door& door : gate.doors) door.faces = *best;
    std::stable_sort(gate.doors.begin(), gate.doors.end(), [](const Door& a, const Door& b) {
      return dot(a.at.point(), direction(a.faces)) < dot(b.at.point(), direction(a.faces));
    });
    return true;
  }

  bool aim_round_a_corner(LevelGate& gate) const {
    if (gate.doors.size() > 1 || (gate.object != nullptr && gate.object->lock.one_way))
      return false;
    for (const Side side : all_sides) {
      gate.near_tile = stepped(gate.doors[0].at, direction(opposite(side)));
      gate.far_tile = stepped(gate.doors[0].at, direction(clockwise(side)));
      gate.doors[0].faces = side;
      gate.in_a_corner =
          place_at(gate.near_tile) != no_place && place_at(gate.far_tile) != no_place;
      if (gate.in_a_corner) break;
    }
    return gate.in_a_corner;
  }

  void add_jump(LinkKind kind, Position from, Position to) {
    const auto door = [&](Position at) {
      const DrawnDoor* const object = object_at(at);
      paired_.insert({at.x, at.y, at.floor});
      return Door{at, object != nullptr ? object->faces.value_or(Side::north) : Side::north};
    };
    const DrawnDoor* const object = object_at(from) != nullptr ? object_at(from) : object_at(to);
    if (object_at(from) != nullptr && object_at(to) != nullptr)
      refuse_unlike(*object, *object_at(to));
    if (object != nullptr && !level_.is_in(object->from, from) && level_.is_in(object->from, to))
      std::swap(from, to);
    if (place_at(from) != no_place && place_at(to) != no_place)
      gates.push_back({{door(from), door(to)}, kind, object, from, to});
  }

  // The ends of a portal have only their `link` to tell that they belong together.
  void pair_numbered_ends() {
    std::map<std::pair<LinkKind, int>, std::vector<Position>> ends;
    for (const DrawnDoor& door : level_.doors) {
      if (door.kind >= LinkKind::stairs && object_at(door.at()) == &door)
        ends[{door.kind, door.link}].push_back(door.at());
    }
    for (const auto& [which, both] : ends) {
      const auto [kind, link] = which;
      if (importing_.error) return;
      if (kind == LinkKind::portal && (link < 0 || both.size() != 2)) {
        return importing_.refuse(
            {path_, ": the portal at ", level_.where(both[0]),
             R"( needs "to", or a number in "link" which just one other portal has)"});
      }
      if (link < 0 || both.size() != 2) continue;
      add_jump(kind, both[0], both[1]);
      for (std::size_t end = 0; end < 2 && kind == LinkKind::stairs; ++end) {
        Tile& tile = cell_at(dungeon_.floors, both[end]);
        if (tile == Tile::floor || level_.shared[tile])
          tile = both[1 - end].floor < both[end].floor ? Tile::stairs_up : Tile::stairs_down;
      }
    }
  }

  void pair_stairs() {
    for (int floor = 0; floor + 1 < to_int(dungeon_.floors.size()) && !importing_.error; ++floor) {
      const Grid<Tile>& tiles = tiles_on(dungeon_, floor);
      for (const Point at : points_in(tiles.size())) {
        if (tiles[at] == Tile::stairs_down &&
            dungeon_.tile(on_floor(at, floor + 1)) == Tile::stairs_up &&
            !paired_.contains({at.x, at.y, floor}))
          add_jump(LinkKind::stairs, on_floor(at, floor), on_floor(at, floor + 1));
      }
    }
  }

  Importing& importing_;
  DrawnLevel& level_;
  Dungeon& dungeon_;
  const std::string& path_;
  // By floor.
  List<Grid<std::uint32_t>> objects_;  // An index into the level's doors, plus one.
  List<Regions> regions_;
  List<std::size_t> first_place_;
  std::set<std::array<int, 3>> paired_;
};

}  // namespace warren::detail
