// The package's entry, which finds the WebAssembly beside it.
import { Warren } from "./warren.js";

export { WarrenError } from "./native.js";
export { Dungeon, Game, Generator, Warren } from "./warren.js";

/** @typedef {import("./records.js").Floor} Floor */
/** @typedef {import("./records.js").TileKind} TileKind */
/** @typedef {import("./records.js").Room} Room */
/** @typedef {import("./records.js").Link} Link */
/** @typedef {import("./records.js").Door} Door */
/** @typedef {import("./records.js").Marker} Marker */
/** @typedef {import("./records.js").Status} Status */
/** @typedef {import("./records.js").Hint} Hint */
/** @typedef {import("./records.js").Move} Move */
/** @typedef {import("./records.js").Catalogue} Catalogue */
/** @typedef {import("./records.js").Recipe} Recipe */
/** @typedef {import("./records.js").Option} Option */
/** @typedef {import("./records.js").Format} Format */
/** @typedef {import("./records.js").Report} Report */
/** @typedef {import("./records.js").Step} Step */
/** @typedef {import("./records.js").Mend} Mend */
/** @typedef {import("./records.js").Fault} Fault */

/** Starts the library. A bundler that moves files should keep warren.wasm, or use `Warren.from`. */
export async function loadWarren() {
  const url = new URL("./warren.wasm", import.meta.url);
  if (url.protocol !== "file:") return Warren.from(await (await fetch(url)).arrayBuffer());
  const files = "node:fs/promises"; // In a variable, so that bundlers for browsers leave it alone.
  const { readFile } = await import(/* webpackIgnore: true */ /* @vite-ignore */ files);
  return Warren.from(await readFile(url));
}
