// Checks the records, the errors and the memory, and prints a fingerprint for each recipe that is named.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { loadWarren, WarrenError } from "warren-dungeons";

const warren = await loadWarren();
const flow = warren.generator(readFileSync(process.env.CONFIG, "utf8"));
const dungeon = flow.generate();
const room = dungeon.rooms[1];
assert.deepEqual(dungeon.links[1], {
  kind: "door", key: "small", toggle: "", needs: ["gem", "gem"], anyOf: [["rope"], ["ladder", "boots"]],
  unless: ["idol"], from: 1, to: 2, oneWay: false, locked: true, cost: 1, on: false,
});
assert.ok(room.id === "Žofia" && dungeon.rooms[2].goal && dungeon.tile(room.atX, room.atY).walkable);
assert.ok(dungeon.markers[2].kind === "key" && dungeon.tile(dungeon.doors[1].x, dungeon.doors[1].y).name === "door");
assert.deepEqual([dungeon.solve().verdict, dungeon.audit(), dungeon.export("png")[1]], ["safe", [], 80]);
assert.equal(dungeon.query("rooms", 0)[room.atY * dungeon.floors[0].width + room.atX], 1);
assert.ok(flow.text("config").includes("Žofia") && warren.describe().recipes.length > 9 && warren.tileset().length > 0);
let game = dungeon.play();
assert.ok(game.walk("north").moved && game.barrier(1) === "wrong_side");
while (!game.status.won) {
  game.play(game.hint());
  game = dungeon.play(game.save());
}
assert.ok(game.isTaken(2) && game.status.items[2] === "rope");

const tmx = new TextDecoder().decode(dungeon.export("tmx")).replace(/"csv">([^<]*)/, (_, cells) =>
  `"base64" compression="gzip">${gzipSync(Uint32Array.from(cells.split(","))).toString("base64")}`);
assert.deepEqual(warren.load("a.tmx", { files: { "a.tmx": tmx } }).links, dungeon.links);

assert.throws(() => warren.generator({ recipe: "templ" }), (error) => error instanceof WarrenError && error.code === "bad_option");
assert.throws(() => warren.generator({ recipe: "flow", templates: ["rooms"] }), /not among the files/);
assert.throws(() => warren.generator(null), TypeError);
assert.throws(() => dungeon.tile("1", 0), TypeError);
assert.throws(() => dungeon.tile.call(flow, 0, 0), TypeError);
assert.throws(() => dungeon.tile(-1, 0), RangeError);
assert.throws(() => game.barrier(2 ** 32), RangeError);
assert.throws(() => flow.generate(2 ** 60), RangeError);
game.free();
game.free();
assert.throws(() => game.hint(), TypeError);

const small = warren.generator({ recipe: "slots", rooms: 2 });
const before = warren.memorySize;
for (let seed = 0; seed < 100_000; ++seed) small.generate(seed).free();
assert.equal(warren.memorySize, before);

for (const recipe of process.argv.slice(2)) console.log(warren.generator({ recipe }).generate(18446744073709551557n).fingerprint);
