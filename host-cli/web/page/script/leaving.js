// The page stores nothing, so it asks before it is left with work that no file would bring back.
//
//   data-work  on a field: what it holds is such work

import { all } from "./dom.js";

/** The settings of a sheet are answers that took thought, and a secret must not be drawn twice. */
const WORK = "textarea, [data-work], [data-card] [id$='-reading']";
const SECRET = "#draw .headline";

/** @param {HTMLInputElement} field */
function holdsWork(field) {
  // A hidden field's default follows its value.
  return field.value.trim() !== "" && (field.type === "hidden" || field.value !== field.defaultValue);
}

function hasWorkToLose() {
  const fields = /** @type {HTMLInputElement[]} */ (all(WORK, HTMLElement));
  return fields.some(holdsWork) || document.querySelector(SECRET) !== null;
}

export function listenForLeaving() {
  addEventListener("beforeunload", (event) => hasWorkToLose() && event.preventDefault());
}
