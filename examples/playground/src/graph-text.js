// Changes a graph's JSON in place, so that its comments and its layout stay as they were written.
import { applyEdits, findNodeAtLocation, modify, parse, parseTree } from "jsonc-parser";

/** @import { Mend } from "warren-dungeons" */
/** @typedef {string | number} Id */
/** @typedef {(string | number)[]} Path */
/** @typedef {{start: Id, goals: Id[], rooms: Record<string, any>[], links?: Record<string, any>[]}} Graph */

/**
 * @param {unknown} value
 * @returns {string}
 */
function oneLine(value) {
  if (Array.isArray(value)) return `[${value.map(oneLine).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${oneLine(each)}`).join(", ")}}`;
}

/** Its text must be one that the library has read. */
export class GraphText {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  /** @returns {Graph} */
  get graph() {
    return parse(this.text);
  }

  /**
   * An index of -1 adds to a list, and an undefined value removes.
   * @param {Path} path
   * @param {unknown} value
   */
  set(path, value) {
    if (value === undefined) return this.#remove(path);
    const before = path.length > 2 || path[0] === "goals" ? " " : path.length === 2 ? "\n    " : "\n  ";
    const edits = modify(this.text, path, "\0", {}).map((edit) => ({
      ...edit,
      content: edit.content.replace(/^,/, `,${before}`).replace('"\\u0000"', () => oneLine(value)),
    }));
    this.text = applyEdits(this.text, edits);
  }

  /**
   * With the comma that parts it from the one before, or else from the next.
   * @param {Path} path
   */
  #remove(path) {
    const root = parseTree(this.text);
    const value = root && findNodeAtLocation(root, path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    const all = node?.parent?.children;
    if (!node || !all) return;
    const [before, after] = [all[all.indexOf(node) - 1], all[all.indexOf(node) + 1]];
    const end = !before && after ? after.offset : node.offset + node.length;
    this.text = this.text.slice(0, before ? before.offset + before.length : node.offset) + this.text.slice(end);
  }

  /**
   * @param {Path} path Of a list, which need not be there yet.
   * @param {unknown} value
   */
  append(path, value) {
    const list = path.reduce((/** @type {any} */ at, key) => at?.[key], this.graph);
    this.set(list ? [...path, -1] : path, list ? value : [value]);
  }

  /** @param {number | null} beside The room that it is linked to. */
  addRoom(beside) {
    const { rooms } = this.graph;
    let number = rooms.length + 1;
    while (rooms.some(({ id }) => id === `room${number}`)) ++number;
    this.append(["rooms"], { id: `room${number}` });
    if (beside !== null) this.addLink(beside, rooms.length);
    return rooms.length;
  }

  /** @type {(from: number, to: number) => number} */
  addLink = (from, to) => {
    const { rooms, links = [] } = this.graph;
    this.append(["links"], { from: rooms[from].id, to: rooms[to].id });
    return links.length;
  };

  /**
   * With its links. If it was the start or the last goal, another room takes its place.
   * @param {number} index
   */
  removeRoom(index) {
    const { start, goals, rooms, links = [] } = this.graph;
    const is = (/** @type {Id} */ id) => `${id}` === `${rooms[index].id}`;
    const others = rooms.map(({ id }) => id).filter((id) => !is(id));
    if (others.length === 0) return;
    for (let link = links.length; link-- > 0; ) {
      if (is(links[link].from) || is(links[link].to)) this.set(["links", link], undefined);
    }
    this.set(["rooms", index], undefined);
    if (is(start)) this.set(["start"], others[0]);
    if (goals.some(is)) this.set(["goals"], goals.every(is) ? others.slice(-1) : goals.filter((id) => !is(id)));
  }

  /** @type {(index: number, name: string) => void} */
  renameRoom = (index, name) => {
    const { start, goals, rooms, links = [] } = this.graph;
    /** @type {(path: Path, id: Id) => unknown} */
    const rename = (path, id) => `${id}` === `${rooms[index].id}` && this.set(path, name);
    rename(["start"], start);
    goals.forEach((id, at) => rename(["goals", at], id));
    links.forEach((link, at) => ["from", "to"].forEach((end) => rename(["links", at, end], link[end])));
    this.set(["rooms", index, "id"], name);
  };

  /** @param {Mend} mend */
  mend({ kind, link, room, list, name }) {
    if (kind === "add_thing") this.append(["rooms", room, list], name);
    if (kind === "force_room") this.set(["rooms", room, "forced"], true);
    const dropped = kind === "remove_lock" ? ["key", "cost", "needs", "any_of", "unless", "toggle"] : kind === "make_two_way" ? ["one_way"] : [];
    if (kind === "make_two_way" && this.graph.links?.[link].kind === "drop") dropped.push("kind");
    for (const field of dropped) this.set(["links", link, field], undefined);
  }
}
