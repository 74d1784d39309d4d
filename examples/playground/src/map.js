// The library's picture of the tiles, with the rooms' names and a walking player over it.
import { breathe, byId, shape } from "./dom.js";
import { Viewport } from "./viewport.js";

/** @import { Picture } from "./protocol.js" */
/** @typedef {{x: number, y: number, floor: number}} Tile */

/** @param {string} text The library's own SVG, in which a user's text is escaped. */
function parsed(text) {
  return /** @type {SVGElement} */ (new DOMParser().parseFromString(text, "image/svg+xml").firstElementChild);
}

export class MapPane {
  element = byId("map");
  /** Beside a diagram it is shown whole. */
  #viewport = new Viewport(this.element, () => (document.body.dataset.view === "diagram" ? 0 : 0.45));
  /** @type {Picture | null} */ #picture = null;
  /** @type {{x: number, y: number, scale: number}[]} */ #floors = [];
  #player = shape("circle", { class: "player", r: 5 });

  /**
   * Adds a piece at a time, so that input is never held up. It stops if another picture is shown.
   * @param {Picture | null} picture
   * @param {boolean} named Whether each room has its name on it.
   */
  async show(picture, named) {
    this.#picture = picture;
    if (!picture) return this.#viewport.show(null);
    const svg = parsed(picture.frame);
    svg.setAttribute("role", "img");
    let began = performance.now();
    for (const [index, part] of picture.parts.entries()) {
      svg.append(...parsed(`<svg xmlns="http://www.w3.org/2000/svg">${part}</svg>`).children);
      if (index === 0) {
        this.#floors = [...svg.querySelectorAll("g.floor")].map((floor) => {
          const [x, y, scale] = ["x", "y", "scale"].map((name) => Number(floor.getAttribute(`data-${name}`)));
          return { x, y, scale };
        });
        this.#viewport.show(svg, this.#pixel(picture.rooms[picture.start]));
      }
      // An ordinary map comes whole, so that it does not flicker.
      if (index < 3 && performance.now() - began < 40) continue;
      await breathe();
      if (picture !== this.#picture) return;
      began = performance.now();
    }
    const names = picture.rooms.slice(0, named ? undefined : 0).map((room) => {
      const { x, y } = this.#pixel(room);
      return shape("text", { class: "name", x, y: y + 34 }, [...room.label].slice(0, 12).join(""));
    });
    this.#player.setAttribute("r", `${this.#floors[0].scale * 0.55}`);
    svg.append(...names, this.#player);
  }

  /** @param {number} room */
  follow(room) {
    if (this.#picture) this.#viewport.follow(this.#pixel(this.#picture.rooms[room]));
  }

  /** Goes back to the first view. */
  release() {
    this.#viewport.release();
  }

  /** @param {Tile} tile */
  placePlayer(tile) {
    if (!this.#picture) return;
    const { x, y } = this.#pixel(tile);
    this.#player.setAttribute("cx", `${x}`);
    this.#player.setAttribute("cy", `${y}`);
    this.#viewport.follow({ x, y }, 18 / this.#floors[0].scale);
  }

  /** @param {Tile} tile */
  #pixel(tile) {
    const { x, y, scale } = this.#floors[tile.floor];
    return { x: x + (tile.x + 0.5) * scale, y: y + (tile.y + 0.5) * scale };
  }
}
