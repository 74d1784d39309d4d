// One try at a whole delve: its floors, their graph, locks, features and terrain.
#pragma once

#include "warren/carve/detail/feature_placer.hpp"
#include "warren/model/pacing.hpp"
#include "warren/recipes/detail/delve/plan.hpp"
#include "warren/recipes/detail/delve/secrets.hpp"
#include "warren/recipes/detail/delve/traps.hpp"
#include "warren/recipes/detail/lock_tiles.hpp"

namespace warren::detail::digging {

// Why a try failed. Where an option asked for too many, it is named with how many there was space
// for, or with the entry of the pin that had none. With no option and no error, the two ends could
// not be placed or joined.
struct Failure {
  const char* option = nullptr;
  int made = 0;
  Error error = {};
  int floor = 0;  // The last that was dug.

  [[nodiscard]] bool is(std::string_view name) const { return option != nullptr && option == name; }
};

class Builder {
 public:
  Builder(const Plan& plan, Seed seed)
      : plan_(plan), options_(plan.options), seed_(seed), designs_(plan.designs) {
    dungeon.legend = plan.data.legend;
    dungeon.floors.reserve(to_size(options_.floors));
    graph_.rooms.reserve(64);
    graph_.links.reserve(96);
    graph_.doors.reserve(160);
    deal_pins(plan, seed.split(-4), pins_);
    for (const Pin& pin : pins_) designs_.withhold(pin.design);
  }

  Dungeon dungeon;
  Failure failure;

  // Each floor gets so many tries.
  bool build(int tries) {
    for (int floor = 0; floor < options_.floors; ++floor) {
      int tried = 0;
      while (!add_floor(floor, seed_.split(floor).split(tried))) {
        failure.floor = floor;
        if (++tried == tries) return false;
      }
    }
    int proper = 0;
    for (const Room& room : graph_.rooms) proper += room.role == Name::junction ? 0 : 1;
    if (proper < plan_.least_rooms) return failed({"rooms", proper});
    graph_.goals = {exit_room_};
    pace_rooms(graph_);
    const int rooms = to_int(graph_.rooms.size());
    LoopReport unread;
    const Result<void> locked =
        plan_.puzzle.empty() ? Result<void>()
                             : lock_tiles<DefaultEngine>(dungeon, plan_.puzzle, seed_, unread);
    if (!locked) return failed({"gates", rooms - 1, locked.error()});
    lock_vaults();
    const Promised promised = {plan_.lair.value_or(0),
                               options_.entrance || options_.exit || !dungeon.openings.empty()};
    return placed("secret_doors", hide_doors(dungeon, plan_.secret_doors, options_.needed_secrets,
                                             seed_.split(-5))) &&
           placed("features", FeaturePlacer(dungeon, plan_.data, promised)
                                  .place(plan_.features, seed_.split(-1))) &&
           placed("lakes", add_terrain_valid(dungeon, plan_.terrain, options_.mask, seed_.split(-2),
                                             terrain_by_floor(options_, plan_.terrain))) &&
           placed("traps", lay_traps(dungeon, plan_.traps, options_.trap_names, seed_.split(-6)));
  }

 private:
  bool failed(Failure why) {
    failure = std::move(why);
    return false;
  }
  bool placed(const char* option, const Result<int>& made) {
    if (!made) return failed({.error = made.error()});
    return *made < 0 || failed({option, *made});
  }

  [[nodiscard]] FloorWanted wanted_on(int floor) const {
    const int last = options_.floors - 1;
    FloorWanted wanted = {.entrance = floor == 0 ? plan_.entrance : exit_,
                          .exit = floor == last ? options_.exit : std::nullopt,
                          .entrance_side = floor == 0 ? options_.entrance_side : std::nullopt,
                          .exit_side = floor == last ? options_.exit_side : std::nullopt,
                          .last_exit = floor + 1 == last ? options_.exit : std::nullopt,
                          .progress = {100 * floor / (last + 1), 100 * (floor + 1) / (last + 1)},
                          .vaults = plan_.vaults_on(floor),
                          .loops = options_.loops,
                          .area = plan_.area,
                          .masked = !options_.mask.bounds().empty(),
                          .traps = plan_.traps};
    for (const Pin& pin : pins_) {
      if (pin.floor != floor) continue;
      wanted.pins.push_back(pin);
      wanted.vaults -= pin.is_vault() ? 1 : 0;
    }
    if (floor == last) wanted.lair = {plan_.lair.value_or(1), plan_.lair.value_or(7)};
    for (std::size_t kind = 0; kind < wanted.weights.size(); ++kind)
      wanted.weights[kind] =
          last == 0 ? 10 * plan_.first[kind]
                    : 10 * (plan_.first[kind] * (last - floor) + plan_.last[kind] * floor) / last;
    return wanted;
  }

  bool add_floor(int floor, Seed seed) {
    Random<> random(seed);
    Level level(plan_.barred);
    const FloorWanted wanted = wanted_on(floor);
    FloorDigger digger(level, wanted, designs_, random);
    Shortfall shortfall = digger.dig();
    // Stairs are a link's doors, so the player must be able to walk round them.
    if (shortfall == Shortfall::none &&
        ((floor > 0 && !is_ringed(level, digger.entrance.at)) ||
         (floor + 1 < options_.floors && !is_ringed(level, digger.exit.at)))) {
      shortfall = Shortfall::space;
    }
    if (shortfall == Shortfall::none) {
      add_graph(level, digger, floor, random);
      return true;
    }
    for (const Piece& piece : level.pieces) {
      if (piece.pose != nullptr) designs_.use(*piece.pose, -1);
    }
    if (shortfall == Shortfall::vaults)
      return failed({"vaults", plan_.vaults_on(floor) - wanted.vaults + digger.vaults()});
    if (shortfall == Shortfall::pins) return failed({"pins", to_int(digger.pins_left()[0].entry)});
    if (shortfall == Shortfall::traps) return failed({"traps", level.corridor_tiles()});
    if (shortfall == Shortfall::lair) return failed({"lair", wanted.lair.least - 1});
    return failed({});
  }

  static bool is_ringed(const Level& level, Point at) {
    bool all = true;
    for (const Point step : all_directions) all &= level.tiles.get(at + step) == Tile::floor;
    return all;
  }

  void add_graph(Level& level, const FloorDigger& digger, int floor, Random<>& random) {
    std::swap(level.pieces[0], level.pieces[1]);  // So the start is room 0.
    const RoomId first_room = to_u32(graph_.rooms.size());
    const LinkId first_link = to_u32(graph_.links.size());
    List<Point> rooms;
    rooms.reserve(level.pieces.size());
    for (const Piece& piece : level.pieces) {
      if (!piece.corridor) rooms.push_back(piece.at);
    }
    Grid<Tile>& tiles = dungeon.floors.emplace_back(std::move(level.tiles));
    RoomFinder(graph_, tiles, dungeon.legend, floor).add(level.gaps, rooms);
    // To stamp a template walls up its doors, so they are drawn again afterwards.
    for (RoomId id = first_room; const Piece& piece : level.pieces) {
      if (!piece.corridor) describe(id++, piece, random);
    }
    for (Link& link : View(graph_.links.data() + first_link, graph_.links.size() - first_link)) {
      const bool into_vault =
          graph_.rooms[link.from].role == vault_ || graph_.rooms[link.to].role == vault_;
      if (random.chance(options_.arches) && !into_vault) link.kind = LinkKind::arch;
      for (const Door& door : graph_.doors_of(link))
        tiles[door.at.point()] = threshold_of(link.kind);
    }
    for (const Piece& piece : level.pieces) {
      if (piece.pose != nullptr && piece.pose->thick) dig_passages(piece, tiles);
    }
    for (const Doorstep& end : {digger.entrance, digger.exit}) {
      if (end.is_opening()) dungeon.openings.push_back(on_floor(end.at, floor));
    }
    if (floor > 0) add_stairs(first_room);
    exit_room_ = first_room + 1;
    exit_ = digger.exit.at;
  }

  void describe(RoomId id, const Piece& piece, Random<>& random) {
    Room& room = graph_.rooms[id];
    room.shape = piece.shape;
    if (piece.vault) room.role = vault_;
    if (!piece.role.empty()) room.role = graph_.names.intern(piece.role);
    if (piece.pose == nullptr) return;
    room.bounds = rect_at(piece.corner, piece.pose->tiles.size()).grown(-1);
    clear_.clear();
    const Grid<Tile>& tiles = dungeon.floors.back();
    for (const Doorway& way : piece.pose->doorways) {
      for (int i = 0; i < way.width; ++i) {
        const Point at = way.at + along(way.side) * i;
        if (tiles[piece.corner + at] == Tile::door)
          clear_.push_back(rect_at(at).grown(door_clearance));
      }
    }
    stamp_pose(dungeon, id, plan_.data, *piece.pose, piece.corner, 0, random, clear_);
  }

  // Two templates may share a wall, and then the first to be stamped hid their door from the other.
  static void dig_passages(const Piece& piece, Grid<Tile>& tiles) {
    for (const Doorway& way : piece.pose->doorways) {
      for (const Point at : points_in(tiles_of(way))) {
        if (is_threshold(tiles[piece.corner + at]))
          dig_passage(*piece.pose, rect_at(at), tiles, piece.corner);
      }
    }
  }

  void add_stairs(RoomId lower) {
    const std::array<Door, 2> ends = {{{graph_.rooms[exit_room_].at}, {graph_.rooms[lower].at}}};
    const Link& link = graph_.links[graph_.add_link(
        {.from = exit_room_, .to = lower, .kind = LinkKind::stairs}, ends)];
    for (const Door& end : ends) cell_at(dungeon.floors, end.at) = threshold_of(graph_, link, end);
    for (const RoomId room : {exit_room_, lower}) ++graph_.rooms[room].at.y;
  }

  // A vault is a dead end and its key is of its own kind, so winning never depends on it. The key
  // lies on the same floor, where the player can come by the time that they see the door.
  void lock_vaults() {
    Random<> random(seed_.split(-3));
    const std::size_t things = graph_.things.size();
    for (Link& link : graph_.links) {
      const RoomId vault = graph_.rooms[link.to].role == vault_ ? link.to : link.from;
      if (graph_.rooms[vault].role != vault_ || link.locked() ||
          !random.chance(options_.vault_keys))
        continue;
      const Room& outside = graph_.rooms[link.other(vault)];
      RoomId best = link.other(vault);
      int most = -1;
      for (int tries = 0; tries < 12; ++tries) {
        const RoomId id = to_u32(
            clamped(to_int(vault) + random.between(-30, 30), 0, to_int(graph_.rooms.size()) - 1));
        const Room& room = graph_.rooms[id];
        const int apart = lesser(40, manhattan(room.at.point(), outside.at.point()));
        if (room.role != Name::normal || room.at.floor != outside.at.floor ||
            room.tier != outside.tier || apart <= most)
          continue;
        most = apart;
        best = id;
      }
      link.key = vault_;
      graph_.things.push_back({best, ThingKind::key, vault_});
    }
    if (graph_.things.size() > things)
      sort(graph_.things, [](const Thing& a, const Thing& b) {
        return a.room != b.room ? a.room < b.room : a.kind < b.kind;
      });
  }

  const Plan& plan_;
  const DelveOptions& options_;
  Seed seed_;
  Designs designs_;
  List<Pin> pins_;  // Each with its floor.
  Graph& graph_ = dungeon.graph;
  Name vault_ = graph_.names.intern("vault");
  RoomId exit_room_ = no_room;  // Of the last floor that was dug.
  std::optional<Point> exit_;
  List<Rect> clear_;
};

}  // namespace warren::detail::digging
