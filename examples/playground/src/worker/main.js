// Answers the page's questions with the JavaScript package.
import { Warren, WarrenError } from "warren-dungeons";
import { Subject } from "./subject.js";
import { viewOf } from "./view.js";

/** @import { Game } from "warren-dungeons" */
/** @import { Job, Questions, Walk } from "../protocol.js" */

/** The page puts it before this script: warren.wasm, as gzip in base64. */
const packed = /** @type {string} */ (Reflect.get(self, "packedLibrary"));
const bytes = new Blob([Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0))]);
const loading = new Response(bytes.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer().then(Warren.from);

/** @type {{subject: Subject, game: Game, open: Set<number>} | undefined} */
let walker;

/**
 * @param {{moved: boolean, text: string}} move
 * @returns {Walk}
 */
function walked(move) {
  if (!walker) throw new WarrenError("bad_input", "the walk has to begin again");
  const { subject, game, open } = walker;
  const { links, markers } = subject.tiled;
  const status = game.status;
  links.forEach(({ from, to }, id) => {
    if (from === status.room || to === status.room) open[game.barrier(id) === "none" ? "add" : "delete"](id);
  });
  const taken = markers.flatMap(({ kind }, id) => ((kind === "key" || kind === "item") && game.isTaken(id) ? [id] : []));
  return { ...move, status, taken, open: [...open] };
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
    view: (job) => using(job, viewOf),
    file: (job, format) =>
      using(job, (subject) => {
        if (format === "tileset") return warren.tileset();
        if (format === "config") return new TextEncoder().encode(subject.generator.text("config", job.make.seed));
        return subject.tiled.export(format, { settings: job.look, warp_to_start: job.warp });
      }),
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
      walker = { subject, game: subject.tiled.play(undefined, { warp_to_start: job.warp }), open: new Set() };
      return walked({ moved: true, text: "walk with the arrow keys" });
    },
    walk: (side) => {
      if (side !== "hint") return walked(walker?.game.walk(side) ?? { moved: false, text: "" });
      const hint = walker?.game.hint();
      return walked({ moved: false, text: hint?.text || (hint?.verdict === "safe" ? "" : "no play wins from here") });
    },
  };
}

onmessage = async ({ data: [name, ...given] }) => {
  try {
    postMessage({ answer: Reflect.apply(Reflect.get(questions(await loading), name), null, given) });
  } catch (error) {
    const refused = error instanceof WarrenError || error instanceof TypeError;
    postMessage(refused ? { error: error.message } : { error: "the library stopped, most likely for lack of memory", fatal: true });
  }
};
