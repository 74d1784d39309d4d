// The one piece of work that the page of Warren 1.1 kept. It is left where it is.
import { parse } from "jsonc-parser";
import { firstWork, placing, recipeOf } from "./work.js";

/** @import { Catalogue } from "warren-dungeons" */
/** @import { OwnFile, Work } from "./work.js" */

const key = "warren-playground-1";
const takenKey = `${key}-taken`;

/**
 * There, a file served each recipe that could take it, and a flow had one try.
 * @param {Catalogue} catalogue
 * @returns {{work: Work, taken: () => void} | null} Null if there is none that has not been taken.
 */
export function earlierWork(catalogue) {
  try {
    const text = localStorage.getItem(key) ?? "";
    let sum = 0;
    for (let index = 0; index < text.length; ++index) sum = (Math.imul(sum, 31) + text.charCodeAt(index)) | 0;
    if (!text || localStorage.getItem(takenKey) === `${sum}`) return null;
    /** @type {Work} */
    const work = { ...firstWork, ...JSON.parse(text) };
    work.drawn = work.mode === "graph";
    work.flags = { ...work.flags, flow: { tries: "1", ...work.flags.flow } };
    /** @param {OwnFile} file */
    const recipesOf = ({ use, text: own }) => use === "config" ? [`${parse(own)?.recipe ?? recipeOf(work)}`]
      : catalogue.recipes.filter(({ options }) => options.some(({ name }) => name === use)).map(({ name }) => name);
    work.files = work.files.reduce((files, file) => placing(files, { ...file, recipes: recipesOf(file) }), /** @type {OwnFile[]} */ ([]));
    return { work, taken: () => localStorage.setItem(takenKey, `${sum}`) };
  } catch {
    return null;
  }
}
