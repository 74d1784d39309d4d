// Side view: verdicts by other figures, sketches, and the character.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Body } from "../src/body.js";
import { fingerprint } from "./browser.js";

const hall = `key k gold
door K key gold
item w wings
ability wings air_jumps 1

.......#.....#
.......#.....#
.......#....G#
.......#...###
.......#...###
.......#...###
k..S...Kw..###
##############
`;

/** Whether any moment to jump takes a running body from the west ledge to the east one. */
function crosses(figures, gap, rise) {
  const terrain = (x, y) => (y > 40 ? "deadly" : (x < 3 ? y >= 20 : x >= 3 + gap && y >= 20 - rise) ? "solid" : "air");
  return Array.from({ length: 200 }).some((_, moment) => {
    const body = new Body(terrain, figures);
    body.put([0, 19, 0]);
    for (let step = 0; step < 500 && !body.dead; ++step) body.step({ across: 1, along: 0, jump: step >= moment });
    return body.place[0] >= 3 + gap;
  });
}

export default (page) => {
  const said = (words) => page.until(async () => words.test(await page.text("#deed")));
  const holding = async (key, words) => {
    await page.page.keyboard.down(key);
    await said(words);
    await page.page.keyboard.up(key);
  };

  test("the character has its figures, and no more", () => {
    for (const [jump, gap] of [[1, 2], [3, 4], [5, 8]]) {
      const tries = [[gap, 0], [gap + 1, 0], [0, jump], [0, jump + 1]];
      assert.deepEqual(tries.map((each) => crosses({ jump, gap }, ...each)), [true, false, true, false], `${jump} ${gap}`);
    }
  });

  test("a level is judged by other figures, and its command and its link say so", async () => {
    await page.open({ recipe: "platformer", slots: "3x2" });
    assert.equal(await page.text("#verdict"), "safe");
    assert.ok((await page.boxes("#map .step"))[0].width > 0);
    assert.deepEqual(await page.each("#views button:not([hidden])"), ["Map", "Seeds", "Play"]);
    await page.click("#judging summary");
    await page.type("#judge-jump", "1");
    assert.notEqual(await page.text("#verdict"), "safe");
    assert.equal(await page.text("#caption"), "platformer, judged by jump 1");
    const printed = await page.agreed();
    await page.until(() => page.page.evaluate(() => location.hash.includes("judge_jump=1")));
    await page.open(Object.fromEntries(new URLSearchParams(await page.page.evaluate(() => location.hash.slice(1)))));
    assert.equal(await page.text("#fingerprint"), printed.trim());
    await page.click('#judge [aria-label="Reset jump"]');
    assert.equal(await page.text("#fingerprint"), fingerprint("platformer", "--slots", "3x2", "--seed", "7"));
  });

  test("a sketch shows its trap, and its doubtful jump", async () => {
    await page.open({ recipe: "bsp" });
    await page.click("#mode-files");
    await page.click("#new-sketch");
    const seen = async () => [await page.text("#verdict"), (await page.each("#map .ring")).length];
    assert.deepEqual(await seen(), ["trap", 1]);
    await page.type("#judge-jump_max", "4");
    assert.deepEqual(await seen(), ["unknown", 1]);
    assert.match(await page.text("#deed"), /hangs on the jump/);
    await page.type("#judge-jump", "4");
    assert.deepEqual(await seen(), ["safe", 0]);
  });

  test("a dropped sketch is played by keys and by the pad, under its rules", async () => {
    await page.open({ recipe: "bsp" });
    await page.choose({ "hall.txt": hall });
    assert.equal(await page.text("#verdict"), "safe");
    await page.agreed();
    await page.click("#view-run");
    await said(/^Arrows/);
    await holding("ArrowRight", /takes a gold key/);
    await page.page.mouse.move(...(await page.middle("#run-pad [value=left]")));
    await page.page.mouse.down();
    await said(/take a gold key/);
    await page.page.mouse.up();
    await holding("ArrowRight", /take wings/);
    assert.deepEqual(await page.each("#pack li"), ["wings"]);
    await page.press("h");
    await said(/^Follow/);
    // The wall is too high for one jump, so the second comes near the top of the first.
    const { keyboard } = page.page;
    const top = async () => Number((await page.page.$eval("#map .body", (body) => body.getAttribute("y") / body.getAttribute("height"))) * 0.75);
    const ground = await top();
    await keyboard.down("ArrowRight");
    await page.until(async () => {
      await keyboard.down("Space");
      for (let frames = 0; frames < 20 && (await top()) > ground - 2; ++frames) await page.frames();
      await keyboard.up("Space");
      await page.frames();
      await keyboard.press("Space", { delay: 500 });
      return (await page.text("#deed")) === "You have won";
    });
    await keyboard.up("ArrowRight");
  });
};
