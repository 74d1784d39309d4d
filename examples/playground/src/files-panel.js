// The designer's own files: written here, chosen or dropped anywhere on the page.
import { button, byId, fieldById, make } from "./dom.js";
import { Editor } from "./editor.js";
import { recipeIn } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Store } from "./store.js" */
/** @import { OwnFile, Use, Work } from "./work.js" */

const mostBytes = 6_000_000;

/** @type {Record<string, OwnFile>} */
const samples = {
  templates: { name: "rooms.txt", use: "templates", text: `spot m monster
chance w 50 water

room cistern mirror
######+######
#~w.......w~#
#w....m....w#
#...........#
+...........+
#...........#
#w...m.m...w#
#~w.......w~#
######+######
` },
  mask: { name: "mask.txt", use: "mask", text: Array.from({ length: 30 }, (_, y) =>
    Array.from({ length: 44 }, (_, x) => (Math.hypot((x - 21.5) / 22, (y - 14.5) / 15) < 1 ? "." : "#")).join("")).join("\n") },
  config: { name: "config.json", use: "config", text: '{\n  "recipe": "temple",\n  "rooms": 24,\n  "items": ["hookshot", "bombs"]\n}\n' },
  mapping: { name: "warren-mapping.json", use: "other", text: '{\n  "layers": {"walls": "wall"},\n  "tiles": {"walls": "wall"},\n  "otherwise": "floor"\n}\n' },
};

/**
 * What a file most likely is. The page shows that, and it can be changed.
 * @param {string} name
 * @param {string} text
 * @returns {Use | "graph"}
 */
function useOf(name, text) {
  if (/\.(tmx|tmj|ldtk)$/i.test(name)) return /"(start|goal)"/.test(text) ? "level" : "templates";
  if (/\.json$/i.test(name)) return /"recipe"\s*:/.test(text) && !/"floors"\s*:\s*\[/.test(text) ? "config" : /"start"\s*:/.test(text) ? "graph" : "other";
  if (/\.(tsx|tsj|tx|tj|ldtkl)$/i.test(name)) return "other";
  return /^[#.\s]+$/.test(text) ? "mask" : "templates";
}

export class FilesPanel {
  #store;
  #catalogue;
  #editor;

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.#editor = new Editor(byId("file-text"), "The file's text", (text) => this.#update({ text }, "file"));
    for (const [kind, sample] of Object.entries(samples)) {
      byId("new-files").append(button(kind, () => {
        const exists = store.work.files.some(({ name }) => name === sample.name);
        // The sample mask is of tiles, where a temple's is of screens.
        store.edit(exists ? { file: sample.name } : this.#adding(kind === "mask" ? { ...store.work, recipe: "delve" } : store.work, sample));
      }, { id: `new-${kind}`, ariaLabel: `New ${kind}` }));
    }
    const [name, use, chooser] = ["file-name", "file-use", "chooser"].map(fieldById);
    use.oninput = () => this.#update({ use: /** @type {Use} */ (use.value) });
    name.onchange = () => {
      const taken = store.work.files.some((file) => file.name === name.value);
      if (name.value && !taken) this.#update({ name: name.value });
      name.value = store.work.file;
    };
    byId("file-remove").onclick = () => {
      const files = store.work.files.filter((file) => file.name !== store.work.file);
      store.edit({ files, file: files.at(-1)?.name ?? "" });
    };
    byId("choose").onclick = () => chooser.click();
    chooser.onchange = () => this.#take([...(chooser.files ?? [])]).then(() => (chooser.value = ""));
    addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.files.length) return;
      event.preventDefault();
      this.#take([...event.dataTransfer.files]);
    });
  }

  get #current() {
    return this.#store.work.files.find(({ name }) => name === this.#store.work.file);
  }

  showWork() {
    const current = this.#current;
    const focused = byId("file-list").contains(document.activeElement);
    byId("file-list").replaceChildren(...this.#store.work.files.map(({ name }) =>
      make("li", {}, button(name, () => this.#store.look({ file: name }), { ariaPressed: `${name === current?.name}` }))));
    if (focused) /** @type {HTMLElement | null} */ (byId("file-list").querySelector("[aria-pressed=true]"))?.focus();
    byId("file").hidden = !current;
    if (!current) return;
    fieldById("file-name").value = current.name;
    fieldById("file-use").value = current.use;
    this.#editor.show(current.text, /\.(json|t[ms]?j|ldtkl?)$/i.test(current.name));
  }

  /**
   * @param {string} error
   * @returns {(() => void) | null} What goes to its place, if it has one in any file.
   */
  showError(error) {
    const current = this.#current;
    const named = this.#store.work.files.find(({ name }) => error.startsWith(`${name}:`));
    const here = this.#editor.markError(error, !named && current?.use === "config" ? "" : `${current?.name}:`);
    if (!named && !here) return null;
    return () => {
      this.#store.look({ mode: "files", file: (named ?? current)?.name });
      (named ? this.#editor.markError(error, `${named.name}:`) : here)?.();
    };
  }

  /**
   * @param {Partial<OwnFile>} change
   * @param {string} [field]
   */
  #update(change, field) {
    const { work } = this.#store;
    if (!this.#current) return;
    const file = { ...this.#current, ...change };
    const files = work.files.map((each) => (each.name === work.file ? file : each));
    this.#store.edit({ ...this.#suiting(work, file), files, file: file.name }, field);
  }

  /**
   * A recipe that takes the file.
   * @type {(work: Work, file: OwnFile) => Partial<Work>}
   */
  #suiting = (work, { use, name, text }) => {
    const { recipes } = this.#catalogue;
    if (use === "config") return { recipe: recipes.find((each) => each.name === recipeIn(text))?.name ?? work.recipe };
    const able = recipes.filter(({ options }) => options.some((option) => option.name === use)).map((each) => each.name);
    const drawn = use === "templates" && /\.(tmx|tmj|ldtk)$/i.test(name) && !work.files.some((each) => each.use === use);
    return drawn ? { recipe: "flow" } : able.length === 0 || able.includes(work.recipe) ? {} : { recipe: able[0] };
  };

  /**
   * One of the same name is replaced. A config brings its own seed and options.
   * @type {(work: Work, file: OwnFile) => Work}
   */
  #adding = (work, file) => {
    const added = { ...work, ...this.#suiting(work, file), files: [...work.files.filter(({ name }) => name !== file.name), file] };
    const seed = file.use === "config" && /"seed"\s*:\s*("(?:[^"\\]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*"|-?\d+)/.exec(file.text)?.[1];
    if (seed) added.seed = seed.startsWith('"') ? JSON.parse(seed) : seed.startsWith("-") ? `${BigInt.asUintN(64, BigInt(seed))}` : seed;
    if (file.use === "config") added.flags = { ...work.flags, [added.recipe]: {} };
    return { ...added, mode: "files", file: file.use === "other" && work.files.length > 0 && file !== samples.mapping ? work.file : file.name };
  };

  /** @param {File[]} chosen */
  async #take(chosen) {
    const held = this.#store.work.files.reduce((sum, { text }) => sum + text.length, 0);
    const texts = chosen.filter(({ type }) => !type.startsWith("image/"));
    if (texts.reduce((sum, { size }) => sum + size, held) > mostBytes) {
      return this.#store.onnotice(`The page holds at most ${mostBytes / 1e6} MB of files; use the command line.`);
    }
    const read = await Promise.all(texts.map(async (file) => ({ name: file.name, text: await file.text() })));
    let work = this.#store.work;
    for (const { name, text } of read) {
      const use = useOf(name, text);
      work = use === "graph" ? { ...work, mode: "graph", graph: text } : this.#adding(work, { name, text, use });
    }
    this.#store.edit({ ...work, step: null, route: null });
  }
}
