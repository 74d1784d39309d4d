// The designer's own files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { fingerprint, ROOT, warren } from "./browser.js";

export default (page) => {
  test("templates, a mask and a config can be written, with errors at their place", async () => {
    await page.open();
    await page.click("#mode-files");
    await page.click("#new-templates");
    await page.agreed();
    await page.click("#file-text .cm-content");
    await page.press("Control+End", "ArrowUp", "ArrowUp", "Home", "ArrowRight", "Delete", "q");
    assert.match(await page.text("#error-text"), /^rooms.txt:12:2: unknown character 'q'/);
    await page.click("#mode-generate");
    await page.click("#visit");
    await page.press("Delete", "~");
    await page.agreed();
    await page.click("#file-remove");

    await page.click("#new-mask");
    assert.deepEqual(await page.each("#recipes [aria-pressed=true]"), ["delve"]);
    await page.agreed();
    await page.click("#new-config");
    assert.equal(await page.text("#caption"), "temple with config.json");
    assert.equal((await page.each("#map .room")).length, 24);
    await page.paste("#file-text .cm-content", '{"recipe": "zelda",\n "xrooms": 12}');
    await page.click("#visit");
    await page.press("ArrowRight", "Delete");
    assert.equal((await page.each("#map .room")).length, 12);
    await page.agreed();
  });

  test("a temple takes the patterns that are written for it", async () => {
    await page.open({ recipe: "temple" });
    const plain = await page.text("#fingerprint");
    await page.click("#write-pattern_file");
    assert.notEqual((await page.agreed()).trim(), plain);
  });

  test("rooms from Tiled make a level, which is saved as a config that needs no other file", async () => {
    const folder = `${ROOT}/examples/tiled`;
    const names = readdirSync(folder).filter((name) => /\.t[ms]x$/.test(name));
    await page.open();
    await page.choose(Object.fromEntries(names.filter((name) => name.endsWith(".tmx")).map((name) => [name, readFileSync(`${folder}/${name}`)])));
    assert.match(await page.text("#error-text"), /its tileset is missing.*crypt.tsx/);
    // No protocol can drag a file in from the desktop.
    await page.page.evaluate((text) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], "crypt.tsx"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, readFileSync(`${folder}/crypt.tsx`, "utf8"));
    await page.until(async () => (await page.text("#verdict")) === "safe" && !(await page.text("#error-text")));
    await page.reload();
    assert.equal(await page.agreed(), warren(["generate", "flow", "--templates", folder, "--seed", "7", "--fingerprint", "-o", "/dev/null"]));
  });

  test("a level from LDtk is checked, and a saved config comes back as it was", async () => {
    await page.open();
    await page.choose({ "<b>.ldtk": warren(["generate", "temple", "--seed", "3", "--format", "ldtk"]) });
    assert.deepEqual([await page.text("#verdict"), await page.text("#caption"), await page.text("#measures b")], ["safe", "<b>.ldtk", "30"]);
    const config = warren(["generate", "isaac", "--seed", "18446744073709551557", "--rooms", "12", "--print-config"]);
    await page.choose({ "mine.json": config });
    assert.equal(await page.agreed(), warren(["generate", "--config", "-", "--fingerprint", "-o", "/dev/null"], config));
    const negative = '{"recipe": "isaac", "seed": -1}';
    await page.choose({ "mine.json": negative });
    assert.equal(await page.agreed(), warren(["generate", "--config", "-", "--fingerprint", "-o", "/dev/null"], negative));
  });

  test("the themes redraw the map as they are typed, and an error has its place", async () => {
    await page.open({ recipe: "bsp", size: "50x30" });
    await page.click("#write-themes");
    assert.equal(await page.text("#fingerprint"), fingerprint("bsp", "--size", "50x30", "--seed", "7", "--furnish"));
    assert.match((await page.page.$eval("#map .props image", (image) => image.getAttribute("href"))), /^blob:/);
    await page.paste("#file-text", "prop statue\ntheme gallery\n  corner statue\n");
    const before = await page.agreed();
    await page.click("#file-text .cm-content");
    await page.press("Control+End");
    await page.page.keyboard.type("centre statu", { delay: 40 });
    await page.settle();
    assert.match(await page.text("#error-text"), /^themes.txt:4:1: .*"statu"/);
    await page.press("e");
    assert.notEqual(await page.agreed(), before);
  });

  test("a project in its own words gets a drafted mapping, and the picture and the verdict follow that", async () => {
    const rows = ["#######", "#.....#", "#.....#", "#######"];
    const thing = (type, x) => `<object id="${x}" type="${type}" x="${x * 16}" y="16" width="16" height="16"/>`;
    const map = `<map version="1.10" orientation="orthogonal" width="7" height="4" tilewidth="16" tileheight="16">
      <tileset firstgid="1" name="art" tilewidth="16" tileheight="16" tilecount="40" columns="8"><image source="../art/crypt.png" width="128" height="80"/></tileset>
      <layer name="Collision" width="7" height="4"><data encoding="csv">${[...rows.join("")].map((c) => (c === "#" ? 1 : 0))}</data></layer>
      <objectgroup name="Things">${thing("Player", 1)}${thing("Zork", 5)}</objectgroup></map>`;
    const picture = () => page.page.$eval("#reading img", async ({ src }) => [...new Uint8Array(await (await fetch(src)).arrayBuffer())]);
    const wanted = () => {
      warren(["inspect", `${page.folder}/game/maps`, "--picture", `${page.folder}/read.png`]);
      return [...readFileSync(`${page.folder}/read.png`)];
    };
    await page.open();
    await page.dropFolder("game", { "maps/cellar.tmx": map, "art/crypt.png": readFileSync(`${ROOT}/examples/tiled/crypt.png`), "main.lua": "" });
    assert.match(await page.text("#notice-text"), /Left out game.main.lua/);
    assert.equal(await page.value("#file-name"), "game/maps/warren-mapping.json");
    assert.match(await page.text("#file-text .cm-content"), /"Collision": "wall".*"Player": "start"/);
    assert.deepEqual(await picture(), wanted());
    assert.notEqual(await page.text("#verdict"), "safe");
    const mapping = '{"layers": {"Collision": "wall"}, "otherwise": "floor", "objects": {"Player": "start", "Zork": "goal"}}';
    await page.paste("#file-text .cm-content", mapping);
    page.write({ "game/maps/warren-mapping.json": mapping });
    assert.deepEqual([await page.text("#verdict"), await picture()], ["safe", wanted()]);
    await page.agreed();
  });
};
