-- Checks the records, the errors and the memory, and prints a fingerprint for each recipe that is named.
local warren = require("warren")

local function fails(words, ...)
  local ok, message = pcall(...)
  assert(not ok and message:find(words, 1, true), message)
end

local function resident_pages()
  collectgarbage()
  local file = io.open("/proc/self/statm")
  local _, resident = file:read("*n", "*n")
  file:close()
  return resident
end

local flow = warren.generator(io.open(os.getenv("CONFIG")):read("*a"))
local dungeon = flow:generate()
local link, room, marker = dungeon.links[2], dungeon.rooms[2], dungeon.markers[3]
assert(link.from == 1 and link.to == 2 and link.locked and not link.one_way and link.key == "small" and link.cost == 1)
assert(link.needs[2] == "gem" and link.any_of[2][2] == "boots" and link.unless[1] == "idol")
assert(room.id == "Žofia" and dungeon.rooms[3].goal and dungeon:tile(room.at_x, room.at_y).walkable)
assert(marker.kind == "key" and marker.room == 0 and dungeon:tile(dungeon.doors[1].x, dungeon.doors[1].y).name == "door")
local den = warren.load((os.getenv("CONFIG"):gsub("config.json$", "furnished.json")))
local wyrm = den.markers[3]
assert(wyrm.facing == "west" and wyrm.width == 2 and wyrm.height == 3 and wyrm.wave == 4 and den.rooms[1].theme == "den")
assert(marker.facing == "" and marker.width == 1 and room.theme == "")
assert(dungeon:solve() == "safe" and dungeon:audit() == 0 and dungeon:export("png"):sub(2, 4) == "PNG")
assert(dungeon:query("rooms", 0)[room.at_y * dungeon.floors[1].width + room.at_x + 1] == 1)
assert(flow:text("config"):find("Žofia") and warren.describe():find("temple") and #warren.tileset() > 0)
local pieces, colliders = den:pieces('{"walls": "edge"}')
local lair, roof = pieces[3], colliders[#colliders]
assert(lair.role == "marker" and lair.x == 3 and lair.height == 3 and lair.turn == 1 and lair.link == -1 and lair.marker == 2)
assert(pieces[#pieces].role == "cap" and roof.kind == "ceiling" and roof.width == 6 and roof.height == 5 and roof.marker == -1)
assert(den:scene():find('"storey":3.75', 1, true))
fails("walls", den.pieces, den, '{"walls": "thin"}')
assert(dungeon:purpose_of(2) == '{"purpose":"key","opens":[1],"shuts":[]}' and dungeon:purpose_of(0) == nil)
assert(dungeon:story():find('"held":.*"rope"') and dungeon:play():status().items[3] == "rope")
local ledge = warren.load(os.getenv("CONFIG"):gsub("config.json$", "ledge.txt"), '{"figures": {"jump": 2, "gap": 3}}')
assert(dungeon:gravity() == nil and ledge:gravity():find('"jump": 2') and select(2, ledge:solve()):find('"to": [5, 0, 0]', 1, true))
assert(#ledge:sure_moves() > #ledge:sure_moves('{"jump": 1, "gap": 1}'))
local thief = dungeon:play()
thief:touch(2)
assert(thief:taken(2))
local game = dungeon:play()
assert(game:walk("north") and game:barrier(1) == "wrong_side")
while not game:status().won do
  game:play(game:hint())
  game = dungeon:play(game:save())
end
assert(game:taken(2) and game:status().items[3] == "rope")

local bsp = warren.generator('{"recipe": "bsp"}')
for _, seed in ipairs({ -1, -1LL, 18446744073709551615ULL }) do assert(bsp:generate(seed):fingerprint() == "8a1f17f4f242b2bd") end
assert(bsp:generate("-1"):fingerprint() == "9d1b8874668d0e61" and bsp:text("config", -1):find("18446744073709551615"))
assert(bsp:generate(tonumber("-0.0")):fingerprint() == bsp:generate(0):fingerprint())

-- Nothing else holds these games, and the collector runs in full before every instruction.
-- The check sets MALLOC_PERTURB_, which spoils what is freed.
local kept = dungeon:play()
jit.off()
jit.flush()
debug.sethook(function() collectgarbage() end, "", 1)
local hint, status, moved, news = dungeon:play():hint(), dungeon:play():status(), dungeon:play():walk("north")
debug.sethook()
jit.on()
assert(hint.text == kept:hint().text and hint.errand == kept:hint().errand and hint.name == kept:hint().name)
assert(table.concat(status.items, " ") == table.concat(kept:status().items, " "))
assert(moved and news == select(2, kept:walk("north")))

fails('did you mean "temple"', warren.generator, '{"recipe": "templ"}')
fails("expected a config", warren.generator)
fails("expected a string", warren.generator, {})
fails("expected a Dungeon", dungeon.tile, flow, 0, 0)
fails("whole number", dungeon.tile, dungeon, 0.5, 0)
fails("there is no tile", dungeon.tile, dungeon, -1, 0)
fails("there is no link 9", game.barrier, game, 9)
fails("2^53", flow.generate, flow, 2 ^ 60)
fails("cannot read", warren.load, "missing.tmx")
game:free()
fails("has not been freed", game.hint, game)

local small, before = warren.generator('{"recipe": "slots", "rooms": 2}')
for seed = 1, 45000 do
  if seed == 5000 then before = resident_pages() end
  local made = small:generate(seed) -- Compiled code copies every list and field, too.
  assert(made.floors and made.legend and made.links[1].to and made.doors[1].x and made.markers[1].wave)
end
assert(resident_pages() - before < 512)

for _, recipe in ipairs(arg) do
  print(warren.generator(('{"recipe": "%s"}'):format(recipe)):generate(18446744073709551557ULL):fingerprint())
end
