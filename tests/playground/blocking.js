// A benchmark, and no test: the longest that the page holds up input, on the largest things that it draws.
// After .ci/checks/playground: cd build/run/playground && ROOT=$PWD/../../.. node tests/blocking.js
import { Browser } from "./browser.js";

const page = new Browser();
await page.start();
await page.open();

async function measure(name, work) {
  await page.page.evaluate(() => {
    let last = performance.now();
    window.longest = 0;
    clearInterval(window.watch);
    window.watch = setInterval(() => (window.longest = Math.max(window.longest, -last + (last = performance.now()))), 4);
  });
  await work();
  console.log(name, Math.round(await page.page.evaluate(() => window.longest)), "ms", await page.text("#no-map"));
}

const largest = [["zelda", "rooms", "400"], ["temple", "rooms", "380"], ["bsp", "size", "300x290"], ["delve", "size", "180x170"], ["caves", "size", "330x330"]];
for (const [recipe, option, value] of largest) {
  await page.open({ recipe });
  await measure(`${recipe} ${value}`, async () => {
    await page.paste(`#option-${option}`, value);
    for (const each of ["#forward", "#forward", '#map [aria-label^="Fit"]', "#forward", "#view-walk", "#pad [value=north]", "#dice"]) {
      if (!(await page.text("#no-map"))) await page.click(each);
    }
  });
}
await page.open({ recipe: "temple", floors: 2 });
await measure("themes", async () => {
  await page.click("#write-themes");
  await page.click("#file-text");
  await page.press("Control+Home");
  await page.page.keyboard.type("; as it is typed", { delay: 100 });
  await page.settle();
});
await measure("graph", async () => {
  for (const each of ["#mode-graph", "#add-room", "#add-room", "#mode-generate"]) await page.click(each);
});
await measure("3D", async () => {
  await page.click("#view-scene");
  await page.drag("#scene canvas", "#scene .zoom");
  await page.click("#cameras [value=walk]");
  await page.press("ArrowUp", "ArrowLeft", "ArrowUp");
});
await page.stop();
