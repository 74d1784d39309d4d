// The dungeons of one job. Each is made when it is first asked for.
import { WarrenError } from "warren-dungeons";

/** @import { Dungeon, Generator, Warren } from "warren-dungeons" */
/** @import { Job } from "../protocol.js" */

/** Past these, the page refuses to generate at all. */
const most = { rooms: 5000, tiles: 4_000_000 };

/** @param {Generator} generator */
function refuseHuge(generator) {
  const { rooms = 0, size, floors } = JSON.parse(generator.text("config"));
  const tiles = size ? size[0] * size[1] * (floors ?? 1) : 0;
  if (rooms <= most.rooms && tiles <= most.tiles) return;
  const limit = rooms > most.rooms ? `${most.rooms} rooms` : `${most.tiles} tiles`;
  throw new WarrenError("too_large", `this is too large for the page, which makes at most ${limit}; use the command line`);
}

export class Subject {
  #warren;
  /** @type {Generator | undefined} */ #generator;
  /** @type {Dungeon | undefined} */ #made;

  /**
   * @param {Warren} warren
   * @param {Job} job
   */
  constructor(warren, job) {
    this.#warren = warren;
    this.job = job;
    this.opened = job.open === null ? null : warren.load(job.open, { files: job.files });
  }

  get isLevel() {
    return this.opened !== null && this.opened.floors.length > 0;
  }

  get generator() {
    if (this.#generator) return this.#generator;
    const { files, make } = this.job;
    // A designer may want to see the trap on the map, too.
    const unchecked = this.opened && !this.isLevel && this.opened.solve().verdict !== "safe";
    const settings = unchecked ? { ...make.settings, unchecked } : make.settings;
    return (this.#generator = this.#warren.generator(make.config, { files, settings }));
  }

  /** The level that was opened, or else the dungeon that is generated. */
  get tiled() {
    if (this.opened && this.isLevel) return this.opened;
    if (!this.#made) refuseHuge(this.generator);
    return (this.#made ??= this.generator.generate(this.job.make.seed));
  }

  free() {
    for (const each of [this.opened, this.#generator, this.#made]) each?.free();
  }
}
