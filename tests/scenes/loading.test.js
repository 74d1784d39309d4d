// Scenes pass the Khronos validator, and three.js draws them with no gap and no flicker.
import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { BoxGeometry, Raycaster, Vector3 } from "three";
import { photograph } from "./camera.js";
import { flickering } from "./flicker.js";
import { generate, inFolder, meshesOf, plain, warren } from "./warren.js";

const { ROOT, KITS } = process.env;
const delve = "delve --size 32x24 --floors 2 --lakes 1 --locks 1 --furnish --seed 3";

function written(name, json) {
  writeFileSync(inFolder(name), JSON.stringify(json));
  return inFolder(name);
}

async function assertValid(file) {
  const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)), { maxIssues: 0 });
  assert.deepEqual(issues.messages.filter(({ severity }) => severity <= 1), [], "errors and warnings");
}

/** From the start and from the goal, all round. A way out of the map would show as a gap. */
async function assertClosed({ level, file }, { tile, height, storey = height * 1.25 }) {
  const shots = level.markers.filter(({ kind }) => kind === "start" || kind === "goal").flatMap(({ at: [x, y, floor] }) => {
    const eye = [(x + 0.5) * tile, height * 0.7 - floor * storey, (y + 0.5) * tile];
    return [0, 2.1, 4.2].map((angle) => ({ file, eye, look: [eye[0] + tile * Math.cos(angle), eye[1], eye[2] + tile * Math.sin(angle)], fov: 95 }));
  });
  const seen = await photograph(shots, { width: 400, height: 240 });
  assert.deepEqual(seen.map(({ empty }) => empty), [0, 0, 0, 0, 0, 0], "pixels that show the sky");
  return seen;
}

for (const walls of ["fill", "edge", "line"]) {
  test(`the plain kit, with walls of the style ${walls}`, async () => {
    const kit = walls === "fill" ? [] : ["--kit", written("plain.json", { ...plain, walls, otherwise: "plain" })];
    const scene = generate(walls, delve, ...kit);
    await assertValid(scene.file);
    await assertClosed(scene, plain);
    const art = (await meshesOf(scene.file)).filter(({ collider }) => !collider);
    assert.deepEqual(flickering(art), []);

    const hung = art.map(({ node }) => node.parent).filter(({ name }) => name.startsWith("hung_"));
    assert.notEqual(hung.length, 0);
    for (const node of new Set(hung)) {
      const outward = node.getWorldDirection(new Vector3());
      const before = node.getWorldPosition(new Vector3()).add(new Vector3(0, 0.3, 0)).addScaledVector(outward, 0.03);
      const behind = new Raycaster(before, outward.negate(), 0, 0.05).intersectObjects(art.map((mesh) => mesh.node));
      assert.notEqual(behind.length, 0, `${node.name} is on a wall`);
    }
  });
}

test("a kit whose texture is a file of its own", async () => {
  const { position, normal, uv } = new BoxGeometry(1, 2, 1).translate(0, 1, 0).toNonIndexed().attributes;
  const parts = [position, normal, uv].map(({ array }) => Buffer.from(array.buffer));
  writeFileSync(inFolder("wall.bin"), Buffer.concat(parts));
  warren("generate", "maze", "--size", "9x9", "--seed", "1", "-o", inFolder("stone.png"));
  written("wall.gltf", {
    asset: { version: "2.0" },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 }, metallicFactor: 0 } }],
    textures: [{ source: 0 }],
    images: [{ uri: "stone.png" }],
    accessors: [{ type: "VEC3", min: [-0.5, 0, -0.5], max: [0.5, 2, 0.5] }, { type: "VEC3" }, { type: "VEC2" }]
      .map((accessor, bufferView) => ({ ...accessor, bufferView, componentType: 5126, count: position.count })),
    bufferViews: parts.map(({ length }, i) => ({ buffer: 0, byteOffset: i * parts[0].length, byteLength: length, target: 34962 })),
    buffers: [{ uri: "wall.bin", byteLength: Buffer.concat(parts).length }],
  });
  const kit = { tile: 1, height: 2, walls: "fill", otherwise: "plain", wall: "wall.gltf", ceiling: "plain" };
  const scene = generate("tiny", delve, "--kit", written("kit.json", kit));
  for (const name of ["stone.png", "wall.bin"]) rmSync(inFolder(name));
  await assertValid(scene.file);
  assert.notEqual((await assertClosed(scene, kit))[0].textured, 0);
});

for (const name of readdirSync(join(ROOT, "examples/kits"))) {
  const kit = JSON.parse(readFileSync(join(ROOT, "examples/kits", name), "utf8"));

  test(`${name} is read, and then asks for its art`, () => {
    assert.throws(() => generate("bare", delve, "--kit", written(name, kit)), new RegExp(`${kit.folder}/[\\w.-]+\\.glb`));
  });

  if (KITS) {
    test(`${name}, with its art`, async () => {
      const scene = generate("real", delve, "--kit", written(name, { ...kit, folder: resolve(KITS, kit.folder) }));
      await assertValid(scene.file);
      assert.notEqual((await assertClosed(scene, kit))[0].textured, 0);
    });
  }
}
