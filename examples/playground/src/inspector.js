// The fields of the room or link that is selected. Each makes its change as it is typed, to the graph as it then is.
import { make } from "./dom.js";

/** @import { GraphText, Path } from "./graph-text.js" */
/** @import { Part } from "./diagram.js" */
/** @typedef {(change: (text: GraphText) => void, field?: string) => void} Apply */

/** @param {string} text */
const names = (text) => text.split(",").map((name) => name.trim()).filter(Boolean);

/** @param {(string | {item: string, count?: number})[]} list */
const written = (list) => list.flatMap((each) => (typeof each === "string" ? each : Array(each.count ?? 1).fill(each.item))).join(", ");

/**
 * @param {string} label
 * @param {HTMLElement} field
 */
function row(label, field) {
  field.id = `field-${label.replaceAll(" ", "-")}`;
  return make("div", { className: "field" }, make("label", { htmlFor: field.id }, label), field);
}

/**
 * @param {GraphText} text
 * @param {Part} part
 * @param {Apply} apply
 * @param {(text: string) => void} say
 */
export function inspectorRows({ graph }, { kind, index }, apply, say) {
  const list = kind === "room" ? "rooms" : "links";
  const own = graph[list]?.[index];
  if (!own) return [];
  /** @type {(...keys: string[]) => Path} */
  const path = (...keys) => [list, index, ...keys];
  /** @type {(label: string, value: unknown, change: (text: GraphText, value: string) => void, placeholder?: string) => HTMLElement} */
  const line = (label, value, change, placeholder = "") => {
    const field = make("input", { value: `${value ?? ""}`, spellcheck: false, autocapitalize: "off", placeholder });
    field.oninput = () => apply((text) => change(text, field.value.trim()), `${kind} ${index} ${label}`);
    return row(label, field);
  };
  /** @type {(label: string, on: boolean, change: (text: GraphText, on: boolean) => void, disabled?: boolean) => HTMLElement} */
  const box = (label, checked, change, disabled = false) => {
    const field = make("input", { type: "checkbox", checked, disabled });
    field.onchange = () => apply((text) => change(text, field.checked));
    return row(label, field);
  };
  /** @type {(label: string, choices: string[], chosen: number, change: (text: GraphText, index: number) => void) => HTMLElement} */
  const menu = (label, choices, chosen, change) => {
    const field = make("select", {}, ...choices.map((choice) => new Option(choice)));
    field.selectedIndex = chosen;
    field.onchange = () => apply((text) => change(text, field.selectedIndex));
    return row(label, field);
  };
  /** @type {(key: string) => HTMLElement} */
  const things = (key) => line(key, written(own[key] ?? []), (text, value) => text.set(path(key), value ? names(value) : undefined), "a, b");
  const ids = graph.rooms.map(({ id }) => `${id}`);

  if (kind === "room") {
    const others = graph.goals.filter((id) => `${id}` !== ids[index]);
    const isStart = `${graph.start}` === ids[index];
    let before = ids[index];
    const name = line("name", own.id, (text, typed) => {
      const taken = text.graph.rooms.some(({ id }, other) => other !== index && `${id}` === typed);
      say(taken ? `Another room is called ${typed}, so this one is still ${before}.` : "");
      text.renameRoom(index, taken || !typed ? before : typed);
    });
    name.addEventListener("focusin", ({ target }) => (before = /** @type {HTMLInputElement} */ (target).value));
    /** @type {(text: GraphText, on: boolean) => void} */
    const setGoal = (text, on) => {
      const { goals, rooms } = text.graph;
      const rest = goals.filter((id) => `${id}` !== `${rooms[index].id}`);
      text.set(["goals"], on ? [...rest, rooms[index].id] : rest);
    };
    return [
      name,
      line("role", own.role, (text, value) => text.set(path("role"), value || undefined), "normal"),
      ...["keys", "items", "levers"].map(things),
      box("start", isStart, (text) => text.set(["start"], text.graph.rooms[index].id), isStart),
      box("goal", others.length < graph.goals.length, setGoal, others.length === 0),
      box("forced", own.forced === true, (text, on) => text.set(path("forced"), on || undefined)),
    ];
  }
  const kinds = ["door", "arch", "secret", "drop", "portal"];
  return [
    ...["from", "to"].map((end) => menu(end, ids, ids.indexOf(`${own[end]}`), (text, room) => text.set(path(end), text.graph.rooms[room].id))),
    line("key", own.key, (text, value) => {
      text.set(path("key"), value || undefined);
      if (!value) text.set(path("cost"), undefined);
    }),
    ...(own.key ? [line("cost", own.cost, (text, value) => text.set(path("cost"), Number(value) > 1 ? Math.min(255, Math.floor(Number(value))) : undefined), "1")] : []),
    ...["needs", "unless"].map(things),
    line("any of", own.any_of?.map(written).join(" | "), (text, value) =>
      text.set(path("any_of"), value ? value.split("|").map(names).filter((each) => each.length > 0) : undefined), "a | b, c"),
    line("lever", own.toggle?.name, (text, name) => text.set(path("toggle"), name ? { name, on: text.graph.links?.[index].toggle?.on ?? true } : undefined)),
    ...(own.toggle?.name ? [box("open while on", own.toggle.on === true, (text, on) => text.set(path("toggle", "on"), on))] : []),
    menu("kind", kinds, kinds.indexOf(own.kind ?? "door"), (text, chosen) => {
      text.set(path("kind"), chosen > 0 ? kinds[chosen] : undefined);
      if (kinds[chosen] === "drop") text.set(path("one_way"), true);
    }),
    box("one way", own.one_way === true, (text, on) => text.set(path("one_way"), on || undefined), own.kind === "drop"),
  ];
}

/**
 * Brings the rows that are there up to date, so that none is taken from under the caret or the pointer.
 * @param {HTMLElement} parent
 * @param {HTMLElement[]} rows
 */
export function updateRows(parent, rows) {
  const fieldOf = (/** @type {Element} */ each) => /** @type {HTMLInputElement} */ (each.lastElementChild);
  for (const old of [...parent.children]) if (!rows.some((each) => fieldOf(each).id === fieldOf(old).id)) old.remove();
  rows.forEach((each, at) => {
    const [field, old] = [fieldOf(each), parent.children[at] && fieldOf(parent.children[at])];
    if (old?.id !== field.id) return parent.insertBefore(each, parent.children[at] ?? null);
    const { value, checked, disabled } = field;
    if (old.textContent !== field.textContent) old.replaceChildren(...field.children);
    if (old.type === "checkbox") Object.assign(old, { checked, disabled });
    else if (old !== document.activeElement || old.type !== "text") old.value = value;
  });
}
