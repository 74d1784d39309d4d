// A text editor with line numbers, which shows the library's error at its place. Undo is the page's.
import { defaultKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, Compartment } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { findNodeAtLocation, parseTree } from "jsonc-parser";

const fromPage = Annotation.define();
const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "#9fc7ff" },
  { tag: tags.string, color: "#f0d98c" },
  { tag: [tags.number, tags.bool, tags.null], color: "#a8e890" },
]);

export class Editor {
  #view;
  #language = new Compartment();
  #text = "";

  /**
   * @param {HTMLElement} parent
   * @param {string} label
   * @param {(text: string) => void} changed
   */
  constructor(parent, label, changed) {
    const listen = EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      if (docChanged && !transactions.some((each) => each.annotation(fromPage))) changed((this.#text = state.doc.toString()));
    });
    this.#view = new EditorView({
      parent,
      extensions: [
        lineNumbers(), lintGutter(), keymap.of(defaultKeymap), syntaxHighlighting(colours), this.#language.of([]), listen,
        EditorView.theme({}, { dark: true }), EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        // A file that is dropped is the page's to take.
        EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      ],
    });
  }

  /**
   * Changes only what differs, so that the caret and the scroll stay.
   * @param {string} text
   * @param {boolean} isJson
   */
  show(text, isJson) {
    if (text === this.#text) return;
    const [old, now] = [this.#view.state.doc.toString(), (this.#text = text).replace(/\r\n?/g, "\n")];
    let from = 0;
    let kept = 0;
    while (from < old.length && old[from] === now[from]) ++from;
    while (kept < Math.min(old.length, now.length) - from && old[old.length - 1 - kept] === now[now.length - 1 - kept]) ++kept;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: now.slice(from, now.length - kept) },
      effects: this.#language.reconfigure(isJson ? json() : []),
      annotations: fromPage.of(true),
    });
  }

  /**
   * @param {string} error It is about this text if it begins with `prefix`.
   * @param {string} prefix
   * @returns {(() => void) | null} What moves the caret to the place, if the error has one.
   */
  markError(error, prefix) {
    const view = this.#view;
    const from = error && error.startsWith(prefix) ? this.#placeOf(error.slice(prefix.length).replace(/^: ?/, "")) : null;
    const to = Math.min((from ?? 0) + 1, view.state.doc.length);
    view.dispatch(setDiagnostics(view.state, from === null ? [] : [{ from, to, severity: "error", message: error }]));
    if (from === null) return null;
    return () => {
      const anchor = Math.min(from, view.state.doc.length);
      view.focus();
      view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: "center" }) });
    };
  }

  /**
   * A place is a line and a column of characters, or a path into JSON such as links[3].to.
   * @param {string} error
   */
  #placeOf(error) {
    const { doc } = this.#view.state;
    const [, line, column] = /^(?:line )?(\d+)(?::|, column )(\d+)/.exec(error) ?? [];
    if (line) {
      const { from, text } = doc.line(Math.min(Math.max(1, Number(line)), doc.lines));
      return from + [...text].slice(0, Math.max(0, Number(column) - 1)).join("").length;
    }
    const field = /unknown field "(\w+)"/.exec(error)?.[1];
    const path = error.startsWith("the top level") ? "" : /^[\w.[\]]+(?=: )/.exec(error)?.[0];
    const root = path !== undefined && doc.length < 300_000 && parseTree(doc.toString());
    if (!root) return null;
    const keys = (path.match(/\w+/g) ?? []).map((key) => (/^\d+$/.test(key) ? Number(key) : key));
    return (field ? findNodeAtLocation(root, [...keys, field])?.parent : findNodeAtLocation(root, keys))?.offset ?? null;
  }
}
