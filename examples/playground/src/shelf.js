// The projects, in the browser's database. A graph or a file is stored once, however many steps hold it.
import { openDB } from "idb";
import { Project } from "./project.js";

/** @import { IDBPDatabase } from "idb" */
/** @import { OwnFile, Work } from "./work.js" */
/** @typedef {Omit<Work, "graph" | "files"> & {graph: number, files: number[]}} Step */
/** @typedef {{id: string, name: string, time: number}} Entry */

/** @type {Promise<IDBPDatabase> | undefined} */
let opening;

export async function database() {
  return (opening ??= openDB("warren-playground", 1, {
    upgrade(made) {
      for (const name of ["entries", "steps", "parts"]) made.createObjectStore(name);
    },
  }));
}

/** @param {"readonly" | "readwrite"} mode */
async function begin(mode) {
  const all = (await database()).transaction(["entries", "steps", "parts"], /** @type {"readwrite"} */ (mode));
  // Whoever waits for it hears of a failure.
  all.done.catch(() => {});
  return { all, entries: all.objectStore("entries"), steps: all.objectStore("steps"), parts: all.objectStore("parts") };
}

/** @param {string} id */
const partsOf = (id) => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** @returns {Promise<Entry[]>} The latest first. */
export async function list() {
  return (await (await database()).getAll("entries")).sort((a, b) => b.time - a.time);
}

/** @param {string} id */
export async function load(id) {
  const { entries, steps, parts } = await begin("readonly");
  const [entry, stored, values] = await Promise.all([entries.get(id), steps.get(id), parts.getAll(partsOf(id))]);
  if (!entry) return null;
  const byKey = new Map(/** @type {[number, any][]} */ (values));
  const whole = (/** @type {Step} */ step) => ({ ...step, graph: byKey.get(step.graph), files: step.files.map((key) => byKey.get(key)) });
  const project = new Project(entry.name, stored.map(whole));
  return Object.assign(project, { id, at: entry.at, revision: entry.revision, parts: new Map([...byKey].map(([key, part]) => [part, key])) });
}

/**
 * All of it or none. It throws if the browser refuses.
 * @param {Project} project
 * @returns {Promise<boolean>} False, with nothing written, if another tab has changed or removed the stored copy.
 */
export async function save(project) {
  const { all, entries, steps, parts } = await begin("readwrite");
  if (((await entries.get(project.id))?.revision ?? 0) !== project.revision) return false;
  const { id, name, at, edits } = project;
  const revision = project.revision + (project.changed ? 1 : 0);
  /** @type {Project["parts"]} */
  const keys = new Map();
  /** @type {Promise<unknown>[]} */
  const writes = [];
  let last = Math.max(0, ...project.parts.values());
  /** @param {string | OwnFile} part */
  const keyOf = (part) => {
    let key = keys.get(part) ?? project.parts.get(part);
    if (key === undefined) writes.push(parts.put([(key = ++last), part], [id, key]));
    keys.set(part, key);
    return key;
  };
  try {
    writes.push(steps.put(project.steps.map((work) => ({ ...work, graph: keyOf(work.graph), files: work.files.map(keyOf) })), id));
    for (const [part, key] of project.parts) if (!keys.has(part)) writes.push(parts.delete([id, key]));
    writes.push(entries.put({ id, name, at, revision, time: Date.now() }, id));
    all.commit();
  } catch (error) {
    Promise.allSettled(writes);
    all.abort();
    throw error;
  }
  await Promise.all([all.done, ...writes]);
  Object.assign(project, { revision, kept: edits, parts: keys });
  return true;
}

/** @param {string} id */
export async function remove(id) {
  const { all, entries, steps, parts } = await begin("readwrite");
  await Promise.all([entries.delete(id), steps.delete(id), parts.delete(partsOf(id)), all.done]);
}
