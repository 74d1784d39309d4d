-- Warren for LuaJIT and LOVE. It needs the shared library warren where the system finds libraries.
-- Tiles, floors and the indexes in records count from 0, as in every other language; the lists
-- themselves start at 1, so the room that a link leads to is `dungeon.rooms[link.to + 1]`.
local ffi = require("ffi")

ffi.cdef([[
typedef struct WarrenError WarrenError;
typedef struct WarrenBuffer WarrenBuffer;
typedef struct WarrenGenerator WarrenGenerator;
typedef struct WarrenDungeon WarrenDungeon;
typedef struct WarrenGame WarrenGame;
const char* warren_version(void);
void warren_free(void* handle);
int32_t warren_error_code(const WarrenError* error);
const char* warren_error_message(const WarrenError* error);
const void* warren_buffer_data(const WarrenBuffer* buffer);
size_t warren_buffer_size(const WarrenBuffer* buffer);
WarrenError* warren_describe(WarrenBuffer** json);
WarrenError* warren_tileset(WarrenBuffer** png);
WarrenError* warren_generator_new(const char* config, const char* options, WarrenGenerator**
  generator);
WarrenError* warren_generator_text(const WarrenGenerator* generator, const char* what, const char*
  seed, WarrenBuffer** text);
WarrenError* warren_generate(const WarrenGenerator* generator, const char* seed, WarrenDungeon**
  dungeon);
WarrenError* warren_load(const char* path, const char* options, WarrenDungeon** dungeon);
typedef struct WarrenFloor { const uint8_t* tiles; int32_t width, height; } WarrenFloor;
typedef struct WarrenTileKind { const char* name; int32_t symbol, walkable, transparent; int32_t
  picture; } WarrenTileKind;
typedef struct WarrenRoom { const char* id; const char* role; const char* template_name; const char*
  shutter; int32_t x, y, width, height, floor; int32_t at_x, at_y; int32_t depth, tier, intensity,
  critical, goal; int32_t turn; } WarrenRoom;
typedef struct WarrenLink { const char* kind; const char* key; const char* toggle; const char*
  needs; const char* any_of; const char* unless; int32_t from, to, one_way, locked, cost, on; }
  WarrenLink;
typedef struct WarrenDoor { const char* faces; int32_t link, x, y, floor; } WarrenDoor;
typedef struct WarrenMarker { const char* kind; const char* name; const char* own_kind; int32_t
  room, x, y, floor, value, blocks; } WarrenMarker;
typedef struct WarrenMarkerDetails { const char* facing; int32_t width, height; int32_t wave; }
  WarrenMarkerDetails;
typedef struct WarrenContents { const WarrenFloor* floors; const WarrenTileKind* legend; const
  WarrenRoom* rooms; const WarrenLink* links; const WarrenDoor* doors; const WarrenMarker* markers;
  int32_t floor_count, legend_count, room_count, link_count, door_count, marker_count; int32_t
  start, moves; } WarrenContents;
WarrenError* warren_contents(const WarrenDungeon* dungeon, WarrenContents* contents);
WarrenError* warren_marker_details(const WarrenDungeon* dungeon, int32_t marker,
  WarrenMarkerDetails* details);
WarrenError* warren_room_theme(const WarrenDungeon* dungeon, int32_t room, const char** theme);
WarrenError* warren_tile(const WarrenDungeon* dungeon, int32_t x, int32_t y, int32_t floor, int32_t*
  tile);
WarrenError* warren_field(const WarrenDungeon* dungeon, const char* of, int32_t index, const char*
  name, WarrenBuffer** text);
WarrenError* warren_fingerprint(const WarrenDungeon* dungeon, WarrenBuffer** text);
WarrenError* warren_export(const WarrenDungeon* dungeon, const char* format, const char* options,
  WarrenBuffer** bytes);
WarrenError* warren_solve(const WarrenDungeon* dungeon, const char* options, const char** verdict,
  WarrenBuffer** report);
WarrenError* warren_audit(const WarrenDungeon* dungeon, int32_t* count, WarrenBuffer** faults);
WarrenError* warren_query(const WarrenDungeon* dungeon, const char* name, int32_t floor, const
  int32_t* arguments, int32_t count, WarrenBuffer** answer);
WarrenError* warren_story(const WarrenDungeon* dungeon, WarrenBuffer** json);
WarrenError* warren_purpose_of(const WarrenDungeon* dungeon, int32_t marker, WarrenBuffer** json);
WarrenError* warren_gravity(const WarrenDungeon* dungeon, WarrenBuffer** json);
WarrenError* warren_sure_moves(const WarrenDungeon* dungeon, const char* figures, WarrenBuffer**
  json);
typedef struct WarrenPiece { const char* role; int32_t x, y, width, height, floor, turn; int32_t
  tile, room, link, marker; } WarrenPiece;
typedef struct WarrenCollider { const char* kind; int32_t x, y, width, height, floor, turn; int32_t
  link, marker; } WarrenCollider;
typedef struct WarrenPieces { void* handle; const WarrenPiece* pieces; const WarrenCollider*
  colliders; int32_t piece_count, collider_count; } WarrenPieces;
WarrenError* warren_pieces(const WarrenDungeon* dungeon, const char* options, WarrenPieces* pieces);
WarrenError* warren_scene(const WarrenDungeon* dungeon, const char* kit, const char* seed,
  WarrenBuffer** json);
typedef struct WarrenStatus { const char* keys; const char* items; const char* toggles; int32_t
  room, x, y, floor, won; } WarrenStatus;
typedef struct WarrenHint { const char* verdict; const char* action; const char* name; const char*
  text; const char* errand; int32_t link, room; } WarrenHint;
typedef struct WarrenMove { const char* text; int32_t moved; } WarrenMove;
WarrenError* warren_game_new(const WarrenDungeon* dungeon, const char* saved, const char* options,
  WarrenGame** game);
WarrenError* warren_game_save(const WarrenGame* game, WarrenBuffer** json);
WarrenError* warren_game_status(WarrenGame* game, WarrenStatus* status);
WarrenError* warren_game_hint(WarrenGame* game, WarrenHint* hint);
WarrenError* warren_game_play(WarrenGame* game, const char* action, int32_t link, const char* name);
WarrenError* warren_game_touch(WarrenGame* game, int32_t marker);
WarrenError* warren_game_barrier(const WarrenGame* game, int32_t link, const char** barrier);
WarrenError* warren_game_taken(const WarrenGame* game, int32_t marker, int32_t* taken);
WarrenError* warren_game_walk(WarrenGame* game, const char* side, WarrenMove* move);
]])

local C = ffi.load("warren")

local function raise(failure)
  if failure == nil then return end
  local message = ffi.string(C.warren_error_message(failure))
  C.warren_free(failure)
  error("warren: " .. message, 0)
end

-- The FFI would cut a string at a zero, and round a fraction.
local function text(value)
  if value == nil or (type(value) == "string" and not value:find("\0", 1, true)) then return value end
  error("warren: expected a string with no zero byte, not a " .. type(value), 0)
end

local function whole(value)
  if type(value) == "number" and value % 1 == 0 and math.abs(value) < 2 ^ 31 then return value end
  error("warren: expected a whole number of 32 bits, not " .. tostring(value), 0)
end

-- A negative number wraps, as in C++.
local function seed_text(seed)
  if type(seed) == "number" then
    if seed % 1 ~= 0 or math.abs(seed) >= 2 ^ 53 then
      error("warren: a seed that is not a whole number below 2^53 must be a string or a ULL", 0)
    end
    seed = ffi.cast("int64_t", seed)
  end
  if type(seed) ~= "cdata" then return text(seed) end
  return (tostring(ffi.cast("uint64_t", seed)):gsub("ULL$", ""))
end

local boxes = {}

-- Calls a function whose last parameter is its result, which is good until the next call.
local function call(result_type, fn, ...)
  boxes[result_type] = boxes[result_type] or ffi.new(result_type .. "[1]")
  local box = boxes[result_type]
  local arguments, count = { ... }, select("#", ...) + 1
  arguments[count] = box
  raise(fn(unpack(arguments, 1, count)))
  return box[0]
end

local function bytes_of(buffer)
  local bytes = ffi.string(C.warren_buffer_data(buffer), C.warren_buffer_size(buffer))
  C.warren_free(buffer)
  return bytes
end

local function bytes(fn, ...) return bytes_of(call("WarrenBuffer*", fn, ...)) end

local function lines(joined)
  local list = {}
  for line in joined:gmatch("[^\n]+") do list[#list + 1] = line end
  return list
end

local readers = {
  [""] = function(number) return number end,
  ["$"] = ffi.string,
  ["?"] = function(number) return number ~= 0 end,
  ["*"] = function(pointer) return lines(ffi.string(pointer)) end,
  ["#"] = function(pointer)
    local lists = {}
    for each in (ffi.string(pointer) .. "\n\n"):gmatch("(..-)\n\n") do lists[#lists + 1] = lines(each) end
    return lists
  end,
}

-- Gives a function that copies a struct to a table. $ marks text, ? a flag, * a list and # a list of lists.
-- Nothing here uses `pairs`: LuaJIT's builds of 2022 can skip an entry once they have compiled the loop.
local function record(fields)
  local names, read = {}, {}
  for mark, name in fields:gmatch("([$?*#]?)([%w_]+)") do
    names[#names + 1], read[#read + 1] = name, readers[mark]
  end
  return function(struct, copy)
    copy = copy or {}
    for i = 1, #names do copy[names[i]] = read[i](struct[names[i]]) end
    return copy
  end
end

local lists = {
  { "floors", "floor_count", function(each)
    return { width = each.width, height = each.height, tiles = ffi.string(each.tiles, each.width * each.height) }
  end },
  { "legend", "legend_count", record("$name symbol ?walkable ?transparent picture") },
  { "rooms", "room_count", record(
    "$id $role $template_name $shutter x y width height floor at_x at_y depth tier intensity ?critical ?goal turn") },
  { "links", "link_count", record("$kind $key $toggle *needs #any_of *unless from to ?one_way ?locked cost ?on") },
  { "doors", "door_count", record("$faces link x y floor") },
  { "markers", "marker_count", record("$kind $name $own_kind room x y floor value ?blocks") },
}
local details_of = record("$facing width height wave")
local piece_of = record("$role x y width height floor turn tile room link marker")
local collider_of = record("$kind x y width height floor turn link marker")
local status_of = record("*keys *items *toggles room x y floor ?won")
local hint_of = record("$verdict $action $name $text $errand link room")
local move_of = record("$text ?moved")

-- Each class frees its handle when it is collected, or at once by :free().
local function class(name)
  local methods = {}
  methods.__index = methods
  local function handle(self)
    if getmetatable(self) == methods and self._handle then return self._handle end
    error("warren: expected a " .. name .. " that has not been freed; call its methods with a colon", 0)
  end
  function methods:free()
    if self._handle then C.warren_free(ffi.gc(handle(self), nil)) end
    self._handle = nil
  end
  local function new(fn, ...)
    return setmetatable({ _handle = ffi.gc(call("Warren" .. name .. "*", fn, ...), C.warren_free) }, methods)
  end
  return methods, handle, new
end

local Generator, generator_of, new_generator = class("Generator")
local Dungeon, dungeon_of, new_dungeon = class("Dungeon")
local Game, game_of, new_game = class("Game")

local function read_dungeon(fn, ...)
  local dungeon = new_dungeon(fn, ...)
  local all = call("WarrenContents", C.warren_contents, dungeon._handle)
  for _, how in ipairs(lists) do
    local name, count, copy_of, list = how[1], how[2], how[3], {}
    for i = 1, all[count] do list[i] = copy_of(all[name][i - 1]) end
    dungeon[name] = list
  end
  for i, room in ipairs(dungeon.rooms) do
    room.theme = ffi.string(call("const char*", C.warren_room_theme, dungeon._handle, i - 1))
  end
  for i, marker in ipairs(dungeon.markers) do
    details_of(call("WarrenMarkerDetails", C.warren_marker_details, dungeon._handle, i - 1), marker)
  end
  dungeon.start, dungeon.moves = all.start, all.moves
  return dungeon
end

-- Copies a struct whose strings the game lends. Only a use of the game after that keeps the collector
-- from it: a tail call drops its arguments, and so does compiled code those that it has done with.
local function borrow(game, copy_of, result_type, fn, ...)
  local copy = copy_of(call(result_type, fn, game_of(game), ...))
  game_of(game)
  return copy
end

---@param seed? string|integer|ffi.cdata* By default, the config's own.
function Generator:generate(seed) return read_dungeon(C.warren_generate, generator_of(self), seed_text(seed)) end

---@param what "config"|"cpp"|"warnings"
---@param seed? string|integer|ffi.cdata*
---@return string
function Generator:text(what, seed)
  return bytes(C.warren_generator_text, generator_of(self), text(what), seed_text(seed))
end

---@param x integer
---@param y integer
---@param floor? integer
---@return table kind Its entry in the legend.
function Dungeon:tile(x, y, floor)
  return self.legend[call("int32_t", C.warren_tile, dungeon_of(self), whole(x), whole(y), whole(floor or 0)) + 1]
end

---@param of "room"|"link"
---@param index integer From 0.
---@param name? string With none, all of the game's own fields, as a JSON object.
---@return string value A text as it is, any other value as JSON, and "" if there is none.
function Dungeon:field(of, index, name) return bytes(C.warren_field, dungeon_of(self), text(of), whole(index), text(name)) end

---@return string
function Dungeon:fingerprint() return bytes(C.warren_fingerprint, dungeon_of(self)) end

---@param format string
---@param options? string JSON.
---@return string
function Dungeon:export(format, options) return bytes(C.warren_export, dungeon_of(self), text(format), text(options)) end

---@param options? string JSON.
---@return string verdict, string report The report is JSON.
function Dungeon:solve(options)
  local verdict = ffi.new("const char*[1]")
  local report = bytes(C.warren_solve, dungeon_of(self), text(options), verdict)
  return ffi.string(verdict[0]), report
end

---@return integer count, string faults The faults are JSON.
function Dungeon:audit()
  local count = ffi.new("int32_t[1]")
  local faults = bytes(C.warren_audit, dungeon_of(self), count)
  return count[0], faults
end

---@param name string
---@param floor integer
---@param ... integer
---@return integer[]
function Dungeon:query(name, floor, ...)
  local count = select("#", ...)
  local arguments = ffi.new("int32_t[?]", count)
  for i = 1, count do arguments[i - 1] = whole((select(i, ...))) end
  local buffer = call("WarrenBuffer*", C.warren_query, dungeon_of(self), text(name), whole(floor), arguments, count)
  local numbers, answer = ffi.cast("const int32_t*", C.warren_buffer_data(buffer)), {}
  for i = 1, tonumber(C.warren_buffer_size(buffer)) / 4 do answer[i] = numbers[i - 1] end
  C.warren_free(buffer)
  return answer
end

---@return string json The "name" of a temple's story, and the items "held" at the start.
function Dungeon:story() return bytes(C.warren_story, dungeon_of(self)) end

---@param marker integer From 0.
---@return string? json The "purpose" of its key, item or lever, and the links that it "opens" and "shuts"; nil for any other.
function Dungeon:purpose_of(marker)
  local json = bytes(C.warren_purpose_of, dungeon_of(self), whole(marker))
  return json ~= "null" and json or nil
end

---@return string? json The figures and abilities of a side-view level; nil for any other.
function Dungeon:gravity()
  local json = bytes(C.warren_gravity, dungeon_of(self))
  return json ~= "null" and json or nil
end

---@param figures? string JSON. By default, the level's own.
---@return string json
function Dungeon:sure_moves(figures) return bytes(C.warren_sure_moves, dungeon_of(self), text(figures)) end

---@param options? string JSON.
---@return table[] pieces, table[] colliders
function Dungeon:pieces(options)
  local all = call("WarrenPieces", C.warren_pieces, dungeon_of(self), text(options))
  local pieces, colliders = {}, {}
  for i = 1, all.piece_count do pieces[i] = piece_of(all.pieces[i - 1]) end
  for i = 1, all.collider_count do colliders[i] = collider_of(all.colliders[i - 1]) end
  C.warren_free(all.handle)
  return pieces, colliders
end

---@param kit? string The text of a kit's file. By default, the plain kit.
---@param seed? string|integer|ffi.cdata* By default, the dungeon's own.
---@return string json
function Dungeon:scene(kit, seed) return bytes(C.warren_scene, dungeon_of(self), text(kit), seed_text(seed)) end

---@param saved? string What Game:save gave.
---@param options? string JSON.
function Dungeon:play(saved, options) return new_game(C.warren_game_new, dungeon_of(self), text(saved), text(options)) end

---@return string
function Game:save() return bytes(C.warren_game_save, game_of(self)) end

---@return table
function Game:status() return borrow(self, status_of, "WarrenStatus", C.warren_game_status) end

---@return table
function Game:hint() return borrow(self, hint_of, "WarrenHint", C.warren_game_hint) end

---@param step {action: string, link?: integer, name?: string} Such as a hint.
function Game:play(step) raise(C.warren_game_play(game_of(self), text(step.action), whole(step.link or -1), text(step.name))) end

---@param marker integer
function Game:touch(marker) raise(C.warren_game_touch(game_of(self), whole(marker))) end

---@param link integer
---@return string
function Game:barrier(link) return ffi.string(call("const char*", C.warren_game_barrier, game_of(self), whole(link))) end

---@param marker integer
---@return boolean
function Game:taken(marker) return call("int32_t", C.warren_game_taken, game_of(self), whole(marker)) ~= 0 end

---@param side "north"|"east"|"south"|"west"
---@return boolean moved, string text
function Game:walk(side)
  local move = borrow(self, move_of, "WarrenMove", C.warren_game_walk, text(side))
  return move.moved, move.text
end

local warren = { version = ffi.string(C.warren_version()) }

---@param config string JSON.
---@param options? string JSON.
function warren.generator(config, options) return new_generator(C.warren_generator_new, text(config), text(options)) end

---@param path string
---@param options? string JSON.
function warren.load(path, options) return read_dungeon(C.warren_load, text(path), text(options)) end

---@return string json
function warren.describe() return bytes(C.warren_describe) end

---@return string png
function warren.tileset() return bytes(C.warren_tileset) end

return warren
