// Finding and making elements. Strings become text nodes, so a user's text is never markup.

/** @param {string} id */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/** @param {string} id */
export function fieldById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/**
 * Marks the child that has this value, in a row of buttons.
 * @param {HTMLElement} row
 * @param {string} value
 */
export function press(row, value) {
  for (const button of row.querySelectorAll("button")) {
    button.setAttribute("aria-pressed", `${button.value === value}`);
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {Partial<HTMLButtonElement>} properties
 */
export function button(label, onclick, properties = {}) {
  return make("button", { type: "button", onclick, ...properties }, label);
}

/** @type {Promise<unknown>} */
let pressing = Promise.resolve();
addEventListener("pointerdown", ({ target, button: which }) => {
  if (which !== 0 || !(target instanceof Element) || !target.closest("button, label, [type=checkbox], [role=button]")) return;
  pressing = new Promise((resume) => {
    const done = new AbortController();
    done.signal.onabort = () => setTimeout(resume);
    for (const end of ["pointerup", "pointercancel"]) addEventListener(end, () => done.abort(), { signal: done.signal, capture: true });
  });
}, true);

/** Waits out any click that has begun, so that nothing moves from under it. */
export const released = () => pressing;

/**
 * A script that the page holds as text, so that it is parsed only when it is needed.
 * @param {string} id
 */
export const scriptOf = (id) => byId(id).textContent ?? "";

/** Lets the browser paint, and take input. */
export function breathe() {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
}

/**
 * Warren's own names, in a designer's words.
 * @param {string} text
 */
export function spoken(text) {
  return text.replace(/\bboss_key\b/g, "boss key").replace(/\bshortcut_(\d+)/g, "latch $1").replace(/\btoken_(\d+)/g, "token $1");
}

/**
 * At most so many entries of a list that may be of any length.
 * @param {string[]} lines
 */
export function listItems(lines, most = 20) {
  const shown = lines.length > most ? [...lines.slice(0, most), `and ${lines.length - most} more`] : lines;
  return shown.map((line) => make("li", {}, line));
}
