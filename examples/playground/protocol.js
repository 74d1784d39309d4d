// What passes between the page and its worker. bridge.cpp and answers.hpp are the other side.

/**
 * `want` is "catalogue", "view", "tileset" or the name of a format.
 * @typedef {object} Question
 * @property {string} want
 * @property {string} [recipe]
 * @property {string} [seed]
 * @property {string} [graph] A file's text, in place of a recipe and a seed.
 * @property {boolean} [warp]
 * @property {Record<string, string>} [flags] Options by name, as the command line spells them.
 */

/** @typedef {{ok: boolean, bytes: Uint8Array}} Reply The bytes of a failure are its message. */

/**
 * @typedef {object} Control One row of an option table.
 * @property {string} name
 * @property {"number" | "size" | "place" | "switch" | "choice" | "text" | "files"} kind
 * @property {string} unit
 * @property {string} help
 * @property {string} group
 * @property {string | null} usual Null if it is left to the recipe.
 * @property {[number, number] | null} bounds
 * @property {string[]} words
 */

/** @typedef {{name: string, summary: string, controls: Control[]}} Recipe */
/** @typedef {{name: string, extension: string, type: string, tiled: boolean}} Format */
/** @typedef {{recipes: Recipe[], picture: Control[], formats: Format[], tileset: string}} Catalogue */

/**
 * @typedef {object} Step
 * @property {"go" | "unlock" | "take" | "flip" | "warp"} action
 * @property {string} text
 * @property {number} room Where the player is after it.
 * @property {number | null} link
 * @property {number | null} marker
 * @property {string} thing What is taken, spent or flipped.
 */

/** @typedef {{label: string, colour: string}} Thing */

/**
 * @typedef {object} Diagram
 * @property {number[]} goals
 * @property {{label: string, things: Thing[]}[]} rooms
 * @property {{from: number, to: number, oneWay: boolean, locks: Thing[]}[]} links
 */

/**
 * @typedef {object} View
 * @property {string} fingerprint
 * @property {string} verdict Empty for a window onto an endless dungeon.
 * @property {string} report
 * @property {number} start
 * @property {string[]} held
 * @property {Step[]} solution
 * @property {Step[]} trap
 * @property {string} svg
 * @property {Diagram | null} diagram In place of `svg`, for a graph without tiles.
 * @property {string} source The matching C++.
 * @property {Record<string, number>} measures
 */
