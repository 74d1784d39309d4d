// The dungeons of one job. Each is made when it is first asked for.
import { applyEdits, modify, parse } from "jsonc-parser";
import { WarrenError } from "warren-dungeons";
import { figuresOf, usualFigures } from "../figures.js";
import { isSketch } from "../paths.js";

/** @import { Dungeon, Figures, Generator, Warren } from "warren-dungeons" */
/** @import { Job } from "../protocol.js" */

/** Past these, the page refuses to generate at all. */
export const most = { rooms: 5000, tiles: 4_000_000 };

/** @param {Generator} generator */
function refuseHuge(generator) {
  const { recipe, rooms: asked, slots, size, floors } = JSON.parse(generator.text("config"));
  const rooms = recipe === "endless" ? slots[0] * slots[1] : asked ?? 0;
  const tiles = size ? size[0] * size[1] * (floors ?? 1) : 0;
  if (rooms <= most.rooms && tiles <= most.tiles) return;
  const limit = rooms > most.rooms ? `${most.rooms} rooms` : `${most.tiles} tiles`;
  throw new WarrenError("too_large", `this is too large for the page, which makes at most ${limit}; use the command line`);
}

/**
 * As a flag, a list would take the place of the config's own. So it is added to that.
 * @param {Job} job
 */
function configOf({ files, make }) {
  let config = make.config === null ? JSON.stringify({ recipe: make.recipe }) : files[make.config];
  const settings = { ...make.settings };
  const own = parse(config);
  if (typeof own?.recipe === "string" && own.recipe !== make.recipe) {
    throw new WarrenError("bad_input", `${make.config}: recipe: it is for ${own.recipe}, but has been given to ${make.recipe}`);
  }
  for (const [option, names] of Object.entries(make.lists)) {
    const listed = [own?.[option] ?? []].flat();
    const all = [...listed, ...names.filter((name) => !listed.includes(name))];
    if (all.length === listed.length) continue;
    if (listed.length > 0) config = applyEdits(config, modify(config, [option], all, {}));
    else settings[option] = names.join("\n");
  }
  return { config, settings };
}

export class Subject {
  #warren;
  /** @type {Generator | undefined} */ #generator;
  /** @type {Dungeon | undefined} */ #made;
  /** @type {Dungeon | undefined} */ #refigured;
  /** @type {Figures | null} In side view, those that it has when it is given none. */ own = null;
  /** @type {Figures} */ given = {};

  /**
   * @param {Warren} warren
   * @param {Job} job
   */
  constructor(warren, job) {
    this.#warren = warren;
    this.job = job;
    this.opened = job.open === null ? null : this.#open(job.open);
  }

  /** @param {string} path */
  #open(path) {
    const { files, figures } = this.job;
    const { jump, gap } = usualFigures;
    const sketch = isSketch(path, files[path] ?? "");
    const plain = this.#warren.load(path, { files, figures: sketch ? { jump, gap } : {} });
    if (plain.floors.length === 0) return plain;
    this.own = plain.gravity;
    this.given = { ...(sketch || (!this.own && Object.keys(figures).length > 0) ? { jump, gap } : {}), ...figuresOf(figures) };
    if (Object.keys(figures).length === 0) return plain;
    plain.free();
    return this.#warren.load(path, { files, figures: this.given });
  }

  get isLevel() {
    return this.opened !== null && this.opened.floors.length > 0;
  }

  get generator() {
    if (this.#generator) return this.#generator;
    const { config, settings } = configOf(this.job);
    // A designer may want to see the trap on the map, too.
    const unchecked = this.opened && !this.isLevel && this.opened.solve().verdict !== "safe";
    if (unchecked) settings.unchecked = "true";
    return (this.#generator = this.#warren.generator(config, { files: this.job.files, settings }));
  }

  /** The level that was opened, or else the dungeon that is generated. */
  get tiled() {
    if (this.opened && this.isLevel) return this.opened;
    if (!this.#made) refuseHuge(this.generator);
    this.#made ??= this.generator.generate(this.job.make.seed);
    this.own = this.#made.gravity;
    if (!this.own || Object.keys(this.job.figures).length === 0) return this.#made;
    const name = "the level.json";
    this.given = figuresOf(this.job.figures);
    return (this.#refigured ??= this.#warren.load(name, { files: { [name]: new TextDecoder().decode(this.#made.export("json")) }, figures: this.given }));
  }

  free() {
    for (const each of [this.opened, this.#generator, this.#made, this.#refigured]) each?.free();
  }
}
