// The project's files: what each serves as, and its text.
import { button, byId, fieldById, make } from "./dom.js";
import { putting } from "./dropping.js";
import { Editor } from "./editor.js";
import { chores } from "./engine.js";
import { figuresKey } from "./figures.js";
import { jobOf, userOf } from "./job.js";
import { folderOf, isMap, isMapping, mappingFile, wholeOf } from "./paths.js";
import { writeSample } from "./samples.js";
import { placing, recipeOf, recipeUses, same } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Store } from "./store.js" */
/** @import { OwnFile, Use } from "./work.js" */

const nouns = { templates: "rooms", themes: "themes", mask: "mask", pattern_file: "patterns", config: "config", level: "level", kit: "kit", atlas: "atlas", other: "" };

/** @param {OwnFile} file */
const roleOf = (file) => (isMapping(file) ? "mapping" : nouns[file.use] + (recipeUses.includes(file.use) ? ` of ${file.recipes.join(", ") || "nothing"}` : ""));

/** @param {OwnFile} config */
const recipeIn = ({ text }) => /"recipe"\s*:\s*"(\w+)"/.exec(text)?.[1];

export class FilesPanel {
  #store;
  #catalogue;
  #editor;
  /** @type {unknown} */ #listed = null;
  /** The open file's, as the typing of another began. */ #oldName = "";

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.#editor = new Editor(byId("file-text"), "The file's text", (text) => this.#update({ text }, `file ${store.work.file}`));
    for (const kind of /** @type {const} */ (["templates", "themes", "mask", "config", "sketch"])) {
      const write = () => writeSample(store, catalogue, kind, kind === "mask" ? "delve" : undefined);
      byId("new-files").append(button(kind, write, { id: `new-${kind}`, ariaLabel: `New ${kind}` }));
    }
    byId("new-files").append(button("mapping", () => this.#draft(), { id: "new-mapping", ariaLabel: "New mapping" }));
    const [name, use] = ["file-name", "file-use"].map(fieldById);
    use.oninput = () => this.#putTo(/** @type {Use} */ (use.value));
    byId("use-here").onclick = () => this.#putTo(/** @type {Use} */ (use.value));
    name.onfocus = () => (this.#oldName = store.work.file);
    name.oninput = () => this.#rename(name.value.trim());
    name.onblur = () => (name.value = store.work.file);
    byId("file-remove").onclick = () => {
      const files = store.work.files.filter((file) => file.name !== store.work.file);
      store.edit({ files, file: files.at(-1)?.name ?? "" });
    };
  }

  get #current() {
    return this.#store.work.files.find(({ name }) => name === this.#store.work.file);
  }

  /** Those whose use the menu sets: for a mapping, the maps beside it. */
  get #chosen() {
    const current = this.#current;
    if (!current || !isMapping(current)) return current ? [current] : [];
    return this.#store.work.files.filter((file) => isMap(file) && folderOf(file.name) === folderOf(current.name));
  }

  /** @param {boolean} restored */
  showWork(restored) {
    const { work } = this.#store;
    if (work.mode !== "files") return;
    const current = this.#current;
    this.#showList();
    byId("file").hidden = !current;
    if (!current) return;
    if (restored || document.activeElement !== byId("file-name")) fieldById("file-name").value = current.name;
    const [first = current] = this.#chosen;
    fieldById("file-use").value = first.use;
    fieldById("file-use").disabled = Boolean(current.bytes) || this.#chosen.length === 0;
    byId("use-label").textContent = isMapping(current) ? "Its maps serve as" : "It serves as";
    const able = first.use === "config" || this.#catalogue.recipes.some(({ name, options }) => name === recipeOf(work) && options.some((each) => each.name === first.use));
    Object.assign(byId("use-here"), { hidden: !able || first.recipes.includes(recipeOf(work)), textContent: `Use in ${recipeOf(work)}` });
    const user = current.use === "other" && !isMapping(current) && userOf(work.files, current);
    byId("file-user").textContent = user ? `It is read for ${user.name}.` : "";
    byId("file-text").hidden = Boolean(current.bytes);
    this.#editor.show(current.text, /\.(jsonc?|t[ms]?j|ldtkl?|world)$/i.test(current.name), `${this.#store.project.id} ${current.name}`);
  }

  /**
   * @param {string} error
   * @returns {(() => void) | null} What goes to its place, if it has one in any file.
   */
  showError(error) {
    const current = this.#store.work.mode === "files" ? this.#current : undefined;
    const named = this.#store.work.files.find(({ name }) => error.startsWith(`${name}:`));
    const here = current && this.#editor.markError(error, !named && current.use === "config" ? "" : `${current.name}:`);
    if (!named && !here) return null;
    return () => {
      this.#store.look({ mode: "files", file: (named ?? current)?.name });
      (named ? this.#editor.markError(error, `${named.name}:`) : here)?.();
    };
  }

  /** Images and meshes come last. */
  #showList() {
    const { files, file: open } = this.#store.work;
    const list = byId("file-list");
    const rank = (/** @type {OwnFile} */ file) => (isMapping(file) ? 0 : file.use !== "other" ? 1 : file.bytes ? 3 : 2);
    const listed = files.toSorted((a, b) => rank(a) - rank(b)).map((file) => [file.name, roleOf(file)]);
    if (!same(listed, this.#listed)) {
      this.#listed = listed;
      list.replaceChildren(...listed.map(([name, role]) => make("li", {},
        make("button", { value: name, onclick: () => this.#store.look({ file: name }) }, make("span", {}, make("bdi", {}, name)), make("small", {}, role)))));
    }
    for (const each of list.querySelectorAll("button")) each.ariaPressed = `${each.value === open}`;
  }

  /**
   * @param {Partial<OwnFile>} change
   * @param {string} field
   */
  #update(change, field) {
    const { files, file: name } = this.#store.work;
    const file = this.#current && { ...this.#current, ...change };
    if (!file) return;
    const work = { ...this.#store.work, files: placing(files, file, name), file: file.name };
    const { [figuresKey(work, name)]: figures, ...flags } = work.flags;
    if (figures) work.flags = { ...flags, [figuresKey(work, file.name)]: figures };
    // A config goes to the recipe that it names.
    const named = file.use === "config" && this.#catalogue.recipes.find((each) => each.name === recipeIn(file))?.name;
    this.#store.edit(named && named !== recipeIn(this.#current ?? file) ? putting(work, this.#catalogue, file, named) : work, field);
  }

  /** @param {string} typed */
  #rename(typed) {
    const { files, file } = this.#store.work;
    const taken = typed !== file && files.some(({ name }) => name === typed);
    const name = taken || !typed ? this.#oldName : typed;
    this.#store.onnotice(taken ? `Another file is called ${typed}, so this one is still ${name}.` : "");
    if (name !== file) this.#update({ name }, "file name");
  }

  /** @param {Use} use */
  #putTo(use) {
    const { work } = this.#store;
    /** @param {OwnFile} file */
    const wanted = (file) => (file.use === use ? undefined : use === "config" ? recipeIn(file) : isMap(file) ? "flow" : undefined);
    this.#store.edit(this.#chosen.reduce((sofar, file) =>
      putting(sofar, this.#catalogue, { ...file, use, recipes: file.use === use ? file.recipes : [] }, wanted(file)), work));
  }

  /** For the open map's folder, or else the first map's. */
  async #draft() {
    const store = this.#store;
    const { project } = store;
    const map = [this.#current, ...store.work.files].find((file) => file && isMap(file));
    if (!map) return store.onnotice("A mapping is for the maps of Tiled or LDtk. Open those first.");
    const name = folderOf(map.name) + mappingFile;
    const has = () => store.work.files.some((file) => file.name === name);
    try {
      const text = has() ? "" : await chores.ask("draft", jobOf(store.work), wholeOf(store.work.files, folderOf(name)));
      if (project !== store.project || text === null) return;
      if (has()) store.look({ file: name, view: "reading" });
      else store.edit({ files: placing(store.work.files, { name, text, use: "other", recipes: [] }), file: name, view: "reading" });
    } catch (error) {
      store.onnotice(`No mapping was drafted: ${/** @type {Error} */ (error).message}`);
    }
  }
}
