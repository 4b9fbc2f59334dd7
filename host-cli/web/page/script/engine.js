// A worker that answers one form, and that a newer request cancels.

import { embedded, one } from "./dom.js";

/** @typedef {[name: string, value: string | Uint8Array][]} Fields */
/** @typedef {import("./reply.js").Reply} Reply */

/** Work that ends within this many milliseconds is cheaper to wait for than to stop. */
const PATIENCE = 100;

const workerUrl = URL.createObjectURL(
  new Blob([one("#worker", HTMLScriptElement).text], { type: "text/javascript" }),
);

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;

export class Engine {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #work;
  #latest = 0;
  #onProgress;

  /** @param {(share: number) => void} [onProgress] hears how much of a long job's stage is done */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /**
   * Resolves to nothing, or never, if a newer request has taken its place.
   * @param {Fields | Promise<Fields>} gathering
   * @returns {Promise<Reply | undefined>}
   */
  async ask(gathering) {
    const request = ++this.#latest;
    compiled ??= embedded("wasm").then((bytes) => WebAssembly.compile(bytes));
    const [module, fields] = await Promise.all([compiled, gathering]);
    if (this.#work) await Promise.race([this.#work, new Promise((wake) => setTimeout(wake, PATIENCE))]);
    if (request !== this.#latest) return undefined;
    if (this.#work) this.#stop();

    const work = this.#send(module, fields);
    this.#work = work;
    const reply = await work;
    if (request !== this.#latest) return undefined;
    if (reply instanceof Error) throw reply;
    return reply;
  }

  /** Disowns the work in hand, and stops it. */
  cancel() {
    this.#latest++;
    if (this.#work) this.#stop();
  }

  /** Gives back the worker's memory. */
  close() {
    this.#stop();
  }

  /**
   * @param {WebAssembly.Module} module
   * @param {Fields} fields
   * @returns {Promise<Reply | Error>}
   */
  #send(module, fields) {
    if (!this.#worker) {
      this.#worker = new Worker(workerUrl);
      this.#worker.postMessage(module);
    }
    const worker = this.#worker;
    return new Promise((resolve) => {
      worker.onmessage = ({ data }) => {
        if (typeof data === "number") return this.#onProgress?.(data);
        this.#work = undefined;
        resolve(data);
      };
      worker.onerror = (event) => {
        event.preventDefault();
        this.#stop();
        resolve(new Error(event.message));
      };
      worker.postMessage(fields);
    });
  }

  #stop() {
    if (this.#worker) {
      this.#worker.onmessage = null;
      this.#worker.terminate();
    }
    this.#worker = undefined;
    this.#work = undefined;
  }
}
