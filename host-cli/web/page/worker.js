// Runs the WebAssembly off the main thread. Its first message is the module, and each later one a
// request. src/exports.rs is the other side.

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} room_for
 * @property {() => number} answer
 * @property {() => number} reply_length
 */

/** The page hears of the progress at most once in this many milliseconds. */
const BETWEEN_REPORTS = 100;

/** @type {Exports} */
let wasm;
let lastReport = 0;

/** @param {number} share of the stage at hand that is done */
function report_progress(share) {
  if (performance.now() < lastReport + BETWEEN_REPORTS) return;
  lastReport = performance.now();
  postMessage(share);
}

/**
 * A view of the module's memory, which lasts until that grows.
 * @param {number} address as a signed 32-bit integer
 * @param {number} length
 */
function memoryAt(address, length) {
  return new Uint8Array(wasm.memory.buffer, address >>> 0, length);
}

/**
 * The workbook library links wasm-bindgen, for a clock and random numbers that only writing a workbook would use.
 * @param {WebAssembly.Module} module
 */
function unusedImports(module) {
  /** @type {Record<string, Record<string, () => never>>} */
  const imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    const refuse = () => {
      throw new Error(`${name} is not provided`);
    };
    imports[from] = { ...imports[from], [name]: refuse };
  }
  return imports;
}

/** @param {MessageEvent<WebAssembly.Module | import("./script/engine.js").Fields>} event */
function onMessage({ data }) {
  if (!Array.isArray(data)) {
    const imports = { ...unusedImports(data), page: { report_progress } };
    wasm = /** @type {Exports} */ (new WebAssembly.Instance(data, imports).exports);
    return;
  }
  lastReport = performance.now();
  for (const part of data.flat()) {
    const bytes = typeof part === "string" ? new TextEncoder().encode(part) : part;
    memoryAt(wasm.room_for(bytes.length), bytes.length).set(bytes);
  }
  const reply = memoryAt(wasm.answer(), wasm.reply_length());
  postMessage(JSON.parse(new TextDecoder().decode(reply)));
}

addEventListener("message", onMessage);
