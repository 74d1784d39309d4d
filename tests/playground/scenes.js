// The 3D view, and its .glb.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { warren } from "./browser.js";

const level = { recipe: "bsp", size: "24x18", furnish: true, show: "scene" };
const words = ["generate", "bsp", "--size", "24x18", "--furnish", "--seed", "7"];

/** One red square, which faces up. */
const corners = Buffer.from(new Float32Array([-1, 0, -1, -1, 0, 1, 1, 0, 1, -1, 0, -1, 1, 0, 1, 1, 0, -1]).buffer);
const square = JSON.stringify({
  asset: { version: "2.0" }, scene: 0, scenes: [{ nodes: [0] }], nodes: [{ mesh: 0 }],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 }, material: 0 }] }],
  materials: [{ pbrMetallicRoughness: { baseColorFactor: [1, 0, 0, 1], metallicFactor: 0 } }],
  accessors: [{ bufferView: 0, componentType: 5126, count: 6, type: "VEC3", min: [-1, 0, -1], max: [1, 0, 1] }],
  bufferViews: [{ buffer: 0, byteLength: corners.length }], buffers: [{ uri: "square.bin", byteLength: corners.length }],
});

export default (page) => {
  /** Of the pixels on screen: the share that is lit, the share that is red, and their sum. */
  const seen = async () => {
    const [{ x, y, width, height }] = await page.boxes("#scene");
    const shot = await page.page.screenshot({ encoding: "base64", captureBeyondViewport: false, clip: { x, y: y + 50, width, height: height - 100 } });
    return page.page.evaluate(async (png) => {
      const context = new OffscreenCanvas(64, 64).getContext("2d");
      context.drawImage(await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob()), 0, 0, 64, 64);
      const pixels = [...new Uint32Array(context.getImageData(0, 0, 64, 64).data.buffer)].map((each) => [each & 255, (each >> 8) & 255]);
      const share = (holds) => pixels.filter(holds).length / pixels.length;
      return { lit: share(([red]) => red > 40), red: share(([red, green]) => red > 100 && green < 50), sum: pixels.reduce((sum, [red]) => sum + red, 0) };
    }, shot);
  };
  const sees = (holds) => page.until(async () => holds(await seen()));

  test("the .glb is the command line's, with the plain kit and with a dropped one", async () => {
    await page.open({ ...level, show: "map" });
    const kit = '{"tile": 2, "height": 3, "walls": "fill", "folder": "meshes", "otherwise": "plain", "floor": "square.gltf"}';
    page.write({ "kit.json": kit, "meshes/square.gltf": square, "meshes/square.bin": corners });
    for (const [seed, flags] of [["7", []], ["8", ["--kit", `${page.folder}/kit.json`]]]) {
      await page.type("#seed", seed);
      await page.click("#formats [value=glb]");
      warren([...words.slice(0, -1), seed, ...flags, "-o", `${page.folder}/wanted.glb`]);
      assert.ok(readFileSync(`${page.folder}/wanted.glb`).equals(await page.downloaded(`bsp-${seed}.glb`)));
      if (seed === "8") break;
      await page.choose({ "kit.json": kit });
      assert.match(await page.text("#no-scene"), /cannot read meshes.square.gltf/);
      await page.choose({ "square.gltf": square, "square.bin": corners });
    }
    assert.match(await page.text("#command"), /--kit kit.json -o bsp-8.glb/);
    await page.agreed();
  });

  test("the scene can be orbited and walked in, and shows a dropped kit", async () => {
    await page.open(level, [800, 500]);
    if (!(await page.page.evaluate(() => Boolean(new OffscreenCanvas(1, 1).getContext("webgl2"))))) {
      return assert.match(await page.text("#no-scene"), /cannot draw in 3D/);
    }
    assert.equal(await page.text("#no-scene"), "");
    await sees(({ lit, red }) => lit > 0.1 && red < 0.02);
    const first = await seen();
    await page.drag("#scene canvas", "#scene .zoom");
    await sees(({ sum }) => sum !== first.sum);
    await page.click("#cameras [value=walk]");
    await sees(({ lit }) => lit > 0.8);
    await page.press("ArrowUp", "h");
    await page.until(async () => /^(Go|Take)/.test(await page.text("#deed")));
    await page.click("#view-walk");
    const place = await page.each("#map .player", "outerHTML");
    await page.click("#pad button:last-child");
    await page.until(async () => `${await page.each("#map .player", "outerHTML")}` !== `${place}`);
    await page.click("#view-scene");
    await page.click("#cameras [value=orbit]");
    await page.dropFolder("red", { "kit.json": '{"tile": 2, "height": 1, "walls": "fill", "otherwise": "plain", "floor": "square.gltf"}', "square.gltf": square, "square.bin": corners });
    await sees(({ red }) => red > 0.03);
  });
};
