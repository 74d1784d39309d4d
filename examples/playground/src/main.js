// Ties the work to the panels, the library and the stage.
import { controlSections } from "./controls.js";
import { button, byId, fieldById, press } from "./dom.js";
import { Engine } from "./engine.js";
import { FilesPanel } from "./files-panel.js";
import { GraphPanel } from "./graph-panel.js";
import { Outputs } from "./outputs.js";
import { Stage } from "./stage.js";
import { Store } from "./store.js";
import { configOf, graphFile, jobOf, mostInLink, optionsOf, recipeOf } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { View } from "./protocol.js" */
/** @import { Work } from "./work.js" */

class Playground {
  #engine;
  #catalogue;
  #store;
  #stage;
  #graph;
  #files;
  #outputs;
  #asked = "";
  #controlled = "";

  /**
   * @param {Engine} engine
   * @param {Catalogue} catalogue
   */
  constructor(engine, catalogue) {
    const store = new Store(catalogue);
    this.#engine = engine;
    this.#catalogue = catalogue;
    this.#store = store;
    this.#stage = new Stage(store);
    this.#graph = new GraphPanel(store, this.#stage.diagram);
    this.#files = new FilesPanel(store, catalogue);
    this.#outputs = new Outputs(store, catalogue);
    this.#listen();
    store.onnotice = (text) => {
      byId("notice-text").textContent = text;
      byId("notice").hidden = text === "";
    };
    store.onchange = (restored) => this.#show(restored);
    store.restore();
  }

  #listen() {
    const store = this.#store;
    for (const { name, summary } of this.#catalogue.recipes) {
      const choose = () => name === store.work.recipe || store.edit({ recipe: name });
      byId("recipes").append(button(name, choose, { value: name, title: summary }));
    }
    for (const tab of byId("modes").querySelectorAll("button")) {
      tab.onclick = () => tab.value === store.work.mode || store.edit({ mode: /** @type {Work["mode"]} */ (tab.value) });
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
    document.body.dataset.mode = work.mode;
    press(byId("modes"), work.mode);
    press(byId("recipes"), recipe);
    byId("undo").ariaDisabled = `${!store.canUndo}`;
    byId("redo").ariaDisabled = `${!store.canRedo}`;
    const config = configOf(work);
    const summary = this.#catalogue.recipes.find(({ name }) => name === recipe)?.summary ?? "";
    byId("summary").textContent = config ? `${summary}. Options that you leave alone come from ${config.name}.` : summary;
    byId("unshared").hidden = work.files.length === 0 && (work.mode !== "graph" || work.graph.length <= mostInLink);
    if (fieldById("seed").value !== work.seed) fieldById("seed").value = work.seed;
    if (restored || this.#controlled !== recipe + work.mode) this.#showControls(recipe);
    this.#graph.showWork(restored);
    this.#files.showWork();
    this.#refresh(restored);
  }

  /** @param {string} recipe */
  #showControls(recipe) {
    const store = this.#store;
    const focused = byId("controls").contains(document.activeElement) ? document.activeElement?.id : "";
    this.#controlled = recipe + store.work.mode;
    byId("controls").replaceChildren(
      ...controlSections(optionsOf(store.work, this.#catalogue), () => store.work.flags[recipe] ?? {},
        (flags, field) => store.edit({ flags: { ...store.work.flags, [recipe]: flags } }, field)),
      ...controlSections(this.#catalogue.picture, () => store.work.look, (look, field) => store.edit({ look }, field)),
    );
    if (focused) document.getElementById(focused)?.focus();
  }

  /** @param {boolean} restored */
  async #refresh(restored) {
    const job = jobOf(this.#store.work, this.#catalogue);
    const asked = JSON.stringify([job, this.#store.work.mode === "files" && this.#store.work.file]);
    if (asked === this.#asked && !restored) return this.#stage.showSteps();
    this.#asked = asked;
    this.#engine.drop();
    this.#stage.wait();
    this.#outputs.show(null);
    /** @type {(view: View | null, error: string) => void} */
    const settle = (view, error) => {
      const problem = error || (view?.missing.picture ?? "");
      const places = [job.open === graphFile ? this.#graph.showResult(view, error) : null, this.#files.showError(problem)];
      this.#stage.showError(error, places[0] ?? places[1]);
      this.#outputs.show(view);
      if (view) this.#stage.show(job, view);
    };
    await this.#engine.ask("view", job).then((view) => view && settle(view, ""), (error) => settle(null, error.message));
  }
}

const engine = new Engine();
engine.ask("catalogue").then(
  (catalogue) => catalogue && new Playground(engine, catalogue),
  (error) => Object.assign(byId("notice"), { hidden: false, textContent: `The playground cannot start: ${error.message}` }),
);
