// The fields of the room or link that is selected.
import { make } from "./dom.js";

/** @import { GraphText, Path } from "./graph-text.js" */
/** @import { Part } from "./diagram.js" */
/** @typedef {(change: (text: GraphText) => void) => void} Apply */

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
 */
export function inspectorRows({ graph }, { kind, index }, apply) {
  const list = kind === "room" ? "rooms" : "links";
  const own = graph[list]?.[index];
  if (!own) return [];
  /** @type {(...keys: string[]) => Path} */
  const path = (...keys) => [list, index, ...keys];
  /** @type {(label: string, value: unknown, change: (text: GraphText, value: string) => void, placeholder?: string) => HTMLElement} */
  const line = (label, value, change, placeholder = "") => {
    const field = make("input", { value: `${value ?? ""}`, spellcheck: false, autocapitalize: "off", placeholder });
    field.onchange = () => apply((text) => change(text, field.value.trim()));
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
    const rename = (/** @type {GraphText} */ text, /** @type {string} */ name) => {
      while (name !== ids[index] && ids.includes(name)) name += "2";
      if (name) text.renameRoom(index, name);
    };
    return [
      line("name", own.id, rename),
      line("role", own.role, (text, value) => text.set(path("role"), value || undefined), "normal"),
      ...["keys", "items", "levers"].map(things),
      box("start", isStart, (text) => text.set(["start"], own.id), isStart),
      box("goal", others.length < graph.goals.length, (text, on) => text.set(["goals"], on ? [...others, own.id] : others), others.length === 0),
      box("forced", own.forced === true, (text, on) => text.set(path("forced"), on || undefined)),
    ];
  }
  const kinds = ["door", "arch", "secret", "drop", "portal"];
  return [
    ...["from", "to"].map((end) => menu(end, ids, ids.indexOf(`${own[end]}`), (text, room) => text.set(path(end), graph.rooms[room].id))),
    line("key", own.key, (text, value) => {
      text.set(path("key"), value || undefined);
      if (!value) text.set(path("cost"), undefined);
    }),
    ...(own.key ? [line("cost", own.cost, (text, value) => text.set(path("cost"), Number(value) > 1 ? Math.min(255, Math.floor(Number(value))) : undefined), "1")] : []),
    ...["needs", "unless"].map(things),
    line("any of", own.any_of?.map(written).join(" | "), (text, value) =>
      text.set(path("any_of"), value ? value.split("|").map(names).filter((each) => each.length > 0) : undefined), "a | b, c"),
    line("lever", own.toggle?.name, (text, name) => text.set(path("toggle"), name ? { name, on: own.toggle?.on ?? true } : undefined)),
    ...(own.toggle?.name ? [box("open while on", own.toggle.on === true, (text, on) => text.set(path("toggle", "on"), on))] : []),
    menu("kind", kinds, kinds.indexOf(own.kind ?? "door"), (text, chosen) => {
      text.set(path("kind"), chosen > 0 ? kinds[chosen] : undefined);
      if (kinds[chosen] === "drop") text.set(path("one_way"), true);
    }),
    box("one way", own.one_way === true, (text, on) => text.set(path("one_way"), on || undefined), own.kind === "drop"),
  ];
}
