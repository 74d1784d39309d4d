// An ordinary platformer character, tuned to have a level's figures. It counts in tiles and seconds.

/** @import { Gravity, Place } from "warren-dungeons" */
/** @typedef {{across: number, along: number, jump: boolean}} Buttons `along` is 1 for down. */
/** @typedef {(x: number, y: number) => string} Terrain "solid", "deadly", "platform", "ladder" or "air". */

export const tick = 1 / 120;
export const bodyWidth = 0.625;
/** By which a jump beats its figures. Under one tile, so the next figure is out of reach. */
const spare = 0.3;
/** How much further a jump rises once its button is let go. */
const cut = 0.25;
const climb = 5;
const skin = 1e-6;

/** @type {(least: number, most: number) => number[]} */
function tilesOver(least, most) {
  const first = Math.floor(least + skin);
  return Array.from({ length: Math.floor(most - skin) - first + 1 }, (_, index) => first + index);
}

export class Body {
  /** Of the middle of its feet. */ x = 0;
  y = 0;
  floor = 0;
  dead = false;
  /** @type {Place} Where it last stood or hung. */ place = [0, 0, 0];
  /** @type {[number, number][]} The solid tiles that it was steered into, in the last step. */ pushed = [];
  #pace = { x: 0, y: 0 };
  #grounded = false;
  #climbing = false;
  #jumpHeld = false;
  #airJumps = 0;
  /** The top of this arc. */ #highest = 0;
  #terrain;

  /**
   * @param {Terrain} terrain
   * @param {Gravity} figures They may be changed at any time.
   */
  constructor(terrain, figures) {
    this.#terrain = terrain;
    this.figures = figures;
  }

  get height() {
    return (this.figures.height ?? 1) - 0.25;
  }

  /** @returns {Place} The tile that its feet are in. */
  get cell() {
    return [Math.floor(this.x), Math.floor(this.y - 0.01), this.floor];
  }

  /** @returns {[number, number][]} The tiles that it overlaps. */
  get tiles() {
    return tilesOver(this.y - this.height, this.y).flatMap((y) => this.#columns().map((x) => /** @type {[number, number]} */ ([x, y])));
  }

  /** @param {Place} place */
  put(place) {
    [this.x, this.y, this.floor] = [place[0] + 0.5, place[1] + 1, place[2]];
    this.place = place;
    this.#pace = { x: 0, y: 0 };
    this.#grounded = this.#bears(place[0], this.y);
    this.#climbing = !this.#grounded;
    this.#highest = this.y;
    this.dead = false;
  }

  /** @param {Buttons} buttons */
  step({ across, along, jump }) {
    const { figures } = this;
    const [pace, terrain, [x, y]] = [this.#pace, this.#terrain, this.cell];
    // A jump leaves with its heel on one edge of a gap, and lands with its toe on the other.
    const [apex, reach] = [figures.jump + spare, figures.gap + spare - bodyWidth];
    const aloft = Math.max(0.42 * Math.sqrt(apex), reach / 10);
    const [speed, takeOff] = [reach / aloft, (4 * apex) / aloft];
    const [push, gravity] = [(speed / Math.min(aloft / 6, 0.2)) * tick, (2 * takeOff) / aloft];

    const catches = along !== 0 && !(jump && (pace.y < 0 || along > 0));
    if (catches && terrain(x, along > 0 ? Math.floor(this.y + 0.1) : y) === "ladder") this.#climbing = true;
    else if (this.#climbing && terrain(x, y) !== "ladder") [this.#climbing, pace.y] = [false, 0];
    const held = this.#grounded || this.#climbing;
    if (held) this.#airJumps = figures.air_jumps ?? 0;

    pace.x += Math.max(-push, Math.min(push, across * speed - pace.x));
    pace.y = this.#climbing ? along * climb : Math.min(pace.y + gravity * tick, 1.25 * takeOff);
    if (this.#climbing && across === 0) pace.x = Math.max(-speed, Math.min(speed, (x + 0.5 - this.x) / tick));
    const pressed = jump && !this.#jumpHeld;
    const letsGo = pressed && held && along > 0;
    if (pressed && (held || this.#airJumps-- > 0)) {
      this.#climbing = false;
      // The mean over this step, so that the apex is exact.
      pace.y = letsGo ? gravity * tick : (gravity * tick) / 2 - takeOff;
    }
    if (!jump && !this.#climbing) pace.y = Math.max(pace.y, -Math.sqrt(2 * gravity * cut));
    this.#jumpHeld = jump;

    this.pushed = [];
    this.#slide();
    this.#fall(along > 0, letsGo && Boolean(figures.drop_through));
    if (this.#grounded && along > 0) this.#climbing = false;
    // What kills fills the lower half of its tile.
    this.dead = this.tiles.some(([column, row]) => terrain(column, row) === "deadly" && this.y > row + 0.5)
      || (this.#grounded && this.y - this.#highest > (figures.fall ?? Infinity) + 0.5);
    this.#highest = this.#grounded || this.#climbing ? this.y : Math.min(this.#highest, this.y);
    const now = this.cell;
    if (!this.dead && (this.#grounded ? this.#bears(now[0], this.y) : this.#climbing && terrain(now[0], now[1]) === "ladder")) this.place = now;
  }

  #columns() {
    return tilesOver(this.x - bodyWidth / 2, this.x + bodyWidth / 2);
  }

  /** @type {(x: number, y: number, ladders?: boolean, platforms?: boolean) => boolean} */
  #bears = (x, y, ladders = true, platforms = true) => {
    const stuff = this.#terrain(x, y);
    return stuff === "solid" || (platforms && stuff === "platform") || (ladders && stuff === "ladder" && this.#terrain(x, y - 1) !== "ladder");
  };

  /** Only a tile that it enters can stop it, so no door shuts on it. */
  #slide() {
    const before = this.#columns();
    this.x += this.#pace.x * tick;
    const column = this.#columns().find((each) => !before.includes(each));
    if (column === undefined) return;
    for (const row of tilesOver(this.y - this.height, this.y)) if (this.#terrain(column, row) === "solid") this.pushed.push([column, row]);
    if (this.pushed.length === 0) return;
    this.x = this.#pace.x > 0 ? column - bodyWidth / 2 : column + 1 + bodyWidth / 2;
    this.#pace.x = 0;
  }

  /** @type {(down: boolean, drops: boolean) => void} */
  #fall = (down, drops) => {
    const before = tilesOver(this.y - this.height, this.y);
    this.y += this.#pace.y * tick;
    const row = tilesOver(this.y - this.height, this.y).find((each) => !before.includes(each));
    const falls = this.#pace.y > 0;
    this.#grounded = false;
    if (row === undefined) return;
    const stops = this.#columns().filter((x) => (falls ? this.#bears(x, row, !this.#climbing, !drops) : this.#terrain(x, row) === "solid"));
    if (stops.length === 0) return;
    if (down || !falls) for (const x of stops) this.pushed.push([x, row]);
    this.y = falls ? row : row + 1 + this.height;
    this.#pace.y = 0;
    this.#grounded = falls;
  };
}
