// Calls the C interface in WebAssembly: text in, bytes and structs out, and errors thrown.

const codes = /** @type {const} */ (["bad_option", "does_not_fit", "too_large", "bad_input", "file"]);
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** A config, a file or a move that Warren refuses. */
export class WarrenError extends Error {
  name = "WarrenError";

  /**
   * @param {typeof codes[number]} code
   * @param {string} message
   * @param {Record<string, string>} advice Values that would work together, as `settings` takes them.
   */
  constructor(code, message, advice = {}) {
    super(message);
    this.code = code;
    this.advice = advice;
  }
}

/** @typedef {number | string | Int32Array | Uint8Array | undefined} Argument */

/**
 * There is no system beneath the library: no files, no clock and no environment.
 * @param {WebAssembly.Module} module
 */
function importsOf(module) {
  /** @type {Record<string, Record<string, () => number>>} */
  const imports = {};
  for (const each of WebAssembly.Module.imports(module)) {
    (imports[each.module] ??= {})[each.name] = () => (each.name.startsWith("environ") ? 0 : -1);
  }
  return imports;
}

export class Native {
  #module;
  /** @type {Record<string, (...numbers: number[]) => number>} */ #exports;
  #memory;
  #result;
  /** A call was cut short, so nothing in the memory can be trusted. */
  #stopped = false;
  #finalizer = new FinalizationRegistry((/** @type {number} */ handle) => this.free(handle));

  /** @param {BufferSource} wasm */
  static async load(wasm) {
    const module = await WebAssembly.compile(wasm);
    return new Native(module, await WebAssembly.instantiate(module, importsOf(module)));
  }

  /**
   * @param {object} module
   * @param {{exports: object}} instance
   */
  constructor(module, instance) {
    this.#module = module;
    this.#exports = /** @type {Record<string, () => number>} */ (instance.exports);
    this.#memory = /** @type {{memory: WebAssembly.Memory}} */ (instance.exports).memory;
    this.#exports._initialize();
    this.#result = this.#exports.malloc(128);
  }

  /**
   * This instance or, if it has stopped, a fresh one.
   * @returns {Native}
   */
  usable() {
    return this.#stopped ? new Native(this.#module, new WebAssembly.Instance(this.#module, importsOf(this.#module))) : this;
  }

  /** The bytes that the library has taken so far. */
  get memorySize() {
    return this.#memory.buffer.byteLength;
  }

  /** @param {number} address */
  number(address) {
    return new Int32Array(this.#memory.buffer, address, 1)[0];
  }

  /**
   * @param {number} address
   * @param {number} count
   */
  copy(address, count) {
    return new Uint8Array(this.#memory.buffer, address, count).slice();
  }

  /** @param {number} address */
  text(address) {
    const bytes = new Uint8Array(this.#memory.buffer, address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * Gives the bytes of a buffer, and frees it.
   * @param {number} buffer
   */
  take(buffer) {
    const { warren_buffer_data, warren_buffer_size, warren_free } = this.#exports;
    const bytes = this.copy(warren_buffer_data(buffer), warren_buffer_size(buffer));
    warren_free(buffer);
    return bytes;
  }

  /** @param {number} buffer */
  takeText(buffer) {
    return decoder.decode(this.take(buffer));
  }

  /** @param {number} handle */
  free(handle) {
    if (!this.#stopped) this.#exports.warren_free(handle);
  }

  /**
   * Frees the handle when its owner is collected, or at once when the result is called.
   * @param {object} owner
   * @param {number} handle
   * @returns {() => void}
   */
  own(owner, handle) {
    this.#finalizer.register(owner, handle, owner);
    return () => {
      this.#finalizer.unregister(owner);
      this.free(handle);
      handle = 0;
    };
  }

  /**
   * The library has no exceptions. Where C++ would throw, which is only for lack of memory, it aborts.
   * @param {string} name
   * @param {number[]} numbers
   */
  #enter(name, numbers) {
    try {
      return this.#exports[name](...numbers);
    } catch (error) {
      this.#stopped = true;
      const aborted = error instanceof WebAssembly.RuntimeError && /unreachable/i.test(error.message);
      throw aborted ? new WarrenError("too_large", "out of memory") : error;
    }
  }

  /**
   * Calls warren_NAME, with a place for each of its results after the arguments.
   * @param {string} name
   * @param {Argument[]} given
   */
  call(name, given, results = 1) {
    if (this.#stopped) throw new WarrenError("too_large", "this was lost when the library ran out of memory; make it again");
    const { malloc, free, warren_free, warren_error_code, warren_error_message, warren_error_advice } = this.#exports;
    /** @type {number[]} */
    const held = [];
    const numbers = given.map((each) => {
      if (each === undefined || typeof each === "number") return each ?? 0;
      const bytes = typeof each === "string" ? new TextEncoder().encode(`${each}\0`) : new Uint8Array(each.buffer);
      const address = malloc(bytes.length + 1);
      if (address === 0) {
        for (const earlier of held) free(earlier);
        throw new WarrenError("too_large", "out of memory");
      }
      held.push(address);
      new Uint8Array(this.#memory.buffer).set(bytes, address);
      return address;
    });
    const error = this.#enter(`warren_${name}`, [...numbers, ...[this.#result, this.#result + 4].slice(0, results)]);
    for (const address of held) free(address);
    if (error === 0) return new Cursor(this, this.#result);
    const [code, message] = [warren_error_code(error), this.text(warren_error_message(error))];
    const advice = JSON.parse(this.text(warren_error_advice(error)));
    warren_free(error);
    throw code === 6 ? new TypeError(message) : code === 7 ? new RangeError(message) : new WarrenError(codes[code - 1], message, advice);
  }
}

/** Reads the fields of structs in order. Each has 32 bits. */
export class Cursor {
  #address;

  /**
   * @param {Native} native
   * @param {number} address
   */
  constructor(native, address) {
    this.native = native;
    this.#address = address;
  }

  number() {
    return this.native.number((this.#address += 4) - 4);
  }
  pointer() {
    return this.number() >>> 0;
  }
  flag() {
    return this.number() !== 0;
  }
  text() {
    return this.native.text(this.pointer());
  }
  lines() {
    return this.text().split("\n").filter(Boolean);
  }
  lists() {
    return this.text().split("\n\n").filter(Boolean).map((list) => list.split("\n"));
  }
  /** The text of the buffer that the field holds, which is then freed. */
  takeText() {
    return this.native.takeText(this.pointer());
  }
}
