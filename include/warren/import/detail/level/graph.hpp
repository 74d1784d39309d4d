// Makes the rooms, links and markers of a level from its plan.
#pragma once

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "warren/import/detail/level/side_fitting.hpp"
#include "warren/import/detail/level/split_locks.hpp"
#include "warren/import/detail/level/starts.hpp"
#include "warren/import/detail/no_floor.hpp"
#include "warren/model/pacing.hpp"

namespace warren::detail {

class LevelGraph {
 public:
  LevelGraph(Importing& importing, DrawnLevel& level, LevelPlan& plan, const std::string& path)
      : importing_(importing),
        level_(level),
        plan_(plan),
        path_(path),
        dungeon_(level.document.dungeon),
        graph_(dungeon_.graph),
        uses_(plan.places.size()) {}

  void build() {
    match_rooms();
    add_rooms();
    if (graph_.rooms.empty())
      return importing_.refuse(
          {path_, ": ", no_floor(importing_, dungeon_.floors[0], dungeon_.legend)});
    add_links();
    find_free_spots();
    add_markers();
    if (!importing_.error) choose_ends();
  }

  [[nodiscard]] bool in_corridor(Position at) const { return uses_[plan_.place_at(at)].corridor; }

 private:
  struct Use {
    const DrawnRoom* object = nullptr;
    RoomId room = no_room;
    bool corridor = false;
    RoomId near_room = no_room;  // Of a corridor, whose `room` is at its far end.
    std::size_t pocket_of = no_place;
  };

  // Whether the floor is all between the two doors of one link.
  [[nodiscard]] bool is_corridor(std::size_t place) const {
    const std::vector<std::size_t>& gates = plan_.places[place].gates;
    if (uses_[place].object != nullptr || gates.size() != 2 || gates[0] == gates[1]) return false;
    const LevelGate& one = plan_.gates[gates[0]];
    const LevelGate& other = plan_.gates[gates[1]];
    // A copy of a door's object keeps its number, and a lock that takes a key must not vanish so.
    const bool one_link =
        one.link() >= 0 && one.link() == other.link() && !one.jumps() && !other.jumps() &&
        (one.object->lock.key.empty() || plan_.are_ends(one, other) || plan_.are_ends(other, one));
    const bool in_line =
        (plan_.place_at(one.far_tile) == place) != (plan_.place_at(other.far_tile) == place);
    return one_link && (in_line || (!one.object->lock.one_way && !other.object->lock.one_way)) &&
           !uses_[beyond(one, place)].corridor && !uses_[beyond(other, place)].corridor;
  }

  [[nodiscard]] std::size_t beyond(const LevelGate& gate, std::size_t place) const {
    return plan_.place_at(gate.near_tile) ^ plan_.place_at(gate.far_tile) ^ place;
  }

  // A room's object names the place that fits it best. Small ones go first, since a maze's bounds
  // take in the rooms that it winds round.
  void match_rooms() {
    std::vector<const DrawnRoom*> order;
    order.reserve(level_.rooms.size());
    for (const DrawnRoom& room : level_.rooms) order.push_back(&room);
    std::stable_sort(order.begin(), order.end(), [](const DrawnRoom* a, const DrawnRoom* b) {
      return a->room.bounds.size().area() < b->room.bounds.size().area();
    });
    for (const DrawnRoom* object : order) {
      const Rect bounds = object->room.bounds;
      std::map<std::size_t, int> covered;
      for (Position at = on_floor(bounds.corner(), object->room.at.floor); at.y < bounds.bottom();
           ++at.y) {
        for (at.x = bounds.x; at.x < bounds.right(); ++at.x) {
          if (const std::size_t place = plan_.place_at(at);
              place != no_place && uses_[place].object == nullptr)
            ++covered[place];
        }
      }
      std::size_t best = no_place;
      std::array<int, 4> most = {};
      for (const auto& [place, tiles] : covered) {
        const LevelPlace& own = plan_.places[place];
        const bool within = bounds.contains(own.region.bounds);
        const std::array<int, 4> fit = {
            own.region.bounds == bounds && !object->room.pockets ? 1 : 0,
            within && !own.gates.empty() ? 1 : 0, is_corridor(place) ? 0 : 1, tiles};
        if (fit <= most || (!within && is_corridor(place))) continue;
        most = fit;
        best = place;
      }
      if (best == no_place) continue;
      uses_[best].object = object;
      for (const auto& entry : covered) {
        const LevelPlace& own = plan_.places[entry.first];
        if (object->room.pockets && own.gates.empty() && bounds.contains(own.region.bounds))
          uses_[entry.first].pocket_of = best;
      }
    }
  }

  // In the order of their objects, or of those objects' numbers. One with no object is called after
  // its first tile, and among several maps after its map: the largest by that alone.
  void add_rooms() {
    std::vector<std::size_t> order;
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      Use& use = uses_[place];
      use.corridor = is_corridor(place);
      if (use.object != nullptr || (!use.corridor && use.pocket_of == no_place))
        order.push_back(place);
    }
    const bool numbered =
        std::all_of(level_.rooms.begin(), level_.rooms.end(), [](const DrawnRoom& each) {
          return each.name.find_first_not_of("0123456789") == std::string_view::npos;
        });
    const auto rank = [&](std::size_t place) {
      const DrawnRoom* const object = uses_[place].object;
      const std::string_view number = object != nullptr && numbered ? object->name : "";
      return std::tuple(object == nullptr, number.size(), number,
                        object == nullptr ? 0 : object - level_.rooms.data());
    };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return rank(a) < rank(b); });
    std::set<std::string> ids;
    std::map<const ImportedMap*, std::size_t> largest;
    const auto map_of_place = [&](std::size_t place) {
      return level_.map_at(on_floor(plan_.places[place].region.first, plan_.places[place].floor));
    };
    for (const std::size_t place : order) {
      std::size_t& known = largest.emplace(map_of_place(place), place).first->second;
      if (plan_.places[place].region.tiles > plan_.places[known].region.tiles) known = place;
    }
    for (const std::size_t place : order) {
      const LevelPlace& own = plan_.places[place];
      const DrawnRoom* const object = uses_[place].object;
      Room room = object != nullptr ? object->room : Room{};
      if (!room.bounds.contains(own.region.bounds)) {
        if (room.forced)
          level_.doubt(DoubtKind::unread_way, on_floor(room.bounds.corner(), own.floor),
                       {"the floor of a forced room runs on past its object, which is"},
                       "; make the object cover it, or close the room");
        room.bounds = own.region.bounds;
      }
      room.at = on_floor(own.region.first, own.floor);
      std::string id(object != nullptr ? object->name : "");
      if (const ImportedMap* map = map_of_place(place); id.empty() && map && !map->name.empty()) {
        id = map->name;
        if (largest[map] != place) id += say({"@", own.region.first - map->shift});
      }
      while (id.empty() || !ids.insert(id).second)
        id += say({"@", own.region.first, own.floor > 0 ? say({",", own.floor}) : ""});
      if (id != std::to_string(graph_.rooms.size())) room.id = graph_.names.intern(id);
      uses_[place].room = graph_.add_room(room);
    }
    for (Use& use : uses_) {
      if (use.room == no_room && use.pocket_of != no_place) use.room = uses_[use.pocket_of].room;
    }
  }

  void add_links() {
    std::vector<LevelGate*> apart;
    for (LevelGate& gate : plan_.gates) {
      if (!in_corridor(gate.near_tile) && !in_corridor(gate.far_tile)) apart.push_back(&gate);
    }
    std::vector<bool> is_room(uses_.size());
    for (std::size_t place = 0; place < uses_.size(); ++place)
      is_room[place] = uses_[place].object != nullptr;
    settle_split_locks(importing_, level_, plan_, apart, is_room);
    std::vector<LevelGate> joined;
    joined.reserve(plan_.gates.size());
    for (const LevelGate* gate : apart) joined.push_back(*gate);
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      if (!uses_[place].corridor) continue;
      LevelGate first = plan_.gates[plan_.places[place].gates[0]];
      LevelGate last = plan_.gates[plan_.places[place].gates[1]];
      if (plan_.place_at(last.far_tile) == place) std::swap(first, last);
      if (plan_.place_at(first.far_tile) != place) first.turn_round();
      if (plan_.place_at(last.near_tile) != place) last.turn_round();
      plan_.refuse_unlike(*first.object, *last.object);
      first.doors.insert(first.doors.end(), last.doors.begin(), last.doors.end());
      first.far_tile = last.far_tile;
      uses_[place].room = room_at(first.far_tile);
      uses_[place].near_room = room_at(first.near_tile);
      joined.push_back(std::move(first));
    }
    std::stable_sort(joined.begin(), joined.end(), [](const LevelGate& a, const LevelGate& b) {
      return to_u32(a.link()) < to_u32(b.link());
    });
    for (const LevelGate& gate : joined) {
      const LinkId id = graph_.add_link({.from = room_at(gate.near_tile),
                                         .to = room_at(gate.far_tile),
                                         .kind = gate.kind,
                                         .one_way = gate.kind == LinkKind::drop},
                                        gate.doors);
      if (gate.object == nullptr) continue;
      add_lock(id, gate.object->lock, gate.paid);
      graph_.links[id].fields = gate.object->fields;
    }
  }

  void add_lock(LinkId id, const DrawnLock& lock, bool paid) {
    Link& link = graph_.links[id];
    link.key = graph_.names.intern(paid ? "" : lock.key);
    link.cost = static_cast<std::uint8_t>(paid ? 1 : lock.cost);
    link.toggle = graph_.names.intern(lock.toggle);
    link.on = lock.on;
    link.one_way = lock.one_way;
    for (const std::string_view item : lock.needs) graph_.add_need(id, graph_.names.intern(item));
    for (const std::string_view item : lock.unless)
      graph_.add_unless(id, graph_.names.intern(item));
    std::vector<Name> list;
    for (std::size_t i = 0; i <= lock.any_of.size(); ++i) {
      if (i < lock.any_of.size() && !lock.any_of[i].empty()) {
        list.push_back(graph_.names.intern(lock.any_of[i]));
      } else if (!list.empty()) {
        graph_.add_alternative(id, std::exchange(list, {}));
      }
    }
  }

  [[nodiscard]] RoomId room_at(Position at) const {
    const std::size_t place = plan_.place_at(at);
    return place == no_place ? no_room : uses_[place].room;
  }

  // A room's `at` is the tile nearest its middle that straight steps reach from a door. In side
  // view it is the ground nearest to what the player comes for, or else to a door.
  void find_free_spots() {
    std::vector<Grid<bool>> taken;
    taken.reserve(dungeon_.floors.size());
    for (const Grid<Tile>& tiles : dungeon_.floors) taken.emplace_back(tiles.size());
    for (const DrawnMarker& drawn : level_.markers) {
      if (drawn.marker.blocks)
        taken[to_size(drawn.marker.at.floor)].fill(drawn.marker.area(), true);
    }
    const side::Stuffs stuffs(dungeon_.legend);
    std::map<std::size_t, Point> wanted;  // By place.
    for (const DrawnMarker& drawn : level_.markers) {
      const Marker& marker = drawn.marker;
      if (!dungeon_.gravity || marker.kind > MarkerKind::lever) continue;
      Point& known = wanted.emplace(plan_.place_at(marker.at), marker.at.point()).first->second;
      if (marker.kind == MarkerKind::start) known = marker.at.point();
    }
    for (std::size_t place = 0; place < uses_.size(); ++place) {
      const LevelPlace& own = plan_.places[place];
      if (uses_[place].corridor ||
          (uses_[place].object == nullptr && uses_[place].pocket_of != no_place))
        continue;
      Room& room = graph_.rooms[uses_[place].room];
      if (!own.gates.empty()) {
        const LevelGate& gate = plan_.gates[own.gates[0]];
        room.at = plan_.place_at(gate.near_tile) == place ? gate.near_tile : gate.far_tile;
      }
      if (const DrawnRoom* drawn = uses_[place].object; drawn != nullptr && drawn->stands_at)
        wanted[place] = *drawn->stands_at;
      const Point aim = !dungeon_.gravity        ? room.bounds.center()
                        : wanted.contains(place) ? wanted[place]
                                                 : room.at.point();
      int least = INT32_MAX;
      for (std::vector<Position> pending = {room.at}; !pending.empty();) {
        const Position at = pending.back();
        pending.pop_back();
        const int off = manhattan(at.point(), aim) +
                        (dungeon_.gravity && !is_grounded(dungeon_, stuffs, at) ? 2 * max_side : 0);
        const bool free = !is_threshold(dungeon_.tile(at)) && plan_.object_at(at) == nullptr;
        if (free && off < least) {
          least = off;
          room.at = at;
        }
        for (const Side side : all_sides) {
          const Position next = stepped(at, direction(side));
          if (plan_.place_at(next) == place && !std::exchange(cell_at(taken, next), true))
            pending.push_back(next);
        }
      }
    }
  }

  [[nodiscard]] RoomId room_named(std::string_view name) const {
    const auto object = level_.rooms_by_name.find(name);
    if (object == level_.rooms_by_name.end()) return no_room;
    const auto found = by_object_.find(&level_.rooms[object->second]);
    return found == by_object_.end() ? no_room : found->second;
  }

  // Whether the tile is in a corridor that leads from the room.
  [[nodiscard]] bool leads_from(RoomId room, Position at) const {
    const std::size_t place = plan_.place_at(at);
    return place != no_place && uses_[place].corridor &&
           (uses_[place].room == room || uses_[place].near_room == room);
  }

  // For a torch on a wall, or a bat over a pit.
  [[nodiscard]] RoomId room_beside(const DrawnMarker& drawn) const {
    const Position at = drawn.marker.at;
    const RoomId named = room_named(drawn.room);
    bool its_own = level_.is_in(drawn.room, at, 1);
    for (const Side side : all_sides)
      its_own = its_own || leads_from(named, stepped(at, direction(side)));
    if (its_own && named != no_room) return named;
    for (const Point step : all_directions) {
      if (const RoomId room = room_at(stepped(at, step)); room != no_room) return room;
    }
    return no_room;
  }

  void add_markers() {
    for (const Use& use : uses_) by_object_[use.object] = use.room;
    std::vector<Marker>& markers = dungeon_.markers;
    int left_out = 0;
    for (const DrawnMarker& drawn : level_.markers) {
      Marker marker = drawn.marker;
      const std::string_view word = marker_words[marker.kind];
      const std::string_view beside =
          level_.exported || drawn.beside
              ? ""
              : R"(; if the player uses it from the next tile, give it "beside": true)";
      const std::size_t place = plan_.place_at(marker.at);
      marker.room =
          place == no_place && is_spawn(marker.kind) ? room_beside(drawn) : room_at(marker.at);
      if (place != no_place && uses_[place].corridor && is_spawn(marker.kind)) {
        const RoomId named = room_named(drawn.room);
        marker.room = leads_from(named, marker.at) ? named : no_room;
      }
      const bool pocket =
          place != no_place && uses_[place].object == nullptr && uses_[place].pocket_of != no_place;
      if (marker.room != no_room && (!pocket || is_spawn(marker.kind) || dungeon_.gravity)) {
        markers.push_back(marker);
      } else if (marker.kind <= MarkerKind::goal) {
        importing_.refuse({path_, ": the ", word, " at ", level_.where(marker.at),
                           " is not on a room's floor", beside});
      } else if (is_spawn(marker.kind)) {
        if (marker.blocks) {
          const std::uint32_t cause =
              level_.add_cause({"a ", word, " blocks a corridor"}, "; move it into a room");
          for (const Point at : points_in(marker.area()))
            level_.suspect(on_floor(at, marker.at.floor), cause);
        }
        if (left_out++ < 3)
          importing_.warn({path_, ": the ", word, " at ", level_.where(marker.at),
                           " is in no room, so it is left out"});
      } else {
        level_.report(FaultKind::bad_marker, marker.at, {"the player cannot get to the ", word});
        if (!level_.exported)
          importing_.warn({path_, ": the ", word, " at ", level_.where(marker.at),
                           " is off the floor", beside});
      }
    }
    if (left_out > 3) importing_.warn({path_, ": so are ", left_out - 3, " more"});
    const auto sort_by = [&](auto key) {
      std::stable_sort(markers.begin(), markers.end(),
                       [&](const Marker& a, const Marker& b) { return key(a) < key(b); });
    };
    sort_by([](const Marker& each) {
      return std::pair(lesser(each.kind, MarkerKind::key),
                       each.kind > MarkerKind::goal ? each.room : 0);
    });
    for (const Marker& marker : markers) {
      if (marker.kind < MarkerKind::key || marker.kind > MarkerKind::lever) continue;
      graph_.things.push_back(
          {marker.room, static_cast<ThingKind>(to_int(marker.kind) - to_int(MarkerKind::key)),
           marker.name});
    }
    std::stable_sort(graph_.things.begin(), graph_.things.end(),
                     [](const Thing& a, const Thing& b) {
                       return std::pair(a.room, a.kind) < std::pair(b.room, b.kind);
                     });
  }

  // A graph needs both ends. One that the level lacks is made up, so that the level can still be
  // audited and converted, but it then gets no verdict.
  void choose_ends() {
    std::vector<Marker>& markers = dungeon_.markers;
    merge_starts(level_, plan_);
    const Marker* const start = dungeon_.find(MarkerKind::start);
    if (start != nullptr) graph_.start = start->room;
    for (const Marker& marker : markers) {
      if (marker.kind == MarkerKind::start && &marker != start)
        importing_.refuse({path_, ": there are two starts, at ", level_.where(start->at), " and ",
                           level_.where(marker.at),
                           level_.map_at(start->at) == level_.map_at(marker.at)
                               ? "; pick one with --start"
                               : "; pick one with --start LEVEL, or judge stages apart with "
                                 "--level or --each-level"});
      if (marker.kind == MarkerKind::goal) graph_.goals.push_back(marker.room);
    }
    if (dungeon_.window) return;
    const ById<bool, 2> lacks = {start == nullptr, graph_.goals.empty()};
    if (level_.rooms.empty() || lacks[1]) pace_rooms(graph_);
    for (const MarkerKind kind : {MarkerKind::start, MarkerKind::goal}) {
      if (!lacks[kind]) continue;
      const std::string_view word = marker_words[kind];
      const RoomId room = kind == MarkerKind::start ? graph_.start : graph_.goals[0];
      std::string lack =
          say({"no object has the class ", word,
               "; add one, name it in the mapping's \"objects\", or give --", word, " X,Y"});
      graph_.doubts.push_back({DoubtKind::no_end, graph_.rooms[room].at, std::move(lack)});
      markers.insert(markers.begin() + to_int(kind),
                     {.kind = kind, .room = room, .at = graph_.rooms[room].at});
    }
  }

  Importing& importing_;
  DrawnLevel& level_;
  LevelPlan& plan_;
  const std::string& path_;
  Dungeon& dungeon_;
  Graph& graph_;
  std::vector<Use> uses_;  // By place.
  std::map<const DrawnRoom*, RoomId> by_object_;
};

}  // namespace warren::detail
