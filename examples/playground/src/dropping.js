// Files that are chosen, or dropped anywhere on the page, alone or in folders.
import { byId, fieldById } from "./dom.js";
import { chores } from "./engine.js";
import { isMap, isMapping } from "./paths.js";
import { firstWork, placing, recipeOf, recipeUses } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Sorted } from "./protocol.js" */
/** @import { Store } from "./store.js" */
/** @import { OwnFile, Work } from "./work.js" */
/** @typedef {[path: string, file: File]} Found */

const most = { text: 12e6, art: 100e6, files: 5000 };
const isArt = /\.(png|jpe?g|bmp|gif|webp|glb|gltf|bin)$/i;
const isText = /\.(txt|jsonc?|t[ms][xj]|t[xj]|ldtkl?|world|tiled-project)$/i;
const isSkipped = /^(\.|node_modules$|backups$)/;

/**
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function gather(entry, found) {
  if (entry.isFile) {
    found.push([entry.fullPath.slice(1), await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail))]);
  } else if (!isSkipped.test(entry.name)) {
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    while (found.length <= most.files) {
      /** @type {FileSystemEntry[]} */
      const some = await new Promise((done, fail) => reader.readEntries(done, fail));
      if (some.length === 0) return;
      for (const each of some) await gather(each, found);
    }
  }
}

/**
 * The same for Chromium, which reads no entry for a page that is a file.
 * @param {any} handle A FileSystemHandle.
 * @param {Found[]} found
 */
async function gatherHandle(handle, found, folder = "") {
  if (handle.kind === "file") found.push([folder + handle.name, await handle.getFile()]);
  else if (!isSkipped.test(handle.name)) {
    for await (const each of handle.values()) if (found.length <= most.files) await gatherHandle(each, found, `${folder}${handle.name}/`);
  }
}

/** @param {string[]} names */
const some = (names) => (names.length > 3 ? `${names.slice(0, 3).join(", ")} and ${names.length - 3} more` : names.join(", "));

/**
 * With the file put to its use, and a recipe in view that can take it.
 * @param {Work} work
 * @param {Catalogue} catalogue
 * @param {OwnFile} file
 * @returns {Work}
 */
export function putting(work, catalogue, file, wanted = recipeOf(work)) {
  if (!recipeUses.includes(file.use)) return { ...work, files: placing(work.files, { ...file, recipes: [] }) };
  const able = catalogue.recipes.filter(({ options }) => file.use === "config" || options.some(({ name }) => name === file.use));
  const recipe = (able.find(({ name }) => name === wanted) ?? able.find(({ name }) => name === recipeOf(work)) ?? able[0]).name;
  const files = placing(work.files, { ...file, recipes: file.use === "config" ? [recipe] : [...new Set([...file.recipes, recipe])] });
  return recipe === recipeOf(work) ? { ...work, files } : { ...work, files, recipe, drawn: false };
}

export class Dropping {
  #store;
  #catalogue;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    for (const kind of ["files", "folder"]) {
      const chooser = fieldById(kind === "files" ? "chooser" : "folder-chooser");
      byId(`choose-${kind}`).onclick = () => chooser.click();
      chooser.onchange = () => this.#take(async () => [...(chooser.files ?? [])].map((file) => [file.webkitRelativePath || file.name, file])).then(() => (chooser.value = ""));
    }
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
      if (items.length === 0) return;
      event.preventDefault();
      // None of these can be asked for once the event is over.
      const dropped = items.map((item) => {
        const entry = item.webkitGetAsEntry();
        return { entry, file: item.getAsFile(), handle: entry?.isDirectory && Reflect.get(item, "getAsFileSystemHandle")?.call(item) };
      });
      this.#take(async () => {
        /** @type {Found[]} */
        const found = [];
        const refuse = () => Promise.reject(new Error("this browser cannot read a dropped folder here; use Open folder, under Files"));
        for (const { entry, file, handle } of dropped) {
          if (entry?.isDirectory) await (handle ? gatherHandle(await handle, found) : gather(entry, found)).catch(refuse);
          else if (file) found.push([file.name, file]);
        }
        return found;
      });
    });
  }

  /** @param {() => Promise<Found[]>} find */
  async #take(find) {
    const store = this.#store;
    byId("reading-files").hidden = false;
    try {
      const { come, left } = await this.#read(await find());
      let held;
      let sorted;
      // The files may be edited while these are sorted.
      for (let tries = 0; tries < 5 && held !== store.work.files; ++tries) sorted = await chores.ask("sort", (held = store.work.files), come);
      if (!sorted || held !== store.work.files) throw new Error("the project kept changing");
      const notes = [
        left.length > 0 ? `Left out ${some(left)}: Warren reads no such file.` : "",
        sorted.unnamed.length > 0 ? `Left out ${some(sorted.unnamed)}: no map, tileset or mesh here names such an image.` : "",
        sorted.fresh.length > 0 || sorted.graph !== null ? this.#add(sorted) : left.length + sorted.unnamed.length === 0 ? "There was no file in it." : "",
      ];
      store.onnotice(notes.filter(Boolean).join(" "));
    } catch (error) {
      store.onnotice(`Nothing was opened: ${/** @type {Error} */ (error).message}.`);
    }
    byId("reading-files").hidden = true;
  }

  /** @param {Found[]} found */
  async #read(found) {
    if (found.length > most.files) throw new Error(`the page takes at most ${most.files} files at once; choose a smaller folder`);
    const wanted = found.filter(([path]) => isArt.test(path) || isText.test(path) || !/[./]/.test(path)).sort(([a], [b]) => (a < b ? -1 : 1));
    const held = this.#store.work.files.filter(({ name }) => !wanted.some(([path]) => path === name));
    for (const kind of /** @type {const} */ (["text", "art"])) {
      const sizes = [...wanted.filter(([path]) => isArt.test(path) === (kind === "art")).map(([, { size }]) => size),
        ...held.map(({ text, bytes }) => (kind === "art" ? bytes?.length ?? 0 : text.length))];
      if (sizes.reduce((sum, size) => sum + size, 0) > most[kind]) throw new Error(`a project holds at most ${most[kind] / 1e6} MB of ${kind}; use the command line`);
    }
    /** @type {OwnFile[]} */
    const come = await Promise.all(wanted.map(async ([name, file]) => ({
      name, use: /** @type {const} */ ("other"), recipes: [],
      ...(isArt.test(name) ? { text: "", bytes: new Uint8Array(await file.arrayBuffer()) } : { text: await file.text() }),
    })));
    return { come, left: found.filter((each) => !wanted.includes(each)).map(([path]) => path) };
  }

  /**
   * If that would change what the project holds already, it goes on in a copy.
   * @param {Sorted} sorted
   * @returns {string} What to say of it.
   */
  #add({ files, fresh, graph, configs }) {
    const store = this.#store;
    const before = store.work;
    const held = new Map(before.files.map((file) => [file.name, file]));
    // Those that have not changed stay the same objects, which are stored already.
    /** @type {Work} */
    let work = { ...before, files: files.map((file) => (fresh.includes(file.name) ? file : held.get(file.name) ?? file)) };
    const come = files.filter(({ name }) => fresh.includes(name));
    const replaced = come.filter(({ name, text, bytes }) => {
      const old = held.get(name);
      return old && (old.text !== text || old.bytes?.length !== bytes?.length || old.bytes?.some((byte, index) => byte !== bytes?.[index]));
    }).map(({ name }) => name);
    if (graph !== null && before.graph !== graph && before.graph !== firstWork.graph) replaced.push("the graph");
    if (graph !== null) work = { ...work, graph, drawn: true };
    for (const file of come.filter(({ use }) => use === "config")) {
      const { recipe, seed = work.seed } = configs[file.name] ?? { recipe: recipeOf(work) };
      work = putting(work, this.#catalogue, file, recipe);
      if (Object.keys(work.flags[recipe] ?? {}).length > 0) replaced.push(`your options for ${recipe}`);
      work = { ...work, seed, flags: { ...work.flags, [recipe]: {} } };
    }
    for (const file of come.filter(({ use }) => use !== "config")) {
      work = putting(work, this.#catalogue, file, file.recipes.includes(recipeOf(work)) ? recipeOf(work) : file.recipes[0] ?? (isMap(file) ? "flow" : recipeOf(work)));
    }
    const mapping = come.find(isMapping);
    const open = mapping ?? come.find(({ use }) => use === "config") ?? come.find(({ use }) => use !== "other" && use !== "atlas")
      ?? (held.has(work.file) && work.mode === "files" && come.every(({ name }) => !/\.(json|txt)$/i.test(name)) ? undefined : come[0]);
    if (graph !== null) work.mode = "graph";
    else work = { ...work, mode: "files", file: open?.name ?? work.file };
    work.view = mapping ? "reading" : come.some(({ use }) => use === "kit") ? "scene" : work.view;
    const { name } = store.project;
    if (replaced.length > 0) store.copy();
    else if (store.standing === "Draft" && open && /^[^.].*\//.test(open.name)) store.project.name = open.name.split("/")[0];
    store.edit(work);
    return replaced.length > 0 ? `That takes the place of ${some(replaced)}, so this is a copy. "${name}" is as it was, under Projects.` : "";
  }
}
