// Checks the records, the errors and the memory, and prints a fingerprint for each recipe that is named.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { setFlagsFromString } from "node:v8";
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
const den = warren.load("a.json", { files: { "a.json": readFileSync(process.env.CONFIG.replace(/config.json$/, "furnished.json"), "utf8") } });
assert.deepEqual(den.markers.map((each) => [each.facing, each.width, each.height, each.wave]), [["", 1, 1, 0], ["", 1, 1, 0], ["west", 2, 3, 4]]);
assert.deepEqual([den.rooms[0].theme, room.theme], ["den", ""]);
assert.deepEqual([dungeon.solve().verdict, dungeon.audit(), dungeon.export("png")[1]], ["safe", [], 80]);
assert.equal(dungeon.query("rooms", 0)[room.atY * dungeon.floors[0].width + room.atX], 1);
assert.ok(flow.text("config").includes("Žofia") && warren.describe().recipes.length > 9 && warren.tileset().length > 0);
const { pieces, colliders } = den.pieces({ walls: "edge" });
assert.deepEqual(pieces[2], {
  role: "marker", x: 3, y: 1, width: 2, height: 3, floor: 0, turn: 1, tile: den.floors[0].tiles[9], room: 0, link: -1, marker: 2,
});
assert.deepEqual(colliders.at(-1), { kind: "ceiling", x: 0, y: 0, width: 6, height: 5, floor: 0, turn: 0, link: -1, marker: -1 });
assert.deepEqual([pieces.at(-1).role, den.scene().pieces[2].origin], ["cap", [8, 0, 5]]);
assert.equal(den.scene({ tile: 4, height: 4, walls: "fill", otherwise: "plain", wall: "w.glb" }).meshes.filter((each) => each.file === "w.glb").length, 1);
assert.throws(() => den.pieces({ run: 9 }), WarrenError);
assert.deepEqual([dungeon.purposeOf(2), dungeon.purposeOf(0)], [{ purpose: "key", opens: [1], shuts: [] }, null]);
assert.deepEqual([dungeon.story, dungeon.play().status.items], [{ name: "", held: ["gem", "gem", "rope"] }, ["gem", "gem", "rope"]]);
const ledge = warren.load("a.txt", { files: { "a.txt": readFileSync(process.env.CONFIG.replace(/config.json$/, "ledge.txt"), "utf8") }, figures: { jump: 2, gap: 3 } });
assert.deepEqual([dungeon.gravity, ledge.gravity.jump, ledge.solve().route.at(-1).to], [null, 2, [5, 0, 0]]);
assert.deepEqual(ledge.solve({ saved: ledge.play().save(), at: [4, 2, 0] }).route[0].from, [4, 2, 0]);
assert.ok(ledge.sureMoves().length > ledge.sureMoves({ jump: 1, gap: 1 }).length);
const thief = dungeon.play();
thief.touch(2);
assert.ok(thief.isTaken(2));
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

const bsp = warren.generator({ recipe: "bsp" });
for (const seed of [-1, -1n, 2n ** 64n - 1n, "-1"]) {
  const wanted = seed === "-1" ? "9d1b8874668d0e61" : "8a1f17f4f242b2bd";
  assert.equal(bsp.generate(seed).fingerprint, wanted);
  assert.equal(warren.generator({ recipe: "bsp", seed }).generate().fingerprint, wanted);
}

assert.throws(() => warren.generator({ recipe: "templ" }), (error) => error instanceof WarrenError && error.code === "bad_option");
assert.throws(() => warren.generator({ recipe: "flow", templates: ["rooms"] }), /not among the files/);
assert.throws(() => warren.generator({ recipe: "bsp", loops: 101 }).generate(1), { advice: { loops: "100" } });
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

// The script, as if a bundler had moved it to each folder of a server. The last is Vite's way.
const home = new URL("node_modules/warren-dungeons/", import.meta.url);
const server = createServer(({ url }, response) => {
  response.writeHead(url.startsWith("/missing/") ? 404 : 200, { connection: "close" });
  response.end(url === "/beside/warren.wasm" ? readFileSync(new URL("warren.wasm", home)) : "<!doctype html>");
}).listen(0, "127.0.0.1");
await once(server, "listening");
async function loadFrom(folder) {
  const moved = new URL(`${folder}.js`, home);
  const address = JSON.stringify(`http://127.0.0.1:${server.address().port}/${folder}/index.js`);
  writeFileSync(moved, readFileSync(new URL("index.js", home), "utf8").replace("import.meta.url", address));
  return (await import(moved)).loadWarren();
}
assert.ok((await loadFrom("beside")).tileset().length > 0);
await assert.rejects(loadFrom("missing"), { code: "file", message: /missing\/warren.wasm gave the status 404/ });
await assert.rejects(loadFrom("deps"), { code: "file", message: /is not WebAssembly.*optimizeDeps.exclude/ });
server.close();

// With 32 MB, memory runs out in one large dungeon, and also in many that are kept.
setFlagsFromString("--wasm-max-mem-pages=512");
const tight = await loadWarren();
for (const [side, count] of [[8000, 1], [1000, 100]]) {
  const earlier = tight.generator({ recipe: "bsp" }).generate(-1);
  const large = tight.generator({ recipe: "bsp", size: [side, side] });
  assert.throws(() => Array.from({ length: count }, () => large.generate(1)), { name: "WarrenError", code: "too_large", message: "out of memory" });
  assert.throws(() => earlier.fingerprint, { code: "too_large", message: /make it again/ });
  earlier.free();
  assert.ok(earlier.rooms.length > 1);
  assert.equal(tight.generator({ recipe: "bsp" }).generate(-1).fingerprint, "8a1f17f4f242b2bd");
}

for (const recipe of process.argv.slice(2)) console.log(warren.generator({ recipe }).generate(18446744073709551557n).fingerprint);
