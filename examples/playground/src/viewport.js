// A picture that can be dragged, pinched and zoomed, and that keeps a point in view.
import { select } from "d3-selection";
import { zoom, zoomIdentity, zoomTransform } from "d3-zoom";
import { button, make } from "./dom.js";

/** @typedef {{x: number, y: number}} Point */

export class Viewport {
  #frame;
  #sheet = make("div", { className: "sheet" });
  #zoom;
  #size = { width: 1, height: 1 };
  #least;
  /** @type {Point} */ #focus = { x: 0, y: 0 };
  /** Whether the user has chosen what is in view. */ #moved = false;
  /** Whether they have asked for all of it, however small. */ #whole = false;
  #chasing = false;

  /**
   * @param {HTMLElement} pane
   * @param {() => number} least The smallest scale at which the picture's text can be read.
   */
  constructor(pane, least) {
    this.#least = () => (this.#whole ? 0 : least());
    this.#frame = select(/** @type {HTMLElement} */ (pane.querySelector(".frame")));
    this.#frame.node()?.append(this.#sheet);
    this.#zoom = /** @type {import("d3-zoom").ZoomBehavior<HTMLElement, unknown>} */ (zoom())
      .scaleExtent([0.005, 8])
      .filter((event) => !event.button && (event.type === "wheel" || !event.target.closest("[role=button]")))
      .on("zoom", ({ transform: { x, y, k }, sourceEvent }) => {
        this.#moved ||= Boolean(sourceEvent);
        this.#sheet.style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    this.#frame.call(this.#zoom).on("dblclick.zoom", null);
    /** @type {(label: string, name: string, act: () => void) => HTMLElement} */
    const tool = (label, name, act) =>
      button(label, () => {
        act();
        this.#moved = true;
      }, { ariaLabel: name });
    pane.append(make("div", { className: "zoom" },
      tool("+", "Zoom in", () => this.#zoom.scaleBy(this.#frame, 1.5)),
      tool("\u2212", "Zoom out", () => this.#zoom.scaleBy(this.#frame, 1 / 1.5)),
      button("Fit", () => {
        this.#whole = true;
        this.release();
      }, { ariaLabel: "Fit the whole picture" })));
    new ResizeObserver(() => this.#moved || this.#fit(this.#least())).observe(pane);
  }

  /**
   * The view stays as it is for a picture of the same size.
   * @param {Element | null} picture
   * @param {Point} focus What to show, if not all of it fits.
   */
  show(picture, focus = { x: 0, y: 0 }) {
    this.#sheet.replaceChildren(picture ?? "");
    if (!picture) return;
    const [width, height] = ["width", "height"].map((side) => Number(picture.getAttribute(side)));
    this.#moved &&= width === this.#size.width && height === this.#size.height;
    this.#size = { width, height };
    this.#focus = focus;
    if (!this.#moved) this.#fit(this.#least());
  }

  /**
   * Moves the view if the point is near its edge, or too small to follow.
   * @param {Point} point
   */
  follow(point, least = this.#least()) {
    const node = /** @type {HTMLElement} */ (this.#frame.node());
    const now = zoomTransform(node);
    const [x, y] = now.apply([point.x, point.y]);
    const inside = (/** @type {number} */ at, /** @type {number} */ side) => at > side * 0.12 && at < side * 0.88;
    this.#focus = point;
    if (now.k >= least && inside(x, node.clientWidth) && inside(y, node.clientHeight)) return;
    this.#moved ||= least > this.#least();
    this.#centre(Math.max(now.k, least), point);
  }

  /**
   * Glides after a point, a little at each call. It begins at this scale.
   * @param {Point} point
   * @param {number} scale
   */
  chase(point, scale) {
    const [x, y] = [point.x - this.#focus.x, point.y - this.#focus.y];
    if (this.#chasing && Math.hypot(x, y) < 1) return;
    this.#focus = this.#chasing ? { x: this.#focus.x + x / 8, y: this.#focus.y + y / 8 } : point;
    this.#centre(this.#chasing ? zoomTransform(/** @type {HTMLElement} */ (this.#frame.node())).k : scale, this.#focus);
    this.#chasing = this.#moved = true;
  }

  /** Forgets where the user has moved the view. */
  release() {
    this.#moved = this.#chasing = false;
    this.#fit(this.#least());
  }

  /** @param {number} least */
  #fit(least) {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.#frame.node());
    this.#centre(Math.max(least, Math.min(1.5, clientWidth / this.#size.width, clientHeight / this.#size.height)), this.#focus);
  }

  /** @type {(scale: number, point: Point) => void} */
  #centre = (scale, point) => {
    const { clientWidth, clientHeight } = /** @type {HTMLElement} */ (this.#frame.node());
    if (clientWidth === 0) return;
    /** @type {(room: number, side: number, at: number) => number} */
    const offset = (room, side, at) =>
      side * scale <= room ? (room - side * scale) / 2 : Math.min(0, Math.max(room - side * scale, room / 2 - at * scale));
    const [x, y] = [offset(clientWidth, this.#size.width, point.x), offset(clientHeight, this.#size.height, point.y)];
    this.#zoom.transform(this.#frame, zoomIdentity.translate(x, y).scale(scale));
  };
}
