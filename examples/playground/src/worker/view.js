// All that the page shows of a job, cut down to what it can show at once.
import { WarrenError } from "warren-dungeons";
import { layOut } from "./layout.js";

/** @import { Dungeon, Fault, Step } from "warren-dungeons" */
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
 * @returns {Picture}
 */
function pictureOf(dungeon, job, tiles, solution) {
  const tooLarge = new WarrenError("too_large", "this map is too large for the page to draw; it can still be downloaded");
  const area = dungeon.floors.reduce((sum, floor) => sum + floor.tiles.length, 0);
  if (area > most.tiles || dungeon.rooms.length > most.rooms) throw tooLarge;
  const marks = tiles.slice(0, 100).map(({ x, y, floor }) => /** @type {[number, number, number]} */ ([x, y, floor]));
  const bytes = dungeon.export("svg", { settings: { ...job.look, solution }, marks, warp_to_start: job.warp });
  if (bytes.length > most.bytes) throw tooLarge;
  const [head, body] = new TextDecoder().decode(bytes).split("</defs>\n");
  // A group may take several lines, and is never cut.
  const parts = [""];
  for (const line of body.replace(/<\/svg>\s*$/, "").split(/\n(?=<g |<text )/)) {
    if (parts[parts.length - 1].length > most.piece) parts.push("");
    parts[parts.length - 1] += line;
  }
  const rooms = dungeon.rooms.map(({ id, atX, atY, floor }, index) => ({ label: id || `${index}`, x: atX, y: atY, floor }));
  return { frame: `${head}</defs></svg>`, parts, rooms, start: dungeon.start };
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
 * @param {Subject} subject
 * @returns {View}
 */
export function viewOf(subject) {
  const { job, opened, isLevel } = subject;
  const judged = opened ?? subject.tiled;
  const { report, warnings } = verdictOn(judged, job);
  /** @type {Fault[]} */
  const faults = isLevel ? judged.audit() : [];
  /** @type {View} */
  const view = {
    report: null,
    routes: { solution: routeOf(judged, report?.solution ?? [], job), trap: routeOf(judged, report?.trap ?? [], job) },
    faults,
    warnings: opened ? warnings : [],
    diagram: null,
    picture: null,
    missing: {},
    fingerprint: "",
    source: "",
  };
  if (report) {
    const { solution, trap, text, ...rest } = report;
    view.report = { ...rest, text: text.length > most.text ? `${text.slice(0, most.text)}\n...` : text };
  }

  /** @type {(what: keyof View["missing"], work: () => void) => void} */
  const attempt = (what, work) => {
    try {
      work();
    } catch (error) {
      if (!(error instanceof WarrenError)) throw error;
      view.missing[what] = error.message;
    }
  };
  if (opened && !isLevel) attempt("diagram", () => (view.diagram = layOut(opened, job.files[job.open ?? ""])));
  attempt("picture", () => {
    const dungeon = subject.tiled;
    view.fingerprint = dungeon.fingerprint;
    if (!isLevel) {
      view.source = subject.generator.text("cpp", job.make.seed);
      view.warnings = [...new Set([...view.warnings, ...subject.generator.text("warnings").split("\n").filter(Boolean)])];
    }
    const blamed = dungeon !== judged || !report ? [] : [...report.blocked, ...report.trap.slice(-1).map((step) => step.link)];
    const doors = blamed.flatMap((link) => dungeon.doors.find((door) => door.link === link) ?? []);
    view.picture = pictureOf(dungeon, job, [...faults, ...doors], faults.length === 0 && view.routes.solution.length > 0);
  });
  return view;
}
