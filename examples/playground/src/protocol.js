// What passes between the page and its workers.

/** @import { Catalogue, Fault, Move, Report, Status } from "warren-dungeons" */

/**
 * @typedef {object} Job All that a dungeon is made from.
 * @property {Record<string, string>} files
 * @property {string | null} open A graph or a level among the files.
 * @property {{config: string, settings: Record<string, string>, seed: string}} make Unless `open` has tiles.
 * @property {Record<string, string>} look The picture's options.
 * @property {boolean} warp
 */

/**
 * @typedef {object} Picture
 * @property {string} frame An SVG with all but the parts.
 * @property {string[]} parts Its other elements, in pieces that are quick to parse.
 * @property {{label: string, x: number, y: number, floor: number}[]} rooms Each has its middle, in tiles.
 * @property {number} start
 */

/** @typedef {{x: number, y: number, width: number, height: number}} Box About its middle. */
/** @typedef {{text: string, name: string}} Sign A line of a diagram, and what gives it its colour. */

/**
 * @typedef {object} Diagram
 * @property {number} width
 * @property {number} height
 * @property {(Box & {label: string, signs: Sign[], start: boolean, goal: boolean})[]} rooms
 * @property {(Box & {label: string, signs: Sign[], points: {x: number, y: number}[], oneWay: boolean})[]} links
 */

/**
 * @typedef {object} Moment A step of a route, and how things stand after it. The first is the start.
 * @property {string} action
 * @property {string} text
 * @property {number} link
 * @property {number} marker The one that it takes away, or -1.
 * @property {Status} status
 */

/**
 * @typedef {object} View
 * @property {Omit<Report, "solution" | "trap"> | null} report Null for a window onto an endless dungeon.
 * @property {{solution: Moment[], trap: Moment[]}} routes
 * @property {Fault[]} faults
 * @property {string[]} warnings
 * @property {Diagram | null} diagram Of a graph without tiles.
 * @property {Picture | null} picture
 * @property {{diagram?: string, picture?: string}} missing Why either is not there.
 * @property {string} fingerprint Empty if there are no tiles.
 * @property {string} source The matching C++; empty if the dungeon was not generated.
 */

/** @typedef {Move & {status: Status, taken: number[], open: number[]}} Walk */

/**
 * @typedef {object} Questions What a worker can be asked, and what it answers.
 * @property {() => Catalogue} catalogue
 * @property {(job: Job) => View} view
 * @property {(job: Job, format: string) => Uint8Array} file Also "config" and "tileset".
 * @property {(job: Job) => Uint8Array} thumbnail
 * @property {(job: Job) => Walk} begin
 * @property {(side: "north" | "east" | "south" | "west" | "hint") => Walk} walk
 */

/** @typedef {{answer: unknown} | {error: string, fatal?: boolean}} Reply */

export {};
