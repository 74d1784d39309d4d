// What is taken away is what the page shows.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { awkward, BROWSER, fingerprint, ROOT, WARREN, warren } from "./browser.js";

const recipes = warren(["generate", "--help"]).split("Recipes:")[1].match(/(?<=^ {2})\w+/gm);
const pin = /^room (\w+)/m.exec(warren(["templates", "--print"]))[1];
// Other numbers are raised by one, and other blanks become 1.
const chosen = { rooms: "20", slots: "7x5", items: "raft", held: "lamp", specials: "shrine:bone", pins: pin, run: "2/3" };
const figures = { jump_max: "5", gap_max: "6", fall: "30" };
const chosenFor = {
  platformer: figures,
  metroidvania: { ...figures, items: "raft,boots:long_jump", long_gap: "14" },
  zelda: { specials: "shrine" },
  flow: { size: "200x200" },
  temple: { rooms: "40", specials: "shrine", patterns: "gambit", stories: "wings" },
  delve: { size: "70x44", entrance: "5,5", exit: "60,30", deep_kinds: "cavern", liquids: "lava", patches: "moss", pins: "moat", vaults_by_floor: "1", liquids_by_floor: "water", patches_by_floor: "grass", trap_names: "darts" },
};
// Files have their own tests. Each cave method refuses the other's options, and a delve's end is on a tile or a side.
const never = ["recipe", "seed", "templates", "themes", "graph", "mask", "pattern_file"];
const leftOut = [["method", "dig", "entrance_side", "exit_side"], ["fill", "birth", "survival", "steps", "tunnels", "least_cavern", "entrance", "exit"]];
// Side view has no furniture, which a flow is given here, and some of its rooms need mending for a tall body.
const leftOutOf = {
  platformer: ["furnish", "mend"],
  metroidvania: ["furnish", "mend", "air_jumps"],
  flow: ["jump", "gap", "jump_max", "gap_max", "height", "fall", "drop_through", "air_jumps", "mend"],
};

export default (page) => {
  /** The library is included and built once, and each program goes into a namespace, where main needs a return. */
  function printedBy(programs) {
    const includes = new Set(programs.flatMap((text) => text.match(/^#include .*/gm)));
    const source = [...includes, ...programs.map((text, i) => `namespace p${i} {\n${text.replace(/^#include .*/gm, "").replace("\n}\n", "\nreturn 0;\n}\n")}}`),
      `int main() { ${programs.map((_, i) => `p${i}::main();`).join(" ")} }`].join("\n");
    writeFileSync(`${page.folder}/copied.cpp`, source);
    // It need not be compiled again if it lies beside the command line.
    const built = join(dirname(WARREN), "..", "libwarren_core.a");
    const library = existsSync(built) ? ["-DWARREN_COMPILED", built] : [];
    execFileSync("c++", ["-std=c++20", "-Wall", "-Wextra", "-Werror", `-I${ROOT}/include`, "copied.cpp", ...library, "-o", "copied"], { cwd: page.folder });
    return execFileSync(`${page.folder}/copied`, { encoding: "utf8" });
  }

  test("every option of every recipe agrees with its command and its C++", { skip: BROWSER !== "chromium" && "one browser is enough" }, async () => {
    const programs = [];
    let wanted = "";
    const record = async () => {
      wanted += await page.agreed();
      programs.push(await page.copied("#copy-source"));
    };
    for (const recipe of recipes) {
      for (const but of leftOut.slice(0, ["caves", "mixed", "delve"].includes(recipe) ? 2 : 1)) {
        // No dungeon is made until the last option is mended.
        await page.open({ recipe, run: "bad" });
        const names = Object.keys(JSON.parse(warren(["generate", recipe, "--print-config"]))).filter((name) => ![...never, ...but, ...(leftOutOf[recipe] ?? [])].includes(name));
        for (const name of [...names.filter((each) => each !== "run"), "run"]) {
          const { type, value } = await page.page.$eval(`#option-${name}`, (field) => field.focus() ?? field.select?.() ?? { type: field.type, value: field.value });
          const text = { ...chosen, ...chosenFor[recipe] }[name] ?? (value.replace(/\d+/g, (n) => (n === "100" ? 99 : Number(n) + 1)) || "1");
          await (type === "text" ? page.page.keyboard.sendCharacter(text) : page.page.keyboard.press(type === "checkbox" ? "Space" : "ArrowDown"));
        }
        await page.settle();
        assert.equal((await page.each(".reset:not([hidden])")).length, names.length, recipe);
        await record();
      }
    }
    let seed = 0;
    while (!fingerprint("bsp", "--seed", `${seed}`).startsWith("0")) ++seed;
    for (const fields of [{ recipe: "bsp", seed }, { seed: awkward, items: awkward }, { seed: "-007", items: "" }, { recipe: "endless", at: `${-(2n ** 63n)},${2n ** 53n + 1n}` }]) {
      await page.open(fields);
      await record();
    }
    assert.equal(printedBy(programs), wanted);
  });

  test("downloads asked for in a rush all come, named for the seed, as the command line's files", async () => {
    await page.open({ recipe: "zelda", seed: "ash & oak", rooms: 60 });
    const formats = await page.each("#formats button", "value");
    await page.page.$eval("#saving", (sign) => new MutationObserver(() => (sign.title ||= sign.textContent)).observe(sign, { childList: true }));
    for (const format of formats) await page.page.click(`#formats [value=${format}]`);
    assert.match((await page.each("#saving", "title"))[0], /^Making/);
    for (const format of formats) {
      const made = execFileSync(WARREN, ["generate", "zelda", "--seed", "ash & oak", "--rooms", "60", "--format", format], { maxBuffer: 1e8, stdio: "pipe" });
      assert.ok(made.equals(await page.downloaded(`zelda-ash-oak.${format.replace("ascii", "txt")}`)), format);
    }
    assert.equal(`${(await page.downloaded("warren-tiles.png")).subarray(1, 4)}`, "PNG");
  });

  test("nothing stale can be copied, saved or stepped while a map is made or refused", async () => {
    await page.open({ recipe: "zelda" });
    const stale = () => page.page.evaluate(() => document.querySelector("#command").textContent + document.querySelectorAll("#outputs button:enabled:not(.graph)").length);
    await page.page.evaluate(() => addEventListener("input", () => (document.body.dataset.offered = document.querySelector("#command").textContent)));
    await page.type("#option-rooms", "0");
    assert.match(await page.text("#error-text"), /rooms/);
    assert.equal(await stale(), "0");
    await page.page.$eval("#forward", (button) => button.focus());
    assert.deepEqual(await page.each("#forward:focus"), []);
    await page.type("#option-rooms", "30");
    assert.deepEqual(await page.each("body", "data-offered"), [""]);
  });
};
