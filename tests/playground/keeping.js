// The work is never lost.
import assert from "node:assert/strict";
import { test } from "node:test";
import { awkward, fingerprint } from "./browser.js";

export default (page) => {
  const rooms = async (count) => {
    await page.until(async () => (await page.each("#option-rooms", "value"))[0] === `${count}`);
    await page.settle();
    assert.equal((await page.each("#map .room")).length, count);
  };

  test("options outlast other recipes, modes and a reload; the keys and the buttons undo and redo", async () => {
    await page.open({ recipe: "zelda", seed: awkward });
    await page.page.focus("#option-rooms ~ .sliders input");
    await page.page.keyboard.press("ArrowRight");
    for (const each of ["#recipes [value=zelda]", "#mode-generate", "#recipes [value=bsp]", "#recipes [value=zelda]", "#mode-graph", "#mode-generate"]) await page.click(each);
    await page.reload();
    await rooms(26);
    await page.click("#recipes [value=temple]");
    await page.click("#undo");
    await rooms(26);
    await page.click("#redo");
    await rooms(30);
    await page.press("Control+z");
    await rooms(26);
    await page.click('[aria-label="Reset rooms"]');
    await page.click("#undo");
    await rooms(26);
    const before = await page.agreed();
    await page.until(() => page.page.evaluate(() => location.hash.includes("rooms=26")));
    await page.open(Object.fromEntries(new URLSearchParams(await page.page.evaluate(() => location.hash.slice(1)))));
    assert.equal(await page.agreed(), before);
  });

  test("a graph outlasts a reload, even at 1.4 MB", async () => {
    await page.open();
    await page.click("#mode-graph");
    const text = `{"start": "a", "goals": ["a"], "rooms": [{"id": "a"}]}\n${"// a line of a long comment\n".repeat(50_000)}`;
    await page.paste("#graph .cm-content", text);
    await page.reload();
    assert.equal(await page.text("#diagram .room text"), "a (start, goal)");
    assert.ok((await page.graph()) === text);
    await page.click("#add-room");
    await page.click("#undo");
    await page.until(async () => (await page.each("#diagram .room")).length === 1);
  });

  test("a reload opens the project, even if the browser has dropped the entry's state", async () => {
    await page.open({ recipe: "bsp" });
    await page.click("#dice");
    const [name, seed] = [await page.name(), await page.value("#seed")];
    await page.until(() => page.page.evaluate((now) => location.hash.includes(`seed=${now}`), seed));
    await page.page.evaluate(() => history.replaceState(null, "", "#recipe=bsp"));
    await page.reload();
    assert.deepEqual([await page.name(), await page.value("#seed"), await page.text("#standing")], [name, seed, "Saved"]);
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

  test("a flow's link from 1.1 has its old layout, and today's link has today's", async () => {
    await page.open({ recipe: "flow", seed: 3 });
    assert.equal(await page.text("#fingerprint"), fingerprint("flow", "--seed", "3", "--tries", "1"));
    await page.click('[aria-label="Reset tries"]');
    await page.until(() => page.page.evaluate(() => /tries=(?!1$)/.test(location.hash)));
    await page.open(Object.fromEntries(new URLSearchParams(await page.page.evaluate(() => location.hash.slice(1)))));
    assert.equal(await page.text("#fingerprint"), fingerprint("flow", "--seed", "3"));
  });

  test("a first visit offers the examples, each of which is safe; what 1.1 kept opens as a project, once", async () => {
    await page.open();
    await page.emptyStorage();
    await page.revisit();
    assert.deepEqual([await page.text("#verdict"), await page.each("#home", "hidden")], ["safe", [false]]);
    for (const name of await page.each("#examples button", "value")) {
      await page.click(`#examples [value="${name}"]`);
      assert.deepEqual([await page.name(), await page.text("#verdict"), await page.text("#warnings")], [name, "safe", ""]);
      await page.click("#projects");
    }
    const graph = '{"start": "a", "goals": ["c"], "rooms": [{"id": "a"}, {"id": "b"}, {"id": "c"}], "links": [{"from": "a", "to": "b"}, {"from": "b", "to": "c"}]}';
    const text = "room cell free\n###+###\n#.....#\n+.....+\n#.....#\n###+###\n";
    const old = { mode: "graph", recipe: "zelda", seed: "5", flags: { zelda: { rooms: "14" } }, look: {}, graph, warp: false, files: [{ name: "cell.txt", text, use: "templates" }], file: "", route: null, step: null };
    await page.page.evaluate((kept) => localStorage.setItem("warren-playground-1", kept), JSON.stringify(old));
    const [graphPath, roomPath] = page.write({ "old.json": graph, "cell.txt": text });
    await page.revisit();
    assert.equal(await page.text("#fingerprint"), fingerprint("flow", "--graph", graphPath, "--templates", roomPath, "--seed", "5", "--tries", "1"));
    await page.click("#dice");
    await page.revisit();
    await page.click("#projects");
    await page.until(async () => (await page.each("#project-list [value]")).join() === "Earlier work");
    await page.click("#project-list button:last-child");
    await page.click("#project-list button:last-child");
    await page.until(async () => (await page.each("#project-list li")).length === 0 && (await page.name()) === "Untitled");
  });

  test("a file that would replace another opens in a copy of the project", async () => {
    await page.open({ recipe: "zelda" });
    await page.choose({ "a.json": '{"recipe": "zelda", "rooms": 12}' });
    const name = await page.name();
    await page.choose({ "a.json": '{"recipe": "zelda", "rooms": 14}' });
    assert.match(await page.text("#notice-text"), /this is a copy/);
    assert.equal(await page.text("#measures b"), "14");
    await page.project(name);
    assert.equal(await page.text("#measures b"), "12");
  });

  test("a tab that has not heard of another's change keeps its own as a project apart", async () => {
    await page.open({ recipe: "bsp" });
    await page.type("#seed", "one");
    const [first, name] = [page.page, await page.name()];
    const deaf = await page.tab({}, () => {
      BroadcastChannel = class { postMessage() {} };
      addEventListener("focus", (event) => event.stopImmediatePropagation(), true);
    });
    await page.turnTo(first);
    await page.type("#seed", "two");
    await page.saved();
    await page.turnTo(deaf);
    await page.type("#seed", "three");
    const other = await page.name();
    assert.match(await page.text("#notice-text"), /Another tab has changed/);
    await deaf.close();
    await page.turnTo(first);
    assert.deepEqual([await page.name(), await page.value("#seed")], [name, "two"]);
    await page.project(other);
    assert.equal(await page.value("#seed"), "three");
  });

  test("if storage is full or off, the page says so, and holds the work for as long as it is open", async () => {
    await page.open({ recipe: "bsp" });
    await page.page.evaluate(() => {
      window.put = IDBObjectStore.prototype.put;
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("", "QuotaExceededError");
      };
    });
    await page.type("#seed", "unkept");
    const name = await page.name();
    assert.match(`${await page.text("#standing")} ${await page.text("#notice-text")}`, /^Not saved .*storage is full/);
    await page.open({ recipe: "maze" });
    await page.page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
    await page.project(name);
    await page.until(async () => (await page.text("#standing")) === "Saved");
    assert.equal(await page.value("#seed"), "unkept");

    const first = page.page;
    const off = await page.tab({ recipe: "bsp" }, () => void Object.defineProperty(window, "indexedDB", { value: undefined }));
    assert.match(`${await page.text("#verdict")} ${await page.text("#standing")} ${await page.text("#notice-text")}`, /^safe Not saved .*storage is off/);
    await off.close();
    await page.turnTo(first);
  });
};
