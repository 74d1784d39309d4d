// The middle of the page: the verdict, the view that is open, and the bar under it.
import { DiagramPane } from "./diagram.js";
import { button, byId, listItems, make, press, spoken } from "./dom.js";
import { viewer } from "./engine.js";
import { MapPane } from "./map.js";
import { Stepper } from "./steps.js";
import { tabsOf } from "./views.js";

/** @import { View } from "./protocol.js" */
/** @import { Store } from "./store.js" */
/** @import { Shown, Tab } from "./views.js" */

const nouns = { rooms: "room", dead_ends: "dead end", loops: "loop", solution: "move", backtracking: "backtrack" };

export class Stage {
  diagram = new DiagramPane();
  #map = new MapPane();
  #store;
  #stepper;
  #tabs;
  /** @type {Tab | null} */ #open = null;
  /** @type {Shown | null} Null until all of it is drawn. */ #shown = null;
  /** @type {Shown | null} */ #drawing = null;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
    this.#stepper = new Stepper(store);
    this.#tabs = tabsOf(store, this.#map);
    for (const { name, label } of this.#tabs) {
      const choose = () => {
        store.look({ view: name });
        byId(`view-${name}`).focus();
      };
      byId("views").append(button(label, choose, { id: `view-${name}`, value: name, hidden: name !== "map" }));
    }
    this.#pressTab();
  }

  /** The picture stays, with its verdict, until the next is ready. But nothing acts on it. */
  wait() {
    this.#shown = this.#drawing = null;
    this.#stepper.play(false);
    this.#close();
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
  }

  /**
   * @param {Shown} shown
   * @param {string} caption
   * @param {string} idle Why there is no dungeon, if that is no error.
   */
  async show(shown, caption, idle = "") {
    const { job, view } = shown;
    this.#showFacts(view);
    for (const part of document.querySelectorAll(".pane:not(#reading), #seeds")) /** @type {HTMLElement} */ (part).inert = !view && !idle;
    byId("bar").inert = !view;
    byId("caption").textContent = byId("caption").title = idle ? "" : caption;
    // While an error is mended the tabs stay, and so does the last picture, dimmed.
    for (const { name, offered } of this.#tabs) {
      if (view || idle || name === "reading") byId(`view-${name}`).hidden = !offered(shown);
    }
    this.#drawing = shown;
    this.#pressTab();
    if (view || idle) {
      byId("no-diagram").textContent = view?.missing.diagram ?? "";
      byId("no-map").textContent = view?.missing.picture ?? idle;
      const { classList } = this.#map.element;
      classList.toggle("solved", view?.look.solution === "true");
      classList.toggle("named", !view?.side && (job.open !== null || ["trap", "unsolvable"].includes(view?.report?.verdict ?? "")));
      classList.remove("stepping");
      document.body.classList.toggle("side", Boolean(view?.side));
      this.diagram.show(view?.diagram ?? null);
      await this.#map.show(view?.picture ?? null);
      if (this.#drawing !== shown) return;
      this.#map.ring(view?.report?.stuck ?? view?.report?.doubtful?.from);
    }
    this.#shown = shown;
    this.showLook();
    byId("stage").ariaBusy = "false";
  }

  /** Opens the view that the work names, at its step. */
  showLook() {
    const [tab, shown] = [this.#pressTab(), this.#shown];
    if (!shown) return;
    if (tab !== this.#open) {
      this.#close();
      if (!tab.steps) this.#stepper.stop(this.#map);
      if (tab.offered(shown)) (this.#open = tab).open?.(shown);
    }
    if (!tab.steps) return;
    if (shown.view) this.#stepper.show(shown.view, [this.#map, this.diagram]);
    else this.#stepper.stop(this.#map);
  }

  #close() {
    viewer.drop();
    this.#open?.close?.();
    this.#open = null;
  }

  /** @param {View | null} view */
  #showFacts(view) {
    const { report = null, faults = [], warnings = [], fingerprint = "" } = view ?? {};
    const verdict = !view ? "" : faults.length > 0 ? "unsound" : report?.verdict ?? "no verdict";
    Object.assign(byId("verdict"), { textContent: verdict, className: verdict.replace(" ", "-") });
    byId("measures").replaceChildren(...Object.entries(report ? nouns : {}).map(([key, noun]) => {
      const count = report?.measures[/** @type {keyof nouns} */ (key)];
      return make("li", {}, make("b", {}, `${count}`), ` ${noun}${count === 1 ? "" : "s"}`);
    }));
    byId("fingerprint").textContent = fingerprint;
    const heading = faults.length > 0 ? [`The tiles disagree with the graph, which by itself is ${report?.verdict ?? "without a goal"}:`] : [];
    byId("warnings").replaceChildren(...listItems([...heading, ...faults.map(({ text }, index) => `${index + 1}. ${text}`), ...warnings.map(spoken)]));
    byId("warning-box").hidden = faults.length + warnings.length === 0;
  }

  /** A view that is not offered gives way to the map, until it is there again. */
  #pressTab() {
    const wanted = this.#tabs.find(({ name }) => name === this.#store.work.view && !byId(`view-${name}`).hidden);
    const tab = wanted ?? /** @type {Tab} */ (this.#tabs.find(({ name }) => name === "map"));
    press(byId("views"), tab.name);
    document.body.dataset.view = tab.name;
    for (const part of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-in]"))) part.hidden = !part.dataset.in?.split(" ").includes(tab.name);
    return tab;
  }
}
