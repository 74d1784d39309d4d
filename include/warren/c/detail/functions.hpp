// The functions of warren.h. Each checks its arguments, and calls the library.
#pragma once

#include "warren/c/detail/game.hpp"
#include "warren/c/detail/inspection.hpp"
#include "warren/c/detail/options.hpp"
#include "warren/c/detail/queries.hpp"
#include "warren/c/detail/scene.hpp"
#include "warren/c/detail/solving.hpp"
#include "warren/core/version.hpp"
#include "warren/io/state_json.hpp"
#include "warren/model/fingerprint.hpp"
#include "warren/query/audit.hpp"
#include "warren/query/jumps.hpp"

namespace warren::detail::c {

struct GeneratorHandle final : Handle {
  static constexpr Kind own_kind = Kind::generator;
  explicit GeneratorHandle(const Generator& made) : Handle(own_kind), generator(made) {}

  Generator generator;
};

inline WarrenError* find_word(const char* word, Words known, std::size_t& index) {
  index = index_of(word, known);
  return index < known.size() ? nullptr
                              : refusal(WARREN_BAD_ARGUMENT, {in_quotes(word), " is unknown; ",
                                                              suggestion(word, known)});
}

inline WarrenError* without_tiles(const Dungeon& dungeon) {
  return dungeon.floors.empty() ? refusal(WARREN_BAD_INPUT, {"a graph without floors has no tiles"})
                                : nullptr;
}

// A function with C linkage is the same function in any namespace.
// NOLINTBEGIN(misc-definitions-in-headers): one file includes this.
extern "C" {

WARREN_C_API const char* warren_version() { return WARREN_VERSION_STRING; }

WARREN_C_API void warren_free(void* handle) {
  if (handle != static_cast<Handle*>(&out_of_memory())) delete static_cast<Handle*>(handle);
}

WARREN_C_API int32_t warren_error_code(const WarrenError* error) {
  const Failure* const own = handle_of<Failure>(error);
  return own != nullptr ? own->code : 0;
}
WARREN_C_API const char* warren_error_message(const WarrenError* error) {
  const Failure* const own = handle_of<Failure>(error);
  return own != nullptr ? own->message.c_str() : "";
}
WARREN_C_API const char* warren_error_advice(const WarrenError* error) {
  const Failure* const own = handle_of<Failure>(error);
  return own != nullptr ? own->advice.c_str() : "";
}
WARREN_C_API const void* warren_buffer_data(const WarrenBuffer* buffer) {
  const Buffer* const own = handle_of<Buffer>(buffer);
  return own != nullptr ? own->bytes.c_str() : "";
}
WARREN_C_API size_t warren_buffer_size(const WarrenBuffer* buffer) {
  const Buffer* const own = handle_of<Buffer>(buffer);
  return own != nullptr ? own->bytes.size() : 0;
}

WARREN_C_API WarrenError* warren_describe(WarrenBuffer** json) {
  return guarded(json, {}, [&] { return give(catalogue_json(), json); });
}

WARREN_C_API WarrenError* warren_tileset(WarrenBuffer** png) {
  return guarded(png, {}, [&] { return give(collect(write_default_tileset), png); });
}

WARREN_C_API WarrenError* warren_generator_new(const char* config, const char* options,
                                               WarrenGenerator** generator) {
  return guarded(generator, {{"a config", config}}, [&]() -> WarrenError* {
    ConfigOptions how;
    const Result<void> ok = read_options(options, words("settings", "files", "mapping", "project"),
                                         [&](JsonValue root) {
                                           const ImportOptions from = read_import_options(root);
                                           how = {{},           read_settings(root["settings"]),
                                                  from.files,   from.folders,
                                                  from.mapping, from.project};
                                         });
    const Result<Generator> made = ok ? Generator::from_json(config, how) : ok.error();
    if (!made) return refusal(made.error());
    *generator = for_c<WarrenGenerator>(new GeneratorHandle(*made));
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_generator_text(const WarrenGenerator* generator, const char* what,
                                                const char* seed, WarrenBuffer** text) {
  const auto* const own = handle_of<GeneratorHandle>(generator);
  return guarded(text, {{"a generator", own}, {"what to write", what}}, [&] {
    std::size_t which = 0;
    if (WarrenError* error = find_word(what, words("config", "cpp", "warnings"), which))
      return error;
    const Generator& maker = own->generator;
    const std::string typed = seed != nullptr ? seed : maker.seed().value_or(which == 0 ? "" : "1");
    return give(which == 0   ? maker.to_json(typed)
                : which == 1 ? maker.to_cpp(typed)
                             : fmt::to_string(fmt::join(maker.warnings(), "\n")),
                text);
  });
}

WARREN_C_API WarrenError* warren_generate(const WarrenGenerator* generator, const char* seed,
                                          WarrenDungeon** dungeon) {
  const auto* const own = handle_of<GeneratorHandle>(generator);
  if (seed == nullptr && own != nullptr && own->generator.seed())
    seed = own->generator.seed()->c_str();
  return guarded(dungeon, {{"a generator", own}, {"a seed, as the config has none", seed}},
                 [&] { return give(own->generator.generate(seed), dungeon); });
}

WARREN_C_API WarrenError* warren_load(const char* path, const char* options,
                                      WarrenDungeon** dungeon) {
  return guarded(dungeon, {{"a path", path}}, [&] {
    ImportOptions how;
    const Result<void> ok = read_load_options(options, how);
    return ok ? give(load_document(path, how), dungeon) : refusal(ok.error());
  });
}

WARREN_C_API WarrenError* warren_inspect(const char* path, const char* options,
                                         WarrenBuffer** json) {
  return guarded(json, {{"a path", path}},
                 [&] { return give(inspection_json(path, options), json); });
}

WARREN_C_API WarrenError* warren_picture_as_read(const char* path, const char* options,
                                                 const uint8_t* pixels, size_t size,
                                                 WarrenBuffer** png) {
  const void* const some = size == 0 ? path : static_cast<const void*>(pixels);
  return guarded(png, {{"a path", path}, {"as many bytes of pixels as the size", some}}, [&] {
    return give(png_as_read(path, options, {pixels, size}), png);
  });
}

WARREN_C_API WarrenError* warren_contents(const WarrenDungeon* dungeon, WarrenContents* contents) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(contents, {{"a dungeon", own}}, [&]() -> WarrenError* {
    *contents = own->flat->contents();
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_marker_details(const WarrenDungeon* dungeon, int32_t marker,
                                                WarrenMarkerDetails* details) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(details, {{"a dungeon", own}}, [&] {
    WarrenError* const error = past_the_end("marker", marker, own->dungeon().markers.size());
    if (error != nullptr) return error;
    const Marker& its = own->dungeon().markers[to_size(marker)];
    *details = {its.facing ? word_of(side_words, *its.facing) : "", its.size.width, its.size.height,
                its.wave};
    return error;
  });
}

WARREN_C_API WarrenError* warren_room_theme(const WarrenDungeon* dungeon, int32_t room,
                                            const char** theme) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(theme, {{"a dungeon", own}}, [&] {
    const std::vector<Room>& rooms = own->dungeon().graph.rooms;
    WarrenError* const error = past_the_end("room", room, rooms.size());
    if (error == nullptr) *theme = own->flat->text(rooms[to_size(room)].theme);
    return error;
  });
}

WARREN_C_API WarrenError* warren_tile(const WarrenDungeon* dungeon, int32_t x, int32_t y,
                                      int32_t floor, int32_t* tile) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(tile, {{"a dungeon", own}}, [&] {
    *tile = to_int(own->dungeon().tile({x, y, floor}));
    return off_the_map(own->dungeon(), {x, y, floor});
  });
}

WARREN_C_API WarrenError* warren_field(const WarrenDungeon* dungeon, const char* of, int32_t index,
                                       const char* name, WarrenBuffer** text) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(text, {{"a dungeon", own}, {R"("room" or "link")", of}}, [&] {
    const Graph& graph = own->dungeon().graph;
    std::size_t kind = 0;
    WarrenError* error = find_word(of, words("room", "link"), kind);
    if (error == nullptr)
      error = past_the_end(of, index, kind == 0 ? graph.rooms.size() : graph.links.size());
    if (error != nullptr) return error;
    const FieldsId id =
        kind == 0 ? graph.rooms[to_size(index)].fields : graph.links[to_size(index)].fields;
    const bool all = name == nullptr || *name == '\0';
    return give(all ? json_of_fields(graph.fields_of(id)) : graph.field(id, name).text, text);
  });
}

WARREN_C_API WarrenError* warren_fingerprint(const WarrenDungeon* dungeon, WarrenBuffer** text) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(text, {{"a dungeon", own}},
                 [&] { return give(fmt::format("{:016x}", fingerprint(own->dungeon())), text); });
}

WARREN_C_API WarrenError* warren_export(const WarrenDungeon* dungeon, const char* format,
                                        const char* options, WarrenBuffer** bytes) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(bytes, {{"a dungeon", own}, {"a format", format}}, [&] {
    FormatOptions look;
    const Result<void> ok = read_format_options(options, look);
    return ok ? give(to_format(own->document(), format, look), bytes) : refusal(ok.error());
  });
}

WARREN_C_API WarrenError* warren_solve(const WarrenDungeon* dungeon, const char* options,
                                       const char** verdict, WarrenBuffer** report) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  if (report != nullptr) *report = nullptr;
  return guarded(verdict, {{"a dungeon", own}}, [&]() -> WarrenError* {
    const Result<SolveReport> found = solve_as_asked(own->document(), options, report != nullptr);
    if (!found) return refusal(found.error());
    *verdict = word_of(verdict_words, found->verdict);
    return report != nullptr ? give(report_json(own->dungeon().graph, *found), report) : nullptr;
  });
}

WARREN_C_API WarrenError* warren_audit(const WarrenDungeon* dungeon, int32_t* count,
                                       WarrenBuffer** faults) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  if (faults != nullptr) *faults = nullptr;
  return guarded(count, {{"a dungeon", own}}, [&] {
    if (WarrenError* error = without_tiles(own->dungeon())) return error;
    const std::vector<Fault> all = faults_of(own->document());
    *count = to_int(all.size());
    return faults != nullptr ? give(faults_json(all), faults) : nullptr;
  });
}

WARREN_C_API WarrenError* warren_query(const WarrenDungeon* dungeon, const char* name,
                                       int32_t floor, const int32_t* arguments, int32_t count,
                                       WarrenBuffer** answer) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  const void* const some = count == 0  ? own
                           : count > 0 ? static_cast<const void*>(arguments)
                                       : nullptr;
  return guarded(
      answer,
      {{"a dungeon", own}, {"a query's name", name}, {"as many arguments as the count", some}},
      [&] {
        Query query = {own->dungeon(), floor, {arguments, to_size(count)}};
        if (WarrenError* error = run_query(name, query)) return error;
        const auto* const bytes = reinterpret_cast<const char*>(query.answer.data());
        return give(std::string(bytes, bytes + query.answer.size() * sizeof(int32_t)), answer);
      });
}

WARREN_C_API WarrenError* warren_story(const WarrenDungeon* dungeon, WarrenBuffer** json) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(json, {{"a dungeon", own}},
                 [&] { return give(story_json(own->dungeon().graph), json); });
}

WARREN_C_API WarrenError* warren_purpose_of(const WarrenDungeon* dungeon, int32_t marker,
                                            WarrenBuffer** json) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(json, {{"a dungeon", own}}, [&] {
    const Dungeon& level = own->dungeon();
    if (WarrenError* error = past_the_end("marker", marker, level.markers.size())) return error;
    return give(purpose_json(level.graph, level.markers[to_size(marker)]), json);
  });
}

WARREN_C_API WarrenError* warren_gravity(const WarrenDungeon* dungeon, WarrenBuffer** json) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(json, {{"a dungeon", own}}, [&] {
    const std::optional<Gravity>& gravity = own->dungeon().gravity;
    return give(gravity ? gravity_json(*gravity) : "null", json);
  });
}

WARREN_C_API WarrenError* warren_sure_moves(const WarrenDungeon* dungeon, const char* figures,
                                            WarrenBuffer** json) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(json, {{"a dungeon", own}}, [&] {
    const Dungeon& level = own->dungeon();
    if (WarrenError* error = without_tiles(level)) return error;
    if (figures == nullptr && !level.gravity)
      return refusal(WARREN_BAD_ARGUMENT, {"expected figures, as the level has no gravity"});
    Figures body = level.gravity ? level.gravity->figures : Figures{};
    if (auto ok = read_body(figures, body); !ok) return refusal(ok.error());
    const Result<std::vector<SideMove>> moves = sure_moves(level, body);
    return moves ? give(json_list(*moves, move_json), json) : refusal(moves.error());
  });
}

WARREN_C_API WarrenError* warren_pieces(const WarrenDungeon* dungeon, const char* options,
                                        WarrenPieces* pieces) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(pieces, {{"a dungeon", own}}, [&]() -> WarrenError* {
    if (WarrenError* error = without_tiles(own->dungeon())) return error;
    PieceOptions how;
    if (auto ok = read_piece_options(options, how); !ok) return refusal(ok.error());
    const Result<ScenePieces> made = pieces_of(own->dungeon(), how);
    if (!made) return refusal(made.error());
    *pieces = (new PiecesHandle(*made))->lists();
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_scene(const WarrenDungeon* dungeon, const char* kit,
                                       const char* seed, WarrenBuffer** json) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(json, {{"a dungeon", own}}, [&] {
    if (WarrenError* error = without_tiles(own->dungeon())) return error;
    const Result<Kit> read = kit != nullptr ? read_kit(kit) : Kit();
    if (!read) return refusal(read.error());
    const std::string typed = seed != nullptr ? seed : own->document().seed;
    const Result<Scene3d> scene =
        build_scene(own->dungeon(), *read, typed.empty() ? Seed() : Seed(typed));
    return scene ? give(scene_json(*scene, *read), json) : refusal(scene.error());
  });
}

WARREN_C_API WarrenError* warren_game_new(const WarrenDungeon* dungeon, const char* saved,
                                          const char* options, WarrenGame** game) {
  const auto* const own = handle_of<DungeonHandle>(dungeon);
  return guarded(game, {{"a dungeon", own}}, [&]() -> WarrenError* {
    const Dungeon& level = own->flat->document.dungeon;
    SolveOptions how;
    if (auto ok = read_game_options(options, how); !ok) return refusal(ok.error());
    Result<State> state = saved != nullptr ? read_state(level.graph, saved) : State();
    if (!state) return refusal(state.error());
    Result<Walker> walker =
        saved != nullptr ? Walker::resume(level, std::move(*state)) : Walker(level);
    if (!walker) return refusal(walker.error());
    *game = for_c<WarrenGame>(new GameHandle(own->flat, std::move(*walker), how));
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_game_save(const WarrenGame* game, WarrenBuffer** json) {
  const auto* const own = handle_of<GameHandle>(game);
  return guarded(json, {{"a game", own}},
                 [&] { return give(warren::to_json(own->dungeon.graph, own->state()), json); });
}

WARREN_C_API WarrenError* warren_game_status(WarrenGame* game, WarrenStatus* status) {
  auto* const own = handle_of<GameHandle>(game);
  return guarded(status, {{"a game", own}}, [&]() -> WarrenError* {
    *status = own->status();
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_game_hint(WarrenGame* game, WarrenHint* hint) {
  auto* const own = handle_of<GameHandle>(game);
  return guarded(hint, {{"a game", own}}, [&]() -> WarrenError* {
    const Result<WarrenHint> found = own->hint();
    if (!found) return refusal(found.error());
    *hint = *found;
    return nullptr;
  });
}

WARREN_C_API WarrenError* warren_game_play(WarrenGame* game, const char* action, int32_t link,
                                           const char* name) {
  auto* const own = handle_of<GameHandle>(game);
  std::size_t which = 0;
  return guarded(&which, {{"a game", own}, {"an action", action}}, [&]() -> WarrenError* {
    const Graph& graph = own->dungeon.graph;
    if (*action == '\0' && own->in_goal_room()) {  // The hint there.
      own->go_by_rooms();
      return nullptr;
    }
    if (WarrenError* error = find_word(action, action_words, which)) return error;
    const bool by_link = which <= to_size(Action::unlock);
    if (WarrenError* error = by_link ? past_the_end("link", link, graph.links.size()) : nullptr)
      return error;
    const Result<void> ok = own->make({static_cast<Action>(which), by_link ? to_u32(link) : no_link,
                                       graph.names.find(name != nullptr && !by_link ? name : "")});
    return ok ? nullptr : refusal(ok.error());
  });
}

WARREN_C_API WarrenError* warren_game_touch(WarrenGame* game, int32_t marker) {
  auto* const own = handle_of<GameHandle>(game);
  bool unused = false;
  return guarded(&unused, {{"a game", own}}, [&]() -> WarrenError* {
    const std::vector<Marker>& markers = own->dungeon.markers;
    if (WarrenError* error = past_the_end("marker", marker, markers.size())) return error;
    const Result<void> ok = own->touch(markers[to_size(marker)]);
    return ok ? nullptr : refusal(ok.error());
  });
}

WARREN_C_API WarrenError* warren_game_barrier(const WarrenGame* game, int32_t link,
                                              const char** barrier) {
  const auto* const own = handle_of<GameHandle>(game);
  return guarded(barrier, {{"a game", own}}, [&] {
    const Graph& graph = own->dungeon.graph;
    WarrenError* const error = past_the_end("link", link, graph.links.size());
    if (error == nullptr)
      *barrier = word_of(words("none", "wrong_side", "item", "toggle", "key"),
                         warren::barrier(graph, own->state(), to_u32(link), own->state().room));
    return error;
  });
}

WARREN_C_API WarrenError* warren_game_taken(const WarrenGame* game, int32_t marker,
                                            int32_t* taken) {
  const auto* const own = handle_of<GameHandle>(game);
  return guarded(taken, {{"a game", own}}, [&] {
    WarrenError* const error = past_the_end("marker", marker, own->dungeon.markers.size());
    if (error == nullptr)
      *taken = is_taken(own->dungeon, own->state(), own->dungeon.markers[to_size(marker)]) ? 1 : 0;
    return error;
  });
}

WARREN_C_API WarrenError* warren_game_walk(WarrenGame* game, const char* side, WarrenMove* move) {
  auto* const own = handle_of<GameHandle>(game);
  return guarded(move, {{"a game", own}, {"a side", side}}, [&] {
    std::size_t which = 0;
    if (WarrenError* error = find_word(side, side_words, which)) return error;
    if (own->dungeon.gravity)
      return refusal(WARREN_BAD_INPUT,
                     {"a level that has gravity cannot be walked from above; move "
                      "the player yourself, and report it with play and touch"});
    WarrenError* const error = without_tiles(own->dungeon);
    if (error == nullptr) *move = own->walk(static_cast<Side>(which));
    return error;
  });
}
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace warren::detail::c
