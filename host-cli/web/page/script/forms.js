// Asks for a form's answer whenever it changes. The markup says how the forms behave:
//
//   data-with    on a form: it also reads this other form, and follows its changes
//   data-affects on a control: only this slot depends on it, and no other form
//   data-draws   on a form: its answer has figures, so it follows the window's width
//   data-waits   on a control or a form: it counts only once a button is pressed
//   data-enter   on a control: Enter presses this button, for this control alone
//   data-moves   on a slider: it writes into this field
//   data-clears  around controls: a change in them empties this field

import { cardOf, chosenFiles } from "./cards.js";
import { all, control, isComposing, one } from "./dom.js";
import { Engine } from "./engine.js";
import { language } from "./language.js";
import { advanceWork, beginWork, endWork } from "./progress.js";
import { rehearse } from "./rehearsal.js";
import { NO_REPLY, showFailure, showReply, showReworded, withdraw } from "./reply.js";

/** @typedef {import("./engine.js").Fields} Fields */
/**
 * A button's value, the dice for it, and the field in which Enter pressed it.
 * @typedef {{ action: string, random: Uint8Array, field: string }} Press
 */
/**
 * What a form was asked. It has a language and a layout once it is answered.
 * @typedef {{ fields: Fields, isPending: boolean, wording?: Fields }} Asking
 */

const narrowWindow = matchMedia("(width < 52rem)");
const engines = new Map(
  all("form", HTMLFormElement).map((form) => [form, new Engine((share) => advanceWork(form, share))]),
);
/** The forms whose answer is out of date, and which wait for their view to be shown. */
const waiting = new Set(engines.keys());
/**
 * What each form's answer stands on. To ask that again gives the same draw, or the same open question.
 * @type {Map<HTMLFormElement, Asking>}
 */
const askings = new Map();
/** The field in which Enter is pressing a button. */
let enteredIn = "";

/**
 * @param {HTMLFormElement} form
 * @param {Press} [press]
 */
function gather(form, press) {
  const sources = form.dataset.with ? [form, one(`#${form.dataset.with}`, HTMLFormElement)] : [form];
  const now = new Date();
  /** @type {Fields} */
  const fields = [
    ["form", form.id],
    ["action", press?.action ?? ""],
    ["random", press?.random ?? ""],
    ["entered-in", press?.field ?? ""],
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

/**
 * @param {HTMLFormElement} form
 * @returns {Fields}
 */
function wordingOf(form) {
  return [
    ["language", language],
    ["layout", "draws" in form.dataset && narrowWindow.matches ? "narrow" : "wide"],
  ];
}

/**
 * @param {HTMLFormElement} form
 * @param {Fields} [wording]
 */
function isCurrent(form, wording) {
  return String(wording) === String(wordingOf(form));
}

/**
 * Another language or width does not stop the work. src/memory.rs keeps its result, to be worded again.
 * @param {HTMLFormElement} form
 * @param {Asking} asking
 */
async function send(form, asking) {
  const engine = engines.get(form);
  const show = asking.wording ? showReworded : showReply;
  asking.isPending = true;
  askings.set(form, asking);
  beginWork(form);
  try {
    let reply;
    do {
      asking.wording = wordingOf(form);
      reply = await engine?.ask([...asking.fields, ...asking.wording]);
    } while (reply && !isCurrent(form, asking.wording));
    if (reply) show(form, reply);
    if (reply && engine && form.id === "advice") rehearse(engine);
  } catch (error) {
    showFailure(form, error);
  }
  asking.isPending = false;
  if (askings.get(form) === asking) endWork(form);
}

/**
 * @param {HTMLFormElement} form
 * @param {Press} [press]
 */
function ask(form, press) {
  const isHidden = form.closest(".view[hidden]") !== null;
  if (isHidden) waiting.add(form);
  else waiting.delete(form);
  if (!isHidden && (press || !("waits" in form.dataset))) {
    send(form, { fields: gather(form, press), isPending: false });
    return;
  }
  engines.get(form)?.cancel();
  askings.delete(form);
  endWork(form);
  if (!isHidden) showReply(form, NO_REPLY);
}

/**
 * @param {HTMLFormElement} form
 * @param {Press} [press]
 */
function refresh(form, press) {
  withdraw(form);
  ask(form, press);
}

/** Brings each answer in view up to date with its input, the language and the window's width. */
export function updateAnswers() {
  for (const form of [...waiting]) refresh(form);
  for (const [form, asking] of askings) {
    if (asking.isPending || isCurrent(form, asking.wording) || form.closest(".view[hidden]")) continue;
    // The answer is still right in another width, so it stays until it is drawn again.
    if (!asking.wording?.flat().includes(language)) withdraw(form);
    send(form, asking);
  }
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
    withdraw(form, input);
    ask(form);
  }
}

/** @param {KeyboardEvent} event */
function onEnter(event) {
  if (!(event.target instanceof HTMLElement)) return;
  const button = event.target.dataset.enter;
  if (!button || event.key !== "Enter" || isComposing(event)) return;
  event.preventDefault();
  enteredIn = event.target.id;
  one(`#${button}`, HTMLElement).click();
  enteredIn = "";
}

export function listenToForms() {
  document.addEventListener("input", onInput);
  document.addEventListener("keydown", onEnter);
  narrowWindow.addEventListener("change", updateAnswers);
  for (const form of engines.keys()) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const action = event.submitter?.getAttribute("value");
      if (!action) return;
      refresh(form, { action, random: crypto.getRandomValues(new Uint8Array(8)), field: enteredIn });
    });
  }
}
