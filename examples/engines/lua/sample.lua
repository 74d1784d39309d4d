-- Draws a temple, asks for a hint, and prints the fingerprint.
local warren = require("warren")

local dungeon = warren.generator('{"recipe": "temple"}'):generate(7)
for y = 0, dungeon.floors[1].height - 1 do
  for x = 0, dungeon.floors[1].width - 1 do io.write(string.char(dungeon:tile(x, y).symbol)) end
  print()
end
print(("%d rooms. First, %s."):format(#dungeon.rooms, dungeon:play():hint().text))
print(dungeon:fingerprint())
