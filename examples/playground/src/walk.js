// Walking the dungeon, on the map or in the scene. The library keeps the rules.
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { tell } from "./steps.js";
import { same } from "./work.js";

/** @import { Job, Questions, Walk } from "./protocol.js" */
/** @typedef {Parameters<Questions["walk"]>[0]} Order */

/**
 * @typedef {object} Ground Where the walk is shown.
 * @property {(walk: Walk, began: boolean) => void} showWalk
 * @property {(order: Order) => Order | null} [steer] What an arrow means there.
 */

/** @type {Record<string, Order | undefined>} */
const orders = { ArrowUp: "north", ArrowRight: "east", ArrowDown: "south", ArrowLeft: "west", w: "north", d: "east", s: "south", a: "west", h: "hint" };

export class Walker {
  #engine = new Engine();
  /** @type {Job | null} */ #job = null;
  /** @type {Walk | null} */ #last = null;
  /** @type {Ground | null} */ #ground = null;

  constructor() {
    byId("stage").addEventListener("keydown", (event) => {
      const order = orders[event.key];
      if (!order || !this.#ground || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#order(order);
    });
    for (const pad of byId("pad").querySelectorAll("button")) {
      pad.onclick = () => (pad.value ? this.#order(/** @type {Order} */ (pad.value)) : this.#begin());
    }
  }

  /**
   * The player stays where they were for as long as the dungeon is the same.
   * @param {Job} job
   * @param {Ground} ground
   */
  open(job, ground) {
    const [before, last] = [this.#job, this.#last];
    this.#job = { ...job, look: {}, atlas: null, maps: null };
    this.#ground = ground;
    byId("stage").classList.add("on-foot");
    if (last && same(before, this.#job)) this.#show(last, false);
    else this.#begin();
  }

  close() {
    this.#ground = null;
    byId("stage").classList.remove("on-foot");
  }

  #begin() {
    this.#engine.drop();
    this.#last = null;
    tell("", undefined);
    if (this.#job) this.#await(this.#engine.ask("begin", this.#job), true);
  }

  /** @param {Order} given */
  #order(given) {
    const order = this.#ground?.steer ? this.#ground.steer(given) : given;
    if (order) this.#await(this.#engine.ask("walk", order), false);
  }

  /** @type {(asked: Promise<Walk | null>, began: boolean) => Promise<void>} */
  #await = async (asked, began) => {
    const walk = await asked.catch((error) => tell(error.message, undefined));
    if (walk) this.#show((this.#last = walk), began);
  };

  /** @type {(walk: Walk, began: boolean) => void} */
  #show = (walk, began) => {
    if (!this.#ground) return;
    this.#ground.showWalk(walk, began);
    tell(walk.status.won ? "you have won" : walk.text, walk.status);
  };
}
