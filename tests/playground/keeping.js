// The work is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { awkward } from "./browser.js";

export default (page) => {
  const rooms = async (count) => {
    await page.until(async () => (await page.each("#option-rooms", "value"))[0] === `${count}`);
    await page.settle();
    assert.equal((await page.each("#map .room")).length, count);
  };

  test("options outlast other recipes, tabs and a reload; Back and the buttons undo and redo", async () => {
    await page.open({ recipe: "zelda", seed: awkward });
    await page.page.focus("#option-rooms ~ .sliders input");
    await page.page.keyboard.press("ArrowRight");
    for (const each of ["#recipes [value=zelda]", "#mode-generate", "#recipes [value=bsp]", "#recipes [value=zelda]", "#mode-graph", "#mode-generate"]) await page.click(each);
    await page.reload();
    await rooms(26);
    await page.click("#recipes [value=temple]");
    await page.page.evaluate(() => history.back());
    await rooms(26);
    await page.click("#redo");
    await rooms(30);
    await page.press("Control+z");
    await rooms(26);
    await page.click('[aria-label="Reset rooms"]');
    await page.click("#undo");
    await rooms(26);
    const before = await page.agreed();
    await page.open(Object.fromEntries(new URLSearchParams(await page.page.evaluate(() => location.hash.slice(1)))));
    assert.equal(await page.agreed(), before);
  });

  test("a graph outlasts another tab and a reload, even at 1.4 MB", async () => {
    await page.open();
    await page.click("#mode-graph");
    const text = `{"start": "a", "goals": ["a"], "rooms": [{"id": "a"}]}\n${"// a line of a long comment\n".repeat(50_000)}`;
    await page.paste("#graph .cm-content", text);
    await page.reload();
    assert.equal(await page.text("#diagram .room text"), "a (start)");
    await page.click("#mode-generate");
    await page.reload();
    await page.click("#mode-graph");
    assert.ok((await page.work()).graph === text);
    await page.click("#add-room");
    await page.click("#undo");
    await page.until(async () => (await page.each("#diagram .room")).length === 1);
  });

  test("a link with a misspelt option or recipe still opens, and says what it left out", async () => {
    await page.open({ recipe: "zelda", "<img>room": 4, rooms: 12 });
    assert.match(await page.text("#notice-text"), /"<img>room" is unknown/);
    await rooms(12);
    await page.open({ recipe: "zeld" });
    assert.match(await page.text("#notice-text"), /"zeld" is unknown/);
    await page.click("#dismiss");
    await page.agreed();
  });
};
