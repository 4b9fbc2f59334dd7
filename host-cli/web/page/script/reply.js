// Puts a reply on the page. Its HTML comes from src, which has escaped all users' text.

import { all, control, one } from "./dom.js";
import { fitFigures } from "./figures.js";
import { notesOf, pointerTo, showProblems } from "./problems.js";

/**
 * As src/reply.rs writes it.
 * @typedef {object} Reply
 * @property {Record<string, string>} slots
 * @property {import("./problems.js").Problem[]} problems
 * @property {Record<string, string>} values
 * @property {string} status
 * @property {string} json
 */

/** @type {Reply} */
export const NO_REPLY = { slots: {}, problems: [], values: {}, status: "", json: "" };

/**
 * Each form's answer as JSON, while it stands. It stays text, since parsing would round its integers.
 * @type {Map<string, string>}
 */
export const jsonOf = new Map();

/** @param {HTMLFormElement} form */
function slotsOf(form) {
  return all(`[data-slot^="${form.id}."]`, HTMLElement);
}

/**
 * @param {HTMLFormElement} form
 * @param {string} json
 */
function offerJson(form, json) {
  jsonOf.set(form.id, json);
  for (const button of all(`[data-json="${form.id}"]`, HTMLButtonElement)) button.disabled = !json;
}

/** @param {string} text */
function announce(text) {
  one("#status", HTMLElement).textContent = text;
}

/**
 * Hides the answer at once. It keeps its room, so that the page does not jump.
 * @param {HTMLFormElement} form
 */
export function withdraw(form) {
  for (const part of [...slotsOf(form), ...notesOf(form)]) part.setAttribute("aria-busy", "true");
  offerJson(form, "");
  announce("");
}

/**
 * @param {HTMLElement} slot
 * @param {string} html
 */
function fill(slot, html) {
  const opened = new Set(all("details[open]", HTMLDetailsElement, slot).map((details) => details.id));
  slot.innerHTML = html;
  slot.removeAttribute("aria-busy");
  for (const details of all("details", HTMLDetailsElement, slot)) details.open = opened.has(details.id);
  fitFigures(slot);
}

/**
 * @param {HTMLFormElement} form
 * @param {Reply} reply
 */
export function showReply(form, { slots, problems, values, status, json }) {
  for (const slot of slotsOf(form)) fill(slot, slots[slot.dataset.slot?.split(".")[1] ?? ""] ?? "");
  for (const [id, value] of Object.entries(values)) control(id).value = value;
  showProblems(form, problems);
  offerJson(form, json);

  const error = problems.find((problem) => problem.isError);
  if (error && !slots.answer) one(`[data-slot="${form.id}.answer"]`, HTMLElement).append(pointerTo(error));
  const spoken = [...notesOf(form).map((note) => note.textContent), status].join(" ").trim();
  // A form that follows another does not talk over it.
  if (spoken && (!form.dataset.with || !one("#status", HTMLElement).textContent)) announce(spoken);
}

/**
 * For what went wrong outside the WebAssembly, or stopped it.
 * @param {HTMLFormElement} form
 * @param {string} message
 */
export function showFailure(form, message) {
  showReply(form, { ...NO_REPLY, status: message });
  const note = Object.assign(document.createElement("p"), { className: "note error", textContent: message });
  one(`[data-slot="${form.id}.answer"]`, HTMLElement).append(note);
}
