// Places the markers of one room at a time: first what the graph calls for, then spawns.
#pragma once

#include "warren/populate/detail/danger.hpp"
#include "warren/populate/detail/floor_plan.hpp"
#include "warren/populate/detail/matching.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class Furnisher {
 public:
  // The dungeon's markers must be just the start and the goals, each at its room's `at`.
  Furnisher(Dungeon& dungeon, const SpawnTables& tables, int shutters)
      : dungeon_(dungeon),
        graph_(dungeon.graph),
        tables_(data_of(tables)),
        shutters_(shutters),
        names_(graph_.names) {}

  // `given` are the markers that the room already had, and `end` is whether it is the start or a
  // goal. Each room has its own random stream, so no room's markers depend on another's.
  void furnish(RoomId id, View<const Marker> given, View<const Thing> things, bool end, Seed seed) {
    id_ = id;
    room_ = &graph_.rooms[id];
    first_marker_ = dungeon_.markers.size();
    surveyed_ = false;
    middle_taken_ = end;
    starts_here_ = id == graph_.start && has_start(dungeon_);
    keep(given);
    for (const Thing& thing : things) place(marker_of(thing.kind), thing.name);

    if (tables_ != nullptr) {
      Random<Engine> random(seed);
      for (std::size_t table = 0; table < tables_->tables.size(); ++table) {
        use_table(table, random);
      }
    }
    if (shutters_ > 0 && room_->shutter == Shutter::none) choose_shutter(seed.split(0));
    if (room_->shutter == Shutter::floor_switch && !has(MarkerKind::floor_switch)) {
      place(MarkerKind::floor_switch, Name::none);
    }
  }

  // For a goal in the same room as the start.
  Point farthest_from_start(View<const Marker> given) {
    plan_.survey(dungeon_, graph_.start, given);
    return plan_.farthest();
  }

 private:
  // A nameless marker is an open spot: a place that a template's designer chose, yet to be filled.
  void keep(View<const Marker> given) {
    spots_.clear();
    for (const Marker& marker : given) {
      const bool shuts = marker.kind == MarkerKind::floor_switch;
      if (starts_here_ && (shuts || marker.kind == MarkerKind::monster)) continue;
      if (shuts) room_->shutter = Shutter::floor_switch;
      const bool open = marker.name == Name::none && marker.own_kind == Name::none && !shuts;
      open ? spots_.push_back(marker) : dungeon_.markers.push_back(marker);
      middle_taken_ = middle_taken_ || marker.at == room_->at;
    }
  }

  // Most rooms of a bare dungeon need no plan, so it is drawn up on first use.
  FloorPlan& plan() {
    if (surveyed_) return plan_;
    surveyed_ = true;
    // Only in a room with pockets can a marker have floor behind it.
    plan_.survey(dungeon_, id_, room_->pockets ? own_markers() : View<const Marker>());
    plan_.keep_open(room_->at.point());
    if (middle_taken_) plan_.take(room_->at.point(), false, false);
    if (starts_here_) plan_.keep_clear(room_->at.point(), start_clearance);
    if (id_ == graph_.start && dungeon_.markers.size() > 1 && dungeon_.markers[1].room == id_) {
      note(dungeon_.markers[1]);  // The goal, in a dungeon of one room.
    }
    for (const Marker& marker : own_markers()) note(marker);
    return plan_;
  }

  [[nodiscard]] View<const Marker> own_markers() const {
    return {dungeon_.markers.data() + first_marker_, dungeon_.markers.size() - first_marker_};
  }
  [[nodiscard]] bool has(MarkerKind kind) const {
    for (const Marker& marker : own_markers()) {
      if (marker.kind == kind) return true;
    }
    return false;
  }

  void note(const Marker& marker) {
    plan_.take(marker.at.point(), marker.blocks, marker.kind != MarkerKind::prop);
  }
  void add(const Marker& marker) {
    dungeon_.markers.push_back(marker);
    if (surveyed_) note(marker);
  }

  // Takes the first open spot of a kind that `fits`.
  template <class Fits>
  std::optional<Point> use_spot(MarkerKind kind, Fits fits) {
    for (Marker& spot : spots_) {
      if (spot.kind != kind || !fits(spot.at.point())) continue;
      const Point at = spot.at.point();
      spot = spots_.back();
      spots_.pop_back();
      return at;
    }
    return std::nullopt;
  }

  // For what the graph calls for, which always finds a place.
  void place(MarkerKind kind, Name name) {
    std::optional<Point> at = use_spot(
        MarkerKind::key, [&](Point spot) { return !surveyed_ || plan_.takes(spot, false); });
    if (!at && !middle_taken_ && !surveyed_) at = room_->at.point();
    if (!at) at = plan().nearest_free(room_->at.point());
    middle_taken_ = middle_taken_ || at == room_->at.point();
    add({.kind = kind, .name = name, .room = id_, .at = on_floor(*at, room_->at.floor)});
  }

  void use_table(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    if (matches(table, dungeon_, *room_)) {
      const std::size_t before = dungeon_.markers.size();
      if (random.chance(table.chance))
        table.guards || table.by_distance ? spend_by_place(index, random) : spend(index, random);
      if (table.required && dungeon_.markers.size() == before) insist(index, false, random);
    } else if (table.required && id_ == graph_.goals.front() &&
               !matches_any_room(table, dungeon_)) {
      insist(index, true, random);
    }
  }

  void add_spawn(std::size_t index, std::size_t entry, Point at) {
    const SpawnTable& table = tables_->tables[index];
    const Spawn& spawn = table.spawns[entry];
    const Name name = names_.of(entry * tables_->tables.size() + index, spawn.name);
    add({table.kind, spawn.blocks, name, id_, on_floor(at, room_->at.floor), spawn.value});
  }

  // The tile of this room's goal marker, unless something has spawned there.
  [[nodiscard]] std::optional<Point> free_goal() const {
    for (const Marker& end : dungeon_.markers) {
      if (end.kind > MarkerKind::goal) break;
      if (end.kind != MarkerKind::goal || end.room != id_) continue;
      for (const Marker& marker : own_markers()) {
        if (marker.at == end.at) return std::nullopt;
      }
      return end.at.point();
    }
    return std::nullopt;
  }

  // One spawn of a required table, whatever the budget. The goal is a better place than a doorway.
  void insist(std::size_t index, bool on_goal, Random<Engine>& random) {
    const Point free = plan().nearest_free(on_goal ? dungeon_.find(MarkerKind::goal)->at.point()
                                                   : room_->at.point());
    const bool roomy = !on_goal && plan().takes(free, false);
    add_spawn(index, tables_->odds[index].draw(random), roomy ? free : free_goal().value_or(free));
  }

  // Draws until the budget is spent, or a few draws in a row were too dear or found no place.
  void spend(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    std::int64_t budget = budget_at(table, room_->intensity);
    for (int misses = 0; budget > 0 && misses < 4; ++misses) {
      const std::size_t entry = tables_->odds[index].draw(random);
      const Spawn& spawn = table.spawns[entry];
      if (spawn.cost > budget) continue;
      std::optional<Point> at = use_spot(table.kind, [&](Point spot) {
        return plan().takes(spot, spawn.blocks) ||
               (room_->pockets && !table.required && plan().in_pocket(spot));
      });
      if (!at && table.kind == MarkerKind::loot && plan().takes(room_->at.point(), spawn.blocks)) {
        at = room_->at.point();
      }
      if (!at) at = plan().draw(spawn.blocks, table.kind == MarkerKind::prop, random);
      if (!at) continue;
      budget -= add_pack(index, entry, *at, budget, random);
      misses = -1;
    }
  }

  std::int64_t budget_at(const SpawnTable& table, int intensity) {
    const std::int64_t budget =
        table.least_budget + ((table.most_budget - table.least_budget) * intensity + 50) / 100;
    return table.per_tiles > 0
               ? (budget * plan().floor_tiles() + table.per_tiles / 2) / table.per_tiles
               : budget;
  }

  // A free tile within two of `at`, and within one if there is any.
  std::optional<Point> place_beside(Point at, bool blocks, Random<Engine>& random) {
    const std::uint32_t first = random.below(8);
    for (std::uint32_t i = 0; i < 24; ++i) {
      const Point way = all_directions[(first + i) % 8];
      const Point tile = at + way + (i < 8 ? Point{} : all_directions[(first + i + i / 16) % 8]);
      if (plan().takes(tile, blocks)) return tile;
    }
    return std::nullopt;
  }

  // Returns what it cost.
  std::int64_t add_pack(std::size_t index, std::size_t entry, Point at, std::int64_t budget,
                        Random<Engine>& random) {
    const Spawn& spawn = tables_->tables[index].spawns[entry];
    add_spawn(index, entry, at);
    std::int64_t cost = spawn.cost;
    for (int more = spawn.pack.most == 1 ? 0
                                         : random.between(spawn.pack.least, spawn.pack.most) - 1;
         more > 0 && cost + spawn.cost <= budget; --more, cost += spawn.cost) {
      const std::optional<Point> beside = place_beside(at, spawn.blocks, random);
      if (!beside) break;
      add_spawn(index, entry, *beside);
    }
    return cost;
  }

  // For guards, and tables that go by distance. Those draw for the greatest budget, and keep each
  // spawn by the odds of its own tile's budget against that.
  void spend_by_place(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    prizes_.clear();
    for (const Marker& marker : table.guards ? own_markers() : View<const Marker>()) {
      if (marker.kind == MarkerKind::loot || marker.kind == MarkerKind::key ||
          marker.kind == MarkerKind::item)
        prizes_.push_back(marker.at.point());
    }
    if (table.guards && prizes_.empty()) return;
    std::int64_t budget = budget_at(table, table.by_distance ? 100 : room_->intensity);
    for (int misses = 0, turn = 0; budget > 0 && misses < 4; ++misses, ++turn) {
      const std::size_t entry = tables_->odds[index].draw(random);
      const Spawn& spawn = table.spawns[entry];
      if (spawn.cost > budget) continue;
      const std::optional<Point> at =
          table.guards ? place_beside(prizes_[to_size(turn) % prizes_.size()], spawn.blocks, random)
                       : plan().draw(spawn.blocks, table.kind == MarkerKind::prop, random);
      if (!at) continue;
      const std::int64_t usual_cost =
          std::int64_t{spawn.cost} * (spawn.pack.least + spawn.pack.most) / 2;
      budget -= !table.by_distance || is_kept(table, *at, random)
                    ? add_pack(index, entry, *at, budget, random)
                    : usual_cost;
      misses = -1;
    }
  }

  bool is_kept(const SpawnTable& table, Point at, Random<Engine>& random) {
    const int intensity = danger_.at(dungeon_, on_floor(at, room_->at.floor));
    if (intensity < table.least_intensity || intensity > table.most_intensity) return false;
    const int own = 100 * table.least_budget + (table.most_budget - table.least_budget) * intensity;
    return to_int(random.below(to_u32(100 * table.most_budget))) < own;
  }

  // A boss's room always shuts. Of ordinary rooms that do, most wait for their monsters to die.
  // One with pockets never does, as a monster may be out of reach.
  void choose_shutter(Seed seed) {
    Dice dice(to_u32(seed.value));
    const bool ordinary = room_->role == Name::normal && dice.below(100) < shutters_;
    const bool guarded =
        (ordinary || room_->role == Name::boss) && has(MarkerKind::monster) && !room_->pockets;
    if (guarded && (!ordinary || dice.below(4) != 0)) {
      room_->shutter = Shutter::monsters;
    } else if (ordinary) {
      room_->shutter = Shutter::floor_switch;
    }
  }

  Dungeon& dungeon_;
  Graph& graph_;
  const SpawnData* tables_;
  int shutters_;
  NameCache names_;
  FloorPlan plan_;
  Danger danger_;
  List<Point> prizes_;
  // Of the room in hand.
  RoomId id_ = no_room;
  Room* room_ = nullptr;
  std::size_t first_marker_ = 0;
  List<Marker> spots_;
  bool surveyed_ = false;
  bool middle_taken_ = false;
  bool starts_here_ = false;
};

}  // namespace warren::detail
