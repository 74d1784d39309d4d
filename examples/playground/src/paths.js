// The names of the designer's files, and the names that those files hold.

/** @import { OwnFile } from "./work.js" */

export const mappingFile = "warren-mapping.json";

/** @param {string} path */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);
/** @param {string} path */
export const baseOf = (path) => path.slice(path.lastIndexOf("/") + 1);

/** @param {OwnFile} file */
export const isMapping = ({ name }) => baseOf(name) === mappingFile;
/** @param {OwnFile} file Whether it is a map of Tiled's or a project of LDtk's. */
export const isMap = ({ name, text }) => /\.(tmx|tmj|ldtk)$/i.test(name) || (/\.json$/i.test(name) && text.includes('"tiledversion"') && text.includes('"layers"'));
/** @param {{name: string}} file */
export const isImage = ({ name }) => /\.(png|jpe?g|bmp|gif|webp)$/i.test(name);

/**
 * What the library opens to take the maps of a folder together.
 * @param {OwnFile[]} files
 * @param {string} folder
 */
export function wholeOf(files, folder) {
  const here = files.filter(({ name }) => folderOf(name) === folder);
  const maps = here.filter(isMap);
  return here.find(({ name }) => name.endsWith(".world"))?.name ?? (maps.length === 1 ? maps[0].name : folder.slice(0, -1) || ".");
}

/** @param {string} path */
function tidied(path) {
  /** @type {string[]} */
  const parts = [];
  for (const part of path.split(/[\\/]+/)) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** @type {WeakMap<OwnFile, string[]>} */
const known = new WeakMap();

/**
 * The paths of the files that this one names. A mesh that is one file begins with its JSON.
 * @param {OwnFile} file
 */
export function namedIn(file) {
  const { name, bytes } = file;
  let paths = known.get(file);
  if (paths) return paths;
  const text = bytes && /\.gl(b|tf)$/i.test(name) ? new TextDecoder().decode(bytes.subarray(0, 200_000)) : file.text;
  const folder = /"folder"\s*:\s*"([^"]+)"/.exec(text)?.[1];
  const found = text.matchAll(/"([^"\n<>]{1,300}\.(?:t[ms][xj]|t[xj]|ldtkl?|json|txt|png|jpe?g|bmp|gif|webp|glb|gltf|bin))"/gi);
  /** @param {string} path */
  const plain = (path) => (bytes ? path.replaceAll("%20", " ") : path.replaceAll("&amp;", "&"));
  paths = [...new Set([...found].map(([, path]) => tidied(folderOf(name) + (folder ? `${folder}/` : "") + plain(path))))];
  known.set(file, paths);
  return paths;
}

/**
 * Whether a level is a side-view sketch.
 * @param {string} name
 * @param {string} text
 */
export const isSketch = (name, text) => /(\.txt|^[^.]*)$/i.test(baseOf(name)) && /^\s*[^\s{[/]/.test(text);
