// The package's entry, which finds the WebAssembly beside it.
import { WarrenError } from "./native.js";
import { Warren } from "./warren.js";

export { WarrenError } from "./native.js";
export { Dungeon, Game, Generator, Warren } from "./warren.js";

/** @typedef {import("./records.js").Floor} Floor */
/** @typedef {import("./records.js").TileKind} TileKind */
/** @typedef {import("./records.js").Room} Room */
/** @typedef {import("./records.js").Link} Link */
/** @typedef {import("./records.js").Door} Door */
/** @typedef {import("./records.js").Marker} Marker */
/** @typedef {import("./records.js").Piece} Piece */
/** @typedef {import("./records.js").Collider} Collider */
/** @typedef {import("./records.js").Scene} Scene */
/** @typedef {import("./records.js").Status} Status */
/** @typedef {import("./records.js").Hint} Hint */
/** @typedef {import("./records.js").Move} Move */
/** @typedef {import("./records.js").Catalogue} Catalogue */
/** @typedef {import("./records.js").Inspection} Inspection */
/** @typedef {import("./records.js").Recipe} Recipe */
/** @typedef {import("./records.js").Option} Option */
/** @typedef {import("./records.js").Format} Format */
/** @typedef {import("./records.js").Report} Report */
/** @typedef {import("./records.js").Step} Step */
/** @typedef {import("./records.js").Mend} Mend */
/** @typedef {import("./records.js").Fault} Fault */
/** @typedef {import("./records.js").Story} Story */
/** @typedef {import("./records.js").Purpose} Purpose */
/** @typedef {import("./records.js").Place} Place */
/** @typedef {import("./records.js").Figures} Figures */
/** @typedef {import("./records.js").Gravity} Gravity */
/** @typedef {import("./records.js").SideMove} SideMove */

/** @param {URL} url */
async function download(url) {
  const response = await fetch(url);
  const bytes = await response.arrayBuffer();
  // A development server answers any path with its page, and the status 200.
  if (response.ok && new TextDecoder().decode(bytes.slice(0, 4)) === "\0asm") return bytes;
  throw new WarrenError("file", `${url} ${response.ok ? "is not WebAssembly" : `gave the status ${response.status}`}. ` +
    'A bundler may have moved the script: in Vite, add "warren-dungeons" to optimizeDeps.exclude; ' +
    "in any other, serve warren.wasm there or give its bytes to Warren.from");
}

/** Starts the library. A bundler that moves files should keep warren.wasm, or use `Warren.from`. */
export async function loadWarren() {
  const url = new URL("./warren.wasm", import.meta.url);
  if (url.protocol !== "file:") return Warren.from(await download(url));
  const files = "node:fs/promises"; // In a variable, so that bundlers for browsers leave it alone.
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
  return Warren.from(await readFile(url));
}
