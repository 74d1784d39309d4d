// The C interface. Bindings copy its layouts and numbers, so a struct here may not even grow.
#include <warren/c/warren.h>

#include "fields.hpp"

namespace api {

static_assert(WARREN_BAD_OPTION == 1 && WARREN_DOES_NOT_FIT == 2 && WARREN_TOO_LARGE == 3 &&
              WARREN_BAD_INPUT == 4 && WARREN_FILE == 5 && WARREN_BAD_ARGUMENT == 6 &&
              WARREN_OUT_OF_RANGE == 7);

// Whether a struct has these fields and no more.
template <class S, class... Fields>
constexpr bool is_just() {
  return begins_with<S, Fields...>() && !requires { S{Only<typename Fields::Type>{}..., {}}; };
}

#define WHOLE_STRUCT(...) FIELDS_PASS(is_just, __VA_ARGS__)

WHOLE_STRUCT(WarrenFloor, FIELD(tiles, const uint8_t*), FIELD(width, int32_t),
             FIELD(height, int32_t));
WHOLE_STRUCT(WarrenTileKind, FIELD(name, const char*), FIELD(symbol, int32_t),
             FIELD(walkable, int32_t), FIELD(transparent, int32_t), FIELD(picture, int32_t));
WHOLE_STRUCT(WarrenRoom, FIELD(id, const char*), FIELD(role, const char*),
             FIELD(template_name, const char*), FIELD(shutter, const char*), FIELD(x, int32_t),
             FIELD(y, int32_t), FIELD(width, int32_t), FIELD(height, int32_t),
             FIELD(floor, int32_t), FIELD(at_x, int32_t), FIELD(at_y, int32_t),
             FIELD(depth, int32_t), FIELD(tier, int32_t), FIELD(intensity, int32_t),
             FIELD(critical, int32_t), FIELD(goal, int32_t), FIELD(turn, int32_t));
WHOLE_STRUCT(WarrenLink, FIELD(kind, const char*), FIELD(key, const char*),
             FIELD(toggle, const char*), FIELD(needs, const char*), FIELD(any_of, const char*),
             FIELD(unless, const char*), FIELD(from, int32_t), FIELD(to, int32_t),
             FIELD(one_way, int32_t), FIELD(locked, int32_t), FIELD(cost, int32_t),
             FIELD(on, int32_t));
WHOLE_STRUCT(WarrenDoor, FIELD(faces, const char*), FIELD(link, int32_t), FIELD(x, int32_t),
             FIELD(y, int32_t), FIELD(floor, int32_t));
WHOLE_STRUCT(WarrenMarker, FIELD(kind, const char*), FIELD(name, const char*),
             FIELD(own_kind, const char*), FIELD(room, int32_t), FIELD(x, int32_t),
             FIELD(y, int32_t), FIELD(floor, int32_t), FIELD(value, int32_t),
             FIELD(blocks, int32_t));
WHOLE_STRUCT(WarrenMarkerDetails, FIELD(facing, const char*), FIELD(width, int32_t),
             FIELD(height, int32_t), FIELD(wave, int32_t));
WHOLE_STRUCT(WarrenContents, FIELD(floors, const WarrenFloor*),
             FIELD(legend, const WarrenTileKind*), FIELD(rooms, const WarrenRoom*),
             FIELD(links, const WarrenLink*), FIELD(doors, const WarrenDoor*),
             FIELD(markers, const WarrenMarker*), FIELD(floor_count, int32_t),
             FIELD(legend_count, int32_t), FIELD(room_count, int32_t), FIELD(link_count, int32_t),
             FIELD(door_count, int32_t), FIELD(marker_count, int32_t), FIELD(start, int32_t),
             FIELD(moves, int32_t));
WHOLE_STRUCT(WarrenPiece, FIELD(role, const char*), FIELD(x, int32_t), FIELD(y, int32_t),
             FIELD(width, int32_t), FIELD(height, int32_t), FIELD(floor, int32_t),
             FIELD(turn, int32_t), FIELD(tile, int32_t), FIELD(room, int32_t), FIELD(link, int32_t),
             FIELD(marker, int32_t));
WHOLE_STRUCT(WarrenCollider, FIELD(kind, const char*), FIELD(x, int32_t), FIELD(y, int32_t),
             FIELD(width, int32_t), FIELD(height, int32_t), FIELD(floor, int32_t),
             FIELD(turn, int32_t), FIELD(link, int32_t), FIELD(marker, int32_t));
WHOLE_STRUCT(WarrenPieces, FIELD(handle, void*), FIELD(pieces, const WarrenPiece*),
             FIELD(colliders, const WarrenCollider*), FIELD(piece_count, int32_t),
             FIELD(collider_count, int32_t));
WHOLE_STRUCT(WarrenStatus, FIELD(keys, const char*), FIELD(items, const char*),
             FIELD(toggles, const char*), FIELD(room, int32_t), FIELD(x, int32_t),
             FIELD(y, int32_t), FIELD(floor, int32_t), FIELD(won, int32_t));
WHOLE_STRUCT(WarrenHint, FIELD(verdict, const char*), FIELD(action, const char*),
             FIELD(name, const char*), FIELD(text, const char*), FIELD(errand, const char*),
             FIELD(link, int32_t), FIELD(room, int32_t));
WHOLE_STRUCT(WarrenMove, FIELD(text, const char*), FIELD(moved, int32_t));

#define FUNCTION(name, ...) static_assert(std::is_same_v<decltype(name), __VA_ARGS__>)

FUNCTION(warren_version, const char*());
FUNCTION(warren_free, void(void*));
FUNCTION(warren_error_code, int32_t(const WarrenError*));
FUNCTION(warren_error_message, const char*(const WarrenError*));
FUNCTION(warren_buffer_data, const void*(const WarrenBuffer*));
FUNCTION(warren_buffer_size, size_t(const WarrenBuffer*));
FUNCTION(warren_describe, WarrenError*(WarrenBuffer**));
FUNCTION(warren_tileset, WarrenError*(WarrenBuffer**));
FUNCTION(warren_generator_new, WarrenError*(const char*, const char*, WarrenGenerator**));
FUNCTION(warren_generator_text,
         WarrenError*(const WarrenGenerator*, const char*, const char*, WarrenBuffer**));
FUNCTION(warren_generate, WarrenError*(const WarrenGenerator*, const char*, WarrenDungeon**));
FUNCTION(warren_load, WarrenError*(const char*, const char*, WarrenDungeon**));
FUNCTION(warren_contents, WarrenError*(const WarrenDungeon*, WarrenContents*));
FUNCTION(warren_marker_details, WarrenError*(const WarrenDungeon*, int32_t, WarrenMarkerDetails*));
FUNCTION(warren_room_theme, WarrenError*(const WarrenDungeon*, int32_t, const char**));
FUNCTION(warren_tile, WarrenError*(const WarrenDungeon*, int32_t, int32_t, int32_t, int32_t*));
FUNCTION(warren_field,
         WarrenError*(const WarrenDungeon*, const char*, int32_t, const char*, WarrenBuffer**));
FUNCTION(warren_fingerprint, WarrenError*(const WarrenDungeon*, WarrenBuffer**));
FUNCTION(warren_export,
         WarrenError*(const WarrenDungeon*, const char*, const char*, WarrenBuffer**));
FUNCTION(warren_solve,
         WarrenError*(const WarrenDungeon*, const char*, const char**, WarrenBuffer**));
FUNCTION(warren_audit, WarrenError*(const WarrenDungeon*, int32_t*, WarrenBuffer**));
FUNCTION(warren_query, WarrenError*(const WarrenDungeon*, const char*, int32_t, const int32_t*,
                                    int32_t, WarrenBuffer**));
FUNCTION(warren_inspect, WarrenError*(const char*, const char*, WarrenBuffer**));
FUNCTION(warren_picture_as_read,
         WarrenError*(const char*, const char*, const uint8_t*, size_t, WarrenBuffer**));
FUNCTION(warren_story, WarrenError*(const WarrenDungeon*, WarrenBuffer**));
FUNCTION(warren_purpose_of, WarrenError*(const WarrenDungeon*, int32_t, WarrenBuffer**));
FUNCTION(warren_gravity, WarrenError*(const WarrenDungeon*, WarrenBuffer**));
FUNCTION(warren_sure_moves, WarrenError*(const WarrenDungeon*, const char*, WarrenBuffer**));
FUNCTION(warren_pieces, WarrenError*(const WarrenDungeon*, const char*, WarrenPieces*));
FUNCTION(warren_scene,
         WarrenError*(const WarrenDungeon*, const char*, const char*, WarrenBuffer**));
FUNCTION(warren_game_new,
         WarrenError*(const WarrenDungeon*, const char*, const char*, WarrenGame**));
FUNCTION(warren_game_save, WarrenError*(const WarrenGame*, WarrenBuffer**));
FUNCTION(warren_game_status, WarrenError*(WarrenGame*, WarrenStatus*));
FUNCTION(warren_game_hint, WarrenError*(WarrenGame*, WarrenHint*));
FUNCTION(warren_game_play, WarrenError*(WarrenGame*, const char*, int32_t, const char*));
FUNCTION(warren_game_touch, WarrenError*(WarrenGame*, int32_t));
FUNCTION(warren_game_barrier, WarrenError*(const WarrenGame*, int32_t, const char**));
FUNCTION(warren_game_taken, WarrenError*(const WarrenGame*, int32_t, int32_t*));
FUNCTION(warren_game_walk, WarrenError*(WarrenGame*, const char*, WarrenMove*));

#undef FUNCTION
#undef WHOLE_STRUCT

}  // namespace api
