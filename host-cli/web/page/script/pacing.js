// A second tap or Enter must not answer a question that the first has only just brought. So the buttons
// that take a step rest until its answer has been on the screen for a moment, or until something is typed.
//
//   data-steps  on a form: each of its actions is a step

import { all } from "./dom.js";

/** In milliseconds. Systems take two clicks within this time as one double click. */
const REST = 500;
const STEP_BUTTONS =
  '[data-steps] [name="action"], [data-answer], [data-answer-in], [data-set], [data-unset]';
/** These may be pressed at any pace, but can bring a question too. */
const SHEET_TOOLS = ".sheet button";

/**
 * The timer of each form that rests.
 * @type {Map<HTMLFormElement, number>}
 */
const resting = new Map();

/** @param {HTMLFormElement} form */
function wake(form) {
  clearTimeout(resting.get(form));
  resting.delete(form);
  for (const button of all(STEP_BUTTONS, HTMLElement, form)) button.ariaDisabled = null;
}

/** @param {HTMLFormElement} form */
function rest(form) {
  clearTimeout(resting.get(form));
  for (const button of all(STEP_BUTTONS, HTMLElement, form)) button.ariaDisabled = "true";
  // An answer that is still to come starts the rest again.
  const wakeIfAnswered = () => document.querySelector(`[data-slot^="${form.id}."][aria-busy]`) || wake(form);
  resting.set(form, window.setTimeout(wakeIfAnswered, REST));
}

/** @param {MouseEvent} event */
function onStep(event) {
  const button = event.target instanceof Element && event.target.closest(`${STEP_BUTTONS}, ${SHEET_TOOLS}`);
  if (!(button instanceof HTMLButtonElement) || !button.form) return;
  if (button.ariaDisabled) {
    event.preventDefault();
    event.stopImmediatePropagation();
  } else {
    rest(button.form);
  }
}

/** @param {KeyboardEvent} event */
function onHeldEnter(event) {
  const isOnAStep = event.target instanceof Element && event.target.closest(`[data-steps], ${STEP_BUTTONS}`);
  if (event.key !== "Enter" || !event.repeat || !isOnAStep) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function listenToPace() {
  document.addEventListener("click", onStep, true);
  document.addEventListener("keydown", onHeldEnter, true);
  for (const form of all("form", HTMLFormElement)) {
    form.addEventListener("answered", () => resting.has(form) && rest(form));
    form.addEventListener("input", ({ isTrusted }) => isTrusted && wake(form));
  }
}
