// Keeps the page calm while one types. Half a value is no error yet, and the field does not move.

import { all, isComposing } from "./dom.js";

/** After this many milliseconds without a key, a value counts as whole. */
const PAUSE = 1500;
/** A click that leaves the field lands within this many milliseconds, and the page must not move under it. */
const CLICK = 300;
/** However long the pause, such a text is on its way to another: `52:`, `52:3`, `0.0`, `2/`, `1e`, `2026-0`. */
const UNFINISHED = /[:.,/^e+~。、ー・〜-]$|:\d$|^[0.]+$|^\d{4}-\d?\d?(-\d?)?$/i;

/**
 * The field whose latest change was a key's, while it has the focus.
 * @type {HTMLInputElement | undefined}
 */
let typedIn;
/**
 * By form: what shows a reply that waits for the typing to end.
 * @type {Map<HTMLFormElement, () => void>}
 */
export const heldBack = new Map();
let pause = 0;

function release() {
  typedIn = undefined;
  for (const show of [...heldBack.values()]) show();
}

/**
 * Whether these errors may be those of a value that is still being typed.
 * @param {string[]} fields their ids
 */
export function isTooEarlyFor(fields) {
  const isNew = (/** @type {string} */ id) => id === typedIn?.id || !document.getElementById(id)?.ariaInvalid;
  return Boolean(typedIn) && fields.some(isNew);
}

/** @param {Event} event */
function onKey(event) {
  const field = /** @type {HTMLInputElement} */ (event.target);
  const isKey =
    event instanceof InputEvent &&
    /^(insert(Text|CompositionText|LineBreak)|deleteContent)/.test(event.inputType) &&
    (event.isComposing || (event.data?.length ?? 0) <= 1);
  clearTimeout(pause);
  typedIn = isKey ? field : undefined;
  const isWhole = field.inputMode === "numeric" || !UNFINISHED.test(field.value.normalize("NFKC"));
  if (isKey && isWhole) pause = window.setTimeout(release, PAUSE);
}

/**
 * Makes a change to the page, and leaves the focused field where it is on the screen.
 * @param {() => void} change
 */
export function keepingStill(change) {
  const field = document.querySelector(":focus:is(input, select, textarea)");
  const top = field?.getBoundingClientRect().top ?? 0;
  // The page cannot scroll above its top, so what stands over the field keeps its room.
  const rooms = all(".view:not([hidden]) [data-slot]", HTMLElement).map((slot) => {
    const box = typedIn && slot.getBoundingClientRect();
    return { slot, room: box?.height && box.bottom <= top ? `${box.height}px` : "" };
  });
  for (const { slot, room } of rooms) slot.style.minHeight = room;
  document.body.style.minHeight = field ? `${scrollY + innerHeight}px` : "";
  change();
  if (field?.getClientRects().length) scrollBy(0, field.getBoundingClientRect().top - top);
}

export function listenToTyping() {
  document.addEventListener("input", onKey, true);
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !isComposing(event) && event.target instanceof HTMLInputElement) release();
  });
  document.addEventListener("submit", release, true);
  document.addEventListener("focusout", () => {
    if (!typedIn) return;
    clearTimeout(pause);
    pause = window.setTimeout(release, CLICK);
  });
}
