// The designer's own files.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ROOT, warren } from "./browser.js";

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
    assert.equal((await page.each("#map .room")).length, 24);
    await page.paste("#file-text .cm-content", '{"recipe": "zelda",\n "xrooms": 12}');
    await page.click("#visit");
    await page.press("ArrowRight", "Delete");
    assert.equal((await page.each("#map .room")).length, 12);
    await page.agreed();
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
    assert.deepEqual([await page.text("#verdict"), await page.text("#file-list"), await page.text("#measures b")], ["safe", "<b>.ldtk", "30"]);
    const config = warren(["generate", "isaac", "--seed", "18446744073709551557", "--rooms", "12", "--print-config"]);
    await page.choose({ "mine.json": config });
    assert.equal(await page.agreed(), warren(["generate", "--config", "-", "--fingerprint", "-o", "/dev/null"], config));
    const negative = '{"recipe": "isaac", "seed": -1}';
    await page.choose({ "mine.json": negative });
    assert.equal(await page.agreed(), warren(["generate", "--config", "-", "--fingerprint", "-o", "/dev/null"], negative));
  });
};
