// The dungeon in three dimensions: the .glb that can be downloaded, which a worker draws.
import { button, byId, make, press, scriptOf } from "./dom.js";
import { urlOf, viewer } from "./engine.js";
import { tell } from "./steps.js";
import { same } from "./work.js";

/** @import { Art, Job, View, Walk } from "./protocol.js" */
/** @import { Drawn, Orbit, Showing } from "./scene/main.js" */
/** @import { Order, Walker } from "./walk.js" */

const mostTiles = 60_000;
const sides = /** @type {const} */ (["north", "east", "south", "west"]);
const quarter = Math.PI / 2;
/** @type {Orbit} */
const firstOrbit = { yaw: 0.35, pitch: 0.95, zoom: 1, x: 0, z: 0 };
/** @type {(value: number, least: number, most: number) => number} */
const within = (value, least, most) => Math.min(most, Math.max(least, value));

export class ScenePane {
  #element = byId("scene");
  #canvas = make("canvas", { role: "img", ariaLabel: "The dungeon in 3D" });
  #walker;
  /** @type {Worker | undefined} */ #worker;
  /** Why nothing can be drawn at all. */ #broken = "";
  /** @type {Job | null} While it is open. */ #job = null;
  /** @type {unknown} What the worker has been given. */ #built = null;
  #serial = 0;
  #orbit = firstOrbit;
  #floor = 0;
  #walking = false;
  /** @type {Walk | null} */ #walk = null;
  /** Clockwise from north, and upward. */ #gaze = { heading: 0, tilt: 0 };
  /** @type {Map<number, PointerEvent>} */ #pointers = new Map();
  /** @type {string[]} */ #warnings = [];

  /** @param {Walker} walker */
  constructor(walker) {
    this.#walker = walker;
    const canvas = this.#canvas;
    this.#element.querySelector(".frame")?.append(canvas);
    canvas.onpointerdown = (event) => {
      canvas.setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
    };
    canvas.onpointermove = (event) => this.#drag(event);
    canvas.onlostpointercapture = ({ pointerId }) => this.#pointers.delete(pointerId);
    canvas.oncontextmenu = () => false;
    canvas.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.#turn({ zoom: this.#orbit.zoom * 2 ** (-event.deltaY / (event.deltaMode ? 15 : 500)) });
    });
    this.#element.addEventListener("keydown", (event) => {
      const [yaw, pitch] = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key] ?? [];
      if (!this.#walking && pitch !== undefined) this.#turn({ yaw: this.#orbit.yaw + yaw / 8, pitch: this.#orbit.pitch + pitch / 10 });
    });
    this.#element.append(make("div", { className: "zoom" },
      button("+", () => this.#turn({ zoom: this.#orbit.zoom * 1.5 }), { ariaLabel: "Zoom in" }),
      button("\u2212", () => this.#turn({ zoom: this.#orbit.zoom / 1.5 }), { ariaLabel: "Zoom out" }),
      button("Fit", () => this.#turn(firstOrbit), { ariaLabel: "Fit the whole scene" })));
    for (const each of byId("cameras").querySelectorAll("button")) {
      each.onclick = () => {
        this.#walking = each.value === "walk";
        this.#showCamera();
      };
    }
    new ResizeObserver(() => this.#send()).observe(this.#element);
  }

  /**
   * @param {Job} job
   * @param {View} view
   * @param {Art} art
   */
  async open(job, { size }, art) {
    this.#job = job;
    const floors = Array.from({ length: size?.floors ?? 0 }, (_, floor) => button(`${floor}`, () => {
      this.#floor = floor;
      this.#send();
    }, { value: `${floor}`, ariaLabel: `Floor ${floor}` }));
    byId("floors").replaceChildren(...(floors.length > 1 ? floors : []));
    this.#floor = Math.min(this.#floor, floors.length - 1);
    this.#showCamera();
    const wanted = [{ ...job, look: {} }, art];
    if (same(wanted, this.#built)) return;
    const serial = ++this.#serial;
    this.#built = null;
    this.#element.ariaBusy = "true";
    if (size && size.width * size.height * size.floors > mostTiles) return this.#settle("This level is too large for the page to show in 3D; its .glb can still be downloaded.");
    this.#start();
    try {
      const made = await viewer.ask("glb", job, art, scriptOf("glb"));
      if (!made) return;
      if (this.#broken) return this.#settle(this.#broken);
      this.#built = wanted;
      this.#warnings = made.warnings;
      this.#worker?.postMessage({ glb: made.bytes.buffer, serial }, [made.bytes.buffer]);
    } catch (error) {
      this.#settle(/** @type {Error} */ (error).message);
    }
  }

  close() {
    this.#job = null;
    this.#walker.close();
  }

  /** @type {(walk: Walk, began: boolean) => void} */
  showWalk(walk, began) {
    if (began || !this.#walk) this.#gaze = { heading: walk.ahead * quarter, tilt: 0 };
    this.#walk = walk;
    this.#send();
  }

  /**
   * Up is forward, and left and right turn.
   * @param {Order} order
   */
  steer(order) {
    const facing = Math.round(this.#gaze.heading / quarter);
    if (order === "hint") return order;
    const turn = { north: 0, south: 0, east: 1, west: -1 }[order];
    this.#gaze = { heading: (facing + turn) * quarter, tilt: 0 };
    this.#send();
    return turn === 0 ? sides[(facing + (order === "south" ? 2 : 0)) & 3] : null;
  }

  #start() {
    if (this.#worker) return;
    this.#worker = new Worker(urlOf("renderer"));
    const stop = () => {
      this.#broken = "This browser cannot draw in 3D, which takes WebGL 2. The .glb can still be downloaded.";
      if (this.#built) this.#settle(this.#broken);
    };
    this.#worker.onerror = stop;
    this.#worker.onmessage = (/** @type {MessageEvent<Drawn>} */ { data }) => (data.serial < 0 ? stop() : data.serial === this.#serial && this.#settle(this.#broken || data.error));
    const canvas = this.#canvas.transferControlToOffscreen();
    this.#worker.postMessage({ canvas }, [canvas]);
    this.#send();
  }

  /** @param {string} missing */
  #settle(missing) {
    byId("no-scene").textContent = missing;
    this.#canvas.style.visibility = missing ? "hidden" : "";
    this.#element.ariaBusy = "false";
    if (this.#job && !this.#walking) this.#showCamera();
  }

  #showCamera() {
    press(byId("cameras"), this.#walking ? "walk" : "orbit");
    if (this.#walking && this.#job) this.#walker.open(this.#job, this);
    else this.#walker.close();
    if (!this.#walking) tell(this.#warnings.length > 0 ? `note: ${this.#warnings[0]}` : "drag to turn; with Shift or two fingers, to move. Drop a kit and its meshes to build with those", undefined);
    this.#send();
  }

  /** @param {Partial<Orbit>} change */
  #turn(change) {
    if (this.#walking) return;
    const { yaw, pitch, zoom, x, z } = { ...this.#orbit, ...change };
    this.#orbit = { yaw, pitch: within(pitch, 0.1, 1.55), zoom: within(zoom, 0.5, 30), x: within(x, -1, 1), z: within(z, -1, 1) };
    this.#send();
  }

  /** @param {PointerEvent} now */
  #drag(now) {
    const before = this.#pointers.get(now.pointerId);
    if (!before) return;
    this.#pointers.set(now.pointerId, now);
    const [across, down] = [now.clientX - before.clientX, now.clientY - before.clientY];
    const other = [...this.#pointers.values()].find((each) => each !== now);
    const { yaw, pitch, zoom, x, z } = this.#orbit;
    if (this.#walking) {
      this.#gaze = { heading: this.#gaze.heading - across / 300, tilt: within(this.#gaze.tilt + down / 300, -1, 1) };
      this.#send();
    } else if (other || now.shiftKey || now.buttons === 2) {
      const span = (/** @type {PointerEvent} */ from) => (other ? Math.hypot(from.clientX - other.clientX, from.clientY - other.clientY) + 1 : 1);
      const pace = (other ? 1 : 2) / zoom / this.#element.clientHeight;
      const [cos, sin] = [Math.cos(yaw) * pace, Math.sin(yaw) * pace];
      this.#turn({ x: x - across * cos - down * sin, z: z + across * sin - down * cos, zoom: (zoom * span(now)) / span(before) });
    } else {
      this.#turn({ yaw: yaw - across / 200, pitch: pitch + down / 200 });
    }
  }

  #send() {
    const { clientWidth: width, clientHeight: height } = this.#element;
    press(byId("floors"), `${this.#floor}`);
    const walk = this.#walking && this.#walk ? { ...this.#walk, ...this.#gaze } : null;
    /** @type {Showing} */
    const showing = { width, height, ratio: Math.min(devicePixelRatio, 2), orbit: this.#orbit, floor: this.#floor, walk };
    if (width > 0 && height > 0) this.#worker?.postMessage({ showing });
  }
}
