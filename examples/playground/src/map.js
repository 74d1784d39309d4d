// The library's picture of the tiles, with the rooms' names and a walking player over it.
import { bodyWidth } from "./body.js";
import { breathe, byId, make, shape } from "./dom.js";
import { markGroups } from "./steps.js";
import { Viewport } from "./viewport.js";

/** @import { Place } from "warren-dungeons" */
/** @import { Body } from "./body.js" */
/** @import { Moment, Picture, Run, Tile, Walk } from "./protocol.js" */

/** @param {string} text The library's own SVG, in which a user's text is escaped. */
function parsed(text) {
  return /** @type {SVGElement} */ (new DOMParser().parseFromString(text, "image/svg+xml").firstElementChild);
}

export class MapPane {
  element = byId("map");
  #viewport = new Viewport(this.element, () => 0);
  /** @type {Picture | null} */ #picture = null;
  /** @type {{x: number, y: number, scale: number}[]} */ #floors = [];
  #player = shape("circle", { class: "player", r: 5 });
  /** The address of the props' image. */ #image = "";
  #trail = shape("path", { class: "trail" });
  #body = shape("rect", { class: "body", rx: 2 });
  #way = shape("path", { class: "way" });

  /**
   * Adds a piece at a time, so that input is never held up. It stops if another picture is shown.
   * @param {Picture | null} picture
   */
  async show(picture) {
    this.#picture = picture;
    if (!picture) return this.#viewport.show(null);
    URL.revokeObjectURL(this.#image);
    const image = (this.#image = picture.image ? URL.createObjectURL(picture.image) : "");
    // Else the props would come a moment after the rest.
    if (image) await make("img", { src: image }).decode().catch(() => {});
    if (picture !== this.#picture) return;
    const svg = parsed(picture.frame);
    svg.setAttribute("role", "img");
    svg.onpointermove = ({ clientX, clientY }) => {
      const frame = svg.getBoundingClientRect();
      const scale = frame.width / Number(svg.getAttribute("width"));
      const [across, down] = [(clientX - frame.x) / scale, (clientY - frame.y) / scale];
      const under = picture.props.findLast(({ x, y, width, height }) => across >= x && across < x + width && down >= y && down < y + height);
      svg.querySelector(".props")?.setAttribute("pointer-events", under ? "all" : "none");
      if (under) svg.querySelector(".props title")?.replaceWith(...parsed(`<svg xmlns="http://www.w3.org/2000/svg"><title>${under.title}</title></svg>`).children);
    };
    let began = performance.now();
    for (const [index, part] of picture.parts.entries()) {
      svg.append(...parsed(`<svg xmlns="http://www.w3.org/2000/svg">${part}</svg>`).children);
      if (image) svg.querySelector("image:not([href])")?.setAttribute("href", image);
      if (index === 0) {
        this.#floors = [...svg.querySelectorAll("g.floor")].map((floor) => {
          const [x, y, scale] = ["x", "y", "scale"].map((name) => Number(floor.getAttribute(`data-${name}`)));
          return { x, y, scale };
        });
        this.#viewport.show(svg, this.#pixel(picture.rooms[picture.start]));
      }
      // An ordinary map comes whole, so that it does not flicker.
      if (picture.parts.length <= 5 && performance.now() - began < 40) continue;
      await breathe();
      if (picture !== this.#picture) return;
      began = performance.now();
    }
    const names = picture.rooms.map((room) => {
      const { x, y } = this.#pixel(room);
      return shape("text", { class: "name", x, y: y + this.#floors[0].scale * 2.2, "font-size": this.#floors[0].scale * 1.5 }, [...room.label].slice(0, 12).join(""));
    });
    this.#player.setAttribute("r", `${this.#floors[0].scale * 0.55}`);
    svg.append(this.#trail, ...names, this.#player, this.#way, this.#body);
  }

  /** @param {number} room */
  follow(room) {
    if (this.#picture) this.#viewport.follow(this.#pixel(this.#picture.rooms[room]));
  }

  /**
   * Draws a route that the library's picture lacks, from room to room by their doors.
   * @param {Moment[]} moments
   */
  trace(moments) {
    const { rooms = [], doors = [] } = this.#picture ?? {};
    const tiles = moments.flatMap(({ link, status, action }, index) =>
      [doors[link], action === "unlock" && index === moments.length - 1 ? undefined : rooms[status.room]].flatMap((tile) => tile ?? []));
    const moves = tiles.map((tile, index) => `${tiles[index - 1]?.floor === tile.floor ? "L" : "M"}${Object.values(this.#pixel(tile))}`);
    this.#trail.setAttribute("d", moves.join(""));
  }

  /** @param {Walk} walk */
  showWalk({ status, taken, open, hinted }) {
    if (!this.#picture) return;
    this.element.classList.add("walking");
    markGroups(this.element, "marker", "spent", taken);
    markGroups(this.element, "link", "spent", open);
    markGroups(this.element, "room", "hinted", [hinted]);
    const { x, y } = this.#pixel(status);
    this.#player.setAttribute("cx", `${x}`);
    this.#player.setAttribute("cy", `${y}`);
    this.#viewport.follow({ x, y }, 18 / this.#floors[0].scale);
  }

  /**
   * Points out a trap or a doubtful jump, at any zoom.
   * @param {Place | undefined} place
   */
  ring(place) {
    if (!place || !this.#picture) return;
    const { x, y } = this.#pixel({ x: place[0], y: place[1], floor: place[2] });
    const { width } = this.#way.ownerSVGElement?.viewBox.baseVal ?? { width: 0 };
    const r = Math.max(this.#floors[0].scale * 1.5, width / 40);
    this.#way.before(shape("circle", { class: "ring", cx: x, cy: y, r, "stroke-width": r / 7 }));
  }

  /** @param {Run} run */
  showRun({ taken, open, way }) {
    if (!this.#picture) return;
    this.element.classList.add("running");
    markGroups(this.element, "marker", "spent", taken);
    markGroups(this.element, "link", "spent", open);
    const moves = way?.map(([x, y, floor], index) => `${way[index - 1]?.[2] === floor ? "L" : "M"}${Object.values(this.#pixel({ x, y, floor }))}`);
    if (moves) this.#way.setAttribute("d", moves.join(""));
  }

  /** @param {Body} body */
  showBody(body) {
    if (!this.#picture) return;
    const { scale } = this.#floors[body.floor];
    const feet = this.#pixel({ x: body.x - 0.5, y: body.y - 0.5, floor: body.floor });
    const box = { x: feet.x - (bodyWidth * scale) / 2, y: feet.y - body.height * scale, width: bodyWidth * scale, height: body.height * scale };
    for (const [name, value] of Object.entries(box)) if (this.#body.getAttribute(name) !== `${value}`) this.#body.setAttribute(name, `${value}`);
    this.#viewport.chase(feet, (this.element.clientWidth < 500 ? 18 : 26) / scale);
  }

  /** Goes back to the first view. */
  endWalk() {
    this.element.classList.remove("walking", "running");
    this.#way.removeAttribute("d");
    this.#viewport.release();
  }

  /** @param {Tile} tile */
  #pixel(tile) {
    const { x, y, scale } = this.#floors[tile.floor];
    return { x: x + (tile.x + 0.5) * scale, y: y + (tile.y + 0.5) * scale };
  }
}
