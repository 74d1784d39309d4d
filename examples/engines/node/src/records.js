// The structs of the C interface as plain objects. warren.h says what each field means.

/** @typedef {import("./native.js").Cursor} Cursor */

/** @typedef {ReturnType<typeof readFloor>} Floor Its tiles are row by row, and index the legend. */
/** @param {Cursor} at */
export function readFloor(at) {
  const [first, width, height] = [at.pointer(), at.number(), at.number()];
  return { width, height, tiles: at.native.copy(first, width * height) };
}

/** @typedef {ReturnType<typeof readTileKind>} TileKind */
/** @param {Cursor} at */
export const readTileKind = (at) => ({
  name: at.text(), symbol: at.number(), walkable: at.flag(), transparent: at.flag(),
  picture: at.number(),
});

/** @typedef {ReturnType<typeof readRoom> & {theme: string}} Room */
/** @param {Cursor} at */
export const readRoom = (at) => ({
  id: at.text(), role: at.text(), templateName: at.text(), shutter: at.text(), x: at.number(),
  y: at.number(), width: at.number(), height: at.number(), floor: at.number(), atX: at.number(),
  atY: at.number(), depth: at.number(), tier: at.number(), intensity: at.number(),
  critical: at.flag(), goal: at.flag(), turn: at.number(),
});

/** @typedef {ReturnType<typeof readLink>} Link */
/** @param {Cursor} at */
export const readLink = (at) => ({
  kind: at.text(), key: at.text(), toggle: at.text(), needs: at.lines(), anyOf: at.lists(),
  unless: at.lines(), from: at.number(), to: at.number(), oneWay: at.flag(), locked: at.flag(),
  cost: at.number(), on: at.flag(),
});

/** @typedef {ReturnType<typeof readDoor>} Door */
/** @param {Cursor} at */
export const readDoor = (at) => ({
  faces: at.text(), link: at.number(), x: at.number(), y: at.number(), floor: at.number(),
});

/** @typedef {ReturnType<typeof readMarker> & ReturnType<typeof readMarkerDetails>} Marker */
/** @param {Cursor} at */
export const readMarker = (at) => ({
  kind: at.text(), name: at.text(), ownKind: at.text(), room: at.number(), x: at.number(),
  y: at.number(), floor: at.number(), value: at.number(), blocks: at.flag(),
});

/** @param {Cursor} at */
export const readMarkerDetails = (at) => ({
  facing: at.text(), width: at.number(), height: at.number(), wave: at.number(),
});

/** @typedef {ReturnType<typeof readPiece>} Piece */
/** @param {Cursor} at */
export const readPiece = (at) => ({
  role: at.text(), x: at.number(), y: at.number(), width: at.number(), height: at.number(),
  floor: at.number(), turn: at.number(), tile: at.number(), room: at.number(), link: at.number(),
  marker: at.number(),
});

/** @typedef {ReturnType<typeof readCollider>} Collider */
/** @param {Cursor} at */
export const readCollider = (at) => ({
  kind: at.text(), x: at.number(), y: at.number(), width: at.number(), height: at.number(),
  floor: at.number(), turn: at.number(), link: at.number(), marker: at.number(),
});

/** @typedef {ReturnType<typeof readStatus>} Status */
/** @param {Cursor} at */
export const readStatus = (at) => ({
  keys: at.lines(), items: at.lines(), toggles: at.lines(), room: at.number(), x: at.number(),
  y: at.number(), floor: at.number(), won: at.flag(),
});

/** @typedef {ReturnType<typeof readHint>} Hint */
/** @param {Cursor} at */
export const readHint = (at) => ({
  verdict: at.text(), action: at.text(), name: at.text(), text: at.text(), errand: at.text(),
  link: at.number(), room: at.number(),
});

/** @typedef {ReturnType<typeof readMove>} Move */
/** @param {Cursor} at */
export const readMove = (at) => ({
  text: at.text(), moved: at.flag(),
});

/**
 * @typedef {object} Option
 * @property {string} name
 * @property {"number" | "flag" | "size" | "place" | "choice" | "text" | "list" | "files" | "file" | "interval"} kind
 * @property {string} unit
 * @property {string} help
 * @property {string} group
 * @property {string | null} value Its default, as a flag's text. Null if it is left to the recipe.
 * @property {[number, number] | null} range
 * @property {string[]} words
 */

/** @typedef {{name: string, summary: string, options: Option[]}} Recipe */
/** @typedef {{name: string, extension: string, media_type: string, kind: "text" | "picture" | "tiled"}} Format */
/** @typedef {{recipes: Recipe[], picture: Option[], formats: Format[], tileset: string, themes: string}} Catalogue */
/** @typedef {{report: string, mapping: string, own_mapping: string}} Inspection */

/** @typedef {{action: string, link: number, name: string, room: number, text: string}} Step */
/** @typedef {{x: number, y: number, floor: number, text: string}} Fault */

/**
 * @typedef {object} Mend One change that makes a graph safe.
 * @property {"add_thing" | "remove_lock" | "make_two_way" | "force_room"} kind
 * @property {number} link
 * @property {number} room
 * @property {"keys" | "items" | "levers"} list The room's list that a thing goes into.
 * @property {string} name
 * @property {string} text
 */

/** @typedef {{name: string, held: string[]}} Story The name is "" unless it is a temple that was asked for a story. */

/**
 * @typedef {object} Purpose What a key, an item or a lever is for.
 * @property {"key" | "item" | "boss_key" | "lever" | "latch" | "seal" | "half_seal" | "idol"} purpose
 * @property {number[]} opens The links that it has a say in passing.
 * @property {number[]} shuts Those that it shuts for good.
 */

/** @typedef {[number, number, number]} Place The x, y and floor of the tile that the feet are in. */
/** @typedef {Partial<Record<"jump" | "gap" | "jump_max" | "gap_max" | "height" | "fall" | "air_jumps", number>> & {drop_through?: boolean}} Figures */
/** @typedef {Figures & {jump: number, gap: number, abilities?: (Figures & {item: string})[], moves?: {from: Place, to: Place, needs?: string}[]}} Gravity */
/** @typedef {{kind: "walk" | "climb" | "fall" | "jump" | "air_jump" | "own" | "travel", from: Place, to: Place, rise: number}} SideMove */

/**
 * @typedef {object} Report
 * @property {"safe" | "trap" | "unsolvable" | "unknown"} verdict
 * @property {string} text As the command line prints it.
 * @property {Step[]} solution
 * @property {Step[]} trap
 * @property {number[]} blocked
 * @property {number[]} unreachable
 * @property {{verdict: "safe" | "trap" | "unknown", rooms: number[], room: number, steps: Step[], limit: string}} [lost_rooms] If asked for.
 * @property {Mend[]} mends
 * @property {string[]} warnings
 * @property {Fault[]} doubts Why the graph may not be the truth about the level. With any, it is not safe.
 * @property {SideMove[]} route In side view, sure moves that win. The first is the hint.
 * @property {Place | null} stuck For a trap in side view.
 * @property {SideMove | null} doubtful The jump that an unknown verdict hangs on.
 * @property {Record<"rooms" | "dead_ends" | "loops" | "solution" | "backtracking", number>} measures
 */

/** @typedef {[number, number, number]} Vector */
/** @typedef {{colour: string, glows: boolean, corners: Vector[]}} PlainPart */

/**
 * @typedef {object} Scene
 * @property {number} tile
 * @property {number} height
 * @property {number} storey
 * @property {{role: string, origin: Vector, width: number, height: number, floor: number, link: number, leaf: boolean, marker: number}[]} pieces
 * @property {({file: string, node: string, without: string} | {parts: PlainPart[]})[]} meshes
 * @property {{piece: number, mesh: number, scale: Vector, turn: number, at: Vector}[]} placements
 * @property {{kind: string, least: Vector, most: Vector, turn: number, floor: number, link: number, marker: number}[]} solids
 */
