// Puts a reply on the page. Its HTML comes from src, which has escaped all users' text.

import { all, control, one } from "./dom.js";
import { fitFigures } from "./figures.js";
import { say } from "./language.js";
import { keepNumbersWhole } from "./numbers.js";
import { peekAt } from "./peek.js";
import { notesOf, pointerTo, revealNotes, showProblems } from "./problems.js";
import { fitSheet } from "./sheet.js";
import { fitTables } from "./tables.js";
import { heldBack, isTooEarlyFor, keepingStill } from "./typing.js";

/**
 * As src/reply.rs writes it.
 * @typedef {object} Reply
 * @property {Record<string, string>} slots
 * @property {import("./problems.js").Problem[]} problems
 * @property {Record<string, string>} lists
 * @property {Record<string, string>} values
 * @property {Record<string, boolean>} enabled
 * @property {string | null} focus
 * @property {string} status
 * @property {string} json
 */

/** @type {Reply} */
export const NO_REPLY = {
  slots: {},
  problems: [],
  lists: {},
  values: {},
  enabled: {},
  focus: null,
  status: "",
  json: "",
};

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
 * Hides what the change has outdated. It keeps its room, so that the page does not jump.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} [cause] the control that has changed
 */
export function withdraw(form, cause) {
  const only = cause?.dataset.affects;
  for (const part of [...slotsOf(form), ...notesOf(form)]) {
    if (only && part.dataset.slot !== `${form.id}.${only}` && part.dataset.field !== cause.id) continue;
    part.classList.add("stale");
    part.ariaBusy = "true";
  }
  heldBack.delete(form);
  offerJson(form, "");
  announce("");
  if (!only) peekAt(form);
}

/**
 * @param {HTMLElement} slot
 * @param {string} html
 */
function fill(slot, html) {
  const opened = new Set(all("details[open]", HTMLDetailsElement, slot).map((details) => details.id));
  const scrolled = all(".scroll[id]", HTMLElement, slot).map(({ id, scrollLeft, scrollTop }) => ({
    id,
    scrollLeft,
    scrollTop,
  }));
  const [focused] = all(":focus", HTMLElement, slot);
  slot.innerHTML = html;
  slot.classList.remove("stale");
  slot.ariaBusy = null;
  for (const details of all("details", HTMLDetailsElement, slot)) details.open = opened.has(details.id);
  for (const { id, ...offsets } of scrolled) Object.assign(document.getElementById(id) ?? {}, offsets);
  fitSheet(slot);
  if (focused) refocus(slot, focused.id);
}

/**
 * Gives the focus back to a control that was drawn again, or else to the first one that is there now.
 * @param {HTMLElement} slot
 * @param {string} id
 */
function refocus(slot, id) {
  if (!slot.closest("[data-card]")) return;
  const controls = all(":is(button, select, input):enabled, td[id]", HTMLElement, slot);
  (controls.find((control) => id && control.id === id) ?? controls[0])?.focus({ preventScroll: true });
}

/**
 * What was chosen stays chosen, if it is still offered.
 * @param {HTMLSelectElement} list
 * @param {string} html
 */
function setOptions(list, html) {
  const { value } = list;
  list.innerHTML = html;
  list.value = value;
  list.selectedIndex = Math.max(list.selectedIndex, 0);
}

/**
 * @param {HTMLFormElement} form
 * @param {Reply} reply
 */
function place(form, { slots, problems, lists, values, enabled }) {
  for (const slot of slotsOf(form)) fill(slot, slots[slot.dataset.slot?.split(".")[1] ?? ""] ?? "");
  for (const [id, html] of Object.entries(lists)) setOptions(one(`#${id}`, HTMLSelectElement), html);
  for (const [id, value] of Object.entries(values)) control(id).value = value;
  for (const [id, isEnabled] of Object.entries(enabled)) control(id).disabled = !isEnabled;
  showProblems(form, problems);
  const error = problems.find((problem) => problem.isError);
  if (error && !slots.answer) one(`[data-slot="${form.id}.answer"]`, HTMLElement).append(pointerTo(error));
  for (const slot of slotsOf(form)) {
    fitFigures(slot);
    fitTables(slot);
  }
  for (const part of [...slotsOf(form), ...notesOf(form)]) keepNumbersWhole(part);
}

/**
 * Moves the focus after a press, and shows what has been said of that press.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} field
 */
function focusOn(form, field) {
  field.focus();
  revealNotes(field);
  document
    .querySelector(`[data-slot="${form.id}.question"]:not(:empty)`)
    ?.scrollIntoView({ block: "nearest" });
}

/**
 * @param {HTMLFormElement} form
 * @param {Reply} reply
 */
export function showReply(form, reply) {
  const errors = reply.problems.filter((problem) => problem.isError);
  if (isTooEarlyFor(errors.map((error) => error.field))) {
    heldBack.set(form, () => showReply(form, reply));
    for (const part of [...slotsOf(form), ...notesOf(form)]) part.ariaBusy = null;
    peekAt(form, "");
    return;
  }
  heldBack.delete(form);
  keepingStill(() => place(form, reply));
  offerJson(form, reply.json);
  if (reply.focus) focusOn(form, control(reply.focus));
  peekAt(form, reply.status);

  const spoken = [...notesOf(form).map((note) => note.textContent), reply.status].join(" ").trim();
  // A form that follows another does not talk over it.
  if (spoken && (!form.dataset.with || !one("#status", HTMLElement).textContent)) announce(spoken);
  form.dispatchEvent(new Event("answered"));
}

/**
 * The same answer in other words. What has been typed or chosen since it was first shown stays.
 * @param {HTMLFormElement} form
 * @param {Reply} reply
 */
export function showReworded(form, reply) {
  showReply(form, { ...reply, values: {}, focus: null });
}

/**
 * For what stopped the WebAssembly. The cause is of use only to a developer, so it goes to the console.
 * @param {HTMLFormElement} form
 * @param {unknown} cause
 */
export function showFailure(form, cause) {
  console.error(cause);
  const message = say("work-failed");
  // Match day's board may be on air, so it stays as it is.
  const [remarks] = all(`[data-slot="${form.id}.remarks"]`, HTMLElement);
  const slot = one(`[data-slot="${form.id}.answer"]`, HTMLElement);
  showReply(form, { ...NO_REPLY, slots: remarks ? { answer: slot.innerHTML } : {}, status: message });
  const note = Object.assign(document.createElement("p"), { className: "note error", textContent: message });
  (remarks ?? slot).append(note);
}
