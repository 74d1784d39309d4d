// What the stage is to show of the work, and all that it is made from.
import { figuresKey } from "./figures.js";
import { baseOf, folderOf, isMap, isMapping, namedIn, wholeOf } from "./paths.js";
import { graphFile, recipeOf, recipeUses, serving } from "./work.js";

/** @import { Art, Job, View } from "./protocol.js" */
/** @import { OwnFile, Work } from "./work.js" */

/**
 * The file that has a use and that leads to this one, or null if there is none.
 * @param {OwnFile[]} files
 * @param {OwnFile} file
 */
export function userOf(files, file) {
  const reached = new Set([file]);
  for (const each of reached) {
    if (each.use !== "other") return each;
    const folder = folderOf(each.name);
    const reads = isMapping(each) || /\.(world|tiled-project)$/.test(each.name)
      ? (/** @type {OwnFile} */ other) => isMap(other) && other.name.startsWith(folder)
      : (/** @type {OwnFile} */ other) => namedIn(other).some((path) => path === each.name);
    const folders = files.filter((other) => other.use === "config" && folder && other.text.includes(`"${folder.slice(folderOf(other.name).length, -1)}"`));
    for (const other of [...files.filter(reads), ...folders]) reached.add(other);
  }
  return null;
}

/**
 * Under Files, the stage is about the file that is open.
 * @param {Work} work
 * @returns {{level: string | null, maps: string | null, idle: string}} `idle` says why there is nothing to show.
 */
export function subjectOf(work) {
  const file = work.mode === "files" ? work.files.find(({ name }) => name === work.file) : undefined;
  if (!file) return { level: null, maps: null, idle: "" };
  const user = userOf(work.files, file);
  if (!user) return { level: null, maps: null, idle: `Nothing uses ${file.name}. Its menu says what it is to serve as.` };
  const together = isMapping(file) || file.name.endsWith(".world");
  const maps = !isMap(user) ? null : together ? wholeOf(work.files, folderOf(user.name)) : user.name;
  if (user.use === "level") return { level: maps ?? user.name, maps, idle: "" };
  const serves = !recipeUses.includes(user.use) || user.recipes.includes(recipeOf(work));
  return { level: null, maps, idle: serves ? "" : `${recipeOf(work)} does not use ${user.name}.` };
}

/**
 * @param {Work} work
 * @returns {Job}
 */
export function jobOf(work) {
  const { level, maps } = subjectOf(work);
  const files = Object.fromEntries(work.files.filter(({ bytes }) => !bytes).map(({ name, text }) => [name, text]));
  const { templates, themes, ...settings } = work.flags[recipeOf(work)] ?? {};
  /** @type {(use: "templates" | "themes", builtIn: string | undefined) => string[]} */
  const list = (use, builtIn) => [...serving(work, use).map(({ name }) => name), ...(builtIn?.split("\n") ?? [])];
  for (const { name, use } of [...serving(work, "mask"), ...serving(work, "pattern_file")]) settings[use] = name;
  const [config] = serving(work, "config");
  // A config names files from its own folder.
  const folder = folderOf(config?.name ?? "");
  for (const name of folder ? Object.keys(files) : []) {
    if (name.startsWith(folder)) files[name.slice(folder.length)] = files[name];
  }
  const open = level ?? (work.drawn ? graphFile : null);
  if (!level && work.drawn) {
    settings.graph = graphFile;
    files[graphFile] = work.graph;
  }
  const lists = { templates: list("templates", templates), themes: list("themes", themes) };
  const make = { recipe: recipeOf(work), config: config?.name ?? null, settings, lists, seed: work.seed };
  const figures = work.flags[figuresKey(work, level)] ?? {};
  return { files, open, maps, make, figures, look: work.look, warp: work.warp && open !== null, atlas: serving(work, "atlas")[0]?.name ?? null };
}

/**
 * @param {Work} work
 * @returns {Art}
 */
export function artOf(work) {
  return {
    kit: serving(work, "kit")[0]?.name ?? null,
    files: Object.fromEntries(work.files.flatMap(({ name, bytes }) => (bytes ? [[name, bytes]] : []))),
  };
}

/**
 * What is on the stage, in words.
 * @param {Work} work
 * @param {View | null} view
 */
export function captionOf(work, view) {
  const { level } = subjectOf(work);
  const figures = Object.entries(view?.side?.given ?? {}).map(([name, value]) => `${name.replace("_", " ")} ${value}`).join(", ");
  const by = figures && `, judged by ${figures}`;
  if (level) return (level === "." ? "your maps" : level) + by;
  const names = recipeUses.flatMap((use) => serving(work, use)).map(({ name }) => baseOf(name));
  const listed = names.length > 3 ? `${names.slice(0, 2).join(", ")} and ${names.length - 2} more files` : names.join(", ");
  return `${work.drawn ? "your graph" : work.recipe}${listed && ` with ${listed}`}${by}`;
}
