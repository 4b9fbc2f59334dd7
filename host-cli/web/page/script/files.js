// The runners' files: chosen, dropped, or the made-up samples.

import { all, changed, control, embedded, one } from "./dom.js";

/** One byte past the library's limit, so that it refuses a larger file and we never hold it. */
const MOST_BYTES = 64 * 2 ** 20 + 1;

/**
 * By field. Each is read once, as it is chosen, since a timer may rewrite its file at any moment.
 * @type {Map<string, Promise<Uint8Array>>}
 */
export const chosenFiles = new Map();

/**
 * The runners whose file is a sample.
 * @type {Set<string>}
 */
const madeUp = new Set();

/**
 * @param {string} runner
 * @param {{ name: string, bytes: Promise<ArrayBuffer> }} [file] none removes the one there is
 */
function setFile(runner, file) {
  const [input, chip] = [control(`${runner}-file`), one(`#${runner}-chosen`, HTMLElement)];
  if (file) {
    const unreadable = () => Promise.reject(new Error(`“${file.name}” cannot be read. Is it a folder?`));
    chosenFiles.set(
      input.id,
      file.bytes.then((bytes) => new Uint8Array(bytes), unreadable),
    );
  } else {
    chosenFiles.delete(input.id);
  }
  one("bdi", HTMLElement, chip).textContent = file?.name ?? "";
  chip.hidden = !file;
  madeUp.delete(runner);
  // Otherwise to choose the same file again, with newer runs in it, would be no change.
  input.value = "";
  if (file) control(`${runner}-source-file`).checked = true;
  changed(input);
}

/**
 * @param {string} runner
 * @param {File} [file]
 */
function choose(runner, file) {
  if (!file) return;
  setFile(runner, { name: file.name, bytes: file.slice(0, MOST_BYTES).arrayBuffer() });
  // Advice for a real runner against a made-up one would mislead.
  for (const sample of [...madeUp]) setFile(sample);
}

/** @param {DragEvent} event */
function onDrop({ target, dataTransfer }) {
  const [first, second] = dataTransfer?.files ?? [];
  const card = target instanceof Element ? target.closest("[data-runner]") : null;
  const hasMine = chosenFiles.has("me-file") && !madeUp.has("me");
  const runner = card?.getAttribute("data-runner") ?? (hasMine && !second ? "rival" : "me");
  choose(runner, first);
  choose(runner === "me" ? "rival" : "me", second);
}

/** The samples take the place of no file that the user gave. */
function useSamples() {
  for (const [runner, name] of Object.entries({ me: "mine", rival: "rival" })) {
    if (chosenFiles.has(`${runner}-file`)) continue;
    setFile(runner, { name: `${name}.lss (made up)`, bytes: embedded(`sample-${name}`) });
    madeUp.add(runner);
  }
  const answer = one("#advice-answer", HTMLElement);
  answer.focus({ preventScroll: true });
  answer.scrollIntoView({ block: "nearest" });
}

/** @param {() => void} showRunners */
export function listenForFiles(showRunners) {
  for (const card of all("[data-runner]", HTMLElement)) {
    const runner = card.dataset.runner ?? "";
    const input = control(`${runner}-file`);
    input.addEventListener("change", () => choose(runner, input.files?.[0]));
    one(".chosen button", HTMLElement, card).addEventListener("click", () => {
      setFile(runner);
      input.focus();
    });
  }
  one("#samples", HTMLElement).addEventListener("click", useSamples);

  // A file dropped anywhere is taken, or the browser would open it and lose what was entered.
  /** @param {DragEvent} event */
  const holdsFiles = (event) => event.dataTransfer?.types.includes("Files");
  document.addEventListener("dragover", (event) => holdsFiles(event) && event.preventDefault());
  document.addEventListener("drop", (event) => {
    if (!holdsFiles(event)) return;
    event.preventDefault();
    showRunners();
    onDrop(event);
  });
}
