// What passes between the page and its workers.

/** @import { Catalogue, Fault, Figures, Floor, Gravity, Move, Place, Report, Status } from "warren-dungeons" */
/** @import { OwnFile } from "./work.js" */

/**
 * @typedef {object} Make
 * @property {string} recipe
 * @property {string | null} config Among the files.
 * @property {Record<string, string>} settings
 * @property {Record<string, string[]>} lists Files by option, which join any that the config has.
 * @property {string} seed
 */

/**
 * @typedef {object} Job All that a dungeon is made from.
 * @property {Record<string, string>} files
 * @property {string | null} open A graph or a level among the files.
 * @property {string | null} maps A file or a folder of an editor's, whose reading can be drawn.
 * @property {Make} make Unless `open` has tiles.
 * @property {Record<string, string>} look The picture's options.
 * @property {Record<string, string>} figures To judge by in side view, in place of the level's own.
 * @property {boolean} warp
 * @property {string | null} atlas Among the files.
 */

/** @typedef {{kit: string | null, files: Record<string, Uint8Array>}} Art Images and meshes, by path. */
/** @typedef {{x: number, y: number, floor: number}} Tile */

/**
 * @typedef {object} Picture
 * @property {string} frame An SVG with all but the parts.
 * @property {string[]} parts Its other elements, in pieces that are quick to parse.
 * @property {Blob | null} image Of the props, if there are many.
 * @property {import("./worker/props.js").Prop[]} props Those that are in it.
 * @property {{label: string, x: number, y: number, floor: number}[]} rooms Each has its middle, in tiles.
 * @property {(Tile | undefined)[]} doors One for each link.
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
 * @property {{width: number, height: number, floors: number} | null} size In tiles.
 * @property {Record<string, string>} look Those of the picture's options that this dungeon can take.
 * @property {{own: Figures | null, given: Figures} | null} side In side view, the level's figures and those that were given to it.
 * @property {string} fingerprint Empty if there are no tiles.
 * @property {string} source The matching C++; empty if the dungeon was not generated.
 */

/**
 * @typedef {Move & {status: Status, taken: number[], open: number[], hinted: number, ahead: number}} Walk
 * `hinted` is a room, or -1. `ahead` is the side with the longest view from the start, clockwise from north.
 */

/** @typedef {{floors: Floor[], stuffs: string[], start: Place}} Course A side-view level. Its tiles index `stuffs`. */
/** @typedef {{cell: Place, tiles: [number, number][], pushed: [number, number][], uses: boolean}} Contact What a body is in, and what it pushes against. */

/**
 * @typedef {Pick<Walk, "status" | "text" | "taken" | "open"> & {figures: Gravity, shut: string[], to?: Place, way?: Place[]}} Run
 * `shut` has the places that are solid for now. The player is carried `to` a place, or shown a `way`.
 */

/**
 * @typedef {object} Sorted Files that have come, each with its likeliest use, and no recipes yet.
 * @property {OwnFile[]} files These and those that were held. A loose one moves to where another looks for it.
 * @property {string[]} fresh The names of those that came, or were drafted.
 * @property {string | null} graph
 * @property {Record<string, {recipe: string, seed?: string}>} configs What each says of itself.
 * @property {string[]} unnamed Images that no file names, which are left out.
 */

/**
 * @typedef {object} Questions What a worker can be asked, and what it answers.
 * @property {() => Catalogue} catalogue
 * @property {(job: Job) => Promise<View>} view
 * @property {(job: Job, format: string) => Uint8Array} file Also "config" and "tileset".
 * @property {(job: Job) => Uint8Array} thumbnail
 * @property {(job: Job, art: Art, writer: string) => Promise<{bytes: Uint8Array, warnings: string[]}>} glb
 * @property {(job: Job, art: Art) => Promise<{png: Uint8Array, report: string}>} reading
 * @property {(job: Job, path: string) => string} draft Of a mapping.
 * @property {(held: OwnFile[], come: OwnFile[]) => Sorted} sort
 * @property {(job: Job) => Walk} begin
 * @property {(side: "north" | "east" | "south" | "west" | "hint") => Walk} walk
 * @property {(job: Job) => {course: Course, run: Run}} course Begins a game in side view.
 * @property {(contact: Contact) => Run} run
 * @property {(from: Place) => Run} way
 */

/** @typedef {{answer: unknown} | {error: string, fatal?: boolean}} Reply */

export {};
