// A browser compiles WebAssembly as it first runs, which is most of the first advice's time. So the
// samples are advised on once, unseen, while the visitor looks for their file.

import { embedded } from "./dom.js";

let hasRehearsed = false;

/** @returns {Promise<import("./engine.js").Fields>} */
async function sampleFields() {
  return [
    ["form", "advice"],
    ["me-source", "file"],
    ["me-file", new Uint8Array(await embedded("sample-mine"))],
    ["rival-source", "file"],
    ["rival-file", new Uint8Array(await embedded("sample-rival"))],
  ];
}

/** @param {import("./engine.js").Engine} engine which is idle. Any real request takes its place. */
export function rehearse(engine) {
  if (hasRehearsed) return;
  hasRehearsed = true;
  // A failure here concerns nothing that the visitor asked for.
  engine.ask(sampleFields()).catch(() => {});
}
