// The page's side of a worker.

/** Asks one question at a time. Of those that come meanwhile, only the newest is kept. */
class Engine {
  /** @typedef {{question: Question, settle: (reply: Reply | null) => void}} Job */

  /** Milliseconds for which a stale job may hold up a newer one. */
  static patience = 1500;
  static script = URL.createObjectURL(
    new Blob([byId("library").textContent ?? ""], { type: "text/javascript" }),
  );

  /** @type {Worker | null} */ #worker = null;
  /** @type {Job | null} */ #running = null;
  /** @type {Job | null} */ #waiting = null;
  #timer = 0;

  /**
   * Null if a newer question took its place. It throws the library's error.
   * @param {Question} question
   * @returns {Promise<Uint8Array | null>}
   */
  async ask(question) {
    /** @type {Reply | null} */
    const reply = await new Promise((settle) => {
      this.#waiting?.settle(null);
      this.#waiting = { question, settle };
      if (!this.#running) this.#next();
      else this.#timer ||= setTimeout(() => this.#restart(null), Engine.patience);
    });
    if (reply && !reply.ok) throw new Error(new TextDecoder().decode(reply.bytes));
    return reply && reply.bytes;
  }

  /**
   * The same for an answer in JSON.
   * @param {Question} question
   * @returns {Promise<unknown>}
   */
  async read(question) {
    const bytes = await this.ask(question);
    return bytes && JSON.parse(new TextDecoder().decode(bytes));
  }

  #next() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#running = this.#waiting;
    this.#waiting = null;
    if (!this.#running) return;
    this.#worker ??= new Worker(Engine.script);
    const message = "the library stopped, most likely for lack of memory; try a smaller dungeon";
    const crash = () => this.#restart({ ok: false, bytes: new TextEncoder().encode(message) });
    this.#worker.onerror = crash;
    this.#worker.onmessage = (event) => (event.data ? this.#finish(event.data) : crash());
    this.#worker.postMessage(this.#running.question);
  }

  /** @param {Reply | null} reply */
  #finish(reply) {
    this.#running?.settle(reply);
    this.#next();
  }

  /** @param {Reply | null} reply */
  #restart(reply) {
    this.#worker?.terminate();
    this.#worker = null;
    this.#finish(reply);
  }
}
