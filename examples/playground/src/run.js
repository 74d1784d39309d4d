// Playing a side-view level on the map. The body moves here, and the library keeps the rules.
import { Body, tick } from "./body.js";
import { byId } from "./dom.js";
import { Engine } from "./engine.js";
import { tell } from "./steps.js";

/** @import { MapPane } from "./map.js" */
/** @import { Course, Job, Run } from "./protocol.js" */

/** @type {Record<string, string | undefined>} By the key's place, whatever is printed on it. */
const buttons = { ArrowLeft: "left", ArrowRight: "right", ArrowUp: "up", ArrowDown: "down", KeyA: "left", KeyD: "right", KeyW: "up", KeyS: "down", Space: "jump" };

export class Runner {
  #engine = new Engine();
  #map;
  /** @type {Job | null} */ #job = null;
  /** @type {Body | null} */ #body = null;
  /** @type {Set<string>} */ #held = new Set();
  /** @type {Set<string>} Pressed since the last step, so that no tap is missed. */ #tapped = new Set();
  /** @type {Set<string>} The tiles of shut doors. */ #shut = new Set();
  #reported = "";
  #frame = 0;

  /** @param {MapPane} map */
  constructor(map) {
    this.#map = map;
    /** @param {string} name */
    const hold = (name) => this.#held.has(name) || (this.#held.add(name) && this.#tapped.add(name));
    byId("stage").addEventListener("keydown", (event) => {
      const name = buttons[event.code];
      if (!this.#job || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.key === "h") this.#hint();
      if (!name) return;
      event.preventDefault();
      // Else Space would also press the button that has the focus.
      map.element.focus();
      hold(name);
    });
    addEventListener("keyup", ({ code }) => this.#held.delete(buttons[code] ?? ""));
    addEventListener("blur", () => this.#held.clear());
    for (const pad of /** @type {NodeListOf<HTMLButtonElement>} */ (byId("run-pad").querySelectorAll("[value]"))) {
      pad.onpointerdown = ({ pointerId }) => {
        pad.setPointerCapture(pointerId);
        hold(pad.value);
      };
      pad.onlostpointercapture = () => this.#held.delete(pad.value);
      pad.onclick = ({ detail }) => detail > 0 || this.#tapped.add(pad.value);
      pad.oncontextmenu = () => false;
    }
    byId("run-hint").onclick = () => this.#hint();
    byId("run-again").onclick = () => this.#job && this.open(this.#job);
  }

  /** @param {Job} job */
  async open(job) {
    this.close();
    this.#job = job;
    const begun = await this.#engine.ask("course", job).catch((error) => tell(error.message, undefined));
    if (!begun) return;
    const { course, run } = begun;
    /** @type {Body} */
    const body = new Body((x, y) => this.#stuffAt(course, x, y, body.floor), run.figures);
    this.#body = body;
    body.put(course.start);
    this.#show(run);
    let done = performance.now();
    const frame = () => {
      const now = performance.now();
      for (done = Math.max(done, now - 250); done < now; done += tick * 1000) this.#step(body);
      this.#map.showBody(body);
      this.#frame = requestAnimationFrame(frame);
    };
    frame();
  }

  close() {
    cancelAnimationFrame(this.#frame);
    this.#engine.drop();
    this.#job = this.#body = null;
    this.#reported = "";
    this.#tapped.clear();
  }

  /** @type {(course: Course, x: number, y: number, floor: number) => string} */
  #stuffAt = ({ floors, stuffs }, x, y, floor) => {
    const { width, height, tiles } = floors[floor];
    if (x < 0 || x >= width || y < 0 || this.#shut.has(`${x},${y},${floor}`)) return "solid";
    return y >= height ? "deadly" : stuffs[tiles[y * width + x]];
  };

  /** @param {Body} body */
  #step(body) {
    const down = (/** @type {string} */ name) => Number(this.#held.has(name) || this.#tapped.has(name));
    body.step({ across: down("right") - down("left"), along: down("down") - down("up"), jump: down("jump") > 0 });
    const uses = this.#tapped.has("up");
    this.#tapped.clear();
    if (body.dead) body.put(body.place);
    const pushed = body.pushed.filter((tile) => this.#shut.has(`${tile},${body.floor}`));
    const contact = { cell: body.cell, tiles: body.tiles, pushed, uses };
    if (this.#reported === JSON.stringify(contact)) return;
    this.#reported = JSON.stringify(contact);
    this.#await(this.#engine.ask("run", contact));
  }

  #hint() {
    if (this.#body) this.#await(this.#engine.ask("way", this.#body.place));
  }

  /** @param {Promise<Run | null>} asked */
  async #await(asked) {
    const run = await asked.catch((error) => tell(error.message, undefined));
    if (run) this.#show(run);
  }

  /** @param {Run} run */
  #show(run) {
    if (!this.#body) return;
    this.#body.figures = run.figures;
    this.#shut = new Set(run.shut);
    if (run.to) this.#body.put(run.to);
    this.#map.showRun(run);
    tell(run.text, run.status);
  }
}
