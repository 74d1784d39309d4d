// The playground against the command line. One browser, and mostly one tab, serves all the parts.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { BROWSER, Browser } from "./browser.js";
import content from "./content.js";
import drawing from "./drawing.js";
import faults from "./faults.js";
import keeping from "./keeping.js";
import outputs from "./outputs.js";
import random from "./random.js";
import scenes from "./scenes.js";
import screens from "./screens.js";
import side from "./side.js";
import viewing from "./viewing.js";

const page = new Browser();
before(() => page.start());
after(() => page.stop());
afterEach(async () => {
  assert.deepEqual(page.errors.splice(0), []);
  assert.deepEqual(await page.each("img:not(#dozen img, #examples img, #reading img, .cm-widgetBuffer)"), [], "a name became markup");
});
// Firefox takes the parts where browsers differ, unless ALL is set.
const parts = BROWSER === "chromium" || process.env.ALL ? [faults, viewing, drawing, content, scenes, side, keeping, random, outputs, screens] : [faults, scenes, keeping, screens];
for (const part of parts) part(page);
