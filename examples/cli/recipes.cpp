// One table of options for each recipe. Defaults are not repeated here: they are read from the
// recipe's own struct.
#include "recipes.hpp"

#include <set>

#include "warren/io/words.hpp"
#include "warren/warren.hpp"

namespace warren::cli {
namespace {

using Table = std::vector<Option>;

// Rows that several recipes share.

Option room_count(int& rooms) {
  return {"rooms", &rooms, "N", "Exactly this many rooms", Bounds{1, max_rooms}};
}
Option map_size(Size& size) { return {"size", &size, "WxH", "The map, in tiles"}; }
Option floor_count(int& floors) {
  return {"floors", &floors, "N", "Floors to share the rooms between", Bounds{1, max_floors}};
}
Option loops(int& share) {
  return {"loops", &share, "PERCENT", "Spare links to keep; 0 makes a tree", percent};
}
Option sprawl(int& share) {
  return {"sprawl", &share, "PERCENT", "From a cluster to a winding chain", percent};
}
Option corridor_width(int& width) {
  return {"corridor_width", &width, "TILES", "Width of corridors and doors",
          Bounds{1, max_corridor_width}};
}

Table under(std::string_view heading, Table rows) {
  for (Option& row : rows) row.group = heading;
  return rows;
}

// These two say where a row's field is in the recipe's struct, for the playground's C++.
Option member(std::string_view path, Option row) {
  row.member = path;
  return row;
}
Table inside(std::string_view path, Table rows) {
  for (Option& row : rows) row.member = std::string(path) + "." + member_of(row);
  return rows;
}

Table joined(std::initializer_list<Table> parts) {
  Table all;
  for (const Table& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Table table_of(RoomStyle& room) {
  const Table rows = under(
      "Rooms",
      {
          {"least_side", &room.least_side, "TILES", "A room's shortest side", Bounds{3, max_side}},
          {"most_side", &room.most_side, "TILES", "A room's longest side", Bounds{3, max_side}},
          {"aspect", &room.aspect, "PERCENT", "Long side over short, at most", Bounds{100, 10'000}},
          {"round", &room.round, "PERCENT", "Rooms that are round", percent},
          {"caves", &room.caves, "PERCENT", "Rooms that are cave-shaped", percent},
      });
  return inside("room", rows);
}

Table table_of(LockOptions& puzzle, std::string_view heading = "Locks (none by default)") {
  const Table rows = under(
      heading,
      {
          {"locks", &puzzle.locks, "N", "Exactly this many doors take a small key",
           Bounds{0, max_rooms}},
          {"boss_key", &puzzle.boss_key, "", "The goal's door needs the boss key"},
          {"items", &puzzle.items, "NAME,...", "Items to find, in order, each with a gate"},
          {"held", &puzzle.held, "NAME,...", "Items held from the start, each with a gate"},
          {"toggle_gates", &puzzle.toggle_gates, "N", "Gates that follow the crystal's levers",
           Bounds{0, max_rooms}},
          {"side_rooms", &puzzle.side_rooms, "PERCENT", "Spare dead ends locked with a silver key",
           percent},
          {"shortcuts", &puzzle.shortcuts, "PERCENT", "Loops round a lock kept as shortcuts",
           percent},
          {"drops", &puzzle.drops, "PERCENT", "Loops round a lock kept as one-way drops", percent},
      });
  return inside("puzzle", rows);
}

// The recipes' tables.

Table table_of(SlotsOptions& o) {
  return joined({
      under(
          "Layout",
          {
              room_count(o.rooms),
              {"slots", &o.slots, "WxH", "Columns and rows of the grid", Bounds{1, max_side}},
              floor_count(o.floors),
              loops(o.loops),
              sprawl(o.sprawl),
              {"slot_size", &o.slot_size, "WxH", "Tiles to a room, with its walls", Bounds{5, 255}},
          }),
      table_of(o.puzzle),
  });
}

Table table_of(RoomsOptions& o) {
  return joined({
      under("Layout", {map_size(o.size), room_count(o.rooms), loops(o.loops),
                       corridor_width(o.corridor_width)}),
      table_of(o.room),
      table_of(o.puzzle),
  });
}

Table table_of(BspOptions& o) {
  return joined({
      under("Layout",
            {
                map_size(o.size),
                loops(o.loops),
                corridor_width(o.corridor_width),
                {"least_leaf", &o.least_leaf, "TILES", "A partition's shortest side",
                 Bounds{2, max_side}},
                {"most_leaf", &o.most_leaf, "TILES", "The longest that may be left uncut",
                 Bounds{0, max_side}},
            }),
      table_of(o.room),
      table_of(o.puzzle),
  });
}

Table table_of(ZeldaOptions& o) {
  const char* const locks = "Locks (by default a boss key, and the rest to suit the rooms)";
  return joined({
      under("Layout",
            {
                room_count(o.rooms),
                {"slots", &o.slots, "WxH", "The grid; by default it suits the rooms",
                 Bounds{1, max_side}},
                floor_count(o.floors),
                loops(o.loops),
                sprawl(o.sprawl),
            }),
      table_of(o.puzzle, locks),
      under(locks,
            {{"hookshot", &o.hookshot, "", "From 14 rooms, add this item if no others are named"}}),
  });
}

Table table_of(IsaacOptions& o) {
  return joined({
      under("Layout",
            {
                {"rooms", &o.rooms, "N",
                 "Exactly this many, besides the secret room; by default from the depth",
                 Bounds{6, 100'000}},
                {"depth", &o.depth, "N", "Which floor of a run this is", Bounds{1, 1000}},
                {"large_rooms", &o.large_rooms, "PERCENT", "Rooms that try for more than one slot",
                 percent},
                loops(o.loops),
                {"specials", &o.specials, "ROLE[:KEY],...",
                 "Rooms for the dead ends that the boss leaves"},
                {"secret_room", &o.secret_room, "", "Add a room behind secret doors"},
            }),
      table_of(o.puzzle),
  });
}

Table table_of(CaveStyle& cave) {
  const Table rows =
      under("Caves",
            {
                {"method", choice(cave.method, {"automaton", "walk"}, "CaveMethod"), "WORD",
                 "How the cave is made"},
                {"fill", &cave.fill, "PERCENT", "Tiles that begin as rock", percent},
                member("rule.birth", {"birth", &cave.rule.birth, "N",
                                      "Rock neighbours that turn floor to rock", Bounds{0, 9}}),
                member("rule.survival", {"survival", &cave.rule.survival, "N",
                                         "Rock neighbours that keep rock", Bounds{0, 9}}),
                {"steps", &cave.steps, "N", "Times that the rule is applied", Bounds{0, 64}},
                {"tunnels", &cave.tunnels, "", "Tunnel between caverns, or else keep the largest"},
                {"least_cavern", &cave.least_cavern, "TILES", "A smaller cavern is filled in",
                 Bounds{1, max_tiles}},
                {"dig", &cave.dig, "PERCENT", "Tiles that a walk digs out", Bounds{15, 80}},
            });
  return inside("cave", rows);
}

Table table_of(CavesOptions& o) {
  return joined({under("Layout", {map_size(o.size)}), table_of(o.cave)});
}

Table table_of(MazeStyle& maze) {
  const Table rows =
      under("Mazes", {
                         {"winding", &maze.winding, "PERCENT",
                          "Steps at which a passage picks its way afresh", percent},
                         {"braid", &maze.braid, "PERCENT", "Dead ends opened into loops", percent},
                     });
  return inside("maze", rows);
}

Table table_of(MazeOptions& o) {
  return joined({
      under("Layout",
            {map_size(o.size), {"trim", &o.trim, "PERCENT", "Dead ends filled in", percent}}),
      table_of(o.maze),
      under(
          "Rooms",
          {
              {"rooms", &o.rooms, "N", "Exactly this many rooms in the maze",
               Bounds{0, max_rooms / 2}},
              {"least_side", &o.least_side, "TILES", "A room's shortest side", Bounds{3, max_side}},
              {"most_side", &o.most_side, "TILES", "A room's longest side", Bounds{3, max_side}},
              {"loops", &o.loops, "PERCENT", "Rooms that try for one more door; by default 35",
               percent},
          }),
      table_of(o.puzzle, "Locks (none by default; they need rooms)"),
  });
}

Table table_of(MixedOptions& o) {
  constexpr Bounds zones = {0, max_zones};
  return joined({
      under("Layout",
            {
                map_size(o.size),
                {"room_zones", &o.room_zones, "N", "Zones of rooms and corridors", zones},
                {"cave_zones", &o.cave_zones, "N", "Zones that are a cave", zones},
                {"maze_zones", &o.maze_zones, "N", "Zones that are a maze", zones},
                {"crypt_zones", &o.crypt_zones, "N", "Zones of rooms in a maze", zones},
                {"pins", &o.pins, "NAME,...",
                 "Templates to add as they are drawn, each with one door"},
                loops(o.loops),
                {"round", &o.round, "PERCENT", "Rooms of room zones that are round", percent},
                {"trim", &o.trim, "PERCENT", "Dead ends of crypt zones filled in", percent},
            }),
      table_of(o.cave),
      table_of(o.maze),
      table_of(o.puzzle),
  });
}

Table table_of(EndlessOptions& o) {
  return under(
      "Layout",
      {
          {"at", &o.at, "X,Y", "The window's upper left slot, in 64 bits; the start is 0,0"},
          {"slots", &o.slots, "WxH", "Columns and rows of the window", Bounds{1, max_side}},
          loops(o.loops),
      });
}

// What a recipe's struct only points to, or the command line has another default for.
struct Content {
  Spawns spawns = {false, area_spawns()};
  int usual_shutters = 0;  // With spawns. So without them, the defaults are the library's own.
  std::optional<int> shutters = {};
  Templates templates = {};
};

template <class Options>
concept Templated = requires(Options options) {
  options.templates;
};

template <class Options>
Table content_table(Options& o, Content& content) {
  Table rows;
  if constexpr (Templated<Options>) {
    rows.push_back({"templates", &content.templates, "FILE",
                    "Room templates in place of the built-in ones; may repeat, and name built-in"});
  }
  if constexpr (requires { o.rerolls; }) {
    rows.push_back({"rerolls", &o.rerolls, "ROOM,...",
                    "Give a room another template and other spawns; may repeat"});
  }
  rows.push_back({"spawns", &content.spawns, "",
                  "Monsters, loot and props, from the config's tables or samples"});
  rows.back().member = "content.spawns";
  rows.push_back({"shutters", &content.shutters, "PERCENT",
                  content.usual_shutters > 0
                      ? "Rooms that shut behind the player; by default 15 with spawns, else none"
                      : "Rooms that shut behind the player; by default none",
                  percent});
  rows.back().member = "content.shutters";
  return under("Content", rows);
}

// The library ignores the fields of the other method. From a flag or a file they are a mistake.
Result<void> suits_method(const CaveStyle& cave) {
  const bool walk = cave.method == CaveMethod::walk;
  CaveStyle given = cave;
  CaveStyle usual = {.method = cave.method};
  const Table rows = table_of(given);
  const Table defaults = table_of(usual);
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if ((rows[i].name == "dig") == walk || to_json(rows[i]) == to_json(defaults[i])) continue;
    return detail::fail(ErrorCode::does_not_fit,
                        {rows[i].name, " has no effect with this method; leave it at ",
                         to_json(defaults[i]), ", or set method to ", walk ? "automaton" : "walk"});
  }
  return {};
}

// A game may name its own roles, so only a slip of one letter from one of Warren's is refused.
template <class Options>
Result<void> roles_spelt_right(const Options& options, const TemplateSet& set,
                               const std::vector<SpawnTable>& tables) {
  std::set<std::string_view> own;
  if constexpr (requires { options.specials; }) {
    for (const SpecialRoom& special : options.specials) own.insert(special.role);
  }
  for (const RoomTemplate& room : set.rooms()) own.insert(room.roles.front());
  const Names names;
  for (std::size_t i = 0; i < tables.size(); ++i) {
    for (const std::string& role : tables[i].roles) {
      for (auto usual = detail::to_u32(Name::start); Name{usual} <= Name::junction; ++usual) {
        const std::string_view meant = names[Name{usual}];
        if (own.contains(role) || detail::edit_distance(role.substr(0, 16), meant) != 1) continue;
        return detail::fail(ErrorCode::bad_option,
                            {"spawn table ", i, ": no room has the role ", detail::in_quotes(role),
                             "; did you mean \"", meant, "\"?"});
      }
    }
  }
  return {};
}

template <class Options>
using Make = Result<Dungeon> (*)(const Options&, Seed);

template <class Options>
Result<Maker> prepare(Make<Options> make, Options options, const Content& content) {
  const auto kept = std::make_shared<std::pair<TemplateSet, SpawnTables>>();
  if constexpr (Templated<Options>) {
    if (!content.templates.empty()) {
      Result<TemplateSet> set = make_template_set(content.templates);
      if (!set) return set.error();
      options.templates = &(kept->first = std::move(*set));
    }
  }
  if constexpr (requires { options.cave; }) {
    if (auto ok = suits_method(options.cave); !ok) return ok.error();
  }
  if (content.spawns.on) {
    const Result<void> spelt = roles_spelt_right(options, kept->first, content.spawns.tables);
    if (!spelt) return spelt.error();
    Result<SpawnTables> tables = SpawnTables::make(content.spawns.tables);
    if (!tables) return tables.error();
    options.content.spawns = &(kept->second = std::move(*tables));
  }
  options.content.shutters =
      content.shutters.value_or(content.spawns.on ? content.usual_shutters : 0);
  return Maker([make, options, kept](Seed seed) { return make(options, seed); });
}

// Every recipe's table ends with the rows of its content.
template <class Options>
Recipe recipe(std::string_view name, std::string_view summary, Make<Options> make,
              Content content = {}) {
  const auto values = std::make_shared<std::pair<Options, Content>>(Options{}, std::move(content));
  return {name, summary,
          joined({table_of(values->first), content_table(values->first, values->second)}),
          [=] { return prepare(make, values->first, values->second); },
          values->second.usual_shutters};
}

Content furnished(std::vector<SpawnTable> tables) { return {{true, std::move(tables)}, 15}; }

}  // namespace

std::vector<Recipe> all_recipes() {
  return {
      recipe("slots", "Screen-sized rooms on a slot grid", &slots<>, {{false, screen_spawns()}}),
      recipe("rooms", "Scattered rooms and halls", &rooms<>),
      recipe("bsp", "Partitioned rooms and corridors", &bsp<>),
      recipe("zelda", "Slots with locks, keys and a boss", &zelda<>, furnished(screen_spawns())),
      recipe("isaac", "A branching floor with special rooms", &isaac<>,
             furnished(screen_spawns_with_gold_keys())),
      recipe("endless", "A window onto an infinite dungeon", &endless<>,
             furnished(screen_spawns())),
      recipe("caves", "One connected cave", &caves<>),
      recipe("maze", "A maze, on its own or round rooms", &maze<>),
      recipe("mixed", "Several styles in one map", &mixed<>),
  };
}

Result<Recipe> find_recipe(std::string_view name) {
  std::vector<std::string_view> names;
  for (const Recipe& each : all_recipes()) {
    if (each.name == name) return each;
    names.push_back(each.name);
  }
  return detail::fail(ErrorCode::bad_option, {"unknown recipe ", detail::in_quotes(name), "; ",
                                              detail::suggestion(name, names)});
}

Result<Document> make_document(const Recipe& recipe, std::string_view seed) {
  if (auto ok = validate_seed(seed); !ok) return ok.error();
  const Result<Maker> make = recipe.prepare();
  if (!make) return make.error();
  Result<Dungeon> dungeon = (*make)(seed);
  if (!dungeon) return dungeon.error();
  return Document{std::move(*dungeon), std::string(recipe.name), to_json(recipe.options),
                  std::string(seed)};
}

Result<Document> make_document(std::string_view recipe, std::string_view options_json,
                               std::string_view seed) {
  const Result<Recipe> found = find_recipe(recipe);
  if (!found) return found.error();
  if (auto ok = set_from_json(found->options, options_json); !ok) return ok.error();
  return make_document(*found, seed);
}

}  // namespace warren::cli
