// A benchmark, and no test: the longest that the page holds up input, on the largest things that it draws.
// After .ci/checks/playground: cd build/run/playground && ROOT=$PWD/../../.. node tests/blocking.js
import { Browser } from "./browser.js";

const page = new Browser();
await page.start();
for (const [recipe, option, value] of [["zelda", "rooms", "420"], ["temple", "rooms", "380"], ["bsp", "size", "300x290"], ["delve", "size", "180x170"], ["caves", "size", "330x330"]]) {
  await page.open({ recipe });
  await page.page.evaluate(() => {
    let last = performance.now();
    setInterval(() => (window.longest = Math.max(window.longest ?? 0, -last + (last = performance.now()))), 4);
  });
  await page.type(`#option-${option}`, value);
  for (const each of ["#forward", "#forward", '#map [aria-label^="Fit"]', "#forward", "#view-walk", "#pad [value=north]", "#dice"]) {
    if (!(await page.text("#no-map"))) await page.click(each);
  }
  console.log(recipe, value, Math.round(await page.page.evaluate(() => window.longest)), "ms", await page.text("#no-map"));
}
await page.stop();
