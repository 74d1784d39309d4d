/* Warren for C99, and for any language that can call C. docs/c.md is the guide.
 *
 * Errors    A function that can fail returns a WarrenError, or NULL if it worked. On failure its
 *           outputs are zero.
 * Memory    Give each handle that you are handed, errors and buffers too, to warren_free, once and
 *           in any order. Every other pointer is lent by the handle that it came from.
 * Text      UTF-8, ended by a zero. No string that you are given is NULL; one may be "".
 * Options   A JSON object, or NULL for the defaults.
 * Threads   Any number may share a generator or a dungeon. A game is for one at a time.
 */
#ifndef WARREN_C_WARREN_H
#define WARREN_C_WARREN_H

/* NOLINTBEGIN(modernize-use-using, modernize-redundant-void-arg): this is C. */
#include <stddef.h>
#include <stdint.h>

#if !defined(WARREN_C_EXPORT)
/* Empty, unless WARREN_C_EXPORT is defined to export the functions from a library. */
#define WARREN_C_API
#elif defined(_WIN32)
#define WARREN_C_API __declspec(dllexport)
#else
#define WARREN_C_API __attribute__((used, visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Why a call failed. See warren_error_code and warren_error_message. */
typedef struct WarrenError WarrenError;
/* Text or bytes that a call gave. See warren_buffer_data. */
typedef struct WarrenBuffer WarrenBuffer;
/* A recipe with all its options. It never changes. */
typedef struct WarrenGenerator WarrenGenerator;
/* A level that was generated or loaded. It never changes. */
typedef struct WarrenDungeon WarrenDungeon;
/* One player's progress through a dungeon. */
typedef struct WarrenGame WarrenGame;

/* What warren_error_code gives. The first five are those of warren::ErrorCode. */
enum {
  WARREN_BAD_OPTION = 1,   /* An option is outside its range. */
  WARREN_DOES_NOT_FIT = 2, /* The options cannot be met together. */
  WARREN_TOO_LARGE = 3,    /* Past a limit, or memory ran out. */
  WARREN_BAD_INPUT = 4,    /* A graph, a template or a file is malformed. */
  WARREN_FILE = 5,         /* A file could not be read or written. */
  WARREN_BAD_ARGUMENT = 6, /* NULL, or a handle of another kind. */
  WARREN_OUT_OF_RANGE = 7  /* An index or a tile that the dungeon lacks. */
};

/* Such as "1.2.0". It never needs freeing. */
WARREN_C_API const char* warren_version(void);
/* Takes any handle, or NULL. */
WARREN_C_API void warren_free(void* handle);

/* These five give 0 or "" for anything but their own kind of handle. */
WARREN_C_API int32_t warren_error_code(const WarrenError* error); /* Such as WARREN_BAD_OPTION. */
/* The cause and, where there is one, a value that would work. */
WARREN_C_API const char* warren_error_message(const WarrenError* error);
/* Values that would work together, as JSON that "settings" takes: {"rooms": "6"}, or {}. */
WARREN_C_API const char* warren_error_advice(const WarrenError* error);
/* A zero byte follows the data, so text can be used as it is. */
WARREN_C_API const void* warren_buffer_data(const WarrenBuffer* buffer);
/* In bytes, without that zero. */
WARREN_C_API size_t warren_buffer_size(const WarrenBuffer* buffer);

/* Every recipe with its options, the options of pictures, the formats, and the text of the built-in
 * themes, as JSON. */
WARREN_C_API WarrenError* warren_describe(WarrenBuffer** json);
/* The PNG that a Tiled or LDtk map without an atlas names. */
WARREN_C_API WarrenError* warren_tileset(WarrenBuffer** png);

/* ---- Making dungeons ---- */

/* `config` is a config or a saved dungeon, as JSON. Options: "settings", text by option's name,
 * which override it as flags do; "files", text by path, which are read in place of the disk;
 * "mapping"; "project". */
WARREN_C_API WarrenError* warren_generator_new(const char* config, const char* options,
                                               WarrenGenerator** generator);
/* `what` is "config", with every value and file in it; "cpp", a program; or "warnings", one to a
 * line. The first two hold `seed`, which may be NULL. */
WARREN_C_API WarrenError* warren_generator_text(const WarrenGenerator* generator, const char* what,
                                                const char* seed, WarrenBuffer** text);
/* The seed is text, so that no language rounds it: "7" is 7. NULL is the config's own. */
WARREN_C_API WarrenError* warren_generate(const WarrenGenerator* generator, const char* seed,
                                          WarrenDungeon** dungeon);
/* A .json, .tmx, .tmj or .ldtk file, or a folder of maps. Options: "files", "mapping" and
 * "project"; "levels", a list of names; "start" and "goal", as in "3,4"; and "figures", as in
 * {"jump": 3, "gap": 4}, to read it in side view. With those, a .txt file is a sketch. */
WARREN_C_API WarrenError* warren_load(const char* path, const char* options,
                                      WarrenDungeon** dungeon);

/* What a Tiled or LDtk file or folder holds, as JSON: a "report", the draft of a "mapping", and the
 * path of its "own_mapping" or "". The options are warren_load's. */
WARREN_C_API WarrenError* warren_inspect(const char* path, const char* options,
                                         WarrenBuffer** json);
/* How those maps are read, by their mapping or else the draft, drawn over their art. The further
 * option "images" lists that art, each as {"path": "a.png", "size": [64, 32]}. `pixels` holds them
 * one after another as RGBA, top row first, in `size` bytes. */
WARREN_C_API WarrenError* warren_picture_as_read(const char* path, const char* options,
                                                 const uint8_t* pixels, size_t size,
                                                 WarrenBuffer** png);

/* ---- Reading one. Rooms, links and markers go by their indexes. See docs/dungeon.md. ---- */

/* The tiles of one floor. */
typedef struct WarrenFloor {
  const uint8_t* tiles;  /* Row by row. Each is an index into the legend. */
  int32_t width, height; /* In tiles. */
} WarrenFloor;

/* An entry of the legend: what one value of a tile means. */
typedef struct WarrenTileKind {
  const char* name; /* "" for a value that no tile has. */
  /* Its character in ASCII output, and whether walkers and sight cross it, as 0 or 1. */
  int32_t symbol, walkable, transparent;
  int32_t picture; /* Its place in warren_tileset, which has 16 columns of 16 pixels. */
} WarrenTileKind;

/* A warren::Room, with its names as text. */
typedef struct WarrenRoom {
  const char* id;            /* "" if it goes by its index. */
  const char* role;          /* "start", "normal", "boss" and so on, or the game's own. */
  const char* template_name; /* "" unless it was made from a template. */
  /* What opens its doors if they shut behind the player; see warren::Shutter. */
  const char* shutter;
  int32_t x, y, width, height, floor; /* The box round its floor. */
  int32_t at_x, at_y;                 /* A free tile. */
  /* As in warren::Room. `goal` is 1 if entering it wins, and else 0. */
  int32_t depth, tier, intensity, critical, goal;
  int32_t turn; /* Of its template: 4 swaps x and y, then 1 mirrors x and 2 mirrors y. */
} WarrenRoom;

/* A warren::Link: a way between two rooms, and what it takes to pass. */
typedef struct WarrenLink {
  const char* kind;   /* "door", "arch", "secret", "drop", "stairs" or "portal". */
  const char* key;    /* The kind of key that it takes, or "". */
  const char* toggle; /* Unless "", it is passable only while this toggle equals `on`. */
  /* Items that must all be held, one on each line. */
  const char* needs;
  /* Lists like `needs`, with an empty line between. If there are any, one must be held. */
  const char* any_of;
  const char* unless; /* Items, one on each line. It is shut for good once any is held. */
  /* As in warren::Link: two rooms, and 0 or 1 but for `cost`, which is in keys. */
  int32_t from, to, one_way, locked, cost, on;
} WarrenLink;

/* One tile that cuts a link when it is shut, or one end of a stair or a portal. */
typedef struct WarrenDoor {
  const char* faces;         /* "north", "east", "south" or "west". */
  int32_t link, x, y, floor; /* The link that it belongs to, and its tile. */
} WarrenDoor;

/* Something that stands on the map. */
typedef struct WarrenMarker {
  /* "start", "goal", "key", "item", "lever", "monster", "loot", "prop" or "switch". */
  const char* kind;
  const char* name;     /* A key's kind, an item, a toggle, or the name of a spawn or a prop. */
  const char* own_kind; /* For a prop that is a kind of the game's own, such as "npc". */
  /* As in warren::Marker: its room and tile, the game's value, and 1 if it is in the way. */
  int32_t room, x, y, floor, value, blocks;
} WarrenMarker;

/* What warren_marker_details adds to a WarrenMarker. */
typedef struct WarrenMarkerDetails {
  const char* facing;    /* "north", "east", "south" or "west"; "" if it has no front. */
  int32_t width, height; /* Its footprint, of which its x and y are the north-west tile. */
  int32_t wave;          /* A monster comes once those of its room's earlier waves are dead. */
} WarrenMarkerDetails;

/* A whole dungeon as flat arrays. */
typedef struct WarrenContents {
  const WarrenFloor* floors;    /* None in a graph that has no tiles. */
  const WarrenTileKind* legend; /* By a tile's value. */
  const WarrenRoom* rooms;      /* Wherever a room is named, it is by its index here. */
  const WarrenLink* links;      /* Likewise for a link. */
  const WarrenDoor* doors;      /* By link, and from its `from` to its `to`. */
  const WarrenMarker* markers;  /* The start and the goals come first. */
  /* The lengths of the arrays. */
  int32_t floor_count, legend_count, room_count, link_count, door_count, marker_count;
  /* The room that the player starts in; and 8 if crossing a room may take diagonal steps, or
   * else 4. */
  int32_t start, moves;
} WarrenContents;

/* Constant time. The arrays are lent by the dungeon. */
WARREN_C_API WarrenError* warren_contents(const WarrenDungeon* dungeon, WarrenContents* contents);
/* The rest of a marker. Constant time. */
WARREN_C_API WarrenError* warren_marker_details(const WarrenDungeon* dungeon, int32_t marker,
                                                WarrenMarkerDetails* details);
/* What a room was furnished as, or "". Constant time. */
WARREN_C_API WarrenError* warren_room_theme(const WarrenDungeon* dungeon, int32_t room,
                                            const char** theme);
/* Its index into the legend. Off the map it is an error. */
WARREN_C_API WarrenError* warren_tile(const WarrenDungeon* dungeon, int32_t x, int32_t y,
                                      int32_t floor, int32_t* tile);
/* One of the game's own fields. `of` is "room" or "link". A text is given as it is, any other
 * value as JSON, and "" if there is none. A `name` of NULL or "" gives all, as a JSON object. */
WARREN_C_API WarrenError* warren_field(const WarrenDungeon* dungeon, const char* of, int32_t index,
                                       const char* name, WarrenBuffer** text);
/* Sixteen hex digits, as the command line prints them. */
WARREN_C_API WarrenError* warren_fingerprint(const WarrenDungeon* dungeon, WarrenBuffer** text);

/* In any format of the command line. Options: "atlas", "portable", "collision", "art_folder",
 * "warp_to_start", "ids", "marks", and "settings" for a picture. */
WARREN_C_API WarrenError* warren_export(const WarrenDungeon* dungeon, const char* format,
                                        const char* options, WarrenBuffer** bytes);

/* `verdict` becomes "safe", "trap", "unsolvable" or "unknown", which never needs freeing. `report`
 * is JSON, and may be NULL. Options: "warp_to_start" and "budget"; "saved", what warren_game_save
 * gave, to solve from there; and for side view "at", the [x, y, floor] of the player's feet, and
 * "figures", each of which takes the place of the level's own. With "lost_rooms", the report has
 * a field of that name, for the rooms that can be lost for good. */
WARREN_C_API WarrenError* warren_solve(const WarrenDungeon* dungeon, const char* options,
                                       const char** verdict, WarrenBuffer** report);
/* `count` becomes 0 if the tiles agree with the graph. `faults` is a JSON list, and may be NULL. */
WARREN_C_API WarrenError* warren_audit(const WarrenDungeon* dungeon, int32_t* count,
                                       WarrenBuffer** faults);

/* Asks about one floor. The answer is an array of int32_t, in which -1 stands for none.
 *
 *   name          arguments                answer
 *   "path"        x, y, x, y [, 4 or 8]    x, y of each tile; empty if there is no way
 *   "distances"   x, y [, 4 or 8]          steps to each tile of the floor
 *   "sight"       x, y [, radius]          x, y of each tile in view
 *   "rooms"                                the room of each tile
 *   "links"                                the link of each tile
 *   "autotiles"   16 or 47                 the rank of each tile
 *   "solid"                                x, y, width, height of each rectangle of wall
 */
WARREN_C_API WarrenError* warren_query(const WarrenDungeon* dungeon, const char* name,
                                       int32_t floor, const int32_t* arguments, int32_t count,
                                       WarrenBuffer** answer);

/* ---- What it is about, as JSON ---- */

/* {"name": "wings", "held": ["bombs"]}: the story that a temple was asked for, or "", and the items
 * that the player arrives with. A new game holds those. */
WARREN_C_API WarrenError* warren_story(const WarrenDungeon* dungeon, WarrenBuffer** json);
/* What a marker's key, item or lever is for, or `null` for any other marker:
 * {"purpose": "idol", "opens": [9], "shuts": [7]}. The lists are of links. A purpose is "key",
 * "item", "boss_key", "lever", "latch", "seal", "half_seal" or "idol". Linear in the links. */
WARREN_C_API WarrenError* warren_purpose_of(const WarrenDungeon* dungeon, int32_t marker,
                                            WarrenBuffer** json);

/* ---- Side view. warren_solve gives the route. docs/c.md describes the JSON. ---- */

/* The level's figures, abilities and own moves, or `null` if it is seen from above. */
WARREN_C_API WarrenError* warren_gravity(const WarrenDungeon* dungeon, WarrenBuffer** json);
/* A list of every sure move with all doors open, for a body such as {"jump": 1, "gap": 2}. NULL is
 * the level's own figures. Linear in the tiles. */
WARREN_C_API WarrenError* warren_sure_moves(const WarrenDungeon* dungeon, const char* figures,
                                            WarrenBuffer** json);

/* ---- Building one in 3D. docs/3d.md draws each role. ---- */

/* One piece of a modular kit, in tiles. */
typedef struct WarrenPiece {
  const char* role; /* "floor", "wall", "door", "stairs" and so on. It never needs freeing. */
  /* On the map, from its north-west tile. `turn` counts quarter turns, clockwise from above. */
  int32_t x, y, width, height, floor, turn;
  /* The tile that the map has there, and what it is part of; -1 for none. */
  int32_t tile, room, link, marker;
} WarrenPiece;

/* A simple solid to collide with, in tiles. */
typedef struct WarrenCollider {
  /* "ground", "bottom", "wall", "barrier", "ceiling", "prop", "ramp", "door" or "hatch". */
  const char* kind;
  int32_t x, y, width, height, floor, turn; /* As in WarrenPiece. */
  int32_t link, marker;                     /* What it belongs to; -1 for none. */
} WarrenCollider;

/* What warren_pieces gives. */
typedef struct WarrenPieces {
  void* handle;                        /* It lends the arrays. Give it to warren_free. */
  const WarrenPiece* pieces;           /* What to draw. */
  const WarrenCollider* colliders;     /* What to collide with. */
  int32_t piece_count, collider_count; /* The lengths of the arrays. */
} WarrenPieces;

/* Options: "walls", which is "fill", "edge" or "line"; "run", the most tiles that stairs take. */
WARREN_C_API WarrenError* warren_pieces(const WarrenDungeon* dungeon, const char* options,
                                        WarrenPieces* pieces);
/* Which mesh goes where, and the solids, as the JSON that docs/c.md describes. `kit` is the text of
 * a kit's file, or NULL for the plain kit. `seed` picks its variants; NULL is the dungeon's own. */
WARREN_C_API WarrenError* warren_scene(const WarrenDungeon* dungeon, const char* kit,
                                       const char* seed, WarrenBuffer** json);

/* ---- Playing one under the rules of locks ---- */

/* Where a player is, and what they hold. Its strings are lent by the game, until the next call
 * that is given it. */
typedef struct WarrenStatus {
  const char* keys;    /* The kind of each key in hand, one on each line. */
  const char* items;   /* Those in hand, one on each line. */
  const char* toggles; /* Those that are on, one on each line. */
  /* A player who walks has won on a goal's tile, and one who plays "go" on entering its room. */
  int32_t room, x, y, floor, won;
} WarrenStatus;

/* The next step toward a goal. Its strings are lent as those of WarrenStatus are. */
typedef struct WarrenHint {
  const char* verdict; /* From where the player stands. */
  const char* action;  /* "go", "unlock", "take_key", "take_item", "flip" or "warp"; "" if there is
                          no step. */
  const char* name;    /* The key's kind, the item or the toggle. */
  const char* text;    /* The step, in words. */
  const char* errand;  /* What the step leads to, in words: "take the hookshot in room 8". */
  int32_t link, room;  /* The step's link, and the room that it ends in; -1 for none. */
} WarrenHint;

/* What came of warren_game_walk. Its text is lent as that of WarrenStatus is. */
typedef struct WarrenMove {
  const char* text; /* What happened, or what is in the way. "" for a plain step or a wall. */
  int32_t moved;    /* 1 if the player is now on another tile, and else 0. */
} WarrenMove;

/* At the start, or as warren_game_save left it. `saved` may be NULL. The game keeps its dungeon
 * alive. Options: "warp_to_start" and "budget", for hints. */
WARREN_C_API WarrenError* warren_game_new(const WarrenDungeon* dungeon, const char* saved,
                                          const char* options, WarrenGame** game);
/* The player's room and progress, for warren_game_new. */
WARREN_C_API WarrenError* warren_game_save(const WarrenGame* game, WarrenBuffer** json);
/* Where the player is, and what they hold. */
WARREN_C_API WarrenError* warren_game_status(WarrenGame* game, WarrenStatus* status);
/* The verdict from where the player stands, and their next step. */
WARREN_C_API WarrenError* warren_game_hint(WarrenGame* game, WarrenHint* hint);

/* For a game that moves the player itself. It makes one step, as a hint gives it, or fails and
 * changes nothing. "go" and "unlock" read `link`, and the rest `name`. In a goal's room, "" wins.
 * In side view, "go" also follows a player who jumps back up through a hole. */
WARREN_C_API WarrenError* warren_game_play(WarrenGame* game, const char* action, int32_t link,
                                           const char* name);
/* Takes the very key or item that a marker shows, or flips its lever, in the player's room. */
WARREN_C_API WarrenError* warren_game_touch(WarrenGame* game, int32_t marker);
/* What keeps the player from a link now: "none", "wrong_side", "item", "toggle" or "key". */
WARREN_C_API WarrenError* warren_game_barrier(const WarrenGame* game, int32_t link,
                                              const char** barrier);
/* Whether a marker's key or item has been taken. */
WARREN_C_API WarrenError* warren_game_taken(const WarrenGame* game, int32_t marker, int32_t* taken);

/* For a game on a grid. It walks one tile "north", "east", "south" or "west": opens a lock if it
 * can, takes what lies there, flips a lever and follows stairs. A saved game resumes in its room.
 * A level that has gravity is refused. */
WARREN_C_API WarrenError* warren_game_walk(WarrenGame* game, const char* side, WarrenMove* move);

#ifdef __cplusplus
}
#endif
/* NOLINTEND(modernize-use-using, modernize-redundant-void-arg) */

#endif
