// Faults that designers have met, each as they met it.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "jsonc-parser";
import { fingerprint, link, room, ROOT, warren } from "./browser.js";

const tiled = (pattern) => Object.fromEntries(readdirSync(`${ROOT}/examples/tiled`).filter((name) => pattern.test(name))
  .map((name) => [name, readFileSync(`${ROOT}/examples/tiled/${name}`)]));
const pair = '{"start": "a", "goals": ["b"], "rooms": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b"}]}';
const cell = `room cell\n######+######\n${"#...........#\n".repeat(3)}+...........+\n${"#...........#\n".repeat(3)}######+######\n`;

export default (page) => {
  const sampleGraph = async () => {
    await page.open();
    await page.click("#mode-graph");
  };
  const pantry = async () => {
    await sampleGraph();
    await page.click(room(2));
  };
  const says = (pattern) => page.until(async () => pattern.test(await page.text("#deed")));

  test("a link leaves the stored graph to be had back", async () => {
    await sampleGraph();
    await page.click("#add-room");
    const name = await page.name();
    await page.revisit({ graph: pair });
    assert.deepEqual(await page.rooms(), ["a", "b"]);
    await page.revisit();
    assert.ok((await page.rooms()).includes("room8"));
    assert.equal(await page.name(), name);
  });

  test("a second tab does not overwrite the first", async () => {
    await sampleGraph();
    await page.click("#dice");
    await page.saved();
    const [first, second] = [page.page, await page.tab()];
    await page.turnTo(first);
    for (const each of ["#add-room", "#mode-files", "#new-templates"]) await page.click(each);
    await page.saved();
    await page.turnTo(second);
    await page.until(async () => (await page.text("#controls")).includes("rooms.txt"));
    await page.click("#dice");
    await first.close();
    await page.revisit();
    await page.click("#mode-files");
    assert.match(await page.text("#file-list"), /rooms.txt/);
    await page.click("#mode-graph");
    assert.ok((await page.rooms()).includes("room8"));
  });

  test("a saved dungeon is checked beside the graph", async () => {
    await sampleGraph();
    await page.click("#add-room");
    await page.choose({ "saved.json": warren(["generate", "zelda", "--seed", "3", "--format", "json"]) });
    assert.equal(await page.text("#fingerprint"), fingerprint("zelda", "--seed", "3"));
    await page.click("#mode-graph");
    assert.ok((await page.rooms()).includes("room8"));
  });

  test("an undo is stored, and its redo outlasts a change of mode and the tab", async () => {
    await pantry();
    for (const each of ["#remove", "#undo", "#mode-files", "#mode-graph"]) await page.click(each);
    await page.revisit();
    assert.ok((await page.rooms()).includes("pantry"));
    await page.click("#redo");
    assert.ok(!(await page.rooms()).includes("pantry"));
  });

  test("Ctrl+Z, held, stops at the first state", async () => {
    await page.open({ recipe: "maze", seed: "elsewhere" });
    await page.open({ recipe: "bsp", seed: "first" });
    for (let times = 0; times < 3; ++times) await page.click("#dice");
    const { keyboard } = page.page;
    await keyboard.down("Control");
    await Promise.all(Array.from({ length: 12 }, () => keyboard.down("z")));
    await keyboard.up("z");
    await keyboard.up("Control");
    await sleep(200);
    assert.equal(await page.value("#seed"), "first");
  });

  test("Ctrl+Z in a field undoes the typing, and nothing else", async () => {
    await sampleGraph();
    await page.click("#add-room");
    await page.click(room(2));
    await page.type("#field-name", "crypt");
    for (let times = 0; times < 5 && (await page.value("#field-name")) !== "pantry"; ++times) await page.press("Control+z");
    const names = await page.rooms();
    assert.deepEqual([await page.value("#field-name"), names[2], names[7]], ["pantry", "pantry", "room8"]);
    await page.click("#graph .cm-content");
    await page.press("Control+End", "x", "Control+z", "Control+z");
    assert.deepEqual([await page.text("#error-text"), await page.rooms()], ["", names]);
  });

  test("a file alters no link, and no recipe that it was not given to", async () => {
    await page.open({ recipe: "zelda" });
    await page.click("#mode-files");
    await page.click("#new-templates");
    const own = await page.text("#fingerprint");
    await page.click("#mode-generate");
    await page.click("#recipes [value=isaac]");
    assert.equal(await page.text("#fingerprint"), fingerprint("isaac", "--seed", "7"));
    await page.click("#recipes [value=zelda]");
    assert.deepEqual([await page.text("#fingerprint"), await page.text("#caption")], [own, "zelda with rooms.txt"]);
    await page.open({ recipe: "zelda", seed: 7 });
    assert.equal(await page.text("#fingerprint"), fingerprint("zelda", "--seed", "7"));
  });

  test("a config keeps its own list of templates, and a further file joins it", async () => {
    await page.open();
    await page.choose({ "own.txt": cell, "mine.json": '{"recipe": "zelda", "seed": 7, "templates": ["built-in", "own.txt"]}' });
    assert.equal(await page.text("#fingerprint"), fingerprint("--config", `${page.folder}/mine.json`));
    await page.choose({ "more.txt": cell.replace("cell", "den") });
    const sets = ["built-in", `${page.folder}/own.txt`, `${page.folder}/more.txt`].flatMap((each) => ["--templates", each]);
    assert.equal(await page.text("#fingerprint"), fingerprint("zelda", "--seed", "7", ...sets));
  });

  test("a file of the wrong kind gets no verdict, and a room for the start is no level", async () => {
    for (const text of ['{"goals": ["a"], "rooms": [{"id": "a"}]}', '{"rooms": 12}', '{"oops']) {
      await page.open();
      await page.choose({ "odd.json": text });
      assert.equal(await page.text("#verdict"), "", text);
      assert.match((await page.text("#error-text")) || (await page.text("#no-map")), /"start" is missing|Nothing uses odd.json/);
    }
    await page.open();
    const rooms = tiled(/\.t[ms]x$/);
    await page.choose({ ...rooms, "hall.tmx": `${rooms["hall.tmx"]}`.replace(/(name="roles" value=)"[^"]*"/, '$1"start"') });
    assert.deepEqual([await page.text("#verdict"), await page.each("#file-list small")], ["safe", [...Array(5).fill("rooms of flow"), ""]]);
  });

  test("locks that the recipe adds to a graph are in its solution and its diagram", async () => {
    await sampleGraph();
    for (const each of ["#new-graph", "#add-room"]) await page.click(each);
    await page.type("#option-locks", "1");
    await page.click("#formats [value=json]");
    const saved = await page.downloaded("graph-7.json");
    assert.equal(await page.text("#report"), warren(["solve", "-"], saved));
    assert.deepEqual(await page.each("#diagram .link text"), ["small lock"]);
  });

  test("the start cannot be deleted", async () => {
    await sampleGraph();
    for (const each of ["#new-graph", link(0), "#add-key", room(0), "#remove"]) await page.click(each);
    assert.deepEqual([await page.text("#verdict"), await page.rooms()], ["unsolvable", ["entry", "lair"]]);
    assert.match(await page.text("#notice-text"), /entry is the start/);
  });

  test("the count of rooms has the secret ones", async () => {
    await page.open({ recipe: "isaac", seed: 7 });
    assert.equal(await page.text("#measures b"), `${(await page.each("#map .room")).length}`);
  });

  test("a room that is renamed can be made a goal, or the start, at once", async () => {
    for (const box of ["goal", "start"]) {
      await pantry();
      await page.typeAndClick("#field-name", "larder", `#field-${box}`);
      assert.deepEqual([await page.text("#error-text"), await page.text('#diagram [data-room="2"] text')], ["", `larder (${box})`]);
    }
  });

  test("a click just after typing does what it is aimed at", async () => {
    await pantry();
    await page.typeAndClick("#field-name", "the great hall of the king", room(3));
    assert.deepEqual([await page.value("#field-name"), (await page.each("#diagram .link")).length], ["library", 6]);
    await page.typeAndClick("#field-name", "larder", "#mends button");
    await page.until(async () => (await page.text("#verdict")) === "safe");
  });

  test("a room stays under the pointer when the browser would scroll to it", async () => {
    await sampleGraph();
    const shifts = await page.page.$$eval("#diagram .room rect", (all) => all.map((each) => {
      const before = each.getBoundingClientRect();
      each.scrollIntoView({ block: "start", inline: "start" });
      const { x, y } = each.getBoundingClientRect();
      return Math.hypot(x - before.x, y - before.y);
    }));
    assert.deepEqual(shifts, Array(7).fill(0));
  });

  test("a graph's map has the route and the losing door", async () => {
    await sampleGraph();
    await page.click("#view-map");
    assert.deepEqual([await page.each("#map .link.blamed", "data-link"), (await page.each("#map .mark")).length], [["1"], 1]);
    assert.ok((await page.boxes("#map .trail"))[0].height > 0);
    for (const each of ["#route-solution", "#forward"]) await page.click(each);
    assert.deepEqual([await page.each("#map.stepping .room.here", "data-room"), await page.each("#map .step.walked", "data-step")], [["1"], ["0"]]);
  });

  test("the walker keeps their place", async () => {
    const place = () => page.page.$eval("#map .player", (player) => `${player.getAttribute("cx")} ${player.getAttribute("cy")}`);
    await page.open({ recipe: "zelda", seed: "walk" });
    await page.click("#view-walk");
    await says(/^Walk/);
    const start = await place();
    await page.press("ArrowUp", "ArrowLeft", "h");
    await says(/^(Go|Take)/);
    const there = await place();
    assert.notEqual(there, start);
    for (const each of ["#view-map", "#view-walk", "#view-walk", "#option-legend"]) await page.click(each);
    await says(/./);
    assert.equal(await place(), there);
  });

  test("a cave and a maze are not won before the walk", async () => {
    for (const recipe of ["caves", "maze"]) {
      await page.open({ recipe, seed: 7 });
      await page.click("#view-walk");
      await says(/./);
      await page.press("h");
      await says(/^Walk to the goal/);
    }
  });

  test("the room that a hint names is numbered and marked", async () => {
    await page.open({ recipe: "temple", seed: 7 });
    await page.click("#view-walk");
    await page.press("h");
    await says(/^Go to room/);
    const [number] = /\d+/.exec(await page.text("#deed"));
    assert.deepEqual(await page.each("#map .room.hinted", "data-room"), [number]);
    assert.ok((await page.boxes("#map .name"))[number].height > 8);
  });

  test("a dropped folder gives its files", async () => {
    await page.open();
    await page.dropFolder("crypt", tiled(/\.t[ms]x$/));
    assert.equal(await page.text("#fingerprint"), fingerprint("flow", "--templates", `${page.folder}/crypt`, "--seed", "7"));
  });

  test("a tileset from another folder is found", async () => {
    await page.open();
    const moved = Object.entries(tiled(/\.tmx$/)).map(([name, text]) => [name, `${text}`.replace('"crypt.tsx"', '"../art/crypt.tsx"')]);
    await page.choose({ ...Object.fromEntries(moved), ...tiled(/\.tsx$/) });
    assert.deepEqual([await page.text("#error-text"), await page.text("#verdict")], ["", "safe"]);
  });

  test("an atlas draws the Tiled map, and is in the command", async () => {
    await page.open();
    await page.choose(tiled(/./));
    await page.click("#formats [value=tmx]");
    assert.doesNotMatch(`${await page.downloaded("flow-7.tmx")}`, /warren-tiles/);
    assert.match(await page.text("#command"), /--atlas atlas.json/);
    await page.agreed();
  });

  test("comments stay with their rooms", async () => {
    const text = (...rooms) => `{\n  "start": "a", "goals": ["a"],\n  "rooms": [\n${rooms.map((each) => `    ${each}\n`).join("")}  ],\n  "links": [`;
    const [a, b] = ['{"id": "a"}, // first', '{"id": "b"}, // second'];
    await page.open({ graph: `${text(a, b, '{"id": "c"} // third')}{"from": "a", "to": "b"}, {"from": "a", "to": "c"}]\n}` });
    await page.click("#add-room");
    assert.ok((await page.graph()).startsWith(text(a, b, '{"id": "c"}, // third', '{"id": "room4"}')));
    for (const each of ["#remove", room(1), "#remove"]) await page.click(each);
    const left = await page.graph();
    assert.ok(left.startsWith(text(a, '{"id": "c"} // third')), left);
    assert.deepEqual(parse(left).links, [{ from: "a", to: "c" }]);
  });

  test("the sample rooms and the sample config give an answer together", async () => {
    await page.open();
    for (const each of ["#mode-files", "#new-templates", "#new-config"]) await page.click(each);
    assert.doesNotMatch(await page.text("#error-text"), /too long/);
    assert.ok((await page.text("#error-text")) || (await page.text("#verdict")) === "safe");
  });

  test("an endless window keeps to the page's limit", async () => {
    await page.open({ recipe: "endless", slots: "100x100" });
    assert.match(await page.text("#error-text"), /at most 5000 rooms/);
  });

  test("a dungeon with no solution to draw still has a command and a picture", async () => {
    await page.open({ recipe: "endless" });
    await page.click("#option-solution");
    await page.agreed();
    await page.click("#formats [value=svg]");
    assert.match(`${await page.downloaded("endless-7.svg")}`, /<svg/);
    assert.match(await page.text("#warnings"), /no solution to draw/);
  });

  test("a phone shows all that is held, and the fingerprint", async () => {
    await page.open({ recipe: "temple", seed: 7, items: "hookshot,bombs,raft,lamp", step: 999 }, [390, 844]);
    const hidden = await page.page.$$eval("#pack li, #fingerprint", (all) => all.filter((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== each;
    }).map((each) => each.textContent));
    assert.deepEqual(hidden, []);
    assert.ok((await page.each("#pack li")).length >= 5);
  });

  test("a map opens whole, and stays so when its size changes", async () => {
    const whole = async () => {
      await page.frames();
      const [[map], [pane]] = [await page.boxes("#map svg"), await page.boxes("#map")];
      assert.ok(map.width <= pane.width + 1 && map.height <= pane.height + 1, `${map.width} in ${pane.width}`);
    };
    await page.open({ recipe: "delve", floors: 3 });
    await whole();
    await page.click('#map [aria-label^="Fit"]');
    await page.type("#option-floors", "4");
    await whole();
    await page.open({ recipe: "zelda" }, [390, 844]);
    await whole();
  });

  test("a delve's entrance slides over its map", async () => {
    await page.open({ recipe: "delve", size: "60x40" });
    const sliders = "#option-entrance ~ .sliders input";
    assert.deepEqual([await page.each(sliders, "min"), await page.each(sliders, "max")], [["0", "0"], ["59", "39"]]);
  });

  test("a message says what was done and why, and no verdict stands beside an error", async () => {
    await pantry();
    await page.type("#field-name", "hall");
    await page.press("Tab");
    await page.until(async () => (await page.value("#field-name")) === (await page.rooms())[2]);
    assert.match(await page.text("#notice-text"), /Another room is called hall, so this one is still pantry/);
    for (const each of ["#mode-files", "#new-mask", "#new-config"]) await page.click(each);
    await page.type("#file-name", "mask.txt");
    assert.match(await page.text("#notice-text"), /Another file is called mask.txt, so this one is still config.json/);
    await page.choose(tiled(/png$/));
    assert.match(await page.text("#notice-text"), /Left out crypt.png/);
    await page.open({ recipe: "zelda" });
    await page.type("#option-rooms", "0");
    assert.deepEqual([await page.text("#error-text"), await page.text("#verdict")], ["rooms is 0; it must be from 1 to 5000", ""]);
    await page.click("#visit");
    assert.deepEqual(await page.each(":focus", "id"), ["option-rooms"]);
  });
};
