// Changes a graph's JSON in place, so that its comments and its layout stay as they were written.
import { applyEdits, createScanner, findNodeAtLocation, modify, parse, parseTree } from "jsonc-parser";

/** @import { Node } from "jsonc-parser" */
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
    const edits = modify(this.text, path, "\0", {}).flatMap((edit) => {
      const content = edit.content.replace('"\\u0000"', () => oneLine(value));
      if (!content.startsWith(",")) return { ...edit, content };
      // A comment at the end of a line stays with what it is about.
      const offset = before === " " ? edit.offset : this.#pastComments(edit.offset);
      const added = before + content.slice(1);
      return offset === edit.offset ? { ...edit, content: `,${added}` } : [{ ...edit, content: "," }, { offset, length: 0, content: added }];
    });
    this.text = applyEdits(this.text, edits);
  }

  /** @param {number} offset */
  #pastComments(offset) {
    return offset + (/^(?:[ \t]*\/\*.*?\*\/)*(?:[ \t]*\/\/[^\r\n]*)?/.exec(this.text.slice(offset))?.[0].length ?? 0);
  }

  /**
   * @param {Node} node
   * @returns {number} Where the comma after it is, or -1.
   */
  #commaAfter(node) {
    const scanner = createScanner(this.text, true);
    scanner.setPosition(node.offset + node.length);
    scanner.scan();
    return this.text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : -1;
  }

  /**
   * With one comma. If it has a line to itself, that goes too, with its comment.
   * @param {Path} path
   */
  #remove(path) {
    const root = parseTree(this.text);
    const value = root && findNodeAtLocation(root, path);
    const node = value?.parent?.type === "property" ? value.parent : value;
    const all = node?.parent?.children;
    if (!node || !all) return;
    const { text } = this;
    const before = all[all.indexOf(node) - 1];
    const own = this.#commaAfter(node);
    const comma = own < 0 && before ? this.#commaAfter(before) : own;
    let [from, to] = [node.offset, node.offset + node.length];
    if (own >= 0 && text.slice(to, own).trim() === "") to = own + 1;
    const line = Math.max(0, text.lastIndexOf("\n", from));
    const end = this.#pastComments(to);
    if (text.slice(line, from).trim() === "" && /^[ \t]*\r?\n/.test(text.slice(end))) [from, to] = [text[line - 1] === "\r" ? line - 1 : line, end];
    else if (own >= 0) to += text[to] === " " ? 1 : 0;
    else from -= text[from - 1] === " " ? 1 : 0;
    const apart = comma >= 0 && (comma < from || comma >= to) ? [{ offset: comma, length: 1, content: "" }] : [];
    this.text = applyEdits(text, [{ offset: from, length: to - from, content: "" }, ...apart]);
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
   * With its links.
   * @param {number} index
   * @returns {string} Why it stays, if it does.
   */
  removeRoom(index) {
    const { start, goals, rooms, links = [] } = this.graph;
    const is = (/** @type {Id} */ id) => `${id}` === `${rooms[index].id}`;
    if (is(start)) return `${rooms[index].id} is the start, so it stays. Make another room the start first.`;
    if (goals.every(is)) return `${rooms[index].id} is the only goal, so it stays. Make another room a goal first.`;
    for (let link = links.length; link-- > 0; ) {
      if (is(links[link].from) || is(links[link].to)) this.set(["links", link], undefined);
    }
    this.set(["rooms", index], undefined);
    if (goals.some(is)) this.set(["goals"], goals.filter((id) => !is(id)));
    return "";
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
