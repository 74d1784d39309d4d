// The ways to look at a dungeon. To add one, give it a row here, and a pane in page.html whose `data-in` names it.
import { byId } from "./dom.js";
import { ReadingPane } from "./reading.js";
import { Runner } from "./run.js";
import { ScenePane } from "./scene.js";
import { Seeds } from "./seeds.js";
import { Walker } from "./walk.js";

/** @import { MapPane } from "./map.js" */
/** @import { Art, Job, View } from "./protocol.js" */
/** @import { Store } from "./store.js" */

/** @typedef {{job: Job, art: Art, view: View | null}} Shown There is no view if the library refused the job. */

/**
 * @typedef {object} Tab
 * @property {string} name
 * @property {string} label
 * @property {(shown: Shown) => unknown} offered
 * @property {boolean} [steps] Whether a route can be stepped through on it.
 * @property {(shown: Shown) => unknown} [open] Called again, after `close`, for each new dungeon.
 * @property {() => void} [close]
 */

/**
 * @param {Store} store
 * @param {MapPane} map
 * @returns {Tab[]}
 */
export function tabsOf(store, map) {
  const walker = new Walker();
  const runner = new Runner(map);
  const scene = new ScenePane(walker);
  const reading = new ReadingPane();
  const seeds = new Seeds((seed) => {
    if (seed === store.work.seed) store.look({ view: "map" });
    else store.edit({ seed, view: "map" });
    byId("view-map").focus();
  });
  return [
    { name: "reading", label: "As read", offered: ({ job }) => job.maps, open: ({ job, art }) => reading.open(job, art), close: () => reading.close() },
    { name: "diagram", label: "Diagram", offered: ({ view }) => view?.diagram || view?.missing.diagram, steps: true },
    { name: "map", label: "Map", offered: () => true, steps: true },
    { name: "seeds", label: "Seeds", offered: ({ view }) => view?.source && view.picture, open: ({ job }) => seeds.open(job), close: () => seeds.close() },
    {
      name: "walk", label: "Walk", offered: ({ view }) => view?.picture && !view.side,
      open: ({ job }) => walker.open(job, map),
      close: () => {
        walker.close();
        map.endWalk();
      },
    },
    {
      name: "run", label: "Play", offered: ({ view }) => view?.picture && view.side,
      open: ({ job }) => runner.open(job),
      close: () => {
        runner.close();
        map.endWalk();
      },
    },
    { name: "scene", label: "3D", offered: ({ view }) => view?.size && !view.side, open: ({ job, view, art }) => view && scene.open(job, view, art), close: () => scene.close() },
  ];
}
