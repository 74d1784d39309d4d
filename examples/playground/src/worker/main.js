// Answers the page's questions with the JavaScript package.
import { parse } from "jsonc-parser";
import { Warren, WarrenError } from "warren-dungeons";
import { glbOf } from "./glb.js";
import { readingOf } from "./reading.js";
import { Rules } from "./run.js";
import { sort } from "./sorting.js";
import { most, Subject } from "./subject.js";
import { unpack } from "./unpack.js";
import { inPieces, viewOf } from "./view.js";

/** @import { Dungeon, Game } from "warren-dungeons" */
/** @import { Job, Questions, Tile, Walk } from "../protocol.js" */

/** The page puts it before this script. */
const loading = unpack(Reflect.get(self, "packedLibrary")).then(Warren.from);

/** @type {{subject: Subject, game: Game, open: Set<number>, ahead: number} | undefined} */
let walker;
/** @type {Rules | undefined} */
let rules;

function running() {
  if (!rules) throw new WarrenError("bad_input", "the game has to begin again");
  return rules;
}

/** @type {(dungeon: Dungeon, from: Tile) => number} */
function longestView({ floors, legend }, { x, y, floor }) {
  const { width, tiles } = floors[floor];
  const lengths = [-width, 1, width, -1].map((stride) => {
    let length = 1;
    while (legend[tiles[y * width + x + length * stride]]?.walkable) ++length;
    return length;
  });
  return lengths.indexOf(Math.max(...lengths));
}

/**
 * @param {{moved: boolean, text: string}} move
 * @returns {Walk}
 */
function walked(move, hinted = -1) {
  if (!walker) throw new WarrenError("bad_input", "the walk has to begin again");
  const { subject, game, open, ahead } = walker;
  const { links, markers } = subject.tiled;
  const status = game.status;
  links.forEach(({ from, to }, id) => {
    if (from === status.room || to === status.room) open[game.barrier(id) === "none" ? "add" : "delete"](id);
  });
  const taken = markers.flatMap(({ kind }, id) => ((kind === "key" || kind === "item") && game.isTaken(id) ? [id] : []));
  return { ...move, status, taken, open: [...open], hinted, ahead };
}

/**
 * @param {Warren} warren
 * @returns {Questions}
 */
function questions(warren) {
  /** @type {<T>(job: Job, use: (subject: Subject) => T) => T} */
  const using = (job, use) => {
    const subject = new Subject(warren, job);
    try {
      return use(subject);
    } finally {
      subject.free();
    }
  };
  return {
    catalogue: () => warren.describe(),
    view: async (job) => {
      const view = using(job, viewOf);
      return { ...view, picture: view.picture && (await inPieces(view.picture)) };
    },
    file: (job, format) =>
      using(job, (subject) => {
        if (format === "tileset") return warren.tileset();
        if (format === "config") return new TextEncoder().encode(subject.generator.text("config", job.make.seed));
        const tiled = warren.describe().formats.some(({ name, kind }) => name === format && kind === "tiled");
        const art = tiled && job.atlas !== null ? { atlas: parse(job.files[job.atlas]) ?? {} } : {};
        return subject.tiled.export(format, { settings: job.look, warp_to_start: job.warp, ...art });
      }),
    glb: (job, art, writer) => glbOf(using(job, ({ tiled }) => tiled.export("json")), job, art, writer),
    reading: (job, art) => readingOf(warren, job, art),
    draft: ({ files }, path) => warren.inspect(path, { files }).mapping,
    sort: (held, come) => sort(warren, held, come),
    thumbnail: (job) =>
      using(job, ({ tiled }) => {
        const scale = Math.max(1, Math.min(8, Math.round(400 / tiled.floors[0].width / Math.sqrt(tiled.floors.length))));
        return tiled.export("png", { settings: { ...job.look, scale, legend: false, solution: false } });
      }),
    begin: (job) => {
      walker?.game.free();
      walker?.subject.free();
      walker = undefined;
      const subject = new Subject(warren, job);
      const game = subject.tiled.play(undefined, { warp_to_start: job.warp });
      walker = { subject, game, open: new Set(), ahead: longestView(subject.tiled, game.status) };
      return walked({ moved: true, text: "walk with the arrow keys" });
    },
    walk: (side) => {
      if (side !== "hint") return walked(walker?.game.walk(side) ?? { moved: false, text: "" });
      const hint = walker?.game.hint();
      return walked({ moved: false, text: hint?.text || (hint?.verdict === "safe" ? "" : "no play wins from here") }, hint?.room);
    },
    course: (job) => {
      rules?.free();
      rules = undefined;
      rules = new Rules(new Subject(warren, job));
      return { course: rules.course, run: rules.run };
    },
    run: (contact) => running().follow(contact),
    way: (from) => running().way(from),
  };
}

onmessage = async ({ data: [name, ...given] }) => {
  try {
    postMessage({ answer: await Reflect.apply(Reflect.get(questions(await loading), name), null, given) });
  } catch (error) {
    const refused = error instanceof WarrenError || error instanceof TypeError;
    const withinPage = (/** @type {string} */ all, /** @type {string} */ before, /** @type {string} */ limit) => (Number(limit) > most.rooms ? `${before}${most.rooms}` : all);
    postMessage(refused ? { error: error.message.replace(/^(rooms\b.* from \d+ to )(\d+)/, withinPage) } : { error: "the library stopped, most likely for lack of memory", fatal: true });
  }
};
