// The middle of the page: the verdict, the diagram, the map, the dozen seeds, and the bar under them.
import { DiagramPane } from "./diagram.js";
import { byId, listItems, make, press, spoken } from "./dom.js";
import { MapPane } from "./map.js";
import { Seeds } from "./seeds.js";
import { Stepper } from "./steps.js";
import { Walker } from "./walk.js";

/** @import { Job, View } from "./protocol.js" */
/** @import { Store } from "./store.js" */

const nouns = { rooms: "room", dead_ends: "dead end", loops: "loop", solution: "move", backtracking: "backtrack" };

export class Stage {
  diagram = new DiagramPane();
  #map = new MapPane();
  #walker = new Walker(this.#map);
  #stepper;
  #seeds;
  #tab = "diagram";
  /** @type {{job: Job, view: View} | null} Null until all of it is drawn. */ #shown = null;
  /** @type {View | null} */ #drawing = null;

  /** @param {Store} store */
  constructor(store) {
    this.#stepper = new Stepper(store);
    this.#seeds = new Seeds((seed) => {
      this.#tab = "map";
      if (seed === store.work.seed) this.#showTab();
      else store.edit({ seed });
      byId("view-map").focus();
    });
    for (const tab of byId("views").querySelectorAll("button")) {
      tab.onclick = () => {
        this.#tab = tab.value;
        this.#showTab();
        tab.focus();
      };
    }
  }

  /** The picture stays until the next is ready, but nothing acts on it. */
  wait() {
    this.#shown = this.#drawing = null;
    this.#stepper.play(false);
    this.#walker.begin(null);
    this.#seeds.show(null);
    byId("stage").ariaBusy = "true";
  }

  /**
   * @param {string} message
   * @param {(() => void) | null} visit Goes to the place of the error.
   */
  showError(message, visit) {
    byId("error-text").textContent = message;
    byId("error").hidden = message === "";
    Object.assign(byId("visit"), { hidden: !visit, onclick: visit });
    for (const part of document.querySelectorAll("#facts, #panes, #bar")) /** @type {HTMLElement} */ (part).inert = message !== "";
    if (message) byId("stage").ariaBusy = "false";
  }

  /**
   * @param {Job} job
   * @param {View} view
   */
  async show(job, view) {
    const { report, faults, warnings, missing } = view;
    const verdict = faults.length > 0 ? "unsound" : report?.verdict ?? "no goal";
    Object.assign(byId("verdict"), { textContent: verdict, className: verdict.replace(" ", "-") });
    byId("measures").replaceChildren(...Object.entries(report ? nouns : {}).map(([key, noun]) => {
      const count = report?.measures[/** @type {keyof nouns} */ (key)];
      return make("li", {}, make("b", {}, `${count}`), ` ${noun}${count === 1 ? "" : "s"}`);
    }));
    byId("fingerprint").textContent = view.fingerprint;
    const heading = faults.length > 0 ? [`The tiles disagree with the graph, which by itself is ${report?.verdict ?? "without a goal"}:`] : [];
    byId("warnings").replaceChildren(...listItems([...heading, ...faults.map(({ text }, index) => `${index + 1}. ${text}`), ...warnings.map(spoken)]));
    byId("warning-box").hidden = faults.length + warnings.length === 0;
    byId("no-diagram").textContent = missing.diagram ?? "";
    byId("no-map").textContent = missing.picture ?? "";
    byId("view-diagram").hidden = !view.diagram && !missing.diagram;
    byId("view-seeds").hidden = !view.source || !view.picture;
    byId("view-walk").hidden = !view.picture;
    this.#map.element.classList.toggle("solved", job.look.solution === "true");
    this.#map.element.classList.remove("stepping");

    this.#drawing = view;
    this.#pressTab();
    this.diagram.show(view.diagram);
    await this.#map.show(view.picture, job.open !== null || verdict === "trap" || verdict === "unsolvable");
    if (this.#drawing !== view) return;
    this.#shown = { job, view };
    this.#showTab();
    byId("stage").ariaBusy = "false";
  }

  showSteps() {
    const view = this.#shown?.view;
    if (view && this.#pressTab() !== "walk") this.#stepper.show(view, view.diagram ? this.diagram : this.#map);
  }

  /** A tab that the view lacks gives way to the map, until it is there again. */
  #pressTab() {
    const tab = byId(`view-${this.#tab}`).hidden ? "map" : this.#tab;
    press(byId("views"), tab);
    return (document.body.dataset.view = tab);
  }

  #showTab() {
    const [tab, job] = [this.#pressTab(), this.#shown?.job ?? null];
    if (tab !== "map" && tab !== "diagram") this.#stepper.play(false);
    this.#seeds.show(tab === "seeds" ? job : null);
    this.#walker.begin(tab === "walk" ? job : null);
    this.showSteps();
  }
}
