// The figures that a side-view level is judged by, in place of its own.
import { recipeOf } from "./work.js";

/** @import { Catalogue, Figures } from "warren-dungeons" */
/** @import { Work } from "./work.js" */

/** Those of the two recipes, and of a sketch. */
export const usualFigures = { jump: 3, gap: 4, height: 1, air_jumps: 0, drop_through: false };
const names = ["jump", "gap", "jump_max", "gap_max", "height", "fall", "drop_through", "air_jumps"];

/**
 * Where the work's flags keep them. Each level and each recipe has its own.
 * @param {Work} work
 * @param {string | null} level
 */
export const figuresKey = (work, level = null) => (level === null ? `judge ${recipeOf(work)}` : `judge file ${level}`);

/** @param {Catalogue} catalogue */
export const figureOptions = ({ recipes }) => recipes.find(({ name }) => name === "flow")?.options.filter(({ name }) => names.includes(name)) ?? [];

/**
 * With these figures for defaults.
 * @param {import("warren-dungeons").Option[]} options
 * @param {Figures | null} figures
 */
export const restingOn = (options, figures) =>
  options.map((option) => (names.includes(option.name) && figures && option.name in figures ? { ...option, value: `${Reflect.get(figures, option.name)}` } : option));

/**
 * What is neither a number nor a flag stays text, for the library to refuse.
 * @param {Record<string, string>} flags
 * @returns {Figures}
 */
export const figuresOf = (flags) =>
  Object.fromEntries(Object.entries(flags).map(([name, text]) => [name, /^\d+$/.test(text) ? Number(text) : text === "true" || (text !== "false" && text)]));
