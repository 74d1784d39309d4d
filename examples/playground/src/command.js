// The command line that makes what the page shows.
import { figureOptions } from "./figures.js";
import { jobOf, subjectOf } from "./job.js";
import { baseOf } from "./paths.js";
import { optionsOf, recipeUses, serving } from "./work.js";

/** @import { Catalogue, Option } from "warren-dungeons" */
/** @import { View } from "./protocol.js" */
/** @import { Flags, Work } from "./work.js" */

/**
 * What downloads are called, before their extension.
 * @param {Work} work
 */
export function stemOf(work) {
  const { level } = subjectOf(work);
  const [kind, own] = level ? ["level", baseOf(level).replace(/\.\w*$/, "") || "maps"] : [work.drawn ? "graph" : work.recipe, work.seed];
  return `${kind}-${own.replace(/[^\p{L}\p{N}]+/gu, "-").slice(0, 30)}`;
}

/**
 * One word for a POSIX shell.
 * @param {string} text
 */
function shellWord(text) {
  return /^[\w.,:/-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** @type {(name: string, value: string) => string} */
const pair = (name, value) => `--${name}${value.startsWith("-") ? "=" : " "}${shellWord(value)}`;

/** @type {(options: Option[], flags: Flags) => string[]} */
const spell = (options, flags) =>
  options.flatMap(({ name, kind }) => {
    const [flag, value] = [name.replaceAll("_", "-"), flags[name]];
    if (value === undefined) return [];
    if (kind === "flag") return [`--${value === "true" ? "" : "no-"}${flag}`];
    return (kind === "files" ? value.split("\n") : [value]).map((each) => pair(flag, each));
  });

/**
 * It prints the fingerprint. Work that has files goes by the config that the page saves.
 * @param {Work} work
 * @param {Catalogue} catalogue
 * @param {View} view
 */
export function commandOf(work, catalogue, view) {
  const { open, atlas } = jobOf(work);
  const [kit] = serving(work, "kit");
  const ownFiles = open !== null || recipeUses.some((use) => serving(work, use).length > 0);
  const subject = !view.source ? ["convert", shellWord(open ?? "")]
    : ownFiles ? ["generate", pair("config", `${stemOf(work)}.config.json`)]
    : ["generate", work.recipe, pair("seed", work.seed), ...spell(optionsOf(work, catalogue), work.flags[work.recipe] ?? {})];
  const [extension, ...flags] = work.view === "scene" && !view.side ? ["glb", ...(kit ? [pair("kit", kit.name)] : [])]
    : atlas ? ["tmx", pair("atlas", atlas)] : ["svg", ...spell(catalogue.picture, view.look)];
  const figures = spell(figureOptions(catalogue), Object.fromEntries(Object.entries(view.side?.given ?? {}).map(([name, value]) => [name, `${value}`])));
  const saved = shellWord(`${stemOf(work)}.json`);
  if (view.source && figures.length > 0) subject.push("-o", saved, "&& warren convert", saved);
  return ["warren", ...subject, ...figures, ...flags, "-o", shellWord(`${stemOf(work)}.${extension}`), "--fingerprint"].join(" ");
}
