// Recast reaches every room with the doors open, and joins none with them shut.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { Vector3 } from "three";
import { boxOf, judge } from "./walker.js";
import { generate, inFolder, meshesOf, plain, warren } from "./warren.js";

const graph = inFolder("tower.json");
writeFileSync(graph, JSON.stringify({
  start: "gate",
  goals: ["top"],
  rooms: [{ id: "gate" }, { id: "hall", keys: ["small"] }, { id: "cellar", floor: 1 }, { id: "crypt", floor: 1 }, { id: "top" }],
  links: [{ from: "gate", to: "hall" }, { from: "hall", to: "cellar", kind: "stairs", key: "small" }, { from: "cellar", to: "crypt" }, { from: "crypt", to: "top", kind: "portal" }],
}));

const recipes = [
  "temple --rooms 14 --floors 2",
  "delve --size 40x28 --floors 2 --lakes 1 --locks 1",
  `flow --graph ${graph} --door-width 2`,
  "slots --rooms 8 --floors 2 --slot-size 5x5 --locks 1",
  "zelda --rooms 10 --floors 2",
  "mixed --size 48x32",
  "endless --slots 3x3",
  "rooms --size 40x28 --rooms 7 --locks 1 --corridor-width 2",
  "bsp --size 40x28 --locks 1 --round 40",
  "isaac --rooms 8",
  "caves --size 40x28",
  "maze --size 41x29 --rooms 4",
  "temple --rooms 12 --items bombs:wall",
  "delve --size 40x28 --lakes 1 --rivers 100",
  "slots --rooms 8 --floors 2 --slot-size 9x7 --locks 1",
];

// One mesh may hold many solids: wedges of 8 triangles, or boxes of 12.
async function solidsOf({ level, file }) {
  const solids = [];
  for (const { collider, corners } of await meshesOf(file)) {
    while (collider && corners.length > 0) solids.push({ collider, corners: corners.splice(0, collider === "ramp" ? 24 : 36) });
  }
  return { level, solids };
}

// The recipes are odd in number, so each comes round both furnished and bare.
for (let i = 0; i < Number(process.env.LEVELS ?? recipes.length); ++i) {
  const flags = `${recipes[i % recipes.length]} --seed ${i + 1}${i % 2 ? "" : " --furnish"}`;
  test(flags.replace(graph, "tower.json"), async (context) => {
    const { level, solids } = await solidsOf(generate("level", flags));
    const { stairs, tiles, ...faults } = judge(level, solids);
    context.diagnostic(JSON.stringify({ rooms: level.rooms.length, tiles, stairs }));
    assert.deepEqual(faults, { unreached: [], cutOff: [], joined: [] });
  });
}

const small = "slots --rooms 6 --floors 2 --slot-size 9x9 --seed 1";

test("a ladder stands where furniture leaves no room for stairs", async () => {
  const { level, file } = generate("cramped", small);
  const { from, to, doors } = level.links.find(({ kind }) => kind === "stairs");
  doors.forEach(([x, y, floor], end) => {
    for (const at of [[x - 1, y, floor], [x + 1, y, floor], [x, y - 1, floor]]) level.markers.push({ kind: "prop", name: "crate", room: [from, to][end], at, blocks: true });
  });
  writeFileSync(inFolder("cramped.json"), JSON.stringify({ ...level, fingerprint: undefined }));
  warren("convert", inFolder("cramped.json"), "-o", file);
  const { tiles, ...verdict } = judge(level, (await solidsOf({ level, file })).solids);
  assert.deepEqual(verdict, { unreached: [], cutOff: [], joined: [], stairs: [0] });
});

test("the judge sees what is taken away", async () => {
  const { level, solids } = await solidsOf(generate("small", small));
  const without = (gone) => judge(level, solids.filter((solid) => !gone(solid)));
  const { from, to } = level.links.find(({ kind }) => kind === "stairs");
  assert.deepEqual(without(({ collider }) => collider === "hatch").joined, [[Math.min(from, to), Math.max(from, to)]]);
  assert.notDeepEqual(without(({ collider }) => collider === "ramp").unreached, []);

  const { doors, faces } = level.links.find(({ kind }) => kind === "door");
  const across = ["north", "south"].includes(faces[0]) ? [1, 0] : [0, 1];
  const jambs = doors.map(([x, y, floor]) => new Vector3((x + across[0] + 0.5) * plain.tile, 1 - floor * plain.storey, (y + across[1] + 0.5) * plain.tile));
  assert.notDeepEqual(without((solid) => solid.collider === "wall" && jambs.some((jamb) => boxOf(solid).containsPoint(jamb))).joined, []);
});
