// Keeps the work in the browser's history, so that Back undoes and a reload loses nothing.
import { firstWork, fragmentOf, readFragment } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Work } from "./work.js" */

/** Milliseconds. Browsers limit how often history may change, and a slider would pass that. */
const gap = 350;
/** Changes to one field within this time are undone together. */
const pause = 1200;
const storageKey = "warren-playground-1";

export class Store {
  /** @type {Work} */ work = firstWork;
  /** @type {(restored: boolean) => void} */ onchange = () => {};
  /** @type {(text: string) => void} */ onnotice = () => {};

  #catalogue;
  #depth = 0;
  #deepest = 0;
  #unsaved = false;
  #timer = 0;
  #last = { field: "", time: 0 };

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    addEventListener("popstate", () => this.restore());
    addEventListener("beforeunload", () => this.#save());
    addEventListener("visibilitychange", () => this.#save());
  }

  get canUndo() {
    return this.#depth > 0;
  }
  get canRedo() {
    return this.#depth < this.#deepest;
  }

  undo() {
    this.#save();
    if (this.canUndo) history.back();
  }
  redo() {
    if (this.canRedo) history.forward();
  }

  /** From this entry of history; or from a link, laid over the work of the last visit. */
  restore() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#last.field = "";
    this.#unsaved = !history.state;
    if (history.state) {
      ({ work: this.work, depth: this.#depth } = history.state);
      this.#deepest = Math.max(this.#deepest, this.#depth);
      this.onnotice("");
    } else {
      if (this.work === firstWork) this.work = { ...firstWork, ...this.#lastVisit() };
      else this.#deepest = ++this.#depth;
      const { work, notice } = location.hash.length > 1 ? readFragment(this.work, location.hash, this.#catalogue) : { work: this.work, notice: "" };
      this.work = work;
      this.onnotice(notice);
      this.#save();
    }
    this.onchange(true);
  }

  /**
   * A change that can be undone. It ends any stepping.
   * @param {Partial<Work>} change
   * @param {string} field What is being typed in or dragged, if anything.
   */
  edit(change, field = "") {
    const continues = field !== "" && field === this.#last.field && performance.now() - this.#last.time < pause;
    this.#last = { field, time: performance.now() };
    if (!continues) {
      this.#save();
      this.#deepest = ++this.#depth;
    }
    this.work = { ...this.work, route: null, step: null, ...change };
    if (continues) this.#saveSoon();
    else this.#write("pushState");
    this.onchange(false);
  }

  /**
   * A change of view, which is kept but not undone by itself.
   * @param {Partial<Work>} change
   */
  look(change) {
    this.work = { ...this.work, ...change };
    this.#saveSoon();
    this.onchange(false);
  }

  #saveSoon() {
    this.#unsaved = true;
    this.#timer ||= window.setTimeout(() => this.#save(), gap);
  }

  #save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    if (this.#unsaved) this.#write("replaceState");
  }

  /** @param {"pushState" | "replaceState"} how */
  #write(how) {
    this.#unsaved = false;
    try {
      history[how]({ work: this.work, depth: this.#depth }, "", fragmentOf(this.work));
    } catch {
      this.onnotice("The browser could not keep this change, so a reload would lose it. Save the config.");
    }
    try {
      localStorage.setItem(storageKey, JSON.stringify(this.work));
    } catch {
      this.onnotice("The browser will not keep this work once the tab is closed. Save the config.");
    }
  }

  /** @returns {Partial<Work>} */
  #lastVisit() {
    try {
      return JSON.parse(localStorage.getItem(storageKey) ?? "{}");
    } catch {
      return {};
    }
  }
}
