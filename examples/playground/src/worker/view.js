// All that the page shows of a job, cut down to what it can show at once.
import { WarrenError } from "warren-dungeons";
import { layOut } from "./layout.js";
import { flattenProps } from "./props.js";

/** @import { Dungeon, Fault, Report, Step } from "warren-dungeons" */
/** @import { Job, Moment, Picture, View } from "../protocol.js" */
/** @import { Subject } from "./subject.js" */

/** Of a picture that the page draws without holding up input, and of one piece of it. */
const most = { bytes: 900_000, tiles: 300_000, rooms: 1000, piece: 25_000, steps: 5000, text: 30_000 };

/**
 * @param {Dungeon} dungeon
 * @param {Step[]} steps
 * @param {Job} job
 * @returns {Moment[]}
 */
function routeOf(dungeon, steps, job) {
  if (steps.length === 0 || steps.length > most.steps) return [];
  const game = dungeon.play(undefined, { warp_to_start: job.warp });
  const moments = [{ action: "", text: "", link: -1, marker: -1, status: game.status }];
  const lying = new Set(dungeon.markers.keys());
  for (const step of steps) {
    game.play(step);
    const taken = step.action.startsWith("take") ? [...lying] : [];
    const marker = taken.find((id) => {
      const { room, kind, name } = dungeon.markers[id];
      return room === step.room && `take_${kind}` === step.action && name === step.name;
    });
    lying.delete(marker ?? -1);
    moments.push({ action: step.action, text: step.text, link: step.link, marker: marker ?? -1, status: game.status });
  }
  game.free();
  return moments;
}

/**
 * @param {Dungeon} dungeon
 * @param {Job} job
 * @param {{x: number, y: number, floor: number}[]} tiles To point out.
 * @param {boolean} solution Whether it can be drawn. The page hides it until it is wanted.
 * @returns {Picture} All of it is in its frame, until `inPieces`.
 */
function pictureOf(dungeon, job, tiles, solution) {
  const tooLarge = new WarrenError("too_large", "this map is too large for the page to draw; it can still be downloaded");
  const area = dungeon.floors.reduce((sum, floor) => sum + floor.tiles.length, 0);
  if (area > most.tiles || dungeon.rooms.length > most.rooms) throw tooLarge;
  const marks = tiles.slice(0, 100).map(({ x, y, floor }) => /** @type {[number, number, number]} */ ([x, y, floor]));
  const bytes = dungeon.export("svg", { settings: { ...job.look, solution }, marks, warp_to_start: job.warp });
  if (bytes.length > most.bytes) throw tooLarge;
  const rooms = dungeon.rooms.map(({ id, atX, atY, floor }, index) => ({ label: id || `${index}`, x: atX, y: atY, floor }));
  const doors = new Map(dungeon.doors.map((door) => [door.link, door]));
  return { frame: new TextDecoder().decode(bytes), parts: [], image: null, props: [], rooms, doors: dungeon.links.map((_, link) => doors.get(link)), start: dungeon.start };
}

/** @param {Picture} whole */
export async function inPieces(whole) {
  const { svg, image, props } = await flattenProps(whole.frame);
  const [head, body] = svg.split("</defs>\n");
  // A group may take several lines, and is never cut.
  const parts = [""];
  for (const line of body.replace(/<\/svg>\s*$/, "").split(/\n(?=<g |<text )/)) {
    if (parts[parts.length - 1].length > most.piece) parts.push("");
    parts[parts.length - 1] += line;
  }
  return { ...whole, frame: `${head}</defs></svg>`, parts, image, props };
}

/**
 * A level that lacks its start or its goal has no verdict, and is still drawn.
 * @param {Subject["tiled"]} judged
 * @param {Subject["job"]} job
 */
function verdictOn(judged, job) {
  try {
    const report = judged.rooms.some((room) => room.goal) ? judged.solve({ warp_to_start: job.warp }) : null;
    return { report, warnings: report?.warnings ?? [] };
  } catch (error) {
    if (!(error instanceof WarrenError) || judged.floors.length === 0) throw error;
    return { report: null, warnings: [error.message] };
  }
}

/**
 * The dungeon that is drawn is the one that is judged. Only a graph that cannot be laid out is judged bare.
 * @param {Subject} subject
 * @returns {View}
 */
export function viewOf(subject) {
  const { job, opened, isLevel } = subject;
  /** @type {View["missing"]} */
  const missing = {};
  /** @type {<T>(what: keyof View["missing"], work: () => T) => T | null} */
  const attempt = (what, work) => {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof WarrenError)) throw error;
      missing[what] = error.message;
      return null;
    }
  };
  const tiled = opened ? attempt("picture", () => subject.tiled) : subject.tiled;
  const judged = tiled ?? /** @type {Dungeon} */ (opened);
  const { report, warnings } = verdictOn(judged, job);
  // In side view the tiles are judged, whatever the graph says.
  const side = tiled?.gravity ? { own: subject.own, given: subject.given } : null;
  /** @type {Fault[]} */
  const faults = isLevel && !side ? judged.audit() : [];
  const doubts = (isLevel || side) && faults.length === 0 ? report?.doubts ?? [] : [];
  const { solution: wanted, ...plain } = job.look;
  const solved = side ? report !== null : faults.length === 0 && (report?.solution.length ?? 0) > 0;
  const said = [
    ...doubts.map(({ text }, index) => `${index + 1}. ${text}`),
    ...(opened ? warnings : []),
    ...(opened && tiled && !isLevel ? verdictOn(opened, job).warnings : []),
    ...(tiled && !isLevel ? subject.generator.text("warnings").split("\n") : []),
    wanted === "true" && !solved ? "There is no solution to draw." : "",
  ];
  const blamed = report ? [...report.blocked, ...report.trap.slice(-1).map((step) => step.link)] : [];
  const doors = blamed.flatMap((link) => judged.doors.find((door) => door.link === link) ?? []);
  return {
    report: report && brief(report, judged),
    routes: side ? { solution: [], trap: [] } : { solution: routeOf(judged, report?.solution ?? [], job), trap: routeOf(judged, report?.trap ?? [], job) },
    faults,
    warnings: [...new Set(said.filter(Boolean))],
    diagram: opened && !isLevel ? attempt("diagram", () => layOut(judged, job.files[job.open ?? ""])) : null,
    picture: tiled && attempt("picture", () => pictureOf(tiled, job, [...faults, ...doubts, ...doors], solved)),
    missing,
    side,
    size: tiled && { width: tiled.floors[0].width, height: tiled.floors[0].height, floors: tiled.floors.length },
    look: solved ? job.look : plain,
    fingerprint: tiled?.fingerprint ?? "",
    source: tiled && !isLevel ? subject.generator.text("cpp", job.make.seed) : "",
  };
}

/**
 * The library's measure of rooms leaves out secret ones, which are drawn.
 * @param {Report} report
 * @param {Dungeon} dungeon
 */
function brief({ solution, trap, text, measures, ...rest }, dungeon) {
  const short = text.length > most.text ? `${text.slice(0, most.text)}\n...` : text;
  return { ...rest, text: short, measures: { ...measures, rooms: dungeon.rooms.length } };
}
