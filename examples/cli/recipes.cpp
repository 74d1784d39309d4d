// One table of options for each recipe. Defaults are not repeated here: they are read from the
// recipe's own struct.
#include "recipes.hpp"

#include "warren/io/words.hpp"
#include "warren/warren.hpp"

namespace warren::cli {
namespace {

using Table = std::vector<Option>;

constexpr Bounds percent = {0, 100};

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

Table joined(std::initializer_list<Table> parts) {
  Table all;
  for (const Table& part : parts) all.insert(all.end(), part.begin(), part.end());
  return all;
}

Table table_of(RoomStyle& room) {
  return under(
      "Rooms",
      {
          {"least_side", &room.least_side, "TILES", "A room's shortest side", Bounds{3, max_side}},
          {"most_side", &room.most_side, "TILES", "A room's longest side", Bounds{3, max_side}},
          {"aspect", &room.aspect, "PERCENT", "Long side over short, at most", Bounds{100, 10'000}},
          {"round", &room.round, "PERCENT", "Rooms that are round", percent},
          {"caves", &room.caves, "PERCENT", "Rooms that are cave-shaped", percent},
      });
}

Table table_of(LockOptions& puzzle, std::string_view heading = "Locks (none by default)") {
  return under(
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
}

Table table_of(PopulateOptions& content) {
  return under("Content", {
                              {"shutters", &content.shutters, "PERCENT",
                               "Rooms that shut behind the player", percent},
                          });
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
      table_of(o.content),
  });
}

Table table_of(RoomsOptions& o) {
  return joined({
      under("Layout", {room_count(o.rooms), map_size(o.size), loops(o.loops),
                       corridor_width(o.corridor_width)}),
      table_of(o.room),
      table_of(o.puzzle),
      table_of(o.content),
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
      table_of(o.content),
  });
}

Table table_of(ZeldaOptions& o) {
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
      table_of(o.puzzle, "Locks (by default a boss key, and the rest to suit the rooms)"),
      table_of(o.content),
  });
}

template <class Options>
Recipe recipe(std::string_view name, std::string_view summary,
              Result<Dungeon> (*make)(const Options&, Seed)) {
  const auto values = std::make_shared<Options>();
  return {name, summary, table_of(*values), [=](Seed seed) { return make(*values, seed); }};
}

}  // namespace

std::vector<Recipe> all_recipes() {
  return {
      recipe("slots", "Screen-sized rooms on a slot grid", &slots<>),
      recipe("rooms", "Scattered rooms and halls", &rooms<>),
      recipe("bsp", "Partitioned rooms and corridors", &bsp<>),
      recipe("zelda", "Slots with locks, keys and a boss", &zelda<>),
  };
}

Result<Document> make_document(const Recipe& recipe, std::string_view seed) {
  if (auto ok = validate_seed(seed); !ok) return ok.error();
  Result<Dungeon> dungeon = recipe.make(seed);
  if (!dungeon) return dungeon.error();
  return Document{std::move(*dungeon), std::string(recipe.name), to_json(recipe.options),
                  std::string(seed)};
}

Result<Document> make_document(std::string_view recipe, std::string_view options_json,
                               std::string_view seed) {
  const std::vector<Recipe> recipes = all_recipes();
  std::vector<std::string_view> names;
  for (const Recipe& each : recipes) {
    names.push_back(each.name);
    if (each.name != recipe) continue;
    if (auto ok = set_from_json(each.options, options_json); !ok) return ok.error();
    return make_document(each, seed);
  }
  return detail::fail(ErrorCode::bad_option, {"unknown recipe ", detail::in_quotes(recipe), "; ",
                                              detail::suggestion(recipe, names)});
}

}  // namespace warren::cli
