// Maps, steps, seeds and walking.
import assert from "node:assert/strict";
import { test } from "node:test";
import { awkward, warren } from "./browser.js";

const saved = (...words) => JSON.parse(warren(["generate", ...words, "--format", "json"]));

export default (page) => {
  test("a map that is too large gets a message, and the controls live on", async () => {
    await page.open({ recipe: "zelda", rooms: 100000 });
    assert.match(await page.text("#no-map") + await page.text("#error-text"), /too large for the page/);
    await page.paste("#option-rooms", "3000");
    assert.match(await page.text("#no-map"), /too large for the page to draw/);
    await page.agreed();
    await page.paste("#option-rooms", "400");
    assert.equal((await page.each("#map .room")).length, 400);
  });

  test("every quick click on the same spot is a step, to the last, and the player stays in sight", async () => {
    await page.open({ recipe: "zelda", seed: 3, floors: 2 }, [1200, 600]);
    const steps = JSON.parse(warren(["solve", "-", "--format", "json"], JSON.stringify(saved("zelda", "--seed", "3", "--floors", "2")))).solution;
    for (let times = 0; times < 3; ++times) await page.click('#map [aria-label="Zoom in"]');
    const spot = await page.middle("#forward");
    const seen = new Set();
    for (let step = 1; step <= steps.length + 2; ++step) {
      await page.page.mouse.click(...spot);
      if (step % 3 > 0) continue;
      const [[x, y], [frame]] = [await page.middle("#map .room.here"), await page.boxes("#map")];
      assert.ok(x > frame.left && x < frame.right && y > frame.top && y < frame.bottom, `step ${step}`);
      for (const each of await page.each("#pack li")) seen.add(each);
      assert.doesNotMatch(await page.text("#story"), /_/);
    }
    assert.equal(await page.text("#count"), `${steps.length} / ${steps.length}`);
    assert.match(await page.text("#deed"), /won/);
    assert.ok(seen.has("boss key") && seen.has("crystal is on"), [...seen].join());
    assert.deepEqual(await page.each(":focus", "id"), ["forward"]);
    await page.click("#back");
    await page.click("#play");
    await page.until(async () => /won/.test(await page.text("#deed")));
  });

  test("a saved dungeon whose tiles disagree with its graph says so, and still steps", async () => {
    const dungeon = saved("zelda", "--seed", awkward, "--items", awkward);
    const [x, y] = dungeon.links[0].doors[0];
    dungeon.floors[0].rows[y] = dungeon.floors[0].rows[y].replace(new RegExp(`(?<=^.{${x}}).`), "#");
    await page.open();
    await page.choose({ "level.json": JSON.stringify(dungeon) });
    assert.equal(await page.text("#verdict"), "unsound");
    assert.match(await page.text("#warnings"), new RegExp(`tiles disagree.* at ${x},${y} `));
    assert.ok((await page.each("#map text")).includes(`zelda, seed ${awkward}`));
    await page.click("#forward");
    await page.click("#forward");
    await page.reload();
    assert.match(await page.text("#count"), /^2 \//);
  });

  test("the losing door stands out, rooms are named, and an unsolvable graph shows where it stops", async () => {
    const dungeon = saved("bsp", "--seed", "7", "--locks", "1");
    const locked = dungeon.links.findIndex((link) => link.key);
    const other = dungeon.links.findIndex((link) => !link.key && link.kind === "door" && dungeon.rooms[link.to].tier === 0 && !dungeon.rooms[link.to].critical);
    dungeon.links[other].key = "small";
    await page.open();
    await page.choose({ "trap.json": JSON.stringify(dungeon) });
    assert.deepEqual([await page.text("#verdict"), await page.each("#map .link.blamed:not(.spent)", "data-link")], ["trap", [`${other}`]]);
    assert.equal((await page.each("#map .mark")).length, 1);
    assert.deepEqual(await page.each("#map .name"), dungeon.rooms.map(({ id }) => `${id}`));
    await page.click("#route-solution");
    assert.deepEqual(await page.each("#map .blamed"), []);
    delete dungeon.links[other].key;
    dungeon.links[locked].key = "iron";
    await page.choose({ "stuck.json": JSON.stringify(dungeon) });
    assert.deepEqual([await page.text("#verdict"), await page.each("#map .blamed", "data-link")], ["unsolvable", [`${locked}`]]);
    await page.choose({ "window.json": JSON.stringify(saved("endless", "--seed", "7")) });
    assert.match(await page.text("#deed"), /endless dungeon has no goal/);
  });

  test("a dozen seeds are shown, and one is picked", async () => {
    await page.open({ recipe: "delve", seed: awkward });
    await page.click("#view-seeds");
    await page.until(async () => (await page.each("#dozen img")).length === 12);
    assert.equal(await page.text("#dozen span"), awkward);
    await page.click("#more-seeds");
    await page.click("#dozen button:nth-child(3)");
    assert.deepEqual(await page.each("#seed", "value"), [`${awkward} 14`]);
    await page.agreed();
  });

  test("the arrow keys walk under the rules of locks", async () => {
    const thing = (type, x, more) => ({ type, x: x + 0.5, y: 1.5, ...more });
    const objects = [thing("key", 1, { name: awkward }), thing("start", 2), thing("door", 3, { properties: [{ name: "key", value: awkward }] }), thing("goal", 5)];
    const data = [...["#######", "#..+..#", "#######"].join("")].map((c) => "#.+".indexOf(c) + 1);
    await page.open();
    await page.choose({ "a.tmj": JSON.stringify({
      orientation: "orthogonal", width: 7, height: 3, tilewidth: 1, tileheight: 1,
      tilesets: [{ firstgid: 1, tilewidth: 1, tileheight: 1, tiles: ["wall", "floor", "door"].map((type, id) => ({ id, type })) }],
      layers: [{ type: "tilelayer", width: 7, height: 3, data }, { type: "objectgroup", objects }],
    }) });
    assert.equal(await page.text("#verdict"), "safe");
    await page.click("#view-walk");
    const says = (words) => page.until(async () => (await page.text("#deed")).startsWith(words));
    await page.press("ArrowRight");
    await says("It is shut: <img");
    await page.click("#pad [value=hint]");
    await says("Take a");
    await page.click("#pad [value=west]");
    await page.until(async () => (await page.text("#pack")) === `${awkward} key`);
    await page.press("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
    await says("You have won");
    assert.equal(await page.text("#pack"), "");
  });
};
