// All that the page shows, as its URL's fragment and as a command line.

/**
 * @typedef {object} State
 * @property {string} recipe
 * @property {string} seed
 * @property {string | null} graph Pasted text, which is shown in place of the recipe.
 * @property {boolean} warp
 * @property {Map<string, string>} flags
 * @property {"solution" | "trap"} route The steps being shown.
 * @property {number | null} step How many of them have been taken; null when not stepping.
 */

/**
 * @param {string} fragment
 * @returns {State}
 */
function stateOf(fragment) {
  const flags = new Map(new URLSearchParams(fragment.slice(1)));
  /** @param {string} key */
  const take = (key) => {
    const value = flags.get(key) ?? null;
    flags.delete(key);
    return value;
  };
  const step = take("step") ?? "";
  return {
    recipe: take("recipe") ?? "zelda",
    seed: take("seed") ?? "7",
    graph: take("graph"),
    warp: take("warp_to_start") === "true",
    route: take("route") === "trap" ? "trap" : "solution",
    step: /^\d+$/.test(step) ? Number(step) : null,
    flags,
  };
}

/** @param {State} state */
function fragmentOf({ recipe, seed, graph, warp, flags, route, step }) {
  const fields = new URLSearchParams(graph === null ? { recipe, seed } : { graph });
  if (graph !== null && warp) fields.set("warp_to_start", "true");
  for (const [name, value] of flags) fields.set(name, value);
  if (route === "trap") fields.set("route", route);
  if (step !== null) fields.set("step", `${step}`);
  return `#${fields}`;
}

/**
 * @param {State} state
 * @param {string} want
 * @returns {Question}
 */
function questionOf({ recipe, seed, graph, warp, flags }, want) {
  const subject = graph === null ? { recipe, seed } : { graph, warp };
  return { want, ...subject, flags: Object.fromEntries(flags) };
}

/**
 * One word for a POSIX shell.
 * @param {string} text
 */
function shellWord(text) {
  return /^[\w.,:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * @param {State} state
 * @param {Control[]} controls
 */
function commandLine({ recipe, seed, graph, warp, flags }, controls) {
  if (graph !== null) return `warren solve graph.json${warp ? " --warp-to-start" : ""}`;
  /** @type {(flag: string, value: string) => string} */
  const pair = (flag, value) => `--${flag}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
  const words = ["warren generate", recipe, pair("seed", seed)];
  for (const { name, kind } of controls) {
    const value = flags.get(name);
    const flag = name.replaceAll("_", "-");
    if (value === undefined) continue;
    words.push(kind === "switch" ? `--${value === "true" ? "" : "no-"}${flag}` : pair(flag, value));
  }
  return `${words.join(" ")} -o dungeon.svg`;
}
