// What the user says of how to read a card's file. src/reading.rs is the other side. A button holds
// its settings as a list of names and values:
//
//   data-set        it makes them
//   data-unset      it takes them back
//   data-answer     it makes them, and the sheet turns to the next question
//   data-answer-in  the same, with those of the chosen option of this list
//   data-skip       it shows the attempts after so many newer ones

import { changed, control, groupOf, onClick, optional } from "./dom.js";

/** @typedef {[name: string, value: string]} Setting */

/**
 * The settings that have no control of their own.
 * @param {string} group
 * @returns {Setting[]}
 */
function listed(group) {
  return JSON.parse(control(`${group}-reading`).value || "[]");
}

/**
 * @param {string} group
 * @param {Setting[]} settings
 */
function list(group, settings) {
  control(`${group}-reading`).value = settings.length > 0 ? JSON.stringify(settings) : "";
}

/**
 * @param {string} group
 * @param {string} name
 */
function controlOf(group, name) {
  const own = optional(group, name);
  return own?.name ? own : null;
}

/**
 * What a setting is about. A later one about the same thing takes its place.
 * @param {Setting} setting
 */
function subject([name, value]) {
  if (["where", "role", "ditto"].includes(name)) return `${name} ${value.split("=")[0]}`;
  if (["means", "row"].includes(name)) return `${name} ${value.slice(0, value.lastIndexOf("="))}`;
  return name === "leave-out" ? `${name} ${value}` : name;
}

/** @param {Setting} setting */
function isOfAnAttempt([name]) {
  return name === "leave-out" || name === "pb";
}

/**
 * Another reading has other attempts, so nothing that was said of one still holds.
 * @param {string} group
 */
function unsetAllOfAttempts(group) {
  list(
    group,
    listed(group).filter((setting) => !isOfAnAttempt(setting)),
  );
}

/**
 * Makes settings, without asking for an answer yet.
 * @param {string} group
 * @param {Setting[]} settings
 */
export function add(group, settings) {
  const subjects = settings.map(subject);
  const kept = listed(group).filter((setting) => !subjects.includes(subject(setting)));
  for (const [name, value] of settings) {
    const own = controlOf(group, name);
    if (own) own.value = value;
    else kept.push([name, value]);
  }
  list(group, kept);
}

/**
 * @param {string} group
 * @param {Setting[]} settings which have been made or taken back
 */
function commit(group, settings) {
  if (!settings.every(isOfAnAttempt)) unsetAllOfAttempts(group);
  changed(control(`${group}-reading`));
}

/**
 * @param {string} group
 * @param {Setting[]} settings
 */
export function set(group, settings) {
  add(group, settings);
  commit(group, settings);
}

/**
 * The card's settings of this name.
 * @param {string} group
 * @param {string} name
 */
export function settingsNamed(group, name) {
  return listed(group).filter((setting) => setting[0] === name);
}

/**
 * @param {string} group
 * @param {Setting[]} settings
 */
export function unset(group, settings) {
  const gone = settings.map(String);
  list(
    group,
    listed(group).filter((setting) => !gone.includes(String(setting))),
  );
  for (const [name] of settings) Object.assign(controlOf(group, name) ?? {}, { value: "" });
  commit(group, settings);
}

/**
 * @param {HTMLElement} button
 * @param {string} settings
 */
function answer(button, settings) {
  control(`${groupOf(button)}-page`).value = "";
  set(groupOf(button), JSON.parse(settings));
}

export function listenToReadings() {
  onClick("[data-set]", (button) => set(groupOf(button), JSON.parse(button.dataset.set ?? "")));
  onClick("[data-unset]", (button) => unset(groupOf(button), JSON.parse(button.dataset.unset ?? "")));
  onClick("[data-answer]", (button) => answer(button, button.dataset.answer ?? ""));
  onClick("[data-answer-in]", (button) => answer(button, control(button.dataset.answerIn ?? "").value));
  onClick("[data-skip]", (button) => {
    const group = groupOf(button);
    control(`${group}-skipped`).value = button.dataset.skip ?? "";
    control(`${group}-attempts`).scrollTop = 0;
    changed(control(`${group}-skipped`));
  });
  // This comes before the form is asked.
  const onInput = (/** @type {Event} */ { target }) => {
    const isReading = target instanceof Element && target.matches("[data-reads]:not([type=hidden])");
    if (isReading) unsetAllOfAttempts(groupOf(target));
  };
  document.addEventListener("input", onInput, true);
}
