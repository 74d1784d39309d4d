// Drawing a graph: the tools, the selection, the mends and the JSON beside them.
import { partAt } from "./diagram.js";
import { button, byId, fieldById, make, released, spoken } from "./dom.js";
import { Editor } from "./editor.js";
import { GraphText } from "./graph-text.js";
import { inspectorRows, updateRows } from "./inspector.js";
import { graphFile, same } from "./work.js";

/** @import { Mend } from "warren-dungeons" */
/** @import { DiagramPane, Part } from "./diagram.js" */
/** @import { View } from "./protocol.js" */
/** @import { Store } from "./store.js" */

/**
 * What can be dropped in. On a room it is the thing, and on a link the condition that the thing meets.
 * @type {Record<string, {room: [string, string], link: (text: GraphText, index: number) => void}>}
 */
const pieces = {
  Key: { room: ["keys", "small"], link: (text, index) => text.set(["links", index, "key"], "small") },
  Item: { room: ["items", "hookshot"], link: (text, index) => text.append(["links", index, "needs"], "hookshot") },
  Lever: { room: ["levers", "crystal"], link: (text, index) => text.set(["links", index, "toggle"], { name: "crystal", on: true }) },
};

export class GraphPanel {
  #store;
  #pane;
  #editor;
  /** @type {Part | null} */ #selected = null;
  #linking = false;
  #project = "";
  /** Whether the text is a graph that the diagram can show. Edits made here keep it so. */ #drawable = false;
  /** The text as the last such edit left it. */ #drawn = "";
  /** The text that the mends are for. */ #judged = "";
  /** @type {Mend | null} One that was clicked while they were out of date. */ #wanted = null;
  /** @type {Part | null} Whose fields are shown. */ #inspected = null;

  /**
   * @param {Store} store
   * @param {DiagramPane} pane
   */
  constructor(store, pane) {
    this.#store = store;
    this.#pane = pane;
    this.#editor = new Editor(byId("graph"), "The graph, as JSON", (graph) => {
      this.#drawable = false;
      store.edit({ graph }, "graph");
    });
    fieldById("warp").oninput = () => store.edit({ warp: fieldById("warp").checked });
    byId("inspector").addEventListener("focusout", () => setTimeout(() => released().then(() => this.#showSelection())));
    pane.onpick = (part) => this.#pick(part);
    pane.onjoin = (from, to) => this.#isOwn({ kind: "room", index: Math.max(from, to) }) && this.#apply((text) => (this.#selected = { kind: "link", index: text.addLink(from, to) }));
    pane.onadd = () => this.#addRoom();
    byId("add-room").onclick = () => this.#addRoom();
    byId("add-link").onclick = () => this.#setLinking(!this.#linking);
    byId("remove").onclick = () => this.#remove(this.#selected);
    byId("new-graph").onclick = () => {
      this.#selected = { kind: "room", index: 0 };
      this.#inspected = null;
      store.edit({ graph: '{\n  "start": "entry",\n  "goals": ["lair"],\n  "rooms": [\n    {"id": "entry"},\n    {"id": "lair"}\n  ],\n  "links": [\n    {"from": "entry", "to": "lair"}\n  ]\n}\n' });
    };
    pane.element.addEventListener("keydown", ({ key, target }) => {
      if (key === "Delete" || key === "Backspace") this.#remove(partAt(target));
      if (key === "Escape") this.#pick(null);
    });
    for (const name of Object.keys(pieces)) {
      const piece = button(name, () => this.#drop(name, this.#selected), { id: `add-${name.toLowerCase()}`, className: "piece" });
      piece.onpointerdown = (down) => this.#carry(name, down);
      byId("pieces").append(piece);
    }
  }

  /** @param {boolean} restored Whether the text came from elsewhere, as by undo. */
  showWork(restored) {
    if (this.#project !== this.#store.project.id && restored) this.#selected = null;
    this.#project = this.#store.project.id;
    if (restored) {
      this.#drawable = false;
      this.#inspected = this.#wanted = null;
      byId("inspector").replaceChildren();
    }
    if (this.#store.work.mode === "graph") this.#editor.show(this.#store.work.graph, true, this.#store.project.id);
    fieldById("warp").checked = this.#store.work.warp;
  }

  /**
   * @param {View | null} view
   * @param {string} error
   */
  showResult(view, error) {
    this.#judged = this.#store.work.graph;
    this.#drawable = Boolean(view?.diagram) || (this.#drawable && this.#judged === this.#drawn);
    const mends = view?.report?.mends ?? [];
    byId("mends").replaceChildren(...mends.map((mend) => make("li", {}, button(spoken(mend.text), () => this.#mend(mend), { disabled: !this.#drawable }))));
    byId("mending").hidden = mends.length === 0;
    const wanted = mends.find((mend) => same({ ...mend, text: "" }, this.#wanted));
    if (wanted) queueMicrotask(() => this.#mend(wanted));
    else if (this.#wanted) this.#store.onnotice("That mend was not made, as it no longer makes the graph safe.");
    this.#wanted = null;
    this.#showSelection();
    const visit = this.#editor.markError(error, graphFile);
    return visit && (() => {
      this.#store.look({ mode: "graph" });
      visit();
    });
  }

  /** @param {Mend} mend */
  #mend(mend) {
    if (this.#judged === this.#store.work.graph) this.#apply((text) => text.mend(mend));
    else this.#wanted = { ...mend, text: "" };
  }

  /**
   * @param {(text: GraphText) => void} change
   * @param {string} [field]
   */
  #apply(change, field) {
    if (!this.#drawable) return;
    const text = new GraphText(this.#store.work.graph);
    change(text);
    if (text.text !== this.#store.work.graph) this.#store.edit({ graph: (this.#drawn = text.text) }, field);
  }

  /** @param {Part | null} part Whether the text has it. The recipe's options may add more. */
  #isOwn(part) {
    return part !== null && this.#drawable && part.index < (new GraphText(this.#store.work.graph).graph[`${part.kind}s`]?.length ?? 0);
  }

  #addRoom() {
    const beside = this.#selected?.kind === "room" ? this.#selected.index : 0;
    this.#apply((text) => (this.#selected = { kind: "room", index: text.addRoom(beside) }));
  }

  /** @param {Part | null} part */
  #remove(part) {
    if (!part || !this.#isOwn(part)) return;
    this.#apply((text) => {
      const refusal = part.kind === "room" ? text.removeRoom(part.index) : text.set(["links", part.index], undefined);
      if (refusal) this.#store.onnotice(refusal);
      else this.#selected = null;
    });
  }

  /** @param {Part | null} part */
  #pick(part) {
    const from = this.#linking ? this.#selected : null;
    this.#selected = part;
    if (from && part?.kind === "room") this.#pane.onjoin(from.index, part.index);
    this.#setLinking(false);
  }

  /** @param {boolean} linking */
  #setLinking(linking) {
    this.#linking = linking && this.#selected?.kind === "room";
    this.#showSelection();
  }

  /** @type {(name: string, part: Part | null) => void} */
  #drop = (name, part) => {
    if (!part || !this.#isOwn(part)) return;
    const { room: [list, thing], link } = pieces[name];
    this.#selected = part;
    this.#apply((text) => (part.kind === "room" ? text.append(["rooms", part.index, list], thing) : link(text, part.index)));
  };

  /** @type {(name: string, down: PointerEvent) => void} */
  #carry = (name, down) => {
    const done = new AbortController();
    const { signal } = done;
    const ghost = make("div", { className: "ghost" }, name);
    signal.onabort = () => ghost.remove();
    addEventListener("pointermove", ({ clientX, clientY }) => {
      if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > 8) document.body.append(ghost);
      ghost.style.translate = `${clientX}px ${clientY}px`;
    }, { signal });
    addEventListener("pointercancel", () => done.abort(), { signal });
    addEventListener("pointerup", ({ clientX, clientY }) => {
      done.abort();
      const part = partAt(document.elementFromPoint(clientX, clientY));
      this.#drop(name, part);
    }, { signal });
  };

  #showSelection() {
    const inspector = byId("inspector");
    const part = this.#drawable ? this.#selected : null;
    const text = new GraphText(this.#store.work.graph);
    const rows = part ? inspectorRows(text, part, (change, field) => this.#apply(change, field), this.#store.onnotice) : [];
    if (same(part, this.#inspected)) updateRows(inspector, rows);
    else inspector.replaceChildren(...rows);
    this.#inspected = part;
    if (rows.length === 0 && this.#drawable) this.#selected = null;
    this.#pane.select(this.#selected);
    byId("advice").textContent = !this.#drawable ? "" : this.#linking ? "Now pick the room to link to."
      : rows.length > 0 ? "" : "Pick a room or a link. Drag from room to room to link them, and drag a key, an item or a lever onto either.";
    byId("add-link").setAttribute("aria-pressed", `${this.#linking}`);
    for (const tool of byId("tools").querySelectorAll("button")) tool.disabled = !this.#drawable && tool.id !== "new-graph";
    fieldById("add-link").disabled ||= this.#selected?.kind !== "room";
    fieldById("remove").disabled ||= !this.#selected;
  }
}
