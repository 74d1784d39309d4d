// The designer's work as one plain value.

/** @import { Catalogue } from "warren-dungeons" */

/** @typedef {"templates" | "themes" | "mask" | "pattern_file" | "config" | "level" | "kit" | "atlas" | "other"} Use */
/** @typedef {Record<string, string>} Flags Values that are not the default, as a command line spells them. */

/**
 * @typedef {object} OwnFile
 * @property {string} name A path.
 * @property {string} text Empty for an image or a mesh.
 * @property {Uint8Array} [bytes] Of an image or a mesh.
 * @property {Use} use One that is "other" serves only the files that name it.
 * @property {string[]} recipes Those that it serves, if its use is one of `recipeUses`.
 */

/**
 * @typedef {object} Look Where the designer is looking. To change it is no edit.
 * @property {"generate" | "graph" | "files"} mode
 * @property {boolean} drawn Whether the dungeon is the graph's. Files keeps that from the mode before it.
 * @property {string} view
 * @property {string} file The name of the one being edited.
 * @property {"solution" | "trap" | null} route Null for the trap, if there is one.
 * @property {number | null} step How many steps have been taken; null when not stepping.
 */

/**
 * @typedef {object} Content
 * @property {string} recipe
 * @property {string} seed
 * @property {Record<string, Flags>} flags By recipe.
 * @property {Flags} look The picture's options.
 * @property {string} graph
 * @property {boolean} warp
 * @property {OwnFile[]} files
 */

/** @typedef {Look & Content} Work It is never changed in place, so an old one serves for undo. */

export const graphFile = "graph.json";

/** @type {Use[]} */
export const recipeUses = ["templates", "themes", "mask", "pattern_file", "config"];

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
  mode: "generate", drawn: false, view: "diagram", file: "", route: null, step: null,
  recipe: "temple", seed: "7", flags: {}, look: {}, graph: sampleGraph, warp: false, files: [],
};

/** @type {(work: Work) => Look} */
export const lookOf = ({ mode, drawn, view, file, route, step }) => ({ mode, drawn, view, file, route, step });

/** @param {Work} work */
export const recipeOf = (work) => (work.drawn ? "flow" : work.recipe);

/**
 * @param {Work} work
 * @param {Catalogue} catalogue
 */
export function optionsOf(work, catalogue) {
  return catalogue.recipes.find(({ name }) => name === recipeOf(work))?.options ?? [];
}

/**
 * The files that have been put to this use, for the recipe in view.
 * @param {Work} work
 * @param {Use} use
 */
export function serving(work, use) {
  return work.files.filter((file) => file.use === use && (!recipeUses.includes(use) || file.recipes.includes(recipeOf(work))));
}

/**
 * With this file in place of the one of that name. Any other that held a use for only one gives it up.
 * @param {OwnFile[]} files
 * @param {OwnFile} file
 */
export function placing(files, file, name = file.name) {
  const placed = files.map((each) => {
    if (each.name === name) return file;
    if (each.use !== file.use) return each;
    if (each.use === "kit" || each.use === "atlas") return { ...each, use: /** @type {Use} */ ("other") };
    const left = ["mask", "pattern_file", "config"].includes(each.use) ? each.recipes.filter((recipe) => !file.recipes.includes(recipe)) : each.recipes;
    return left.length === each.recipes.length ? each : { ...each, recipes: left };
  });
  return placed.includes(file) ? placed : [...placed, file];
}

/**
 * Whether two plain values are equal. Bytes go by identity.
 * @type {(a: any, b: any) => boolean}
 */
export function same(a, b) {
  if (a === b) return true;
  if (!a || !b || typeof a !== "object" || typeof b !== "object" || a instanceof Uint8Array) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && same(a[key], b[key]));
}
