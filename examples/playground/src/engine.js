// The page's side of a worker, which runs the library so that no map freezes the controls.
import { scriptOf } from "./dom.js";

/** @import { Questions, Reply } from "./protocol.js" */
/** @typedef {{question: unknown[], settle: (reply: Reply | null) => void}} Task */

/** @param {string} id */
export const urlOf = (id) => URL.createObjectURL(new Blob([scriptOf(id)], { type: "text/javascript" }));
const script = urlOf("worker");

/** Milliseconds for which a task may hold up a newer one, and for which it may run at all. */
const patience = 1500;
const limit = 60_000;

export class Engine {
  /** @type {Worker | null} */ #worker = null;
  /** @type {Task[]} The first is running. */ #tasks = [];
  #limitTimer = 0;
  #staleTimer = 0;

  /**
   * Answers in order, and throws the library's error.
   * @template {keyof Questions} Name
   * @param {Name} name
   * @param {Parameters<Questions[Name]>} given
   * @returns {Promise<Awaited<ReturnType<Questions[Name]>> | null>} Null if `drop` came first.
   */
  async ask(name, ...given) {
    /** @type {Reply | null} */
    const reply = await new Promise((settle) => {
      if (this.#tasks.push({ question: [name, ...given], settle }) === 1) this.#begin();
    });
    if (reply && "error" in reply) throw new Error(reply.error);
    return reply && /** @type {Awaited<ReturnType<Questions[Name]>>} */ (reply.answer);
  }

  /** Gives up on all that has been asked. */
  drop() {
    for (const task of this.#tasks) task.settle(null);
    this.#tasks.splice(1);
    if (this.#tasks.length > 0) this.#staleTimer ||= window.setTimeout(() => this.#finish(null, true), patience);
  }

  #begin() {
    /** @param {string} error */
    const stop = (error) => this.#finish({ error }, true);
    this.#worker ??= new Worker(script);
    this.#worker.onerror = () => stop("the library stopped; try a smaller dungeon");
    this.#worker.onmessage = ({ data }) => this.#finish(data, data.fatal);
    this.#limitTimer = window.setTimeout(() => stop("this takes too long for the page; use the command line"), limit);
    this.#worker.postMessage(this.#tasks[0].question);
  }

  /** @param {Reply | null} reply */
  #finish(reply, restart = false) {
    clearTimeout(this.#limitTimer);
    clearTimeout(this.#staleTimer);
    this.#staleTimer = 0;
    if (restart) {
      this.#worker?.terminate();
      this.#worker = null;
    }
    this.#tasks.shift()?.settle(reply);
    if (this.#tasks.length > 0) this.#begin();
  }
}

/** For what is never given up, such as a download. */
export const chores = new Engine();
/** For the view that is open, which drops its questions when it closes. */
export const viewer = new Engine();
