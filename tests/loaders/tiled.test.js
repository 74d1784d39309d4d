// Phaser reads the TMJ and tmx-parser the TMX, and each sees what the dungeon holds.
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const path = require("node:path");
const { test } = require("node:test");
const { promisify } = require("node:util");
const tmx = require("tmx-parser");
const { generate, inFolder, readJson } = require("./warren.js");

// The parser alone. Its tiles bring in Phaser's survey of the browser, which parsing does not use.
const phaser = path.dirname(require.resolve("phaser/package.json"));
require.cache[path.join(phaser, "src/device/index.js")] = { exports: {}, loaded: true };
const parseTiled = require(path.join(phaser, "src/tilemaps/parsers/tiled/ParseJSONTiled.js"));

// Each gives the tiles' types by floor, the objects, and the seed.
const loaders = {
  async Phaser(flags) {
    const map = parseTiled("map", readJson(generate("map.tmj", ...flags)), false);
    const type = (tile) => map.tilesets[0].getTileData(tile.index).type;
    return {
      floors: map.layers.map((layer) => layer.data.flat().map(type)),
      objects: map.objects.flatMap((layer) => layer.objects),
      seed: map.properties.find(({ name }) => name === "seed").value,
    };
  },
  async "tmx-parser"(flags) {
    const file = generate("map.tmx", ...flags);
    const map = await promisify(tmx.parseFile)(file);
    const layers = (type) => map.layers.filter((layer) => layer.type === type);
    // It drops a tile's type, so that is found by the id which it read.
    const types = readJson(generate("map.tmj", ...flags)).tilesets[0].tiles;
    const type = (tile) => types.find(({ id }) => id === tile.id).type;
    return {
      floors: layers("tile").map((layer) => layer.tiles.map(type)),
      objects: layers("object").flatMap((layer) => layer.objects),
      seed: map.properties.seed,
    };
  },
};

const seed = "Žofia <鍵> & co";
for (const [loader, load] of Object.entries(loaders)) {
  for (const recipe of [["zelda", "--rooms=20", "--floors=2"], ["caves", "--spawns"]]) {
    for (const [flag, prefix] of [["--no-portable", ""], ["--portable", "room "]]) {
      test(`${loader} loads ${recipe[0]} ${flag}`, async () => {
        const dungeon = readJson(generate("dungeon.json", ...recipe, "--seed", seed));
        const map = await load([...recipe, "--seed", seed, flag]);
        assert.equal(map.seed, seed);
        const names = ({ rows }) => [...rows.join("")].map((symbol) => dungeon.legend[symbol].name);
        assert.deepEqual(map.floors, dungeon.floors.map(names));

        const line = (type, name, x, y) => [type, name ?? "", x, y].join("|");
        const wanted = [
          ...dungeon.rooms.map((room) => line("room", prefix + room.id, ...room.bounds)),
          ...dungeon.links.flatMap((link) => link.doors.map((at) => line(link.kind, "", ...at))),
          ...dungeon.markers.map((marker) => line(marker.kind, marker.name, ...marker.at)),
        ];
        const found = map.objects.map(({ type, name, x, y }) => line(type, name, x / 16, y / 16));
        assert.deepEqual(found.sort(), wanted.sort());
      });
    }
  }
}

test("Phaser counts an atlas's tiles as a portable map does, once it is padded as told", () => {
  const tilesetFor = (size) => {
    const tiles = { wall: 0, floor: 1, door: 2, arch: 3 };
    const atlas = { image: "a.png", image_size: size, tile_size: [6, 4], margin: 2, spacing: 1, tiles };
    fs.writeFileSync(inFolder("atlas.json"), JSON.stringify(atlas));
    const map = readJson(generate("map.tmj", "bsp", "--seed=7", "--portable", "--atlas", inFolder("atlas.json")));
    return [map.tilesets[0], parseTiled("map", map, false).tilesets[0]];
  };
  tilesetFor([36, 21]);
  const flags = ["generate", "bsp", "--seed=7", "--format=tmj", "--atlas", inFolder("atlas.json")];
  assert.match(spawnSync(process.env.WARREN, flags, { encoding: "utf8" }).stderr, /pad it to 38x23/);
  const [written, read] = tilesetFor([38, 23]);
  assert.deepEqual([read.columns, read.total], [written.columns, written.tilecount]);
  assert.equal(read.getTileCollisionGroup(1).objects[0].width, 6);
  assert.equal(read.getTileCollisionGroup(2), null);
});
