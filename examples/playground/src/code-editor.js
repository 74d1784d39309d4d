// A text editor with line numbers, which shows the library's error at its place. It has an undo of its own.
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { json } from "@codemirror/lang-json";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { findNodeAtLocation, parseTree } from "jsonc-parser";

const fromPage = Annotation.define();
const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: "#9fc7ff" },
  { tag: tags.string, color: "#f0d98c" },
  { tag: [tags.number, tags.bool, tags.null], color: "#a8e890" },
]);

export class CodeEditor {
  #view;
  #extensions;
  #source = "";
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
    this.#extensions = [
      lineNumbers(), lintGutter(), history(), keymap.of([...defaultKeymap, ...historyKeymap]), syntaxHighlighting(colours), listen,
      EditorView.theme({}, { dark: true }), EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      // A file that is dropped is the page's to take.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    ];
    this.#view = new EditorView({ parent });
  }

  /**
   * Changes only what differs, so that the caret and the scroll stay.
   * @param {string} text
   * @param {boolean} isJson
   * @param {string} source Whose text it is. Undo never reaches back into another's.
   */
  show(text, isJson, source) {
    if (source !== this.#source) {
      [this.#source, this.#text] = [source, text];
      this.#view.setState(EditorState.create({ doc: text, extensions: [this.#extensions, isJson ? [json(), text.length < 50_000 ? EditorView.lineWrapping : []] : []] }));
    }
    if (text === this.#text) return;
    const [old, now] = [this.#view.state.doc.toString(), (this.#text = text).replace(/\r\n?/g, "\n")];
    let from = 0;
    let kept = 0;
    while (from < old.length && old[from] === now[from]) ++from;
    while (kept < Math.min(old.length, now.length) - from && old[old.length - 1 - kept] === now[now.length - 1 - kept]) ++kept;
    this.#view.dispatch({
      changes: { from, to: old.length - kept, insert: now.slice(from, now.length - kept) },
      annotations: [fromPage.of(true), Transaction.addToHistory.of(false)],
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

// This is a script by itself, and editor.js looks here.
Reflect.set(self, "CodeEditor", CodeEditor);
