// What can be taken away: files, a command line and C++.
import { commandOf, stemOf } from "./command.js";
import { button, byId, fieldById, make, scriptOf } from "./dom.js";
import { chores } from "./engine.js";
import { artOf, jobOf } from "./job.js";
import { graphFile, serving } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { View } from "./protocol.js" */
/** @import { Store } from "./store.js" */

/** Characters that are shown. All of a longer text is copied. */
const mostShown = 20_000;

/** Milliseconds between downloads. Chromium drops all but the first ten of a second, and says nothing. */
const spacing = 200;
let lastSave = Promise.resolve();

/** @type {(content: BlobPart, download: string, type?: string) => void} */
function save(content, download, type = "application/json") {
  const href = URL.createObjectURL(new Blob([content], { type }));
  lastSave = lastSave.then(() => {
    make("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    return new Promise((done) => setTimeout(done, spacing));
  });
}

export class Outputs {
  /** @type {View | null} */ #view = null;
  #store;
  #catalogue;
  #pending = 0;
  /** @type {Record<string, string>} */ #texts = {};

  /**
   * @param {Store} store
   * @param {Catalogue} catalogue
   */
  constructor(store, catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    for (const { name, extension, media_type, kind } of [...catalogue.formats, { name: "glb", extension: ".glb", media_type: "model/gltf-binary", kind: "scene" }]) {
      const download = () => {
        this.#download(name, stemOf(store.work) + extension, media_type);
        if (kind === "tiled" && serving(store.work, "atlas").length === 0) this.#download("tileset", catalogue.tileset, "image/png");
      };
      byId("formats").append(button(name, download, { value: name }));
    }
    byId("save-config").onclick = () => this.#download("config", `${stemOf(store.work)}.config.json`, "application/json");
    byId("save-graph").onclick = () => save(store.work.graph, graphFile);
    for (const id of ["command", "source"]) {
      const copy = byId(`copy-${id}`);
      copy.onclick = async () => {
        try {
          await navigator.clipboard.writeText(this.#texts[id]);
          copy.textContent = "Copied";
        } catch {
          getSelection()?.selectAllChildren(byId(id));
          copy.textContent = "Selected";
        }
      };
      copy.onblur = () => (copy.textContent = "Copy");
    }
  }

  /** @param {View | null} view Null while there is none for the present work, so that nothing stale is taken. */
  show(view) {
    this.#view = view;
    byId("report").textContent = view?.report?.text ?? "";
    fieldById("save-config").disabled = !view?.source;
    for (const format of byId("formats").querySelectorAll("button")) format.disabled = !view?.fingerprint || (format.value === "glb" && view.side !== null);
    const [[atlas], [kit]] = [serving(this.#store.work, "atlas"), serving(this.#store.work, "kit")];
    byId("own-art").textContent = [atlas && `TMX, TMJ and LDtk use ${atlas.name}.`, kit && `GLB uses ${kit.name}.`].filter(Boolean).join(" ");
    this.showCommand();
  }

  /** It writes what is in view. */
  showCommand() {
    const view = this.#view;
    const command = view?.fingerprint ? commandOf(this.#store.work, this.#catalogue, view) : "";
    if (command === this.#texts.command) return;
    // The C++ would make the level with its own figures.
    this.#texts = { command, source: view && Object.keys(view.side?.given ?? {}).length === 0 ? view.source : "" };
    for (const [id, text] of Object.entries(this.#texts)) {
      byId(id).textContent = text.length > mostShown ? `${text.slice(0, mostShown)}\n...` : text;
      Object.assign(byId(`copy-${id}`), { disabled: !text, textContent: "Copy" });
    }
    byId("needs-config").hidden = !command.includes(" generate --config");
  }

  /** @type {(format: string, name: string, type: string) => Promise<void>} */
  #download = async (format, name, type) => {
    /** @param {number} more */
    const count = (more) => {
      this.#pending += more;
      byId("saving").textContent = this.#pending === 0 ? "" : `Making ${this.#pending} file${this.#pending > 1 ? "s" : ""}\u2026`;
    };
    count(1);
    try {
      const { work } = this.#store;
      const job = { ...jobOf(work), look: this.#view?.look ?? {} };
      const bytes = format === "glb" ? (await chores.ask("glb", job, artOf(work), scriptOf("glb")))?.bytes : await chores.ask("file", job, format);
      if (bytes) save(bytes.slice(), name, type);
    } catch (error) {
      this.#store.onnotice(`${name} was not made: ${/** @type {Error} */ (error).message}`);
    }
    count(-1);
  };
}
