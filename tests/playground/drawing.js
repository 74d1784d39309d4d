// Drawing a graph.
import assert from "node:assert/strict";
import { test } from "node:test";
import { parse } from "jsonc-parser";
import { awkward, link, room, warren } from "./browser.js";

export default (page) => {
  const graph = async () => parse(await page.graph());

  test("each label is on its own link, and covers no other", async () => {
    const needs = (from, to, item) => ({ from, to, needs: [item] });
    const text = JSON.stringify({
      start: "a", goals: ["e"], held: ["bow", "rod", "net", "axe", "map"],
      rooms: [{ id: "a", keys: ["small"] }, { id: "b" }, { id: "c" }, { id: awkward }, { id: "e" }],
      links: [{ from: "a", to: "b" }, { from: "a", to: "c" }, { from: "b", to: "e", key: "small" }, { from: "c", to: awkward, key: "small" },
        needs("b", awkward, "bow"), needs("a", "b", "rod"), needs("a", "b", "net"), needs("c", "c", "axe"), needs("c", "c", "map")],
    });
    await page.open({ graph: text });
    const boxes = await page.boxes("#diagram g rect");
    for (const [index, a] of boxes.entries()) {
      for (const b of boxes.slice(0, index)) assert.ok(a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom);
    }
    assert.deepEqual(await page.each("#diagram .link text"), ["small lock", "small lock", ...["bow", "rod", "net", "axe", "map"].map((item) => `needs ${item}`)]);
    assert.deepEqual([await page.each("#diagram .blamed", "data-link"), await page.text("#diagram .blamed text")], [["3"], "small lock"]);
    assert.ok((await page.boxes("#diagram text")).every(({ height }) => height >= 10));
    assert.equal(await page.text("#report"), warren(["solve", "-"], text));
    assert.ok((await page.each("#diagram title")).includes(awkward));
  });

  test("with the pointer, the verdict, the mends and the layout follow each change", async () => {
    await page.open();
    await page.click("#mode-graph");
    await page.click("#new-graph");
    await page.click("#add-room");
    assert.equal((await page.each("#map .room")).length, 3);
    await page.drag("#add-key", link(0));
    assert.equal(await page.text("#verdict"), "unsolvable");
    await page.drag("#add-key", room(0));
    assert.equal(await page.text("#verdict"), "safe");
    await page.click(link(1));
    await page.click("#add-key");
    assert.equal(await page.text("#verdict"), "trap");
    await page.agreed();
    await page.click("#mends button");
    assert.equal(await page.text("#verdict"), "safe");
    await page.drag(room(2), room(1));
    await page.type("#field-needs", "gem, gem");
    await page.press("Enter");
    assert.deepEqual((await graph()).links[2], { from: "room3", to: "lair", needs: ["gem", "gem"] });
    await page.click(room(2));
    await page.click("#remove");
    assert.deepEqual((await graph()).links.length, 1);
    await page.agreed();
  });

  test("with the keyboard alone, and the JSON keeps its comments", async () => {
    await page.open({ graph: '{\n  // Mine.\n  "start": "a", "goals": ["b"], "rooms": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b"}]\n}' });
    await page.page.focus("#mode-graph");
    const reach = async (selector, key = "Tab") => {
      for (let presses = 0; (await page.each(`${selector}:focus`)).length === 0; ++presses) {
        assert.ok(presses < 60, selector);
        await page.press(key);
      }
    };
    await reach("#add-room");
    await page.press("Enter");
    await reach("#field-name");
    await page.page.keyboard.type(awkward);
    await page.press("Tab", "Tab");
    await page.page.keyboard.type("iron");
    await page.press("Enter");
    await reach("#add-link", "Shift+Tab");
    await page.press("Enter");
    await reach('#diagram [data-room="1"]', "Shift+Tab");
    await page.press("Enter");
    await reach('#diagram [data-link="0"]', "Shift+Tab");
    await page.press("Delete");
    const { rooms, links } = await graph();
    assert.deepEqual([rooms[2], links], [{ id: awkward, keys: ["iron"] }, [{ from: "a", to: awkward }, { from: awkward, to: "b" }]]);
    assert.match(await page.text("#graph .cm-content"), /Mine/);
    assert.ok((await page.each("#field-from option")).every((name) => ["a", "b", awkward].includes(name)));
    await page.agreed();
  });

  test("an error in the JSON has its line, and the caret goes there", async () => {
    await page.open();
    await page.click("#mode-graph");
    const lines = ['{"start": "é", "goals": ["é"],', ...Array(59).fill(""), '"rooms": [{"id": "é", "role": "洞🗝"} oops]}'];
    await page.paste("#graph .cm-content", lines.join("\n"));
    assert.match(await page.text("#error-text"), /line 61, column 37/);
    await page.click("#visit");
    await page.frames();
    assert.ok((await page.each("#graph .cm-lineNumbers div")).includes("61"));
    await page.press("Delete", "Delete", "Delete", "Delete");
    assert.equal(await page.text("#verdict"), "safe");
    await page.paste("#graph .cm-content", '{"start": "a", "goals": ["a"], "rooms": [{"id": "a"}], "links": [{"from": "a", "to": "xa"}]}');
    await page.click("#visit");
    await page.press("ArrowRight", "Delete");
    assert.equal(await page.text("#verdict"), "safe");
  });
};
