// The library's .glb of a dungeon, by scene/glb.cpp.
import { WarrenError } from "warren-dungeons";
import { unpack } from "./unpack.js";

/** @import { Art, Job } from "../protocol.js" */

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiling;

/**
 * @param {Uint8Array} dungeon As JSON.
 * @param {Job} job
 * @param {Art} art
 * @param {string} writer glb.wasm, packed.
 */
export async function glbOf(dungeon, job, { kit, files }, writer) {
  const module = await (compiling ??= unpack(writer).then((bytes) => WebAssembly.compile(bytes)));
  /** @type {Record<string, Record<string, () => number>>} There is no system beneath it. */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) (imports[from] ??= {})[name] = () => (name.startsWith("environ") ? 0 : -1);
  const { exports } = await WebAssembly.instantiate(module, imports);
  const call = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);
  const from = (/** @type {number} */ address) => new Uint8Array(/** @type {WebAssembly.Memory} */ (exports.memory).buffer, address >>> 0);
  const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
  /** @param {string | Uint8Array} given */
  const text = (given) => {
    const bytes = typeof given === "string" ? encoder.encode(given) : given;
    const address = call.malloc(bytes.length + 1);
    from(address).set(bytes);
    from(address)[bytes.length] = 0;
    return address;
  };
  call._initialize();
  for (const [name, bytes] of Object.entries(kit === null ? {} : { ...files, [kit]: encoder.encode(job.files[kit]) })) {
    from(call.add_file(text(name), bytes.length)).set(bytes);
  }
  let made;
  try {
    made = call.make_glb(text(dungeon), text(kit ?? ""));
  } catch {
    throw new WarrenError("bad_input", "the scene is too large for the page, or a mesh is broken; use the command line");
  }
  const bytes = from(call.answer_data()).slice(0, call.answer_size());
  if (!made) throw new WarrenError("bad_input", decoder.decode(bytes));
  const lines = from(call.warning_lines());
  return { bytes, warnings: decoder.decode(lines.subarray(0, lines.indexOf(0))).split("\n").filter(Boolean) };
}
