// The designer's work as one plain value, and what follows from it: a URL, a job and a command line.
import { parse } from "jsonc-parser";

/** @import { Catalogue, Option } from "warren-dungeons" */
/** @import { Job } from "./protocol.js" */

/** @typedef {"templates" | "mask" | "config" | "level" | "other"} Use */
/** @typedef {{name: string, text: string, use: Use}} OwnFile */
/** @typedef {Record<string, string>} Flags Values that are not the default, as a command line spells them. */

/**
 * @typedef {object} Work It is never changed in place, so an old one serves for undo.
 * @property {"generate" | "graph" | "files"} mode
 * @property {string} recipe
 * @property {string} seed
 * @property {Record<string, Flags>} flags By recipe.
 * @property {Flags} look
 * @property {string} graph
 * @property {boolean} warp
 * @property {OwnFile[]} files
 * @property {string} file The name of the one being edited.
 * @property {"solution" | "trap" | null} route Null for the trap, if there is one.
 * @property {number | null} step How many steps have been taken; null when not stepping.
 */

export const graphFile = "graph.json";

/** Three doors share two keys, and the pantry's can waste one. */
const sampleGraph = `{
  "start": "gate",
  "goals": ["throne"],
  "rooms": [
    {"id": "gate"},
    {"id": "hall", "keys": ["small"]},
    {"id": "pantry"},
    {"id": "library", "keys": ["small"]},
    {"id": "stair"},
    {"id": "vault", "items": ["boss_key"]},
    {"id": "throne"}
  ],
  "links": [
    {"from": "gate", "to": "hall"},
    {"from": "hall", "to": "pantry", "key": "small"},
    {"from": "hall", "to": "library", "key": "small"},
    {"from": "hall", "to": "stair"},
    {"from": "library", "to": "vault", "key": "small"},
    {"from": "stair", "to": "throne", "needs": ["boss_key"]}
  ]
}
`;

/** @type {Work} */
export const firstWork = {
  mode: "generate", recipe: "temple", seed: "7", flags: {}, look: {}, graph: sampleGraph, warp: false,
  files: [], file: "", route: null, step: null,
};

/** @param {Work} work */
export const recipeOf = (work) => (work.mode === "graph" ? "flow" : work.recipe);

/**
 * @param {Work} work
 * @param {Catalogue} catalogue
 */
export function optionsOf(work, catalogue) {
  return catalogue.recipes.find(({ name }) => name === recipeOf(work))?.options ?? [];
}

/**
 * What a link says, laid over the work so far. What the page does not know is left out, with a notice.
 * @param {Work} work
 * @param {string} fragment
 * @param {Catalogue} catalogue
 */
export function readFragment(work, fragment, catalogue) {
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { recipe = "zelda", seed = "7", graph, warp_to_start, route, step = "", ...rest } = fields;
  /** @type {Work} */
  const read = {
    ...work, seed, look: {}, warp: warp_to_start === "true",
    route: route === "trap" || route === "solution" ? route : null, step: /^\d+$/.test(step) ? Number(step) : null,
    ...(graph === undefined ? { mode: "generate" } : { mode: "graph", graph }),
  };
  const notices = [];
  if (!catalogue.recipes.some(({ name }) => name === recipe)) notices.push(`The link's recipe "${recipe}" is unknown.`);
  else if (graph === undefined) read.recipe = recipe;
  /** @type {Flags} */
  const flags = {};
  for (const [name, value] of Object.entries(rest)) {
    const has = (/** @type {Option[]} */ options) => options.some((each) => each.name === name && each.kind !== "file");
    if (has(catalogue.picture)) read.look[name] = value;
    else if (has(optionsOf(read, catalogue))) flags[name] = value;
    else notices.push(`The link's option "${name}" is unknown, and was left out.`);
  }
  return { work: { ...read, flags: { ...work.flags, [recipeOf(read)]: flags } }, notice: notices.join(" ") };
}

/** Characters of a graph that a link holds. */
export const mostInLink = 20_000;

/** @param {Work} work */
export function fragmentOf(work) {
  const { mode, recipe, seed, graph, warp, route, step } = work;
  if (mode === "graph" && graph.length > mostInLink) return "#";
  const fields = new URLSearchParams({ ...(mode === "graph" ? { graph } : { recipe }), seed, ...work.flags[recipeOf(work)], ...work.look });
  if (warp) fields.set("warp_to_start", "true");
  if (route) fields.set("route", route);
  if (step !== null) fields.set("step", `${step}`);
  return `#${fields}`;
}

/**
 * The recipe that a config names, if it can be told.
 * @param {string} text
 * @returns {string | undefined}
 */
export function recipeIn(text) {
  const named = text.length < 200_000 ? parse(text)?.recipe : /"recipe"\s*:\s*"(\w+)"/.exec(text)?.[1];
  return typeof named === "string" ? named : undefined;
}

/**
 * The config file that the recipe in view starts from.
 * @param {Work} work
 */
export function configOf(work) {
  const suits = (/** @type {OwnFile} */ file) => work.mode === "files" && file.name === work.file || recipeIn(file.text) === recipeOf(work);
  return work.files.findLast((file) => file.use === "config" && suits(file));
}

/**
 * @param {Work} work
 * @param {Catalogue} catalogue
 * @returns {Job}
 */
export function jobOf(work, catalogue) {
  const files = Object.fromEntries(work.files.map(({ name, text }) => [name, text]));
  const settings = { ...work.flags[recipeOf(work)] };
  /** @param {"templates" | "mask"} use */
  const named = (use) =>
    optionsOf(work, catalogue).some(({ name }) => name === use) ? work.files.filter((file) => file.use === use).map(({ name }) => name) : [];
  const templates = [...named("templates"), ...(settings.templates?.split("\n") ?? [])];
  if (templates.length > 0) settings.templates = templates.join("\n");
  for (const name of named("mask")) settings.mask = name;

  let open = work.files.find(({ name, use }) => work.mode === "files" && name === work.file && use === "level")?.name ?? null;
  if (work.mode === "graph") {
    open = settings.graph = graphFile;
    files[graphFile] = work.graph;
  }
  const config = configOf(work)?.text ?? JSON.stringify({ recipe: recipeOf(work) });
  return { files, open, make: { config, settings, seed: work.seed }, look: work.look, warp: work.warp && open !== null };
}

/**
 * What downloads are called, before their extension.
 * @param {Work} work
 */
export function stemOf(work) {
  return `${work.mode === "graph" ? "graph" : work.recipe}-${work.seed.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 30)}`;
}

/**
 * One word for a POSIX shell.
 * @param {string} text
 */
function shellWord(text) {
  return /^[\w.,:-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/**
 * It prints the fingerprint. Work that has files goes by the config that the page saves.
 * @param {Work} work
 * @param {Catalogue} catalogue
 * @param {boolean} generated Or else a level was opened.
 */
export function commandOf(work, catalogue, generated) {
  const { open, make } = jobOf(work, catalogue);
  /** @type {(name: string, value: string) => string} */
  const pair = (name, value) => `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;
  /** @type {(options: Option[], flags: Flags) => string[]} */
  const spell = (options, flags) =>
    options.flatMap(({ name, kind }) => {
      const [flag, value] = [name.replaceAll("_", "-"), flags[name]];
      if (value === undefined) return [];
      if (kind === "flag") return [`--${value === "true" ? "" : "no-"}${flag}`];
      return (kind === "files" ? value.split("\n") : [value]).map((each) => pair(flag, each));
    });
  const ownFiles = open !== null || configOf(work) || JSON.stringify(make.settings) !== JSON.stringify(work.flags[work.recipe] ?? {});
  const subject = !generated ? ["convert", shellWord(open ?? "")]
    : ownFiles ? ["generate", pair("config", `${stemOf(work)}.config.json`)]
    : ["generate", work.recipe, pair("seed", work.seed), ...spell(optionsOf(work, catalogue), make.settings)];
  return ["warren", ...subject, ...spell(catalogue.picture, work.look), "-o", shellWord(`${stemOf(work)}.svg`), "--fingerprint"].join(" ");
}
