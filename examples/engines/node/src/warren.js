// Warren's classes. Each holds a handle of the C interface, and has no logic of its own.
import { Cursor, Native } from "./native.js";
import * as read from "./records.js";

/** @typedef {string | number | bigint} Seed A number must be whole, and below 2 ** 53. */
/** @typedef {{files?: Record<string, string>, mapping?: string}} FileOptions Texts by path: there is no disk. */
/** @typedef {{warp_to_start?: boolean, budget?: number}} SolveOptions */
/** @typedef {FileOptions & {figures?: read.Figures}} LoadOptions With figures, it is read in side view. */
/**
 * @typedef {object} Question
 * @property {string | object} [saved] What `Game.save` gave, to solve from there.
 * @property {read.Place} [at] In side view, the tile that the player's feet are in.
 * @property {read.Figures} [figures] Each takes the place of the level's own.
 * @property {boolean} [lost_rooms] Whether to find the rooms that can be lost for good.
 */
/** @typedef {Record<string, string | number | boolean>} Settings Options by name, as flags spell them. */
/**
 * @typedef {object} ExportOptions
 * @property {Settings} [settings] Of a picture.
 * @property {object} [atlas]
 * @property {boolean} [portable]
 * @property {"none" | "rectangles" | "outlines"} [collision]
 * @property {string} [art_folder]
 * @property {boolean} [warp_to_start]
 * @property {boolean} [ids]
 * @property {[number, number, number][]} [marks]
 */

/** @param {unknown} value */
function text(value) {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${value === null ? null : typeof value}`);
  if (/[\0\p{Surrogate}]/u.test(value)) throw new TypeError("text cannot hold a zero byte or half a character");
  return value;
}

/** @param {unknown} value */
function whole(value) {
  if (typeof value !== "number" || !Number.isInteger(value)) throw new TypeError(`expected a whole number, not ${String(value)}`);
  if ((value | 0) !== value) throw new RangeError(`${value} is out of range`);
  return value;
}

/** @param {Seed | undefined} seed */
function seedText(seed) {
  if (typeof seed === "number" && !Number.isSafeInteger(seed)) throw new RangeError(`give the seed ${seed} as a string or a bigint`);
  if (typeof seed !== "number" && typeof seed !== "bigint") return seed === undefined ? seed : text(seed);
  // A negative one wraps, as in C++. One of more than 64 bits is text.
  return `${seed < 0 && seed >= -(2n ** 63n) ? BigInt.asUintN(64, BigInt(seed)) : seed}`;
}

/** @param {unknown} value */
function json(value) {
  if (typeof value !== "object" || value === null) throw new TypeError(`expected an object, not ${String(value)}`);
  return JSON.stringify(value, (key, each) => (typeof each !== "bigint" ? each : key === "seed" ? seedText(each) : `${each}`));
}

/** Its memory is given back by `free`, or else some time after it is collected. */
class Resource {
  #native;
  #handle;
  #release;

  /** @param {Cursor} at */
  constructor(at) {
    this.#native = at.native;
    this.#handle = at.pointer();
    this.#release = at.native.own(this, this.#handle);
  }

  free() {
    this.#release();
    this.#handle = 0;
  }

  /**
   * @protected
   * @param {string} name
   * @param {import("./native.js").Argument[]} given
   */
  call(name, given = [], results = 1) {
    return this.#native.call(name, [this.#handle, ...given], results);
  }
}

export class Generator extends Resource {
  /** @param {Seed} [seed] By default, the config's own. */
  generate(seed) {
    return new Dungeon(this.call("generate", [seedText(seed)]));
  }

  /**
   * @param {"config" | "cpp" | "warnings"} what
   * @param {Seed} [seed]
   */
  text(what, seed) {
    return this.call("generator_text", [text(what), seedText(seed)]).takeText();
  }
}

/** Its lists are copies, which outlive it. */
export class Dungeon extends Resource {
  /** @param {Cursor} made */
  constructor(made) {
    super(made);
    const at = this.call("contents");
    const firsts = Array.from({ length: 6 }, () => new Cursor(at.native, at.pointer()));
    /** @type {<T>(index: number, one: (at: Cursor) => T) => T[]} */
    const list = (index, one) => Array.from({ length: at.number() }, () => one(firsts[index]));
    this.floors = list(0, read.readFloor);
    this.legend = list(1, read.readTileKind);
    const rooms = list(2, read.readRoom);
    this.links = list(3, read.readLink);
    this.doors = list(4, read.readDoor);
    const markers = list(5, read.readMarker);
    this.start = at.number();
    this.moves = at.number();
    // Each call writes over what `at` reads.
    /** @type {read.Room[]} */
    this.rooms = rooms.map((each, id) => ({ ...each, theme: this.call("room_theme", [id]).text() }));
    /** @type {read.Marker[]} */
    this.markers = markers.map((each, id) => ({ ...each, ...read.readMarkerDetails(this.call("marker_details", [id])) }));
  }

  get fingerprint() {
    return this.call("fingerprint").takeText();
  }

  /**
   * @param {number} x
   * @param {number} y
   */
  tile(x, y, floor = 0) {
    return this.legend[this.call("tile", [x, y, floor].map(whole)).number()];
  }

  /**
   * The game's own fields.
   * @param {"room" | "link"} of
   * @param {number} index
   * @returns {Record<string, unknown>}
   */
  fields(of, index) {
    return JSON.parse(this.call("field", [text(of), whole(index), ""]).takeText());
  }

  /**
   * @param {string} format
   * @param {ExportOptions} options
   */
  export(format, options = {}) {
    const at = this.call("export", [text(format), json(options)]);
    return at.native.take(at.pointer());
  }

  /**
   * @param {SolveOptions & Question} options
   * @returns {read.Report}
   */
  solve(options = {}) {
    const at = this.call("solve", [json(options)], 2);
    at.pointer();
    return JSON.parse(at.takeText());
  }

  /** @returns {read.Story} With the items that the player arrives with. */
  get story() {
    return JSON.parse(this.call("story").takeText());
  }

  /**
   * @param {number} marker
   * @returns {read.Purpose | null} Null unless it is a key, an item or a lever.
   */
  purposeOf(marker) {
    return JSON.parse(this.call("purpose_of", [whole(marker)]).takeText());
  }

  /** @returns {read.Gravity | null} Null unless it is a side-view level. */
  get gravity() {
    return JSON.parse(this.call("gravity").takeText());
  }

  /**
   * Every sure move of a body, with all doors open.
   * @param {read.Figures} [figures] By default, the level's own.
   * @returns {read.SideMove[]}
   */
  sureMoves(figures) {
    return JSON.parse(this.call("sure_moves", [figures === undefined ? figures : json(figures)]).takeText());
  }

  /** @returns {read.Fault[]} */
  audit() {
    const at = this.call("audit", [], 2);
    at.number();
    return JSON.parse(at.takeText());
  }

  /**
   * @param {string} name
   * @param {number} floor
   * @param {number[]} given
   */
  query(name, floor, ...given) {
    const at = this.call("query", [text(name), whole(floor), Int32Array.from(given, whole), given.length]);
    return new Int32Array(at.native.take(at.pointer()).buffer);
  }

  /**
   * @param {{walls?: "fill" | "edge" | "line", run?: number}} options
   * @returns {{pieces: read.Piece[], colliders: read.Collider[]}}
   */
  pieces(options = {}) {
    const at = this.call("pieces", [json(options)]);
    const handle = at.pointer();
    const firsts = Array.from({ length: 2 }, () => new Cursor(at.native, at.pointer()));
    const pieces = Array.from({ length: at.number() }, () => read.readPiece(firsts[0]));
    const colliders = Array.from({ length: at.number() }, () => read.readCollider(firsts[1]));
    at.native.free(handle);
    return { pieces, colliders };
  }

  /**
   * @param {string | object} [kit] By default, the plain kit.
   * @param {Seed} [seed] By default, the dungeon's own.
   * @returns {read.Scene}
   */
  scene(kit, seed) {
    const given = kit === undefined ? kit : typeof kit === "string" ? text(kit) : json(kit);
    return JSON.parse(this.call("scene", [given, seedText(seed)]).takeText());
  }

  /**
   * @param {string} [saved] What `Game.save` gave.
   * @param {SolveOptions} options
   */
  play(saved, options = {}) {
    return new Game(this.call("game_new", [saved === undefined ? saved : text(saved), json(options)]));
  }
}

export class Game extends Resource {
  get status() {
    return read.readStatus(this.call("game_status"));
  }

  hint() {
    return read.readHint(this.call("game_hint"));
  }

  save() {
    return this.call("game_save").takeText();
  }

  /** @param {"north" | "east" | "south" | "west"} side */
  walk(side) {
    return read.readMove(this.call("game_walk", [text(side)]));
  }

  /** @param {{action: string, link?: number, name?: string}} step Such as a hint. */
  play({ action, link = -1, name = "" }) {
    this.call("game_play", [text(action), whole(link), text(name)], 0);
  }

  /** @param {number} marker */
  touch(marker) {
    this.call("game_touch", [whole(marker)], 0);
  }

  /** @param {number} link */
  barrier(link) {
    return this.call("game_barrier", [whole(link)]).text();
  }

  /** @param {number} marker */
  isTaken(marker) {
    return this.call("game_taken", [whole(marker)]).flag();
  }
}

/** One instance of the library. */
export class Warren {
  #current;

  /** @param {BufferSource} wasm The bytes of warren.wasm. */
  static async from(wasm) {
    return new Warren(await Native.load(wasm));
  }

  /** @param {Native} native */
  constructor(native) {
    this.#current = native;
  }

  get #native() {
    return (this.#current = this.#current.usable());
  }

  /** The bytes that it has taken so far. */
  get memorySize() {
    return this.#native.memorySize;
  }

  /**
   * @param {string | object} config A config or a saved dungeon.
   * @param {FileOptions & {settings?: Settings}} options
   */
  generator(config, options = {}) {
    const given = [typeof config === "string" ? text(config) : json(config), json({ files: {}, ...options })];
    return new Generator(this.#native.call("generator_new", given));
  }

  /**
   * @param {string} path Of a .json, .tmx, .tmj or .ldtk file, or a .txt sketch, among `options.files`.
   * @param {LoadOptions} options
   */
  load(path, options) {
    return new Dungeon(this.#native.call("load", [text(path), json({ files: {}, ...options })]));
  }

  /**
   * @param {string} path Of a file or a folder of Tiled's or LDtk's among `options.files`.
   * @param {LoadOptions} options
   * @returns {read.Inspection}
   */
  inspect(path, options) {
    return JSON.parse(this.#native.call("inspect", [text(path), json({ files: {}, ...options })]).takeText());
  }

  /**
   * A PNG of how those maps are read.
   * @param {string} path
   * @param {LoadOptions} options
   * @param {Record<string, {width: number, height: number, data: Uint8Array | Uint8ClampedArray}>} art RGBA by path, as in an ImageData.
   */
  pictureAsRead(path, options, art = {}) {
    const pixels = new Uint8Array(Object.values(art).reduce((sum, { data }) => sum + data.length, 0));
    let filled = 0;
    const images = Object.entries(art).map(([name, { width, height, data }]) => {
      if (data.length !== width * height * 4) throw new RangeError(`${name} must have four bytes for each pixel`);
      pixels.set(data, filled);
      filled += data.length;
      return { path: name, size: [width, height] };
    });
    const at = this.#native.call("picture_as_read", [text(path), json({ files: {}, ...options, images }), pixels, filled]);
    return at.native.take(at.pointer());
  }

  /** @returns {read.Catalogue} */
  describe() {
    return JSON.parse(this.#native.call("describe", []).takeText());
  }

  /** The PNG that a Tiled or LDtk map without an atlas names. */
  tileset() {
    return this.#native.take(this.#native.call("tileset", []).pointer());
  }
}
