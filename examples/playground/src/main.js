// Ties the work to the panels, the library and the stage.
import { controlRow, controlSections } from "./controls.js";
import { button, byId, fieldById, make, press, released } from "./dom.js";
import { Dropping } from "./dropping.js";
import { Engine } from "./engine.js";
import { figureOptions, figuresKey, restingOn, usualFigures } from "./figures.js";
import { fileChoices } from "./file-controls.js";
import { FilesPanel } from "./files-panel.js";
import { GraphPanel } from "./graph-panel.js";
import { Home } from "./home.js";
import { artOf, captionOf, jobOf, subjectOf } from "./job.js";
import { mostInLink } from "./link.js";
import { Outputs } from "./outputs.js";
import { database } from "./shelf.js";
import { Stage } from "./stage.js";
import { Store } from "./store.js";
import { graphFile, optionsOf, recipeOf, recipeUses, same, serving } from "./work.js";

/** @import { Catalogue, Figures } from "warren-dungeons" */
/** @import { Form } from "./controls.js" */
/** @import { View } from "./protocol.js" */
/** @import { Work } from "./work.js" */

class Playground {
  #engine;
  #catalogue;
  #store;
  #home;
  #stage;
  #graph;
  #files;
  #outputs;
  /** @type {unknown} */ #asked = null;
  /** @type {unknown} */ #controlled = null;
  /** @type {unknown} */ #judged = null;
  /** @type {View["size"]} Of the latest map. */ #size = null;

  /**
   * @param {Engine} engine
   * @param {Catalogue} catalogue
   */
  constructor(engine, catalogue) {
    const store = new Store(catalogue);
    this.#engine = engine;
    this.#catalogue = catalogue;
    this.#store = store;
    this.#home = new Home(store);
    this.#stage = new Stage(store);
    this.#graph = new GraphPanel(store, this.#stage.diagram);
    this.#files = new FilesPanel(store, catalogue);
    this.#outputs = new Outputs(store, catalogue);
    new Dropping(store, catalogue);
    this.#listen();
    store.onnotice = (text) => {
      byId("notice-text").textContent = text;
      byId("notice").hidden = text === "";
    };
    store.onchange = (restored) => this.#show(restored);
    store.onshelf = () => this.#home.show();
    store.arrive().then((returning) => this.#home.open(!returning));
  }

  #listen() {
    const store = this.#store;
    for (const { name, summary } of this.#catalogue.recipes) {
      const choose = () => (name === store.work.recipe && !store.work.drawn) || store.edit({ recipe: name, drawn: false });
      byId("recipes").append(button(name, choose, { value: name, title: summary }));
    }
    for (const tab of byId("modes").querySelectorAll("button")) {
      const mode = /** @type {Work["mode"]} */ (tab.value);
      tab.onclick = () => {
        this.#home.open(false);
        const view = mode === "graph" && !store.work.drawn ? "diagram" : store.work.view;
        if (mode !== store.work.mode) store.look({ mode, view, drawn: mode === "files" ? store.work.drawn : mode === "graph", route: null, step: null });
      };
    }
    const seed = fieldById("seed");
    seed.onkeydown = (event) => event.key !== "Enter";
    seed.oninput = () => store.edit({ seed: seed.value }, "seed");
    byId("dice").onclick = () => store.edit({ seed: `${Math.floor(Math.random() * 1e6)}` });
    byId("undo").onclick = () => store.undo();
    byId("redo").onclick = () => store.redo();
    byId("dismiss").onclick = () => store.onnotice("");
    addEventListener("keydown", (event) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (event.target instanceof Element && event.target.closest("input:not([type]), textarea, .editor")) return;
      event.preventDefault();
      if (key === "y" || event.shiftKey) store.redo();
      else store.undo();
    });
    // As when a keyboard comes up on the screen.
    addEventListener("resize", () => {
      if (document.activeElement?.matches("input, textarea, select")) document.activeElement.scrollIntoView({ block: "nearest" });
      else if (document.activeElement?.closest(".editor")) getSelection()?.focusNode?.parentElement?.scrollIntoView({ block: "nearest" });
    });
  }

  /** @param {boolean} restored */
  #show(restored) {
    const store = this.#store;
    const { work } = store;
    const recipe = recipeOf(work);
    this.#refresh(restored);
    const moved = document.body.dataset.mode !== work.mode;
    document.body.dataset.mode = work.mode;
    document.body.classList.toggle("checking", subjectOf(work).level !== null);
    press(byId("modes"), work.mode);
    press(byId("recipes"), recipe);
    byId("undo").ariaDisabled = `${!store.canUndo}`;
    byId("redo").ariaDisabled = `${!store.canRedo}`;
    const [config] = serving(work, "config");
    const summary = this.#catalogue.recipes.find(({ name }) => name === recipe)?.summary ?? "";
    byId("summary").textContent = config ? `${summary}. Options that you leave alone come from ${config.name}.` : summary;
    byId("unshared").hidden = work.files.length === 0 && (!work.drawn || work.graph.length <= mostInLink);
    if (fieldById("seed").value !== work.seed) fieldById("seed").value = work.seed;
    const controlled = [recipe, work.files.filter(({ use }) => recipeUses.includes(use)).map(({ name, use, recipes }) => [name, use, recipes]), serving(work, "config")[0]?.name];
    if (restored || !same(controlled, this.#controlled)) this.#showControls(recipe);
    this.#controlled = controlled;
    this.#graph.showWork(restored);
    this.#files.showWork(restored);
    if (!moved) return;
    for (const id of ["side", "inputs"]) byId(id).scrollTop = 0;
    byId("file").scrollIntoView({ block: "nearest" });
  }

  /** @param {string} recipe */
  #showControls(recipe) {
    const store = this.#store;
    const focused = byId("controls").contains(document.activeElement) ? document.activeElement?.id : "";
    /** @type {Pick<Form, "size" | "files">} */
    const shared = { size: () => this.#size, files: (use) => fileChoices(store, this.#catalogue, use) };
    const configs = store.work.files.some(({ use }) => use === "config") ? [make("details", { open: true }, make("summary", {}, "Config"), shared.files("config"))] : [];
    byId("controls").replaceChildren(
      ...configs,
      ...controlSections(restingOn(optionsOf(store.work, this.#catalogue), recipe === "flow" ? null : usualFigures), {
        ...shared, flags: () => store.work.flags[recipe] ?? {}, changed: (flags, field) => store.edit({ flags: { ...store.work.flags, [recipe]: flags } }, field),
      }),
    );
    byId("looks").replaceChildren(...controlSections(this.#catalogue.picture, { ...shared, flags: () => store.work.look, changed: (look, field) => store.edit({ look }, field) }));
    if (focused) document.getElementById(focused)?.focus();
  }

  /**
   * The figures to judge by rest on the level's own. They stay while an error is mended.
   * @param {View | null} view
   * @param {boolean} restored
   */
  #showJudging(view, restored) {
    const store = this.#store;
    const { level, idle } = subjectOf(store.work);
    const key = figuresKey(store.work, level);
    const flags = () => store.work.flags[key] ?? {};
    const panel = /** @type {HTMLDetailsElement} */ (byId("judging"));
    const [before, kept] = /** @type {[string?, Figures?]} */ (this.#judged ?? []);
    const own = (view ? view.side?.own : key === before && kept) || null;
    const given = Object.keys(flags()).length > 0;
    panel.hidden = Boolean(idle) || !(own || (level !== null && view?.size) || (given && !view));
    if (!restored && same([key, own], this.#judged)) return;
    this.#judged = [key, own];
    if (key !== before || given) panel.open = given || (level !== null && own !== null);
    /** @type {Form} */
    const form = { prefix: "judge", flags, size: () => null, files: () => panel, changed: (set, field) => store.edit({ flags: { ...store.work.flags, [key]: set } }, field) };
    // These two follow the jump and the gap, unless they are set.
    const { jump_max, gap_max, ...resting } = own ?? {};
    byId("judge").replaceChildren(...restingOn(figureOptions(this.#catalogue), resting).map((option) => controlRow(option, form)));
  }

  /**
   * What goes to the control of the option that an error names.
   * @param {string} error
   */
  #controlIn(error) {
    const { flags, look } = this.#store.work;
    const set = Object.keys({ ...flags[recipeOf(this.#store.work)], ...look });
    const name = error.match(/\w+/g)?.find((word) => set.includes(word));
    return name ? () => document.getElementById(`option-${name}`)?.focus() : null;
  }

  /** @param {boolean} restored */
  async #refresh(restored) {
    const { work } = this.#store;
    const [job, art, { idle }] = [jobOf(work), artOf(work), subjectOf(work)];
    const asked = [job, art, idle, work.mode, work.mode === "files" && work.file];
    if (!restored && same(asked, this.#asked)) {
      this.#outputs.showCommand();
      return this.#stage.showLook();
    }
    this.#asked = asked;
    this.#engine.drop();
    this.#stage.wait();
    this.#outputs.show(null);
    let error = "";
    const view = await (idle ? null : this.#engine.ask("view", job).catch((refusal) => ((error = refusal.message), null)));
    await released();
    if (asked !== this.#asked) return;
    const problem = error || (view?.missing.picture ?? "");
    const places = [job.open === graphFile ? this.#graph.showResult(view, error) : null, this.#files.showError(problem)];
    this.#stage.showError(places[1] ? problem : error, places[0] ?? places[1] ?? this.#controlIn(error));
    this.#outputs.show(view);
    this.#showJudging(view, restored);
    this.#size = view?.size ?? this.#size;
    for (const row of document.querySelectorAll(".control.place")) row.dispatchEvent(new Event("resize"));
    await this.#stage.show({ job, art, view }, captionOf(work, view), idle);
    this.#home.picture();
  }
}

const engine = new Engine();
// The store reports any failure, when it asks again.
database().catch(() => {});
// The heavy scripts come after this one, so the library starts while the browser reads past them.
Promise.all([engine.ask("catalogue"), new Promise((parsed) => addEventListener("DOMContentLoaded", parsed))]).then(
  ([catalogue]) => catalogue && new Playground(engine, catalogue),
  (error) => Object.assign(byId("notice"), { hidden: false, textContent: `The playground cannot start: ${error.message}` }),
);
