// One table of options for each recipe. Defaults are not repeated here: they are read from the
// recipe's own struct.
#pragma once

#include <initializer_list>

#include "warren/config/detail/option.hpp"
#include "warren/warren.hpp"

namespace warren::detail::config {

using Table = std::vector<Option>;

// Rows that several recipes share.

inline Option room_count(int& rooms) {
  return {"rooms", &rooms, "N", "Exactly this many rooms", range::rooms};
}
inline Option map_size(Size& size) { return {"size", &size, "WxH", "The map, in tiles"}; }
inline Option floor_count(int& floors) {
  return {"floors", &floors, "N", "Floors to share the rooms between", range::floors};
}
inline Option loops(int& share) {
  return {"loops", &share, "PERCENT", "Spare links to keep; 0 makes a tree", range::percent};
}
inline Option sprawl(int& share) {
  return {"sprawl", &share, "PERCENT", "From a cluster to a winding chain", range::percent};
}
inline Option corridor_width(int& width) {
  return {"corridor_width", &width, "TILES", "Width of corridors and doors", range::corridor_width};
}

inline Table under(std::string_view heading, Table rows) {
  for (Option& row : rows) row.group = heading;
  return rows;
}

// These two say where a row's field is in the recipe's struct, for to_cpp.
inline Option member(std::string_view path, Option row) {
  row.member = path;
  return row;
}
inline Table inside(std::string_view path, Table rows) {
  for (Option& row : rows) row.member = std::string(path) + "." + member_of(row);
  return rows;
}

inline Table joined(std::initializer_list<Table> parts) {
  Table all;
  for (const Table& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

inline Table table_of(RoomStyle& room) {
  const Table rows = under(
      "Rooms",
      {
          {"least_side", &room.least_side, "TILES", "A room's shortest side", range::room_side},
          {"most_side", &room.most_side, "TILES", "A room's longest side", range::room_side},
          {"aspect", &room.aspect, "PERCENT", "Long side over short, at most", range::aspect},
          {"round", &room.round, "PERCENT", "Rooms that are round", range::percent},
          {"caves", &room.caves, "PERCENT", "Rooms that are cave-shaped", range::percent},
      });
  return inside("room", rows);
}

inline Table table_of(LockOptions& puzzle, std::string_view heading = "Locks (none by default)") {
  const Table rows = under(
      heading,
      {
          {"locks", &puzzle.locks, "N", "Exactly this many doors take a small key", range::gates},
          {"boss_key", &puzzle.boss_key, "", "The goal's door needs the boss key"},
          {"items", &puzzle.items, "NAME,...", "Items to find, in order, each with a gate"},
          {"held", &puzzle.held, "NAME,...", "Items held from the start, each with a gate"},
          {"toggle_gates", &puzzle.toggle_gates, "N", "Gates that follow the crystal's levers",
           range::gates},
          {"side_rooms", &puzzle.side_rooms, "PERCENT", "Spare dead ends locked with a silver key",
           range::percent},
          {"shortcuts", &puzzle.shortcuts, "PERCENT", "Loops round a lock kept as shortcuts",
           range::percent},
          {"drops", &puzzle.drops, "PERCENT", "Loops round a lock kept as one-way drops",
           range::percent},
      });
  return inside("puzzle", rows);
}

inline Table table_of(Figures& figures, std::string_view heading) {
  const Table rows = {
      {"jump", &figures.jump, "TILES", "A ledge this high can be mounted from standing",
       range::jump},
      {"gap", &figures.gap, "TILES", "A flat gap this wide is cleared from a ledge of one tile",
       range::gap},
      {"jump_max", &figures.jump_max, "TILES", "One higher is never mounted; by default the jump",
       range::jump_max},
      {"gap_max", &figures.gap_max, "TILES", "One wider is never cleared; by default the gap",
       range::gap_max},
      {"height", &figures.height, "TILES", "Of the body; by default 1", range::height},
      {"fall", &figures.fall, "TILES", "The longest safe fall; by default any is safe",
       range::fall},
      {"drop_through", &figures.drop_through, "", "Platforms can be dropped through"},
      {"air_jumps", &figures.air_jumps, "N", "Further jumps in the air; by default none",
       range::air_jumps},
  };
  return under(heading, rows);
}

inline constexpr std::string_view mend_help =
    "Give ladders to a room that could trap the player, or else refuse it";

inline Table side_view_table(Figures& figures, Field mend, std::string_view heading) {
  return joined({inside("figures", table_of(figures, heading)),
                 under(heading, {{"mend", std::move(mend), "", mend_help}})});
}

// The recipes' tables.

inline Table table_of(SlotsOptions& o) {
  return joined({
      under("Layout",
            {
                room_count(o.rooms),
                {"slots", &o.slots, "WxH", "Columns and rows of the grid", range::slots},
                floor_count(o.floors),
                loops(o.loops),
                sprawl(o.sprawl),
                {"slot_size", &o.slot_size, "WxH", "Tiles to a room, with its walls",
                 range::slot_side},
            }),
      table_of(o.puzzle),
  });
}

inline Table table_of(RoomsOptions& o) {
  return joined({
      under("Layout", {map_size(o.size), room_count(o.rooms), loops(o.loops),
                       corridor_width(o.corridor_width)}),
      table_of(o.room),
      table_of(o.puzzle),
  });
}

inline Table table_of(BspOptions& o) {
  return joined({
      under("Layout",
            {
                map_size(o.size),
                loops(o.loops),
                corridor_width(o.corridor_width),
                {"least_leaf", &o.least_leaf, "TILES", "A partition's shortest side",
                 range::least_leaf},
                {"most_leaf", &o.most_leaf, "TILES", "The longest that may be left uncut",
                 range::most_leaf},
            }),
      table_of(o.room),
      table_of(o.puzzle),
  });
}

inline Table table_of(ZeldaOptions& o) {
  const char* const locks = "Locks (by default a boss key, and the rest to suit the rooms)";
  return joined({
      under("Layout",
            {
                room_count(o.rooms),
                {"slots", &o.slots, "WxH", "The grid; by default it suits the rooms", range::slots},
                floor_count(o.floors),
                loops(o.loops),
                sprawl(o.sprawl),
                {"specials", &o.specials, "ROLE,...", "Rooms that must appear, by role"},
                {"pins", &o.pins, "NAME,...", "Rooms that must appear, by template"},
            }),
      table_of(o.puzzle, locks),
      under(locks,
            {{"hookshot", &o.hookshot, "", "From 14 rooms, add this item if no others are named"}}),
  });
}

inline Table table_of(IsaacOptions& o) {
  return joined({
      under("Layout",
            {
                {"rooms", &o.rooms, "N",
                 "Exactly this many, besides the secret room; by default from the depth",
                 range::branch_rooms},
                {"depth", &o.depth, "N", "Which floor of a run this is", range::run_depth},
                {"large_rooms", &o.large_rooms, "PERCENT", "Rooms that try for more than one slot",
                 range::percent},
                loops(o.loops),
                {"specials", &o.specials, "ROLE[:KEY],...",
                 "Rooms for the dead ends that the boss leaves"},
                {"secret_room", &o.secret_room, "", "Add a room behind secret doors"},
            }),
      table_of(o.puzzle),
  });
}

inline Table table_of(CaveStyle& cave) {
  const Table rows = under(
      "Caves",
      {
          {"method", choice(cave.method, {"automaton", "walk"}, "CaveMethod"), "WORD",
           "How the cave is made"},
          {"fill", &cave.fill, "PERCENT", "Tiles that begin as rock", range::percent},
          member("rule.birth", {"birth", &cave.rule.birth, "N",
                                "Rock neighbours that turn floor to rock", range::rock_neighbours}),
          member("rule.survival", {"survival", &cave.rule.survival, "N",
                                   "Rock neighbours that keep rock", range::rock_neighbours}),
          {"steps", &cave.steps, "N", "Times that the rule is applied", range::cave_steps},
          {"tunnels", &cave.tunnels, "", "Tunnel between caverns, or else keep the largest"},
          {"least_cavern", &cave.least_cavern, "TILES", "A smaller cavern is filled in",
           range::least_cavern},
          {"dig", &cave.dig, "PERCENT", "Tiles that a walk digs out", range::dig},
      });
  return inside("cave", rows);
}

inline Table table_of(CavesOptions& o) {
  return joined({under("Layout", {map_size(o.size)}), table_of(o.cave)});
}

inline Table table_of(MazeStyle& maze) {
  const Table rows = under(
      "Mazes", {
                   {"winding", &maze.winding, "PERCENT",
                    "Steps at which a passage picks its way afresh", range::percent},
                   {"braid", &maze.braid, "PERCENT", "Dead ends opened into loops", range::percent},
               });
  return inside("maze", rows);
}

inline Table table_of(MazeOptions& o) {
  return joined({
      under("Layout", {map_size(o.size),
                       {"trim", &o.trim, "PERCENT", "Dead ends filled in", range::percent}}),
      table_of(o.maze),
      under("Rooms",
            {
                {"rooms", &o.rooms, "N", "Exactly this many rooms in the maze", range::maze_rooms},
                {"least_side", &o.least_side, "TILES", "A room's shortest side", range::room_side},
                {"most_side", &o.most_side, "TILES", "A room's longest side", range::room_side},
                {"loops", &o.loops, "PERCENT", "Rooms that try for one more door; by default 35",
                 range::percent},
            }),
      table_of(o.puzzle, "Locks (none by default; they need rooms)"),
  });
}

inline Table table_of(MixedOptions& o) {
  constexpr Bounds zones = {0, max_zones};
  return joined({
      under(
          "Layout",
          {
              map_size(o.size),
              {"room_zones", &o.room_zones, "N", "Zones of rooms and corridors", zones},
              {"cave_zones", &o.cave_zones, "N", "Zones that are a cave", zones},
              {"maze_zones", &o.maze_zones, "N", "Zones that are a maze", zones},
              {"crypt_zones", &o.crypt_zones, "N", "Zones of rooms in a maze", zones},
              {"pins", &o.pins, "NAME,...",
               "Templates to add as they are drawn, each with one door"},
              loops(o.loops),
              {"round", &o.round, "PERCENT", "Rooms of room zones that are round", range::percent},
              {"trim", &o.trim, "PERCENT", "Dead ends of crypt zones filled in", range::percent},
          }),
      table_of(o.cave),
      table_of(o.maze),
      table_of(o.puzzle),
  });
}

inline Table table_of(FlowOptions& o) {
  LayOutOptions& layout = o.layout;
  const Table rows = {
      {"corridor", &layout.corridor, "LEAST..MOST",
       "Floor tiles between a link's doors; 0 is door to door", range::corridor},
      {"door_width", &layout.door_width, "TILES", "Of doors in walls that take them anywhere",
       range::corridor_width},
      {"portals", &layout.portals, "", "Links that cross, or find no doors, become portals"},
      {"tries", &layout.tries, "N",
       "The most layouts to try for one whose corridors are all as asked", range::tries},
      {"bends", &layout.bends, "", "Corridors may turn a corner"},
      {"deal", &layout.deal, "",
       "The least used template goes first, so that none repeats needlessly"},
      {"size", &layout.size, "WxH",
       "Each floor, in tiles; by default as large as the level comes out"},
      {"spacing", &layout.spacing, "TILES", "The least gap between two rooms", range::corridor},
      {"wall", &layout.wall, "TILES", "The least thickness of every wall", range::wall},
  };
  Table side_view =
      side_view_table(o.figures, &o.mend, "Side view (with jump and gap; it mends by default)");
  for (Option& row : side_view) row.saved_if_set = true;
  return joined({
      under("Layout", inside("layout", rows)),
      under("Layout",
            {{"unchecked", &o.unchecked, "", "Take a graph that can be lost, or cannot be won"}}),
      table_of(o.puzzle, "Locks (for a graph that has none)"),
      side_view,
  });
}

inline constexpr std::string_view figures_heading =
    "Figures (by default a jump of 3 and a gap of 4)";

inline Table table_of(PlatformerOptions& o) {
  return joined({
      under("Layout",
            {{"slots", &o.slots, "WxH", "Screens across and down", range::screens},
             {"loops", &o.loops, "PERCENT", "Side rooms with a drop of their own", range::percent},
             {"treasure", &o.treasure, "PERCENT", "Side branches that end in treasure",
              range::percent}}),
      side_view_table(o.figures, &o.mend, figures_heading),
  });
}

inline Table table_of(MetroidvaniaOptions& o) {
  Option long_gap = {"long_gap", &o.long_gap, "TILES",
                     "The gap with the long jump; by default the least that will do", range::gap};
  long_gap.may_be_emptied = true;
  return joined({
      under("Layout", {{"rooms", &o.rooms, "N", "Exactly this many rooms", range::world_rooms},
                       {"loops", &o.loops, "PERCENT", "Spare walls within a region that get a door",
                        range::percent},
                       {"shortcuts", &o.shortcuts, "PERCENT",
                        "Walls between regions that get a shortcut", range::percent},
                       {"large_rooms", &o.large_rooms, "PERCENT",
                        "Rooms that try to be a hall or a shaft", range::percent}}),
      under("Story", {{"items", &o.items, "NAME[:KIND],...",
                       "Items to win, in order, each a long_jump, an air_jump or a door's; by "
                       "default long_jump, bombs and air_jump"},
                      long_gap,
                      {"locks", &o.locks, "N",
                       "Doors that take a small key; by default one for every second region",
                       Bounds{0, 17}}}),
      side_view_table(o.figures, &o.mend, figures_heading),
  });
}

inline Choice side_choice(Side& side) {
  return choice(side, {"north", "east", "south", "west"}, "Side");
}

inline Table table_of(TempleOptions& o) {
  Table told = {
      {"held", &o.held, "NAME[:TERRAIN],...",
       "Items that the player arrives with, each with its gates"},
      {"stories", &o.stories, "NAME,...",
       "The seed picks one of classic, wings, item_first, switch, descent and pursuit; or any"},
      {"needed_secrets", &o.needed_secrets, "",
       "Winning may take a secret door; by default it may"},
      {"lost_rooms", &o.lost_rooms, "",
       "Play may put a room out of reach for good; by default it may"},
      {"large_rooms", &o.large_rooms, "PERCENT",
       "Rooms that grow into free slots; by default 20 with stories, else none", range::percent},
  };
  for (Option& row : told) row.saved_if_set = true;
  return joined({
      under(
          "Layout",
          {{"rooms", &o.rooms, "N", "Exactly this many rooms", range::temple_rooms},
           {"floors", &o.floors, "N", "Floors to share the rooms between", range::temple_floors},
           {"entrance_side", side_choice(o.entrance_side), "SIDE", "The side that the start is on"},
           {"specials", &o.specials, "ROLE,...", "Rooms that must appear, by role"},
           {"pins", &o.pins, "NAME,...", "Rooms that must appear, by template"}}),
      under(
          "Story",
          {{"items", &o.items, "NAME[:TERRAIN],...",
            "Items to win, in order, and what each crosses: chasm, water, wall, door or your own"},
           {"patterns", &o.patterns, "NAME,...",
            "The patterns that loops may have; by default all"}}),
      under("Story", told),
  });
}

inline Choice side_choice(std::optional<Side>& side) {
  return {{"none", "north", "east", "south", "west"},
          [&side] { return side ? to_size(*side) + 1 : 0; },
          [&side](std::size_t index) {
            side = index == 0 ? std::nullopt : std::optional(all_sides[index - 1]);
          },
          "Side"};
}

inline Table table_of(TerrainOptions& o) {
  const Table rows = {
      {"lakes", &o.lakes, "N",
       "Exactly this many on each floor; by default one for each 2,000 tiles", range::per_floor},
      {"liquids", &o.liquids, "NAME,...",
       "What a lake may be: water, lava, chasm or a solid tile of your own"},
      {"rivers", &o.rivers, "PERCENT", "Lakes that are long and winding", range::percent},
      {"patches", &o.patches, "NAME,...", "Walkable tiles to strew on the floor"},
      {"cover", &o.cover, "PERCENT", "The floor that those take", range::percent},
  };
  return under("Terrain", inside("terrain", rows));
}

inline Table table_of(DelveOptions& o) {
  return joined({
      under("Layout",
            {{"size", &o.size, "WxH", "Each floor, in tiles; by default the mask's size, or 80x50"},
             {"floors", &o.floors, "N", "Floors, whose stairs line up", range::floors},
             {"entrance", &o.entrance, "X,Y", "The tile of the start"},
             {"exit", &o.exit, "X,Y", "The tile of the goal, on the last floor"},
             {"entrance_side", side_choice(o.entrance_side), "SIDE",
              "The start is an opening in this side"},
             {"exit_side", side_choice(o.exit_side), "SIDE", "The goal is an opening in this side"},
             {"loops", &o.loops, "PERCENT",
              "Places where a short way saves a long walk that get one", range::percent}}),
      under("Rooms", {{"kinds", &o.kinds, "KIND[:WEIGHT],...",
                       "Of box, round, cavern, cross, hall and template"},
                      {"deep_kinds", &o.deep_kinds, "KIND[:WEIGHT],...",
                       "Those of the last floor, which the others shift toward"},
                      {"arches", &o.arches, "PERCENT", "Links that have no door", range::percent},
                      {"lair", &o.lair, "TILES",
                       "The side of a clear square in the goal's room; by default 7, if it fits",
                       range::lair},
                      {"vaults", &o.vaults, "N",
                       "Exactly this many on each floor; by default one for each 3,700 tiles",
                       range::per_floor},
                      {"vault_keys", &o.vault_keys, "PERCENT",
                       "Vaults that are locked, with a key elsewhere", range::percent},
                      {"features", &o.features, "N",
                       "Exactly this many on each floor; by default up to one for each 1,300 tiles",
                       range::per_floor},
                      {"pins", &o.pins, "NAME[:FLOOR],...",
                       "Templates that appear once each; the first floor is 0"}}),
      table_of(o.terrain),
      under("By floor, from the first; later floors keep the plain option",
            {{"vaults_by_floor", &o.vaults_by_floor, "N,...", "Exactly this many vaults"},
             {"liquids_by_floor", &o.liquids_by_floor, "NAME[+NAME],...",
              "What a lake may be, or none"},
             {"patches_by_floor", &o.patches_by_floor, "NAME[+NAME],...",
              "Tiles to strew on the floor, or none"}}),
      under("Secrets and traps",
            {{"secret_doors", &o.secret_doors, "N",
              "Exactly this many links on each floor are secret", range::per_floor},
             {"needed_secrets", &o.needed_secrets, "", "Winning may take a secret door"},
             {"traps", &o.traps, "N", "Exactly this many in the corridors of each floor",
              range::per_floor},
             {"trap_names", &o.trap_names, "NAME,...", "What a trap may be"}}),
      table_of(o.puzzle),
  });
}

inline Table table_of(EndlessOptions& o) {
  return under(
      "Layout",
      {
          {"at", &o.at, "X,Y", "The window's upper left slot, in 64 bits; the start is 0,0"},
          {"slots", &o.slots, "WxH", "Columns and rows of the window", range::slots},
          loops(o.loops),
      });
}

}  // namespace warren::detail::config
