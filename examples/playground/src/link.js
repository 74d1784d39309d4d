// The page's address, which holds the options and a small graph.
import { figureOptions, figuresKey } from "./figures.js";
import { firstWork, optionsOf, recipeOf } from "./work.js";

/** @import { Catalogue, Option } from "warren-dungeons" */
/** @import { Flags, Work } from "./work.js" */

/** Characters of a graph that a link holds. */
export const mostInLink = 20_000;

/**
 * All that a link gives depends on the link alone. What the page does not know is left out, with a notice.
 * @param {string} fragment
 * @param {Catalogue} catalogue
 */
export function readLink(fragment, catalogue) {
  const fields = Object.fromEntries(new URLSearchParams(fragment.slice(1)));
  const { recipe = "zelda", seed = "7", graph, warp_to_start, route, step = "", show = firstWork.view, ...rest } = fields;
  /** @type {Work} */
  const read = {
    ...firstWork, seed, look: {}, warp: warp_to_start === "true", view: show,
    route: route === "trap" || route === "solution" ? route : null, step: /^\d+$/.test(step) ? Number(step) : null,
    ...(graph === undefined ? {} : { mode: "graph", drawn: true, graph }),
  };
  const notices = [];
  if (!catalogue.recipes.some(({ name }) => name === recipe)) notices.push(`The link's recipe "${recipe}" is unknown.`);
  else if (graph === undefined) read.recipe = recipe;
  const options = optionsOf(read, catalogue);
  /** @type {Flags} As in a saved dungeon, a flow that names no `tries` has one. */
  const flags = recipeOf(read) === "flow" ? { tries: "1" } : {};
  /** @type {Flags} */
  const figures = {};
  for (const [name, value] of Object.entries(rest)) {
    const has = (/** @type {Option[]} */ list) => list.some((each) => each.name === name && each.kind !== "file");
    if (has(catalogue.picture)) read.look[name] = value;
    else if (has(options)) flags[name] = value;
    else if (figureOptions(catalogue).some((each) => `judge_${each.name}` === name)) figures[name.slice("judge_".length)] = value;
    else notices.push(`The link's option "${name}" is unknown, and was left out.`);
  }
  if (flags.tries === usualTries(options)) delete flags.tries;
  return { work: { ...read, flags: { [recipeOf(read)]: flags, ...(Object.keys(figures).length > 0 ? { [figuresKey(read)]: figures } : {}) } }, notice: notices.join(" ") };
}

/** @param {Option[]} options */
const usualTries = (options) => options.find(({ name }) => name === "tries")?.value;

/**
 * @param {Work} work
 * @param {Catalogue} catalogue
 */
export function linkOf(work, catalogue) {
  const { drawn, recipe, seed, graph, warp, view, route, step } = work;
  if (drawn && graph.length > mostInLink) return "";
  const fields = new URLSearchParams({ ...(drawn ? { graph } : { recipe }), seed, ...work.flags[recipeOf(work)], ...work.look });
  if (recipeOf(work) === "flow" && !fields.has("tries")) fields.set("tries", `${usualTries(optionsOf(work, catalogue))}`);
  for (const [name, value] of Object.entries(work.flags[figuresKey(work)] ?? {})) fields.set(`judge_${name}`, value);
  if (warp) fields.set("warp_to_start", "true");
  if (view !== firstWork.view) fields.set("show", view);
  if (route) fields.set("route", route);
  if (step !== null) fields.set("step", `${step}`);
  return `#${fields}`;
}
