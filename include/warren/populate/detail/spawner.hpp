// Places the markers of one room at a time: first what the graph calls for, then furniture, then
// spawns.
#pragma once

#include "warren/populate/detail/content_checks.hpp"
#include "warren/populate/detail/danger.hpp"
#include "warren/populate/detail/floor_plan.hpp"
#include "warren/populate/detail/furnishing/furnisher.hpp"
#include "warren/populate/detail/quotas.hpp"

namespace warren::detail {

template <RandomEngine Engine>
class Spawner {
 public:
  // `seed` is the level's. If `populated`, each marker that it is given stays as it is. In side
  // view, `ground` has the tiles of each room that markers may stand on.
  Spawner(Dungeon& dungeon, View<const Marker> given, const PopulateOptions& options, Seed seed,
          bool populated, View<const List<Point>> ground)
      : dungeon_(dungeon),
        graph_(dungeon.graph),
        tables_(data_of(options.spawns)),
        shutters_(options.shutters),
        level_(options.run ? options.run->level : 1),
        populated_(populated),
        ground_(ground),
        names_(graph_.names) {
    if (tables_ != nullptr) grants_ = grants_of(dungeon, *tables_, options.run, seed);
    if (const ThemeSet& themes = themes_of(options))
      furnisher_.emplace(dungeon, given, themes, options.run, seed);
  }

  // For the rooms in order, once the dungeon's markers are just the start and the goals. `given`
  // are those that the room already had. Each room has its own random stream, so no room's markers
  // depend on another's.
  void fill(RoomId id, View<const Marker> given, View<const Thing> things, std::size_t ends,
            Seed seed) {
    id_ = id;
    room_ = &graph_.rooms[id];
    ends_ = ends;
    first_marker_ = dungeon_.markers.size();
    furniture_ = {};
    surveyed_ = middle_taken_ = furnished_ = false;
    for (const Marker& end : end_markers()) middle_taken_ = middle_taken_ || end.room == id;
    starts_here_ = id == graph_.start && has_start(dungeon_);
    keep(given);
    for (const Thing& thing : things) place(marker_of(thing.kind), thing.name);
    if (furnisher_) furnish(seed);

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
    if (furnisher_) furnisher_->dress_corridors(id);
  }

  // For a goal in the same room as the start.
  Point farthest_from_start(View<const Marker> given) {
    plan_.survey(dungeon_, graph_.start, given, ground_of(graph_.start));
    return plan_.farthest();
  }

 private:
  // A nameless marker is an open spot: a place that a template's designer chose, yet to be filled.
  void keep(View<const Marker> given) {
    spots_.clear();
    for (const Marker& marker : given) {
      const bool shuts = marker.kind == MarkerKind::floor_switch;
      if (!populated_ && starts_here_ && (shuts || marker.kind == MarkerKind::monster)) continue;
      if (shuts && !populated_) room_->shutter = Shutter::floor_switch;
      const bool open = marker.name == Name::none && marker.own_kind == Name::none && !shuts;
      open && !populated_ ? spots_.push_back(marker) : dungeon_.markers.push_back(marker);
      middle_taken_ = middle_taken_ || marker.at == room_->at;
    }
  }

  void furnish(Seed seed) {
    const std::size_t first = own_markers().size();
    furnisher_->furnish(id_, end_markers(), own_markers(), spots_, stream(seed, Stream::furniture));
    furniture_ = {to_u32(first), to_u32(own_markers().size() - first)};
    surveyed_ = false;
    furnished_ = true;
  }

  // Most rooms of a bare dungeon need no plan, so it is drawn up on first use.
  FloorPlan& plan() {
    if (surveyed_) return plan_;
    surveyed_ = true;
    // Only in a room with pockets can a marker have floor behind it.
    plan_.survey(dungeon_, id_, room_->pockets ? own_markers() : View<const Marker>(),
                 ground_of(id_));
    plan_.keep_open(room_->at.point());
    if (middle_taken_) plan_.take(room_->at.point(), false, false);
    if (starts_here_) plan_.keep_clear(room_->at.point(), start_clearance);
    if (id_ == graph_.start && dungeon_.markers.size() > 1 && dungeon_.markers[1].room == id_) {
      note(dungeon_.markers[1]);  // The goal, in a dungeon of one room.
    }
    for (const Marker& end : populated_ ? end_markers() : View<const Marker>()) {
      if (end.room != id_) continue;
      note(end);
      if (end.kind == MarkerKind::start) plan_.keep_clear(end.at.point(), start_clearance);
    }
    for (std::uint32_t i = 0; i < own_markers().size(); ++i) {
      const Marker& marker = own_markers()[i];
      const bool underfoot = i - furniture_.first < furniture_.count && !marker.blocks &&
                             marker.kind == MarkerKind::prop;
      if (!underfoot) note(marker);
    }
    if (furnished_) furnisher_->each_kept([&](Point at) { plan_.keep_open(at); });
    return plan_;
  }

  [[nodiscard]] View<const Point> ground_of(RoomId room) const {
    return ground_.empty() ? View<const Point>() : ground_[room];
  }
  [[nodiscard]] View<const Marker> end_markers() const { return {dungeon_.markers.data(), ends_}; }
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
    for (const Point at : points_in(marker.area()))
      plan_.take(at, marker.blocks, marker.kind != MarkerKind::prop);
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
    if (level_ < table.least_level || level_ > table.most_level) return;
    const std::size_t before = dungeon_.markers.size();
    wave_ = 0;
    spent_ = 0;
    for (; granted_ < grants_.size(); ++granted_) {
      const SpawnGrant& grant = grants_[granted_];
      if (grant.room != id_ || grant.table != index) break;
      add_granted(grant, random);
    }
    if (matches(table, dungeon_, *room_)) {
      const SpawnOdds& odds = tables_->odds[index];
      if (random.chance(table.chance) && (!odds.counts || odds.rest)) spend_in_waves(index, random);
      if (table.required && dungeon_.markers.size() == before)
        insist(index, draw_entry(index, random), false);
    } else if (table.required && id_ == graph_.goals.front() &&
               !matches_any_room(table, dungeon_)) {
      insist(index, draw_entry(index, random), true);
    }
  }

  // Never one that has a count.
  std::size_t draw_entry(std::size_t index, Random<Engine>& random) const {
    const SpawnOdds& odds = tables_->odds[index];
    return (odds.counts ? *odds.rest : odds.all).draw(random);
  }

  // A wave may stand where the earlier ones did.
  void spend_in_waves(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    const std::size_t first = dungeon_.markers.size();
    const int waves =
        table.waves.most == 1 ? 1 : random.between(table.waves.least, table.waves.most);
    for (int wave = 1;; ++wave) {
      const std::size_t before = dungeon_.markers.size();
      for (int tries = waves > 1 ? 4 : 1; tries > 0 && dungeon_.markers.size() == before; --tries)
        table.guards || table.by_distance ? spend_by_place(index, random) : spend(index, random);
      if (wave == waves) break;
      for (std::size_t i = before; i < dungeon_.markers.size(); ++i)
        plan_.give_back(dungeon_.markers[i].at.point());
      if (before < dungeon_.markers.size()) ++wave_;
      spent_ = 0;
    }
    for (std::size_t i = first; waves > 1 && i < dungeon_.markers.size(); ++i)
      note(dungeon_.markers[i]);
  }

  // A pack that is needed finds a place whatever the room has, as a required spawn does.
  void add_granted(const SpawnGrant& grant, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[grant.table];
    const Spawn& spawn = table.spawns[grant.entry];
    const bool on_goal = !matches(table, dungeon_, *room_);
    find_prizes(table);
    for (int tries = 0; !on_goal && tries < 8; ++tries) {
      const std::optional<Point> at = table.guards || table.by_distance
                                          ? place_by_rule(table, spawn, tries, random)
                                          : place_anywhere(table, spawn, random);
      if (!at || (table.by_distance && !is_within(table, *at))) continue;
      const std::int64_t cost = add_pack(grant.table, grant.entry, *at, INT64_MAX, random);
      spent_ += cost;
      if (cost > 0) return;
    }
    for (int i = 0; grant.needed && i < spawn.pack.least; ++i)
      insist(grant.table, grant.entry, on_goal);
  }

  void add_spawn(std::size_t index, std::size_t entry, Point at) {
    const SpawnTable& table = tables_->tables[index];
    const Spawn& spawn = table.spawns[entry];
    add({.kind = table.kind,
         .blocks = spawn.blocks,
         .name = names_.of(entry * tables_->tables.size() + index, spawn.name),
         .room = id_,
         .at = on_floor(at, room_->at.floor),
         .value = spawn.value,
         .wave = wave_});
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

  // One spawn, whatever the budget. The goal is a better place than a doorway.
  void insist(std::size_t index, std::size_t entry, bool on_goal) {
    const Marker* const goal = on_goal ? dungeon_.find(MarkerKind::goal) : nullptr;
    const Point free = plan().nearest_free(
        goal != nullptr && goal->room == id_ ? goal->at.point() : room_->at.point());
    const bool roomy = !on_goal && plan().takes(free, false);
    add_spawn(index, entry, roomy ? free : free_goal().value_or(free));
  }

  std::optional<Point> place_anywhere(const SpawnTable& table, const Spawn& spawn,
                                      Random<Engine>& random) {
    const std::optional<Point> at = use_spot(table.kind, [&](Point spot) {
      return plan().takes(spot, spawn.blocks) ||
             (room_->pockets && !table.required && table.waves.most == 1 &&
              !is_whole(table, spawn) && plan().in_pocket(spot));
    });
    if (at) return at;
    if (table.kind == MarkerKind::loot && plan().takes(room_->at.point(), spawn.blocks))
      return room_->at.point();
    return plan().draw(spawn.blocks, table.kind == MarkerKind::prop, random);
  }

  // Draws until the budget is spent, or a few draws in a row were too dear or found no place.
  void spend(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    std::int64_t budget = budget_at(table, room_->intensity);
    for (int misses = 0; budget > 0 && misses < 4; ++misses) {
      const std::size_t entry = draw_entry(index, random);
      const Spawn& spawn = table.spawns[entry];
      if (least_cost(spawn) > budget) continue;
      const std::optional<Point> at = place_anywhere(table, spawn, random);
      const std::int64_t cost = at ? add_pack(index, entry, *at, budget, random) : 0;
      budget -= cost;
      if (cost > 0) misses = -1;
    }
  }

  // Less what the room's counted spawns have cost.
  std::int64_t budget_at(const SpawnTable& table, int intensity) {
    return budget_of(table, intensity, table.per_tiles > 0 ? plan().floor_tiles() : 0) - spent_;
  }

  static bool is_whole(const SpawnTable& table, const Spawn& spawn) {
    return spawn.whole || !count_of(table, spawn).is_free();
  }
  static std::int64_t least_cost(const Spawn& spawn) {
    return std::int64_t{spawn.cost} * (spawn.whole ? spawn.pack.least : 1);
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

  // Returns what it cost: nothing, if it had to be whole and found too few places.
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
    if (cost >= std::int64_t{spawn.cost} * spawn.pack.least ||
        !is_whole(tables_->tables[index], spawn))
      return cost;
    for (; cost > 0; cost -= spawn.cost) {
      plan_.give_back(dungeon_.markers.back().at.point());
      dungeon_.markers.pop_back();
    }
    return 0;
  }

  void find_prizes(const SpawnTable& table) {
    prizes_.clear();
    for (const Marker& marker : table.guards ? own_markers() : View<const Marker>()) {
      if (marker.kind == MarkerKind::loot || marker.kind == MarkerKind::key ||
          marker.kind == MarkerKind::item)
        prizes_.push_back(marker.at.point());
    }
  }

  // For guards, and tables that go by distance.
  std::optional<Point> place_by_rule(const SpawnTable& table, const Spawn& spawn, int turn,
                                     Random<Engine>& random) {
    if (!table.guards) return plan().draw(spawn.blocks, table.kind == MarkerKind::prop, random);
    if (prizes_.empty()) return std::nullopt;
    return place_beside(prizes_[to_size(turn) % prizes_.size()], spawn.blocks, random);
  }

  // A table that goes by distance draws for the greatest budget, and keeps each spawn by the odds
  // of its own tile's budget against that.
  void spend_by_place(std::size_t index, Random<Engine>& random) {
    const SpawnTable& table = tables_->tables[index];
    find_prizes(table);
    if (table.guards && prizes_.empty()) return;
    std::int64_t budget = budget_at(table, table.by_distance ? 100 : room_->intensity);
    for (int misses = 0, turn = 0; budget > 0 && misses < 4; ++misses, ++turn) {
      const std::size_t entry = draw_entry(index, random);
      const Spawn& spawn = table.spawns[entry];
      if (least_cost(spawn) > budget) continue;
      const std::optional<Point> at = place_by_rule(table, spawn, turn, random);
      if (!at) continue;
      const std::int64_t cost = !table.by_distance || is_kept(table, *at, random)
                                    ? add_pack(index, entry, *at, budget, random)
                                    : usual_cost(spawn);
      budget -= cost;
      if (cost > 0) misses = -1;
    }
  }

  int danger_at(Point at) { return danger_.at(dungeon_, on_floor(at, room_->at.floor)); }
  bool is_within(const SpawnTable& table, Point at) {
    return Interval{table.least_intensity, table.most_intensity}.contains(danger_at(at));
  }
  bool is_kept(const SpawnTable& table, Point at, Random<Engine>& random) {
    if (!is_within(table, at)) return false;
    const int own =
        100 * table.least_budget + (table.most_budget - table.least_budget) * danger_at(at);
    return to_int(random.below(to_u32(100 * table.most_budget))) < own;
  }

  // A boss's room always shuts. Of ordinary rooms that do, most wait for their monsters to die, and
  // all that have waves. One with pockets never does, as a monster may be out of reach.
  void choose_shutter(Seed seed) {
    Dice dice(to_u32(seed.value));
    const bool ordinary = room_->role == Name::normal && dice.below(100) < shutters_;
    const bool guarded =
        (ordinary || room_->role == Name::boss) && has(MarkerKind::monster) && !room_->pockets;
    bool waves = false;
    for (const Marker& marker : own_markers()) waves |= marker.wave > 0;
    if (guarded && (!ordinary || waves || dice.below(4) != 0)) {
      room_->shutter = Shutter::monsters;
    } else if (ordinary) {
      room_->shutter = Shutter::floor_switch;
    }
  }

  Dungeon& dungeon_;
  Graph& graph_;
  const SpawnData* tables_;
  int shutters_;
  int level_;
  bool populated_;
  View<const List<Point>> ground_;
  NameCache names_;
  List<SpawnGrant> grants_;
  std::size_t granted_ = 0;
  std::optional<furnishing::Furnisher> furnisher_;
  std::size_t ends_ = 0;
  FloorPlan plan_;
  Danger danger_;
  List<Point> prizes_;
  // Of the room in hand.
  RoomId id_ = no_room;
  Room* room_ = nullptr;
  std::size_t first_marker_ = 0;
  Range furniture_;  // Among its own markers.
  List<Marker> spots_;
  std::uint8_t wave_ = 0;
  std::int64_t spent_ = 0;  // Of the table in hand.
  bool surveyed_ = false;
  bool furnished_ = false;
  bool middle_taken_ = false;
  bool starts_here_ = false;
};

}  // namespace warren::detail
