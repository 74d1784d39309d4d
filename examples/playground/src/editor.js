// A text editor, whose script is parsed when the first one is shown.
import { make, scriptOf } from "./dom.js";

/** @import { CodeEditor } from "./code-editor.js" */

export class Editor {
  /** @type {CodeEditor | undefined} */ #own;
  #given;

  /** @param {ConstructorParameters<typeof CodeEditor>} given */
  constructor(...given) {
    this.#given = given;
  }

  /** @type {CodeEditor["show"]} */
  show(...given) {
    if (!Reflect.has(self, "CodeEditor")) document.head.append(make("script", {}, scriptOf("editor")));
    this.#own ??= new (Reflect.get(self, "CodeEditor"))(...this.#given);
    this.#own?.show(...given);
  }

  /** @type {CodeEditor["markError"]} */
  markError(...given) {
    return this.#own?.markError(...given) ?? null;
  }
}
