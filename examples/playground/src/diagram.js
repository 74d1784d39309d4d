// A graph without tiles, to draw on. Its groups are named as in the library's SVG, so that steps show
// the same way on both.
import { byId, shape } from "./dom.js";
import { Viewport } from "./viewport.js";

/** @import { Box, Diagram, Sign } from "./protocol.js" */
/** @typedef {{kind: "room" | "link", index: number}} Part */

const colours = ["#7fd1ff", "#ff9ec4", "#a8e890", "#c9b0ff", "#ffb37a", "#7ff0dc"];

/**
 * The room or link that an element belongs to.
 * @param {EventTarget | null} target
 * @returns {Part | null}
 */
export function partAt(target) {
  const group = target instanceof Element ? target.closest("#diagram g[role=button]") : null;
  const kind = group?.classList.contains("room") ? "room" : "link";
  return group && { kind, index: Number(group.getAttribute(`data-${kind}`)) };
}

export class DiagramPane {
  element = byId("diagram");
  /** @type {(part: Part | null) => void} */ onpick = () => {};
  /** @type {(from: number, to: number) => void} */ onjoin = () => {};
  onadd = () => {};

  #viewport = new Viewport(this.element, () => 0.8);
  /** @type {Diagram | null} */ #diagram = null;
  /** @type {Part | null} */ #selected = null;
  /** @type {Part | null | undefined} What a click will pick: what was pressed, or undefined after a drag. */ #pressed;
  #band = shape("line", { class: "band" });

  constructor() {
    const frame = /** @type {HTMLElement} */ (this.element.firstElementChild);
    frame.onclick = ({ target, detail }) => (detail === 0 ? this.onpick(partAt(target)) : this.#pressed !== undefined && this.onpick(this.#pressed));
    frame.ondblclick = ({ target }) => partAt(target) || this.onadd();
    frame.onkeydown = (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.onpick(partAt(event.target));
    };
    frame.addEventListener("focusin", ({ target }) => {
      const part = partAt(target);
      if (part && /** @type {Element} */ (target).matches(":focus-visible")) this.follow(part.index, part.kind);
    });
    frame.onpointerdown = (event) => this.#drag(event);
  }

  /** @param {Diagram | null} diagram */
  show(diagram) {
    const focused = partAt(document.activeElement);
    this.#diagram = diagram;
    if (!diagram) return this.#viewport.show(null);
    const names = [...new Set([...diagram.rooms, ...diagram.links].flatMap(({ signs }) => signs.map(({ name }) => name)))];
    /** @type {(kind: string, index: number, part: Box & {label: string, signs: Sign[]}, ...under: Element[]) => Element} */
    const group = (kind, index, { x, y, width, height, label, signs }, ...under) => {
      const name = [kind === "room" ? kind : `link ${label}`, ...signs.map(({ text }) => text)].join(" ");
      const lines = signs.flatMap(({ text, name }, line) => {
        const fill = !name ? "#f2f0e6" : name === "small" ? "#ffd23f" : colours[names.indexOf(name) % colours.length];
        return [shape("text", { x, y: y + 17 * (line - signs.length / 2) + 13, fill }, text), " "];
      });
      const box = shape("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: kind === "room" ? 7 : 9 });
      return shape("g", { class: kind, [`data-${kind}`]: index, role: "button", tabindex: 0, "aria-label": name }, shape("title", {}, label), ...under, box, ...lines);
    };
    const links = diagram.links.map((link, index) => {
      const d = `M${link.points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
      return group("link", index, link, shape("path", { d, "marker-end": link.oneWay ? "url(#arrow)" : "none" }));
    });
    const rooms = diagram.rooms.map((room, index) => {
      const drawn = group("room", index, room);
      if (room.start || room.goal) drawn.classList.add(room.start ? "start" : "goal");
      return drawn;
    });
    const arrow = shape("marker", { id: "arrow", viewBox: "0 0 10 10", refX: 10, refY: 5, markerWidth: 6, markerHeight: 6, orient: "auto" },
      shape("polygon", { points: "0,0 10,5 0,10", fill: "#a9b0c6" }));
    const { width, height } = diagram;
    const svg = shape("svg", { class: "diagram", width, height, role: "group", "aria-label": "The graph" }, arrow, ...links, ...rooms, this.#band);
    this.#viewport.show(svg, diagram.rooms.find((room) => room.start));
    this.select(this.#selected);
    if (this.#selected) this.follow(this.#selected.index, this.#selected.kind);
    if (focused) /** @type {SVGElement} */ (this.#find(focused) ?? rooms[0]).focus({ preventScroll: true });
  }

  /** @param {Part | null} part */
  select(part) {
    this.#selected = part;
    for (const group of this.element.querySelectorAll("g[role=button]")) group.setAttribute("aria-pressed", "false");
    if (part) this.#find(part)?.setAttribute("aria-pressed", "true");
  }

  /** @param {number} index */
  follow(index, kind = "room") {
    const box = this.#diagram?.[kind === "room" ? "rooms" : "links"][index];
    if (box) this.#viewport.follow(box);
  }

  /** @param {Part} part */
  #find({ kind, index }) {
    return this.element.querySelector(`g[data-${kind}="${index}"]`);
  }

  /**
   * To drag from one room to another joins them.
   * @param {PointerEvent} down
   */
  #drag(down) {
    const from = (this.#pressed = partAt(down.target));
    const room = from?.kind === "room" && this.#diagram?.rooms[from.index];
    if (!from || !room) return;
    const done = new AbortController();
    const { signal } = done;
    signal.onabort = () => this.#band.setAttribute("visibility", "hidden");
    addEventListener("pointermove", ({ clientX, clientY }) => {
      const frame = /** @type {Element} */ (this.#band.parentElement).getBoundingClientRect();
      const scale = frame.width / (this.#diagram?.width ?? 1);
      const ends = { x1: room.x, y1: room.y, x2: (clientX - frame.x) / scale, y2: (clientY - frame.y) / scale, visibility: "visible" };
      for (const [name, value] of Object.entries(ends)) this.#band.setAttribute(name, `${value}`);
    }, { signal });
    addEventListener("pointercancel", () => done.abort(), { signal });
    addEventListener("pointerup", ({ clientX, clientY }) => {
      done.abort();
      const to = partAt(document.elementFromPoint(clientX, clientY));
      if (to?.kind !== "room" || to.index === from.index || Math.hypot(clientX - down.clientX, clientY - down.clientY) < 8) return;
      this.#pressed = undefined;
      this.onjoin(from.index, to.index);
    }, { signal });
  }
}
