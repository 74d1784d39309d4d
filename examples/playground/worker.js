// Runs the library off the page's thread, so that a huge map never freezes the controls.

/**
 * @typedef {object} Library
 * @property {Uint8Array} HEAPU8
 * @property {(bytes: number) => number} _malloc
 * @property {(address: number) => void} _free
 * @property {(request: number) => number} _warren_ask
 * @property {() => number} _warren_reply
 * @property {() => number} _warren_reply_size
 */

/** Emscripten's script, which comes before this one, defines it. */
const loading = /** @type {() => Promise<Library>} */ (Reflect.get(self, "loadWarren"))();

/**
 * @param {Library} library
 * @param {Question} question
 * @returns {Reply}
 */
function answer(library, question) {
  const request = new TextEncoder().encode(JSON.stringify(question) + "\0");
  const address = library._malloc(request.length);
  if (address === 0) throw new Error("out of memory");
  library.HEAPU8.set(request, address);
  const ok = library._warren_ask(address) !== 0;
  library._free(address);
  const first = library._warren_reply();
  return { ok, bytes: library.HEAPU8.slice(first, first + library._warren_reply_size()) };
}

// Null tells the page that the library has aborted, and must be started again.
onmessage = (event) =>
  loading
    .then((library) => postMessage(answer(library, event.data)))
    .catch(() => postMessage(null));
