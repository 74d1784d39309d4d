// A control for each row of an option table. Its value is a flag's text, or null for the default.
import { make } from "./dom.js";

/** @import { Option as Control } from "warren-dungeons" */
/** @import { Flags } from "./work.js" */
/** @import { View } from "./protocol.js" */
/** @import { Kind } from "./samples.js" */

/**
 * @typedef {object} Form
 * @property {() => Flags} flags
 * @property {(flags: Flags, field: string) => void} changed
 * @property {() => View["size"]} size Of the map, which bounds a tile of it.
 * @property {string} [prefix] Of its controls' ids.
 * @property {(use: Kind) => HTMLElement} files
 */

/** @typedef {(value: string | null) => void} SetValue */
/** @typedef {{parts: HTMLElement[], show: SetValue}} Widget */

/**
 * A table's ranges are outer limits, such as a million rooms. A slider covers the useful part, and
 * the field beside it takes the rest.
 * @param {Control} control
 * @param {number} usual
 * @returns {[number, number]}
 */
function sliderRange({ kind, unit, range }, usual) {
  if (kind === "place") return [-30, 30];
  const [least, most] = range ?? [kind === "size" ? 10 : 0, Infinity];
  if (unit === "PERCENT" && most <= 100) return [least, most];
  return [least, Math.min(most, Math.max(usual * (kind === "size" ? 3 : 4), least * 10, 12))];
}

/**
 * @param {Control} control
 * @param {SetValue} set
 * @param {Form} form
 * @returns {Widget}
 */
function numberWidget(control, set, form) {
  const between = control.kind === "size" ? "x" : ",";
  const sides = control.kind === "number" ? [""] : [" across", " down"];
  const partsOf = (/** @type {string | null} */ text) => text?.toLowerCase().split(between) ?? [];
  const field = make("input", { className: "value", placeholder: control.value ?? "auto" });
  const sliders = sides.map((side, index) => {
    const [min, max] = sliderRange(control, Number(partsOf(control.value)[index] ?? 0));
    return make("input", { type: "range", min: `${min}`, max: `${max}`, ariaLabel: control.name + side });
  });
  /** @param {string | null} value */
  const slide = (value) => {
    const parts = partsOf(value ?? control.value);
    const { width = 80, height = 50 } = form.size() ?? {};
    sliders.forEach((slider, index) => {
      // A place with a default is that of a window, which may be anywhere.
      if (control.kind === "place" && control.value === null) Object.assign(slider, { min: 0, max: [width, height][index] - 1 });
      // An unset size rests on the far end, so that moving one side leaves room in the other.
      slider.value = parts[index] ?? (sides.length > 1 ? slider.max : slider.min);
      slider.classList.toggle("unset", parts.length === 0);
    });
  };
  field.oninput = () => set(field.value.trim() || null);
  field.onblur = () => (field.value ||= control.value ?? "");
  for (const slider of sliders) slider.oninput = () => set(sliders.map((s) => s.value).join(between));
  /** @type {SetValue} */
  const show = (value) => {
    if (document.activeElement !== field) field.value = value ?? control.value ?? "";
    slide(value);
  };
  for (const slider of sliders) slider.onpointerdown = () => field.blur();
  return { parts: [field, make("div", { className: "sliders" }, ...sliders)], show };
}

/**
 * The library's sets that may join the designer's own.
 * @param {Control} control
 * @param {SetValue} set
 * @returns {Widget}
 */
function builtInWidget({ name }, set) {
  const sets = name === "themes" ? [new Option("with built-in themes", "built-in")]
    : [new Option("with built-in screens", "built-in\nbuilt-in-temple"), new Option("with built-in shapes", "built-in-free"), new Option("with built-in side view", "built-in-side")];
  const menu = make("select", {}, new Option("auto", ""), ...sets);
  menu.oninput = () => set(menu.value || null);
  return { parts: [menu], show: (value) => (menu.value = value ?? "") };
}

/**
 * @param {Control} control
 * @param {SetValue} set
 * @param {Form} form
 * @returns {Widget}
 */
function widgetFor(control, set, form) {
  if (control.kind === "files") return builtInWidget(control, set);
  if (["text", "list", "interval"].includes(control.kind)) {
    const field = make("input", { className: "wide", spellcheck: false });
    field.oninput = () => set(field.value);
    /** @type {SetValue} */
    const show = (value) => {
      const text = value ?? control.value;
      if (field.value !== text) field.value = text ?? "";
      // A list that is empty by default may stand for a choice of the recipe's, so it is not called none.
      field.placeholder = (text === null ? "auto; or " : control.value === "" ? "" : "none; or ") + control.unit.toLowerCase();
    };
    return { parts: [field], show };
  }
  if (control.kind === "flag" && control.value !== null) {
    const box = make("input", { type: "checkbox" });
    box.oninput = () => set(`${box.checked}`);
    return { parts: [box], show: (value) => (box.checked = (value ?? control.value) === "true") };
  }
  if (control.kind !== "flag" && control.kind !== "choice") return numberWidget(control, set, form);
  const choices =
    control.kind === "choice"
      ? control.words.map((word) => new Option(word))
      : [new Option("auto", ""), new Option("on", "true"), new Option("off", "false")];
  const menu = make("select", {}, ...choices);
  menu.oninput = () => set(menu.value || null);
  return { parts: [menu], show: (value) => (menu.value = value ?? control.value ?? "") };
}

/**
 * @param {Control} control
 * @param {Form} form
 */
export function controlRow(control, form) {
  const { flags, changed } = form;
  const files = control.kind.startsWith("file") ? [form.files(/** @type {Kind} */ (control.name))] : [];
  if (control.kind === "file") return make("div", { className: "control", title: control.help }, control.name.replace("_", " "), ...files);
  const id = `${form.prefix ?? "option"}-${control.name}`;
  const label = control.name.replaceAll("_", " ");
  const reset = make("button", { className: "reset", ariaLabel: `Reset ${label}` }, "reset");
  const widget = widgetFor(control, set, form);
  const show = () => {
    widget.show(flags()[control.name] ?? null);
    reset.hidden = !(control.name in flags());
  };
  /** @param {string | null} value */
  function set(value) {
    const { [control.name]: _, ...others } = flags();
    changed(value === null || value === control.value ? others : { ...others, [control.name]: value }, id);
    show();
  }
  reset.onclick = () => {
    set(null);
    widget.parts[0].focus();
  };
  widget.parts[0].id = id;
  show();
  const unit = control.unit === "PERCENT" ? [make("small", {}, " %")] : [];
  const name = make("label", { htmlFor: id }, label, ...unit);
  return make("div", { className: control.kind === "place" ? "control place" : "control", title: control.help, onresize: show }, name, reset, ...widget.parts, ...files);
}

/**
 * A section for each of the table's headings. The graph has a mode of its own.
 * @param {Control[]} options
 * @param {Form} form
 */
export function controlSections(options, form) {
  const controls = options.filter(({ name }) => name !== "graph");
  return [...new Set(controls.map((control) => control.group))].map((group) => {
    const rows = controls.filter((control) => control.group === group);
    const [heading, note] = group.split(/ \(|\)/);
    return make(
      "details",
      { open: true },
      make("summary", { title: note ?? "" }, heading),
      ...rows.map((control) => controlRow(control, form)),
    );
  });
}
