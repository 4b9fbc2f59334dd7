// Asks for a form's answer whenever it changes. The markup says how the forms behave:
//
//   data-with    on a form: it also reads this other form, and follows its changes
//   data-draws   on a form: its answer has figures, so it follows the window's width
//   data-waits   on a control or a form: it counts only once a button is pressed
//   data-moves   on a slider: it writes into this field
//   data-clears  around controls: a change in them empties this field

import { all, control, one } from "./dom.js";
import { Engine } from "./engine.js";
import { chosenFiles } from "./files.js";
import { rehearse } from "./rehearsal.js";
import { NO_REPLY, showFailure, showReply, withdraw } from "./reply.js";

const narrowWindow = matchMedia("(width < 52rem)");
const engines = new Map(all("form", HTMLFormElement).map((form) => [form, new Engine()]));
/** The forms whose answer is out of date, and which wait for their view to be shown. */
const waiting = new Set(engines.keys());

/**
 * @param {HTMLFormElement} form
 * @param {string} action the value of the button that was pressed
 * @returns {Promise<import("./engine.js").Fields>}
 */
async function gather(form, action) {
  const sources = form.dataset.with ? [form, one(`#${form.dataset.with}`, HTMLFormElement)] : [form];
  /** @type {import("./engine.js").Fields} */
  const fields = [
    ["form", form.id],
    ["action", action],
    ["layout", narrowWindow.matches ? "narrow" : "wide"],
    ["random", crypto.getRandomValues(new Uint8Array(8))],
  ];
  for (const [name, value] of sources.flatMap((source) => [...new FormData(source)])) {
    fields.push([name, String(value)]);
  }
  for (const [name, bytes] of chosenFiles) {
    if (sources.some((source) => source.contains(control(name)))) fields.push([name, await bytes]);
  }
  return fields;
}

/** @param {HTMLFormElement} form */
async function ask(form, action = "") {
  const engine = engines.get(form);
  if (form.closest(".view[hidden]")) {
    engine?.cancel();
    waiting.add(form);
    return;
  }
  waiting.delete(form);
  if ("waits" in form.dataset && !action) {
    engine?.cancel();
    showReply(form, NO_REPLY);
    return;
  }
  try {
    const reply = await engine?.ask(gather(form, action));
    if (reply) showReply(form, reply);
    if (reply && engine && form.id === "advice") rehearse(engine);
  } catch (error) {
    showFailure(form, error instanceof Error ? error.message : String(error));
  }
}

/** @param {HTMLFormElement} form */
function refresh(form, action = "") {
  withdraw(form);
  ask(form, action);
}

/** Answers the forms that have come into view. */
export function refreshWaiting() {
  for (const form of [...waiting]) refresh(form);
}

/** @param {Event} event */
function onInput({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  if (!input.form || "waits" in input.dataset) return;
  if (input.dataset.moves) control(input.dataset.moves).value = input.value;
  const cleared = input.closest("[data-clears]")?.getAttribute("data-clears");
  if (cleared) control(cleared).value = "";
  for (const form of engines.keys()) {
    if (form === input.form || form.dataset.with === input.form.id) refresh(form);
  }
}

export function listenToForms() {
  document.addEventListener("input", onInput);
  for (const form of engines.keys()) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const action = event.submitter?.getAttribute("value");
      if (action) refresh(form, action);
    });
    // The answer is still right in another width, so it stays until it is drawn again.
    if ("draws" in form.dataset) narrowWindow.addEventListener("change", () => ask(form));
  }
  refreshWaiting();
}
