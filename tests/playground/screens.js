// Every view at every size: usable, and accessible. SHOTS may name a folder for their pictures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import axe from "axe-core";
import { awkward, BROWSER, ROOT } from "./browser.js";

const sizes = { desktop: [1440, 900], upright: [390, 720], sideways: [844, 390] };
const keyboardUp = { desktop: [1440, 500], upright: [390, 380], sideways: [844, 190] };

export default (page) => {
  for (const [name, [width, height]] of Object.entries(sizes)) {
    test(`each view at ${name} size`, { skip: BROWSER !== "chromium" && name !== "upright" && !process.env.SHOTS && "one size is enough there" }, async () => {
      await page.open({ seed: name === "desktop" ? 7 : awkward.repeat(3), size: "1024x1024", recipe: "bsp" }, [width, height]);
      assert.ok(await page.page.$eval("#option-size", (field) => field.scrollWidth <= field.clientWidth));
      const withAxe = name === (BROWSER === "chromium" ? "desktop" : "upright") || process.env.SHOTS;
      if (withAxe) await page.page.evaluate(axe.source);
      const look = async (view, picture) => {
        await page.frames();
        if (process.env.SHOTS) await page.page.screenshot({ path: `${process.env.SHOTS}/${BROWSER}-${name}-${view}.png` });
        assert.ok(await page.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
        const [{ height: tall }] = await page.boxes(picture);
        assert.ok(tall >= 200, `${view}: ${tall}`);
        if (!withAxe) return;
        const found = await page.page.evaluate(async () => (await axe.run({ exclude: ["#map svg"] }, { resultTypes: ["violations"] })).violations
          .map(({ id, nodes }) => `${id}: ${nodes[0].html}`));
        assert.deepEqual(found, [], view);
      };
      await page.click("#recipes [value=temple]");
      await page.click("#forward");
      await look("map", "#map");
      if (name !== "desktop") assert.ok((await page.boxes("#steps > button")).every((box) => box.width >= 44 && box.height >= 44));
      await page.click("#projects");
      await page.until(async () => (await page.each("#examples img[src]")).length === (await page.each("#examples img")).length);
      await look("examples", "#home");
      await page.click("#close-home");
      await page.click("#view-seeds");
      await page.until(async () => (await page.each("#dozen img")).length === 12);
      await look("seeds", "#seeds");
      await page.click("#view-walk");
      await page.click("#pad [value=hint]");
      await page.until(async () => /^Go to/.test(await page.text("#deed")));
      await look("walk", "#map");
      await page.click("#projects");
      await page.click("#examples [value=Metroidvania]");
      await page.click("#judging summary");
      await look("side", "#map");
      await page.click("#view-run");
      await page.until(async () => /^Arrows/.test(await page.text("#deed")));
      await look("run", "#map");
      await page.click("#view-map");
      await page.click("#projects");
      await page.click('#examples [value="3D crawler"]');
      await look("scene", "#scene");
      await page.click("#cameras [value=walk]");
      await page.until(async () => /^Walk/.test(await page.text("#deed")));
      await look("inside", "#scene");
      await page.click("#cameras [value=orbit]");
      await page.click("#mode-graph");
      await page.click("#view-diagram");
      await page.click("#diagram .room.here rect");
      await look("graph", "#diagram");

      // What has the focus is in sight, with and without a keyboard on the screen.
      for (const size of [[width, height], keyboardUp[name]]) {
        await page.resize(width, height);
        await page.page.click("#field-role");
        await page.resize(...size);
        for (let presses = 0; presses < 22; ++presses) {
          const inEditor = (await page.each(".cm-content:focus")).length > 0;
          if (inEditor) await page.press(" ");
          await page.frames();
          assert.ok(await page.page.evaluate((editing) => {
            const { x, y, height: tall } = (editing ? getSelection().getRangeAt(0) : document.activeElement).getBoundingClientRect();
            return document.activeElement.parentElement.contains(document.elementFromPoint(x + 4, y + tall / 2));
          }, inEditor), `${size}: ${await page.each(":focus", "outerHTML")}`.slice(0, 200));
          await page.press("Tab");
        }
      }
      await page.resize(width, height);
      await page.click("#mode-files");
      await page.click("#new-templates");
      await look("files", "#panes");
      await page.type("#file-text .cm-content", "?");
      await look("error", "#panes");
      await page.open({ recipe: "bsp", size: "50x36" }, [width, height]);
      await page.click("#write-themes");
      await look("themes", "#map");
      await page.choose(Object.fromEntries(["hall.tmx", "crypt.tsx", "crypt.png"].map((each) => [each, readFileSync(`${ROOT}/examples/tiled/${each}`)])));
      await page.click("#new-mapping");
      await page.until(async () => (await page.each("#reading:not([hidden]) img")).length > 0);
      await page.settle();
      await look("reading", "#reading");
    });
  }
};
