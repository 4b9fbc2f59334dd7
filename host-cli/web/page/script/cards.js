// The cards that take a file or a pasted text: the runners, the field and the costs. A card's
// controls are named after its group, as in `me-file` and `me-times`.
//
//   data-card    on a card: its group
//   data-reads   on an option: it tells how to read one input, so it does not outlast that

import { all, changed, control, embedded, one, optional } from "./dom.js";

/** @typedef {{ name: string, bytes: Uint8Array, isMadeUp?: boolean }} Chosen */

/**
 * By group. Each is read once, as it is chosen, since a timer may rewrite its file at any moment.
 * @type {Map<string, Chosen>}
 */
export const chosenFiles = new Map();

/** @param {string} group */
export function cardOf(group) {
  return one(`[data-card="${group}"]`, HTMLElement);
}

/** @param {string} group */
export function sourceOf(group) {
  return one(`[name="${group}-source"]:checked`, HTMLInputElement).value;
}

/**
 * Whether the card shows a file or a text that the user gave. A best may stand beside either.
 * @param {string} group
 */
export function hasOwnInput(group) {
  const [source, file] = [sourceOf(group), chosenFiles.get(group)];
  if (source === "file") return Boolean(file && !file.isMadeUp);
  return source !== "same" && Boolean(optional(group, source)?.value.trim());
}

/** @param {string} group */
export function isBlank(group) {
  const hasBest = sourceOf(group) !== "same" && optional(group, "best")?.value.trim();
  return !hasOwnInput(group) && !hasBest;
}

/** @param {string} group */
function readingOptions(group) {
  return all("[data-reads]", HTMLElement, cardOf(group)).map((option) => control(option.id));
}

/** @param {string} group whose input has been replaced */
export function forgetReading(group) {
  for (const option of readingOptions(group)) option.value = "";
  // A second runner who is picked out of the first one's input loses it too.
  const second = { me: "rival", one: "two" }[group];
  if (second && sourceOf(second) === "same") forgetReading(second);
}

/** The source that each card last showed. */
const shownSources = new Map();
/**
 * The reading options of the sources that are out of view, by the option's id and the source.
 * @type {Map<string, string>}
 */
const setAside = new Map();

/**
 * Shows a source, with the reading options that it last had.
 * @param {string} group
 * @param {string} source
 */
export function showSource(group, source) {
  const before = shownSources.get(group);
  shownSources.set(group, source);
  one(`[name="${group}-source"][value="${source}"]`, HTMLInputElement).checked = true;
  for (const option of readingOptions(group)) {
    setAside.set(`${option.id} ${before}`, option.value);
    option.value = setAside.get(`${option.id} ${source}`) ?? "";
  }
}

/**
 * @param {string} group
 * @param {Chosen} [file] none removes the one there is
 */
function holdFile(group, file) {
  const chip = one(`#${group}-chosen`, HTMLElement);
  if (file) chosenFiles.set(group, file);
  else chosenFiles.delete(group);
  chip.hidden = !file;
  one("bdi", HTMLElement, chip).textContent = file?.name ?? "";
  one(".tag", HTMLElement, chip).hidden = !file?.isMadeUp;
}

/**
 * @param {string} group
 * @param {Chosen} [file] none removes the one there is
 * @param {() => void} [settle] sets the card's options, once it shows those of its file
 */
export function setFile(group, file, settle) {
  if (file) showSource(group, "file");
  settle?.();
  holdFile(group, file);
  changed(control(`${group}-file`));
}

/**
 * Gives a card the input and the options of another. What the other lacks is emptied.
 * @param {string} from
 * @param {string} to
 * @param {Chosen} [file] takes the place of the other's input
 */
export function copyCard(from, to, file) {
  showSource(to, file ? "file" : sourceOf(from));
  holdFile(to, file ?? chosenFiles.get(from));
  for (const field of cardOf(to).querySelectorAll(":is(input, select, textarea)[name]:not([type=radio])")) {
    const [copy, original] = [control(field.id), optional(from, field.id.slice(to.length + 1))];
    if (copy.type === "checkbox") copy.checked = original?.checked ?? false;
    else if (original || !copy.id.endsWith("-name")) copy.value = original?.value ?? "";
  }
}

/** The samples take the place of nothing that the user gave. */
export async function useSamples() {
  const [mine, rival] = await Promise.all([embedded("sample-mine"), embedded("sample-rival")]);
  if (isBlank("me")) setFile("me", { name: "mine.lss", bytes: new Uint8Array(mine), isMadeUp: true });
  if (isBlank("rival")) setFile("rival", { name: "rival.lss", bytes: new Uint8Array(rival), isMadeUp: true });
}

/**
 * Advice for a real runner against a made-up one would mislead, so the made-up one goes.
 * @param {string} group
 */
function dismissSample(group) {
  const second = { me: "rival", one: "two" }[group];
  if (second && hasOwnInput(group) && chosenFiles.get(second)?.isMadeUp) setFile(second);
}

/** @param {HTMLElement} card */
function listenToCard(card) {
  const group = card.dataset.card ?? "";
  shownSources.set(group, sourceOf(group));
  card.addEventListener("beforeinput", ({ target }) => {
    if (!(target instanceof HTMLTextAreaElement) || !target.value) return;
    if (target.selectionEnd - target.selectionStart === target.value.length) forgetReading(group);
  });
  // This comes before the form is asked, which listens on the document.
  card.addEventListener("input", ({ target }) => {
    const { id, name, value } = /** @type {HTMLInputElement} */ (target);
    if (name === `${group}-source`) showSource(group, value);
    if (target instanceof HTMLTextAreaElement && !value) forgetReading(group);
    // A made-up rival who is asked for afterwards is meant, and the answer names them.
    if (id === `${group}-${sourceOf(group)}` || name === `${group}-source`) dismissSample(group);
    if (group === "me") one("#samples", HTMLElement).classList.toggle("spent", hasOwnInput(group));
  });
}

export function listenToCards() {
  for (const card of all("[data-card]", HTMLElement)) listenToCard(card);
}
