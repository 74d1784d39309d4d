// Walking the dungeon with the arrow keys. The library keeps the rules.
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { markGroups, tell } from "./steps.js";

/** @import { MapPane } from "./map.js" */
/** @import { Job, Questions, Walk } from "./protocol.js" */
/** @typedef {Parameters<Questions["walk"]>[0]} Order */

/** @type {Record<string, Order | undefined>} */
const orders = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west", h: "hint" };

export class Walker {
  #engine = new Engine();
  #map;
  /** @type {Job | null} */ #job = null;

  /** @param {MapPane} map */
  constructor(map) {
    this.#map = map;
    byId("stage").addEventListener("keydown", (event) => {
      const order = orders[event.key];
      if (!order || !this.#job || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#show(this.#engine.ask("walk", order));
    });
    for (const pad of byId("pad").querySelectorAll("button")) {
      pad.onclick = () => (pad.value ? this.#show(this.#engine.ask("walk", /** @type {Order} */ (pad.value))) : this.begin(this.#job));
    }
  }

  /** @param {Job | null} job Null to stop. */
  begin(job) {
    if (!job && !this.#job) return;
    this.#engine.drop();
    this.#job = job;
    this.#map.element.classList.toggle("walking", job !== null);
    this.#map.release();
    if (!job) return;
    tell("", undefined);
    this.#map.element.classList.remove("stepping");
    this.#show(this.#engine.ask("begin", job));
  }

  /** @param {Promise<Walk | null>} asked */
  async #show(asked) {
    const walk = await asked.catch((error) => tell(error.message, undefined));
    if (!walk) return;
    const { element } = this.#map;
    markGroups(element, "marker", "spent", walk.taken);
    markGroups(element, "link", "spent", walk.open);
    this.#map.placePlayer(walk.status);
    tell(walk.status.won ? "you have won" : walk.text, walk.status);
  }
}
