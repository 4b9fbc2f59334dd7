// Errors and warnings, beside the fields that they concern.

import { all, one } from "./dom.js";
import { say } from "./language.js";

/** @typedef {{ field: string, html: string, isError: boolean, isQuestion: boolean }} Problem */

/** A strip may cover this many pixels at the screen's foot. */
const STRIP = 80;

/**
 * The note whose link was last followed, and the control that it led to.
 * @type {{ text: string | null, cure: HTMLElement } | undefined}
 */
let followed;

/** @param {Problem} problem */
function fieldOf(problem) {
  return one(`#${problem.field}`, HTMLElement);
}

/**
 * Whether the field is the form's own. A form that only borrows a field leaves it alone.
 * @param {HTMLFormElement} form
 * @param {HTMLElement} field
 */
function owns(form, field) {
  return form.contains(field) || field.getAttribute("form") === form.id;
}

/**
 * @param {HTMLElement} field
 * @param {(ids: string[]) => string[]} edit
 */
function editDescription(field, edit) {
  const ids = edit(field.getAttribute("aria-describedby")?.split(" ") ?? []);
  if (ids.length > 0) field.setAttribute("aria-describedby", ids.join(" "));
  else field.removeAttribute("aria-describedby");
}

/**
 * The notes that this form's last answer brought.
 * @param {HTMLFormElement} form
 */
export function notesOf(form) {
  return all(`.note[data-form="${form.id}"]`, HTMLElement);
}

/**
 * The outermost part around a control that another choice on its card hides, if any does.
 * @param {Element} field
 * @returns {Element | undefined}
 */
function hiddenPartAround(field) {
  const part = field.parentElement?.closest("[data-when]");
  if (!part) return undefined;
  return hiddenPartAround(part) ?? (getComputedStyle(part).display === "none" ? part : undefined);
}

/**
 * Puts a note under a control, or where that would be if it is hidden.
 * @param {HTMLElement} field
 * @param {HTMLElement} note
 */
function putBeside(field, note) {
  const box = hiddenPartAround(field) ?? field.closest(".field, .segments") ?? field;
  // Half a row is too narrow for a sentence, so in a grid it goes under the row.
  if (!box.matches(".field") || hiddenPartAround(field) || box.matches(":is(.fields, .side) > *")) {
    let last = box;
    while (last.nextElementSibling?.matches(".note")) last = last.nextElementSibling;
    last.after(note);
  } else {
    box.append(note);
  }
}

/**
 * Repeats a note beside the control that cures it.
 * @param {HTMLElement} note
 * @param {HTMLElement} cure
 */
function echo(note, cure) {
  const copy = Object.assign(document.createElement("p"), { className: `${note.className} echo` });
  copy.textContent = note.textContent;
  copy.dataset.echoes = note.dataset.form;
  putBeside(cure, copy);
}

/**
 * Takes the place of the form's earlier problems.
 * @param {HTMLFormElement} form
 * @param {Problem[]} problems
 */
export function showProblems(form, problems) {
  const earlier = notesOf(form);
  for (const note of earlier) {
    const field = one(`#${note.dataset.field}`, HTMLElement);
    field.removeAttribute("aria-invalid");
    editDescription(field, (ids) => ids.filter((id) => id !== note.id));
    note.remove();
  }
  const echoes = all(`[data-echoes="${form.id}"]`, HTMLElement);
  for (const copy of echoes) copy.remove();
  for (const [index, problem] of problems.entries()) {
    const field = fieldOf(problem);
    if (!owns(form, field)) continue;
    const note = document.createElement("p");
    note.id = `${form.id}-note-${index}`;
    note.className = problem.isError ? "note error" : "note warning";
    note.classList.toggle("question", problem.isQuestion);
    note.innerHTML = problem.html;
    Object.assign(note.dataset, { form: form.id, field: field.id });
    putBeside(field, note);
    if (echoes.length > 0 && note.textContent === followed?.text) echo(note, followed.cure);
    editDescription(field, (ids) => [...ids, note.id]);
    if (problem.isError) field.setAttribute("aria-invalid", "true");
    // A warning that was read may be folded away again.
    const isNew = !earlier.some(({ textContent }) => textContent === note.textContent);
    if (problem.isError || isNew) note.closest("details")?.setAttribute("open", "");
  }
}

/**
 * Keeps a note in sight, once one of its links has led to a control.
 * @param {HTMLElement} link
 * @param {HTMLElement} cure
 */
export function bringNoteAlong(link, cure) {
  const note = link.closest(".note");
  if (!(note instanceof HTMLElement)) return;
  for (const copy of all(".echo", HTMLElement)) copy.remove();
  const { top, bottom, height } = note.getBoundingClientRect();
  if (height > 0 && top >= 0 && bottom <= innerHeight - STRIP) return;
  followed = { text: note.textContent, cure };
  echo(note, cure);
  one(".echo", HTMLElement).scrollIntoView({ block: "nearest" });
}

/**
 * What stands in an answer's place, and leads to the field that stopped it.
 * @param {Problem} problem
 */
export function pointerTo(problem) {
  const field = fieldOf(problem);
  const link = document.createElement("button");
  Object.assign(link, { type: "button", className: "link" });
  link.dataset.goto = field.id;
  const { labels } = /** @type {HTMLInputElement} */ (field);
  link.textContent = field.ariaLabel ?? labels?.[0]?.textContent ?? "";
  const pointer = document.createElement("p");
  pointer.className = "aside";
  pointer.append(say("no-answer-until"), " ", link);
  return pointer;
}

/**
 * Scrolls just enough to show a control's notes.
 * @param {HTMLElement} field
 */
export function revealNotes(field) {
  for (const note of all(`.note[data-field="${field.id}"]`, HTMLElement)) {
    note.scrollIntoView({ block: "nearest" });
  }
}
