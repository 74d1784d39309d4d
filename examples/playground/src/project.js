// A named piece of work, with all that can be undone and redone.

/** @import { OwnFile, Work } from "./work.js" */

/** The oldest steps go beyond either: so many, or so much text that the present work no longer has. */
const most = { steps: 200, characters: 30_000_000 };

export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export class Project {
  id = newId();
  at = 0;
  /** Of the stored copy that this one follows from; 0 if there is none. */ revision = 0;
  /** Counts its changes. */ edits = 0;
  /** How many of those are stored. */ kept = 0;
  /** @type {Map<string | OwnFile, number>} The key of each graph and file that is stored. */ parts = new Map();

  /**
   * @param {string} name
   * @param {Work[]} steps
   */
  constructor(name, steps) {
    this.name = name;
    this.steps = steps;
  }

  get work() {
    return this.steps[this.at];
  }
  set work(work) {
    this.steps[this.at] = work;
  }
  get changed() {
    return this.edits !== this.kept;
  }

  /** @param {Work} work */
  push(work) {
    this.steps = [...this.steps.slice(0, this.at + 1), work].slice(-most.steps);
    const seen = new Set([work.graph, ...work.files]);
    let first = this.steps.length - 1;
    for (let size = 0; first > 0 && size < most.characters; ) {
      const { graph, files } = this.steps[--first];
      for (const part of [graph, ...files]) {
        if (!seen.has(part)) size += (typeof part === "string" ? part : part.text).length;
        seen.add(part);
      }
    }
    this.steps = this.steps.slice(first);
    this.at = this.steps.length - 1;
  }

  /** From now on it is another project, which is not yet stored. */
  part() {
    Object.assign(this, { id: newId(), revision: 0, parts: new Map() });
  }
}
