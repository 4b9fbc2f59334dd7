// Errors and warnings, beside the fields that they concern.

import { all, one } from "./dom.js";
import { say } from "./language.js";

/** @typedef {{ field: string, html: string, isError: boolean, isQuestion: boolean }} Problem */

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
 * Takes the place of the form's earlier problems.
 * @param {HTMLFormElement} form
 * @param {Problem[]} problems
 */
export function showProblems(form, problems) {
  for (const note of notesOf(form)) {
    const field = one(`#${note.dataset.field}`, HTMLElement);
    field.removeAttribute("aria-invalid");
    editDescription(field, (ids) => ids.filter((id) => id !== note.id));
    note.remove();
  }
  for (const [index, problem] of problems.entries()) {
    const field = fieldOf(problem);
    if (!owns(form, field)) continue;
    const note = document.createElement("p");
    note.id = `${form.id}-note-${index}`;
    note.className = problem.isError ? "note error" : "note warning";
    note.classList.toggle("question", problem.isQuestion);
    note.innerHTML = problem.html;
    Object.assign(note.dataset, { form: form.id, field: field.id });
    // Half a row is too narrow for a sentence, so in a grid it goes under the row.
    const box = field.closest(".field");
    (box?.parentElement?.matches(".fields") ? box.parentElement : box)?.append(note);
    editDescription(field, (ids) => [...ids, note.id]);
    if (!problem.isError) continue;
    field.setAttribute("aria-invalid", "true");
    field.closest("details")?.setAttribute("open", "");
  }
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
