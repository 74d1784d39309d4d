// The project that is open in this tab. A link or an example is a draft, which is stored from its first change.
import { earlierWork } from "./earlier.js";
import { linkOf, readLink } from "./link.js";
import { Project } from "./project.js";
import * as shelf from "./shelf.js";
import { firstWork, lookOf, recipeOf } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { Look, Work } from "./work.js" */

/** Milliseconds. Browsers limit how often the address may change, and a slider would pass that. */
const gap = 350;
/** Changes to one field within this time are undone together. */
const pause = 1200;
const stateKey = "warren-playground-state";

/** @param {(kept: Storage) => void} act */
function withTabStorage(act) {
  try {
    act(sessionStorage);
  } catch {
    // Storage is off, which the first save reports.
  }
}

export class Store {
  project = new Project("Untitled", [firstWork]);
  /** @type {(restored: boolean) => void} `restored` if the work came from elsewhere than the fields. */ onchange = () => {};
  /** @type {(text: string) => void} */ onnotice = () => {};
  /** When the projects change, or how they stand. */ onshelf = () => {};

  #catalogue;
  #tabs = new BroadcastChannel("warren-playground");
  /** @type {Set<Project>} Those with changes that are not stored, which outlast being closed. */ #unstored = new Set();
  /** @type {Set<Project>} */ #waiting = new Set();
  #queue = Promise.resolve();
  #transfers = 0;
  #refused = false;
  #timer = 0;
  #last = { field: "", time: 0 };

  /** @param {Catalogue} catalogue */
  constructor(catalogue) {
    this.#catalogue = catalogue;
    // Chromium drops an entry's state if its address changes during a reload, so the tab has a copy.
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (arrival?.type === "reload" && !history.state) withTabStorage((kept) => history.replaceState(JSON.parse(kept.getItem(stateKey) ?? "null"), ""));
    addEventListener("popstate", () => this.arrive());
    addEventListener("beforeunload", (event) => {
      if (this.#unstored.size > 0) event.preventDefault();
    });
    this.#tabs.onmessage = () => this.#catchUp();
    addEventListener("focus", () => this.#catchUp());
  }

  get work() {
    return this.project.work;
  }
  get canUndo() {
    return this.project.at > 0;
  }
  get canRedo() {
    return this.project.at < this.project.steps.length - 1;
  }
  /** Whether anything is on its way to storage, be it only the view or the step, or from another tab. */
  get busy() {
    return this.#transfers > 0;
  }
  get standing() {
    const unstored = this.#unstored.size > 0;
    return this.#refused && (unstored || this.project.revision === 0) ? "Not saved" : unstored ? "Saving" : this.project.revision > 0 ? "Saved" : "Draft";
  }

  /**
   * Opens the project of this entry of history; or else the link; or else the latest project.
   * @returns {Promise<boolean>} False if there was none of those.
   */
  async arrive() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const [state, link] = [history.state, location.hash];
    this.onnotice("");
    const earlier = earlierWork(this.#catalogue);
    if (earlier) {
      const project = Object.assign(new Project("Earlier work", [earlier.work]), { edits: 1 });
      await this.#keep(project).then(() => project.changed || earlier.taken()).catch(() => {});
    }
    if (state?.project && (await this.open(state.project))) return true;
    if (link.length > 1) {
      const { work, notice } = readLink(link, this.#catalogue);
      this.begin(state?.name ?? `Linked ${work.drawn ? "graph" : recipeOf(work)}`, work);
      if (notice) this.onnotice(notice);
      this.list();
      return true;
    }
    return this.#openLatest();
  }

  /** @returns {Promise<shelf.Entry[]>} The latest first. */
  async list() {
    const stored = await shelf.list().catch((error) => this.#refuse(error) ?? []);
    const others = [...this.#unstored].filter(({ id }) => !stored.some((each) => each.id === id));
    return [...others.map(({ id, name }) => ({ id, name, time: Date.now() })), ...stored];
  }

  /** @param {string} id */
  async open(id) {
    await this.#queue;
    const project = [...this.#unstored].find((each) => each.id === id) ?? (await shelf.load(id).catch((error) => this.#refuse(error)));
    if (project) this.#enter(project);
    return Boolean(project);
  }

  /**
   * @param {string} name
   * @param {Work} work
   */
  begin(name, work) {
    this.#enter(new Project(name, [work]));
  }

  /** Goes on in a copy, and leaves the project as it is. */
  copy() {
    const { name, steps, at } = this.project;
    this.#enter(Object.assign(new Project(name, [...steps]), { at, edits: 1 }));
  }

  /** @param {string} name */
  rename(name) {
    this.project.name = name;
    this.#changed(false);
  }

  /** @param {string} id */
  async remove(id) {
    await this.#queue;
    for (const project of this.#unstored) if (project.id === id) this.#unstored.delete(project);
    await shelf.remove(id).catch((error) => this.#refuse(error));
    this.#tabs.postMessage(null);
    if (id === this.project.id) await this.#openLatest();
    this.onshelf();
  }

  undo() {
    if (this.canUndo) this.#move(-1);
  }
  redo() {
    if (this.canRedo) this.#move(1);
  }

  /**
   * A change that can be undone. It ends any stepping.
   * @param {Partial<Work>} change
   * @param {string} field What is being typed in or dragged, if anything.
   */
  edit(change, field = "") {
    const continues = field !== "" && field === this.#last.field && performance.now() - this.#last.time < pause;
    this.#last = { field, time: performance.now() };
    const work = { ...this.work, ...change, route: null, step: null };
    if (continues) this.project.work = work;
    else this.project.push(work);
    this.#changed(false);
  }

  /** @param {Partial<Look>} change */
  look(change) {
    this.project.work = { ...this.work, ...change };
    this.#show(false);
  }

  /** @param {number} by */
  #move(by) {
    this.project.at += by;
    this.#last.field = "";
    this.#changed(true);
  }

  async #openLatest() {
    const [latest] = await this.list();
    if (latest && (await this.open(latest.id))) return true;
    this.begin("Untitled", firstWork);
    return false;
  }

  /** @param {Project} project */
  #enter(project) {
    this.project = project;
    this.#last.field = "";
    this.#show(true);
    this.#writeAddress();
  }

  /** @param {boolean} restored */
  #changed(restored) {
    ++this.project.edits;
    this.#show(restored);
  }

  /** @param {boolean} restored */
  #show(restored) {
    if (this.project.changed || this.project.revision > 0) this.#keep(this.project);
    this.#timer ||= window.setTimeout(() => this.#writeAddress(), gap);
    this.onchange(restored);
    this.onshelf();
  }

  #writeAddress() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    history.replaceState({ project: this.project.id, name: this.project.name }, "", linkOf(this.work, this.#catalogue) || "#");
    withTabStorage((kept) => kept.setItem(stateKey, JSON.stringify(history.state)));
  }

  /** @param {Project} project */
  #keep(project) {
    if (project.changed) this.#unstored.add(project);
    if (this.#waiting.has(project)) return this.#queue;
    this.#waiting.add(project);
    ++this.#transfers;
    return (this.#queue = this.#queue.then(async () => {
      this.#waiting.delete(project);
      await this.#save(project).catch((error) => this.#refuse(error));
      if (!project.changed) this.#unstored.delete(project);
      --this.#transfers;
      this.onshelf();
    }));
  }

  /** @param {Project} project */
  async #save(project) {
    const before = project.revision;
    if (before === 0) await this.#nameApart(project);
    if (!(await shelf.save(project)) && project.changed) {
      const { name } = project;
      project.part();
      await this.#nameApart(project);
      if (project === this.project) this.#writeAddress();
      await shelf.save(project);
      this.onnotice(`Another tab has changed or deleted "${name}", so your changes here are kept as "${project.name}".`);
    }
    this.#refused = false;
    if (project.revision !== before) this.#tabs.postMessage(null);
  }

  /** @param {Project} project */
  async #nameApart(project) {
    const taken = new Set((await shelf.list()).map(({ name }) => name));
    const stem = project.name.replace(/ \d+$/, "");
    for (let number = 2; taken.has(project.name); ++number) project.name = `${stem} ${number}`;
  }

  /** Takes up what another tab has done to this project. */
  async #catchUp() {
    const { project } = this;
    ++this.#transfers;
    this.onshelf();
    const stored = project.revision > 0 && (await shelf.load(project.id).catch(() => null));
    await this.#queue;
    if (stored && project === this.project && !project.changed && stored.revision > project.revision) {
      stored.work = { ...stored.work, ...lookOf(project.work) };
      this.#enter(stored);
    }
    --this.#transfers;
    this.onshelf();
  }

  /** @param {Error | undefined} error */
  #refuse(error) {
    const why = error?.name === "QuotaExceededError" ? "full" : "off";
    if (this.#refused) return null;
    this.onnotice(`The browser's storage is ${why}, so your changes last only as long as this tab. Save the config.`);
    this.#refused = true;
    this.onshelf();
    return null;
  }
}
