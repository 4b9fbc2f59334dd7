// Asks for a form's answer whenever it changes. The markup says how the forms behave:
//
//   data-with    on a form: it also reads this other form, and follows its changes
//   data-affects on a control: only this slot depends on it, and no other form
//   data-draws   on a form: its answer has figures, so it follows the window's width
//   data-waits   on a control or a form: it counts only once a button is pressed
//   data-enter   on a control: Enter presses this button
//   data-moves   on a slider: it writes into this field
//   data-clears  around controls: a change in them empties this field

import { cardOf, chosenFiles } from "./cards.js";
import { all, control, one } from "./dom.js";
import { Engine } from "./engine.js";
import { language } from "./language.js";
import { rehearse } from "./rehearsal.js";
import { NO_REPLY, showFailure, showReply, withdraw } from "./reply.js";

/** @typedef {{ action: string, random: Uint8Array }} Press a button's value, and the dice for it */

const narrowWindow = matchMedia("(width < 52rem)");
const engines = new Map(all("form", HTMLFormElement).map((form) => [form, new Engine()]));
/** The forms whose answer is out of date, and which wait for their view to be shown. */
const waiting = new Set(engines.keys());
/**
 * The press that a waiting form's answer stands on, so that the same draw can be worded again.
 * @type {Map<HTMLFormElement, Press>}
 */
const presses = new Map();

/**
 * @param {HTMLFormElement} form
 * @param {Press} [press]
 */
function gather(form, press) {
  const sources = form.dataset.with ? [form, one(`#${form.dataset.with}`, HTMLFormElement)] : [form];
  const now = new Date();
  /** @type {import("./engine.js").Fields} */
  const fields = [
    ["form", form.id],
    ["action", press?.action ?? ""],
    ["random", press?.random ?? ""],
    ["layout", narrowWindow.matches ? "narrow" : "wide"],
    ["language", language],
    ["today", `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`],
  ];
  for (const [name, value] of sources.flatMap((source) => [...new FormData(source)])) {
    fields.push([name, String(value)]);
  }
  for (const [group, { name, bytes, isMadeUp }] of chosenFiles) {
    if (!sources.some((source) => source.contains(cardOf(group)))) continue;
    fields.push([`${group}-file`, bytes], [`${group}-made-up`, isMadeUp ? "on" : ""]);
    fields.push([`${group}-file-name`, name]);
  }
  return fields;
}

/** @param {HTMLFormElement} form */
async function ask(form, press = presses.get(form)) {
  const engine = engines.get(form);
  if (form.closest(".view[hidden]")) {
    engine?.cancel();
    waiting.add(form);
    return;
  }
  waiting.delete(form);
  if ("waits" in form.dataset && !press) {
    engine?.cancel();
    showReply(form, NO_REPLY);
    return;
  }
  try {
    const reply = await engine?.ask(gather(form, press));
    if (reply) showReply(form, reply);
    if (reply && engine && form.id === "advice") rehearse(engine);
  } catch (error) {
    showFailure(form, error);
  }
}

/**
 * @param {HTMLFormElement} form
 * @param {Press} [press]
 */
function refresh(form, press) {
  withdraw(form);
  ask(form, press);
}

/** Answers the forms that have come into view. */
export function refreshWaiting() {
  for (const form of [...waiting]) refresh(form);
}

/** Asks for every answer again, in the new language. */
export function rewordAnswers() {
  for (const form of engines.keys()) refresh(form);
}

/** @param {Event} event */
function onInput({ target }) {
  const input = /** @type {HTMLInputElement} */ (target);
  if (!input.form || "waits" in input.dataset) return;
  if (input.dataset.moves) control(input.dataset.moves).value = input.value;
  const cleared = input.closest("[data-clears]")?.getAttribute("data-clears");
  if (cleared) control(cleared).value = "";
  for (const form of engines.keys()) {
    const follows = form.dataset.with === input.form.id && !input.dataset.affects;
    if (form !== input.form && !follows) continue;
    presses.delete(form);
    withdraw(form, input);
    ask(form);
  }
}

/** @param {KeyboardEvent} event */
function onEnter(event) {
  const button = event.target instanceof HTMLElement && event.target.dataset.enter;
  // In Japanese, Enter also ends the composing of a word.
  if (!button || event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  one(`#${button}`, HTMLElement).click();
}

export function listenToForms() {
  document.addEventListener("input", onInput);
  document.addEventListener("keydown", onEnter);
  for (const form of engines.keys()) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const action = event.submitter?.getAttribute("value");
      if (!action) return;
      const press = { action, random: crypto.getRandomValues(new Uint8Array(8)) };
      if ("waits" in form.dataset) presses.set(form, press);
      refresh(form, press);
    });
    // The answer is still right in another width, so it stays until it is drawn again.
    if ("draws" in form.dataset) narrowWindow.addEventListener("change", () => ask(form));
  }
}
