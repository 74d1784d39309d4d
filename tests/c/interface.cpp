#include <warren/c/warren.h>
#include <warren/io/file.hpp>

#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include <warren/config/formats.hpp>
#include <warren/config/generator.hpp>
#include <warren/import/inspect.hpp>
#include <warren/io/scene.hpp>
#include <warren/warren.hpp>

#include "support/dungeons.hpp"

namespace c_interface {

template <class T>
using Owned = std::unique_ptr<T, void (*)(void*)>;

void works(WarrenError* error) {
  const Owned<WarrenError> owned(error, warren_free);
  REQUIRE_MESSAGE(error == nullptr, std::string(warren_error_message(error)));
}

int code_of(WarrenError* error) {
  return warren_error_code(Owned<WarrenError>(error, warren_free).get());
}

template <class T, class Function, class... Arguments>
Owned<T> made(Function function, Arguments... arguments) {
  T* handle = nullptr;
  works(function(arguments..., &handle));
  return {handle, warren_free};
}

template <class Function, class... Arguments>
std::string text(Function function, Arguments... arguments) {
  const auto buffer = made<WarrenBuffer>(function, arguments...);
  return {static_cast<const char*>(warren_buffer_data(buffer.get())),
          warren_buffer_size(buffer.get())};
}

Owned<WarrenDungeon> dungeon_of(const std::string& config, const std::string& seed,
                                const char* options = nullptr) {
  return made<WarrenDungeon>(
      warren_generate, made<WarrenGenerator>(warren_generator_new, config.c_str(), options).get(),
      seed.c_str());
}

std::vector<int> ask(const WarrenDungeon* dungeon, const char* name, int floor,
                     std::vector<int> arguments = {}) {
  const auto buffer = made<WarrenBuffer>(warren_query, dungeon, name, floor, arguments.data(),
                                         static_cast<int>(arguments.size()));
  const auto* const first = static_cast<const int*>(warren_buffer_data(buffer.get()));
  return {first, first + warren_buffer_size(buffer.get()) / sizeof(int)};
}

TEST_CASE("an error's advice is settings that work") {
  const char* const config = R"({"recipe": "slots", "rooms": 2, "slots": [1, 1], "floors": 3})";
  WarrenDungeon* none = nullptr;
  const auto generator = made<WarrenGenerator>(warren_generator_new, config, nullptr);
  const Owned<WarrenError> error(warren_generate(generator.get(), "1", &none), warren_free);
  const std::string advice = warren_error_advice(error.get());
  CHECK(advice == R"({"rooms": "6", "slots": "2x1"})");
  CHECK(dungeon_of(config, "1", (R"({"settings": )" + advice + "}").c_str()) != nullptr);
  const Owned<WarrenError> plain(warren_generate(nullptr, "1", &none), warren_free);
  CHECK(std::string(warren_error_advice(plain.get())) == "{}");
  CHECK(std::string(warren_error_advice(nullptr)).empty());
}

TEST_CASE("the C interface gives the turn of a room that has no art") {
  const warren::Dungeon own = support::value_of(warren::zelda({}, 7));
  const auto dungeon = dungeon_of(R"({"recipe": "zelda"})", "7");
  WarrenContents all;
  works(warren_contents(dungeon.get(), &all));
  int turned = 0;
  for (std::size_t id = 0; id < own.graph.rooms.size(); ++id) {
    const int turn = all.rooms[id].turn;
    CHECK(turn == own.graph.rooms[id].turn);
    turned += turn == 0 ? 0 : 1;
  }
  CHECK(turned > 0);
}

TEST_CASE("the C interface gives each recipe's own records and files") {
  using namespace warren;
  const auto catalogue = nlohmann::json::parse(text(warren_describe));
  REQUIRE(catalogue["recipes"].size() == all_recipes().size());
  for (const RecipeInfo& recipe : all_recipes()) {
    const std::string config = R"({"recipe": ")" + recipe.name + "\"}";
    const Document document = *Generator::from_json(config)->generate(UINT64_MAX);
    const Graph& graph = document.dungeon.graph;
    const auto dungeon = dungeon_of(config, "18446744073709551615");
    CHECK(text(warren_export, dungeon.get(), "json", nullptr) == *to_format(document, "json"));
    WarrenContents all;
    works(warren_contents(dungeon.get(), &all));
    REQUIRE(std::vector<int>{all.room_count, all.link_count, all.marker_count} ==
            std::vector<int>{int(graph.rooms.size()), int(graph.links.size()),
                             int(document.dungeon.markers.size())});
    const WarrenRoom* room = all.rooms;
    for (const Room& own : graph.rooms) {
      CHECK((room->role == graph.names[own.role] &&
             Rect{room->x, room->y, room->width, room->height} == own.bounds &&
             room->tier == own.tier));
      CHECK(all.legend[all.floors[room->floor].tiles[room->at_y * all.floors[0].width + room->at_x]]
                .walkable == 1);
      ++room;
    }
    const WarrenLink* link = all.links;
    const WarrenDoor* door = all.doors;
    for (const Link& own : graph.links) {
      CHECK((RoomId(link->from) == own.from && RoomId(link->to) == own.to &&
             link->key == graph.names[own.key]));
      if (own.needs.count == 1) CHECK(link->needs == graph.names[graph.needs_of(own)[0]]);
      for (const Door& each : graph.doors_of(own)) {
        CHECK(
            (door->link == link - all.links && Position{door->x, door->y, door->floor} == each.at));
        ++door;
      }
      ++link;
    }
    const WarrenMarker* marker = all.markers;
    for (const Marker& own : document.dungeon.markers) {
      CHECK((marker->name == graph.names[own.name] &&
             Position{marker->x, marker->y, marker->floor} == own.at));
      ++marker;
    }
  }
}

// Walks within the room and through the doors of one link. It bumps into nothing that blocks.
void walk_to(WarrenGame* game, const WarrenDungeon* dungeon, const WarrenContents& all,
             warren::Point goal, int link) {
  using namespace warren;
  WarrenStatus now;
  works(warren_game_status(game, &now));
  const WarrenFloor floor = all.floors[now.floor];
  const std::vector<int> links = ask(dungeon, "links", now.floor);
  Grid<bool> open({floor.width, floor.height});
  for (std::size_t i = 0; i < links.size(); ++i)
    open.cells()[i] =
        all.legend[floor.tiles[i]].walkable != 0 && (links[i] < 0 || links[i] == link);
  for (const WarrenMarker& each : std::span(all.markers, std::size_t(all.marker_count))) {
    if (each.floor == now.floor && (each.blocks != 0 || each.kind == std::string("lever")))
      open[{each.x, each.y}] = false;
  }
  open[goal] = open[{now.x, now.y}] = true;
  std::vector<Point> way =
      find_path(map_of(open, [](bool is) { return is; }), {now.x, now.y}, goal).tiles();
  REQUIRE(!way.empty());
  for (const Side side : all_sides) {
    if (way.size() == 1 && open.get(goal + direction(side)))
      way = {goal, goal + direction(side), goal};
  }
  for (std::size_t i = 1; i < way.size(); ++i) {
    const Point step = way[i] - way[i - 1];
    WarrenMove move;
    works(warren_game_walk(game,
                           step.y < 0   ? "north"
                           : step.x > 0 ? "east"
                           : step.y > 0 ? "south"
                                        : "west",
                           &move));
    REQUIRE_MESSAGE(move.moved == 1, std::string(move.text));
  }
}

TEST_CASE("a player who walks where the hints say wins, through saves too") {
  for (const char* config : {R"({"recipe": "temple", "floors": 2})", R"({"recipe": "flow"})",
                             R"({"recipe": "delve", "locks": 2})"}) {
    const auto dungeon = dungeon_of(config, "7");
    WarrenContents all;
    works(warren_contents(dungeon.get(), &all));
    auto game = made<WarrenGame>(warren_game_new, dungeon.get(), nullptr, nullptr);
    WarrenStatus now = {};
    for (int turn = 0; turn < 500 && now.won == 0; ++turn) {
      if (turn % 10 == 9)
        game = made<WarrenGame>(warren_game_new, dungeon.get(),
                                text(warren_game_save, game.get()).c_str(), nullptr);
      works(warren_game_status(game.get(), &now));
      WarrenHint hint;
      works(warren_game_hint(game.get(), &hint));
      REQUIRE(hint.verdict == std::string("safe"));
      std::optional<warren::Point> goal;
      if (hint.link >= 0) {
        const WarrenLink& link = all.links[hint.link];
        const WarrenRoom& beyond = all.rooms[link.from ^ link.to ^ now.room];
        goal = {beyond.at_x, beyond.at_y};
        for (const WarrenDoor& door : std::span(all.doors, std::size_t(all.door_count))) {
          if (door.link == hint.link && beyond.floor != now.floor) goal = {door.x, door.y};
        }
      }
      for (int i = 0; i < all.marker_count && !goal; ++i) {
        int taken = 0;
        works(warren_game_taken(game.get(), i, &taken));
        if (taken == 0 && all.markers[i].room == now.room &&
            all.markers[i].name == std::string(hint.name))
          goal = {all.markers[i].x, all.markers[i].y};
      }
      REQUIRE(goal);
      walk_to(game.get(), dungeon.get(), all, *goal, hint.link);
      works(warren_game_status(game.get(), &now));
    }
    CHECK(now.won == 1);
  }
}

TEST_CASE("a walker without the key is stopped at the door, and a game outlives its dungeon") {
  const char* const files =
      R"({"files": {"./a.tmj": "{\"orientation\": \"orthogonal\", \"width\": 5, \"height\": 1, \"tilewidth\": 1, \"tileheight\": 1, \"layers\": [{\"type\": \"objectgroup\", \"objects\": [{\"type\": \"start\", \"x\": 1}, {\"type\": \"goal\", \"x\": 4}, {\"type\": \"key\", \"name\": \"iron\"}, {\"type\": \"door\", \"x\": 2, \"properties\": [{\"name\": \"key\", \"value\": \"iron\"}]}]}]}", "warren-mapping.json": "{\"otherwise\": \"floor\"}"}})";
  const auto game = made<WarrenGame>(
      warren_game_new, made<WarrenDungeon>(warren_load, "a.tmj", files).get(), nullptr, nullptr);
  std::string story;
  for (const char* side : {"east", "north", "west", "east", "east", "east"}) {
    WarrenMove move;
    works(warren_game_walk(game.get(), side, &move));
    story += std::to_string(move.moved) + std::string(move.text).substr(0, 20) + "|";
  }
  CHECK(story == "0it is shut: iron key|0|1take an iron key in |1|1spend an iron key on|1|");
  WarrenStatus now;
  works(warren_game_status(game.get(), &now));
  CHECK((now.won == 0 && now.x == 3 && now.keys == std::string()));
  WarrenMove move;
  works(warren_game_walk(game.get(), "east", &move));
  works(warren_game_status(game.get(), &now));
  CHECK((now.won == 1 && now.x == 4));
}

TEST_CASE("no game is won at the start, and one that plays its hints wins by rooms") {
  for (const char* config :
       {R"({"recipe": "caves"})", R"({"recipe": "maze"})", R"({"recipe": "temple"})"}) {
    const auto dungeon = dungeon_of(config, "7");
    const auto game = made<WarrenGame>(warren_game_new, dungeon.get(), nullptr, nullptr);
    WarrenStatus now;
    works(warren_game_status(game.get(), &now));
    CHECK(now.won == 0);
    for (int turn = 0; turn < 500 && now.won == 0; ++turn) {
      WarrenHint hint;
      works(warren_game_hint(game.get(), &hint));
      CHECK(hint.text != std::string());
      works(warren_game_play(game.get(), hint.action, hint.link, hint.name));
      works(warren_game_status(game.get(), &now));
    }
    CHECK(now.won == 1);
  }
}

TEST_CASE("the C queries are the library's") {
  using namespace warren;
  const Dungeon own = *bsp({}, 7);
  const auto dungeon = dungeon_of(R"({"recipe": "bsp"})", "7");
  const Point from = own.markers[0].at.point();
  const Point to = own.markers[1].at.point();
  const std::size_t index = own.floors[0].index(to);
  const int steps = find_path(map_of(own), from, to).cost();
  CHECK(ask(dungeon.get(), "path", 0, {from.x, from.y, to.x, to.y}).size() ==
        std::size_t(2 * steps + 2));
  CHECK(ask(dungeon.get(), "distances", 0, {from.x, from.y})[index] == steps);
  CHECK(ask(dungeon.get(), "distances", 0, {from.x, from.y, 8})[index] < steps);
  CHECK(ask(dungeon.get(), "sight", 0, {from.x, from.y, 3}).size() ==
        2 * field_of_view(map_of(own), from, {3}).tiles().size());
  CHECK(RoomId(ask(dungeon.get(), "rooms", 0)[index]) == own.graph.goals[0]);
  CHECK(ask(dungeon.get(), "autotiles", 0, {47})[index] == autotile_47(map_of(own), to).rank);
  CHECK(ask(dungeon.get(), "solid", 0).size() == 4 * solid_rects(map_of(own)).size());
  WarrenBuffer* none = nullptr;
  const int odd[] = {0, 0, 5};
  CHECK(code_of(warren_query(dungeon.get(), "distances", 0, odd, 3, &none)) == WARREN_BAD_ARGUMENT);
  CHECK(code_of(warren_query(dungeon.get(), "path", 0, odd, -1, &none)) == WARREN_BAD_ARGUMENT);
  CHECK(code_of(warren_query(dungeon.get(), "rooms", 1, nullptr, 0, &none)) == WARREN_OUT_OF_RANGE);
}

TEST_CASE("the game's own fields are read through the C interface") {
  const auto dungeon = dungeon_of(R"({"recipe": "flow", "graph": {"start": "a", "goals": ["z"],
      "rooms": [{"id": "a"}, {"id": "z", "fields": {"music": "drip", "waves": 3}}],
      "links": [{"from": "a", "to": "z", "fields": {"loot": [1, 2]}}]}})",
                                  "7");
  CHECK(text(warren_field, dungeon.get(), "room", 1, "music") == "drip");
  CHECK(text(warren_field, dungeon.get(), "room", 1, nullptr) ==
        R"({"music": "drip", "waves": 3})");
  CHECK(text(warren_field, dungeon.get(), "room", 0, "music").empty());
  CHECK(text(warren_field, dungeon.get(), "link", 0, "loot") == "[1, 2]");
  WarrenBuffer* none = nullptr;
  CHECK(code_of(warren_field(dungeon.get(), "link", 1, "loot", &none)) == WARREN_OUT_OF_RANGE);
  CHECK(code_of(warren_field(dungeon.get(), "door", 0, "loot", &none)) == WARREN_BAD_ARGUMENT);
}

TEST_CASE("the C interface gives a marker's details and a room's theme") {
  const auto dungeon =
      made<WarrenDungeon>(warren_load, WARREN_SOURCE_DIR "/tests/engines/furnished.json", nullptr);
  const auto details_of = [&](int marker) {
    WarrenMarkerDetails its;
    works(warren_marker_details(dungeon.get(), marker, &its));
    return nlohmann::json{its.facing, its.width, its.height, its.wave}.dump();
  };
  CHECK(details_of(0) == R"(["",1,1,0])");
  CHECK(details_of(2) == R"(["west",2,3,4])");
  const char* theme = nullptr;
  works(warren_room_theme(dungeon.get(), 0, &theme));
  CHECK(std::string(theme) == "den");
  WarrenMarkerDetails none;
  CHECK(code_of(warren_marker_details(dungeon.get(), 3, &none)) == WARREN_OUT_OF_RANGE);
  CHECK(code_of(warren_marker_details(nullptr, 0, &none)) == WARREN_BAD_ARGUMENT);
  CHECK(code_of(warren_room_theme(dungeon.get(), -1, &theme)) == WARREN_OUT_OF_RANGE);
}

constexpr const char* two_floors = R"({"recipe": "temple", "floors": 2, "furnish": true})";

TEST_CASE("the C interface gives the pieces and colliders of each style of wall") {
  using namespace warren;
  const Dungeon own = support::value_of(Generator::from_json(two_floors)->generate("7")).dungeon;
  const auto dungeon = dungeon_of(two_floors, "7");
  WarrenPieces all;
  for (const auto& [options, how] : {std::pair<const char*, PieceOptions>{nullptr, {}},
                                     {R"({"walls": "edge", "run": 1})", {WallStyle::edge, 1}},
                                     {R"({"walls": "line"})", {WallStyle::line}}}) {
    const ScenePieces wanted = support::value_of(pieces_of(own, how));
    works(warren_pieces(dungeon.get(), options, &all));
    const Owned<void> lender(all.handle, warren_free);
    const auto id = [](int index) { return static_cast<std::uint32_t>(index); };
    CHECK(std::equal(wanted.pieces.begin(), wanted.pieces.end(), all.pieces,
                     all.pieces + all.piece_count, [&](const ScenePiece& a, const WarrenPiece& b) {
                       return name_of(a.role) == b.role &&
                              a == ScenePiece{a.role,
                                              static_cast<std::uint8_t>(b.turn),
                                              static_cast<Tile>(b.tile),
                                              {b.x, b.y, b.floor},
                                              {b.width, b.height},
                                              id(b.room),
                                              id(b.link),
                                              id(b.marker)};
                     }));
    CHECK(std::equal(
        wanted.colliders.begin(), wanted.colliders.end(), all.colliders,
        all.colliders + all.collider_count, [&](const Collider& a, const WarrenCollider& b) {
          return name_of(a.kind) == b.kind && a == Collider{a.kind,
                                                            static_cast<std::uint8_t>(b.turn),
                                                            {b.x, b.y, b.width, b.height},
                                                            b.floor,
                                                            id(b.link),
                                                            id(b.marker)};
        }));
  }
  for (const char* bad : {R"({"walls": "thin"})", R"({"run": 5})", R"({"wall": "edge"})"}) {
    CHECK(code_of(warren_pieces(dungeon.get(), bad, &all)) != 0);
    CHECK(all.handle == nullptr);
  }
  CHECK(code_of(warren_pieces(nullptr, nullptr, &all)) == WARREN_BAD_ARGUMENT);
}

TEST_CASE("the C interface gives a kit's scene") {
  using namespace warren;
  const char* const kit = R"({"tile": 4, "height": 4, "walls": "edge", "otherwise": "plain",
    "folder": "art", "floor": ["a.glb", {"mesh": "b\".glb", "without": "moss", "turn": 90}]})";
  const Dungeon own = support::value_of(Generator::from_json(two_floors)->generate("7")).dungeon;
  const Scene3d wanted = support::value_of(build_scene(own, support::value_of(read_kit(kit)), 7));
  const auto dungeon = dungeon_of(two_floors, "7");
  const std::string given = text(warren_scene, dungeon.get(), kit, nullptr);
  CHECK(given == text(warren_scene, dungeon.get(), kit, "7"));
  CHECK(given != text(warren_scene, dungeon.get(), kit, "8"));
  const auto scene = nlohmann::json::parse(given);
  const auto vector = [](const nlohmann::json& it) { return SceneVector{it[0], it[1], it[2]}; };
  const auto same = [&](const char* list, const auto& all, auto equal) {
    return std::equal(all.begin(), all.end(), scene[list].begin(), scene[list].end(), equal);
  };
  CHECK(same("placements", wanted.placements, [&](const PlacedMesh& a, const nlohmann::json& b) {
    return b["piece"] == a.piece && b["mesh"] == a.mesh && b["turn"] == a.turn &&
           vector(b["at"]) == a.at;
  }));
  CHECK(same("solids", wanted.solids, [&](const Solid& a, const nlohmann::json& b) {
    return vector(b["least"]) == a.least && vector(b["most"]) == a.most;
  }));
  CHECK(same("meshes", wanted.meshes, [](const SceneMesh& a, const nlohmann::json& b) {
    return a.file.empty() ? b["parts"].size() == plain_parts(a).size()
                          : b["file"] == a.file && b["without"] == a.without;
  }));
  WarrenBuffer* none = nullptr;
  CHECK(code_of(warren_scene(dungeon.get(), "{", nullptr, &none)) == WARREN_BAD_INPUT);
  CHECK(code_of(warren_scene(dungeon.get(), R"({"tile": 1, "height": 1, "walls": "fill"})", nullptr,
                             &none)) == WARREN_DOES_NOT_FIT);
}

TEST_CASE("the C interface inspects a project, and draws it over the art that it is given") {
  const std::string path = WARREN_SOURCE_DIR "/examples/tiled/hall.tmx";
  const warren::Inspection wanted = support::value_of(warren::inspect({path}));
  const auto found = nlohmann::json::parse(text(warren_inspect, path.c_str(), nullptr));
  CHECK(found["report"] == wanted.report);
  CHECK(found["mapping"] == wanted.mapping);

  const std::vector<std::uint8_t> pixels(std::size_t{128} * 80 * 4, 200);
  const char* const art = R"({"images": [{"size": [128, 80], "path": ")" WARREN_SOURCE_DIR
                          R"(/examples/tiled/crypt.png"}]})";
  const std::string bare =
      text(warren_picture_as_read, path.c_str(), nullptr, nullptr, std::size_t{0});
  CHECK(bare.substr(1, 3) == "PNG");
  CHECK(bare != text(warren_picture_as_read, path.c_str(), art, pixels.data(), pixels.size()));
  WarrenBuffer* none = nullptr;
  CHECK(code_of(warren_picture_as_read(path.c_str(), art, pixels.data(), pixels.size() - 1,
                                       &none)) == WARREN_BAD_INPUT);
  CHECK(code_of(warren_picture_as_read(path.c_str(), art, nullptr, 4, &none)) ==
        WARREN_BAD_ARGUMENT);
}

TEST_CASE("the C interface takes the very key that is touched") {
  const auto dungeon =
      dungeon_of(R"({"recipe": "flow", "spawns": false, "graph": {"start": "a", "goals": ["b"],
    "rooms": [{"id": "a", "keys": ["small", "small"]}, {"id": "b"}],
    "links": [{"from": "a", "to": "b", "key": "small"}]}})",
                 "7");
  const auto game = made<WarrenGame>(warren_game_new, dungeon.get(), nullptr, nullptr);
  works(warren_game_touch(game.get(), 3));
  for (const int marker : {2, 3}) {
    int taken = -1;
    works(warren_game_taken(game.get(), marker, &taken));
    CHECK(taken == marker - 2);
  }
  CHECK(code_of(warren_game_touch(game.get(), 3)) == WARREN_BAD_INPUT);
  CHECK(code_of(warren_game_touch(game.get(), 99)) == WARREN_OUT_OF_RANGE);
}

TEST_CASE("files and folders may be given to the C interface as text") {
  nlohmann::json files;
  for (const char* name : {"hall.tmx", "crypt.tsx"})
    files[std::string("rooms/") + name] =
        *warren::read_file(WARREN_SOURCE_DIR "/examples/tiled/" + std::string(name));
  const std::string options =
      nlohmann::json{{"files", files}, {"settings", {{"corridor", "1..2"}}}}.dump();
  const auto dungeon =
      dungeon_of(R"({"recipe": "flow", "templates": ["rooms"]})", "7", options.c_str());
  CHECK(text(warren_export, dungeon.get(), "tmx", R"({"art_folder": ".."})")
            .find("../rooms/crypt.png") != std::string::npos);
  WarrenGenerator* none = nullptr;
  CHECK(code_of(warren_generator_new(R"({"recipe": "flow", "templates": ["other"]})",
                                     options.c_str(), &none)) == WARREN_FILE);
}

nlohmann::json report_of(const WarrenDungeon* dungeon, const nlohmann::json& options) {
  const char* verdict = nullptr;
  return nlohmann::json::parse(text(warren_solve, dungeon, options.dump().c_str(), &verdict));
}

Owned<WarrenDungeon> sketch_of(const char* drawing) {
  const nlohmann::json options = {{"files", {{"a.txt", drawing}}},
                                  {"figures", {{"jump", 2}, {"gap", 3}}}};
  return made<WarrenDungeon>(warren_load, "a.txt", options.dump().c_str());
}

TEST_CASE("the C interface tells a temple's story, what is held and what each thing is for") {
  using nlohmann::json;
  const auto generator = made<WarrenGenerator>(
      warren_generator_new,
      R"({"recipe": "temple", "stories": ["wings"], "held": ["bombs"], "patterns": ["altered_return"]})",
      nullptr);
  const auto temple = made<WarrenDungeon>(warren_generate, generator.get(), "7");
  CHECK(json::parse(text(warren_story, temple.get())) ==
        json::parse(R"({"name": "wings", "held": ["bombs"]})"));
  const auto game = made<WarrenGame>(warren_game_new, temple.get(), nullptr, nullptr);
  WarrenStatus status;
  REQUIRE(code_of(warren_game_status(game.get(), &status)) == 0);
  CHECK(std::string(status.items) == "bombs");

  WarrenContents all;
  REQUIRE(code_of(warren_contents(temple.get(), &all)) == 0);
  std::map<std::string, int> counts;
  for (int32_t id = 0; id < all.marker_count; ++id) {
    const json found = json::parse(text(warren_purpose_of, temple.get(), id));
    const std::string kind = all.markers[id].kind;
    REQUIRE(found.is_null() == (kind != "key" && kind != "item" && kind != "lever"));
    if (found.is_null()) continue;
    ++counts[found["purpose"].get<std::string>()];
    for (const json& link : found["shuts"])
      CHECK(std::string(all.links[link.get<int>()].unless) == all.markers[id].name);
  }
  CHECK((counts["seal"] >= 2 && counts["idol"] == 1 && counts["item"] == 1));
  WarrenBuffer* none = nullptr;
  CHECK(code_of(warren_purpose_of(temple.get(), all.marker_count, &none)) == WARREN_OUT_OF_RANGE);
  CHECK(code_of(warren_story(nullptr, &none)) == WARREN_BAD_ARGUMENT);
}

TEST_CASE("the C interface judges a sketch, by other figures and from the middle of play") {
  using nlohmann::json;
  const auto level = sketch_of(
      "item w boots\nability boots jump 3\n.......G\n.......#\n.......#\nw.S....#\n########\n");
  const json gravity = json::parse(text(warren_gravity, level.get()));
  CHECK((gravity["jump"] == 2 && gravity["abilities"][0]["item"] == "boots"));
  const json whole = report_of(level.get(), json::object());
  REQUIRE(whole["verdict"] == "safe");
  CHECK(whole["route"].front()["to"] == json{1, 3, 0});
  CHECK(whole["route"].back()["to"] == json{7, 0, 0});
  CHECK((whole["stuck"].is_null() && whole["doubtful"].is_null()));

  const auto ledge = sketch_of("..G\n..#\nS.#\n###\n");
  CHECK(report_of(ledge.get(), {{"figures", {{"jump", 1}}}})["verdict"] == "unsolvable");
  const json doubted = report_of(ledge.get(), {{"figures", {{"jump", 1}, {"jump_max", 2}}}});
  CHECK(doubted["doubtful"]["to"] == json{2, 0, 0});

  const auto game = made<WarrenGame>(warren_game_new, level.get(), nullptr, nullptr);
  works(warren_game_touch(game.get(), 2));
  const std::string saved = text(warren_game_save, game.get());
  for (const json& form : {json(saved), json::parse(saved)}) {
    const json rest = report_of(level.get(), {{"saved", form}, {"at", {1, 3, 0}}});
    CHECK(rest["route"].front()["to"] == json{2, 3, 0});
  }
  WarrenHint hint;
  works(warren_game_hint(game.get(), &hint));
  CHECK(hint.verdict == std::string("unknown"));
  WarrenMove move;
  CHECK(code_of(warren_game_walk(game.get(), "east", &move)) == WARREN_BAD_INPUT);

  const json trap = report_of(sketch_of("S..G\n#.##\n#.##\n#.##\n####\n").get(), json::object());
  CHECK((trap["verdict"] == "trap" && trap["stuck"] == json{1, 3, 0} && trap["mends"].empty()));
}

TEST_CASE("the C interface gives the sure moves of a level's own body, or of another") {
  const char* const drawing = ".....G\n.....#\nS....#\n######\n";
  const auto level = sketch_of(drawing);
  const warren::Dungeon own = support::value_of(warren::read_sketch(drawing, {2, 3}));
  const auto count = [&](const char* figures) {
    return nlohmann::json::parse(text(warren_sure_moves, level.get(), figures)).size();
  };
  CHECK(count(nullptr) == warren::sure_moves(own, {2, 3})->size());
  CHECK(count(R"({"jump": 1, "gap": 1})") == warren::sure_moves(own, {1, 1})->size());
  WarrenBuffer* none = nullptr;
  CHECK(code_of(warren_sure_moves(level.get(), R"({"jump": 1})", &none)) == WARREN_BAD_OPTION);

  const auto above = dungeon_of(R"({"recipe": "bsp"})", "7");
  CHECK(text(warren_gravity, above.get()) == "null");
  CHECK(code_of(warren_sure_moves(above.get(), nullptr, &none)) == WARREN_BAD_ARGUMENT);
  const char* verdict = nullptr;
  CHECK(code_of(warren_solve(above.get(), R"({"at": [1, 1, 0]})", &verdict, nullptr)) ==
        WARREN_BAD_OPTION);
}

TEST_CASE("a report has the rooms that can be lost, if they are asked for") {
  const char* const asked = R"({"lost_rooms": true})";
  const char* verdict = nullptr;
  const auto reports = [&](const char* recipe, const char* options, const char* part) {
    const auto level = dungeon_of(recipe, "7");
    return text(warren_solve, level.get(), options, &verdict).find(part) != std::string::npos;
  };
  const char* const descent = R"({"recipe": "temple", "stories": ["descent"]})";
  CHECK_FALSE(reports(descent, nullptr, "lost_rooms"));
  CHECK(reports(descent, asked, R"("lost_rooms":{"verdict":"trap")"));
  CHECK(reports(R"({"recipe": "platformer"})", asked, R"("lost_rooms":{"verdict":"unknown")"));
  const auto level = dungeon_of(descent, "7");
  CHECK(code_of(warren_solve(level.get(), asked, &verdict, nullptr)) == WARREN_BAD_OPTION);
}

TEST_CASE("the hints of a side-view level are safe only while its tiles bear its graph out") {
  const auto level = dungeon_of(R"({"recipe": "metroidvania"})", "7");
  const auto game = made<WarrenGame>(warren_game_new, level.get(), nullptr, nullptr);
  WarrenStatus now = {};
  WarrenHint hint;
  for (int turn = 0; turn < 500 && now.won == 0; ++turn) {
    works(warren_game_hint(game.get(), &hint));
    REQUIRE(hint.verdict == std::string("safe"));
    works(warren_game_play(game.get(), hint.action, hint.link, hint.name));
    works(warren_game_status(game.get(), &now));
  }
  CHECK(now.won == 1);

  warren::Document weak = {.dungeon = support::value_of(warren::metroidvania({}, 7))};
  weak.dungeon.gravity->abilities.clear();
  weak.dungeon.gravity->figures = {.jump = 1, .gap = 1};
  const nlohmann::json options = {{"files", {{"a.json", *warren::to_format(weak, "json")}}}};
  const auto edited = made<WarrenDungeon>(warren_load, "a.json", options.dump().c_str());
  const auto lost = made<WarrenGame>(warren_game_new, edited.get(), nullptr, nullptr);
  works(warren_game_hint(lost.get(), &hint));
  CHECK(hint.verdict == std::string("unknown"));
}

TEST_CASE("a game in side view follows a player who jumps back up through a hole") {
  const char* const config = R"({"recipe": "flow", "jump": 3, "gap": 4, "graph": {"start": "a",
    "goals": ["b"], "rooms": [{"id": "a"}, {"id": "b"}],
    "links": [{"from": "a", "to": "b", "kind": "drop", "one_way": true}]}})";
  int holes = 0;
  for (int seed = 0; seed < 12; ++seed) {
    const auto level = dungeon_of(config, std::to_string(seed));
    WarrenContents all;
    works(warren_contents(level.get(), &all));
    const bool hole = all.doors[0].faces == std::string("south");
    const auto game = made<WarrenGame>(warren_game_new, level.get(), nullptr, nullptr);
    works(warren_game_play(game.get(), "go", 0, nullptr));
    CHECK(code_of(warren_game_play(game.get(), "go", 0, nullptr)) == (hole ? 0 : WARREN_BAD_INPUT));
    WarrenStatus now;
    works(warren_game_status(game.get(), &now));
    CHECK(now.room == (hole ? 0 : 1));
    holes += hole ? 1 : 0;
  }
  CHECK(holes > 0);
}

}  // namespace c_interface
