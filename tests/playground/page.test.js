// The playground against the command line. One browser serves all the parts.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { Browser } from "./browser.js";
import content from "./content.js";
import drawing from "./drawing.js";
import keeping from "./keeping.js";
import outputs from "./outputs.js";
import screens from "./screens.js";
import viewing from "./viewing.js";

const page = new Browser();
before(() => page.start());
after(() => page.stop());
afterEach(async () => {
  assert.deepEqual(page.errors.splice(0), []);
  assert.deepEqual(await page.each("img:not(#dozen img, .cm-widgetBuffer)"), [], "a name became markup");
});
for (const part of [viewing, drawing, content, keeping, outputs, screens]) part(page);
