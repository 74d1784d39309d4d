// What each file that comes most likely is. The page shows that, and it can be changed.
import { findNodeAtLocation, parse, parseTree } from "jsonc-parser";
import { WarrenError } from "warren-dungeons";
import { baseOf, folderOf, isImage, isMap, isMapping, mappingFile, namedIn, wholeOf } from "../paths.js";

/** @import { Warren } from "warren-dungeons" */
/** @import { Sorted } from "../protocol.js" */
/** @import { OwnFile, Use } from "../work.js" */

/**
 * @param {OwnFile} file No map.
 * @returns {Use | "graph"}
 */
function useOf(file) {
  const { name, text } = file;
  if (/\.jsonc?$/i.test(name) && !isMapping(file)) {
    const top = parse(text) ?? {};
    if (Array.isArray(top.rooms)) return top.floors?.length > 0 ? "level" : "graph";
    if (typeof top.recipe === "string") return "config";
    if (typeof top.tile === "number" || typeof top.walls === "string") return "kit";
    if (top.image && top.tile_size) return "atlas";
  }
  if (!/(\.txt|^[^.]*)$/i.test(baseOf(name))) return "other";
  if (/^[#.\s]+$/.test(text)) return "mask";
  if (/^\s*pattern\s+\w/im.test(text)) return "pattern_file";
  const sketched = /^\S*S\S*\r?$/m.test(text) && /^\S*#{3}\S*\r?$/m.test(text);
  return /^\s*theme\s+\w/im.test(text) ? "themes" : /^\s*room\s+\w/im.test(text) ? "templates" : sketched ? "level" : "other";
}

/** @param {string} text */
function configIn(text) {
  const root = parseTree(text);
  const [recipe, seed] = ["recipe", "seed"].map((key) => root && findNodeAtLocation(root, [key]));
  const digits = seed?.type === "number" && /^-?\d+$/.exec(text.slice(seed.offset, seed.offset + seed.length))?.[0];
  return { recipe: `${recipe?.value}`, seed: digits ? `${digits.startsWith("-") ? BigInt.asUintN(64, BigInt(digits)) : digits}` : seed?.type === "string" ? seed.value : undefined };
}

/**
 * Files that were picked one by one have lost their folders. Each goes where another looks for it.
 * @param {OwnFile[]} files Changed in place.
 * @param {Set<string>} fresh Likewise.
 */
function gather(files, fresh) {
  // A map names a tileset, and that an image.
  for (let depth = 0; depth < 3; ++depth) {
    const wanted = new Set(files.flatMap(namedIn));
    const held = new Set(files.map(({ name }) => name));
    for (const path of [...wanted].filter((each) => !held.has(each))) {
      const loose = files.filter((file) => baseOf(file.name) === baseOf(path) && !wanted.has(file.name) && !isMap(file));
      if (loose.length !== 1) continue;
      files[files.indexOf(loose[0])] = { ...loose[0], name: path };
      if (fresh.delete(loose[0].name)) fresh.add(path);
    }
  }
}

/** @type {<T>(work: () => T) => T | null} */
function tried(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof WarrenError) return null;
    throw error;
  }
}

/**
 * The library says whether some maps are a level or rooms. They get its draft of a mapping unless they serve as they are.
 * @param {Warren} warren
 * @param {OwnFile[]} all
 * @param {string[]} maps Of one folder.
 * @returns {{use: Use, draft?: OwnFile}}
 */
function useOfMaps(warren, all, maps) {
  const files = Object.fromEntries(all.filter(({ bytes }) => !bytes).map(({ name, text }) => [name, text]));
  const folder = folderOf(maps[0]);
  const whole = maps.length === 1 ? maps[0] : wholeOf(all, folder);
  const found = tried(() => warren.inspect(whole, { files }));
  const level = tried(() => warren.load(whole, { files }));
  const ends = level?.markers.some(({ kind }) => kind === "start") && level.rooms.some(({ goal }) => goal);
  // Rooms for the start and the boss give a level its ends too, but not a sound one.
  const rooms = !(ends && level?.audit().length === 0) && (found ? found.mapping.includes("`warren templates`") : maps.length > 1);
  const generator = rooms ? tried(() => warren.generator({ recipe: "flow", tries: 1, templates: maps }, { files })) : null;
  const made = generator && tried(() => generator.generate(7));
  for (const each of [level, generator, made]) each?.free();
  const drafted = found && !found.own_mapping && !(rooms ? made : ends);
  return { use: rooms ? "templates" : "level", draft: drafted ? { name: folder + mappingFile, text: found.mapping, use: "other", recipes: [] } : undefined };
}

/**
 * @param {Warren} warren
 * @param {OwnFile[]} held
 * @param {OwnFile[]} come
 * @returns {Sorted}
 */
export function sort(warren, held, come) {
  const graph = come.find((file) => !isMap(file) && useOf(file) === "graph" && !come.some((other) => namedIn(other).includes(file.name)));
  const fresh = new Set(come.filter((file) => file !== graph).map(({ name }) => name));
  /** @param {OwnFile} file It keeps the use of the one that it follows. */
  const anew = (file) => ({ ...held.find(({ name }) => name === file.name) ?? file, text: file.text, bytes: file.bytes });
  let files = [...held.filter(({ name }) => !fresh.has(name)), ...come.filter((file) => file !== graph).map(anew)];
  gather(files, fresh);
  const named = new Set(files.flatMap(namedIn));
  const unnamed = files.filter((file) => fresh.has(file.name) && isImage(file) && !named.has(file.name)).map(({ name }) => name);
  files = files.filter(({ name }) => !unnamed.includes(name));

  const configs = files.filter((file) => fresh.has(file.name) && !isMap(file) && useOf(file) === "config");
  /** @param {OwnFile} file */
  const isConfigs = ({ name }) => configs.some((config) =>
    namedIn(config).includes(name) || config.text.includes(`"${folderOf(name).slice(folderOf(config.name).length, -1) || "."}"`));
  const open = files.filter((file) => fresh.has(file.name) && file.use === "other" && !isConfigs(file));
  for (const file of open.filter((each) => !isMap(each))) {
    const use = useOf(file);
    file.use = use === "graph" ? "level" : use;
  }
  for (const folder of new Set(open.filter(isMap).map(({ name }) => folderOf(name)))) {
    const maps = open.filter((file) => isMap(file) && folderOf(file.name) === folder);
    const { use, draft } = useOfMaps(warren, files, maps.map(({ name }) => name));
    for (const file of maps) file.use = use;
    // A draft must not change how earlier maps are read.
    if (draft && !files.some((file) => isMap(file) && !fresh.has(file.name) && folderOf(file.name) === folder)) {
      files.push(draft);
      fresh.add(draft.name);
    }
  }
  return {
    files, unnamed, graph: graph?.text ?? null, fresh: [...fresh].filter((name) => !unnamed.includes(name)),
    configs: Object.fromEntries(configs.map(({ name, text }) => [name, configIn(text)])),
  };
}
