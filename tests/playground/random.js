// Random edits, undos, reloads, links and second tabs, against a model of what each project must hold.
// STEPS says how many, and SEED which.
import assert from "node:assert/strict";
import { test } from "node:test";
import { BROWSER } from "./browser.js";

const { STEPS = 30, SEED = 1 } = process.env;
const graph = '{"start": "a", "goals": ["b"], "rooms": [{"id": "a"}, {"id": "b"}], "links": [{"from": "a", "to": "b"}]}';

export default (page) => {
  test(`no project loses anything in ${STEPS} random steps`, { skip: BROWSER !== "chromium" && !process.env.STEPS && "tabs are slow to open there" }, async () => {
    let state = Number(SEED);
    const below = (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
    const pick = (list) => list[below(list.length)];
    /** Each has its `steps`, where it is `at`, and a `name` once it is stored. */
    const stored = [];
    const tabs = [];
    let tab;
    const now = () => tab.project.steps[tab.project.at];
    const draft = (seed) => ({ steps: [{ seed, rooms: 2, files: [] }], at: 0 });
    const click = (selector) => page.click(selector, 0);

    const shown = async () => {
      if ((await page.each("body", "data-mode"))[0] !== "graph") await click("#mode-graph");
      return {
        name: tab.project.name && (await page.name()), seed: await page.value("#seed"), rooms: (await page.rooms()).length,
        files: await page.each("#controls .choices label"), can: await page.each("#undo, #redo", "ariaDisabled"),
      };
    };
    const check = async (what) => {
      const { name, steps, at } = tab.project;
      const wanted = { name, ...now(), can: [`${at === 0}`, `${at === steps.length - 1}`] };
      // Another tab's change takes a moment to arrive.
      for (let tries = 0; tries < 200 && JSON.stringify(await shown()) !== JSON.stringify(wanted); ++tries) await page.frames();
      assert.deepEqual(await shown(), wanted, what);
    };
    const edited = async (change) => {
      const { project } = tab;
      project.steps = [...project.steps.slice(0, project.at + 1), { ...now(), ...change }];
      ++project.at;
      if (!project.name) stored.push(Object.assign(project, { name: await page.name() }));
    };
    const move = async (button, by) => {
      await click(button);
      if (tab.project.steps[tab.project.at + by]) tab.project.at += by;
    };
    const acts = {
      async seed() {
        await click("#dice");
        await edited({ seed: await page.value("#seed") });
      },
      async room() {
        await click("#add-room");
        await edited({ rooms: now().rooms + 1 });
      },
      async file(step) {
        await page.choose({ [`t${step}.txt`]: `prop statue\ntheme t${step}\n  corner statue\n` });
        await edited({ files: [...now().files, `t${step}.txt`] });
      },
      undo: () => move("#undo", -1),
      redo: () => move("#redo", 1),
      reload: () => page.reload(),
      async link(step) {
        await page.open({ graph, seed: `link${step}` });
        tab.project = draft(`link${step}`);
      },
      async project() {
        if (stored.length > 0) await page.project((tab.project = pick(stored)).name);
      },
      async tab(step) {
        if (tabs.length > 1 && below(3) > 0) return page.turnTo((tab = tabs.find((each) => each !== tab)).page);
        if (tabs.length > 1) await tabs.shift().page.close();
        const { project } = tab;
        tabs.push((tab = { page: await page.tab({ graph, seed: `tab${step}` }), project: draft(`tab${step}`) }));
        if (project.name && below(3) > 0) await page.project((tab.project = project).name);
      },
    };

    await page.open({ graph, seed: "first" });
    tabs.push((tab = { page: page.page, project: draft("first") }));
    const odds = { seed: 4, room: 4, file: 2, undo: 4, redo: 2, reload: 1, link: 1, project: 2, tab: 3 };
    const bag = Object.entries(odds).flatMap(([name, count]) => Array(count).fill(name));
    for (let step = 0; step < STEPS; ++step) {
      const name = pick(bag);
      await acts[name](step);
      await check(`step ${step}, ${name}`);
      await page.saved();
    }

    for (const each of tabs) if (each.page !== page.page) await each.page.close();
    await page.revisit();
    for (const project of stored) {
      await page.project((tab.project = project).name);
      await check(`${project.name}, at the end`);
      while (project.at < project.steps.length - 1) await acts.redo();
      for (await check(project.name); project.at > 0; await check(`${project.name}, undone`)) await acts.undo();
    }
  });
};
